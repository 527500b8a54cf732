import { describeBoons, NO_BOONS } from "../../engine/mod.ts";
import type { Dealer } from "./dealer.ts";
import { fighterOf, foeAt, type Post } from "./fighters.ts";
import type { Hand } from "./hand.ts";
import { type Boss, type Data, type Kit, mergeInto, type Piece, type Scale } from "./kit.ts";
import { layOut, type Link } from "./layout.ts";
import { Loot } from "./loot.ts";
import { cast } from "./pieces.ts";
import { deedOf } from "./result.ts";

/** Where a floor lies, and the spell that its scroll teaches. */
export type Storey = Hand & {
  /** From 1. */
  readonly floor: number;
  readonly above?: string;
  readonly below?: string;
  readonly spell: string;
};

export type Floor = {
  readonly world: Data;
  /** Its rooms' ids, with the open ones first and then the stairs, the vault and the lair. */
  readonly rooms: readonly string[];
  /** Each as it was dealt, for bots and tests. */
  readonly pieces: Partial<Record<"stairs" | "vault" | "risk", Piece>> & { boss?: Boss };
};

export const entryOf = (theme: string): string => `${theme}-entry`;
export const stairsOf = (theme: string): string => `${theme}-stairs`;

export function dealFloor(kit: Kit, dealer: Dealer, storey: Storey): Floor {
  const { frame } = kit;
  const { floor, above, below } = storey;
  const [theme, depth] = [kit.themes[storey.theme], frame.depths[floor - 1]];
  const { open, links, spurs } = layOut(dealer);
  const dealt: [string, Data][] = [
    [entryOf(storey.theme), { ...theme.entry, picture: theme.picture }],
    ...Array.from({ length: open - 1 }, () => dealer.draw(theme.rooms)),
    [stairsOf(storey.theme), below ? theme.stairs : theme.boss.room],
    dealer.draw(theme.rooms),
    dealer.draw(theme.rooms),
  ];
  const ids = dealt.map(([id]) => id);
  const rooms = dealt.map(([, room]): Data & { exits: Data } => (
    { ...room, region: theme.name, exits: {} }
  ));
  const [entry, stairs, vault, lair] = [ids[0], ...ids.slice(open)];
  const world: Data = {};
  const add = (part: Data): void => mergeInto(world, part);
  const loot = new Loot(kit, dealer, floor, add);

  // Things are spread out: each goes to the open room that has been given least.
  const load = ids.slice(0, open).map((_, at): number =>
    at === 0 || at === spurs.stairs.from || at === spurs.vault.from ? 2 : 0
  );
  function emptiest(...except: number[]): number {
    const [room] = dealer.shuffled([...load.keys()]).filter((it) => !except.includes(it))
      .sort((a, b) => load[a] - load[b]);
    load[room]++;
    return room;
  }

  function place<T extends Piece>(piece: T, gate: number, more: Data, scale?: Scale): T {
    const a = emptiest(gate);
    const spots = Object.entries({ gate, a, b: emptiest(gate, a) }).flatMap(([blank, room]) => [
      [blank, ids[room]],
      [`${blank}_name`, `${rooms[room].name}`.replace(/^The /, "the ")],
    ]);
    const placed = cast(dealer, piece, { ...Object.fromEntries(spots), ...more });
    const characters = Object.entries(placed.world.characters ?? {})
      .map(([id, it]) => [id, fighterOf(frame, depth, it, scale)]);
    add({ ...placed.world, characters: Object.fromEntries(characters) });
    return placed;
  }

  function award(what: keyof typeof frame.points, text: string): string {
    add({ deeds: { [deedOf(floor, what)]: { text, points: frame.points[what] } } });
    return deedOf(floor, what);
  }

  function join({ from, to, way, back }: Link, bars?: Data): void {
    rooms[from].exits[way] = bars ? { to: ids[to], ...bars } : ids[to];
    rooms[to].exits[back] = bars?.door ? { to: ids[from], door: bars.door } : ids[from];
  }

  [...links, ...Object.values(spurs)].forEach((it) => join(it));
  const pieces: Floor["pieces"] = {};
  for (const what of ["stairs", "vault"] as const) {
    const [id, link] = [storey[what], spurs[what]];
    if (id === undefined) continue;
    const puzzle = place(kit.puzzles[id], link.from, { way: link.way, beyond: ids[link.to] });
    join(link, puzzle.bars);
    add({ rules: [{ after: { arrive: ids[link.to] }, do: { deed: award(what, puzzle.deed) } }] });
    pieces[what] = puzzle;
  }
  if (storey.risk !== undefined) {
    const prize = loot.gear();
    const { name, slot, gives } = kit.loot.gear[prize];
    pieces.risk = place(kit.risks[storey.risk], 0, {
      prize,
      prize_name: name,
      prize_does: `Worn (${slot}): ${describeBoons({ ...NO_BOONS, ...gives })}.`,
      deed: deedOf(floor, "risk"),
    });
    award("risk", pieces.risk.deed);
  }

  const haunts = dealer.shuffled([...load.keys()])
    .filter((it) => ![0, spurs.stairs.from, spurs.vault.from].includes(it));
  const posts: [Post["rank"], string][] = [
    ["prowler", ids[haunts[0]]],
    ["prowler", ids[haunts[1]]],
    ["champion", lair],
    ...below ? [["warden", stairs] satisfies [Post["rank"], string]] : [],
  ];
  const doomed = dealer.below(posts.length);
  const foes = posts.map(([rank, room], at) => {
    const [id, foe] = dealer.draw(theme.foes);
    const baneIn = at === doomed ? ids[emptiest(ids.indexOf(room))] : undefined;
    add(foeAt(frame, depth, foe, { id, rank, room, baneIn, deed: deedOf(floor, id) }));
    return id;
  });

  if (above) {
    rooms[0].exits.up = above;
    const seen = `${entry}-seen`;
    const arrival = { if: { not: { flag: seen } }, text: `${theme.arrival}\n\n` };
    rooms[0].description = [arrival, rooms[0].description];
    add({ flags: [seen], rules: [{ after: { arrive: entry }, do: { set: seen } }] });
    loot.shop(entry);
    loot.weapon(ids[emptiest()]);
  } else {
    loot.weapon(entry);
    loot.weapon(entry);
  }
  loot.scroll(above ? vault : entry, storey.spell);
  loot.food(ids[emptiest()]);
  loot.weapon(vault, 2);
  loot.gear(foes[2]);
  if (below) {
    loot.purse(vault);
    rooms[open].exits.down = { to: below, if: { defeated: foes[3] }, else: frame.words.guarded };
  } else {
    loot.food(vault);
    const boss = pieces.boss = place(theme.boss, open, {}, theme.boss.scale);
    Object.assign(rooms[open], boss.room);
    const deed = award("boss", boss.deed);
    add({ rules: [{ after: { defeat: boss.id }, do: [{ deed }, { end: "signed-for" }] }] });
  }
  const named = Object.fromEntries(ids.map((id, at) => [id, rooms[at]]));
  return { world: { rooms: named, ...world }, rooms: ids, pieces };
}
