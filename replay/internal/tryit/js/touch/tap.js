import { NONE, msg } from "../../../player/js/trace/text.js";
import { ARROWS, pathBetween } from "./places.js";
/** @import {Surface} from "./surface.js" */
/** @import {Drag, Gesture} from "../types.js" */

/**
 * A tap makes a move at a place. A walk can also be dragged, or led by the arrow keys.
 * @param {Surface} surface @returns {Gesture}
 */
export function tap(surface) {
  const { inOrder, walk, values: [value = 0] = [] } = surface.controls;

  /** @param {number} slot */
  const play = (slot) => surface.act({ kind: !inOrder && value !== 0 && surface.board[slot] === value ? "erase" : "move", slot, value });
  /** @type {Gesture["keys"]} */
  const keys = [["Enter", msg("make a move there")], ["Delete", msg("take back the move there")]];
  if (!walk) return { tap: play, keys };

  /** @param {number} start @returns {Drag} */
  function grip(start) {
    let at = NONE;
    let joined = false;
    return {
      move(slot) {
        if (!surface.holds(slot)) return;
        for (const next of at === NONE ? [start, ...pathBetween(surface.layer, start, slot)] : pathBetween(surface.layer, at, slot)) {
          if (next === surface.head) continue;
          surface.act({ kind: "move", slot: next, value, joined });
          joined = true;
        }
        at = slot;
      },
    };
  }

  /** @param {KeyboardEvent} event */
  function key(event) {
    const direction = ARROWS[event.key];
    if (!direction || event.shiftKey || surface.head === NONE) return false;
    const slot = surface.beside(surface.head, direction);
    if (slot !== surface.head) play(slot);
    surface.select(slot, true);
    return true;
  }

  return { tap: play, grip, key, keys: [["← ↑ → ↓", msg("move that way")], ["Shift ← ↑ → ↓", msg("go from place to place")], ...keys] };
}
