import { createHash } from "node:crypto";
import * as v from "valibot";
import { isDelveSlug } from "../delves/slugs.ts";
import { untilSettled } from "../kv/database.ts";
import { KEYS } from "../kv/keys.ts";
import {
  type Account,
  asNewcomer,
  checkPass,
  deleteAccount,
  delvingOf,
  findVisitor,
  goneWith,
  readAccount,
  setAccount,
  setPlayer,
  setWaysIn,
  trimEntries,
  type Visitor,
} from "./players.ts";
import { OverQuota, QUOTAS } from "./quotas.ts";
import { hashOf, randomId } from "../kv/secrets.ts";
import type { Store } from "../store.ts";
import { pack, unpack } from "../kv/values.ts";

/** Crockford's base 32, which has no I, L, O or U to misread. */
const SIGNS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/** At five bits a sign, 120 bits. */
export const CODE_SIGNS = 24;

const CODE = v.object({ player: v.string() });

/** A code as it was typed, without case, spaces, dashes or look-alike letters. */
export function plainCode(typed: string): string {
  return typed.normalize("NFKC").toUpperCase().replace(/[^\p{L}\p{N}]/gu, "")
    .replace(/O/g, "0").replace(/[IL]/g, "1");
}

/** Changes with the browser's codes, so that a form can tell whether it is out of date. */
function markOf({ hash, player }: Visitor): string {
  return hashOf([hash, ...player.codes].join()).slice(0, 12);
}

/** For a form that asks for a code: what the code is made from, and the codes that it replaces. */
export function secretFor(visitor: Visitor): string {
  return `${randomId(24)}.${markOf(visitor)}`;
}

export type Issued =
  | { readonly code: string; readonly otherBrowsers: number }
  | "unknown browser"
  | "old form";

/**
 * Gives the player a code in place of any other, and with `alone` ends its other browsers' standing.
 * A form's `secret` shows the same code again for as long as that one stands, and no code after.
 */
export function issueCode(
  store: Store,
  hash: string,
  secret: string,
  alone: boolean,
): Promise<Issued> {
  const [, mark] = /^.{32}\.(.+)/.exec(secret) ?? [];
  const seed = secret.length < 32 ? randomId(24) : secret;
  const digest = createHash("sha256").update(`code ${hash} ${seed}`).digest();
  const plain = [...digest.subarray(0, CODE_SIGNS)].map((byte) => SIGNS[byte % 32]).join("");
  const code = plain.match(/.{4}/g)!.join("-");
  return untilSettled<Issued>(async () => {
    const visitor = await findVisitor(store, hash);
    const { codes, tokens } = visitor.player;
    const others = tokens.filter((it) => it !== hash);
    if (codes.includes(hashOf(plain))) return { code, otherBrowsers: others.length };
    if (visitor.player.gone?.includes(hashOf(plain))) return "old form";
    if (mark && mark !== markOf(visitor)) return visitor.pass ? "old form" : "unknown browser";
    const done = await store.db.commit((operation) => {
      codes.forEach((old) => operation.delete(KEYS.code(old)));
      if (alone) others.forEach((token) => operation.delete(KEYS.token(token)));
      operation.set(KEYS.code(hashOf(plain)), pack({ player: visitor.id }));
      setPlayer(operation, visitor, {
        codes: [hashOf(plain)],
        tokens: alone ? [hash] : tokens,
        gone: goneWith(visitor, codes),
      });
    });
    return done === null ? null : { code, otherBrowsers: alone ? 0 : others.length };
  });
}

/** Moves a visitor, with its other browsers, its codes and all that it has, into an account. */
function join(operation: Deno.AtomicOperation, visitor: Visitor, account: Account): void {
  const [mine, theirs] = [visitor.player, account.player];
  const games = [...mine.games, ...theirs.games];
  const drafts = [...mine.drafts, ...theirs.drafts];
  const delves = games.filter(({ slug }) => isDelveSlug(slug)).length;
  const shares = [
    (games.length - delves) / QUOTAS.games,
    delves / QUOTAS.delves,
    drafts.length / QUOTAS.drafts,
  ];
  if (Math.max(...shares) > QUOTAS.joined) {
    throw new OverQuota(
      "This browser and that code have too many games or drafts between them. Delete some first.",
    );
  }
  const tokens = [
    ...new Set([...theirs.tokens, ...mine.tokens].filter((it) => it !== visitor.hash)),
  ]
    .concat(visitor.hash).slice(-QUOTAS.browsers);
  const codes = [...mine.codes, ...theirs.codes].slice(-QUOTAS.codes);
  const gone = goneWith(visitor, theirs.gone ?? []);
  const delving = delvingOf(mine, theirs);
  const entries = trimEntries(operation, delving);
  const player = { tokens, codes, games, drafts, gone, ...delving, entries };

  checkPass(operation, visitor);
  // Mutations apply in order, so whatever is kept is set again below.
  deleteAccount(operation, visitor);
  deleteAccount(operation, account);
  setAccount(operation, account, player);
  setWaysIn(operation, account.id, player);
}

/**
 * Brings a code's games and drafts to a browser, which keeps its own. With `apart`, what it has is
 * someone else's, and stays with their code. False if it is no code.
 */
export function redeemCode(
  store: Store,
  hash: string,
  typed: string,
  apart: boolean,
): Promise<boolean> {
  return untilSettled(async () => {
    const code = await store.db.get(KEYS.code(hashOf(plainCode(typed))));
    if (code.versionstamp === null) return false;
    const { player } = unpack(CODE, code.value, "That code's record");
    const account = readAccount(await store.db.get(KEYS.player(player)));
    if (!account) return false;
    const visitor = await findVisitor(store, hash);
    if (visitor.id === account.id) return true;
    const joined = await store.db.commit((operation) => {
      operation.check(code);
      const leaves = apart && visitor.player.codes.length > 0;
      if (leaves) {
        setAccount(operation, visitor, {
          tokens: visitor.player.tokens.filter((it) => it !== hash),
        });
      }
      join(operation, leaves ? asNewcomer(visitor) : visitor, account);
    });
    return joined === null ? null : true;
  });
}

export type Left = "left" | "unknown browser" | "no code";

/** Ends the standing of this browser, or of every other, provided that a code leads back. */
export function signOut(store: Store, hash: string, whom: "this" | "others"): Promise<Left> {
  return untilSettled<Left>(async () => {
    const visitor = await findVisitor(store, hash);
    const { tokens, codes } = visitor.player;
    if (!visitor.pass) return "unknown browser";
    if (codes.length === 0) return "no code";
    const leaves = (token: string): boolean => (token === hash) === (whom === "this");
    const done = await store.db.commit((operation) => {
      setPlayer(operation, visitor, { tokens: tokens.filter((it) => !leaves(it)) });
      [hash, ...tokens].filter(leaves).forEach((token) => operation.delete(KEYS.token(token)));
    });
    return done === null ? null : "left";
  });
}
