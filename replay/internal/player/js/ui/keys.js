import { el } from "./dom.js";
import { iconButton } from "./icons.js";
import { WORDS } from "./words.js";
/** @import {Wording} from "../types.js" */

/** @typedef {{keys: string[], label: Wording, run: (key: string) => void}} Command */

/** @type {Record<string, Wording | string | undefined>} */
const KEY_CAPS = {
  " ": WORDS.space, ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓", PageUp: "Page Up", PageDown: "Page Down",
  "Shift+ArrowLeft": "⇧ ←", "Shift+ArrowRight": "⇧ →", "Shift+ArrowUp": "⇧ ↑", "Shift+ArrowDown": "⇧ ↓",
};

/** Runs commands from the keyboard, and lists them in a dialog. */
export class Keyboard {
  #root;
  #commands;
  /** Whether the focus was last moved by a pointer, rather than by Tab. */
  #clicked = false;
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
    document.addEventListener("pointerdown", () => (this.#clicked = true));
    // After a click, the space bar should play rather than press that button again.
    root.addEventListener("click", ({ detail, target }) => {
      const clicked = target instanceof Element && target.closest(".p-button");
      if (detail > 0 && clicked && clicked === document.activeElement) root.focus({ preventScroll: true });
    });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.key === "Tab") this.#clicked = false;
    const key = keyName(event);
    const command = this.#commands.find(({ keys }) => keys.includes(key));
    // On a Turkish keyboard the brackets need AltGr, which Windows reports as Ctrl and Alt.
    const modified = event.metaKey || (event.ctrlKey !== event.altKey && !"[]".includes(key));
    const allowed = this.#letters.checked || !/^\S$/.test(key);
    if (!command || modified || !allowed || event.defaultPrevented || isTaken(event, this.#clicked) || !this.#inView()) return;
    event.preventDefault();
    command.run(key);
  }

  /** Once the reader has scrolled on to the walkthrough, the keys scroll it. */
  #inView() {
    const { top, bottom, height } = this.#root.getBoundingClientRect();
    return Math.min(bottom, innerHeight) - Math.max(top, 0) >= Math.min(height, innerHeight) / 2;
  }
}

/**
 * Names a key as commands do, whatever the state of Caps Lock.
 * @param {KeyboardEvent} event
 */
function keyName({ key, shiftKey }) {
  if (key === "=") return "+";
  if (shiftKey && key.startsWith("Arrow")) return "Shift+" + key;
  return key.length === 1 ? key.toLowerCase() : key;
}

/**
 * Reports whether a key means something to the element that has the focus. A
 * slider or a menu keeps its keys only for a reader who came to it by Tab.
 * @param {KeyboardEvent} event @param {boolean} clicked
 */
function isTaken({ key, target }, clicked) {
  if (!(target instanceof Element)) return false;
  if (target.closest("dialog, textarea")) return true;
  if (key.startsWith("Page")) return false; // all that a presenter's clicker has
  if (target.matches("select, [type=range]") && clicked) return false;
  if (target.matches("[type=range]")) return /^(Arrow|Home|End)/.test(key);
  if (target.matches("button, summary, [type=checkbox]") && key === " ") return true;
  return target.matches("select, input:not([type=checkbox])");
}
