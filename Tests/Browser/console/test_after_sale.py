"""The console on a booking that has been sold. Today is Monday 4 January 2027."""

import pytest
from EndToEnd.inn import amend, at, feed_of, room
from harness import wait_until

pytestmark = pytest.mark.slow
CITY_TAX = {"code": "CITY", "name": "City tax", "kind": "tax", "amount": "2", "per": "guest_night"}
PARKING = {"code": "PARK", "name": "Parking", "kind": "fee", "amount": "5", "per": "night", "optional": True}
SHEET = "reference,room,plan,check_in,check_out,guest_name\nA1,DBL,FLEX,2027-03-01,{},Guest One\n"


def open_booking(console, name="Guest One"):
    console.sign_in("desk", role="desk")
    console.browser.type("[type=search]", name)
    console.browser.sees("h2", "1 booking")
    console.press(name)


def two_nights_into_a_stay(console):
    inn = console.open_inn(charges=[CITY_TAX])
    booking = inn.book("2027-01-04", "2027-01-08")
    inn.act(booking, "check-in").expect(200)
    console.inn = at(console.vacancy, inn, "2027-01-06T09:00:00Z")
    open_booking(console)
    return booking


def test_nothing_is_booked_at_a_total_that_was_not_on_show(console, browser):
    inn = console.open_inn()
    console.sign_in("desk")
    console.press("New booking")
    console.fill("Guest's name", "Guest Two")
    console.choose("Country", "PT")
    console.choose("Language", "pt")
    console.fill("Staff note", "A regular")
    browser.sees(".outcome", "Total €100.00")
    amend(console.vacancy, "room,plan,date,price\nDBL,FLEX,2027-01-04,130\n")
    console.press("Book")
    browser.sees(".outcome", "Check this total")
    assert inn.bookings() == []
    console.commit("Book", "Total €130.00")
    console.press("Guest Two")
    browser.sees(".facts", "Country Portugal Language Portuguese Staff note A regular")


def test_a_move_keeps_its_prices_its_id_and_an_extra_that_is_no_longer_offered(console, browser):
    inn = console.open_inn(charges=[PARKING])
    booking = inn.book(rooms=[room(), room(extras=[{"code": "PARK"}])])
    settings = inn.server.get(f"{inn.path}/settings", key=inn.key)["settings"]
    console.vacancy.load(settings | {"charges": []})
    open_booking(console)
    console.press("Change")
    console.press("Remove this room")
    console.choose("Room type", "STE")
    browser.sees(".outcome", "€510.00")
    console.tick("Keep the prices")
    console.commit("Save", "€210.00")
    browser.sees(".history", "from 410.00 to 210.00")
    [moved] = inn.read(booking).json["rooms"]
    assert (moved["id"], moved["room"], moved["extras"]) == (2, "STE", [{"code": "PARK", "count": 1}])


def test_an_early_check_out_asks_first_and_can_be_waived_and_taken_back(console, browser):
    booking = two_nights_into_a_stay(console)
    console.press("Check out")
    browser.sees("dialog h2", "Check out early?")
    browser.sees(".outcome", "€408.00")
    assert console.inn.read(booking).json["status"] == "checked_in"
    console.tick("Waive the price of the 2 nights")
    console.commit("Check out", "€208.00")
    browser.sees("dialog", "Owed €208.00")
    assert browser.texts("dialog footer button") == ["Book again", "Edit details", "Reinstate"]
    console.press("Reinstate")
    console.commit("Reinstate", "€416.00")
    browser.sees("dialog .badge", "In house")


def test_a_night_that_was_slept_is_repriced_only_when_that_is_overruled(console, browser):
    two_nights_into_a_stay(console)
    console.press("Change")
    console.choose("Rooms change from", "2027-01-04")
    console.fill("Price a night", "50")
    console.tick("Overrule")
    console.commit("Save", "€216.00")
    browser.sees("dialog .badge", "Overruled: Nights in the past")


def test_a_shortened_stay_owes_its_penalty_until_the_desk_replaces_it(console, browser):
    inn = console.open_inn()
    inn.book("2027-03-01", "2027-03-05", [room(plan="SAVER")])
    open_booking(console)
    console.press("Change")
    console.choose("Check-out", "2027-03-02")
    console.commit("Save", "Owed €180.00")
    browser.sees(".drawer", "Total €90.00 Owed €180.00")
    console.press("Replace the penalty")
    console.fill("Penalty", "120")
    console.commit("Save", "Owed €120.00")
    browser.sees(".drawer", "Total €90.00 Owed €120.00")


@pytest.mark.parametrize(("answer", "check_out"), [("Keep ours", "2027-03-04"), ("Take the file's", "2027-03-05")])
def test_a_sheet_that_disagrees_with_the_desk_is_a_question(console, browser, answer, check_out):
    inn = console.open_inn(SHEET.format("2027-03-03"))
    [booking] = inn.bookings()
    inn.change(booking, check_out="2027-03-04").expect(200)
    sheet = SHEET.format("2027-03-05") + "A2,DBL,FLEX,2027-04-01,2027-04-02,Guest Two\n"
    console.sign_in("imports")
    browser.one(".drop")
    browser.upload("[type=file]", console.vacancy.file("bookings.csv", sheet))
    browser.sees("[role=alert]", "The desk and this file disagree")
    assert "--" not in browser.texts("[role=alert]")[0]
    console.press(answer)
    browser.click(console.find("button.primary", "Import"))
    browser.sees(".toast", "is loaded")
    assert len(inn.bookings()) == 2
    assert inn.read(booking).json["check_out"] == check_out


def test_the_first_page_leads_to_oversold_nights(console, browser):
    inn = console.open_inn()
    inn.book(rooms=[room("STE"), room("STE")], force=["sold_out"])
    console.sign_in("desk", role="desk")
    browser.sees(".card", "Needs attention Oversold STE")
    browser.check_accessibility()
    console.press("1 – 2 Mar 2027")
    browser.sees(".plan-row.heading .none", "-1")


def test_a_conflict_is_listed_until_the_desk_has_seen_it(console, browser):
    header = "reference,source,room,check_in,check_out,guest_name"
    inn = console.open_inn(f"{header}\nHMAAAAAAA1,airbnb,STE,2027-03-01,2027-03-03,Guest One\n")
    link = "DESCRIPTION:https://www.airbnb.com/hosting/reservations/details/HMAAAAAAA1"
    listed = feed_of("2027-03-01", "2027-03-03").replace("END:VEVENT", f"{link}\r\nEND:VEVENT")
    dropped = feed_of("2027-05-01", "2027-05-03")
    for calendar in (listed, dropped):
        file = console.vacancy.file("listing.ics", calendar)
        console.vacancy.run("import", file, "--property", "inn", "--room", "STE", "--feed", "airbnb")
    console.sign_in("desk", role="desk")
    console.press("Open the booking")
    browser.sees("dialog .notice", "Another system disagrees")
    browser.sees(".facts", "Airbnb HMAAAAAAA1")
    browser.sees(".drawer", "Owed No total given")
    browser.check_accessibility()
    console.press("Mark as seen")
    wait_until(lambda: "Needs attention" not in browser.texts("h2"), "the conflict to go")
    assert inn.bookings()[0]["conflicts"] == []


def test_a_report_counts_one_room_types_guests_and_tax_by_country(console, browser):
    inn = console.open_inn(charges=[CITY_TAX])
    inn.book("2027-01-04", "2027-01-07", guest={"name": "Guest One", "country": "DE"})
    inn.book("2027-01-04", "2027-01-05", [room("STE")])
    console.sign_in("reports")
    console.choose("By", "country")
    browser.sees(".card", "Not given €4.00")
    console.choose("Room type", "DBL")
    browser.sees(".card", "City tax Germany €12.00 Total €12.00")
    browser.sees(".figures", "Guest-nights 6 2 arrivals")


def test_a_request_is_listed_on_the_first_page_and_confirmed(console, browser):
    inn = console.open_inn(public_booking="hold")
    request = inn.using(None).book(hold=True)
    inn.using(None).book(hold=True, guest=None)
    console.sign_in("desk", role="desk")
    browser.sees(".card", "Requests Guest One")
    assert len(browser.all(".bookings li")) == 1
    console.press("Guest One")
    console.press("Confirm")
    browser.sees("dialog .badge", "Confirmed")
    assert inn.read(request).json["status"] == "confirmed"
