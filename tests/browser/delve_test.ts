import assert from "node:assert/strict";
import { delveSite } from "../delve/delving.ts";
import { violations } from "./axe.ts";
import { browserTest } from "./chromium.ts";
import { SCREENS, visit } from "./playing.ts";

browserTest(
  "on a phone, a delve is won, its result copied, and its board fits",
  async (browser) => {
    using kv = await Deno.openKv(":memory:");
    await using server = Deno.serve(
      { hostname: "127.0.0.1", port: 0, onListen() {} },
      delveSite(kv).app.fetch,
    );
    const origin = `http://127.0.0.1:${server.addr.port}/delve`;
    const permissions = ["clipboard-read", "clipboard-write"];
    const { page, send, faults } = await visit(browser, { origin }, {
      ...SCREENS.phone,
      permissions,
    });
    await page.getByRole("button", { name: "Go down" }).click();
    await send("north");
    await page.getByRole("link", { name: "Your result" }).click();
    await page.getByRole("button", { name: "Copy" }).click();
    await page.getByText("The result is copied.").waitFor();
    assert.match(await page.evaluate(() => navigator.clipboard.readText()), /🟩\n500\/1000/);
    await page.getByLabel("A name to appear under").fill("W".repeat(24));
    await page.getByRole("button", { name: "Put me on the board" }).click();
    const score = page.locator(".board").getByRole("cell", { name: "500" });
    const lines = await score.evaluate((cell) => {
      const range = new Range();
      range.selectNodeContents(cell);
      return range.getClientRects().length;
    });
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    assert.deepEqual([lines, width, await violations(page), faults], [1, 390, [], []]);
    await page.context().close();
  },
);
