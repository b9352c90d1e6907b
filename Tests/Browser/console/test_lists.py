"""The desk's first page, its lists, its search, and a caller on the phone. Today is Monday 4 January 2027."""

import pytest
from Browser.browser import PHONE, in_chromium
from EndToEnd.inn import feed_of, room
from harness import wait_until
from selenium.webdriver import Keys

pytestmark = pytest.mark.slow
SETTINGS = {
    "rooms": [
        {"code": "DBL", "name": "Double", "units": ["101", "102", "103"], "max_guests": 3},
        {"code": "STE", "name": "Suite", "count": 1, "max_guests": 4},
    ],
    "plans": [
        {"code": "FLEX", "name": "Flexible"},
        {"code": "HB", "name": "Half board", "derived": {"from": "FLEX", "percent": 20}},
    ],
    "charges": [{"code": "COT", "name": "Cot", "kind": "fee", "amount": "5.00", "per": "stay", "optional": True}],
}
SHEET = """reference,room,plan,check_in,check_out,status,unit,guest_name
OVER,STE,FLEX,2027-01-02,2027-01-03,,,Guest Over
OUT,DBL,FLEX,2027-01-02,2027-01-04,checked_in,101,Guest Out
"""
GUEST = {"name": "Jürgen Müller", "phone": "+49 171 2345678", "note": "No nuts"}
KEEP_DOWNLOAD = (
    "URL.createObjectURL = (blob) => (window.saved = blob, '#'); HTMLAnchorElement.prototype.click = () => {}"
)


@pytest.fixture
def inn(console):
    inn = console.open_inn(SHEET, **SETTINGS)
    family = room(plan="HB", child_ages=[1], extras=[{"code": "COT"}])
    booking = inn.book("2027-01-04", "2027-01-06", [family], guest=GUEST)
    inn.act(booking, "unit", {"unit": "102"}).expect(200)
    return inn


def test_the_first_page_has_each_guests_particulars_and_the_news(console, browser, inn):
    flags = ["--property", "inn", "--room", "STE", "--feed", "airbnb"]
    console.vacancy.load(feed_of("2027-01-04", "2027-01-06"), flags=flags)
    inn.act(inn.book(guest={"name": "Guest Gone"}), "cancel").expect(200)
    console.sign_in("desk")
    browser.sees("#arrivals li", "Jürgen Müller 102 Double · Half board · Cot")
    for text in ("2 adults, 1 child", "€245.00", "Guest: No nuts", "Airbnb guest Suite"):
        browser.sees("#arrivals li", text)
    browser.sees(".card", "New and cancelled Last 24 hours Guest Gone")
    browser.check_accessibility()

    console.press("Earlier")
    console.press("Earlier")
    browser.sees("#arrivals li", "Stay is over")
    assert "Check in" not in browser.texts("#arrivals button")


@in_chromium
def test_the_lists_are_printed_and_a_room_is_marked_clean(console, browser, inn):
    inn.act(inn.bookings(reference="OUT")[0], "check-out").expect(200)
    browser.emulate(PHONE)
    console.sign_in("desk?view=lists")
    browser.sees("tr", "102 Double 2 adults, 1 child Until 6 Jan Half board Cot Guest: No nuts")
    browser.check_accessibility()
    console.press("Meals")
    browser.sees("tr", "Half board 1 2 1")
    browser.sees("tr", "Cot 1 1 2 1")
    browser.check_accessibility()
    console.press("Rooms to clean")
    browser.sees("tr", "101 Double Not clean")
    console.press("Clean: 101")
    browser.sees("tr", "101 Double Clean")
    assert browser.focused("node.ariaPressed") == "true"
    browser.check_accessibility()

    browser.devtools("Emulation.setEmulatedMedia", media="print")
    assert browser.all("button, nav") == []
    assert len(browser.all(".tick-box")) == 2


def test_all_bookings_are_filtered_and_downloaded(console, browser, inn):
    inn.book(rooms=[room(plan="HB")], guest={"name": "=Guest, Two"})
    console.sign_in("desk?view=bookings")
    browser.sees("h2", "4 bookings")
    console.choose("Plan", "HB")
    browser.sees("h2", "2 bookings")
    browser.check_accessibility()
    browser.run(KEEP_DOWNLOAD)
    console.press("Download")
    _, second, first = wait_until(lambda: browser.run("return window.saved?.text()")).splitlines()
    assert ',"\'=Guest, Two",' in second
    assert ",Confirmed,2027-01-04,2027-01-06,Double,102,Half board,Cot,2,1,direct,EUR,245.00,0.00,245.00" in first


def test_a_guest_is_found_by_phone_and_booked_again(console, browser, inn):
    console.sign_in("desk")
    browser.type("[type=search]", "0171 234 56 78")
    browser.sees("h2", "1 booking")
    console.press("Jürgen Müller")
    console.press("Book again")
    console.choose("Check-in", "2027-03-01")
    console.commit("Book", "Total €125.00")
    browser.sees(".other-stays", "1 other stay of this guest 1 – 2 Mar 2027")
    assert inn.bookings()[0]["guest"] == {"name": GUEST["name"], "phone": GUEST["phone"]}


def test_a_caller_hears_every_total_takes_three_rooms_and_escape_loses_nothing(console, browser):
    inn = console.open_inn(**SETTINGS)
    console.sign_in("desk")
    console.press("New booking")
    browser.sees(".free-offers", "Double 3 free Flexible €100.00 Half board €120.00 Suite 1 free Flexible €250.00")
    console.press("Double · Half board: €120.00")
    console.fill("Adults", "1")
    console.press("Add a room")
    console.fill("Quantity", "2", index=1)
    console.fill("Guest's name", "Guest Two")
    browser.check_accessibility()
    for _ in range(2):
        browser.keys(Keys.ESCAPE)
        browser.sees("dialog h2", "Discard what you have entered?")
        browser.keys(Keys.ESCAPE)
        wait_until(lambda: len(browser.all("dialog")) == 1, "the question to go")
    console.commit("Book", "Total €360.00")
    browser.sees(".toast", "Guest Two is booked")
    assert [(each["plan"], each["adults"]) for each in inn.bookings()[0]["rooms"]] == [("HB", 1)] * 3
