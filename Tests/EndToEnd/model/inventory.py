"""Rooms and extras that are free, counted afresh from the stays and blocks at each question."""

import math
from collections import Counter
from datetime import date

from EndToEnd.model.clock import DAY, nights_of


class Inventory:
    def __init__(self, hotel):
        self.hotel = hotel
        self.occupied = Counter()  # (room, night) -> rooms booked, held or blocked
        self.vacated = Counter()  # (room, day) -> rooms that guests leave, whose turnover starts that night
        self.extras = Counter()  # (extra, night) -> how many are in use
        self.picked = Counter()  # (room, plan, night) -> rooms taken under a plan, or in turnover

    def sell(self, room, check_in, check_out, rooms=1, extras=None, plan=None):
        """A negative number of `rooms` gives them back."""
        self.block(room, check_in, check_out, rooms)
        self.vacated[room, check_out] += rooms
        self.pick_up(room, plan, check_in, check_out + DAY * self.turnover(room), rooms)
        for code, count in (extras or {}).items():
            for night in nights_of(check_in, check_out):
                self.extras[code, night] += count * rooms

    def block(self, room, first, end, rooms=1):
        for night in nights_of(first, end):
            self.occupied[room, night] += rooms

    def pick_up(self, room, plan, first, end, rooms=1):
        for night in nights_of(first, end):
            self.picked[room, plan, night] += rooms

    def turnover(self, room):
        return self.hotel.rooms[room].get("turnover_nights", 0)

    def parts(self, room):
        return self.hotel.rooms[room].get("made_of", {})

    def taken_by_its_own_guests(self, room, night):
        being_cleaned = sum(self.vacated[room, night - DAY * back] for back in range(self.turnover(room)))
        return self.occupied[room, night] + being_cleaned

    def balance(self, room, night):
        """Below zero where the room type is oversold."""
        counts = self.hotel.on(room, None, night)
        rooms = counts.get("rooms", self.hotel.rooms[room]["count"])
        capacity = rooms - counts.get("out_of_order", 0) + counts.get("overbooking", 0)
        taken = self.taken_by_its_own_guests(room, night)
        for whole in self.hotel.rooms:
            if room in self.parts(whole):
                taken += self.taken_by_its_own_guests(whole, night) * self.parts(whole)[room]
        return capacity - taken

    def allotment(self, room, plan, night):
        return self.hotel.on(room, plan, night).get("allotment")

    def is_released(self, plan, night):
        terms = self.hotel.plans[plan]
        today = self.hotel.clock.today
        has_its_day_come = "release_on" in terms and date.fromisoformat(terms["release_on"]) <= today
        return has_its_day_come or (night - today).days <= terms.get("release_days", -math.inf)

    def left(self, room, plan, night):
        """What is left of an allotment, or None where the product has none."""
        size = self.allotment(room, plan, night)
        if size is None:
            return None
        return 0 if self.is_released(plan, night) else max(0, size - self.picked[room, plan, night])

    def kept(self, room, night):
        """For its own products, and for those of the wholes that it is a part of."""
        kept = 0
        for each, plan in self.hotel.products:
            beds = 1 if each == room else self.parts(each).get(room, 0)
            kept += beds and beds * (self.left(each, plan, night) or 0)
        return kept

    def empty(self, room, night):
        """The rooms that nobody has, kept for somebody or not."""
        by_parts = [self.empty(part, night) // needed for part, needed in self.parts(room).items()]
        return min([max(0, self.balance(room, night)), *by_parts])

    def free(self, room, night):
        """For general sale."""
        by_parts = [self.free(part, night) // needed for part, needed in self.parts(room).items()]
        return min([max(0, self.balance(room, night) - self.kept(room, night)), *by_parts])

    def stock(self, extra, night):
        return max(0, self.hotel.extras[extra].get("stock", math.inf) - self.extras[extra, night])
