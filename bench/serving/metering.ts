import { DEFAULT_WORLD } from "../../cli/bundled.ts";
import { kitFiles } from "../../cli/kit.ts";
import { createApp } from "../../routes/app.ts";
import { Background } from "../../routes/background/background.ts";
import { Delves } from "../../routes/delve/delves.ts";
import { limiterOf } from "../../routes/http/rates.ts";
import { bundleWorlds } from "../../routes/worlds/bundled.ts";
import { storeOf } from "../../store/store.ts";
import type { Post } from "./connection.ts";
import { FILES } from "./players.ts";

/** What has gone to and from KV. Bytes are of keys and values. */
export type Meter = { trips: number; read: number; written: number };

function sizeOf({ key, value }: { key: Deno.KvKey; value: unknown }): number {
  return key.join("").length + 2 * key.length + ((value as Uint8Array | null)?.length ?? 0);
}

function metered(kv: Deno.Kv, meter: Meter): Deno.Kv {
  function read<T extends Deno.KvEntryMaybe<unknown>[]>(entries: T): T {
    meter.trips++;
    for (const entry of entries) meter.read += entry.value === null ? 0 : sizeOf(entry);
    return entries;
  }
  return {
    get: async (key: Deno.KvKey) => read([await kv.get(key)])[0],
    getMany: async (keys: Deno.KvKey[]) => read(await kv.getMany(keys)),
    async *list(range: Deno.KvListSelector, options: Deno.KvListOptions) {
      yield* read(await Array.fromAsync(kv.list(range, options)));
    },
    atomic() {
      const operation = kv.atomic();
      const set = operation.set.bind(operation);
      operation.set = (key, value) => (meter.written += sizeOf({ key, value }), set(key, value));
      meter.trips++;
      return operation;
    },
  } as unknown as Deno.Kv;
}

/** A new instance of the app in this process, whose use of KV is counted. */
export function meteredApp(
  kv: Deno.Kv,
): {
  get(path: string): Promise<string>;
  post(request: Post): Promise<void>;
  take(): Meter;
  forget(game: string): void;
} {
  const meter = { trips: 0, read: 0, written: 0 };
  const store = storeOf(metered(kv, meter));
  const bundled = bundleWorlds(store, DEFAULT_WORLD, new Map([[DEFAULT_WORLD, FILES]]));
  const background = new Background();
  const app = createApp({
    store,
    bundled,
    background,
    delves: new Delves(store, background, kitFiles),
    board: true,
    workshop: false,
    limit: limiterOf(null),
    log: console.error,
  });
  return {
    get: async (path) => await (await app.request(path)).text(),
    async post({ path, ...request }) {
      const { status } = await app.request(path, { method: "POST", ...request });
      if (status !== 200) throw new Error(`A turn got status ${status}.`);
    },
    forget: (game) => store.games.delete(game),
    take() {
      const taken = { ...meter };
      Object.assign(meter, { trips: 0, read: 0, written: 0 });
      return taken;
    },
  };
}
