/**
 * Where the teacher is. Run 0 means that no one is leading, noted that a note has just changed,
 * and hidden that pupils may not see the teacher's run. Activity is the one that is open, if any.
 * @typedef {{run: number, step: number, asking?: boolean, noted?: boolean, hidden?: boolean, activity?: number}} Position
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

/** Makes a double tap send a form marked data-once a single time. */
export function submitOnce() {
  let last = -Infinity;
  document.addEventListener("submit", (event) => {
    if (!(event.target instanceof HTMLElement && "once" in event.target.dataset)) return;
    if (event.timeStamp - last < 2000) event.preventDefault();
    else last = event.timeStamp;
  });
}

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * Returns what this tab has stored under a name, or null.
 * @param {string} name
 * @returns {any}
 */
export function recall(name) {
  try {
    return JSON.parse(sessionStorage.getItem(`glassbox-${name}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} name @param {unknown} value */
export function remember(name, value) {
  try {
    sessionStorage.setItem(`glassbox-${name}`, JSON.stringify(value));
  } catch {
    // Storage is switched off or full, so the value lasts for this page only.
  }
}

/**
 * Returns the server's answer. The body is null after a refusal, and the status is 0 if the server is out of reach.
 * @param {string} url
 * @param {RequestInit} [request]
 * @returns {Promise<{status: number, body: any}>}
 */
export async function ask(url, request) {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(10_000), ...request });
    return { status: response.status, body: response.ok ? await response.json() : null };
  } catch {
    return { status: 0, body: null };
  }
}

/**
 * Passes the teacher's steps on to the class, and shows how many are following.
 * With no steps it only asks.
 * @param {URLSearchParams} [steps]
 */
export async function tellClass(steps) {
  const answer = await ask("/live", { method: "POST", body: steps });
  if (answer.body) find("#followers", HTMLElement).textContent = String(answer.body.followers);
  return answer;
}

/**
 * Tells the server that a leader has stopped, and tries until it hears. The tab's next page takes over the trying.
 * @param {string | null} leader
 */
export async function deliverStop(leader = recall("stop")) {
  if (!leader) return;
  while ((await ask(`/live?leader=${leader}`, { method: "DELETE" })).status === 0) await sleep(1000);
  remember("stop", null);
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
