import { NONE, msg } from "../../../player/js/trace/text.js";
import { el, fill } from "../../../player/js/ui/dom.js";
import { enable, glyph, padButton } from "../touch/buttons.js";
import { Forecast } from "../touch/forecast.js";
import { describe } from "../touch/places.js";
import { Surface } from "../touch/surface.js";
import { Advice, RUNGS, marksOf } from "./advice.js";
import { Outbox } from "./outbox.js";
/** @import {Book} from "../../../player/js/trace/book.js" */
/** @import {Mark} from "../../../player/js/types.js" */
/** @import {Action, Setup, State} from "../types.js" */

/** The milliseconds that a piece takes to slide or turn. */
const TRAVEL = 160;

/**
 * Joins a surface to the server. An action shows at once, and the server's answer then has the last word.
 * It fires "change" whenever it has drawn.
 */
export class Attempt extends EventTarget {
  /** Why the last request failed, in the server's words, if it gave any. */
  fault = "";
  #forecast;
  #opened;
  #echo = el("p", { class: "visually-hidden", role: "status" });
  #lastSlot = NONE;
  #hintLabel = el("span");
  #tools = {
    undo: padButton("undo", () => this.act({ kind: "undo" }), glyph("undo"), msg("action::Undo")),
    redo: padButton("redo", () => this.act({ kind: "redo" }), glyph("redo"), msg("Redo")),
    check: padButton("check", () => this.check(), glyph("check"), msg("Check my work")),
    hint: padButton("hint", () => this.hint(), glyph("hint"), this.#hintLabel),
  };
  tools = el("div", { class: "tools" }, ...Object.values(this.#tools), this.#echo);

  /** @param {Book} book @param {Setup} setup */
  constructor(book, { url, view, state, noHints = false }) {
    super();
    this.#tools.check.hidden = this.#tools.hint.hidden = noHints;
    this.tools.classList.toggle("no-hints", noHints);
    this.state = state;
    this.surface = new Surface(book, view.controls, (...actions) => this.act(...actions));
    this.advice = new Advice(this.surface, () => this.#draw());
    this.outbox = new Outbox(url, { answered: (answer) => this.#answered(answer), failed: (why) => this.#failed(why) });
    this.#forecast = new Forecast(this.surface, Int32Array.from(state.board));
    const { pending } = this.outbox;
    for (const action of pending) this.#forecast.take(action);
    // The clock stands still while no page is open.
    this.#opened = performance.now() - Math.max(state.millis, pending.at(-1)?.millis ?? 0);
    this.advice.show(state);
    this.#draw(0);
    if (pending.length > 0) this.outbox.refresh();
  }

  /** @param {...Action} actions */
  act(...actions) {
    const millis = Math.round(performance.now() - this.#opened);
    for (const action of actions) this.#forecast.take(action);
    this.#lastSlot = actions.at(-1)?.slot ?? NONE;
    this.outbox.add(actions.map((action) => ({ ...action, millis })));
    if (this.outbox.offline) this.#forgetRemarks();
    this.#draw();
  }

  /** Asks for the next rung of the ladder or, at its top, goes on through the reasons. */
  hint() {
    if (this.#rung === RUNGS.length && this.state.hint?.level && !this.state.refusal && !this.outbox.offline) this.advice.turn(1);
    else if (this.#canAsk) this.act({ kind: "hint", value: Math.min(this.#rung + 1, RUNGS.length) });
  }

  check() {
    if (this.#canAsk) this.act({ kind: "check" });
  }

  get #canAsk() {
    return !this.#tools.hint.hidden && !this.state.solved && !this.outbox.offline && !this.outbox.pending.some(({ kind }) => kind === "hint" || kind === "check");
  }

  get #rung() {
    return this.#isAhead ? 0 : (this.state.rung ?? 0);
  }

  /** Whether the board has changed since the server last saw it. */
  get #isAhead() {
    return this.outbox.pending.some(({ kind }) => kind !== "hint" && kind !== "check");
  }

  /** @param {State} state */
  #answered(state) {
    if (state.run || !state.board) return location.reload(); // it was finished before this request
    [this.state, this.fault] = [state, ""];
    if (!this.#isAhead) this.#forecast.board = Int32Array.from(state.board);
    this.advice.show(state);
    this.#draw();
    if (state.solved || (state.hint && this.#lastSlot === NONE)) this.advice.element.scrollIntoView({ block: "nearest" });
    const changed = this.#lastSlot !== NONE && !this.#isAhead && !state.refusal;
    if (changed) fill(this.#echo, describe(this.surface.book, this.surface.board, this.#lastSlot));
  }

  /** @param {string} why */
  #failed(why) {
    this.fault = why;
    if (this.#isAhead) this.#forgetRemarks();
    else this.#forecast.board = Int32Array.from(this.state.board);
    this.#draw(0);
  }

  /** What the server said was about an earlier board. */
  #forgetRemarks() {
    this.advice.show({ board: [], millis: 0 });
  }

  /** Where moves are made in order, only the server knows what one does, so it shows as an outline until then. */
  #pendingMarks() {
    /** @type {Mark[]} */
    const marks = [];
    for (const { kind, slot = 0, from } of this.surface.controls.inOrder ? this.outbox.pending : []) {
      if (kind === "undo") marks.pop();
      if (kind === "move") marks.push({ role: "subject", slot, value: from === undefined ? NONE : this.state.board[from] });
    }
    return marks;
  }

  #draw(travel = TRAVEL) {
    const { state, surface } = this;
    const ahead = this.#isAhead;
    const board = surface.controls.inOrder ? Int32Array.from(state.board) : this.#forecast.board;
    const standing = ahead && this.outbox.offline && !surface.controls.inOrder ? [] : marksOf(state.marks);
    const pending = this.#pendingMarks();
    const evidence = ahead ? { marks: pending, board: undefined, kind: "try" } : this.advice.evidence;
    // What always shows must not pass for a hint's evidence.
    const hinting = !ahead && state.hint !== undefined && evidence.marks.length > 0;
    const marks = evidence.board ? evidence.marks : [...evidence.marks, ...standing.filter(({ role }) => !hinting || role !== "because")];
    const head = pending.at(-1) ?? standing.find(({ role, slot }) => role === "subject" && surface.holds(slot));
    surface.head = head?.slot ?? NONE;
    // An answer that changes nothing must not cut short the movement that its forecast began.
    const moved = board.some((value, slot) => value !== surface.board[slot]);
    const scene = { board: evidence.board ?? board, marks, kind: evidence.kind };
    if (!moved && !evidence.board && surface.drawing.scene.board === surface.board) surface.mark(scene);
    else surface.show(board, scene, evidence.board ? 0 : travel);
    surface.element.classList.toggle("hinting", hinting);
    surface.element.classList.toggle("supposing", evidence.board !== undefined);
    surface.element.classList.toggle("solved", Boolean(state.solved) && !ahead);

    enable(this.#tools.undo, state.canUndo || ahead);
    enable(this.#tools.redo, state.canRedo || this.outbox.pending.some(({ kind }) => kind === "undo"));
    for (const tool of [this.#tools.check, this.#tools.hint]) enable(tool, this.#canAsk);
    fill(this.#hintLabel, this.#rung > 0 && this.#rung < RUNGS.length ? msg("Tell me more") : msg("Hint"));
    this.dispatchEvent(new Event("change"));
  }
}
