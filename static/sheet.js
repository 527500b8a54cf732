// The plain pages work without this.
import { copyText } from "./copy.js";
import { targetOf } from "./dom.js";
import "./times.js";

// What a form did is said once, and not again on a reload or on Back.
if (location.search.includes("done=")) {
  history.replaceState(null, "", location.href.replace(/[?&]done=.*/, ""));
}

const copy = document.getElementById("copy-result");
if (copy) copy.hidden = false;
copy?.addEventListener("click", () => copyText("shared", "copied", "result"));

/** The second click of a double click would cancel the first, whose reply says what was done. */
addEventListener("click", (event) => {
  if (event.detail > 1 && targetOf(event).closest("button[type=submit]")) event.preventDefault();
});

// A page that comes back from the back-forward cache may list what has since been deleted.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
