import { svg } from "../../../player/js/board/shapes.js";
import { el } from "../../../player/js/ui/dom.js";
/** @import {Child} from "../../../player/js/ui/dom.js" */

/** Two taps on one thing within this many milliseconds are a double tap. */
const DOUBLE_TAP = 300;

const ICONS = {
  erase: "M9 20h11M9 20l-4.5-4.5a1.5 1.5 0 0 1 0-2L13.5 4.5l6.5 6.5-9 9M8.5 9.5L15 16",
  pencil: "m4 20 1-4.5L16 4.5 19.5 8l-11 11zM13.5 7 17 10.5",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  left: "M5 12a7 7 0 1 0 2.3-5.2M6 3v4.5h4.5",
  right: "M19 12a7 7 0 1 1-2.3-5.2M18 3v4.5h-4.5",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  check: "M4.5 12.5l5 5 10-11",
  hint: "M9.5 17.5c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8zM10 21h4",
  warning: "M12 3.5 2.5 20h19zM12 10v4.5M12 17.2v.2",
};

/** @typedef {keyof typeof ICONS} Icon */

/** @param {Icon} name */
export function glyph(name) {
  return svg("svg", { class: "glyph", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));
}

/** @type {{target: unknown, time: number}} */
let lastTap = { target: undefined, time: 0 };

/**
 * Notes a tap, and reports whether it is the second half of a double tap.
 * @param {unknown} target a button's name, or a slot @param {Event} event
 */
export function isSecondTap(target, { timeStamp }) {
  if (lastTap.target === target && timeStamp - lastTap.time < DOUBLE_TAP) return true;
  lastTap = { target, time: timeStamp };
  return false;
}

/**
 * Makes a button on which a double tap acts once. A mouse leaves the focus on the board.
 * @param {string} name @param {() => void} action @param {...Child} children
 */
export function padButton(name, action, ...children) {
  const element = el("button", { type: "button", class: "button", "data-name": name }, ...children);
  element.addEventListener("mousedown", (event) => event.preventDefault());
  element.addEventListener("click", (event) => {
    const repeated = event.detail > 0 && isSecondTap(name, event);
    if (!repeated && element.getAttribute("aria-disabled") !== "true") action();
  });
  return element;
}

/** Disables a button, and lets it keep the focus. @param {HTMLElement} button @param {unknown} enabled */
export function enable(button, enabled) {
  button.setAttribute("aria-disabled", String(!enabled));
}
