import { hash as digest } from "node:crypto";
import * as v from "valibot";
import type { Result } from "../../formats/delve/result.ts";
import { natural } from "../../formats/saves.ts";
import { type MaybeStored, untilSettled } from "../kv/database.ts";
import { KEYS, type Place } from "../kv/keys.ts";
import { pack, unlessUnreadable, unpack } from "../kv/values.ts";
import { findVisitor, setPlayer, trimEntries, type Visitor } from "../players/players.ts";
import { QUOTAS } from "../players/quotas.ts";
import type { Store } from "../store.ts";

// A day's board is its entries' keys, which sort by score. So it is read from the top, and nothing
// is counted or rewritten when an entry is added.

export const BOARD_ROWS = 50;

const ENTRY = v.object({ name: v.string(), rests: natural, deaths: natural });

export type Entry = Place & v.InferOutput<typeof ENTRY>;

function readEntry({ key: [, day, lack, rounds, id], value }: MaybeStored): Entry | null {
  const place = { day, score: 0 - Number(lack), rounds, id } as Place;
  return value === null
    ? null
    : unlessUnreadable(() => ({ ...place, ...unpack(ENTRY, value, "") }));
}

/** The best first. */
export async function* entriesOf({ db }: Store, day: string): AsyncGenerator<Entry> {
  for await (const stored of db.list({ prefix: KEYS.board(day) })) {
    yield* [readEntry(stored) ?? []].flat();
  }
}

/** One read, however long the board is. */
export async function topOf({ db }: Store, day: string): Promise<Entry[]> {
  const { value: page = [] } = await db.pages({ prefix: KEYS.board(day) }, BOARD_ROWS).next();
  return (page as MaybeStored[]).flatMap((it) => readEntry(it) ?? []);
}

/** It begins with its day, so that an operator need give nothing else. */
export function entryIdOf(day: string, game: string): string {
  return `${day}-${digest("sha256", `entry ${game}`).slice(0, 8)}`;
}

export type Own = { readonly id: string; readonly entry: Entry | null };

/** A player's entries of a day: more than one if two players have joined. One that the operator removed is null. */
export async function ownEntries({ db }: Store, { player }: Visitor, day: string): Promise<Own[]> {
  const places = player.entries?.filter((it) => it.day === day) ?? [];
  const stored = await db.getMany(places.map(KEYS.entry));
  return places.map(({ id }, at) => ({ id, entry: readEntry(stored[at]) }));
}

/** Puts a run on its board, or renames it there. False if the operator has removed it. */
export function enter(
  store: Store,
  hash: string,
  { day, id, name }: Record<"day" | "id" | "name", string>,
  { score, rounds, rests, deaths }: Result,
): Promise<boolean> {
  const place = { day, score, rounds, id };
  return untilSettled(async () => {
    const visitor = await findVisitor(store, hash);
    const stored = await store.db.get(KEYS.entry(place));
    const { entries = [] } = visitor.player;
    const others = entries.filter((it) => it.id !== id);
    if (!visitor.pass || others.length < entries.length && stored.value === null) return false;
    const done = await store.db.commit((operation) => {
      operation.check(stored).set(stored.key, pack({ name, rests, deaths }));
      setPlayer(operation, visitor, {
        entries: [...trimEntries(operation, { entries: others }, QUOTAS.entries - 1)!, place],
      });
    });
    return done === null ? null : true;
  });
}

/** Takes a player's own entry off its board. False if it is not there. */
export function withdraw(store: Store, hash: string, id: string): Promise<boolean> {
  return untilSettled(async () => {
    const visitor = await findVisitor(store, hash);
    const { entries = [] } = visitor.player;
    const place = entries.find((it) => it.id === id);
    const stored = place && await store.db.get(KEYS.entry(place));
    if (!stored?.value) return false;
    const done = await store.db.commit((operation) => {
      operation.check(stored).delete(stored.key);
      setPlayer(operation, visitor, { entries: entries.filter((it) => it !== place) });
    });
    return done === null ? null : true;
  });
}

/** For the operator. Its player's record still lists it, which is why it cannot be entered again. */
export async function removeEntry(store: Store, id: string): Promise<Entry | null> {
  for await (const entry of entriesOf(store, id.slice(0, "2026-12-31".length))) {
    if (entry.id !== id) continue;
    await store.db.commit((it) => it.delete(KEYS.entry(entry)));
    return entry;
  }
  return null;
}
