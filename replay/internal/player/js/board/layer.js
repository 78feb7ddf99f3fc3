import { lookOf, placeCount, placeOf, valuesHeld } from "../trace/view.js";
import { toneOf } from "./scene.js";
import { drawShapes, svg } from "./shapes.js";
/** @import {Layer, Look, Mark, Place, Scene} from "../types.js" */
/** @import {Book} from "../trace/book.js" */

/**
 * A place that was drawn anew.
 * @typedef {{element: SVGElement, place: Place, was: Look, look: Look}} Redrawn
 */

/** Draws a layer shape by shape, and redraws only the places that change. */
export class ShapeLayer {
  element = svg("g");
  #book;
  #layer;
  #homeFirst;
  /** @type {{value: number, style: string, element: SVGElement}[]} */
  #shown = [];

  /** @param {Book} book @param {Layer} layer */
  constructor(book, layer) {
    this.#book = book;
    this.#layer = layer;
    this.#homeFirst = book.place(layer.first);
  }

  /** @param {Scene} scene @param {Map<number, Mark>} ghosts */
  draw(scene, ghosts) {
    const layer = this.#layer;
    /** @type {Redrawn[]} */
    const redrawn = [];
    for (let i = 0; layer.looks && i < placeCount(layer); i++) {
      const slot = layer.first + i;
      const ghost = ghosts.get(layer.bits ? this.#homeFirst + i : slot);
      let value = scene.board[slot];
      let style = "";
      if (layer.bits) value = ghost ? 0 : value;
      else if (ghost) [value, style] = [ghost.value, "ghost t-" + toneOf(scene, ghost)];
      else if (layer.givens && value !== 0 && value === this.#book.start[slot]) style = "given";

      const old = this.#shown[i];
      if (old?.value === value && old.style === style) continue;
      const place = placeOf(layer, slot);
      const element = drawShapes(valuesHeld(layer, value).flatMap((held) => lookOf(layer, held).shapes ?? []), place, style);
      if (old) old.element.replaceWith(element);
      else this.element.append(element);
      this.#shown[i] = { value, style, element };
      if (old && !layer.bits) redrawn.push({ element, place, was: lookOf(layer, old.value), look: lookOf(layer, value) });
    }
    return redrawn;
  }
}
