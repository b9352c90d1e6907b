"""Bookings as the front desk sees them: a bed for each night of each room. Their hotel has no promotions."""

import itertools
from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import date

from EndToEnd.model.charges import Guests, apply_charges
from EndToEnd.model.clock import DAY, nights_of

TAKING_ROOMS = ("held", "confirmed", "checked_in", "checked_out")


@dataclass(frozen=True)
class Bed:
    room: str
    plan: str
    adults: int
    cots: int = 0
    price: int | None = None
    is_agreed: bool = False

    def unpriced(self):
        return replace(self, price=None, is_agreed=False)


@dataclass
class Booking:
    rooms: list  # For each room, its beds by night, in order.
    status: str
    source: str = "direct"
    left_on: object = None
    penalty: int | None = None
    minimum_penalty: int = 0
    shown: dict = field(default_factory=dict)  # The product's last answer, for its id.

    @property
    def check_in(self):
        return min(min(beds) for beds in self.rooms)

    @property
    def check_out(self):
        return max(max(beds) for beds in self.rooms) + DAY

    def __str__(self):
        lines = [f"room {index} {night} {bed}" for index, beds in enumerate(self.rooms) for night, bed in beds.items()]
        return "\n".join([self.status, *lines])

    def slept(self, beds):
        return {night: bed for night, bed in beds.items() if self.left_on is None or night < self.left_on}

    def but(self, **changes):
        return replace(self, **changes)


class Ledger:
    def __init__(self, hotel):
        self.hotel = hotel
        self.bookings = []

    def count(self, booking, sign):
        """Puts a booking into the inventory, or with -1 takes it out. A turnover follows each run in one room type."""
        if booking is None or booking.status not in TAKING_ROOMS:
            return
        inventory = self.hotel.inventory
        departure = booking.left_on or date.max
        for beds in booking.rooms:
            # A room that was the guest's from the day of an early departure may have been used, so it is turned over.
            entered = [night for night in beds if night <= departure]
            for room, run in itertools.groupby(entered, key=lambda night, beds=beds: beds[night].room):
                nights = list(run)
                inventory.sell(room, nights[0], min(nights[-1] + DAY, departure), sign)
            for night, bed in booking.slept(beds).items():
                inventory.extras["COT", night] += sign * bed.cots

    def write(self, old, new):
        self.count(old, -1)
        self.count(new, 1)
        self.bookings = [each for each in self.bookings if each is not old] + ([new] if new else [])

    @contextmanager
    def supposing(self, old, new):
        self.count(old, -1)
        self.count(new, 1)
        yield
        self.count(new, -1)
        self.count(old, 1)

    def shortages(self, old, new, since=None, until=date.max):
        """The reasons against putting `new` in the place of `old`: it takes more of something that has run out."""
        inventory = self.hotel.inventory
        first = max(new.check_in, since or new.check_in)
        nights = nights_of(first, min(until, new.check_out + DAY * 7))

        def balances():
            rooms = {
                ("sold_out", room, night): inventory.balance(room, night)
                for room in self.hotel.rooms
                for night in nights
            }
            stock = self.hotel.extras["COT"]["stock"]
            return rooms | {
                ("extra_unavailable", "COT", night): stock - inventory.extras["COT", night] for night in nights
            }

        before = balances()
        with self.supposing(old, new):
            after = balances()

        def has_run_out(reason, code, night):
            # A whole is not free while a part of it is oversold, even for a guest who has that part already.
            parts = inventory.parts(code) if reason == "sold_out" else {}
            return any(after[reason, each, night] < 0 for each in [code, *parts])

        return {key[0] for key in after if after[key] < before[key] and has_run_out(*key)}

    def total(self, booking):
        """However often a room's guests move, its nights are one stay to the charges."""
        total = 0
        for beds in booking.rooms:
            prices = {night: bed.price for night, bed in beds.items()}
            for night, bed in beds.items():
                extras = {"COT": bed.cots} if bed.cots else {}
                lines = apply_charges(self.hotel, bed.room, prices, Guests(bed.adults, []), extras, only=night)
                total += bed.price + sum(amount for charge, amount in lines if not charge.get("included"))
        return total

    def owed(self, booking):
        return booking.penalty if booking.status in ("cancelled", "no_show") else self.total(booking)

    def listed(self, question, day):
        """The bookings that are `arriving`, `departing` or `staying` on a day."""

        def matches(booking):
            departure = booking.left_on or booking.check_out
            found = {
                "arriving": booking.check_in == day,
                "departing": departure == day,
                "staying": booking.check_in <= day < departure,
            }
            return found[question]

        return [each for each in self.bookings if each.status in TAKING_ROOMS[1:] and matches(each)]

    def report(self, nights, by):
        """Room-nights sold, and their revenue, by key."""
        sold = Counter()
        revenue = Counter()
        for booking in self.bookings:
            if booking.status not in TAKING_ROOMS[1:]:
                continue
            for beds in map(booking.slept, booking.rooms):
                for night in beds.keys() & set(nights):
                    bed = beds[night]
                    keys = {"day": str(night), "month": f"{night:%Y-%m}", "room": bed.room, "plan": bed.plan}
                    key = keys.get(by, booking.source)
                    parts = self.hotel.inventory.parts(bed.room)
                    sold[key] += sum(parts.values()) if parts and by != "room" else 1
                    revenue[key] += bed.price
        return sold, revenue
