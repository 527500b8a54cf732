import type { Dealer } from "./dealer.ts";

/** A way between two rooms, which are known by number. */
export type Link = {
  readonly from: number;
  readonly to: number;
  readonly way: string;
  readonly back: string;
};

export type Layout = {
  /** How many rooms are open to each other. They come first, and room 0 is the entry. */
  readonly open: number;
  readonly links: readonly Link[];
  /** The only ways to the other three, each from a room of its own that is not the entry. */
  readonly spurs: Readonly<Record<"stairs" | "vault" | "lair", Link>>;
};

type Cell = readonly [column: number, row: number];

const WAYS = [
  { way: "north", back: "south", step: [0, -1] },
  { way: "east", back: "west", step: [1, 0] },
  { way: "south", back: "north", step: [0, 1] },
  { way: "west", back: "east", step: [-1, 0] },
] as const;

/** A square of four rooms, which makes a loop, and a few more that grow from it. */
export function layOut(dealer: Dealer): Layout {
  const cells: Cell[] = [[0, 0], [1, 0], [0, 1], [1, 1]];
  const around = (from: number): (Link & { cell: Cell })[] =>
    WAYS.map(({ way, back, step }) => {
      const cell = [cells[from][0] + step[0], cells[from][1] + step[1]] as const;
      return { from, way, back, cell, to: cells.findIndex((it) => `${it}` === `${cell}`) };
    });
  const grow = (rooms: readonly number[]): Link | undefined => {
    const free = dealer.pick(rooms.flatMap(around).filter(({ to }) => to < 0));
    return free && { ...free, to: cells.push(free.cell) - 1 };
  };
  const open = 5 + dealer.below(2);
  while (cells.length < open) grow([...cells.keys()]);
  cells.splice(0, open, ...dealer.shuffled(cells));
  const links = [...cells.keys()].flatMap(around).filter(({ from, to }) => to > from);
  const distance = (room: number): number =>
    Math.abs(cells[room][0] - cells[0][0]) + Math.abs(cells[room][1] - cells[0][1]);
  const [farthest, ...others] = [...cells.keys()].slice(1).sort((a, b) =>
    distance(b) - distance(a)
  );
  const [stairs, vault, lair] = [farthest, ...dealer.shuffled(others)].slice(0, 3)
    .map((room) => grow([room]));
  return stairs && vault && lair ? { open, links, spurs: { stairs, vault, lair } } : layOut(dealer);
}
