import { answer, type Position } from "../line/answer.ts";
import { restedMana } from "../mechanics/boons.ts";
import { isShielded } from "../mechanics/fights/odds.ts";
import { fact, withFact } from "../model/facts.ts";
import { FULL_HEALTH } from "../model/player.ts";
import { isDead, type State } from "../model/state.ts";
import { type Id, NOWHERE, type Role, type World } from "../model/world.ts";
import { attackOnly, type Bot, reading, scripted } from "../solver/bots.ts";
import { step } from "../turn/step.ts";
import type { Work } from "../work.ts";
import { beginning } from "./opening.ts";
import { armings, buildsOf, openings, withOneSpell } from "./outfits.ts";

/** Scripts rely on this shape. A win is without dying, and `rounds` is the reading bot's mean. */
export type Balance = {
  readonly foe: Id;
  readonly boss: boolean;
  readonly attackOnly: number;
  readonly reading: number;
  readonly rounds: number;
  /** With the best for it of the weapons that the hero could have by then. */
  readonly attackOnlyBest: number;
  readonly scripted: number;
  /** The reading bot's rate with the perks of each build, and the weapon that suits it. */
  readonly builds: Readonly<Record<string, number>>;
  /** Null where there is no choice, or none that helps. */
  readonly bestWeapon: Id | null;
  readonly bestSpell: Id | null;
};

/** Means over many fights. `health` is what the hero has left, and 0 after a loss. `left` is the foe's. */
export type Tally = {
  readonly wins: number;
  readonly rounds: number;
  readonly health: number;
  readonly left: number;
};

export const FIGHTS_EACH = 1000;
const MOST_ROUNDS = 100;

/** A rested hero before a fresh foe, with all else as it stands. */
function squareUp(world: World, state: State, foe: Role): State {
  const place = fact({ world, state }, "place", foe.id);
  const room = world.rooms.has(place) ? place : state.room;
  const mana = state.player.mana === null ? null : restedMana({ world, state });
  const player = { ...state.player, health: FULL_HEALTH, mana };
  const ready = { ...state, room, player, focused: false, ending: null };
  const whole = withFact(world, ready, "health", foe.id, foe.health);
  return withFact(world, withFact(world, whole, "intent", foe.id, 0), "place", foe.id, room);
}

/** For each foe: the state before a walkthrough first wounds it, or else first meets it, or else ends. */
export function encountersOf(world: World, walkthrough: readonly string[]): Map<Role, State> {
  const positions: Position[] = [beginning(world, 1)];
  for (const line of walkthrough) positions.push(answer(world, positions.at(-1)!, line));
  const scenes = positions.map(({ state }) => ({ world, state }));
  const foes = [...world.characters.values()].filter((it) => it.foe && !isShielded(world, it));
  return new Map(foes.map((foe) => {
    const isHere = (at: number): boolean =>
      fact(scenes[at], "place", foe.id) === scenes[at].state.room;
    const isEngaged = (at: number): boolean =>
      isHere(at) && at + 1 < scenes.length &&
      (fact(scenes[at + 1], "health", foe.id) < foe.health ||
        fact(scenes[at + 1], "defeated", foe.id));
    const standing = (at: number): boolean => fact(scenes[at], "place", foe.id) !== NOWHERE;
    const places = [...scenes.keys()];
    const at = places.find(isEngaged) ?? places.find(isHere) ?? places.findLast(standing) ?? -1;
    return [foe, squareUp(world, scenes.at(at)!.state, foe)];
  }));
}

export function* spar(
  world: World,
  start: State,
  foe: Role,
  bot: Bot,
  fights: number,
): Work<Tally> {
  let [wins, rounds, health, left] = [0, 0, 0, 0];
  const fresh = withFact(world, start, "defeated", foe.id, false);
  for (let fight = 1; fight <= fights; fight++) {
    let state = { ...fresh, dice: Math.imul(fight, 0x9e3779b1) >>> 0 };
    const isOn = (): boolean =>
      !isDead(state) && state.room === start.room && !fact({ world, state }, "defeated", foe.id) &&
      fact({ world, state }, "place", foe.id) === start.room;
    for (let round = 0; round < MOST_ROUNDS && isOn(); round++, rounds++) {
      state = step(world, state, bot({ world, state }, foe)).state;
    }
    if (fact({ world, state }, "defeated", foe.id) && !isDead(state)) {
      wins++;
      health += state.player.health;
    } else left += fact({ world, state }, "health", foe.id);
    if (fight % 20 === 0) yield;
  }
  return {
    wins: wins / fights,
    rounds: rounds / fights,
    health: health / fights,
    left: left / fights,
  };
}

/** Health left, less a little for each round that it took. A loss leaves none. */
export function worthOf({ health, rounds }: Tally): number {
  return health - rounds;
}

/** Fights to choose between two ways of going in, and the most for a rate that is not a main one. */
const [TRIAL_FIGHTS, SIDE_FIGHTS] = [24, 200];

function* bestOf(world: World, states: readonly State[], foe: Role, bot: Bot): Work<State> {
  let [best, most] = [states[0], -Infinity];
  for (const state of states.length > 1 ? states : []) {
    const tally = yield* spar(world, state, foe, bot, TRIAL_FIGHTS);
    // Between two that always lose, the one that lasts is likelier to have some luck.
    const worth = tally.wins > 0 ? 100 * tally.wins + worthOf(tally) : -tally.left;
    if (worth > most) [best, most] = [state, worth];
  }
  return best;
}

export function* balanceOf(world: World, state: State, foe: Role, fights: number): Work<Balance> {
  const rate = (start: State, bot: Bot, count = Math.min(fights, SIDE_FIGHTS)): Work<Tally> =>
    spar(world, start, foe, bot, count);
  const { ready, odds } = yield* oddsOf(world, state, foe, fights);
  const armed = armings(world, state);
  const bluntest = yield* bestOf(world, armed, foe, attackOnly);
  const builds: Record<string, number> = {};
  for (const [build, built] of buildsOf(world, ready)) {
    const start = squareUp(world, built, foe);
    builds[build] =
      (yield* rate(yield* bestOf(world, armings(world, start), foe, reading), reading)).wins;
  }
  const spells = withOneSpell(world, ready);
  const spelled = yield* bestOf(world, [...spells.keys()], foe, reading);
  return {
    foe: foe.id,
    boss: foe.boss,
    ...odds,
    attackOnlyBest: bluntest === state
      ? odds.attackOnly
      : Math.max(odds.attackOnly, (yield* rate(bluntest, attackOnly)).wins),
    scripted: (yield* rate(state, scripted)).wins,
    builds,
    bestWeapon: armed.length > 1
      ? (yield* bestOf(world, armings(world, ready), foe, reading)).weapon
      : null,
    bestSpell: spells.get(spelled)!,
  };
}

export type Odds = Pick<Balance, "attackOnly" | "reading" | "rounds">;

/** The quick part of a balance, with the state in which the reading bot is `ready` to begin. */
export function* oddsOf(
  world: World,
  state: State,
  foe: Role,
  fights: number,
): Work<{ odds: Odds; ready: State }> {
  const ready = yield* bestOf(world, openings(world, state, foe), foe, reading);
  const blunt = yield* spar(world, state, foe, attackOnly, fights);
  const sharp = yield* spar(world, ready, foe, reading, fights);
  const rounds = Math.round(sharp.rounds * 100) / 100;
  return { odds: { attackOnly: blunt.wins, reading: sharp.wins, rounds }, ready };
}
