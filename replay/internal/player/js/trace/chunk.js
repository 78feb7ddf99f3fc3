import { closesBranch, opensBranch } from "./book.js";
import { Varints } from "./bytes.js";
/** @import {Mark, Reason, Span, Step} from "../types.js" */
/** @import {Book} from "./book.js" */

const ROLES = ["", "subject", "because", "clash", "tie", "removed", "shown", "from", "link", "weak-link"];
const HEAD = { set: 1, extras: 2, flagBits: 2 };
const EXTRA = { parent: 1, depth: 2, marks: 4, said: 8, grounds: 16, table: 32 };

/** Follows the open branches, which give most steps their parent and their depth. */
class Nest {
  /** @param {{opener: number, chooser: number}[]} frames outermost first; the first is outside every branch */
  constructor(frames) {
    this.frames = frames;
  }

  get level() {
    return this.frames.length - 1;
  }

  /**
   * Moves past a step, and returns its usual parent.
   * @param {number} n @param {Reason} reason
   */
  pass(n, reason) {
    const frame = this.frames[this.level];
    const chosen = (reason.kind === "try" || reason.kind === "reject") && frame.chooser !== 0 && !reason.closes;
    const parent = chosen ? frame.chooser : frame.opener;
    if (opensBranch(reason)) this.frames.push({ opener: n, chooser: 0 });
    else if (closesBranch(reason)) this.frames.length = Math.max(this.level, 1);
    else if (reason.kind === "choose") frame.chooser = n;
    return parent;
  }
}

/**
 * Some consecutive steps, decoded into columns, so that searching them makes no
 * objects. Each change keeps the value that it replaced, so that it can be undone.
 */
export class Chunk {
  /** @type {number[]} */ #reasons = [];
  /** @type {number[]} */ #parents = [];
  /** @type {number[]} */ #depths = [];
  /** @type {number[]} */ #levels = []; // before each step, and after the last
  /** @type {number[]} */ #args = [];
  /** @type {number[]} */ #changes = []; // slot, old value, new value
  #argsAt = [0];
  #changesAt = [0];
  /** @type {Map<number, Mark[]>} */ #marks = new Map();
  /** @type {Map<number, string>} */ #said = new Map();
  /** @type {Map<number, number[]>} */ #grounds = new Map();
  /** @type {Map<number, number[]>} */ #tables = new Map();
  #book;
  #openers;

  /** @param {Book} book @param {Span} span @param {Uint8Array} plain */
  constructor(book, span, plain) {
    this.#book = book;
    this.first = span.first;
    this.last = span.first + span.steps - 1;
    const input = new Varints(plain);
    if (input.uint() !== book.start.length) throw new Error("its board is of another size");
    this.keyframe = book.start.map(() => input.int());
    const readFrame = () => ({ opener: input.below(this.first), chooser: input.below(this.first) });
    const nest = new Nest(Array.from({ length: input.count() + 1 }, readFrame));
    this.#openers = nest.frames.slice(1).map((frame) => frame.opener);
    this.#levels.push(nest.level);
    const board = this.keyframe.slice();
    for (let n = this.first; n <= this.last; n++) this.#readStep(input, n, nest, board);
  }

  /** @param {Varints} input @param {number} n @param {Nest} nest @param {Int32Array} board */
  #readStep(input, n, nest, board) {
    const head = input.below(this.#book.reasons.length << HEAD.flagBits);
    const reason = head >> HEAD.flagBits;
    const usualParent = nest.pass(n, this.#book.reasons[reason]);
    for (const counted of this.#book.counted[reason]) {
      let count = 1;
      if (counted) this.#args.push((count = input.count()));
      while (count-- > 0) this.#args.push(input.int());
    }
    for (let count = head & HEAD.set ? input.count() : 0; count > 0; count--) {
      const slot = input.below(board.length);
      this.#changes.push(slot, board[slot], (board[slot] = input.int()));
    }
    const extras = head & HEAD.extras ? input.uint() : 0;
    this.#parents.push(extras & EXTRA.parent ? n - Math.max(input.below(n + 1), 1) : usualParent);
    this.#depths.push(extras & EXTRA.depth ? input.uint() : nest.level);
    if (extras & EXTRA.marks) {
      const readMark = () => ({ role: ROLES[input.below(ROLES.length)], slot: input.below(board.length), value: input.int() });
      this.#marks.set(n, Array.from({ length: input.count() }, readMark));
    }
    if (extras & EXTRA.said) this.#said.set(n, input.text());
    if (extras & EXTRA.grounds) {
      let ground = n;
      const readGround = () => (ground -= Math.max(input.below(ground), 1));
      this.#grounds.set(n, Array.from({ length: input.count() }, readGround).reverse());
    }
    if (extras & EXTRA.table) this.#tables.set(n, Array.from({ length: input.count() }, () => input.int()));
    this.#reasons.push(reason);
    this.#levels.push(nest.level);
    this.#argsAt.push(this.#args.length);
    this.#changesAt.push(this.#changes.length);
  }

  /** @param {number} n @returns {Step} */
  step(n) {
    const i = n - this.first;
    const changes = [];
    for (let at = this.#changesAt[i]; at < this.#changesAt[i + 1]; at += 3) {
      changes.push({ slot: this.#changes[at], was: this.#changes[at + 1], value: this.#changes[at + 2] });
    }
    return {
      n, changes,
      reason: this.#book.reasons[this.#reasons[i]],
      parent: this.parent(n), depth: this.#depths[i], level: this.level(n),
      args: this.#args.slice(this.#argsAt[i], this.#argsAt[i + 1]),
      marks: this.#marks.get(n) ?? [], said: this.#said.get(n) ?? "", restsOn: this.#grounds.get(n) ?? [],
      table: this.#tables.get(n) ?? [],
    };
  }

  /** @param {number} n */
  parent(n) {
    return this.#parents[n - this.first];
  }

  /** @param {number} n */
  reasonIndex(n) {
    return this.#reasons[n - this.first];
  }

  /**
   * Returns the number of branches open after step n, which may be the one before the chunk.
   * @param {number} n
   */
  level(n) {
    return this.#levels[n - this.first + 1];
  }

  /**
   * Returns the steps that opened those branches, outermost first.
   * @param {number} n
   */
  openers(n) {
    const openers = this.#openers.slice();
    for (let m = this.first; m <= n; m++) {
      if (this.level(m) > openers.length) openers.push(m);
      else if (this.level(m) < openers.length) openers.pop();
    }
    return openers;
  }

  /** @param {number} n @param {number[]} slots */
  changesAny(n, slots) {
    const i = n - this.first;
    for (let at = this.#changesAt[i]; at < this.#changesAt[i + 1]; at += 3) {
      if (slots.includes(this.#changes[at])) return true;
    }
    return false;
  }

  /**
   * Reports whether step n could mark a place, given the place's index in its layer.
   * @param {number} n @param {number} index
   */
  mayMark(n, index) {
    const i = n - this.first;
    for (let at = this.#argsAt[i]; at < this.#argsAt[i + 1]; at++) {
      if (this.#args[at] === index) return true;
    }
    return this.#marks.has(n);
  }

  /**
   * Turns the board after one step into the board after another, in either direction.
   * @param {Int32Array} board @param {number} from @param {number} to
   */
  wind(board, from, to) {
    const changes = this.#changes;
    const end = this.#changesAt[to - this.first + 1];
    let at = this.#changesAt[from - this.first + 1];
    for (; at < end; at += 3) board[changes[at]] = changes[at + 2];
    for (; at > end; at -= 3) board[changes[at - 3]] = changes[at - 2];
  }
}
