import { kitFiles } from "../cli/kit.ts";
import { createApp } from "../routes/app.ts";
import { JOBS } from "../routes/background/jobs.ts";
import { Delves } from "../routes/delve/delves.ts";
import { limiterOf } from "../routes/http/rates.ts";
import { bundleWorlds } from "../routes/worlds/bundled.ts";
import { loadGame } from "../store/games/games.ts";
import { hashOf } from "../store/kv/secrets.ts";
import { storeOf } from "../store/store.ts";

export const TOLL = Deno.readTextFileSync(new URL("fixtures/worlds/toll.yaml", import.meta.url));

/** Does the jobs without a worker, which would have to be started and ended for each test. */
class ThisThread {
  async result(kind, input) {
    let last;
    await JOBS[kind](input, (found) => last = found, new AbortController().signal);
    return last;
  }
}

/** One instance of the app on a database, with `yaml` as the world at `/`. */
export function siteOn(kv, yaml = TOLL, extra = {}) {
  const store = storeOf(kv, { ...extra, readWorld: extra.worker?.readWorld });
  const logs = [];
  const bundled = bundleWorlds(
    store,
    "test",
    new Map([["test", [{ name: "test.yaml", text: yaml }]]]),
  );
  const background = extra.worker ?? new ThisThread();
  const app = createApp({
    store,
    bundled,
    background,
    delves: new Delves(store, background, kitFiles),
    board: true,
    workshop: Boolean(extra.worker),
    limit: limiterOf(null),
    log: (line) => logs.push(line),
    ...extra,
  });
  return {
    app,
    store,
    logs,
    worker: extra.worker,
    fetch: (path, init) => app.request(path, init),
    origin: "http://localhost",
  };
}

/** A test with an in-memory database, which it is given. */
export function kvTest(name, body) {
  Deno.test(name, async () => {
    using kv = await Deno.openKv(":memory:");
    await body(kv);
  });
}

const ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"', "#39": "'" };

function unescape(html) {
  return html.replace(/&(\w+|#39);/g, (all, name) => ENTITIES[name] ?? all);
}

/** What a reader would see of some HTML. */
export function textOfHtml(html) {
  return unescape(
    html.replace(/<\/?(a|b|span|button|em|strong)\b[^>]*>/g, "").replace(/<[^>]*>/g, " "),
  )
    .replace(/\s+/g, " ");
}

/** A browser tab without scripts, on anything with `fetch` and `origin`. Tabs may share a `jar`. */
export function tabOn(site, jar = {}) {
  const tab = {
    site,
    jar,
    path: "/",
    fields: {},
    async request(path, init = {}) {
      const headers = {
        Origin: tab.site.origin,
        ...(jar.cookie && { Cookie: [jar.cookie, jar.aside ?? []].flat().join("; ") }),
        ...init.headers,
      };
      const response = await tab.site.fetch(path, { ...init, headers, redirect: "manual" });
      for (const cookie of response.headers.getSetCookie()) {
        jar[cookie.startsWith("trollgate-aside") ? "aside" : "cookie"] = cookie.split(";")[0];
      }
      const html = await response.text();
      for (const [input] of html.matchAll(/<input [^>]*type="hidden"[^>]*>/g)) {
        const [name, value] = ["name", "value"].map((it) =>
          RegExp(`${it}="([^"]*)"`).exec(input)?.[1]
        );
        if (["game", "revision", "id"].includes(name)) {
          tab.fields = { ...tab.fields, [name]: value };
        }
      }
      return { status: response.status, headers: response.headers, html, text: textOfHtml(html) };
    },
    open: (path = tab.path) => tab.request(tab.path = path),
    post: (path, fields, headers) =>
      tab.request(path, { method: "POST", body: new URLSearchParams(fields), headers }),
    /** Sends a command as htmx would. */
    send: (command, fields = tab.fields) =>
      tab.post(tab.path, { ...fields, command }, { "HX-Request": "true" }),
    async play(...commands) {
      let reply;
      for (const command of commands) reply = await tab.send(command);
      return reply;
    },
  };
  return tab;
}

export async function openTab(site, jar) {
  const tab = tabOn(site, jar);
  await tab.open();
  return tab;
}

export function everything(kv) {
  return Array.fromAsync(kv.list({ prefix: [] }));
}

/** A tab's game, as a new instance would read it from the database. */
export async function gameOf(kv, tab, id = tab.fields.game) {
  return (await loadGame(storeOf(kv), hashOf(tab.jar.cookie.split("=")[1]), id))?.game;
}

/** The page that a form's reply leads to. */
export function follow(tab, { headers }) {
  return tab.request(headers.get("Location"));
}

/** The hidden fields of the first form on a page that posts to `action`. */
export function fieldsOf({ html }, action) {
  const [form] = RegExp(`<form[^>]* action="${action}"[^]*?</form>`).exec(html);
  const inputs = form.matchAll(/type="hidden" name="(\w+)" value="([^"]*)"/g);
  return Object.fromEntries([...inputs].map(([, name, value]) => [name, unescape(value)]));
}

/** The ids of a tab's games, as "Worlds and games" lists them. */
export async function gamesOf(tab) {
  const { html } = await tab.request("/worlds");
  return [...html.matchAll(/href="\/game\/([\w-]+)"/g)].map((it) => it[1]);
}

export function upload(tab, path, content, name = "file", ticket) {
  const body = new FormData();
  if (ticket) body.set("ticket", ticket);
  body.set("file", new File([content], name));
  return tab.request(path, { method: "POST", body });
}

/** Asks for a recovery code, as the page's form does. */
export async function codeFor(tab) {
  const [, secret] = /name="secret" value="([^"]+)"/.exec((await tab.request("/account")).html);
  return /<code>(.+?)<\/code>/.exec((await tab.post("/account/code", { secret })).html)[1];
}
