"""Price rules in the settings and on the rate grid. Today is Monday 4 January 2027."""

from Browser.console.console import cell
from EndToEnd.demand.generated import Hotel
from EndToEnd.inn import Desk
from selenium.webdriver import Keys

FLEX, SAVER, FREE = "dbl/flex/price_3", "dbl/saver/price_3", "dbl//free"
HALF = {"code": "HALF", "min_occupancy": 50, "percent": 25}
PHONE = (390, 800)

# Nothing that needs a forecast is ever answered, so the page stays busy.
WITHHOLD_FORECASTS = """
const ask = fetch;
const needsForecast = (url) => /forecast|rates(?!.*suggestions=false)/.test(url);
window.fetch = (url, options) => needsForecast(url) ? new Promise(() => {}) : ask(url, options);
"""


def label(browser, row, day):
    return browser.when_idle(cell(row, day), "return node.ariaLabel ?? node.textContent")


def price(inn, night, plan="FLEX"):
    offers = inn.quote(f"2027-03-{night:02}", f"2027-03-{night + 1:02}")["offers"]
    return next(offer["total"] for offer in offers if (offer["room"], offer["plan"]) == ("DBL", plan))


def test_the_grid_says_what_a_rule_would_do_and_a_night_is_kept_as_loaded(console, browser):
    inn = console.open_inn(**{"yield": {"rules": [HALF]}})
    inn.book("2027-03-01", "2027-03-03")
    console.sign_in("rates?from=2027-03-01")
    console.shows(FLEX, "03-01", "100", "100", "100")
    assert label(browser, FREE, "03-01") == "1, 50% full"
    assert label(browser, FLEX, "03-01") == "100, the rules suggest 125"
    assert label(browser, SAVER, "03-02") == "90, the rules suggest 112.50"
    assert label(browser, FLEX, "03-03") == "100"
    browser.sees(".inspector", "HALF +25% · room type at least 50% full As loaded €100.00 Would sell at €125.00")
    browser.check_accessibility()

    browser.tab_to(".inspector button")
    browser.keys(Keys.ENTER)
    browser.sees(".inspector", "This night is kept as loaded.")
    assert browser.focused("node.ariaPressed") == "true"
    console.press("Save…")
    console.press("Save 1 change")
    console.dialogs_closed()
    assert [label(browser, FLEX, day) for day in ("03-01", "03-02")] == ["100", "100, the rules suggest 125"]


def test_under_apply_the_grid_edits_the_loaded_price_and_a_bulk_change_rounds(console, browser):
    inn = console.open_inn(**{"yield": {"mode": "apply", "rules": [HALF]}})
    inn.book("2027-03-01", "2027-03-02")
    console.vacancy.run("recompute")
    console.sign_in("rates?from=2027-03-01&to=2027-03-02")
    console.shows(SAVER, "03-01", "90", "90")
    assert label(browser, FLEX, "03-01") == "100, the rules sell it at 125"

    console.press("Bulk change")
    console.fill("Value", "+18%")
    console.fill("Round to", "5", Keys.ENTER)
    console.shows(FLEX, "03-01", "120", "120", "100")
    console.press("Bulk change")
    console.fill("Round to", "50", Keys.ENTER)
    console.shows(FLEX, "03-01", "100", "100", "100")


def test_the_grid_has_the_forecast_and_scrolls_without_it(console, browser):
    hotel = Hotel(rooms=10, days=150)
    settings = hotel.settings() | {"yield": {"rules": [{"code": "BUSY", "min_forecast": 80, "percent": 10}]}}
    console.vacancy.load(settings, hotel.sheet(), "room,plan,from,to,price\nDBL,FLEX,2027-01-01,2027-12-31,90\n")
    inn = console.inn = Desk(console.vacancy.serve(), console.vacancy.key())
    night = {"from": "2027-01-12", "to": "2027-01-12", "room": "DBL"}
    (row,) = inn.server.get(f"{inn.path}/forecast", key=inn.key, **night)["rows"]
    console.sign_in("rates")
    console.shows("dbl/flex/price_2", "01-12", "90")
    assert label(browser, FREE, "01-12").endswith(f"{10 * row['sold']}% full, forecast {10 * row['forecast']:.0f}%")

    browser.before_each_page(WITHHOLD_FORECASTS)
    browser.reload()
    console.shows("dbl/flex/price_2", "01-04", "90")
    browser.keys(*[Keys.RIGHT] * 10, holding=Keys.CONTROL)
    console.shows("dbl/flex/price_2", "03-15", "90")


def test_a_set_of_rules_is_edited_bounded_previewed_and_applied(console, browser):
    inn = console.open_inn()
    inn.book("2027-03-01", "2027-03-03")
    console.sign_in("settings?section=yield")
    console.press("Raise as rooms fill")
    browser.sees(".figures", "Nights raised 0")
    browser.click('[data-path="yield.rules[0]"]')
    console.fill("At least this full, %", "500")
    browser.sees(".faults", "Rule FILLING · At least this full")
    console.fill("At least this full, %", "50")
    console.fill("Short name", "Half full")
    console.fill("Highest price", "108")
    browser.sees("summary", "+10% · room type at least 50% full")
    browser.sees(".figures", "Nights raised 2 Nights lowered 0 Unchanged 88")
    console.press("The prices, night by night")
    browser.sees("tbody tr", "Mon, 1 Mar 2027 50% €100.00 €108.00 Half-full +10%")
    browser.check_accessibility()
    assert price(inn, 1) == "100.00"

    console.choose("The rules", "apply")
    console.choose("SAVER", "false")
    console.press("Save…")
    console.press("Save the settings")
    console.dialogs_closed()
    console.vacancy.run("recompute")
    assert [price(inn, 1), price(inn, 1, "SAVER"), price(inn, 3)] == ["108.00", "90.00", "100.00"]

    browser.emulate(PHONE)
    browser.reload()
    browser.sees(".figures", "Nights raised 2")
    browser.check_accessibility()


def test_a_rule_follows_a_room_type_whose_code_is_edited(console, browser):
    inn = console.open_inn(**{"yield": {"rules": [HALF | {"rooms": ["DBL"]}]}})
    console.sign_in("settings?section=rooms")
    browser.click('[data-path="rooms[0]"]')
    console.press("For spreadsheets")
    console.fill("Code", "TWIN")
    console.press("Save…")
    console.press("Save the settings")
    console.dialogs_closed()
    settings = inn.server.get(f"{inn.path}/settings", key=inn.key)["settings"]
    assert settings["yield"]["rules"][0]["rooms"] == ["TWIN"]
