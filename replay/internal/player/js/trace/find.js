/** @import {Reason} from "../types.js" */
/** @import {Reel} from "./reel.js" */

/**
 * Returns the nearest step past n whose reason matches, or 0.
 * @param {Reel} reel @param {number} n @param {1 | -1} direction @param {(reason: Reason) => boolean} matches
 */
export function findReason(reel, n, direction, matches) {
  const wanted = reel.book.reasons.map(matches);
  return reel.scan(
    n + direction, direction > 0 ? reel.steps : 1, direction,
    (chunk, m) => wanted[chunk.reasonIndex(m)],
    (span) => Boolean(span.counts?.some((count, i) => count > 0 && wanted[i])),
  );
}

/**
 * Returns the step that closes the innermost of the branches open after step n, or 0.
 * @param {Reel} reel @param {number} n @param {number} level
 */
export function findBranchEnd(reel, n, level) {
  return reel.scan(n + 1, reel.steps, 1, (chunk, m) => chunk.level(m) < level, (span) => span.minLevel < level);
}

/**
 * Returns the reasons that the run gives at least once.
 * @param {Reel} reel
 */
export function reasonsUsed(reel) {
  return reel.book.reasons.filter((_, i) => reel.spans.some((span) => span.counts?.[i]));
}
