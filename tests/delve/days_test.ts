import assert from "node:assert/strict";
import { Delver } from "../../bench/delver.ts";
import { printCommand } from "../../engine/parser/print.ts";
import { numberOf } from "../../formats/delve/dealer.ts";
import { dealDelve } from "../../formats/delve/mod.ts";
import { resultOf as resultIn } from "../../formats/delve/result.ts";
import { QUOTAS } from "../../store/players/quotas.ts";
import { everything, fieldsOf, gameOf, gamesOf, openTab, siteOn, tabOn } from "../site.ts";
import { DAY, dayTest, delver, delveSite, goDown, pathOf, resultOf } from "./delving.ts";
import { kit } from "./kit.ts";

dayTest(
  "a bot's whole run of the day's real delve, typed, comes to the bot's result",
  async (kv) => {
    const tab = tabOn(siteOn(kv));
    assert.match((await goDown(tab)).text, /first run of today's delve.*Dead Letter round/);
    const { world } = (await gameOf(kv, tab)).edition;
    const bot = new Delver(world, numberOf(DAY), true);
    dealDelve(kit, DAY).floors.forEach((it) => bot.clearFloor(it));
    const lines = bot.moves.map(([state, move]) =>
      typeof move === "string" ? move : printCommand({ world, state }, move)
    );
    assert.match((await tab.play(...lines)).text, /Signed For.*Your result/);
    assert.deepEqual((await gameOf(kv, tab)).run, { day: DAY, result: resultIn(bot) });
  },
);

dayTest("looking at a delve's page deals nothing and stores nothing", async (kv) => {
  const site = delveSite(kv);
  for (const seed of [undefined, "2027-01-01", "teapot"]) {
    assert.match((await tabOn(site).request(pathOf(seed))).text, /Go down.*Each rest −50/);
  }
  assert.deepEqual([site.dealt, await everything(kv)], [[], []]);
});

dayTest("a day's delve and dice stay as they were when a release lands", async (kv, setDay) => {
  const [old, released] = [delveSite(kv), delveSite(kv, { room: "Crypt" })];
  const games = [];
  for (const site of [old, released]) games.push(await gameOf(kv, await delver(site)));
  assert.equal(games[1].edition.hash, games[0].edition.hash);
  assert.deepEqual(games[1].state, games[0].state);
  setDay("2027-03-05");
  assert.match((await goDown(tabOn(released))).text, /Crypt/);
  assert.match((await goDown(tabOn(released), DAY)).text, /Cellar/);
});

dayTest("two releases that are asked at once agree on the day's delve", async (kv) => {
  const sites = ["Cellar", "Crypt", "Cellar", "Crypt"].map((room) => delveSite(kv, { room }));
  const games = await Promise.all(sites.map(async (it) => gameOf(kv, await delver(it))));
  assert.equal(new Set(games.map(({ edition }) => edition.hash)).size, 1);
});

dayTest("an earlier day or a word is played off the board, however it is typed", async (kv) => {
  const site = delveSite(kv);
  for (
    const seed of ["2027-03-03", "2027/3/3", "2027–03–03", " Tea\u00a0 POT ", "tea pot", "<b>é</b>"]
  ) {
    const tab = tabOn(site);
    assert.doesNotMatch((await goDown(tab, seed)).html, /your first run|<b>é/);
    assert.match((await tab.play("pull lever", "undo")).text, /You take back/);
    await tab.play("north");
    assert.match((await resultOf(tab)).text, /\(off the board\).*not begun for the board/);
  }
  assert.deepEqual(site.dealt, ["2027-03-03", "tea pot", "<b>é</b>"]);
});

dayTest(
  "a seed that is empty, too long or still to come is refused with the reason",
  async (kv) => {
    const tab = tabOn(delveSite(kv));
    await tab.open("/delve");
    const faults = [
      [" \u3164", /cannot be empty/],
      ["2027-02-30", /not a day/],
      ["3/4/2027", /not a day/],
      ["x".repeat(41), /too long.*40/],
      [
        "2027-03-05",
        /not open yet. In UTC, today is 2027-03-04/,
      ],
    ];
    for (const [seed, fault] of faults) {
      for (const reply of [await tab.request(pathOf(seed)), await tab.post("/delve", { seed })]) {
        assert.equal(reply.status, 422);
        assert.match(reply.text, fault);
      }
    }
  },
);

dayTest("a second click, or a second tab, comes to the run that is under way", async (kv) => {
  const tab = tabOn(delveSite(kv));
  const forms = [await tab.open("/delve"), await tab.open()].map((it) => fieldsOf(it, "/delve"));
  const replies = await Promise.all([...forms, forms[0]].map((it) => tab.post("/delve", it)));
  assert.equal(new Set(replies.map(({ headers }) => headers.get("Location"))).size, 1);
  assert.match((await tab.open()).text, /Your run is under way.*Continue/);
});

dayTest("the list of worlds and a won game lead to today's delve", async (kv) => {
  const tab = await openTab(delveSite(kv));
  assert.match((await tab.request("/worlds")).html, /href="\/delve"[^>]*>Today&#39;s delve/);
  const { html } = await tab.play("east", "take coin", "west", "pull lever", "north");
  assert.match(html, /href="\/delve"[^>]*>Today&#39;s delve/);
});

dayTest("finished delves make way for new ones, and for no other game", async (kv) => {
  const tab = await openTab(delveSite(kv));
  await tab.play("look");
  const [other, ids] = [tab.fields.game, []];
  for (let at = 0; at <= QUOTAS.delves; at++) {
    await goDown(tab, `word ${at}`);
    ids.push(tab.fields.game);
    await tab.play(at === 0 ? "pull lever" : "north");
  }
  assert.deepEqual((await gamesOf(tab)).sort(), [other, ...ids.toSpliced(1, 1)].sort());
  await tab.open("/");
  assert.equal(tab.fields.game, ids[0]);
});
