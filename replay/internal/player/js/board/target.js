import { NONE } from "../trace/text.js";
import { placeOf, slotsIn, valuesHeld } from "../trace/view.js";
import { locate } from "./marks.js";
/** @import {Layer, Scene} from "../types.js" */
/** @import {Book} from "../trace/book.js" */

/** @typedef {{x: number, y: number}} Point */

/**
 * Returns the slot of the place at a point, on the first of some layers that has one, or NONE.
 * @param {Layer[]} layers @param {Point} point
 */
export function placeAt(layers, point) {
  return layers.map((layer) => slotAt(layer, point)).find((slot) => slot !== NONE) ?? NONE;
}

/** @param {Layer} layer @param {Point} point */
function slotAt(layer, { x, y }) {
  const { grid } = layer;
  if (grid) {
    const column = Math.floor((x - (grid.x ?? 0)) / grid.size);
    const row = Math.floor((y - (grid.y ?? 0)) / grid.size);
    return column >= 0 && column < grid.columns && row >= 0 && row < grid.rows ? layer.first + row * grid.columns + column : NONE;
  }
  // The boxes of hexagons overlap, so the nearest centre wins.
  let nearest = { slot: NONE, distance: Infinity };
  for (const slot of slotsIn(layer)) {
    const place = placeOf(layer, slot);
    const distance = Math.hypot(x - place.x, y - place.y);
    const inside = Math.abs(x - place.x) <= place.w / 2 && Math.abs(y - place.y) <= place.h / 2;
    if (inside && distance < nearest.distance) nearest = { slot, distance };
  }
  return nearest.slot;
}

/**
 * Returns the candidate of a place that is drawn at a point, if there is one.
 * @param {Book} book @param {Scene} scene @param {number} place @param {Point} point
 */
export function candidateAt(book, scene, place, { x, y }) {
  const slots = book.slotsAbout(place);
  const held = slots.flatMap((slot) => {
    const layer = book.layerAt(slot);
    return layer?.bits ? valuesHeld(layer, scene.board[slot]).map((value) => ({ role: "shown", slot, value })) : [];
  });
  const struck = scene.marks.filter((mark) => mark.role === "removed" && slots.includes(mark.slot));
  return [...held, ...struck].find((mark) => {
    const spot = locate(book, mark);
    return spot?.candidate && Math.hypot(x - spot.x, y - spot.y) <= spot.r;
  });
}
