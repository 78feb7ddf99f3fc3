import { lookOf, slotsIn } from "../../../player/js/trace/view.js";
/** @import {Surface} from "./surface.js" */
/** @import {Action} from "../types.js" */

/**
 * Returns the board with an action written on it as a hand would write it, by no rule.
 * That means nothing where moves are made in order.
 * @param {Surface} surface @param {Int32Array} before @param {Action} action
 */
export function written({ book, controls, layer, tray }, before, { kind, slot = 0, value = 0 }) {
  const board = before.slice();
  if (layer.givens && book.start[slot] !== 0) return board;
  const pencil = book.layer(controls.pencil);
  const marks = pencil && pencil.first + slot - layer.first;
  if (kind === "move" || kind === "erase") {
    const [leaving, arriving] = [board[slot], kind === "move" ? value : 0].map((held) => lookOf(layer, held).token);
    if (tray) {
      for (const home of slotsIn(tray)) {
        const { token } = lookOf(tray, book.start[home]);
        if (token === arriving) board[home] = 0;
        else if (token === leaving) board[home] = book.start[home];
      }
      for (const other of slotsIn(layer)) if (arriving && lookOf(layer, board[other]).token === arriving) board[other] = 0;
    }
    if (marks !== undefined) board[marks] = 0;
    board[slot] = kind === "move" ? value : 0;
  } else if (marks !== undefined && board[slot] === 0) {
    if (kind === "mark") board[marks] |= 1 << value;
    if (kind === "unmark") board[marks] &= ~(1 << value);
  }
  return board;
}

/** How many boards a forecast can undo. */
const DEPTH = 200;

/** The board as it will probably be once the server has answered, with its own undo and redo. */
export class Forecast {
  #surface;
  /** @type {Int32Array[]} */
  #past = [];
  /** @type {Int32Array[]} */
  #future = [];
  #joins = false;

  /** @param {Surface} surface @param {Int32Array} board */
  constructor(surface, board) {
    this.#surface = surface;
    this.board = board;
  }

  /** @param {Action} action */
  take(action) {
    this.#joins &&= Boolean(action.joined);
    if (action.kind === "undo") return this.#travel(this.#past, this.#future);
    if (action.kind === "redo") return this.#travel(this.#future, this.#past);
    if (action.slot === undefined) return;
    const board = written(this.#surface, this.board, action);
    if (board.every((value, slot) => value === this.board[slot])) return;
    if (!this.#joins) this.#past = [...this.#past.slice(-DEPTH), this.board];
    [this.board, this.#future, this.#joins] = [board, [], true];
  }

  /** @param {Int32Array[]} from @param {Int32Array[]} to */
  #travel(from, to) {
    const board = from.pop();
    if (!board) return;
    to.push(this.board);
    this.board = board;
  }
}
