// Helpers for the test that holds the player's boards to those that Go draws.

/** Go rounds coordinates to two decimals. */
const TOLERANCE = 0.011;
const NUMBER = /-?\d*\.?\d+(?:e-?\d+)?/g;

/**
 * Describes each thing drawn within an element, whatever groups and sheets hold it.
 * @param {Element} root
 */
async function describeShapes(root) {
  const shapes = [];
  for (const shape of root.querySelectorAll("rect, circle, path, text, image, canvas")) {
    if (shape.nextElementSibling?.matches("image") && shape.matches(".f-white")) continue; // Go's paper for a picture
    if (shape.matches("image, canvas")) {
      const pixels = await digestPixels(/** @type {SVGImageElement | HTMLCanvasElement} */ (shape));
      if (pixels) shapes.push(`pixels ${pixels}`);
      continue;
    }
    const group = shape.parentElement?.matches("g") ? shape.parentElement : undefined;
    shapes.push([shape.tagName, ...describeAttributes(group), ...describeAttributes(shape), shape.textContent].join(" "));
  }
  return shapes;
}

/** @param {Element | undefined} element */
function describeAttributes(element) {
  return [...(element?.attributes ?? [])].map(({ name, value }) => `${name}=${value}`).sort();
}

/**
 * Returns a number that depends on every pixel, and is 0 for a blank picture.
 * @param {SVGImageElement | HTMLCanvasElement} shape
 */
async function digestPixels(shape) {
  const image = new Image();
  image.src = shape instanceof HTMLCanvasElement ? shape.toDataURL() : (shape.getAttribute("href") ?? "");
  await image.decode();
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(image.width, image.height).getContext("2d"));
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, image.width, image.height).data.reduce((digest, byte) => (digest * 31 + byte) % 1_000_000_007, 0);
}

/** @param {string} a @param {string} b */
function alike(a, b) {
  const numbers = b.match(NUMBER) ?? [];
  const close = (a.match(NUMBER) ?? []).every((n, i) => Math.abs(Number(n) - Number(numbers[i])) < TOLERANCE);
  return close && a.replace(NUMBER, "#") === b.replace(NUMBER, "#");
}

/**
 * Returns how the player's board first differs from some SVG, or "".
 * @param {string} expected
 */
async function boardDifference(expected) {
  const want = await describeShapes(new DOMParser().parseFromString(expected, "text/html").body);
  const got = await describeShapes(/** @type {Element} */ (document.querySelector(".p-sheets")));
  for (let i = 0; i < Math.max(want.length, got.length); i++) {
    if (!alike(want[i] ?? "", got[i] ?? "")) return `shape ${i} is <${got[i]}>, but Go draws <${want[i]}>`;
  }
  return "";
}

Object.assign(window, { boardDifference });
