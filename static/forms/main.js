// The forms work without these, but for dragging and painting.
import "./answers.js";
import "./dragging.js";
import "./painter.js";
import "./saving.js";
import { targetOf } from "../dom.js";
import { copyText } from "../copy.js";

document.documentElement.classList.add("with-script");

addEventListener(
  "click",
  (event) => targetOf(event).id === "copy" && copyText("link", "done", "link"),
);
