import { NONE, msg } from "../../../player/js/trace/text.js";
import { carry } from "./carry.js";
import { Chooser } from "./chooser.js";
/** @import {Surface} from "./surface.js" */
/** @import {Gesture} from "../types.js" */

/**
 * A piece is dragged to another place, or tapped and then sent there.
 * @param {Surface} surface @returns {Gesture}
 */
export function fromTo(surface) {
  const { values } = surface.controls;
  const choice = values && new Chooser(surface, values, msg("If the move has a choice, take"));
  let from = NONE;

  /** @param {number} slot */
  function pick(slot) {
    surface.buttons.get(from)?.removeAttribute("aria-pressed");
    surface.buttons.get(slot)?.setAttribute("aria-pressed", "true");
    surface.drawing.light("chosen", (from = slot));
  }

  /** @param {number} origin @param {number} slot */
  function send(origin, slot) {
    pick(NONE);
    if (slot !== origin && slot !== NONE) surface.act({ kind: "move", from: origin, slot, value: choice?.value });
  }

  return {
    pad: choice?.element,
    tap: (slot) => (from === NONE ? pick(surface.board[slot] ? slot : NONE) : send(from, slot)),
    grip: (slot) => (surface.board[slot] ? carry(surface, surface.board[slot], (target) => send(slot, target)) : undefined),
    key(event) {
      if (event.key === "Escape") pick(NONE);
      return choice?.key(event) ?? false;
    },
    keys: [["Enter", msg("pick up a piece, or put it down")]],
  };
}
