import { fact } from "../facts.ts";
import { phrasesOfKit } from "../parser/view.ts";
import { carried } from "../places.ts";
import type { State } from "../state.ts";
import { costOf, knownSpells } from "../verbs/cast.ts";
import type { Id } from "../world.ts";
import {
  examining,
  isOneOfAKind,
  MOST_TAPS,
  type Tap,
  tapToExamine,
  type Vantage,
} from "./taps.ts";

/** What goes with the hero from room to room. */
export type Kit = {
  readonly pack: readonly (Tap & { readonly note?: string })[];
  readonly spells: readonly { readonly id: Id; readonly name: string; readonly cost: number }[];
  /** For completion. */
  readonly kitWords: readonly string[];
  /** The things in the pack whose taps depend on what else is in view. */
  readonly namesakes: readonly { readonly id: Id; readonly command: string }[];
};

export function kitOf(at: Vantage): Kit {
  const ids = carried(at).slice(0, MOST_TAPS);
  return {
    pack: ids.map((id) => {
      const tap = tapToExamine(at, id);
      const note = at.state.weapon === id ? "in hand" : fact(at, "worn", id) && "worn";
      return note ? { label: tap.label, command: tap.command, note } : tap;
    }),
    spells: knownSpells(at).map((it) => ({ id: it.id, name: it.name, cost: costOf(at, it) })),
    kitWords: phrasesOfKit(at),
    namesakes: ids.filter((id) => !isOneOfAKind(at.world, id))
      .map((id) => ({ id, command: examining(at, id) })),
  };
}

/** Whether the kit of an earlier state serves for this one too. */
export function isKitKept(at: Vantage, { weapon, facts: was }: State, kit: Kit): boolean {
  const { facts } = at.state;
  return weapon === at.state.weapon && was.place === facts.place && was.open === facts.open &&
    was.shut === facts.shut && was.worn === facts.worn && was.known === facts.known &&
    kit.namesakes.every(({ id, command }) => examining(at, id) === command);
}
