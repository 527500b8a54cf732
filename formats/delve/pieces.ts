import type { Dealer } from "./dealer.ts";
import type { ById, Piece } from "./kit.ts";

/** A copy of some data, with each `$blank` in its keys and texts filled in. */
export function filled<T>(data: T, blanks: ById<unknown>): T {
  if (typeof data === "string") {
    return data.replace(/\$([a-z_]+)/g, (blank, name) => `${blanks[name] ?? blank}`) as T;
  }
  if (Array.isArray(data)) return data.map((it) => filled(it, blanks)) as T;
  if (typeof data !== "object" || data === null) return data;
  return Object.fromEntries(Object.entries(data).map((pair) => filled(pair, blanks))) as T;
}

/** One variant of a piece, where it is to stand. A variant's own texts may have blanks. */
export function cast<T extends Piece>(dealer: Dealer, piece: T, blanks: ById<unknown>): T {
  const variant = dealer.pick(piece.variants ?? [{}]);
  return filled(piece, { ...filled(variant, blanks), ...blanks });
}
