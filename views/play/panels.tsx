import type { Child } from "hono/jsx";
import type { View } from "../../engine/mod.ts";
import { useOneFile } from "../layout/host.ts";
import { MapPanel } from "../map/plan.tsx";
import { Banner } from "./portraits.tsx";
import { Characters, HeroPanel, Journal, Pack, Spells } from "./status.tsx";
import { Choices, Compass } from "./taps.tsx";

/** Each part of a view is drawn inside the element of the same id. */
export type Panel = keyof View;

type Game = {
  readonly edition: string;
  readonly game: string;
  readonly onward?: readonly string[];
};

/** A panel with nothing to show is empty, and the stylesheet hides it. */
export const PANELS: Readonly<Record<Panel, (view: View, game: Game) => Child>> = {
  hero: ({ hero }, { edition }) => hero && <HeroPanel edition={edition} hero={hero} />,
  pack: ({ pack }) => pack.length > 0 && <Pack pack={pack} />,
  spells: ({ spells }) => spells.length > 0 && <Spells spells={spells} />,
  journal: ({ journal }) => journal.length > 0 && <Journal journal={journal} />,
  banner: ({ banner }, { edition }) => banner && <Banner edition={edition} picture={banner} />,
  characters: ({ characters }, { edition }) =>
    characters.length > 0 && <Characters edition={edition} characters={characters} />,
  map: ({ map }, { game }) => map && <MapPanel chart={map} whole={`/game/${game}/map`} />,
  words: ({ words }) => words.join("|"),
  packWords: ({ packWords }) => packWords.join("|"),
  exits: ({ exits }) => <Compass exits={exits} />,
  actions: ({ actions: { urgent, ended, answers, choices } }, { onward }) => (
    <div class={answers ? "choices answers" : urgent ? "choices urgent" : "choices"}>
      {ended && onward && <a class="main" href={onward[0]}>{onward[1]}</a>}
      {ended && (
        <a class={onward ? undefined : "main"} href="/worlds">
          {useOneFile() ? "Your games" : "Other worlds"}
        </a>
      )}
      <Choices of={choices} />
    </div>
  ),
};

/** Whether two pieces of plain data are equal. */
function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  const [ones, others] = [Object.values(a), Object.values(b)];
  return ones.length === others.length && ones.every((it, at) => isSame(it, others[at]));
}

/** In a fight only a foe or two change, among others who stay. Null if the characters itself has. */
export function changedCharacters(seen: View | undefined, { characters }: View): number[] | null {
  const isSameCast = seen?.characters.length === characters.length &&
    characters.every(({ label }, at) => label === seen.characters[at].label);
  return isSameCast
    ? [...characters.keys()].filter((at) => !isSame(seen.characters[at], characters[at]))
    : null;
}

export function hasChanged(part: keyof View, seen: View | undefined, view: View): boolean {
  return !seen || !isSame(seen[part], view[part]);
}
