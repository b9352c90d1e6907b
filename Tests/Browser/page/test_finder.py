"""The search page at /book, and the page of one let."""

import re
import socket

import pytest
from Browser.browser import PHONE, day, in_both_browsers, in_chromium
from Browser.hotel import LABEL, NOW, SETTINGS, SHEETS
from Browser.page.test_booking_face import png
from selenium.webdriver import Keys

APRIL = "check_in=2047-04-10&check_out=2047-04-12"
FETCHED = "return performance.getEntriesByType('resource').map((entry) => entry.name)"


def let(code, name, bedrooms, **more):
    return {"code": code, "name": name, "count": 1, "max_guests": 2 * bedrooms, "bedrooms": bedrooms} | {
        "address": "1 Example Lane",
        **more,
    }


def agency(*lets, code="lets", currency="EUR"):
    settings = {"code": code, "name": "Coast Lets", "time_zone": "Europe/Lisbon", "currency": currency}
    cleaning = {"code": "CLEAN", "kind": "fee", "amount": "40.00", "per": "stay"}
    terms = {"plans": [{"code": "LET"}], "charges": [cleaning], "public_booking": "confirm", "horizon_days": 180}
    return settings | terms | {"listed": True, "amenities": ["wifi"], "rooms": list(lets)}


@pytest.fixture(scope="module")
def photo_host():
    """Another origin, which nothing may connect to."""
    with socket.create_server(("127.0.0.1", 0)) as host:
        host.setblocking(False)
        yield host


@pytest.fixture(scope="module")
def server(module_vacancy, photo_host):
    vacancy = module_vacancy
    vacancy.now = NOW
    vacancy.load(SETTINGS | {"listed": True}, *SHEETS)
    unlisted = {"code": "hidden", "name": "Hidden Hotel", "amenities": ["spa"]}
    vacancy.load(SETTINGS | unlisted, SHEETS[0], flags=["--property", "hidden"])
    vacancy.load(agency(let("MILL", "The Mill", 3)))
    server = vacancy.serve()
    photo = server.request("POST", "/v1/properties/lets/images", png(9), key=vacancy.key()).expect(201)["url"]
    outside = f"https://127.0.0.1:{photo_host.getsockname()[1]}/photo.jpg"
    mill = let("MILL", "The Mill", 3, amenities=["pets"], description="By the weir.", images=[photo, outside])
    settings = agency(mill, let("BARN", LABEL, 1, images=[outside])) | {"logo": outside, "images": [outside]}
    prices = "room,from,to,price\nMILL,2047-03-01,2047-08-31,120\nBARN,2047-03-01,2047-08-31,60\n"
    vacancy.load(settings, prices, "room,from,to,rooms\nMILL,2047-04-01,2047-04-05,0\n", flags=["--property", "lets"])
    vacancy.run("recompute")
    return server


def shown(browser):
    return browser.when_idle("#results", "return [[...node.querySelectorAll('h3')].map((name) => name.textContent)]")[0]


@in_both_browsers
def test_before_any_search_each_let_is_shown_and_a_hotel_once(browser, server):
    browser.open(f"{server.url}/book")
    browser.one(".place")
    assert shown(browser) == ["Harbour Hotel", LABEL, "The Mill"]
    browser.click("#amenities-title")
    assert browser.all("#amenities input", "node.value") == ["pets", "wifi"]
    assert browser.one("#check-in", "node.min") == "2047-03-04"
    assert browser.run("return document.querySelector('.place img').decode().then(() => true)")
    browser.check_accessibility()
    browser.click("[data-property=harbour] a")
    browser.sees("h1", "Harbour Hotel")


def test_a_result_opens_its_stay_party_and_room_at_the_same_total(browser, server):
    browser.open(f"{server.url}/book?{APRIL}&child_ages=7")
    browser.sees(".place", "€215.40")
    assert shown(browser) == ["Harbour Hotel", "The Mill"]
    browser.click("[data-property=harbour] a")
    browser.sees(".offer[data-room=DBL] .buy", "€215.40")
    browser.sees("#room-price", "€215.40 Wed 10 Apr – Fri 12 Apr")
    assert set(browser.all(".offer", "node.dataset.room")) == {"DBL"}
    browser.sees("#results-note", "2 adults and 1 child")
    browser.click("#all-rooms")
    browser.one(".offer[data-room=STE]")


def test_a_guest_finds_a_week_in_a_month_by_keyboard_and_the_address_keeps_it(browser, server):
    browser.open(f"{server.url}/book")
    browser.one(".place")
    browser.tab_to("[name=mode]")
    browser.keys(Keys.RIGHT)
    browser.tab_to("#month")
    browser.keys(Keys.DOWN)
    browser.tab_to("#bedrooms")
    browser.keys("2")
    browser.tab_to("#amenities-title")
    browser.keys(Keys.ENTER, Keys.TAB, Keys.SPACE)
    browser.sees("#amenities-title", "Pets welcome")
    assert browser.url.endswith("/book?month=2047-04&nights=7&adults=2&min_bedrooms=2&amenities=pets")
    browser.reload()
    browser.sees(".place", "Sat 6 Apr – Sat 13 Apr €880.00 7 nights")
    assert shown(browser) == ["The Mill"]
    browser.tab_to(".place a")
    browser.keys(Keys.ENTER)
    browser.sees(".offer .buy", "€880.00")


def test_what_is_missing_is_asked_for_and_nothing_found_offers_a_way_on(browser, server):
    browser.open(f"{server.url}/book?check_in=2047-04-03&check_out=2047-04-01&amenities=moat&min_bedrooms=3&month=13")
    browser.sees("#results-note", "1 to 30 nights after check-in")
    browser.run(
        """const input = document.querySelector("#check-out");
        input.value = "2047-04-05";
        input.dispatchEvent(new Event("change", { bubbles: true }))"""
    )
    browser.sees("#results-title", "Nothing matches")
    browser.click("#onward button")
    browser.sees(".place", "Sat 6 Apr – Mon 8 Apr €280.00")
    browser.click("[aria-label='More children']")
    browser.sees("#results-note", "each child’s age")
    assert browser.all(".price") == []


@pytest.mark.parametrize("dates", ["check_in=2046-04-10&check_out=2046-04-12", "month=2046-04"])
def test_an_old_link_shows_the_places_and_asks_for_dates(browser, server, dates):
    browser.open(f"{server.url}/book?{dates}")
    browser.sees(".place", "Harbour Hotel")
    browser.sees("#results-note", "Choose your dates")


def test_a_lets_page_has_its_own_calendar_and_sells_it_alone(browser, server):
    browser.open(f"{server.url}/book/lets?room=mill")
    browser.loaded()
    browser.sees("h1", "The Mill")
    browser.sees("#room", "Sleeps 6 3 bedrooms By the weir. Pets welcome Wi-Fi")
    browser.sees(day("04-03"), "Full")
    browser.click(day("04-10"))
    browser.click(day("04-12"))
    browser.sees(".offer .buy", "€280.00")
    assert LABEL not in browser.texts("body")[0]
    browser.check_accessibility()
    browser.click(".offer button")
    browser.sees("#details-stay", "The Mill")
    browser.click("#back")
    browser.sees(".offer .buy", "€280.00")
    assert browser.all(".offer", "node.dataset.room") == ["MILL"]


def test_a_lets_page_says_when_the_party_is_too_large_for_it(browser, server):
    browser.open(f"{server.url}/book/lets?room=MILL&adults=6&child_ages=9")
    browser.sees("#party-note", "too many guests for The Mill")
    browser.click("[aria-label='Fewer adults']")
    assert browser.all("#party-note", "node.textContent") == [""]


def test_a_link_to_a_let_outlasts_its_code(vacancy, browser):
    vacancy.now = NOW
    vacancy.load(agency(let("MILL", "The Mill", 3), let("BARN", "The Barn", 1)))
    for old, new in [("MILL", "WEIR"), ("WEIR", "RACE")]:
        vacancy.load(agency(let(new, "The Mill", 3, renamed_from=old), let("BARN", "The Barn", 1)))
    browser.open(f"{vacancy.serve().url}/book/lets?room=mill&adults=5&x=%0D%0A%26room%3DBARN")
    browser.sees("h1", "The Mill")
    assert "room=RACE" in browser.url and "adults=5" in browser.url


def test_a_link_to_a_let_that_is_gone_shows_the_others(browser, server):
    browser.open(f"{server.url}/book/lets?room=GONE&{APRIL}")
    browser.sees("#alert", "could not find what this link was for")
    assert browser.all(".offer", "node.dataset.room") == ["BARN", "MILL"]


@pytest.mark.parametrize(("path", "last"), [("/book?", ".price"), ("/book/lets?room=MILL&", ".offer")])
def test_nothing_is_loaded_from_another_origin(browser, server, photo_host, path, last):
    assert "img-src 'self' data:;" in server.request("GET", path + APRIL).headers["Content-Security-Policy"]
    browser.open(server.url + path + APRIL)
    browser.hover(last)
    addresses = browser.all("img", "node.src")
    assert addresses and all(each.startswith(server.url) for each in addresses + browser.run(FETCHED))
    with pytest.raises(BlockingIOError):
        photo_host.accept()
    assert browser.texts(".photo-links a") == (["Photo 2 of 2"] if "room" in path else [])


@in_chromium
def test_it_fits_a_phone_in_every_language(browser, server):
    browser.emulate(PHONE, dark=True)
    for language in ["de", "es", "fr", "it", "nl", "pt"]:
        browser.open(f"{server.url}/book?{APRIL}&child_ages=7&lang={language}")
        browser.one(".price")
        assert browser.run("return document.documentElement.scrollWidth") <= PHONE[0]
        assert not re.search(r"[{}]|undefined|\b(Search|nights|Sleeps|Amenities)\b", browser.texts("body")[0])
        assert browser.one(".place a", "node.href").endswith(f"&lang={language}")
    browser.touch("#amenities-title")
    browser.check_accessibility()
    browser.touch("#find")
    browser.one("#results-title:focus")


def test_it_pages_through_one_currency_after_another(vacancy, browser):
    vacancy.now = NOW
    server = vacancy.serve()
    browser.open(f"{server.url}/book")
    browser.sees("#results-title", "No places are listed")
    for code, currency in [("a", "GBP"), ("b", "EUR")]:
        lets = [let(f"L{number}", f"{code}{number}", 1) for number in range(20)]
        prices = "".join(f"L{number},2047-04-01,2047-04-30,{100 + number}\n" for number in range(20))
        settings = agency(*lets, code=code, currency=currency)
        vacancy.load(settings, "room,from,to,price\n" + prices, flags=["--property", code])
    browser.open(f"{server.url}/book?{APRIL}")
    browser.click("#more")
    browser.sees(".place", "£278.00")
    assert shown(browser) == [f"{code}{number}" for code in "ba" for number in range(20)]
    assert browser.focused("node.textContent") == "a10"
