import { LRUCache } from "lru-cache";
import { Buffer } from "node:buffer";
import {
  budgetOf,
  chartOfWorld,
  drawPose,
  encountersOf,
  failedTests,
  type Odds,
  oddsOf,
  type Picture,
  PLAYER,
  type Portrait,
  portraitOf,
  type Proof,
  prove,
  startState,
  type Work,
  type World,
} from "../../engine/mod.ts";
import type { Findings, Reading, Sketch } from "../../formats/findings.ts";
import { encodePng } from "../../formats/png.ts";
import { type Verdict, verdictOf } from "../../formats/verdict.ts";
import { readWorld, type WorldRead } from "../../formats/world/mod.ts";
import { isImage, type SourceFile } from "../../formats/world/files.ts";
import { DRAFT_BYTES } from "../../store/drafts/drafts.ts";
import { hashOfFiles } from "../../store/worlds/editions.ts";
import type { Tell } from "./jobs.ts";
import { NoTime, type Pace, paced, pacedRunner } from "./pacing.ts";

/** In the worker's time. A proof that nobody asked for is tried only on a small world, and briefly. */
const PROOF_MS = { asked: 30_000, unasked: 1_500 };
const UNASKED_BYTES = 100_000;
/** After its time, a search has this long to say what it has found. */
const WIND_UP_MS = 3_000;
const FIGHTS_EACH = 200;
const FIGHTS_MS = 10_000;
const TESTS_MS = 10_000;

/** `isSlow` once a proof that nobody asked for has run out of time. */
type Study = WorldRead & {
  isSlow?: boolean;
  reading?: Reading;
  verdict?: Verdict;
  fights?: Findings["fights"];
};

/** What even a small world weighs, with its trace. */
const STUDY_BYTES = 200_000;

const studies = new LRUCache<string, Study>({ maxSize: DRAFT_BYTES + STUDY_BYTES });

function textLength(files: readonly SourceFile[]): number {
  return files.reduce((sum, it) => sum + (isImage(it) ? 0 : it.text.length), 0);
}

export function studyOf(files: readonly SourceFile[]): Study {
  const key = hashOfFiles(files);
  const study = studies.get(key) ?? readWorld(files);
  studies.set(key, study, {
    size: textLength(files) + STUDY_BYTES,
  });
  return study;
}

export function imageOf(picture: Picture): string {
  return `data:image/png;base64,${Buffer.from(encodePng(picture)).toString("base64")}`;
}

export function sketchOf(world: World, { name, alt, pose }: Portrait): Sketch {
  return { name, alt, image: imageOf(drawPose(world, pose)!) };
}

function readingOf({ world, problems: errors, warnings, images }: Study): Reading {
  const problems = [...errors, ...warnings];
  if (!world) return { problems, world };
  const ids = [PLAYER, ...world.characters.keys()];
  // An author sees the invisible too.
  const invisible = Object.fromEntries(ids.map((id) => [id, false]));
  const scene = { world, state: { ...startState(world, 1), facts: { invisible } } };
  const portraits = ids.map((id) => sketchOf(world, portraitOf(scene, id)!));
  const { title, author, blurb, cover, rooms, ifid } = world;
  const about = { title, author, blurb, cover, rooms: rooms.size };
  const used = [...images.paths.keys()];
  return { problems, world: { about, ifid, used, chart: chartOfWorld(world), portraits } };
}

async function proofOf(
  world: World,
  asked: boolean,
  tell: Tell<Findings>,
  signal: AbortSignal,
): Promise<Proof | null> {
  const budget = budgetOf();
  const ms = asked ? PROOF_MS.asked : PROOF_MS.unasked;
  function report(spent: number, waiting: boolean): void {
    const share = Math.min(1, Math.max(spent / ms, budget.spent / (budget.limit || 1)));
    if (asked && spent >= ms) budget.limit = 0;
    const stage = budget.spent > 0 ? `${budget.spent} states looked at` : "trying each command";
    const text = waiting
      ? "Waiting for other authors' proofs to finish."
      : `Proving, for ${Math.round(spent / 1000)} s: ${stage}.`;
    tell({ progress: { text, share } });
  }
  return await paced(prove(world, budget), {
    ms: asked ? ms + WIND_UP_MS : ms,
    signal,
    report,
  });
}

async function failuresOf(
  world: World,
  tell: Tell<Findings>,
  signal: AbortSignal,
): Promise<Proof["warnings"]> {
  try {
    return await failedTests(world, pacedRunner({ ms: TESTS_MS, signal, report: () => tell({}) }));
  } catch (error) {
    if (!(error instanceof NoTime)) throw error;
    const message = `The tests were not finished in the ${
      TESTS_MS / 1000
    } seconds that they may take here.`;
    return [{ source: world.tests[0].source, message }];
  }
}

async function fightsIn(
  world: World,
  walkthrough: readonly string[],
  pace: Pace,
): Promise<Findings["fights"]> {
  const met = [...encountersOf(world, walkthrough)];
  const odds: Odds[] = [];
  function* tryEach(): Work<void> {
    for (const [foe, state] of met) odds.push((yield* oddsOf(world, state, foe, FIGHTS_EACH)).odds);
  }
  await paced(tryEach(), pace);
  if (pace.signal.aborted) return;
  return met.map(([{ name, boss }], at) => ({ name, boss, odds: odds[at] }));
}

/** Proves a world that has no errors, unless that was done before, or nobody asked and it is slow. */
export async function verdictFor(
  files: readonly SourceFile[],
  asked: boolean,
  tell: Tell<Findings>,
  signal: AbortSignal,
): Promise<Verdict | undefined> {
  const study = studyOf(files);
  if (study.verdict || !asked && (study.isSlow || textLength(files) >= UNASKED_BYTES)) {
    return study.verdict;
  }
  const world = study.world!;
  const proof = await proofOf(world, asked, tell, signal);
  const failed = proof && await failuresOf(world, tell, signal);
  if (signal.aborted) return;
  study.isSlow = !proof;
  return study.verdict = proof ? verdictOf(world, proof, study.warnings, failed!) : undefined;
}

export type Inspection = { readonly files: readonly SourceFile[]; readonly asked: boolean };

/** Reads a draft, proves it, and has bots try its fights, telling of each as it is done. */
export async function inspect(
  { files, asked }: Inspection,
  tell: Tell<Findings>,
  signal: AbortSignal,
): Promise<void> {
  const study = studyOf(files);
  const { world } = study;
  tell({ reading: study.reading ??= readingOf(study) });
  if (!world) return;
  const verdict = await verdictFor(files, asked, tell, signal);
  if (!verdict) {
    const text = asked
      ? `No verdict was reached in the ${PROOF_MS.asked / 1000} seconds that a proof may take. ` +
        'Download the draft and run "trollgate check" on it, which has no time limit.'
      : "This world is large, so it is proved only when you ask.";
    return tell({ progress: { text } });
  }
  tell({ verdict });
  const pace = { ms: FIGHTS_MS, signal, report: () => tell({}) };
  study.fights ??= await fightsIn(world, verdict.walkthrough, pace);
  tell({ fights: study.fights });
}
