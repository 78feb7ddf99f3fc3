import { SPEEDS } from "../conductor.js";
import { format } from "../trace/text.js";
import { button, el, fill, setAttributes } from "./dom.js";
import { icon, iconButton } from "./icons.js";
import { Timeline } from "./timeline.js";
import { WORDS } from "./words.js";
/** @import {Chapter} from "../types.js" */
/** @import {Conductor} from "../conductor.js" */
/** @import {Command} from "./keys.js" */
/** @import {Landmarks} from "./timeline.js" */

/**
 * Makes the row of controls, and the commands that do the same from the keyboard.
 * @param {Conductor} conductor @param {Landmarks} landmarks
 */
export function makeControls(conductor, landmarks) {
  const moves = {
    first: () => conductor.go(0),
    back: () => conductor.goBy(-1),
    next: () => conductor.goBy(1),
    last: () => conductor.go(conductor.steps),
  };
  const mover = (/** @type {keyof typeof moves} */ name) => iconButton(name, WORDS[name], moves[name]);
  const counter = stepCounter(conductor);
  const speed = speedSlider(conductor);
  const element = el("div", { class: "p-controls" },
    el("div", { class: "p-transport" }, mover("first"), mover("back"), playButton(conductor), mover("next"), mover("last")),
    new Timeline(conductor, landmarks).element,
    el("label", { class: "p-counter" }, counter, format({ en: "/ %s" }, conductor.steps)),
    speed.element);

  /** @type {Command[]} */
  const commands = [
    { keys: [" "], label: WORDS.playOrPause, run: () => conductor.toggle() },
    { keys: ["ArrowRight", "PageDown"], label: WORDS.next, run: moves.next },
    { keys: ["ArrowLeft", "PageUp"], label: WORDS.back, run: moves.back },
    { keys: ["+"], label: WORDS.faster, run: () => speed.shift(1) },
    { keys: ["-"], label: WORDS.slower, run: () => speed.shift(-1) },
    { keys: ["]"], label: WORDS.chapterNext, run: () => goByChapter(conductor, landmarks.chapters, true) },
    { keys: ["["], label: WORDS.chapterBack, run: () => goByChapter(conductor, landmarks.chapters, false) },
    { keys: ["Home"], label: WORDS.first, run: moves.first },
    { keys: ["End"], label: WORDS.last, run: moves.last },
    { keys: ["g"], label: WORDS.goTo, run: () => counter.focus() },
  ];
  return { element, commands };
}

/** @param {Conductor} conductor @param {Chapter[]} chapters @param {boolean} forwards */
function goByChapter(conductor, chapters, forwards) {
  const starts = chapters.map(({ step }) => step);
  const later = starts.find((step) => step > conductor.step) ?? conductor.steps;
  const earlier = starts.filter((step) => step < conductor.step).at(-1) ?? 0;
  return conductor.go(forwards ? later : earlier);
}

/** @param {Conductor} conductor */
function playButton(conductor) {
  const element = button("p-primary p-toggle", () => conductor.toggle());
  const show = () => {
    const action = conductor.playing ? "pause" : "play";
    setAttributes(fill(element, icon(action)), { "aria-label": WORDS[action], title: WORDS[action] });
  };
  conductor.on(["pace"], show);
  show();
  return element;
}

/** @param {Conductor} conductor */
function stepCounter(conductor) {
  const input = el("input", { type: "text", inputmode: "numeric", autocomplete: "off", "aria-label": WORDS.goTo, title: WORDS.goTo });
  input.style.setProperty("--digits", String(String(conductor.steps).length));
  const show = () => (input.value = String(conductor.step));
  const leave = () => /** @type {HTMLElement | null} */ (input.closest(".player"))?.focus({ preventScroll: true });
  input.addEventListener("focus", () => {
    conductor.pause();
    input.select();
  });
  input.addEventListener("change", () => {
    const digits = input.value.replace(/\D/g, "");
    if (digits) void conductor.go(Number(digits));
    else show();
  });
  input.addEventListener("keydown", ({ key }) => {
    if (key === "Escape") show();
    if (key === "Escape" || key === "Enter") leave();
  });
  conductor.on(["step"], show);
  return input;
}

/** @param {Conductor} conductor */
function speedSlider(conductor) {
  const speeds = SPEEDS.filter((speed) => speed <= Math.max(conductor.steps, 10_000));
  const slider = el("input", { type: "range", max: speeds.length - 1, "aria-label": WORDS.speed });
  const reading = el("span");
  /** @param {number} index */
  const choose = (index) => conductor.setSpeed(speeds[index] ?? conductor.speed);
  const show = () => {
    const { speed } = conductor;
    const wording = speed < 1 ? format(WORDS.oneIn, 1 / speed) : format(speed === 1 ? WORDS.oneASecond : WORDS.perSecond, speed);
    slider.valueAsNumber = speeds.indexOf(speed);
    setAttributes(slider, { "aria-valuetext": wording });
    fill(reading, wording);
  };
  slider.addEventListener("input", () => choose(slider.valueAsNumber));
  conductor.on(["pace"], show);
  show();
  return {
    element: el("div", { class: "p-speed" }, reading, slider),
    shift: (/** @type {number} */ by) => choose(speeds.indexOf(conductor.speed) + by),
  };
}
