"""Bookings as the desk sees them: a bed for each night of each room. There are no promotions."""

import itertools
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import date

from EndToEnd.model.clock import DAY, nights_of

TAKING_ROOMS = ("held", "confirmed", "checked_in", "checked_out")
ARRIVED = ("checked_in", "checked_out")
ENDED = ("cancelled", "no_show")


@dataclass(frozen=True)
class Bed:
    room: str
    plan: str
    adults: int
    cots: int = 0
    price: int | None = None
    is_agreed: bool = False
    terms: dict = field(default_factory=dict, repr=False)  # Its plan, as it was sold.
    rates: dict = field(default_factory=dict, repr=False)  # Its charges' rules, by code.
    lines: dict = field(default_factory=dict)  # What they came to, by code.

    @property
    def product(self):
        return self.room, self.plan

    @property
    def choice(self):
        """What the guest asked for."""
        return self.room, self.plan, self.adults, self.cots

    @property
    def included(self):
        return sum(self.lines[code] for code in self.lines if self.rates[code].get("included"))

    @property
    def total(self):
        return self.price + sum(self.lines.values()) - self.included


@dataclass
class Booking:
    rooms: list  # For each room, its beds by night, in order.
    status: str
    source: str = "direct"
    country: str | None = None
    left_on: object = None
    penalty: int | None = None
    minimum_penalty: int = 0
    was_confirmed: bool = True
    in_house: object = None  # After a check-out, the booking as it was before.
    shown: dict = field(default_factory=dict)  # The product's last answer, for its id.

    @property
    def check_in(self):
        return min(min(beds) for beds in self.rooms)

    @property
    def check_out(self):
        return max(max(beds) for beds in self.rooms) + DAY

    @property
    def total(self):
        return sum(bed.total for beds in self.rooms for bed in beds.values())

    @property
    def owed(self):
        return self.penalty if self.status in ENDED else max(self.total, self.minimum_penalty)

    def __str__(self):
        lines = [f"{self.status}, with a minimum penalty of {self.minimum_penalty}"]
        for index, beds in enumerate(self.rooms):
            lines += [f"room {index} {night} {bed}" for night, bed in beds.items()]
        return "\n".join(lines)

    def kept(self, beds):
        """Those that an early departure has not given up."""
        return {night: bed for night, bed in beds.items() if night < (self.left_on or date.max)}

    def has_slept(self, night, today):
        return self.status in ARRIVED and night < today

    def but(self, **changes):
        return replace(self, **changes)


class Ledger:
    def __init__(self, hotel):
        self.hotel = hotel
        self.bookings = []

    def count(self, booking, sign):
        """Puts a booking into the inventory, or with -1 takes it out.

        A turnover follows each run in one room type.
        """
        if booking is None or booking.status not in TAKING_ROOMS:
            return
        inventory = self.hotel.inventory
        departure = booking.left_on or date.max
        for beds in booking.rooms:
            # A room that was the guest's from the day of an early departure may have been used.
            entered = [night for night in beds if night <= departure]
            for room, run in itertools.groupby(entered, key=lambda night, b=beds: b[night].room):
                nights = list(run)
                end = min(nights[-1] + DAY, departure)
                inventory.sell(room, nights[0], end, sign)
                cleaned = end + DAY * inventory.turnover(room)
                inventory.pick_up(*beds[nights[-1]].product, end, cleaned, sign)
            for night, bed in booking.kept(beds).items():
                inventory.pick_up(*bed.product, night, night + DAY, sign)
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

    def balances(self, nights):
        """What is left of each room type, allotment and the cots, by (reason, what, night)."""
        inventory = self.hotel.inventory
        stock = self.hotel.extras["COT"]["stock"]
        found = {}
        for night in nights:
            found["extra_unavailable", "COT", night] = stock - inventory.extras["COT", night]
            for room in self.hotel.rooms:
                found["sold_out", room, night] = inventory.balance(room, night)
                unallotted = inventory.balance(room, night) - inventory.kept(room, night)
                found["sold_out", (room, None), night] = unallotted
            for room, plan in self.hotel.products:
                if (size := inventory.allotment(room, plan, night)) is not None:
                    size = 0 if inventory.is_released(plan, night) else size
                    found["sold_out", (room, plan), night] = size - inventory.picked[room, plan, night]
        return found

    def shortages(self, old, new, since=date.min):
        """The reasons against `new` in the place of `old`: it takes more of what has run out."""
        nights = nights_of(max(new.check_in, since), new.check_out + DAY * 7)
        before = self.balances(nights)
        with self.supposing(old, new):
            after = self.balances(nights)
        return {key[0] for key, left in after.items() if left < min(0, before[key])}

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
