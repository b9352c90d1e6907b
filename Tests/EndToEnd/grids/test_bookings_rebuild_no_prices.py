"""What follows from rooms free shows in the month view, with no grid of prices written."""

import pytest
from EndToEnd.inn import SETTINGS, Desk, room
from EndToEnd.matching import assert_matches
from EndToEnd.model import answers
from EndToEnd.model.hotel import Hotel
from EndToEnd.model.random_data import sheet_for, stay_of
from EndToEnd.schema import stored_grids

FLAT = {"code": "DBL", "count": 1}
HOUSE = {"code": "HOUSE", "count": 1, "made_of": {"DBL": 1}}
# The room types, the one that is booked, and an arrival in DBL with the shortest stay that it then allows.
CASES = {
    "shared rooms": ([FLAT, HOUSE], "HOUSE", "2027-03-30", None),
    "turnover": ([FLAT | {"turnover_nights": 1}], "DBL", "2027-03-31", None),
    "gaps": ([FLAT | {"gap_min_nights": 1}], "DBL", "2027-03-31", 2),
}


@pytest.mark.parametrize("name", CASES)
def test_two_bookings_around_the_end_of_a_month(vacancy, name):
    rooms, booked, arrival, shortest = CASES[name]
    hotel = Hotel(SETTINGS | {"rooms": rooms, "min_nights": 3}, vacancy.now)
    rows = [
        {"room": code, "plan": "FLEX", "from": "2027-03-01", "to": "2027-05-31", "price": 90} for code in hotel.rooms
    ]
    hotel.apply(rows)
    vacancy.load(hotel.settings, sheet_for(hotel, rows))
    vacancy.run("recompute")
    prices_before = stored_grids(vacancy.database)
    assert {"2027-03", "2027-04"} <= prices_before.keys()
    desk = Desk(vacancy.serve(), vacancy.key())
    vacancy.worker()

    def shortest_stay():
        desk.wait_for_grids()
        view = {"month": "2027-03", "months": 2, "room": "DBL"}
        assert_matches(desk.calendar(**view), answers.calendar(hotel, **view))
        return min(desk.day(arrival, room="DBL")["nights"], default=None)

    assert shortest_stay() == 3
    stays = [("2027-03-28", "2027-03-31"), ("2027-04-02", "2027-04-05")]
    bookings = [desk.book(*stay, [room(booked)]) for stay in stays]
    for booking in bookings:
        hotel.inventory.sell(booked, **stay_of(booking))
    assert shortest_stay() == shortest

    for booking in bookings:
        desk.act(booking, "cancel").expect(200)
        hotel.inventory.sell(booked, **stay_of(booking), rooms=-1)
    assert shortest_stay() == 3
    assert stored_grids(vacancy.database) == prices_before
