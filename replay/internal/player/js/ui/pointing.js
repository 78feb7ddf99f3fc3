import { placeAt } from "../board/target.js";
import { NONE } from "../trace/text.js";
/** @import {Layer} from "../types.js" */
/** @import {Board} from "../board/board.js" */
/** @import {Point} from "../board/target.js" */

/**
 * Lights a place and its name together when either is pointed at, and passes on clicks.
 * @param {HTMLElement} root @param {Board} board
 * @param {() => Layer[]} layers those whose places may be picked
 * @param {(slot: number, point: Point) => void} pick
 */
export function watchPointer(root, board, layers, pick) {
  /** @param {number} slot */
  const light = (slot) => {
    board.light("pointed", slot);
    for (const name of root.querySelectorAll("[data-slot]")) name.classList.toggle("p-lit", name.getAttribute("data-slot") === String(slot));
  };
  /** @param {Event} event */
  const slotUnder = (event) => {
    if (!(event.target instanceof Element)) return NONE;
    if (event instanceof MouseEvent && board.element.contains(event.target)) return placeAt(layers(), board.pointOf(event));
    return Number(event.target.closest("[data-slot]")?.getAttribute("data-slot") ?? NONE);
  };
  root.addEventListener("pointermove", (event) => {
    const slot = slotUnder(event);
    board.element.classList.toggle("p-pickable", slot !== NONE);
    light(slot);
  });
  root.addEventListener("focusin", (event) => light(slotUnder(event)));
  root.addEventListener("pointerleave", () => light(NONE));
  board.element.addEventListener("click", (event) => {
    const slot = slotUnder(event);
    if (slot !== NONE) pick(slot, board.pointOf(event));
  });
}
