"""A group is made in one form, and followed on its page."""

from Browser.browser import in_chromium
from Browser.console.console import cell
from EndToEnd.inn import room
from selenium.webdriver import Keys


@in_chromium
def test_a_group_is_made_booked_by_its_link_and_resized_in_the_grid(console, browser):
    inn = console.open_inn()
    console.sign_in("groups")
    console.press("New group")
    console.fill("Name", "Silva wedding")
    console.choose("Arrival", "2027-01-15")
    console.choose("Departure", "2027-01-17")
    console.choose("Release on", "2027-01-10")
    console.fill("Code for its guests", "RINGS")
    browser.type('[aria-label="Rooms: DBL"]', "3")
    browser.type('[aria-label="Price a night: DBL"]', "80", Keys.ENTER)
    browser.sees("[role=alert]", "DBL: the allotment is larger than the rooms that can be had")
    browser.check_accessibility()
    browser.type('[aria-label="Rooms: DBL"]', "2", Keys.ENTER)
    browser.sees(".notice", "It takes the last rooms of a type")
    console.press("Make the group")
    browser.sees(".figures", "Still kept 4 Release: Sun, 10 Jan 2027")
    link = browser.one(".group-link a", "node.href")
    assert link == f"{inn.server.url}/book/inn?promo_code=RINGS&check_in=2027-01-15&check_out=2027-01-17"

    inn.book("2027-01-15", "2027-01-16", [room(plan="SILVAWEDDING")], promo_code="RINGS")
    console.let_time_pass()
    browser.sees("tr", "Guest One DBL 15 – 16 Jan 2027 2 adults Confirmed €80.00")
    browser.sees("tr", "Fri, 15 Jan 2027 1 of 2")
    browser.check_accessibility()

    console.press("Change rooms and prices")
    console.shows("dbl/silvawedding/allotment", "01-15", "2", "2", "")
    browser.click(cell("dbl/silvawedding/allotment", "01-16"))
    browser.keys("1", Keys.ENTER)
    console.press("Save")
    console.press("Save 1 change")
    console.dialogs_closed()
    console.press("Groups")
    browser.sees("tr", "Silva wedding 15 – 16 Jan 2027 1 of 3 2")
