import { list } from "../english.ts";
import { perWorld } from "../model/caches.ts";
import type { Command } from "../model/command.ts";
import { namedIds } from "../model/grammar.ts";
import { the } from "../model/names.ts";
import { isCarried } from "../model/places.ts";
import { isDead, isOver } from "../model/state.ts";
import { ANYTHING, type Id, PLAYER } from "../model/world.ts";
import { commandsOf } from "../turn/plot.ts";
import { catchAllsFor, isHeard, isReady } from "../turn/rules.ts";
import { step } from "../turn/step.ts";
import { findVerb, verbOf } from "../turn/verbs.ts";
import type { Guess } from "./guess.ts";
import { match } from "./match.ts";
import { hasPart, oneThing } from "./nouns.ts";
import { withoutPreamble } from "./padding.ts";
import type { Parsed, Remark } from "./parsed.ts";
import { idsIn, inSight, type Scope } from "./scope.ts";
import { ARTICLES, JOINTS, PARTICLES } from "./small-words.ts";
import { type Tokens, wordSet, wordsOf } from "./tokens.ts";

// A line that names the right things for a rule that is waiting gets more than a stock reply.

/** Verbs that a player may well use for one another. */
const FAMILIES = [
  "put place set lay insert stick pin hang hook tie attach fasten fix fit mount slot clip load apply prop rest lean stand balance wedge use combine plug",
  "give offer hand show present feed pay bribe throw toss",
  "knock tap rap flick ring strike bang ping clink chime",
  "break smash crack bash bang split",
  "lift raise hoist prop",
  "turn twist wind crank spin work operate",
  "push press prod poke click",
  "pull tug heave yank",
  "rub polish wipe clean buff shine",
  "enter board ride sail row drive get use",
  "pour empty tip sprinkle splash water",
  "cut slice sever slit slash",
  "light ignite kindle strike",
].map(wordSet);

/** A rule on one of these is about words, or needs no finding. */
const NO_LEAD = wordSet("ask talk say examine go");
/** With one of these, the words may well mean the opposite. */
const CONTRARY = wordSet("off out away not don't never");
const LONGEST_NAME = 4;

/** The commands with nouns that would fire a rule that does more than speak, in this scene. */
function leadsIn(scope: Scope): Command[] {
  const { world } = scope;
  const near = new Set([...idsIn(scope), PLAYER]);
  return [...near].flatMap((id) => leadsByNoun(world).get(id) ?? []).filter((
    { command, ids, rule },
  ) =>
    ids.every((id) => near.has(id)) && isReady(scope, rule) &&
    !verbOf(world, command.verb).check?.(scope, command)
  ).map(({ command }) => command);
}

const leadsByNoun = perWorld((world) => {
  const all = world.rules.filter(({ onlySays }) => !onlySays).flatMap((rule) =>
    commandsOf(rule).filter(({ verb, other }) => !NO_LEAD.has(verb) && other !== ANYTHING)
      .map((command) => ({ command, rule, ids: namedIds(verbOf(world, command.verb), command) }))
  );
  return Map.groupBy(all.filter(({ ids }) => ids.length > 0), ({ ids }) => ids[0]);
});

function bestFor(scope: Scope, phrase: readonly string[]): Id[] {
  const found = oneThing(scope, phrase);
  return found.filter(({ fit }) => found.every((it) => it.fit <= fit)).map(({ id }) => id);
}

/** A question of which thing is meant, rather than of how a word is spelled. */
function isChoosingNoun({ question }: Remark): boolean {
  return question?.kind === "which" && question.choices.every(({ words }) => words);
}

/** For each stretch of the words that names something, all that it could be. A part stands for its whole. */
function mentionsIn(scope: Scope, words: readonly string[]): Id[][] {
  const found: Id[][] = [];
  for (let at = 1; at < words.length; at++) {
    if (ARTICLES.has(words[at]) || JOINTS.has(words[at]) || PARTICLES.has(words[at])) continue;
    let [length, ids]: [number, Id[]] = [Math.min(LONGEST_NAME, words.length - at) + 1, []];
    while (ids.length === 0 && --length > 0) {
      const phrase = words.slice(at, at + length);
      ids = phrase.some((word) => JOINTS.has(word) && word !== "of") ? [] : bestFor(scope, phrase);
    }
    if (ids.length === 0 && words[at].length > 3) {
      ids = inSight(scope).filter((id) => !isCarried(scope, id) && hasPart(scope, id, words[at]));
    }
    if (ids.length > 0) found.push(ids);
    at += Math.max(0, length - 1);
  }
  return found;
}

/** The leads that these mentions name, those of two nouns first. */
function leadsNamed(scope: Scope, mentions: readonly (readonly Id[])[]): Command[] {
  const idsOf = (command: Command): Id[] => namedIds(verbOf(scope.world, command.verb), command);
  const isNamed = ([first, second]: Id[]): boolean =>
    mentions.some((one) =>
      one.includes(first) &&
      (!second || mentions.some((other) => other !== one && other.includes(second)))
    );
  return leadsIn(scope).filter((it) => isNamed(idsOf(it))).sort((a, b) =>
    idsOf(b).length - idsOf(a).length
  );
}

function isNear({ world }: Scope, word: string, { verb }: Command): boolean {
  const own = verbOf(world, verb).wordings.flatMap((it) => it.split(" ")[0].split("|"));
  const name = verb.split("-")[0];
  return own.includes(word) || FAMILIES.some((family) => family.has(word) && family.has(name));
}

/** A lead's number or password is the player's to find. */
function isGuessed({ world }: Scope, words: readonly string[], command: Command): boolean {
  const { slots } = verbOf(world, command.verb);
  return (["noun", "other"] as const).filter((key) => slots?.[key] === "text")
    .flatMap((key) => wordsOf(command[key] ?? "")).every((word) => words.includes(word));
}

function isContrary(words: readonly string[], { verb }: Command): boolean {
  return verb === "switch-off" ? !words.includes("off") : words.some((word) => CONTRARY.has(word));
}

/** Whether a command would get only the reply that it gets anywhere. */
function isFruitless(scope: Scope, command: Command): boolean {
  const { world, state } = scope;
  const verb = findVerb(world, command.verb);
  if (!verb || verb.free || verb.unruled || NO_LEAD.has(verb.id) || isHeard(world, command)) {
    return false;
  }
  if (catchAllsFor(world, command).some((rule) => isReady(scope, rule))) return false;
  if (verb.idle) return !verb.works?.(world, command) && !verb.means?.(scope, command);
  const { result, fired } = step(world, state, command);
  return result === "refused" && fired.length === 0;
}

/** What words come to, if they came to nothing but name the things of a lead: that lead, or a nudge. */
export function followLead(scope: Scope, tokens: Tokens, found: Guess): Guess {
  const { parsed } = found;
  const [only, ...more] = parsed.kind === "commands" ? parsed.commands : [];
  const isLost = parsed.kind === "reply" && parsed.outcome !== "done" &&
    parsed.question?.kind !== "what" && (parsed.outcome !== "asked" || isChoosingNoun(parsed));
  const words = (found.mended ?? withoutPreamble(tokens)).map(({ word }) => word);
  if (
    (!isLost && (!only || more.length > 0)) || words.length < 2 || isDead(scope.state) ||
    isOver(scope.world, scope.state)
  ) return found;
  const verb = only && findVerb(scope.world, only.verb);
  if (only && (!verb || verb.free || NO_LEAD.has(verb.id) || isHeard(scope.world, only))) {
    return found;
  }
  const mentions = verb?.slots?.noun === "thing" && !verb.idle
    ? namedIds(verb, only).map((id) => [id])
    : mentionsIn(scope, words);
  const leads = leadsNamed(scope, mentions);
  if (leads.length === 0 || (only && !isFruitless(scope, only))) return found;
  // Between two things that the very same verb suits, the choice stays the player's.
  if (
    isLost && parsed.question &&
    leads.some(({ verb }) => match(scope, tokens)?.entry.grammar.id === verb)
  ) return found;
  const near = leads.filter((it) =>
    !isContrary(words, it) && isNear(scope, words[0], it) && isGuessed(scope, words, it)
  );
  const meant = near.find(({ verb }) => verb === words[0]) ?? near[0];
  // Only a line that was not read to its end may have a noun to spare.
  const nouns = (it: Command): Id[] => namedIds(verbOf(scope.world, it.verb), it);
  if (meant && (isLost || nouns(meant).length >= mentions.length) && meant.verb !== only?.verb) {
    return { parsed: { kind: "commands", commands: [meant], assumed: scope.print(meant) } };
  }
  if (parsed.kind === "reply" && parsed.question) return found;
  const things = nouns(leads[0]).map((id) => id === PLAYER ? "yourself" : the(scope, id));
  const nudge = `(There is something to be done with ${list(things)}, but not quite that.)`;
  return {
    ...found,
    parsed: parsed.kind === "reply"
      ? { ...parsed, text: `${parsed.text} ${nudge}` }
      : { ...parsed, nudge } as Parsed,
  };
}
