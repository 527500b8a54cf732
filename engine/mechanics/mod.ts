import type { Mechanic, Rulebook } from "../turn/mechanic.ts";
import { BURDEN } from "./burden.ts";
import { CARRYING } from "./carrying.ts";
import { CHARACTERS } from "./characters/mod.ts";
import { CHECKS } from "./checks.ts";
import { CLOTHES } from "./clothes.ts";
import { CONTAINERS } from "./containers.ts";
import { DEEDS } from "./deeds.ts";
import { DIALOGUES } from "./dialogues.ts";
import { DOORS } from "./doors.ts";
import { FIGHTS } from "./fights/mod.ts";
import { FOOD } from "./food.ts";
import { GEAR } from "./gear.ts";
import { HERO } from "./hero.ts";
import { KNIGHTS } from "./knights.ts";
import { LIGHT } from "./light.ts";
import { LOCKS } from "./locks.ts";
import { LOOKING } from "./looking.ts";
import { MAP } from "./map/mod.ts";
import { MONEY } from "./money/mod.ts";
import { SHOPS } from "./money/shops.ts";
import { PACK } from "./pack.ts";
import { PENALTIES } from "./penalties.ts";
import { PERKS } from "./perks.ts";
import { ROOMS } from "./rooms/mod.ts";
import { ROUNDS } from "./rounds.ts";
import { ROUTES } from "./routes.ts";
import { SPELLS } from "./spells/mod.ts";
import { STOCK_VERBS } from "./stock/mod.ts";
import { STORY } from "./story.ts";
import { SWITCHES } from "./switches.ts";
import { TALK } from "./talk.ts";
import { TIMERS } from "./timers.ts";
import { TROLLS } from "./trolls.ts";
import { USING } from "./using.ts";
import { VEHICLES } from "./vehicles.ts";
import { WEAPONS } from "./weapons.ts";
import { WIZARDS } from "./wizards.ts";

/**
 * Every mechanic. The order is that of their hooks: a key is used to unlock before it is eaten, a
 * lid is described before what is under it, patrols step before timers count, and trolls steal before
 * foes strike.
 */
const MECHANICS = [
  STORY,
  ROOMS,
  LOOKING,
  CARRYING,
  PACK,
  USING,
  LOCKS,
  FOOD,
  CLOTHES,
  GEAR,
  SWITCHES,
  VEHICLES,
  BURDEN,
  PENALTIES,
  MONEY,
  WEAPONS,
  DOORS,
  CONTAINERS,
  LIGHT,
  SPELLS,
  TROLLS,
  KNIGHTS,
  WIZARDS,
  FIGHTS,
  TALK,
  SHOPS,
  ROUTES,
  TIMERS,
  ROUNDS,
  DIALOGUES,
  CHECKS,
  CHARACTERS,
  MAP,
  HERO,
  DEEDS,
  PERKS,
] as const;

type Part = "facts" | "conditions" | "effects";
type Declared<M, P extends Part> = M extends Record<P, infer Kinds> ? keyof Kinds : never;

/** One part of every mechanic. A fact, condition or effect that none of them has is a type error. */
function joined<P extends Part>(
  part: P,
): Pick<Rulebook[P], Declared<typeof MECHANICS[number], P> & keyof Rulebook[P]> {
  return Object.assign({}, ...MECHANICS.map((it: Mechanic) => it[part]));
}

function hooks(): Rulebook["hooks"] {
  const all: Record<string, unknown[]> = {};
  for (const [name, given] of MECHANICS.flatMap(Object.entries)) (all[name] ??= []).push(given);
  return all as unknown as Rulebook["hooks"];
}

export const RULEBOOK: Rulebook = {
  hooks: hooks(),
  verbs: MECHANICS.flatMap((it: Mechanic) => it.verbs ?? []),
  stockVerbs: STOCK_VERBS,
  duties: MECHANICS.flatMap((it: Mechanic) => it.duties ?? []),
  facts: joined("facts"),
  conditions: joined("conditions"),
  effects: joined("effects"),
};
