import { format } from "../trace/text.js";
import { button, el, fill, stepLink } from "./dom.js";
import { icon } from "./icons.js";
import { kindBadge, markedSentence, sizedSentence } from "./prose.js";
import { stepTable } from "./table.js";
import { WORDS } from "./words.js";
/** @import {Scene, Step} from "../types.js" */
/** @import {Playback} from "../playback.js" */
/** @import {Cursor} from "../trace/cursor.js" */
/** @import {Child} from "./dom.js" */
/** @import {Quiz} from "./quiz.js" */

/** Says what the current step does and why, or asks the quiz's question about it. */
export class Card {
  #playback;
  #cursor;
  #quiz;
  #status = el("div", { class: "p-status", role: "status" });
  #after = el("div", { class: "p-after" });
  element = el("div", { class: "p-card", role: "group", tabindex: 0, "aria-label": WORDS.explanation });

  /**
   * @param {Playback} playback @param {Cursor} cursor @param {Quiz} quiz
   * @param {{above: HTMLElement[], grounds: HTMLElement}} extras what others keep up to date, round the sentence
   */
  constructor(playback, cursor, quiz, { above, grounds }) {
    this.element.append(...above, this.#status, grounds, this.#after);
    this.#playback = playback;
    this.#cursor = cursor;
    this.#quiz = quiz;
    // A screen reader cannot keep up with play, so it is told only where play stops.
    playback.on(["pace"], () => this.#status.setAttribute("aria-busy", String(playback.playing && playback.speed >= 1)));
  }

  /** @param {Scene} scene */
  show(scene) {
    const { step } = this.#cursor;
    const focused = this.#after.contains(document.activeElement);
    const { status, after } = this.#quiz.questionCard() ?? (step ? this.#stepCard(step, scene) : this.#openingCard());
    fill(this.#status, ...status);
    fill(this.#after, ...after);
    if (focused) this.element.focus({ preventScroll: true });
  }

  /** @returns {{status: Child[], after: Child[]}} */
  #openingCard() {
    const [playback, { setup }] = [this.#playback, this.#cursor.book];
    const { rules, strategy, idea } = setup.messages;
    return {
      status: [
        el("p", { class: "p-eyebrow" }, setup.startingBoard),
        sizedSentence(el("p", { class: "p-sentence" }, rules)),
        this.#note(0),
      ],
      after: [
        el("p", { class: "p-lesson" }, el("strong", {}, strategy), " ", idea),
        setup.steps === 0 ? this.#ending() : el("div", { class: "p-actions" },
          button("p-primary p-large", () => playback.toggle(), icon("play"), setup.attempt ? WORDS.watchAttempt : WORDS.watch),
          button("p-large", () => playback.goBy(1), WORDS.stepThrough),
          this.#quiz.offered && button("p-large", () => this.#quiz.begin(), WORDS.takeQuiz)),
        el("p", { class: "p-hint p-tips" }, WORDS.tips),
      ],
    };
  }

  /** @param {Step} step @param {Scene} scene @returns {{status: Child[], after: Child[]}} */
  #stepCard(step, scene) {
    const { book } = this.#cursor;
    const { steps, flaw } = book.setup;
    const { kind, name, lesson, jumps } = step.reason;
    const feedback = this.#quiz.feedback();
    return {
      status: [
        el("p", { class: "p-eyebrow" },
          kindBadge(book, kind), " ", el("span", {}, format(WORDS.stepOf, step.n, steps)), " ",
          jumps && step.parent > 0 && stepLink(step.parent, "", format(WORDS.backTo, step.parent))),
        feedback?.verdict,
        markedSentence(book, step, scene),
        flaw?.step === step.n && el("p", { class: "p-aside t-undo" }, el("strong", {}, "✗ ", flaw.title)),
        this.#note(step.n),
      ],
      after: [
        feedback?.next,
        stepTable(book, step),
        step.n === steps ? this.#ending() : el("p", { class: "p-lesson" }, el("strong", {}, name), " ", lesson),
      ],
    };
  }

  #ending() {
    const { steps, verdict } = this.#cursor.book.setup;
    return el("div", { class: "p-actions" },
      el("strong", { class: "p-verdict" }, verdict),
      steps > 0 && button("", () => this.#playback.toggle(), icon("again"), WORDS.again));
  }

  /** @param {number} step */
  #note(step) {
    const { notes, teachersNote } = this.#cursor.book.setup;
    if (!notes?.[step]) return undefined;
    const body = el("div");
    body.innerHTML = notes[step]; // rendered in Go, from markdown with everything active turned into text
    return el("div", { class: "p-aside p-note t-because" }, el("strong", {}, "✎ ", teachersNote), body);
  }
}
