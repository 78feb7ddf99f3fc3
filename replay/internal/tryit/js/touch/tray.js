import { drawSwatch } from "../../../player/js/board/shapes.js";
import { NONE, msg } from "../../../player/js/trace/text.js";
import { lookOf, slotsIn } from "../../../player/js/trace/view.js";
import { el, fill, setAttributes } from "../../../player/js/ui/dom.js";
import { enable, glyph, padButton } from "./buttons.js";
import { carry } from "./carry.js";
/** @import {Layer} from "../../../player/js/types.js" */
/** @import {Surface} from "./surface.js" */
/** @import {Gesture} from "../types.js" */

/**
 * Pieces are dragged or tapped from a tray to their places, and turned.
 * @param {Surface} surface @returns {Gesture}
 */
export function tray(surface) {
  const { book, layer } = surface;
  const slots = [...slotsIn(layer), ...slotsIn(/** @type {Layer} */ (surface.tray))];
  /** The token of the piece in hand, or 0. */
  let held = 0;
  /** How each piece was last turned, by token. @type {Map<number, number>} */
  const poses = new Map();
  /** The board after this gesture's last move. While that is on show, a turn belongs to the same move. */
  let last = { slot: NONE, board: "" };

  const tokenAt = (/** @type {number} */ slot) => lookOf(/** @type {Layer} */ (book.layerAt(slot)), surface.board[slot]).token ?? 0;
  const slotOf = (/** @type {number} */ token) => (token && slots.find((slot) => tokenAt(slot) === token)) ?? NONE;
  const looksOf = (/** @type {number} */ token) => [...(layer.looks ?? []).keys()].filter((value) => lookOf(layer, value).token === token);
  const isPlaced = () => held !== 0 && surface.holds(slotOf(held));

  /** @param {number} token */
  function poseOf(token) {
    const slot = slotOf(token);
    return surface.holds(slot) ? surface.board[slot] : (poses.get(token) ?? looksOf(token)[0]);
  }

  /** @param {number} token */
  function hold(token) {
    held = token;
    update();
  }

  /** @param {number} slot @param {number} value */
  function put(slot, value) {
    const joined = slotOf(held) === slot && last.slot === slot && last.board === surface.board.join();
    surface.act({ kind: "move", slot, value, joined });
    last = { slot, board: surface.board.join() };
    surface.select(slot);
  }

  /** @param {number} by */
  function turn(by) {
    if (!held) return;
    const looks = looksOf(held);
    const value = looks[(looks.indexOf(poseOf(held)) + by + looks.length) % looks.length];
    if (isPlaced()) put(slotOf(held), value);
    else poses.set(held, value);
    update();
  }

  function putBack() {
    if (isPlaced()) surface.act({ kind: "erase", slot: slotOf(held) });
    hold(0);
  }

  /** @param {number} slot */
  function tap(slot) {
    const token = tokenAt(slot);
    if (token && token === held) turn(1);
    else if (held && surface.holds(slot) && (!token || !isPlaced())) put(slot, poseOf(held));
    else if (token) hold(token);
    else putBack();
  }

  /** @param {number} slot */
  function grip(slot) {
    const token = tokenAt(slot);
    if (!token) return undefined;
    return carry(surface, poseOf(token), (target) => {
      hold(token);
      if (!surface.holds(target)) {
        if (isPlaced()) putBack();
      } else if (target !== slot) put(target, poseOf(token));
    });
  }

  const hand = el("div", { class: "hand", role: "status" });
  const buttons = [
    padButton("turn-left", () => turn(-1), glyph("left"), msg("Turn left")),
    padButton("turn-right", () => turn(1), glyph("right"), msg("Turn right")),
    padButton("erase", putBack, glyph("erase"), msg("Put back")),
  ];
  let inHand = NONE;

  function update() {
    surface.drawing.light("chosen", held ? slotOf(held) : NONE);
    for (const button of buttons) enable(button, held);
    for (const [slot, button] of surface.buttons) setAttributes(button, { "aria-pressed": String(held !== 0 && tokenAt(slot) === held) });
    const value = held && poseOf(held);
    if (value === inHand) return;
    inHand = value;
    fill(hand, value !== 0 && drawSwatch(layer, value), value !== 0 && el("span", { class: "visually-hidden" }, book.valueName(layer.first, value)));
  }

  /** @param {KeyboardEvent} event */
  function takeKey({ key, shiftKey }) {
    if (key === "r" || key === "R") {
      if (tokenAt(surface.cursor) && (!held || isPlaced())) held = tokenAt(surface.cursor);
      turn(shiftKey ? -1 : 1);
    } else if (key === "Escape") hold(0);
    else return false;
    return true;
  }

  return {
    tap, grip, key: takeKey, update, pad: el("div", { class: "pad tray" }, hand, ...buttons),
    keys: [
      ["Enter", msg("pick up a piece, or put it down")],
      ["r, Shift r", msg("turn it right or left")],
      ["Delete", msg("put it back")],
    ],
  };
}
