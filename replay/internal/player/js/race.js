import { Board } from "./board/board.js";
import { SPEEDS } from "./playback.js";
import { format } from "./trace/text.js";
import { liveCounts } from "./ui/counts.js";
import { el, fill, setAttributes } from "./ui/dom.js";
import { buildFrame } from "./ui/frame.js";
import { gapNotice, kindBadge, markedSentence } from "./ui/prose.js";
import { WORDS } from "./ui/words.js";
import { zoomControls } from "./ui/zooming.js";
/** @import {Playback} from "./playback.js" */
/** @import {Cursor} from "./trace/cursor.js" */

/** About how long the winner takes, at the opening speed. */
const WINNING_SECONDS = 20;
/** If the last takes this many times as long as the winner, an even timeline would hide the winner. */
const LOPSIDED = 30;

/**
 * Builds a lane for each run under one set of controls.
 * @param {HTMLElement} root @param {Playback} playback
 * @returns {{firstStep: number, quiz?: undefined}}
 */
export function buildRace(root, playback) {
  const finishes = playback.cursors
    .map(({ book: { setup } }) => ({ step: setup.steps, title: format({ en: "%s: %s" }, setup.messages.strategy, setup.verdict) }))
    .sort((a, b) => a.step - b.step);
  playback.speed = SPEEDS.find((speed) => speed >= 1 && speed * WINNING_SECONDS >= finishes[0].step) ?? SPEEDS[SPEEDS.length - 1];
  const boards = playback.cursors.map(({ book }) => new Board(book));
  const zoom = zoomControls(boards.map((board) => board.zoom));
  const hasAttempt = playback.cursors.some(({ book }) => book.setup.attempt);
  buildFrame(root, playback, {
    title: [el("strong", {}, WORDS.race), " ", el("span", {}, hasAttempt ? WORDS.attemptRaceRule : WORDS.raceRule)],
    tools: [zoom.element],
    commands: zoom.commands,
    stage: [el("div", { class: "p-lanes" }, ...playback.cursors.map((cursor, i) => buildLane(playback, cursor, boards[i])))],
    landmarks: {
      chapters: finishes,
      flags: finishes.map(({ step }) => ({ step, sign: "★", tone: "conclude" })),
      logarithmic: playback.steps > LOPSIDED * finishes[0].step,
    },
  });
  return { firstStep: 0 };
}

/** @param {Playback} playback @param {Cursor} cursor @param {Board} board */
function buildLane(playback, cursor, board) {
  const { book, chunks } = cursor;
  const { messages, steps, verdict } = book.setup;
  setAttributes(board.picture, { "aria-label": WORDS.picture });
  const progress = el("progress", { max: Math.max(steps, 1), "aria-label": messages.strategy });
  const status = el("div", { class: "p-status", role: "status", tabindex: 0 });
  const element = el("div", { class: "p-lane" },
    el("p", { class: "p-name" }, messages.strategy), progress, board.element, liveCounts(playback, cursor), status);

  const tell = () => {
    const { step, n } = cursor;
    const heading = n === steps ? el("strong", { class: "p-verdict" }, verdict) : format(WORDS.stepOf, n, steps);
    fill(status,
      el("p", { class: "p-eyebrow" }, step && n < steps && kindBadge(book, step.reason.kind), " ", heading),
      chunks.lacks(playback.step) ? gapNotice(book.setup) : step && markedSentence(book, step, board.scene),
      !step && el("p", { class: "p-sentence" }, messages.idea));
  };
  playback.on(["step"], () => {
    board.draw(cursor.scene(), cursor.movedOnce ? playback.travel : 0);
    progress.value = Math.min(playback.step, steps);
    element.classList.toggle("p-finished", cursor.n === steps);
    tell();
  });
  playback.on(["pace"], () => status.setAttribute("aria-busy", String(playback.playing)));
  document.addEventListener("glassbox:language", tell);
  return element;
}
