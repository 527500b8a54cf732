import {
  bundledFiles,
  bundledWalkthrough,
  bundledWorlds,
  DEFAULT_WORLD,
  slugOf,
} from "./cli/bundled.ts";
import { openDatabase } from "./cli/database.ts";
import { Failure, runToEnd } from "./cli/failure.ts";
import { kitFiles } from "./cli/kit.ts";
import { listenUntilStopped } from "./cli/listen.ts";
import { readSettings } from "./cli/settings.ts";
import { createApp } from "./routes/app.ts";
import { Background } from "./routes/background/background.ts";
import { Delves } from "./routes/delve/delves.ts";
import { limiterOf } from "./routes/http/rates.ts";
import { bundleWorlds } from "./routes/worlds/bundled.ts";

function log(line: Readonly<Record<string, unknown>>): void {
  console.error("%s", JSON.stringify({ time: new Date().toISOString(), ...line }));
}

/** Serves until SIGINT or SIGTERM, with `front` at `/`. */
export async function serve(front: string = DEFAULT_WORLD): Promise<void> {
  const settings = readSettings();
  const worlds = new Map([...bundledWorlds().keys()].map((name) => [name, bundledFiles(name)]));
  if (!worlds.has(front)) {
    worlds.set(slugOf(front), (await import("./cli/worlds.ts")).worldFiles(front));
  }
  using background = new Background();
  const store = await openDatabase(settings.kvPath, "create", { readWorld: background.readWorld });
  try {
    const bundled = bundleWorlds(store, slugOf(front), worlds, bundledWalkthrough);
    try {
      bundled.editions.get(bundled.front)!();
    } catch (error) {
      throw new Failure((error as Error).message);
    }
    const app = createApp({
      store,
      bundled,
      frontOnly: front !== DEFAULT_WORLD,
      log,
      background,
      workshop: settings.workshop,
      delves: new Delves(store, background, kitFiles),
      board: settings.board,
      contact: settings.contact,
      limit: limiterOf(settings.rateLimits ? settings : null),
    });
    await listenUntilStopped(settings, app.fetch, log);
  } finally {
    store.db.close();
  }
  log({ level: "info", event: "stopped" });
}

if (import.meta.main) await runToEnd(serve);
