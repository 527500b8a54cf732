import { kitFiles } from "../../cli/kit.ts";
import { Delves } from "../../routes/delve/delves.ts";
import { storeOf } from "../../store/store.ts";
import { fieldsOf, siteOn, tabOn, TOLL } from "../site.ts";

export const DAY = "2027-03-04";

/** A delve that is won by "pull lever" and "north", with a deed to spare in "push bell". */
export function tinyDelve(seed, room = "Cellar") {
  const world = {
    format: 2,
    title: `Delve: ${seed}`,
    start: "cellar",
    penalties: { rest: 50, death: 150 },
    deeds: {
      "floor-1-bell": { text: "Rang.", points: 300 },
      "floor-2-lever": { text: "Pulled.", points: 200 },
      "floor-3-boss": { text: "Delivered.", points: 500 },
    },
    rooms: {
      cellar: { name: room, description: "Damp.", exits: { north: "door" } },
      door: { name: "Door", description: "Here.", exits: { south: "cellar" } },
    },
    things: { bell: { in: "cellar", fixed: true }, lever: { in: "cellar", fixed: true } },
    endings: { won: { win: true, title: "Signed For", text: "Done." } },
    rules: [
      { when: "push bell", say: "Dong.", do: [{ hurt: 5 }, { deed: "floor-1-bell" }] },
      { when: "pull lever", say: "Clunk.", do: { deed: "floor-2-lever" } },
      { after: { arrive: "door" }, do: [{ deed: "floor-3-boss" }, { end: "won" }] },
    ],
  };
  return { name: "delve.yaml", text: JSON.stringify(world) };
}

/** An instance whose kit deals tiny delves. It lists the seeds that it has `dealt`. */
export function delveSite(kv, { room, ...extra } = {}) {
  const dealt = [];
  const dealer = {
    result: (_, { seed }) => (dealt.push(seed), Promise.resolve(tinyDelve(seed, room))),
  };
  const delves = new Delves(storeOf(kv), dealer, kitFiles);
  return { ...siteOn(kv, TOLL, { delves, ...extra }), dealt };
}

/** A test with a database, which begins at noon on DAY and is given a way to change the day. */
export function dayTest(name, body) {
  Deno.test(name, async () => {
    using kv = await Deno.openKv(":memory:");
    const now = Date.now;
    const setDay = (day) => {
      const ahead = Date.parse(`${day}T12:00Z`) - now();
      Date.now = () => now() + ahead;
    };
    setDay(DAY);
    await body(kv, setDay).finally(() => Date.now = now);
  });
}

export const pathOf = (seed) => seed ? `/delve?${new URLSearchParams({ seed })}` : "/delve";

/** Presses a delve's button, and gives the page of the game. */
export async function goDown(tab, seed) {
  const { headers } = await tab.post("/delve", fieldsOf(await tab.request(pathOf(seed)), "/delve"));
  return await tab.open(headers.get("Location"));
}

/** A new player's tab, on today's delve after these commands. */
export async function delver(site, ...commands) {
  const tab = tabOn(site);
  await goDown(tab);
  await tab.play(...commands);
  return tab;
}

export const resultOf = (tab) => tab.request(`${tab.path}/result`);

export const enter = (tab, name) => tab.post(`${tab.path}/result`, { name });

/** The board's rows as a reader sees them. */
export async function boardOf(tab, seed) {
  const { text } = await tab.request(pathOf(seed));
  return /Rounds (.*?) It is for fun/.exec(text)?.[1].trim() ?? "";
}
