import { load, save } from "./storage.js";
/** @import {Setup} from "../types.js" */

/** What a pupil has done in one quiz, by the step of each question. It survives a reload. */
export class AnswerSheet {
  /** Whether the quiz is being taken. */
  open = false;
  /** Whether each answer so far was right. @type {Map<number, boolean>} */
  answers = new Map();
  /** @type {Set<number>} */
  hinted = new Set();
  /** The step whose feedback is due, or 0. */
  justAnswered = 0;
  #key;

  /** @param {Setup} setup */
  constructor({ start, questions }) {
    // All files share one storage, so a sheet is known by its questions.
    this.#key = "glassbox-quiz-" + checksum(JSON.stringify([start, questions]));
    try {
      const { open, answers, hinted, justAnswered } = JSON.parse(load(this.#key) ?? "{}");
      [this.answers, this.hinted, this.justAnswered] = [new Map(answers), new Set(hinted), justAnswered ?? 0];
      // Whoever comes to the page afresh, as by a link to a step, has not asked for the quiz.
      this.open = Boolean(open) && isReturnVisit();
    } catch {
      // What cannot be read is a blank sheet.
    }
  }

  clear() {
    this.answers.clear();
    this.hinted.clear();
    this.justAnswered = 0;
  }

  save() {
    const { open, answers, hinted, justAnswered } = this;
    save(this.#key, JSON.stringify({ open, answers: [...answers], hinted: [...hinted], justAnswered }));
  }
}

/** Reports whether the page was reloaded, or reached by Back or Forward. */
function isReturnVisit() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return visit?.type === "reload" || visit?.type === "back_forward";
}

/** FNV-1a, since crypto.subtle is missing on a plain-HTTP network. @param {string} text */
function checksum(text) {
  let sum = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) sum = Math.imul(sum ^ byte, 0x01000193);
  return (sum >>> 0).toString(36);
}
