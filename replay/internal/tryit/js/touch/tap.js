import { NONE, msg } from "../../../player/js/trace/text.js";
import { ARROWS, pathBetween } from "./places.js";
/** @import {Surface} from "./surface.js" */
/** @import {Drag, Gesture} from "../types.js" */

/**
 * A tap makes a move at a place. The arrow keys also slide pieces, and lead a walk, which can be dragged too.
 * @param {Surface} surface @returns {Gesture}
 */
export function tap(surface) {
  const { inOrder, walk, slide, values: [value = 0] = [] } = surface.controls;

  /** @param {number} slot */
  const play = (slot) => surface.act({ kind: !inOrder && value !== 0 && surface.board[slot] === value ? "erase" : "move", slot, value });
  /** @type {Gesture["keys"]} */
  const keys = [["Enter", msg("make a move there")], ["Delete", msg("take back the move there")]];
  /** @type {Gesture["keys"]} */
  const arrows = [["← ↑ → ↓", slide ? msg("slide a piece that way") : msg("move that way")], ["Shift ← ↑ → ↓", msg("go from place to place")]];

  /** @param {KeyboardEvent} event */
  function slideKey(event) {
    const direction = ARROWS[event.key];
    if (!direction || event.shiftKey) return false;
    // A move that the server has yet to answer leaves its own place empty.
    const gap = surface.head === NONE ? surface.board.indexOf(0, surface.layer.first) : surface.head;
    const slot = surface.beside(gap, [-direction[0], -direction[1]]);
    if (slot !== gap) play(slot);
    surface.select(gap, true);
    return true;
  }

  if (slide) return { tap: play, key: slideKey, keys: [...arrows, ...keys] };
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

  return { tap: play, grip, key, keys: [...arrows, ...keys] };
}
