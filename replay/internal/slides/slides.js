import { msg } from "../player/js/trace/text.js";
import { el, reader, setAttributes } from "../player/js/ui/dom.js";
import { iconButton } from "../player/js/ui/icons.js";
import { Keyboard } from "../player/js/ui/keys.js";
import { setAddress } from "../player/js/ui/link.js";
import { languageSwitch, projectorButton, rememberLanguage, themeButton } from "../player/js/ui/settings.js";
import { WORDS } from "../player/js/ui/words.js";

const SAY = {
  slides: msg("Slides"),
  next: msg("Show the reason, or the next slide"),
  back: msg("Go back"),
  blank: msg("Blank the screen"),
};
/** How far, in pixels, a finger must go sideways to swipe. */
const SWIPE = 50;
/** How long, in milliseconds, the controls stay after the pointer last moved. */
const IDLE_DELAY = 3000;

const deck = /** @type {HTMLElement} */ (document.querySelector(".deck"));
const slides = [...deck.querySelectorAll(".slide")];
/** What each click leads to. A step has two stops: its question, and then its reason. */
const stops = slides.flatMap((slide, i) => [
  ...(slide.matches(".step") ? [{ slide, number: i + 1, asking: true, hash: `#slide=${i + 1}` }] : []),
  { slide, number: i + 1, asking: false, hash: `#slide=${i + 1}${slide.matches(".step") ? "&reason" : ""}` },
]);
const counter = el("span");
const progress = el("div", { class: "deck-progress" });
let at = 0;

/** @param {number} index of a stop */
function show(index) {
  at = Math.max(0, Math.min(index, stops.length - 1));
  const { slide, number, asking, hash } = stops[at];
  for (const each of slides) {
    each.classList.toggle("current", each === slide);
    each.classList.toggle("asking", each === slide && asking);
  }
  counter.textContent = `${number} / ${slides.length}`;
  progress.style.setProperty("--share", String(at / (stops.length - 1)));
  setAddress("replaceState", hash);
}

/** A blank screen comes back at the same place. @param {number} by */
function move(by) {
  if (deck.classList.contains("blank")) deck.classList.remove("blank");
  else show(at + by);
}

function followAddress() {
  show(stops.findIndex(({ hash }) => hash === location.hash));
}

function addControls() {
  const screen = projectorButton(deck);
  const keyboard = new Keyboard(deck, [
    { keys: ["ArrowRight", "ArrowDown", "PageDown", " "], label: SAY.next, run: () => move(1) },
    { keys: ["ArrowLeft", "ArrowUp", "PageUp"], label: SAY.back, run: () => move(-1) },
    { keys: ["Home"], label: WORDS.first, run: () => show(0) },
    { keys: ["End"], label: WORDS.last, run: () => show(Infinity) },
    { keys: ["b", "."], label: SAY.blank, run: () => deck.classList.toggle("blank") },
    { keys: ["f"], label: WORDS.fullScreen, run: () => screen.click() },
  ]);
  deck.append(
    progress,
    el("nav", { class: "deck-controls", "aria-label": SAY.slides, "aria-live": "off" },
      iconButton("back", SAY.back, () => move(-1)), counter, iconButton("next", SAY.next, () => move(1)),
      languageSwitch(deck), themeButton(), screen, iconButton("help", WORDS.help, () => keyboard.dialog.showModal())),
    keyboard.dialog);
  let timer = 0;
  const wake = () => {
    deck.classList.remove("idle");
    clearTimeout(timer);
    timer = setTimeout(() => deck.classList.add("idle"), IDLE_DELAY);
  };
  for (const type of ["pointermove", "pointerdown"]) deck.addEventListener(type, wake);
  wake();
}

/** A click or a tap goes on, and a swipe goes either way. */
function watchGestures() {
  deck.addEventListener("click", ({ target, detail }) => {
    // The second half of a double tap would give the reason away.
    if (detail < 2 && target instanceof Element && !target.closest("a, nav, dialog")) move(1);
  });
  /** @type {Touch | undefined} */
  let start;
  deck.addEventListener("touchstart", ({ touches }) => (start = touches.length === 1 ? touches[0] : undefined), { passive: true });
  deck.addEventListener("touchend", ({ changedTouches: [end] }) => {
    if (!start || (visualViewport?.scale ?? 1) > 1.01) return; // a finger pans an enlarged slide
    const [across, down] = [end.clientX - start.clientX, end.clientY - start.clientY];
    if (Math.abs(across) > Math.max(SWIPE, Math.abs(down))) move(-Math.sign(across));
  });
}

reader.lang = document.documentElement.lang;
deck.classList.add("presenting");
setAttributes(deck, { tabindex: -1, "aria-live": "polite" });
addControls();
watchGestures();
rememberLanguage(deck, undefined);
addEventListener("hashchange", followAddress);
followAddress();
