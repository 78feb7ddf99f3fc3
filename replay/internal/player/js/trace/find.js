/** @import {Reason, Span} from "../types.js" */
/** @import {ChunkCache} from "./cache.js" */

/**
 * What a search found: a step, or 0. If inGap, what it sought comes first among the steps that the page lacks.
 * @typedef {{step: number, inGap: boolean}} Found
 */

/**
 * Finds the nearest step past n whose reason matches.
 * @param {ChunkCache} chunks @param {number} n @param {1 | -1} direction @param {(reason: Reason) => boolean} matches
 * @returns {Promise<Found>}
 */
export async function findReason(chunks, n, direction, matches) {
  const wanted = chunks.book.reasons.map(matches);
  /** @param {Span} span */
  const holdsOne = (span) => Boolean(span.counts?.some((count, i) => count > 0 && wanted[i]));
  const end = direction > 0 ? chunks.steps : 1;
  const step = await chunks.scan(n + direction, end, direction, (chunk, m) => wanted[chunk.reasonIndex(m)], holdsOne);
  return { step, inGap: chunks.lacking(Math.min(n, step || end), Math.max(n, step || end)).some(holdsOne) };
}

/**
 * Finds the step that closes the innermost of the branches open after step n.
 * @param {ChunkCache} chunks @param {number} n @param {number} level
 * @returns {Promise<Found>}
 */
export async function findBranchEnd(chunks, n, level) {
  /** @param {Span} span */
  const closesIt = (span) => span.minLevel < level;
  // Past a chunk that closes this branch, the same level is another branch's.
  const lost = chunks.lacking(n, chunks.steps).find(closesIt);
  const step = await chunks.scan(n + 1, lost?.first ?? chunks.steps, 1, (chunk, m) => chunk.level(m) < level, closesIt);
  return { step, inGap: !step && lost !== undefined };
}

/**
 * Returns the reasons that the run gives at least once.
 * @param {ChunkCache} chunks
 */
export function reasonsUsed(chunks) {
  return chunks.book.reasons.filter((_, i) => chunks.spans.some((span) => span.counts?.[i]));
}
