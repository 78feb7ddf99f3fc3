import { toneAt } from "../../../player/js/board/scene.js";
import { NONE, format, msg, wordIn } from "../../../player/js/trace/text.js";
import { el, fill, reader } from "../../../player/js/ui/dom.js";
import { enable, glyph, padButton } from "../touch/buttons.js";
/** @import {Mark, GoMark, Wording} from "../../../player/js/types.js" */
/** @import {Icon} from "../touch/buttons.js" */
/** @import {Surface} from "../touch/surface.js" */
/** @import {Action, Hint, Remark, State} from "../types.js" */

/**
 * A message is one or more remarks under a heading. Its tone is the kind of step whose colour it takes.
 * @typedef {{tone: string, icon?: Icon, heading: Wording, remarks: Remark[], rung?: number, offer?: [Wording, Action]}} Message
 */

export const RUNGS = [msg("Where to look"), msg("Which rule"), msg("The evidence"), msg("The move")];

/** @param {GoMark[] | undefined} marks @returns {Mark[]} */
export function marksOf(marks = []) {
  return marks.map(({ Role, Slot, Value }) => ({ role: Role, slot: Slot, value: Value }));
}

/** @param {State} state @param {Surface} surface @returns {Message} */
function messageOf({ refusal, solved, hint, broken, note }, { controls }) {
  if (refusal) return { tone: "reject", icon: "warning", heading: msg("That cannot be played"), remarks: [refusal] };
  if (solved) {
    const text = controls.inOrder
      ? (note ?? msg("Well done! Now see what the review says of each move."))
      : msg("Well done! Now see which of your moves were forced, and which were lucky.");
    return { tone: "conclude", icon: "check", heading: msg("You solved it"), remarks: [{ text }] };
  }
  if (hint?.level) {
    const heading = format(msg("Hint %s of 4: %s"), hint.level, RUNGS[hint.level - 1]);
    const tone = hint.state === "mistake" ? "undo" : "deduce";
    return { tone, icon: "hint", heading, remarks: [hint, ...(hint.steps ?? [])], rung: hint.level, offer: offerOf(hint, controls.inOrder) };
  }
  if (hint) {
    const tone = { next: "try", mistake: "undo" }[hint.state] ?? "because";
    return { tone, icon: hint.state === "next" ? "check" : "warning", heading: msg("Your work so far"), remarks: [hint] };
  }
  if (broken) return { tone: "reject", icon: "warning", heading: msg("A rule is broken"), remarks: broken };
  return { tone: "tie", heading: msg("Your move"), remarks: [{ text: note ?? controls.help ?? {} }] };
}

/** @param {Hint} hint @param {boolean | undefined} inOrder @returns {Message["offer"]} */
function offerOf({ state, action }, inOrder) {
  if (!action) return undefined;
  if (state !== "mistake") return [msg("Make this move"), action];
  if (inOrder) return [msg("Go back to before it"), { kind: "erase", slot: action.slot }];
  return [msg("Take it back"), { ...action, kind: action.kind === "unmark" ? "mark" : "erase" }];
}

/** The card that says what the server said, one remark at a time. */
export class Advice {
  #surface;
  #turned;
  /** @type {Message} */
  #message = { tone: "tie", heading: {}, remarks: [] };
  #key = "";
  #page = 0;
  #words = el("div", { role: "status", "aria-atomic": "true" });
  #count = el("span");
  #back = padButton("earlier", () => this.turn(-1), glyph("back"), el("span", { class: "visually-hidden" }, msg("Previous reason")));
  #next = padButton("later", () => this.turn(1), el("span", { class: "visually-hidden" }, msg("Next reason")), glyph("next"));
  #pager = el("div", { class: "pager" }, this.#back, this.#count, this.#next);
  #offer = padButton("offer", () => this.#message.offer && this.#surface.act({ ...this.#message.offer[1], joined: false }));
  element = el("div", {}, this.#words, el("div", { class: "advice-actions" }, this.#pager, this.#offer));

  /** @param {Surface} surface @param {() => void} turned is called when the reader goes to another remark */
  constructor(surface, turned) {
    this.#surface = surface;
    this.#turned = turned;
  }

  /** The marks of the remark on show, and its board if that is not the person's own. */
  get evidence() {
    const { marks, board } = this.#message.remarks[this.#page];
    const { tone, rung } = this.#message;
    const isProof = rung !== undefined && this.#page > 0;
    return { marks: marksOf(marks), board: board && Int32Array.from(board), kind: isProof ? "deduce" : tone === "tie" ? "choose" : tone };
  }

  /** @param {State} state */
  show(state) {
    const message = messageOf(state, this.#surface);
    const key = JSON.stringify(message);
    if (key === this.#key) return; // or a screen reader would say it again
    [this.#message, this.#key, this.#page] = [message, key, 0];
    this.#draw();
  }

  /** @param {number} by */
  turn(by) {
    this.#page = Math.max(0, Math.min(this.#page + by, this.#message.remarks.length - 1));
    this.#draw();
    this.#turned();
  }

  #draw() {
    const { tone, icon, heading, remarks, rung, offer } = this.#message;
    const remark = remarks[this.#page];
    const ladder = rung !== undefined && el("span", { class: "ladder" }, ...RUNGS.map((_, i) => el("i", { class: i < rung && "climbed" })));
    this.element.className = "advice t-" + tone;
    fill(this.#words,
      el("h2", {}, icon && glyph(icon), heading, ladder),
      el("p", { class: "said" }, ...this.#phrases(remark)),
      remark.board && el("p", { class: "help" }, msg("The board shows this step of the reasoning. Your own moves are kept.")));
    this.#pager.hidden = remarks.length < 2;
    fill(this.#count, `${this.#page + 1} / ${remarks.length}`);
    enable(this.#back, this.#page > 0);
    enable(this.#next, this.#page < remarks.length - 1);
    this.#offer.hidden = !offer;
    fill(this.#offer, offer?.[0]);
  }

  /** Gives each marked place that a sentence names the colour of its mark. @param {Remark} remark */
  #phrases({ text }) {
    const { book, board } = this.#surface;
    const scene = { ...this.evidence, board };
    const named = scene.marks.map(({ slot }) => /** @type {const} */ ([wordIn(book.placeName(slot), reader.lang), slot]));
    const slots = new Map(named.filter(([name]) => /^\p{L}[\p{L}\d ]*\d$/u.test(name)));
    const sentence = wordIn(text, reader.lang);
    if (slots.size === 0) return [sentence];
    return sentence.split(new RegExp(`\\b(${[...slots.keys()].join("|")})\\b`)).map((part) => {
      const tone = toneAt(book, scene, slots.get(part) ?? NONE);
      return tone ? el("span", { class: "place t-" + tone }, part) : part;
    });
  }
}
