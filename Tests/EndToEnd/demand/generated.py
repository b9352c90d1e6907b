"""Hotels whose bookings are drawn by chance, and the textbook's forecast of them."""

import heapq
import math
import random
from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date, timedelta
from statistics import mean

DAY = timedelta(1)
TODAY = date(2027, 1, 4)


@dataclass(frozen=True)
class Stay:
    check_in: date
    nights: int
    booked_on: date
    cancelled_on: date | None

    def stands(self, day):
        return self.booked_on <= day and not (self.cancelled_on and self.cancelled_on <= day)


class Hotel:
    """Demand has seasons, weekends, good and bad weeks, and groups. A request that does not fit is turned away."""

    def __init__(self, rooms, days=760, lead=40, load=0.9, closed_months=(), seed=1):
        self.rooms = rooms
        self.stays = []
        self.by_night = defaultdict(list)
        taken, cancellations = Counter(), []
        for stay in sorted(requests(rooms * load, days, lead, seed), key=lambda stay: stay.booked_on):
            while cancellations and cancellations[0][0] <= stay.booked_on:
                taken.subtract(heapq.heappop(cancellations)[1])
            nights = [stay.check_in + DAY * number for number in range(stay.nights)]
            if any(taken[night] >= rooms or night.month in closed_months for night in nights):
                continue
            taken.update(nights)
            self.stays.append(stay)
            for night in nights:
                self.by_night[night].append(stay)
            if stay.cancelled_on:
                heapq.heappush(cancellations, (stay.cancelled_on, nights))

    def settings(self, code="inn"):
        rooms = [{"code": "DBL", "count": self.rooms}]
        return {"code": code, "time_zone": "UTC", "currency": "EUR", "rooms": rooms, "plans": [{"code": "FLEX"}]}

    def sheet(self, known_on=TODAY):
        lines = ["reference,check_in,nights,total,status,booked_on,cancelled_on"]
        for number, stay in enumerate(self.stays):
            if stay.booked_on <= known_on:
                ending = "confirmed" if stay.stands(known_on) else "cancelled"
                day = "" if stay.stands(known_on) else stay.cancelled_on
                cells = [f"R{number}", stay.check_in, stay.nights, 90 * stay.nights, ending, stay.booked_on, day]
                lines.append(",".join(map(str, cells)))
        return "\n".join(lines) + "\n"

    def sold(self, night, day=TODAY):
        return sum(stay.stands(day) for stay in self.by_night[night])

    def textbook(self, night, ahead):
        """Additive pick-up, from the same weekday a year ago and from the last eight weeks."""
        week = DAY * 7
        a_year_ago = [night - week * number for number in range(50, 55)]
        lately = [night - week * (ahead // 7 + number) for number in range(8)]
        return [
            self.sold(night, night - DAY * ahead)
            + mean(self.sold(other) - self.sold(other, other - DAY * ahead) for other in others)
            for others in (a_year_ago, lately)
        ]


def requests(rooms_wanted, days, lead, seed):
    rng = random.Random(seed)
    week = 1
    for check_in in (TODAY + DAY * number for number in range(-days, 90)):
        if check_in.weekday() == 0:
            week = rng.lognormvariate(0, 0.2)
        season = 1 - 0.5 * math.cos(2 * math.pi * check_in.timetuple().tm_yday / 365)
        rate = rooms_wanted / 3 * season * week * (1.5 if check_in.weekday() in (4, 5) else 0.8)
        hour = rng.expovariate(rate)
        while hour < 1:
            hour += rng.expovariate(rate)
            ahead = int(rng.expovariate(1 / (lead * season)))
            is_cancelled = rng.random() < min(0.4, 0.05 + ahead / 200)
            cancelled_on = check_in - DAY * rng.randint(0, ahead) if is_cancelled else None
            stay = Stay(check_in, 1 + int(rng.expovariate(0.4)), check_in - DAY * ahead, cancelled_on)
            is_group = rooms_wanted > 30 and rng.random() < 0.01
            yield from [stay] * (rng.randint(5, 11) if is_group else 1)


def judged(hotel, forecast, days):
    """Our mean error, that of the better textbook method, and the share of outcomes in the band.

    `forecast` gives the rows of the 56 nights after a day, as of that day.
    """
    errors, in_band = [], []
    for day in days:
        rows = forecast(day)
        for ahead in (7, 14, 28, 56):
            night, row = day + DAY * ahead, rows[ahead - 1]
            if night < TODAY:
                outcome = hotel.sold(night)
                errors.append([abs(each - outcome) for each in (row["forecast"], *hotel.textbook(night, ahead))])
                in_band.append(row["low"] <= outcome <= row["high"])
    ours, *textbook = (mean(column) for column in zip(*errors, strict=True))
    return ours, min(textbook), mean(in_band)
