import { button, el, fill } from "../ui/dom.js";
import { stepEntry } from "../ui/prose.js";
import { WORDS } from "../ui/words.js";
/** @import {Cursor} from "../trace/cursor.js" */

const HISTORY_PAGE = 30;
const HISTORY_LONGEST = 300;

/** Lists the steps so far, the latest first. It holds only a window of them. */
export class HistoryPanel {
  id = "history";
  name = WORDS.history;
  #cursor;
  #step = -1; // that the list was made for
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
    if (n === this.#step) return;
    await this.#showWindow(n, Math.max(n - HISTORY_PAGE + 1, 1));
    this.element.scrollTop = 0;
  }

  #showEarlier() {
    const oldest = Math.max(this.#cursor.chunks.nearest(this.#oldest - 1, -1) - HISTORY_PAGE + 1, 1);
    const newest = this.#newest - oldest < HISTORY_LONGEST ? this.#newest : oldest + HISTORY_PAGE - 1;
    return this.#showWindow(newest, oldest);
  }

  /** @param {number} newest @param {number} oldest */
  async #showWindow(newest, oldest) {
    const { chunks, book, n: current } = this.#cursor;
    /** @type {HTMLElement[]} */
    const entries = [];
    await chunks.scan(newest, oldest, -1, (chunk, n) => !entries.push(stepEntry(book, chunk.step(n))));
    [this.#step, this.#newest, this.#oldest] = [current, newest, oldest];
    if (newest === current) entries[0]?.querySelector("a")?.setAttribute("aria-current", "step");
    fill(this.#list, ...entries);
    this.#blank.hidden = entries.length > 0;
    this.#more.hidden = oldest === 1;
  }
}
