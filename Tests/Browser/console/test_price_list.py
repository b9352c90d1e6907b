"""The table of seasons by room types."""

import pytest
from Browser.browser import PHONE, in_both_browsers
from Browser.console.price_list import PriceList, cell
from EndToEnd.inn import SETTINGS, Desk, amend
from harness import ROOT
from selenium.webdriver import Keys

pytestmark = pytest.mark.slow
HIGH = {"code": "HIGH", "name": "High", "dates": [{"from": "07-01", "to": "07-31"}]}
LOW = {"code": "LOW", "name": "Low", "dates": [{"from": "01-01", "to": "12-31"}]}
PRICE = "Price per room"


@pytest.fixture
def prices(console):
    return PriceList(console)


def open_list(console, *sheets, **settings):
    inn = console.open_inn(*sheets, **{"seasons": [HIGH, LOW], "horizon_days": 300} | settings)
    console.sign_in("prices")
    return inn


def total(inn, night, plan="FLEX", **query):
    """Of a double for the one night."""
    rates = inn.server.get(f"{inn.path}/stays", key=inn.key, check_in=night, room="DBL", plan=plan, **query)
    return rates["stays"][0]["total"]


@pytest.mark.parametrize("example", ["alpine", "city", "lets"])
def test_it_states_an_examples_prices_exactly(console, prices, vacancy, browser, example):
    folder = ROOT / "examples" / example
    vacancy.run("import", folder / "property.json")
    console.inn = Desk(vacancy.serve(), vacancy.key(), example)
    console.sign_in()
    prices.enter_example(example)
    typed = vacancy.run("export", example, "--what", "rates").stdout
    counts = vacancy.json("import", *sorted(folder.glob("*.csv")))["counts"]
    assert counts["values_unchanged"] > 0
    assert counts["values_changed"] == 0

    # Nor does the table set anything that the sheets do not.
    console.press("Undo")
    browser.sees("dialog", "Undo import")
    console.press("Undo the import")
    browser.sees(".toast", "is undone")
    vacancy.run("import", *sorted(folder.glob("*.csv")))
    assert vacancy.run("export", example, "--what", "rates").stdout == typed

    # A browser that remembers nothing finds the weekends and the weeks by itself.
    browser.run("localStorage.removeItem(Object.keys(localStorage).find((key) => key.includes('price-list')))")
    browser.reload()
    table, first_row = {
        "alpine": (PRICE, ["182", "139", "118", "98"]),
        "city": (PRICE, ["259", "109", "149", "124"]),
        "lets": ("Price per week", ["955", "1085", "715", "530"]),
    }[example]
    assert prices.shown(table)[0] == first_row
    assert not browser.all(".differing")
    browser.check_accessibility()


@in_both_browsers
def test_the_keys_move_and_a_block_is_pasted(console, prices, browser):
    inn = open_list(console)
    prices.type(PRICE, "DBL", "High", "150", Keys.ENTER, "300", Keys.ARROW_RIGHT, "9", Keys.ESCAPE, Keys.ARROW_UP, "90")
    assert prices.shown(PRICE) == [["150", "90"], ["300", "250"]]
    prices.paste(cell(PRICE, "STE", "High"), "1\t2\r\n3\t4\r\n")
    browser.sees(".toast", "Nothing was pasted")
    prices.paste(cell(PRICE, "DBL", "High"), "€ 1.200,50\t\r\n310,-\t260\r\n")
    prices.save()
    assert prices.shown(PRICE) == [["1200.50", "90"], ["310", "260"]]
    assert [total(inn, night) for night in ("2027-07-05", "2027-08-05")] == ["1200.50", "90.00"]


def test_text_that_is_no_price_is_not_saved(console, prices, browser):
    open_list(console)
    prices.type(PRICE, "STE", "Low", "soon", Keys.ARROW_UP)
    browser.sees("[aria-invalid] + small", "“soon” is not an amount")
    console.press("Save…")
    browser.sees(".toast", "Price per room, STE, Low")
    prices.type(PRICE, "STE", "Low", "99999999999999")
    console.press("Save…")
    browser.sees("dialog [role=alert]", "Price per room, STE, Low")
    assert "edits[" not in browser.texts("dialog")[0]


def test_a_whole_row_follows_its_seasons_though_one_cell_was_typed(console, prices, vacancy):
    inn = open_list(console)
    prices.type(PRICE, "DBL", "High", "150")
    prices.save()
    moved = {**HIGH, "dates": [{"from": "07-15", "to": "08-15"}]}
    vacancy.load({**SETTINGS, "seasons": [moved, LOW], "horizon_days": 300})
    assert [total(inn, night) for night in ("2027-07-05", "2027-08-05")] == ["100.00", "150.00"]


def test_nights_that_differ_are_named_and_a_period_keeps_its_own(console, prices, browser):
    inn = open_list(console, "room,plan,from,to,price\nDBL,FLEX,2027-07-09,2027-07-11,180\n")
    browser.sees(".differing", "3 nights differ: 9 Jul –\u2060 11 Jul")
    prices.add_period("2027-07-09", "2027-07-11")
    assert prices.shown(PRICE)[0] == ["100", "100", "180"]
    assert not browser.all(".differing")
    prices.type(PRICE, "DBL", "High", "120")
    prices.add_period("2027-07-30", "2027-08-02")
    browser.type("tbody tr:first-child td:last-child input", "200")
    prices.save()
    nights = ("2027-07-08", "2027-07-09", "2027-07-31", "2027-08-02", "2027-08-03")
    assert [total(inn, night) for night in nights] == ["120.00", "180.00", "200.00", "200.00", "100.00"]
    browser.emulate(PHONE)
    browser.check_accessibility()


def test_a_supplement_stays_on_top_of_a_new_price(console, prices):
    inn = open_list(console, "room,plan,season,price_per_person,single_supplement\nDBL,FLEX,HIGH,60,15\n")
    prices.price_by("person")
    prices.type("Price per person", "DBL", "High", "70")
    prices.save()
    assert [total(inn, "2027-07-05", adults=adults) for adults in (1, 3)] == ["85.00", "210.00"]


def test_each_plan_with_prices_has_a_list_even_with_no_seasons(console, prices, browser):
    inn = open_list(console, seasons=[], plans=[*SETTINGS["plans"], {"code": "BOARD", "rooms": ["DBL"]}])
    assert browser.one("select[aria-label=Plan]", "[...node.options].map((each) => each.text)") == ["FLEX", "BOARD"]
    prices.choose_plan("BOARD")
    assert prices.shown(PRICE) == [[""]]
    prices.type(PRICE, "DBL", "All nights", "130")
    prices.split("All nights", "Fri", "Sat")
    browser.type(cell(PRICE, "DBL", "All nights", "Fri, Sat"), "160")
    prices.save()
    assert [total(inn, night, "BOARD") for night in ("2027-03-04", "2027-03-05")] == ["130.00", "160.00"]
    assert total(inn, "2027-03-05") == "100.00"


def test_it_does_not_overwrite_what_someone_changed_meanwhile(console, prices, browser, vacancy):
    open_list(console)
    prices.type(PRICE, "DBL", "High", "150")
    amend(vacancy, "room,plan,season,price\nDBL,FLEX,HIGH,140\n")
    console.press("Save…")
    console.press("Show their changes")
    browser.sees(".attention + small", "was 140")
    prices.save()


def test_the_rates_role_saves_it_and_is_offered_no_undo(console, prices, browser):
    # Only the first of two summers on sale has prices, which is no pattern of weekdays.
    inn = console.open_inn(seasons=[HIGH, LOW])
    console.sign_in(role="rates")
    prices.open()
    prices.type(PRICE, "DBL", "High", "150")
    prices.save()
    assert total(inn, "2027-07-05") == "150.00"
    assert "Undo" not in browser.texts(".toast button")
