import { el } from "../ui/dom.js";
/** @import {Board} from "./board.js" */

/** In pixels: the board's long side, the least width that a caption needs, and the caption's type. */
const SIZE = { board: 1200, width: 800, margin: 40, type: 34, line: 48 };
/** All that the style sheet says about a shape. A picture has no sheet, so it takes these as attributes. */
const PAINT = [
  "fill", "fill-opacity", "fill-rule", "stroke", "stroke-opacity", "stroke-linejoin", "stroke-linecap", "opacity",
  "font-family", "font-weight", "text-anchor",
];

/**
 * Draws the whole board as it stands, in the page's theme, above a caption. Returns the address of a PNG.
 * @param {Board} board @param {string} caption
 */
export async function snapshot(board, caption) {
  board.draw(board.scene); // so that no token is between two places
  const [width, height] = [Math.round(SIZE.board * Math.min(board.ratio, 1)), Math.round(SIZE.board / Math.max(board.ratio, 1))];
  const theme = getComputedStyle(board.element);
  const canvas = el("canvas");
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const font = `${SIZE.type}px ${theme.getPropertyValue("--serif")}`;
  const inner = Math.max(width, SIZE.width);
  pen.font = font;
  const lines = wrap(caption, (text) => pen.measureText(text).width <= inner);
  canvas.width = inner + 2 * SIZE.margin;
  canvas.height = height + lines.length * SIZE.line + 2.5 * SIZE.margin;

  pen.fillStyle = theme.getPropertyValue("--paper");
  pen.fillRect(0, 0, canvas.width, canvas.height);
  Object.assign(pen, { font, fillStyle: theme.getPropertyValue("--ink"), imageSmoothingEnabled: false });
  lines.forEach((line, i) => pen.fillText(line, SIZE.margin, 1.25 * SIZE.margin + height + (i + 1) * SIZE.line));

  const whole = board.picture.getBoundingClientRect();
  const scale = width / whole.width;
  const sheets = await Promise.all([...board.picture.children].map(async (sheet) => ({
    box: sheet.getBoundingClientRect(), image: sheet instanceof HTMLCanvasElement ? sheet : await imageOf(sheet, width, height),
  })));
  pen.translate((canvas.width - width) / 2, SIZE.margin);
  for (const { box, image } of sheets) {
    pen.drawImage(image, (box.left - whole.left) * scale, (box.top - whole.top) * scale, box.width * scale, box.height * scale);
  }
  return canvas.toDataURL();
}

/** @param {Element} sheet @param {number} width @param {number} height */
async function imageOf(sheet, width, height) {
  const copy = /** @type {Element} */ (sheet.cloneNode(true));
  const originals = sheet.querySelectorAll("*");
  copy.querySelectorAll("*").forEach((shape, i) => {
    const style = getComputedStyle(originals[i]);
    for (const name of PAINT) shape.setAttribute(name, style.getPropertyValue(name));
  });
  for (const halo of copy.querySelectorAll(".p-halo")) halo.remove();
  copy.setAttribute("width", String(width));
  copy.setAttribute("height", String(height));
  // The page's policy allows images from data, and not from a blob.
  const image = el("img", { src: "data:image/svg+xml," + encodeURIComponent(new XMLSerializer().serializeToString(copy)) });
  await image.decode();
  return image;
}

/** @param {string} text @param {(line: string) => boolean} fits */
function wrap(text, fits) {
  /** @type {string[]} */
  const lines = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && fits(longer)) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
