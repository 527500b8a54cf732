import { BOARD_ROWS } from "../store/delves/board.ts";
import { setAll } from "../store/kv/database.ts";
import { KEYS } from "../store/kv/keys.ts";
import { pack } from "../store/kv/values.ts";
import { storeOf } from "../store/store.ts";
import { percentile, report, timed } from "./figures.ts";
import { meteredApp } from "./serving/metering.ts";

// The page of a day with 10,000 entries against one with 100, taking turns on one database file.

const folder = Deno.makeTempDirSync();
const kv = await Deno.openKv(`${folder}/kv`);
const days = [["2026-01-01", 100], ["2026-01-02", 10_000]] as const;
for (const [day, length] of days) {
  await setAll(
    storeOf(kv).db,
    Array.from({ length }, (_, at) => [
      KEYS.entry({ day, score: 1000 - at * 5 % 900, rounds: 200 + at % 97, id: `${10_000 + at}` }),
      pack({ name: "Rival", rests: 3, deaths: 0 }),
    ]),
  );
}

const app = meteredApp(kv);
const pages = days.map(([day, length]) => ({
  day,
  length,
  times: [] as number[],
  meter: app.take(),
}));
for (let round = 0; round < 1000; round++) {
  for (const page of pages) {
    const [ms, html] = await timed(() => app.get(`/delve?seed=${page.day}`));
    if (html.match(/Rival/g)?.length !== BOARD_ROWS) throw new Error("The board was not shown.");
    page.times.push(ms);
    page.meter = app.take();
  }
}
const medians = pages.map(({ times }) => percentile(times, 0.5));
pages.forEach(({ length, meter: { trips, read } }, at) =>
  report(`${length} entries`, `${medians[at].toFixed(2)} ms, KV trips ${trips}, bytes read ${read}`)
);
report("Ratio", (medians[1] / medians[0]).toFixed(2));
kv.close();
Deno.removeSync(folder, { recursive: true });
