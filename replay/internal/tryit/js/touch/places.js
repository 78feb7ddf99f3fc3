import { msg, format, inEach, wordIn } from "../../../player/js/trace/text.js";
import { placeOf, slotsIn } from "../../../player/js/trace/view.js";
/** @import {Book} from "../../../player/js/trace/book.js" */
/** @import {Layer, Place, Wording} from "../../../player/js/types.js" */

/** @type {Record<string, [number, number] | undefined>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Book} book @param {number} slot @returns {Place} */
export function placeOfSlot(book, slot) {
  return placeOf(/** @type {Layer} */ (book.layerAt(slot)), slot);
}

/**
 * Returns the nearest place in a direction, or the same one at an edge.
 * @param {Book} book @param {Layer[]} layers @param {number} slot @param {[number, number]} direction
 */
export function neighbour(book, layers, slot, [dx, dy]) {
  const from = placeOfSlot(book, slot);
  let best = { slot, cost: Infinity };
  for (const layer of layers) {
    for (const other of slotsIn(layer)) {
      const { x, y } = placeOf(layer, other);
      const along = (x - from.x) * dx + (y - from.y) * dy;
      const cost = along + 2 * Math.abs((x - from.x) * dy - (y - from.y) * dx);
      if (along > 1 && cost < best.cost) best = { slot: other, cost };
    }
  }
  return best.slot;
}

/**
 * Returns the places after one, as far as another, each beside the last. A quick drag passes them unseen.
 * @param {Layer} layer @param {number} from @param {number} to
 */
export function pathBetween({ grid, first }, from, to) {
  if (!grid) return from === to ? [] : [to];
  const path = [];
  for (let at = from; at !== to; path.push(at)) {
    const across = ((to - first) % grid.columns) - ((at - first) % grid.columns);
    const down = Math.floor((to - first) / grid.columns) - Math.floor((at - first) / grid.columns);
    at += Math.abs(across) > Math.abs(down) ? Math.sign(across) : Math.sign(down) * grid.columns;
  }
  return path;
}

/**
 * Words a place and what it holds, for a screen reader.
 * @param {Book} book @param {Int32Array} board @param {number} slot @param {Wording[]} clues
 */
export function describe(book, board, slot, clues = []) {
  const [held, ...others] = book.slotsAbout(slot).map((about) => book.content(about, board[about]));
  const given = book.layerAt(slot)?.givens && book.start[slot] !== 0;
  const content = !held.en ? msg("blank") : given ? format(msg("%s, given"), held) : held;
  const parts = [content, ...others.filter((other) => other.en), ...clues];
  return inEach((lang) => `${wordIn(book.placeName(slot), lang)}: ${parts.map((part) => wordIn(part, lang)).join("; ")}`);
}
