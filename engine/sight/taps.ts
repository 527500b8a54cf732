import type { Command } from "../command.ts";
import type { Scene } from "../facts.ts";
import { memo } from "../memo.ts";
import { isUnseen, nameOf } from "../names.ts";
import { nounLabel, withoutArticles } from "../parser/labels.ts";
import { plainestLine, printCommand } from "../parser/print.ts";
import { wordsOf } from "../parser/tokens.ts";
import { type View, viewOf } from "../parser/view.ts";
import { isInReach } from "../reach.ts";
import type { State } from "../state.ts";
import { verbOf } from "../verbs/mod.ts";
import { namedIds } from "../verbs/verb.ts";
import { type Id, perWorld, PLAYER, type World } from "../world.ts";

/** A button that plays a command. */
export type Tap = { readonly label: string; readonly command: string };

/** The most taps in one list. A world may crowd thousands of things into a room or a pack. */
export const MOST_TAPS = 100;

export type Vantage = View;

/** The sight, the tray and the marks of one reply share what is in view. */
const latest = perWorld((): { state?: State; view?: View } => ({}));

export function vantageOf(scene: Scene): Vantage {
  const kept = latest(scene.world);
  if (kept.state !== scene.state) [kept.state, kept.view] = [scene.state, viewOf(scene)];
  return kept.view!;
}

function calling(name: string): string {
  return withoutArticles(wordsOf(name)).join(" ");
}

/** Who answers in full to each phrase: by name, or by an alias of several words. */
const answering = perWorld((world) => {
  const all = [...world.things.values(), ...world.characters.values()];
  const phrases = all.flatMap(({ id, name, aliases }) =>
    [name, ...aliases.filter((it) => /\W/.test(it))].map((it) => ({ id, phrase: calling(it) }))
  );
  return Map.groupBy(phrases, ({ phrase }) => phrase);
});

/** What is known of a name: who else has it, and the tap that serves while none of them is in view. */
type Naming = { readonly alike: readonly { id: Id }[]; readonly mayHide: boolean; tap?: Tap };

const namingOf = perWorld((world) =>
  memo(Infinity, (id: Id): Naming => {
    const alike = id === PLAYER ? [] : answering(world).get(nounLabel(world, id).phrases[0])!;
    return {
      alike: alike.length > 1 ? alike : [],
      mayHide: world.characters.has(id),
      tap: undefined,
    };
  })
);

/** Whether nothing else in view has this name too, so that the plain name means this one. */
function isAlone(
  at: Vantage,
  id: Id,
  { alike, mayHide }: Naming = namingOf(at.world)(id),
): boolean {
  if (mayHide && isUnseen(at, id)) return false;
  return alike.length === 0 || !alike.some((it) => it.id !== id && isInReach(at, it.id));
}

/** Whether the tap that examines a thing is the same wherever the hero is. */
export function isOneOfAKind(world: World, id: Id): boolean {
  const { alike, tap } = namingOf(world)(id);
  return alike.length === 0 && tap !== undefined;
}

const MOST_KEPT = 20_000;
const plainLines = perWorld(() => new Map<string, string>());

/** Printing a command parses it back, so the plain line, where it serves, is printed once. */
export function lineFor(at: Vantage, command: Command): string {
  const { world } = at;
  const verb = verbOf(world, command.verb);
  const isPlain = verb.slots?.other !== "topic" &&
    namedIds(verb, command).every((id) => isAlone(at, id));
  if (!isPlain) return printCommand(at, command);
  const [kept, key] = [plainLines(world), `${command.verb}|${command.noun}|${command.other}`];
  const known = kept.get(key);
  if (known) return known;
  const line = printCommand(at, command);
  if (kept.size < MOST_KEPT && line === plainestLine(at, command)) kept.set(key, line);
  return line;
}

/** The same object for as long as it is the same, so that what is drawn of it can be kept. */
export function tapToExamine(at: Vantage, noun: Id): Tap {
  const naming = namingOf(at.world)(noun);
  const alone = isAlone(at, noun, naming);
  if (alone && naming.tap) return naming.tap;
  const command = { verb: "examine", noun };
  const tap = { label: nameOf(at, noun), command: lineFor(at, command) };
  if (alone && tap.command === plainestLine(at, command)) naming.tap = tap;
  return tap;
}

export function examining(at: Vantage, noun: Id): string {
  return tapToExamine(at, noun).command;
}
