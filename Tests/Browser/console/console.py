"""The console as its users drive it: by what its buttons and labels say."""

import json
from datetime import date, timedelta

from Browser.pressing import Saying
from EndToEnd.inn import open_inn
from harness import wait_until
from harness.staff import add_user
from selenium.webdriver import Keys

WIDE = (1400, 900)

# Pages refresh themselves every few seconds. Here they do so only when a test says that the time has come.
HOLD_REFRESHES = """
const [start, stop] = [setInterval, clearInterval];
window.refreshes = new Map();
window.setInterval = (action, delay) => {
  if (delay < 5000) return start(action, delay);
  const timer = start(() => {}, delay);
  refreshes.set(timer, action);
  return timer;
};
window.clearInterval = (timer) => (refreshes.delete(timer), stop(timer));
"""


class Console:
    def __init__(self, browser, vacancy):
        self.browser = browser
        self.vacancy = vacancy
        self.inn = None
        browser.emulate(WIDE)
        browser.before_each_page(HOLD_REFRESHES)

    def open_inn(self, *sheets, **settings):
        self.inn = open_inn(self.vacancy, *sheets, **settings)
        return self.inn

    def sign_in(self, page="", key=None, server=None, role="admin", name=None):
        """As a new user, who is returned. With `key`, they have its scope and its name."""
        server = server or self.inn.server
        holder = server.get("/v1/properties", key=key)["key"] if key else {"scope": role, "name": name}
        user = add_user(self.vacancy, server, holder["scope"], holder.get("property"), holder["name"])
        self.browser.open(f"{server.url}/admin{page and '#/inn/'}{page}")
        if self.browser.one(".shell, .sign-in", "node.className") == "shell":
            self.end_session()
            self.browser.reload()
        self.enter(user.email, user.password)
        self.browser.one("main .page-header")
        return user

    def enter(self, email, password):
        """Fills in the form for signing in, in whatever language it is."""
        self.browser.type("[name=email]", email)
        self.browser.type("[name=password]", password, Keys.ENTER)

    def end_session(self):
        """On the server alone, as when it expires."""
        ending = "fetch('/v1/session', { method: 'DELETE', headers: { 'X-Vacancy-Console': '1' } })"
        assert self.browser.run(f"return {ending}.then((answer) => answer.status)") == 204

    def copyable(self, label):
        """Reads what a dialog shows only once, and closes it."""
        text = self.browser.one(self.find("label", label), "node.value")
        self.press("Done")
        return text

    def find(self, selector, text, index=0):
        return Saying(selector, text, index)

    def let_time_pass(self):
        """Begins the refreshes that the page makes by itself."""
        self.browser.run("for (const refresh of refreshes.values()) refresh()")

    def press(self, text, index=0):
        self.browser.click(self.find("button, a, summary", text, index))

    def tick(self, label):
        self.browser.click(self.find("label", label))

    def fill(self, label, *keys, index=0):
        self.browser.type(self.find("label", label, index), *keys)

    def choose(self, label, value, index=0):
        """For dates and lists, whose typing differs from browser to browser."""
        script = f"""node.value = {json.dumps(value)};
          for (const type of ["input", "change"]) node.dispatchEvent(new Event(type, {{ bubbles: true }}));
          return true;"""
        self.browser.when_idle(self.find("label", label, index), script)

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
    shown = date.fromisoformat(f"2027-{day}") + timedelta(days_later)
    return f'[data-row="{row}"] [id$="-{shown}"]'
