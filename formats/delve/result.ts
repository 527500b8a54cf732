import * as v from "valibot";
import { count, fact, restsOf, type Scene, scoreOf, topScore } from "../../engine/mod.ts";
import { natural } from "../saves.ts";

export const TITLE = "Delve: ";

/** A deed's id begins with its floor, which is how a result is told floor by floor. */
export const deedOf = (floor: number, what: string): string => `floor-${floor}-${what}`;

export const RESULT = v.object({
  score: v.pipe(v.number(), v.integer()),
  top: natural,
  rounds: natural,
  rests: natural,
  deaths: natural,
  /** How many of each floor's deeds were done, and how many were not. */
  floors: v.array(v.tuple([natural, natural])),
});

export type Result = v.InferOutput<typeof RESULT>;

export function resultOf(scene: Scene): Result {
  const { world, state: { turn: rounds, deaths } } = scene;
  const floors = [1, 2, 3].map((floor): [number, number] => {
    const deeds = [...world.deeds.keys()].filter((id) => id.startsWith(deedOf(floor, "")));
    const done = deeds.filter((id) => fact(scene, "deed", id)).length;
    return [done, deeds.length - done];
  });
  const [score, top, rests] = [scoreOf(scene), topScore(world), restsOf(scene)];
  return { score, top, rounds, rests, deaths, floors };
}

/** It says how much was done, and never what. */
export function sharedText(seed: string, result: Result, isRanked: boolean): string {
  const { score, top, rounds, rests, deaths, floors } = result;
  return [
    `Trollgate delve ${seed}${isRanked ? "" : " (off the board)"}`,
    ...floors.map(([done, left]) => "🟩".repeat(done) + "⬜".repeat(left)),
    `${score}/${top}, ${count(rests, "rest")}, ${count(deaths, "death")}, ${
      count(rounds, "round")
    }`,
  ].join("\n");
}
