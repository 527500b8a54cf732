import { type Portrait, portraitOf } from "../cast/portraits.ts";
import { fact, type Scene } from "../facts.ts";
import { remembered } from "../memo.ts";
import { nameOf, the } from "../names.ts";
import { isDead } from "../state.ts";
import { type Id, perWorld, PLAYER } from "../world.ts";

const MOST_KEPT = 500;

const likenesses = perWorld(() => new Map<string, Portrait>());

/** All that a portrait shows besides who it is, or "" for a character who looks as usual. */
function marksOf(scene: Scene, id: Id): string {
  const role = scene.world.characters.get(id);
  const disguise = fact(scene, "disguise", id);
  let marks = fact(scene, "dyes", id);
  if (fact(scene, "flipped", id)) marks += "|flipped";
  if (disguise) marks += `|${disguise}|${the(scene, disguise)}`;
  if (role?.kind === "knight" && fact(scene, "lives", id) === 0) marks += "|fallen";
  if (role?.kind === "troll" && role.seeks && fact(scene, "place", role.seeks) === id) {
    marks += "|holding";
  }
  return id === PLAYER ? `${marks}|${isDead(scene.state)}|${nameOf(scene, id)}` : marks;
}

/** A portrait, made once for each way that someone looks. */
export function likenessOf(scene: Scene, id: Id): Portrait | null {
  if (fact(scene, "invisible", id)) return null;
  const [kept, marks] = [likenesses(scene.world), marksOf(scene, id)];
  return remembered(kept, marks ? `${id} ${marks}` : id, MOST_KEPT, () => portraitOf(scene, id)!);
}
