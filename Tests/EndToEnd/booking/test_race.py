"""48 buyers on two servers want the same few beds. Each race has a control, which oversells without the lock."""

import random
from collections import Counter
from datetime import date
from itertools import zip_longest

import pytest
from EndToEnd.booking.audit import capacity_of, demand
from EndToEnd.inn import SETTINGS, Desk, order, room, together
from EndToEnd.model.clock import DAY, nights_of
from EndToEnd.model.hotel import Hotel
from EndToEnd.model.random_data import sheet_for
from EndToEnd.schema import disable_the_lock, widen_the_race
from harness import NOW

BUYERS = 48
NIGHTS = nights_of(date(2027, 2, 17), date(2027, 3, 13))
COT = {"code": "COT", "kind": "fee", "amount": "5", "per": "night", "optional": True, "stock": 1}


def sold_in_a_race(vacancy, hotel, wishes, *sheets):
    """What is taken on each night, going by what the buyers were told. `wishes` gives a buyer's (room, stay)s."""
    vacancy.load(hotel.settings, "property,room,from,to,price\ninn,*,2027-01-01,2027-12-31,100\n", *sheets)
    key = vacancy.key()
    desks = [Desk(vacancy.serve(), key) for _ in range(2)]
    widen_the_race(vacancy.database)

    def orders_of(number):
        rng = random.Random(number)
        desk = desks[number % 2]
        return [(desk, order(*stay, [wanted], hold=rng.random() < 0.3)) for wanted, stay in wishes(number, rng)]

    def buy(attempt):
        desk, body = attempt
        return desk.post(body)

    won = []
    # Each round starts together, or one server could get ahead and never meet the other.
    for attempts in zip_longest(*map(orders_of, range(BUYERS))):
        for reply in together(buy, filter(None, attempts)):
            if reply.status == 201:
                won.append(reply.json)
            else:
                reply.expect(409, "unavailable")
    assert sorted(each["id"] for each in desks[0].bookings()) == sorted(each["id"] for each in won)
    return sum((demand(booking, hotel) for booking in won), Counter())


def one_night(night):
    return night, night + DAY


def the_same_doubles(number, rng):
    """All move through the month together, on stays that overlap. Then they fight for each night that is left."""
    long_stays = [(first + DAY * rng.randint(0, 2), first + DAY * rng.randint(3, 6)) for first in NIGHTS[:-5:3]]
    single_nights = [one_night(night) for night in NIGHTS if rng.random() < 0.3 or number < 5]
    return [(room(plan=rng.choice(["FLEX", "SAVER"])), stay) for stay in long_stays + single_nights]


def the_house_or_its_flat(number, rng):
    """One server sells only the whole and the other only the part, so no two sales of one room type can clash."""
    return [(room(["HOUSE", "DBL"][number % 2]), one_night(night)) for night in NIGHTS]


def a_night_or_the_next(number, rng):
    """The two servers never sell the same night. Only a turnover night can clash."""
    return [(room(), one_night(night + DAY * (number % 2))) for night in NIGHTS[::3]]


def the_last_cot(number, rng):
    return [(room(extras=[{"code": "COT", "count": 1}]), one_night(night)) for night in NIGHTS]


FLAT = {"code": "DBL", "count": 1}
# The settings, the wishes, what is fought over, and how many nights of it must sell.
RACES = {
    "rooms": ({"rooms": [FLAT | {"count": 5}]}, the_same_doubles, "DBL", 5 * len(NIGHTS)),
    "whole against part": (
        {"rooms": [FLAT, {"code": "HOUSE", "count": 1, "made_of": {"DBL": 1}}]},
        the_house_or_its_flat,
        "DBL",
        len(NIGHTS),
    ),
    "stay against turnover": (
        {"rooms": [FLAT | {"turnover_nights": 1}]},
        a_night_or_the_next,
        "DBL",
        2 * len(NIGHTS[::3]),
    ),
    "last cot": ({"rooms": [FLAT | {"count": BUYERS}], "charges": [COT]}, the_last_cot, "COT", len(NIGHTS)),
}


def run_race(vacancy, name):
    """How many of the thing fought over were sold on each night, and how many there are."""
    settings, wishes, prize, _ = RACES[name]
    hotel = Hotel(SETTINGS | settings, NOW)
    sold = sold_in_a_race(vacancy, hotel, wishes)
    return [count for (code, _), count in sold.items() if code == prize], capacity_of(hotel)[prize]


@pytest.mark.parametrize("name", RACES)
def test_all_of_it_sells_and_none_of_it_twice(vacancy, name):
    sold, capacity = run_race(vacancy, name)
    assert set(sold) == {capacity}
    assert sum(sold) == RACES[name][-1]


@pytest.mark.parametrize("name", RACES)
def test_control_without_the_lock_the_same_race_oversells(vacancy, name):
    disable_the_lock(vacancy.database)
    sold, capacity = run_race(vacancy, name)
    assert max(sold) > capacity


def the_wedding_or_general_sale(number, rng):
    """Both servers sell both plans, and a guest of either would take the other's room."""
    plan = ["FLEX", "SAVER"][number // 2 % 2]
    return [(room(plan=plan), one_night(night)) for night in NIGHTS]


def race_for_an_allotment(vacancy):
    """Of two rooms, one is kept. Gives each night's sales from it, and those to everybody else."""
    hotel = Hotel(SETTINGS | {"rooms": [FLAT | {"count": 2}]}, NOW)
    kept = [{"room": "DBL", "plan": "SAVER", "from": NIGHTS[0], "to": NIGHTS[-1], "allotment": 1}]
    hotel.apply(kept)
    sold = sold_in_a_race(vacancy, hotel, the_wedding_or_general_sale, sheet_for(hotel, kept))
    return [[sold[("DBL", plan), night] for night in NIGHTS] for plan in ("SAVER", None)]


def test_an_allotment_s_last_room_sells_once_and_never_to_general_sale(vacancy):
    picked_up, general = race_for_an_allotment(vacancy)
    assert set(picked_up) == set(general) == {1}


def test_control_without_the_lock_an_allotment_is_overdrawn_and_taken_by_others(vacancy):
    disable_the_lock(vacancy.database)
    picked_up, general = race_for_an_allotment(vacancy)
    assert max(picked_up) > 1 and max(general) > 1
