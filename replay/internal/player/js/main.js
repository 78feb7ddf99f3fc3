import { Playback } from "./playback.js";
import { buildRace } from "./race.js";
import { buildSolo } from "./solo.js";
import { Book } from "./trace/book.js";
import { inflate } from "./trace/bytes.js";
import { Cursor } from "./trace/cursor.js";
import { ChunkCache, embeddedPart } from "./trace/cache.js";
import { LANGUAGES } from "./trace/text.js";
import { reader } from "./ui/dom.js";
import { followLinks, parseHash } from "./ui/link.js";
import { rememberLanguage } from "./ui/settings.js";
/** @import {Setup} from "./types.js" */

/** Starts the page's player: its race if it has one, or else its one run. */
function startPlayer() {
  const racers = [...document.querySelectorAll(".player.race")];
  const root = racers[0] ?? document.querySelector(".player");
  const notice = document.querySelector(".player-notice");
  // A browser that cannot inflate is left with the page as it is without JavaScript, and the notice.
  if (!canInflate()) return notice?.classList.add("p-certain");
  for (const each of document.querySelectorAll(".player-notice")) each.remove();
  if (root instanceof HTMLElement) void startIn(root, racers);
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
  const address = parseHash(location.hash);
  /** @type {{step?: number, asking?: boolean}} */
  let opening = { step: address.step };
  /** @type {(request: {step: number, asking: boolean}) => unknown} */
  let goTo = (request) => (opening = request);
  document.addEventListener("glassbox:goto", (event) => {
    const { step, asking } = /** @type {CustomEvent} */ (event).detail ?? {};
    goTo({ step: Number(step), asking: Boolean(asking) });
  });

  const cursors = await Promise.all((racers.length ? racers : [root]).map(openRun));
  const { setup } = cursors[0].book;
  reader.lang = LANGUAGES.find((lang) => lang === setup.lang) ?? reader.lang;
  const playback = new Playback(cursors);
  const { firstStep, quiz } = (racers.length ? buildRace : buildSolo)(root, playback);
  /** @param {string} cause */
  const announce = (cause) => {
    const detail = { step: playback.step, cause, asking: quiz?.asking !== undefined };
    root.dataset.step = String(detail.step);
    root.dispatchEvent(new CustomEvent("glassbox:step", { bubbles: true, detail }));
  };
  playback.on(["step"], () => announce(playback.cause));
  quiz?.addEventListener("asking", () => announce("quiz"));
  // A served run's language is the server's to remember, and to put in the address.
  followLinks(root, playback, setup.chunkURL ? () => undefined : rememberLanguage(root, address.lang));

  /** A step that is being asked about elsewhere is shown as its question or, failing that, not yet. @param {number} step */
  const stepToShow = (step, asking = false) => (quiz?.follow(asking ? step : 0) || !asking ? step : step - 1);
  goTo = ({ step, asking }) => playback.go(stepToShow(step, asking), "goto");
  await playback.go(stepToShow(opening.step ?? firstStep, opening.asking), "open");
  if (racers.length && opening.step !== undefined) root.scrollIntoView();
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
