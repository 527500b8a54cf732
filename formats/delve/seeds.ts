export const MAX_SEED = 40;

const DAY_MS = 86_400_000;

/** A seed that cannot be used. The message is for whoever gave it. */
export class BadSeed extends Error {}

/** A seed as it was typed, without what should make no difference: case, spacing and accents' encoding. */
export function seedOf(typed: string): string {
  const seed = typed.normalize("NFKC").replace(/\p{Cf}/gu, "").replace(/[\s\p{Cc}]+/gu, " ").trim()
    .toLowerCase();
  if (seed === "") {
    throw new BadSeed("A seed cannot be empty. Give any word, or a date such as 2026-12-30.");
  }
  if (seed.length > MAX_SEED) {
    throw new BadSeed(`That seed is too long. A seed can have ${MAX_SEED} characters.`);
  }
  return seed;
}

/** The day in UTC, as its seed. */
export function dayAt(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** Days since 1970. Null if the seed is not a date. */
export function dayNumberOf(seed: string): number | null {
  const time = /^\d{4}-\d\d-\d\d$/.test(seed) ? Date.parse(seed) : NaN;
  return !Number.isNaN(time) && dayAt(time) === seed ? time / DAY_MS : null;
}

export function dayAfter(day: string, days: number = 1): string {
  return dayAt(Date.parse(day) + days * DAY_MS);
}
