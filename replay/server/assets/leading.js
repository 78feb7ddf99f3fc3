import { deliverStop, find, recall, remember, sleep, tellClass } from "./common.js";

/**
 * Sends the teacher's steps one request at a time, so that they arrive in order.
 * @param {number} run
 * @param {(step: number, asking?: boolean) => void} goTo
 */
export function offerLeading(run, goTo) {
  const button = find("#lead", HTMLElement);
  /** Names this spell of leading, so that the page can tell when another has taken over. */
  let leader = "";
  /** The last leader that the server heard from. It only continues, and so never takes the class from another page. */
  let heard = "";
  /** The step on show, with a question mark while its question is unanswered. */
  let shown = "0";
  /** @type {string[]} */
  let unsent = [];
  let sending = false;

  function letGo() {
    [leader, unsent, button.dataset.state] = ["", [], "off"];
  }

  async function send() {
    if (sending) return;
    sending = true;
    do {
      const [steps, sender] = [unsent, leader];
      unsent = [];
      const form = new URLSearchParams([["run", String(run)], ["leader", sender], ...steps.map((step) => ["step", step])]);
      if (sender === heard) form.set("continuing", "");
      const { status, body } = await tellClass(form);
      if (leader !== sender) continue; // the answer is out of date
      if (status === 404 || (body && body.leader !== leader)) letGo();
      else if (body) [heard, button.dataset.state] = [sender, "on"];
      else {
        [button.dataset.state, unsent] = [status === 403 ? "restarted" : "lost", [shown]];
        break;
      }
    } while (unsent.length > 0);
    sending = false;
  }

  function pass() {
    unsent = [...unsent.slice(-255), shown];
    send();
  }

  /** A page that is reloaded, as after saving a note, goes on leading from where the class is. @param {string} earlier */
  async function resume(earlier) {
    const { body } = await tellClass();
    if (leader || body?.leader !== earlier || body.run !== run) return;
    [leader, heard, button.dataset.state] = [earlier, earlier, "on"];
    goTo(body.step, body.asking);
  }

  button.addEventListener("click", async () => {
    if (!leader) {
      [leader, button.dataset.state] = [Math.random().toString(36).slice(2), "on"];
      return pass();
    }
    const stopped = leader;
    remember("stop", stopped);
    letGo();
    while (sending) await sleep(10);
    await deliverStop(stopped);
  });

  // It is stored only between two pages, since a duplicated tab gets a copy of the storage.
  const earlier = recall("leader");
  remember("leader", null);
  addEventListener("pagehide", () => remember("leader", leader));
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));

  document.addEventListener("glassbox:step", (event) => {
    const { step, cause, asking } = /** @type {CustomEvent} */ (event).detail;
    shown = asking ? `${step}?` : String(step);
    if (leader) pass();
    else if (cause === "open" && earlier && navigation?.type === "reload") resume(earlier);
  });
  setInterval(() => leader && send(), 2000);
}
