import { setImmediate } from "node:timers/promises";
import type { Work } from "../engine/mod.ts";

const SLICE_MS = 4;

let queue: Promise<unknown> = Promise.resolve();

/** Runs long work a slice at a time. However much of it there is, requests wait for one slice only. */
export async function inSlices<T>(work: Work<T>): Promise<T> {
  for (;;) {
    const slice = queue.then(() => setImmediate()).then(() => {
      const until = performance.now() + SLICE_MS;
      let next = work.next();
      while (!next.done && performance.now() < until) next = work.next();
      return next;
    });
    queue = slice.catch(() => {});
    const next = await slice;
    if (next.done) return next.value;
  }
}

/** With many more, all would come to wait for the database at once, and leave the thread idle. */
const MOST_IN_STEP = 12;

let step: Promise<void> = Promise.resolve();
let places = 0;

/**
 * Waits for a few requests that have already arrived to catch up. They then go through each stage
 * together, while its code is in the processor's cache, and share a commit.
 */
export function inStep(): Promise<void> {
  if (places-- > 0) return step;
  places = MOST_IN_STEP - 1;
  const next = step.then(() => setImmediate()).then(() => {
    if (step === next) places = 0;
  });
  return step = next;
}
