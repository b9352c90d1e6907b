"""Whole jobs at the desk, with a desk key. Today is Monday 4 January 2027."""

import pytest
from Browser.browser import PHONE, in_both_browsers
from Browser.console.console import cell
from EndToEnd.inn import room
from harness import wait_until
from selenium.webdriver import Keys

pytestmark = pytest.mark.slow
MARKUP = "<img src=x onerror=alert(1)>"


def sit_down(console, page="desk"):
    console.sign_in(page, role="desk", name="Front desk")


@in_both_browsers
def test_a_walk_in_is_booked_over_a_rule_checked_in_kept_longer_and_checked_out(console, browser):
    inn = console.open_inn("room,plan,date,min_stay_arrival\nDBL,FLEX,2027-01-04,3\n")
    sit_down(console)
    console.press("New booking")
    console.fill("Guest's name", "Guest Two", Keys.ENTER)
    browser.sees("dialog .notice", "The rules refuse this stay")
    assert inn.bookings() == []
    console.tick("Overrule")
    console.commit("Book", "Total €100.00")
    browser.sees(".toast", "Guest Two is booked, for €100.00.")

    console.press("Check in: Guest Two")
    browser.sees(".toast", "checked in")
    console.press("Guest Two")
    browser.sees(".history", "Front desk")
    console.press("Change")
    console.choose("Check-out", "2027-01-07")
    console.commit("Save", "€300.00")
    browser.sees("dialog", "Owed €300.00")
    console.press("Check out")
    console.commit("Check out", "Total €300.00")
    browser.sees("dialog .badge", "Checked out")
    (booking,) = inn.bookings()
    assert (booking["status"], booking["forced"]) == ("checked_out", ["min_stay"])


@in_both_browsers
def test_the_form_shows_its_total_and_stays_still_when_that_changes(console, browser):
    console.open_inn()
    sit_down(console)
    console.press("New booking")
    browser.sees(".outcome", "Total €100.00")
    top = browser.one("dialog footer", "node.getBoundingClientRect().top")
    console.fill("Adults", "9")
    browser.sees(".overrules", "Overrule")
    assert browser.one("dialog footer", "node.getBoundingClientRect().top") == top


@in_both_browsers
def test_on_a_phone_a_guest_is_found_cancelled_free_and_reinstated_into_a_full_house(console, browser):
    inn = console.open_inn()
    first = inn.book("2027-01-05", "2027-01-07", [room("STE")], guest={"name": f"Guést One {MARKUP}"})
    browser.emulate(PHONE)
    sit_down(console)
    browser.type("[type=search]", "guest o")
    console.press("Guést One")
    browser.sees("dialog h2", MARKUP)
    console.press("Cancel booking")
    browser.sees(".outcome", "Owed €250.00")
    console.fill("Penalty", "0")
    console.commit("Cancel the booking", "Owed €0.00")
    browser.sees("dialog", "Owed, as a penalty €0.00")

    inn.book("2027-01-05", "2027-01-06", [room("STE")])
    console.press("Reinstate")
    console.tick("Overrule")
    browser.check_accessibility()
    console.commit("Reinstate", "Total €500.00")
    browser.sees("dialog .badge", "Overruled: Sold out")
    assert inn.read(first).json["status"] == "confirmed"


def test_a_no_show_leaves_the_room_plan(console, browser):
    console.open_inn().book("2027-01-04", "2027-01-06")
    sit_down(console, "desk?view=timeline")
    browser.click(".bar")
    console.press("No-show")
    console.press("Mark as a no-show")
    wait_until(lambda: not browser.all(".bar"), "the bar to go")


def test_a_room_is_changed_from_a_night_at_the_desks_own_price_and_then_changed_again(console, browser):
    inn = console.open_inn()
    booking = inn.book("2027-01-04", "2027-01-08")
    sit_down(console)
    console.press("Guest One")
    console.press("Change")
    console.choose("Room type", "STE")
    console.choose("Rooms change from", "2027-01-06")
    console.fill("Price a night", "120")
    console.commit("Save", "€440.00")
    browser.sees("dialog", "Owed €440.00")

    # A second change starts at the move, so that the nights before it are not rewritten by accident.
    console.press("Change")
    assert browser.one(console.find("label", "Rooms change from"), "node.value") == "2027-01-06"
    console.choose("Rooms change from", "2027-01-07")
    console.fill("Price a night", "1.200", Keys.ENTER)
    assert "thousands or decimals" in browser.focused("node.validationMessage")
    console.fill("Price a night", "90")
    console.commit("Save", "€410.00")
    browser.sees("dialog", "Owed €410.00")
    assert {each["room"] for each in inn.read(booking).json["rooms"]} == {"DBL", "STE"}


def test_a_room_with_its_own_dates_keeps_them_when_another_is_changed(console, browser):
    inn = console.open_inn()
    booking = inn.book("2027-01-04", "2027-01-08", [room("DBL"), room("STE") | {"check_out": "2027-01-06"}])
    sit_down(console)
    console.press("Guest One")
    console.press("Change")
    console.fill("Price a night", "80")
    console.commit("Save", "€820.00")
    browser.sees("dialog", "Owed €820.00")
    assert [each["check_out"] for each in inn.read(booking).json["rooms"]] == ["2027-01-08", "2027-01-06"]


def test_a_guest_who_was_never_checked_out_stays_among_the_departures(console, browser):
    header = "reference,room,plan,check_in,check_out,status,guest_name"
    console.open_inn(f"{header}\nA1,DBL,FLEX,2027-01-01,2027-01-03,checked_in,Guest Late\n")
    sit_down(console)
    console.press("Check out: Guest Late")
    console.commit("Check out", "No total given")
    browser.sees(".empty", "Nobody leaves.")


def test_a_change_to_a_booking_that_changed_meanwhile_is_refused(console, browser):
    inn = console.open_inn()
    booking = inn.book("2027-01-04", "2027-01-06")
    sit_down(console)
    browser.type("[type=search]", booking["id"])
    browser.sees("h2", "1 booking")
    console.press("Guest One")
    console.press("Change")
    inn.change(booking, guest={"name": "Guest Two"}).expect(200)
    console.fill("Phone", "123", Keys.ENTER)
    browser.sees("dialog [role=alert]", "changed")
    assert inn.read(booking).json["guest"] == {"name": "Guest Two"}


def test_the_desk_reads_the_grid_and_is_offered_nothing_that_it_may_not_do(console, browser):
    console.open_inn()
    sit_down(console, "rates")
    console.shows("dbl/flex/price_3", "01-04", "100")
    assert browser.texts(".sidebar nav a") == ["Rates", "Desk", "Groups", "Reports"]
    assert browser.one(cell("dbl/flex/price_3", "01-04"), "node.ariaReadOnly") == "true"
    browser.keys("5")
    browser.sees(".toast", "The front desk can read rates")
