import * as v from "valibot";
import { Unreadable } from "../../formats/saves.ts";
import { type MaybeStored, untilSettled } from "../kv/database.ts";
import { KEYS } from "../kv/keys.ts";
import { pack, unpack } from "../kv/values.ts";
import type { Store } from "../store.ts";
import { type Edition, findEdition, keepEdition } from "../worlds/editions.ts";

// A day's first run pins its delve, so that a release with another kit cannot change it.

const PIN = v.object({ world: v.string() });

/** The hash of the edition. */
export function readPin({ value }: MaybeStored): string | null {
  return value === null ? null : unpack(PIN, value, "That day's delve").world;
}

export async function findPinned(store: Store, day: string): Promise<Edition | null> {
  const hash = readPin(await store.db.get(KEYS.delve(day)));
  const edition = hash === null ? null : await findEdition(store, hash);
  if (hash !== null && !edition) throw new Unreadable("That day's delve is missing.");
  return edition;
}

/** Gives the day's delve, which is this one unless another instance was first. */
export function pin(store: Store, day: string, edition: Edition): Promise<Edition> {
  return untilSettled(async () => {
    const [key, kept] = [KEYS.delve(day), await keepEdition(store, edition)];
    await store.db.commitUnsure((operation) =>
      operation.check(kept, { key, versionstamp: null }).set(key, pack({ world: edition.hash }))
    );
    return await findPinned(store, day);
  });
}
