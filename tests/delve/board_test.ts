import assert from "node:assert/strict";
import { BOARD_ROWS, entriesOf, removeEntry } from "../../store/delves/board.ts";
import { KEYS } from "../../store/kv/keys.ts";
import { pack } from "../../store/kv/values.ts";
import { prune } from "../../store/upkeep/prune.ts";
import { codeFor, everything, fieldsOf, follow, tabOn, upload } from "../site.ts";
import { watched } from "../watched-kv.ts";
import { boardOf, DAY, dayTest, delver, delveSite, enter, goDown, resultOf } from "./delving.ts";

const WARNING = /That would take this run off the board, for good\. Do it anyway\?/;

async function entered(site, name, ...commands) {
  const tab = await delver(site, ...commands, "north");
  assert.equal((await enter(tab, name)).status, 303);
  return tab;
}

const entriesIn = (site) => Array.fromAsync(entriesOf(site.store, DAY));

dayTest("the board ranks by score and then rounds, and has only those who ask", async (kv) => {
  const site = delveSite(kv);
  await delver(site, "push bell", "pull lever", "north");
  await entered(site, "Rested", "push bell", "rest", "pull lever");
  await entered(site, "Quick");
  await entered(site, "Slow", "wait", "push bell", "pull lever");
  const tab = await entered(site, "Best", "push bell", "pull lever");
  assert.equal(
    await boardOf(tab),
    "1 Best 1000 0 0 3 2 Slow 1000 0 0 4 3 Rested 950 1 0 3 4 Quick 500 0 0 1",
  );
});

dayTest("a result says how much was done, and not what", async (kv) => {
  const tab = await delver(delveSite(kv), "push bell", "rest");
  assert.equal((await resultOf(tab)).headers.get("Location"), tab.path);
  await tab.play("north");
  assert.equal(
    /<pre[^>]*>([^<]*)/.exec((await resultOf(tab)).html)[1],
    `Trollgate delve ${DAY}\n🟩\n⬜\n🟩\n750/1000, 1 rest, 0 deaths, 2 rounds\nhttp://localhost/delve?seed=${DAY}`,
  );
});

for (const help of ["undo", "restore here", "restart", "hint"]) {
  dayTest(`"${help}" asks first, and only a yes takes the run off the board`, async (kv) => {
    const site = delveSite(kv);
    for (const [answer, status] of [["no", 303], ["look", 303], ["yes", 409]]) {
      const tab = await delver(site, "save here", "pull lever");
      assert.match((await tab.play(help)).text, WARNING);
      await tab.play(answer);
      assert.equal(WARNING.test((await tab.play(help)).text), answer !== "yes");
      await tab.play("north");
      assert.equal((await enter(tab, "Pat")).status, status, answer);
    }
  });
}

dayTest("a run's result stands, whatever is undone after it", async (kv) => {
  const tab = await delver(delveSite(kv), "north", "undo", "pull lever", "north");
  await enter(tab, "Pat");
  assert.equal(await boardOf(tab), "1 Pat 500 0 0 1");
});

dayTest("a second run is off the board, and says so as it begins", async (kv) => {
  const tab = await delver(delveSite(kv), "pull lever");
  assert.match((await tab.request("/worlds")).text, /your one run for that day's board/);
  await tab.post(`${tab.path}/delete`, {});
  assert.match((await goDown(tab)).text, /This run is off the board/);
  await tab.play("north");
  assert.equal((await enter(tab, "Pat")).status, 409);
});

dayTest("an import is off the board, and is no way to try the day's delve first", async (kv) => {
  const site = delveSite(kv);
  const tab = await delver(site, "pull lever");
  const file = (await tab.request(`${tab.path}/export`)).html;
  assert.match((await upload(tab, "/import", file)).text, /can still go on the board.*Nothing was/);
  const other = tabOn(site);
  assert.match((await other.open("/worlds")).text, /uses up your first run/);
  await other.open((await upload(other, "/import", file)).headers.get("Location"));
  await other.play("north");
  assert.match((await resultOf(other)).text, /off the board, since it was imported/);
  assert.equal((await enter(other, "Pat")).status, 409);
  await other.post(`${other.path}/delete`, {});
  assert.match((await goDown(other)).text, /This run is off the board/);
});

dayTest("a player who has an entry cannot add another run of that day", async (kv) => {
  const site = delveSite(kv);
  const [first, second] = [await entered(site, "Pat"), await delver(site, "pull lever", "north")];
  await second.post("/account/recover", { code: await codeFor(first) });
  assert.match((await enter(second, "Pat")).text, /one entry from each player/);
});

dayTest(
  "a form from before midnight begins a run that says it is off the board",
  async (kv, setDay) => {
    const tab = tabOn(delveSite(kv));
    const form = fieldsOf(await tab.open("/delve"), "/delve");
    setDay("2027-03-05");
    assert.match(
      (await follow(tab, await tab.post("/delve", form))).text,
      /This run is off the board/,
    );
  },
);

dayTest("a run that goes past midnight is on the board of the day it began", async (kv, setDay) => {
  const tab = await delver(delveSite(kv));
  setDay("2027-03-05");
  await tab.play("north");
  await enter(tab, "Owl");
  assert.deepEqual([await boardOf(tab, DAY), await boardOf(tab)], ["1 Owl 500 0 0 1", ""]);
  assert.match((await goDown(tab)).text, /first run of today's delve/);
});

dayTest("a name stays text, on one line, and one that shows nothing is refused", async (kv) => {
  const tab = await delver(delveSite(kv), "north");
  for (const [name, fault] of [["\u200b\u3164 ", /Type a name/], ["x".repeat(25), /can have 24/]]) {
    assert.match((await enter(tab, name)).text, fault);
  }
  await enter(tab, " <i>Zoë</i>\n\u202e& **co** ");
  assert.match(
    (await tab.request("/delve")).html,
    /<bdi>&lt;i&gt;Zoë&lt;\/i&gt; &amp; \*\*co\*\*</,
  );
});

dayTest("an entry sent twice is there once, and can be taken off and put back", async (kv) => {
  const site = delveSite(kv);
  const tab = await delver(site, "north");
  await Promise.all([enter(tab, "Pat"), enter(tab, "Pat")]);
  const [{ id: entry }, ...more] = await entriesIn(site);
  assert.deepEqual(more, []);
  const withdraw = async (it) =>
    (await follow(it, await it.post(`/delve/${DAY}/withdraw`, { entry }))).text;
  assert.match(await withdraw(await delver(site)), /not among this browser's.*Pat/);
  assert.match(await withdraw(tab), /has been taken off.*Nobody is on it/);
  await enter(tab, "Sam");
  assert.equal(await boardOf(tab), "1 Sam 500 0 0 1");
});

dayTest("an entry that the operator removed cannot be put back", async (kv) => {
  const site = delveSite(kv);
  const tab = await entered(site, "Rude");
  await removeEntry(site.store, (await entriesIn(site))[0].id);
  assert.match((await resultOf(tab)).text, /The operator has taken this run off/);
  assert.equal((await enter(tab, "Ruder")).status, 409);
  assert.equal(await boardOf(tab), "");
});

dayTest("with the board off there is a delve and a result, and no warning or entry", async (kv) => {
  await entered(delveSite(kv), "Earlier");
  const tab = await delver(delveSite(kv, { board: false }), "pull lever");
  assert.match((await tab.play("undo")).text, /You take back/);
  await tab.play("north");
  assert.doesNotMatch(
    (await resultOf(tab)).text + (await tab.request("/delve")).text,
    /board|Earlier/,
  );
  assert.match((await enter(tab, "Pat")).text, /This server has no board/);
});

dayTest("deleting one's data removes one's entries, those of a joined player too", async (kv) => {
  const site = delveSite(kv);
  const [stays, one, two] = [
    await entered(site, "Stays"),
    await entered(site, "A"),
    await entered(site, "B"),
  ];
  await two.post("/account/recover", { code: await codeFor(one) });
  await two.post("/account/delete", { sure: "yes" });
  assert.equal(await boardOf(stays), "1 Stays 500 0 0 1");
});

dayTest("pruning keeps a recent day, and leaves nothing of an old one", async (kv, setDay) => {
  const site = delveSite(kv);
  await entered(site, "Pat");
  const all = await everything(kv);
  const pruneTo = (day) => prune(site.store, { before: Date.parse(day), dry: false, onStep() {} });
  setDay("2028-06-01");
  await pruneTo(DAY);
  assert.deepEqual(await everything(kv), all);
  await pruneTo("2027-04-01");
  assert.deepEqual((await everything(kv)).map(({ key }) => key), []);
});

dayTest(
  "a long board is read as cheaply as a short one, and shows the reader's row",
  async (kv) => {
    const tab = await entered(delveSite(kv), "Last");
    const costs = [];
    for (const count of [100, 600]) {
      const operation = kv.atomic();
      for (let at = 0; at < count; at++) {
        const place = { day: DAY, score: 900, rounds: at, id: `${at}` };
        operation.set(KEYS.entry(place), pack({ name: "Rival", rests: 0, deaths: 0 }));
      }
      await operation.commit();
      const reads = [];
      tab.site = delveSite(watched(kv, async (call) => {
        const got = await call();
        reads.push([got].flat().length);
        return got;
      }));
      const board = await boardOf(tab);
      assert.equal(board.match(/Rival/g).length, BOARD_ROWS);
      assert.match(board, />50 Last 500 0 0 1$/);
      costs.push(reads.sort());
    }
    assert.deepEqual(costs[1], costs[0]);
  },
);

dayTest("after the day's first, a player writes no key that another has written", async (kv) => {
  const site = delveSite(kv);
  await entered(site, "First");
  const before = await everything(kv);
  await entered(delveSite(kv), "Second", "pull lever");
  assert.deepEqual(await Promise.all(before.map(({ key }) => kv.get(key))), before);
});
