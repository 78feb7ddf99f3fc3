import { stopAt } from "../playback.js";
import { NONE, format } from "../trace/text.js";
import { button, el } from "./dom.js";
import { icon } from "./icons.js";
import { sizedSentence } from "./prose.js";
import { WORDS } from "./words.js";
/** @import {GoMark, Question, Scene} from "../types.js" */
/** @import {Playback} from "../playback.js" */
/** @import {Cursor} from "../trace/cursor.js" */

/** While it is on, each step with an unanswered question asks that instead of explaining itself. */
export class Quiz {
  on = false;
  /** Whether each answer so far was right. @type {Map<Question, boolean>} */
  #answers = new Map();
  /** @type {Set<Question>} */
  #hinted = new Set();
  /** The question whose feedback is due. @type {Question | undefined} */
  #answered;
  #playback;
  #cursor;
  #questions;
  #changed;

  /** @param {Playback} playback @param {Cursor} cursor @param {() => void} changed */
  constructor(playback, cursor, changed) {
    this.#playback = playback;
    this.#cursor = cursor;
    this.#changed = changed;
    this.#questions = (cursor.book.setup.questions ?? []).filter(({ step }) => !cursor.chunks.lacks(step));
    playback.stops.push(stopAt(() => this.#waiting().map(({ step }) => step)));
  }

  get offered() {
    return this.#questions.length > 0;
  }

  /** The question that is being asked, if any. */
  get asking() {
    const { n } = this.#cursor;
    return this.#answered?.step === n ? undefined : this.#waiting().find(({ step }) => step === n);
  }

  /** The layer on which a click answers that question, if any. */
  get clickable() {
    return this.#cursor.book.layerAt(this.asking?.rightSlots?.[0] ?? NONE);
  }

  #waiting() {
    return this.on ? this.#questions.filter((question) => !this.#answers.has(question)) : [];
  }

  /** Starts afresh, and returns the step of the first question. */
  reset() {
    this.on = true;
    this.#answered = undefined;
    this.#answers.clear();
    this.#hinted.clear();
    return this.#questions[0].step;
  }

  begin() {
    return this.#playback.go(this.reset());
  }

  toggle() {
    if (!this.on) return void this.begin();
    this.on = false;
    this.#changed();
  }

  /**
   * Returns what the pupil may see of the board, while there is a question.
   * @returns {Scene | undefined}
   */
  scene() {
    const question = this.asking;
    if (!question) return undefined;
    const hints = this.#hinted.has(question) ? fromGo(question.hintMarks) : [];
    const scene = question.showStep ? this.#cursor.scene() : { board: this.#cursor.boardBefore(), marks: [], kind: "choose" };
    return { ...scene, marks: [...scene.marks, ...fromGo(question.marks), ...hints] };
  }

  questionCard() {
    const question = this.asking;
    if (!question) return undefined;
    const hinted = this.#hinted.has(question);
    const choices = (question.choices ?? []).map(({ label, right, slot }) => {
      const choice = button("p-choice", () => this.#answer(question, Boolean(right)), label);
      if (slot !== NONE) choice.dataset.slot = String(slot);
      return choice;
    });
    const hint = () => {
      this.#hinted.add(question);
      this.#changed();
    };
    return {
      status: [
        el("p", { class: "p-eyebrow" }, this.#progress(question)),
        sizedSentence(el("p", { class: "p-sentence" }, question.prompt)),
        hinted && el("p", { class: "p-aside t-because" }, el("strong", {}, WORDS.hint), " ", question.hint),
      ],
      after: [
        this.clickable && el("p", { class: "p-hint" }, WORDS.clickOrChoose),
        el("div", { class: "p-choices" }, ...choices),
        !hinted && el("div", { class: "p-actions" }, button("p-ask-hint", hint, WORDS.hint)),
      ],
    };
  }

  /** @param {number} slot */
  answerWith(slot) {
    const question = this.asking;
    if (question?.rightSlots) this.#answer(question, question.rightSlots.includes(slot));
  }

  /** @param {Question} question @param {boolean} right */
  #answer(question, right) {
    this.#answers.set(question, right);
    this.#answered = question;
    this.#changed();
  }

  /** Returns what goes before and after the step's sentence, once its question is answered. */
  feedback() {
    const question = this.#answered;
    if (!this.on) return undefined;
    if (question?.step !== this.#cursor.n) return { verdict: undefined, next: this.#next() };
    const answer = question.choices?.find((choice) => choice.right)?.label ?? {};
    const [tone, wording] = this.#answers.get(question) ? ["try", WORDS.right] : ["undo", format(WORDS.wrong, answer)];
    return { verdict: el("p", { class: "p-aside p-feedback t-" + tone }, el("strong", {}, wording)), next: this.#next() };
  }

  #next() {
    const waiting = this.#waiting();
    const next = waiting.find(({ step }) => step >= this.#cursor.n) ?? waiting[0];
    const goOn = () => {
      this.#answered = undefined;
      void this.#playback.go(next.step);
    };
    if (next) return el("div", { class: "p-actions" }, button("p-primary p-next-question", goOn, WORDS.nextQuestion, icon("next")), this.#pips());
    const score = [...this.#answers.values()].filter(Boolean).length;
    return el("div", { class: "p-actions" },
      el("strong", { class: "p-verdict p-score" }, format(WORDS.score, score, this.#questions.length)), this.#pips(),
      button("", () => this.begin(), icon("again"), WORDS.quizAgain));
  }

  /** @param {Question} question */
  #progress(question) {
    return el("span", { class: "p-badge t-choose" }, format(WORDS.questionOf, this.#questions.indexOf(question) + 1, this.#questions.length));
  }

  #pips() {
    const pips = this.#questions.map((question) => {
      const right = this.#answers.get(question);
      return right === undefined ? el("span") : el("span", { class: right ? "t-try" : "t-undo" }, right ? "✓" : "✗");
    });
    return el("span", { class: "p-pips", "aria-hidden": "true" }, ...pips);
  }
}

/** @param {GoMark[] | undefined} marks */
function fromGo(marks = []) {
  return marks.map(({ Role, Slot, Value }) => ({ role: Role, slot: Slot, value: Value }));
}
