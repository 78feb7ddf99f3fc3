/** @import {Scene, Step} from "../types.js" */
/** @import {Chunk} from "./chunk.js" */
/** @import {ChunkCache} from "./cache.js" */

/** Stands after some step of a run, at first on the starting board. */
export class Cursor {
  n = 0;
  /** @type {Step | undefined} */
  step;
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
    return () => this.#seek(n, chunk);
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

  /** Counts the steps so far, by kind. */
  counts() {
    const byReason = this.#countsBefore.slice();
    for (let n = this.n; this.chunk && n >= this.chunk.first; n--) byReason[this.chunk.reasonIndex(n)]++;
    /** @type {Map<string, number>} */
    const byKind = new Map();
    this.book.reasons.forEach(({ kind }, i) => byKind.set(kind, (byKind.get(kind) ?? 0) + (byReason[i] ?? 0)));
    return byKind;
  }
}
