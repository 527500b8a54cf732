import { kitFiles } from "../cli/kit.ts";
import { finish, restsOf, scoreOf } from "../engine/mod.ts";
import { numberOf } from "../formats/delve/dealer.ts";
import { readKit } from "../formats/delve/kit.ts";
import { dealDelve, fileOf, provedDelve } from "../formats/delve/mod.ts";
import { dayAt } from "../formats/delve/seeds.ts";
import { worldIn } from "../formats/world/mod.ts";
import { Delver } from "./delver.ts";
import { handsWith } from "./delve-with.ts";
import { percentile, report, timed } from "./figures.ts";

// delve.ts [proofs|balance] [SEEDS], or delve.ts show SEED [ID...] [--only]

const kit = readKit(kitFiles());

/** Half are the days from 2027 on, and half are words. */
function seedsOf(count: number): string[] {
  return Array.from(
    { length: count },
    (_, at) => at % 2 ? `word ${at}` : dayAt(Date.UTC(2027, 0, 1 + at / 2)),
  );
}

async function proofs(seeds: readonly string[]): Promise<void> {
  const [times, redealt]: [number[], string[]] = [[], []];
  for (const seed of seeds) {
    const [ms, { deal }] = await timed(() => finish(provedDelve(kit, seed)));
    times.push(ms);
    if (deal > 0) redealt.push(seed);
  }
  const [median, high, worst] = [0.5, 0.99, 1].map((it) => percentile(times, it).toFixed(0));
  report(
    "Proved",
    `${times.length}, of which ${redealt.length} were dealt again ${redealt.join(", ")}`,
  );
  report("Making and proving one", `median ${median} ms, p99 ${high} ms, worst ${worst} ms`);
}

function balance(seeds: readonly string[]): void {
  const runs = seeds.flatMap((seed) => {
    const delve = dealDelve(kit, seed);
    const world = worldIn([fileOf(delve)]);
    return [true, false].map((careful) => {
      const bot = new Delver(world, numberOf(seed), careful);
      const lives = delve.floors.map((floor) => (bot.clearFloor(floor), bot.state.deaths === 0));
      const figures = {
        rests: restsOf(bot),
        score: scoreOf(bot),
        commands: bot.moves.length,
        rooms: world.rooms.size,
      };
      return { careful, lives, figures, boss: delve.floors.at(-1)!.pieces.boss!.id };
    });
  });
  const share = (of: typeof runs, floor: number = -1): string =>
    `${(100 * of.filter(({ lives }) => lives.at(floor)).length / of.length).toFixed(1)}%`;
  for (const [careful, own] of Map.groupBy(runs, (it) => it.careful)) {
    report(
      careful ? "Plays well: no death" : "Only attacks: no death",
      `${share(own)} (after floors 1 and 2: ${share(own, 0)}, ${share(own, 1)})`,
    );
    for (const [boss, met] of Map.groupBy(own, (it) => it.boss)) report(`  ${boss}`, share(met));
    for (const name of careful ? ["rests", "score", "commands", "rooms"] as const : []) {
      const spread = [0, 0.1, 0.5, 0.9, 1].map((it) =>
        percentile(own.map((run) => run.figures[name]), it)
      );
      report(`  ${name}: least, p10, median, p90, most`, spread.join(", "));
    }
  }
}

const [job, ...args] = Deno.args;
if (job === "show") {
  const [seed, ...ids] = args.filter((it) => it !== "--only");
  const delve = dealDelve(kit, seed, 0, handsWith(kit, seed, ids, args.includes("--only")));
  console.log("%s", fileOf(delve).text);
} else {
  const seeds = seedsOf(Number(args[0] ?? 1000));
  if (job !== "proofs") balance(seeds);
  if (job !== "balance") await proofs(seeds);
}
