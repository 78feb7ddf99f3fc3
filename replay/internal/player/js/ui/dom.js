import { oneLine, wordIn } from "../trace/text.js";
/** @import {Lang, Wording} from "../types.js" */

/** @typedef {Node | Wording | string | false | undefined} Child */

/** The reader's language. @type {{lang: Lang}} */
export const reader = { lang: "en" };

/**
 * What each text node and attribute says, so that the language can change in place.
 * @type {WeakMap<Node, Wording>}
 */
const wordings = new WeakMap();

/** @param {Node} node @param {Wording} wording */
function say(node, wording) {
  wordings.set(node, wording);
  node.nodeValue = oneLine(wordIn(wording, reader.lang));
  return node;
}

/**
 * Words everything within a node again, in the reader's language.
 * @param {Node} node
 */
export function reword(node) {
  const wording = wordings.get(node);
  if (wording) say(node, wording);
  if (node instanceof Element) for (const attribute of node.attributes) reword(attribute);
  node.childNodes.forEach(reword);
}

/**
 * Makes an element. Nothing that it is given becomes markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, Wording | string | number | boolean | undefined>} attributes @param {...Child} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  return fill(element, ...children);
}

/**
 * Sets attributes, and removes those that are false or undefined.
 * @param {Element} element @param {Record<string, Wording | string | number | boolean | undefined>} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === undefined) element.removeAttribute(name);
    else if (typeof value === "object") element.setAttributeNode(/** @type {Attr} */ (say(document.createAttribute(name), value)));
    else element.setAttribute(name, value === true ? "" : String(value));
  }
}

/**
 * Replaces an element's children.
 * @template {Element} E
 * @param {E} element @param {...Child} children
 */
export function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children) {
    if (typeof child === "string") element.append(oneLine(child));
    else if (child) element.append(child instanceof Node ? child : say(new Text(), child));
  }
  return element;
}

/** @param {string} className @param {() => void} action @param {...Child} children */
export function button(className, action, ...children) {
  const element = el("button", { type: "button", class: "p-button " + className }, ...children);
  element.addEventListener("click", action);
  return element;
}

/** @param {number} step @param {string} className @param {...Child} children */
export function stepLink(step, className, ...children) {
  return el("a", { href: "#step=" + step, class: className }, ...children);
}
