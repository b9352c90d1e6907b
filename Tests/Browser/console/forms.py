"""Fills in the settings' forms by what their labels say. Many steps are taken in one call to the browser, since a
whole property has hundreds of fields, and the page would otherwise be left to settle after each."""

from contextlib import contextmanager

TAKE_STEPS = """
const says = (node, text) => (node.ariaLabel ?? node.textContent).trim() === text;
const shown = (scope, selector) => [...scope.querySelectorAll(selector)].filter((node) => node.checkVisibility());
const narrowed = (scope, place) => {
  if (typeof place === "number") return shown(scope, ".list-line")[place];
  if (place.selector) return scope.querySelector(place.selector);
  if (place.beside) return shown(scope, "label").find((node) => says(node, place.beside)).closest(".inline");
  return shown(scope, "summary, legend").find((node) => says(node, place)).parentElement;
};
const actions = {
  press(scope, text) {
    const node = shown(scope, "button, summary").find((node) => says(node.querySelector("strong") ?? node, text));
    const fold = node.closest("summary")?.parentElement;
    node.click();
    return fold && new Promise((resolve) => fold.addEventListener("toggle", resolve, { once: true }));
  },
  tick: (scope, text, index) => shown(scope, "label").filter((node) => says(node, text))[index].click(),
  enter(scope, text, value) {
    const named = shown(scope, "label, [aria-label]").find((node) => says(node, text));
    const control = named.control ?? named;
    const option = control.options && [...control.options].find((each) => each.text === value || each.value === value);
    control.value = control.options ? option.value : value;
    for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  },
};
return (async () => {
  for (const step of arguments[0]) {
    const [action, places, ...details] = step;
    try {
      await actions[action](places.reduce(narrowed, document.querySelector("main")), ...details);
    } catch (error) {
      return [step, error.message];
    }
  }
  return null;
})();
"""
OPEN_CARD = {"selector": ".item[open]"}


class Forms:
    def __init__(self, browser):
        self.browser = browser
        self.steps = []
        self.places = []

    def press(self, text):
        self.steps.append(["press", self.places, text])

    def tick(self, label, index=0):
        self.steps.append(["tick", self.places, label, index])

    def enter(self, label, value):
        """Types in a field, or chooses from a list. It leaves the field alone if there is no value."""
        if value is not None:
            self.steps.append(["enter", self.places, label, str(value)])

    @contextmanager
    def inside(self, *places):
        """Looks only within a group of fields with this title, or the line of a list with this index."""
        outer = self.places
        self.places = [*outer, *places]
        yield
        self.places = outer

    def beside(self, label):
        """Looks only at the fields that depend on this choice."""
        return self.inside({"beside": label})

    @contextmanager
    def card(self, opener, title):
        """Opens a card with the button that says `opener`, and closes it by its title."""
        self.press(opener)
        with self.inside(OPEN_CARD):
            yield
            self.press(title)

    @contextmanager
    def fold(self, title):
        self.press(title)
        with self.inside(title):
            yield

    def finish(self):
        self.browser.when_idle("main form, main .settings", "return true")
        failure = self.browser.run(TAKE_STEPS, self.steps)
        assert failure is None, failure
        self.steps = []
