import { tell } from "../conditions.ts";
import { fact, type Scene } from "../facts.ts";
import { memo } from "../memo.ts";
import { isUnseen, named } from "../names.ts";
import { carried } from "../places.ts";
import { inReach, isLit, roomOf } from "../reach.ts";
import { knownSpells } from "../verbs/cast.ts";
import { openTopics } from "../verbs/talk.ts";
import { type Id, perWorld, type Topic } from "../world.ts";
import { type Label, nounLabel, roomLabel, spellLabel, unseenLabel } from "./labels.ts";
import type { Recall } from "./memory.ts";
import type { Called } from "./nouns.ts";
import { ARTICLES } from "./small-words.ts";
import { wordsOf } from "./tokens.ts";

/** A scene as the parser sees it. What is in view is worked out once, when it is first wanted. */
export type View = Scene & {
  readonly recall: Recall;
  ids?: readonly Id[];
  seen?: readonly Id[];
  prose?: readonly string[];
  /** What each phrase calls, kept only where very much is in view. */
  called?: Map<string, readonly Called[]>;
};

export function viewOf({ world, state }: Scene, recall: Recall = {}): View {
  return {
    world,
    state,
    recall,
    ids: undefined,
    called: undefined,
    seen: undefined,
    prose: undefined,
  };
}

export function idsIn(view: View): readonly Id[] {
  return view.ids ??= inReach(view);
}

export function labelOf(scene: Scene, id: Id): Label {
  return isUnseen(scene, id) ? unseenLabel(scene.world, id) : nounLabel(scene.world, id);
}

function isShutAway(scene: Scene, id: Id): boolean {
  return fact(scene, "shut", fact(scene, "place", id));
}

/** What is in reach and not shut away, so that it may be suggested. */
export function inSight(view: View): readonly Id[] {
  if (!view.state.facts.shut) return idsIn(view);
  return view.seen ??= idsIn(view).filter((id) => !isShutAway(view, id));
}

/** The words, in order, of what the player can read about this room and what is in it. */
export function proseIn(view: View): readonly string[] {
  if (view.prose) return view.prose;
  const room = roomOf(view);
  const passages = inSight(view).filter((id) => !isUnseen(view, id)).flatMap((id) => {
    const { here, description, start } = named(view.world, id);
    return fact(view, "place", id) === start ? [here, description] : [description];
  });
  const told = (isLit(view) ? [room.description, ...passages] : []).map((it) => tell(view, it));
  return view.prose = wordsOf([room.name, ...told].join(" "));
}

type Explored = { readonly rooms: readonly Id[]; readonly words: ReadonlySet<string> };

const exploredOf = perWorld(() => new WeakMap<object, Explored>());

/** The visited rooms in file order, and the words of their names. */
export function explored(scene: Scene): Explored {
  const { world, state } = scene;
  const [kept, key] = [exploredOf(world), state.facts.visited ?? world];
  if (!kept.has(key)) {
    const rooms = [...world.rooms.keys()].filter((id) => fact(scene, "visited", id));
    kept.set(key, { rooms, words: new Set(rooms.flatMap((id) => roomLabel(world, id).shown)) });
  }
  return kept.get(key)!;
}

const completionsOf = perWorld(() =>
  memo(Infinity, (of: Label | Topic) =>
    ("shown" in of ? of.shown : wordsOf(of.names[0]))
      .filter((it) => it.length > 1 && !ARTICLES.has(it) && it !== "of" && it !== "and").join("|"))
);

const namesFor = perWorld((world) =>
  memo(Infinity, (id: Id) => completionsOf(world)(nounLabel(world, id)))
);

/** What is in sight and goes with the hero. It is the end of `inSight`. */
function packIn(view: View): readonly Id[] {
  return view.state.facts.shut
    ? carried(view).filter((id) => !isShutAway(view, id))
    : carried(view);
}

/** What is worth completing of each thing and open topic round the hero, joined by "|". */
export function phrasesAround(view: View): string[] {
  const { world } = view;
  const [namesOf, completions] = [namesFor(world), completionsOf(world)];
  const seen = inSight(view);
  const phrases: string[] = [];
  for (const id of seen.slice(0, seen.length - packIn(view).length)) {
    const role = world.characters.get(id);
    const unseen = role && isUnseen(view, id);
    phrases.push(unseen ? completions(unseenLabel(world, id)) : namesOf(id));
    if (role && !unseen) phrases.push(...openTopics(view, role).map(completions));
  }
  return phrases;
}

/** The same of the hero's things and spells, which change less often. */
export function phrasesOfKit(view: View): string[] {
  const { world } = view;
  const spells = knownSpells(view).map(({ id }) => completionsOf(world)(spellLabel(world, id)));
  return [...packIn(view).map(namesFor(world)), ...spells];
}

export function wordsInView(scene: Scene): string[] {
  const view = viewOf(scene);
  const phrases = [...phrasesAround(view), ...phrasesOfKit(view)];
  return [...new Set(phrases.join("|").split("|"))].filter(Boolean);
}
