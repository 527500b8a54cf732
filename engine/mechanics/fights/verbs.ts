import { holds } from "../../model/conditions.ts";
import { fact, type Scene, setFact } from "../../model/facts.ts";
import { TWO_THINGS } from "../../model/grammar.ts";
import { The, the, TheIs } from "../../model/names.ts";
import { isCarried } from "../../model/places.ts";
import { FULL_HEALTH, revive } from "../../model/player.ts";
import { isInReach, roomOf } from "../../model/reach.ts";
import { isDead } from "../../model/state.ts";
import { type Id, PLAYER } from "../../model/world.ts";
import { attempt, isHeard } from "../../turn/rules.ts";
import { aside, change, changePlayer, refuse, say } from "../../turn/turn.ts";
import { hasFights, hasMagic } from "../../turn/uses.ts";
import { ASIDE, onEveryone, type Verb } from "../../turn/verb.ts";
import { restedMana } from "../boons.ts";
import { chargeRest, costOfDeath } from "../penalties.ts";
import { thingOf } from "../refusals.ts";
import { attackFoe } from "./blows.ts";
import { angryFoes, foesHere, isCalm, isFoe, recover } from "./foes.ts";

function canFight(scene: Scene, id: Id): boolean {
  const role = scene.world.characters.get(id);
  return role !== undefined && isFoe(scene, role);
}

const attack: Verb = {
  id: "attack",
  wordings: [
    "attack|a|hit|fight|kill|strike|punch|slay|stab|slash|smite|murder|slap|whack|assault|battle {noun}",
    "attack|a|hit|fight|kill|strike|punch",
    "attack|hit|fight|kill|strike|slay|stab|slash|smite|murder|whack {noun} with {other}",
  ],
  slots: TWO_THINGS,
  help: "Fight one round. Any attack makes a foe angry.",
  suits: canFight,
  complete(scene, command) {
    if (command.noun) return [];
    const foes = foesHere(scene).filter(({ id }) => isInReach(scene, id));
    const angry = foes.filter(({ id }) => !isCalm(scene, id));
    return (angry.length > 0 ? angry : foes).map(({ id }) => ({ verb: "attack", noun: id }));
  },
  suitsOther: isCarried,
  isGrave: (scene, { noun = "" }) => isCalm(scene, noun),
  basic: ["Fights", 1],
  tap: 20,
  acts: (world, { noun = "" }) => Boolean(world.characters.get(noun)?.foe),
  matters: onEveryone("attack", ({ foe }) => foe),
  act(turn, { noun, other }) {
    if (!noun) return refuse(turn, "There is nothing to attack.");
    if (noun === PLAYER) return refuse(turn, "You call it a draw.");
    if (thingOf(turn, noun)) return refuse(turn, `${The(turn, noun)} has done you no harm.`);
    if (!canFight(turn, noun)) return refuse(turn, `${TheIs(turn, noun)} no foe of yours.`);
    if (other !== undefined) {
      if (!thingOf(turn, other)?.weapon) return refuse(turn, `${TheIs(turn, other)} no weapon.`);
      if (fact(turn, "place", other) !== PLAYER) {
        return refuse(turn, `Take ${the(turn, other)} first.`);
      }
      const wield = { verb: "wield", noun: other };
      // Rules on wielding may change anything, so that then takes the round.
      if (turn.state.weapon !== other && isHeard(turn.world, wield)) {
        return (attempt(turn, wield), "refused");
      }
      setFact(turn, "stowed", other, "");
      change(turn, { weapon: other });
    }
    attackFoe(turn, turn.world.characters.get(noun)!);
    return "done";
  },
};

const defend: Verb = {
  id: "defend",
  wordings: ["defend|block|parry|dodge|guard|evade"],
  help:
    "Spend the round on guard. Only a fifth of each blow gets through, and a smash leaves you focused.",
  idle: true,
  unruled: true,
  basic: ["Fights", 3],
  act(turn) {
    if (angryFoes(turn).length === 0) return refuse(turn, "Nothing is attacking you.");
    turn.stance = "defend";
    say(turn, "You raise your guard.");
    aside(turn, () => recover(turn));
    return "done";
  },
};

const focus: Verb = {
  id: "focus",
  wordings: ["focus|aim|concentrate"],
  help:
    "Your next blow cannot miss and hits two and a half times as hard, unless you are hurt first.",
  idle: true,
  unruled: true,
  basic: ["Fights", 4],
  act(turn) {
    if (angryFoes(turn).length === 0) return refuse(turn, "You need a fight to focus on.");
    turn.stance = "other";
    if (turn.state.focused) return say(turn, "You hold your focus.");
    change(turn, { focused: true });
    return say(turn, "You breathe out, and pick your spot.");
  },
};

const flee: Verb = {
  id: "flee",
  wordings: ["flee|retreat|escape|withdraw", "run away"],
  help: "Leave the way you came, or by any open exit. Leaving draws no blow.",
  unruled: true,
  basic: ["Fights", 5],
  // It only ever does what a `go` does.
  matters: () => [],
  act(turn) {
    if (angryFoes(turn).length === 0) return refuse(turn, "There is nothing here to flee from.");
    const open = roomOf(turn).exits.filter((exit) =>
      holds(turn, exit.if) && !(exit.door && fact(turn, "locked", exit.door))
    );
    const exit = open.find(({ to }) => to === turn.state.from) ?? open[0];
    if (!exit) return refuse(turn, "There is no open way out.");
    return attempt(turn, { verb: "go", noun: exit.direction });
  },
};

const rest: Verb = {
  ...ASIDE,
  id: "rest",
  wordings: ["rest|heal|recover|recuperate|camp"],
  help: "Away from angry foes, restore your health and top your mana up.",
  basic: ["Fights", 6],
  act(turn) {
    if (angryFoes(turn).length > 0) {
      return refuse(turn, "You can't rest with an angry foe here. Walk out first.");
    }
    const { health, mana } = turn.state.player;
    if (mana === null && !hasFights(turn.world)) return say(turn, "You rest a moment.");
    const rested = mana === null ? null : Math.max(mana, restedMana(turn));
    changePlayer(turn, { health: FULL_HEALTH, mana: rested });
    const pool = rested === null ? "" : ` and ${rested} mana`;
    const cost = health < FULL_HEALTH || mana !== rested ? chargeRest(turn) : "";
    return say(turn, `You rest, and rise with ${FULL_HEALTH} health${pool}.${cost}`);
  },
};

const reviveYourself: Verb = {
  ...ASIDE,
  id: "revive",
  wordings: ["revive|respawn|resurrect"],
  help: "Come back from the dead, where you fell and with all you carried.",
  revives: true,
  act(turn) {
    if (!isDead(turn.state)) return refuse(turn, "You are alive already.");
    const risen = revive(turn.state.player);
    const player = hasMagic(turn.world) ? risen : { ...risen, mana: null };
    change(turn, { player });
    const pool = player.mana === null ? "" : ` and ${player.mana} mana`;
    return say(turn, `You get up again, with ${player.health} health${pool}.${costOfDeath(turn)}`);
  },
};

export const FIGHT_VERBS: readonly Verb[] = [attack, defend, focus, flee, rest, reviveYourself];
