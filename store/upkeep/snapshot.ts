import { type MaybeStored, type Stored, untilSettled } from "../kv/database.ts";
import { readDraft } from "../drafts/drafts.ts";
import { textKeys } from "../drafts/texts.ts";
import { KEYS } from "../kv/keys.ts";
import { members } from "../players/members.ts";
import type { Store } from "../store.ts";
import { continues, longKeys } from "../kv/values.ts";

function existing(entries: readonly MaybeStored[]): Stored[] {
  return entries.filter((entry): entry is Stored => entry.versionstamp !== null);
}

/**
 * The head and the checkpoint are read first, at one instant, so every turn and save that they
 * name is there to be read after. They are given last, so that half a restore is no game.
 */
async function* gameEntries({ db }: Store, id: string): AsyncGenerator<Stored> {
  const [head, ...checkpoint] = await db.getMany([KEYS.head(id), ...longKeys(KEYS.checkpoint(id))]);
  if (head.versionstamp === null) return;
  for await (const entry of db.list({ prefix: ["game", id] })) {
    // A game's notes for its author are left out too, since they must not outlast their time.
    if (entry.key.length !== 4 || entry.key[2] === "checkpoint") continue;
    // The chunks of a long value must be read together too.
    yield* continues(entry.value) ? existing(await db.getMany(longKeys(entry.key))) : [entry];
  }
  const wasDeleted = (await db.get(head.key)).versionstamp === null;
  if (!wasDeleted) yield* existing([...checkpoint, head]);
}

/** A draft's texts never change, but they give way to later ones, and then it is read again. */
function draftEntries({ db }: Store, id: string): Promise<Stored[]> {
  return untilSettled(async () => {
    const head = await db.get(KEYS.head(id, "draft"));
    let texts;
    try {
      const { versions = [], images = [] } = readDraft(head) ?? {};
      texts = [...versions, ...images];
    } catch {
      return await Array.fromAsync(db.list({ prefix: ["draft", id] }, 20));
    }
    const entries = [...await db.getMany(texts.flatMap((it) => textKeys(id, it))), head];
    const found = existing(entries);
    const isSettled = found.length === entries.length ||
      (await db.get(head.key)).versionstamp === head.versionstamp;
    return isSettled ? found : null;
  });
}

/**
 * The whole database, while it is in use. KV has no snapshots, so what is pointed to is read after
 * what points to it: players, then games and drafts, then worlds.
 */
export async function* snapshot(store: Store): AsyncGenerator<Stored> {
  for (const family of ["token", "code", "player"]) yield* store.db.list({ prefix: [family] });
  for await (const id of members(store, "game")) yield* gameEntries(store, id);
  for await (const id of members(store, "draft")) yield* await draftEntries(store, id);
  for (const family of ["board", "delve", "published"]) yield* store.db.list({ prefix: [family] });
  for await (const hash of members(store, "world")) {
    const manifest = await store.db.get(KEYS.world(hash));
    if (manifest.versionstamp === null) continue;
    yield* store.db.list({ prefix: manifest.key }, 20);
    yield manifest;
  }
}

/** Receipts and health checks do not count, since they pass. */
export async function isEmpty({ db }: Store): Promise<boolean> {
  for await (const { key: [kind] } of db.list({ prefix: [] }, 20)) {
    if (kind !== "receipt" && kind !== "health") return false;
  }
  return true;
}
