import { DAY, deleteEdition, MANIFEST } from "./editions.ts";
import { readPin } from "../delves/pins.ts";
import { editionsOfGame, HEAD } from "../games/games.ts";
import { KEYS } from "../kv/keys.ts";
import { readAccount } from "../players/players.ts";
import { readPublished } from "./published.ts";
import type { Store } from "../store.ts";
import { pack, unlessUnreadable, unpack } from "../kv/values.ts";

/** The edition of every link, day and game, with repeats. What cannot be read gives undefined. */
async function* editionsInUse({ db }: Store): AsyncGenerator<string | undefined> {
  for await (const entry of db.list({ prefix: ["published"] })) {
    const published = unlessUnreadable(() => readPublished(entry));
    if (!published || published.status === "up") yield published?.world;
  }
  for await (const entry of db.list({ prefix: ["delve"] })) {
    yield unlessUnreadable(() => readPin(entry)) ?? undefined;
  }
  for await (const page of db.pages({ prefix: ["player"] }, 50)) {
    const accounts = page.map((entry) => unlessUnreadable(() => readAccount(entry)));
    if (accounts.includes(null)) yield undefined;
    const games = accounts.flatMap((account) => account?.player.games ?? []);
    for (const { value } of await db.getMany(games.map(({ id }) => KEYS.head(id)))) {
      if (value !== null) {
        yield* unlessUnreadable(() => editionsOfGame(unpack(HEAD, value, ""))) ?? [undefined];
      }
    }
  }
}

/** Why an edition was not deleted. It is "unsure" if an unreadable record might need it. */
export type Spared = ReadonlyMap<string, "needed" | "unsure">;

/**
 * Deletes the source of editions that no game and no link needs, which may read every game's head.
 * Each manifest is first made a day old, so that whoever begins a game meanwhile must rewrite it,
 * and then it is spared.
 */
export async function releaseEditions(store: Store, hashes: readonly string[]): Promise<Spared> {
  const { db } = store;
  const spared = new Map<string, "needed" | "unsure">();
  const marked = new Map<string, { versionstamp: string; chunks: number }>();
  for (const hash of new Set(hashes)) {
    const entry = await db.get(KEYS.world(hash));
    if (entry.value === null) continue;
    const { chunks } = unpack(MANIFEST, entry.value, "This world");
    const aged = pack({ chunks, used: Date.now() - DAY });
    const versionstamp = await db.commit((it) => it.check(entry).set(entry.key, aged));
    if (versionstamp === null) spared.set(hash, "unsure");
    else marked.set(hash, { versionstamp, chunks });
  }
  let isSure = true;
  for await (const hash of marked.size > 0 ? editionsInUse(store) : []) {
    if (hash === undefined) isSure = false;
    else if (marked.delete(hash)) spared.set(hash, "needed");
    if (marked.size === 0) break;
  }
  for (const [hash, { versionstamp, chunks }] of marked) {
    const manifest = { key: KEYS.world(hash), versionstamp };
    if (isSure && await db.commit((it) => deleteEdition(it, manifest, chunks))) {
      store.editions.delete(hash);
    } else spared.set(hash, "unsure");
  }
  return spared;
}
