import { holds } from "../../conditions.ts";
import { fact, type Scene } from "../../facts.ts";
import { memo, remembered } from "../../memo.ts";
import { printTravel, roomsNamedLike } from "../../parser/whereabouts.ts";
import { type Exit, type Id, perWorld, type World } from "../../world.ts";
import { type Chart, chartRooms, type Knowledge, knowledgeOf } from "./chart.ts";
import { type Cell, cellKey, layoutOf, STEPS } from "./layout.ts";

export {
  type Chart,
  type ChartFloor,
  chartOfWorld,
  type ChartRoom,
  type ChartWay,
} from "./chart.ts";
export { STEPS } from "./layout.ts";
export { waysText } from "./text.ts";

const AROUND = [[0, 0], ...Object.values(STEPS)];

const MOST_NEAR = 1_000;
const MOST_NEIGHBOURHOODS = 250;

/** The rooms in nine cells. */
function cellsRound(world: World, here: Id): Map<Id, Cell> {
  const { cells, rooms } = layoutOf(world);
  const { floor, column, row } = cells.get(here)!;
  const round = new Map<Id, Cell>();
  for (const [across, down] of AROUND) {
    const cell = { floor, column: column + across, row: row + down };
    const room = rooms.get(cellKey(cell));
    if (room) round.set(room, cell);
  }
  return round;
}

/** The explored ones of those. A neighbour at the end of a long passage is drawn in closer. */
function cellsNear({ world, knows, exits }: Knowledge, here: Id): Map<Id, Cell> {
  const { cells } = layoutOf(world);
  const { floor, column, row } = cells.get(here)!;
  const near = new Map([...cellsRound(world, here)].filter(([room]) => knows(room)));
  for (const { to } of exits(here)) {
    const far = cells.get(to)!;
    if (near.has(to) || far.floor !== floor || !knows(to)) continue;
    const cell = {
      floor,
      column: column + Math.sign(far.column - column),
      row: row + Math.sign(far.row - row),
    };
    if (![...near.values()].some((it) => cellKey(it) === cellKey(cell))) near.set(to, cell);
  }
  return near;
}

function draw(scene: Scene, reach: "near" | "all"): Chart {
  const known = { ...knowledgeOf(scene), travel: (room: Id) => printTravel(scene, room) };
  return chartRooms(known, reach === "near" ? cellsNear(known, scene.state.room) : undefined);
}

/** The rooms and hidden exits that the near map of a room depends on, whatever is known. */
type Neighbourhood = { readonly key: string; readonly rooms: Id[]; readonly hidden: Exit[] };

let neighbourhoods = 0;

const neighbourhoodOf = perWorld((world) =>
  memo(MOST_NEIGHBOURHOODS, (here: Id): Neighbourhood => {
    const exits = (room: Id): readonly Exit[] => world.rooms.get(room)!.exits;
    const beyond = (room: Id): Id[] => exits(room).map(({ to }) => to);
    const drawn = [...cellsRound(world, here).keys(), ...beyond(here)];
    const reached = [...new Set([...drawn, ...drawn.flatMap(beyond)])];
    return {
      key: `${neighbourhoods++} `,
      rooms: [...new Set([...reached, ...drawn.flatMap((room) => roomsNamedLike(world, room))])],
      hidden: reached.flatMap(exits).filter(({ hidden }) => hidden),
    };
  })
);

/** Of all worlds together. Players see the same few neighbourhoods again and again. */
const nearCharts = new Map<string, Chart>();

/** What the hero has explored, close by or everywhere. */
export function chartOf(scene: Scene, reach: "near" | "all"): Chart {
  if (reach === "all") return draw(scene, reach);
  const { key, rooms, hidden } = neighbourhoodOf(scene.world)(scene.state.room);
  const known = [
    ...rooms.map((room) => fact(scene, "visited", room) ? 1 : 0),
    ...hidden.map((exit) => holds(scene, exit.if) ? 1 : 0),
  ];
  return remembered(nearCharts, key + known.join(""), MOST_NEAR, () => draw(scene, reach));
}

/** Differs between two scenes of a game whenever the near map would be drawn differently. */
export function chartKey(scene: Scene): string {
  const known = knowledgeOf(scene);
  const { knows, exits } = known;
  const seen = [...cellsNear(known, scene.state.room).keys()]
    .map((room) => exits(room).map(({ direction, to }) => direction + (knows(to) ? "" : "?")));
  const visited = Object.keys(scene.state.facts.visited ?? {}).length;
  return `${scene.state.room} ${visited} ${seen.join(" ")}`;
}

const hiddenExits = perWorld((world) =>
  [...world.rooms.values()].flatMap(({ exits }) => exits.filter(({ hidden }) => hidden))
);

/** Whether the near map is drawn alike in two scenes of a game. */
export function isChartedAlike(one: Scene, other: Scene): boolean {
  if (one.state.room !== other.state.room) return false;
  const isUnchanged = one.state.facts.visited === other.state.facts.visited &&
    hiddenExits(one.world).every((exit) => holds(one, exit.if) === holds(other, exit.if));
  return isUnchanged || chartKey(one) === chartKey(other);
}
