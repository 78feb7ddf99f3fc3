import { drawSwatch } from "../board/shapes.js";
import { inEach, wordIn } from "../trace/text.js";
import { slotsIn } from "../trace/view.js";
import { el, fill } from "../ui/dom.js";
import { WORDS } from "../ui/words.js";
/** @import {Grid, Layer, Scene} from "../types.js" */
/** @import {Book} from "../trace/book.js" */
/** @import {Cursor} from "../trace/cursor.js" */
/** @import {Panel} from "../ui/tabs.js" */

/** The most rows, and the most columns, that are given as text. */
const TEXT_SIDE = 25;

/**
 * Gives the board's legend, and the board as text.
 * @param {Cursor} cursor
 * @returns {Panel}
 */
export function contentsPanel(cursor) {
  const { book } = cursor;
  const legend = (book.view.legend ?? []).map(({ layer, value, meaning }) =>
    el("li", {}, drawSwatch(/** @type {Layer} */ (book.layer(layer)), value), meaning));
  const text = el("div");
  const typed = el("pre");
  typed.textContent = book.setup.input ?? "";
  const element = el("div", {},
    legend.length > 0 && el("ul", { class: "p-legend" }, ...legend),
    el("p", { class: "p-heading" }, WORDS.asText), text,
    ...(book.setup.input ? [el("p", { class: "p-heading" }, WORDS.asTyped), typed] : []));
  const refresh = () => {
    const scene = cursor.scene();
    fill(text, ...book.namedLayers().map((layer) => (layer.grid ? gridAsText(book, scene, layer, layer.grid) : listAsText(book, scene, layer))));
  };
  return { id: "contents", name: WORDS.boardTab, element, refresh };
}

/** @param {Book} book @param {Scene} scene @param {number} place */
function placeAsText(book, { board }, place) {
  const contents = inEach((lang) => book.slotsAbout(place).flatMap((slot) => {
    const content = wordIn(book.content(slot, board[slot]), lang);
    if (!content) return [];
    return book.layerAt(slot)?.bits ? `(${content})` : content;
  }).join(" ") || "–");
  return [el("small", {}, book.placeName(place)), " ", contents];
}

/** @param {Book} book @param {Scene} scene @param {Layer} layer */
function listAsText(book, scene, layer) {
  const slots = slotsIn(layer).slice(0, TEXT_SIDE * TEXT_SIDE);
  return el("ul", { class: "p-places" }, ...slots.map((slot) => el("li", { "data-slot": slot }, ...placeAsText(book, scene, slot))));
}

/** @param {Book} book @param {Scene} scene @param {Layer} layer @param {Grid} grid */
function gridAsText(book, scene, layer, { columns, rows }) {
  const focus = (scene.marks.map(({ slot }) => book.place(slot)).find((slot) => book.layerAt(slot) === layer) ?? layer.first) - layer.first;
  /** @param {number} centre @param {number} size */
  const around = (centre, size) => {
    const first = Math.max(0, Math.min(centre - Math.floor(TEXT_SIDE / 2), size - TEXT_SIDE));
    return Array.from({ length: Math.min(size, TEXT_SIDE) }, (_, i) => first + i);
  };
  const lines = around(Math.floor(focus / columns), rows).map((row) => el("tr", {}, ...around(focus % columns, columns).map((column) => {
    const slot = layer.first + row * columns + column;
    return el("td", { "data-slot": slot }, ...placeAsText(book, scene, slot));
  })));
  return el("table", { class: "p-places" }, Math.max(columns, rows) > TEXT_SIDE && el("caption", {}, WORDS.cropped), el("tbody", {}, ...lines));
}
