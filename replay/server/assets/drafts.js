import { find, recall, remember } from "./common.js";

/** Keeps what is typed into a puzzle's form through a reload, another tab of the form and a change of language. */
export function keepFormDraft() {
  const form = find("form.order", HTMLFormElement);
  const { puzzle, purpose } = form.dataset;
  const key = `form-${puzzle}`;
  const fields = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[name]:not([type=file], [type=hidden])")]);
  /** @param {HTMLInputElement} field */
  const isTicked = (field) => field.type === "radio" || field.type === "checkbox";
  /** A race has several strategies and a recording has one, so each purpose keeps its own. @param {HTMLInputElement} field */
  const nameOf = (field) => [field.name === "strategy" ? purpose : "", field.name, isTicked(field) ? field.value : ""].join(" ");

  /** @type {Record<string, string | boolean>} */
  const draft = recall(key) ?? {};
  form.addEventListener("input", () => {
    for (const field of fields) draft[nameOf(field)] = isTicked(field) ? field.checked : field.value;
    remember(key, draft);
  });
  if ("sent" in form.dataset) return; // the server has filled it in
  for (const field of fields) {
    const kept = draft[nameOf(field)];
    if (typeof kept === "boolean") field.checked = kept;
    else if (kept !== undefined) field.value = kept;
    if (kept) field.closest("details")?.setAttribute("open", "");
  }
}
