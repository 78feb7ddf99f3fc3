import { button, el, fill, setAttributes } from "../ui/dom.js";
import { stepEntry } from "../ui/prose.js";
import { WORDS } from "../ui/words.js";
/** @import {Cursor} from "../trace/cursor.js" */

const HISTORY_PAGE = 30;
const HISTORY_LONGEST = 300;

/**
 * Lists the steps so far, the latest first. It holds only a window of them,
 * which stays put while the player is within it.
 */
export class HistoryPanel {
  id = "history";
  name = WORDS.history;
  #cursor;
  #newest = 0;
  #oldest = 1;
  #list = el("ol", { class: "p-steps" });
  #blank = el("p", { class: "p-hint" }, WORDS.noHistory);
  #more;
  element;

  /** @param {Cursor} cursor @param {HTMLElement} tools @param {(fault: unknown) => void} report */
  constructor(cursor, tools, report) {
    this.#cursor = cursor;
    this.#more = button("p-earlier", () => this.#showEarlier().catch(report), WORDS.earlier);
    this.element = el("div", {}, tools, this.#blank, this.#list, this.#more);
  }

  async refresh() {
    const { n } = this.#cursor;
    if (n < this.#oldest || n > this.#newest) {
      await this.#showWindow(n, Math.max(n - HISTORY_PAGE + 1, 1));
      this.element.scrollTop = 0;
    }
    for (const link of this.#list.querySelectorAll("a")) {
      const step = Number(link.hash.replace(/\D/g, ""));
      setAttributes(link, { "aria-current": step === n && "step" });
      link.classList.toggle("p-later", step > n);
    }
  }

  #showEarlier() {
    const oldest = Math.max(this.#cursor.chunks.nearest(this.#oldest - 1, false) - HISTORY_PAGE + 1, 1);
    const newest = this.#newest - oldest < HISTORY_LONGEST ? this.#newest : oldest + HISTORY_PAGE - 1;
    return this.#showWindow(newest, oldest);
  }

  /** @param {number} newest @param {number} oldest */
  async #showWindow(newest, oldest) {
    const { chunks, book } = this.#cursor;
    /** @type {HTMLElement[]} */
    const entries = [];
    await chunks.scan(newest, oldest, -1, (chunk, n) => !entries.push(stepEntry(book, chunk.step(n))));
    [this.#newest, this.#oldest] = [newest, oldest];
    fill(this.#list, ...entries);
    this.#blank.hidden = entries.length > 0;
    this.#more.hidden = oldest === 1;
  }
}
