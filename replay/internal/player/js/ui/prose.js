import { toneAt } from "../board/scene.js";
import { NONE, format } from "../trace/text.js";
import { el, reader, stepLink } from "./dom.js";
import { WORDS } from "./words.js";
/** @import {Scene, Setup, Step} from "../types.js" */
/** @import {Book} from "../trace/book.js" */

/** @param {Book} book @param {string} kind */
export function kindBadge(book, kind) {
  const { icon: sign, name } = book.kind(kind);
  return el("span", { class: "p-badge t-" + kind }, sign + " ", name);
}

/**
 * Returns a step's sentence, in which each place has the colour of its mark.
 * @param {Book} book @param {Step} step @param {Scene} scene
 */
export function markedSentence(book, step, scene) {
  const phrases = book.phrases(step, reader.lang).map(({ text, slot }) => {
    if (slot === NONE) return text;
    const tone = toneAt(book, scene, slot);
    return el("span", { class: tone && "place t-" + tone, "data-slot": book.place(slot) }, text);
  });
  return sizedSentence(el("p", { class: "p-sentence" }, ...phrases));
}

/**
 * Tells the style sheet how long a sentence is, so that a long one is set smaller.
 * @param {HTMLElement} sentence
 */
export function sizedSentence(sentence) {
  sentence.style.setProperty("--length", String(Math.sqrt(sentence.textContent.length + 1)));
  return sentence;
}

/**
 * Returns one entry of a list of steps.
 * @param {Book} book @param {Step} step
 */
export function stepEntry(book, step) {
  const { icon: sign, name } = book.kind(step.reason.kind);
  return el("li", {}, stepLink(step.n, "p-entry t-" + step.reason.kind,
    el("span", { class: "p-number" }, format({ en: "%s" }, step.n)),
    el("span", { class: "p-sign", role: "img", "aria-label": name, title: name }, sign),
    el("span", {}, book.sentence(step))));
}

/** @param {Setup} setup */
export function gapNotice({ gap }) {
  return gap && el("p", { class: "p-notice t-because" }, format(WORDS.gap, gap.first, gap.last));
}
