import { snapshot } from "../board/snapshot.js";
import { msg } from "../trace/text.js";
import { el } from "./dom.js";
import { iconButton } from "./icons.js";
import { WORDS } from "./words.js";
/** @import {Board} from "../board/board.js" */
/** @import {Command} from "./keys.js" */

const SAY = {
  save: msg("Save this step as a picture"),
  byHand: msg("If the picture was not saved, right-click it or hold a finger on it."),
};

/**
 * Makes the button and the key that save the board, with the words on show: during a question, those give nothing away.
 * @param {HTMLElement} root @param {Board} board
 */
export function saveControls(root, board) {
  let saving = false;
  async function save() {
    if (saving) return;
    saving = true;
    const name = `glassbox-step-${root.dataset.step}.png`;
    const caption = root.querySelector(".p-status .p-sentence")?.textContent ?? "";
    const picture = await snapshot(board, caption).finally(() => (saving = false));
    el("a", { href: picture, download: name }).click();
    if (self !== top) showPicture(root, picture, caption);
  }
  /** @type {Command[]} */
  const commands = [{ keys: ["p"], label: SAY.save, run: save }];
  return { element: iconButton("picture", SAY.save, save), commands };
}

/**
 * A sandboxed frame may forbid downloads, and does not say so.
 * @param {HTMLElement} root @param {string} picture @param {string} caption
 */
function showPicture(root, picture, caption) {
  const dialog = el("dialog", { class: "p-dialog p-saved", "aria-label": SAY.save });
  dialog.append(
    el("div", { class: "p-row" }, el("p", { class: "p-hint" }, SAY.byHand), iconButton("close", WORDS.close, () => dialog.close())),
    el("img", { src: picture, alt: caption }));
  dialog.addEventListener("close", () => dialog.remove());
  root.appendChild(dialog).showModal();
}
