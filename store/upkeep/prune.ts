import { Unreadable } from "../../formats/saves.ts";
import { readPin } from "../delves/pins.ts";
import type { Fill } from "../kv/database.ts";
import { sweep } from "../players/deleting.ts";
import { DAY, deleteEdition, MANIFEST } from "../worlds/editions.ts";
import { editionsOfGame, HEAD } from "../games/games.ts";
import { type Family, KEYS } from "../kv/keys.ts";
import { members } from "../players/members.ts";
import { deleteAccount, readAccount, setAccount, trimEntries } from "../players/players.ts";
import { readPublished } from "../worlds/published.ts";
import type { Store } from "../store.ts";
import { unpack } from "../kv/values.ts";

export type Pruned = Record<"games" | "players" | "worlds" | "unreadable", number>;

export type Pruning = {
  /** Games last played before this time go. */
  readonly before: number;
  /** Only counts. */
  readonly dry: boolean;
  /** How long to wait before taking keys without a head for leftovers. */
  readonly patience?: number;
  readonly onStep: (sofar: Pruned) => void;
};

/** An import stores its turns before its head, and is done long before this. */
const IMPORT_MS = 60_000;

/**
 * Deletes idle games, then the players and worlds that nothing is left to. Every deletion is
 * checked, so it is safe during play. What cannot be read is kept.
 */
export async function prune(
  store: Store,
  { before, dry, patience = IMPORT_MS, onStep }: Pruning,
): Promise<Pruned> {
  const { db } = store;
  const pruned = { games: 0, players: 0, worlds: 0, unreadable: 0 };
  const [worldsInUse, gone] = [new Set<string>(), new Set<string>()];
  const leftovers: [Family, string][] = [];
  const commit = async (fill: Fill): Promise<boolean> => dry || await db.commit(fill) !== null;
  const isRecent = (day: string): boolean => Date.parse(day) + DAY > before;
  async function each<T>(
    items: AsyncIterable<T>,
    visit: (item: T) => Promise<void> | void,
  ): Promise<void> {
    for await (const item of items) {
      try {
        await visit(item);
      } catch (error) {
        if (!(error instanceof Unreadable)) throw error;
        pruned.unreadable++;
      }
      onStep(pruned);
    }
  }

  await each(members(store, "game"), async (id) => {
    const head = await db.get(KEYS.head(id));
    if (head.versionstamp === null) return void leftovers.push(["game", id]);
    const read = unpack(HEAD, head.value, "This game");
    if (read.updated >= before || !await commit((it) => it.check(head).delete(head.key))) {
      return editionsOfGame(read).forEach((it) => worldsInUse.add(it));
    }
    pruned.games++;
    if (dry) gone.add(id);
    else await sweep(store, "game", id);
  });
  await each(db.list({ prefix: ["published"] }), (entry) => {
    const { status, world } = readPublished(entry)!;
    if (status === "up") worldsInUse.add(world);
  });
  await each(db.list({ prefix: ["delve"] }), async (entry) => {
    if (isRecent(String(entry.key[1]))) worldsInUse.add(readPin(entry)!);
    else await commit((it) => it.delete(entry.key));
  });
  const mayUseAnyWorld = pruned.unreadable > 0;

  await each(db.list({ prefix: ["player"] }), async (entry) => {
    const account = readAccount(entry)!;
    const { games, drafts, codes, entries = [] } = account.player;
    const heads = await db.getMany(games.map(({ id }) => KEYS.head(id)));
    const left = games.filter(({ id }, at) => heads[at].versionstamp && !gone.has(id));
    // A code that was taken out before any game was begun is still waiting to be used.
    const isSpent = left.length + drafts.length === 0 && (games.length > 0 || codes.length === 0) &&
      !entries.some(({ day }) => isRecent(day));
    if (isSpent) {
      pruned.players += Number(
        await commit((it) => [deleteAccount(it, account), trimEntries(it, account.player, 0)]),
      );
    } else if (left.length < games.length) {
      await commit((it) => setAccount(it, account, { games: left }));
    }
  });

  await each(members(store, "world"), async (hash) => {
    if (mayUseAnyWorld || worldsInUse.has(hash)) return;
    const manifest = await db.get(KEYS.world(hash));
    if (manifest.versionstamp === null) return;
    const { used, chunks } = unpack(MANIFEST, manifest.value, "This world");
    // A game may be begun, unseen by the count above, on a world whose `used` is up to a day old.
    if (Date.now() - used < 2 * DAY) return;
    pruned.worlds += Number(await commit((it) => deleteEdition(it, manifest, chunks)));
  });

  for await (const id of members(store, "draft")) {
    if ((await db.get(KEYS.head(id, "draft"))).value === null) leftovers.push(["draft", id]);
  }
  if (dry || leftovers.length === 0) return pruned;
  await new Promise((resolve) => setTimeout(resolve, patience));
  for (const [family, id] of leftovers) await sweep(store, family, id);
  return pruned;
}
