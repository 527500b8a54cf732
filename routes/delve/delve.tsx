import { type Context, Hono } from "hono";
import { beginning } from "../../engine/mod.ts";
import { numberOf } from "../../formats/delve/dealer.ts";
import { beginDelve, hasFirstRun } from "../../store/delves/beginning.ts";
import { ownEntries, topOf } from "../../store/delves/board.ts";
import { isAtStake } from "../../store/delves/run.ts";
import { slugOfDelve } from "../../store/delves/slugs.ts";
import { listGames } from "../../store/games/listing.ts";
import { hashOf, randomId } from "../../store/kv/secrets.ts";
import { findVisitor } from "../../store/players/players.ts";
import { QUOTAS } from "../../store/players/quotas.ts";
import { DelvePage } from "../../views/delve/delve.tsx";
import { formOf, ticketOf } from "../http/bodies.ts";
import { identifySender, identifyVisitor } from "../http/cookie.ts";
import { doneFor } from "../http/done.ts";
import type { Site } from "../site.ts";
import { askedFor } from "./asked.ts";

const TOLD = {
  first:
    "This is your first run of today's delve, so it can go on the board. Undo, restore, restart and hints take it off, and ask you first.",
  other: "This run is off the board, which takes only a first run begun on the delve's own day.",
};

export function delveRoutes({ store, delves, board, limit }: Site): Hono {
  /** It deals nothing and stores nothing. */
  async function show(c: Context): Promise<Response> {
    const { seed, is } = askedFor(c.req.query("seed"));
    const hasBoard = board && is !== "word";
    const [visitor, top] = await Promise.all([
      findVisitor(store, identifyVisitor(c)),
      hasBoard ? topOf(store, seed) : [],
    ]);
    const slug = slugOfDelve(seed);
    const [listed, own] = await Promise.all([
      listGames(store, visitor, (it) => it === slug),
      ownEntries(store, visitor, seed),
    ]);
    const unfinished = listed.filter(({ head }) => head && head.end !== "won" && !head.run?.result);
    const staked = unfinished.find(({ head }) => isAtStake(head!.run));
    const won = listed.find(({ head }) => head?.run?.result) ??
      listed.find(({ head }) => head?.end === "won");
    return await c.render(
      <DelvePage
        {...{ seed, is, frame: delves.frame, ticket: randomId(9), done: doneFor(c, visitor) }}
        board={hasBoard ? { top, own } : null}
        run={staked ? "staked" : is === "today" && hasFirstRun(visitor, seed) ? "first" : "other"}
        unfinished={(staked ?? unfinished[0])?.id}
        won={won?.id}
        kept={QUOTAS.delves}
      />,
    );
  }

  async function start(c: Context): Promise<Response> {
    const hash = identifySender(c);
    const form = await formOf(c);
    const { seed, is } = askedFor(form.get("seed"));
    limit(c, is === "today" ? "making" : "moving");
    const edition = await (is === "today" ? delves.today(seed) : delves.other(seed, hash));
    const slug = slugOfDelve(seed);
    const id = hashOf(`${hash} ${slug} ${ticketOf(form)}`).slice(0, 16);
    const fresh = { id, slug, edition, ...beginning(edition.world, numberOf(seed)) };
    const day = board && is !== "word"
      ? { today: is === "today" ? seed : undefined, told: TOLD }
      : {};
    return c.redirect(`/game/${await beginDelve(store, hash, fresh, day)}`, 303);
  }

  return new Hono().get("/delve", show).post("/delve", start);
}
