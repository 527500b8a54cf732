import { type Hint, type HintAsked, hintFor, noHint } from "../../engine/mod.ts";
import { readKit } from "../../formats/delve/kit.ts";
import { readExport, writeExport } from "../../formats/exports.ts";
import type { Findings } from "../../formats/findings.ts";
import type { Verdict } from "../../formats/verdict.ts";
import { isImage, joined, type SourceFile } from "../../formats/world/files.ts";
import { worldIn } from "../../formats/world/mod.ts";
import { piecesOf } from "../../formats/world/pieces.ts";
import { exportGame, type Unpacked, unpackExport } from "../../store/games/transfer.ts";
import type { Edition } from "../../store/worlds/editions.ts";
import { oneFileOf } from "../building/one-file.tsx";
import type { Player } from "../building/player.ts";
import { strandedGames, upgradeGame } from "./editions.ts";
import { lessonsFile } from "./lessons.ts";
import { formChange } from "../forms/changes.ts";
import { formPage } from "../forms/pages.tsx";
import { inspect, studyOf } from "./inspection.ts";
import { paced } from "./pacing.ts";
import { playTest, wayTo } from "./playtest.ts";

// All the long work that a stranger can ask for. It runs off the thread that answers players.

/** In the worker's time. */
const HINT_MS = 15_000;
const DELVE_MS = 60_000;

type Source = Pick<Edition, "files">;

/** A job is given its input, a way to tell what it has found so far, and a signal to stop. */
export const JOBS = {
  inspect,
  playTest,
  wayTo,
  upgradeGame,
  strandedGames,
  lessonsFile,
  formPage,
  formChange,

  async map({ text, name }: { text: string; name: string }, tell: Tell<Findings>): Promise<void> {
    const { BadMap, worldFromMap } = await import("../../formats/trizbort/mod.ts");
    try {
      tell({ imported: { text: worldFromMap(text, name).text } });
    } catch (error) {
      if (!(error instanceof BadMap)) throw error;
      tell({ imported: { fault: error.message } });
    }
  },

  /** An upload: a text, or an archive of texts and images. */
  async open(bytes: Uint8Array, tell: Tell<{ text: string; images: SourceFile[] }>): Promise<void> {
    const { decodeText } = await import("../../formats/decoding.ts");
    const { isArchive, unzipWorld } = await import("../../formats/archive.ts");
    const { texts, images } = isArchive(bytes) ? unzipWorld(bytes) : { texts: [bytes], images: [] };
    const files = texts.map((it) => ({ name: "", text: decodeText(it) }));
    tell({ text: files.length > 1 ? joined(files) : files[0].text, images });
  },

  /** Each image goes where the text looks for it, so that the folder is a world to `check`. */
  async zip({ files }: Source, tell: Tell<Uint8Array<ArrayBuffer>>): Promise<void> {
    const { zipWorld } = await import("../../formats/archive.ts");
    const { paths } = studyOf(files).images;
    const placed = files.flatMap((file) =>
      (paths.get(file.name) ?? [file.name]).map((name) => ({ ...file, name }))
    );
    tell(zipWorld(placed));
  },

  build(
    { files: all, player, verdict }: Source & { player: Player; verdict: Verdict },
    tell: Tell<Uint8Array<ArrayBuffer>>,
  ): void {
    const { world, images } = studyOf(all);
    const files = all.filter((it) => !isImage(it) || images.paths.has(it.name));
    tell(new TextEncoder().encode(oneFileOf(player, { world: world!, files, verdict })));
  },

  /** `files` are the kit's. */
  async delve(
    { files, seed }: Source & { seed: string },
    tell: Tell<SourceFile | null>,
    signal: AbortSignal,
  ): Promise<void> {
    const { provedDelve } = await import("../../formats/delve/mod.ts");
    const work = provedDelve(readKit(files), seed);
    const found = await paced(work, { ms: DELVE_MS, signal, report: () => tell(null) });
    if (!found) throw new Error("A delve was not proved in time.");
    tell(found.file);
  },

  read({ files }: Source, tell: Tell<string[]>): void {
    tell(piecesOf(worldIn(files)));
  },

  async hint(
    { files, ...asked }: Source & HintAsked,
    tell: Tell<{ hint: Hint | null } | null>,
    signal: AbortSignal,
  ): Promise<void> {
    const work = hintFor(studyOf(files).world!, asked);
    const boxed = (function* () {
      return { hint: yield* work };
    })();
    const found = await paced(boxed, { ms: HINT_MS, signal, report: () => tell(null) });
    tell(found ?? { hint: noHint(asked.position) });
  },

  async import(
    { id, bytes }: { id: string; bytes: Uint8Array },
    tell: Tell<Unpacked>,
  ): Promise<void> {
    const game = readExport((await import("../../formats/decoding.ts")).decodeText(bytes));
    tell(unpackExport(id, game, worldIn(game.files)));
  },

  export(
    { turns, ...game }: Awaited<ReturnType<typeof exportGame>>,
    tell: Tell<Uint8Array<ArrayBuffer>>,
  ): void {
    tell(writeExport({ ...game, turns: turns.map((it) => JSON.parse(it)) }));
  },
};

export type Tell<Found> = (found: Found) => void;
export type JobKind = keyof typeof JOBS;
export type InputOf<K extends JobKind> = Parameters<typeof JOBS[K]>[0];
export type FoundBy<K extends JobKind> = Parameters<Parameters<typeof JOBS[K]>[1]>[0];
