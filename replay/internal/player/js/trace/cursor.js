/** @import {Reason, Scene, Step} from "../types.js" */
/** @import {Chunk} from "./chunk.js" */
/** @import {ChunkCache} from "./cache.js" */

/** How many remarks in a row are looked past, for the move before them. */
const REMARK_REACH = 20;

/** Stands after some step of a run, at first on the starting board. */
export class Cursor {
  n = 0;
  /** @type {Step | undefined} */
  step;
  /** The step that gives the search's depth and path: this one or, at a remark, the one that it follows. @type {Step | undefined} */
  lastMove;
  /** @type {Chunk | undefined} */
  chunk;
  /** Whether the last move was one legal move of the puzzle, forwards or back. */
  movedOnce = false;
  /** @type {number[]} */
  #countsBefore = []; // by reason, before the chunk

  /** @param {ChunkCache} chunks */
  constructor(chunks) {
    this.chunks = chunks;
    this.book = chunks.book;
    this.board = chunks.book.start.slice();
  }

  /**
   * Fetches what it takes to stand after step n, and returns a function that then
   * goes there at once. So the cursor is never seen between two steps.
   * @param {number} n
   */
  async prepare(n) {
    const chunk = n > 0 ? await this.chunks.chunkAt(n) : undefined;
    const moved = await this.chunks.scan(n, n - REMARK_REACH, -1, (holder, m) => !isRemark(holder.step(m)));
    const lastMove = moved ? await this.chunks.step(moved) : undefined;
    return () => {
      this.#seek(n, chunk);
      this.lastMove = lastMove;
    };
  }

  /** @param {number} n @param {Chunk | undefined} chunk */
  #seek(n, chunk) {
    let from = this.n;
    if (chunk !== this.chunk) {
      from = chunk ? chunk.first - 1 : 0;
      this.board.set(chunk?.keyframe ?? this.book.start);
      const earlier = this.chunks.spans.filter((span) => span.first <= from);
      this.#countsBefore = this.book.reasons.map((_, i) => earlier.reduce((sum, span) => sum + (span.counts?.[i] ?? 0), 0));
    }
    chunk?.wind(this.board, from, n);
    const step = chunk?.step(n);
    const passed = n > this.n ? step : this.step;
    this.movedOnce = Math.abs(n - this.n) === 1 && !passed?.reason.jumps;
    this.n = n;
    this.step = step;
    this.chunk = chunk;
  }

  /** @returns {Scene} */
  scene() {
    const { board, step } = this;
    return { board, marks: step ? this.book.marks(step) : [], kind: step?.reason.kind ?? "choose" };
  }

  boardBefore() {
    const board = this.board.slice();
    this.chunk?.wind(board, this.n, this.n - 1);
    return board;
  }

  /** Counts the steps so far, by what countedAs calls them. */
  counts() {
    const byReason = this.#countsBefore.slice();
    for (let n = this.n; this.chunk && n >= this.chunk.first; n--) byReason[this.chunk.reasonIndex(n)]++;
    /** @type {Map<string, number>} */
    const byKind = new Map();
    this.book.reasons.map(countedAs).forEach((kind, i) => byKind.set(kind, (byKind.get(kind) ?? 0) + (byReason[i] ?? 0)));
    return byKind;
  }
}

/**
 * Returns a reason's kind, or "jump" where a frontier search takes up another line, since that takes nothing back.
 * @param {Reason} reason
 */
export function countedAs({ kind, flat, jumps }) {
  return kind === "undo" && flat && jumps ? "jump" : kind;
}

/**
 * Reports whether a step only comments on the search, from outside its tree. Its twin is in profile.go.
 * @param {Step} step
 */
function isRemark({ reason, parent, depth, changes }) {
  return reason.kind === "conclude" && parent === 0 && depth === 0 && changes.length === 0;
}
