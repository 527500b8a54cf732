import type { Id } from "../../../engine/mod.ts";
import type { NamedFile } from "../keys.ts";
import type { Entry } from "../origins.ts";
import { entriesOf, type Reader } from "../reader.ts";
import type { Twin } from "../twin.ts";
import { BURDEN } from "./burden.ts";
import { CARRYING } from "./carrying.ts";
import { CHARACTERS } from "./characters.ts";
import { CHECKS } from "./checks.ts";
import { CLOTHES } from "./clothes.ts";
import { CONTAINERS } from "./containers.ts";
import { DEEDS } from "./deeds.ts";
import { DIALOGUES } from "./dialogues.ts";
import { DOORS } from "./doors.ts";
import { FIGHTS } from "./fights.ts";
import { FOOD } from "./food.ts";
import { GEAR } from "./gear.ts";
import { KNIGHTS } from "./knights.ts";
import { LIGHT } from "./light.ts";
import { LOCKS } from "./locks.ts";
import { MONEY } from "./money.ts";
import { PENALTIES } from "./penalties.ts";
import { PERKS } from "./perks.ts";
import { PHASES } from "./phases.ts";
import { ROOMS } from "./rooms.ts";
import { ROUTES } from "./routes.ts";
import { SPELLS } from "./spells.ts";
import { STORY } from "./story.ts";
import { SWITCHES } from "./switches.ts";
import { TALK } from "./talk.ts";
import { TIMERS } from "./timers.ts";
import { TROLLS } from "./trolls.ts";
import { VEHICLES } from "./vehicles.ts";
import { WEAPONS } from "./weapons.ts";
import { WIZARDS } from "./wizards.ts";

/** The twin of each mechanic that has keys. Their keys are offered to authors in this order. */
export const TWINS = [
  STORY,
  CARRYING,
  ROOMS,
  DEEDS,
  WEAPONS,
  CLOTHES,
  FOOD,
  LIGHT,
  CONTAINERS,
  DOORS,
  LOCKS,
  FIGHTS,
  TALK,
  CHARACTERS,
  SPELLS,
  TROLLS,
  KNIGHTS,
  WIZARDS,
  SWITCHES,
  VEHICLES,
  BURDEN,
  PENALTIES,
  MONEY,
  TIMERS,
  ROUTES,
  DIALOGUES,
  GEAR,
  PERKS,
  PHASES,
  CHECKS,
] as const;

// These types make a field that the engine wants, and that no twin gives, a type error.

export type PartName = "world" | "room" | "thing" | "character";
type Having<P extends string> = Extract<typeof TWINS[number], Record<P, unknown>>[P];
type Gives<T, Key extends string> = T extends Record<Key, (...all: never) => infer Made> ? Made
  : never;
type AllOf<Union> = (Union extends unknown ? (it: Union) => void : never) extends
  (it: infer All) => void ? All : never;

export type AddedKeys<P extends PartName> = AllOf<Gives<Having<P>, "keys">> & object;
type AddedFields<P extends PartName> = AllOf<Gives<Having<P>, "build">>;

type Sections = AllOf<Having<"sections">>;
type BuiltSections = {
  [Key in keyof Sections]: Map<Id, Gives<Sections[Key], "build">>;
};

/** The fields that all the twins add to the world, or to one room, thing or character. */
export function addedFields<P extends PartName>(
  reader: Reader,
  name: P,
  entry: Entry<NamedFile>,
): AddedFields<P> {
  return Object.assign({}, ...TWINS.map((it: Twin) => it[name]?.build(reader, entry)));
}

export function addedSections(reader: Reader): BuiltSections {
  return Object.fromEntries([...reader.format.sections].map(([key, { stock = [], build }]) => {
    const own = entriesOf(reader, key).map((entry) => [entry.id, build(reader, entry)] as const);
    return [key, new Map([...stock, ...own])];
  })) as BuiltSections;
}
