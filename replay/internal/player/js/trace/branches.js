import { opensBranch } from "./book.js";
import { reasonsUsed } from "./find.js";
/** @import {Step} from "../types.js" */
/** @import {Cursor} from "./cursor.js" */
/** @import {Reel} from "./reel.js" */

/**
 * The search tree is shown as the path to the current step, a row to each move.
 * A row also holds the latest few moves that were tried instead. A node's step is
 * absent if the page lacks it, and it has a closer if its branch has ended.
 *
 * @typedef {{n: number, step?: Step, closer?: Step, live?: boolean}} TreeNode
 * @typedef {{nodes: TreeNode[], more: boolean}} TreeRow
 * @typedef {{rows: TreeRow[], above: number}} Tree
 */

const TREE_ROWS = 40;
const ROW_BRANCHES = 4;
const ROWS_REMEMBERED = 2000;
/** How far after its parent a step of a frontier search is looked for. */
const SIBLING_REACH = 64;

/** Finds the search tree as it stands at a step. */
export class Branches {
  /** @type {Map<number, TreeRow>} */
  #remembered = new Map(); // by the step that opens the row's live branch
  #reel;
  #nested;

  /** @param {Reel} reel */
  constructor(reel) {
    this.#reel = reel;
    this.#nested = reasonsUsed(reel).some(opensBranch);
  }

  /** @param {Cursor} cursor @returns {Promise<Tree>} */
  async at({ chunk, step }) {
    if (!chunk || !step) return { rows: [], above: 0 };
    return this.#nested ? this.#byBranches(chunk.openers(step.n), step.n) : this.#byParents(step);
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
        row.nodes.push({ n: live, live: true, step: this.#reel.lacks(live) ? undefined : await this.#reel.step(live) });
        this.#remembered.set(live, row);
      }
      rows.push(row);
    }
    const last = await this.#closedBranches(openers.length, openers.at(-1) ?? 0, n);
    return { rows: last.nodes.length ? [...rows, last] : rows, above };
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
    const stoppedAt = await this.#reel.scan(until, opener + 1, -1, (chunk, n) => {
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
      if (this.#reel.lacks(span.first + span.steps)) closer = undefined;
      return span.minLevel <= level;
    });
    return { nodes, more: stoppedAt > 0 };
  }

  /**
   * A frontier search opens no branches, so its tree is that of its steps' parents.
   * @param {Step} current
   */
  async #byParents(current) {
    /** @type {TreeRow[]} */
    const rows = [];
    let step = current;
    for (; step.parent > 0 && rows.length < TREE_ROWS && !this.#reel.lacks(step.parent); step = await this.#reel.step(step.parent)) {
      if (step.reason.kind === "try") rows.unshift(await this.#siblings(step, current.n));
    }
    return { rows, above: step.parent > 0 ? step.depth : 0 };
  }

  /** @param {Step} live @param {number} until @returns {Promise<TreeRow>} */
  async #siblings(live, until) {
    /** @type {TreeNode[]} */
    const nodes = [{ n: live.n, step: live, live: true }];
    const stoppedAt = await this.#reel.scan(live.parent + 1, Math.min(until, live.parent + SIBLING_REACH), 1, (chunk, n) => {
      const step = chunk.step(n);
      if (n === live.n || step.parent !== live.parent || step.reason.kind !== "try") return false;
      if (nodes.length > ROW_BRANCHES) return true;
      nodes.push({ n, step });
      return false;
    });
    return { nodes: nodes.sort((a, b) => a.n - b.n), more: stoppedAt > 0 };
  }
}
