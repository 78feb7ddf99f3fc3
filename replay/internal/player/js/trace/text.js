/** @import {Lang, Wording} from "../types.js" */

/** An absent place or value. */
export const NONE = -1;

/** @type {Lang[]} */
export const LANGUAGES = ["en", "tr"];

/** @param {Wording | undefined} text @param {Lang} lang */
export function wordIn(text, lang) {
  return text?.[lang] || text?.en || "";
}

/** @param {(lang: Lang) => string} word @returns {Wording} */
export function inBoth(word) {
  return { en: word("en"), tr: word("tr") };
}

/**
 * Puts an argument in place of each %s, in both languages.
 * @param {Wording} text
 * @param {...(Wording | string | number)} args
 */
export function format(text, ...args) {
  return inBoth((lang) => {
    let next = 0;
    return wordIn(text, lang).replace(/%s/g, () => {
      const arg = args[next++];
      if (typeof arg === "string") return arg;
      return typeof arg === "number" ? grouped(arg, lang) : wordIn(arg, lang);
    });
  });
}

/** @param {number} n @param {Lang} lang */
export function grouped(n, lang) {
  return String(n).replace(/\B(?=(\d{3})+$)/g, lang === "tr" ? "." : ",");
}

/**
 * Writes n/scale to at most two decimals, rounded as Go rounds it.
 * @param {number} n @param {number} scale @param {Lang} lang
 * @returns {string}
 */
export function fixedPoint(n, scale, lang) {
  if (n < 0) return "-" + fixedPoint(-n, scale, lang);
  const hundredths = Math.floor(((n % scale) * 100 + Math.floor(scale / 2)) / scale);
  const whole = grouped(Math.floor(n / scale) + Math.floor(hundredths / 100), lang);
  const decimals = String(hundredths % 100).padStart(2, "0").replace(/0+$/, "");
  return decimals ? whole + (lang === "tr" ? "," : ".") + decimals : whole;
}

/**
 * Returns anyone's text as one line, with nothing that turns the text after it round.
 * @param {string} text
 */
export function oneLine(text) {
  return text.replace(/[^\P{White_Space}\u00a0]/gu, " ").replace(/[\p{Cc}\p{Bidi_Control}]/gu, "\ufffd");
}
