import { format, msg } from "../trace/text.js";
import { el } from "./dom.js";
/** @import {Step} from "../types.js" */
/** @import {Book} from "../trace/book.js" */

const MAX_ROWS = 32;
const MORE = msg("… and %s more");

/**
 * Returns the table that a step shows, if it has any rows. Pointing at a place in it lights that place.
 * @param {Book} book @param {Step} step
 */
export function stepTable(book, step) {
  const { table } = book.view;
  const [total, ...cells] = step.table;
  const count = table ? Math.min(Math.floor(cells.length / table.columns.length), MAX_ROWS) : 0;
  if (!table || count === 0) return undefined;
  const { title, columns } = table;
  const rows = Array.from({ length: count }, (_, row) => el("tr", {}, ...columns.map(({ type }, column) => {
    const n = cells[row * columns.length + column];
    const layer = book.layer(book.view.types?.[type ?? ""]?.layer);
    return el("td", { "data-slot": layer && n >= 0 && layer.first + n }, book.word(type, n));
  })));
  return el("table", { class: "p-table" },
    el("caption", {}, title),
    el("thead", {}, el("tr", {}, ...columns.map(({ name }) => el("th", { scope: "col" }, name)))),
    el("tbody", {}, ...rows),
    total > count && el("tfoot", {}, el("tr", {}, el("td", { colspan: columns.length }, format(MORE, total - count)))));
}
