import { fromBase64, inflate } from "./bytes.js";
import { Chunk } from "./chunk.js";
/** @import {Span} from "../types.js" */
/** @import {Book} from "./book.js" */

const CHUNKS_KEPT = 24;
/** The milliseconds after which a scan lets the page respond. */
const LONGEST_SCAN = 40;

/** Says that some steps cannot be read. */
export class DamageError extends Error {
  /** @param {Span} span @param {unknown} cause */
  constructor(span, cause) {
    super("a chunk cannot be read", { cause });
    this.first = span.first;
    this.last = lastOf(span);
  }
}

/** @param {Span} span */
export function lastOf(span) {
  return span.first + span.steps - 1;
}

/**
 * Returns a block of data that Go put into a player's markup.
 * @param {Element} holder @param {string | number} part
 */
export function embeddedPart(holder, part) {
  return fromBase64(holder.querySelector(`script[data-part="${part}"]`)?.textContent ?? "");
}

/** Gives the chunks of a run, from the page or from the server, and keeps the latest few. */
export class ChunkCache {
  /** @type {Map<Span, Promise<Chunk>>} */
  #kept = new Map();
  #holder;

  /** @param {Book} book @param {Element} holder */
  constructor(book, holder) {
    this.book = book;
    this.steps = book.setup.steps;
    this.spans = book.setup.spans ?? [];
    this.#holder = holder;
  }

  /**
   * Reports whether a step was left out of the page.
   * @param {number} n
   */
  lacks(n) {
    const { gap } = this.book.setup;
    return gap !== undefined && gap.first <= n && n <= gap.last;
  }

  /**
   * Returns the step to show for n: itself, or the nearest that the page has.
   * @param {number} n @param {number} direction 1 for a later step, -1 for an earlier one, or 0 for either
   */
  nearest(n, direction) {
    const { gap } = this.book.setup;
    if (!gap || !this.lacks(n)) return Math.min(n, this.steps);
    return (direction || 2 * n - gap.first - gap.last) > 0 ? gap.last + 1 : gap.first - 1;
  }

  /**
   * Returns the index entries of the chunks between two steps that the page lacks.
   * @param {number} after @param {number} before
   */
  lacking(after, before) {
    return this.spans.filter((span) => this.lacks(span.first) && lastOf(span) > after && span.first < before);
  }

  /** @param {number} n */
  spanAt(n) {
    let low = 0;
    for (let high = this.spans.length - 1; low < high; ) {
      const middle = (low + high) >> 1;
      if (lastOf(this.spans[middle]) < n) low = middle + 1;
      else high = middle;
    }
    return this.spans[low];
  }

  /** @param {number} n */
  chunkAt(n) {
    const span = this.spanAt(n);
    const chunk = this.#kept.get(span) ?? this.#open(span);
    this.#kept.delete(span);
    this.#kept.set(span, chunk);
    if (this.#kept.size > CHUNKS_KEPT) this.#kept.delete([...this.#kept.keys()][0]);
    return chunk;
  }

  /** @param {number} n */
  async step(n) {
    return (await this.chunkAt(n)).step(n);
  }

  /**
   * Visits the steps from one to another, in either direction, until visit returns
   * true, and returns that step or 0. It opens only the chunks that are worth it,
   * and passes over those that the page lacks.
   * @param {number} from @param {number} to @param {1 | -1} direction
   * @param {(chunk: Chunk, n: number) => boolean} visit
   * @param {(span: Span) => boolean} worthOpening
   */
  async scan(from, to, direction, visit, worthOpening = () => true) {
    let rested = performance.now();
    for (let n = from; n >= 1 && n <= this.steps && (to - n) * direction >= 0; ) {
      const span = this.spanAt(n);
      const end = direction > 0 ? Math.min(to, lastOf(span)) : Math.max(to, span.first);
      if ((end - n) * direction < 0) break; // the index has a hole
      if (!this.lacks(n) && worthOpening(span)) {
        const chunk = await this.chunkAt(n);
        for (; n !== end + direction; n += direction) if (visit(chunk, n)) return n;
      }
      n = end + direction;
      if (performance.now() - rested > LONGEST_SCAN) {
        await new Promise((resolve) => setTimeout(resolve));
        rested = performance.now();
      }
    }
    return 0;
  }

  /** @param {Span} span */
  async #open(span) {
    try {
      return new Chunk(this.book, span, await inflate(await this.#read(span)));
    } catch (cause) {
      this.#kept.delete(span); // the network may be back next time
      throw new DamageError(span, cause);
    }
  }

  /** @param {Span} span */
  async #read(span) {
    const { chunkURL } = this.book.setup;
    if (!chunkURL) return embeddedPart(this.#holder, span.first);
    const response = await fetch(chunkURL + span.first);
    if (!response.ok) throw new Error(response.statusText);
    return new Uint8Array(await response.arrayBuffer());
  }
}
