"""The booking page from the hold on, as far as each `public_booking` lets it go."""

import pytest
from Browser.booking_desk import SUITE_NIGHT, TWO_NIGHTS, Desk, reserve
from Browser.browser import PHONE
from Browser.hotel import SETTINGS, P
from harness import wait_until


@pytest.mark.parametrize(
    ("plan", "warning", "news"),
    [("FLEX", "Cancelling now is free.", "There is no fee."), ("SAVER", "costs €180.00.", "fee is €180.00.")],
)
def test_a_confirmation_can_be_reopened_and_cancelled(vacancy, browser, plan, warning, news):
    desk = Desk(vacancy, browser, "check_in=2047-03-14&check_out=2047-03-16")
    browser.click(reserve("DBL", plan))
    desk.give_details()
    link = browser.one("#link", "node.value")

    browser.open(link)
    browser.sees("#confirmation-title", "Your booking is confirmed")
    browser.click("#outcome .danger")
    browser.sees("#cancel-cost", warning)
    browser.check_accessibility()
    browser.click("#cancel .quiet")
    assert len(desk.bookings("confirmed")) == 1

    browser.click("#outcome .danger")
    browser.click("#cancel-yes")
    browser.sees("#confirmation-title", "Your booking is cancelled")
    browser.sees("#outcome", news)
    assert len(desk.bookings("cancelled")) == 1

    browser.open(link[:-4])
    browser.sees("#alert", "We could not find that booking")
    browser.loaded()


def test_several_rooms_are_booked_together(vacancy, browser):
    desk = Desk(vacancy, browser, f"{TWO_NIGHTS}&rooms=3&promo_code=friend")
    browser.sees(".offer", "3 rooms × 2 nights €540.00")
    browser.sees("[part~=status]", "from €170.40 a room")
    browser.click(reserve("DBL", "SAVER"))
    desk.give_details()
    browser.sees("#confirmation-stay", "3 rooms, each for 2 adults")
    assert [(len(booking["rooms"]), booking["total"]) for booking in desk.bookings("confirmed")] == [(3, "511.20")]


@pytest.mark.parametrize("leave", ["button", "history"])
def test_a_hold_outlives_a_reload_and_is_given_back_on_leaving(vacancy, browser, leave):
    desk = Desk(vacancy, browser, SUITE_NIGHT)
    browser.click(reserve("STE", "FLEX"))
    browser.one("#hold [role=timer]")
    browser.reload()
    browser.one("#hold [role=timer]")
    assert len(desk.bookings("held")) == 1
    browser.click("#back") if leave == "button" else browser.back()
    browser.one(reserve("STE", "FLEX"))
    assert desk.bookings("held") == []


def test_going_back_never_cancels_a_hold_that_was_confirmed_elsewhere(vacancy, browser):
    desk = Desk(vacancy, browser, TWO_NIGHTS)
    browser.click(reserve("DBL", "FLEX"))
    browser.one("#hold [role=timer]")
    confirm = f"{P}/bookings/{desk.bookings()[0]['id']}/confirm"
    desk.server.request("POST", confirm, {"guest": {"name": "Guest One"}}, key=desk.key).expect(200)
    browser.back()
    browser.one(".offer")
    assert len(desk.bookings("confirmed")) == 1


def test_the_time_left_ignores_the_guests_clock(vacancy, browser):
    wrong_clock = "const now = Date.now; Date.now = () => now() + 3 * 3600_000"
    browser.before_each_page(wrong_clock)
    Desk(vacancy, browser, TWO_NIGHTS)
    browser.click(reserve("DBL", "FLEX"))
    browser.sees("[role=timer]", "14:")


def lapse_a_hold(vacancy, browser):
    desk = Desk(vacancy, browser, SUITE_NIGHT, hold_seconds=1)
    browser.click(reserve("STE", "FLEX"))
    browser.sees("#hold", "Your hold has run out")
    wait_until(lambda: desk.bookings("expired"), "the hold to be released")
    vacancy.load(SETTINGS)
    return desk


@pytest.mark.parametrize("renew", [True, False])
def test_a_hold_that_ran_out_is_taken_again(vacancy, browser, renew):
    desk = lapse_a_hold(vacancy, browser)
    if renew:
        browser.check_accessibility()
        browser.click("#hold button")
        browser.sees("[role=timer]", "14:")
    desk.give_details()
    browser.sees("#confirmation-title", "Your booking is confirmed")
    assert len(desk.bookings()) == 2


def test_a_room_that_went_after_its_hold_leads_to_alternatives_and_keeps_the_details(vacancy, browser):
    desk = lapse_a_hold(vacancy, browser)
    desk.sell_the_last_suite()
    desk.give_details()
    browser.sees("#alert", "that room has just been taken")
    browser.click(".alternatives button")
    browser.click(reserve("DBL", "FLEX"))
    assert browser.one("[name=name]", "node.value") == "Guest One"


def test_a_new_price_is_shown_before_anything_is_held(vacancy, browser):
    desk = Desk(vacancy, browser, SUITE_NIGHT)
    browser.sees(".buy", "€204.20")
    vacancy.load("room,plan,date,price\nSTE,FLEX,2047-03-23,250\n")
    browser.click(reserve("STE", "FLEX"))
    browser.sees("#alert", "The price has just changed")
    browser.sees(".buy", "€254.20")
    assert desk.bookings() == []


def test_a_hold_is_handed_to_the_checkout_which_confirms_it(vacancy, browser, site):
    browser.emulate(PHONE)
    desk = Desk(vacancy, browser, TWO_NIGHTS, public_booking="hold", checkout_url=f"{site.url}/pay")
    browser.click(reserve("DBL", "FLEX"))
    browser.sees("#details-stay", "Due on booking €200.00 Due at the property €8.40")
    assert desk.steps() == "done done current ahead ahead"
    browser.check_accessibility()
    desk.give_details()

    posted = dict(site.posts.get(timeout=30))
    assert posted.keys() == {"property", "id", "token", "name", "email"}
    booking = f"/v1/properties/{posted['property']}/bookings/{posted['id']}"
    assert desk.server.get(booking, key=posted["token"])["status"] == "held"
    guest = {"name": posted["name"], "email": posted["email"]}
    desk.server.request("POST", f"{booking}/confirm", {"guest": guest}, key=vacancy.key("book")).expect(200)

    browser.open(f"{desk.server.url}/book/harbour#booking={posted['id']}&token={posted['token']}")
    browser.sees("#confirmation-title", "Your booking is confirmed")
    browser.sees(".facts", "Guest One guest@example.com")


def test_without_a_checkout_the_hold_carries_the_guest_for_the_hotel_to_confirm(vacancy, browser):
    desk = Desk(vacancy, browser, TWO_NIGHTS, public_booking="hold")
    browser.click(reserve("DBL", "FLEX"))
    desk.give_details()
    browser.sees("#outcome", "It is not booked until Harbour Hotel confirms it")
    browser.check_accessibility()
    browser.back()
    browser.one(".offer")
    assert [booking["guest"]["name"] for booking in desk.bookings("held")] == ["Guest One"]


def test_without_public_booking_it_only_shows_prices(vacancy, browser):
    desk = Desk(vacancy, browser, TWO_NIGHTS, public_booking="none")
    browser.sees("#offers", "To book, please contact Harbour Hotel")
    assert len(browser.all(".offer")) == 3 and browser.all(".offer button") == []
    assert desk.steps() == "done current"
