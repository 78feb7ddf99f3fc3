/** Two clicks within this many milliseconds and pixels are a double tap. */
const DOUBLE_TAP = { time: 450, distance: 20 };

/**
 * Makes a double tap act once. If the first tap replaces its button, the second would land on something unseen.
 * @param {HTMLElement} root
 */
export function ignoreDoubleTaps(root) {
  /** @type {{event: MouseEvent, button: Element | null} | undefined} */
  let last;
  root.addEventListener("click", (event) => {
    if (event.detail === 0 || !(event.target instanceof Element)) return; // a key, or a script
    const replaced = last?.button?.isConnected === false;
    if (last && replaced && isDoubleTap(last.event, event)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = { event, button: event.target.closest("button") };
    }
  }, { capture: true });
}

/** @param {MouseEvent} first @param {MouseEvent} second */
function isDoubleTap(first, second) {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP.time && distance < DOUBLE_TAP.distance;
}
