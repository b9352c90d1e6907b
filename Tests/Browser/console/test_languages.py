"""The console follows the browser's language or a choice, in its words, dates, amounts and the hotel's names."""

import pytest
from Browser.console.console import WIDE, cell
from Browser.console.made_up_language import web_in_made_up_german
from selenium.webdriver import Keys

pytestmark = pytest.mark.slow
ROOMS = [{"code": "DBL", "name": {"en": "Double", "de": "Doppelzimmer"}, "count": 2, "max_guests": 3}]
FETCHED = """return performance.getEntriesByType("resource")
  .map(({ name }) => new URL(name).pathname).filter((path) => /translations|locales.[a-z]{2}.js/.test(path)).sort()"""
READ = """return import("/admin/core/amounts.js").then(({ parseAmount }) => arguments[0].map(([text, decimals]) => {
  try { return parseAmount(text, { decimals, currency: "EUR" }); } catch { return null; }
}))"""
CHOOSE = """return import("/admin/ui/language-menu.js").then(({ languageMenu }) => {
  const menu = languageMenu().querySelector("select");
  menu.value = arguments[0];
  setTimeout(() => menu.dispatchEvent(new Event("change")));
})"""


def test_the_browsers_language_is_used_until_another_is_chosen(console, browser, tmp_path):
    inn = console.open_inn(rooms=ROOMS, env={"VACANCY_WEB_DIR": web_in_made_up_german(tmp_path)})
    console.sign_in("rates")
    console.shows("dbl/flex/price_3", "01-05", "100")
    assert browser.run(FETCHED) == ["/assets/locales/en.js"]

    browser.emulate(WIDE, language="de-AT")
    browser.reload()
    browser.sees("html[lang=de] h1", "ööööö")
    browser.sees(".grid", "Doppelzimmer")
    browser.sees(".grid", "Jän")
    assert browser.run(FETCHED) == ["/admin/translations/de.json", "/assets/locales/de.js"]

    browser.click(cell("dbl/flex/price_3", "01-05"))
    browser.keys("112,50", Keys.ENTER)
    console.shows("dbl/flex/price_3", "01-05", "112,50")
    browser.keys("s", holding=Keys.CONTROL)
    browser.sees("dialog tbody", "112,50")
    browser.click("dialog .primary")
    console.dialogs_closed()
    assert inn.quote("2027-01-05", "2027-01-06", plan="FLEX")["offers"][0]["total"] == "112.50"

    browser.run(CHOOSE, "en")
    browser.sees("html[lang=en] h1", "Rates")


@pytest.mark.parametrize(("language", "comma", "point"), [("de", "1.200", None), ("en-GB", None, "1.200")])
def test_an_amount_is_never_misread(console, browser, language, comma, point):
    browser.emulate(WIDE, language=language)
    browser.open(f"{console.open_inn().server.url}/admin")
    expected = {
        ("12,50", 2): "12.50",
        ("12.50", 2): "12.50",
        ("1.200,50 €", 2): "1200.50",
        ("1\u202f200,5", 2): "1200.50",
        ("1.200", 2): None,
        ("1,200", 2): None,
        ("1.200", 0): "1200",
        ("1,200", 3): comma,
        ("1.200", 3): point,
    }
    assert browser.run(READ, [list(typed) for typed in expected]) == list(expected.values())


READ_BACK = """return Promise.all([import("/admin/price-list/cell-text.js"), import("/admin/rates/values.js")])
  .then(([list, grid]) => [
    list.parseCell(list.cellText("045", "arrivals"), "arrivals"),
    ...arguments[0].map((word) => grid.parseChange(word, "flag").value),
  ])"""


@pytest.mark.parametrize(("language", "yes", "no"), [("es", "si", "No"), ("pt-PT", "Sim", "nao")])
def test_cells_read_their_own_weekdays_and_words_with_no_accents(console, browser, language, yes, no):
    browser.emulate(WIDE, language=language)
    browser.open(f"{console.open_inn().server.url}/admin")
    assert browser.run(READ_BACK, [yes, no]) == ["045", True, False]
