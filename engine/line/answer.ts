import type { Command } from "../model/command.ts";
import type { State } from "../model/state.ts";
import type { Id, World } from "../model/world.ts";
import type { Recall } from "../parser/memory.ts";
import { tokenize } from "../parser/tokens.ts";
import type { Event } from "../turn/events.ts";
import { finish, type Work } from "../work.ts";
import { type Chain, playChain } from "./chain.ts";

export const MAX_INPUT = 500;

/** What is remembered between lines, beside the state. It is plain JSON, and may be forgotten. */
export type Memory = Recall & {
  /** What "yes" would do. */
  readonly confirm?: Request;
  /** How many hints have been given since the state last changed. */
  readonly hints?: number;
  /** What the last command looked at or spoke to. */
  readonly attended?: Id;
};

/** Something that needs the game's history or the solver, which `play` sees to. */
export type Request =
  & (
    | { readonly kind: "undo"; readonly turns: number }
    | { readonly kind: "save" | "restore"; readonly name: string }
    | { readonly kind: "restart" | "hint" | "quit" }
  )
  /** The host's warning has been given, and "yes" said to it. */
  & { readonly warned?: true };

export type Outcome = "done" | "refused" | "asked" | "unknown";

/** How a line went unanswered by its world, or that it was a note for the author. `word` is the noun that is missing. */
export type Stumble = {
  readonly kind: "unknown" | "missing" | "stock" | "note";
  readonly word?: string;
};

/** A game as it stands between two lines of input. */
export type Position = { readonly state: State; readonly memory: Memory };

export type Answer = Position & {
  readonly events: readonly Event[];
  readonly outcome: Outcome;
  /** A spelling was mended. */
  readonly corrected: boolean;
  /** The rules that fired, by index. */
  readonly fired: readonly number[];
  /** The commands carried out, but for those of a journey or of "keep fighting". */
  readonly done: readonly Command[];
  readonly stumble?: Stumble;
  /** What the line ended by asking for. */
  readonly request?: Request;
  /** The state before the line, when it changed the state and then made a request. */
  readonly began?: State;
};

/** Plays one line of input. The state is the same object if the line changed nothing. */
export function answer(world: World, position: Position, input: string): Answer {
  return finish(answering(world, position, input));
}

export function* answering(world: World, { state, memory }: Position, input: string): Work<Answer> {
  const { confirm, attended: _, ...kept } = memory;
  const unread = (text: string): Answer => {
    const events: Event[] = [{ kind: "offer", text, commands: ["look", "help"] }];
    return {
      state,
      memory: kept,
      events,
      outcome: "unknown",
      corrected: false,
      fired: [],
      done: [],
    };
  };
  if (input.length > MAX_INPUT && [...input].length > MAX_INPUT) {
    return unread(`That is too long. A command can have ${MAX_INPUT} characters.`);
  }
  const line = input.replace(/\p{Cc}/gu, " ").trim();
  if (/^[*;#]\s*\S/.test(line)) {
    const events = [{ kind: "note", text: "Noted." }] as const;
    return { ...unread(""), memory, events, outcome: "done", stumble: { kind: "note" } };
  }
  const tokens = tokenize(/^\?+$/.test(line) ? "help" : line);
  if (tokens.length === 0) return unread('Type a command, such as "look" or "help".');

  const chain: Chain = {
    world,
    state,
    memory: kept,
    events: [],
    fired: [],
    done: [],
    outcome: "done",
    corrected: false,
    steps: 0,
    effort: 0,
    confirm,
  };
  yield* playChain(chain, tokens);
  const { events, outcome, corrected, fired, done, request, stumble } = chain;
  const answered = {
    state: chain.state,
    memory: kept,
    events,
    outcome,
    corrected,
    fired,
    done,
    ...stumble && { stumble },
  };
  if (!request) return answered;
  return { ...answered, request, ...(chain.state === state ? {} : { began: state }) };
}
