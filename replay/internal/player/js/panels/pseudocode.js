import { el, setAttributes } from "../ui/dom.js";
import { WORDS } from "../ui/words.js";
/** @import {Cursor} from "../trace/cursor.js" */
/** @import {Panel} from "../ui/tabs.js" */

/**
 * Shows the strategy's pseudocode, with the current step's line lit.
 * @param {Cursor} cursor
 * @returns {Panel}
 */
export function pseudocodePanel(cursor) {
  const lines = (cursor.book.setup.messages.pseudocode ?? []).map(({ indent = 0, text }) => {
    const line = el("li", {}, text);
    line.style.setProperty("--indent", String(indent));
    return line;
  });
  const element = el("div", {}, el("ol", { class: "p-code" }, ...lines));
  const refresh = () => {
    const reason = cursor.step?.reason;
    lines.forEach((line, i) => {
      const lit = i === reason?.line;
      setAttributes(line, { "aria-current": lit && "step", class: lit && "t-" + reason.kind });
      if (lit) element.scrollTop = Math.max(Math.min(element.scrollTop, line.offsetTop), line.offsetTop + line.offsetHeight - element.clientHeight);
    });
  };
  return { id: "pseudocode", name: WORDS.pseudocode, element, refresh };
}
