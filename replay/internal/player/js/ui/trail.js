import { groundsOf } from "../trace/grounds.js";
import { format, msg } from "../trace/text.js";
import { button, el, fill, setAttributes, stepLink } from "./dom.js";
import { parseHash } from "./link.js";
import { WORDS } from "./words.js";
/** @import {Mark, Step, Wording} from "../types.js" */
/** @import {Board} from "../board/board.js" */
/** @import {Playback} from "../playback.js" */
/** @import {Book} from "../trace/book.js" */
/** @import {Cursor} from "../trace/cursor.js" */
/** @import {Child} from "./dom.js" */

const SAY = {
  restsOn: msg("It rests on:"),
  startAlone: msg("It rests on the starting board alone."),
  noGrounds: msg("This recording holds no grounds for its deductions."),
  struck: msg("%s: not %s"),
  trail: msg("The way back"),
};

/**
 * Shows what steps rest on, as links that light their evidence, and keeps the way
 * back from those that the reader has followed. Any other move forgets it.
 */
export class Trail {
  /** The steps that the reader has come from, the first first. @type {{n: number, label: Wording}[]} */
  #crumbs = [];
  /** The step at the end of the trail. */
  #end = 0;
  /** Evidence that stays on the board, beside that of the current step. @type {Mark[]} */
  #pinned = [];
  #shown = 0; // numbers the searches for grounds, so that a slow one cannot replace a later one
  #lit = 0;
  #playback;
  #cursor;
  #board;
  #asking;
  element = el("nav", { class: "p-trail", "aria-label": SAY.trail });
  /** The grounds of the current step. */
  grounds = el("div", { class: "p-own-grounds" });

  /**
   * @param {Playback} playback @param {Cursor} cursor @param {Board} board
   * @param {() => boolean} asking whether a quiz has the board for a question
   */
  constructor(playback, cursor, board, asking) {
    this.#asking = asking;
    this.#playback = playback;
    this.#cursor = cursor;
    this.#board = board;
    this.watch(this.grounds, () => undefined);
    playback.on(["step", "pace"], () => {
      if (playback.playing || cursor.n !== this.#end) this.clear();
      this.#showGrounds().catch((fault) => playback.report(fault));
    });
    playback.on(["step"], () => {
      [this.#pinned, this.#lit] = [[], 0];
    });
  }

  /** Whether the reader has followed a link, and not yet come back. */
  get away() {
    return this.#crumbs.length > 0;
  }

  clear() {
    this.#crumbs = [];
    fill(this.element);
  }

  /**
   * Makes the links to steps within an element light their evidence, and lengthen the trail.
   * @param {HTMLElement} element
   * @param {() => Wording | undefined} question names where the trail begins, if not at a step
   */
  watch(element, question) {
    /** @param {Event} event */
    const linked = ({ target }) => (target instanceof Element && parseHash(target.closest("a")?.getAttribute("href")).step) || 0;
    /** @param {number} n */
    const light = (n) => this.#light(n).catch((fault) => this.#playback.report(fault));
    // Not pointerover, which a link also gets when it appears under a pointer at rest.
    for (const type of ["pointermove", "focusin"]) element.addEventListener(type, (event) => void light(linked(event)));
    for (const type of ["pointerleave", "focusout"]) element.addEventListener(type, () => void light(0));
    element.addEventListener("click", (event) => {
      const [from, to] = [this.#cursor.n, linked(event)];
      if (!to || event.ctrlKey || event.metaKey || event.shiftKey) return;
      this.#lead([...this.#crumbs, { n: from, label: (!this.away && question()) || format(WORDS.step, from) }], to);
    });
  }

  /** @param {{n: number, label: Wording}[]} crumbs @param {number} end */
  #lead(crumbs, end) {
    [this.#crumbs, this.#end] = [crumbs, end];
    fill(this.element, ...crumbs.map(({ n, label }, i) => button("p-crumb", () => {
      this.element.parentElement?.focus({ preventScroll: true }); // this button is about to go
      this.#lead(crumbs.slice(0, i), n);
      void this.#playback.go(n);
    }, "← ", label)));
    this.element.parentElement?.scrollTo(0, 0);
    this.element.scrollLeft = this.element.scrollWidth;
  }

  /** @param {Mark[]} marks */
  pin(marks) {
    const redraw = marks.length + this.#pinned.length > 0;
    this.#pinned = marks;
    if (redraw) this.#drawCurrent();
  }

  #drawCurrent() {
    if (this.#asking()) return;
    const scene = this.#cursor.scene();
    this.#board.draw({ ...scene, marks: [...scene.marks, ...this.#pinned] });
  }

  /**
   * Draws the evidence of step n on the board as it is now, or with 0 that of the current step again.
   * @param {number} n
   */
  async #light(n) {
    const { book, chunks, board } = this.#cursor;
    if (n === this.#lit) return;
    this.#lit = n;
    if (n === 0 || chunks.lacks(n)) return this.#drawCurrent();
    const step = await chunks.step(n);
    if (n === this.#lit) this.#board.draw({ board, marks: book.marks(step), kind: step.reason.kind });
  }

  /** Play is too quick for links, so they appear where it pauses. */
  async #showGrounds() {
    const [{ step }, shown] = [this.#cursor, ++this.#shown];
    const links = step && !this.#playback.playing && (await this.linksFrom(step));
    if (shown === this.#shown) fill(this.grounds, links);
  }

  /** @param {Step} step @returns {Promise<Child>} */
  async linksFrom(step) {
    const { book, chunks } = this.#cursor;
    const grounds = await groundsOf(chunks, step);
    if (grounds.length === 0) {
      const remark = book.setup.grounds ? SAY.startAlone : book.setup.lacksGrounds && SAY.noGrounds;
      return step.reason.kind === "deduce" && remark && el("p", { class: "p-grounds" }, remark);
    }
    const links = await Promise.all(grounds.map(async (n) => (chunks.lacks(n) ? el("span", {}, format(WORDS.stepInGap, n)) : this.linkTo(await chunks.step(n), step))));
    return el("p", { class: "p-grounds" }, el("span", {}, SAY.restsOn), ...links);
  }

  /**
   * Returns a short link to a step.
   * @param {Step} step @param {Step} [citing] the step that rests on it
   */
  linkTo(step, citing) {
    const { book } = this.#cursor;
    const link = stepLink(step.n, "p-ground t-" + step.reason.kind,
      el("b", {}, book.kind(step.reason.kind).icon + " ", format({ en: "%s" }, step.n)), " ", labelOf(book, step, citing));
    setAttributes(link, { title: book.sentence(step) });
    return link;
  }
}

/**
 * Names a step by the candidate that it struck for the step which cites it, or else by its move or its rule.
 * @param {Book} book @param {Step} step @param {Step} [citing]
 */
function labelOf(book, step, citing) {
  const marks = book.marks(step);
  const isCited = (/** @type {Mark} */ mark) => citing?.marks.some(({ role, slot, value }) => role === mark.role && slot === mark.slot && value === mark.value);
  const struck = marks.filter((mark) => mark.role === "removed" && !step.marks.includes(mark) && isCited(mark));
  const named = struck.length ? struck : marks.filter(({ role }) => role === "subject");
  if (named.length !== 1 || named[0].value <= 0) return step.reason.name;
  const [place, value] = [book.placeName(named[0].slot), book.valueName(named[0].slot, named[0].value)];
  return place.en && value.en ? format(struck.length ? SAY.struck : { en: "%s: %s" }, place, value) : step.reason.name;
}
