import { Hono } from "hono";
import { findEdition } from "../../store/worlds/editions.ts";
import { listGames } from "../../store/games/listing.ts";
import { findVisitor } from "../../store/players/players.ts";
import { findPublished } from "../../store/worlds/published.ts";
import { randomId } from "../../store/kv/secrets.ts";
import { PublishedPage, UnpublishedPage } from "../../views/pages/published.tsx";
import { Refusal, type Site } from "../site.ts";
import { identifyVisitor } from "../http/cookie.ts";

export function publishedRoutes({ store }: Site): Hono {
  return new Hono().get("/w/:slug", async (c) => {
    const slug = c.req.param("slug");
    const [published, games] = await Promise.all([
      findPublished(store, slug),
      findVisitor(store, identifyVisitor(c)).then((visitor) =>
        listGames(store, visitor, (it) => it === slug)
      ),
    ]);
    const head = games.at(0)?.head;
    if (published?.status === "up") {
      const game = head ? head.world === published.world ? "current" : "earlier" : null;
      return c.render(
        <PublishedPage {...published} slug={slug} game={game} ticket={randomId(9)} />,
      );
    }
    const edition = head && await findEdition(store, head.world);
    if (!edition) throw new Refusal(404, "No world is published at this address.");
    const { title, author, blurb } = edition.world;
    const imported = head.imported !== undefined;
    c.status(imported ? 200 : 404);
    return c.render(
      <UnpublishedPage {...{ slug, title, author, blurb, imported }} />,
    );
  });
}
