import { drawSwatch } from "../../../player/js/board/shapes.js";
import { NONE } from "../../../player/js/trace/text.js";
import { el } from "../../../player/js/ui/dom.js";
import { placeOfSlot } from "./places.js";
/** @import {Surface} from "./surface.js" */
/** @import {Drag} from "../types.js" */

/**
 * Returns a drag that shows a piece under the pointer, and lights the place beneath it.
 * @param {Surface} surface @param {number} value the piece's look @param {(slot: number) => void} drop
 * @returns {Drag}
 */
export function carry(surface, value, drop) {
  const piece = el("div", { class: "carried" }, drawSwatch(surface.layer, value));
  const { w, h } = placeOfSlot(surface.book, surface.layer.first);
  const side = Math.max(w, h);
  return {
    move(slot, event) {
      surface.cover(piece, { ...surface.drawing.pointOf(event), w: side, h: side });
      surface.drawing.light("chosen", surface.holds(slot) ? slot : NONE);
    },
    end: () => piece.remove(),
    drop,
  };
}
