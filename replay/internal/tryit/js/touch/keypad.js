import { drawShape, svg } from "../../../player/js/board/shapes.js";
import { msg } from "../../../player/js/trace/text.js";
import { hasBit, lookOf } from "../../../player/js/trace/view.js";
import { el } from "../../../player/js/ui/dom.js";
import { glyph, padButton } from "./buttons.js";
/** @import {Surface} from "./surface.js" */
/** @import {Gesture} from "../types.js" */

/** Keys within this many milliseconds spell one value, such as 12. */
const SPELLING_TIME = 900;

/** @param {string | undefined} fill */
function colourDot(fill) {
  return svg("svg", { class: "board dot", viewBox: "-8 -8 16 16", "aria-hidden": "true" }, drawShape({ form: "circle", r: 7, fill, stroke: "ink", pen: 1 }));
}

/**
 * A place is picked, and then a value, as a move or as a pencil mark.
 * @param {Surface} surface @returns {Gesture}
 */
export function keypad(surface) {
  const { book, layer, controls } = surface;
  const values = controls.values ?? [];
  const pencil = book.layer(controls.pencil);
  const names = values.map((value) => book.valueName(layer.first, value));
  let pencilling = false;
  let typed = { text: "", time: 0, slot: 0, pencilled: false };

  /** @param {number} value */
  const isPencilled = (value) => pencil !== undefined && hasBit(surface.board[pencil.first + surface.cursor - layer.first], value);

  /** @param {number} value @param {boolean} asMark */
  function enter(value, asMark, joined = false) {
    const kind = !asMark || !pencil ? "move" : isPencilled(value) ? "unmark" : "mark";
    surface.act({ kind, slot: surface.cursor, value, joined });
  }

  function togglePencil() {
    pencilling = !pencilling;
    update();
  }

  // Values that the board tells apart by colour have it on their keys too.
  const colours = values.map((value) => lookOf(layer, value).shapes?.find(({ form }) => form !== "label")?.fill);
  const coloured = new Set(colours).size > 1;
  const keys = values.map((value, i) => padButton(`value-${value}`, () => enter(value, pencilling), coloured && colourDot(colours[i]), names[i]));
  const pencilButton = padButton("pencil", togglePencil, glyph("pencil"), msg("Pencil"));
  const eraser = padButton("erase", () => surface.act({ kind: "erase", slot: surface.cursor }), glyph("erase"), msg("Erase"));
  const digits = el("div", { class: "digits" }, ...keys);
  digits.style.setProperty("--square", String(values.length === 3 ? 3 : Math.ceil(Math.sqrt(values.length))));
  digits.style.setProperty("--row", String(Math.ceil(values.length / Math.ceil(values.length / 9))));
  const pad = el("div", { class: "pad keypad", role: "group", "aria-label": msg("Keypad") }, digits, el("div", { class: "pad-tools" }, pencil && pencilButton, eraser));

  function update() {
    const held = surface.board[surface.cursor];
    pad.classList.toggle("pencilling", pencilling);
    pencilButton.setAttribute("aria-pressed", String(pencilling));
    values.forEach((value, i) => keys[i].setAttribute("aria-pressed", String(pencilling ? isPencilled(value) : held === value)));
    for (const [slot, button] of surface.buttons) button.classList.toggle("alike", held !== 0 && surface.board[slot] === held);
  }

  /** @param {string} text */
  const valueSpelt = (text) => values.find((_, i) => names[i].en?.localeCompare(text, "en", { sensitivity: "accent" }) === 0);

  /** @param {KeyboardEvent} event */
  function key(event) {
    // With Shift, a digit's key gives a sign, so its place on the keyboard is read.
    const shifted = event.shiftKey && !/\d/.test(event.key) && /^Digit(\d)$/.exec(event.code)?.[1];
    const [text, pencilled] = [shifted || event.key, pencilling || Boolean(shifted)];
    const goesOn = event.timeStamp - typed.time < SPELLING_TIME && typed.slot === surface.cursor && typed.pencilled === pencilled;
    const longer = goesOn ? valueSpelt(typed.text + text) : undefined;
    const value = longer ?? valueSpelt(text);
    if (value === undefined) {
      if (pencil && (text === "p" || text === ".")) togglePencil();
      else return false;
      return true;
    }
    const mistaken = longer !== undefined && pencilled ? valueSpelt(typed.text) : undefined;
    if (mistaken !== undefined) enter(mistaken, true, true);
    enter(value, pencilled, longer !== undefined);
    typed = { text: longer === undefined ? text : "", time: event.timeStamp, slot: surface.cursor, pencilled };
    return true;
  }

  const range = `${names[0].en}–${names.at(-1)?.en}`;
  /** @type {Gesture["keys"]} */
  const help = [[range, msg("write it in")], ["Delete", msg("erase")]];
  if (pencil) help.push([`Shift ${range}`, msg("add or remove a pencil mark")], ["p", msg("take up the pencil, or put it down")]);
  return { pad, update, key, tap() {}, keys: help };
}
