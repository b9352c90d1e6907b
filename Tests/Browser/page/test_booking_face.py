"""The hotel's own face on the booking page, its terms, and the words for lets."""

import re
import socket
import struct
import zlib

import pytest
from Browser.booking_desk import APRIL, Desk, reserve
from Browser.browser import PHONE, in_chromium
from Browser.hotel import LABEL, SETTINGS, P
from Browser.page.card_desk import TERMS
from harness import wait_until
from selenium.webdriver import Keys

COTTAGE = {
    **SETTINGS["rooms"][1],
    "name": "Anchor Cottage",
    "bedrooms": 2,
    "address": "1 Example Lane",
    "location": {"latitude": 38.7123, "longitude": -9.1456},
}


def png(grey):
    """Of one pixel."""
    chunks = [b"IHDR" + struct.pack(">2I5B", 1, 1, 8, 0, 0, 0, 0), b"IDAT" + zlib.compress(bytes([0, grey])), b"IEND"]
    framed = [struct.pack(">I", len(each) - 4) + each + struct.pack(">I", zlib.crc32(each)) for each in chunks]
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def test_the_page_has_the_hotels_pictures_words_and_contact_details(vacancy, browser):
    desk = Desk(vacancy, browser, APRIL)
    logo, *photos = [
        desk.server.request("POST", f"{P}/images", png(grey), key=desk.key).expect(201)["url"] for grey in range(4)
    ]
    double = {**SETTINGS["rooms"][0], "images": photos, "amenities": ["balcony"], "size_m2": 24}
    contact = {"phone": "+44 (0)1632 960000", "email": "desk@example.com", "city": "Lisbon", "country": "PT"}
    face = {"logo": logo, "images": photos, "amenities": ["wifi"], "description": LABEL, "imprint": LABEL}
    vacancy.load(SETTINGS | face | TERMS | {"contact": contact, "rooms": [double, SETTINGS["rooms"][1]]})
    desk.wait_for_property(logo=logo)

    browser.sees("#about", f"{LABEL} Wi-Fi")
    browser.sees(".room", "Sleeps 3 24 m² Balcony")
    browser.sees("footer", f"Lisbon Portugal Contact +44 (0)1632 960000 desk@example.com Legal notice {LABEL}")
    assert browser.all("footer a", "node.href") == ["tel:+441632960000", "mailto:desk@example.com", *TERMS.values()]
    assert browser.one("#logo img", "node.src") == desk.server.url + logo
    assert browser.run("return document.querySelector('#logo img').decode().then(() => true)")
    browser.check_accessibility()

    browser.click(".room .photos button")
    browser.keys(Keys.LEFT)
    browser.sees("#gallery", "Photo 3 of 3")
    assert browser.one("#gallery img", "node.src") == desk.server.url + photos[2]
    browser.check_accessibility()
    browser.click("#gallery .close")
    assert browser.focused("node.ariaLabel") == "Photos: Double · Photo 1 of 3"


def test_an_https_picture_is_asked_for_and_goes_away_if_it_cannot_be_had(vacancy, browser):
    with socket.create_server(("127.0.0.1", 0)) as host:
        host.settimeout(60)
        address = f"https://127.0.0.1:{host.getsockname()[1]}/double.jpg"
        Desk(vacancy, browser, APRIL, rooms=[{**SETTINGS["rooms"][0], "image_url": address}, SETTINGS["rooms"][1]])
        browser.hover(".room")
        host.accept()[0].close()
    wait_until(lambda: not browser.all(".room .photos"), "the picture to go")


@in_chromium
def test_the_page_reads_in_any_colour_on_both_themes(vacancy, browser):
    desk = Desk(vacancy, browser, APRIL, accent_color="#7a2e4d")
    browser.one(".offer")
    assert browser.one(".primary", "getComputedStyle(node).backgroundColor") == "rgb(122, 46, 77)"
    for color, dark in [("#ffff00", False), ("#ffffff", True), ("#000000", False), ("#0000ff", True)]:
        vacancy.load(SETTINGS | {"accent_color": color})
        browser.emulate(PHONE, dark=dark)
        desk.wait_for_property(accent_color=color)
        browser.one(".offer")
        browser.check_accessibility()


@pytest.mark.parametrize(("public_booking", "status"), [("confirm", "confirmed"), ("hold", "held")])
def test_booking_needs_an_address_and_the_terms_which_are_recorded(vacancy, browser, public_booking, status):
    desk = Desk(vacancy, browser, APRIL, public_booking=public_booking, **TERMS)
    browser.click(reserve("DBL", "FLEX"))
    browser.sees("#proceed", "Book with obligation to pay")
    assert browser.all("#consent a", "node.href") == list(TERMS.values())
    browser.type("[name=name]", "Guest One")
    browser.type("[name=email]", "guest@example")
    browser.click("#proceed")
    assert browser.all("input:invalid", "node.name") == ["email", "accept_terms"]
    browser.check_accessibility()

    browser.type("[name=email]", "guest@example.com")
    browser.click("[name=accept_terms]")
    browser.click("#proceed")
    browser.one("#reference")
    [booking] = desk.bookings(status)
    assert booking["accepted_terms"].items() >= TERMS.items()


def test_a_holiday_house_is_no_room_and_tells_its_address_once_it_is_booked(vacancy, browser):
    flat = {**SETTINGS["rooms"][0], "count": 1, "name": "Quay Flat", "address": "2 Example Lane"}
    desk = Desk(vacancy, browser, APRIL, rooms=[flat, COTTAGE])
    browser.sees("#offers", "Anchor Cottage Sleeps 4 2 bedrooms")
    assert browser.all("[part~=few], [data-key=few_rooms]") == []
    assert not re.search(r"(?i)\b(rooms?|only 1|example lane)\b", browser.texts("body")[0])
    browser.click(reserve("STE", "FLEX"))
    browser.sees("#back", "Change home or dates")
    assert "Example Lane" not in browser.texts("body")[0]
    desk.give_details()
    browser.sees(".place", "1 Example Lane")
    assert browser.one(".place a", "node.href").endswith("mlat=38.7123&mlon=-9.1456")


def test_a_hotels_one_cottage_is_not_its_last_room(vacancy, browser):
    Desk(vacancy, browser, APRIL, rooms=[{**SETTINGS["rooms"][0], "count": 2}, COTTAGE])
    browser.sees("#results-title", "Choose your room")
    assert browser.texts(".scarce") == ["Only 2 rooms left"]
    browser.click(reserve("STE", "FLEX"))
    browser.sees("#back", "Change home or dates")
    browser.click("#back")
    browser.sees("#results-title", "Choose your room")
