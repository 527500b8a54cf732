import { dayAt, dayNumberOf } from "../formats/delve/seeds.ts";
import { printable } from "../formats/text.ts";
import { entriesOf, removeEntry as remove } from "../store/delves/board.ts";
import { withDatabase } from "./database.ts";
import { Failure } from "./failure.ts";

/** Prints a line for each entry, the best first: its id, score and name. */
export async function board(day: string = dayAt(Date.now())): Promise<void> {
  if (dayNumberOf(day) === null) throw new Failure("Give a day, as in 2026-12-30.", 2);
  const entries = await withDatabase("write", (store) => Array.fromAsync(entriesOf(store, day)));
  if (entries.length === 0) console.error(`Nobody is on the board of ${day}.`);
  for (const { id, score, name } of entries) {
    console.log("%s", `${id}\t${score}\t${printable(name)}`);
  }
}

export async function removeEntry(id: string): Promise<void> {
  const entry = await withDatabase("write", (store) => remove(store, id.trim()));
  if (!entry) throw new Failure(`There is no entry ${id}. "trollgate board DAY" lists a day's.`);
  console.error("%s", printable(`Removed "${entry.name}" from the board of ${entry.day}.`));
}
