"""Nobody gets the key of a unit whose last guest has not left it."""

import pytest
from EndToEnd.inn import at, feed_of, room
from EndToEnd.rooms.plan import DOUBLES, Planner, open_plan


def later(vacancy, inn, day):
    return Planner(at(vacancy, inn.desk, f"2027-{day}T09:00:00Z"))


@pytest.mark.parametrize("arrival", ["01-06", "01-08"])
def test_a_guest_who_is_due_or_overdue_keeps_the_unit_until_check_out(vacancy, arrival):
    inn = open_plan(vacancy)
    leaving, coming = inn.book("01-04", "01-06", "STE"), inn.book(arrival, "01-10", "STE")
    inn.desk.act(leaving, "check-in").expect(200)
    inn = later(vacancy, inn, arrival)
    refusal = inn.desk.act(coming, "check-in").expect(409, "unit_taken")
    assert f"{leaving['reference']} is still in Loft" in refusal["detail"]
    inn.ask("POST", f"bookings/{coming['id']}/check-in", dry_run="true").expect(409, "unit_taken")
    assert inn.desk.read(coming).json["status"] == "confirmed"
    inn.desk.act(leaving, "check-out").expect(200)
    assert inn.desk.act(coming, "check-in").expect(200)["rooms"][0]["unit"] == "Loft"


def test_a_guest_who_stays_on_keeps_the_unit_until_they_are_moved(vacancy):
    inn = open_plan(vacancy)
    staying, coming = inn.book("01-04", "01-06", unit="101"), inn.book("01-06", "01-08", unit="101")
    inn.desk.act(staying, "check-in").expect(200)
    inn.desk.change(staying, check_out="2027-01-08").expect(200)
    inn = later(vacancy, inn, "01-06")
    inn.desk.act(coming, "check-in").expect(409, "unit_taken")
    inn.fix(staying, "102").expect(200)
    assert inn.desk.act(coming, "check-in").expect(200)["rooms"][0]["unit"] == "101"


def test_a_guest_in_the_house_moves_into_an_occupied_unit_only_from_a_later_night(vacancy):
    inn = open_plan(vacancy)
    leaving, moving = inn.book("01-04", "01-06", unit="101"), inn.book("01-04", "01-09", unit="102")
    for booking in (leaving, moving):
        inn.desk.act(booking, "check-in").expect(200)
    inn = later(vacancy, inn, "01-06")
    inn.fix(moving, "101").expect(409, "unit_taken")
    inn.fix(moving, "101", **{"from": "2027-01-07"}).expect(200)


def test_a_room_that_ends_before_its_booking_needs_no_check_out(vacancy):
    inn = open_plan(vacancy)
    friends = inn.desk.book("2027-01-04", "2027-01-09", [room("DBL"), room("STE") | {"check_out": "2027-01-06"}])
    inn.desk.act(friends, "check-in").expect(200)
    inn = later(vacancy, inn, "01-06")
    coming = inn.book("01-06", "01-08", "STE")
    assert inn.desk.act(coming, "check-in").expect(200)["rooms"][0]["unit"] == "Loft"


def test_a_calendars_guest_who_has_slept_in_a_unit_leaves_it_only_for_a_forced_outage(vacancy):
    inn = open_plan(vacancy)
    vacancy.load(feed_of("2027-01-04", "2027-01-09"), flags=["--property", "inn", "--room", "DBL", "--feed", "airbnb"])
    assert inn.stays(None) == [("101", "01-04", "01-09", False)]
    inn = later(vacancy, inn, "01-06")
    coming = inn.book("01-06", "01-08")
    assert "airbnb" in inn.fix(coming, "101").expect(409, "unit_taken")["detail"]
    assert inn.stays(None) == [("101", "01-04", "01-09", True)]

    inn.desk.act(coming, "cancel").expect(200)
    inn.outage("101", "01-06", "01-07").expect(409, "unit_taken")
    inn.outage("101", "01-06", "01-07", force=["unit_taken"]).expect(201)
    assert inn.stays(None) == [("102", "01-04", "01-09", True)]


def test_an_overdue_guest_has_breakfast_and_a_room_to_clean(vacancy):
    inn = open_plan(vacancy)
    overdue = inn.book("01-04", "01-06", "STE")
    inn.desk.act(overdue, "check-in").expect(200)
    inn.book("01-06", "01-10", "STE")
    day = later(vacancy, inn, "01-08").ask("GET", "day").expect(200)
    assert {each["booking"]: each["units"] for each in day["morning"]["guests"]}[overdue["id"]] == ["Loft"]
    assert overdue["id"] not in [each["booking"] for each in day["evening"]["guests"]]
    assert [(job["unit"], job["kind"], job["occupied"]) for job in day["cleaning"]] == [("Loft", "departure", True)]


def check_in(inn, booking):
    return inn.desk.act(booking, "check-in").expect(200)["rooms"][0]["unit"]


@pytest.mark.parametrize(("has_left", "is_clean", "unit"), [(0, 0, "102"), (1, 0, "102"), (1, 1, "101")])
def test_an_arrival_gets_a_unit_that_is_empty_and_clean(vacancy, has_left, is_clean, unit):
    inn = open_plan(vacancy)
    leaving, coming = inn.book("01-04", "01-06", unit="101"), inn.book("01-06", "01-08", unit="101")
    check_in(inn, leaving)
    inn.fix(coming, None).expect(200)
    inn = later(vacancy, inn, "01-06")
    if has_left:
        inn.desk.act(leaving, "check-out").expect(200)
    if is_clean:
        inn.ask("POST", "units/101/clean").expect(200)
    assert inn.units(coming) == ["101"]
    preview = inn.ask("POST", f"bookings/{coming['id']}/check-in", dry_run="true").expect(200)
    assert (preview["rooms"][0]["unit"], check_in(inn, coming)) == (unit, unit)
    assert inn.stays(coming) == [(unit, "01-06", "01-08", True)]


@pytest.mark.parametrize("hindrance", ["chosen", "outage", "needed"])
def test_a_clean_unit_is_not_taken_against_the_desk_or_from_another_guest(vacancy, hindrance):
    inn = open_plan(vacancy)
    leaving, coming = inn.book("01-04", "01-06", unit="101"), inn.book("01-06", "01-08", unit="101")
    check_in(inn, leaving)
    if hindrance != "chosen":
        inn.fix(coming, None).expect(200)
    if hindrance == "outage":
        inn.outage("102", "01-07", "01-07").expect(201)
    if hindrance == "needed":
        inn.book("01-08", "01-10", unit="101")
        inn.book("01-07", "01-10")
    inn = later(vacancy, inn, "01-06")
    inn.desk.act(leaving, "check-out").expect(200)
    assert check_in(inn, coming) == "101"
    assert inn.plan()["unplaced"] == []


def test_a_unit_that_a_guest_has_moved_out_of_is_the_last_to_be_given_in_its_turnover(vacancy):
    inn = open_plan(vacancy, rooms=[DOUBLES | {"units": ["101", "102", "103"], "turnover_nights": 1}])
    moving = inn.book("01-04", "01-09", unit="101")
    check_in(inn, moving)
    inn = later(vacancy, inn, "01-06")
    inn.fix(moving, "102").expect(200)
    inn.ask("POST", "units/101/clean").expect(200)
    first = inn.book("01-06", "01-08", unit="101")
    inn.fix(first, None).expect(200)
    assert check_in(inn, first) == "103"
    assert check_in(inn, inn.book("01-06", "01-08")) == "101"
