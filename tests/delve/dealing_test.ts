import assert from "node:assert/strict";
import { topScore } from "../../engine/mod.ts";
import { handsFor } from "../../formats/delve/hand.ts";
import { dealDelve, fileOf } from "../../formats/delve/mod.ts";
import { dayAfter } from "../../formats/delve/seeds.ts";
import { formatProblem } from "../../formats/problems.ts";
import { readWorld } from "../../formats/world/mod.ts";
import { runCli, scratchFolder } from "../server.ts";
import { kit } from "./kit.ts";

const WEEK = Array.from({ length: 7 }, (_, at) => dayAfter("2027-01-01", at));

Deno.test("the kit has six themes, thirty foes and twelve puzzles at least", () => {
  const themes = Object.values(kit.themes);
  assert.ok(themes.length >= 6);
  assert.ok(themes.flatMap(({ foes }) => Object.keys(foes)).length >= 30);
  assert.ok(Object.keys(kit.puzzles).length >= 12);
});

Deno.test("a week has seven bosses, and each day new themes and a puzzle of every kind", () => {
  const days = WEEK.map((day) => handsFor(kit, day));
  assert.equal(new Set(days.map((hands) => hands.at(-1).theme)).size, 7);
  for (const [at, hands] of days.entries()) {
    const themes = [...hands, ...days[at + 1] ?? []].map(({ theme }) => theme);
    assert.equal(new Set(themes).size, themes.length);
    const puzzles = hands.flatMap(({ stairs, vault }) => [stairs, vault]);
    assert.equal(new Set(puzzles).size, 6);
    assert.equal(new Set(puzzles.map((id) => kit.puzzles[id].kind)).size, 5);
  }
});

Deno.test("a delve is a world with no warnings, of three floors with loops, worth 1,000", () => {
  for (const seed of [...WEEK, "teapot", "$a: {*} #1", "日本語"]) {
    const delve = dealDelve(kit, seed);
    const { world, problems, warnings } = readWorld([fileOf(delve)]);
    assert.deepEqual([...problems, ...warnings].map(formatProblem), [], seed);
    assert.deepEqual([world.title, topScore(world)], [`Delve: ${seed}`, 1000]);
    assert.ok(world.rooms.size >= 20 && world.rooms.size <= 30);
    const hasLoop = ({ rooms }) =>
      rooms.flatMap((id) => world.rooms.get(id).exits).filter(({ to }) => rooms.includes(to))
        .length >= 2 * rooms.length;
    assert.deepEqual(delve.floors.map(hasLoop), [true, true, true]);
  }
});

Deno.test("trollgate delve prints the same world for the same seed, and check proves it", async () => {
  using folder = scratchFolder();
  const { code, out } = await runCli(["delve", " TeaPot"]);
  assert.deepEqual([code, out], [0, fileOf(dealDelve(kit, "teapot")).text]);
  Deno.writeTextFileSync(`${folder.path}/delve.yaml`, out);
  assert.match(
    (await runCli(["check", `${folder.path}/delve.yaml`])).out,
    /Winnable, with no dead ends/,
  );
});

Deno.test("trollgate delve says what is wrong with a seed", async () => {
  for (const [seed, fault] of [["", /cannot be empty/], ["x".repeat(41), /too long/]]) {
    const { code, out, said } = await runCli(["delve", seed]);
    assert.deepEqual([code, out], [2, ""]);
    assert.match(said, fault);
  }
});
