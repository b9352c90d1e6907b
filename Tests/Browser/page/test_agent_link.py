"""The link that an assistant hands to its guest."""

import pytest
from Browser.booking_desk import Desk
from Browser.hotel import EVERYTHING
from EndToEnd.agents.agent import outcome, post_tool
from harness import free_port

STAY = {"property": "harbour", "check_in": "2047-04-10", "check_out": "2047-04-12", "promo_code": "ACME"}
ROOM = {"room": "DBL", "plan": "CORP", "child_ages": [7]}


@pytest.mark.parametrize(
    ("public_booking", "status", "title"), [("confirm", "confirmed", "is confirmed"), ("hold", "held", "is on hold")]
)
def test_the_guest_gives_their_details_agrees_and_books(vacancy, browser, public_booking, status, title):
    port = free_port()
    vacancy.env["VACANCY_PUBLIC_URL"] = f"http://127.0.0.1:{port}"
    settings = {"public_booking": public_booking, "terms_url": "https://example.com/terms"}
    desk = Desk(vacancy, browser, port=port, **EVERYTHING, **settings)
    total = outcome(post_tool(desk.server, "get_quote", **STAY, **ROOM, extras=["PARK"]))["offers"][0]["total"]
    rooms = [ROOM | {"extras": [{"code": "PARK"}]}]
    held = outcome(post_tool(desk.server, "hold_stay", **STAY, rooms=rooms, expected_total=total))

    browser.open(held["url"])
    browser.sees("#details-stay", "Company rate")
    browser.sees("#guest-total", f"€{total}")
    browser.click("[name=accept_terms]")
    desk.give_details()

    browser.sees("#confirmation-title", title)
    [booking] = desk.bookings(status)
    assert (booking["guest"]["name"], booking["total"]) == ("Guest One", total)
    assert booking["accepted_terms"]["terms_url"] == settings["terms_url"]
