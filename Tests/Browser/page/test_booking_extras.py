"""Extras, payment terms and private plans on the booking page."""

import pytest
from Browser.booking_desk import APRIL, Desk, reserve
from Browser.browser import DESKTOP, PHONE, in_both_browsers
from Browser.hotel import EVERYTHING
from selenium.webdriver import Keys

MORE_PARKING = "[aria-label='More: Parking']"
MORE_COTS = "[aria-label='More: Cot']"
# 200.00 for the room and 48.00 for parking, of which 30% is due at once and the rest 14 days before arrival.
SCHEDULE = "Due on booking €74.40 Due by 27 Mar €173.60 Due at the property €8.40"


@in_both_browsers
@pytest.mark.parametrize(("size", "hand"), [(DESKTOP, "click"), (PHONE, "touch")], ids=["mouse", "touch"])
def test_extras_are_priced_and_booked_with_a_deposit(vacancy, browser, size, hand):
    browser.emulate(size)
    desk, press = Desk(vacancy, browser, APRIL, **EVERYTHING), getattr(browser, hand)
    browser.sees(".offer[data-plan=FLEX]", "Due on booking €60.00 Due by 27 Mar €140.00 Due at the property €8.40")
    browser.sees(".offer[data-plan=SAVER]", "Due at the property €188.40")
    browser.sees(".offer", "You can add: Parking and Cot")
    press(reserve("DBL", "FLEX"))
    browser.sees("[data-extra=PARK]", "€24.00 In the hotel's own garage.")
    assert desk.bookings() == []

    for _ in range(3):
        press(MORE_PARKING)
    browser.sees("#extras-stay", "Parking × 2 €48.00")
    browser.sees("#extras-stay", SCHEDULE)
    browser.check_accessibility()
    press("#extras-proceed")
    browser.sees("#guest-note", "This page takes no payment")
    desk.give_details(press)
    booking = desk.confirmed()
    assert (booking["rooms"][0]["extras"], booking["total"]) == ([{"code": "PARK", "count": 2}], "256.40")
    browser.sees("#account", SCHEDULE.replace("Due on booking", "Due now"))


@in_both_browsers
def test_extras_by_keyboard_and_back_to_the_search(vacancy, browser):
    desk = Desk(vacancy, browser, APRIL, **EVERYTHING)
    browser.tab_to(reserve("DBL", "SAVER"))
    browser.keys(Keys.ENTER)
    browser.tab_to(MORE_COTS)
    browser.keys(Keys.SPACE, Keys.TAB, Keys.ENTER)
    browser.one("#hold [role=timer]")
    assert [booking["total"] for booking in desk.bookings("held")] == ["193.40"]
    browser.back()
    browser.one(".offer")
    assert desk.bookings("held") == []


def test_an_extra_that_has_just_gone_is_taken_back_and_the_room_is_kept(vacancy, browser):
    desk = Desk(vacancy, browser, APRIL, **EVERYTHING)
    browser.click(reserve("DBL", "FLEX"))
    desk.sell("2047-04-11", "2047-04-12", room="DBL", extras=[{"code": "COT", "count": 1}])
    browser.click(MORE_COTS)
    browser.sees("#alert", "not enough left of one of your extras")
    assert browser.texts(".extra output") == ["0", "0"]
    browser.click("#extras-proceed")
    desk.give_details()
    assert desk.confirmed()["total"] == "208.40"


def test_two_rooms_cannot_both_have_the_only_cot(vacancy, browser):
    desk = Desk(vacancy, browser, f"{APRIL}&parties=2,2", **EVERYTHING)
    browser.click("#basket .primary")
    browser.sees("#extras-rooms", "Room 2 · Double 2 adults")
    for room in (1, 2):
        browser.click(f"#extras-rooms > :nth-child({room}) {MORE_COTS}")
    browser.sees("#extras-total", "€386.80")
    browser.click("#extras-proceed")
    browser.sees("#alert", "not enough left of one of your extras")
    browser.click("#extras-rooms > :first-child [aria-label='Fewer: Cot']")
    browser.click("#extras-proceed")
    desk.give_details()
    booking = desk.confirmed()
    assert [len(room.get("extras", [])) for room in booking["rooms"]] == [0, 1] and booking["total"] == "381.80"


@pytest.mark.parametrize(
    ("plan", "note"),
    [("FLEX", "once you have paid €60.00."), ("SAVER", "Nothing is due now.")],
)
def test_the_checkout_is_announced_with_what_is_due_now(vacancy, browser, site, plan, note):
    Desk(vacancy, browser, APRIL, public_booking="hold", checkout_url=f"{site.url}/pay", **EVERYTHING)
    browser.click(reserve("DBL", plan))
    browser.click("#extras-proceed")
    browser.sees("#guest-note", note)
    assert browser.texts("#proceed") == ["Book with obligation to pay"]


@in_both_browsers
def test_a_private_plan_is_sold_by_its_name_to_those_with_its_code(vacancy, browser):
    desk = Desk(vacancy, browser, APRIL, **EVERYTHING)
    browser.one(".offer")
    assert browser.all("[data-plan=CORP]") == []
    browser.type("#promo-code", "acme", Keys.ENTER)
    browser.sees(".offer[data-plan=CORP] h4", "Company rate")
    browser.click(reserve("DBL", "CORP"))
    browser.click("#extras-proceed")
    desk.give_details()
    assert desk.confirmed()["total"] == "168.40"
    browser.open(browser.one("#link", "node.value"))
    browser.sees("#confirmation-stay", "Company rate · 2 adults")
