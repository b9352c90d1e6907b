// @ts-check
// Builds elements. Text always goes in as text nodes, so nothing that a guest or a file says can become markup.

/** @typedef {Node | string | number | null | undefined | false} Leaf */
/** @typedef {Leaf | (Leaf | Leaf[])[]} Content Whatever is false, null or empty is left out. */
/** @typedef {Record<string, unknown>} Attributes Those named `on…` are listeners. False and null ones are left out. */

/**
 * Each element's `on…` attributes, by event. They are looked up at each event, so that a redraw can renew them.
 * @type {WeakMap<Element, Record<string, EventListener>>}
 */
const listeners = new WeakMap();

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Content[]} content
 */
export function h(tag, attributes = {}, ...content) {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...nodes(content));
  return element;
}

/**
 * @param {string} tag
 * @param {Attributes} [attributes]
 * @param {Content[]} content
 */
export function svg(tag, attributes = {}, ...content) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(element, attributes);
  element.append(...nodes(content));
  return element;
}

/**
 * Appends a new element to `parent`.
 * @param {ParentNode} parent
 * @param {keyof HTMLElementTagNameMap} tag
 * @param {Attributes} [attributes]
 * @returns {HTMLElement}
 */
export function add(parent, tag, attributes) {
  return parent.appendChild(h(tag, attributes));
}

/**
 * Replaces all that an element holds. To show fresh data in place of old, use `patch`.
 * @param {Element} element
 * @param {Content[]} content
 */
export function fill(element, ...content) {
  element.replaceChildren(...nodes(content));
}

/**
 * Equal text is left alone, or a screen reader would say a live region again.
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * @param {Element} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? "" : String(value);
    if (isAbsent(value)) element.removeAttribute(name);
    else if (name.startsWith("on")) listen(element, name.slice(2), /** @type {EventListener} */ (value));
    else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
}

/**
 * Gives an element the `on…` listeners of another, in place of its own.
 * @param {Element} element
 * @param {Element} model
 */
export function copyListeners(element, model) {
  listeners.delete(element);
  for (const [type, listener] of Object.entries(listeners.get(model) ?? {})) listen(element, type, listener);
}

/**
 * Sets styles through the object model, since the Content-Security-Policy forbids `style` attributes.
 * @template {HTMLElement} Styled
 * @param {Styled} element
 * @param {Record<string, string | number>} styles
 */
export function styled(element, styles) {
  for (const [name, value] of Object.entries(styles)) element.style.setProperty(name, String(value));
  return element;
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

let lastId = 0;

/** An id with which to tie a label or a hint to its element. */
export function uniqueId() {
  lastId += 1;
  return `id-${lastId}`;
}

/**
 * @param {Element} element
 * @param {string} type
 * @param {EventListener} listener
 */
function listen(element, type, listener) {
  listeners.set(element, { ...listeners.get(element), [type]: listener });
  element.addEventListener(type, callListener);
}

/** @param {Event} event */
function callListener(event) {
  const element = /** @type {Element} */ (event.currentTarget);
  listeners.get(element)?.[event.type]?.(event);
}

/** @param {unknown} value */
function isAbsent(value) {
  return value === null || value === undefined || value === false;
}

/** @param {Content[]} content */
function nodes(content) {
  const present = content.flat(2).filter((leaf) => !isAbsent(leaf) && leaf !== "");
  return present.map((leaf) => leaf instanceof Node ? leaf : String(leaf));
}
