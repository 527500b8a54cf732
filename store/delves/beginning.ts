import { dayAt } from "../../formats/delve/seeds.ts";
import { createGame, hasGame, type NewGame } from "../games/games.ts";
import { type Listed, listGames } from "../games/listing.ts";
import { untilSettled } from "../kv/database.ts";
import { deleteGame } from "../players/deleting.ts";
import { ensureNotGone, findVisitor, type Visitor } from "../players/players.ts";
import { QUOTAS } from "../players/quotas.ts";
import type { Store } from "../store.ts";
import { isAtStake } from "./run.ts";
import { isDelveSlug, slugOfDelve } from "./slugs.ts";

export function isFinishedDelve({ slug, head }: Listed): boolean {
  return isDelveSlug(slug) && head?.end === "won";
}

/** Whether a game of the day's delve would be the player's first. */
export function hasFirstRun({ player: { delved, games } }: Visitor, day: string): boolean {
  return delved !== day && !games.some(({ slug }) => slug === slugOfDelve(day));
}

/**
 * Makes a game of a delve, and gives its id. A first game of the delve of `today` is a run for the
 * board. While that run is at stake, it is the game given. `told` is the note that opens either kind.
 */
export function beginDelve(
  store: Store,
  hash: string,
  fresh: NewGame,
  { today, told }: { today?: string; told?: Readonly<Record<"first" | "other", string>> },
): Promise<string> {
  return untilSettled(async () => {
    let visitor = await findVisitor(store, hash);
    if (hasGame(visitor, fresh.id)) return fresh.id;
    ensureNotGone(visitor, fresh.id);
    const delves = await listGames(store, visitor, isDelveSlug);
    const staked = today && delves.find((it) => it.slug === fresh.slug && isAtStake(it.head?.run));
    if (staked) return staked.id;
    const over = delves.length + 1 - QUOTAS.delves;
    // Today's win may be yet to go on the board.
    const finished = delves.filter(isFinishedDelve)
      .filter(({ head }) => head!.run?.day !== dayAt(Date.now()));
    if (over > 0 && over <= finished.length) {
      for (const { id } of finished.slice(-over)) await deleteGame(store, hash, id);
      visitor = await findVisitor(store, hash);
    }
    const run = today && hasFirstRun(visitor, today) ? { day: today } : undefined;
    const note = told ? [{ kind: "note", text: told[run ? "first" : "other"] } as const] : [];
    const game = { ...fresh, run, events: [...note, ...fresh.events] };
    return await createGame(store, visitor, game) ? fresh.id : null;
  });
}
