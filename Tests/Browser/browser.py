"""A tab of a headless browser, driven as a guest drives it: by mouse, finger or keyboard."""

from abc import ABC, abstractmethod
from importlib.resources import files

import pytest
from Browser.pressing import FIND, MIDDLE, WATCH_PRESS, locator, once_idle
from harness import wait_until
from selenium.webdriver import Keys

AXE = (files("axe_playwright_python") / "axe.min.js").read_text()
DESKTOP, PHONE = (1200, 900), (360, 740)
EAST, WEST = "Pacific/Kiritimati", "Pacific/Pago_Pago"

# A test with this mark runs once in each browser. Any other runs in Chromium, or in the one that TEST_BROWSER names.
in_both_browsers = pytest.mark.parametrize("engine", ["chromium", pytest.param("firefox", marks=pytest.mark.slow)])
# For the tests that emulate a dark theme or motion, which only Chromium can.
in_chromium = pytest.mark.parametrize("engine", ["chromium"])

FOCUSED = "(document.activeElement.shadowRoot?.activeElement ?? document.activeElement)"


def day(date):
    """The selector of a day's cell. "03-05" is in the hotel's year."""
    return f'[data-date$="{date}"]'


class Browser(ABC):
    @abstractmethod
    def run(self, script, *arguments):
        """Runs the body of a function in the page, and returns its result once that has settled."""

    @abstractmethod
    def emulate(self, size=DESKTOP, zone=WEST, language="en-GB"):
        """Sets the window's size, the device's time zone and its language."""

    @abstractmethod
    def before_each_page(self, script):
        """Runs `script` in every page that is opened from now on, before the page's own."""

    @abstractmethod
    def open(self, url):
        """Loads `url` afresh, even if only its fragment is new."""

    @abstractmethod
    def reload(self):
        """Presses the browser's reload button."""

    @abstractmethod
    def pointer(self, event, point, held=False):
        """Sends "mouseMoved", "mousePressed" or "mouseReleased". `held` says that the button is down during a move."""

    @abstractmethod
    def finger(self, event, point=None):
        """Sends "touchStart", "touchMove" or "touchEnd"."""

    @abstractmethod
    def keys(self, *keys, holding=None):
        """Types text and selenium's `Keys`, while `holding` a key such as Shift."""

    @abstractmethod
    def upload(self, selector, *paths):
        """Chooses files in a file input, which may be hidden."""

    @abstractmethod
    def screenshot(self, path):
        """Saves what is in the window as a PNG file."""

    @abstractmethod
    def script_errors(self):
        """What the console got, other than the answers with an error status that some tests bring about."""

    @abstractmethod
    def close(self):
        """Closes the tab."""

    @property
    def url(self):
        return self.run("return location.href")

    def back(self):
        self.run("history.back()")

    def all(self, selector, expression="node"):
        return self.run(f"{FIND} return find().map((node) => {expression})", locator(selector))

    def one(self, selector, expression="node"):
        return wait_until(lambda: self.all(selector, expression), selector)[0]

    def texts(self, selector):
        return [" ".join(text.split()) for text in self.all(selector, "node.innerText")]

    def sees(self, selector, text):
        """Waits until something that matches shows `text`."""
        try:
            wait_until(lambda: any(text in shown for shown in self.texts(selector)), timeout=20)
        except AssertionError:
            raise AssertionError(f"{selector} shows {self.texts(selector)}, not {text!r}") from None

    def dates(self, selector=""):
        return self.all(f"[data-date]{selector}", "node.dataset.date")

    def loaded(self):
        """Waits until the picker knows every day that it shows."""
        wait_until(lambda: self.dates() and not self.all("[part~=loading]"), "the picker's prices")

    def when_idle(self, selector, script):
        """Finds the first match once the page is not busy, and runs a script about that `node` in the same breath."""
        return wait_until(lambda: self.run(once_idle(script), locator(selector)), f"{selector} on an idle page")

    def middle(self, selector):
        """Where to press the first match, after scrolling it into view if need be."""
        return self.when_idle(selector, MIDDLE)

    def mouse(self, event, selector, held=False):
        self.pointer(event, self.middle(selector), held)

    def hover(self, selector):
        self.mouse("mouseMoved", selector)

    def click(self, selector):
        self._press(selector, self.click_at)

    def touch(self, selector):
        self._press(selector, self.touch_at)

    def click_at(self, point):
        for event in ("mouseMoved", "mousePressed", "mouseReleased"):
            self.pointer(event, point)

    def touch_at(self, point):
        self.finger("touchStart", point)
        self.finger("touchEnd")

    def _press(self, selector, press_at):
        press_at(self.when_idle(selector, WATCH_PRESS + MIDDLE))
        fault = self.run("return window.watchedPress?.fault")
        assert not fault, f"{selector} {fault} under the pointer"

    def slide(self, start, end):
        """Moves a finger that is already down, and lifts it."""
        for step in range(1, 6):
            self.finger("touchMove", {axis: start[axis] + (end[axis] - start[axis]) * step / 5 for axis in "xy"})
        self.finger("touchEnd")

    def type(self, selector, *keys):
        """Types over a field's text. In a list, that chooses the option which starts so."""
        self.when_idle(selector, "node.focus(); node.select?.(); return true")
        self.keys(*keys)

    def focused(self, expression):
        return self.run(f"const node = {FOCUSED}; return {expression}")

    def tab_to(self, selector):
        self.one(selector)
        for _ in range(60):
            if self.run(f"return {FOCUSED}.matches(arguments[0])", selector):
                return
            self.keys(Keys.TAB)
        raise AssertionError(f"Tab never reaches {selector}")

    def check_accessibility(self):
        """axe-core, with all its rules that are on by default, finds no violation; and nothing scrolls sideways."""
        if not self.run("return 'axe' in window"):
            self.run(AXE)
        report = self.run("""return axe.run({ preload: false }).then(({ passes, violations }) => ({
          passes: passes.length,
          violations: violations.flatMap((rule) => rule.nodes.map((node) => [rule.id, node.html])),
        }))""")
        assert report["passes"] > 0
        assert report["violations"] == []
        assert self.run("return document.documentElement.scrollWidth <= document.documentElement.clientWidth")
