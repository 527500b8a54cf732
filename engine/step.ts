import { temptedTrolls, trollsAct } from "./cast/trolls.ts";
import type { Command } from "./command.ts";
import { tell } from "./conditions.ts";
import { AFTER_THE_END, conclude } from "./endings.ts";
import type { Event } from "./events.ts";
import type { Probe, Scene } from "./facts.ts";
import { foesAct, foretell } from "./fights/foes.ts";
import { isInReach } from "./reach.ts";
import { describeRoom } from "./rooms.ts";
import { attempt, followUp } from "./rules.ts";
import { isDead, isOver, type State } from "./state.ts";
import { beginTurn, change, refuse, type Result, say, type Turn } from "./turn.ts";
import { isHeard } from "./verbs/meanings.ts";
import { findVerb } from "./verbs/mod.ts";
import { isWhole, namedIds, type Verb } from "./verbs/verb.ts";
import type { Id, World } from "./world.ts";

export type Stepped = {
  readonly state: State;
  readonly events: readonly Event[];
  readonly result: Result;
  /** The rules that fired, by index. */
  readonly fired: readonly number[];
  /** The ending that this step reached. */
  readonly ending: Id | null;
};

const WHILE_DEAD: Event = {
  kind: "offer",
  text: "You are dead, for now. You can revive, undo, restart or quit.",
  commands: ["revive", "undo"],
};

/**
 * One turn, in its one order: the reach check; the first matching `when` rule, else the verb;
 * `after` rules; the characters act; the ending.
 */
export function step(world: World, state: State, typed: Command, probe?: Probe): Stepped {
  // V8 reads a field fastest where it meets four shapes of object at most, and scenes have four.
  const before: Scene = probe ? { world, state, probe } : { world, state };
  const command = meaningOf(before, typed);
  const turn = beginTurn(before);
  const verb = findVerb(world, command.verb);
  const result = verb && isWhole(verb, command)
    ? play(before, turn, verb, command)
    : refuse(turn, "You can't do that.");
  return { state: turn.state, events: turn.events, result, fired: turn.fired, ending: turn.ending };
}

/**
 * `enter door` is exactly `go north`, unless a rule listens for it. It is rewritten before the turn
 * begins, so it can do nothing that the solver has not seen the plain command do.
 */
function meaningOf(scene: Scene, command: Command): Command {
  const verb = findVerb(scene.world, command.verb);
  if (!verb?.means || !isWhole(verb, command) || isHeard(scene.world, command)) return command;
  const meant = verb.means(scene, command);
  return meant && namedIds(verb, command).every((id) => isInReach(scene, id)) ? meant : command;
}

function play(before: Scene, turn: Turn, verb: Verb, command: Command): Result {
  if (!verb.anyTime) {
    const over = isOver(turn.world, turn.state);
    if (over || (isDead(turn.state) && verb.id !== "revive")) {
      turn.events.push(over ? AFTER_THE_END : WHILE_DEAD);
      return "refused";
    }
  }
  if (!namedIds(verb, command).every((id) => isInReach(turn, id))) {
    return refuse(turn, "That is not here.");
  }
  const warned = temptedTrolls(turn);
  const hindrance = verb.check?.(turn, command);
  const result = hindrance ? refuse(turn, hindrance) : attempt(turn, command);
  followUp(turn);
  // A rule need not say anything, but the player is owed a reply.
  if (!turn.probe && turn.events.length === 0 && turn.ending === null) say(turn, "Done.");
  if (!verb.free) change(turn, { turn: turn.state.turn + 1 });
  if (turn.ending === null || turn.world.endings.get(turn.ending)!.continues) {
    const lingers = !verb.free && !turn.arrived;
    trollsAct(turn, turn.arrived ? [] : warned, lingers);
    if (!turn.probe && lingers) foesAct(turn, before);
    if (!turn.probe && (!verb.free || turn.arrived || verb.id === "revive")) foretell(turn, before);
    if (isDead(turn.state) && !isDead(before.state)) turn.events.push(WHILE_DEAD);
  }
  if (turn.ending !== null) conclude(turn, turn.ending);
  // A refusal changes nothing, so a command that got part of the way, such as unlocking, is none.
  return turn.done.length > 0 ? "done" : result;
}

/** What a player reads before the first command. */
export function opening(world: World, state: State): readonly Event[] {
  const turn = beginTurn({ world, state });
  say(turn, tell(turn, world.intro));
  return [...turn.events, ...lookAround(world, state)];
}

/** The room and its dangers, at no cost: for a game that is begun, restored or taken back. */
export function lookAround(world: World, state: State): readonly Event[] {
  const turn = beginTurn({ world, state });
  describeRoom(turn);
  if (isOver(world, state)) return [...turn.events, AFTER_THE_END];
  if (isDead(state)) return [...turn.events, WHILE_DEAD];
  trollsAct(turn, [], false);
  foretell(turn);
  return turn.events;
}
