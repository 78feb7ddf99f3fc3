/** @import {Reason} from "../types.js" */
/** @import {ChunkCache} from "./cache.js" */

/**
 * Returns the nearest step past n whose reason matches, or 0.
 * @param {ChunkCache} chunks @param {number} n @param {1 | -1} direction @param {(reason: Reason) => boolean} matches
 */
export function findReason(chunks, n, direction, matches) {
  const wanted = chunks.book.reasons.map(matches);
  return chunks.scan(
    n + direction, direction > 0 ? chunks.steps : 1, direction,
    (chunk, m) => wanted[chunk.reasonIndex(m)],
    (span) => Boolean(span.counts?.some((count, i) => count > 0 && wanted[i])),
  );
}

/**
 * Returns the step that closes the innermost of the branches open after step n, or 0.
 * @param {ChunkCache} chunks @param {number} n @param {number} level
 */
export function findBranchEnd(chunks, n, level) {
  return chunks.scan(n + 1, chunks.steps, 1, (chunk, m) => chunk.level(m) < level, (span) => span.minLevel < level);
}

/**
 * Returns the reasons that the run gives at least once.
 * @param {ChunkCache} chunks
 */
export function reasonsUsed(chunks) {
  return chunks.book.reasons.filter((_, i) => chunks.spans.some((span) => span.counts?.[i]));
}
