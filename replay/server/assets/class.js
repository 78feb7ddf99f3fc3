import { Outbox } from "../../internal/tryit/js/attempt/outbox.js";
import { ask, find, recall, remember, sleep, watchTeacher } from "./common.js";

const POLL_DELAY = 1500;

/** Reloads a pupil's page when an activity opens or closes. After one, it follows a teacher who begins to lead. */
function watchActivity() {
  const announced = Number(find("[data-announced]", HTMLElement).dataset.announced);
  let wasIdle = false;
  /** @param {string} address */
  const leave = (address) => {
    stop();
    location.assign(address);
  };
  const stop = watchTeacher((position) => {
    if (!position) return;
    if ((position.activity ?? 0) !== announced) leave(location.pathname); // a reload would send a refused form again
    else if (position.run && wasIdle && !announced) leave("/follow");
    wasIdle = !position.run;
  });
}

/** Sends what a pupil had not yet sent when they handed the device on. */
function sendLeftovers() {
  for (const link of document.querySelectorAll(".names a")) {
    const outbox = new Outbox(link.getAttribute("href") ?? "", { answered() {}, failed() {} });
    if (outbox.pending.length > 0) outbox.refresh();
  }
}

/** Sends an answer until the server has it, and then shows what comes next. */
function offerAnswers() {
  const form = find("#answer", HTMLFormElement);
  const fields = find("#answer fieldset", HTMLFieldSetElement);
  const notice = find("#unsent", HTMLElement);
  const { url = "", question } = form.dataset;
  const slot = Number(question);
  const choices = /** @type {RadioNodeList} */ (form.elements.namedItem("choice"));
  const outbox = new Outbox(url, {
    answered: () => outbox.pending.length === 0 && location.reload(),
    failed(why) {
      [notice.hidden, notice.textContent] = [false, outbox.offline ? (notice.dataset.offline ?? "") : why];
      fields.disabled = outbox.offline;
      notice.scrollIntoView({ block: "nearest" });
    },
  });
  /** @param {string} kind @param {number} [value] */
  const send = (kind, value) => {
    if (fields.disabled) return;
    fields.disabled = true;
    outbox.add([{ kind, slot, value }]);
  };
  const draft = `choice ${url} ${slot}`;
  choices.value = recall(draft) ?? "";
  form.addEventListener("change", () => remember(draft, choices.value));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send("answer", Number(choices.value));
  });
  document.querySelector("#ask-hint")?.addEventListener("click", () => send("hint"));
  fields.disabled = outbox.pending.length > 0;
  if (fields.disabled) outbox.refresh();
}

/**
 * Replaces only the children that differ, so that the teacher's focus and taps are left alone.
 * @param {Element} shown @param {Element} fresh
 */
function update(shown, fresh) {
  const [olds, news] = [[...shown.children], [...fresh.children]];
  news.forEach((child, i) => {
    const old = olds[i];
    if (!old) shown.append(child);
    else if (old.matches("[data-parts]") && old.className === child.className) update(old, child);
    else if (!old.isEqualNode(child)) old.replaceWith(child);
  });
  for (const old of olds.slice(news.length)) old.remove();
}

async function followProgress() {
  const shown = find("#progress", HTMLElement);
  const lost = find("#lost", HTMLElement);
  for (;;) {
    await sleep(POLL_DELAY);
    if (document.hidden) continue;
    const { status, body } = await ask(shown.dataset.url ?? "");
    if (status === 404) return location.reload();
    lost.hidden = Boolean(body);
    lost.textContent = (status === 403 ? lost.dataset.restarted : lost.dataset.offline) ?? "";
    if (body) update(shown, new DOMParser().parseFromString(body, "text/html").body);
  }
}

if (document.querySelector("[data-announced]")) watchActivity();
sendLeftovers();
if (document.querySelector("#answer")) offerAnswers();
if (document.querySelector("#progress")) followProgress();
