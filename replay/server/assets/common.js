/**
 * Where the teacher is. Run 0 means that no one is leading, and noted that a note has just changed.
 * @typedef {{run: number, step: number, noted?: boolean}} Position
 */

/**
 * Returns an element that the page is known to have.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 */
export function find(selector, type) {
  const element = document.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page has no ${selector}`);
  return element;
}

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * Returns the server's answer, or null if it refused or is out of reach.
 * @param {string} url
 * @param {RequestInit} [request]
 * @returns {Promise<any>}
 */
export async function ask(url, request) {
  try {
    const response = await fetch(url, request);
    return response.ok ? await response.json() : null;
  } catch {
    return null;
  }
}

/**
 * Passes the teacher's steps on to the class, and shows how many are following.
 * With no steps it only asks.
 * @param {URLSearchParams} [steps]
 * @returns {Promise<Position | null>}
 */
export async function tellClass(steps) {
  const report = await ask("/live", { method: "POST", body: steps });
  if (report) find("#followers", HTMLElement).textContent = String(report.followers);
  return report;
}

/**
 * Reports each of the teacher's positions, and null while the server is out of
 * reach, until the returned function is called. A hidden tab lets go of its
 * stream, since a browser has only six connections to one server.
 * @param {(position: Position | null) => void} report
 */
export function watchTeacher(report) {
  /** @type {EventSource | undefined} */
  let events;
  let retry = 0;
  const hangUp = () => {
    events?.close();
    clearTimeout(retry);
  };
  const connect = () => {
    hangUp();
    if (document.hidden) return;
    events = new EventSource("/live");
    events.onmessage = (event) => report(JSON.parse(event.data));
    // A browser gives up for good after a refusal, so we do the retrying.
    events.onerror = () => {
      hangUp();
      retry = window.setTimeout(connect, 500 + Math.random() * 1000);
      report(null);
    };
  };
  document.addEventListener("visibilitychange", connect);
  connect();
  return () => {
    document.removeEventListener("visibilitychange", connect);
    hangUp();
  };
}
