import { count } from "../english.ts";
import { perWorld } from "../model/caches.ts";
import { always, fact, type Scene, setFact, yesOrNo } from "../model/facts.ts";
import { introduce, title, TOP_LEVEL } from "../model/player.ts";
import { type OfOne, type Range, type Source, within } from "../model/script.ts";
import type { Id } from "../model/world.ts";
import { type Line, type Mechanic, noThing } from "../turn/mechanic.ts";
import { aside, change, changePlayer, say, type Turn } from "../turn/turn.ts";
import { hasFights } from "../turn/uses.ts";
import { ASIDE, type Verb } from "../turn/verb.ts";
import { penaltiesText, pointsLost } from "./penalties.ts";

export type Deed = { readonly text: string; readonly points: number; readonly source: Source };

declare module "../model/world.ts" {
  interface World {
    readonly deeds: ReadonlyMap<Id, Deed>;
  }
}
declare module "../model/state.ts" {
  interface Facts {
    deed: boolean;
  }
}
declare module "../model/script.ts" {
  interface Conditions {
    deed: OfOne;
    level: { readonly range: Range };
  }
  interface Effects {
    deed: OfOne;
  }
}

const totalPoints = (deeds: Iterable<Deed>): number =>
  [...deeds].reduce((all, it) => all + it.points, 0);

function deedsDone(scene: Scene): Deed[] {
  return [...scene.world.deeds].filter(([id]) => fact(scene, "deed", id)).map(([, deed]) => deed);
}

export function scoreOf(scene: Scene): number {
  return totalPoints(deedsDone(scene)) - pointsLost(scene);
}

export const topScore = perWorld((world) => totalPoints(world.deeds.values()));

function levelUp(turn: Turn, deed: Deed): void {
  const text = deed.points > 0 ? `${deed.text} (${count(deed.points, "point")})` : deed.text;
  const level = turn.state.player.level + 1;
  if (level > TOP_LEVEL) return void say(turn, text);
  if (!hasFights(turn.world)) {
    changePlayer(turn, { level });
    return void say(turn, text, "victory");
  }
  change(turn, { player: title({ ...turn.state.player, level }) });
  turn.events.push({ kind: "level", level, deed: text, text: `Level ${level}: ${text}` });
  if (level === TOP_LEVEL) {
    say(turn, `There is no higher level. You are ${introduce(turn.state.player)}.`, "title");
  }
}

function scoreLine(scene: Scene): Line {
  const top = topScore(scene.world);
  return top > 0 && `Your score is ${scoreOf(scene)} of ${top}.${penaltiesText(scene)}`;
}

/** A deed is worth one level, once. */
function earn(turn: Turn, { id }: OfOne): void {
  const gain = (): void => {
    if (fact(turn, "deed", id)) return;
    aside(turn, () => levelUp(turn, turn.world.deeds.get(id)!));
    for (const leveled of turn.world.rulebook.hooks.leveled) leveled(turn);
  };
  if (turn.world.countsLevels) gain();
  else aside(turn, gain);
  setFact(turn, "deed", id, true);
}

const deeds: Verb = {
  ...ASIDE,
  id: "deeds",
  wordings: ["deeds|journal|score|level|achievements|progress|points|xp"],
  help: "List your deeds, and what they are worth.",
  anyTime: true,
  act(turn) {
    const { world, state } = turn;
    const [done, { size }] = [deedsDone(turn), world.deeds];
    if (size === 0) {
      return say(
        turn,
        `This story keeps no score. You have spent ${count(state.turn, "round")} on it.`,
      );
    }
    const standing = hasFights(world)
      ? `You are at level ${state.player.level} of ${Math.min(TOP_LEVEL, size)}.`
      : `You have done ${done.length} of ${count(size, "deed")}.`;
    const heading = [scoreLine(turn), standing].filter(Boolean).join(" ");
    return say(turn, [heading, ...done.map(({ text }) => text)].join("\n"));
  },
};

export const DEEDS = {
  verbs: [deeds],
  facts: { deed: yesOrNo({ ids: (world) => world.deeds.keys(), isPlot: always }) },
  conditions: {
    deed: { holds: (scene, { id }) => fact(scene, "deed", id), needs: noThing },
    level: { holds: ({ state }, { range }) => within(state.player.level, range), needs: noThing },
  },
  effects: { deed: { apply: earn, changes: noThing } },
  number: (scene, name) => name === "score" ? scoreOf(scene) : null,
  tally: (scene) =>
    topScore(scene.world) > 0 ? ["Score", `${scoreOf(scene)} of ${topScore(scene.world)}`] : null,
  epilogue: scoreLine,
} satisfies Mechanic;
