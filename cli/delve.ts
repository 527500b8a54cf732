import { finish } from "../engine/mod.ts";
import { readKit } from "../formats/delve/kit.ts";
import { provedDelve } from "../formats/delve/mod.ts";
import { BadSeed, seedOf } from "../formats/delve/seeds.ts";
import { Failure } from "./failure.ts";
import { kitFiles } from "./kit.ts";

export function delve(typed: string): void {
  try {
    const seed = seedOf(typed);
    console.log("%s", finish(provedDelve(readKit(kitFiles()), seed)).file.text.trimEnd());
  } catch (error) {
    throw error instanceof BadSeed ? new Failure(error.message, 2) : error;
  }
}
