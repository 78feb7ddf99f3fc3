import { NONE } from "../trace/text.js";
import { el } from "../ui/dom.js";
import { WORDS } from "../ui/words.js";
import { ShapeLayer } from "./layer.js";
import { drawMarks, drawOutline, locate } from "./marks.js";
import { Motion } from "./motion.js";
import { RasterLayer, isVast } from "./raster.js";
import { ghostsOf } from "./scene.js";
import { drawShape, drawShapes, svg } from "./shapes.js";
import { Zoom } from "./zoom.js";
/** @import {Grid, Scene} from "../types.js" */
/** @import {Book} from "../trace/book.js" */

/** Leaves room round a board for the outlines of marks at its edge. */
export const BOARD_MARGIN = 3;

/** A board as large as fits its element: sheets of SVG, with a canvas between them for each vast grid. */
export class Board {
  /** The scene on show. @type {Scene} */
  scene;
  #book;
  #width;
  #height;
  picture = el("div", { class: "p-sheets", role: "img", "aria-label": WORDS.board });
  /** @type {(ShapeLayer | RasterLayer)[]} */
  #layers = [];
  #motion = new Motion();
  #marks = svg("g");
  #halos = { pointed: svg("g", { class: "p-halo" }), chosen: svg("g", { class: "p-halo p-chosen" }) };
  element = el("div", { class: "p-board" }, this.picture);

  /** @param {Book} book */
  constructor(book) {
    const { view } = book;
    this.#book = book;
    this.#width = view.width + 2 * BOARD_MARGIN;
    this.#height = view.height + 2 * BOARD_MARGIN;
    this.scene = { board: book.start, marks: [], kind: "choose" };
    this.ratio = this.#width / this.#height;
    this.element.style.setProperty("--ratio", String(this.ratio));
    this.zoom = new Zoom(this.element, this.picture, this.#width);

    let sheet = this.#addSheet();
    const paper = { form: "rect", x: -BOARD_MARGIN, y: -BOARD_MARGIN, w: this.#width, h: this.#height, r: BOARD_MARGIN, fill: "paper" };
    sheet.append(drawShape(paper), drawShapes(view.backdrop));
    for (const layer of view.layers) {
      const drawn = isVast(layer) ? new RasterLayer(layer) : new ShapeLayer(book, layer);
      this.#layers.push(drawn);
      if (isVast(layer)) {
        this.#addCanvas(drawn.element, layer.grid);
        sheet = this.#addSheet();
      } else {
        sheet.append(drawn.element);
      }
    }
    sheet.append(drawShapes(view.overlay), this.#motion.element, this.#marks, this.#halos.chosen, this.#halos.pointed);
    document.addEventListener("glassbox:theme", () => this.draw(this.scene));
  }

  #addSheet() {
    const viewBox = `${-BOARD_MARGIN} ${-BOARD_MARGIN} ${this.#width} ${this.#height}`;
    return this.picture.appendChild(svg("svg", { class: "board", "aria-hidden": "true", viewBox }));
  }

  /** @param {HTMLElement | SVGElement} canvas @param {Grid} grid */
  #addCanvas(canvas, { x = 0, y = 0, columns, rows, size }) {
    Object.assign(canvas.style, {
      left: `${(100 * (x + BOARD_MARGIN)) / this.#width}%`, width: `${(100 * columns * size) / this.#width}%`,
      top: `${(100 * (y + BOARD_MARGIN)) / this.#height}%`, height: `${(100 * rows * size) / this.#height}%`,
    });
    this.picture.append(canvas);
  }

  /** @param {Scene} scene @param {number} travel the milliseconds that tokens take to move, or 0 @param {boolean} settle whether moving ones stop */
  draw(scene, travel = 0, settle = true) {
    this.scene = scene;
    if (settle) this.#motion.settle();
    const ghosts = ghostsOf(this.#book, scene);
    const redrawn = this.#layers.flatMap((layer) => layer.draw(scene, ghosts) ?? []);
    this.#marks.replaceChildren(drawMarks(this.#book, scene));
    if (travel > 0) this.#motion.start(redrawn, travel);
    if (this.zoom.scale > 1) this.#revealSubject();
  }

  #revealSubject() {
    const subject = this.scene.marks.find(({ role }) => role === "subject");
    const spot = subject && locate(this.#book, subject);
    if (spot) this.zoom.reveal({ x: (spot.x + BOARD_MARGIN) / this.#width, y: (spot.y + BOARD_MARGIN) / this.#height });
  }

  /**
   * Lights the place that is pointed at, or the one that was chosen. NONE puts the light out.
   * @param {"pointed" | "chosen"} which @param {number} slot
   */
  light(which, slot) {
    const spot = locate(this.#book, { role: "subject", slot, value: NONE });
    this.#halos[which].replaceChildren(...(spot ? [drawOutline(this.#book.view, spot, which)] : []));
  }

  /**
   * Returns where a pointer is, in the view's units.
   * @param {MouseEvent} event
   */
  pointOf({ clientX, clientY }) {
    const { left, top, width, height } = this.picture.getBoundingClientRect();
    return { x: ((clientX - left) / width) * this.#width - BOARD_MARGIN, y: ((clientY - top) / height) * this.#height - BOARD_MARGIN };
  }
}
