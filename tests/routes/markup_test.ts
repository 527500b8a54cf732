import assert from "node:assert/strict";
import { jsx, jsxAttr, jsxEscape, jsxTemplate, raw } from "../../views/jsx-runtime.ts";

const HOSTILE = `<b>"a" & 'b'</b>`;
const ESCAPED = "&lt;b&gt;&quot;a&quot; &amp; &#39;b&#39;&lt;/b&gt;";
const inside = (child) => String(jsxTemplate(["<p>", "</p>"], jsxEscape(child)));

Deno.test("text stays text in a child, a list, a component and an attribute", () => {
  for (const child of [HOSTILE, [[HOSTILE]], jsx(({ text }) => text, { text: HOSTILE })]) {
    assert.equal(inside(child), `<p>${ESCAPED}</p>`);
  }
  assert.equal(String(jsxAttr("title", HOSTILE)), `title="${ESCAPED}"`);
  assert.equal(inside(raw("<br>")), "<p><br></p>");
  assert.throws(() => inside({ markup: HOSTILE }), TypeError);
});

Deno.test("nothing is shown of a missing child or attribute", () => {
  assert.equal(inside([null, undefined, true, false, 0]), "<p>0</p>");
  const attributes = [["hidden", true], ["hidden", false], ["id"], ["aria-hidden", false]];
  assert.deepEqual(
    attributes.map(([name, value]) => inside(jsxAttr(name, value)).slice(3, -4)),
    ['hidden=""', "", "", 'aria-hidden="false"'],
  );
});
