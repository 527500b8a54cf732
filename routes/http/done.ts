import type { Context } from "hono";
import type { Deleted } from "../../store/players/deleting.ts";
import { findVisitor, type Visitor } from "../../store/players/players.ts";
import { hashOf } from "../../store/kv/secrets.ts";
import type { Store } from "../../store/store.ts";

function sealOf({ hash, versionstamp }: Visitor, text: string): string {
  return hashOf(`done ${hash} ${versionstamp} ${text}`).slice(0, 16);
}

/**
 * Ends a post by going to a page that says what was done. The words travel in the address, sealed to
 * the browser and to its player's record as it now is. So no link can forge them, and they are not
 * shown again once anything has changed.
 */
export async function sayDone(
  c: Context,
  store: Store,
  hash: string,
  path: string,
  done: string,
): Promise<Response> {
  const seal = sealOf(await findVisitor(store, hash), done);
  return c.redirect(
    `${path}${path.includes("?") ? "&" : "?"}${new URLSearchParams({ done, seal })}`,
    303,
  );
}

export function doneFor(c: Context, visitor: Visitor): string | undefined {
  const { done, seal } = c.req.query();
  return done && seal === sealOf(visitor, done) ? done : undefined;
}

/** A title as a message has it, short enough for an address. */
export function quoted(title: string): string {
  return `“${title.length > 60 ? `${title.slice(0, 60).toWellFormed()}…` : title}”`;
}

const WHY_SPARED = {
  needed: "for as long as someone's game needs it",
  unsure: "until the operator next prunes",
} as const;

/** Sentences on what a deletion left of published worlds. Empty if it left nothing. */
export function sparedText({ spared }: Deleted): string {
  return Object.entries(WHY_SPARED).map(([why, until]) => {
    const titles = new Set(spared.filter((it) => it.why === why).map((it) => quoted(it.title)));
    const list = new Intl.ListFormat("en-GB").format(titles);
    return list && ` The published text of ${list}, with its author's name, stays ${until}.`;
  }).join("");
}
