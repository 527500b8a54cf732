import * as v from "valibot";
import type { World } from "../../../engine/mod.ts";
import { figure, optional } from "../keys.ts";
import { part, type Twin } from "../twin.ts";

export const PENALTIES = {
  format: 2,
  world: part(
    () => ({
      penalties: optional(
        v.strictObject({
          rest: optional(figure, "For each rest that restores anything."),
          death: optional(figure, "For each death."),
        }),
        "Points that are taken from the score.",
      ),
    }),
    (_, { value }): Pick<World, "penalties"> => ({
      penalties: { rest: 0, death: 0, ...value.penalties },
    }),
  ),
} satisfies Twin;
