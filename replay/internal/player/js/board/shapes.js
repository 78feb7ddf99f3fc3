import { lookOf, placeCount, placeOf } from "../trace/view.js";
/** @import {Layer, Place, Shape} from "../types.js" */

/** Times a label's size, centres digits and capitals on their Y. */
const BASELINE_DROP = 0.35;

/**
 * Makes an SVG element, without the attributes that are undefined or empty.
 * @param {string} tag @param {Record<string, string | number | undefined>} attributes @param {...(Node | string)} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== "") element.setAttribute(name, String(value));
  }
  element.append(...children);
  return element;
}

/** @param {Place} place */
export function translation({ x, y }) {
  return `translate(${x} ${y})`;
}

/**
 * Draws shapes as one group, round the centre of a place if there is one.
 * @param {Shape[] | undefined} shapes @param {Place} [place] @param {string} [className]
 */
export function drawShapes(shapes = [], place, className) {
  const group = svg("g", { class: className, transform: place && translation(place) });
  for (const shape of shapes) group.append(drawShape(shape));
  return group;
}

/** @param {Shape} shape */
export function drawShape(shape) {
  const { x = 0, y = 0, w = 0, h = 0, r = 0, size = 0, pen = 0 } = shape;
  const paint = { class: paintClasses(shape), "stroke-width": shape.stroke && pen > 0 ? pen : undefined };
  switch (shape.form) {
    case "rect":
      return svg("rect", { ...paint, rx: r > 0 ? r : undefined, x, y, width: w, height: h });
    case "circle":
      return svg("circle", { ...paint, cx: x, cy: y, r });
    case "path": {
      const path = svg("path", paint);
      path.setAttribute("d", shape.d ?? ""); // even if it is empty, as in Go
      return path;
    }
    default:
      return svg("text", { ...paint, x, y: y + BASELINE_DROP * size, "font-size": size }, shape.text ?? "");
  }
}

/** @param {Shape} shape */
function paintClasses({ form, fill = form === "label" ? "ink" : "", stroke, bold, left }) {
  return [fill && "f-" + fill, stroke && "s-" + stroke, bold && "bold", left && "left"].filter(Boolean).join(" ");
}

/**
 * Draws one look, for a legend.
 * @param {Layer} layer @param {number} value
 */
export function drawSwatch(layer, value) {
  const { shapes = [] } = lookOf(layer, value);
  const { w, h } = placeCount(layer) ? placeOf(layer, layer.first) : { w: 0, h: 0 };
  // A candidate is small, and stands off centre.
  const { x = 0, y = 0, size = 0 } = (layer.bits && shapes[0]) || {};
  const side = 2 * size || Math.max(w, h) + 2;
  const viewBox = `${x - side / 2} ${y - side / 2} ${side} ${side}`;
  const ground = shapes.some(({ fill }) => fill === "black") ? " on-square" : "";
  return svg("svg", { class: "board piece" + ground, "aria-hidden": "true", viewBox }, drawShapes(shapes));
}
