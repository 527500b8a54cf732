import { type Context, Hono } from "hono";
import { hashOf } from "../../store/kv/secrets.ts";
import { deletePlayer } from "../../store/players/deleting.ts";
import { findVisitor, type Visitor } from "../../store/players/players.ts";
import {
  CODE_SIGNS,
  issueCode,
  plainCode,
  redeemCode,
  secretFor,
  signOut,
} from "../../store/players/recovery.ts";
import { AccountPage, CodePage, type Entered } from "../../views/pages/account.tsx";
import { formOf } from "../http/bodies.ts";
import {
  guestToken,
  identifyAnew,
  identifySender,
  identifyVisitor,
  makeWay,
  tokensAside,
} from "../http/cookie.ts";
import { doneFor, sayDone, sparedText } from "../http/done.ts";
import { Refusal, type Site } from "../site.ts";

const UNKNOWN = "This browser is not known here: it leads to no games, drafts or code.";
const ENTER_FIRST = "If it has forgotten you, enter your code first.";

function refuse(text: string): never {
  throw new Refusal(409, text, "/account");
}

function hasAnything({ player: { games, drafts, codes, entries = [] } }: Visitor): boolean {
  return games.length + drafts.length + codes.length + entries.length > 0;
}

function faultOf(typed: string): string {
  const { length } = plainCode(typed);
  return length === CODE_SIGNS
    ? "That is not a code on this server. Check each letter. A replaced code no longer works."
    : `A code has ${CODE_SIGNS} letters and digits, and that has ${length}.`;
}

/** Follows the word that a player has left this browser. */
function handedBack(c: Context): string {
  return tokensAside(c).length > 0 ? " The games that were set aside here are back." : "";
}

export function accountRoutes({ store, limit }: Site): Hono {
  async function show(c: Context, wrong?: Entered): Promise<Response> {
    const visitor = await findVisitor(store, identifyVisitor(c));
    const { games, drafts, tokens, codes } = visitor.player;
    const has = {
      games: games.length,
      drafts: drafts.length,
      otherBrowsers: tokens.length - 1,
      code: codes.length > 0,
      anything: hasAnything(visitor),
      aside: tokensAside(c).length > 0,
    };
    c.status(wrong ? 422 : 200);
    return c.render(
      <AccountPage
        has={has}
        secret={secretFor(visitor)}
        done={doneFor(c, visitor)}
        wrong={wrong}
      />,
    );
  }

  async function issue(c: Context): Promise<Response> {
    const hash = identifySender(c);
    limit(c, "making");
    const form = await formOf(c);
    const issued = await issueCode(store, hash, form.get("secret") ?? "", form.has("alone"));
    if (issued === "unknown browser") refuse(`${UNKNOWN} No code was made. ${ENTER_FIRST}`);
    if (issued === "old form") {
      refuse("That page is older than your present code, which still stands. No code was made.");
    }
    return c.render(<CodePage {...issued} />);
  }

  async function redeem(c: Context): Promise<Response> {
    const hash = identifySender(c);
    limit(c, "making");
    const form = await formOf(c);
    const [typed, whose] = [(form.get("code") ?? "").slice(0, 200), form.get("whose")];
    const visitor = await findVisitor(store, hash);
    if (whose === "unasked" && hasAnything(visitor)) {
      return show(c, { typed, whose, cause: "First say whose the things in this browser are." });
    }
    // With no code, only this browser's token leads to what it has, so that token is kept.
    const apart = whose === "another's";
    const guest = apart && hasAnything(visitor) && visitor.player.codes.length === 0 &&
      guestToken(c, plainCode(typed));
    if (!await redeemCode(store, guest ? hashOf(guest) : hash, typed, apart)) {
      return show(c, { typed, whose, cause: faultOf(typed) });
    }
    const done = "Your code worked. Your games and drafts are in this browser now.";
    if (!guest) return sayDone(c, store, hash, "/worlds", done);
    const aside = "What was here is set aside until this browser forgets you.";
    return sayDone(c, store, makeWay(c, guest), "/worlds", `${done} ${aside}`);
  }

  async function leave(c: Context): Promise<Response> {
    const hash = identifySender(c);
    const whom = (await formOf(c)).get("whom") === "others" ? "others" : "this";
    const left = await signOut(store, hash, whom);
    if (left === "no code") refuse("Get a recovery code first, or nothing would lead back.");
    if (whom === "others") {
      if (left === "unknown browser") refuse(`${UNKNOWN} Nothing was changed. ${ENTER_FIRST}`);
      return sayDone(c, store, hash, "/account", "No other browser knows you now.");
    }
    const done = left === "left"
      ? "This browser has forgotten you. Your code will bring everything back."
      : "This browser has forgotten you already.";
    return sayDone(c, store, identifyAnew(c), "/account", done + handedBack(c));
  }

  async function erase(c: Context): Promise<Response> {
    const hash = identifySender(c);
    if (!(await formOf(c)).has("sure")) {
      throw new Refusal(400, "Tick the box to confirm. Nothing was deleted.", "/account");
    }
    const deleted = await deletePlayer(store, hash);
    if (!deleted) refuse(`${UNKNOWN} So there was nothing to delete. ${ENTER_FIRST}`);
    // The browser holds what was typed and never reached the server.
    c.header("Clear-Site-Data", '"storage"');
    const spared = sparedText(deleted);
    const done = spared
      ? `Your games, drafts and codes have been deleted.${spared}`
      : "All your data has been deleted.";
    return sayDone(c, store, identifyAnew(c), "/account", done + handedBack(c));
  }

  return new Hono()
    .get("/account", (c) => show(c))
    .get("/account/:form{code|recover}", (c) => c.redirect("/account"))
    .post("/account/code", issue)
    .post("/account/recover", redeem)
    .post("/account/leave", leave)
    .post("/account/delete", erase);
}
