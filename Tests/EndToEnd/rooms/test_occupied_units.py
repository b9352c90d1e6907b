"""Nobody gets the key of a unit whose last guest has not left it."""

import pytest
from EndToEnd.inn import at, feed_of, room
from EndToEnd.rooms.plan import Planner, open_plan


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
