"""A party for each room, and a product for each."""

import pytest
from Browser.booking_desk import APRIL, Desk, reserve
from Browser.browser import DESKTOP, PHONE, day, in_both_browsers
from selenium.webdriver import Keys

SECOND_ROOM = "[aria-label='Room 2']"


def products(booking):
    return [(room["room"], room["plan"], room["adults"], sorted(room["child_ages"])) for room in booking["rooms"]]


@in_both_browsers
@pytest.mark.parametrize(("size", "hand"), [(DESKTOP, "click"), (PHONE, "touch")], ids=["mouse", "touch"])
def test_a_couple_and_a_family_each_get_their_own_product(vacancy, browser, size, hand):
    browser.emulate(size)
    desk, press = Desk(vacancy, browser, APRIL), getattr(browser, hand)
    press("[aria-label='More rooms']")
    for child, age in [(1, "4"), (2, "9")]:
        press(f"{SECOND_ROOM} [aria-label='More children']")
        browser.type(f"{SECOND_ROOM} .ages label:nth-child({child}) select", age)
    browser.sees("#basket", "Room 2 · 2 adults and 2 children Suite · Flexible €408.40")
    browser.sees("#basket .buy", "€596.80")
    assert browser.url.endswith(f"?{APRIL}&parties=2,2-4-9")
    # A night in a Saver double and the suite is 94.20 + 204.20.
    browser.sees(day("04-16"), "€299")
    browser.sees("[part~=status]", "from €596.80 for all rooms")
    browser.check_accessibility()

    press(reserve("DBL", "FLEX"))
    browser.sees("#basket .buy", "€616.80")
    press("#basket .primary")
    desk.give_details(press)
    booking = desk.confirmed()
    assert (products(booking), booking["total"]) == ([("DBL", "FLEX", 2, []), ("STE", "FLEX", 2, [4, 9])], "616.80")


@in_both_browsers
def test_by_keyboard_two_parties_swap_the_only_suite(vacancy, browser):
    desk = Desk(vacancy, browser, f"{APRIL}&parties=2,1")

    def press(selector):
        browser.tab_to(selector)
        browser.keys(Keys.ENTER)

    press(reserve("STE", "FLEX"))
    assert browser.focused("node.id") == "basket"
    press("[aria-label='Change: Room 2']")
    assert browser.focused("node.innerText") == "Choices for room 2 · 1 adult"
    press(reserve("STE", "FLEX"))
    browser.sees("#offers [role=alert]", "Room 1 had the last one of that type")
    assert browser.all("#basket .primary") == []
    browser.check_accessibility()
    press(reserve("DBL", "SAVER"))
    press("#basket .primary")
    browser.one("#hold [role=timer]")
    browser.keys(Keys.TAB, "Guest One", Keys.TAB, "guest@example.com", Keys.ENTER)
    assert products(desk.confirmed()) == [("DBL", "SAVER", 2, []), ("STE", "FLEX", 1, [])]


def test_two_parties_that_both_need_the_only_suite_are_told_so(browser, server):
    browser.open(f"{server.url}/book/harbour?{APRIL}&parties=4,2-4-9")
    browser.sees("#results-title", "These rooms are not available together")
    assert browser.texts(".refused dt") == ["Double", "Double"] and browser.all(".offer") == []


def test_rooms_can_be_made_alike_and_past_five_they_must_be(browser, server):
    browser.open(f"{server.url}/book/harbour?{APRIL}&parties=1,2,2,2,2")
    browser.sees("#rooms-note", "Up to 5 rooms can have different guests")
    browser.click("[aria-label='More rooms']")
    assert browser.url.endswith("parties=1,2,2,2,2")
    browser.click("#alike")
    browser.sees(".offer", "5 rooms × 2 nights")
    browser.click("[aria-label='More rooms']")
    browser.sees("#results-note", "6 rooms, each for 1 adult")
    assert browser.url.endswith("adults=1&rooms=6") and browser.one("#alike", "node.disabled")


@pytest.mark.parametrize(
    ("parties", "counters", "title"),
    [
        ("3", ["3", "0", "1"], "Choose your room"),
        ("0,,x", ["2", "0", "2"], "Choose your rooms"),
        ("2-old,2", ["2", "1", "2"], "How old are the children?"),
    ],
)
def test_parties_in_the_address_that_make_little_sense(browser, server, parties, counters, title):
    browser.open(f"{server.url}/book/harbour?{APRIL}&parties={parties}")
    browser.sees("#results-title", title)
    assert browser.texts("#counters output") == counters


def test_the_picker_offers_only_stays_that_house_every_party(browser, embed):
    embed('parties="2,2"')
    assert browser.texts("[part=legend] > :first-child") == ["Lowest price a night for all rooms"]
    # On the 23rd only the suite is free: enough for one couple, and not for two.
    assert browser.one(day("03-23"), "node.ariaDisabled") == "true"
    browser.click(day("03-05"))
    browser.click(day("03-07"))
    browser.sees("[part~=status]", "2 nights · from €376.80 for all rooms")
