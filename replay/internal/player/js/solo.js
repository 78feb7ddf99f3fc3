import { Board } from "./board/board.js";
import { candidateAt } from "./board/target.js";
import { stopAt } from "./playback.js";
import { contentsPanel } from "./panels/contents.js";
import { makeFinder } from "./panels/finder.js";
import { HistoryPanel } from "./panels/history.js";
import { pseudocodePanel } from "./panels/pseudocode.js";
import { treePanel } from "./panels/tree.js";
import { WhyPanel } from "./panels/why.js";
import { Card } from "./ui/card.js";
import { liveCounts } from "./ui/counts.js";
import { button, el, stepLink } from "./ui/dom.js";
import { buildFrame } from "./ui/frame.js";
import { watchPointer } from "./ui/pointing.js";
import { gapNotice } from "./ui/prose.js";
import { Quiz } from "./ui/quiz.js";
import { saveControls } from "./ui/saving.js";
import { Tabs } from "./ui/tabs.js";
import { Trail } from "./ui/trail.js";
import { WORDS } from "./ui/words.js";
import { zoomControls } from "./ui/zooming.js";
/** @import {Setup} from "./types.js" */
/** @import {Playback} from "./playback.js" */

/**
 * Builds the full player of one run.
 * @param {HTMLElement} root @param {Playback} playback
 * @returns {{firstStep: number, quiz?: Quiz}}
 */
export function buildSolo(root, playback) {
  const [cursor] = playback.cursors;
  const { book } = cursor;
  const { setup } = book;
  const board = new Board(book);
  root.style.setProperty("--ratio", String(board.ratio));
  const quiz = new Quiz(playback, cursor);
  quiz.addEventListener("change", () => show(true));
  const quizButton = button("p-quiz", () => quiz.toggle(), WORDS.quiz);
  const trail = new Trail(playback, cursor, board, () => quiz.asking !== undefined);
  const why = new WhyPanel(playback, cursor, board, trail);
  const card = new Card(playback, cursor, quiz, { above: [trail.element, why.answer], grounds: trail.grounds });

  /** @param {boolean} moving */
  function show(moving) {
    const scene = quiz.scene() ?? cursor.scene();
    board.draw(scene, moving ? playback.travel : 0);
    card.show(scene);
    root.classList.toggle("p-opening", cursor.n === 0);
    root.classList.toggle("p-asking", quiz.asking !== undefined);
    quizButton.setAttribute("aria-pressed", String(quiz.on));
  }
  playback.on(["step"], () => show(cursor.movedOnce));
  document.addEventListener("glassbox:language", () => card.show(board.scene));

  const finder = makeFinder(playback, cursor);
  const tabs = new Tabs(playback, [
    new HistoryPanel(cursor, finder.element, (fault) => playback.report(fault)),
    ...(setup.messages.pseudocode ? [pseudocodePanel(cursor)] : []),
    ...(setup.attempt ? [] : [treePanel(cursor)]),
    why, contentsPanel(cursor),
  ]);
  const named = book.namedLayers();
  watchPointer(root, board, () => (quiz.asking ? [quiz.clickable ?? []].flat() : named), (slot, point) => {
    if (quiz.asking) return quiz.answerWith(slot);
    why.ask(slot, candidateAt(book, board.scene, slot, point));
    tabs.select(why);
    root.classList.remove("p-opening");
  });

  const zoom = zoomControls([board.zoom]);
  const saving = saveControls(root, board);
  const flags = flagsOf(setup);
  playback.stops.push(stopAt(() => flags.map(({ step }) => step)));
  buildFrame(root, playback, {
    title: titleOf(setup),
    tools: [quiz.offered && quizButton],
    notices: [setup.flaw && el("p", { class: "p-notice p-flaw t-undo" }, stepLink(setup.flaw.step, "", "✗ ", setup.flaw.title)), gapNotice(setup)],
    stage: [el("div", { class: "p-stage" }, board.element, el("div", { class: "p-caption" }, liveCounts(playback, cursor), saving.element, zoom.element), finder.toast), card.element],
    below: [tabs.element],
    landmarks: { chapters: setup.chapters ?? [], flags, profile: setup.profile, gap: setup.gap },
    commands: [...finder.commands, ...zoom.commands, ...saving.commands],
  });
  return { firstStep: quiz.on ? quiz.resumeAt : (setup.firstStep ?? 0), quiz };
}

/** @param {Setup} setup */
function titleOf({ title, messages: { puzzle, strategy } }) {
  return [el("strong", {}, title), " ", title.en !== puzzle.en && el("span", {}, puzzle), " ", el("span", {}, strategy)];
}

/**
 * Returns the steps at which play always pauses: those with a note, and the first false one.
 * @param {Setup} setup
 */
function flagsOf({ notes = {}, flaw }) {
  const flags = Object.keys(notes).map((step) => ({ step: Number(step), sign: "✎", tone: "because" }));
  return flaw ? [...flags, { step: flaw.step, sign: "✗", tone: "undo" }] : flags;
}
