import assert from "node:assert/strict";
import { nounLabel, roomLabel } from "../../engine/parser/labels.ts";
import { singularsOf } from "../../engine/parser/small-words.ts";
import { wordsOf } from "../../engine/parser/tokens.ts";
import { inReach } from "../../engine/model/reach.ts";
import { nounPhrases } from "../nouns.ts";
import { gameOf } from "../playing.ts";
import { answersTo, world } from "./playthrough.ts";

const EXCUSED = new Map(
  Deno.readTextFileSync(new URL("not_nouns.txt", import.meta.url)).split("\n")
    .map((line) => line.split(":")).map(([region, words = ""]) => [region, wordsOf(words)]),
);

const visits = Map.groupBy(answersTo().map(({ state }) => state), ({ room }) => room);

Deno.test("every noun in a room's description names something there, or a room", () => {
  const places = [...world.rooms.values()]
    .flatMap(({ id, region }) => [...roomLabel(world, id).words, ...wordsOf(region)]);
  const missing = [...world.rooms.values()].flatMap(({ id, region, description }) => {
    const present = visits.get(id).flatMap((state) => inReach({ world, state }));
    const known = new Set([
      ...present.flatMap((it) => [...nounLabel(world, it).words]),
      ...world.rooms.get(id).exits.flatMap(({ to }) => [...roomLabel(world, to).words]),
      ...[region, "any"].flatMap((it) => EXCUSED.get(it) ?? []),
      ...roomLabel(world, id).words,
    ]);
    const isKnown = (word) => [word, ...singularsOf(word)].some((it) => known.has(it));
    return description.flatMap((passage) => nounPhrases(`${passage.text}. ${passage.else}`))
      .filter((words) => !words.some(isKnown) && !words.every((word) => places.includes(word)))
      .map((words) => `${region}, ${id}: ${words.join(" ")}`);
  });
  assert.deepEqual([...new Set(missing)], []);
});

Deno.test("everything that the walkthrough passes can be examined by its name, and has a description", () => {
  const seen = new Set();
  for (const state of [...visits.values()].flat()) {
    for (const id of inReach({ world, state }).filter((it) => !seen.has(it))) {
      seen.add(id);
      const { name, startsInvisible } = world.things.get(id) ?? world.characters.get(id);
      if (startsInvisible) continue;
      const { outcome, text } = Object.assign(gameOf(world), { state }).send(`examine ${name}`);
      if (/first .* or .*second /.test(text)) continue;
      assert.equal(outcome, "done", `${name} in ${state.room}: ${text}`);
      assert.doesNotMatch(text, /nothing special|just part of the scene/, id);
    }
  }
  assert.ok(seen.size > 400);
});
