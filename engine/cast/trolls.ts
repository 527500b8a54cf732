import { type Scene } from "../facts.ts";
import { defeat } from "../fights/wounds.ts";
import { The, the } from "../names.ts";
import { isSamePicture } from "../pictures/picture.ts";
import { stockPicture } from "../pictures/stock.ts";
import { charactersHere, isCharacterHere, keeperOf, move } from "../places.ts";
import { isLit } from "../reach.ts";
import { say, type Turn } from "../turn.ts";
import { type Id, perWorld, PLAYER } from "../world.ts";
import type { Character } from "./characters.ts";
import { characterOf } from "./roster.ts";

export const CELL_PHONE: Id = "cell-phone";

export function destroyPhoneTrolls(characters: readonly Character[]): Character[] {
  const phone = stockPicture(CELL_PHONE);
  return characters.filter((one) =>
    !(one.kind === "troll" && one.seeks && isSamePicture(one.seeks, phone))
  );
}

export function banishPhoneTrolls(turn: Turn): void {
  const before = charactersHere(turn).map(({ id }) => characterOf(turn, id));
  const spared = destroyPhoneTrolls(before);
  for (const troll of before.filter((one) => !spared.includes(one))) {
    say(turn, `${The(turn, troll.id)} vanishes with a small, offended beep.`, "victory");
    defeat(turn, troll.id);
  }
  if (spared.length === before.length) {
    say(turn, "No troll here wants a phone, so nobody vanishes.");
  }
}

type Thief = { readonly id: Id; readonly seeks: Id };

const thievesOf = perWorld((world): Thief[] =>
  [...world.characters.values()].flatMap((role) =>
    role.kind === "troll" && role.seeks !== null ? [{ id: role.id, seeks: role.seeks }] : []
  )
);

function isTempted(scene: Scene, { id, seeks }: Thief): boolean {
  if (!isCharacterHere(scene, id)) return false;
  const keeper = keeperOf(scene, seeks);
  return (keeper === PLAYER || keeper === scene.state.room) && isLit(scene);
}

/** The thieves worth asking about, in file order. */
function thievesNear(scene: Scene): readonly Thief[] {
  const isAlone = !scene.probe && !charactersHere(scene).some(({ kind }) => kind === "troll");
  return isAlone ? [] : thievesOf(scene.world);
}

/** The trolls here that can see their object on the floor or on the hero. */
export function temptedTrolls(scene: Scene): Thief[] {
  return thievesNear(scene).filter((thief) => isTempted(scene, thief));
}

/**
 * A troll gives its warning as soon as it is tempted. So those tempted when a turn began are the
 * ones that have `warned`, and the state need not remember it.
 */
export function trollsAct(turn: Turn, warned: readonly Thief[], lingers: boolean): void {
  for (const thief of turn.probe ? warned : thievesNear(turn)) {
    if (!isTempted(turn, thief)) continue;
    const [troll, prize] = [The(turn, thief.id), the(turn, thief.seeks)];
    if (!warned.includes(thief)) {
      say(turn, `${troll} eyes ${prize}, and will take it if you linger.`, "warning");
    } else if (lingers && turn.stance === null) {
      const from = keeperOf(turn, thief.seeks) === PLAYER ? " from you" : "";
      move(turn, thief.seeks, thief.id);
      say(turn, `${troll} snatches ${prize}${from}.`, "warning");
    }
  }
}
