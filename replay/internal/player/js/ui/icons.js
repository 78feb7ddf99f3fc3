import { svg } from "../board/shapes.js";
import { button, setAttributes } from "./dom.js";
/** @import {Wording} from "../types.js" */

/** Drawn, because fonts turn some such signs into emoji. */
const ICONS = {
  first: "M6 5v14M18 6l-8 6 8 6z",
  last: "M18 5v14M6 6l8 6-8 6z",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  down: "M12 5v14M6 13l6 6 6-6",
  play: "M8 5l11 7-11 7z",
  pause: "M7 5h2.5v14H7zM14.5 5H17v14h-2.5z",
  again: "M5 12a7 7 0 1 0 2.3-5.2M6 3v4.5h4.5",
  skip: "M4 16c1-10 13-10 16-1M21 9.5L20 15l-5.5-1M11.5 18h1",
  theme: "M20 14.5A8.5 8.5 0 0 1 9.5 4a8.5 8.5 0 1 0 10.5 10.5z",
  screen: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  help: "M8.5 8.5a3.5 3.5 0 1 1 5.2 3c-1.2.8-1.7 1.4-1.7 3M12 19v.1",
  "zoom-in": "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5L20 20M8 10.5h5M10.5 8v5",
  "zoom-out": "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5L20 20M8 10.5h5",
  picture: "M4 8h3.5L9 5.5h6L16.5 8H20v11H4zM9 13a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
  close: "M6 6l12 12M18 6L6 18",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  return svg("svg", { class: "p-icon p-icon-" + name, viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));
}

/** @param {keyof typeof ICONS} name @param {Wording} label @param {() => void} action */
export function iconButton(name, label, action) {
  const element = button("p-plain p-" + name, action, icon(name));
  setAttributes(element, { "aria-label": label, title: label });
  return element;
}
