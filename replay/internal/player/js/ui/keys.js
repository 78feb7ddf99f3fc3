import { el } from "./dom.js";
import { iconButton } from "./icons.js";
import { WORDS } from "./words.js";
/** @import {Wording} from "../types.js" */

/** @typedef {{keys: string[], label: Wording, run: () => void}} Command */

/** @type {Record<string, Wording | string | undefined>} */
const KEY_CAPS = { " ": WORDS.space, ArrowLeft: "←", ArrowRight: "→", PageUp: "Page Up", PageDown: "Page Down" };

/** Runs commands from the keyboard, and lists them in a dialog. */
export class Keyboard {
  #root;
  #commands;
  #letters = el("input", { type: "checkbox", checked: true });
  dialog = el("dialog", { class: "p-dialog", "aria-label": WORDS.help });

  /** @param {HTMLElement} root @param {Command[]} commands */
  constructor(root, commands) {
    this.#root = root;
    this.#commands = [...commands, { keys: ["?"], label: WORDS.help, run: () => this.dialog.showModal() }];
    const rows = this.#commands.flatMap(({ keys, label }) => [
      el("dt", {}, ...keys.map((key) => el("kbd", {}, KEY_CAPS[key] ?? key))),
      el("dd", {}, label),
    ]);
    this.dialog.append(
      el("div", { class: "p-row" }, el("h2", {}, WORDS.help), iconButton("close", WORDS.close, () => this.dialog.close())),
      el("dl", {}, ...rows),
      el("label", { class: "p-check" }, this.#letters, WORDS.letterKeys),
    );
    document.addEventListener("keydown", (event) => this.#press(event));
    // After a click, the space bar should play rather than press that button again.
    root.addEventListener("click", ({ detail, target }) => {
      const clicked = target instanceof Element && target.closest(".p-button");
      if (detail > 0 && clicked && clicked === document.activeElement) root.focus({ preventScroll: true });
    });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const key = event.key === "=" ? "+" : event.key;
    const command = this.#commands.find(({ keys }) => keys.includes(key));
    // On a Turkish keyboard the brackets need AltGr, which Windows reports as Ctrl and Alt.
    const modified = event.metaKey || (event.ctrlKey !== event.altKey && !"[]".includes(key));
    const allowed = this.#letters.checked || !/^\S$/.test(key);
    if (!command || modified || !allowed || event.defaultPrevented || isTaken(event) || !this.#inView()) return;
    event.preventDefault();
    command.run();
  }

  /** Once the reader has scrolled on to the walkthrough, the keys scroll it. */
  #inView() {
    const { top, bottom, height } = this.#root.getBoundingClientRect();
    return Math.min(bottom, innerHeight) - Math.max(top, 0) >= Math.min(height, innerHeight) / 2;
  }
}

/**
 * Reports whether a key means something to the element that has the focus.
 * @param {KeyboardEvent} event
 */
function isTaken({ key, target }) {
  if (!(target instanceof Element)) return false;
  if (target.matches("[type=range]")) return /^(Arrow|Page|Home|End)/.test(key);
  if (target.matches("button, summary, [type=checkbox]") && key === " ") return true;
  return target.closest("dialog, select, textarea, input:not([type=checkbox])") !== null;
}
