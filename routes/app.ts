import { Hono } from "hono";
import { csrf } from "hono/csrf";
import { checkHealth } from "../store/store.ts";
import { accountRoutes } from "./account/account.tsx";
import { transferRoutes } from "./account/transfer.ts";
import { delveRoutes } from "./delve/delve.tsx";
import { resultRoutes } from "./delve/result.tsx";
import { assetRoutes } from "./http/assets.ts";
import { finishPages, renderPages } from "./http/headers.tsx";
import { explain, refusalFor } from "./http/refusals.tsx";
import { textSizeRoutes } from "./http/text-size.ts";
import { earlierRoutes } from "./play/earlier.tsx";
import { gameRoutes } from "./play/game.tsx";
import { mapRoutes } from "./play/map.tsx";
import { pictureRoutes } from "./play/pictures.ts";
import { upgradeRoutes } from "./play/upgrade.ts";
import { Refusal, type Site } from "./site.ts";
import { lazyWorkshop } from "./workshop/loader.ts";
import { publishedRoutes } from "./worlds/published.tsx";
import { worldsRoutes } from "./worlds/worlds.tsx";

export function createApp(site: Site): Hono {
  const app = new Hono();
  // Behind a proxy that ends TLS, the request's URL has another scheme than the browser's origin.
  const refuseForgeries = csrf({
    origin: (origin, c) => URL.parse(origin)?.host === new URL(c.req.url).host,
  });
  app.use(renderPages(site), finishPages(site), (c, next) => {
    site.limit(c, "request");
    return refuseForgeries(c, next);
  });

  app.get("/healthz", async (c) => {
    await checkHealth(site.store);
    return c.text("ok\n");
  });
  app.route("/", gameRoutes(site)).route("/", pictureRoutes(site)).route("/", assetRoutes());
  app.route("/", textSizeRoutes()).route("/", earlierRoutes(site));
  app.route("/", mapRoutes(site)).route("/", worldsRoutes(site));
  app.route("/", accountRoutes(site)).route("/", transferRoutes(site));
  app.route("/", upgradeRoutes(site)).route("/", delveRoutes(site)).route("/", resultRoutes(site));
  app.route("/", publishedRoutes(site)).route("/", lazyWorkshop(site));

  app.notFound((c) => explain(c, new Refusal(404, "There is no page at this address.")));
  app.onError((error, c) => explain(c, refusalFor(site, c, error)));
  return app;
}
