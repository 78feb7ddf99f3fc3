import { opensBranch } from "./book.js";
import { reasonsUsed } from "./find.js";
/** @import {Step} from "../types.js" */
/** @import {Cursor} from "./cursor.js" */
/** @import {ChunkCache} from "./cache.js" */

/**
 * The search tree is shown as the path to the current step, a row to each move.
 * A row also holds the latest few moves that were tried instead. A node's step is
 * absent if the page lacks it, and it has a closer if its branch has ended.
 *
 * @typedef {{n: number, step?: Step, closer?: Step, live?: boolean}} TreeNode
 * @typedef {{nodes: TreeNode[], more: boolean}} TreeRow
 * @typedef {{rows: TreeRow[], cut: boolean}} Tree a tree is cut if its first rows are left out
 */

const TREE_ROWS = 40;
const ROW_BRANCHES = 4;
const ROWS_REMEMBERED = 2000;
/** How far back a frontier search's other moves are looked for, in steps. */
const SIBLING_REACH = 50_000;

/** Finds the search tree as it stands at a step. */
export class Branches {
  /** @type {Map<number, TreeRow>} */
  #remembered = new Map(); // by the step that opens the row's live branch
  #chunks;
  #nested;

  /** @param {ChunkCache} chunks */
  constructor(chunks) {
    this.#chunks = chunks;
    this.#nested = reasonsUsed(chunks).some(opensBranch);
  }

  /** @param {Cursor} cursor @returns {Promise<Tree>} */
  async at({ chunk, step, lastMove }) {
    if (!chunk || !step) return { rows: [], cut: false };
    return this.#nested ? this.#byBranches(chunk.openers(step.n), step.n) : this.#byParents(lastMove ?? step);
  }

  /** @param {number[]} openers @param {number} n */
  async #byBranches(openers, n) {
    if (this.#remembered.size > ROWS_REMEMBERED) this.#remembered.clear();
    const above = Math.max(openers.length - TREE_ROWS, 0);
    const rows = [];
    for (let level = above; level < openers.length; level++) {
      const live = openers[level];
      let row = this.#remembered.get(live);
      if (!row) {
        row = await this.#closedBranches(level, openers[level - 1] ?? 0, live - 1);
        row.nodes.push({ n: live, live: true, step: this.#chunks.lacks(live) ? undefined : await this.#chunks.step(live) });
        this.#remembered.set(live, row);
      }
      rows.push(row);
    }
    const last = await this.#closedBranches(openers.length, openers.at(-1) ?? 0, n);
    return { rows: last.nodes.length ? [...rows, last] : rows, cut: above > 0 };
  }

  /**
   * Finds the branches that opened and closed directly within one, by a given step.
   * @param {number} level @param {number} opener @param {number} until
   * @returns {Promise<TreeRow>}
   */
  async #closedBranches(level, opener, until) {
    /** @type {TreeNode[]} */
    const nodes = [];
    /** @type {Step | undefined} */
    let closer;
    const othersInGap = this.#chunks.lacking(opener, until + 1).some((span) => span.minLevel <= level && span.maxLevel > level);
    const stoppedAt = await this.#chunks.scan(until, opener + 1, -1, (chunk, n) => {
      const [before, after] = [chunk.level(n - 1), chunk.level(n)];
      if (before > level && after === level) {
        if (nodes.length === ROW_BRANCHES) return true;
        closer = chunk.step(n);
      } else if (before === level && after > level && closer) {
        nodes.unshift({ n, step: chunk.step(n), closer });
        closer = undefined;
      }
      return false;
    }, (span) => {
      // A branch whose ends are on both sides of the gap may really be many.
      if (othersInGap && this.#chunks.lacks(span.first + span.steps)) closer = undefined;
      return span.minLevel <= level;
    });
    return { nodes, more: stoppedAt > 0 || othersInGap };
  }

  /**
   * A frontier search opens no branches, so its tree is that of its steps' parents.
   * @param {Step} current
   */
  async #byParents(current) {
    /** @type {Map<number, TreeRow>} */
    const rows = new Map(); // by parent, the deepest first
    let step = current;
    for (; step.parent > 0 && rows.size < TREE_ROWS; step = await this.#chunks.step(step.parent)) {
      if (isMove(step)) rows.set(step.parent, { nodes: [{ n: step.n, step, live: true }], more: false });
      if (this.#chunks.lacks(step.parent)) break;
    }
    await this.#chunks.scan(current.n, Math.max(step.parent || step.n, current.n - SIBLING_REACH), -1, (chunk, n) => {
      const row = rows.get(chunk.parent(n));
      if (!row || row.nodes[0].n === n || chunk.step(n).reason.kind !== "try") return false;
      if (row.nodes.length > ROW_BRANCHES) row.more = true;
      else row.nodes.push({ n, step: chunk.step(n) });
      return false;
    });
    for (const row of rows.values()) row.nodes.sort((a, b) => a.n - b.n);
    return { rows: [...rows.values()].reverse(), cut: step.parent > 0 };
  }
}

/** @param {Step} step */
function isMove({ reason, depth }) {
  return depth > 0 && (reason.kind === "try" || reason.kind === "deduce");
}
