import { list } from "../../english.ts";
import type { Trait } from "../../model/boons.ts";
import { holds } from "../../model/conditions.ts";
import { fact, type Scene, setFact } from "../../model/facts.ts";
import { a } from "../../model/names.ts";
import { tell } from "../../model/prose.ts";
import type { Condition, Prose } from "../../model/script.ts";
import type { Role } from "../../model/world.ts";
import type { Line } from "../../turn/mechanic.ts";
import { say, type Turn } from "../../turn/turn.ts";
import { boonsOf } from "../boons.ts";
import type { Tactic } from "./tactics.ts";

// What a foe is weak to and what it resists, and how that and its moves change as a fight goes on.

/** A spell, a weapon, a trait, or all "blows", "spells" or "knights". */
export type Harm = string;

export type Phase = {
  readonly if: Condition | null;
  /** A share of full health, from 0 to 1. */
  readonly below: number | null;
  readonly say: Prose;
  /** What a hint says of it, while it could hold and does not. */
  readonly hint: string | null;
  readonly strength: number | null;
  readonly tactics: readonly Tactic[] | null;
  readonly weak: readonly Harm[] | null;
  readonly resists: readonly Harm[] | null;
};

declare module "../../model/world.ts" {
  interface Creature {
    readonly weak: readonly Harm[];
    readonly resists: readonly Harm[];
    /** The first that holds stands in for its own figures. */
    readonly phases: readonly Phase[];
    /** It has the hero's figures, and does next what the hero did last. */
    readonly mirrors: boolean;
  }
}
declare module "../../model/state.ts" {
  interface Facts {
    /** Counted from 1. It follows the conditions only between rounds, so a move is what it was shown to be. */
    phase: number;
    /** The moves that a foe must make before it can be stunned again. */
    wary: number;
  }
}

export function phaseOf(scene: Scene, { id, phases }: Role): Phase | undefined {
  return phases.length > 0 ? phases[fact(scene, "phase", id) - 1] : undefined;
}

/** Whether its health is low enough for the phase. */
export function isWornTo(scene: Scene, { id, health }: Role, { below }: Phase): boolean {
  return fact(scene, "health", id) / health <= (below ?? 1);
}

export function updatePhase(turn: Turn, role: Role): void {
  const at = role.phases.findIndex((it) => holds(turn, it.if) && isWornTo(turn, role, it)) + 1;
  if (at === fact(turn, "phase", role.id)) return;
  setFact(turn, "phase", role.id, at);
  setFact(turn, "intent", role.id, 0);
  if (at > 0) say(turn, tell(turn, role.phases[at - 1].say), "warning");
}

function natureOf(scene: Scene, role: Role): Pick<Role, "weak" | "resists"> {
  const phase = phaseOf(scene, role);
  return { weak: phase?.weak ?? role.weak, resists: phase?.resists ?? role.resists };
}

export function resists(scene: Scene, role: Role, ...harms: readonly Harm[]): boolean {
  return natureOf(scene, role).resists.some((it) => harms.includes(it));
}

/** Double for a weakness, and half for a resistance. A trait that is resisted only fails to work. */
export function forceOn(
  scene: Scene,
  role: Role,
  harms: readonly Harm[],
  traits: readonly Trait[] = [],
): number {
  const isWeak = natureOf(scene, role).weak.some((it) =>
    harms.includes(it) || traits.includes(it as Trait)
  );
  return (isWeak ? 2 : 1) * (resists(scene, role, ...harms) ? 0.5 : 1);
}

export function traitsAgainst(scene: Scene, role: Role): Trait[] {
  return boonsOf(scene).traits.filter((it) => !resists(scene, role, it));
}

export function canStun(scene: Scene, { id }: Role): boolean {
  return fact(scene, "angry", id) && !fact(scene, "stunned", id) && fact(scene, "wary", id) === 0;
}

const TRAIT_NAMES: Readonly<Record<Trait, string>> = {
  interrupts: "being interrupted",
  quick: "a quick weapon",
  pierces: "piercing",
  channels: "a weapon that halves the cost of spells",
  parries: "a parry",
  drains: "draining",
  steady: "a steady hand",
  sweeps: "a sweeping weapon",
  wards: "a ward",
  parleys: "being talked to",
  commands: "knights who strike out of turn",
  feasts: "a good appetite",
  rages: "rage",
};

/** It leaves out the spells that the hero has yet to learn. */
export function describeNature(scene: Scene, role: Role): Line[] {
  const { spells, things } = scene.world;
  const named = (harms: readonly Harm[]): string =>
    list(
      harms.filter((it) => !spells.has(it) || fact(scene, "known", it)).map((it) =>
        spells.get(it)?.name ?? (things.has(it) ? a(scene, it) : TRAIT_NAMES[it as Trait] ?? it)
      ),
    );
  const { weak, resists } = natureOf(scene, role);
  return [named(weak) && `Weak to ${named(weak)}.`, named(resists) && `Resists ${named(resists)}.`];
}
