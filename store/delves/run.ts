import * as v from "valibot";
import { hasWon, type Reply, type World } from "../../engine/mod.ts";
import { RESULT, resultOf } from "../../formats/delve/result.ts";

/** What only a player's first game of a delve has, if it was begun on the delve's own day. */
export const RUN = v.object({
  day: v.string(),
  /** It has had help, and cannot go on the board. */
  off: v.optional(v.literal(true)),
  /** As it stood at the win, which nothing after changes. */
  result: v.optional(RESULT),
});

export type Run = v.InferOutput<typeof RUN>;

/** Whether it is still being played for the board. */
export function isAtStake(run?: Run): run is Run {
  return run !== undefined && !run.off && !run.result;
}

export function runAfter(run: Run | undefined, world: World, reply: Reply): Run | undefined {
  if (!isAtStake(run)) return run;
  if (reply.helped) return { ...run, off: true };
  const scene = { world, state: reply.state };
  return hasWon(scene) ? { ...run, result: resultOf(scene) } : run;
}
