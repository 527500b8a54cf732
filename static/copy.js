import { find } from "./dom.js";

/**
 * @param {string} source The id of the element whose text is copied.
 * @param {string} notice The id of the element that says how it went.
 * @param {string} what What to call the text.
 */
export async function copyText(source, notice, what) {
  try {
    await navigator.clipboard.writeText(find(`#${source}`).textContent);
    find(`#${notice}`).textContent = `The ${what} is copied.`;
  } catch {
    getSelection()?.selectAllChildren(find(`#${source}`));
    find(`#${notice}`).textContent =
      `This browser would not copy the ${what}. It is selected, for you to copy.`;
  }
}
