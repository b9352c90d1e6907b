// @ts-check
// Shows fresh content by changing the elements that are there. They keep the focus, their scrolling and any press.

import { copyListeners, h, setText } from "./dom.js";
/** @import { Content } from "./dom.js" */

/** These hold what is typed, and the code that made them reads them later, so the fresh ones go in. */
const FIELDS = "input, select, textarea";
/** One of these is another thing once it says something else. */
const KNOWN_BY_NAME = "button, a, summary";
/** What the user or a running action has set, and fresh content knows nothing of. */
const LIVE_ATTRIBUTES = ["open", "aria-busy"];

/**
 * Makes an element hold this content. Most of the content is only a model, and is then dropped. So it must give its
 * listeners as `on…` attributes, and keep no element for later. Give each item of a list a `data-key`.
 * @param {Element} element
 * @param {Content[]} content
 */
export function patch(element, ...content) {
  patchChildren(element, h("div", {}, ...content));
}

/**
 * @param {Element} parent
 * @param {Element} model
 */
function patchChildren(parent, model) {
  const unused = Map.groupBy(parent.childNodes, identity);
  const wanted = [...model.childNodes].map((fresh) => {
    const isField = fresh instanceof Element && fresh.matches(FIELDS);
    const kept = isField ? undefined : unused.get(identity(fresh))?.shift();
    if (kept) update(kept, fresh);
    return kept ?? fresh;
  });
  for (const node of [...unused.values()].flat()) node.remove();

  // A node that is moved loses the focus, so the one that has it stays and the others go round it.
  let next = parent.firstChild;
  for (const node of wanted) {
    if (node === next || node.contains(document.activeElement)) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @param {Node} node Two nodes with the same identity stand for the same thing. */
function identity(node) {
  if (!(node instanceof Element)) return "text";
  const name = node.matches(KNOWN_BY_NAME) ? node.getAttribute("aria-label") ?? node.textContent : "";
  return JSON.stringify([node.tagName, node.classList[0], node.getAttribute("data-key"), name]);
}

/**
 * @param {Node} node
 * @param {Node} model
 */
function update(node, model) {
  if (!(node instanceof Element && model instanceof Element)) return setText(node, model.textContent ?? "");
  for (const name of new Set([...node.getAttributeNames(), ...model.getAttributeNames()])) {
    if (!LIVE_ATTRIBUTES.includes(name)) updateAttribute(node, name, model.getAttribute(name));
  }
  copyListeners(node, model);
  patchChildren(node, model);
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string | null} value
 */
function updateAttribute(element, name, value) {
  if (value === element.getAttribute(name)) return;
  if (value === null) element.removeAttribute(name);
  // The Content-Security-Policy allows styles only through the object model.
  else if (name === "style") /** @type {HTMLElement} */ (element).style.cssText = value;
  else element.setAttribute(name, value);
}
