import { answersTo } from "../trace/inquiry.js";
import { NONE, format, wordIn } from "../trace/text.js";
import { placeCount, slotsIn } from "../trace/view.js";
import { el, reader } from "./dom.js";
import { WORDS } from "./words.js";
/** @import {Layer} from "../types.js" */
/** @import {Book} from "../trace/book.js" */

/** More places than this are typed, rather than chosen from a menu. */
const LONGEST_MENU = 1000;

/**
 * Makes the keyboard's way to pick a place on the board.
 * @param {Book} book @param {Layer[]} layers @param {(slot: number) => void} pick
 * @returns {{element: HTMLElement, show: (slot: number) => void}}
 */
export function placePicker(book, layers, pick) {
  const slots = () => layers.flatMap(slotsIn);
  if (layers.reduce((sum, layer) => sum + placeCount(layer), 0) <= LONGEST_MENU) {
    const options = slots().map((slot) => el("option", { value: slot }, book.placeName(slot)));
    const menu = el("select", { "aria-label": WORDS.place }, el("option", { value: NONE }, WORDS.choosePlace), ...options);
    menu.addEventListener("change", () => pick(Number(menu.value)));
    return { element: menu, show: (slot) => (menu.value = String(slot)) };
  }
  const example = format(WORDS.forExample, book.placeName(layers[0].first));
  const input = el("input", { type: "text", size: 12, "aria-label": WORDS.place, placeholder: example });
  input.addEventListener("change", () => pick(slots().find((slot) => answersTo(book.placeName(slot), input.value)) ?? NONE));
  return { element: input, show: (slot) => (input.value = wordIn(book.placeName(slot), reader.lang)) };
}
