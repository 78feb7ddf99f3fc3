import { button, el, setAttributes } from "./dom.js";
/** @import {Wording} from "../types.js" */
/** @import {Playback} from "../playback.js" */

/** @typedef {{id: string, name: Wording, element: HTMLElement, refresh: () => void | Promise<void>}} Panel */

/** The milliseconds between refreshes of a panel during fast play. */
const FAST_REFRESH = 340;

/** Shows one panel at a time, and keeps only that one up to date. */
export class Tabs {
  #playback;
  #tabs;
  #current;
  #busy = false;
  #stale = false;
  element;

  /** @param {Playback} playback @param {Panel[]} panels */
  constructor(playback, panels) {
    this.#playback = playback;
    this.#current = panels[0];
    this.#tabs = new Map(panels.map((panel) => [panel, this.#makeTab(panel)]));
    const list = el("div", { class: "p-tabs", role: "tablist" }, ...this.#tabs.values());
    list.addEventListener("keydown", (event) => {
      const shift = { ArrowLeft: panels.length - 1, ArrowRight: 1 }[event.key];
      if (!shift) return;
      event.preventDefault();
      this.select(panels[(panels.indexOf(this.#current) + shift) % panels.length]);
      this.#tabs.get(this.#current)?.focus();
    });
    this.element = el("div", { class: "p-panels" }, list, ...panels.map((panel) => panel.element));
    this.select(this.#current);
    playback.on(["step", "pace"], () => this.#refresh());
  }

  /** @param {Panel} panel */
  #makeTab(panel) {
    const tab = button("p-tab", () => this.select(panel), panel.name);
    setAttributes(tab, { role: "tab", id: "p-tab-" + panel.id, "aria-controls": "p-" + panel.id });
    setAttributes(panel.element, { role: "tabpanel", id: "p-" + panel.id, class: "p-panel", tabindex: 0, "aria-labelledby": tab.id });
    return tab;
  }

  /** @param {Panel} chosen */
  select(chosen) {
    this.#current = chosen;
    for (const [panel, tab] of this.#tabs) {
      setAttributes(tab, { "aria-selected": String(panel === chosen), tabindex: panel === chosen ? 0 : -1 });
      panel.element.hidden = panel !== chosen;
    }
    void this.#refresh();
  }

  /** Steps that pass while a panel is at work are caught up with afterwards, all at once. */
  async #refresh() {
    this.#stale = true;
    if (this.#busy) return;
    this.#busy = true;
    while (this.#stale) {
      this.#stale = false;
      try {
        await this.#current.refresh();
      } catch (fault) {
        this.#playback.report(fault);
      }
      if (this.#playback.fast) await new Promise((resolve) => setTimeout(resolve, FAST_REFRESH));
    }
    this.#busy = false;
  }
}
