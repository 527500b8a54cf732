import type { Dealer } from "./dealer.ts";
import type { Data, Kit } from "./kit.ts";

/** Draws things for one floor, and hands each to `add` as a part of the world. Each gives its id. */
export class Loot {
  constructor(
    private readonly kit: Kit,
    private readonly dealer: Dealer,
    private readonly floor: number,
    private readonly add: (part: Data) => void,
  ) {}

  /** With no place, it begins nowhere, or with the trader who sells it. */
  #put(id: string, thing: Data, place?: string): string {
    this.add({ things: { [id]: { ...thing, ...place && { in: place } } } });
    return id;
  }

  weapon(place: string, bonus: number = 0): string {
    const [id, { trait, ...thing }] = this.dealer.draw(this.kit.loot.weapons);
    const damage = this.kit.frame.depths[this.floor - 1].damage + bonus;
    return this.#put(id, { ...thing, weapon: { damage, trait } }, place);
  }

  gear(place?: string): string {
    const { gear } = this.kit.loot;
    const [id, { floor: _, ...thing }] = this.dealer.draw(gear, (it) => it.floor === this.floor);
    return this.#put(id, thing, place);
  }

  food(place?: string): string {
    return this.#put(...this.dealer.draw(this.kit.loot.food), place);
  }

  scroll(place: string, spell: string): string {
    const { scrolls } = this.kit.loot;
    const [id, { teaches, say, ...thing }] = this.dealer.draw(
      scrolls,
      (it) => it.teaches === spell,
    );
    const when = [`read ${id}`, `use ${id}`];
    this.add({ rules: [{ when, say, do: { teach: teaches } }] });
    const description = [thing.description, this.kit.frame.words.scroll];
    return this.#put(id, { ...thing, description, spent: { knows: teaches } }, place);
  }

  purse(place: string): string {
    const { purse, depths } = this.kit.frame;
    return this.#put(
      `purse-${this.floor}`,
      { ...purse, money: 3 * depths[this.floor - 1].money },
      place,
    );
  }

  shop(place: string): void {
    const { traders, frame: { prices } } = this.kit;
    const [id, trader] = this.dealer.draw(traders);
    const wares = (["food", "food", "gear", "gear"] as const).map((kind) => [
      this[kind](),
      prices[kind] * this.floor + this.dealer.below(3),
    ]);
    this.add({ characters: { [id]: { ...trader, in: place, sells: Object.fromEntries(wares) } } });
  }
}
