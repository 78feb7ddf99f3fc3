import { svg } from "../board/shapes.js";
import { Branches } from "../trace/branches.js";
import { NONE, format } from "../trace/text.js";
import { el, fill, setAttributes, stepLink } from "../ui/dom.js";
import { WORDS } from "../ui/words.js";
/** @import {Step, Wording} from "../types.js" */
/** @import {Book} from "../trace/book.js" */
/** @import {TreeNode, TreeRow} from "../trace/branches.js" */
/** @import {Cursor} from "../trace/cursor.js" */
/** @import {Panel} from "../ui/tabs.js" */

/** The percentage of a row's width that one node takes. */
const NODE_WIDTH = 16.5;
const LONGEST_MOVE = 12;

/**
 * Draws the search tree from the top down, with each closed branch folded into one node.
 * @param {Cursor} cursor
 * @returns {Panel}
 */
export function treePanel(cursor) {
  const branches = new Branches(cursor.chunks);
  const element = el("div");
  const refresh = async () => {
    const { rows, cut } = await branches.at(cursor);
    let stem = 50;
    const drawn = rows.map((row) => {
      const centres = rowCentres(row, stem);
      const item = drawRow(cursor.book, row, stem, centres);
      stem = centres[row.nodes.findIndex((node) => node.live) + Number(row.more)] ?? stem;
      return item;
    });
    fill(element,
      el("div", { class: "p-root" }, cut ? el("span", {}, "⋮ ", WORDS.movesAbove) : stepLink(0, "p-node t-choose", WORDS.start)),
      rows.length ? el("ol", { class: "p-tree" }, ...drawn) : el("p", { class: "p-hint" }, WORDS.noTree));
    element.scrollTop = element.scrollHeight;
  };
  return { id: "tree", name: WORDS.tree, element, refresh };
}

/**
 * Spreads a row's nodes beneath their parent, as far as the panel's sides allow.
 * @param {TreeRow} row @param {number} stem
 */
function rowCentres({ nodes, more }, stem) {
  const length = nodes.length + Number(more);
  const middle = length > 1 ? (stem + 100) / 3 : stem; // the live branch is the last, so the tree would drift to the right
  const left = Math.max(0, Math.min(middle - (length * NODE_WIDTH) / 2, 100 - length * NODE_WIDTH));
  return Array.from({ length }, (_, i) => left + (i + 0.5) * NODE_WIDTH);
}

/** @param {Book} book @param {TreeRow} row @param {number} stem @param {number[]} centres */
function drawRow(book, { nodes, more }, stem, centres) {
  const all = more ? [undefined, ...nodes] : nodes;
  const edges = all.map((node, i) => svg("path", { class: node?.live ? "p-live" : "", d: `M${stem} 0C${stem} 7 ${centres[i]} 3 ${centres[i]} 10` }));
  const labels = all.map((node) => (node ? drawNode(book, node) : el("span", {}, "…")));
  const row = el("div", {}, ...labels.map((label) => el("span", {}, label)));
  row.style.marginLeft = `${centres[0] - NODE_WIDTH / 2}%`;
  row.style.width = `${all.length * NODE_WIDTH}%`;
  return el("li", {}, svg("svg", { viewBox: "0 0 100 10", preserveAspectRatio: "none", "aria-hidden": "true" }, ...edges), row);
}

/** @param {Book} book @param {TreeNode} node */
function drawNode(book, { n, step, closer, live }) {
  if (!step) return el("span", { class: "p-node p-missing t-tie", title: format(WORDS.stepInGap, n) }, format(WORDS.step, n), " ", el("small", {}, WORDS.leftOut));
  const [place, value] = moveName(book, step);
  const tone = closer?.reason.kind ?? (live ? step.reason.kind : "tie");
  const link = stepLink(n, `p-node t-${tone}${closer ? " p-closed" : ""}`, el("span", {}, place), " ", value && el("strong", {}, value));
  if (!closer) {
    setAttributes(link, { title: book.sentence(step) });
    return link;
  }
  const size = closer.n - n + 1;
  link.append(" ", el("small", {}, format({ en: "%s %s" }, book.kind(closer.reason.kind).icon, size)));
  setAttributes(link, { title: format(WORDS.closedBranch, format({ en: "%s %s" }, place, value ?? ""), size) });
  return link;
}

/**
 * Names the move that a step makes, as its sentence does if that is brief, or else by its place and its value.
 * @param {Book} book @param {Step} step
 * @returns {Wording[]}
 */
function moveName(book, step) {
  const move = book.leadingTuple(step);
  if (move?.en && move.en.length <= LONGEST_MOVE) return [move];
  const subject = book.marks(step).find(({ role }) => role === "subject");
  const place = book.placeName(subject?.slot ?? NONE);
  if (!subject || !place.en) return [format(WORDS.step, step.n)];
  return subject.value === NONE ? [place] : [place, book.valueName(subject.slot, subject.value)];
}
