import { type Context, Hono } from "hono";
import {
  type Exchange,
  type Id,
  MAX_INPUT,
  perObject,
  perWorld,
  present,
  presentTurns,
  type State,
  trayOf,
} from "../../engine/mod.ts";
import { CATCH_UP } from "../../formats/turns.ts";
import { isFinishedDelve } from "../../store/delves/beginning.ts";
import { isDelveSlug } from "../../store/delves/slugs.ts";
import { createGame, type Game, loadGame, type NewGame } from "../../store/games/games.ts";
import { listGames } from "../../store/games/listing.ts";
import { readTurns } from "../../store/games/turns.ts";
import { randomId } from "../../store/kv/secrets.ts";
import { findVisitor } from "../../store/players/players.ts";
import { isPublishedSlug } from "../../store/worlds/published.ts";
import { GamePage, type Screen, TurnReply } from "../../views/play/game.tsx";
import { trayQueryOf } from "../../views/play/taps.tsx";
import { formOf } from "../http/bodies.ts";
import { identifySender, identifyVisitor } from "../http/cookie.ts";
import { fragment } from "../http/headers.tsx";
import { isHtmx, Refusal, type Site } from "../site.ts";
import { begunBy, firstCommandId, openingFor } from "./openings.ts";
import { trayReply } from "./tray.tsx";
import { type Played, playTurn, type Sent } from "./turn.ts";
import { NO_GAME } from "./upgrade.ts";
import { newsOf, takeConsent, TOLD } from "./news.ts";

/** Each turn compares its view with the one before, so a view lives for as long as its state does. */
const viewIn = perWorld((world) => perObject((state: State) => present({ world, state })));

/** Where a win leads. An operator's own world at the front is not the adventure. */
function onwardOf({ bundled, frontOnly }: Site, { id, slug }: NewGame | Game): Screen["onward"] {
  if (isDelveSlug(slug)) return [`/game/${id}/result`, "Your result"];
  if (slug === bundled.front && !frontOnly) return ["/delve", "Today's delve"];
}

/** `from` is the room that the sender's page shows, if that is known. */
function screenOf(
  site: Site,
  c: Context,
  game: NewGame | Game,
  turns: readonly Exchange[],
  from?: Id,
): Screen {
  const { id, state, memory, edition: { hash, world } } = game;
  const scene = { world, state };
  const begun = "revision" in game;
  return {
    path: begun ? `/game/${id}` : c.req.path,
    begun,
    game: id,
    revision: begun ? game.revision : 0,
    commandId: begun ? randomId(9) : firstCommandId(game),
    justImported: begun && game.imported === game.revision,
    edition: hash,
    title: world.title,
    published: isPublishedSlug(game.slug) ? game.slug : null,
    onward: onwardOf(site, game),
    isNoted: begun && game.noted !== undefined,
    blurb: world.blurb,
    cover: world.cover,
    view: viewIn(world)(state),
    tray: trayOf(scene, trayQueryOf(c.req.query()) ?? { noun: memory.attended }),
    turns: presentTurns(scene, turns, from),
  };
}

function sentBy(form: URLSearchParams): Sent {
  const [game, revision, id] = ["game", "revision", "id"].map((name) => form.get(name) ?? "");
  if (![game, id].every((it) => /^[\w-]{1,64}$/.test(it)) || !/^\d{1,15}$/.test(revision)) {
    throw new Refusal(400, "That command came without its game. Reload the page and try again.");
  }
  return {
    game,
    revision: Number(revision),
    id,
    text: form.get("tap") ?? form.get("command") ?? "",
  };
}

function replyTo(site: Site, c: Context, sent: Sent, played: Played): Response {
  const unplayed = played.kind === "played" || played.kind === "repeated"
    ? undefined
    : { text: sent.text.slice(0, MAX_INPUT), why: played.kind };
  const isLeaving = !unplayed && played.turns.at(-1)?.events.some(({ kind }) => kind === "quit");
  if (isLeaving) {
    return isHtmx(c) ? c.body(null, 200, { "HX-Redirect": "/worlds" }) : c.redirect("/worlds", 303);
  }
  if (
    played.kind === "played" && played.before.edition.hash !== played.game.edition.hash && isHtmx(c)
  ) {
    return c.body(null, 200, { "HX-Redirect": `/game/${sent.game}` });
  }
  if (!isHtmx(c)) {
    const query = unplayed &&
      `?${new URLSearchParams({ unplayed: unplayed.text, why: unplayed.why })}`;
    return c.redirect(`/game/${sent.game}${query ?? ""}`, 303);
  }
  const before = played.kind === "played" ? played.before.state : undefined;
  const screen = screenOf(site, c, played.game, played.turns, before?.room);
  const seen = before && viewIn(played.game.edition.world)(before);
  return fragment(
    c,
    <TurnReply screen={screen} since={sent.revision} seen={seen} unplayed={unplayed} />,
  );
}

export function gameRoutes(site: Site): Hono {
  const { store, bundled, limit } = site;

  async function page(
    c: Context,
    game: NewGame | Game,
    turns: readonly Exchange[],
  ): Promise<Response> {
    const tray = trayReply(c, { world: game.edition.world, state: game.state });
    if (tray) return tray;
    const { unplayed: text, why = "" } = c.req.query();
    const unplayed = text === undefined ? undefined : { text: text.slice(0, MAX_INPUT), why };
    const [screen, news] = [screenOf(site, c, game, turns), await newsOf(site, game)];
    const commandId = (news.asksConsent ? TOLD : "") + screen.commandId;
    return await c.render(
      <GamePage screen={{ ...screen, ...news, commandId }} unplayed={unplayed} />,
    );
  }

  async function recent(c: Context, game: Game): Promise<Response> {
    const { revision } = game;
    return page(c, game, await readTurns(store, game, revision - CATCH_UP + 1, revision));
  }

  async function showGame(c: Context, id: string): Promise<Response> {
    const held = await loadGame(store, identifyVisitor(c), id);
    if (!held) throw new Refusal(404, NO_GAME, "/worlds");
    return await recent(c, held.game);
  }

  /** The game played last, of one world or of `any` but a finished delve, or else that world's opening. */
  async function showWorld(c: Context, slug: string, any: boolean = false): Promise<Response> {
    const visitor = await findVisitor(store, identifyVisitor(c));
    const games = await listGames(store, visitor, (it) => any || it === slug);
    for (const { id } of games.filter((it) => !any || !isFinishedDelve(it))) {
      const held = await loadGame(store, visitor.hash, id);
      if (held) return await recent(c, held.game);
    }
    const fresh = await openingFor(site, visitor, slug);
    if (!fresh) return c.redirect("/worlds");
    return page(c, fresh, [{ revision: 0, input: null, events: fresh.events }]);
  }

  /** The first command makes the player and the game. If a twin of it wins the race, that serves. */
  async function playFirst(
    c: Context,
    sent: Sent,
    slug: string,
    spend: (ms: number) => void,
  ): Promise<Played | null> {
    for (let tries = 0; tries < 3; tries++) {
      const visitor = await findVisitor(store, identifySender(c));
      const fresh = await begunBy(site, visitor, slug, sent);
      if (!fresh) break;
      if (tries === 0) limit(c, "making");
      await createGame(store, visitor, fresh);
      await takeConsent(site, visitor.hash, sent);
      const played = await playTurn(site, visitor.hash, sent, spend);
      if (played) return played;
    }
    return null;
  }

  async function turn(c: Context, slug?: string): Promise<Response> {
    const hash = identifySender(c);
    const form = await formOf(c);
    const sent = { ...sentBy(form), declines: form.has("decline") };
    const spend = limit(c, "working");
    await takeConsent(site, hash, sent);
    const played = await playTurn(site, hash, sent, spend) ??
      (slug && await playFirst(c, sent, slug, spend));
    if (!played) throw new Refusal(404, NO_GAME);
    const began = performance.now();
    const reply = replyTo(site, c, sent, played);
    spend(performance.now() - began);
    return reply;
  }

  return new Hono()
    .get("/", (c) => showWorld(c, bundled.front, !site.frontOnly))
    .post("/", (c) => turn(c, bundled.front))
    .get("/play/:slug{[\\w-]{1,64}}", (c) => showWorld(c, c.req.param("slug")))
    .post("/play/:slug{[\\w-]{1,64}}", (c) => turn(c, c.req.param("slug")))
    .get("/game/:id{[\\w-]{1,64}}", (c) => showGame(c, c.req.param("id")))
    .post("/game/:id{[\\w-]{1,64}}", (c) => turn(c));
}
