import { find, targetOf } from "../dom.js";
import { goTo, mark, onEdit, view } from "./editor.js";
import { copyText } from "../copy.js";
import { downloadDraft, field, form, tell } from "./page.js";
import { Refused } from "./server.js";
import { ask, examine, isSaved, keepUnsent, recoverUnsent, save, tellSaved } from "./session.js";

const PAUSE_MS = 700;
/** Typing that never pauses is saved this often. */
const LONGEST_MS = 5_000;
const RETRY_MS = 4_000;
const RETRYING = " Your text is still here, and will be sent again.";

let queue = Promise.resolve();
let checking = new AbortController();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
let due = Infinity;

/** @returns {boolean} Whether the page is saying that a save failed. */
function isRetrying() {
  return find("#said").textContent.endsWith(RETRYING);
}

/**
 * Saves, and what depends on them, go one at a time.
 * @param {() => Promise<void>} work
 */
function inTurn(work) {
  queue = queue.then(work).catch((error) => {
    const retries = !isSaved() && !(error instanceof Refused);
    tell("said", error.message + (retries ? RETRYING : ""));
    if (!retries) return;
    due = Infinity;
    saveIn(RETRY_MS);
  });
}

/** @returns {Record<string, string>} The state of the play-test. */
function playtestFields() {
  const names = ["played", "step", "walkthrough"];
  return Object.fromEntries(names.map((name) => [name, field(name)?.value ?? ""]));
}

/** @param {"look" | "prove"} how It gives way to the next edit. */
function check(how) {
  checking.abort();
  const { signal } = checking = new AbortController();
  examine(how, signal).catch((error) => signal.aborted || tell("said", error.message));
}

/** @param {string} how "publish" or "build", perhaps with "anyway". */
async function release(how) {
  checking.abort();
  tell("said", `Proving it, to ${how.split(" ")[0]}…`);
  try {
    if (!await examine(how)) inTurn(() => saveAndCheck("autosave", true));
  } catch (error) {
    tell("said", /** @type {Error} */ (error).message);
  }
}

/**
 * @param {"autosave" | "save" | "overwrite"} how
 * @param {boolean} isNew
 */
async function saveAndCheck(how, isNew = !isSaved()) {
  clearTimeout(timer);
  due = Infinity;
  await save(how);
  if (isRetrying()) tell("said", "");
  if (!isNew) return;
  check("look");
  if (field("played")) await ask({ ...playtestFields(), do: "replay" });
}

/** @param {string} does */
async function changeImages(does) {
  const chooser = field("image");
  await ask({ do: does, image: does === "attach" ? [...chooser.files ?? []] : [] });
  if (does === "attach") chooser.value = "";
  await saveAndCheck("autosave", true);
}

/** @param {number} ms */
function saveIn(ms) {
  clearTimeout(timer);
  due = Math.min(due, Date.now() + LONGEST_MS);
  timer = setTimeout(() => inTurn(() => saveAndCheck("autosave")), Math.min(ms, due - Date.now()));
}

onEdit(() => {
  if (!isRetrying()) tell("said", "");
  tellSaved();
  saveIn(PAUSE_MS);
});

/**
 * A command that could not be sent goes back in its box.
 * @param {string} does A button's value.
 */
function press(does) {
  if (does === "download") return void downloadDraft(view.state.doc.toString());
  const command = field("command");
  const typed = does === "play" ? command.value : "";
  if (typed) command.value = "";
  inTurn(async () => {
    tell("said", "");
    if (does === "save" || does === "overwrite") return await saveAndCheck(does);
    try {
      await saveAndCheck("autosave");
      if (does === "prove") return check(does);
      if (/^(publish|build)/.test(does)) return void release(does);
      if (/^(attach|detach)/.test(does)) return await changeImages(does);
      const replacesText = /^(restore|load)/.test(does);
      await ask({ ...playtestFields(), do: does, command: typed }, replacesText || undefined);
      if (/^(start|begin)/.test(does)) command.focus();
    } catch (error) {
      command.value ||= typed;
      throw error;
    }
  });
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  press(event.submitter?.getAttribute("value") ?? "save");
});

form.addEventListener("keydown", (event) => {
  const isSend = event.key === "Enter" && targetOf(event).id === "command" && !event.isComposing;
  const isSave = event.key === "s" && (event.ctrlKey || event.metaKey);
  if (!isSend && !isSave) return;
  event.preventDefault();
  press(isSend ? "play" : "save");
});

form.addEventListener("click", (event) => {
  if (targetOf(event).id === "copy") copyText("link", "said", "link");
  const link = targetOf(event).closest("a");
  if (link?.dataset.line) {
    event.preventDefault();
    goTo(Number(link.dataset.line), Number(link.dataset.column));
  } else if (link && link.origin === location.origin && !link.target && !isSaved()) {
    event.preventDefault();
    inTurn(async () => {
      await saveAndCheck("autosave");
      location.assign(link.href);
    });
  }
});

addEventListener("online", () => saveIn(0));
addEventListener("visibilitychange", () => {
  keepUnsent();
  inTurn(() => saveAndCheck("autosave"));
});
addEventListener("pagehide", keepUnsent);
addEventListener("beforeunload", (event) => keepUnsent() || event.preventDefault());

mark(JSON.parse(form.dataset.marks ?? "[]"));
recoverUnsent();
tellSaved();
if (!isSaved()) saveIn(PAUSE_MS);
