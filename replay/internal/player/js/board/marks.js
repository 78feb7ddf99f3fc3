import { hasBit, lookOf, placeOf } from "../trace/view.js";
import { OUTLINED, toneOf } from "./scene.js";
import { drawShapes, svg, translation } from "./shapes.js";
/** @import {Layer, Mark, Place, Scene, Shape, View} from "../types.js" */
/** @import {Book} from "../trace/book.js" */

/**
 * A spot is where a mark points: a place, or one candidate within it.
 * @typedef {Mark & {layer: Layer, place: Place, x: number, y: number, r: number, candidate?: Shape[]}} Spot
 */

/**
 * The tones whose outline is broken, as multiples of the pen's width.
 * @type {Record<string, number[] | undefined>}
 */
const DASHES = { reject: [0.1, 1.8], undo: [2.4, 1.8], suppose: [2.4, 1.8], tie: [0.1, 2.6], "weak-link": [1.6, 2.2] };
/** How far an arrow between candidates bows, as a share of its length. */
const ARROW_BEND = 0.12;

/** @param {Book} book @param {Mark} mark @returns {Spot | undefined} */
export function locate(book, mark) {
  const layer = book.layerAt(mark.slot);
  if (!layer) return undefined;
  const place = placeOf(layer, mark.slot);
  const candidate = layer.bits ? lookOf(layer, mark.value).shapes : undefined;
  if (!candidate) return { ...mark, layer, place, x: place.x, y: place.y, r: Math.min(place.w, place.h) / 4 };
  const { x = 0, y = 0, size = 0 } = candidate[0];
  return { ...mark, layer, place, x: place.x + x, y: place.y + y, r: size * 0.62, candidate };
}

/**
 * Draws outlines, with the subject's on top, then arrows, then candidates.
 * @param {Book} book @param {Scene} scene
 */
export function drawMarks(book, scene) {
  const spots = scene.marks.filter((mark) => !isBuried(book, scene, mark)).flatMap((mark) => locate(book, mark) ?? []);
  const group = svg("g");
  const outlined = new Set();
  for (const role of OUTLINED) {
    for (const spot of spots) {
      if (spot.role !== role || spot.candidate || outlined.has(spot.slot)) continue;
      outlined.add(spot.slot);
      group.prepend(drawOutline(book.view, spot, toneOf(scene, spot)));
    }
  }
  spots.forEach((spot, i) => {
    if (i > 0 && (spot.role === "link" || spot.role === "weak-link")) group.append(...drawArrow(book.view, spots[i - 1], spot));
  });
  for (const spot of spots) {
    // Evidence given as cells times digits may name candidates that are not there.
    const matters = hasBit(scene.board[spot.slot], spot.value) || (spot.role !== "because" && spot.role !== "tie");
    if (spot.candidate && matters) group.append(...drawCandidate(spot, toneOf(scene, spot)));
  }
  return group;
}

/**
 * Reports whether a mark strikes a candidate of a place that has its value, which it would run into.
 * @param {Book} book @param {Scene} scene @param {Mark} mark
 */
function isBuried(book, scene, { role, slot }) {
  if (role !== "removed" || !book.layerAt(slot)?.bits) return false;
  return book.place(slot) !== slot && scene.board[book.place(slot)] !== 0;
}

/** @param {View} view @param {Place} place */
function penFor(view, place) {
  return Math.max(Math.min(place.w, place.h, 48) / 16, Math.max(view.width, view.height) / 260);
}

/** @param {number} width @param {string} tone */
function strokeOf(width, tone) {
  return { "stroke-width": width, "stroke-dasharray": DASHES[tone]?.map((dash) => dash * width).join(" ") };
}

/** @param {View} view @param {Spot} spot @param {string} tone */
export function drawOutline(view, { role, layer, place }, tone) {
  const { x, y, w, h } = place;
  const width = penFor(view, place) * (role === "subject" || role === "clash" ? 1 : 0.6);
  const wide = w * h > (view.width * view.height) / 14;
  const paint = { class: `mark t-${tone}${wide ? " wide" : ""}`, ...strokeOf(width, tone) };
  const tooSmallToSee = Math.min(w, h) < 3 * width && Math.max(w, h) < 6 * width;
  if (tooSmallToSee) return svg("circle", { ...paint, cx: x, cy: y, r: 3 * width });
  const outline = place.outline ?? layer.outline;
  if (outline) return svg("path", { ...paint, transform: translation(place), d: outline });
  const inset = Math.min(width / 2 + 0.5, Math.min(w, h) / 4);
  return svg("rect", { ...paint, x: x - w / 2 + inset, y: y - h / 2 + inset, width: w - 2 * inset, height: h - 2 * inset, rx: width });
}

/** @param {Spot} spot @param {string} markTone */
function drawCandidate({ role, place, candidate, x, y, r }, markTone) {
  const tone = role === "from" ? "link" : markTone;
  const digit = drawShapes(candidate, place, "candidate t-" + tone);
  if (role === "shown") return [digit];
  if (role !== "removed") return [svg("circle", { class: "ring t-" + tone, "stroke-width": r / 6, cx: x, cy: y, r }), digit];
  const reach = r * 0.75;
  const d = `M${x - reach} ${y + reach}l${2 * reach} ${-2 * reach}`;
  return [digit, svg("path", { class: "strike t-removed", "stroke-width": r / 5, d })];
}

/** @param {View} view @param {Spot} from @param {Spot} to */
function drawArrow(view, from, to) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const room = Math.hypot(dx, dy) - from.r - to.r;
  if (room <= 0) return [];
  const [width, bend] = to.candidate ? [to.r / 4, ARROW_BEND] : [penFor(view, to.place) * 1.3, 0];
  const [midX, midY] = [from.x + dx / 2 - dy * bend, from.y + dy / 2 + dx * bend];
  /** @param {Spot} spot @param {number} distance */
  const toward = ({ x, y }, distance) => {
    const share = distance / Math.hypot(midX - x, midY - y);
    return [x + (midX - x) * share, y + (midY - y) * share];
  };
  const [startX, startY] = toward(from, from.r);
  const [tipX, tipY] = toward(to, to.r);
  const [endX, endY] = toward(to, to.r + Math.min(3.4 * width, room));
  const [sideX, sideY] = [(tipY - endY) / 2, (endX - tipX) / 2];
  return [
    svg("path", { class: "arrow t-" + to.role, ...strokeOf(width, to.role), d: `M${startX} ${startY}Q${midX} ${midY} ${endX} ${endY}` }),
    svg("path", { class: "arrowhead t-" + to.role, d: `M${tipX} ${tipY}L${endX + sideX} ${endY + sideY}L${endX - sideX} ${endY - sideY}Z` }),
  ];
}
