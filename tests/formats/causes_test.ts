import assert from "node:assert/strict";
import { formatProblem } from "../../formats/problems.ts";
import { readWorld } from "../../formats/world/mod.ts";

const head = (format) => `format: ${format}\ntitle: T\nstart: hall\n`;
const HALL = "rooms: { hall: }\n";
const told = (text) => readWorld([{ name: "w", text }]).problems.map(formatProblem).join("\n");

for (
  const [text, cause] of [
    ["rooms:\n  hall:\n    exits: { west: hall north: hall }", /^w:6:.*comma is missing/],
    ["rooms:\n  hall:\n    exits:\n    north: hall", /^w:7:.*under its room's "exits:"/],
    ["rooms: { hall: }\nexits: { north: hall }", /^w:5:.*goes inside a room/],
    ["rooms:\n  hall:\n    description: 'Tis a barn.\n    name: Barn", /^w:6:.*apostrophe/],
    [`${HALL}rules: [{ after: every turn, say: Hm. }]`, /"after: round"/],
    [`${HALL}hero: { health: 20 }`, /only a "name" and a "picture"/],
    [`${HALL}rules: [{ when: touch, say: Hm. }]`, /"touch ID"/],
    [`${HALL}things: { cup: { takeable: true } }`, /unless it has "fixed: true"/],
    [`${HALL}things: { cup: { location: hall } }`, /Here it is "in"/],
    [`${HALL}\`\`\`\nThat is the world.`, /^w:5:.*code fence/],
    [
      `${HALL}pictures: { big: { colors: { a: red }, rows: "${
        `${"a".repeat(129)} `.repeat(129)
      }" } }`,
      /1 to 128 pixels/,
    ],
    [`${HALL}intro: ${"🙂".repeat(10_000)}`, /emoji counts as two/],
    [`${HALL}intro: You have {mony}.`, /^w:5:.*"\{mony\}" stands for nothing/],
    [`${HALL}rules: [{ when: sing, do: { earn: 1 } }]`, /add "money: /],
    [`${HALL}timers: { t: { rounds: 0 } }`, /from 1 to 9999/],
    [`${HALL}timers: { t: { rounds: 2, warn: { 5: Hm. } } }`, /never be said/],
    [`${HALL}dialogues: { d: { choices: [{ text: A, next: e }] } }`, /no dialogue called "e"/],
    [`${HALL}rules: [{ when: sing, except: north, say: Hm. }]`, /goes with "when: anything"/],
    [`${HALL}rules: [{ when: push anything, do: { go: hall } }]`, /can only say something/],
    [`${HALL}things: { a: }\nrules: [{ when: sing, do: { switch-on: a } }]`, /"switchable: true"/],
    [
      `${HALL}verbs: { spa-run: { words: [run tap] } }\nrules: [{ when: spa-run, say: Hm. }]`,
      /For "spa-run", write "run tap"/,
    ],
    [`${HALL}tests: [{ play: look }]`, /needs "room", "ending" or "says"/],
  ]
) {
  Deno.test(`an author is told ${cause}`, () => assert.match(told(head(2) + text), cause));
}

Deno.test("a world inside a code fence is read as it would be without", () => {
  assert.equal(told(`\`\`\`yaml\n${head(1)}${HALL}\`\`\`\n`), "");
});

Deno.test("whatever came with format 2 is an error in format 1 that says to raise the number", () => {
  for (
    const text of [
      "timers: { t: { rounds: 1 } }",
      "money: { start: 1 }",
      "carry: 2",
      "doomed: { at: hall }",
      "hero: { name: Ida }",
      "intro: { cycle: [A] }",
      "deeds: { d: { text: A, points: 1 } }",
      "verbs: { take: { words: [nab] } }",
      "things: { a: { switchable: true } }",
      "things: { a: { droppable: true } }",
      "characters: { a: { route: [hall] } }",
      "things: { a: }\ncharacters: { t: { kind: troll, seeks: [a] } }",
      "rules: [{ when: anything, say: A }]",
      "rules: [{ after: round, say: A }]",
      "things: { a: }\nrules: [{ when: sing, do: { move: a, to: here } }]",
    ]
  ) {
    assert.match(told(head(1) + HALL + text), /Raise the number: "format: 2"/, text);
    assert.equal(told(head(2) + HALL + text), "", text);
  }
  assert.equal(
    told(`${head(1)}${HALL}intro: "*A* {b}"\nverbs: { round: }\nrules: [{ after: round, say: A }]`),
    "",
  );
});
