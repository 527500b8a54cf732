import { parseArgs } from "node:util";
import { didYouMean } from "../formats/problems.ts";
import { bundledWalkthrough, DEFAULT_WORLD } from "./bundled.ts";
import { Failure, runToEnd } from "./failure.ts";
import { giveUp } from "./permissions.ts";

type Options =
  & Partial<Record<"world" | "seed" | "states" | "days" | "out", string>>
  & Partial<Record<"json" | "overwrite" | "dry-run" | "force", boolean>>;

type Job = {
  readonly usage: string;
  readonly does: string;
  readonly options: readonly (keyof Options)[];
  /** The fewest and the most arguments. */
  readonly takes: readonly [number, number];
  /** A job without it gives up the network before it starts, and writing too unless it `writes`. */
  readonly usesDatabase?: true;
  readonly writes?: true;
  /** Each job imports its own code, so that none pays for loading another's. */
  readonly run: (options: Options, args: string[]) => Promise<number | void>;
};

const OPTIONS = {
  world: { type: "string" },
  seed: { type: "string" },
  states: { type: "string" },
  days: { type: "string" },
  out: { type: "string" },
  force: { type: "boolean" },
  json: { type: "boolean" },
  overwrite: { type: "boolean" },
  "dry-run": { type: "boolean" },
  help: { type: "boolean", short: "h" },
} as const;

function wholeNumber(flag: string, text: string): number {
  if (!/^-?\d{1,15}$/.test(text)) throw new Failure(`--${flag} takes a whole number.`, 2);
  return Number(text);
}

function limitOf(states?: string): number | undefined {
  return states === undefined ? undefined : wholeNumber("states", states);
}

const JOBS: ReadonlyMap<string, Job> = new Map<string, Job>([
  ["serve", {
    usesDatabase: true,
    usage: "serve [--world WORLD]",
    does: "Serves the game, with that world at /. The default.",
    options: ["world"],
    takes: [0, 0],
    run: async ({ world }) => await (await import("../main.ts")).serve(world),
  }],
  ["play", {
    usage: "play [--world WORLD] [--seed N] [--json]",
    does: "Plays in the terminal, or from standard input.",
    options: ["world", "seed", "json"],
    takes: [0, 0],
    async run({ world = DEFAULT_WORLD, seed, json = false }) {
      const dice = seed === undefined ? Math.random() * 2 ** 32 : wholeNumber("seed", seed);
      const { loadWorld, worldFiles } = await import("./worlds.ts");
      await (await import("./play.ts")).play(
        loadWorld(worldFiles(world)),
        dice,
        json,
        bundledWalkthrough(world),
      );
    },
  }],
  ["check", {
    usage: "check WORLD... [--json] [--states N]",
    does: "Finds errors, and proves that a world can be won and has no dead ends.",
    options: ["json", "states"],
    takes: [1, Infinity],
    async run({ json = false, states }, worlds) {
      return (await import("./check.ts")).check(worlds, json, limitOf(states));
    },
  }],
  ["build", {
    writes: true,
    usage: "build WORLD --out FILE [--force] [--states N]",
    does: "Checks a world, and writes one HTML file that plays it with no server.",
    options: ["out", "force", "states"],
    takes: [1, 1],
    async run({ out, force = false, states }, [world]) {
      if (!out) throw new Failure("Say which file to write, as in --out game.html.", 2);
      await (await import("./build.ts")).build(world, { out, force, limit: limitOf(states) });
    },
  }],
  ["balance", {
    usage: "balance WORLD [--json]",
    does: "Has two bots fight each foe 1,000 times, and prints how they fare.",
    options: ["json"],
    takes: [1, 1],
    run: async ({ json = false }, [world]) => (await import("./balance.ts")).balance(world, json),
  }],
  ["import", {
    usage: "import FILE",
    does: "Prints a world made from a Trizbort map.",
    options: [],
    takes: [1, 1],
    run: async (_, [file]) => (await import("./import.ts")).importMap(file),
  }],
  ["delve", {
    usage: "delve SEED",
    does: "Prints a proved dungeon, made from a date or any word.",
    options: [],
    takes: [1, 1],
    run: async (_, [seed]) => (await import("./delve.ts")).delve(seed),
  }],
  ["backup", {
    usesDatabase: true,
    usage: "backup FILE",
    does: "Writes the whole database to a file. The server can go on running.",
    options: [],
    takes: [1, 1],
    run: async (_, [file]) => (await import("./backup.ts")).backup(file),
  }],
  ["restore", {
    usesDatabase: true,
    usage: "restore FILE [--overwrite]",
    does: "Puts a backup into an empty database, or over what one has.",
    options: ["overwrite"],
    takes: [1, 1],
    run: async ({ overwrite = false }, [file]) =>
      (await import("./backup.ts")).restore(file, overwrite),
  }],
  ["prune", {
    usesDatabase: true,
    usage: "prune [--days N] [--dry-run]",
    does: "Deletes the games that have been idle for N days, or else 400.",
    options: ["days", "dry-run"],
    takes: [0, 0],
    async run({ days = "400", "dry-run": dry = false }) {
      if (wholeNumber("days", days) < 0) throw new Failure("--days cannot be below 0.", 2);
      await (await import("./prune.ts")).prune(Number(days), dry);
    },
  }],
  ["remove-world", {
    usesDatabase: true,
    usage: "remove-world LINK",
    does: "Takes a published world down for good.",
    options: [],
    takes: [1, 1],
    run: async (_, [link]) => (await import("./remove-world.ts")).removeWorld(link),
  }],
  ["board", {
    usesDatabase: true,
    usage: "board [DAY]",
    does: "Lists the entries on a day's board, or else today's.",
    options: [],
    takes: [0, 1],
    run: async (_, [day]) => (await import("./board.ts")).board(day),
  }],
  ["remove-entry", {
    usesDatabase: true,
    usage: "remove-entry ID",
    does: "Takes an entry off its board for good.",
    options: [],
    takes: [1, 1],
    run: async (_, [id]) => (await import("./board.ts")).removeEntry(id),
  }],
]);

function usage(): string {
  const jobs = [...JOBS.values()].map(({ usage, does }) => `  trollgate ${usage}\n      ${does}`);
  return `Usage:\n${jobs.join("\n")}\n\nWORLD is a bundled world's name, a file or a folder.`;
}

async function run(args: string[]): Promise<number> {
  let parsed;
  try {
    parsed = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw new Failure(`${(error as Error).message.split(". ")[0]}.\n\n${usage()}`, 2);
  }
  const { values, positionals: [name = "serve", ...rest] } = parsed;
  if (values.help || name === "help") {
    console.log(usage());
    return 0;
  }
  const job = JOBS.get(name);
  if (!job) {
    throw new Failure(
      `There is no command "${name}".${didYouMean(name, JOBS.keys())}\n\n${usage()}`,
      2,
    );
  }
  const stray = Object.keys(values).some((key) => !job.options.includes(key as keyof Options));
  if (stray || rest.length < job.takes[0] || rest.length > job.takes[1]) {
    throw new Failure(`Usage: trollgate ${job.usage}`, 2);
  }
  if (!job.usesDatabase) giveUp("net");
  if (!job.usesDatabase && !job.writes) giveUp("write");
  return await job.run(values, rest) ?? 0;
}

await runToEnd(() => run(Deno.args));
