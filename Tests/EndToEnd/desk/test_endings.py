"""No-shows, waived penalties, reinstating, and what a booking owes."""

import pytest
from EndToEnd.inn import SETTINGS, amend, at, open_inn, reason_codes, room
from EndToEnd.matching import assert_matches

TODAY = ("2027-01-04", "2027-01-07")
ONLY_COT = {"code": "COT", "kind": "fee", "amount": "5", "per": "stay", "optional": True, "stock": 1}


def plan(**terms):
    return [{"code": "FLEX", **terms}]


@pytest.mark.parametrize(
    ("terms", "penalty"),
    [
        ({}, "0.00"),
        ({"no_show": {"nights": 2}, "cancellation": [{"percent": 100}]}, "200.00"),
        ({"no_show": {"percent": 50}}, "150.00"),
        # This step starts at three in the afternoon, six hours after the no-show is recorded.
        ({"cancellation": [{"days_before": 0, "nights": 1}]}, "100.00"),
    ],
)
def test_a_no_show_costs_what_the_plan_said_at_booking(vacancy, terms, penalty):
    desk = open_inn(vacancy, plans=plan(**terms))
    booking = desk.book(*TODAY)
    vacancy.load(SETTINGS | {"plans": plan(no_show={"percent": 1})})
    missed = desk.act(booking, "no-show").expect(200)
    assert_matches(missed, {"penalty": penalty, "owed": penalty, "cancellation_fee": None})


def test_a_no_show_costs_no_less_than_the_minimum_penalty(vacancy):
    desk = open_inn(vacancy, plans=plan(no_show={"nights": 1}, cancellation=[{"percent": 100}]))
    booking = desk.book(*TODAY)
    desk.change(booking, check_out="2027-01-05").expect(200)
    assert desk.act(booking, "no-show").expect(200)["penalty"] == "300.00"


def test_only_the_desk_names_a_penalty(vacancy):
    desk = open_inn(vacancy)
    booking = desk.book(*TODAY)
    assert_matches(booking, {"owed": "300.00", "cancellation_fee": "300.00"})
    for key in (booking["token"], vacancy.key("book")):
        desk.using(key).act(booking, "cancel", {"penalty": "0"}).expect(403, "forbidden")
    desk.act(booking, "cancel", {"penalty": "-5"}).expect(400, "invalid_body")

    assert desk.act(booking, "cancel").expect(200)["owed"] == "300.00"
    assert_matches(desk.act(booking, "cancel", {"penalty": "25.5"}).expect(200), {"penalty": "25.50", "owed": "25.50"})
    assert desk.act(desk.book(*TODAY), "no-show", {"penalty": 0}).expect(200)["owed"] == "0.00"


def test_reinstating_keeps_the_old_prices_and_tests_only_what_is_free(vacancy):
    desk = open_inn(vacancy)
    booking = desk.book(rooms=[room("STE")])
    desk.act(booking, "reinstate").expect(409, "invalid_transition")
    desk.act(booking, "cancel", {"penalty": "10"}).expect(200)
    other = desk.book("2027-03-02", "2027-03-03", rooms=[room("STE")])
    amend(vacancy, "room,plan,from,to,price,stop_sell\nSTE,FLEX,2027-03-01,2027-03-05,999,yes\n")

    desk.using(vacancy.key("book")).act(booking, "reinstate").expect(403)
    refusal = desk.act(booking, "reinstate").expect(409)
    assert_matches(refusal, {"room_index": 0, "reasons": [{"code": "sold_out", "dates": ["2027-03-02"]}]})
    back = desk.act(booking, "reinstate", {"force": ["sold_out"]}).expect(200)
    assert_matches(back, {"status": "confirmed", "penalty": None, "owed": "500.00", "forced": ["sold_out"]})
    desk.act(other, "cancel").expect(200)
    assert "versold" not in vacancy.run("check", "inn").stdout


def test_reinstating_passes_over_the_nights_that_have_gone(vacancy):
    desk = open_inn(vacancy)
    late = desk.book(*TODAY, rooms=[room("STE")])
    desk.act(late, "no-show").expect(200)
    desk.book("2027-01-04", "2027-01-05", rooms=[room("STE")])
    assert reason_codes(desk.act(late, "reinstate").expect(409)) == ["sold_out"]
    at(vacancy, desk, "2027-01-05T09:00:00Z").act(late, "reinstate").expect(200)


def test_a_hold_that_has_just_lapsed_can_be_reinstated(vacancy):
    desk = open_inn(vacancy)
    hold = desk.book(hold=True)
    vacancy.database.sql("UPDATE bookings SET expires_at = now() - interval '1 second'")
    assert_matches(desk.read(hold).json, {"status": "expired", "owed": "0.00"})
    back = desk.act(hold, "reinstate").expect(200)
    assert [event["status"] for event in back["history"]] == ["held", "expired", "confirmed"]
    assert desk.read(hold).json["status"] == "confirmed"
    assert desk.free("2027-03-01") == 1
    assert "drift" not in vacancy.run("check", "inn").stdout


def test_reinstating_does_not_sell_the_last_cot_twice(vacancy):
    desk = open_inn(vacancy, charges=[ONLY_COT])
    with_cot = [room(extras=[{"code": "COT"}])]
    first = desk.book(rooms=with_cot)
    desk.act(first, "cancel").expect(200)
    desk.book(rooms=with_cot)
    assert reason_codes(desk.act(first, "reinstate").expect(409)) == ["extra_unavailable"]


def test_reinstating_a_moved_stay_gives_all_its_reasons_at_once(vacancy):
    desk = open_inn(vacancy, charges=[ONLY_COT])
    with_cot = [room(extras=[{"code": "COT"}])]
    moved = desk.book("2027-03-01", "2027-03-05", rooms=[room("STE")])
    desk.change(moved, rooms=with_cot, **{"from": "2027-03-03"}).expect(200)
    desk.act(moved, "cancel").expect(200)
    desk.book("2027-03-01", "2027-03-02", rooms=[room("STE")])
    desk.book("2027-03-04", "2027-03-05", rooms=with_cot)
    first = desk.act(moved, "reinstate").expect(409)
    no_suite = {"code": "sold_out", "dates": ["2027-03-01"]}
    no_cot = {"code": "extra_unavailable", "dates": ["2027-03-04"]}
    assert_matches(first, {"room_index": 0, "reasons": [no_suite, no_cot]})
    second = desk.act(moved, "reinstate", {"force": ["sold_out"]}).expect(409)
    assert_matches(second, {"room_index": 1, "reasons": [no_cot]})


def test_a_fee_above_the_one_that_was_shown_cancels_nothing(vacancy):
    desk = open_inn(vacancy, plans=plan(cancellation=[{"days_before": 7, "nights": 1}]))
    booking, other = desk.book("2027-03-01", "2027-03-03"), desk.book("2027-03-01", "2027-03-03")
    shown = {"expected_fee": booking["cancellation_fee"]}
    assert shown == {"expected_fee": "0.00"}
    guest = at(vacancy, desk, "2027-02-27T09:00:00Z").using(booking["token"])
    assert guest.act(booking, "cancel", shown).expect(409, "fee_changed")["cancellation_fee"] == "100.00"
    guest.act(booking, "cancel", {"expected_fee": "99.99"}).expect(409, "fee_changed")
    guest.act(booking, "cancel", {"expected_fee": "-1"}).expect(400, "invalid_body")
    assert guest.read(booking).expect(200)["status"] == "confirmed"

    assert guest.act(booking, "cancel", {"expected_fee": "100"}).expect(200)["penalty"] == "100.00"
    assert guest.act(booking, "cancel", shown).expect(200)["penalty"] == "100.00"
    assert guest.using(other["token"]).act(other, "cancel", {"expected_fee": "150"}).expect(200)["owed"] == "100.00"
