import { Book } from "../../../player/js/trace/book.js";
import { el, fill } from "../../../player/js/ui/dom.js";
import { marksOf } from "../attempt/advice.js";
import { describe } from "../touch/places.js";
import { Surface } from "../touch/surface.js";
/** @import {GoMark, Mark} from "../../../player/js/types.js" */
/** @import {Action, Draft} from "../types.js" */

/** Keys that pass over a place and leave it blank, unless they are among its symbols. */
const BLANK_KEYS = [" ", ".", "0"];

/** Writes a board as text. Its twin is Spelling.Text, in Go. @param {Draft["spelling"]} spelling @param {Int32Array} board */
function spell({ title, symbols, columns, gap = "" }, board) {
  const cells = Array.from(board, (value, slot) => symbols[value] + ((slot + 1) % columns === 0 ? "\n" : gap));
  return (title ? title + "\n" : "") + cells.join("");
}

/** A board on which a puzzle is entered. Each touch becomes the puzzle's text. */
export class Editor {
  /** Set while the text has changed and the board has not, since a touch would then write over the change. */
  stale = false;
  #draft;
  #write;
  #advances;
  /** @type {Mark[]} */
  #marks = [];
  #echo = el("p", { class: "visually-hidden", role: "status" });

  /** @param {Draft} draft @param {(text: string, joined: boolean) => void} write joined makes it one undo with the text before */
  constructor(draft, write) {
    const { view, board, spelling } = draft;
    this.#draft = draft;
    this.#write = write;
    // A value of two digits is typed into one place, so there the cursor must stay.
    this.#advances = view.controls.gesture === "keypad" && spelling.symbols.every((symbol) => [...symbol].length === 1);
    const book = new Book(/** @type {any} */ ({ view, start: board.map(() => 0), messages: {} }));
    this.surface = new Surface(book, view.controls, (...actions) => actions.forEach((action) => this.#act(action)));
    const stage = el("div", { class: "editor-stage" }, this.surface.element);
    stage.style.setProperty("--ratio", String(this.surface.drawing.ratio));
    this.element = el("div", { class: "editor" }, el("p", { class: "help" }, view.controls.help), stage, this.surface.pad, this.#echo);
    this.element.addEventListener("keydown", (event) => this.#key(event) && event.preventDefault());
    this.show(draft);
  }

  /** Reports whether a draft can be shown on this very board. @param {Draft} draft */
  suits({ view }) {
    return JSON.stringify(view) === JSON.stringify(this.#draft.view);
  }

  /** @param {Draft} draft */
  show(draft) {
    [this.#draft, this.stale] = [draft, false];
    this.#marks = marksOf(draft.marks);
    this.#draw(Int32Array.from(draft.board));
  }

  /** @param {GoMark[] | undefined} marks */
  mark(marks) {
    this.#marks = marksOf(marks);
    this.#draw(this.surface.board);
  }

  /** @param {Int32Array} board */
  #draw(board) {
    this.surface.show(board, { board, marks: this.#marks, kind: "reject" });
  }

  /** @param {Action} action */
  #act({ kind, slot = 0, value = 0, joined = false }) {
    if (this.stale) return;
    const entered = kind === "move" ? value : 0;
    const isSingle = this.#draft.single?.includes(entered);
    const board = this.surface.board.map((held) => (isSingle && held === entered ? 0 : held));
    board[slot] = entered;
    this.#marks = this.#marks.filter((mark) => mark.slot !== slot);
    this.#draw(board);
    this.#write(spell(this.#draft.spelling, board), joined);
    fill(this.#echo, describe(this.surface.book, board, slot));
    if (entered && this.#advances) this.#step(1);
  }

  /** @param {number} by */
  #step(by) {
    const { surface } = this;
    if (surface.holds(surface.cursor + by)) surface.select(surface.cursor + by);
  }

  /** Returns whether a key was taken. @param {KeyboardEvent} event */
  #key(event) {
    const { surface } = this;
    const onBoard = event.target instanceof Node && surface.element.contains(event.target);
    const typing = onBoard && surface.controls.gesture === "keypad" && !event.ctrlKey && !event.metaKey && !event.altKey;
    if (typing && event.key === "Backspace" && surface.board[surface.cursor] === 0) this.#step(-1);
    if (surface.key(event)) return true;
    if (!typing || !BLANK_KEYS.includes(event.key)) return false;
    if (this.#advances) this.#act({ kind: "erase", slot: surface.cursor });
    this.#step(1);
    return true;
  }
}
