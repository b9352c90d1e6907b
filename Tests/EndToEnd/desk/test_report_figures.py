"""Guests, charges, cancellations and penalties in reports, and a past that stays as it was."""

from EndToEnd.inn import GUEST, SETTINGS, amend, at, feed_of, open_inn, room
from EndToEnd.matching import assert_matches

CHARGES = [
    {"code": "CLEAN", "kind": "fee", "amount": "30", "per": "stay"},
    {"code": "CITY", "kind": "tax", "amount": "1.50", "per": "guest_night", "min_age": 16},
    {"code": "VAT", "kind": "tax", "percent": 25, "included": True},
]


def report(desk, first="2027-03-01", last="2027-03-31", **query):
    span = {"from": first, "to": last}
    return desk.server.get(f"{desk.path}/report", key=desk.key, **span | query)


def column(answer, figure):
    return {row["key"]: row[figure] for row in answer["rows"] if row[figure] not in (0, "0.00")}


def test_guests_and_charges_fall_on_their_nights(vacancy):
    desk = open_inn(vacancy, charges=CHARGES, infant_max_age=2)
    desk.book("2027-02-27", "2027-03-03", [room("STE", child_ages=[1, 8])])
    desk.book("2027-03-30", "2027-04-02", [room(adults=1)])
    desk.book(hold=True)
    expected = {"guest_nights": 10, "guest_arrivals": 1}
    expected |= {"revenue": "700.00", "net_revenue": "560.00"}
    march = report(desk)["total"]
    assert_matches(march, expected)
    assert march["charges"] == {"CLEAN": "30.00", "CITY": "9.00", "VAT": "140.00"}
    assert report(desk, "2027-02-01", "2027-02-28")["total"]["guest_arrivals"] == 4

    suites = report(desk, room="STE")
    assert_matches(suites, {"room": "STE", "total": {"capacity": 31, "sold": 2, "guest_nights": 8}})


def test_a_guest_who_moves_arrives_once(vacancy):
    desk = open_inn(vacancy)
    booking = desk.book("2027-03-01", "2027-03-05")
    desk.change(booking, rooms=[room("STE")], **{"from": "2027-03-03"}).expect(200)
    assert column(report(desk), "guest_arrivals") == {"2027-03-01": 2}


def test_penalties_fall_where_each_stay_would_have_begun(vacancy):
    desk = open_inn(vacancy)
    rooms = [room(plan="SAVER"), room("STE", "SAVER", check_in="2027-03-03")]
    desk.act(desk.book("2027-03-01", "2027-03-05", rooms), "cancel").expect(200)
    desk.act(desk.book(hold=True), "cancel").expect(200)
    answer = report(desk)
    assert column(answer, "penalties") == {"2027-03-01": "180.00", "2027-03-03": "225.00"}
    expected = {"sold": 0, "cancelled": 6, "revenue": "0.00", "guest_nights": 0}
    assert_matches(answer["total"], expected)


def test_what_a_shortened_stay_owes_beyond_its_total_falls_on_its_departure(vacancy):
    desk = open_inn(vacancy)
    booking = desk.book("2027-03-01", "2027-03-11", [room(plan="SAVER")])
    desk.change(booking, check_out="2027-03-03").expect(200)
    assert column(report(desk), "penalties") == {"2027-03-03": "270.00"}


def test_sources_ignore_letter_case_and_countries_have_rows(vacancy):
    desk = open_inn(vacancy)
    desk.book(source="Phone", guest=GUEST | {"country": "JP"})
    desk.book("2027-03-10", "2027-03-13", source="phone")
    assert list(column(report(desk, by="source"), "sold").values()) == [5]
    assert column(report(desk, by="country"), "sold") == {"JP": 2, None: 3}


def test_the_average_rate_leaves_out_a_booking_with_no_total(vacancy):
    desk = open_inn(vacancy, "reference,room,check_in,nights\nA,DBL,2027-03-01,5\n")
    assert (desk.book()["priced"], desk.bookings(reference="A")[0]["priced"]) == (True, False)
    assert_matches(report(desk)["total"], {"sold": 7, "revenue": "200.00", "adr": "100.00"})


def test_the_past_keeps_its_capacity_and_its_blocks(vacancy):
    desk = open_inn(vacancy, charges=CHARGES)
    feed = ["--property", "inn", "--room", "STE", "--feed", "owner"]
    vacancy.load(feed_of("2027-03-02", "2027-03-06"), flags=feed)
    desk.book()
    before = report(desk, by="room")
    assert_matches(before["total"], {"capacity": 93, "sold": 2, "blocked": 4})

    vacancy.now = "2027-04-01T09:00:00Z"
    desk = at(vacancy, desk, vacancy.now)
    vacancy.load(SETTINGS | {"rooms": [each | {"count": 9} for each in SETTINGS["rooms"]]})
    vacancy.load(feed_of("2027-06-02", "2027-06-06"), flags=feed)
    amend(vacancy, "room,from,to,price\nDBL,2027-03-01,2027-04-30,120\n")
    assert report(desk, by="room") == before
    around_today = report(desk, "2027-03-31", "2027-04-01")
    assert column(around_today, "capacity") == {"2027-03-31": 3, "2027-04-01": 18}
