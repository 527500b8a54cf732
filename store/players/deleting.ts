import { untilSettled } from "../kv/database.ts";
import { readDraft } from "../drafts/drafts.ts";
import { editionsOfGame, HEAD } from "../games/games.ts";
import { type Family, KEYS } from "../kv/keys.ts";
import {
  checkPass,
  deleteAccount,
  findVisitor,
  goneWith,
  type PlayerRecord,
  setPlayer,
  trimEntries,
  type Visitor,
} from "./players.ts";
import { forgetLearners } from "../worlds/learners.ts";
import { editionsOf, isPublishedSlug, readPublished, slugOfDraft } from "../worlds/published.ts";
import { releaseEditions } from "../worlds/releasing.ts";
import type { Store } from "../store.ts";
import { unlessUnreadable, unpack } from "../kv/values.ts";

/**
 * Deletes what lies under a head that is gone. It stops if the id comes into use again, and `prune`
 * finishes what a crash leaves.
 */
export async function sweep(store: Store, family: Family, id: string): Promise<void> {
  for await (const page of store.db.pages({ prefix: [family, id] }, 200)) {
    const swept = await store.db.commit((operation) => {
      operation.check({ key: KEYS.head(id, family), versionstamp: null });
      page.forEach(({ key }) => operation.delete(key));
    });
    if (swept === null) return;
  }
}

/** The title of something that was deleted, and the editions that it may have been the last to use. */
type Ended = { readonly title: string; readonly editions: readonly string[] };

/** What a deletion reads before it commits: the keys by which things exist, and what they are. */
type Doomed = { readonly keys: readonly Deno.KvKey[]; readonly ended: readonly Ended[] };

/** A game's edition goes with it only if its author has deleted the world. */
async function doomedGames({ db }: Store, ids: readonly string[]): Promise<Doomed> {
  const keys = ids.map((id) => KEYS.head(id));
  const heads = (await db.getMany(keys))
    .flatMap(({ value }, at) =>
      unlessUnreadable(() => ({ ...unpack(HEAD, value, ""), id: ids[at] })) ?? []
    );
  const links = await db.getMany(heads.map(({ slug }) => KEYS.published(slug)));
  const ended = heads.map((head, at) => (
    {
      title: head.title,
      editions: isPublishedSlug(head.slug) && links[at].value === null ? editionsOfGame(head) : [],
    }
  ));
  const notes = heads.filter(({ slug }) => isPublishedSlug(slug)).map(({ id, slug }) =>
    KEYS.learner(slug, id)
  );
  return { keys: [...keys, ...notes], ended };
}

/** The mark on a world that the operator removed outlasts its draft. */
async function doomedDrafts({ db }: Store, ids: readonly string[]): Promise<Doomed> {
  const heads = await db.getMany(ids.map((id) => KEYS.head(id, "draft")));
  const links = await db.getMany(ids.map((id) => KEYS.published(slugOfDraft(id))));
  const records = links.map((link) => unlessUnreadable(() => readPublished(link)));
  const ended = heads.map((head, at) => ({
    title: unlessUnreadable(() => readDraft(head))?.title ?? "",
    editions: editionsOf(records[at]),
  }));
  const entries = [...heads, ...links.filter((_, at) => records[at]?.status !== "removed")];
  return { keys: entries.map(({ key }) => key), ended };
}

export type Deleted = {
  readonly titles: readonly string[];
  /** The worlds whose published text is still stored, and why. */
  readonly spared: readonly { readonly title: string; readonly why: "needed" | "unsure" }[];
};

type Ids = Readonly<Record<Family, readonly string[]>>;

/**
 * One commit, with what `alter` adds to it, puts games and drafts out of reach. Their other keys
 * follow. False if `choose` finds nothing to do.
 */
async function erase(
  store: Store,
  hash: string,
  choose: (visitor: Visitor) => Ids | false,
  alter: (operation: Deno.AtomicOperation, visitor: Visitor) => void,
): Promise<Deleted | false> {
  const erased = await untilSettled(async () => {
    const visitor = await findVisitor(store, hash);
    const ids = choose(visitor);
    if (!ids) return false;
    const doomed = [await doomedDrafts(store, ids.draft), await doomedGames(store, ids.game)];
    const done = await store.db.commit((operation) => {
      alter(operation, visitor);
      doomed.flatMap(({ keys }) => keys).forEach((key) => operation.delete(key));
    });
    return done === null ? null : { ids, ended: doomed.flatMap(({ ended }) => ended) };
  });
  if (!erased) return false;
  const { ids, ended } = erased;
  ids.game.forEach((id) => store.games.delete(id));
  for (const id of ids.game) await sweep(store, "game", id);
  for (const id of ids.draft) {
    await sweep(store, "draft", id);
    await forgetLearners(store, slugOfDraft(id));
  }
  const kept = await releaseEditions(store, ended.flatMap(({ editions }) => editions));
  const spared = ended.flatMap(({ title, editions }) => {
    const why = editions.map((it) => kept.get(it)).find(Boolean);
    return why ? [{ title, why }] : [];
  });
  return { titles: ended.map(({ title }) => title), spared };
}

function without(visitor: Visitor, id: string): Partial<PlayerRecord> {
  const { player } = visitor;
  return {
    games: player.games.filter((game) => game.id !== id),
    drafts: player.drafts.filter((draft) => draft !== id),
    gone: goneWith(visitor, [id]),
  };
}

/** False unless the game is the sender's. */
export function deleteGame(store: Store, hash: string, id: string): Promise<Deleted | false> {
  return erase(
    store,
    hash,
    ({ player }) => player.games.some((it) => it.id === id) && { game: [id], draft: [] },
    (operation, visitor) => setPlayer(operation, visitor, without(visitor, id)),
  );
}

/** False unless the draft is the sender's. Its link ends too. */
export function deleteDraft(store: Store, hash: string, id: string): Promise<Deleted | false> {
  return erase(
    store,
    hash,
    ({ player }) => player.drafts.includes(id) && { game: [], draft: [id] },
    (operation, visitor) => setPlayer(operation, visitor, without(visitor, id)),
  );
}

/** All that a player has, in every browser. False if this browser leads to no player. */
export function deletePlayer(store: Store, hash: string): Promise<Deleted | false> {
  return erase(
    store,
    hash,
    ({ pass, player }) =>
      pass !== null && { game: player.games.map(({ id }) => id), draft: player.drafts },
    (operation, visitor) => {
      checkPass(operation, visitor);
      deleteAccount(operation, visitor);
      trimEntries(operation, visitor.player, 0);
      operation.delete(KEYS.token(hash));
    },
  );
}
