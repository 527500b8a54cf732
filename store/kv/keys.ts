/** What has many keys under one id, and exists for as long as its `head` key does. */
export type Family = "game" | "draft";

/** Where an entry is on a day's board. */
export type Place =
  & Readonly<Record<"day" | "id", string>>
  & Readonly<Record<"score" | "rounds", number>>;

/** Every key in the database. docs/storage.md says what each holds. */
export const KEYS = {
  token: (hash: string): Deno.KvKey => ["token", hash],
  code: (hash: string): Deno.KvKey => ["code", hash],
  player: (id: string): Deno.KvKey => ["player", id],
  head: (id: string, family: Family = "game"): Deno.KvKey => [family, id, "head"],
  checkpoint: (game: string): Deno.KvKey => ["game", game, "checkpoint"],
  turn: (game: string, slot: number): Deno.KvKey => ["game", game, "turn", slot],
  save: (game: string, name: string): Deno.KvKey => ["game", game, "save", name],
  before: (game: string): Deno.KvKey => ["game", game, "before", 0],
  notes: (game: string): Deno.KvKey => ["game", game, "notes"],
  learners: (slug: string): Deno.KvKey => ["learner", slug],
  learner: (slug: string, game: string): Deno.KvKey => ["learner", slug, game],
  draftText: (
    draft: string,
    version: string,
    at: number,
  ): Deno.KvKey => ["draft", draft, "text", version, at],
  published: (slug: string): Deno.KvKey => ["published", slug],
  world: (hash: string): Deno.KvKey => ["world", hash],
  worldChunk: (hash: string, at: number): Deno.KvKey => ["world", hash, at],
  delve: (day: string): Deno.KvKey => ["delve", day],
  board: (day: string): Deno.KvKey => ["board", day],
  /** In the order of the board. `0 - score` is never -0, which KV tells from 0 and JSON does not. */
  entry: ({ day, score, rounds, id }: Place): Deno.KvKey => ["board", day, 0 - score, rounds, id],
  receipt: (id: string): Deno.KvKey => ["receipt", id],
  health: (): Deno.KvKey => ["health"],
} as const;

/** Sorts after every key that begins with these parts. */
export function after(...parts: Deno.KvKey): Deno.KvKey {
  return [...parts, true];
}
