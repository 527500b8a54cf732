import { type Probe, startingFact } from "../facts.ts";
import { remembered } from "../memo.ts";
import { plotRules } from "../plot.ts";
import { type Facts, startState, type State, type Table } from "../state.ts";
import { step } from "../step.ts";
import type { Id, World } from "../world.ts";
import type { Work } from "./budget.ts";
import { bystandersOf, candidatesOf, passOf } from "./candidates.ts";
import { copyOf, harvester, NOTHING, type Sapling, sharer, STAYS } from "./saplings.ts";
import type { Action, Tangle, Trace } from "./trace.ts";
import { isTracked, newVariable, type Value, type Variable } from "./variables.ts";

// The solver has no rules of its own. It watches the real `step` play each command under every
// combination of the facts that the step asks for, and keeps the answers as a decision tree.

const STEPS_FOR_ONE = 20_000;
const STEPS_IN_ALL = 3_000_000;
/** Only a mix of values that cannot arise, such as two boxes each inside the other, reads more. */
const READS_IN_A_STEP = 20_000;
const [THINGS, CHARACTERS] = ["any thing", "any character"];
const ABSURD = Symbol("absurd");

type Tracer = {
  readonly world: World;
  readonly rooms: ReadonlyMap<Id, number>;
  readonly heeded: ReadonlySet<number>;
  readonly bystanders: ReadonlySet<Id>;
  readonly known: Map<Table, Map<Id, Variable | null>>;
  readonly variables: Variable[];
  readonly saplings: Map<Action, Sapling>;
  readonly share: (tree: Sapling) => Sapling;
  readonly readers: Map<Variable, Set<Action>>;
  /** By place and id or kind: the actions that must start over if that comes to be possible there. */
  readonly listers: Map<string, Set<Action>>;
  /** By place: what can be there. */
  readonly visitors: Map<Value, Set<Id>>;
  /** To be traced, or traced further because something that they read has gained a value. */
  readonly due: Set<Action>;
  readonly stale: Set<Action>;
  readonly reached: Set<number>;
  steps: number;
};

function setAt<K, V>(sets: Map<K, Set<V>>, key: K): Set<V> {
  return remembered(sets, key, Infinity, () => new Set());
}

function variableOf(tracer: Tracer, table: Table, id: Id): Variable | null {
  let byId = tracer.known.get(table);
  if (!byId) tracer.known.set(table, byId = new Map());
  let variable = byId.get(id);
  if (variable !== undefined) return variable;
  variable = isTracked(tracer.world, table, id) ? newVariable(tracer.world, table, id) : null;
  byId.set(id, variable);
  if (variable && table === "place") setAt(tracer.visitors, variable.values[0]).add(id);
  if (variable && table === "count") {
    for (let n = 0; n <= tracer.world.counters.get(id)!.max; n++) admit(tracer, variable, n);
  }
  return variable;
}

function admit(tracer: Tracer, variable: Variable, value: Value): number {
  const at = variable.values.indexOf(value);
  if (at >= 0) return at;
  if (variable.index < 0) variable.index = tracer.variables.push(variable) - 1;
  for (const action of setAt(tracer.readers, variable)) tracer.due.add(action);
  if (variable.table === "place") {
    setAt(tracer.visitors, value).add(variable.id);
    const kind = tracer.world.things.has(variable.id) ? THINGS : CHARACTERS;
    for (const asked of [variable.id, ...(tracer.bystanders.has(variable.id) ? [] : [kind])]) {
      for (const action of tracer.listers.get(`${value} ${asked}`) ?? []) {
        tracer.due.add(action);
        tracer.stale.add(action);
      }
    }
  }
  return variable.values.push(value) - 1;
}

/** Plays an action once. A variable that is not pinned gets its first value, and a fork. */
function play(tracer: Tracer, action: Action, state: State, pins: Map<Variable, number>): Sapling {
  const { world } = tracer;
  const written = new Map<Variable, Value>();
  const chosen = new Set<Variable>();
  const loose = new Map<Table, Map<Id, Value>>();
  const entered: Id[] = [];
  let reads = 0;
  const read = (table: Table, id: Id): Value => {
    if (++reads > READS_IN_A_STEP) throw ABSURD;
    const variable = variableOf(tracer, table, id);
    if (!variable) return loose.get(table)?.get(id) ?? startingFact(world, table, id);
    if (written.has(variable)) return written.get(variable)!;
    if (!pins.has(variable)) chosen.add(variable);
    return variable.values[pins.get(variable) ?? 0];
  };
  const probe: Probe = {
    read: <T extends Table>(table: T, id: Id) => read(table, id) as Facts[T],
    write(table, id, value) {
      if (table === "visited") entered.push(id);
      const variable = variableOf(tracer, table, id);
      if (!variable) return void loose.set(table, (loose.get(table) ?? new Map()).set(id, value));
      admit(tracer, variable, value);
      written.set(variable, value);
    },
    at(place, ids) {
      const kind = world.things.has(ids.keys().next().value ?? "") ? THINGS : CHARACTERS;
      setAt(tracer.listers, `${place} ${kind}`).add(action);
      const here = [...setAt(tracer.visitors, place)].filter((id) =>
        ids.has(id) && !tracer.bystanders.has(id)
      );
      return here.sort((a, b) => ids.get(a)! - ids.get(b)!)
        .filter((id) => read("place", id) === place);
    },
    mayBe(id, place) {
      const may = setAt(tracer.visitors, place).has(id);
      if (!may) setAt(tracer.listers, `${place} ${id}`).add(action);
      return may;
    },
    heeds: (rule) => tracer.heeded.has(rule),
    survives: (foe) => (action.foe = foe, action.glancing),
  };
  let tree = NOTHING;
  try {
    const { state: after, result, fired, ending } = step(world, state, action.command, probe);
    // A refusal is only a round gone by, and one command stands for all of those.
    if (result === "done" || fired.length > 0 || action.passes) {
      const changes = [...written].map(([it, value]) => [it, it.values.indexOf(value)] as const)
        .filter(([it, value]) => value !== (chosen.has(it) ? 0 : pins.get(it)));
      const to = tracer.rooms.get(after.room)!;
      tree = { written: changes, to: to === action.room ? STAYS : to, entered, ending, fired };
      tracer.reached.add(to);
    }
  } catch (thrown) {
    if (thrown !== ABSURD) throw thrown;
  }
  for (const variable of [...chosen].reverse()) {
    setAt(tracer.readers, variable).add(action);
    tree = { variable, cases: [tree] };
  }
  return tree;
}

/** Fills in the cases that an action's tree lacks. Returns false if there are too many. */
function* grow(tracer: Tracer, action: Action, state: State): Work<boolean> {
  const limit = Math.min(STEPS_IN_ALL, tracer.steps + STEPS_FOR_ONE);
  const pins = new Map<Variable, number>();
  const old = tracer.stale.delete(action) ? undefined : tracer.saplings.get(action);
  const root = old ? copyOf(old) : play(tracer, action, state, pins);
  if (!old && ++tracer.steps % 100 === 0) yield;
  const path = "cases" in root ? [root] : [];
  while (path.length > 0) {
    const { variable, cases } = path.at(-1)!;
    const value = (pins.get(variable) ?? -1) + 1;
    if (value === variable.values.length) {
      pins.delete(variable);
      path.pop();
      continue;
    }
    pins.set(variable, value);
    if (value === cases.length) {
      if (++tracer.steps > limit) return false;
      if (tracer.steps % 100 === 0) yield;
      cases.push(play(tracer, action, state, pins));
    }
    const next = cases[value];
    if ("cases" in next) path.push(next);
  }
  tracer.saplings.set(action, tracer.share(root));
  return true;
}

export function* traceWorld(world: World): Work<Trace | Tangle> {
  const rooms = [...world.rooms.keys()];
  const tracer: Tracer = {
    world,
    rooms: new Map(rooms.map((id, at) => [id, at])),
    heeded: new Set(plotRules(world).map(({ index }) => index)),
    bystanders: bystandersOf(world),
    known: new Map(),
    variables: [],
    saplings: new Map(),
    share: sharer(),
    readers: new Map(),
    listers: new Map(),
    visitors: new Map(),
    due: new Set(),
    stale: new Set(),
    reached: new Set([rooms.indexOf(world.start)]),
    steps: 0,
  };
  for (const id of [...world.things.keys(), ...world.characters.keys()]) {
    variableOf(tracer, "place", id);
  }
  const candidates = candidatesOf(world);
  const start = startState(world, 0);
  const actions = new Map<number, Action[]>();
  const add = (action: Action): void => {
    actions.get(action.room)!.push(action);
    tracer.due.add(action);
  };
  do {
    for (const room of tracer.reached.difference(actions)) {
      actions.set(room, []);
      for (const command of candidates(world.rooms.get(rooms[room])!)) {
        add({
          room,
          command,
          passes: command === passOf(world),
          glancing: false,
          foe: null,
          traced: null,
        });
      }
    }
    // New rooms come first, so that what they add to a variable is taken up all at once.
    const fresh = [...tracer.due].filter((action) => !tracer.saplings.has(action));
    for (const action of fresh.length > 0 ? fresh : [...tracer.due]) {
      tracer.due.delete(action);
      const fought = action.foe !== null;
      if (!(yield* grow(tracer, action, { ...start, room: rooms[action.room] }))) {
        return { tangled: action };
      }
      if (!fought && action.foe !== null) add({ ...action, glancing: true });
    }
  } while (tracer.due.size > 0 || tracer.reached.size > actions.size);

  const harvest = harvester();
  for (const [action, sapling] of tracer.saplings) {
    const idle = harvest(NOTHING, action.room);
    const traced = harvest(sapling, action.room);
    if (traced !== idle) action.traced = traced;
    if (++tracer.steps % 100 === 0) yield;
  }
  const useful = rooms.map((_, room) => actions.get(room)?.filter(({ traced }) => traced) ?? []);
  return { world, rooms, variables: tracer.variables, actions: useful };
}
