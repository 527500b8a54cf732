import { scramble } from "../../engine/mod.ts";
import type { ById } from "./kit.ts";

/** Any text as 32 bits (FNV-1a). */
export function numberOf(text: string): number {
  const mix = (sum: number, letter: string): number =>
    Math.imul(sum ^ letter.codePointAt(0)!, 0x01000193);
  return [...text].reduce(mix, 0x811c9dc5) >>> 0;
}

/** Chance that is the same for the same seed. */
export class Dealer {
  #state: number;
  readonly #dealt = new Set<string>();

  constructor(seed: string) {
    this.#state = numberOf(seed);
  }

  below(bound: number): number {
    this.#state = (this.#state + 0x6d2b79f5) >>> 0;
    return Math.floor(scramble(this.#state) * bound);
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  shuffled<T>(items: readonly T[]): T[] {
    const left = [...items];
    return items.map(() => left.splice(this.below(left.length), 1)[0]);
  }

  /** An entry that `suits`, and whose id this dealer has not dealt before. */
  draw<T>(deck: ById<T>, suits: (entry: T) => boolean = () => true): [id: string, entry: T] {
    const drawn = this.pick(
      Object.entries(deck).filter(([id, entry]) => !this.#dealt.has(id) && suits(entry)),
    );
    if (!drawn) throw new Error(`The kit has too few entries like "${Object.keys(deck)[0]}".`);
    this.#dealt.add(drawn[0]);
    return drawn;
  }
}
