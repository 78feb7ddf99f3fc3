/** @import {Playback} from "../playback.js" */

/** Safari refuses more than a few changes of address a second. */
const ADDRESS_DELAY = 400;

/** @param {string | null | undefined} hash */
export function stepInHash(hash) {
  const found = /^#step=(\d+)$/.exec(hash ?? "");
  return found ? Number(found[1]) : undefined;
}

/**
 * Follows links to steps, and keeps the address at the step where the player is paused.
 * @param {HTMLElement} root @param {Playback} playback
 */
export function followLinks(root, playback) {
  addEventListener("hashchange", () => {
    const step = stepInHash(location.hash);
    if (step !== undefined) void playback.go(step);
  });

  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const step = stepInHash(link?.getAttribute("href"));
    if (step === undefined || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (!root.contains(link)) setAddress("pushState", step); // so that Back returns to the reading place
    if (!root.contains(link) || root.getBoundingClientRect().top < 0) root.scrollIntoView();
    root.focus({ preventScroll: true });
    void playback.go(step);
  });

  let timer = 0;
  playback.on(["step", "pace"], () => {
    clearTimeout(timer);
    if (playback.playing || playback.cause === "open") return;
    timer = setTimeout(() => setAddress("replaceState", playback.step), ADDRESS_DELAY);
  });
}

/** @param {"pushState" | "replaceState"} how @param {number} step */
function setAddress(how, step) {
  try {
    history[how](null, "", "#step=" + step);
  } catch {
    // A sandboxed frame may have no address of its own.
  }
}
