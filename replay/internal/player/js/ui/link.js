import { LANGUAGES } from "../trace/text.js";
/** @import {Playback} from "../playback.js" */

/** Safari refuses more than a few changes of address a second. */
const ADDRESS_DELAY = 400;

/**
 * Reads an address such as #step=41&lang=tr. Either part may be absent.
 * @param {string | null | undefined} hash
 */
export function parseHash(hash) {
  const parts = new URLSearchParams(hash?.startsWith("#") ? hash.slice(1) : "");
  const step = parts.get("step") ?? "";
  return { step: /^\d+$/.test(step) ? Number(step) : undefined, lang: LANGUAGES.find((lang) => lang === parts.get("lang")) };
}

/**
 * Follows links to steps, and keeps the address at the step where the player is paused.
 * @param {HTMLElement} root @param {Playback} playback
 * @param {() => string | undefined} language that which addresses should name, if any
 */
export function followLinks(root, playback, language) {
  /** @param {number} step */
  const hashOf = (step) => "#step=" + step + (language() ? "&lang=" + language() : "");
  /** @param {Event} event */
  const linkUnder = ({ target }) => {
    const link = target instanceof Element ? target.closest("a") : null;
    return { link, step: parseHash(link?.getAttribute("href")).step };
  };

  addEventListener("hashchange", () => {
    const { step } = parseHash(location.hash);
    if (step !== undefined) void playback.go(step);
  });

  // A link that is about to be copied, or opened in another tab, takes the language along.
  for (const type of ["pointerover", "focusin"]) {
    document.addEventListener(type, (event) => {
      const { link, step } = linkUnder(event);
      if (step !== undefined) link?.setAttribute("href", hashOf(step));
    });
  }

  document.addEventListener("click", (event) => {
    const { link, step } = linkUnder(event);
    if (step === undefined || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (!root.contains(link)) setAddress("pushState", hashOf(step)); // so that Back returns to the reading place
    if (!root.contains(link) || root.getBoundingClientRect().top < 0) root.scrollIntoView();
    root.focus({ preventScroll: true });
    void playback.go(step);
  });

  const update = () => setAddress("replaceState", hashOf(playback.step));
  let timer = 0;
  playback.on(["step", "pace"], () => {
    clearTimeout(timer);
    if (!playback.playing && playback.cause !== "open") timer = setTimeout(update, ADDRESS_DELAY);
  });
  root.addEventListener("glassbox:language", () => language() && root.dataset.step && update());
}

/** @param {"pushState" | "replaceState"} how @param {string} hash */
export function setAddress(how, hash) {
  try {
    history[how](null, "", hash);
  } catch {
    // A sandboxed frame may have no address of its own.
  }
}
