export const MAX_SEED = 40;

const DAY_MS = 86_400_000;

/** A seed that cannot be used. The message is for whoever gave it. */
export class BadSeed extends Error {}

/** Three numbers, of which one is a year, are meant as a day, however they are parted. */
function asDay(seed: string): string | undefined {
  const parts = seed.split(/ ?[ ./_\u2212\p{Pd}] ?/u);
  const isDate = parts.length === 3 && parts.every((it) => /^(\d\d?|\d{4})$/.test(it));
  if (!isDate || parts.filter((it) => it.length === 4).length !== 1) return;
  const day = parts.map((it) => it.padStart(2, "0")).join("-");
  if (dayNumberOf(day) !== null) return day;
  throw new BadSeed(
    `${seed} is not a day. Give the year, the month and the day, as in 2026-12-30.`,
  );
}

/** A seed as it was typed, without what should make no difference: case, spacing and accents' encoding. */
export function seedOf(typed: string): string {
  const seed = typed.normalize("NFKC").replace(/\p{DI}/gu, "").replace(/[\s\p{Cc}]+/gu, " ").trim()
    .toLowerCase();
  if (seed === "") {
    throw new BadSeed("A seed cannot be empty. Give any word, or a date such as 2026-12-30.");
  }
  if (seed.length > MAX_SEED) {
    throw new BadSeed(
      `That seed is too long. A seed can have ${MAX_SEED} characters, and an emoji counts as two.`,
    );
  }
  return asDay(seed) ?? seed;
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
