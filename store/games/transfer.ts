import type { Position, State, World } from "../../engine/mod.ts";
import { checkAgainst, type Exported } from "../../formats/exports.ts";
import { readMemory } from "../../formats/memory.ts";
import { Unreadable } from "../../formats/saves.ts";
import { shorten } from "../../formats/turns.ts";
import { isAtStake } from "../delves/run.ts";
import { type Pair, setAll } from "../kv/database.ts";
import { KEYS } from "../kv/keys.ts";
import { LONG_BYTES, longPairs, pack } from "../kv/values.ts";
import { ensureNotGone, findVisitor } from "../players/players.ts";
import type { Store } from "../store.ts";
import { editionOf } from "../worlds/editions.ts";
import { addGame, ensureRoom, type Game, hasGame, type Past } from "./games.ts";
import { historyOf } from "./history.ts";
import { listGames } from "./listing.ts";
import { eachTurn, turnPairs } from "./turns.ts";

/** The parser's memory shares a key with the rest of the head. */
const MEMORY_BYTES = 20_000;

/** The turns come as JSON, which another thread can be handed in no time. */
export async function exportGame(
  store: Store,
  game: Game,
): Promise<Omit<Exported, "turns"> & { turns: string[] }> {
  const { slug, edition, state, memory, revision, undo } = game;
  const saves = [];
  for (const name of game.saves) {
    saves.push({ name, state: (await historyOf(store, game).saved(name))! });
  }
  const files = edition.files.map(({ name, text }) => ({ name, text }));
  const kept: [revision: number, json: string][] = [];
  for await (const turn of eachTurn(store, game, 0, revision)) {
    kept.push([turn.revision, JSON.stringify(turn)]);
  }
  // Turns played meanwhile may have taken the slots of the oldest.
  const turns = kept.filter(([it], at) => it === revision - kept.length + 1 + at).map(([, json]) =>
    json
  );
  return { slug, files, state, memory, revision, undo, saves, turns };
}

/** An export that has been checked whole, with its past as the values to store. */
export type Unpacked = Pick<Exported, "slug" | "files"> & Position & {
  readonly past: Past;
  readonly pairs: Pair[];
};

/** This is long work, for a worker. Throws `Unreadable`. */
export function unpackExport(id: string, game: Exported, world: World): Unpacked {
  checkAgainst(world, game);
  const { slug, files, revision, undo, saves } = game;
  const turns = game.turns.map(({ revision, input, events, undo }) => (
    { revision, id: "", input, events: shorten(events), undo }
  ));
  if (turns.some((turn) => pack(turn).length > LONG_BYTES)) {
    throw new Unreadable("A turn in that file is too long.");
  }
  const pairs = [
    ...turns.flatMap((turn) => turnPairs(id, turn)),
    ...saves.flatMap(({ name, state }) => longPairs(KEYS.save(id, name), pack({ state }))),
  ];
  return {
    slug,
    files,
    state: game.state as State,
    memory: pack(game.memory).length < MEMORY_BYTES ? readMemory(game.memory) : {},
    past: { revision, undo, saves: saves.map(({ name }) => name), imported: revision },
    // A pooled buffer would take its whole pool along to another thread.
    pairs: pairs.map(([key, value]) => [key, new Uint8Array(value)]),
  };
}

/**
 * Adds a game to the sender's, once for each id. An import that fails leaves its turns to `prune`,
 * since its last commit may yet apply.
 */
export async function importGame(
  store: Store,
  hash: string,
  id: string,
  unpack: () => Promise<Unpacked>,
): Promise<void> {
  const visitor = await findVisitor(store, hash);
  if (hasGame(visitor, id)) return;
  ensureNotGone(visitor, id);
  const { files, past, pairs, ...game } = await unpack();
  ensureRoom(visitor.player.games, game.slug);
  const games = await listGames(store, visitor, (slug) => slug === game.slug);
  if (games.some(({ head }) => isAtStake(head?.run))) {
    throw new Unreadable(
      "Your run of that delve can still go on the board. Finish or delete it before you import another.",
    );
  }
  const edition = await editionOf(store, files);
  await setAll(store.db, pairs, [{ key: KEYS.head(id), versionstamp: null }]);
  await addGame(store, hash, { ...game, id, edition, events: [] }, past);
}
