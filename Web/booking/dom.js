// @ts-check

/** @typedef {Node | string | false | null | undefined} Child Anything false or empty is left out. */

/** @param {Child[]} children */
const present = (children) => /** @type {(Node | string)[]} */ (children.filter(Boolean));

/**
 * Makes an element. Strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {Child[]} children
 */
export function element(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...present(children));
  return node;
}

/**
 * A term and its value, for a `dl`.
 * @param {string} term
 * @param {string} value
 */
export function definition(term, value, className = "") {
  return element("div", { class: className }, element("dt", {}, term), element("dd", {}, value));
}

/**
 * A room's photograph, which goes away rather than show as broken.
 * @param {string} src
 */
export function picture(src) {
  const image = element("img", { src, alt: "", loading: "lazy", referrerpolicy: "no-referrer" });
  image.addEventListener("error", () => image.remove());
  return image;
}

let idCount = 0;

export const uniqueId = () => `id-${++idCount}`;

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} id
 * @param {Child[]} children
 */
export function fill(id, ...children) {
  byId(id).replaceChildren(...present(children));
}

/**
 * Runs `work` unless it is already running, with `control` marked as busy. A disabled control would lose the focus.
 * @param {HTMLElement} control
 * @param {() => unknown} work
 */
export async function whileBusy(control, work) {
  if (control.ariaDisabled === "true") return;
  control.ariaDisabled = "true";
  try {
    await work();
  } finally {
    control.ariaDisabled = null;
  }
}

/**
 * @param {Record<string, string>} attributes
 * @param {() => unknown} press
 * @param {Child[]} children
 */
export function button(attributes, press, ...children) {
  const node = element("button", { type: "button", ...attributes }, ...children);
  node.addEventListener("click", () => whileBusy(node, press));
  return node;
}

/**
 * Shows one screen, and takes the keyboard to its heading if another was on show.
 * @param {"search" | "extras" | "details" | "confirmation"} id
 */
export function showScreen(id) {
  const screens = ["search", "extras", "details", "confirmation"].map(byId);
  const moved = screens.some((screen) => screen.id !== id && !screen.hidden);
  for (const screen of screens) screen.hidden = screen.id !== id;
  // Another language loads the page anew, which would lose the extras or the details that were being given.
  byId("languages").hidden = id === "extras" || id === "details";
  if (!moved) return;
  scrollTo(0, 0);
  byId(`${id}-title`).focus({ preventScroll: true });
}

/**
 * Tells the guest what went wrong, at the top of the page. Without `text`, it takes the message away.
 * @param {string} [text]
 * @param {HTMLElement} [remedy]
 */
export function warn(text, remedy) {
  fill("alert", text && element("p", {}, text), remedy);
  if (text) byId("alert").scrollIntoView({ block: "nearest" });
}
