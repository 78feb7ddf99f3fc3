import { NONE, fixedPoint, format, formatNumber, inEach, msg, wordIn } from "./text.js";
import { pluralForm } from "./template.js";
import { numberOf, partsOf, slotOf } from "./values.js";
/** @import {Lang, Phrase, Type} from "../types.js" */
/** @import {Piece} from "./template.js" */
/** @import {Value} from "./values.js" */

/** Bounds the work of one sentence, since a stranger's templates could multiply without end. */
const SENTENCE_BUDGET = 50_000;
const AND_MORE = msg(" and %s more");

/** Words values, as phrases that know which place they name. */
export class SentenceWriter {
  /** @type {Phrase[]} */
  phrases = [];
  budget = SENTENCE_BUDGET;

  /** @param {Lang} lang */
  constructor(lang) {
    this.lang = lang;
  }

  /** @param {string} text */
  write(text, slot = NONE) {
    this.budget -= text.length;
    if (text && this.budget > 0) this.phrases.push({ text, slot });
  }

  /** @param {Piece[]} template @param {Value[]} values */
  fill(template, values) {
    for (const { literal, arg, length, forms } of template) {
      if (--this.budget <= 0) return;
      if (arg === NONE) this.write(literal);
      else if (forms.length) this.fill(pluralForm(forms, numberOf(values[arg])), values);
      else if (length) this.write(formatNumber(numberOf(values[arg]), this.lang));
      else this.value(values[arg]);
    }
  }

  /** @param {Value} value */
  value(value) {
    const { declared, item, tuple } = value.type;
    if (item) this.list(declared, partsOf(value));
    else if (tuple) this.fill(tuple.template[this.lang], partsOf(value));
    else this.write(plainWord(declared, numberOf(value), this.lang), slotOf(value));
  }

  /** @param {Type} type @param {Value[]} items */
  list({ limit = 0, join, last }, items) {
    const named = limit > 0 && items.length > limit + 1 ? limit : items.length;
    for (let i = 0; i < named; i++) {
      if (i > 0) this.write(wordIn(i === items.length - 1 && last ? last : join, this.lang));
      this.value(items[i]);
    }
    if (named < items.length) this.write(wordIn(format(AND_MORE, items.length - named), this.lang));
  }
}

/** @param {Value} value */
export function wordValue(value) {
  return inEach((lang) => {
    const writer = new SentenceWriter(lang);
    writer.value(value);
    return writer.phrases.map((phrase) => phrase.text).join("");
  });
}

/** @param {Type} type @param {number} n @param {Lang} lang */
function plainWord({ names = [], pattern, columns = 0, rows = 0, scale = 0 }, n, lang) {
  if ((names.length || pattern) && n === NONE) return "";
  if (n >= 0 && n < names.length) return wordIn(names[n], lang);
  if (pattern && n >= 0 && n < columns * rows) return cellName(wordIn(pattern, lang), n % columns, Math.floor(n / columns), rows);
  return scale > 0 ? fixedPoint(n, scale, lang) : formatNumber(n, lang);
}

/** @param {string} pattern @param {number} x @param {number} y @param {number} rows */
function cellName(pattern, x, y, rows) {
  const parts = { row: y + 1, column: x + 1, x, y, rank: rows - y, file: String.fromCharCode(97 + (x % 26)) };
  return Object.entries(parts).reduce((name, [key, part]) => name.replace(`{${key}}`, String(part)), pattern);
}
