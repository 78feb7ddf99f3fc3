import { NONE } from "./text.js";
import { placeCount } from "./view.js";
/** @import {Arg, Lang, Layer, Type} from "../types.js" */
/** @import {Piece} from "./template.js" */

/**
 * A form is the arguments of a reason or the fields of a tuple, with the template that words them.
 * @typedef {{args: Arg[], types: ArgType[], template: Record<Lang, Piece[]>}} Form
 * @typedef {{declared: Type, layer?: Layer, item?: ArgType, tuple?: Form}} ArgType
 * @typedef {{type: ArgType, ints: number[]}} Value
 */

/** Splits integers into values, and makes what it can of malformed ones. */
class Splitter {
  at = 0;

  /** @param {number[]} ints */
  constructor(ints) {
    this.ints = ints;
  }

  get done() {
    return this.at >= this.ints.length;
  }

  /** @param {ArgType} type @returns {Value} */
  nested(type) {
    if (this.done) return { type, ints: [] };
    if (type.item) return this.counted(type);
    const start = this.at;
    if (type.tuple) type.tuple.types.forEach((field) => this.nested(field));
    else this.at++;
    return { type, ints: this.ints.slice(start, this.at) };
  }

  /** @param {ArgType} type @returns {Value} */
  counted(type) {
    const start = this.at + 1;
    this.at = Math.min(start + Math.max(this.ints[this.at], 0), this.ints.length);
    return { type, ints: this.ints.slice(start, this.at) };
  }
}

/** @param {Form} form @param {number[]} args */
export function argValues(form, args) {
  const splitter = new Splitter(args);
  return form.types.map((type) => (type.tuple && !splitter.done ? splitter.counted(type) : splitter.nested(type)));
}

/**
 * Returns a list's items or a tuple's fields.
 * @param {Value} value
 */
export function partsOf({ type, ints }) {
  const splitter = new Splitter(ints);
  if (type.tuple) return type.tuple.types.map((field) => splitter.nested(field));
  const items = [];
  while (type.item && !splitter.done) items.push(splitter.nested(type.item));
  return items;
}

/**
 * Returns what a plural agrees with: a list's length, or else the integer.
 * @param {Value} value
 */
export function numberOf(value) {
  return value.type.item ? partsOf(value).length : (value.ints[0] ?? NONE);
}

/**
 * Returns the slot of the place that a plain value names, or NONE.
 * @param {Value} value
 */
export function slotOf(value) {
  const { layer } = value.type;
  const n = numberOf(value);
  return layer && n >= 0 && n < placeCount(layer) ? layer.first + n : NONE;
}
