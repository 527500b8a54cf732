import assert from "node:assert/strict";
import { handsWith } from "../../bench/delve-with.ts";
import { Delver } from "../../bench/delver.ts";
import { fact, hasWon } from "../../engine/mod.ts";
import { makeLabel } from "../../engine/parser/labels.ts";
import { singularsOf } from "../../engine/parser/small-words.ts";
import { wordsOf } from "../../engine/parser/tokens.ts";
import { dealDelve, fileOf } from "../../formats/delve/mod.ts";
import { filled } from "../../formats/delve/pieces.ts";
import { formatProblem } from "../../formats/problems.ts";
import { readWorld } from "../../formats/world/mod.ts";
import { nounPhrases } from "../nouns.ts";
import { kit } from "./kit.ts";

const NOT_THINGS = wordsOf("way end middle far other rest top bottom edge side");

function unexaminable({ name, description, scenery }) {
  const known = [name, ...Object.keys(scenery)].flatMap(wordsOf).concat(NOT_THINGS);
  const isKnown = (word) => [word, ...singularsOf(word)].some((it) => known.includes(it));
  return nounPhrases(description).filter((words) => !words.some(isKnown))
    .map((words) => `${name}: ${words.join(" ")}`);
}

function assertSaysItsMoves(id, { style, says, weapon }) {
  assert.ok(weapon, `${id} has no weapon.`);
  const { tactics, "hurt-tactics": hurt = [] } = kit.frame.styles[style];
  assert.deepEqual([...tactics, ...hurt].filter((move) => !says[move]), [], id);
}

/** Plays one floor that has only this entry of the kit, in each of its variants, to every deed. */
function assertPlays(id, piece, withPiece) {
  for (const [name, it] of Object.entries(piece.world.characters ?? {})) {
    if (it.style) assertSaysItsMoves(name, it);
  }
  (piece.variants ?? [{}]).forEach((variant, at) => {
    const [own, seed] = [withPiece({ ...piece, variants: [variant] }), `${id} ${at}`];
    const delve = dealDelve(own, seed, 0, handsWith(own, seed, [id], true));
    const file = fileOf(delve);
    assert.deepEqual(file.text.match(/\$[a-z_]+/g), null);
    const { world, problems, warnings } = readWorld([file]);
    assert.deepEqual([...problems, ...warnings].map(formatProblem), []);
    const tactics = [...world.characters.values()].flatMap((it) => [it, ...it.phases])
      .flatMap((it) => it.tactics ?? []);
    assert.deepEqual(tactics.filter(({ say }) => say?.includes("*")), [], "A move has no markup.");
    const bot = new Delver(world, 1, true);
    bot.clearFloor(delve.floors[0], true);
    assert.ok(hasWon(bot));
    assert.deepEqual([...world.deeds.keys()].filter((it) => !fact(bot, "deed", it)), [], seed);
  });
}

for (const [id, theme] of Object.entries(kit.themes)) {
  Deno.test(`the theme ${id} has scenery for its nouns, a line for each move, and a boss that falls`, () => {
    const rooms = [theme.entry, theme.stairs, theme.boss.room, ...Object.values(theme.rooms)];
    assert.deepEqual(rooms.flatMap(unexaminable), []);
    Object.entries(theme.foes).forEach(([id, foe]) => assertSaysItsMoves(id, foe));
    assertPlays(id, theme.boss, (boss) => ({ ...kit, themes: { [id]: { ...theme, boss } } }));
  });
}

for (const deck of ["puzzles", "risks"]) {
  for (const [id, piece] of Object.entries(kit[deck])) {
    Deno.test(`of the ${deck}, ${id} yields to its solution in every variant`, () => {
      assertPlays(id, piece, (it) => ({ ...kit, [deck]: { [id]: it } }));
    });
  }
}

// The parser takes a whole name over a noun, unasked: "crate" over "packing crate".
Deno.test("no scenery has for its whole name the noun of something that can be dealt beside it", () => {
  const dealtIn = (piece) =>
    (piece.variants ?? [{}]).map((variant) => filled(piece.world, variant))
      .flatMap(({ things, characters }) => Object.values({ ...things, ...characters }));
  const anywhere = [
    ...Object.values({ ...kit.puzzles, ...kit.risks }).flatMap(dealtIn),
    ...Object.values(kit.loot).flatMap(Object.values),
  ];
  const hidden = Object.values(kit.themes).flatMap(({ entry, rooms, foes }) => {
    const own = Object.values(foes).flatMap((foe) => [foe, foe.bane]);
    const nouns = new Set(
      [...anywhere, ...own].flatMap(({ name }) => [...makeLabel([name]).heads]),
    );
    return [entry, ...Object.values(rooms)].flatMap(({ name, scenery }) =>
      Object.keys(scenery).filter((it) => nouns.has(it.split(",")[0])).map((it) => `${name}: ${it}`)
    );
  });
  assert.deepEqual(hidden, []);
});
