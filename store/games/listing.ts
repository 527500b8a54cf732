import { readDraft } from "../drafts/drafts.ts";
import { HEAD, type Head } from "./games.ts";
import { KEYS } from "../kv/keys.ts";
import type { Visitor } from "../players/players.ts";
import { readPublished, slugOfDraft } from "../worlds/published.ts";
import type { Store } from "../store.ts";
import { unlessUnreadable, unpack } from "../kv/values.ts";
import { currentOf } from "../drafts/versions.ts";

/** A game in a list. It comes from the head alone, so no world has to be read for it. */
export type Listed = {
  readonly id: string;
  readonly slug: string;
  /** Null if the game cannot be read. */
  readonly head: Head | null;
};

function latestFirst(...[a, b]: { head: { updated: number } | null }[]): number {
  return (b.head?.updated ?? 0) - (a.head?.updated ?? 0);
}

/** A player's games of the worlds that are wanted, the last played first. */
export async function listGames(
  store: Store,
  { player }: Visitor,
  isWanted: (slug: string) => boolean = () => true,
): Promise<Listed[]> {
  const games = player.games.filter(({ slug }) => isWanted(slug));
  const heads = await store.db.getMany(games.map(({ id }) => KEYS.head(id)));
  return games.flatMap((game, at): Listed[] => {
    const { value } = heads[at];
    return value === null
      ? []
      : [{ ...game, head: unlessUnreadable(() => unpack(HEAD, value, "")) }];
  }).sort(latestFirst);
}

export type ListedDraft = {
  readonly id: string;
  /** Null if the draft cannot be read. */
  readonly head: { readonly title: string; readonly updated: number } | null;
  /** Its address, while it is published. */
  readonly slug: string | null;
};

export async function listDrafts(store: Store, { player }: Visitor): Promise<ListedDraft[]> {
  const entries = await store.db.getMany(
    player.drafts.flatMap((id) => [KEYS.head(id, "draft"), KEYS.published(slugOfDraft(id))]),
  );
  return player.drafts.map((id, at) => {
    const draft = unlessUnreadable(() => readDraft(entries[2 * at]));
    const isUp = unlessUnreadable(() => readPublished(entries[2 * at + 1]))?.status === "up";
    const head = draft && { title: draft.title, updated: currentOf(draft.versions).saved };
    return { id, head, slug: isUp ? slugOfDraft(id) : null };
  }).sort(latestFirst);
}
