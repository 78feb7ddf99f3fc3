import { Book } from "../../player/js/trace/book.js";
import { msg } from "../../player/js/trace/text.js";
import { el, fill, reader } from "../../player/js/ui/dom.js";
import { zoomControls } from "../../player/js/ui/zooming.js";
import { Attempt } from "./attempt/attempt.js";
/** @import {Wording} from "../../player/js/types.js" */
/** @import {Setup} from "./types.js" */

/** A board whose places are narrower than this share of it gets buttons to zoom. */
const SMALL_PLACE = 1 / 14;

const OFFLINE = msg("glassbox does not answer. Play on: your moves are kept here, and will be sent.");

/** @type {[string, Wording][]} */
const KEYS = [
  ["Ctrl z, Ctrl y", msg("undo, redo")],
];

/** @type {[string, Wording][]} */
const HINT_KEYS = [
  ["?", msg("a hint, and then more of it")],
  ["!", msg("check my work")],
  ["PageUp, PageDown", msg("go through the reasons")],
];

/** @param {string} id */
function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** Returns whether a key was taken. @param {Attempt} attempt @param {KeyboardEvent} event */
function takeKey(attempt, event) {
  const { key, shiftKey } = event;
  const command = event.ctrlKey || event.metaKey;
  if (attempt.surface.key(event)) return true;
  if (command && /^[zy]$/i.test(key)) attempt.act({ kind: /z/i.test(key) && !shiftKey ? "undo" : "redo" });
  else if (command) return false;
  else if (key === "?") attempt.hint();
  else if (key === "!") attempt.check();
  else if (key === "PageUp" || key === "PageDown") attempt.advice.turn(key === "PageUp" ? -1 : 1);
  else return false;
  return true;
}

/** Shows whether the moves are stored. The attempt cannot be finished until they are. @param {Attempt} attempt */
function showProgress({ outbox, state, fault }) {
  const waiting = outbox.pending.length > 0;
  const notice = el("span", {}, outbox.offline && OFFLINE, outbox.offline && fault && " ", fault.trim());
  if (notice.textContent !== part("saving").textContent) fill(part("saving"), ...(notice.textContent ? [notice] : []));
  part("solved").hidden = !state.solved;
  document.getElementById("give-up")?.toggleAttribute("hidden", Boolean(state.solved));
  part("tools").setAttribute("aria-busy", String(waiting && !outbox.offline));
  document.body.dataset.saved = String(!waiting);
  for (const button of document.querySelectorAll("#solved button, #give-up button")) button.toggleAttribute("disabled", waiting);
}

function start() {
  /** @type {Setup} */
  const setup = JSON.parse(part("attempt").textContent ?? "");
  reader.lang = document.documentElement.lang;
  // The page words places and values, and no steps.
  const book = new Book(/** @type {any} */ ({ view: setup.view, start: setup.start, messages: {} }));
  const attempt = new Attempt(book, setup);
  const { surface } = attempt;
  const isFine = (surface.layer.grid?.size ?? Infinity) < SMALL_PLACE * Math.max(setup.view.width, setup.view.height);
  fill(part("stage"), surface.element, isFine && zoomControls([surface.drawing.zoom]).element);
  part("stage").style.setProperty("--ratio", String(surface.drawing.ratio));
  fill(part("pad"), surface.pad);
  fill(part("tools"), attempt.tools);
  fill(part("advice"), attempt.advice.element);
  fill(part("keys"), ...[...surface.keys, ...KEYS, ...(setup.noHints ? [] : HINT_KEYS)].flatMap(([keys, does]) => [el("dt", {}, el("kbd", {}, keys)), el("dd", {}, does)]));

  attempt.addEventListener("change", () => showProgress(attempt));
  showProgress(attempt);
  document.addEventListener("keydown", (event) => takeKey(attempt, event) && event.preventDefault());
  // Another tab may have played meanwhile.
  window.addEventListener("focus", () => attempt.outbox.refresh());
  window.addEventListener("pageshow", ({ persisted }) => persisted && attempt.outbox.refresh());
}

start();
