import { BadSeed, dayAt, dayNumberOf, seedOf } from "../../formats/delve/seeds.ts";
import { Refusal } from "../site.ts";

export type Asked = { readonly seed: string; readonly is: "today" | "earlier" | "word" };

/** The delve that a request names. With no seed at all, it is today's. */
export function askedFor(typed?: string | null): Asked {
  const today = dayAt(Date.now());
  try {
    const seed = seedOf(typed ?? today);
    if (dayNumberOf(seed) === null) return { seed, is: "word" };
    if (seed <= today) return { seed, is: seed === today ? "today" : "earlier" };
    throw new BadSeed(`The delve of ${seed} is not open yet. In UTC, today is ${today}.`);
  } catch (error) {
    throw error instanceof BadSeed ? new Refusal(422, error.message, "/delve") : error;
  }
}
