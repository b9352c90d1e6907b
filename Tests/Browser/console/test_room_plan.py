"""The room plan, by mouse and by keyboard. Today is Monday 4 January 2027, and the plan starts on the 3rd."""

import pytest
from Browser.browser import PHONE, in_both_browsers, in_chromium
from Browser.console.console import WIDE
from EndToEnd.inn import feed_of, room
from EndToEnd.rooms.plan import DOUBLES, SUITE, Planner
from harness import wait_until
from selenium.webdriver import Keys

pytestmark = pytest.mark.slow
FIRST_DAY, DAYS = 3, 21


def open_plan(console, *sheets, rooms=(DOUBLES, SUITE)):
    return Planner(console.open_inn(*sheets, rooms=list(rooms)))


def sit_down(console):
    console.sign_in("desk?view=timeline", role="desk")
    console.browser.one(".room-plan")


def point(browser, row, day):
    """A place in a row, as in "DBL/unit/101". Day 5.5 is noon on 5 January."""
    script = f"""const box = node.getBoundingClientRect();
      return {{ x: box.x + box.width * {(day - FIRST_DAY) / DAYS}, y: box.y + box.height / 2 }};"""
    return browser.when_idle(f'[data-key="{row}"] .plan-track', script)


def drag(browser, start, end, note=None):
    start, end = point(browser, *start), point(browser, *end)
    browser.pointer("mouseMoved", start)
    browser.pointer("mousePressed", start)
    browser.pointer("mouseMoved", end, held=True)
    if note:
        browser.sees(".plan-note", note)
    browser.pointer("mouseReleased", end)


def shows(browser, row, text):
    selector = f'[data-key="{row}"] .bar'
    wait_until(lambda: any(text in " ".join(title.split()) for title in browser.all(selector, "node.title")), text)


@in_both_browsers
def test_a_stay_is_dragged_to_another_unit_lengthened_and_upgraded(console, browser):
    inn = open_plan(console)
    booking = inn.book("01-05", "01-07")
    sit_down(console)
    drag(browser, ("DBL/unit/101", 6.5), ("DBL/unit/102", 6.5), "The total stays €200.00")
    browser.sees(".toast", "Guest One is now fixed in 102.")
    assert inn.stays(booking) == [("102", "01-05", "01-07", True)]

    drag(browser, ("DBL/unit/102", 7.43), ("DBL/unit/102", 8.43), "€300.00, in place of €200.00")
    console.commit("Save", "€300.00")
    shows(browser, "DBL/unit/102", "3 nights")

    drag(browser, ("DBL/unit/102", 6.5), ("STE/unit/Loft", 8.5), "€750.00")
    console.commit("Save", "€750.00")
    shows(browser, "STE/unit/Loft", "Guest One")
    assert inn.stays(booking) == [("Loft", "01-07", "01-10", True)]


def test_free_nights_are_dragged_across_and_booked_in_that_unit(console, browser):
    inn = open_plan(console)
    inn.book("01-09", "01-11", unit="102")
    sit_down(console)
    drag(browser, ("DBL/unit/102", 6.5), ("DBL/unit/102", 12.5), "3 nights")
    console.fill("Guest's name", "Guest Two")
    console.commit("Book", "€300.00")
    shows(browser, "DBL/unit/102", "Guest Two · 6 – 9 Jan 2027")


def test_the_keys_move_one_room_of_two_and_pick_free_nights(console, browser):
    inn = open_plan(console)
    inn.book("01-04", "01-06", "STE", unit="Loft", guest={"name": "Guest Two"})
    pair = inn.book("01-04", "01-06", "DBL", "DBL")
    sit_down(console)
    browser.when_idle(".room-plan", "node.focus(); return true")
    browser.keys(Keys.DOWN, Keys.DOWN, " ", Keys.DOWN)
    browser.sees(".plan-note", "Sold out on 4 Jan")
    browser.keys(Keys.ESCAPE, Keys.UP)
    browser.keys(Keys.RIGHT, holding=Keys.SHIFT)
    browser.sees("#announcer", "€500.00, in place of €400.00")
    browser.keys(Keys.ENTER)
    browser.sees("dialog .outcome", "€500.00")
    browser.keys(Keys.ENTER)
    shows(browser, "DBL/unit/102", "3 nights")
    assert [stay[1:3] for stay in inn.stays(pair)] == [("01-04", "01-06"), ("01-04", "01-07")]

    browser.keys(Keys.UP, Keys.RIGHT, Keys.RIGHT)
    browser.keys(Keys.RIGHT, holding=Keys.SHIFT)
    browser.keys(Keys.ENTER)
    browser.sees("dialog .outcome", "€200.00")


def test_a_guest_in_the_house_moves_from_tonight_and_the_drawer_changes_a_unit(console, browser):
    inn = open_plan(console)
    booking = inn.book("01-03", "01-07", force=["past"], unit="101")
    inn.desk.act(booking, "check-in").expect(200)
    sit_down(console)
    drag(browser, ("DBL/unit/101", 5.5), ("STE/unit/Loft", 7.5))
    console.tick("Keep the prices")
    console.commit("Save", "Total €400.00")
    shows(browser, "STE/unit/Loft", "Guest One")
    assert inn.stays(booking) == [("101", "01-03", "01-04", True), ("Loft", "01-04", "01-07", True)]

    other = inn.book("01-10", "01-13", guest={"name": "Guest Two"})
    console.press("Today")
    browser.click('.bar[title^="Guest Two"]')
    browser.sees(".booked-units", "May still move")
    console.press("Choose room")
    console.choose("Room number", "102")
    console.choose("From the night", "2027-01-12")
    console.press("Save")
    browser.sees(".booked-units", "102 DBL · 12 – 13 Jan 2027 · Fixed")
    assert ("102", "01-12", "01-13", True) in inn.stays(other)


def test_a_unit_is_cleaned_and_put_out_of_order_and_an_unplaced_stay_is_mended(console, browser):
    inn = open_plan(console)
    inn.book("01-05", "01-07", unit="101")
    inn.book("01-07", "01-09", unit="102")
    inn.book("01-05", "01-09", guest={"name": "Guest Two"})
    inn.ask("POST", "units/Loft/clean", {"clean": False}).expect(200)
    sit_down(console)
    browser.click(".unplaced .bar")
    console.press("Let that stay move")
    wait_until(lambda: not browser.all(".unplaced"), "the stay to get a unit")
    assert inn.plan()["unplaced"] == []

    browser.click('.plan-name[title$="Not clean"]')
    console.press("Mark as clean")
    browser.sees(".toast", "Loft is clean.")
    browser.click('.plan-name[title^="Loft"]')
    console.fill("Reason", "Shower", Keys.ENTER)
    browser.click(".bar.outage")
    browser.sees("dialog", "Reason Shower")
    assert (inn.unclean(), inn.desk.free("2027-01-04", "STE")) == ([], 0)
    console.press("Put back on sale")
    wait_until(lambda: not browser.all(".bar.outage"), "the outage to end")
    assert inn.desk.free("2027-01-04", "STE") == 1


@in_chromium
def test_types_without_units_get_lanes_a_block_names_its_calendar_and_all_passes_axe(console, browser):
    inn = console.open_inn("room,from,to,out_of_order\nDBL,2027-01-10,2027-01-11,1\n")
    console.vacancy.load(feed_of("2027-01-12", "2027-01-14"), flags=["--property=inn", "--room=STE", "--feed=portal"])
    inn.book("2027-01-04", "2027-01-06")
    inn.book("2027-01-05", "2027-01-07", guest={"name": "Guest Two"})
    inn.book("2027-01-05", "2027-01-06", [room("STE")], guest={"name": "Guest Three"})
    sit_down(console)
    assert browser.texts(".plan-row.lane") == ["Guest One Out of order", "Guest Two", "STE Guest Three portal"]
    assert browser.texts(".heading .plan-track span")[:5] == ["2", "1", "0", "1", "2"]
    drag(browser, ("STE/lane/0", 6), ("STE/lane/0", 8), "The total stays €250.00")
    console.commit("Save", "€250.00")
    shows(browser, "STE/lane/0", "7 – 8 Jan")
    browser.click(".bar.block")
    browser.sees("dialog", "Calendar portal Room STE First night Tue, 12 Jan 2027 Last night Wed, 13 Jan 2027")
    browser.check_accessibility()


@in_chromium
def test_units_are_typed_as_ranges_and_thirty_fit_a_laptops_screen(console, browser):
    inn = Planner(console.open_inn())
    inn.book("01-05", "01-07")
    console.sign_in("settings?section=rooms")
    console.press("DBL")
    console.fill("Room numbers", "101-127, A08 - A09, Attic")
    console.press("Save")
    console.press("Save the settings")
    console.dialogs_closed()
    assert [row["unit"] for row in inn.plan()["units"]][-5:] == ["126", "127", "A08", "A09", "Attic"]

    browser.emulate((1366, 768))
    browser.run("location.hash = '#/inn/desk?view=timeline'")
    assert browser.one('[data-key$="Attic"]', "node.getBoundingClientRect().bottom") < 768
    assert browser.one(".room-plan", "node.scrollHeight <= node.clientHeight")
    for size, dark in [(WIDE, False), (WIDE, True), (PHONE, False)]:
        browser.emulate(size, dark=dark)
        browser.check_accessibility()
