import { ask, deliverStop, find, sleep, submitOnce, tellClass, watchTeacher } from "./common.js";
import { keepFormDraft } from "./drafts.js";

const themeKey = "glassbox-theme";

function offerThemes() {
  const root = document.documentElement;
  try {
    const saved = localStorage.getItem(themeKey);
    if (saved) root.dataset.theme = saved;
  } catch {
    // Storage is switched off, so the system's theme stands.
  }
  find("#theme", HTMLElement).addEventListener("click", () => {
    const theme = getComputedStyle(root).colorScheme === "dark" ? "light" : "dark";
    root.dataset.theme = theme;
    try {
      localStorage.setItem(themeKey, theme);
    } catch {
      // The choice then lasts for this page only.
    }
  });
}

function confirmDeletions() {
  document.addEventListener("submit", (event) => {
    const question = event.target instanceof HTMLElement && event.target.dataset.confirm;
    if (question && !confirm(question)) event.preventDefault();
  });
}

/**
 * Refuses files before they are sent, since a browser shows no answer to an upload that is cut short.
 * @param {HTMLInputElement} input
 */
function checkFileSizes(input) {
  input.addEventListener("change", () => {
    const bytes = Array.from(input.files ?? []).reduce((sum, file) => sum + file.size, 0);
    input.setCustomValidity(bytes > Number(input.dataset.limit) ? (input.dataset.tooLarge ?? "") : "");
    input.reportValidity();
  });
}

/** Keeps a puzzle's file out of the form while another source is chosen. */
function sendFileOnlyIfChosen() {
  const input = find("#file", HTMLInputElement);
  find(".source .switch", HTMLElement).addEventListener("change", () => {
    input.disabled = !find("[name=source][value=file]", HTMLInputElement).checked;
  });
}

/** Brings a fault into view, and selects the line of typed text that it names. */
function showProblem() {
  const problem = find("#problem", HTMLElement);
  const line = Number(problem.dataset.line);
  problem.focus();
  if (problem.dataset.field === "text" && line > 0) {
    const box = find("#text", HTMLTextAreaElement);
    const lines = box.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
    box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    box.focus();
  }
  problem.scrollIntoView({ block: "center" });
}

async function showProgress() {
  const { task, lost } = find("#working", HTMLElement).dataset;
  const bar = find("progress", HTMLProgressElement);
  const stage = find("#stage", HTMLElement);
  for (;;) {
    const { status: code, body: now } = await ask(`${task}/progress`);
    // A server that was restarted refuses, and its page says why.
    if (now?.finished || code === 403 || code === 404) return location.reload();
    const status = now ? now.stage : lost;
    if (status && status !== stage.textContent) stage.textContent = status;
    find("#detail", HTMLElement).textContent = now?.detail ?? "";
    if (now?.total) bar.value = now.done / now.total;
    else bar.removeAttribute("value");
    await sleep(now ? 250 : 2000);
  }
}

function waitForTeacher() {
  const stop = watchTeacher((position) => {
    if (!position?.run && !position?.activity) return;
    stop();
    location.reload();
  });
}

async function countFollowers() {
  for (;;) {
    await tellClass();
    await sleep(2000);
  }
}

offerThemes();
confirmDeletions();
submitOnce();
deliverStop();
if (document.querySelector("form.order")) keepFormDraft();
for (const input of document.querySelectorAll("input")) if (input.dataset.limit) checkFileSizes(input);
if (document.querySelector("#file")) sendFileOnlyIfChosen();
if (document.querySelector("#problem")) showProblem();
if (document.querySelector("#working")) showProgress();
if (document.querySelector("#waiting")) waitForTeacher();
if (document.querySelector("#followers")) countFollowers();
