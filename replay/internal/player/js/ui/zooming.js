import { el } from "./dom.js";
import { iconButton } from "./icons.js";
import { WORDS } from "./words.js";
/** @import {Zoom} from "../board/zoom.js" */
/** @import {Command} from "./keys.js" */

const ZOOM_STEP = 1.5;
/** How far each key pans, as shares of what is in sight. @type {Record<string, [number, number]>} */
const PANS = { "Shift+ArrowLeft": [-0.25, 0], "Shift+ArrowRight": [0.25, 0], "Shift+ArrowUp": [0, -0.25], "Shift+ArrowDown": [0, 0.25] };

/**
 * Makes the buttons and the keys that zoom and pan some boards together.
 * @param {Zoom[]} zooms
 */
export function zoomControls(zooms) {
  /** @param {number} factor */
  const zoomBy = (factor) => () => zooms.forEach((zoom) => zoom.by(factor));
  const out = iconButton("zoom-out", WORDS.zoomOut, zoomBy(1 / ZOOM_STEP));
  const show = () => out.setAttribute("aria-disabled", String(zooms.every(({ scale }) => scale === 1)));
  for (const zoom of zooms) zoom.addEventListener("change", show);
  show();
  /** @type {Command[]} */
  const commands = [
    { keys: ["z"], label: WORDS.zoomIn, run: zoomBy(ZOOM_STEP) },
    { keys: ["x"], label: WORDS.zoomOut, run: zoomBy(1 / ZOOM_STEP) },
    { keys: ["0"], label: WORDS.zoomToFit, run: zoomBy(0) },
    { keys: Object.keys(PANS), label: WORDS.pan, run: (key) => zooms.forEach((zoom) => zoom.pan(...PANS[key])) },
  ];
  return { element: el("div", { class: "p-zoom" }, out, iconButton("zoom-in", WORDS.zoomIn, zoomBy(ZOOM_STEP))), commands };
}
