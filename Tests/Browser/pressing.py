"""The scripts with which a test finds things on a page, and presses them."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Saying:
    """Finds by what it says, within the topmost dialog if there is one. A label stands for its control."""

    selector: str
    text: str
    index: int = 0


def locator(target):
    """A selector or a `Saying`, as the argument of FIND."""
    return vars(target) if isinstance(target, Saying) else {"selector": target}


# Looks in the page and then in the picker, and sees only what is on show.
FIND = """
const { selector, text, index } = arguments[0];
const roots = [document, document.querySelector("vacancy-calendar")?.shadowRoot].filter(Boolean);
const visible = (root, selector) => [...root.querySelectorAll(selector)]
  .filter((node) => node.checkVisibility() && !node.closest("[inert]"));
const find = () => {
  if (text === undefined) return roots.flatMap((root) => visible(root, selector));
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const says = (node) => node.innerText.trim().startsWith(text) || node.getAttribute("aria-label") === text;
  const node = visible(root, selector).filter(says).at(index);
  return node ? [node.control ?? node] : [];
};
"""


def once_idle(script):
    """A script about the first `node` that is found. It gives null while there is none, or the page is busy."""
    return f"""{FIND}
    const isBusy = () => document.documentElement.hasAttribute("data-busy") ||
      roots.slice(1).some((picker) => visible(picker, "[aria-busy=true]").length) ||
      roots.flatMap((root) => root.getAnimations()).some((animation) =>
        animation.playState === "running" && animation.effect.getComputedTiming().endTime < Infinity);
    // Events that the last action has queued, such as `hashchange`, come before the frame and may begin work.
    return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))).then(() => {{
      const [node] = find();
      if (!node || isBusy()) return null;
      {script}
    }});"""


MIDDLE = """
const middle = () => {
  const box = node.getBoundingClientRect();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
};
const { x, y } = middle();
if (!node.contains(node.getRootNode().elementFromPoint(x, y))) {
  node.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
}
return middle();
"""

# Notes what became of the node, if it is not under the pointer both as that comes down and as it is lifted.
WATCH_PRESS = """
window.watchedPress?.watch.abort();
const press = window.watchedPress = { fault: null, watch: new AbortController() };
const judge = ({ type, clientX: x, clientY: y }) => {
  const { left, right, top, bottom } = node.getBoundingClientRect();
  if (!node.isConnected) press.fault ??= "was replaced";
  if (x < left || x > right || y < top || y > bottom) press.fault ??= "moved";
  if (type === "pointerup") press.watch.abort();
};
for (const type of ["pointerdown", "pointerup"]) {
  addEventListener(type, judge, { capture: true, signal: press.watch.signal });
}
"""
