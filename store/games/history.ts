import { carryState, combine, type History, type Reply } from "../../engine/mod.ts";
import { readState, Unreadable } from "../../formats/saves.ts";
import type { Notes } from "../../formats/notes.ts";
import { nextTurn, type StoredTurn, type Undo } from "../../formats/turns.ts";
import { runAfter } from "../delves/run.ts";
import type { Pair } from "../kv/database.ts";
import { KEYS } from "../kv/keys.ts";
import { joinLong, longKeys, longPairs, pack, unpack } from "../kv/values.ts";
import type { Store } from "../store.ts";
import { findEdition } from "../worlds/editions.ts";
import { notesPair } from "../worlds/learners.ts";
import { cacheGame, checkpointOf, type Game, headOf, type Held, SNAPSHOT } from "./games.ts";
import { readEarlier, turnPairs } from "./turns.ts";

// A stored game's past: read for a line that looks back, and added to after every line.

/**
 * The head holds the state as a difference from a checkpoint, which moves up when the head is this
 * large and the difference is much of it.
 */
const HEAD_BYTES = 900;

const DRIFT_BYTES = 450;

const MOST_HEAD_BYTES = 20_000;

/** The history that one line is played over. It notes how far back the line has read. */
export type StoredHistory = History & { readonly read: Undo[] };

export function historyOf(store: Store, game: Game): StoredHistory {
  const read: Undo[] = [];
  return {
    read,
    async earlier(depth) {
      read.splice(0, Infinity, ...await readEarlier(store, game, depth));
      return read.map(({ back }) => back);
    },
    saveNames: () => Promise.resolve(game.saves),
    async saved(name) {
      if (!game.saves.includes(name)) return null;
      const bytes = joinLong(await store.db.getMany(longKeys(KEYS.save(game.id, name))));
      const { state, world: hash = game.past?.[0] ?? game.edition.hash } = unpack(
        SNAPSHOT,
        bytes,
        "That save",
      );
      if (hash === game.edition.hash) return readState(game.edition.world, state);
      const world = (await findEdition(store, hash))?.world;
      if (!world) throw new Unreadable("That save's edition is missing.");
      return readState(
        game.edition.world,
        carryState({ world, state: readState(world, state) }, game.edition.world),
      );
    },
  };
}

/** The game with a new head, and a new checkpoint if it is time for one, and the values to write. */
function packed(game: Game): [Game, Pair[]] {
  const head = headOf(game);
  if (head[1].length > HEAD_BYTES && JSON.stringify(game.since).length > DRIFT_BYTES) {
    const checkpoint = checkpointOf(game);
    const bytes = checkpoint.reduce((sum, [, chunk]) => sum + chunk.length, 0);
    const [moved, pairs] = packed({ ...game, since: {}, bytes });
    return [moved, [...pairs, ...checkpoint]];
  }
  if (head[1].length <= MOST_HEAD_BYTES) return [game, [head]];
  // An open question holds all the words of each of its choices, which can be very many.
  const forgetful = { ...game, memory: {} };
  return [forgetful, [headOf(forgetful)]];
}

/** A turn is this one commit. Null if the game or the pass has changed since it was read. */
export async function commitTurn(
  store: Store,
  { game: before, pass }: Held,
  { read }: StoredHistory,
  sent: Pick<StoredTurn, "id" | "input">,
  reply: Reply,
  notes?: Notes,
): Promise<{ game: Game; turn: StoredTurn } | null> {
  const { state, saveAs } = reply;
  const { turn, reached, change } = nextTurn(before, read, sent, reply);
  const [game, pairs] = packed({
    ...before,
    ...reached,
    saves: saveAs === undefined ? before.saves : [...new Set([...before.saves, saveAs])],
    since: combine(before.since, change),
    run: runAfter(before.run, before.edition.world, reply),
  });
  pairs.push(...turnPairs(game.id, turn));
  if (saveAs !== undefined) {
    pairs.push(
      ...longPairs(
        KEYS.save(game.id, saveAs),
        pack({ state, world: game.past && game.edition.hash }),
      ),
    );
  }
  const checks = [
    { key: KEYS.head(game.id), versionstamp: before.versionstamp },
    { key: KEYS.token(pass.hash), versionstamp: pass.versionstamp },
  ];
  const isNoted = before.noted && notes && notes !== before.noted.notes;
  if (isNoted) {
    // They may have been deleted, and must then stay so.
    checks.push({ key: KEYS.notes(game.id), versionstamp: before.noted.versionstamp });
    pairs.push(notesPair(game.id, notes));
  }
  const versionstamp = await store.commitTurn({ checks, pairs });
  if (versionstamp === null) return null;
  const noted = isNoted ? { notes, versionstamp } : before.noted;
  return { game: cacheGame(store, { ...game, versionstamp, noted }), turn };
}
