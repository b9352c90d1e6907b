"""Whole jobs on the rate grid. Today is Monday 4 January 2027."""

import pytest
from Browser.browser import in_both_browsers
from Browser.console.console import cell
from EndToEnd.inn import PATH, amend
from selenium.webdriver import Keys

pytestmark = pytest.mark.slow
FLEX, SAVER, SUITE = "dbl/flex/price_3", "dbl/saver/price_3", "ste/flex/price_4"


def saved(inn, first, last, room=0):
    rates = inn.server.get(f"{PATH}/rates", key=inn.key, **{"from": f"2027-{first}", "to": f"2027-{last}"})
    return rates["rooms"][room]["plans"][0]


def save(console, count):
    console.press("Save…")
    console.press(f"Save {count} change")
    console.dialogs_closed()


@in_both_browsers
def test_a_weekend_is_raised_by_keyboard_previewed_saved_and_undone(console, browser):
    inn = console.open_inn()
    console.sign_in("rates", role="admin", name="Manager")
    console.shows(FLEX, "01-04", "100")
    browser.keys(*[Keys.RIGHT] * 4)
    browser.keys(Keys.RIGHT, holding=Keys.SHIFT)
    browser.keys("+150%", Keys.ENTER)
    console.shows(FLEX, "01-07", "100", "250", "250", "100")
    assert browser.all(".cell.edited", "node.ariaLabel") == ["250, not saved"] * 2
    assert saved(inn, "01-08", "01-08")["prices"] == ["100.00"]

    browser.keys("s", holding=Keys.CONTROL)
    browser.sees("dialog .notice", "more than doubles")
    browser.sees("dialog td", "8 – 9 Jan 2027")
    browser.keys(Keys.ENTER)
    console.shows(SAVER, "01-07", "90", "225", "225", "90")
    browser.sees(".inspector", "Manager · Rate grid")
    assert saved(inn, "01-08", "01-10")["prices"] == ["250.00", "250.00", "100.00"]

    console.press("Undo")
    console.press("Undo the import")
    console.shows(FLEX, "01-08", "100", "100")


@in_both_browsers
def test_a_drag_fills_a_range_and_a_paste_lays_a_block_past_locked_rows(console, browser):
    inn = console.open_inn()
    console.sign_in("rates")
    console.shows(FLEX, "01-05", "100")
    browser.mouse("mousePressed", cell(FLEX, "01-05"))
    browser.mouse("mouseMoved", cell(SUITE, "01-06"), held=True)
    browser.mouse("mouseReleased", cell(SUITE, "01-06"))
    browser.keys("99,5", Keys.ENTER)
    console.shows(SUITE, "01-05", "99.50", "99.50", "250")

    browser.click(cell(FLEX, "01-07"))
    console.paste("110\tsoon\n")
    browser.sees(".toast", "Nothing was pasted")
    console.paste("€1.200,50\t\t-\r\n1\t2\t3\r\n")
    console.shows(FLEX, "01-07", "1200.50", "100", "")
    save(console, 6)
    assert saved(inn, "01-05", "01-09")["prices"] == ["99.50", "99.50", "1200.50", "100.00", None]


def test_what_is_typed_is_read_as_people_write_it_or_refused(console, browser):
    console.open_inn()
    console.sign_in("rates")
    read = """const { parseChange } = await import("/admin/rates/values.js");
      return arguments[0].map(([text, kind, decimals, currency]) => {
        try { return Object.values(parseChange(text, kind, { decimals, currency }))[0]; }
        catch (error) { return error.constructor.name; }
      });"""
    euros = {
        "120": "120.00", " 120,5 ": "120.50", "1,200.50": "1200.50", "1 200,50 €": "1200.50", "EUR 80": "80.00",
        "1'200.5": "1200.50", "+10%": "+10.0000%", "2,5%": "+2.5000%", "−0.05": "-0.05", "-": None,
        "1,200": "BadValue", "1.200": "BadValue", "0": "BadValue",  "£80": "BadValue",
        "1,2,3": "BadValue", "0.001": "BadValue", "1e3": "BadValue", "+": "BadValue",
    }  # fmt: skip
    cases = [([text, "price", 2, "EUR"], value) for text, value in euros.items()] + [
        (["12,000", "price", 0, "JPY"], "12000"),
        (["12.345", "price", 3, "KWD"], "12.345"),
        (["14, 2 - 4", "lengths", 2, "EUR"], "2 3 4 14"),
        (["31", "lengths", 2, "EUR"], "BadValue"),
        (["X", "flag", 2, "EUR"], True),
        (["2.5", "count", 2, "EUR"], "BadValue"),
    ]
    found = browser.run(f"return (async () => {{ {read} }})()", [given for given, _ in cases])
    assert list(zip([given for given, _ in cases], found, strict=True)) == cases


@in_both_browsers
def test_a_bulk_change_reaches_a_seasons_weekends_beyond_the_screen(console, browser):
    inn = console.open_inn(seasons=[{"code": "JULY", "dates": [{"from": "2027-07-01", "to": "2027-07-31"}]}])
    console.sign_in("rates")
    console.press("Bulk change")
    console.fill("Value", "+10%")
    console.choose("Season", "JULY")
    console.press("All or none")
    for label in ("Fri", "Sat", "STE"):
        console.tick(label)
    console.press("Apply")
    console.dialogs_closed()
    save(console, 10)
    assert saved(inn, "06-25", "07-04")["prices"] == ["100.00"] * 7 + ["110.00", "110.00", "100.00"]
    assert saved(inn, "07-02", "07-02", room=1)["prices"] == ["250.00"]


@pytest.mark.parametrize(("choice", "count", "kept"), [("Keep theirs", 1, "111.00"), ("Use mine", 2, "150.00")])
def test_cells_that_someone_else_changed_are_named_and_settled(console, browser, choice, count, kept):
    inn = console.open_inn()
    console.sign_in("rates")
    console.shows(FLEX, "01-04", "100")
    browser.keys(Keys.RIGHT, holding=Keys.SHIFT)
    browser.keys("150", Keys.ENTER)
    amend(console.vacancy, "room,plan,date,price\nDBL,FLEX,2027-01-05,111\n")
    console.press("Save…")
    browser.sees("dialog tbody tr", "5 Jan 2027 100.00 111.00 150.00")
    console.press(choice)
    console.press(f"Save {count} change")
    console.dialogs_closed()
    assert saved(inn, "01-04", "01-05")["prices"] == ["150.00", kept]


def test_restrictions_open_under_a_plan_and_the_panel_says_why_stays_are_refused(console, browser):
    inn = console.open_inn()
    console.sign_in("rates")
    console.shows(FLEX, "01-04", "100")
    browser.keys(Keys.DOWN, holding=Keys.ALT)
    browser.click(cell("dbl/flex/stop_sell", "01-09"))
    browser.keys(" ")
    browser.click(cell("dbl/flex/min_stay_arrival", "01-05"))
    browser.keys("3", Keys.TAB, "9", Keys.ENTER)
    console.shows("dbl/flex/min_stay_arrival", "01-05", "3", "9")
    browser.keys("z", holding=Keys.CONTROL)
    save(console, 2)
    assert saved(inn, "01-05", "01-06")["values"]["min_stay_arrival"] == [3, None]

    browser.click(cell(SAVER, "01-05"))
    for outcome in ("3–4 nights Can be booked, from €270.00.", "1–2 nights", "5–30 nights"):
        browser.sees(".inspector li", outcome)
    assert browser.one(cell(SAVER, "01-09"), "node.ariaLabel") == "90, stop sell"
    browser.keys("5")
    browser.sees(".toast", "This price follows FLEX")


def test_only_the_cells_in_view_exist_and_the_last_day_can_be_reached(console, browser):
    console.open_inn(horizon_days=360)
    console.sign_in("rates")
    console.shows(FLEX, "01-04", "100")
    browser.keys(Keys.END)
    console.shows(FLEX, "12-30", "100")
    active = browser.one(".grid", "node.getAttribute('aria-activedescendant')")
    assert browser.one(cell(FLEX, "12-30"), "node.id") == active
    assert len(browser.all(".cell")) < 7 * 25


def test_a_change_typed_on_a_folded_plan_reaches_its_other_parties_prices(console, browser):
    inn = console.open_inn("room,plan,date,price_1\nDBL,FLEX,2027-01-04,80\n")
    console.sign_in("rates")
    console.shows(FLEX, "01-04", "100")
    browser.keys("-90", Keys.ENTER)
    browser.sees(".toast", "A price must be above zero")
    browser.keys("+50%", Keys.ENTER)
    browser.keys("z", holding=Keys.CONTROL)
    browser.keys("+10%", Keys.ENTER)
    save(console, 2)
    assert saved(inn, "01-04", "01-04")["values"] == {"price_1": ["88.00"], "price_3": ["110.00"]}
