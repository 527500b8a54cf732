import * as v from "valibot";
import { applyDifference, type Difference, type Event, type Position } from "../../engine/mod.ts";
import { dayAt } from "../../formats/delve/seeds.ts";
import { readMemory } from "../../formats/memory.ts";
import { natural, plainObject, readState, Unreadable } from "../../formats/saves.ts";
import { STANDING, standingOf } from "../../formats/standing.ts";
import { type Reached, shorten } from "../../formats/turns.ts";
import { RUN } from "../delves/run.ts";
import { isDelveSlug, slugOfDelve } from "../delves/slugs.ts";
import { type Pair, untilSettled } from "../kv/database.ts";
import { KEYS } from "../kv/keys.ts";
import { joinLong, longKeys, longPairs, pack, unpack } from "../kv/values.ts";
import {
  ensureNotGone,
  findVisitor,
  type Pass,
  readPass,
  setPlayer,
  type Visitor,
} from "../players/players.ts";
import { OverQuota, QUOTAS } from "../players/quotas.ts";
import type { Store } from "../store.ts";
import { type Edition, findEdition, inMemory, keepEdition } from "../worlds/editions.ts";
import { type Noted, readNoted } from "../worlds/learners.ts";
import { turnPairs } from "./turns.ts";

export const HEAD = v.object({
  owner: v.string(),
  slug: v.string(),
  world: v.string(),
  ...STANDING.entries,
  undo: v.nullable(natural),
  saves: v.array(v.string()),
  memory: plainObject,
  since: plainObject,
  /** The editions that it has been on besides, the first first. Its saves may be of any of them. */
  past: v.optional(v.array(v.string())),
  /** What takes back its last move to a newer edition, with the state that is kept apart. */
  moved: v.optional(v.object({ world: v.string(), undo: v.nullable(natural) })),
  run: v.optional(RUN),
});

export type Head = v.InferOutput<typeof HEAD>;

/** A save with no `world` is of the game's first edition. */
export const SNAPSHOT = v.object({ state: plainObject, world: v.optional(v.string()) });

export function editionsOfGame({ world, past = [] }: Head): string[] {
  return [world, ...past];
}

export type Game = Reached & Pick<Head, "past" | "moved" | "run"> & {
  readonly id: string;
  readonly owner: string;
  /** The world's address: a bundled world's name, or the id of a published one. */
  readonly slug: string;
  readonly edition: Edition;
  /** The names of its saves. */
  readonly saves: readonly string[];
  /** The revision at which it was imported, if it was. */
  readonly imported?: number;
  /** What it tells its world's author, while it does. */
  readonly noted?: Noted;
  /** What leads from the stored checkpoint to the state. */
  readonly since: Difference;
  /** The checkpoint's size, by which the cache weighs the game. */
  readonly bytes: number;
  readonly versionstamp: string;
};

/** A game, and the pass that may play it. */
export type Held = { readonly game: Game; readonly pass: Pass };

export function cacheGame(store: Store, game: Game): Game {
  const isHeld = inMemory(store, game.edition.hash) === game.edition;
  if (isHeld) store.games.set(game.id, game, { size: game.bytes + 4_000 });
  return game;
}

/** From memory, which counts as a use of its world, and only at the revision asked for. The commit's checks catch what is stale. */
export function recallGame(store: Store, hash: string, id: string, revision: number): Held | null {
  const [game, pass] = [store.games.get(id), store.passes.get(hash)];
  if (game) inMemory(store, game.edition.hash);
  return game?.revision === revision && pass?.owners.includes(game.owner) ? { game, pass } : null;
}

/** One read. Null if there is no such game, or it is another player's. */
export async function loadGame(store: Store, hash: string, id: string): Promise<Held | null> {
  const [token, stored, notes, ...chunks] = await store.db.getMany([
    KEYS.token(hash),
    KEYS.head(id),
    KEYS.notes(id),
    ...longKeys(KEYS.checkpoint(id)),
  ]);
  const pass = readPass(store, hash, token);
  if (!pass || stored.versionstamp === null) return null;
  const head = unpack(HEAD, stored.value, "This game");
  if (!pass.owners.includes(head.owner)) return null;
  const edition = await findEdition(store, head.world);
  if (!edition) throw new Unreadable("This game's world is missing.");
  const bytes = joinLong(chunks);
  const checkpoint = readState(edition.world, unpack(SNAPSHOT, bytes, "This game").state);
  const { owner, slug, revision, undo, saves, imported, past, moved, run } = head;
  const game = cacheGame(store, {
    ...{
      id,
      owner,
      slug,
      edition,
      revision,
      undo,
      saves,
      imported,
      past,
      moved,
      run,
      since: head.since,
    },
    noted: readNoted(notes),
    state: readState(edition.world, applyDifference(checkpoint, head.since)),
    memory: readMemory(head.memory),
    bytes: (bytes as Uint8Array).length,
    versionstamp: stored.versionstamp,
  });
  return { game, pass };
}

export function checkpointOf({ id, state }: Game): Pair[] {
  return longPairs(KEYS.checkpoint(id), pack({ state }));
}

export function headOf(game: Game): Pair {
  const { id, owner, slug, edition, undo, saves, memory, state, since } = game;
  const head: Head = {
    owner,
    slug,
    world: edition.hash,
    ...standingOf({ world: edition.world, state }, game),
    undo,
    saves: saves as string[],
    memory,
    since,
    past: game.past,
    moved: game.moved,
    run: game.run,
  };
  return [KEYS.head(id), pack(head)];
}

export type NewGame = Position & Pick<Head, "run"> & {
  readonly id: string;
  readonly slug: string;
  readonly edition: Edition;
  /** The opening. */
  readonly events: readonly Event[];
};

/** What a game has behind it. Its turns and saves are stored already. */
export type Past = Pick<Game, "revision" | "undo" | "saves" | "imported">;

/** Throws if a player with these games may have no more like `slug`. Delves are counted apart. */
export function ensureRoom(games: readonly { slug: string }[], slug: string): void {
  const kind = isDelveSlug(slug) ? "delves" : "games";
  if (games.filter((it) => isDelveSlug(it.slug) === isDelveSlug(slug)).length < QUOTAS[kind]) {
    return;
  }
  throw new OverQuota(
    `A player can have ${
      QUOTAS[kind]
    } ${kind}. Delete one under "Worlds and games", and try again.`,
  );
}

/** Makes a game, and its player if this is a newcomer. False if either changed meanwhile. */
export async function createGame(
  store: Store,
  visitor: Visitor,
  fresh: NewGame,
  past?: Past,
): Promise<boolean> {
  const { id, slug, edition, state, memory, events, run } = fresh;
  const others = visitor.player.games.filter((game) => game.id !== id);
  ensureRoom(others, slug);
  ensureNotGone(visitor, id);
  const kept = await keepEdition(store, edition);
  const game: Game = {
    ...{ id, slug, edition, state, memory, run, owner: visitor.id, since: {} },
    ...{ revision: 0, undo: null, saves: [], ...past, bytes: 0, versionstamp: "" },
  };
  const day = run?.day ?? dayAt(Date.now());
  return null !== await store.db.commit((operation) => {
    operation.check(kept, { key: KEYS.head(id), versionstamp: null });
    setPlayer(operation, visitor, {
      games: [...others, { id, slug, owner: visitor.id }],
      ...slug === slugOfDelve(day) && { delved: day },
    });
    const opening = past
      ? []
      : turnPairs(id, { revision: 0, id: "", input: null, events: shorten(events) });
    for (const [key, value] of [headOf(game), ...checkpointOf(game), ...opening]) {
      operation.set(key, value);
    }
  });
}

/** Makes a game, unless the sender has one of that id already. */
export async function addGame(
  store: Store,
  hash: string,
  fresh: NewGame,
  past?: Past,
): Promise<void> {
  await untilSettled(async () => {
    const visitor = await findVisitor(store, hash);
    return hasGame(visitor, fresh.id) || await createGame(store, visitor, fresh, past) || null;
  });
}

export function hasGame({ player }: Visitor, id: string): boolean {
  return player.games.some((game) => game.id === id);
}

/** The first of these ids that no game has. */
export async function freeId(store: Store, ids: readonly string[]): Promise<string | undefined> {
  const heads = await store.db.getMany(ids.map((id) => KEYS.head(id)));
  return ids.find((_, at) => heads[at].versionstamp === null);
}
