import { castOn } from "../cast/casting.ts";
import { type Command, EVERYONE } from "../command.ts";
import { fact, type Scene } from "../facts.ts";
import { heroTrait } from "../fights/figures.ts";
import { angryFoes } from "../fights/foes.ts";
import { the } from "../names.ts";
import { charactersHere } from "../places.ts";
import { isInReach, isLit } from "../reach.ts";
import { intercept } from "../rules.ts";
import { changePlayer, refuse, say, type Turn } from "../turn.ts";
import { type Id, PLAYER, type SpellRecipe } from "../world.ts";
import { ASIDE, type Verb } from "./verb.ts";

export function knownSpells(scene: Scene): SpellRecipe[] {
  return [...scene.world.spells.values()].filter(({ id }) => fact(scene, "known", id));
}

export function costOf(scene: Scene, spell: SpellRecipe): number {
  return heroTrait(scene) === "channels" ? Math.ceil(spell.cost / 2) : spell.cost;
}

export function targetsHere(scene: Scene): Id[] {
  const ids = charactersHere(scene).map(({ id }) => id);
  return !scene.probe && isLit(scene) ? ids : ids.filter((id) => isInReach(scene, id));
}

/**
 * Whom a spell reaches. On everyone, each character counts as named by a command of its own, so a
 * rule can shield one or answer for one.
 */
export function aim(turn: Turn, command: Command): Id[] {
  if (command.other !== EVERYONE) return [command.other ?? PLAYER];
  return targetsHere(turn).filter((other) => {
    if (intercept(turn, { ...command, other })) return false;
    turn.done.push({ ...command, other });
    return true;
  });
}

export const cast: Verb = {
  id: "cast",
  wordings: ["cast|invoke {noun} on|at|upon {other}", "cast|invoke {noun}"],
  slots: { noun: "spell", other: "target" },
  help: 'Cast a spell on someone, on "me", or on "all" who are here. It costs mana.',
  complete(scene, command) {
    if (command.other || !command.noun) return [];
    const everyone = [...targetsHere(scene), PLAYER];
    const kind = scene.world.spells.get(command.noun)?.steps[0].kind ?? "";
    const foes = angryFoes(scene).map(({ id }) => id).filter((id) => everyone.includes(id));
    const likely = ["harm", "stun", "calm"].includes(kind) && foes.length > 0 ? foes : everyone;
    return likely.map((other) => ({ ...command, other }));
  },
  check(turn, { noun = "" }) {
    const spell = turn.world.spells.get(noun);
    if (!spell || !fact(turn, "known", noun)) return "You know no such spell.";
    const [cost, mana] = [costOf(turn, spell), turn.state.player.mana ?? 0];
    if (mana >= cost || turn.probe) return null;
    return `You need ${cost} mana for ${spell.name}, and have ${mana}. Rest to get more.`;
  },
  act(turn, command) {
    const { noun = "", other = PLAYER } = command;
    const spell = turn.world.spells.get(noun)!;
    if (turn.world.things.has(other)) {
      return refuse(turn, `Spells work on characters, and slide off ${the(turn, other)}.`);
    }
    if (other === EVERYONE && targetsHere(turn).length === 0) {
      return refuse(turn, "There is nobody else here to cast it on.");
    }
    changePlayer(turn, { mana: Math.max(0, (turn.state.player.mana ?? 0) - costOf(turn, spell)) });
    const whom = other === EVERYONE ? "everyone" : other === PLAYER ? "yourself" : the(turn, other);
    say(turn, `You cast ${spell.name} on ${whom}.`);
    castOn(turn, noun, aim(turn, command));
    if (spell.steps.some(({ kind }) => kind === "harm" || kind === "stun")) turn.stance = "other";
    return "done";
  },
};

export const spells: Verb = {
  ...ASIDE,
  id: "spells",
  wordings: ["spells|spellbook|magic", "list spells"],
  help: "List the spells that you know.",
  anyTime: true,
  act(turn) {
    const lines = knownSpells(turn).map((spell) =>
      `${spell.name} (${costOf(turn, spell)} mana): ${spell.description}`
    );
    return say(turn, lines.join("\n") || "You know no spells. A wizard might teach you one.");
  },
};
