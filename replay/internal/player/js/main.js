import { Playback } from "./playback.js";
import { buildRace } from "./race.js";
import { buildSolo } from "./solo.js";
import { Book } from "./trace/book.js";
import { inflate } from "./trace/bytes.js";
import { Cursor } from "./trace/cursor.js";
import { ChunkCache, embeddedPart } from "./trace/cache.js";
import { reader } from "./ui/dom.js";
import { followLinks, stepInHash } from "./ui/link.js";
/** @import {Setup} from "./types.js" */

/** Starts the page's player: its race if it has one, or else its one run. */
function startPlayer() {
  const racers = [...document.querySelectorAll(".player.race")];
  const root = racers[0] ?? document.querySelector(".player");
  // A browser that cannot inflate is left with the page as it is without JavaScript.
  if (root instanceof HTMLElement && canInflate()) void startIn(root, racers);
}

function canInflate() {
  try {
    return Boolean(new DecompressionStream("deflate-raw"));
  } catch {
    return false;
  }
}

/** @param {HTMLElement} root @param {Element[]} racers */
async function startIn(root, racers) {
  root.hidden = false;
  let opening = stepInHash(location.hash);
  /** @type {(step: number) => unknown} */
  let goTo = (step) => (opening = step);
  document.addEventListener("glassbox:goto", (event) => goTo(Number(/** @type {CustomEvent} */ (event).detail?.step)));

  const cursors = await Promise.all((racers.length ? racers : [root]).map(openRun));
  reader.lang = cursors[0].book.setup.lang === "tr" ? "tr" : "en";
  const playback = new Playback(cursors);
  const usual = (racers.length ? buildRace : buildSolo)(root, playback);
  playback.on(["step"], () => {
    const { step, cause } = playback;
    root.dataset.step = String(step);
    root.dispatchEvent(new CustomEvent("glassbox:step", { bubbles: true, detail: { step, cause } }));
  });
  followLinks(root, playback);
  goTo = (step) => playback.go(step, "goto");
  await playback.go(opening ?? usual, "open");
  if (racers.length && opening !== undefined) root.scrollIntoView();
  if (playback.fault) await showStartDespite(playback);
}

/**
 * When the step asked for cannot be read, there should still be a board beside the complaint.
 * @param {Playback} playback
 */
async function showStartDespite(playback) {
  const { fault } = playback;
  await playback.go(0, "open");
  playback.report(fault);
}

/** @param {Element} holder */
async function openRun(holder) {
  /** @type {Setup} */
  const setup = JSON.parse(new TextDecoder().decode(await inflate(embeddedPart(holder, "setup"), Infinity)));
  return new Cursor(new ChunkCache(new Book(setup), holder));
}

startPlayer();
