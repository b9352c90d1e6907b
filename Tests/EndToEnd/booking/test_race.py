"""48 buyers on two servers want the same five rooms."""

import random
from collections import Counter
from datetime import date

from EndToEnd.inn import open_inn, order, room, together
from EndToEnd.model.clock import DAY, nights_of
from EndToEnd.model.random_data import stay_of
from EndToEnd.schema import disable_the_lock, widen_the_race

BUYERS, ROOMS = 48, 5
NIGHTS = nights_of(date(2027, 2, 17), date(2027, 3, 13))


def race(vacancy):
    """The rooms sold on each night, going by what the buyers were told."""
    desk = open_inn(vacancy, rooms=[{"code": "DBL", "count": ROOMS}])
    desks = [desk, desk.on(vacancy.serve())]
    widen_the_race(vacancy.database)

    def buy(number):
        rng = random.Random(number)
        # All move through the month together, on stays that overlap; then they fight for each night that is left.
        long_stays = [(first + DAY * rng.randint(0, 2), first + DAY * rng.randint(3, 6)) for first in NIGHTS[:-5:3]]
        single_nights = [(night, night + DAY) for night in NIGHTS if rng.random() < 0.3 or number < ROOMS]
        won = []
        for stay in long_stays + single_nights:
            body = order(*stay, [room(plan=rng.choice(["FLEX", "SAVER"]))], hold=rng.random() < 0.3)
            reply = desks[number % 2].post(body)
            if reply.status == 201:
                won.append(reply.json)
            else:
                reply.expect(409, "unavailable")
        return won

    won = [booking for each in together(buy, range(BUYERS)) for booking in each]
    assert sorted(each["id"] for each in desk.bookings()) == sorted(each["id"] for each in won)
    return Counter(night for booking in won for night in nights_of(**stay_of(booking)))


def test_exactly_five_sell_each_night(vacancy):
    assert race(vacancy) == dict.fromkeys(NIGHTS, ROOMS)


def test_control_without_the_lock_the_same_race_oversells(vacancy):
    disable_the_lock(vacancy.database)
    assert max(race(vacancy).values()) > ROOMS
