import { fold, list } from "../english.ts";
import { THEMES } from "../mechanics/stock/mod.ts";
import { BASICS, type Grammar, type Slot } from "../model/grammar.ts";
import type { World } from "../model/world.ts";
import { GAME_COMMANDS } from "../parser/game-commands.ts";
import { wordingsOf } from "../parser/wordings.ts";
import type { Event } from "../turn/events.ts";
import { hasFights, hasMagic } from "../turn/uses.ts";
import { isOwn, verbsOf } from "../turn/verbs.ts";

const MOST_OWN_VERBS = 8;

const BLANKS: Readonly<Record<Slot, string>> = {
  thing: "<thing>",
  target: "<someone>",
  direction: "<direction>",
  spell: "<spell>",
  topic: "<topic>",
  text: "<words>",
  choice: "<number>",
};

/** Each wording with the first of every choice: "put <thing> in <thing>". */
function formsOf(grammar: Grammar): string[] {
  const forms = wordingsOf(grammar).map((parts) =>
    parts.flatMap((part) =>
      "slot" in part ? [BLANKS[grammar.slots![part.slot]!]] : part.optional ? [] : [part.words[0]]
    ).join(" ")
  );
  return [...new Set(forms)];
}

/** The words before the first noun, in every choice: "take", "get", "pick up". */
function namesOf(grammar: Grammar): string[] {
  return wordingsOf(grammar).flatMap((parts) => {
    let names = [""];
    for (const part of parts) {
      if ("slot" in part) break;
      if (!part.optional) names = names.flatMap((it) => part.words.map((w) => `${it} ${w}`.trim()));
    }
    return names.filter(Boolean);
  });
}

function nameOf(grammar: Grammar): string {
  const [names, id] = [namesOf(grammar), grammar.id.replaceAll("-", " ")];
  if (names.some((name) => name === id || name.startsWith(`${id} `))) return id;
  return /^ask /.test(grammar.wordings[0].replace(/\|\S+/, "")) ? formsOf(grammar)[0] : names[0];
}

function line(title: string, grammars: readonly Grammar[], name = nameOf): string[] {
  return grammars.length > 0 ? [`${title}: ${grammars.map(name).join(", ")}`] : [];
}

/** A world's own verb goes by its first wording, since its id may be no one's. */
function ownLine(own: readonly Grammar[]): string[] {
  return line("In this world", own, (it) => namesOf(it)[0]);
}

function under(heading: string, all: readonly Grammar[]): Grammar[] {
  return all.filter(({ basic }) => basic?.[0] === heading).sort((a, b) =>
    a.basic![1] - b.basic![1]
  );
}

function basics(world: World, all: readonly Grammar[]): Event[] {
  // A long list would give puzzles away, and "help verbs" has it.
  const own = all.filter((it) => isOwn(world, it));
  const lines = [
    'Type what you want to do, such as "go north" or "take lamp".',
    ...BASICS.filter((it) =>
      (it !== "Fights" || hasFights(world)) && (it !== "Magic" || hasMagic(world))
    ).flatMap((heading) => line(heading, under(heading, all))),
    ...ownLine(own.length > MOST_OWN_VERBS ? [] : own),
    "Short forms: n, s, e, w, l (look), x (examine), i (inventory).",
  ];
  return [{ kind: "say", text: lines.join("\n") }, {
    kind: "offer",
    text: '"help take" explains one verb, and "help verbs" lists them all.',
    commands: ["look", "exits", "inventory", "hint", "help verbs"],
  }];
}

function everyVerb(world: World, all: readonly Grammar[]): Event[] {
  const stock = all.filter((it) => !isOwn(world, it));
  const lines = [
    ...ownLine(all.filter((it) => isOwn(world, it))),
    ...line("Main verbs", all.filter((it) => world.rulebook.verbs.some(({ id }) => id === it.id))),
    ...THEMES.flatMap(({ title, rows }) =>
      line(title, stock.filter(({ id }) => rows.some((row) => row.id === id)))
    ),
    ...line("Commands", GAME_COMMANDS),
  ];
  return [{ kind: "say", text: lines.join("\n") }];
}

function explain(grammar: Grammar): Event[] {
  const forms = formsOf(grammar);
  const shown = new Set(forms.map((form) => form.split(" ")[0]));
  const others = [...new Set(namesOf(grammar))].filter((it) => !shown.has(it.split(" ")[0]));
  const synonyms = [...Map.groupBy(others, (it) => it.split(" ")[0]).values()].map(([it]) => it);
  const lines = [
    `${nameOf(grammar)}: ${grammar.help}`,
    `Type ${list(forms.map((form) => `"${form}"`), "or")}.`,
    ...(synonyms.length > 0 ? [`Also: ${synonyms.join(", ")}.`] : []),
  ];
  return [{ kind: "say", text: lines.join("\n") }];
}

/** The basics on one screen, every verb for the topic "verbs", or one verb by any of its names. */
export function help(world: World, topic: string = ""): Event[] {
  const all = [...verbsOf(world), ...GAME_COMMANDS];
  const asked = fold(topic);
  if (asked === "" || asked === "me") return basics(world, all);
  if (["verbs", "commands", "all"].includes(asked)) return everyVerb(world, all);
  if (["fights", "fighting", "combat"].includes(asked)) {
    const lines = under("Fights", all)
      .map((it) => `${nameOf(it)}: ${it.help}`);
    return [{ kind: "say", text: lines.join("\n") }];
  }
  // Many verbs of motion take a direction, and each has a better page than "go".
  const ranked = [
    ...all.filter((it) => isOwn(world, it)),
    ...all.filter(({ id }) => id !== "go"),
    ...all,
  ];
  const [first] = asked.split(" ");
  const grammar = all.find(({ id }) => id === asked) ??
    ranked.find((it) => namesOf(it).includes(asked)) ??
    all.find(({ id }) => id === first) ??
    ranked.find((it) => namesOf(it).some((name) => name.split(" ")[0] === first));
  if (grammar) return explain(grammar);
  const text = 'There is no help on that. "help" gives the basics, and "help verbs" every verb.';
  return [{ kind: "offer", text, commands: ["help", "help verbs"] }];
}
