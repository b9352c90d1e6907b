"""Chromium, through chromedriver and its developer tools' protocol."""

import shutil

from Browser.browser import DESKTOP, PHONE, WEST, Browser
from selenium import webdriver
from selenium.webdriver import ActionChains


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


class ChromiumTab(Browser):
    def __init__(self, driver):
        self.driver = driver
        self.first_tab = driver.current_window_handle
        driver.switch_to.new_window("tab")
        # Cookies know no ports, so one test's server would get those of the last.
        self.devtools("Network.clearBrowserCookies")

    def devtools(self, command, **parameters):
        return self.driver.execute_cdp_cmd(command, parameters)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def emulate(self, size=DESKTOP, zone=WEST, language="en-GB", dark=False, motion=False, scale=1):
        phone = size == PHONE
        metrics = {"width": size[0], "height": size[1], "deviceScaleFactor": scale, "mobile": phone}
        self.devtools("Emulation.setDeviceMetricsOverride", **metrics)
        self.devtools("Emulation.setTouchEmulationEnabled", enabled=phone)
        self.devtools("Emulation.setTimezoneOverride", timezoneId=zone)
        self.devtools("Emulation.setFocusEmulationEnabled", enabled=True)
        self.devtools("Emulation.setUserAgentOverride", userAgent="", acceptLanguage=language)
        features = [
            {"name": "prefers-color-scheme", "value": "dark" if dark else "light"},
            {"name": "prefers-reduced-motion", "value": "no-preference" if motion else "reduce"},
        ]
        self.devtools("Emulation.setEmulatedMedia", features=features)

    def before_each_page(self, script):
        # The braces keep the script's own names from hiding the page's globals.
        self.devtools("Page.addScriptToEvaluateOnNewDocument", source=f"{{ {script}\n}}")

    def open(self, url):
        self.driver.get("about:blank")
        self.driver.get(url)

    def reload(self):
        self.driver.refresh()

    def pointer(self, event, point, held=False):
        button = "left" if held or event != "mouseMoved" else "none"
        buttons = int(held or event == "mousePressed")
        self.devtools("Input.dispatchMouseEvent", type=event, button=button, buttons=buttons, clickCount=1, **point)

    def finger(self, event, point=None):
        self.devtools("Input.dispatchTouchEvent", type=event, touchPoints=[point] if point else [])

    def keys(self, *keys, holding=None):
        actions = ActionChains(self.driver)
        if holding:
            actions.key_down(holding).send_keys(*keys).key_up(holding)
        else:
            actions.send_keys(*keys)
        actions.perform()

    def upload(self, selector, *paths):
        self.driver.find_element("css selector", selector).send_keys("\n".join(map(str, paths)))

    def screenshot(self, path):
        self.driver.save_screenshot(str(path))

    def script_errors(self):
        return [entry["message"] for entry in self.driver.get_log("browser") if entry["source"] != "network"]

    def close(self):
        self.driver.close()
        self.driver.switch_to.window(self.first_tab)
