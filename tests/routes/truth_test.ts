import assert from "node:assert/strict";
import { transcriptOf } from "../../formats/turns.ts";
import { hashOf } from "../../store/kv/secrets.ts";
import { restoreOver } from "../../store/upkeep/restoring.ts";
import { storeOf } from "../../store/store.ts";
import {
  codeFor,
  everything,
  fieldsOf,
  follow,
  gamesOf,
  kvTest,
  openTab,
  siteOn,
  TOLL,
  upload,
} from "../site.ts";
import { newDesk, workshopTest } from "../workshop/editor.ts";

async function player(site, ...commands) {
  const tab = await openTab(site);
  await tab.play(...commands);
  return tab;
}

const redeem = (tab, code, fields) => tab.post("/account/recover", { code, ...fields });
const erase = (tab) => tab.post("/account/delete", { sure: "on" });
const forget = (tab) => tab.post("/account/leave", { whom: "this" });
const codeIn = ({ html }) => /<code>(.+?)</.exec(html)[1];
const exportOf = async (tab) => (await tab.request(`/game/${tab.fields.game}/export`)).html;
const storedText = async (kv) =>
  (await everything(kv)).map(({ value }) => new TextDecoder().decode(value)).join();

kvTest("/ opens the game played last, and its form posts to that game's address", async (kv) => {
  const first = await player(siteOn(kv), "east");
  const second = await openTab(first.site, first.jar);
  await follow(second, await second.post("/worlds", { world: "test" }));
  assert.notEqual(second.fields.game, first.fields.game);
  for (const tab of [first, second, first]) {
    await new Promise((resolve) => setTimeout(resolve, 2));
    await tab.send("wait");
    const { html } = await (await openTab(first.site, first.jar)).open();
    assert.match(html, RegExp(`id="play" method="post" action="/game/${tab.fields.game}"`));
  }
});

workshopTest(
  "/ opens another world's game, unless the operator chose its world",
  async (site, kv) => {
    const desk = await newDesk(site);
    await desk.press("publish");
    await desk.tab.open(desk.link.replace("/w/", "/play/"));
    await desk.tab.send("wait");
    assert.match((await desk.tab.open("/")).text, /The Miller/);
    desk.tab.site = siteOn(kv, TOLL, { frontOnly: true });
    assert.match((await desk.tab.open("/")).text, /The last ferry/);
  },
);

kvTest("cards and files tell two games of one world apart", async (kv) => {
  const tab = await player(siteOn(kv, TOLL.replace(/^title: .*/m, "title: Glöckchen")), "east");
  const imported = await follow(tab, await upload(tab, "/import", await exportOf(tab)));
  assert.match(imported.text, /This game has been imported/);
  const { text, html } = await tab.request("/worlds");
  assert.match(text, /Mighty Magician: Level 0, at [\w ]+, after 1 turn\. Imported on/);
  assert.match(text, /This deletes your game of “Glöckchen” \(Mighty Magician: Level 0/);
  assert.match(html, /<time datetime="\d{4}-/);
  const names = [];
  for (const id of await gamesOf(tab)) {
    names.push((await tab.request(`/game/${id}/export`)).headers.get("Content-Disposition"));
  }
  assert.notEqual(names[0], names[1]);
  assert.match(names[0], /filename="glockchen-.*filename\*=UTF-8''gl%C3%B6ckchen-/);
  await tab.play("take coin", "west", "pull lever");
  assert.doesNotMatch((await tab.open(`/game/${tab.fields.game}`)).text, /has been imported/);
});

kvTest("a card says that its game is won", async (kv) => {
  const world = "format: 1\ntitle: Nap\nstart: bed\nrooms: { bed: { description: Soft. } }\n" +
    "endings: { woke: { text: Up., win: true } }\nrules: [{ when: jump, do: [{ end: woke }] }]";
  const tab = await player(siteOn(kv, world), "jump");
  assert.match((await tab.request("/worlds")).text, /Won\. Mighty Magician/);
});

kvTest("a browser that has forgotten its player deletes nothing, and says so", async (kv) => {
  const tab = await player(siteOn(kv), "east");
  const code = await codeFor(tab);
  const replacing = fieldsOf(await tab.request("/account"), "/account/code");
  const { cookie } = tab.jar;
  assert.match((await follow(tab, await forget(tab))).text, /has forgotten you\. Your code/);
  tab.jar.cookie = cookie;
  assert.match((await follow(tab, await forget(tab))).text, /has forgotten you already/);
  const before = await everything(kv);
  for (const reply of [await erase(tab), await tab.post("/account/code", replacing)]) {
    assert.match(reply.text, /This browser is not known here/);
  }
  assert.deepEqual(await everything(kv), before);
  assert.equal((await redeem(tab, code)).status, 303);
});

kvTest("a guest's code leaves a stranger's game aside, and gives it back", async (kv) => {
  const [home, shared] = [await player(siteOn(kv), "east"), await player(siteOn(kv), "wait")];
  const [code, mine, theirs] = [await codeFor(home), await gamesOf(home), await gamesOf(shared)];
  assert.match((await shared.request("/account")).text, /Whose is it\?/);
  assert.match((await redeem(shared, code, { whose: "unasked" })).text, /First say whose/);
  const mistyped = await redeem(shared, "ABCD", { whose: "another's" });
  assert.match(mistyped.html, /value="another&#39;s" checked/);
  await redeem(shared, code, { whose: "another's" });
  assert.deepEqual([await gamesOf(shared), await gamesOf(home)], [mine, mine]);
  assert.match((await follow(shared, await forget(shared))).text, /set aside here are back/);
  assert.deepEqual([await gamesOf(shared), await gamesOf(home)], [theirs, mine]);
});

kvTest("a replaced code stays dead, and its browsers can be shut out", async (kv) => {
  const [tab, thief] = [await player(siteOn(kv), "east"), await openTab(siteOn(kv))];
  const form = async () => fieldsOf(await tab.request("/account"), "/account/code");
  const first = await form();
  const old = codeIn(await tab.post("/account/code", first));
  await redeem(thief, old);
  assert.match((await tab.request("/account")).text, /Also shut out the 1 other browser/);
  assert.match((await tab.post("/account/code", await form())).text, /1 other browser can still/);
  const code = codeIn(await tab.post("/account/code", { ...await form(), alone: "on" }));
  assert.deepEqual(await gamesOf(thief), []);
  assert.match((await tab.post("/account/code", first)).text, /older than your present code/);
  assert.deepEqual([(await redeem(thief, old)).status, (await redeem(thief, code)).status], [
    422,
    303,
  ]);
});

kvTest("word of what was done is shown to its browser alone, while it is true", async (kv) => {
  const tab = await player(siteOn(kv), "east");
  const reply = await erase(tab);
  assert.match((await follow(tab, reply)).text, /All your data has been deleted/);
  assert.doesNotMatch((await follow(await openTab(tab.site), reply)).text, /has been deleted/);
  await tab.open().then(() => tab.send("east"));
  assert.doesNotMatch((await follow(tab, reply)).text, /has been deleted/);
});

workshopTest("a form sent twice makes one thing, and none once that is deleted", async (site) => {
  const tab = await player(site, "east");
  const file = await exportOf(tab);
  for (
    const send of [
      () => upload(tab, "/import", file, "file", "ticket"),
      () => upload(tab, "/workshop/upload", TOLL, "toll.yaml", "ticket"),
      () => tab.post("/worlds", { world: "test", ticket: "ticket" }),
      () => tab.post("/workshop", { ticket: "ticket" }),
    ]
  ) {
    const replies = [...await Promise.all([send(), send()]), await send()];
    const [made, ...others] = new Set(replies.map(({ headers }) => headers.get("Location")));
    assert.deepEqual([(await tab.request(made)).status, others], [200, []]);
    const remove = async () => (await follow(tab, await tab.post(`${made}/delete`, {}))).text;
    assert.match(await remove(), /“The (Toll|Miller.*)” has been deleted/);
    assert.match(await remove(), /may have been deleted already/);
    assert.deepEqual([(await send()).status, (await tab.request(made)).status], [410, 404]);
  }
});

kvTest("a deleted first game's id is not used again", async (kv) => {
  const old = await player(siteOn(kv), "east");
  await old.post(`/game/${old.fields.game}/delete`, {});
  const tab = await openTab(old.site, old.jar);
  assert.equal((await tab.send("wait")).status, 200);
  assert.match((await old.send("take coin")).text, /no such game/);
});

kvTest("every link of the menu leads somewhere, before the first command too", async (kv) => {
  const tab = await openTab(siteOn(kv));
  const linksIn = ({ html }) =>
    [.../id="places".*?(<\/nav>|id="tray")/.exec(html)[0].matchAll(/href="(.+?)"/g)].map((it) =>
      it[1]
    );
  for (
    const [reply, count] of [[() => tab.open(), 3], [() => tab.send("east"), 2], [
      () => tab.open(),
      5,
    ]]
  ) {
    const links = linksIn(await reply());
    assert.equal(links.length, count);
    for (const link of links) assert.equal((await tab.request(link)).status, 200, link);
  }
});

kvTest("a tab that is behind is told why, and what it does not show", async (kv) => {
  const tab = await player(siteOn(kv), "wait");
  const { fields } = tab;
  await tab.send("east");
  assert.match((await tab.send("west", fields)).text, /earlier command had reached the game/);
  await tab.play(...Array(40).fill("wait"));
  const { text } = await tab.send("west", { ...fields, id: "other" });
  assert.match(text, /11 turns from elsewhere came between.*moved on in another tab/);
  assert.match(
    (await tab.send("west", { ...fields, revision: 99 })).text,
    /gone back to an earlier/,
  );
  assert.match(
    transcriptOf({ revision: 7, input: "x", events: [] }, true),
    /^\(A game keeps its latest/,
  );
});

workshopTest(
  "a player plays the revision that was shown, and is told which it is",
  async (site) => {
    const desk = await newDesk(site);
    await desk.press("publish");
    const { link } = desk;
    const readers = [await openTab(site), await openTab(site)];
    for (const tab of readers) await tab.open(link.replace("/w/", "/play/"));
    await desk.press("publish", { text: desk.text.replace(/^title: .*/m, "title: Second") });
    await readers[0].send("wait");
    assert.match((await readers[0].request(link)).text, /Your game is on another revision/);
    await desk.press("unpublish");
    await readers[1].send("wait");
    for (const tab of readers) assert.match((await tab.open()).html, /<h1>The Miller/);
  },
);

workshopTest(
  "an imported game's world has a page, though it is not published here",
  async (site) => {
    const desk = await newDesk(site);
    await desk.press("publish");
    await desk.tab.open(desk.link.replace("/w/", "/play/"));
    await desk.tab.send("wait");
    using elsewhere = await Deno.openKv(":memory:");
    const tab = await openTab(siteOn(elsewhere));
    await upload(tab, "/import", await exportOf(desk.tab));
    const { status, text } = await tab.request(desk.link);
    assert.deepEqual([status, /came with the game that you imported/.test(text)], [200, true]);
  },
);

workshopTest("a deleted author's text goes, unless another's game needs it", async (site, kv) => {
  const desk = await newDesk(site);
  const publish = (name) =>
    desk.press("publish", { text: desk.text.replace(/^title: .*/m, `title: ${name}`) });
  await publish("Played");
  const reader = await openTab(site);
  await reader.open(desk.link.replace("/w/", "/play/"));
  await reader.send("wait");
  await publish("Unplayed");
  await publish("Latest");
  const { text } = await follow(desk.tab, await erase(desk.tab));
  assert.match(text, /text of “Latest”, with its author's name, stays for as long as someone's/);
  assert.doesNotMatch(await storedText(kv), /Unplayed|Latest/);
  reader.site = siteOn(kv);
  assert.equal((await reader.send("wait")).status, 200);
  await erase(reader);
  assert.deepEqual(await everything(kv), []);
});

workshopTest("a backup restored over a database leaves newer things in reach", async (site, kv) => {
  const [tab, other] = [await player(site, "east"), await player(site, "wait")];
  const [old, lost] = [await codeFor(tab), tab.fields.game];
  const backup = (await everything(kv)).map(({ key, value }) => [key, value]);
  await tab.post("/worlds", { world: "test" });
  const draft = (await tab.post("/workshop", {})).headers.get("Location");
  await redeem(other, await codeFor(tab));
  const games = (await gamesOf(tab)).sort();
  await tab.post(`/game/${lost}/delete`, {});
  await restoreOver(storeOf(kv), backup);
  for (const browser of [tab, other]) {
    assert.deepEqual((await gamesOf(browser)).sort(), games);
    for (const id of games) assert.equal((await browser.request(`/game/${id}`)).status, 200);
    assert.equal((await browser.request(draft)).status, 200);
  }
  assert.equal((await kv.get(["code", hashOf(old.replaceAll("-", ""))])).value, null);
});

kvTest("each save is restored by its own button", async (kv) => {
  const names = ["game", "game two", "two"];
  const tab = await player(siteOn(kv), ...names.map((name) => `save as ${name}`));
  const { html } = await tab.send("saves");
  const restored = [];
  for (const [, command] of html.matchAll(/value="(restore.+?)"/g)) {
    restored.push(/Restored "(.+?)"/.exec((await tab.send(command)).text)?.[1]);
  }
  assert.deepEqual(restored, names);
});
