import { inEach, msg, wordIn } from "./text.js";
import { lookOf, slotsIn } from "./view.js";
/** @import {Constraint, Wording} from "../types.js" */
/** @import {Book} from "./book.js" */

/**
 * The twin of replay/obstacle.go. An obstacle is a constraint that keeps a value
 * out of a place, and the slots that make it do so.
 * @typedef {{constraint: Constraint, value: number, others: number[]}} Obstacle
 * @typedef {{book: Book, board: Int32Array}} Position
 */

/** Stands in where a view with tokens declares no constraints. @type {Constraint} */
const ONE_OF_EACH = { sentence: msg("There is only one {value}, and it is already in {other}.") };
const AND = msg(" and ");

/**
 * Returns each way in which a constraint keeps all the forms of one value out of a place.
 * @param {Position} position @param {number} place @param {number[]} forms
 * @returns {Obstacle[]}
 */
export function obstacles(position, place, forms) {
  const { book } = position;
  const [main] = book.view.layers;
  const [value] = forms;
  if (book.layerAt(place) !== main || forms.length === 0) return [];
  return (book.view.constraints ?? (lookOf(main, value).token ? [ONE_OF_EACH] : [])).flatMap((constraint) => {
    if (constraint.fixed) return [];
    if (constraint.touching) {
      const others = mismatches(position, constraint, place, forms);
      return others.length ? [{ constraint, value, others }] : [];
    }
    if (constraint.value && !forms.includes(constraint.value)) return [];
    return repeats(position, constraint, place, forms).map((other) => ({ constraint, value, others: [other] }));
  });
}

/** @param {Position} position @param {Constraint} constraint @param {number} place @param {number[]} forms */
function repeats({ book, board }, { groups }, place, forms) {
  const [main] = book.view.layers;
  const shared = groups?.filter((group) => group.includes(place - main.first)).map((group) => group.map((i) => main.first + i));
  return (shared ?? [slotsIn(main)]).flatMap((slots) => slots.find((slot) => slot !== place && forms.includes(board[slot])) ?? []);
}

/** @param {Position} position @param {Constraint} constraint @param {number} place @param {number[]} forms */
function mismatches({ book, board }, { touching = [], faces = [] }, place, forms) {
  const { first } = book.view.layers[0];
  const contacts = touching.map(([a, aSide, b, bSide]) => (first + b === place ? [b, bSide, a, aSide] : [a, aSide, b, bSide]));
  /** @param {number} value @param {number} side */
  const face = (value, side) => (value > 0 ? faces[value]?.[side] : undefined);
  const byForm = forms.map((form) => contacts.flatMap(([own, side, other, otherSide]) => {
    const [shown, facing] = [face(form, side), face(board[first + other], otherSide)];
    return first + own === place && shown !== undefined && facing !== undefined && shown !== facing ? [first + other] : [];
  }));
  return byForm.every((others) => others.length) ? [...new Set(byForm.flat())].sort((a, b) => a - b) : [];
}

/** @param {Book} book @param {Obstacle} obstacle @param {number} place */
export function obstacleSentence(book, { constraint, value, others }, place) {
  /** @type {Record<string, Wording>} */
  const parts = { place: book.placeName(place), value: book.valueName(place, value), other: listOf(others.map((other) => book.placeName(other))) };
  return inEach((lang) => wordIn(constraint.sentence, lang).replace(/\{(place|value|other)\}/g, (_, name) => wordIn(parts[name], lang)));
}

/**
 * Returns the values that no constraint keeps out of a place, if the view's constraints treat them as things to choose from.
 * @param {Position} position @param {number} place
 */
export function optionsFor(position, place) {
  const { book } = position;
  const [main] = book.view.layers;
  if (book.layerAt(place) !== main || main.numbers || !book.view.constraints?.some(({ value }) => !value)) return undefined;
  /** @type {Map<string | undefined, number[]>} */
  const byName = new Map();
  for (let value = 1; value < (main.looks?.length ?? 0); value++) {
    const { en } = book.valueName(place, value);
    byName.set(en, [...(byName.get(en) ?? []), value]);
  }
  return [...byName.values()].filter((forms) => obstacles(position, place, forms).length === 0).map(([value]) => book.valueName(place, value));
}

/**
 * Words "a, b and c".
 * @param {Wording[]} items
 */
export function listOf(items) {
  return inEach((lang) => items.map((item, i) => (i === 0 ? "" : i === items.length - 1 ? wordIn(AND, lang) : ", ") + wordIn(item, lang)).join(""));
}
