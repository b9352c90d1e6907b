"""The console's price list, driven by the names of room types, seasons and plans."""

import csv
import json
import re

from harness import ROOT, wait_until
from selenium.webdriver import Keys

# The table in which each column of the examples' sheets is typed.
TABLES = {
    "price_2": "Price per room",
    "price_1": "Price for 1 guest",
    "price_per_person": "Price per person",
    "single_supplement": "Single supplement",
    "price_per_week": "Price per week",
    "min_stay_arrival": "Minimum stay",
    "min_stay_through": "Minimum for stays passing through",
}
WEEKDAYS = {"": "", "mon-thu": "Mon–Thu", "fri-sun": "Fri–Sun"}


def cell(table, room, *column):
    """The selector of a cell. A column is a season and, where that is split, its days, as in "Fri–Sun"."""
    name = ", ".join(filter(None, [table, room, *column]))
    return f"input[aria-label={json.dumps(name, ensure_ascii=False)}]"


class PriceList:
    def __init__(self, console):
        self.console = console
        self.browser = console.browser

    def open(self):
        self.browser.click(self.console.find("nav a", "Price list"))
        self.browser.one(".price-list table")

    def choose_plan(self, name):
        self.browser.type("select[aria-label=Plan]", name)

    def price_by(self, basis):
        """Takes "room", "person" or "week"."""
        self.console.press(f"By the {basis}")

    def split(self, season, *weekdays):
        self.console.press(f"By weekday: {season}")
        for weekday in weekdays:
            self.console.tick(weekday)
        self.console.press("Set the columns")
        self.console.dialogs_closed()

    def add_period(self, first, last):
        self.console.press("Add a period")
        self.console.choose("First night", first)
        self.console.choose("Last night", last)
        self.console.press("Add the period")
        self.console.dialogs_closed()

    def show(self, table):
        if table not in self.browser.texts(".price-list h2"):
            self.console.press(table)

    def type(self, table, room, column, *keys):
        self.browser.type(cell(table, room, column), *keys)

    def paste(self, selector, text):
        """Goes through the real clipboard, by way of a field that stands in for a spreadsheet."""
        self.browser.run(
            """const field = document.body.appendChild(document.createElement("textarea"));
            field.value = arguments[0];
            field.focus({ preventScroll: true });
            field.select();""",
            text,
        )
        self.browser.keys("c", holding=Keys.CONTROL)
        self.browser.run("document.querySelector('body > textarea').remove()")
        self.browser.type(selector)
        self.browser.keys("v", holding=Keys.CONTROL)

    def shown(self, table):
        """A table's texts, row by row."""
        rows = f"section[data-key={json.dumps(table)}] tbody tr"
        self.browser.when_idle(rows, "return true")
        return self.browser.all(rows, "[...node.querySelectorAll('input')].map((input) => input.value)")

    def save(self):
        """Goes ahead if it is asked."""
        self.console.press("Save…")
        wait_until(lambda: {"Go ahead", "Save the price list"} & set(self.browser.texts("dialog button")), "a preview")
        if "Go ahead" in self.browser.texts("dialog button"):
            self.console.press("Go ahead")
        self.console.press("Save the price list")
        self.console.dialogs_closed()
        self.browser.sees(".toast", "The price list is saved")

    def enter_example(self, example):
        """Enters and saves all the prices and rules of one of the examples, whose settings must be there."""
        self.open()
        names = names_in(example, shown=self.browser.texts(".price-list th"))
        self.price_by({"alpine": "person", "city": "room", "lets": "week"}[example])
        if example == "city":
            self.split(names["REGULAR"], "Fri", "Sat", "Sun")
        with (ROOT / "examples" / example / "prices.csv").open() as sheet:
            rows = list(csv.DictReader(sheet))
        for column, table in TABLES.items():
            texts = {
                ", ".join(
                    filter(None, [table, names[row["room"]], names[row["season"]], WEEKDAYS[row.get("days", "")]])
                ): row[column]
                for row in rows
                if row.get(column)
            }
            if texts:
                self._paste_table(table, texts)
        if example == "lets":
            self._fill_column("Minimum stay", names["PEAK"], "7")
            self._fill_column("Minimum stay", names["FESTIVE"], "5")
            self._fill_column("Arrival days", names["PEAK"], "Fri, Sat")
        self.save()

    def _paste_table(self, table, texts):
        """Pastes one block, laid out as the table is. `texts` is by the names of the cells."""
        self.show(table)
        section = f"section[data-key={json.dumps(table)}]"
        self.browser.one(f"{section} input")
        labels = self.browser.all(f"{section} tbody tr", "[...node.querySelectorAll('input')].map((n) => n.ariaLabel)")
        assert set(texts) <= {label for row in labels for label in row}
        block = "".join("\t".join(texts.get(label, "") for label in row) + "\n" for row in labels)
        self.paste(f"{section} input", block)

    def _fill_column(self, table, season, text):
        self.show(table)
        self.browser.type(f'input[aria-label^="{table}, "][aria-label$=", {season}"]', text)
        self.browser.keys("d", holding=Keys.CONTROL)


def names_in(example, shown):
    """The names of an example's room types and seasons by their codes, in a language of the headings `shown`."""
    text = (ROOT / "examples" / example / "property.json").read_text()
    settings = json.loads(re.sub(r"^\s*//.*$", "", text, flags=re.MULTILINE))

    def name_of(item):
        names = [item["name"]] if isinstance(item["name"], str) else item["name"].values()
        return next(name for name in names if any(heading.startswith(name) for heading in shown))

    return {item["code"]: name_of(item) for item in settings["rooms"] + settings["seasons"]}
