// @ts-check
// Builds elements. Text always goes in as text nodes, so nothing that a guest or a file says can become markup.

/** @typedef {Node | string | number | null | undefined | false} Leaf */
/** @typedef {Leaf | (Leaf | Leaf[])[]} Content */
/** @typedef {Record<string, unknown>} Attributes Those named `on…` are listeners. False and null ones are left out. */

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
 * Replaces all that an element holds.
 * @param {Element} element
 * @param {Content[]} content
 */
export function fill(element, ...content) {
  element.replaceChildren(...nodes(content));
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

let lastId = 0;

/** An id with which to tie a label or a hint to its element. */
export function uniqueId() {
  lastId += 1;
  return `id-${lastId}`;
}

/**
 * Runs an action once its calls have paused.
 * @param {number} milliseconds
 * @param {() => void} action
 */
export function debounced(milliseconds, action) {
  let timer = 0;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, milliseconds);
  };
}

/**
 * @param {Element} element
 * @param {Attributes} attributes
 */
function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined || value === false) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else element.setAttribute(name, value === true ? "" : String(value));
  }
}

/**
 * @param {Content[]} content
 * @returns {(Node | string)[]}
 */
function nodes(content) {
  const present = content.flat(2).filter((leaf) => leaf !== null && leaf !== undefined && leaf !== false);
  return present.map((leaf) => typeof leaf === "number" ? String(leaf) : leaf);
}
