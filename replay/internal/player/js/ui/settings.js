import { LANGUAGES } from "../trace/text.js";
import { button, el, reader, reword, setAttributes } from "./dom.js";
import { iconButton } from "./icons.js";
import { load, save } from "./storage.js";
import { WORDS } from "./words.js";
/** @import {Lang} from "../types.js" */

const THEME_KEY = "glassbox-theme";

/** @param {HTMLElement} root */
export function languageSwitch(root) {
  const buttons = LANGUAGES.map((lang) => {
    const element = button("p-plain", () => setLanguage(root, lang), lang.toUpperCase());
    setAttributes(element, { lang, title: new Intl.DisplayNames(lang, { type: "language" }).of(lang) });
    return element;
  });
  const show = () => buttons.forEach((element) => element.setAttribute("aria-pressed", String(element.lang === reader.lang)));
  document.addEventListener("glassbox:language", show);
  show();
  return el("div", { class: "p-languages", role: "group", "aria-label": WORDS.language }, ...buttons);
}

/** @param {HTMLElement} root @param {Lang} lang */
function setLanguage(root, lang) {
  reader.lang = root.lang = lang;
  reword(root);
  const versions = [...document.querySelectorAll(".walkthrough[lang], .translated[lang]")];
  for (const version of versions) {
    const translated = versions.some((other) => other.parentNode === version.parentNode && other.getAttribute("lang") === lang);
    if (translated) version.toggleAttribute("hidden", version.getAttribute("lang") !== lang);
  }
  document.documentElement.lang = lang;
  root.dispatchEvent(new CustomEvent("glassbox:language", { bubbles: true, detail: { lang } }));
}

/**
 * Switches to the language that the address names, or else to the one last chosen on this page.
 * Returns a function that gives the reader's choice, if there has been one.
 * @param {HTMLElement} root @param {Lang | undefined} inAddress
 */
export function rememberLanguage(root, inAddress) {
  const key = "glassbox-lang " + location.pathname + location.search;
  let chosen = inAddress ?? LANGUAGES.find((lang) => lang === load(key));
  if (chosen && chosen !== reader.lang) setLanguage(root, chosen);
  root.addEventListener("glassbox:language", () => save(key, (chosen = reader.lang)));
  return () => chosen;
}

export function themeButton() {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const announce = () => document.dispatchEvent(new Event("glassbox:theme"));
  system.addEventListener("change", announce);
  const saved = load(THEME_KEY);
  if (saved) dataset.theme = saved;
  return iconButton("theme", WORDS.theme, () => {
    const dark = dataset.theme ? dataset.theme === "dark" : system.matches;
    dataset.theme = dark ? "light" : "dark";
    save(THEME_KEY, dataset.theme);
    announce();
  });
}

/**
 * Fills the screen with the player or, where a frame may not, fills the frame.
 * @param {HTMLElement} root
 */
export function projectorButton(root) {
  /** @param {boolean} on */
  const project = (on) => {
    root.classList.toggle("p-projector", on);
    element.setAttribute("aria-pressed", String(on));
  };
  const element = iconButton("screen", WORDS.fullScreen, () => {
    const on = !root.classList.contains("p-projector");
    project(on);
    // The whole page goes full screen, so that other scripts' dialogs still show.
    if (on && document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => {});
    else if (document.fullscreenElement) void document.exitFullscreen();
  });
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || project(false));
  root.addEventListener("keydown", ({ key }) => key === "Escape" && !document.fullscreenElement && project(false));
  project(false);
  return element;
}
