/** @import {Cursor} from "./trace/cursor.js" */

/**
 * @typedef {"open" | "user" | "play" | "goto"} Cause
 * @typedef {(from: number, to: number) => number | Promise<number>} Stop
 *   returns the first step after from, and up to to, at which playing should pause, or 0
 */

/** Steps a second. */
export const SPEEDS = [0.2, 0.5, 1, 2, 3, 5, 10, 30, 100, 300, 1000, 3000, 10_000, 100_000, 1_000_000];
/** Nothing may flash more often than this, a second. */
const CALM_SPEED = 3;
const FASTEST_WITH_MOTION = 10;
const LONGEST_TRAVEL = 380;
/** After a longer wait than this, in milliseconds, play goes on rather than catching up. */
const LONGEST_FRAME = 250;

/**
 * Moves the cursors of one run, or of a race, together. Its events are "step",
 * "pace" when it starts, pauses or changes speed, and "fault".
 */
export class Playback extends EventTarget {
  step = 0;
  /** @type {Cause} */
  cause = "open";
  /** The step that the last move asked for, if the page lacks it, or 0. */
  missed = 0;
  speed = 1;
  /** @type {Stop[]} */
  stops = [];
  /** Why the last move failed. @type {unknown} */
  fault;
  #target = 0;
  #movesAsked = 0; // numbers the moves, so that a slow one cannot undo a later one
  #lastMoveShown = 0;
  /** @type {object | undefined} */
  #session; // identifies the play loop in progress

  /** @param {Cursor[]} cursors */
  constructor(cursors) {
    super();
    this.cursors = cursors;
    this.steps = Math.max(...cursors.map((cursor) => cursor.chunks.steps));
  }

  get playing() {
    return this.#session !== undefined;
  }

  get fast() {
    return this.playing && this.speed > CALM_SPEED;
  }

  /** How long a token may take to move, in milliseconds. */
  get travel() {
    if (!this.playing) return LONGEST_TRAVEL;
    return this.speed > FASTEST_WITH_MOTION ? 0 : Math.min(LONGEST_TRAVEL, 800 / this.speed);
  }

  /** @param {string[]} events @param {() => void} listener */
  on(events, listener) {
    for (const event of events) this.addEventListener(event, listener);
  }

  /**
   * Pauses, and goes to a step or, if the page lacks it, to the nearest that it has.
   * @param {number} step @param {Cause} cause
   */
  go(step, cause = "user") {
    this.pause();
    return this.#move(step, cause);
  }

  /**
   * Pauses, and goes some steps forwards or back, and on over any that the page lacks.
   * @param {number} distance
   */
  goBy(distance) {
    this.pause();
    return this.#move(this.#target + distance, "user", Math.sign(distance));
  }

  /**
   * Goes to the step that a search finds, unless the reader has moved on.
   * @param {Promise<number>} search
   */
  async goToFound(search) {
    this.pause();
    const asked = this.#movesAsked;
    const step = await search.catch((fault) => this.report(fault));
    if (step && asked === this.#movesAsked) await this.go(step);
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.speed = speed;
    this.dispatchEvent(new Event("pace"));
  }

  toggle() {
    if (this.playing) this.pause();
    else this.#play().catch((fault) => this.report(fault));
  }

  pause() {
    if (!this.playing) return;
    this.#session = undefined;
    this.dispatchEvent(new Event("pace"));
  }

  /** @param {unknown} fault */
  report(fault) {
    this.fault = fault;
    this.#target = this.step;
    this.pause();
    this.dispatchEvent(new Event("fault"));
  }

  /** @param {number} asked @param {Cause} cause @param {number} direction as for ChunkCache.nearest */
  async #move(asked, cause, direction = 0) {
    const wanted = Math.max(0, Math.min(Math.trunc(asked) || 0, this.steps));
    const step = this.cursors.length === 1 ? this.cursors[0].chunks.nearest(wanted, direction) : wanted;
    this.#target = step;
    const moveNumber = ++this.#movesAsked;
    const prepared = Promise.all(this.cursors.map((cursor) => cursor.prepare(cursor.chunks.nearest(step, -1))));
    const seeks = await prepared.catch((fault) => this.report(fault));
    if (!seeks || moveNumber < this.#lastMoveShown) return;
    for (const seek of seeks) seek();
    [this.#lastMoveShown, this.step, this.cause, this.fault] = [moveNumber, step, cause, undefined];
    this.missed = step === wanted ? 0 : wanted;
    this.dispatchEvent(new Event("step"));
  }

  async #play() {
    const session = (this.#session = {});
    this.dispatchEvent(new Event("pace"));
    if (this.#target === this.steps) await this.#move(0, "play");
    let stepsDue = 1; // the first step comes at once
    for (let then = await nextFrame(); this.#session === session; ) {
      const to = Math.min(this.#target + Math.floor(stepsDue), this.steps);
      if (stepsDue >= 1) {
        const stop = await this.#firstStop(this.#target, to);
        if (this.#session !== session) return;
        if (stop || to === this.steps) this.pause();
        await this.#move(stop || to, "play", 1);
      }
      const now = await nextFrame();
      stepsDue = (stepsDue % 1) + (this.speed * Math.min(now - then, LONGEST_FRAME)) / 1000;
      then = now;
    }
  }

  /** @param {number} from @param {number} to */
  async #firstStop(from, to) {
    const found = (await Promise.all(this.stops.map((stop) => stop(from, to)))).filter(Boolean);
    return found.length ? Math.min(...found) : 0;
  }
}

/** @returns {Promise<number>} */
function nextFrame() {
  return new Promise(requestAnimationFrame);
}

/**
 * Makes a stop of some steps, which may change as time goes by.
 * @param {() => number[]} steps
 * @returns {Stop}
 */
export function stopAt(steps) {
  return (from, to) => steps().reduce((first, step) => (from < step && step <= (first || to) ? step : first), 0);
}
