import {
  ANYTHING,
  type Command,
  DIRECTION_NAMES,
  fit,
  fold,
  GAME_COMMANDS,
  type Grammar,
  idleVerb,
  list,
  PLAYER,
  RULEBOOK,
  type Slot,
  type Source,
  spokenWords,
  type Verb,
  wordingsOf,
} from "../../engine/mod.ts";
import { didYouMean, quote } from "../problems.ts";
import type { Kind } from "./keys.ts";
import { asList } from "./origins.ts";
import {
  entriesOf,
  formatOf,
  isKnown,
  nameFromId,
  needsFormat2,
  type Reader,
  unknownId,
} from "./reader.ts";
import type { VerbFile } from "./schema.ts";

function firstWords(grammar: Grammar): string[] {
  return wordingsOf(grammar).flatMap(([first]) => "words" in first ? first.words : []);
}

const openers = new WeakMap<Grammar, ReadonlySet<string> | null>();

/** A quick test, since every rule's command is tried against every verb. */
function mayBegin(grammar: Grammar, word: string): boolean {
  if (!openers.has(grammar)) {
    const isHeaded = wordingsOf(grammar).every(([first]) => "words" in first && !first.optional);
    openers.set(grammar, isHeaded ? new Set(firstWords(grammar)) : null);
  }
  return openers.get(grammar)?.has(word) ?? true;
}

const JOINTS = "with|on|in|to|at|into|onto|from|under|over|through";

function ownWordings(phrases: readonly string[]): string[] {
  return ["{noun}", "", `{noun} ${JOINTS} {other}`]
    .flatMap((rest) => phrases.map((phrase) => `${phrase} ${rest}`.trim()));
}

/** Each wording of a built-in verb that is one word and then its nouns, with other words for that one. */
function furtherWordings({ wordings }: Verb, phrases: readonly string[]): string[] {
  const rests = wordings.map((it) => it.replace(/^[^ {]+ ?|\[.*?\] ?/g, "").trim());
  const plain = rests.filter((it) => it === "" || it.startsWith("{"));
  return [...new Set(plain.length > 0 ? plain : ["{noun}"])].flatMap((rest) =>
    phrases.map((it) => `${it} ${rest}`.trim())
  );
}

/** An author's own verbs, each of which takes no noun, one, or two. And further words for built-in ones. */
export function buildVerbs(reader: Reader): Verb[] {
  const taken = [...RULEBOOK.verbs, ...GAME_COMMANDS].map(({ id }) => id);
  return entriesOf<VerbFile>(reader, "verbs").flatMap(({ id, value: file, source }): Verb[] => {
    const [name, words] = [nameFromId(id), asList(file.words)];
    const spoken = (phrases: readonly string[]): string[] =>
      phrases.map(spokenWords).filter(Boolean);
    const builtIn = [...RULEBOOK.verbs, ...RULEBOOK.stockVerbs].find((it) => it.id === id);
    const onlyWords = words.length > 0 && file.reply === undefined && file.help === undefined;
    if (builtIn && onlyWords && (formatOf(reader) > 1 || taken.includes(id))) {
      needsFormat2(reader, `adding words to ${quote(id)}, which is built in,`, source);
      return [{
        ...idleVerb({ id, help: "", wordings: furtherWordings(builtIn, spoken(words)) }),
        adds: true,
      }];
    }
    if (taken.includes(id) || DIRECTION_NAMES.has(id)) {
      const more = builtIn ? ', and "words" alone adds ways to say it' : "";
      reader.report(source, `${quote(id)} is built in. A rule can listen for it as it is${more}.`);
      return [];
    }
    return [idleVerb({
      id,
      // The first phrase is the one that hints and buttons use, and "spa-run-tap" is no one's wording.
      wordings: ownWordings(spoken(id.includes("-") ? [...words, name] : [name, ...words])),
      help: file.help ?? "Something that can be done in this world.",
      reply: file.reply ?? "Nothing comes of it.",
    })];
  });
}

/** A world's own verb, once its rules have shown where it takes words in place of things. */
export function withWordSlots({ wordy }: Reader, verb: Verb): Verb {
  const slot = (key: string): Slot => wordy.get(`${verb.id} ${key}`) ? "text" : "thing";
  return verb.adds ? verb : { ...verb, slots: { noun: slot("noun"), other: slot("other") } };
}

/** A number, or words in quotes. */
const WORDS = /^(\d[\d -]*|["“'].+["”'])$/;

function noteSlots(
  reader: Reader,
  command: Command,
  kinds: Map<string, Slot>,
  source: Source,
): void {
  for (const [key, slot] of kinds) {
    if (command[key as "noun" | "other"] === ANYTHING) continue;
    const [name, isWords] = [`${command.verb} ${key}`, slot === "text"];
    if (isWords) needsFormat2(reader, "a number or a word in a command", source);
    if (reader.wordy.get(name) === !isWords) {
      reader.report(
        source,
        `Some rules give ${
          quote(command.verb)
        } a thing here and some give it words. Use two verbs.`,
      );
    }
    reader.wordy.set(name, isWords);
  }
}

const KINDS: Partial<Record<Slot, readonly Kind[]>> = {
  thing: ["thing", "character", "player"],
  target: ["character", "player", "all"],
  spell: ["spell"],
};

function valueOf(reader: Reader, slot: Slot, words: readonly string[]): string | null {
  const phrase = words.join(" ");
  if (phrase === ANYTHING) return ANYTHING;
  if (slot === "text") return spokenWords(phrase);
  if (slot === "topic") return words.join("-");
  if (slot === "direction") return DIRECTION_NAMES.get(phrase) ?? null;
  const id = phrase === "me" ? PLAYER : phrase.replace(/^the /, "");
  return isKnown(reader, id, KINDS[slot]!) ? id : null;
}

/** A rule's command: any wording of a verb, with ids for its nouns. */
export function readCommand(
  reader: Reader,
  verbs: readonly Verb[],
  text: string,
  source: Source,
): Command | null {
  const typed = text.normalize("NFC").toLowerCase().trim().split(/\s+/).slice(0, 12);
  const words = typed.map(fold);
  const misses: { readonly unread: number; readonly explain: () => string }[] = [];
  for (const verb of verbs) {
    if (!mayBegin(verb, words[0])) continue;
    for (const spans of wordingsOf(verb).flatMap((parts) => fit(parts, words))) {
      const slots = (["noun", "other"] as const).filter((key) => spans[key]);
      const phrases = slots.map((key) => typed.slice(...spans[key]!));
      const isOwn = reader.sections.verbs.has(verb.id) && !verb.means &&
        !RULEBOOK.verbs.some(({ id }) => id === verb.id);
      const kinds = slots.map((key, at): Slot => {
        const phrase = phrases[at].join(" ");
        return isOwn && WORDS.test(phrase) && !valueOf(reader, "thing", phrases[at])
          ? "text"
          : verb.slots![key]!;
      });
      const values = kinds.map((slot, at) => valueOf(reader, slot, phrases[at]));
      const bad = values.indexOf(null);
      if (bad >= 0 && kinds[bad] !== "direction") {
        const unread = phrases.filter((_, at) => values[at] === null).flat().length;
        const explain = (): string => unknownId(reader, phrases[bad].join(" "), KINDS[kinds[bad]]!);
        misses.push({ unread, explain });
      }
      if (bad >= 0) continue;
      const command: Command = {
        verb: verb.id,
        ...Object.fromEntries(slots.map((key, at) => [key, values[at]!])),
      };
      const fault = verb.unruled
        ? `Rules cannot listen for ${quote(verb.id)}, since it is no part of the plot.`
        : verb.complete && !command.noun
        ? `Say whom or what, as in ${quote(`${text} some-id`)}.`
        : null;
      if (fault) reader.report(source, fault);
      if (isOwn) {
        noteSlots(reader, command, new Map(slots.map((key, at) => [key, kinds[at]])), source);
      }
      return fault
        ? null
        : reader.format.twins.reduce((it, twin) => twin.command?.(reader, it) ?? it, command);
    }
  }
  const [best] = misses.sort((a, b) => a.unread - b.unread);
  reader.report(source, best?.explain() ?? unknownVerb(verbs, words[0], text));
  return null;
}

function unknownVerb(verbs: readonly Verb[], word: string, text: string): string {
  if (/^((every|each|any|a) )?(turn|round|tick|move)s?$/i.test(text.trim())) {
    return 'A rule for every round has "after: round".';
  }
  if (/^(start|begin\w*|game start\w*|play begins)$/i.test(text.trim())) {
    return 'Nothing fires at the start. Use "intro", a timer with "running: true", or a top-level "dialogue".';
  }
  const meant = verbs.find((verb) => firstWords(verb).includes(word));
  if (meant) {
    const forms = meant.wordings.filter((it) => it.split(" ")[0].split("|").includes(word))
      .map((it) =>
        quote(it.replace(/^\S+/, word).replace(/ \[.*?\]|\|\S+/g, "").replace(/\{\w+\}/g, "ID"))
      );
    const any = meant.slots?.noun === "thing"
      ? ' In a rule that only speaks, an ID can be "anything".'
      : "";
    return `${quote(text)} is not a whole command. It goes like this: ${
      list([...new Set(forms)], "or")
    }.${any}`;
  }
  const byId = verbs.find(({ id, wordings }) => id === word && wordings.length > 0);
  if (byId) {
    const typed = byId.wordings[0].replace(/ [[{].*|\|\S+/g, "");
    return `A rule names a verb as a player would. For ${quote(word)}, write ${quote(typed)}.`;
  }
  if (GAME_COMMANDS.some((grammar) => firstWords(grammar).includes(word))) {
    return `Rules cannot listen for ${quote(word)}, since it is about the game, not the story.`;
  }
  const nearest = didYouMean(word, [...verbs.flatMap(firstWords), ...DIRECTION_NAMES.values()]);
  return `There is no verb called ${quote(word)}.${nearest} Or add it under "verbs".`;
}
