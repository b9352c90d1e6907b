"""The console as its users drive it: by what its buttons and labels say."""

import os
from datetime import date

from EndToEnd.inn import open_inn
from harness import wait_until
from selenium.webdriver import Keys

WIDE = (1400, 900)

# Marks the first match that is on show, within the topmost dialog if there is one.
MARK = """
const [selector, text, index] = arguments;
const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
const says = (node) => node.innerText.trim().startsWith(text) || node.getAttribute("aria-label") === text;
const node = [...root.querySelectorAll(selector)].filter((node) => node.checkVisibility() && says(node)).at(index);
document.querySelector("[data-marked]")?.removeAttribute("data-marked");
(node?.control ?? node)?.setAttribute("data-marked", "");
return Boolean(node);
"""


class Console:
    def __init__(self, browser, vacancy):
        self.browser = browser
        self.vacancy = vacancy
        self.inn = None
        # For work on the pages, which then needs no build.
        vacancy.env["VACANCY_WEB_DIR"] = os.environ.get("VACANCY_WEB_DIR")
        browser.emulate(WIDE)

    def open_inn(self, *sheets, **settings):
        self.inn = open_inn(self.vacancy, *sheets, **settings)
        return self.inn

    def sign_in(self, page="", key=None, server=None):
        self.browser.open(f"{(server or self.inn.server).url}/admin{page and '#/inn/'}{page}")
        self.fill("API key", key or self.inn.key, Keys.ENTER)
        self.browser.one("main .page-header")

    def find(self, selector, text, index=0):
        wait_until(lambda: self.browser.run(MARK, selector, text, index), f"{selector} saying {text!r}", timeout=20)
        return "[data-marked]"

    def press(self, text, index=0):
        self.browser.click(self.find("button, a, summary", text, index))

    def tick(self, label):
        self.browser.click(self.find("label", label))

    def fill(self, label, *keys, index=0):
        self.browser.type(self.find("label", label, index), *keys)

    def choose(self, label, value, index=0):
        """For dates and lists, whose typing differs from browser to browser."""
        self.browser.run(
            """const node = document.querySelector(arguments[0]);
            node.value = arguments[1];
            for (const type of ["input", "change"]) node.dispatchEvent(new Event(type, { bubbles: true }));""",
            self.find("label", label, index),
            value,
        )

    def commit(self, button, preview):
        """Presses a dialog's button once the preview above it says this."""
        self.browser.sees("dialog:last-of-type .outcome", preview)
        self.press(button)

    def dialogs_closed(self):
        wait_until(lambda: not self.browser.all("dialog"), "the dialogs to close")

    def shows(self, row, first_day, *texts):
        """Waits until the grid shows these texts in a row, from a day on."""

        def shown():
            return [text for index in range(len(texts)) for text in self.browser.texts(cell(row, first_day, index))]

        try:
            wait_until(lambda: shown() == list(texts), timeout=20)
        except AssertionError:
            raise AssertionError(f"{row} shows {shown()}, not {texts}") from None

    def paste(self, text):
        """Goes through the real clipboard, by way of a field that stands in for a spreadsheet."""
        self.browser.run(
            """const field = document.body.appendChild(document.createElement("textarea"));
            field.value = arguments[0];
            field.focus({ preventScroll: true });
            field.select();""",
            text,
        )
        self.browser.keys("c", holding=Keys.CONTROL)
        self.browser.run("document.querySelector('body > textarea').remove(); document.querySelector('.grid').focus()")
        self.browser.keys("v", holding=Keys.CONTROL)


def cell(row, day, days_later=0):
    """The selector of a cell of the grid. `row` is as in "dbl/flex/price_3", and `day` as in "01-05"."""
    number = (date.fromisoformat(f"2027-{day}") - date(1970, 1, 1)).days + days_later
    return f'[data-row="{row}"] [id$="-{number}"]'
