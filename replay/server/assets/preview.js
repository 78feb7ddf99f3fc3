import { msg } from "../../internal/player/js/trace/text.js";
import { el, fill, reader } from "../../internal/player/js/ui/dom.js";
import { Editor } from "../../internal/tryit/js/editor/editor.js";
import { glyph } from "../../internal/tryit/js/touch/buttons.js";
import { ask, find, recall, remember } from "./common.js";
/** @import {Wording} from "../../internal/player/js/types.js" */
/** @import {Draft} from "../../internal/tryit/js/types.js" */

/** @typedef {{read?: boolean, draft?: Draft, picture?: string, notes?: Wording[], fault?: Wording, quote?: string, kept?: string}} Preview */

/** How long typing must pause before the server is asked, and how long until it is asked again, in milliseconds. */
const PAUSE = 250;
const RETRY_DELAY = 2000;
const UNDO_DEPTH = 200;

const UNANSWERED = msg("glassbox does not answer, so this is not checked yet. What you enter is kept.");
const NOT_SHOWN = msg("This puzzle is too large to show here.");

const form = find("form.order", HTMLFormElement);
const box = find("#text", HTMLTextAreaElement);
const fileInput = find("#file", HTMLInputElement);
const fileKey = `file-${form.dataset.puzzle}`;

/** @type {Editor | undefined} */
let editor;
/** The text that the board last wrote. Reading it back can only add marks. @type {string | undefined} */
let written;
/** The texts before each touch of the board. @type {string[]} */
const past = [];
/** Counts changes, so that an answer about an earlier text is dropped. */
let version = 0;
let timer = 0;
let asking = false;
/** The chosen file that the server has yet to be sent. @type {File | undefined} */
let unsent;

const source = () => find("[name=source]:checked", HTMLInputElement).value;

/** @param {string} selector */
const part = (selector) => find(`.from-${source()} ${selector}`, HTMLElement);

/** @param {string} text */
function setText(text) {
  box.value = text;
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Changes the text in a way that can be undone. @param {string} text */
function replaceText(text, joined = false) {
  if (text === box.value) return;
  if (!joined) past.push(box.value);
  past.splice(0, past.length - UNDO_DEPTH);
  setText(text);
}

function undo() {
  const text = past.pop();
  if (text !== undefined) setText(text);
}

/** @param {number} delay */
function askSoon(delay) {
  clearTimeout(timer);
  timer = window.setTimeout(refresh, delay);
}

/** @param {Event} event */
function changed({ target, isTrusted }) {
  version++;
  const isOption = target instanceof Element && target.matches("[name^=opt-], [name=index]");
  if (isOption || (target === box && box.value !== written)) {
    written = undefined;
    if (editor) editor.stale = true;
  }
  if (target === box && isTrusted) past.length = 0; // an undo would take what was typed with it
  if (target === box || target === fileInput) {
    document.querySelector(`.from-${source()} #problem`)?.remove();
    for (const name of ["aria-invalid", "aria-errormessage"]) /** @type {Element} */ (target).removeAttribute(name);
  }
  document.querySelector("#undo-entry")?.setAttribute("aria-disabled", String(past.length === 0));
  form.dataset.previewed = "false";
  askSoon(target === box && document.activeElement !== box && written === undefined ? 0 : PAUSE);
}

/** Asks about the text or the file, one request at a time. */
async function refresh() {
  const hasFile = unsent || find("[name=kept-file]", HTMLInputElement).value;
  if (asking || !(source() === "text" || (source() === "file" && hasFile))) return;
  const [asked, body, file] = [version, new FormData(form), source() === "file" ? unsent : undefined];
  body.delete(source() === "text" ? "kept-file" : "text");
  if (file) body.set("file", file);
  else body.delete("file");
  asking = true;
  const { status, body: preview } = await ask(`/preview/${form.dataset.puzzle}`, { method: "POST", body });
  asking = false;
  if (preview && file && file === unsent) keepFile(preview.kept, file.name);
  if (asked !== version) return askSoon(0);
  if (preview) show(preview);
  else tell({ notes: [status === 413 ? NOT_SHOWN : UNANSWERED] });
  if (!preview && status !== 413) askSoon(RETRY_DELAY);
  form.dataset.previewed = String(Boolean(preview));
}

/** @param {Preview} preview */
function show(preview) {
  const { draft, picture, fault } = preview;
  const scene = part(".scene");
  tell(preview);
  if (source() === "file" && !preview.kept) keepFile("", ""); // the server has been restarted
  if (source() === "text" && editor && box.value === written) {
    editor.mark(draft?.marks);
    return;
  }
  // While the text cannot be read, the last picture stays, dimmed.
  scene.inert = !draft && !picture && fault !== undefined;
  if (draft) showDraft(scene, draft);
  else if (!scene.inert) {
    const figure = el("div", { class: "figure", role: "img", "aria-label": msg("The puzzle, as it was read") });
    figure.innerHTML = picture ?? ""; // the server's drawing escapes all that it takes from a text
    fill(scene, picture && figure);
  }
}

/** @param {HTMLElement} scene @param {Draft} draft */
function showDraft(scene, draft) {
  const hadFocus = scene.contains(document.activeElement);
  if (editor?.suits(draft)) editor.show(draft);
  else editor = new Editor(draft, (text, joined) => replaceText((written = text), joined));
  if (editor.element.parentNode !== scene) fill(scene, editor.element);
  if (hadFocus && !scene.contains(document.activeElement)) editor.surface.select(editor.surface.cursor, true);
}

/** Shows what the reader said. @param {Preview} preview */
function tell({ read, notes = [], fault, quote }) {
  const isRepeat = document.querySelector(`.from-${source()} #problem`) !== null;
  const said = el("div", {},
    fault && !isRepeat && el("div", { class: "problem" }, glyph("warning"), el("div", {}, el("p", {}, fault), quote && el("pre", {}, quote))),
    ...notes.map((note) => el("p", { class: "remark sentence" }, note)),
    read && notes.length === 0 && el("p", { class: "remark fine" }, glyph("check"), msg("glassbox can read this.")));
  // Or a screen reader would say it again.
  if (said.textContent !== part(".verdict").textContent) fill(part(".verdict"), said);
}

/** A browser cannot be handed a file back, so the server keeps it, and the tab keeps its name. @param {string} id @param {string} name */
function keepFile(id, name) {
  unsent = undefined;
  find("[name=kept-file]", HTMLInputElement).value = id;
  find("[name=kept-name]", HTMLInputElement).value = name;
  const notice = find("#kept", HTMLElement);
  notice.textContent = notice.dataset.says?.replace("%s", () => name) ?? "";
  notice.hidden = !id || Boolean(fileInput.files?.length);
  remember(fileKey, [id, name]);
}

function start() {
  reader.lang = document.documentElement.lang;
  const [id, name] = recall(fileKey) ?? [];
  if (id && !("sent" in form.dataset)) keepFile(id, name);
  fileInput.addEventListener("change", (event) => {
    keepFile("", "");
    unsent = fileInput.validity.valid ? fileInput.files?.[0] : undefined;
    fill(part(".scene"));
    fill(part(".verdict"));
    changed(event);
    askSoon(0);
  });
  form.addEventListener("input", changed);
  for (const button of form.querySelectorAll("button")) {
    const { blank } = button.dataset;
    if (blank) button.addEventListener("click", () => replaceText(blank));
    if (button.id === "undo-entry") button.addEventListener("click", undo);
  }
  find(".from-text .preview", HTMLElement).addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.key !== "z") return;
    event.preventDefault();
    undo();
  });
  for (const preview of form.querySelectorAll(".preview")) preview.removeAttribute("hidden");
  void refresh();
}

start();
