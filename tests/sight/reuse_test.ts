import assert from "node:assert/strict";
import { loadWorld, walkthroughOf, worldFiles } from "../../cli/worlds.ts";
import { answer, beginning, chartOf, markerOf, sightOf, textOf } from "../../engine/mod.ts";
import { worldOf } from "../playing.ts";

function shown(scene, events, before) {
  const marker = markerOf(scene);
  const spans = events.map(({ text }) => marker(text));
  return { sight: sightOf(scene, before), chart: chartOf(scene, "near"), spans };
}

/** Plays, and at some turns compares what is shown with what a world that has kept nothing shows. */
function playAndCompare(world, turns, nextLine, isCompared = () => true) {
  let position = beginning(world, 1);
  let sight = sightOf({ world, state: position.state });
  for (let turn = 0; turn < turns; turn++) {
    const [line, before] = [nextLine(turn), { state: position.state, sight }];
    position = answer(world, position, line);
    const { state, events } = position;
    const reused = shown({ world, state }, events, before);
    sight = reused.sight;
    if (!isCompared(turn)) continue;
    const fresh = shown({ world: { ...world }, state: structuredClone(state) }, events);
    assert.deepEqual(reused, fresh, `turn ${turn}, "${line}": ${textOf(events)}`);
  }
  return position.state;
}

Deno.test("what is reused along the adventure is what would be worked out afresh", () => {
  const lines = walkthroughOf("trollgate");
  const world = loadWorld(worldFiles("trollgate"));
  assert.ok(playAndCompare(world, lines.length, (at) => lines[at], (at) => at % 5 === 0).ending);
});

Deno.test("so it is among namesakes, containers, hidden exits and disguises", () => {
  const world = worldOf(`
rooms:
  a: { name: Cave, description: A key and a bag., exits: { east: b, up: d } }
  b: { name: Hall, exits: { west: a, east: c, south: { to: e, hidden: true, if: { has: hat } } } }
  c: { name: Cave, exits: { west: b } }
  d: { name: Loft, dark: true, exits: { down: a, up: f } }
  e: { name: Pit, exits: { north: b } }
  f: { name: Hall, exits: { down: d } }
things:
  key: { in: player }
  other-key: { name: key, in: b }
  bag: { in: a, container: true, closed: true }
  hat: { in: bag, wearable: true }
  club: { in: c, weapon: true }
characters:
  pell: { kind: knight, in: a, follows: true }
  grum: { kind: troll, in: c, seeks: hat }
  wiz: { kind: wizard, in: b, spell: flip, teaches: true }
`);
  const lines = ("east,west,east,west,up,down,south,north,look,take all,drop key,open bag," +
    "close bag,take hat,wear hat,remove hat,put hat in bag,wield club,recruit pell,talk to wiz," +
    "cast flip on me,cast flip on pell,attack grum,wait,revive").split(",");
  for (let game = 1; game <= 6; game++) {
    let seed = game;
    const state = playAndCompare(world, 120, () => {
      seed = seed * 48271 % 2147483647;
      return lines[seed % lines.length];
    });
    assert.ok(Object.keys(state.facts.visited).length > 1);
  }
});
