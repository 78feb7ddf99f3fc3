/** @import {Action, State} from "../types.js" */

/**
 * A batch is one page's actions that the server has not acknowledged. They are numbered from first.
 * @typedef {{sender: string, first: number, actions: Action[], since: number}} Batch
 */

/** The most actions in one request. The server has the same limit. */
const BATCH_SIZE = 500;
const RETRY_DELAY = 1000;
const TIMEOUT = 20_000;

/**
 * Sends actions until the server has them, and keeps them in localStorage meanwhile.
 *
 * Each page numbers its own actions under a name of its own, and the server passes over numbers
 * that it has seen. So any page may send any other's batch again, and one that opens does so.
 */
export class Outbox {
  /** Whether the last request went unanswered. */
  offline = false;
  #url;
  #prefix;
  #listener;
  /** @type {Batch} */
  #own = { sender: crypto.getRandomValues(new Uint32Array(2)).join("-"), first: 1, actions: [], since: Date.now() };
  /** The earlier pages' batches, and then this one's. @type {Batch[]} */
  #batches;
  #stale = false;
  #sending = false;

  /**
   * @param {string} url the attempt's
   * @param {{answered: (state: State) => void, failed: (why: string) => void}} listener why is empty if the server is out of reach
   */
  constructor(url, listener) {
    this.#url = url;
    this.#prefix = `glassbox-outbox ${url} `;
    this.#listener = listener;
    this.#batches = [...savedBatches(this.#prefix), this.#own];
  }

  /** The actions that the server has not acknowledged, in order. */
  get pending() {
    return this.#batches.flatMap((batch) => batch.actions);
  }

  /** @param {Action[]} actions */
  add(actions) {
    this.#own.actions.push(...actions);
    this.#save(this.#own);
    void this.#send();
  }

  /** Sends what is waiting, or else asks for the present state, which another tab may have changed. */
  refresh() {
    this.#stale = true;
    void this.#send();
  }

  async #send() {
    if (this.#sending) return;
    this.#sending = true;
    while (this.#stale || this.pending.length > 0) {
      const batch = this.#batches.find(({ actions }) => actions.length > 0) ?? this.#own;
      const actions = batch.actions.slice(0, BATCH_SIZE);
      const { status, body } = await post(`${this.#url}/actions`, { sender: batch.sender, first: batch.first, actions });
      // After a restart a shared server wants its new link, and the actions wait for that too.
      this.offline = status === 0 || status === 403 || status === 429 || status >= 500;
      if (this.offline) {
        this.#listener.failed(body);
        await new Promise((resolve) => setTimeout(resolve, RETRY_DELAY));
        continue;
      }
      this.#stale = false;
      batch.actions.splice(0, actions.length);
      batch.first += actions.length;
      this.#save(batch);
      if (status === 200) this.#listener.answered(JSON.parse(body));
      else this.#listener.failed(body);
    }
    this.#sending = false;
  }

  /** @param {Batch} batch */
  #save(batch) {
    try {
      if (batch.actions.length > 0) localStorage.setItem(this.#prefix + batch.sender, JSON.stringify(batch));
      // The tab that owns an adopted batch may have added to it since.
      else if (endOf(JSON.parse(localStorage.getItem(this.#prefix + batch.sender) ?? "null") ?? batch) <= batch.first) localStorage.removeItem(this.#prefix + batch.sender);
    } catch {
      // Without storage, the actions last as long as the page.
    }
  }
}

/** @param {Batch} batch */
function endOf({ first, actions }) {
  return first + actions.length;
}

/** @param {string} prefix @returns {Batch[]} */
function savedBatches(prefix) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return keys.map((key) => JSON.parse(localStorage.getItem(key) ?? "")).sort((a, b) => a.since - b.since);
  } catch {
    return [];
  }
}

/** The status is 0 if no whole answer came. @param {string} url @param {unknown} content */
async function post(url, content) {
  try {
    const response = await fetch(url, { method: "POST", body: JSON.stringify(content), signal: AbortSignal.timeout(TIMEOUT) });
    return { status: response.status, body: await response.text() };
  } catch {
    return { status: 0, body: "" };
  }
}
