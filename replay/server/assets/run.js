import { ask, find, sleep, tellClass, watchTeacher } from "./common.js";

const controls = find(".run-controls", HTMLElement);
const run = Number(controls.dataset.run);
const shownStep = () => Number(find(".player", HTMLElement).dataset.step ?? 0);

/** @param {number} step */
function goTo(step) {
  document.dispatchEvent(new CustomEvent("glassbox:goto", { detail: { step } }));
}

/**
 * @param {string} name one of the player's events
 * @param {(detail: {step: number, cause: string, lang: string}) => void} listener
 */
function onPlayer(name, listener) {
  document.addEventListener(`glassbox:${name}`, (event) => listener(/** @type {CustomEvent} */ (event).detail));
}

function joinPlayer() {
  find(".player-extras", HTMLElement).append(controls);
  for (const button of controls.querySelectorAll(".button")) {
    if (!(button instanceof HTMLElement)) continue;
    // After a click, the space bar should play rather than press that button again.
    button.addEventListener("click", (event) => event.detail > 0 && button.blur());
    // On a narrow screen only the icon shows.
    button.addEventListener("pointerenter", () => (button.title = button.innerText));
  }
}

function offerDialogs() {
  for (const button of controls.querySelectorAll("[data-opens]")) {
    const dialog = find(`#${button.getAttribute("data-opens")}`, HTMLDialogElement);
    button.addEventListener("click", () => dialog.showModal());
  }
}

function offerNotes() {
  /** @type {Record<number, string> | null} */
  const notes = JSON.parse(find("#note", HTMLElement).dataset.notes ?? "null");
  const text = find("#note textarea", HTMLTextAreaElement);
  const remove = find("#remove-note", HTMLElement);
  find("[data-opens=note]", HTMLElement).addEventListener("click", () => {
    const step = shownStep();
    goTo(step);
    find("#note [name=step]", HTMLInputElement).value = find("#note-step", HTMLElement).textContent = String(step);
    text.value = notes?.[step] ?? "";
    remove.hidden = !text.value;
  });
  remove.addEventListener("click", () => (text.value = ""));
}

/** Sends the teacher's steps one request at a time, so that they arrive in order. */
function offerLeading() {
  const button = find("#lead", HTMLElement);
  /** @type {number[]} */
  let unsent = [];
  let sending = false;
  let clicks = 0;
  const leading = () => button.dataset.state !== "off";

  async function send() {
    if (sending) return;
    sending = true;
    do {
      const [steps, clicksBefore] = [unsent, clicks];
      unsent = [];
      const now = await tellClass(new URLSearchParams([["run", String(run)], ...steps.map((step) => ["step", String(step)])]));
      if (clicks !== clicksBefore) continue; // the answer is out of date
      if (!now) {
        if (leading()) [button.dataset.state, unsent] = ["lost", [shownStep()]];
        break;
      }
      if (now.run !== run) [button.dataset.state, unsent] = ["off", []]; // another page has taken over
      else if (leading()) button.dataset.state = "on";
    } while (unsent.length > 0);
    sending = false;
  }

  /** @param {number} step */
  function pass(step) {
    unsent = [...unsent.slice(-255), step];
    send();
  }

  button.addEventListener("click", async () => {
    clicks++;
    button.dataset.state = leading() ? "off" : "on";
    if (leading()) return pass(shownStep());
    unsent = [];
    while (sending) await sleep(10);
    await ask("/live", { method: "DELETE" });
  });
  onPlayer("step", async ({ step, cause }) => {
    if (leading()) return pass(step);
    // The teacher who comes back to the class's run, as after saving a note, is still leading it.
    if (cause === "open" && (await tellClass())?.run === run && clicks === 0) {
      button.dataset.state = "on";
      pass(shownStep());
    }
  });
  setInterval(() => leading() && send(), 2000);
}

function offerFollowing() {
  const button = find("#follow", HTMLElement);
  /** @type {(() => void) | null} */
  let stop = null;
  let lostTimer = 0;

  /** @param {import("./common.js").Position | null} position */
  function arrive(position) {
    if (!position) {
      // The server ends a stream now and then, which is not worth showing.
      lostTimer ||= window.setTimeout(() => (button.dataset.state = "lost"), 2500);
      return;
    }
    show(position.run ? "on" : "idle");
    if (position.run === run && !position.noted) goTo(position.step);
    else if (position.run) {
      stop?.();
      location.replace("/follow"); // for another run's page, or for this one's with its new note
    }
  }

  /** @param {string} state */
  function show(state) {
    clearTimeout(lostTimer);
    [lostTimer, button.dataset.state] = [0, state];
  }

  /** @param {boolean} on */
  function follow(on) {
    stop?.();
    stop = on ? watchTeacher(arrive) : null;
    show(on ? "idle" : "off");
    history.replaceState(null, "", location.pathname + (on ? "?follow" : "") + location.hash);
  }

  button.addEventListener("click", () => follow(!stop));
  onPlayer("step", ({ cause }) => stop && (cause === "user" || cause === "play") && follow(false));
  if (new URLSearchParams(location.search).has("follow")) follow(true);
}

joinPlayer();
onPlayer("language", ({ lang }) => (document.cookie = `glassbox-lang=${lang}; path=/; max-age=31536000; samesite=lax`));
offerDialogs();
if (document.querySelector("#note")) offerNotes();
if (document.querySelector("#lead")) offerLeading();
if (document.querySelector("#follow")) offerFollowing();
