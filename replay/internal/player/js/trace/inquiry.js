import { closesBranch } from "./book.js";
import { LANGUAGES, wordIn } from "./text.js";
import { hasBit, lookOf, placeCount, slotsIn } from "./view.js";
/** @import {Mark, Step, Wording} from "../types.js" */
/** @import {Book} from "./book.js" */
/** @import {ChunkCache} from "./cache.js" */

/** How much a step has to say about a question. */
const BEARING = { silent: 0, mentions: 1, changes: 2, decides: 3 };
const MOST_LISTED = 40;
/** How many more chunks are searched for the list, once the answer is known. */
const CHUNKS_PAST_ANSWER = 40;
/** Values are offered by name, so a layer with more numbers than this offers only its looks. */
const MOST_NUMBERS = 1024;

/** @typedef {{name: Wording, bySlot: Map<number, Set<number>>}} NamedValue */

/** @param {string} name */
function bareName(name) {
  return name.replace(/[ ()]/g, "").toLowerCase();
}

/**
 * Takes "12,7" for "(12, 7)", in either language.
 * @param {Wording} worded @param {string} typed
 */
export function answersTo(worded, typed) {
  return LANGUAGES.some((lang) => bareName(wordIn(worded, lang)) === bareName(typed));
}

/**
 * Returns the values that a place can hold, each with the ways in which its slots name it.
 * @param {Book} book @param {number} place
 */
export function namedValues(book, place) {
  /** @type {Map<string, NamedValue>} */
  const values = new Map();
  for (const slot of book.slotsAbout(place)) {
    const layer = book.layerAt(slot);
    const numbers = layer?.numbers && placeCount(layer) <= MOST_NUMBERS ? placeCount(layer) : 0;
    for (let value = layer?.bits ? 0 : 1; value < (layer?.looks?.length ?? 0) + numbers; value++) {
      const name = book.valueName(slot, value);
      if (!name.en || (layer?.bits && !layer.looks?.[value]?.shapes)) continue;
      const named = values.get(name.en) ?? { name, bySlot: new Map() };
      named.bySlot.set(slot, (named.bySlot.get(slot) ?? new Set()).add(value));
      values.set(name.en, named);
    }
  }
  return [...values.values()];
}

/** @param {Book} book @param {number} slot @param {number} value */
function tokenOf(book, slot, value) {
  const layer = book.layerAt(slot);
  return layer && lookOf(layer, value).token;
}

/**
 * Returns the token that starts in a place off the main layer, as a nut does in the tray.
 * @param {Book} book @param {number} place
 */
function tokenAtHome(book, place) {
  return book.layerAt(place) === book.view.layers[0] ? undefined : tokenOf(book, place, book.start[place]);
}

/** @param {string} kind */
export function denies(kind) {
  return kind === "reject" || kind === "undo";
}

/** Finds the step that decided what a place holds, or why it does or does not hold one value. It is the twin of replay/inquiry.go. */
export class Inquiry {
  /** What the place holds. @type {Wording} */
  holds = {};
  /** The step that decided the question, if any. @type {Step | undefined} */
  answer;
  /** The steps that bear on it, the latest first. @type {Step[]} */
  steps = [];
  /** Whether those are all that there are. */
  complete = true;
  #bearing = BEARING.silent;
  #slots;

  /**
   * @param {{chunks: ChunkCache, book: Book, board: Int32Array, n: number}} moment
   * @param {number} place @param {NamedValue} [value]
   */
  constructor({ chunks, book, board, n }, place, value) {
    this.chunks = chunks;
    this.book = book;
    this.board = board.slice();
    this.n = n;
    this.value = value;
    const token = value ? undefined : tokenAtHome(book, place);
    /** The place asked about or, for a token that has left its home, the one where it stands. */
    this.place = (token ? slotsIn(book.view.layers[0]).find((slot) => tokenOf(book, slot, board[slot]) === token) : undefined) ?? place;
    /** The token that waits in the place. */
    this.token = this.place === place ? token : undefined;
    this.#slots = book.slotsAbout(this.place);
    const plain = this.#slots.filter((slot) => !book.layerAt(slot)?.bits);
    /** Whether the question has no value, or the place holds it. */
    this.fits = !value || plain.some((slot) => this.#names(slot, board[slot]));
    for (const slot of plain) {
      const content = book.content(slot, board[slot]);
      if (content.en) this.holds = content;
    }
  }

  /** Whether the answer settles the very thing asked. Otherwise it is only the nearest. */
  get direct() {
    return this.#bearing === BEARING.decides;
  }

  /**
   * Searches back from the step asked about. It gives up once wanted returns false.
   * @param {() => boolean} wanted @param {number} listed how many steps to list
   */
  async search(wanted, listed = MOST_LISTED) {
    const index = this.place - (this.book.layerAt(this.place)?.first ?? 0);
    let spare = CHUNKS_PAST_ANSWER;
    let floor = Infinity; // a step with more branches open than this has been taken back since
    const stoppedAt = await this.chunks.scan(this.n, 1, -1, (chunk, n) => {
      floor = Math.min(floor, chunk.level(n));
      if (this.token || chunk.changesAny(n, this.#slots) || chunk.mayMark(n, index)) this.#weigh(chunk.step(n), chunk.level(n) === floor, listed);
      if (!this.direct) return n === chunk.first && !wanted();
      return !this.complete || (n === chunk.first && --spare < 0);
    }, (span) => this.complete || span.minLevel <= floor);
    this.complete &&= stoppedAt <= 1 && this.n < (this.book.setup.gap?.first ?? Infinity);
  }

  /**
   * A step that no longer stands is listed, but cannot be the answer.
   * @param {Step} step @param {boolean} stands @param {number} most
   */
  #weigh(step, stands, most) {
    const { book } = this;
    const subjects = book.marks(step).filter(({ role }) => role === "subject" || role === "removed");
    // A struck candidate beyond the arguments is evidence of an earlier strike. One of its own shows as a change.
    const cited = (/** @type {Mark} */ mark) => mark.role === "removed" && book.layerAt(mark.slot)?.bits && step.marks.includes(mark);
    const marks = subjects.filter((mark) => this.#slots.includes(mark.slot) && !cited(mark));
    const changes = step.changes.filter(({ slot, was, value }) => was !== value && this.#slots.includes(slot));
    const restores = closesBranch(step.reason) && marks.length === 0;
    const ofToken = this.token && subjects.some(({ role, slot, value }) => role === "subject" && tokenOf(book, slot, value) === this.token);
    const bearing = Math.max(
      ofToken ? BEARING.decides : BEARING.silent,
      ...(restores ? [] : changes).map(({ slot, was, value }) => this.#changeBearing(slot, was, value)),
      ...marks.map(({ role, slot, value }) => {
        if (this.fits) return BEARING.mentions;
        return (role === "removed" || denies(step.reason.kind)) && this.#names(slot, value) ? BEARING.decides : BEARING.silent;
      }),
    );
    if (stands && bearing > this.#bearing) [this.#bearing, this.answer] = [bearing, step];

    const listed = this.value
      ? marks.some(({ slot, value }) => this.#names(slot, value)) || changes.some(({ slot, was, value }) => this.#moves(slot, was, value))
      : marks.length + changes.length > 0 || ofToken;
    if (listed && this.steps.length < most) this.steps.push(step);
    else if (listed) this.complete = false;
  }

  /** @param {number} slot @param {number} was @param {number} is */
  #changeBearing(slot, was, is) {
    if (this.book.layerAt(slot)?.bits) return !this.fits && this.#among(slot, was & ~is) ? BEARING.decides : BEARING.silent;
    const settles = this.fits ? is === this.board[slot] && (is !== 0 || !this.holds.en) : this.#names(slot, was);
    return settles ? BEARING.decides : BEARING.changes;
  }

  /**
   * Reports whether a change brings the value asked about, or takes it away.
   * @param {number} slot @param {number} was @param {number} is
   */
  #moves(slot, was, is) {
    return this.book.layerAt(slot)?.bits ? this.#among(slot, was ^ is) : this.#names(slot, was) || this.#names(slot, is);
  }

  /** @param {number} slot @param {number} value */
  #names(slot, value) {
    return Boolean(this.value?.bySlot.get(slot)?.has(value));
  }

  /** @param {number} slot @param {number} bits */
  #among(slot, bits) {
    return [...(this.value?.bySlot.get(slot) ?? [])].some((bit) => hasBit(bits, bit));
  }
}
