import { count, list } from "../english.ts";
import type { Answer, Position } from "../line/answer.ts";
import { CHOOSE } from "../mechanics/dialogues.ts";
import { foesHere } from "../mechanics/fights/foes.ts";
import { isWornTo, phaseOf } from "../mechanics/fights/phases.ts";
import { perksOnOffer } from "../mechanics/perks.ts";
import { knownSpells } from "../mechanics/spells/mod.ts";
import { hasWon } from "../mechanics/story.ts";
import type { Command } from "../model/command.ts";
import { holds } from "../model/conditions.ts";
import { applyDifference, type Difference } from "../model/difference.ts";
import { isCompass } from "../model/directions.ts";
import { fact, type Scene } from "../model/facts.ts";
import { namedIds } from "../model/grammar.ts";
import { The, the } from "../model/names.ts";
import { charactersHere } from "../model/places.ts";
import { isDead, isOver } from "../model/state.ts";
import { PLAYER, type World } from "../model/world.ts";
import { printCommand } from "../parser/print.ts";
import { type Advice, advise } from "../solver/advisor.ts";
import { passOf } from "../solver/candidates.ts";
import { arming, nextCommand, spotOf } from "../solver/guide.ts";
import type { Spot } from "../solver/model.ts";
import { after, route } from "../solver/moves.ts";
import type { Step } from "../solver/plans.ts";
import { type Action, outcomeOf, type Trace } from "../solver/trace.ts";
import type { Event } from "../turn/events.ts";
import { verbOf } from "../turn/verbs.ts";
import type { Work } from "../work.ts";

export type Hint = Pick<Answer, "events" | "memory">;

type Lead = Exclude<Advice, string>;

/** The first step that does more than walk or wait while clocks run, the way to it, and how things then stand. */
type Aim = {
  readonly trace: Trace;
  readonly step: Step;
  readonly walk: readonly Action[];
  readonly spot: Spot;
};

function aimOf({ trace, model, plan }: Lead, spot: Spot): Aim {
  const walk: Action[] = [];
  for (const step of plan) {
    const { action, leaf } = step;
    walk.push(...route(model, spot, (room) => room === action.room)!);
    const isOnTheWay = step !== plan.at(-1) && (action.passes || action.command.verb === "go") &&
      leaf.writes.every(([it, value]) => model.positions.has(it) || spot.values[it] === value);
    if (!isOnTheWay) return { trace, step, walk, spot };
    walk.push(action);
    spot = after(spot, leaf);
  }
  throw new Error("A plan has no steps.");
}

function way(direction: string): string {
  return isCompass(direction) ? `to the ${direction}` : direction;
}

/** Names only rooms that the hero has seen. */
function where(scene: Scene, { trace, step, walk }: Aim): string {
  const rooms = [...walk, step.action].map(({ room }) => scene.world.rooms.get(trace.rooms[room])!);
  const unseen = rooms.findIndex(({ id }) => !fact(scene, "visited", id));
  if (rooms.every(({ id }) => id === scene.state.room)) return "You are in the right place.";
  if (unseen < 0) return `There is something still to do at ${rooms.at(-1)!.name}.`;
  const { verb, noun = "" } = walk[unseen - 1].command;
  const from = unseen === 1 ? "here" : rooms[unseen - 1].name;
  return verb === "go" ? `Explore ${way(noun)} from ${from}.` : `There is a way on from ${from}.`;
}

function what(scene: Scene, { trace, step: { action }, spot }: Aim): string {
  const { world } = scene;
  const { command } = action;
  const room = world.rooms.get(trace.rooms[action.room])!;
  const exit = room.exits.find((it) => command.verb === "go" && it.direction === command.noun);
  const { fired } = outcomeOf(trace, action, spot.values);
  const own = [exit?.hint, ...fired.map((index) => world.rules[index].hint)].find(Boolean);
  if (own) return own;
  const there = room.id === scene.state.room ? "here" : "there";
  if (command === passOf(world)) return `Linger ${there}, and see what happens.`;
  if (command.verb === CHOOSE) return "What matters is which answer you choose.";
  if (command.verb === "go") return `What matters ${there} is the way ${way(command.noun!)}.`;
  const verb = verbOf(world, command.verb);
  const names = namedIds(verb, command).map((id) => id === PLAYER ? "yourself" : the(scene, id));
  if (command.verb === "cast") {
    return `Magic is called for ${there}. Think about ${list(names) || "your spells"}.`;
  }
  if (names.length > 0) return `Think about ${list(names)}.`;
  return `Something must be ${
    verb.slots?.noun === "text" ? "said" : "done"
  } ${there}, with no tool.`;
}

function how(scene: Scene, next: Command, walk: readonly Action[]): Event {
  const line = printCommand(scene, next);
  const onward = next === walk[0]?.command && walk.every(({ command }) => command.verb === "go")
    ? walk.slice(1).map(({ command }) => command.noun)
    : [];
  const more = onward.length > 0 ? ` The way goes on: ${onward.join(", ")}.` : "";
  const why = next.verb === "rest" ? " You will need your strength." : more;
  return { kind: "offer", text: `Type "${line}".${why}`, commands: [line] };
}

/** What would make the fights ahead go better, though the plot can do without it. */
function precautions(scene: Scene): Event[] {
  const { world } = scene;
  const foesLeft = [...world.characters.values()].some(({ id, foe }) =>
    foe && !fact(scene, "defeated", id)
  );
  const weapon = arming(scene)?.noun;
  const cure = knownSpells(scene).find(({ steps }) => steps.some((it) => it.kind === "give-life"));
  const fallen = charactersHere(scene).find(({ id, kind }) =>
    kind === "knight" && fact(scene, "place", id) === PLAYER && fact(scene, "lives", id) === 0
  );
  // One for each foe, and none of a stage that the fight has not come to.
  const ideas = foesHere(scene).map((foe) =>
    foe.phases.find((it) =>
      it.hint && it !== phaseOf(scene, foe) && !holds(scene, it.if) && isWornTo(scene, foe, it)
    )?.hint
  );
  const notes = [
    ...ideas,
    perksOnOffer(scene).length > 0 && 'You have a perk to choose: type "perks".',
    weapon && `${The(scene, weapon)} would serve you better in a fight.`,
    cure && fallen && `${The(scene, fallen.id)} could do with ${cure.name}.`,
  ];
  return notes.flatMap((text) => foesLeft && text ? [{ kind: "note", text: `(${text})` }] : []);
}

function says({ memory }: Position, text: string, ...commands: string[]): Hint {
  return {
    memory,
    events: [commands.length ? { kind: "offer", text, commands } : { kind: "say", text }],
  };
}

/** First where to go, then what matters there, then the command. Null in a dead end. */
function* hintAhead(
  world: World,
  position: Position,
  walkthrough?: readonly string[],
): Work<Hint | null> {
  const { state, memory } = position;
  const scene = { world, state };
  const won = hasWon(scene);
  if (isOver(world, state)) {
    return won ? says(position, "You have won. No hint can top that.") : null;
  }
  if (![...world.endings.values()].some(({ win }) => win)) {
    return says(position, "This world has no ending to win. Wander as you please.");
  }
  if (isDead(state)) return says(position, 'Type "revive".', "revive");
  const advice = yield* advise(world, state, won ? "all deeds" : "win", walkthrough);
  if (won && typeof advice === "string") {
    const rest = advice === "done" ? "every deed is done" : "no hint leads to all the deeds";
    return says(position, `You have won, and ${rest}.`);
  }
  if (advice === "none") return null;
  if (typeof advice === "string") return noHint(position);
  const { trace, model, step } = advice;
  const aim = aimOf(advice, spotOf(trace, state)!);
  const given = memory.hints ?? 0;
  const more = { kind: "offer", text: 'Say "hint" again for more.', commands: ["hint"] } as const;
  const events: Event[] = given >= 2
    ? [how(scene, nextCommand(trace, model, state, step)!, aim.walk)]
    : [
      { kind: "say", text: given === 0 ? where(scene, aim) : what(scene, aim) },
      more,
    ];
  if (given === 0) events.splice(1, 0, ...precautions(scene));
  return { events, memory: { ...memory, hints: Math.min(2, given + 1) } };
}

/** In a dead end: offers to undo to the last of the `earlier` states that could still win. */
function* hintBack(world: World, position: Position, earlier: readonly Difference[]): Work<Hint> {
  const stuck = "The game can no longer be won from here.";
  let { state } = position;
  for (const [at, back] of earlier.entries()) {
    state = applyDifference(state, back);
    yield;
    if (isOver(world, state) || typeof (yield* advise(world, state, "win")) === "string") continue;
    const turns = at + 1;
    const undo = turns === 1 ? "undo" : `undo ${turns}`;
    const text = `${stuck} It could ${count(turns, "command")} ago. Go back there? ` +
      `Say yes, or type "${undo}".`;
    const { events } = says(position, text, undo);
    return { events, memory: { ...position.memory, confirm: { kind: "undo", turns } } };
  }
  return says(position, `${stuck} No undo reaches far enough, so type "restart".`, "restart");
}

/** `earlier` is given only once a hint without it has come to nothing. */
export type HintAsked = { readonly position: Position; readonly earlier?: readonly Difference[] };

/** A `walkthrough` that wins the world makes most hints quicker. */
export function hintFor(
  world: World,
  { position, earlier }: HintAsked,
  walkthrough?: readonly string[],
): Work<Hint | null> {
  return earlier ? hintBack(world, position, earlier) : hintAhead(world, position, walkthrough);
}

/** For a host that has had to stop waiting. */
export function noHint(position: Position): Hint {
  return says(
    position,
    "There are too many ways to go from here to tell which wins. Ask again later on.",
  );
}
