/** @import {Point} from "./target.js" */

/** A board can be enlarged until one unit of its view takes this many pixels, and always at least fourfold. */
const LARGEST_UNIT = 3;
/** A pointer that moves further than this, in pixels, drags rather than clicks. */
const DRAG_DISTANCE = 5;

/**
 * Enlarges a picture within its viewport, by a pinch or by Ctrl and the wheel. The
 * viewport scrolls, so a finger or the wheel pans it, and so does a dragged mouse.
 * It fires "change" when the scale does.
 */
export class Zoom extends EventTarget {
  scale = 1;
  #viewport;
  #picture;
  #units;

  /** @param {HTMLElement} viewport @param {HTMLElement} picture @param {number} units the picture's width in its view's units */
  constructor(viewport, picture, units) {
    super();
    this.#viewport = viewport;
    this.#picture = picture;
    this.#units = units;
    viewport.addEventListener("wheel", (event) => {
      if (!event.ctrlKey) return; // a pinch on a touchpad has it too
      event.preventDefault();
      this.by(Math.exp(-Math.max(-30, Math.min(event.deltaY, 30)) / 100), { x: event.clientX, y: event.clientY });
    }, { passive: false });
    this.#watchPinches();
    this.#watchDrags();
  }

  /**
   * Multiplies the scale, and keeps one point of the window where it is.
   * @param {number} factor
   * @param {Point} [fixed] by default, the middle of the viewport
   */
  by(factor, fixed = centreOf(this.#viewport)) {
    const before = this.#picture.getBoundingClientRect();
    const largest = Math.max(4, (LARGEST_UNIT * this.#units * this.scale) / before.width);
    const wanted = Math.min(this.scale * factor, largest);
    this.scale = wanted < 1.001 ? 1 : wanted;
    this.#viewport.style.setProperty("--zoom", String(this.scale));
    this.#viewport.classList.toggle("p-zoomed", this.scale > 1);
    if (this.scale > 1) this.#viewport.tabIndex = 0;
    else this.#viewport.removeAttribute("tabindex");
    const after = this.#picture.getBoundingClientRect();
    const growth = after.width / before.width;
    this.#viewport.scrollBy(after.left + (fixed.x - before.left) * growth - fixed.x, after.top + (fixed.y - before.top) * growth - fixed.y);
    this.dispatchEvent(new Event("change"));
  }

  /** Pans by shares of the viewport. @param {number} across @param {number} down */
  pan(across, down) {
    this.#viewport.scrollBy(across * this.#viewport.clientWidth, down * this.#viewport.clientHeight);
  }

  /**
   * Pans to a point, if it is out of sight.
   * @param {Point} point as shares of the picture's width and height
   */
  reveal(point) {
    const [picture, viewport] = [this.#picture.getBoundingClientRect(), this.#viewport.getBoundingClientRect()];
    const centre = centreOf(this.#viewport);
    const [dx, dy] = [picture.left + point.x * picture.width - centre.x, picture.top + point.y * picture.height - centre.y];
    this.#viewport.scrollBy(Math.abs(dx) > 0.45 * viewport.width ? dx : 0, Math.abs(dy) > 0.45 * viewport.height ? dy : 0);
  }

  #watchPinches() {
    /** @param {TouchList} touches */
    const measure = ([a, b]) =>
      b && { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2, spread: Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1 };
    /** @type {ReturnType<typeof measure> | undefined} */
    let last;
    this.#viewport.addEventListener("touchstart", ({ touches }) => (last = measure(touches)), { passive: true });
    this.#viewport.addEventListener("touchmove", (event) => {
      const now = measure(event.touches);
      if (now && last) {
        if (event.cancelable) event.preventDefault();
        this.by(now.spread / last.spread, last);
        this.#viewport.scrollBy(last.x - now.x, last.y - now.y);
      }
      last = now;
    }, { passive: false });
  }

  #watchDrags() {
    const viewport = this.#viewport;
    /** @type {{x: number, y: number, left: number, top: number} | undefined} */
    let grip;
    let dragged = false;
    viewport.addEventListener("pointerdown", ({ pointerType, button, clientX, clientY }) => {
      const grips = this.scale > 1 && pointerType === "mouse" && button === 0;
      grip = grips ? { x: clientX, y: clientY, left: viewport.scrollLeft, top: viewport.scrollTop } : undefined;
      dragged = false;
    });
    viewport.addEventListener("pointermove", ({ buttons, pointerId, clientX, clientY }) => {
      if (!buttons) grip = undefined;
      if (!grip) return;
      dragged ||= Math.hypot(clientX - grip.x, clientY - grip.y) > DRAG_DISTANCE;
      if (!dragged) return;
      viewport.setPointerCapture(pointerId);
      viewport.scrollTo(grip.left + grip.x - clientX, grip.top + grip.y - clientY);
    });
    // The click that ends a drag picks no place.
    viewport.addEventListener("click", (event) => dragged && event.stopImmediatePropagation(), { capture: true });
  }
}

/** @param {Element} element */
function centreOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}
