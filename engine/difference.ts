import type { State } from "./state.ts";

type Table = Readonly<Record<string, unknown>>;
type Tables = Readonly<Record<string, Table | undefined>>;

/** What turns one state into another. A fact that is null goes back to the world's start. */
export type Difference = Partial<Omit<State, "facts">> & { readonly facts?: Tables };

function changesIn(was: Table, is: Table): Record<string, unknown> {
  const changes: Record<string, unknown> = {};
  const [ids, values] = [Object.keys(is), Object.values(is)];
  const [oldIds, oldValues] = [Object.keys(was), Object.values(was)];
  // A table mostly keeps its order, which spares looking each id up.
  let at = 0;
  for (; at < ids.length && ids[at] === oldIds[at]; at++) {
    if (values[at] !== oldValues[at]) changes[ids[at]] = values[at];
  }
  for (const id of oldIds.slice(at)) if (!Object.hasOwn(is, id)) changes[id] = null;
  for (const id of ids.slice(at)) if (was[id] !== is[id]) changes[id] = is[id];
  return changes;
}

export function difference(from: State, to: State): Difference {
  const changes: Record<string, unknown> = {};
  let key: keyof State;
  for (key in to) if (key !== "facts" && from[key] !== to[key]) changes[key] = to[key];
  if (from.facts === to.facts) return changes;
  const [old, now]: Tables[] = [from.facts, to.facts];
  const facts: Record<string, Record<string, unknown>> = {};
  for (const table in old) if (!now[table]) facts[table] = changesIn(old[table]!, {});
  for (const table in now) {
    if (old[table] === now[table]) continue;
    const changed = changesIn(old[table] ?? {}, now[table]!);
    if (Object.keys(changed).length > 0) facts[table] = changed;
  }
  if (Object.keys(facts).length > 0) changes.facts = facts;
  return changes;
}

/** What takes a difference back, given the state that it was applied to. */
export function reverse(from: State, change: Difference): Difference {
  const back: Record<string, unknown> = {};
  for (const key in change) back[key] = from[key as keyof State];
  const changed = change.facts;
  if (!changed) return back;
  const facts: Record<string, Record<string, unknown>> = back.facts = {};
  for (const table in changed) {
    const was = (from.facts as Tables)[table] ?? {};
    facts[table] = {};
    for (const id in changed[table]) facts[table][id] = Object.hasOwn(was, id) ? was[id] : null;
  }
  return back;
}

/** One difference and then another, as one. */
export function combine(first: Difference, then: Difference): Difference {
  const both = Object.assign({}, first, then);
  if (!first.facts || !then.facts) return both;
  const facts: Record<string, Table | undefined> = Object.assign({}, first.facts);
  for (const table in then.facts) facts[table] = Object.assign({}, facts[table], then.facts[table]);
  return Object.assign(both, { facts });
}

export function applyDifference(state: State, { facts: changed = {}, ...rest }: Difference): State {
  const facts: Record<string, unknown> = { ...state.facts };
  for (const [table, changes] of Object.entries(changed)) {
    const merged = Object.entries({ ...(state.facts as Tables)[table], ...changes })
      .filter(([, value]) => value !== null);
    if (merged.length > 0) facts[table] = Object.fromEntries(merged);
    else delete facts[table];
  }
  return { ...state, ...rest, facts };
}
