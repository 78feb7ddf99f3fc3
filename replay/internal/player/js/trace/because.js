import { groundsOf } from "./grounds.js";
import { Inquiry, denies } from "./inquiry.js";
import { listOf, obstacleSentence, obstacles, optionsFor } from "./obstacle.js";
import { NONE, format, msg } from "./text.js";
import { valuesHeld } from "./view.js";
/** @import {Mark, Step, Wording} from "../types.js" */
/** @import {Obstacle} from "./obstacle.js" */

/** @typedef {{because: Wording, step?: Step, marks: Mark[]}} Explanation the marks are the places that a rule sets against it */

const SAY = {
  given: msg("%s is a given: the puzzle starts with %s there."),
  notAllowed: msg("%s cannot be %s: the puzzle allows it only %s."),
  ruledOut: msg("Step %s ruled out %s for %s. %s"),
  tookOut: msg("Step %s took %s out of %s. %s"),
  noRoom: msg("Step %s settled %s as %s, which leaves no room for %s. %s"),
  settled: msg("Step %s settled %s as %s. %s"),
  firstOption: msg("Step %s chose %s for %s, as the first option to try. %s"),
  afterValues: msg("Step %s chose %s for %s because %s had already failed there."),
  afterPlaces: msg("Step %s chose %s because %s had already failed."),
  waiting: msg("After step %s, %s is still waiting for a place."),
  unchanged: msg("Nothing has changed %s since the start: it is still %s."),
  nothingAgainst: msg("Up to step %s, nothing has been found against %s for %s."),
  pencilled: msg("After step %s, %s is still open, with the pencil marks %s."),
  options: msg("After step %s, %s is still open. No other place rules out %s."),
  noOptions: msg("After step %s, %s is still open, but the other places rule out every value."),
  vacant: msg("After step %s, nothing stands on %s."),
  open: msg("After step %s, %s is still open."),
};

/**
 * Words the answer that an inquiry found, or a better one that a rule gives. It is the twin of replay/because.go.
 * @param {Inquiry} inquiry
 * @returns {Promise<Explanation>}
 */
export async function explain(inquiry) {
  const { book, place, answer: step, direct, fits, holds } = inquiry;
  const fixed = fixedPlace(inquiry);
  if (fixed) return { because: fixed, marks: [] };
  const own = otherCandidates(inquiry);
  if (inquiry.value && own.length) return { because: format(SAY.notAllowed, book.placeName(place), inquiry.value.name, listOf(own)), marks: [] };
  const first = await firstObstacle(inquiry);
  const refuses = step && denies(step.reason.kind);
  const settled = step && ((direct && !fits) || holds.en || !book.layerAt(place)?.looks);
  if (first && (!settled || (first.since?.n ?? 0) <= step.n)) {
    return {
      because: obstacleSentence(book, first.obstacle, place), step: refuses && direct && !fits ? step : first.since,
      marks: first.obstacle.others.map((slot) => ({ role: "clash", slot, value: NONE })),
    };
  }
  if (settled) return { because: await settledBy(inquiry, step), step, marks: [] };
  return { because: refuses && fits && step.n === inquiry.n ? book.sentence(step) : unsettled(inquiry), step, marks: [] };
}

/** @param {Inquiry} inquiry */
function fixedPlace({ book, board, place, holds }) {
  const [layer, value] = [book.layerAt(place), book.start[place]];
  if (value === 0 || board[place] !== value) return undefined;
  const constraint = layer === book.view.layers[0] && book.view.constraints?.find((c) => c.fixed && c.value === value);
  if (constraint) return obstacleSentence(book, { constraint, value, others: [] }, place);
  return layer?.givens ? format(SAY.given, book.placeName(place), holds) : undefined;
}

/**
 * Returns the candidates that the place starts with, unless the value asked about is one.
 * @param {Inquiry} inquiry
 */
function otherCandidates({ book, place, value, fits }) {
  const names = book.slotsAbout(place).flatMap((slot) => {
    const layer = book.layerAt(slot);
    return layer?.bits && layer.valueType ? valuesHeld(layer, book.start[slot]).map((bit) => book.valueName(slot, bit)) : [];
  });
  return fits || names.some(({ en }) => en === value?.name.en) ? [] : names;
}

/** @param {Inquiry} inquiry */
function formsAsked({ book, board, place, value, fits }) {
  if (value) return fits ? [] : [...(value.bySlot.get(place) ?? [])];
  const [only] = book.view.constraints ?? [];
  return only?.value && !only.fixed && board[place] !== only.value ? [only.value] : [];
}

/**
 * Returns the obstacle that has stood longest, and the step that completed it.
 * @param {Inquiry} inquiry
 */
async function firstObstacle(inquiry) {
  const { book, board } = inquiry;
  /** @type {{obstacle: Obstacle, since?: Step} | undefined} */
  let first;
  for (const obstacle of obstacles(inquiry, inquiry.place, formsAsked(inquiry))) {
    /** @type {Step | undefined} */
    let since;
    for (const other of obstacle.others) {
      if (book.layerAt(other)?.givens && board[other] === book.start[other]) continue;
      const placer = new Inquiry(inquiry, other);
      await placer.search(() => true, 0);
      if (placer.direct && (placer.answer?.n ?? 0) > (since?.n ?? 0)) since = placer.answer;
    }
    if (!first || (since?.n ?? 0) < (first.since?.n ?? 0)) first = { obstacle, since };
  }
  return first;
}

/** @param {Inquiry} inquiry @param {Step} step */
async function settledBy(inquiry, step) {
  const { book, board, place, value, direct, fits, holds } = inquiry;
  const [name, said, { n, reason }] = [book.placeName(place), book.sentence(step), step];
  if (inquiry.token || (fits && (!direct || !holds.en))) return said;
  if (value && !fits) {
    const filled = holds.en && step.changes.some((change) => change.slot === place && change.value === board[place]);
    const sets = reason.kind !== "undo" && step.changes.some(({ slot }) => slot === place);
    if (direct && !(sets && filled)) return format(sets ? SAY.tookOut : SAY.ruledOut, n, value.name, name, said);
    return format(SAY.noRoom, n, name, holds, value.name, said);
  }
  if (reason.kind !== "try" || reason.flat || book.subject(step)?.slot !== place) return format(SAY.settled, n, name, holds, said);
  const { names, samePlace } = await rivalsOf(inquiry, step);
  if (names.length === 0) return format(SAY.firstOption, n, holds, name, said);
  return samePlace ? format(SAY.afterValues, n, holds, name, listOf(names)) : format(SAY.afterPlaces, n, name, listOf(names));
}

/**
 * Names what failed before a guess: other values of its place, or else other places.
 * @param {Inquiry} inquiry @param {Step} guess
 */
async function rivalsOf({ book, chunks, place, holds }, guess) {
  const grounds = await Promise.all((await groundsOf(chunks, guess)).filter((n) => !chunks.lacks(n)).map((n) => chunks.step(n)));
  const failed = grounds.filter(({ reason }) => denies(reason.kind)).flatMap((ground) => book.subject(ground) ?? []);
  const samePlace = failed.every(({ slot }) => slot === place);
  const own = samePlace ? holds : book.placeName(place);
  const all = failed.map(({ slot, value }) => (samePlace ? book.valueName(slot, value) : book.placeName(slot)));
  return { samePlace, names: all.filter(({ en }, i) => en && en !== own.en && all.findIndex((other) => other.en === en) === i) };
}

/** @param {Inquiry} inquiry */
function unsettled(inquiry) {
  const { book, board, n, place, value, fits, holds } = inquiry;
  const name = book.placeName(place);
  if (inquiry.token) return format(SAY.waiting, n, name);
  if (holds.en) return format(SAY.unchanged, name, holds);
  if (value && !fits) return format(SAY.nothingAgainst, n, value.name, name);
  const marks = book.slotsAbout(place).map((slot) => book.content(slot, board[slot])).find(({ en }) => en);
  if (marks) return format(SAY.pencilled, n, name, marks);
  const options = optionsFor(inquiry, place);
  if (options) return options.length ? format(SAY.options, n, name, listOf(options)) : format(SAY.noOptions, n, name);
  return format(book.layerAt(place)?.looks?.some(({ token }) => token) ? SAY.vacant : SAY.open, n, name);
}
