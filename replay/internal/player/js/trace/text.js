/** @import {Lang, Wording} from "../types.js" */

/** An absent place or value. */
export const NONE = -1;

/**
 * The page's languages, and the catalogue's entries that its scripts use.
 * @type {{languages: Lang[], texts: Record<string, Wording>}}
 */
const CATALOGUE = JSON.parse(document.getElementById("wording")?.textContent ?? "");

export const LANGUAGES = CATALOGUE.languages;

/**
 * Returns a text of the catalogue. Pass the English as one literal, for Go to find.
 * @param {string} english
 */
export function msg(english) {
  return CATALOGUE.texts[english];
}

/** @param {Wording | undefined} text @param {Lang} lang */
export function wordIn(text, lang) {
  return text?.[lang] || text?.en || "";
}

/** @param {(lang: Lang) => string} word @returns {Wording} */
export function inEach(word) {
  return Object.fromEntries(LANGUAGES.map((lang) => [lang, word(lang)]));
}

/**
 * Puts the next argument in place of each %s, and the second in place of %[2]s, in each language.
 * @param {Wording} text
 * @param {...(Wording | string | number)} args
 */
export function format(text, ...args) {
  return inEach((lang) => {
    let position = 0;
    return wordIn(text, lang).replace(/%(?:\[(\d+)\])?s/g, (_, numbered) => {
      position = numbered ? Number(numbered) : position + 1;
      const arg = args[position - 1];
      if (typeof arg === "string") return arg;
      return typeof arg === "number" ? formatNumber(arg, lang) : wordIn(arg, lang);
    });
  });
}

const NUMBER_FORMATS = new Map(LANGUAGES.map((lang) => [lang, new Intl.NumberFormat(`${lang}-u-nu-latn`, { maximumFractionDigits: 2 })]));

/** @param {number} n @param {Lang} lang */
export function formatNumber(n, lang) {
  return NUMBER_FORMATS.get(lang)?.format(n) ?? String(n);
}

/**
 * Writes n/scale to at most two decimals, rounded as Go rounds it.
 * @param {number} n @param {number} scale @param {Lang} lang
 * @returns {string}
 */
export function fixedPoint(n, scale, lang) {
  if (n < 0) return "-" + fixedPoint(-n, scale, lang);
  const hundredths = Math.floor(n / scale) * 100 + Math.floor(((n % scale) * 100 + Math.floor(scale / 2)) / scale);
  return formatNumber(hundredths / 100, lang);
}

/**
 * Returns anyone's text as one line, with nothing that turns the text after it round.
 * @param {string} text
 */
export function oneLine(text) {
  return text.replace(/[^\P{White_Space}\u00a0]/gu, " ").replace(/[\p{Cc}\p{Bidi_Control}]/gu, "\ufffd");
}
