import { closesBranch, opensBranch } from "./book.js";
import { NONE } from "./text.js";
import { placeOf } from "./view.js";
/** @import {Step} from "../types.js" */
/** @import {Book} from "./book.js" */
/** @import {ChunkCache} from "./cache.js" */

/** How many of the latest failures a step can rest on. */
const MOST_FAILURES = 256;

/**
 * Returns the steps that a step rests on: those that it stores, or else those that
 * follow from the shape of the search. It is the twin of trace.Grounds, but reads backwards.
 * @param {ChunkCache} chunks @param {Step} step
 * @returns {Promise<number[]>}
 */
export async function groundsOf(chunks, step) {
  const { n, reason, parent, restsOn } = step;
  if (restsOn.length) return restsOn;
  if (reason.flat) return parent > 0 ? [parent] : [];
  if (reason.kind === "reject") return isFailure(step) ? clashesOf(chunks, step) : [];
  if (reason.kind !== "try" && reason.kind !== "undo") return [];
  const failures = await failuresBefore(chunks, n);
  if (failures.length || reason.kind === "try" || n === 1 || chunks.lacks(n - 1)) return failures;
  return opensBranch((await chunks.step(n - 1)).reason) ? [] : [n - 1];
}

/** @param {Step} step */
function isFailure({ reason, changes }) {
  return reason.kind === "reject" ? changes.length === 0 && !reason.closes : reason.kind === "undo" && closesBranch(reason);
}

/** @param {ChunkCache} chunks @param {number} later */
async function failuresBefore(chunks, later) {
  const failures = [];
  for (let n = later - 1; n > 0 && failures.length < MOST_FAILURES && !chunks.lacks(n); n--) {
    const chunk = await chunks.chunkAt(n);
    const step = chunk.step(n);
    if (!isFailure(step)) break;
    failures.unshift(n);
    if (closesBranch(step.reason)) n = chunk.openers(n - 1).at(-1) ?? n;
  }
  return failures;
}

/** @param {ChunkCache} chunks @param {Step} rejection */
async function clashesOf(chunks, rejection) {
  const { book } = chunks;
  const clashes = book.marks(rejection).filter(({ role }) => role === "clash");
  const isGiven = (/** @type {number} */ slot) => book.view.layers[0].givens && book.start[slot] !== 0;
  let slots = clashes.map(({ slot }) => mainSlotUnder(book, slot)).filter((slot) => slot !== NONE && !isGiven(slot));
  let floor = rejection.level;
  /** @type {number[]} */
  const placers = [];
  if (slots.length === 0) return placers;
  await chunks.scan(rejection.n - 1, 1, -1, (chunk, n) => {
    if (chunk.level(n) <= floor && chunk.changesAny(n, slots) && !isFailure(chunk.step(n))) {
      placers.unshift(n);
      slots = slots.filter((slot) => !chunk.changesAny(n, [slot]));
    }
    floor = Math.min(floor, chunk.level(n));
    return slots.length === 0;
  }, (span) => span.minLevel <= floor);
  return placers;
}

/**
 * Returns the slot of the first layer that a slot is or is drawn within, as an edge is within its nut, or NONE.
 * @param {Book} book @param {number} marked
 */
function mainSlotUnder(book, marked) {
  const slot = book.place(marked);
  const [layer, main] = [book.layerAt(slot), book.view.layers[0]];
  if (!layer || layer === main) return layer ? slot : NONE;
  const part = placeOf(layer, slot);
  const i = (main.places ?? []).findIndex(({ x, y, w, h }) => part.w < w && Math.hypot(part.x - x, part.y - y) < Math.min(w, h) / 2);
  return i < 0 ? NONE : main.first + i;
}
