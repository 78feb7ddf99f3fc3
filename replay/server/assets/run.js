import { deliverStop, find, recall, remember, submitOnce, watchTeacher } from "./common.js";
import { offerLeading } from "./leading.js";

const VAST_STEPS = 1_000_000;

const controls = find(".run-controls", HTMLElement);
const run = Number(controls.dataset.run);
const shownStep = () => Number(find(".player", HTMLElement).dataset.step ?? 0);

/** Whether the player shows a question that is not answered yet. */
let asking = false;

/** @param {number} step @param {boolean} [question] whether to show the step's question in its place */
function goTo(step, question = false) {
  document.dispatchEvent(new CustomEvent("glassbox:goto", { detail: { step, asking: question } }));
}

/**
 * @param {string} name one of the player's events
 * @param {(detail: {step: number, cause: string, asking?: boolean, lang: string}) => void} listener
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

/** Shows the settings that the chosen format has, and warns of a vast file. */
function adaptDownload() {
  const form = find("#download form", HTMLFormElement);
  const [from, to] = [find("#from", HTMLInputElement), find("#to", HTMLInputElement)];
  const list = find("#step-list", HTMLInputElement);
  const step = find("#picture-step", HTMLInputElement);
  const adapt = () => {
    const chosen = new FormData(form);
    const format = chosen.get("format");
    const folds = format === "html" || format === "md" || format === "slides";
    const whole = format === "jsonl"; // another glassbox imports only a whole trace
    find("#details", HTMLElement).hidden = !folds;
    find("#separators", HTMLElement).hidden = format !== "csv";
    const [still, animated] = [format === "png" || format === "svg", format === "gif"];
    find("#picture-look", HTMLElement).hidden = !still && !animated;
    find("#still", HTMLElement).hidden = step.disabled = !still;
    find("#pace", HTMLElement).hidden = find("#picture-speed", HTMLInputElement).disabled = !animated;
    find("#embedding", HTMLFieldSetElement).hidden = find("#embedding", HTMLFieldSetElement).disabled = format !== "html";
    find("#listed", HTMLElement).hidden = list.disabled = !folds && !animated;
    const listed = !list.disabled && list.value.trim() !== "";
    find("#range", HTMLElement).hidden = whole || still;
    from.disabled = to.disabled = whole || still || listed;
    const [first, last] = whole ? ["", ""] : [from.value, to.value];
    const everyStep = !listed && !still && !animated && (!folds || chosen.get("detail") === "all" || first || last);
    find("#vast", HTMLElement).hidden = !everyStep || Number(last || to.max) - Number(first || 1) + 1 < VAST_STEPS;
  };
  form.addEventListener("input", adapt);
  find("[data-opens=download]", HTMLElement).addEventListener("click", () => {
    step.value = String(shownStep());
    adapt();
  });
}

/** A draft stays with its step until it is saved. */
function offerNotes() {
  /** @type {Record<number, string> | null} */
  const notes = JSON.parse(find("#note", HTMLElement).dataset.notes ?? "null");
  /** @type {Record<number, string>} */
  const drafts = recall(`notes-${run}`) ?? {};
  const form = find("#note form", HTMLFormElement);
  const text = find("#note textarea", HTMLTextAreaElement);
  const remove = find("#remove-note", HTMLElement);
  const unsaved = find("#unsaved", HTMLElement);
  let step = 0;
  find("[data-opens=note]", HTMLElement).addEventListener("click", () => {
    step = shownStep();
    goTo(step, asking);
    find("#note [name=step]", HTMLInputElement).value = find("#note-step", HTMLElement).textContent = String(step);
    text.value = drafts[step] ?? notes?.[step] ?? "";
    [remove.hidden, unsaved.hidden] = [!notes?.[step], true];
  });
  text.addEventListener("input", () => {
    drafts[step] = text.value;
    remember(`notes-${run}`, drafts);
  });
  form.addEventListener("submit", async (event) => {
    if (event.submitter?.hasAttribute("formmethod")) return; // Close
    event.preventDefault();
    const body = new URLSearchParams({ step: String(step), text: event.submitter === remove ? "" : text.value });
    const response = await fetch(form.action, { method: "POST", body, redirect: "manual" }).catch(() => null);
    unsaved.hidden = response?.type === "opaqueredirect";
    if (!unsaved.hidden) return;
    delete drafts[step];
    remember(`notes-${run}`, drafts);
    history.replaceState(null, "", `#step=${step}`);
    location.reload();
  });
}

/** A step that is on show has given its answer away, so the class is asked about the next. */
function offerAsking() {
  const form = find("#ask form", HTMLFormElement);
  find("[data-opens=ask]", HTMLElement).addEventListener("click", () => {
    goTo(shownStep(), asking);
    find("#ask [name=step]", HTMLInputElement).value = String(shownStep() + (asking ? 0 : 1));
  });
  form.addEventListener("input", () => (find("#ask-quiz", HTMLElement).hidden = new FormData(form).get("kind") !== "quiz"));
}

/** Puts a parameter into the page's address, or takes it out. @param {string} name @param {string | null} value */
function setParameter(name, value) {
  const address = new URL(location.href);
  if (value === null) address.searchParams.delete(name);
  else address.searchParams.set(name, value);
  history.replaceState(null, "", address);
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
    if (position.run === run && !position.noted) goTo(position.step, position.asking);
    else if (position.run || position.hidden || position.activity) {
      stop?.();
      location.replace("/follow"); // for another run's page, for this one's with its new note, for an activity, or to wait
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
    setParameter("follow", on ? "" : null);
  }

  button.addEventListener("click", () => follow(!stop));
  onPlayer("step", ({ cause }) => stop && (cause === "user" || cause === "play") && follow(false));
  // A browser that is too old for the player never opens it, and so is not counted as following.
  button.hidden = true;
  onPlayer("step", ({ cause }) => {
    button.hidden = false;
    if (cause === "open" && !stop && new URLSearchParams(location.search).has("follow")) follow(true);
  });
}

joinPlayer();
submitOnce();
onPlayer("step", (detail) => (asking = Boolean(detail.asking)));
onPlayer("language", ({ lang }) => {
  document.cookie = `glassbox-lang=${lang}; path=/; max-age=31536000; samesite=lax`;
  setParameter("lang", lang);
});
// A copied address should open in the language that its sender saw.
if (document.documentElement.lang !== "en") setParameter("lang", document.documentElement.lang);
deliverStop();
offerDialogs();
adaptDownload();
if (document.querySelector("#try")) onPlayer("step", ({ step }) => (find("#try input", HTMLInputElement).value = String(step)));
if (document.querySelector("#note")) offerNotes();
if (document.querySelector("#ask")) offerAsking();
if (document.querySelector("#lead")) offerLeading(run, goTo);
if (document.querySelector("#follow")) offerFollowing();
