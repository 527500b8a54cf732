import { count, list } from "../english.ts";
import {
  type Answer,
  answering,
  type Outcome,
  type Position,
  type Request,
} from "../line/answer.ts";
import { applyDifference, combineAll, type Difference, difference } from "../model/difference.ts";
import type { State } from "../model/state.ts";
import type { World } from "../model/world.ts";
import type { Event } from "../turn/events.ts";
import { finish, type Runner } from "../work.ts";
import { type Hint, type HintAsked, hintFor } from "./hints.ts";
import { beginning, lookAround } from "./opening.ts";

/** How far back a dead end's way out is looked for. */
const UNDO_DEPTH = 1000;

export const MAX_SAVES = 20;
export const MAX_SAVE_NAME = 40;

/** A game's past, as whoever hosts it keeps it: in memory for the terminal, in KV for the page. */
export type History = {
  /** What takes each change back, newest first, and no more than `depth` of them. */
  earlier(depth: number): Promise<readonly Difference[]>;
  saveNames(): Promise<readonly string[]>;
  saved(name: string): Promise<State | null>;
  /** Stands in for `hintFor`: to give it a walkthrough, or to run it elsewhere. */
  hint?(asked: HintAsked): Promise<Hint | null>;
  /** Runs long work, such as a hint. Without it that is done in one go. */
  readonly run?: Runner;
  /** What undo, restore, restart or a hint would cost the player. With it, each asks first. */
  readonly warning?: string;
};

/** An answer, with what its host must now do to the history. */
export type Reply = Answer & {
  /** Drop this many of the earlier states. If it is 0 and the state changed, add the old one. */
  readonly undone: number;
  /** Keep the state under this name. */
  readonly saveAs?: string;
  /** The player has been given a hint, or another state than play led to. */
  readonly helped?: true;
};

/** Plays one line, for any host. It reads the history, and never writes to it. */
export async function play(
  world: World,
  position: Position,
  input: string,
  history: History,
): Promise<Reply> {
  const { run = (work) => Promise.resolve(finish(work)) } = history;
  const answered = await run(answering(world, position, input));
  const { request } = answered;
  const unchanged = { ...answered, undone: 0 };
  const warn = (about: Request, before: readonly Event[]): Reply | undefined =>
    history.warning === undefined ? undefined : {
      ...unchanged,
      outcome: "asked",
      events: [
        ...before,
        { kind: "offer", text: `${history.warning} Say yes or no.`, commands: ["yes", "no"] },
      ],
      memory: { ...answered.memory, confirm: { ...about, warned: true } },
    };
  if (!request) {
    // The warning takes the place of a restart's own question, so that one double click cannot answer both.
    const { confirm } = answered.memory;
    const others = answered.events.filter(({ kind }) => kind !== "offer");
    return confirm?.kind === "restart" && warn(confirm, others) || unchanged;
  }
  const reply = (outcome: Outcome, ...events: Event[]): Reply => ({
    ...unchanged,
    outcome,
    events: [...answered.events, ...events],
  });
  const says = (text: string): Event => ({ kind: "say", text });
  const moveTo = (state: State, text: string, then: readonly Event[]): Reply => ({
    ...reply("done", { kind: "note", text }, ...then),
    state,
    memory: request.kind === "undo" && answered.memory.last ? { last: answered.memory.last } : {},
    helped: true,
  });
  const warning = request.warned ? undefined : warn(request, answered.events);

  switch (request.kind) {
    case "quit":
      return reply("done", { kind: "quit", text: "You leave the game." });
    case "hint": {
      if (warning) return warning;
      const { hint = (asked) => run(hintFor(world, asked)) } = history;
      const position = { state: answered.state, memory: answered.memory };
      const unsaved = answered.began ? [difference(answered.state, answered.began)] : [];
      const { events, memory } = await hint({ position }) ??
        (await hint({ position, earlier: [...unsaved, ...await history.earlier(UNDO_DEPTH)] }))!;
      return { ...reply("done", ...events), memory, helped: true };
    }
    case "restart": {
      const { state, events } = beginning(world, answered.state.dice);
      return warning ?? moveTo(state, 'You begin again. "undo" would take that back.', events);
    }
    case "undo": {
      // What this line has just played is not in the history, and is the first thing taken back.
      const unsaved = answered.began ? [answered.began] : [];
      const depth = request.turns - unsaved.length;
      const kept = depth > 0 ? await history.earlier(depth) : [];
      const turns = unsaved.length + kept.length;
      if (turns === 0) return reply("refused", says("There is nothing earlier to go back to."));
      if (warning) return warning;
      const from = answered.began ?? answered.state;
      const state = kept.length > 0 ? applyDifference(from, await run(combineAll(kept))) : from;
      const text = `You take back ${count(turns, "command")}.`;
      return { ...moveTo(state, text, lookAround(world, state)), undone: kept.length };
    }
    case "save": {
      const name = request.name || "quick";
      const names = await history.saveNames();
      if ([...name].length > MAX_SAVE_NAME) {
        return reply("refused", says(`A save's name can have ${MAX_SAVE_NAME} characters.`));
      }
      if (names.length >= MAX_SAVES && !names.includes(name)) {
        const full = `A game holds ${MAX_SAVES} saves. Use one of their names again`;
        return reply("refused", says(`${full}: ${list(names, "or")}.`));
      }
      const text = `Saved as "${name}". Say "${restoring(name)}" to come back here.`;
      return { ...reply("done", says(text)), saveAs: name };
    }
    case "restore": {
      const state = request.name ? await history.saved(request.name) : null;
      if (state) {
        return warning ?? moveTo(state, `Restored "${request.name}".`, lookAround(world, state));
      }
      const names = await history.saveNames();
      if (names.length === 0) {
        return reply("refused", says('You have no saves. Say "save" and a name to make one.'));
      }
      return reply(request.name ? "refused" : "asked", {
        kind: "offer",
        text: `${request.name && "You have no save of that name. "}Your saves: ${list(names)}.`,
        commands: names.map(restoring),
      });
    }
  }
}

/** "restore game" alone names no save. */
function restoring(name: string): string {
  return /^game\b/.test(name) ? `restore game ${name}` : `restore ${name}`;
}
