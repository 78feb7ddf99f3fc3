import { countedAs } from "../trace/cursor.js";
import { findBranchEnd, findReason, reasonsUsed } from "../trace/find.js";
import { format, wordIn } from "../trace/text.js";
import { kindsUsed } from "../ui/counts.js";
import { button, el, fill } from "../ui/dom.js";
import { icon, iconButton } from "../ui/icons.js";
import { WORDS } from "../ui/words.js";
/** @import {Reason, Wording} from "../types.js" */
/** @import {Playback} from "../playback.js" */
/** @import {Cursor} from "../trace/cursor.js" */
/** @import {Found} from "../trace/find.js" */
/** @import {Command} from "../ui/keys.js" */

/**
 * Makes the tools that find a kind of step or a rule, and that skip a branch.
 * @param {Playback} playback @param {Cursor} cursor
 */
export function makeFinder(playback, cursor) {
  const { chunks } = cursor;
  const toast = el("p", { class: "p-toast", role: "alert" });
  playback.on(["step"], () => fill(toast, playback.missed > 0 && format(WORDS.stepInGap, playback.missed)));
  /** @param {Promise<Found>} search @param {Wording} ifNone @param {Wording} ifInGap */
  const follow = async (search, ifNone, ifInGap) => {
    await playback.goToFound(search.then(({ step }) => step));
    const found = await search.catch(() => undefined); // the playback has reported it
    if (found?.inGap) fill(toast, ifInGap);
    else if (found?.step === 0) fill(toast, ifNone);
  };
  /** @param {1 | -1} direction @param {(reason: Reason) => boolean} matches */
  const find = (direction, matches) => follow(findReason(chunks, cursor.n, direction, matches), WORDS.notFound, WORDS.foundInGap);
  const skip = () => cursor.step?.level && follow(findBranchEnd(chunks, cursor.n, cursor.step.level), WORDS.neverCloses, WORDS.closesInGap);

  const kinds = kindsUsed(cursor);
  // Reasons that share a name are one rule to the reader.
  const rules = new Map(reasonsUsed(chunks).map(({ name }) => ["rule " + wordIn(name, "en"), name]));
  const menu = el("select", { id: "p-find" },
    el("optgroup", { label: WORDS.kinds }, ...kinds.map(({ kind, plural }) => el("option", { value: kind, selected: kind === "undo" }, plural))),
    el("optgroup", { label: WORDS.rules }, ...[...rules].map(([value, name]) => el("option", { value }, name))));
  /** @param {Reason} reason */
  const chosen = (reason) => menu.value === countedAs(reason) || menu.value === "rule " + wordIn(reason.name, "en");

  const skipper = button("p-skip", skip, icon("skip"), WORDS.skip);
  skipper.hidden = chunks.spans.every((span) => !span.maxLevel);
  playback.on(["step"], () => (skipper.disabled = !cursor.step?.level));

  /** @type {Command[]} */
  const commands = [
    { keys: ["b"], label: WORDS.backtrack, run: () => find(1, ({ kind }) => kind === "undo") },
    { keys: ["s"], label: WORDS.skip, run: skip },
  ];
  const element = el("div", { class: "p-toolbar" },
    el("div", { class: "p-finder" },
      el("label", { for: menu.id }, WORDS.find), menu,
      iconButton("back", WORDS.findPrevious, () => find(-1, chosen)), iconButton("next", WORDS.findNext, () => find(1, chosen))),
    skipper);
  return { element, toast, commands };
}
