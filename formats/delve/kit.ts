import { load } from "js-yaml";
import type { Boons } from "../../engine/mod.ts";
import type { SourceFile } from "../world/files.ts";

// What delves are dealt from. docs/delve-kit.md describes it. It comes with the program, so it is
// checked by tests, and by the reader of each world that is made from it.

/** Keys of the world format, which pass into a delve as they are. */
export type Data = Record<string, unknown>;
export type ById<T> = Readonly<Record<string, T>>;

export type Rank = "prowler" | "warden" | "champion" | "boss";

export type Fighter = Data & {
  readonly style?: string;
  readonly says?: ById<string>;
  readonly rank?: Rank;
};

export type Foe = Fighter & {
  readonly beaten: string;
  readonly deed: string;
  readonly bane: Data & Readonly<Record<"clue" | "say", string>> & { readonly also?: string[] };
};

export type Piece = {
  readonly world: Data & { readonly characters?: ById<Fighter> };
  readonly variants?: readonly ById<string | number>[];
  readonly deed: string;
  readonly solution: readonly string[];
};

export type Puzzle = Piece & { readonly kind: string; readonly bars: Data };

export type Boss = Piece & Readonly<Record<"id" | "errand" | "ending", string>> & {
  readonly room: Data;
  readonly tricks: readonly string[];
  /** Times its rank's figures. */
  readonly scale?: Scale;
};

export type Theme = Readonly<Record<"name" | "picture" | "arrival", string>> & {
  readonly entry: Data;
  readonly stairs: Data;
  readonly rooms: ById<Data>;
  readonly foes: ById<Foe>;
  readonly boss: Boss;
};

export type Scale = Readonly<Record<"health" | "strength", number>>;

export type Style = Scale & {
  readonly tactics: readonly string[];
  readonly "hurt-tactics"?: readonly string[];
  readonly armor?: number;
};

export type Depth =
  & Scale
  & Readonly<Record<"skill" | "armor" | "damage" | "money" | "perk", number>>;

export type Frame = {
  /** What every delve's world begins with. */
  readonly world: Data & { readonly penalties: Readonly<Record<"rest" | "death", number>> };
  readonly styles: ById<Style>;
  /** The figures of each floor, from the top. */
  readonly depths: readonly Depth[];
  readonly ranks: Readonly<Record<Rank, Scale & { readonly money: number }>>;
  readonly points: Readonly<Record<Rank | "stairs" | "vault" | "risk", number>>;
  readonly prices: Readonly<Record<"food" | "gear", number>>;
  readonly words: Readonly<
    Record<"intro" | "blurb" | "warden" | "guarded" | "champion" | "scroll" | "ending", string>
  >;
  readonly purse: Data;
};

export type Kit = {
  readonly frame: Frame;
  readonly themes: ById<Theme>;
  readonly puzzles: ById<Puzzle>;
  readonly risks: ById<Piece>;
  readonly loot: {
    readonly weapons: ById<Data & { readonly trait: string }>;
    readonly gear: ById<Data & { readonly floor: number; readonly gives: Partial<Boons> }>;
    readonly food: ById<Data>;
    readonly scrolls: ById<Data & { readonly teaches: string; readonly say: string }>;
  };
  readonly perks: ById<Data & { readonly build: string; readonly tier: number }>;
  readonly traders: ById<Data>;
  readonly spells: Data;
  readonly pictures: Data;
};

/** Adds each top-level key of `part` to `whole`: maps by id, and lists end to end. */
export function mergeInto(whole: Data, part: Data): void {
  for (const [key, value] of Object.entries(part)) {
    whole[key] = Array.isArray(value)
      ? [...whole[key] as unknown[] ?? [], ...value]
      : typeof value === "object"
      ? { ...whole[key] as Data, ...value }
      : value;
  }
}

export function readKit(files: readonly SourceFile[]): Kit {
  const kit: Data = {};
  for (const { name, text } of files) mergeInto(kit, load(text, { filename: name }) as Data);
  return kit as Kit;
}
