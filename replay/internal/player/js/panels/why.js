import { explain } from "../trace/because.js";
import { Inquiry, namedValues } from "../trace/inquiry.js";
import { NONE, format } from "../trace/text.js";
import { button, el, fill, setAttributes } from "../ui/dom.js";
import { placePicker } from "../ui/picker.js";
import { stepEntry } from "../ui/prose.js";
import { WORDS } from "../ui/words.js";
/** @import {Mark} from "../types.js" */
/** @import {Board} from "../board/board.js" */
/** @import {Playback} from "../playback.js" */
/** @import {Cursor} from "../trace/cursor.js" */
/** @import {NamedValue} from "../trace/inquiry.js" */
/** @import {Trail} from "../ui/trail.js" */

/** Says why a place holds what it does, or why not some value, and can pause play when it changes. */
export class WhyPanel {
  id = "why";
  name = WORDS.why;
  #playback;
  #cursor;
  #board;
  #trail;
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
  /** The answer, which goes beside the board, where a phone has it in view. */
  answer = el("div", { class: "p-answer", "aria-live": "polite" });
  element;

  /** @param {Playback} playback @param {Cursor} cursor @param {Board} board @param {Trail} trail */
  constructor(playback, cursor, board, trail) {
    this.#playback = playback;
    this.#cursor = cursor;
    this.#board = board;
    this.#trail = trail;
    this.#picker = placePicker(cursor.book, cursor.book.namedLayers(), (slot) => this.ask(slot));
    this.#valueMenu.addEventListener("change", () => this.#askAfresh());
    for (const links of [this.answer, this.#result]) trail.watch(links, () => this.#question());
    playback.on(["step", "pace"], () => this.#follow());
    this.element = el("div", {}, el("div", { class: "p-toolbar" }, this.#picker.element, this.#valueMenu, this.#watchLabel), this.#result);
    playback.stops.push((from, to) => {
      const slots = cursor.book.slotsAbout(this.#place);
      return this.#watch.checked && slots.length ? cursor.chunks.scan(from + 1, to, 1, (chunk, n) => chunk.changesAny(n, slots)) : 0;
    });
    this.#inquire();
  }

  /** @param {number} place or NONE @param {Mark} [candidate] */
  ask(place, candidate) {
    this.#place = place;
    this.#values = namedValues(this.#cursor.book, place);
    this.#picker.show(place);
    this.#board.light("chosen", place);
    fill(this.#valueMenu, el("option", {}, WORDS.whyNot), ...this.#values.map(({ name }) => el("option", {}, name)));
    this.#valueMenu.selectedIndex = 1 + this.#values.findIndex(({ bySlot }) => candidate && bySlot.get(candidate.slot)?.has(candidate.value));
    this.#valueMenu.hidden = this.#values.length === 0;
    this.#watchLabel.hidden = place === NONE;
    this.#askAfresh();
  }

  #askAfresh() {
    this.#playback.pause();
    this.#trail.clear();
    this.#inquire();
    this.answer.scrollIntoView({ block: "nearest" });
  }

  /** The answer follows the current step, but stays while the reader follows its links. */
  #follow() {
    const hidden = this.#playback.playing || this.#trail.away;
    if (hidden) fill(this.answer);
    else if (this.#place !== NONE) this.#inquire();
  }

  /** The answer is shown beside the board whichever tab is open, so it keeps itself up to date. */
  refresh() {}

  #question() {
    const [name, value] = [this.#cursor.book.placeName(this.#place), this.#inquiry?.value];
    return value ? format({ en: "%s: %s?" }, name, value.name) : format({ en: "%s?" }, name);
  }

  #inquire() {
    this.#inquiry = undefined;
    if (this.#place === NONE) {
      fill(this.answer);
      this.#trail.pin([]);
      return void fill(this.#result, el("p", { class: "p-hint" }, WORDS.invitation));
    }
    const value = this.#values[this.#valueMenu.selectedIndex - 1];
    const inquiry = (this.#inquiry = new Inquiry(this.#cursor, this.#place, value));
    const name = this.#cursor.book.placeName(inquiry.place);
    const holds = inquiry.holds.en ? inquiry.holds : WORDS.empty;
    const state = el("p", { class: "p-state" },
      format(WORDS.holds, name, inquiry.n, holds.en === name.en ? WORDS.here : holds), " ",
      value && el("strong", {}, format(inquiry.fits ? WORDS.whyValue : WORDS.whyNotValue, value.name)));
    fill(this.#result, state);
    fill(this.answer, el("p", { class: "p-hint" }, WORDS.searching));
    this.#answer(inquiry, state).catch((fault) => this.#playback.report(fault));
  }

  /** @param {Inquiry} inquiry @param {HTMLElement} state */
  async #answer(inquiry, state) {
    const wanted = () => this.#inquiry === inquiry && !this.#playback.playing && !this.#trail.away;
    await inquiry.search(wanted);
    if (!wanted()) return;
    const { because, step, marks } = await explain(inquiry);
    const grounds = step && (await this.#trail.linksFrom(step));
    if (!wanted()) return;
    const { book, n, steps, complete } = inquiry;
    const { gap } = book.setup;
    const dismiss = button("p-dismiss", () => {
      this.answer.parentElement?.focus({ preventScroll: true }); // this button is about to go
      this.ask(NONE);
    }, "✕");
    setAttributes(dismiss, { "aria-label": WORDS.close });
    fill(this.answer,
      el("p", { class: "p-because" }, because), dismiss,
      step && el("p", { class: "p-grounds p-decider" }, el("span", {}, WORDS.seeStep), this.#trail.linkTo(step)), grounds,
      gap && n > gap.last && (step?.n ?? 0) < gap.first && el("p", { class: "p-hint" }, WORDS.notInFile));
    this.answer.classList.toggle("p-repeats", step?.n === n && Boolean(because.en?.includes(book.sentence(step).en ?? "")));
    this.#trail.pin(marks);
    fill(this.#result, state,
      steps.length > 0 && el("p", { class: "p-heading" }, complete ? WORDS.allSteps : WORDS.latestSteps),
      el("ol", { class: "p-steps" }, ...steps.map((listed) => stepEntry(book, listed))));
  }
}
