import { NONE } from "../trace/text.js";
/** @import {Mark, Scene} from "../types.js" */
/** @import {Book} from "../trace/book.js" */

/** The roles that outline a place, the one that wins first. */
export const OUTLINED = ["subject", "clash", "because", "removed", "tie"];

/**
 * Names the look of a mark: the step's kind for its subject, else its role.
 * @param {Scene} scene @param {Mark} mark
 */
export function toneOf(scene, mark) {
  return mark.role === "subject" ? scene.kind : mark.role;
}

/**
 * Returns the tone of the first outlined mark on a slot's place, or "".
 * @param {Book} book @param {Scene} scene @param {number} slot
 */
export function toneAt(book, scene, slot) {
  const place = book.place(slot);
  const mark = scene.marks.find((m) => OUTLINED.includes(m.role) && book.place(m.slot) === place);
  return mark ? toneOf(scene, mark) : "";
}

/**
 * Returns, by slot, the marks whose value is shown though the board does not hold it.
 * @param {Book} book @param {Scene} scene
 */
export function ghostsOf(book, scene) {
  /** @type {Map<number, Mark>} */
  const ghosts = new Map();
  for (const mark of scene.marks) {
    const layer = book.layerAt(mark.slot);
    if (!layer || layer.bits || mark.value === NONE || mark.value === scene.board[mark.slot]) continue;
    if (!ghosts.has(mark.slot) && (OUTLINED.includes(mark.role) || mark.role === "shown")) ghosts.set(mark.slot, mark);
  }
  return ghosts;
}
