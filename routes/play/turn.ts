import { type Event, hintFor, lookAround, play } from "../../engine/mod.ts";
import { withTurn } from "../../formats/notes.ts";
import { CATCH_UP, inputOf, type StoredTurn } from "../../formats/turns.ts";
import { isAtStake } from "../../store/delves/run.ts";
import { type Game, loadGame, recallGame } from "../../store/games/games.ts";
import { commitTurn, historyOf } from "../../store/games/history.ts";
import { commitMove, moveBack } from "../../store/games/moving.ts";
import { readTurns } from "../../store/games/turns.ts";
import { gathered } from "../../store/kv/grouping.ts";
import type { Store } from "../../store/store.ts";
import { inSlices } from "../http/slices.ts";
import type { Site } from "../site.ts";

/** A command as the page sends it. */
export type Sent = {
  readonly game: string;
  /** The revision that its sender last saw. */
  readonly revision: number;
  readonly id: string;
  readonly text: string;
  /** Its sender has chosen not to let the author learn from this game. */
  readonly declines?: boolean;
};

export type Played =
  | {
    readonly kind: "played";
    readonly before: Game;
    readonly game: Game;
    readonly turns: readonly [StoredTurn];
  }
  /**
   * Nothing was played, and `turns` brings the sender up to date. The game has had this command
   * already, or another from the same page, or one from elsewhere. Or it is behind the sender.
   */
  | {
    readonly kind: "repeated" | "overtaken" | "stale" | "rewound";
    readonly game: Game;
    readonly turns: readonly StoredTurn[];
  };

const TRIES = 4;

const OFF_THE_BOARD = "That would take this run off the board, for good. Do it anyway?";

const TAKEN_BACK: Event = {
  kind: "note",
  text: "You take back the move, and are on the earlier edition again.",
};

/** Plays a command exactly once. Null if the sender has no such game. */
export async function playTurn(
  { store, background }: Pick<Site, "store" | "background">,
  hash: string,
  sent: Sent,
  spend?: (ms: number) => void,
): Promise<Played | null> {
  await gathered();
  let held = recallGame(store, hash, sent.game, sent.revision);
  for (let tries = 0; tries < TRIES; tries++) {
    held ??= await loadGame(store, hash, sent.game);
    if (!held) return null;
    const { game: before } = held;
    if (before.revision !== sent.revision) return await catchUp(store, before, sent);
    const history = historyOf(store, before);
    const { edition } = before;
    const reply = await play(edition.world, before, sent.text, {
      ...history,
      warning: isAtStake(before.run) ? OFF_THE_BOARD : undefined,
      run: (work) => inSlices(work, spend),
      // What is kept for the hints of a stranger's world could be large, so the worker keeps that.
      hint: async (asked) =>
        store.bundled.has(edition.hash)
          ? await inSlices(hintFor(edition.world, asked, edition.walkthrough), spend)
          : (await background.result("hint", { files: edition.files, ...asked }, hash)).hint,
    });
    const line = { id: sent.id, input: inputOf(sent.text) };
    const isAtMove = reply.request?.kind === "undo" && reply.outcome === "refused";
    const back = isAtMove && await moveBack(store, before);
    const notes = before.noted &&
      await inSlices(
        withTurn(
          before.noted.notes,
          { world: edition.world, state: before.state },
          sent.text,
          reply,
        ),
        spend,
      );
    const kept = back
      ? await commitMove(store, held, back, line, [
        TAKEN_BACK,
        ...lookAround(back.edition.world, back.state),
      ])
      : await commitTurn(store, held, history, line, reply, notes);
    if (kept) return { kind: "played", before, game: kept.game, turns: [kept.turn] };
    held = null;
  }
  throw new Error("The game kept changing under this turn.");
}

async function catchUp(store: Store, game: Game, sent: Sent): Promise<Played> {
  const next = sent.revision + 1;
  const recent = game.revision - CATCH_UP + 1;
  // A sender ahead of the game saw turns that a restored backup no longer has.
  const from = next > game.revision ? recent : Math.max(next, recent);
  const turns = await readTurns(store, game, from, game.revision);
  const [own] = from === next ? turns : await readTurns(store, game, next, next);
  if (own?.revision === next && own.id === sent.id) {
    return { kind: own.input === inputOf(sent.text) ? "repeated" : "overtaken", game, turns };
  }
  return { kind: next > game.revision ? "rewound" : "stale", game, turns };
}
