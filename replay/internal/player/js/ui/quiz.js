import { stopAt } from "../playback.js";
import { NONE, format } from "../trace/text.js";
import { AnswerSheet } from "./answers.js";
import { button, el } from "./dom.js";
import { icon } from "./icons.js";
import { sizedSentence } from "./prose.js";
import { WORDS } from "./words.js";
/** @import {GoMark, Question, Scene} from "../types.js" */
/** @import {Playback} from "../playback.js" */
/** @import {Cursor} from "../trace/cursor.js" */

/**
 * While it is on, each step with an unanswered question asks that instead of explaining itself.
 * It fires "change" when it has something new to show at this step, and then "asking" if a question came or went.
 */
export class Quiz extends EventTarget {
  #playback;
  #cursor;
  #questions;
  #sheet;
  /** The step whose question a teacher is putting to the class, or 0. */
  #led = 0;

  /** @param {Playback} playback @param {Cursor} cursor */
  constructor(playback, cursor) {
    super();
    const { setup } = cursor.book;
    this.#playback = playback;
    this.#cursor = cursor;
    this.#questions = (setup.questions ?? []).filter(({ step }) => !cursor.chunks.lacks(step));
    this.#sheet = new AnswerSheet(setup);
    this.#sheet.open ||= Boolean(setup.quiz);
    playback.stops.push(stopAt(() => this.#waiting().map(({ step }) => step)));
    playback.on(["step"], () => {
      if (playback.cause === "user" || playback.cause === "play") this.#led = 0;
    });
  }

  get offered() {
    return this.#questions.length > 0;
  }

  get on() {
    return this.offered && this.#sheet.open;
  }

  /** The question that is being asked, if any. */
  get asking() {
    const { n } = this.#cursor;
    return (this.#led === n ? this.#questions : this.#waiting()).find(({ step }) => step === n);
  }

  /** The layer on which a click answers that question, if any. */
  get clickable() {
    return this.#led ? undefined : this.#cursor.book.layerAt(this.asking?.rightSlots?.[0] ?? NONE);
  }

  /** The step at which the pupil left off. */
  get resumeAt() {
    return this.#sheet.justAnswered || (this.#waiting()[0] ?? this.#questions[0]).step;
  }

  #waiting() {
    return this.on ? this.#questions.filter(({ step }) => !this.#sheet.answers.has(step)) : [];
  }

  /**
   * Shows a step's question as the teacher's screen does, with no way to answer it, unless the reader's
   * own quiz is waiting at it. It reports whether the step has a question. Step 0 has none.
   * @param {number} step
   */
  follow(step) {
    /** @param {Question} question */
    const here = (question) => question.step === step;
    const known = this.#questions.some(here);
    this.#led = known && !this.#waiting().some(here) ? step : 0;
    return known;
  }

  /** Goes to the first unanswered question. A finished quiz starts afresh. */
  begin() {
    if (this.#sheet.answers.size >= this.#questions.length) this.#sheet.clear();
    this.#sheet.open = true;
    this.#sheet.justAnswered = this.#led = 0;
    this.#sheet.save();
    return this.#playback.go(this.resumeAt);
  }

  #restart() {
    this.#sheet.clear();
    return this.begin();
  }

  toggle() {
    if (this.on) this.#update(() => (this.#sheet.open = false));
    else void this.begin();
  }

  /** @param {() => void} change to the sheet */
  #update(change) {
    const asked = this.asking;
    change();
    this.#sheet.save();
    this.dispatchEvent(new Event("change"));
    if (this.asking !== asked) this.dispatchEvent(new Event("asking"));
  }

  /**
   * Returns what the pupil may see of the board, while there is a question.
   * @returns {Scene | undefined}
   */
  scene() {
    const question = this.asking;
    if (!question) return undefined;
    const hints = this.#sheet.hinted.has(question.step) ? fromGo(question.hintMarks) : [];
    const scene = question.showStep ? this.#cursor.scene() : { board: this.#cursor.boardBefore(), marks: [], kind: "choose" };
    return { ...scene, marks: [...scene.marks, ...fromGo(question.marks), ...hints] };
  }

  questionCard() {
    const question = this.asking;
    if (!question) return undefined;
    const hinted = this.#sheet.hinted.has(question.step);
    const led = this.#led === question.step;
    const choices = (question.choices ?? []).map(({ label, right, slot }) => {
      const choice = button("p-choice", () => this.#answer(question, Boolean(right)), label);
      if (slot !== NONE) choice.dataset.slot = String(slot);
      choice.disabled = led;
      return choice;
    });
    const hint = () => this.#update(() => this.#sheet.hinted.add(question.step));
    return {
      status: [
        el("p", { class: "p-eyebrow" }, this.#progress(question)),
        sizedSentence(el("p", { class: "p-sentence" }, question.prompt)),
        hinted && el("p", { class: "p-aside t-because" }, el("strong", {}, WORDS.hint), " ", question.hint),
      ],
      after: [
        this.clickable && el("p", { class: "p-hint" }, WORDS.clickOrChoose),
        el("div", { class: "p-choices" }, ...choices),
        !led && el("div", { class: "p-actions" },
          !hinted && button("p-ask-hint", hint, WORDS.hint),
          this.#sheet.answers.size > 0 && button("p-plain p-restart", () => this.#restart(), icon("again"), WORDS.quizRestart)),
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
    this.#update(() => {
      this.#sheet.answers.set(question.step, right);
      this.#sheet.justAnswered = question.step;
    });
  }

  /** Returns what goes before and after the step's sentence, once its question is answered. */
  feedback() {
    const question = this.#questions.find(({ step }) => step === this.#sheet.justAnswered);
    if (!this.on) return undefined;
    if (question?.step !== this.#cursor.n) return { verdict: undefined, next: this.#next() };
    const answer = question.choices?.find((choice) => choice.right)?.label ?? {};
    const [tone, wording] = this.#sheet.answers.get(question.step) ? ["try", WORDS.right] : ["undo", format(WORDS.wrong, answer)];
    return { verdict: el("p", { class: "p-aside p-feedback t-" + tone }, el("strong", {}, wording)), next: this.#next() };
  }

  #next() {
    const waiting = this.#waiting();
    const next = waiting.find(({ step }) => step >= this.#cursor.n) ?? waiting[0];
    const goOn = () => {
      this.#sheet.justAnswered = 0;
      this.#sheet.save();
      void this.#playback.go(next.step);
    };
    if (next) return el("div", { class: "p-actions" }, button("p-primary p-next-question", goOn, WORDS.nextQuestion, icon("next")), this.#pips());
    const score = [...this.#sheet.answers.values()].filter(Boolean).length;
    return el("div", { class: "p-actions" },
      el("strong", { class: "p-verdict p-score" }, format(WORDS.score, score, this.#questions.length)), this.#pips(),
      button("", () => this.#restart(), icon("again"), WORDS.quizAgain));
  }

  /** @param {Question} question */
  #progress(question) {
    return el("span", { class: "p-badge t-choose" }, format(WORDS.questionOf, this.#questions.indexOf(question) + 1, this.#questions.length));
  }

  #pips() {
    const pips = this.#questions.map((question) => {
      const right = this.#sheet.answers.get(question.step);
      return right === undefined ? el("span") : el("span", { class: right ? "t-try" : "t-undo" }, right ? "✓" : "✗");
    });
    return el("span", { class: "p-pips", "aria-hidden": "true" }, ...pips);
  }
}

/** @param {GoMark[] | undefined} marks */
function fromGo(marks = []) {
  return marks.map(({ Role, Slot, Value }) => ({ role: Role, slot: Slot, value: Value }));
}
