import { svg } from "../board/shapes.js";
import { format } from "../trace/text.js";
import { el, fill, setAttributes } from "./dom.js";
import { WORDS } from "./words.js";
/** @import {Chapter, Setup} from "../types.js" */
/** @import {Playback} from "../playback.js" */

/**
 * What a timeline shows. A flag is a sign at one step, such as a note's.
 * @typedef {{step: number, sign: string, tone: string}} Flag
 * @typedef {{chapters: Chapter[], flags: Flag[], profile?: Setup["profile"], gap?: Setup["gap"], logarithmic?: boolean}} Landmarks
 */

/** A slider over the outline of the search, with its chapters. */
export class Timeline {
  #playback;
  #chapters;
  #logarithmic;
  #caption = el("span", { class: "p-chapter" });
  #track;
  element;

  /** @param {Playback} playback @param {Landmarks} landmarks */
  constructor(playback, { chapters, flags, profile, gap, logarithmic }) {
    this.#logarithmic = logarithmic;
    this.#playback = playback;
    this.#chapters = chapters;
    const highest = Math.max(0, ...(profile?.high ?? []));
    const slider = { role: "slider", tabindex: 0, "aria-label": WORDS.timeline, "aria-valuemin": 0, "aria-valuemax": playback.steps };
    this.#track = el("div", { class: "p-track", ...slider },
      drawProfile("p-ahead", profile, highest), drawProfile("p-behind", profile, highest),
      gap && this.#pin(el("span", { class: "p-gap" }), gap.first, gap.last),
      ...chapters.filter(({ step }) => step > 1).map(({ step }) => this.#pin(el("span", { class: "p-tick" }), step)),
      ...flags.map(({ step, sign, tone }) => this.#pin(el("span", { class: "p-flag t-" + tone }, sign), step)),
      el("span", { class: "p-playhead" }));
    const height = highest > 0 && (profile?.ranks ? WORDS.difficulty : format(WORDS.depthUpTo, highest));
    const scale = el("span", { class: "p-scale" }, logarithmic ? WORDS.logScale : height);
    this.element = el("div", { class: "p-timeline" }, el("div", { class: "p-captions" }, this.#caption, scale), this.#track);
    this.#listen();
    playback.on(["step"], () => this.#show());
  }

  #listen() {
    const [track, playback] = [this.#track, this.#playback];
    track.addEventListener("pointerdown", (event) => {
      track.setPointerCapture(event.pointerId);
      void playback.go(this.#stepUnder(event));
    });
    track.addEventListener("pointermove", (event) => {
      if (track.hasPointerCapture(event.pointerId)) void playback.go(this.#stepUnder(event));
      else this.#name(this.#stepUnder(event));
    });
    track.addEventListener("pointerleave", () => this.#name(playback.step));
    // The other keys of a slider work all over the player.
    track.addEventListener("keydown", (event) => {
      if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
      event.preventDefault();
      void playback.goBy(Math.ceil(playback.steps / 100) * (event.key === "ArrowUp" ? 1 : -1));
    });
  }

  /** @param {number} step */
  #percent(step) {
    const steps = Math.max(this.#playback.steps, 1);
    return `${100 * (this.#logarithmic ? Math.log1p(step) / Math.log1p(steps) : step / steps)}%`;
  }

  /** @param {HTMLElement} element @param {number} step @param {number} [until] */
  #pin(element, step, until) {
    element.style.left = this.#percent(step);
    if (until) element.style.width = this.#percent(until - step);
    return element;
  }

  /** @param {PointerEvent} event */
  #stepUnder({ clientX }) {
    const { left, width } = this.#track.getBoundingClientRect();
    const [share, { steps }] = [(clientX - left) / width, this.#playback];
    return Math.round(this.#logarithmic ? Math.expm1(share * Math.log1p(steps)) : share * steps);
  }

  #show() {
    const { step, steps } = this.#playback;
    this.#track.style.setProperty("--at", this.#percent(step));
    setAttributes(this.#track, { "aria-valuenow": step, "aria-valuetext": format(WORDS.stepOf, step, steps) });
    this.#name(step);
  }

  /** @param {number} step */
  #name(step) {
    fill(this.#caption, this.#chapters.filter((chapter) => chapter.step <= step).at(-1)?.title);
  }
}

/** @param {string} className @param {Setup["profile"] | undefined} profile @param {number} highest */
function drawProfile(className, { low, high } = { low: [], high: [] }, highest) {
  const top = Math.max(highest, 3); // a search one move deep should not look like a cliff
  /** @param {number[]} depths */
  const area = (depths) => `M0 ${top}${depths.map((depth, i) => `V${top - depth}H${i + 1}`).join("")}V${top}Z`;
  return svg("svg", { class: className, viewBox: `0 0 ${Math.max(high.length, 1)} ${top}`, preserveAspectRatio: "none", "aria-hidden": "true" },
    svg("path", { d: area(high) }), svg("path", { d: area(low) }));
}
