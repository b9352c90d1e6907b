"""A change from a night onwards. The guest is in a double from 4 to 9 January, and today is the 7th."""

import pytest
from EndToEnd.inn import SETTINGS, amend, at, open_inn, reason_codes, room
from EndToEnd.matching import assert_matches

CHARGES = [
    {"code": "CLEAN", "kind": "fee", "amount": "40", "per": "stay"},
    {"code": "CITY", "kind": "tax", "amount": "2", "per": "guest_night", "max_nights": 4},
]
COT = {"code": "COT", "kind": "fee", "amount": "5", "per": "night", "optional": True, "rooms": ["DBL"]}


def in_house(vacancy, rooms=None, **settings):
    desk = open_inn(vacancy, **{"charges": CHARGES} | settings)
    booking = desk.book("2027-01-04", "2027-01-09", rooms=rooms)
    desk.act(booking, "check-in").expect(200)
    return at(vacancy, desk, "2027-01-07T09:00:00Z"), booking


def parts(booking):
    return [(each["room"], each["check_in"][-2:], each["check_out"][-2:], each["total"]) for each in booking["rooms"]]


def charges(booking):
    return [{line["code"]: line["amount"] for line in each["charges"]} for each in booking["rooms"]]


def test_a_move_leaves_the_nights_slept_and_is_one_stay_for_charges(vacancy):
    desk, booking = in_house(vacancy)
    moved = desk.change(booking, rooms=[room("STE", adults=3)]).expect(200)
    assert parts(moved) == [("DBL", "04", "07", "352.00"), ("STE", "07", "09", "506.00")]
    assert charges(moved) == [{"CLEAN": "40.00", "CITY": "12.00"}, {"CITY": "6.00"}]
    assert [each["continues"] for each in moved["rooms"]] == [False, True]
    assert [desk.free("2027-01-07"), desk.free("2027-01-07", "STE")] == [2, 0]
    assert vacancy.run("check", "inn", status=None).returncode == 0


def test_each_night_keeps_its_charges_when_the_settings_have_changed(vacancy):
    desk, booking = in_house(vacancy)
    vacancy.load(SETTINGS | {"charges": [CHARGES[1] | {"amount": "5", "max_nights": 30}]})
    joined = desk.change(booking, rooms=[room(adults=3)]).expect(200)
    assert charges(joined) == [{"CLEAN": "40.00", "CITY": "12.00"}, {"CITY": "6.00"}]


def test_the_new_room_is_tested_for_no_rule_of_arrival_or_length(vacancy):
    desk, booking = in_house(vacancy)
    amend(vacancy, "room,plan,from,to,closed_to_arrival,min_stay_through\nSTE,FLEX,2027-01-04,2027-01-09,yes,7\n")
    amend(vacancy, "room,plan,date,stop_sell\nSTE,FLEX,2027-01-05,yes\nSTE,FLEX,2027-01-08,yes\n")
    refusal = desk.change(booking, rooms=[room("STE")]).expect(409)
    assert_matches(refusal["reasons"], [{"code": "stop_sell", "dates": ["2027-01-08"]}])
    assert reason_codes(desk.change(booking, rooms=[room(adults=4)]).expect(409)) == ["party_too_large"]
    desk.change(booking, rooms=[room("STE")], force=["stop_sell"]).expect(200)


def test_a_guest_who_has_moved_can_stay_longer_leave_sooner_and_move_again(vacancy):
    desk, booking = in_house(vacancy)
    desk.change(booking, rooms=[room("STE")]).expect(200)
    longer = desk.change(booking, check_out="2027-01-11").expect(200)
    assert parts(longer) == [("DBL", "04", "07", "352.00"), ("STE", "07", "11", "1004.00")]

    back = desk.change(booking, rooms=[room()], **{"from": "2027-01-09"}).expect(200)
    assert parts(back)[1:] == [("STE", "07", "09", "504.00"), ("DBL", "09", "11", "200.00")]
    shorter = desk.change(booking, check_out="2027-01-08").expect(200)
    assert parts(shorter) == [("DBL", "04", "07", "352.00"), ("STE", "07", "08", "254.00")]


def test_rooms_are_matched_by_position(vacancy):
    desk, booking = in_house(vacancy, rooms=[room(), room(adults=1)], charges=[])
    same = desk.change(booking, rooms=[room(), room(adults=1)]).expect(200)
    assert same["rooms"] == booking["rooms"]

    second = desk.change(booking, rooms=[room(), room("STE", adults=1)]).expect(200)
    assert [part[:3] for part in parts(second)] == [("DBL", "04", "09"), ("DBL", "04", "07"), ("STE", "07", "09")]
    fewer = desk.change(booking, rooms=[room()], **{"from": "2027-01-08"}).expect(200)
    assert parts(fewer)[2] == ("STE", "07", "08", "250.00")


def test_a_move_on_the_day_of_arrival_replaces_the_room(vacancy):
    desk = open_inn(vacancy, same_day_until="12:00")
    booking = desk.book("2027-01-04", "2027-01-06")
    desk.act(booking, "check-in").expect(200)
    evening = at(vacancy, desk, "2027-01-04T20:00:00Z")
    assert parts(evening.change(booking, rooms=[room("STE")]).expect(200)) == [("STE", "04", "06", "500.00")]


def test_a_move_that_is_planned_keeps_the_cancellation_terms_of_one_stay(vacancy):
    desk = open_inn(vacancy)
    booking = desk.book("2027-03-01", "2027-03-05")
    desk.change(booking, rooms=[room("STE")], **{"from": "2027-03-03"}).expect(200)
    fees = [
        at(vacancy, desk, f"2027-02-{day}T16:00:00Z").read(booking).json["cancellation_fee"] for day in (21, 22, 28)
    ]
    assert fees == ["0.00", "100.00", "700.00"]


@pytest.mark.parametrize("body", [{"from": "2027-01-08"}, {"from": "2027-01-09", "rooms": [room("STE")]}])
def test_from_needs_rooms_and_a_night_of_the_stay(vacancy, body):
    desk, booking = in_house(vacancy)
    desk.change(booking, **body).expect(400, "invalid_body")


def test_a_person_who_joins_needs_no_turnover_in_between(vacancy):
    rooms = [{"code": "DBL", "count": 1, "max_guests": 3, "turnover_nights": 2}]
    desk = open_inn(vacancy, rooms=rooms)
    booking = desk.book("2027-03-01", "2027-03-05")
    desk.change(booking, rooms=[room(adults=3)], **{"from": "2027-03-03"}).expect(200)
    assert "versold" not in vacancy.run("check", "inn").stdout
    assert [desk.free("2027-03-06"), desk.free("2027-03-07")] == [0, 1]


@pytest.mark.parametrize("start", [{}, {"from": "2027-03-02"}])
@pytest.mark.parametrize(("agreed", "total"), [({"price": "70"}, "350.00"), ({}, "500.00")])
def test_parts_that_are_joined_again_keep_the_prices_of_both(vacancy, start, agreed, total):
    desk = open_inn(vacancy, charges=[COT])
    booking = desk.book("2027-03-01", "2027-03-06", rooms=[room(**agreed)])
    desk.change(booking, rooms=[room(extras=[{"code": "COT"}])], **{"from": "2027-03-04"}).expect(200)
    amend(vacancy, "room,plan,from,to,price\nDBL,FLEX,2027-03-01,2027-03-31,180\n")
    assert desk.change(booking, rooms=[room()], **start).expect(200)["total"] == total


@pytest.mark.parametrize(("doubles", "reasons"), [(1, []), (2, ["sold_out"])])
def test_a_move_into_a_whole_is_sold_out_only_if_it_takes_a_further_bed(vacancy, doubles, reasons):
    double = SETTINGS["rooms"][0] | {"count": doubles}
    suite = SETTINGS["rooms"][1] | {"made_of": {"DBL": doubles}}
    desk = open_inn(vacancy, rooms=[double, suite])
    booking = desk.book("2027-03-01", "2027-03-05")
    desk.book("2027-03-04", "2027-03-05", [room()] * doubles, force=["sold_out"])
    move = {"rooms": [room("STE")], "from": "2027-03-03"}
    if reasons:
        refusal = desk.change(booking, **move).expect(409)
        assert_matches(refusal, {"reasons": [{"code": "sold_out", "dates": ["2027-03-04"]}]})
    assert desk.change(booking, **move, force=reasons).expect(200)["forced"] == reasons


def test_an_extra_cannot_be_passed_to_a_room_that_it_is_not_for(vacancy):
    desk = open_inn(vacancy, charges=[COT])
    cot = [{"code": "COT"}]
    booking = desk.book(rooms=[room(extras=cot), room("STE")])
    refusal = desk.change(booking, rooms=[room(), room("STE", extras=cot)]).expect(409)
    assert reason_codes(refusal) == ["extra_unavailable"]


@pytest.mark.parametrize("first_price", [100, 60])
def test_an_extra_that_is_added_midway_leaves_the_stay_its_one_free_night(vacancy, first_price):
    week = {"code": "WEEK", "free_nights": {"stay": 7, "free": 1}}
    first_night = f"room,plan,date,price\nDBL,FLEX,2027-03-01,{first_price}\n"
    desk = open_inn(vacancy, first_night, charges=[COT], promotions=[week])
    booking = desk.book("2027-03-01", "2027-03-08")
    assert booking["total"] == "600.00"
    with_cot = desk.change(booking, rooms=[room(extras=[{"code": "COT"}])], **{"from": "2027-03-04"}).expect(200)
    assert with_cot["total"] == "620.00"
    assert desk.change(booking, check_out="2027-03-09").expect(200)["total"] == "725.00"
