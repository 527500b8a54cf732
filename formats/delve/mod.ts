import { dump } from "js-yaml";
import { budgetOf, DEFAULT_STATES, list, prove, type Work } from "../../engine/mod.ts";
import type { SourceFile } from "../world/files.ts";
import { worldIn } from "../world/mod.ts";
import { Dealer } from "./dealer.ts";
import { dealFloor, entryOf, type Floor, stairsOf } from "./floor.ts";
import { type Hand, handsFor } from "./hand.ts";
import { type Data, type Kit, mergeInto } from "./kit.ts";
import { filled } from "./pieces.ts";
import { TITLE } from "./result.ts";

export type Delve = { readonly world: Data; readonly floors: readonly Floor[] };

/** How many times a seed is dealt before it is given up. */
const DEALS = 5;

function perksOf({ perks, frame }: Kit, dealer: Dealer): Data {
  const builds = new Set(Object.values(perks).map(({ build }) => build));
  return Object.fromEntries(
    frame.depths.flatMap(({ perk: level }, at) =>
      [...builds].map((build) => {
        const [id, { tier: _, ...perk }] = dealer.draw(
          perks,
          (it) => it.build === build && it.tier === at + 1,
        );
        return [id, { level, ...perk }];
      })
    ),
  );
}

/** The pictures whose ids the world has as a key or a value. */
function picturesFor({ pictures }: Kit, world: Data): Data {
  const text = JSON.stringify(world);
  return Object.fromEntries(Object.entries(pictures).filter(([id]) => text.includes(`"${id}"`)));
}

/** A pure function of its arguments. `deal` tells one try at a seed from the next. */
export function dealDelve(
  kit: Kit,
  seed: string,
  deal: number = 0,
  hands: readonly Hand[] = handsFor(kit, seed),
): Delve {
  const { frame } = kit;
  const dealer = new Dealer(`${deal} ${seed}`);
  const spells = dealer.shuffled([
    ...new Set(Object.values(kit.loot.scrolls).map((it) => it.teaches)),
  ]);
  const floors = hands.map((hand, at) =>
    dealFloor(kit, dealer, {
      ...hand,
      floor: at + 1,
      above: hands[at - 1] && stairsOf(hands[at - 1].theme),
      below: hands[at + 1] && entryOf(hands[at + 1].theme),
      spell: spells[at],
    })
  );
  const themes = hands.map(({ theme }) => kit.themes[theme]);
  const { errand, ending } = floors.at(-1)!.pieces.boss!;
  const words = filled(frame.words, {
    ...frame.world.penalties,
    errand,
    ending,
    arrival: themes[0].arrival,
    floors: list(themes.map(({ name }) => name)),
  });
  const world: Data = {
    format: 2,
    title: TITLE + seed,
    blurb: words.blurb,
    intro: words.intro,
    start: entryOf(hands[0].theme),
  };
  [
    frame.world,
    ...floors.map((it) => it.world),
    { spells: kit.spells, perks: perksOf(kit, dealer) },
    { endings: { "signed-for": { win: true, title: "Signed For", text: words.ending } } },
  ].forEach((part) => mergeInto(world, part));
  return { world: { ...world, pictures: picturesFor(kit, world) }, floors };
}

export function fileOf({ world }: Delve): SourceFile {
  return { name: "delve.yaml", text: dump(world, { lineWidth: 100, noRefs: true }) };
}

/** The first deal of a seed that is proved winnable and free of dead ends. */
export function* provedDelve(kit: Kit, seed: string): Work<{ file: SourceFile; deal: number }> {
  for (let deal = 0; deal < DEALS; deal++) {
    const file = fileOf(dealDelve(kit, seed, deal));
    const { winnable, deadEnds } = yield* prove(worldIn([file]), budgetOf(DEFAULT_STATES));
    if (winnable === "yes" && deadEnds === "none") return { file, deal };
  }
  throw new Error("No delve from this seed could be proved.");
}
