/** @import {Layer, Look, Place} from "../types.js" */

/** @param {Layer} layer */
export function placeCount({ grid, places }) {
  return grid ? grid.columns * grid.rows : (places?.length ?? 0);
}

/** @param {Layer} layer @param {number} slot @returns {Place} */
export function placeOf({ first, grid, places = [] }, slot) {
  const i = slot - first;
  if (!grid) return places[i];
  const { columns, size, x = 0, y = 0 } = grid;
  return { x: x + ((i % columns) + 0.5) * size, y: y + (Math.floor(i / columns) + 0.5) * size, w: size, h: size };
}

/** @param {Layer} layer */
export function slotsIn(layer) {
  return Array.from({ length: placeCount(layer) }, (_, i) => layer.first + i);
}

/**
 * Returns how a layer draws a value. For a value that it lacks, that is nothing.
 * @param {Layer} layer @param {number} value
 * @returns {Look}
 */
export function lookOf({ looks = [], numbers }, value) {
  const last = looks.length - 1;
  if (!numbers || value < last || last < 0) return looks[value] ?? {};
  const shapes = looks[last].shapes?.map((shape) => ({ ...shape, text: shape.text?.replaceAll("#", String(value)) }));
  return { ...looks[last], shapes };
}

/** @param {number} set @param {number} bit */
export function hasBit(set, bit) {
  return bit >= 0 && bit < 31 && ((set >> bit) & 1) === 1;
}

/**
 * Returns the values that a slot holds: its one value or, on a layer of bits, each of them.
 * @param {Layer} layer @param {number} held
 */
export function valuesHeld({ bits, looks = [] }, held) {
  return bits ? [...looks.keys()].filter((bit) => hasBit(held, bit)) : [held];
}
