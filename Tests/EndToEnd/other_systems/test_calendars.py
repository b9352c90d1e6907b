"""Airbnb's calendar and its list tell of the same stays, in any order."""

import pytest
from EndToEnd.inn import at, open_inn
from EndToEnd.other_systems.systems import airbnb_list, conflicts, load, load_airbnb_calendar, loaded, only

STAY = ("HMTEST00001", "2027-03-01", "2027-03-04")


def free(desk):
    return [desk.free(f"2027-03-0{day}") for day in range(1, 6)]


@pytest.mark.parametrize("calendar_first", [True, False])
def test_one_stay_takes_one_room(vacancy, calendar_first):
    desk = open_inn(vacancy)
    steps = [lambda: load_airbnb_calendar(vacancy, STAY), lambda: load(vacancy, airbnb_list())]
    for step in (steps if calendar_first else steps[::-1]) * 2:
        step()
        assert free(desk) == [1, 1, 1, 2, 2]
    assert len(only(desk)["history"]) == 1


def test_nights_that_only_the_calendar_has_stay_blocked(vacancy):
    desk = open_inn(vacancy)
    load_airbnb_calendar(vacancy, STAY)
    load(vacancy, airbnb_list(end="2027-03-03"))
    assert free(desk) == [1, 1, 1, 2, 2]


def test_the_block_comes_back_when_the_list_is_undone(vacancy):
    desk = open_inn(vacancy)
    listed = loaded(vacancy, airbnb_list())
    load_airbnb_calendar(vacancy, STAY)
    vacancy.run("undo", listed)
    assert (desk.bookings(), free(desk)) == ([], [1, 1, 1, 2, 2])


def test_new_dates_in_the_calendar_move_the_booking_and_an_old_list_does_not_move_it_back(vacancy):
    desk = open_inn(vacancy, airbnb_list())
    load_airbnb_calendar(vacancy, STAY)
    load_airbnb_calendar(vacancy, (STAY[0], "2027-03-02", "2027-03-06"))
    load(vacancy, airbnb_list())
    assert free(desk) == [2, 1, 1, 1, 1]
    assert (only(desk)["total"], only(desk)["history"][-1]["origin"]) == ("300.00", "channel")


def test_a_dropped_event_keeps_its_room_and_is_listed_until_somebody_knows_why(vacancy):
    desk = open_inn(vacancy, airbnb_list())
    load_airbnb_calendar(vacancy, STAY)
    load_airbnb_calendar(vacancy)
    [conflict] = conflicts(vacancy)
    assert "no longer lists" in conflict and free(desk) == [1, 1, 1, 2, 2]
    load(vacancy, airbnb_list(status="Canceled by guest"))
    assert (conflicts(vacancy), free(desk)) == ([], [2] * 5)


def test_a_stay_that_is_over_may_be_dropped_and_its_blocks_stay_in_the_report(vacancy):
    desk = open_inn(vacancy, airbnb_list())
    load_airbnb_calendar(vacancy, STAY, ("HMTEST00002", "2027-03-10", "2027-03-12"))
    vacancy.now = "2027-04-01T09:00:00Z"
    load_airbnb_calendar(vacancy)
    total = desk.server.get(f"{desk.path}/report", key=desk.key, **{"from": "2027-03-01", "to": "2027-03-31"})["total"]
    assert (total["sold"], total["blocked"], conflicts(vacancy)) == (3, 2, [])


@pytest.mark.parametrize("deed", ["cancel", "shorten", "check-out"])
def test_a_calendar_that_repeats_itself_does_not_take_back_what_the_desk_has_freed(vacancy, deed):
    desk = open_inn(vacancy, airbnb_list())
    load_airbnb_calendar(vacancy, STAY)
    if deed == "check-out":
        vacancy.now = "2027-03-02T09:00:00Z"
        desk = at(vacancy, desk, vacancy.now)
        desk.act(only(desk), "check-in").expect(200)
    reply = desk.change(only(desk), check_out="2027-03-02") if deed == "shorten" else desk.act(only(desk), deed)
    reply.expect(200)
    load_airbnb_calendar(vacancy, STAY)
    assert desk.free("2027-03-03") == 2
    load(vacancy, airbnb_list().replace("Guest Two", "Guest Three"))
    assert desk.free("2027-03-03") == 2
