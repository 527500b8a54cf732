import type { Command } from "./command.ts";
import type { Direction } from "./directions.ts";
import type { Picture } from "./pictures/picture.ts";
import type { Condition, Effect, Prose, Source } from "./script.ts";
import type { Verb } from "./verbs/verb.ts";

export type Id = string;

/** The hero: a place for what is carried and who follows, and a target for spells. */
export const PLAYER: Id = "player";
export const NOWHERE: Id = "nowhere";

/** Everything an author wrote, checked and with its defaults filled in. It never changes. */
export type World = {
  readonly title: string;
  readonly author: string;
  readonly blurb: string;
  readonly intro: Prose;
  readonly start: Id;
  readonly heroPicture: Id;
  readonly rooms: ReadonlyMap<Id, Room>;
  readonly things: ReadonlyMap<Id, Thing>;
  /** In file order. */
  readonly characters: ReadonlyMap<Id, Role>;
  readonly spells: ReadonlyMap<Id, SpellRecipe>;
  readonly pictures: ReadonlyMap<Id, Picture>;
  readonly flags: ReadonlySet<Id>;
  readonly counters: ReadonlyMap<Id, Counter>;
  readonly deeds: ReadonlyMap<Id, Deed>;
  readonly endings: ReadonlyMap<Id, Ending>;
  /** The author's own verbs. */
  readonly verbs: readonly Verb[];
  readonly rules: readonly Rule[];
};

export type Room = {
  readonly id: Id;
  readonly name: string;
  readonly description: Prose;
  /** Clockwise from north, then up, down, in and out. */
  readonly exits: readonly Exit[];
  readonly dark: Condition | null;
  readonly picture: Id | null;
  readonly region: string | null;
  /** Column and row on the map, where the author gave them. */
  readonly position: readonly [number, number] | null;
  readonly source: Source;
};

export type Exit = {
  readonly direction: Direction;
  readonly to: Id;
  readonly if: Condition | null;
  readonly else: Prose;
  readonly door: Id | null;
  /** Unlisted, and as good as a wall, while its condition fails. */
  readonly hidden: boolean;
  readonly hint: string | null;
  readonly source: Source;
};

/** What things and characters share. */
export type Named = {
  readonly id: Id;
  readonly name: string;
  /** "a", "an", "some", "the", or "" for a proper name. */
  readonly article: string;
  readonly aliases: readonly string[];
  readonly description: Prose;
  /** Stands in for the plain listing while it is where it began. */
  readonly here: Prose;
  readonly picture: Id;
  readonly start: Id;
  readonly source: Source;
};

export const TRAITS = [
  "interrupts",
  "quick",
  "pierces",
  "channels",
  "parries",
  "drains",
  "steady",
  "sweeps",
] as const;
export type Trait = typeof TRAITS[number];

export type Weapon = { readonly damage: number; readonly trait: Trait | null };

export type Thing = Named & {
  readonly fixed: boolean;
  /** Part of the room's description, so never listed. */
  readonly scenery: boolean;
  readonly weapon: Weapon | null;
  readonly wearable: boolean;
  readonly startsWorn: boolean;
  readonly armor: number;
  readonly food: { readonly health: number; readonly mana: number; readonly drink: boolean } | null;
  readonly light: Condition | null;
  readonly text: Prose;
  readonly holds: "in" | "on" | null;
  /** Doors and containers that open. */
  readonly lid: Lid | null;
  /** The rooms on either side, for a door. It is in all of them. */
  readonly doorOf: readonly Id[];
  /** The hero parts with a plot thing only through a rule or a theft. */
  readonly plot: boolean;
  /** Some rule, exit, lock or troll depends on it. A plot thing that is only a gift is not needed. */
  readonly needed: boolean;
};

export type Lid = {
  readonly startsOpen: boolean;
  readonly startsLocked: boolean;
  readonly key: Id | null;
  /**
   * True when the plot can tell whether it has been closed again. Otherwise closing it is only for
   * show and the hero reopens it unasked, which spares the proof a state for every such lid.
   */
  readonly swings: boolean;
};

export const MOVES = ["strike", "wind-up", "smash", "guard", "mend", "falter"] as const;
export type Move = typeof MOVES[number];

export type Tactic = { readonly move: Move; readonly say: string | null };

export type Topic = {
  readonly id: Id;
  /** What it is called. The first is shown when it is offered. */
  readonly names: readonly string[];
  readonly hidden: boolean;
};

type Creature = Named & {
  readonly health: number;
  readonly skill: number;
  readonly strength: number;
  readonly armor: number;
  /** `thing` is set when the weapon can be won, or lost. */
  readonly weapon: { readonly name: string; readonly damage: number; readonly thing: Id | null };
  readonly foe: boolean;
  readonly boss: boolean;
  readonly startsAngry: boolean;
  readonly startsInvisible: boolean;
  readonly tactics: readonly Tactic[];
  readonly hurtTactics: readonly Tactic[];
  readonly talk: Prose;
  readonly topics: readonly Topic[];
};

/** A character as the world wrote it. `Character` is one as it stands now. */
export type Role =
  | Creature & { readonly kind: "monster" }
  | Creature & { readonly kind: "person" }
  | Creature & { readonly kind: "troll"; readonly seeks: Id | null }
  | Creature & { readonly kind: "knight"; readonly lives: number; readonly follows: boolean }
  | Creature & {
    readonly kind: "wizard";
    readonly power: Power;
    readonly spell: Id;
    readonly teaches: boolean;
  };

export type Power = 1 | 2 | 3;

export type SpellStep =
  | { readonly kind: "flip" | "give-life" | "restore" | "vanish" | "reveal" | "stun" | "calm" }
  | { readonly kind: "dye"; readonly from: string; readonly to: string }
  | { readonly kind: "disguise"; readonly as: Id }
  | { readonly kind: "harm" | "heal"; readonly amount: number };

export type SpellRecipe = {
  readonly id: Id;
  readonly name: string;
  readonly aliases: readonly string[];
  readonly description: string;
  readonly cost: number;
  readonly steps: readonly SpellStep[];
};

export type Counter = { readonly start: number; readonly max: number };

export type Deed = { readonly text: string; readonly source: Source };

export type Ending = {
  readonly win: boolean;
  readonly title: string;
  readonly text: Prose;
  readonly continues: boolean;
  readonly source: Source;
};

/** In a rule's command, stands for any noun. */
export const ANYTHING: Id = "anything";

export type Trigger =
  | { readonly kind: "when" | "after"; readonly command: Command }
  | { readonly kind: "arrive"; readonly room: Id }
  | { readonly kind: "defeat"; readonly character: Id };

export type Rule = {
  /** Its place in the world's list, by which a state remembers that it has fired. */
  readonly index: number;
  readonly triggers: readonly Trigger[];
  readonly if: Condition | null;
  readonly once: boolean;
  readonly effects: readonly Effect[];
  /** True when every effect is a `say`. */
  readonly onlySays: boolean;
  readonly hint: string | null;
  readonly source: Source;
};

const derivedOf = new WeakMap<World, (unknown[] | null)[]>();
let derivations = 0;
/** Those of the world asked about last, since one turn asks hundreds of times. */
let latest: { readonly world?: World; readonly derived: (unknown[] | null)[] } = { derived: [] };

function turnTo(world: World): void {
  if (!derivedOf.has(world)) derivedOf.set(world, Array(derivations).fill(null));
  latest = { world, derived: derivedOf.get(world)! };
}

/** Works a value out from a world once, and keeps it for as long as that world is in use. */
export function perWorld<T>(derive: (world: World) => T): (world: World) => T {
  const slot = derivations++;
  return (world) => {
    if (latest.world !== world) turnTo(world);
    const { derived } = latest;
    return (derived[slot] ??= [derive(world)])[0] as T;
  };
}
