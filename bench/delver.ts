import { angryFoes } from "../engine/mechanics/fights/foes.ts";
import { resists } from "../engine/mechanics/fights/phases.ts";
import { intentOf } from "../engine/mechanics/fights/tactics.ts";
import { perksOnOffer } from "../engine/mechanics/perks.ts";
import {
  answer,
  beginning,
  type Boons,
  carried,
  type Command,
  fact,
  FULL_HEALTH,
  type Id,
  isDead,
  isOver,
  moneyOf,
  type Role,
  type Scene,
  type State,
  step,
  type Thing,
  type World,
} from "../engine/mod.ts";
import { attackOnly, reading } from "../engine/solver/bots.ts";
import type { Floor } from "../formats/delve/floor.ts";
import type { Piece } from "../formats/delve/kit.ts";

// A bot that plays a whole delve in the real engine. It knows the puzzles' answers, and not the dice.

const MOST_ROUNDS = 300;

function worthOf({ strength, skill, armor, magic, mana }: Boons): number {
  return 1.5 * strength + skill + armor + magic / 4 + mana / 15;
}

export class Delver implements Scene {
  state: State;
  /** Each command or line that it has given, with the state that it was given in. */
  readonly moves: [State, Command | string][] = [];
  #hasRested = false;
  /** Its mana is kept for the floor's puzzles until they are solved. */
  #isSaving = false;
  #tricks: readonly string[] = [];

  /** One that is not `careful` does the same outside a fight, and in one only attacks. */
  constructor(readonly world: World, readonly dice: number, readonly careful: boolean) {
    this.state = beginning(world, dice).state;
  }

  #after(move: Command | string): State {
    const { world, state } = this;
    return typeof move === "string"
      ? answer(world, { state, memory: {} }, move).state
      : step(world, state, move).state;
  }

  #do(move: Command | string): void {
    this.moves.push([this.state, move]);
    this.state = this.#after(move);
    if (isDead(this.state)) this.#do({ verb: "revive" });
  }

  #walk(goal: Id, onArrival: () => void = () => this.#clear()): void {
    const ways = new Map<Id, string[]>([[this.state.room, []]]);
    for (const [room, way] of ways) {
      for (const { to, direction } of this.world.rooms.get(room)!.exits) {
        if (!ways.has(to)) ways.set(to, [...way, direction]);
      }
    }
    for (const noun of ways.get(goal)!) this.#do({ verb: "go", noun });
    if (this.state.room !== goal) {
      throw new Error(`The way to ${goal} is shut in ${this.state.room}.`);
    }
    onArrival();
  }

  #rest(): void {
    const { room, from } = this.state;
    if (angryFoes(this).length > 0) this.#walk(from!, () => {});
    if (angryFoes(this).length === 0) {
      this.#do({ verb: "rest" });
      this.#hasRested = true;
    }
    this.#walk(room, () => {});
  }

  #things(ids: Iterable<Id> = carried(this)): Thing[] {
    return [...ids].map((id) => this.world.things.get(id)!);
  }

  /** Takes the floor's one rest, or else eats, to have this much health. Says whether it has. */
  #prepare(health: number, mayRest: boolean = true): boolean {
    const isShort = (): boolean => this.state.player.health < health;
    if (isShort() && mayRest && !this.#hasRested) this.#rest();
    for (const { id, food, needed } of this.#things()) {
      if (isShort() && food?.health && !needed && angryFoes(this).length === 0) {
        this.#do({ verb: "eat", noun: id });
      }
    }
    return !isShort();
  }

  #move(foe: Role): void {
    if (!this.careful) return this.#do(attackOnly(this, foe));
    const { world, state } = this;
    const { move, damage } = intentOf(this, foe);
    const isSafe = !fact(this, "angry", foe.id) || move !== "smash" && damage < state.player.health;
    const trick = isSafe && resists(this, foe, "blows") &&
      this.#tricks.find((it) => !resists({ world, state: this.#after(it) }, foe, "blows"));
    if (trick) return this.#do(trick);
    const player = this.#isSaving ? { ...state.player, mana: 0 } : state.player;
    this.#do(reading({ world, state: { ...state, player } }, foe));
  }

  #fight(foe: Role): void {
    if (carried(this).includes(`${foe.id}-bane`)) this.#do({ verb: "use", noun: `${foe.id}-bane` });
    for (let round = 0; !fact(this, "defeated", foe.id); round++) {
      if (round === MOST_ROUNDS) throw new Error(`${foe.id} cannot be beaten.`);
      this.#move(foe);
    }
  }

  #gain({ gives, slot }: Thing): number {
    const worn = this.#things().find((it) => it.slot === slot && fact(this, "worn", it.id));
    return worthOf(gives) - (worn ? worthOf(worn.gives) : 0);
  }

  /** Beats what is angry here, and takes up whatever is better than it has. */
  #clear(): void {
    for (const foe of angryFoes(this)) {
      this.#prepare(30);
      this.#fight(foe);
    }
    const { world, state: { room } } = this;
    if (isOver(world, this.state)) return;
    const damageOf = (id: Id | null): number => world.things.get(id ?? "")?.weapon?.damage ?? 0;
    const loot = [...world.things.keys()].filter((id) => /^(loot|purse)-|-bane$/.test(id));
    for (
      const { id, weapon } of this.#things(loot.filter((id) => fact(this, "place", id) === room))
    ) {
      if (weapon && weapon.damage <= damageOf(this.state.weapon)) continue;
      this.#do({ verb: "take", noun: id });
      if (world.things.get(id)!.needed && id.startsWith("loot-")) {
        this.#do({ verb: "read", noun: id });
      }
    }
    for (const { sells = [] } of [...world.characters.values()].filter((it) => it.start === room)) {
      for (const [thing, price] of sells.toReversed()) {
        const ware = world.things.get(thing)!;
        const isWanted = fact(this, "place", thing) !== "player" &&
          (ware.food || this.#gain(ware) > 1);
        if (isWanted && price <= moneyOf(this)) this.#do({ verb: "buy", noun: thing });
      }
    }
    for (const gear of this.#things().filter(({ slot }) => slot)) {
      if (this.#gain(gear) > 0) this.#do({ verb: "wear", noun: gear.id });
    }
    const perks = perksOnOffer(this);
    if (perks.length > 0) this.#do({ verb: "perks", noun: perks[this.dice % perks.length].id });
  }

  /** A line that wants more mana than it has costs a rest, even past the floor's one. */
  #solve({ solution }: Piece): void {
    for (const line of solution) {
      if (this.world.rooms.has(line)) this.#walk(line);
      else {
        if (line.startsWith("cast ") && this.state.player.mana === this.#after(line).player.mana) {
          this.#rest();
        }
        this.#do(line);
      }
    }
    this.#clear();
  }

  /** It leaves a risk or a champion alone if it is too hurt, and on the last floor keeps its rest for the boss. */
  clearFloor(
    { rooms, pieces: { stairs, vault, risk, boss } }: Floor,
    isBold: boolean = false,
  ): void {
    const [stairsRoom, vaultRoom, lair] = rooms.slice(-3);
    const foeIn = (room: Id): Role[] =>
      [...this.world.characters.values()].filter((it) =>
        it.foe && fact(this, "place", it.id) === room
      );
    [this.#hasRested, this.#isSaving, this.#tricks] = [false, true, boss?.tricks ?? []];
    rooms.slice(0, -3).forEach((room) => this.#walk(room));
    if (vault) this.#solve(vault);
    this.#walk(vaultRoom);
    if (stairs) this.#solve(stairs);
    this.#isSaving = false;
    if (risk && (this.#prepare(50, !boss) || isBold)) this.#solve(risk);
    this.#walk(lair);
    if (this.#prepare(50, !boss) || isBold) foeIn(lair).forEach((it) => this.#fight(it));
    this.#clear();
    if (boss) this.#solve(boss);
    this.#walk(stairsRoom);
    this.#prepare(this.#hasRested ? 70 : FULL_HEALTH);
    foeIn(stairsRoom).forEach((it) => this.#fight(it));
  }
}
