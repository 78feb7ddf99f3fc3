import { msg } from "../../../player/js/trace/text.js";
import { Chooser } from "./chooser.js";
import { ARROWS, pathBetween, placeOfSlot } from "./places.js";
/** @import {Surface} from "./surface.js" */
/** @import {Drag, Gesture} from "../types.js" */

/**
 * A value is dragged over places, along one row or column. A stroke that begins on that value erases it.
 * @param {Surface} surface @returns {Gesture}
 */
export function paint(surface) {
  const { book, layer } = surface;
  const values = [...(surface.controls.values ?? []), 0];
  const brush = new Chooser(surface, values, msg("Paint with"));

  /** Returns a function that paints places, all as one undo. @param {number} start */
  function stroke(start) {
    const erasing = surface.board[start] === brush.value;
    const value = erasing ? 0 : brush.value;
    let joined = false;
    return (/** @type {number[]} */ slots) => {
      for (const slot of slots) {
        const held = surface.board[slot];
        if (held === value || (erasing && brush.value !== 0 && held !== brush.value)) continue;
        surface.act({ kind: value ? "move" : "erase", slot, value, joined });
        joined = true;
      }
    };
  }

  /** @param {number} start @returns {Drag} */
  function grip(start) {
    const apply = stroke(start);
    const origin = placeOfSlot(book, start);
    /** @type {boolean | undefined} */
    let across;
    return {
      move(slot) {
        if (!surface.holds(slot)) return;
        const { x, y } = placeOfSlot(book, slot);
        if (slot !== start) across ??= Math.abs(x - origin.x) >= Math.abs(y - origin.y);
        // A finger wanders, so a stroke keeps to the line that it began on.
        const { grid } = layer;
        const end = grid ? start + Math.round(across ? (x - origin.x) / grid.size : ((y - origin.y) / grid.size) * grid.columns) : slot;
        apply([start, ...pathBetween(layer, start, end)]);
        surface.select(end);
      },
    };
  }

  /** @param {KeyboardEvent} event */
  function key(event) {
    const direction = ARROWS[event.key];
    if (!direction || !event.shiftKey) return brush.key(event);
    const value = surface.board[surface.cursor];
    surface.select(surface.beside(surface.cursor, direction), true);
    surface.act({ kind: value ? "move" : "erase", slot: surface.cursor, value });
    return true;
  }

  return {
    pad: brush.element, grip, key, tap: (slot) => stroke(slot)([slot]),
    keys: [
      ["Enter", msg("paint or erase")],
      ["Shift ← ↑ → ↓", msg("carry the paint on")],
      [`1–${values.length}`, msg("choose from the buttons")],
    ],
  };
}
