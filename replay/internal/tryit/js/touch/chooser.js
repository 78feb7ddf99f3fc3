import { drawSwatch } from "../../../player/js/board/shapes.js";
import { msg } from "../../../player/js/trace/text.js";
import { el } from "../../../player/js/ui/dom.js";
import { glyph, padButton } from "./buttons.js";
/** @import {Wording} from "../../../player/js/types.js" */
/** @import {Surface} from "./surface.js" */

/** A row of values, of which one is chosen, by a tap or by its number. The value 0 is an eraser. */
export class Chooser {
  #values;
  #buttons;

  /** @param {Surface} surface @param {number[]} values @param {Wording} label */
  constructor({ book, layer }, values, label) {
    this.value = values[0];
    this.#values = values;
    this.#buttons = values.map((value) => {
      const face = value ? [drawSwatch(layer, value), book.valueName(layer.first, value)] : [glyph("erase"), msg("Erase")];
      return padButton(`value-${value}`, () => this.#choose(value), ...face);
    });
    this.element = el("div", { class: "pad chooser", role: "group", "aria-label": label }, el("p", { "aria-hidden": "true" }, label), ...this.#buttons);
    this.#choose(this.value);
  }

  /** Returns whether it took a key. @param {KeyboardEvent} event */
  key({ key }) {
    const value = this.#values[Number(key) - 1];
    if (value !== undefined) this.#choose(value);
    return value !== undefined;
  }

  /** @param {number} value */
  #choose(value) {
    this.value = value;
    this.#buttons.forEach((button, i) => button.setAttribute("aria-pressed", String(this.#values[i] === value)));
  }
}
