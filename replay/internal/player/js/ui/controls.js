import { SPEEDS } from "../playback.js";
import { format, wordIn } from "../trace/text.js";
import { button, el, fill, reader, setAttributes } from "./dom.js";
import { icon, iconButton } from "./icons.js";
import { Timeline } from "./timeline.js";
import { WORDS } from "./words.js";
/** @import {Chapter} from "../types.js" */
/** @import {Playback} from "../playback.js" */
/** @import {Command} from "./keys.js" */
/** @import {Landmarks} from "./timeline.js" */

/** One number, whose thousands may be formatNumber. A Turkish ordinal ends in a full stop. */
const STEP_NUMBER = /^\s*(\d+|\d{1,3}([.,\s]\d{3})+)\.?\s*$/;

/**
 * Makes the row of controls, and the commands that do the same from the keyboard.
 * @param {Playback} playback @param {Landmarks} landmarks
 */
export function makeControls(playback, landmarks) {
  const moves = {
    first: () => playback.go(0),
    back: () => playback.goBy(-1),
    next: () => playback.goBy(1),
    last: () => playback.go(playback.steps),
  };
  const mover = (/** @type {keyof typeof moves} */ name) => iconButton(name, WORDS[name], moves[name]);
  const counter = stepCounter(playback);
  const speed = speedSlider(playback);
  const element = el("div", { class: "p-controls" },
    el("div", { class: "p-transport" }, mover("first"), mover("back"), playButton(playback), mover("next"), mover("last")),
    new Timeline(playback, landmarks).element,
    el("label", { class: "p-counter" }, counter, format({ en: "/ %s" }, playback.steps)),
    speed.element);

  /** @type {Command[]} */
  const commands = [
    { keys: [" "], label: WORDS.playOrPause, run: () => playback.toggle() },
    { keys: ["ArrowRight", "PageDown"], label: WORDS.next, run: moves.next },
    { keys: ["ArrowLeft", "PageUp"], label: WORDS.back, run: moves.back },
    { keys: ["+"], label: WORDS.faster, run: () => speed.shift(1) },
    { keys: ["-"], label: WORDS.slower, run: () => speed.shift(-1) },
    { keys: ["]"], label: WORDS.chapterNext, run: () => goByChapter(playback, landmarks.chapters, true) },
    { keys: ["["], label: WORDS.chapterBack, run: () => goByChapter(playback, landmarks.chapters, false) },
    { keys: ["Home"], label: WORDS.first, run: moves.first },
    { keys: ["End"], label: WORDS.last, run: moves.last },
    { keys: ["g"], label: WORDS.goTo, run: () => counter.focus() },
  ];
  return { element, commands };
}

/** @param {Playback} playback @param {Chapter[]} chapters @param {boolean} forwards */
function goByChapter(playback, chapters, forwards) {
  const starts = chapters.map(({ step }) => step);
  const later = starts.find((step) => step > playback.step) ?? playback.steps;
  const earlier = starts.filter((step) => step < playback.step).at(-1) ?? 0;
  return playback.goBy((forwards ? later : earlier) - playback.step);
}

/** @param {Playback} playback */
function playButton(playback) {
  const element = button("p-primary p-toggle", () => playback.toggle());
  const show = () => {
    const action = playback.playing ? "pause" : "play";
    setAttributes(fill(element, icon(action)), { "aria-label": WORDS[action], title: WORDS[action] });
  };
  playback.on(["pace"], show);
  show();
  return element;
}

/** @param {Playback} playback */
function stepCounter(playback) {
  const input = el("input", { type: "text", inputmode: "numeric", autocomplete: "off", "aria-label": WORDS.goTo, title: WORDS.goTo });
  input.style.setProperty("--digits", String(String(playback.steps).length));
  const show = () => {
    input.value = String(playback.step);
    input.setCustomValidity("");
  };
  const leave = () => /** @type {HTMLElement | null} */ (input.closest(".player"))?.focus({ preventScroll: true });
  input.addEventListener("focus", () => {
    playback.pause();
    input.select();
  });
  input.addEventListener("input", () => input.setCustomValidity(""));
  input.addEventListener("change", () => {
    if (STEP_NUMBER.test(input.value)) void playback.go(Number(input.value.replace(/\D/g, "")));
  });
  input.addEventListener("blur", () => STEP_NUMBER.test(input.value) || show());
  input.addEventListener("keydown", ({ key }) => {
    if (key === "Escape") show();
    if (key !== "Escape" && key !== "Enter") return;
    if (STEP_NUMBER.test(input.value) || !input.value) return leave();
    input.setCustomValidity(wordIn(format(WORDS.oneStepNumber, playback.steps), reader.lang));
    input.reportValidity();
  });
  playback.on(["step"], show);
  return input;
}

/** @param {Playback} playback */
function speedSlider(playback) {
  const speeds = SPEEDS.filter((speed) => speed <= Math.max(playback.steps, 10_000));
  const slider = el("input", { type: "range", max: speeds.length - 1, "aria-label": WORDS.speed });
  const reading = el("span");
  /** @param {number} index */
  const choose = (index) => playback.setSpeed(speeds[index] ?? playback.speed);
  const show = () => {
    const { speed } = playback;
    const wording = speed < 1 ? format(WORDS.oneIn, 1 / speed) : format(speed === 1 ? WORDS.oneASecond : WORDS.perSecond, speed);
    slider.valueAsNumber = speeds.indexOf(speed);
    setAttributes(slider, { "aria-valuetext": wording });
    fill(reading, wording);
  };
  slider.addEventListener("input", () => choose(slider.valueAsNumber));
  playback.on(["pace"], show);
  show();
  return {
    element: el("div", { class: "p-speed" }, reading, slider),
    shift: (/** @type {number} */ by) => choose(speeds.indexOf(playback.speed) + by),
  };
}
