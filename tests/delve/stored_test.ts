import assert from "node:assert/strict";
import { ROOT, runCli, scratchFolder } from "../server.ts";
import { tabOn, upload } from "../site.ts";
import { boardOf, DAY, dayTest, delveSite, enter, goDown, resultOf } from "./delving.ts";

// The files here are never made again: every later version must open them.
const FOLDER = `${ROOT}/tests/fixtures/delves-1`;
const { won, going } = JSON.parse(Deno.readTextFileSync(`${FOLDER}/keys.json`));

async function restored() {
  const folder = scratchFolder();
  const env = { KV_PATH: `${folder.path}/kv` };
  await runCli(["restore", `${FOLDER}/backup.jsonl`], env);
  return { ...folder, env };
}

dayTest("a backup brings back a day's delve, its board and a run that is under way", async () => {
  using folder = await restored();
  using kv = await Deno.openKv(folder.env.KV_PATH);
  const site = delveSite(kv, { room: "Crypt" });
  const [winner, rival] = [won, going].map(({ cookie, path }) =>
    Object.assign(tabOn(site, { cookie }), { path })
  );
  assert.match((await resultOf(winner)).text, /950\/1000, 1 rest.*This run is on the board/);
  assert.doesNotMatch((await goDown(winner)).text, /your first run|Crypt/);
  await rival.open();
  await rival.play("north");
  await enter(rival, "Pat");
  assert.equal(await boardOf(rival), "1 Zoë 950 1 0 3 2 Pat 750 1 0 2");
});

dayTest("an exported delve keeps what its rests cost", async (kv) => {
  const tab = tabOn(delveSite(kv));
  await tab.open("/worlds");
  const { headers } = await upload(tab, "/import", Deno.readFileSync(`${FOLDER}/game.json`));
  await tab.open(headers.get("Location"));
  assert.match((await tab.send("score")).text, /250.*lost 50 for 1 rest/);
});

Deno.test("an operator lists a day's board, and removes an entry", async () => {
  using folder = await restored();
  const run = (...args) => runCli(args, folder.env);
  const [id, ...row] = (await run("board", DAY)).out.trim().split("\t");
  assert.deepEqual(row, ["950", "Zoë"]);
  assert.match((await run("remove-entry", id)).said, /Removed "Zoë" from the board of 2027-03-04/);
  assert.match((await run("remove-entry", id)).said, /There is no entry/);
  assert.match((await run("board", DAY)).said, /Nobody is on the board/);
  assert.match((await run("board", "yesterday")).said, /Give a day/);
});
