import * as v from "valibot";
import type { Memory } from "../engine/mod.ts";
import { natural } from "./saves.ts";

/** What the parser remembers is only a convenience, so what cannot be read is forgotten. */
export function readMemory(value: unknown): Memory {
  return v.is(MEMORY, value) ? value : {};
}

const warned = v.optional(v.literal(true));

const MEMORY: v.GenericSchema<Memory> = v.strictObject({
  confirm: v.optional(v.variant("kind", [
    v.object({ kind: v.picklist(["restart", "hint"]), warned }),
    v.object({ kind: v.literal("undo"), turns: natural, warned }),
    v.object({ kind: v.literal("restore"), name: v.string(), warned }),
  ])),
  hints: v.optional(natural),
  attended: v.optional(v.string()),
  it: v.optional(v.string()),
  person: v.optional(v.string()),
  them: v.optional(v.array(v.string())),
  last: v.optional(v.string()),
  slip: v.optional(v.strictObject({ line: v.string(), word: v.string() })),
  question: v.optional(v.variant("kind", [
    v.strictObject({
      kind: v.literal("which"),
      choices: v.array(v.strictObject({ line: v.string(), words: v.string() })),
    }),
    v.strictObject({ kind: v.literal("what"), stem: v.string(), lines: v.array(v.string()) }),
  ])),
});
