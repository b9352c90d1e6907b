"""Headless Chromium, driven as a guest drives it: by mouse, finger or keyboard."""

import shutil
from importlib.resources import files

from harness import wait_until
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys

AXE = (files("axe_playwright_python") / "axe.min.js").read_text()
DESKTOP, PHONE = (1200, 900), (360, 740)
EAST, WEST = "Pacific/Kiritimati", "Pacific/Pago_Pago"

# Looks in the page and then in the picker, and sees only what is on show.
FIND = """
const roots = [document, document.querySelector("vacancy-calendar")?.shadowRoot].filter(Boolean);
const found = roots.flatMap((root) => [...root.querySelectorAll(arguments[0])])
  .filter((node) => node.checkVisibility() && !node.closest("[inert]"));
"""
FOCUSED = "(document.activeElement.shadowRoot?.activeElement ?? document.activeElement)"


def start_chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    # Its sandbox cannot start as root or in most containers, and it is shown only pages from loopback.
    for flag in ("headless=new", "no-sandbox", "disable-dev-shm-usage", "disable-gpu", "hide-scrollbars"):
        options.add_argument(f"--{flag}")
    options.add_argument("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    # Naming the driver keeps Selenium from downloading one.
    return webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver")))


def day(date):
    """The selector of a day's cell. "03-05" is in the hotel's year."""
    return f'[data-date$="{date}"]'


class Browser:
    def __init__(self, driver):
        self.driver = driver
        self.run = driver.execute_script

    def devtools(self, command, **parameters):
        return self.driver.execute_cdp_cmd(command, parameters)

    def emulate(self, size=DESKTOP, zone=WEST, dark=False, motion=False, scale=1):
        phone = size == PHONE
        metrics = {"width": size[0], "height": size[1], "deviceScaleFactor": scale, "mobile": phone}
        self.devtools("Emulation.setDeviceMetricsOverride", **metrics)
        self.devtools("Emulation.setTouchEmulationEnabled", enabled=phone)
        self.devtools("Emulation.setTimezoneOverride", timezoneId=zone)
        self.devtools("Emulation.setFocusEmulationEnabled", enabled=True)
        self.devtools("Emulation.setUserAgentOverride", userAgent="", acceptLanguage="en-GB")
        features = [
            {"name": "prefers-color-scheme", "value": "dark" if dark else "light"},
            {"name": "prefers-reduced-motion", "value": "no-preference" if motion else "reduce"},
        ]
        self.devtools("Emulation.setEmulatedMedia", features=features)

    def open(self, url):
        self.driver.get("about:blank")
        self.driver.get(url)

    def script_errors(self):
        """What the console got, other than the answers with an error status that some tests bring about."""
        return [entry["message"] for entry in self.driver.get_log("browser") if entry["source"] != "network"]

    def all(self, selector, expression="node"):
        return self.run(f"{FIND} return found.map((node) => {expression})", selector)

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

    def middle(self, selector):
        node = self.one(selector)
        return self.run(
            """arguments[0].scrollIntoViewIfNeeded();
            const box = arguments[0].getBoundingClientRect();
            return {x: box.x + box.width / 2, y: box.y + box.height / 2}""",
            node,
        )

    def mouse(self, event, selector, held=False):
        button = "left" if held or event != "mouseMoved" else "none"
        buttons = int(held or event == "mousePressed")
        point = self.middle(selector)
        self.devtools("Input.dispatchMouseEvent", type=event, button=button, buttons=buttons, clickCount=1, **point)

    def hover(self, selector):
        self.mouse("mouseMoved", selector)

    def click(self, selector):
        point = self.middle(selector)
        self.devtools("Input.dispatchMouseEvent", type="mouseMoved", **point)
        for event in ("mousePressed", "mouseReleased"):
            self.devtools("Input.dispatchMouseEvent", type=event, button="left", clickCount=1, **point)

    def finger(self, event, point=None):
        self.devtools("Input.dispatchTouchEvent", type=event, touchPoints=[point] if point else [])

    def touch(self, selector):
        self.finger("touchStart", self.middle(selector))
        self.finger("touchEnd")

    def slide(self, start, end):
        """Moves a finger that is already down, and lifts it."""
        for step in range(1, 6):
            self.finger("touchMove", {axis: start[axis] + (end[axis] - start[axis]) * step / 5 for axis in "xy"})
        self.finger("touchEnd")

    def keys(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def focused(self, expression):
        return self.run(f"const node = {FOCUSED}; return {expression}", None)

    def tab_to(self, selector):
        self.one(selector)
        for _ in range(40):
            if self.run(f"return {FOCUSED}.matches(arguments[0])", selector):
                return
            self.keys(Keys.TAB)
        raise AssertionError(f"Tab never reaches {selector}")

    def check_accessibility(self):
        """axe-core, with all its rules that are on by default, finds no violation; and nothing scrolls sideways."""
        if not self.run("return 'axe' in window"):
            self.run(AXE)
        report = self.driver.execute_async_script("axe.run({preload: false}).then(arguments[0])")
        assert report["testEngine"]["version"].startswith("4.") and report["passes"]
        assert [(rule["id"], node["html"]) for rule in report["violations"] for node in rule["nodes"]] == []
        assert self.run("return document.documentElement.scrollWidth <= document.documentElement.clientWidth")
