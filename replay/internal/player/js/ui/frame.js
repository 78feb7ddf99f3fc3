import { DamageError } from "../trace/cache.js";
import { format } from "../trace/text.js";
import { makeControls } from "./controls.js";
import { el, fill, reader, setAttributes } from "./dom.js";
import { icon, iconButton } from "./icons.js";
import { Keyboard } from "./keys.js";
import { languageSwitch, projectorButton, themeButton } from "./settings.js";
import { ignoreDoubleTaps } from "./taps.js";
import { WORDS } from "./words.js";
/** @import {Playback} from "../playback.js" */
/** @import {Child} from "./dom.js" */
/** @import {Command} from "./keys.js" */
/** @import {Landmarks} from "./timeline.js" */

/**
 * What one run, or a race, puts into the frame.
 * @typedef {{
 *   title: Child[], tools?: Child[], notices?: Child[], stage: Child[], below?: Child[],
 *   landmarks: Landmarks, commands?: Command[],
 * }} Contents
 */

/**
 * Builds what every player has: a bar above its contents, and controls below.
 * @param {HTMLElement} root @param {Playback} playback @param {Contents} contents
 */
export function buildFrame(root, playback, { title, tools = [], notices = [], stage, below = [], landmarks, commands = [] }) {
  const controls = makeControls(playback, landmarks);
  const projector = projectorButton(root);
  const keyboard = new Keyboard(root, [...controls.commands, ...commands, { keys: ["f"], label: WORDS.fullScreen, run: () => projector.click() }]);
  const bar = el("div", { class: "p-bar" },
    el("p", { class: "p-title" }, ...title),
    root.querySelector(".player-extras") ?? undefined,
    el("div", { class: "p-tools" },
      ...tools, languageSwitch(root), themeButton(), projector, iconButton("help", WORDS.help, () => keyboard.dialog.showModal())));
  root.append(
    el("div", { class: "p-frame" },
      el("div", { class: "p-main" }, bar, el("div", { class: "p-notices" }, ...notices, faultNotice(playback)), ...stage, controls.element),
      ...below, walkthroughButton()),
    keyboard.dialog);
  ignoreDoubleTaps(root);
  setAttributes(root, { "aria-label": WORDS.player, tabindex: -1, lang: reader.lang });
  playback.on(["pace"], () => root.classList.toggle("p-fast", playback.fast));
}

/** @param {Playback} playback */
function faultNotice(playback) {
  const element = el("p", { class: "p-notice t-undo", role: "alert" });
  playback.on(["fault", "step"], () => {
    const { fault } = playback;
    if (fault && !(fault instanceof DamageError)) throw fault;
    fill(element, fault instanceof DamageError && format(WORDS.damaged, fault.first, fault.last));
  });
  return element;
}

function walkthroughButton() {
  if (!document.querySelector(".walkthrough")) return undefined;
  const element = el("button", { type: "button", class: "p-more" }, WORDS.walkthrough, icon("down"));
  element.addEventListener("click", () => {
    const article = /** @type {HTMLElement} */ (document.querySelector(".walkthrough:not([hidden])"));
    article.tabIndex = -1;
    article.focus({ preventScroll: true });
    article.scrollIntoView({ behavior: matchMedia("(prefers-reduced-motion: reduce)").matches ? "auto" : "smooth" });
  });
  return element;
}
