import { Dealer, numberOf } from "./dealer.ts";
import type { Kit } from "./kit.ts";
import { dayNumberOf } from "./seeds.ts";

/** The ids of what one floor is made of. A way with no puzzle stands open. */
export type Hand = {
  readonly theme: string;
  readonly stairs?: string;
  readonly vault?: string;
  readonly risk?: string;
};

/**
 * The themes, a puzzle of each kind and the risks come round in turn, so that one day's are not the
 * next day's. A word takes a turn of its own.
 */
export function handsFor({ themes, puzzles, risks, frame }: Kit, seed: string): Hand[] {
  const [dealer, turn] = [new Dealer(seed), dayNumberOf(seed) ?? numberOf(seed)];
  const inTurn = (ids: readonly string[], count: number): string[] =>
    ids.slice(0, count).map((_, at) => ids.at((turn * count + at) % ids.length)!);
  const besides = (deck: object, taken: readonly string[]): string[] =>
    dealer.shuffled(Object.keys(deck).filter((id) => !taken.includes(id)));
  const floors = frame.depths.length;

  const ids = Object.keys(themes);
  const [last, ...upper] = frame.depths.map((_, at) =>
    ids.at((turn + Math.round(at * ids.length / floors)) % ids.length)!
  );
  const order = [...dealer.shuffled(upper), last];
  const kinds = Map.groupBy(Object.keys(puzzles), (id) => puzzles[id].kind);
  const due = [...kinds.values()].flatMap((ids) => inTurn(ids, 1));
  const bars = dealer.shuffled([...due, ...besides(puzzles, due)].slice(0, 2 * floors));
  const tempting = dealer.shuffled(inTurn(Object.keys(risks), floors));
  return order.map((theme, at) => (
    { theme, stairs: bars[2 * at], vault: bars[2 * at + 1], risk: tempting[at] }
  ));
}
