import { fact, type Scene, setFact } from "./facts.ts";
import { effectsOf } from "./script.ts";
import { change, type Turn } from "./turn.ts";
import { type Id, type Named, NOWHERE, perWorld, PLAYER, type Role, type World } from "./world.ts";

type Index = {
  readonly byStart: ReadonlyMap<Id, readonly Id[]>;
  readonly order: ReadonlyMap<Id, number>;
  readonly ids: readonly Id[];
};

function indexOf(all: ReadonlyMap<Id, Named>): Index {
  const groups = Map.groupBy(all.keys(), (id) => all.get(id)!.start);
  const ids = [...all.keys()];
  return { byStart: groups, order: new Map(ids.map((id, at) => [id, at])), ids };
}

const thingIndex = perWorld((world) => indexOf(world.things));
const characterIndex = perWorld((world) => indexOf(world.characters));

const sentLast = perWorld((world) =>
  new Set(
    world.rules.flatMap((rule) => effectsOf(rule.effects))
      .flatMap((effect) => effect.kind === "last" ? [effect.id] : []),
  )
);

type Moved = Readonly<Record<Id, Id>>;
type Contents = { readonly things: readonly Id[]; readonly characters: readonly Id[] };

/** What is at each place, found when it is asked for. It holds for as long as nothing moves. */
type Survey = {
  readonly ids: Id[];
  readonly places: Id[];
  readonly known: Map<Id, Contents>;
  /** The last answers of `charactersHere`, `surroundings` and `carried`, and what they rest on. */
  company: { readonly room: Id; readonly line?: object; readonly roles: readonly Role[] } | null;
  around: { readonly roles: readonly Role[]; readonly open?: object; readonly ids: Id[] } | null;
  pack: { readonly open?: object; readonly ids: readonly Id[] } | null;
};

const surveys = new WeakMap<Moved, Survey>();

function among({ byStart, order, ids }: Index, moved: Moved, came: readonly Id[], place: Id): Id[] {
  const stayed = byStart.get(place)?.filter((id) => !Object.hasOwn(moved, id)) ?? [];
  const ranks: number[] = [];
  for (const id of came) {
    const rank = order.get(id);
    if (rank !== undefined) ranks.push(rank);
  }
  if (ranks.length === 0) return stayed;
  for (const id of stayed) ranks.push(order.get(id)!);
  const found: Id[] = [];
  for (const rank of ranks.sort((a, b) => a - b)) found.push(ids[rank]);
  return found;
}

function contentsOf(world: World, moved: Moved, { ids, places }: Survey, place: Id): Contents {
  const came: Id[] = [];
  for (let at = 0; (at = places.indexOf(place, at) + 1) > 0;) came.push(ids[at - 1]);
  return {
    things: among(thingIndex(world), moved, came, place),
    characters: among(characterIndex(world), moved, came, place),
  };
}

/** A turn asks for one survey many times over. */
let latest: { readonly moved: Moved; readonly survey: Survey } | undefined;

function surveyOf(moved: Moved): Survey {
  if (latest?.moved === moved) return latest.survey;
  let survey = surveys.get(moved);
  if (!survey) {
    const [ids, places] = [Object.keys(moved), Object.values(moved)];
    survey = { ids, places, known: new Map(), company: null, around: null, pack: null };
    surveys.set(moved, survey);
  }
  latest = { moved, survey };
  return survey;
}

const INDEXES = { things: thingIndex, characters: characterIndex };

function at(scene: Scene, place: Id, kind: keyof Contents): readonly Id[] {
  if (scene.probe) return scene.probe.at(place, INDEXES[kind](scene.world).order);
  const moved = scene.state.facts.place;
  if (!moved) return INDEXES[kind](scene.world).byStart.get(place) ?? [];
  const survey = surveyOf(moved);
  let contents = survey.known.get(place);
  if (!contents) survey.known.set(place, contents = contentsOf(scene.world, moved, survey, place));
  return contents[kind];
}

/** The things directly at a place, in file order. */
export function thingsAt(scene: Scene, place: Id): readonly Id[] {
  return at(scene, place, "things");
}

/** The characters in the hero's room, followers included: in file order, unless a rule moved them. */
export function charactersHere(scene: Scene): readonly Role[] {
  const { room, facts: { place, line } } = scene.state;
  if (scene.probe || !place) return findCharacters(scene);
  const survey = surveyOf(place);
  if (survey.company?.room !== room || survey.company.line !== line) {
    survey.company = { room, line, roles: findCharacters(scene) };
  }
  return survey.company.roles;
}

function findCharacters(scene: Scene): Role[] {
  const index = characterIndex(scene.world);
  const ids = [...at(scene, scene.state.room, "characters"), ...at(scene, PLAYER, "characters")];
  if (ids.length > 1 && ids.some((id) => sentLast(scene.world).has(id))) {
    const line = fact(scene, "line", PLAYER).split(" ");
    ids.sort((a, b) =>
      line.indexOf(a) - line.indexOf(b) || index.order.get(a)! - index.order.get(b)!
    );
  } else ids.sort((a, b) => index.order.get(a)! - index.order.get(b)!);
  return ids.map((id) => scene.world.characters.get(id)!);
}

export function isCharacterHere(scene: Scene, id: Id): boolean {
  const { probe } = scene;
  if (probe && !probe.mayBe(id, scene.state.room) && !probe.mayBe(id, PLAYER)) return false;
  const place = fact(scene, "place", id);
  return place === scene.state.room || place === PLAYER;
}

/** A room may share its id with a thing that holds nothing, so only a holder counts as a place. */
export function isHolder(world: World, place: Id): boolean {
  return Boolean(world.things.get(place)?.holds);
}

/** The room, character or hero that has a thing, through open containers. Else nowhere. */
export function keeperOf(scene: Scene, id: Id): Id {
  let place = fact(scene, "place", id);
  while (isHolder(scene.world, place)) {
    if (!fact(scene, "open", place)) return NOWHERE;
    place = fact(scene, "place", place);
  }
  return place;
}

export function isCarried(scene: Scene, id: Id): boolean {
  return keeperOf(scene, id) === PLAYER;
}

/** True when `place` is the thing itself, or lies somewhere within it. */
export function encloses(scene: Scene, id: Id, place: Id): boolean {
  for (; isHolder(scene.world, place); place = fact(scene, "place", place)) {
    if (place === id) return true;
  }
  return false;
}

/** Moves a thing or a character. What leaves the hero is no longer wielded or worn. */
export function move(turn: Turn, id: Id, to: Id): void {
  if (isHolder(turn.world, id) && encloses(turn, id, to)) return;
  setFact(turn, "place", id, to);
  if (to === PLAYER) return;
  if (turn.state.weapon === id) change(turn, { weapon: null });
  if (turn.world.things.get(id)?.wearable) setFact(turn, "worn", id, false);
}

/** Adds what is at a place to a list, with what lies in open containers there. */
function gather(scene: Scene, place: Id, found: Id[]): Id[] {
  for (const id of thingsAt(scene, place)) {
    found.push(id);
    if (isHolder(scene.world, id) && fact(scene, "open", id)) gather(scene, id, found);
  }
  return found;
}

function findSurroundings(scene: Scene): Id[] {
  const found: Id[] = [];
  for (const { id } of charactersHere(scene)) {
    found.push(id);
    gather(scene, id, found);
  }
  return gather(scene, scene.state.room, found);
}

/** The characters here, each with its things, and then the room's things. */
export function surroundings(scene: Scene): readonly Id[] {
  const { place, open } = scene.state.facts;
  if (scene.probe || !place) return findSurroundings(scene);
  const [survey, roles] = [surveyOf(place), charactersHere(scene)];
  if (survey.around?.roles !== roles || survey.around.open !== open) {
    survey.around = { roles, open, ids: findSurroundings(scene) };
  }
  return survey.around.ids;
}

/** All that the hero has. */
export function carried(scene: Scene): readonly Id[] {
  const { place, open } = scene.state.facts;
  if (scene.probe || !place) return gather(scene, PLAYER, []);
  const survey = surveyOf(place);
  if (!survey.pack || survey.pack.open !== open) {
    survey.pack = { open, ids: gather(scene, PLAYER, []) };
  }
  return survey.pack.ids;
}
