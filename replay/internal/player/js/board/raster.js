import { placeCount } from "../trace/view.js";
/** @import {Grid, Layer, Scene} from "../types.js" */

/** The most places that are drawn shape by shape. */
const VAST_GRID = 10_000;

/** @param {Layer} layer @returns {layer is Layer & {grid: Grid}} */
export function isVast(layer) {
  return layer.grid !== undefined && placeCount(layer) > VAST_GRID;
}

/** Draws a vast grid on a canvas, with a pixel for each place. */
export class RasterLayer {
  element = document.createElement("canvas");
  #layer;
  #image;
  #paper = ""; // of the theme that the fills are for
  #fills = new Uint32Array();

  /** @param {Layer & {grid: Grid}} layer */
  constructor(layer) {
    this.#layer = layer;
    this.element.width = layer.grid.columns;
    this.element.height = layer.grid.rows;
    this.#image = new ImageData(layer.grid.columns, layer.grid.rows);
  }

  /** @param {Scene} scene */
  draw({ board }) {
    const { first, numbers, bits } = this.#layer;
    const fills = this.#themeFills();
    if (bits || !fills.some(Boolean)) return;
    const pixels = new Uint32Array(this.#image.data.buffer);
    const last = fills.length - 1;
    let changed = false;
    for (let i = 0; i < pixels.length; i++) {
      const value = board[first + i];
      const fill = fills[numbers && value > last ? last : value] ?? 0;
      if (pixels[i] !== fill) {
        pixels[i] = fill;
        changed = true;
      }
    }
    if (changed) this.element.getContext("2d")?.putImageData(this.#image, 0, 0);
  }

  #themeFills() {
    const theme = getComputedStyle(document.documentElement);
    if (this.#paper === theme.getPropertyValue("--paper")) return this.#fills;
    this.#paper = theme.getPropertyValue("--paper");
    const bytes = (this.#layer.looks ?? []).flatMap(({ shapes: [shape] = [] }) => {
      if (!shape?.fill || shape.form === "label") return [0, 0, 0, 0];
      const rgb = parseInt(theme.getPropertyValue("--" + shape.fill).trim().slice(1), 16);
      return [rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff, 0xff];
    });
    return (this.#fills = new Uint32Array(Uint8Array.from(bytes).buffer));
  }
}
