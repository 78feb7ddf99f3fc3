/**
 * Returns what was saved under a key, if anything.
 * @param {string} key
 */
export function load(key) {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined; // a sandboxed frame has no storage
  }
}

/** @param {string} key @param {string} value */
export function save(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {
    // Without storage, or with a full one, a choice lasts as long as the page.
  }
}
