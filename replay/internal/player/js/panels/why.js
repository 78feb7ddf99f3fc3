import { Inquiry, namedValues } from "../trace/inquiry.js";
import { NONE, format } from "../trace/text.js";
import { el, fill, stepLink } from "../ui/dom.js";
import { placePicker } from "../ui/picker.js";
import { kindBadge, stepEntry } from "../ui/prose.js";
import { WORDS } from "../ui/words.js";
/** @import {Mark} from "../types.js" */
/** @import {Board} from "../board/board.js" */
/** @import {Playback} from "../playback.js" */
/** @import {Cursor} from "../trace/cursor.js" */
/** @import {NamedValue} from "../trace/inquiry.js" */

/** Says why a place holds what it does, or why not some value, and can pause play when it changes. */
export class WhyPanel {
  id = "why";
  name = WORDS.why;
  #playback;
  #cursor;
  #board;
  #place = NONE;
  /** @type {NamedValue[]} */
  #values = [];
  /** @type {Inquiry | undefined} */
  #inquiry;
  #picker;
  #valueMenu = el("select", { "aria-label": WORDS.value, hidden: true });
  #watch = el("input", { type: "checkbox" });
  #watchLabel = el("label", { class: "p-check", hidden: true }, this.#watch, WORDS.pauseOnChange);
  #result = el("div", { class: "p-result" });
  element;

  /** @param {Playback} playback @param {Cursor} cursor @param {Board} board */
  constructor(playback, cursor, board) {
    this.#playback = playback;
    this.#cursor = cursor;
    this.#board = board;
    this.#picker = placePicker(cursor.book, cursor.book.namedLayers(), (slot) => this.ask(slot));
    this.#valueMenu.addEventListener("change", () => this.#inquire());
    this.element = el("div", {}, el("div", { class: "p-toolbar" }, this.#picker.element, this.#valueMenu, this.#watchLabel), this.#result);
    playback.stops.push((from, to) => {
      const slots = cursor.book.slotsAbout(this.#place);
      return this.#watch.checked && slots.length ? cursor.chunks.scan(from + 1, to, 1, (chunk, n) => chunk.changesAny(n, slots)) : 0;
    });
    this.#inquire();
  }

  /** @param {number} place or NONE @param {Mark} [candidate] */
  ask(place, candidate) {
    this.#playback.pause();
    this.#place = place;
    this.#values = namedValues(this.#cursor.book, place);
    this.#picker.show(place);
    this.#board.light("chosen", place);
    fill(this.#valueMenu, el("option", {}, WORDS.whyNot), ...this.#values.map(({ name }) => el("option", {}, name)));
    this.#valueMenu.selectedIndex = 1 + this.#values.findIndex(({ bySlot }) => candidate && bySlot.get(candidate.slot)?.has(candidate.value));
    this.#valueMenu.hidden = this.#values.length === 0;
    this.#watchLabel.hidden = place === NONE;
    this.#inquire();
  }

  /** The answer stays while the reader follows its links, and while the run plays. */
  refresh() {
    const [inquiry, { n }] = [this.#inquiry, this.#cursor];
    const related = inquiry?.n === n || inquiry?.answer?.n === n || inquiry?.steps.some((step) => step.n === n);
    if (inquiry && !related && !this.#playback.playing) this.#inquire();
  }

  #inquire() {
    this.#inquiry = undefined;
    if (this.#place === NONE) return void fill(this.#result, el("p", { class: "p-hint" }, WORDS.invitation));
    const value = this.#values[this.#valueMenu.selectedIndex - 1];
    const inquiry = (this.#inquiry = new Inquiry(this.#cursor, this.#place, value));
    const name = this.#cursor.book.placeName(this.#place);
    const holds = inquiry.holds.en ? inquiry.holds : WORDS.empty;
    const state = el("p", { class: "p-state" },
      format(WORDS.holds, name, inquiry.n, holds.en === name.en ? WORDS.here : holds), " ",
      value && el("strong", {}, format(inquiry.fits ? WORDS.whyValue : WORDS.whyNotValue, value.name)));
    fill(this.#result, state, el("p", { class: "p-hint" }, WORDS.searching));
    const wanted = () => this.#inquiry === inquiry;
    inquiry.search(wanted).then(
      () => wanted() && fill(this.#result, state, ...this.#findings(inquiry)),
      (fault) => this.#playback.report(fault),
    );
  }

  /** @param {Inquiry} inquiry */
  #findings({ n, answer, steps, complete }) {
    const { book } = this.#cursor;
    const { gap } = book.setup;
    const doubtful = gap && n > gap.last && (answer?.n ?? 0) < gap.first;
    return [
      answer
        ? stepLink(answer.n, "p-answer t-" + answer.reason.kind,
          el("span", { class: "p-eyebrow" }, kindBadge(book, answer.reason.kind), " ", format(WORDS.step, answer.n)), " ", book.sentence(answer))
        : !doubtful && el("p", { class: "p-answer t-tie" }, WORDS.asAtStart),
      doubtful && el("p", { class: "p-hint" }, WORDS.notInFile),
      steps.length > 0 && el("p", { class: "p-heading" }, complete ? WORDS.allSteps : WORDS.latestSteps),
      el("ol", { class: "p-steps" }, ...steps.map((step) => stepEntry(book, step))),
    ];
  }
}
