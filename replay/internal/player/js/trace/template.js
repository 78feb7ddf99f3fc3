import { NONE } from "./text.js";
/** @import {Arg} from "../types.js" */

/** @typedef {{literal: string, arg: number, length: boolean, forms: Piece[][]}} Piece */

/**
 * Parses a template, which Go has already found to be well formed.
 * @param {string} source @param {Arg[]} args
 */
export function parseTemplate(source, args) {
  let rest = source;

  /** @param {string} prefix */
  function take(prefix) {
    const found = rest.startsWith(prefix);
    if (found) rest = rest.slice(1);
    return found;
  }

  /** @param {RegExp} stops */
  function upTo(stops) {
    const end = rest.search(stops);
    const text = end < 0 ? rest : rest.slice(0, end);
    rest = rest.slice(text.length);
    return text;
  }

  /** @param {RegExp} stops @returns {Piece[]} */
  function sequence(stops) {
    const pieces = [];
    for (;;) {
      const literal = upTo(stops);
      if (literal) pieces.push({ literal, arg: NONE, length: false, forms: [] });
      if (!take("{")) return pieces;
      pieces.push(placeholder());
    }
  }

  /** @returns {Piece} */
  function placeholder() {
    const length = take("#");
    const name = upTo(/[|}]/);
    const forms = [];
    while (take("|")) forms.push(sequence(/[{|}]/));
    take("}");
    return { literal: "", arg: args.findIndex((arg) => arg.name === name), length, forms };
  }

  return sequence(/\{/);
}

/** @param {Piece[][]} forms @param {number} n */
export function pluralForm(forms, n) {
  const last = forms.length - 1;
  if (n === 1) return forms[last - 1];
  return n === 0 && last === 2 ? forms[0] : forms[last];
}
