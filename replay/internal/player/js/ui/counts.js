import { KINDS } from "../trace/book.js";
import { countedAs } from "../trace/cursor.js";
import { reasonsUsed } from "../trace/find.js";
import { format } from "../trace/text.js";
import { el, fill } from "./dom.js";
import { WORDS } from "./words.js";
/** @import {Wording} from "../types.js" */
/** @import {Playback} from "../playback.js" */
/** @import {Cursor} from "../trace/cursor.js" */

const COUNTED_KINDS = ["try", "reject", "undo", "jump", "deduce", "suppose"];

/**
 * Returns the kinds of step that a run has, jumps among them, and what each is called.
 * @param {Cursor} cursor
 */
export function kindsUsed({ chunks, book }) {
  const used = reasonsUsed(chunks).map(countedAs);
  return [...KINDS, "jump"].filter((kind) => used.includes(kind)).map((kind) => ({ kind, plural: kind === "jump" ? WORDS.jumps : book.kind(kind).plural }));
}

/**
 * Shows how many steps of each kind there have been, and how deep the search stands.
 * @param {Playback} playback @param {Cursor} cursor
 */
export function liveCounts(playback, cursor) {
  const { book } = cursor;
  const kinds = kindsUsed(cursor).filter(({ kind }) => COUNTED_KINDS.includes(kind));
  const element = el("dl", { class: "p-counts" });
  /** @param {string} tone @param {Wording} name @param {number} count */
  const entry = (tone, name, count) => el("div", { class: "t-" + tone }, el("dt", {}, name), el("dd", {}, format({ en: "%s" }, count)));
  playback.on(["step"], () => {
    const counts = cursor.counts();
    fill(element,
      ...kinds.filter(({ kind }, i) => i === 0 || kind === "undo" || counts.get(kind)).map(({ kind, plural }) => entry(kind, plural, counts.get(kind) ?? 0)),
      !book.setup.profile.ranks && !book.setup.attempt && entry("choose", WORDS.depth, cursor.lastMove?.depth ?? 0));
  });
  return element;
}
