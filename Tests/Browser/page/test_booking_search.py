"""The booking page's first screen: the address, the party, and the offers."""

import re

import pytest
from Browser.booking_desk import SUITE_NIGHT, TWO_NIGHTS, Desk, reserve
from Browser.browser import PHONE, day
from Browser.hotel import LABEL, SETTINGS
from harness import ROOT
from selenium.webdriver import Keys


def test_the_page_has_a_strict_policy_and_only_known_properties_have_one(server):
    policy = server.request("GET", "/book/harbour").headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "script-src 'self'" in policy and "unsafe" not in policy
    assert server.request("GET", "/book/nowhere").status == 404


def test_offers_show_their_price_lines_and_terms(browser, server):
    browser.open(f"{server.url}/book/harbour?check_in=2047-03-14&check_out=2047-03-16&promo_code=friend")
    browser.one(".offer")
    assert browser.texts(".offer")[:2] == [
        "Saver No refund if you cancel 2 nights €180.00 Friends of the house −€18.00 City tax €8.40 Includes VAT €9.16 "
        "€170.40 with taxes and fees Reserve",
        "Flexible Free cancellation until Tue 12 Mar, 15:00 After that, cancelling costs €90.00. Times are local to "
        "the hotel. 2 nights €200.00 Friends of the house −€20.00 City tax €8.40 Includes VAT €10.18 "
        "€188.40 with taxes and fees Reserve",
    ]


def test_dates_and_party_live_in_the_address(browser, server):
    browser.open(f"{server.url}/book/harbour")
    browser.loaded()
    browser.click(day("03-05"))
    browser.click(day("03-07"))
    browser.click("[aria-label='More adults']")
    browser.click("[aria-label='More children']")
    browser.sees("#results-title", "How old are the children?")
    assert browser.all(".offer") == []
    browser.type("#ages select", "9")
    browser.sees("#results-note", "3 adults and 1 child")
    assert browser.url == f"{server.url}/book/harbour?{TWO_NIGHTS}&adults=3&child_ages=9"

    browser.reload()
    browser.sees("#results-note", "Tue 5 Mar – Thu 7 Mar · 2 nights · 3 adults and 1 child")
    browser.loaded()
    assert browser.dates("[part~=selected]") == ["2047-03-05", "2047-03-07"]
    assert browser.texts(".room h3") == ["Suite"]
    browser.sees(".refused dt", "Double")


@pytest.mark.parametrize("query", ["check_in=soon&check_out=2047-03-07&adults=0&rooms=-1", "check_in=2047-03-05&x=1"])
def test_an_address_that_makes_no_sense_opens_an_empty_search(browser, server, query):
    browser.open(f"{server.url}/book/harbour?{query}")
    browser.loaded()
    assert browser.texts("#counters output") == ["2", "0", "1"]
    assert browser.all("#results") == [] and browser.texts("#alert") == [""]


def test_starting_over_leaves_the_calendar_where_it_is(browser, server):
    browser.emulate(PHONE)
    browser.open(f"{server.url}/book/harbour?{TWO_NIGHTS}")
    browser.one(".offer")
    browser.loaded()
    browser.run("scrollTo(0, 450)")
    browser.click(day("03-14"))
    browser.sees("#results-note", "Choose your dates")
    assert browser.run("return scrollY") == 450


def test_the_manuals_form_leads_from_the_hotels_site_to_the_offers(browser, server, site):
    examples = re.findall(r"```html\n(.*?)```", (ROOT / "docs/picker.md").read_text(), re.DOTALL)
    site.body = examples[0].replace("https://book.example.com", server.url)
    browser.open(site.url)
    browser.loaded()
    for target in (day("03-05"), day("03-07"), "form > button"):
        browser.click(target)
    browser.sees("#results-note", "Tue 5 Mar – Thu 7 Mar")


def test_a_stay_that_is_too_short_gets_its_reason_and_alternatives(browser, server):
    browser.open(f"{server.url}/book/harbour?check_in=2047-03-12&check_out=2047-03-13")
    browser.sees(".refused", "3 nights")
    assert len(browser.all(".alternatives button")) == 5


def test_a_wrong_promo_code_is_named_and_a_right_one_lowers_the_prices(browser, server):
    browser.open(f"{server.url}/book/harbour?{TWO_NIGHTS}&promo_code=NOPE")
    browser.sees("#promo-note", "We do not know that code.")
    browser.sees(".buy", "€188.40")
    browser.type("#promo-code", "friend", Keys.ENTER)
    browser.sees(".buy", "€170.40")
    browser.sees(day("03-14"), "€86")


def test_the_room_step_is_skipped_when_there_is_one_offer(vacancy, browser):
    desk = Desk(vacancy, browser, SUITE_NIGHT)
    browser.sees(reserve("STE", "FLEX"), "Continue")
    assert desk.steps() == "current skipped ahead ahead"
    browser.click(reserve("STE", "FLEX"))
    browser.one("#hold [role=timer]")
    assert desk.steps() == "done skipped current ahead"


def test_the_hotels_and_the_guests_words_are_text(vacancy, browser):
    browser.emulate(PHONE)
    rooms = [{**room, "name": LABEL, "description": LABEL} for room in SETTINGS["rooms"]]
    Desk(vacancy, browser, SUITE_NIGHT, name=LABEL, rooms=rooms)
    for selector in ("h1", ".room h3", ".room .muted", day("03-08")):
        browser.sees(selector, LABEL)
    browser.click(reserve("STE", "FLEX"))
    browser.type("[name=email]", "guest@example.com")
    browser.type("[name=name]", LABEL, Keys.ENTER)
    browser.sees(".facts", LABEL)
    assert browser.run("return document.images.length") == 0
    browser.check_accessibility()


def test_an_outage_is_said_and_can_be_retried(vacancy, browser):
    desk = Desk(vacancy, browser)
    desk.server.process.stop()
    browser.click(day("03-05"))
    browser.click(day("03-07"))
    browser.sees("#results", "We could not reach the booking system")
    server = vacancy.serve(port=desk.server.port)
    browser.click("#offers > button")

    browser.one(".offer")
    server.process.stop()
    browser.click(reserve("DBL", "FLEX"))
    browser.sees("#alert", "We could not reach the booking system")
    vacancy.serve(port=server.port)
    browser.click(reserve("DBL", "FLEX"))
    browser.one("#hold [role=timer]")
