import { type Context, Hono } from "hono";
import { hasWon } from "../../engine/mod.ts";
import { resultOf, sharedText, TITLE } from "../../formats/delve/result.ts";
import { enter, entryIdOf, ownEntries, withdraw } from "../../store/delves/board.ts";
import { isDelveSlug } from "../../store/delves/slugs.ts";
import { type Game, loadGame } from "../../store/games/games.ts";
import { findVisitor } from "../../store/players/players.ts";
import { delvePath } from "../../views/delve/delve.tsx";
import { MAX_NAME, ResultPage, type Standing, type Wrong } from "../../views/delve/result.tsx";
import { formOf } from "../http/bodies.ts";
import { identifySender, identifyVisitor, originOf } from "../http/cookie.ts";
import { sayDone } from "../http/done.ts";
import { NO_GAME } from "../play/upgrade.ts";
import { Refusal, type Site } from "../site.ts";

/** On one line, with nothing that steers the text around it. The joiners of emoji and of Persian stay. */
function nameOf(typed: string): string {
  return typed.toWellFormed().normalize().replace(/(?![\u200c\u200d])\p{Cf}/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ").trim();
}

function faultOf(name: string): string | undefined {
  if ([...name].length > MAX_NAME) return `A name can have ${MAX_NAME} characters.`;
  if (!/(?!\p{DI})[\p{L}\p{N}\p{P}\p{S}]/u.test(name)) return "Type a name to appear under.";
}

export function resultRoutes({ store, board, limit }: Site): Hono {
  async function delveAt(c: Context, hash: string): Promise<Game> {
    const game = (await loadGame(store, hash, c.req.param("id")!))?.game;
    if (!game || !isDelveSlug(game.slug)) throw new Refusal(404, NO_GAME, "/worlds");
    return game;
  }

  async function standingOf(hash: string, { id, run, imported }: Game): Promise<Standing> {
    if (!run?.result) return imported !== undefined ? "imported" : run ? "helped" : "practice";
    const own = await ownEntries(store, await findVisitor(store, hash), run.day);
    const found = own.find((it) => it.id === entryIdOf(run.day, id));
    if (found) return found.entry ? "entered" : "removed";
    return own.length > 0 ? "second" : "eligible";
  }

  async function show(c: Context, wrong?: Wrong): Promise<Response> {
    const hash = identifyVisitor(c);
    const game = await delveAt(c, hash);
    const scene = { world: game.edition.world, state: game.state };
    const result = game.run?.result ?? (hasWon(scene) && resultOf(scene));
    if (!result) return c.redirect(`/game/${game.id}`);
    const seed = scene.world.title.replace(TITLE, "");
    const text = sharedText(seed, result, !board || game.run?.result !== undefined);
    c.status(wrong ? 422 : 200);
    return await c.render(
      <ResultPage
        {...{ game: game.id, seed, wrong }}
        text={`${text}\n${originOf(c)}${delvePath(seed)}`}
        standing={board ? await standingOf(hash, game) : null}
      />,
    );
  }

  async function add(c: Context): Promise<Response> {
    const hash = identifySender(c);
    limit(c, "making");
    const game = await delveAt(c, hash);
    const { id, run } = game;
    const refusal = (why: string): Refusal => new Refusal(409, why, `/game/${id}/result`);
    if (!board) throw refusal("This server has no board.");
    if (!run?.result) {
      throw refusal("Only a first run that was won with no help can go on the board.");
    }
    if (await standingOf(hash, game) === "second") {
      throw refusal("A day takes one entry from each player.");
    }
    const name = nameOf((await formOf(c)).get("name") ?? "");
    const fault = faultOf(name);
    if (fault) return await show(c, { name: name.slice(0, 200).toWellFormed(), fault });
    const { day, result } = run;
    if (!await enter(store, hash, { day, id: entryIdOf(day, id), name }, result)) {
      throw refusal("The operator has taken this run off the board.");
    }
    return await sayDone(c, store, hash, delvePath(day), "Your run is on the board.");
  }

  async function leave(c: Context): Promise<Response> {
    const hash = identifySender(c);
    limit(c, "making");
    const [day, id] = [c.req.param("day")!, (await formOf(c)).get("entry") ?? ""];
    const done = await withdraw(store, hash, id)
      ? "Your entry has been taken off the board."
      : "That entry is not among this browser's. It may have been taken off already.";
    return await sayDone(c, store, hash, delvePath(day), done);
  }

  return new Hono()
    .get("/game/:id{[\\w-]{1,64}}/result", (c) => show(c))
    .post("/game/:id{[\\w-]{1,64}}/result", add)
    .post("/delve/:day{[\\d-]{10}}/withdraw", leave);
}
