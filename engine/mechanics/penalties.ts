import { count, list } from "../english.ts";
import { fact, never, type Scene, setFact, tally } from "../model/facts.ts";
import { PLAYER } from "../model/world.ts";
import type { Mechanic } from "../turn/mechanic.ts";
import type { Turn } from "../turn/turn.ts";

declare module "../model/world.ts" {
  interface World {
    /** The points that each rest and each death take from the score. */
    readonly penalties: Readonly<Record<"rest" | "death", number>>;
  }
}
declare module "../model/state.ts" {
  interface Facts {
    /** Under the player's id, and only where a rest costs points. */
    rests: number;
  }
}

export function restsOf(scene: Scene): number {
  return fact(scene, "rests", PLAYER);
}

export function pointsLost(scene: Scene): number {
  const { rest, death } = scene.world.penalties;
  return rest * restsOf(scene) + death * scene.state.deaths;
}

/** Counts a rest that did some good, and gives the words for its cost. */
export function chargeRest(turn: Turn): string {
  const { rest } = turn.world.penalties;
  if (rest === 0) return "";
  setFact(turn, "rests", PLAYER, restsOf(turn) + 1);
  return ` It costs you ${count(rest, "point")}.`;
}

export function costOfDeath({ world: { penalties: { death } } }: Scene): string {
  return death > 0 ? ` Dying has cost you ${count(death, "point")}.` : "";
}

export function penaltiesText(scene: Scene): string {
  const { rest, death } = scene.world.penalties;
  const [rests, deaths] = [restsOf(scene), death > 0 ? scene.state.deaths : 0];
  const losses = [
    ...rests > 0 ? [`${rest * rests} for ${count(rests, "rest")}`] : [],
    ...deaths > 0 ? [`${death * deaths} for ${count(deaths, "death")}`] : [],
  ];
  return losses.length > 0 ? ` You have lost ${list(losses)}.` : "";
}

export const PENALTIES = {
  facts: {
    rests: tally({ ids: (world) => world.penalties.rest > 0 ? [PLAYER] : [], isPlot: never }),
  },
} satisfies Mechanic;
