import { type Pair, setAll, type Stored, untilSettled } from "../kv/database.ts";
import { KEYS } from "../kv/keys.ts";
import {
  type Account,
  delvingOf,
  type PlayerRecord,
  readAccount,
  setAccount,
  setWaysIn,
} from "../players/players.ts";
import type { Store } from "../store.ts";
import { unlessUnreadable } from "../kv/values.ts";

/** What a player is known by, even after it has joined another. */
function marksOf({ id, player: { tokens, codes, games, drafts } }: Account): string[] {
  return [id, ...tokens, ...codes, ...games.map((game) => game.id), ...drafts];
}

function merged(now: PlayerRecord, then: PlayerRecord): PlayerRecord {
  const lost = then.games.filter(({ id }) => !now.games.some((game) => game.id === id));
  const drafts = [...new Set([...then.drafts, ...now.drafts])];
  return { ...now, games: [...lost, ...now.games], drafts, ...delvingOf(then, now) };
}

/** Adds to a player of today what it had then. Its browsers and codes stay as they are now. */
async function handTo({ db }: Store, id: string, then: PlayerRecord): Promise<void> {
  await untilSettled(async () => {
    const entry = await db.get(KEYS.player(id));
    const now = unlessUnreadable(() => readAccount(entry));
    const player = now ? merged(now.player, then) : then;
    return await db.commit((operation) => {
      setAccount(operation, { id, player, versionstamp: entry.versionstamp }, {});
      setWaysIn(operation, id, player);
    });
  });
}

/**
 * Puts a backup's entries into a database that is in use. All but the players replace what is there.
 * A player keeps what it has made since, and a code or a browser that it has ended stays ended.
 */
export async function restoreOver(store: Store, entries: AsyncIterable<Pair>): Promise<void> {
  const heirs = new Map<string, string>();
  for await (const entry of store.db.list({ prefix: ["player"] })) {
    const account = unlessUnreadable(() => readAccount(entry));
    if (account) marksOf(account).forEach((mark) => heirs.set(mark, account.id));
  }
  async function* others(): AsyncGenerator<Pair> {
    for await (const [key, value] of entries) {
      if (key[0] === "token" || key[0] === "code") continue;
      const stored: Stored = { key, value, versionstamp: "" };
      const then = key[0] === "player" && unlessUnreadable(() => readAccount(stored));
      if (!then) yield [key, value];
      else {
        const heir = marksOf(then).map((mark) => heirs.get(mark)).find(Boolean);
        await handTo(store, heir ?? then.id, then.player);
      }
    }
  }
  await setAll(store.db, others());
}
