import * as v from "valibot";
import type { MaybeStored } from "../kv/database.ts";
import { KEYS } from "../kv/keys.ts";
import { QUOTAS } from "./quotas.ts";
import { randomId } from "../kv/secrets.ts";
import type { Store } from "../store.ts";
import { pack, unpack } from "../kv/values.ts";

const TOKEN = v.object({
  /** The player, then any players whose games it has taken in. A game's owner never changes. */
  owners: v.pipe(v.array(v.string()), v.minLength(1)),
});

const PLAYER = v.object({
  /** The hashes of the tokens of its browsers, oldest first. */
  tokens: v.array(v.string()),
  /** The hashes of its recovery codes: its own, and those of players that it has taken in. */
  codes: v.array(v.string()),
  /** Oldest first. */
  games: v.array(v.object({ id: v.string(), slug: v.string(), owner: v.string() })),
  drafts: v.array(v.string()),
  /** The latest games, drafts and codes that it has ended, which no old form may bring back. */
  gone: v.optional(v.array(v.string())),
  /** The latest day whose delve it began or imported on that day. */
  delved: v.optional(v.string()),
  /** What it has put on the boards. One that the operator removed stays here. */
  entries: v.optional(
    v.array(v.object({ day: v.string(), score: v.number(), rounds: v.number(), id: v.string() })),
  ),
});
export type PlayerRecord = v.InferOutput<typeof PLAYER>;

/** A browser's standing: what its token opens. Every commit checks that it still stands. */
export type Pass = {
  /** Of the cookie's token, which is never stored. */
  readonly hash: string;
  readonly owners: readonly string[];
  readonly versionstamp: string;
};

/** A player as read. One that is not stored yet has no versionstamp. */
export type Account = {
  readonly id: string;
  readonly player: PlayerRecord;
  readonly versionstamp: string | null;
};

/** A browser and its player. A newcomer has no pass. */
export type Visitor = Account & { readonly hash: string; readonly pass: Pass | null };

export function readPass(store: Store, hash: string, entry: MaybeStored): Pass | null {
  store.passes.delete(hash);
  if (entry.versionstamp === null) return null;
  const { owners } = unpack(TOKEN, entry.value, "This browser's record");
  const pass = { hash, owners, versionstamp: entry.versionstamp };
  store.passes.set(hash, pass, { size: owners.length + 1 });
  return pass;
}

export function readAccount({ key, value, versionstamp }: MaybeStored): Account | null {
  if (versionstamp === null) return null;
  return { id: String(key[1]), player: unpack(PLAYER, value, "Your list of games"), versionstamp };
}

/** The browser with a player that is not stored yet. */
export function asNewcomer(
  { hash, pass }: Pick<Visitor, "hash" | "pass">,
  id: string = randomId(),
): Visitor {
  const player = { tokens: [hash], codes: [], games: [], drafts: [] };
  return { hash, pass, id, player, versionstamp: null };
}

export async function findVisitor(store: Store, hash: string): Promise<Visitor> {
  const pass = readPass(store, hash, await store.db.get(KEYS.token(hash)));
  const account = pass && readAccount(await store.db.get(KEYS.player(pass.owners[0])));
  return account ? { hash, pass, ...account } : asNewcomer({ hash, pass }, pass?.owners[0]);
}

/** Makes a commit depend on the visitor's browser still having the standing that it had. */
export function checkPass(operation: Deno.AtomicOperation, { hash, pass }: Visitor): void {
  operation.check({ key: KEYS.token(hash), versionstamp: pass?.versionstamp ?? null });
}

export function setAccount(
  operation: Deno.AtomicOperation,
  { id, player, versionstamp }: Account,
  changes: Partial<PlayerRecord>,
): void {
  operation
    .check({ key: KEYS.player(id), versionstamp })
    .set(KEYS.player(id), pack({ ...player, ...changes }));
}

/** Adds to a commit a change to the visitor's player. For a newcomer it makes the player. */
export function setPlayer(
  operation: Deno.AtomicOperation,
  visitor: Visitor,
  changes: Partial<PlayerRecord>,
): void {
  checkPass(operation, visitor);
  setAccount(operation, visitor, changes);
  if (!visitor.pass) operation.set(KEYS.token(visitor.hash), pack({ owners: [visitor.id] }));
}

export function goneWith({ player }: Account, ended: readonly string[]): string[] {
  return [...player.gone ?? [], ...ended].slice(-QUOTAS.gone);
}

/** Throws if an id is that of something which the player has deleted. */
export function ensureNotGone({ player }: Account, id: string): void {
  if (player.gone?.includes(id)) throw new Gone();
}

/** A form that was sent again would make anew what it made before, which has been deleted. */
export class Gone extends Error {}

/** What two records of one player come to, as to delves. */
export function delvingOf(...records: PlayerRecord[]): Pick<PlayerRecord, "delved" | "entries"> {
  const entries = new Map(records.flatMap((it) => it.entries ?? []).map((it) => [it.id, it]));
  return {
    delved: records.flatMap((it) => it.delved ?? []).sort().at(-1),
    entries: entries.size > 0 ? [...entries.values()] : undefined,
  };
}

/** Adds to a commit the deletion of all but the latest `most` entries, and gives those. */
export function trimEntries(
  operation: Deno.AtomicOperation,
  { entries }: Pick<PlayerRecord, "entries">,
  most: number = QUOTAS.entries,
): PlayerRecord["entries"] {
  const kept = entries?.toSorted((a, b) => a.day.localeCompare(b.day));
  kept?.splice(0, kept.length - most).forEach((it) => operation.delete(KEYS.entry(it)));
  return kept;
}

/** Gives an account the tokens and codes that its record lists. */
export function setWaysIn(operation: Deno.AtomicOperation, id: string, player: PlayerRecord): void {
  const owners = [...new Set([id, ...player.games.map(({ owner }) => owner)])];
  player.tokens.forEach((hash) => operation.set(KEYS.token(hash), pack({ owners })));
  player.codes.forEach((hash) => operation.set(KEYS.code(hash), pack({ player: id })));
}

/** Deletes a player's record, with its tokens and codes. */
export function deleteAccount(operation: Deno.AtomicOperation, account: Account): void {
  const { id, player, versionstamp } = account;
  operation.check({ key: KEYS.player(id), versionstamp }).delete(KEYS.player(id));
  player.tokens.forEach((hash) => operation.delete(KEYS.token(hash)));
  player.codes.forEach((hash) => operation.delete(KEYS.code(hash)));
}
