"""POST P/bookings."""

import json

import pytest
from EndToEnd.inn import GUEST, SETTINGS, amend, open_inn, order, reason_codes, room
from EndToEnd.matching import assert_matches


@pytest.fixture
def desk(vacancy):
    return open_inn(vacancy)


@pytest.fixture(scope="module")
def refusing(module_vacancy):
    """A desk that the tests of refusals share, and that must end with no booking."""
    desk = open_inn(module_vacancy, plans=[*SETTINGS["plans"], {"code": "VIP", "rooms": ["STE"]}])
    yield desk
    assert desk.bookings() == []


def test_a_booking_is_the_offer_as_quoted(desk):
    party = {"adults": 1, "child_ages": [4, 9]}
    quote = desk.quote(room="DBL", plan="FLEX", **party)
    (offer,) = quote["offers"]
    del offer["rooms_left"]
    guest = GUEST | {"phone": "+351 000 000 000", "note": 'Arrives late\'; -- "Zoë" 🧳\nby train'}
    reply = desk.post(order(rooms=[room(**party)], guest=guest, expected_total="200.00"))
    booking = reply.expect(201)
    assert_matches(
        booking,
        {"status": "confirmed", "check_in": "2027-03-01", "check_out": "2027-03-03", "nights": 2, "guest": guest}
        | {"rooms": [offer | party], "currency": "EUR", "total": "200.00", "penalty": None, "expires_at": None}
        | {"history": [{"status": "confirmed"}]},
    )
    assert quote["revision"] < booking["revision"] == desk.quote()["revision"]
    assert len(booking["reference"]) <= 12 and len(booking["token"]) >= 22

    read = desk.read(booking)
    assert read.expect(200) == {name: value for name, value in booking.items() if name != "token"}
    assert reply.headers["Cache-Control"] == read.headers["Cache-Control"] == "no-store"


def test_it_takes_its_nights_and_not_the_day_of_departure(desk):
    desk.book(rooms=[room(), room("STE")])
    assert [desk.free(night) for night in ("2027-02-28", "2027-03-01", "2027-03-02", "2027-03-03")] == [2, 1, 1, 2]
    assert desk.free("2027-03-02", "STE") == 0
    desk.book("2027-03-03", "2027-03-04", rooms=[room("STE")])


def test_demand_is_summed_across_plans_and_takes_all_rooms_or_none(desk):
    three_doubles = [room("STE"), room(), room(plan="SAVER"), room()]
    refusal = desk.post(order(rooms=three_doubles)).expect(409, "unavailable")
    assert refusal["room_index"] == 3
    assert_matches(refusal["reasons"], [{"code": "sold_out", "dates": ["2027-03-01", "2027-03-02"]}])
    assert (desk.free("2027-03-01"), desk.free("2027-03-01", "STE"), desk.bookings()) == (2, 1, [])
    assert desk.book(rooms=three_doubles[:3])["total"] == "880.00"


def test_a_refusal_names_the_first_refused_room_with_all_its_reasons(vacancy, desk):
    amend(vacancy, "room,plan,date,closed_to_arrival,min_stay_arrival\nDBL,FLEX,2027-03-01,yes,3\n")
    refusal = desk.post(order(rooms=[room("STE"), room(adults=4), room()])).expect(409, "unavailable")
    assert refusal["room_index"] == 1
    assert reason_codes(refusal) == ["party_too_large", "closed_to_arrival", "min_stay"]


def test_it_is_decided_on_stored_rates_and_never_on_a_grid(vacancy, desk):
    vacancy.run("recompute")
    assert desk.day("2027-03-01", nights=2, plan="FLEX")["from"]["total"] == "200.00"
    amend(vacancy, "room,date,price,rooms\nDBL,2027-03-02,140,1\n")
    assert desk.post(order(expected_total="200.00")).expect(409, "price_changed")["total"] == "240.00"
    assert desk.book(expected_total="240.00")["total"] == "240.00"
    desk.post(order()).expect(409, "unavailable")


def test_it_keeps_the_prices_promotions_and_terms_it_was_made_with(vacancy):
    desk = open_inn(vacancy, promotions=[{"code": "CLUB", "percent": 5, "promo_code": "FRIENDS"}])
    hold = desk.book(promo_code="friends", hold=True)
    assert hold["total"] == "190.00"
    dearer = SETTINGS | {"plans": [{"code": "FLEX", "cancellation": [{"percent": 100}]}]}
    amend(vacancy, dearer, "room,date,price\nDBL,2027-03-01,500\n")
    assert_matches(desk.act(hold, "confirm").expect(200), {"total": "190.00", "rooms": hold["rooms"]})
    assert desk.act(hold, "cancel").expect(200)["penalty"] == "0.00"


def test_turnover_nights_and_the_ends_of_a_gap_may_lie_in_months_that_the_stay_does_not(vacancy):
    desk = open_inn(
        vacancy, min_nights=3, rooms=[{"code": "DBL", "count": 1, "turnover_nights": 2, "gap_min_nights": 1}]
    )
    for stay in [("2027-03-01", "2027-03-02"), ("2027-03-28", "2027-03-30")]:
        assert reason_codes(desk.post(order(*stay)).expect(409)) == ["min_stay"]
    booking = desk.book("2027-03-26", "2027-03-29")
    desk.change(booking, check_out="2027-03-31").expect(200)
    desk.act(booking, "cancel").expect(200)
    desk.book("2027-04-01", "2027-04-04")
    for reply in (desk.act(booking, "reinstate"), desk.post(order("2027-03-26", "2027-03-31"))):
        assert_matches(reply.expect(409)["reasons"], [{"code": "sold_out", "dates": ["2027-04-01"]}])


def test_overbooking_and_rooms_out_of_order_move_the_last_room(vacancy, desk):
    amend(vacancy, "room,date,overbooking,out_of_order\nDBL,2027-03-01,3,1\n")
    desk.book("2027-03-01", "2027-03-02", rooms=[room()] * 4)
    desk.post(order("2027-03-01", "2027-03-02")).expect(409, "unavailable")


@pytest.mark.parametrize(
    ("changes", "status", "code"),
    [
        ({"check_in": "2027-03-01T00:00:00Z"}, 400, "invalid_body"),
        ({"check_in": None}, 400, "invalid_body"),
        ({"rooms": []}, 400, "invalid_body"),
        ({"rooms": [room()] * 21}, 400, "invalid_body"),
        ({"rooms": [room(adults=0)]}, 400, "invalid_body"),
        ({"rooms": [room(adults=2**64)]}, 400, "invalid_body"),
        ({"rooms": [room(child_ages=[18])]}, 400, "invalid_body"),
        ({"rooms": [room(children=2)]}, 400, "invalid_body"),
        ({"expected_total": "cheap"}, 400, "invalid_body"),
        ({"expected_totl": "1.00"}, 400, "invalid_body"),
        ({"hold": "yes"}, 400, "invalid_body"),
        ({"guest": None}, 400, "invalid_body"),
        ({"guest": {"email": GUEST["email"]}}, 400, "invalid_body"),
        ({"guest": {"name": "Guest\0One"}}, 400, "invalid_body"),
        ({"check_out": "2027-03-01"}, 422, "stay_too_short"),
        ({"check_out": "2027-04-01"}, 422, "stay_too_long"),
        ({"rooms": [room("NOPE")]}, 422, "unknown_room"),
        ({"rooms": [room(plan="NOPE")]}, 422, "unknown_plan"),
        ({"rooms": [room(plan="VIP")]}, 422, "unknown_plan"),
        ({"promo_code": "NOPE"}, 422, "unknown_promo_code"),
        ({"check_in": "2027-01-03", "check_out": "2027-01-05"}, 409, "unavailable"),
        ({"expected_total": "200.01"}, 409, "price_changed"),
    ],
    ids=lambda value: json.dumps(value)[:40],
)
def test_refusals(refusing, changes, status, code):
    assert refusing.post(order() | changes).expect(status, code)["detail"]


@pytest.mark.parametrize("body", [b"", b"[]", b"null", b'{"check_in":', b"\xff\xfe{}", b"[" * 500_000], ids=len)
def test_a_body_that_is_no_json_object(refusing, body):
    refusing.post(body, headers={"Content-Type": "application/json"}).expect(400, "invalid_body")
