"""Rooms and extras that are free, counted afresh from the stays and blocks at each question."""

import math
from collections import Counter

from EndToEnd.model.clock import DAY, nights_of


class Inventory:
    def __init__(self, hotel):
        self.hotel = hotel
        self.occupied = Counter()  # (room, night) -> rooms booked, held or blocked
        self.vacated = Counter()  # (room, day) -> rooms that guests leave, whose turnover starts that night
        self.extras = Counter()  # (extra, night) -> how many are in use

    def sell(self, room, check_in, check_out, rooms=1, extras=None):
        """A negative number of `rooms` gives them back."""
        self.block(room, check_in, check_out, rooms)
        self.vacated[room, check_out] += rooms
        for code, count in (extras or {}).items():
            for night in nights_of(check_in, check_out):
                self.extras[code, night] += count * rooms

    def block(self, room, first, end, rooms=1):
        for night in nights_of(first, end):
            self.occupied[room, night] += rooms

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

    def free(self, room, night):
        by_parts = [self.free(part, night) // needed for part, needed in self.parts(room).items()]
        return min([max(0, self.balance(room, night)), *by_parts])

    def stock(self, extra, night):
        return max(0, self.hotel.extras[extra].get("stock", math.inf) - self.extras[extra, night])
