import { BOARD_MARGIN, Board } from "../../../player/js/board/board.js";
import { placeAt } from "../../../player/js/board/target.js";
import { NONE, msg } from "../../../player/js/trace/text.js";
import { placeCount, slotsIn } from "../../../player/js/trace/view.js";
import { el, setAttributes } from "../../../player/js/ui/dom.js";
import { isSecondTap } from "./buttons.js";
import { fromTo } from "./fromto.js";
import { keypad } from "./keypad.js";
import { paint } from "./paint.js";
import { ARROWS, describe, neighbour, placeOfSlot } from "./places.js";
import { tap } from "./tap.js";
import { tray } from "./tray.js";
/** @import {Book} from "../../../player/js/trace/book.js" */
/** @import {Layer, Scene} from "../../../player/js/types.js" */
/** @import {Action, Controls, Drag, Gesture} from "../types.js" */

/** @type {Record<string, (surface: Surface) => Gesture>} */
const GESTURES = { keypad, tray, paint, tap, "from-to": fromTo };

/** With more places than this, only the one under the cursor has a button. */
const MOST_BUTTONS = 1000;
/** A pointer that moves further than this, in pixels, drags rather than taps. */
const DRAG_DISTANCE = 8;

/**
 * A board that can be touched: gestures go in, and actions come out. It changes only when it is shown
 * a new board. Each place is also a button, for the keyboard and for a screen reader.
 */
export class Surface {
  /** The place that keys act on. */
  cursor = NONE;
  /** Where a walk has got to. The owner keeps it up to date. */
  head = NONE;
  /** @type {Map<number, HTMLElement>} */
  buttons = new Map();
  #layers;
  #gesture;
  #sheet = el("div", { class: "places" });

  /** @param {Book} book @param {Controls} controls @param {(...actions: Action[]) => void} act */
  constructor(book, controls, act) {
    this.book = book;
    this.controls = controls;
    this.act = act;
    this.layer = /** @type {Layer} */ (book.layer(controls.layer));
    this.tray = book.layer(controls.tray);
    this.#layers = this.tray ? [this.layer, this.tray] : [this.layer];
    /** What gestures act on, whatever else is on show. @type {Int32Array} */
    this.board = book.start;
    this.drawing = new Board(book);
    this.element = this.drawing.element;
    this.element.classList.add("surface", "by-" + (controls.walk ? "walk" : controls.gesture));
    setAttributes(this.drawing.picture, { role: "application" });
    this.drawing.picture.append(this.#sheet);
    this.#sheet.style.inset = [book.view.height, book.view.width].map((side) => `${(100 * BOARD_MARGIN) / (side + 2 * BOARD_MARGIN)}%`).join(" ");
    this.#gesture = GESTURES[controls.gesture](this);
    this.pad = this.#gesture.pad;
    this.keys = this.#gesture.keys;
    if (!controls.walk && !controls.slide) this.keys.unshift(["← ↑ → ↓", msg("go from place to place")]);

    if (placeCount(this.layer) <= MOST_BUTTONS) for (const slot of this.#layers.flatMap(slotsIn)) this.#addButton(slot);
    const slots = slotsIn(this.tray ?? this.layer);
    this.select(slots.find((slot) => book.start[slot] === 0) ?? slots[0]);
    this.#watchPointer();
  }

  /**
   * @param {Int32Array} board the person's own
   * @param {Scene} scene what to draw, which may be another board, as in a proof
   * @param {number} travel the milliseconds that pieces take to move
   */
  show(board, scene, travel = 0) {
    const before = this.board;
    this.board = board;
    this.drawing.draw(scene, travel);
    for (const [slot, button] of this.buttons) {
      if (this.book.slotsAbout(slot).some((about) => before[about] !== board[about])) this.#label(slot, button);
    }
    this.#gesture.update?.();
  }

  /** Changes only the marks, so that a piece that is moving goes on. @param {Scene} scene */
  mark({ marks, kind }) {
    this.drawing.draw({ board: this.board, marks, kind }, 0, false);
  }

  /** Moves the cursor, and the focus with it if the board has that. @param {number} slot */
  select(slot, focus = this.#sheet.contains(document.activeElement)) {
    const [old, oldSlot] = [this.buttons.get(this.cursor), this.cursor];
    const button = this.buttons.get(slot) ?? this.#addButton(slot);
    this.cursor = slot;
    if (old) old.tabIndex = -1;
    button.tabIndex = 0;
    if (focus) button.focus({ preventScroll: this.drawing.zoom.scale === 1 });
    if (old && old !== button && placeCount(this.layer) > MOST_BUTTONS) {
      old.remove();
      this.buttons.delete(oldSlot);
    }
    this.drawing.light("pointed", slot);
    this.#gesture.update?.();
  }

  /** Returns the place beside one. @param {number} slot @param {[number, number]} direction */
  beside(slot, direction) {
    return neighbour(this.book, this.#layers, slot, direction);
  }

  /** Returns whether the board took a key. @param {KeyboardEvent} event */
  key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return false;
    const direction = ARROWS[event.key];
    if (direction) this.element.classList.add("keyed");
    if (this.#gesture.key?.(event)) return true;
    if (direction) this.select(this.beside(this.cursor, direction), true);
    else if ((event.key === "Delete" || event.key === "Backspace") && this.holds(this.cursor)) this.act({ kind: "erase", slot: this.cursor });
    else return false;
    return true;
  }

  /** Reports whether a slot is one that moves are made at. @param {number} slot */
  holds(slot) {
    return this.book.layerAt(slot) === this.layer;
  }

  /** Puts an element over a place. @param {HTMLElement} element @param {{x: number, y: number, w: number, h: number}} place */
  cover(element, { x, y, w, h }) {
    const { width, height } = this.book.view;
    const [left, top, across, down] = [(x - w / 2) / width, (y - h / 2) / height, w / width, h / height].map((share) => `${100 * share}%`);
    Object.assign(element.style, { left, top, width: across, height: down });
    if (!element.parentNode) this.#sheet.append(element);
  }

  /** @param {number} slot */
  #addButton(slot) {
    const button = el("button", { type: "button", tabindex: -1, "data-slot": slot });
    this.#label(slot, button);
    this.cover(button, placeOfSlot(this.book, slot));
    this.buttons.set(slot, button);
    return button;
  }

  /** @param {number} slot @param {HTMLElement} button */
  #label(slot, button) {
    const clues = this.controls.clues?.filter(({ slots }) => slots.includes(slot)).map(({ text }) => text);
    setAttributes(button, { "aria-label": describe(this.book, this.board, slot, clues) });
  }

  #watchPointer() {
    const { picture } = this.drawing;
    /** @type {{down: PointerEvent, slot: number, drag?: Drag, moved: boolean} | undefined} */
    let press;
    let released = -Infinity;
    const slotAt = (/** @type {PointerEvent} */ event) => placeAt(this.#layers, this.drawing.pointOf(event));
    const letGo = () => {
      press?.drag?.end?.();
      press = undefined;
    };
    picture.addEventListener("pointerdown", (event) => {
      letGo(); // a second finger pinches
      const slot = slotAt(event);
      if (!event.isPrimary || event.button !== 0 || slot === NONE) return;
      this.element.classList.remove("keyed");
      press = { down: event, slot, drag: this.#gesture.grip?.(slot, event), moved: false };
      if (!press.drag) return;
      event.stopPropagation(); // or an enlarged board would pan
      picture.setPointerCapture(event.pointerId);
    });
    picture.addEventListener("pointermove", (event) => {
      if (event.pointerId !== press?.down.pointerId) return;
      press.moved ||= Math.hypot(event.clientX - press.down.clientX, event.clientY - press.down.clientY) > DRAG_DISTANCE;
      if (press.moved) press.drag?.move(slotAt(event), event);
    });
    picture.addEventListener("pointerup", (event) => {
      released = event.timeStamp;
      if (event.pointerId !== press?.down.pointerId) return;
      const { slot, drag, moved } = press;
      letGo();
      if (moved && drag) drag.drop?.(slotAt(event));
      else if (slotAt(event) === slot && !isSecondTap(slot, event)) this.#tap(slot);
    });
    picture.addEventListener("pointercancel", letGo);
    picture.addEventListener("mousedown", (event) => event.preventDefault()); // the cursor takes the focus itself
    // A key or a screen reader clicks with no pointer.
    this.#sheet.addEventListener("click", ({ target, detail, timeStamp }) => {
      const slot = target instanceof HTMLElement && target.dataset.slot;
      if (slot && (detail === 0 || timeStamp - released > 500)) this.#tap(Number(slot));
    });
    this.#sheet.addEventListener("keyup", ({ key }) => key === "Tab" && this.element.classList.add("keyed"));
  }

  /** @param {number} slot */
  #tap(slot) {
    this.select(slot, true);
    this.#gesture.tap(slot);
  }
}
