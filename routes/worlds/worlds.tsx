import { type Context, Hono } from "hono";
import { isFinishedDelve } from "../../store/delves/beginning.ts";
import { addGame } from "../../store/games/games.ts";
import { listGames } from "../../store/games/listing.ts";
import { hashOf, randomId } from "../../store/kv/secrets.ts";
import { deleteGame } from "../../store/players/deleting.ts";
import { findVisitor } from "../../store/players/players.ts";
import { shelved, WorldsPage } from "../../views/pages/worlds.tsx";
import { formOf, ticketOf } from "../http/bodies.ts";
import { identifySender, identifyVisitor } from "../http/cookie.ts";
import { doneFor, quoted, sayDone } from "../http/done.ts";
import { newGame, NO_WORLD } from "../play/openings.ts";
import { Refusal, type Site } from "../site.ts";
import { editionAt, newestAt } from "./bundled.ts";

export function worldsRoutes({ store, bundled, board, limit }: Site): Hono {
  async function show(c: Context): Promise<Response> {
    const visitor = await findVisitor(store, identifyVisitor(c));
    const games = await Promise.all((await listGames(store, visitor)).map(async (game) => {
      const newest = await newestAt(store, bundled, game.slug);
      return {
        ...game,
        isFinishedDelve: isFinishedDelve(game),
        isForBoard: board && Boolean(game.head?.run && !game.head.run.off),
        outdated: Boolean(newest && game.head && newest !== game.head.world),
      };
    }));
    const slugs = new Set([bundled.front, ...bundled.editions.keys()]);
    const worlds = [...slugs].map((slug) => {
      const { hash, world } = bundled.editions.get(slug)!();
      return shelved(slug, hash, world);
    });
    const done = doneFor(c, visitor);
    return await c.render(<WorldsPage {...{ games, worlds, board, done }} ticket={randomId(9)} />);
  }

  async function start(c: Context): Promise<Response> {
    const hash = identifySender(c);
    limit(c, "making");
    const form = await formOf(c);
    const slug = form.get("world") ?? "";
    const edition = await editionAt(store, bundled, slug);
    if (!edition) throw new Refusal(404, NO_WORLD);
    const id = hashOf(`${hash} ${slug} ${ticketOf(form)}`).slice(0, 16);
    await addGame(store, hash, newGame(id, slug, edition));
    return c.redirect(`/game/${id}`, 303);
  }

  async function resume(c: Context): Promise<Response> {
    const games = await listGames(store, await findVisitor(store, identifyVisitor(c)));
    const last = games.find((it) => !isFinishedDelve(it));
    return c.redirect(last ? `/game/${last.id}` : "/");
  }

  async function remove(c: Context): Promise<Response> {
    const hash = identifySender(c);
    const deleted = await deleteGame(store, hash, c.req.param("id")!);
    const [title] = deleted ? deleted.titles : [];
    const done = deleted
      ? `Your game${title ? ` of ${quoted(title)}` : ""} has been deleted.`
      : "That game is not among this browser's. It may have been deleted already.";
    return await sayDone(c, store, hash, "/worlds", done);
  }

  return new Hono().get("/worlds", show).post("/worlds", start).get("/continue", resume)
    .post("/game/:id{[\\w-]{1,64}}/delete", remove);
}
