// @ts-check

/**
 * Sets attributes, and removes those that are undefined.
 * @param {Element} node
 * @param {Record<string, string | number | boolean | undefined>} attributes
 */
export function setAttributes(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) node.removeAttribute(name);
    else if (node.getAttribute(name) !== String(value)) node.setAttribute(name, String(value));
  }
}

/**
 * Equal text is left alone, or a screen reader would say a live region again.
 * @param {Element} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * Appends a new element to `parent`.
 * @param {ParentNode} parent
 * @param {string} tag
 * @param {Record<string, string>} [attributes]
 */
export function add(parent, tag, attributes = {}) {
  const node = parent.appendChild(document.createElement(tag));
  setAttributes(node, attributes);
  return node;
}
