"""A guest books on /book/{code}, in a browser zone on each side of the property's."""

import pytest
from Browser.booking_desk import SUITE_NIGHT, Desk, reserve
from Browser.browser import DESKTOP, EAST, PHONE, WEST, day, in_both_browsers
from selenium.webdriver import Keys


def assert_booked(desk, check_in, check_out, total):
    desk.browser.sees("#confirmation-title", "Your booking is confirmed")
    [booking] = [booking for booking in desk.bookings("confirmed") if booking["guest"]["name"] == "Guest One"]
    assert (booking["check_in"], booking["check_out"], booking["total"]) == (check_in, check_out, total)
    assert booking["guest"]["email"] == "guest@example.com"
    assert desk.browser.texts("#reference") == [booking["reference"]]
    assert desk.bookings("held") == []


@pytest.mark.parametrize(
    ("size", "hand", "zone"), [(DESKTOP, "click", WEST), (PHONE, "touch", EAST)], ids=["mouse", "touch"]
)
@in_both_browsers
def test_by_mouse_and_by_touch(vacancy, browser, engine, zone, size, hand):
    theme = {"dark": zone == EAST} if engine == "chromium" else {}
    browser.emulate(size, zone, **theme)
    desk, press = Desk(vacancy, browser), getattr(browser, hand)
    assert desk.steps() == "current ahead ahead ahead"
    browser.check_accessibility()

    press(day("03-14"))
    press(day("03-17"))
    browser.sees("#results-note", "Thu 14 Mar – Sun 17 Mar · 3 nights · 2 adults")
    assert desk.steps() == "done current ahead ahead"
    browser.check_accessibility()

    press(reserve("DBL", "FLEX"))
    browser.sees("#hold", "Time left: 14:")
    assert desk.steps() == "done done current ahead" and len(desk.bookings("held")) == 1
    browser.check_accessibility()

    desk.give_details(press)
    assert_booked(desk, "2047-03-14", "2047-03-17", "312.60")
    assert desk.steps() == "done done done current"
    browser.sees(".dates", "14 Mar 2047 from 15:00")
    browser.sees(".terms", "Free cancellation until Tue 12 Mar, 15:00")
    browser.check_accessibility()


@in_both_browsers
def test_by_keyboard_alone(vacancy, browser):
    browser.emulate(zone=EAST)
    desk = Desk(vacancy, browser)
    browser.tab_to("[aria-label='More children']")
    browser.keys(Keys.ENTER)
    browser.tab_to("#ages select")
    browser.keys("7")
    browser.sees(day("03-05"), "€108")
    browser.tab_to("td")
    browser.keys(Keys.RIGHT, Keys.ENTER, Keys.RIGHT, Keys.RIGHT, Keys.ENTER)
    browser.tab_to(reserve("DBL", "SAVER"))
    browser.keys(Keys.ENTER)
    browser.one("#hold [role=timer]")
    assert browser.focused("node.id") == "details-title"
    browser.keys(Keys.TAB, "Guest One", Keys.TAB, "guest@example.com", Keys.ENTER)
    assert_booked(desk, "2047-03-05", "2047-03-07", "215.40")
    assert browser.focused("node.id") == "confirmation-title"


def test_losing_the_last_room_to_another_buyer_and_recovering(vacancy, browser):
    desk = Desk(vacancy, browser, SUITE_NIGHT)
    browser.sees(".room", "Only 1 room left")
    desk.sell_the_last_suite()

    browser.click(reserve("STE", "FLEX"))
    browser.sees("#alert", "that room has just been taken")
    browser.sees("#results-title", "No room is available for this stay")
    browser.sees("[part~=refusal]", "sold out")
    browser.check_accessibility()

    browser.sees(".alternatives li:first-child", "Fri 22 Mar – Sat 23 Mar 1 night · Double €94.20")
    browser.click(".alternatives button")
    browser.click(reserve("DBL", "SAVER"))
    desk.give_details()
    assert_booked(desk, "2047-03-22", "2047-03-23", "94.20")
    assert browser.texts("#alert") == [""]
