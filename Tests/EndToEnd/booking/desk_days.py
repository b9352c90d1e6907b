"""One clerk works through seeded days at a small hotel. The model says beforehand how each request must end."""

import random
from collections import Counter
from dataclasses import replace

from EndToEnd.inn import SETTINGS, Desk, order, reason_codes, room
from EndToEnd.matching import assert_matches
from EndToEnd.model import desk as model
from EndToEnd.model.clock import DAY
from EndToEnd.model.hotel import Hotel
from EndToEnd.model.ledger import Bed, Booking, Ledger
from EndToEnd.model.random_data import sheet_for
from EndToEnd.model.shopper import REASONS

SIZE = {"max_guests": 3, "standard_guests": 2}
HOUSE_AND_FLATS = SETTINGS | {
    "min_nights": 2,
    "hold_seconds": 86_400,
    "rooms": [
        {"code": "DBL", "count": 6, **SIZE},
        {"code": "STE", "count": 3, **SIZE, "turnover_nights": 1, "gap_min_nights": 1},
        {"code": "TWIN", "count": 2, "max_guests": 2, "standard_guests": 2, "made_of": {"DBL": 1}},
        {"code": "HOUSE", "count": 1, **SIZE, "made_of": {"DBL": 2, "STE": 1}, "turnover_nights": 2},
    ],
    "plans": [
        SETTINGS["plans"][0] | {"extra_adult": "30", "no_show": {"percent": 80}},
        SETTINGS["plans"][1],
    ],
    "charges": [
        {"code": "CLEAN", "kind": "fee", "amount": "40", "per": "stay"},
        {"code": "COT", "kind": "fee", "amount": "5", "per": "night", "optional": True, "stock": 2},
        {"code": "CITY", "kind": "tax", "amount": "2", "per": "guest_night", "max_nights": 3},
        {"code": "LEVY", "kind": "tax", "percent": 7.5, "on": ["CLEAN"], "exempt_from_nights": 5},
    ],
}
FORCEABLE = ["past", "min_stay", "stop_sell", "party_too_large"]


def as_request(bed):
    extras = {"extras": [{"code": "COT", "count": bed.cots}]} if bed.cots else {}
    return room(bed.room, bed.plan, bed.adults, **extras)


def has_moved(booking):
    return any(len({bed.unpriced() for bed in beds.values()}) > 1 for beds in booking.rooms)


class Clerk:
    def __init__(self, vacancy, seed):
        self.vacancy = vacancy
        self.rng = random.Random(seed)
        self.hotel = Hotel(HOUSE_AND_FLATS, vacancy.now)
        self.ledger = Ledger(self.hotel)
        self.outcomes = Counter()  # (operation, whether it was accepted)
        year = {"plan": "FLEX", "from": "2027-01-01", "to": "2027-12-31"}
        rows = [year | {"room": code, "price": 100 + 35 * index} for index, code in enumerate(self.hotel.rooms)]
        self.hotel.apply(rows)
        vacancy.load(self.hotel.settings, sheet_for(self.hotel, rows))
        self.desk = Desk(vacancy.serve(), vacancy.key())

    @property
    def today(self):
        return self.hotel.clock.today

    def next_day(self):
        self.desk.server.process.crash()
        self.hotel.now = self.vacancy.now = f"{self.today + DAY}T{self.rng.choice([9, 16]):02}:00:00Z"
        self.hotel.configure(self.hotel.settings)
        self.desk = self.desk.on(self.vacancy.serve())

    def pick(self, *statuses, where=lambda booking: True):
        found = [each for each in self.ledger.bookings if each.status in statuses and where(each)]
        return self.rng.choice(found) if found else None

    def random_bed(self):
        rng = self.rng
        code = rng.choice(["DBL", "DBL", "STE", "STE", "TWIN", "HOUSE"])
        return Bed(code, rng.choice(["FLEX", "SAVER"]), rng.choice([1, 2, 2, 3]), cots=int(rng.random() < 0.3))

    def random_force(self):
        return [code for code in FORCEABLE if self.rng.random() < 0.5] + ["sold_out"] * (self.rng.random() < 0.05)

    def settle(self, operation, reply, old, new, reasons=frozenset(), force=()):
        """Checks the product's verdict against the model's, and carries an accepted one into the ledger."""
        refusals = [code for code in REASONS if code in reasons and code not in force]
        self.outcomes[operation, not refusals] += 1
        context = f"{operation} on {self.today}, forcing {force}\nfrom {old}\nto {new}"
        assert reply.status == (409 if refusals else 200 if old else 201), (
            f"expected {refusals}: {context}\n{reply.body}"
        )
        if refusals:
            assert reason_codes(reply.json) == refusals, f"{reason_codes(reply.json)} for {refusals}: {context}"
            return
        new.shown = reply.json
        self.ledger.write(old, new)
        self.assert_shown(new, reply.json, context)

    def assert_shown(self, booking, shown, context=""):
        written = self.hotel.written
        expected = {
            "status": booking.status,
            "check_in": str(booking.check_in),
            "check_out": str(booking.check_out),
            "source": booking.source,
            "total": written(self.ledger.total(booking)),
            "owed": written(self.ledger.owed(booking)),
        }
        assert_matches(shown, expected, context)

    def book(self):
        rng = self.rng
        check_in = self.today + DAY * rng.choice([-1, 0, 0, 0, *range(1, 14)])
        check_out = check_in + DAY * rng.randint(1, 6)
        force = self.random_force()
        new = Booking([], rng.choice(["held", "confirmed", "confirmed"]), rng.choice(["direct", "phone"]))
        requests = []
        reasons_by_room = []
        for _ in range(rng.choice([1, 1, 1, 2])):
            # A second room may arrive later than the first.
            arrival = check_in + DAY * rng.randrange((check_out - check_in).days) if requests else check_in
            bed = self.random_bed()
            prices, agreement = self.random_agreement((check_out - arrival).days)
            own_dates = {"check_in": str(arrival), "check_out": str(check_out)} if arrival != check_in else {}
            requests.append(as_request(bed) | agreement | own_dates)
            beds, reasons = model.new_room(self.ledger, new.rooms, bed, arrival, check_out, prices)
            new.rooms.append(beds)
            reasons_by_room.append(model.with_no_price(reasons, beds, force))

        body = order(check_in, check_out, requests, hold=new.status == "held", force=force, source=new.source)
        reply = self.desk.post(body)
        refused = [index for index, reasons in enumerate(reasons_by_room) if reasons - set(force)]
        reasons = reasons_by_room[refused[0]] if refused else set().union(*reasons_by_room)
        self.settle("book", reply, None, new, reasons, force)
        if refused:
            assert reply.json["room_index"] == refused[0], body
        else:
            assert reply.json["forced"] == [code for code in REASONS if code in reasons], body

    def random_agreement(self, nights):
        """The agreed price of each night, or None, and the keys that say so."""
        prices = [self.rng.randint(50, 90) * 100 for _ in range(nights)]
        one_for_all = ([prices[0]] * nights, {"price": self.hotel.written(prices[0])})
        one_for_each = (prices, {"prices": [self.hotel.written(price) for price in prices]})
        return self.rng.choice([one_for_all, one_for_each, *[(None, {})] * 4])

    def can_change(self, booking):
        return len(booking.rooms) == 1 and not has_moved(booking) and booking.check_out > self.today

    def keep_started_penalty(self, old, new):
        if old.status == "confirmed":
            new.minimum_penalty = model.cancellation_fee(self.hotel, old)

    def move(self):
        old = self.pick("confirmed", "checked_in", where=self.can_change)
        if not old or (earliest := max(self.today, old.check_in + DAY)) >= old.check_out:
            return
        first_night = earliest + DAY * self.rng.randrange((old.check_out - earliest).days)
        before = old.rooms[0][first_night]
        bed = replace(self.random_bed(), plan=before.plan)
        if (bed.room, bed.adults) == (before.room, before.adults):
            return
        new, reasons = model.moved(self.ledger, old, bed, first_night)
        self.keep_started_penalty(old, new)
        force = self.random_force()
        is_by_default = old.status == "checked_in" and first_night == self.today
        start = {} if is_by_default else {"from": str(first_night)}
        reply = self.desk.change(old.shown, rooms=[as_request(bed)], force=force, **start)
        self.settle("move", reply, old, new, model.with_no_price(reasons, new.rooms[0], force), force)

    def change_check_out(self):
        if not (old := self.pick("held", "confirmed", "checked_in", where=self.can_change)):
            return
        check_out = max(self.today, old.check_in) + DAY * self.rng.randint(1, 7)
        if check_out == old.check_out:
            return
        new, reasons = model.leaving_on(self.ledger, old, check_out)
        self.keep_started_penalty(old, new)
        force = self.random_force()
        reply = self.desk.change(old.shown, check_out=str(check_out), force=force)
        self.settle("change", reply, old, new, model.with_no_price(reasons, new.rooms[0], force), force)

    def step(self, action, old, body=None, **changes):
        if old:
            self.settle(action, self.desk.act(old.shown, action, body), old, old.but(**changes))

    def is_due(self, booking):
        return booking.check_in <= self.today < booking.check_out

    def confirm(self):
        self.step("confirm", self.pick("held"), status="confirmed")

    def check_in(self):
        self.step("check-in", self.pick("confirmed", where=self.is_due), status="checked_in")

    def check_out(self):
        def all_have_slept(booking):
            return all(min(beds) < self.today for beds in booking.rooms)

        if old := self.pick("checked_in", where=all_have_slept):
            self.step(
                "check-out", old, status="checked_out", left_on=self.today if self.today < old.check_out else None
            )

    def end(self, action, status, old, fee):
        if not old:
            return
        if has_moved(old) or self.rng.random() < 0.3:
            penalty = self.rng.choice([0, 2500])
            self.step(action, old, {"penalty": self.hotel.written(penalty)}, status=status, penalty=penalty)
        else:
            self.step(action, old, status=status, penalty=fee(self.hotel, old))

    def cancel(self):
        self.end("cancel", "cancelled", self.pick("held", "confirmed"), model.cancellation_fee)

    def no_show(self):
        self.end("no-show", "no_show", self.pick("confirmed", where=self.is_due), model.no_show_fee)

    def reinstate(self):
        if not (old := self.pick("cancelled", "no_show", where=lambda booking: booking.check_out > self.today)):
            return
        force = ["sold_out"] * (self.rng.random() < 0.1)
        new, reasons = model.reinstated(self.ledger, old, force)
        reply = self.desk.act(old.shown, "reinstate", {"force": force})
        self.settle("reinstate", reply, old, new, reasons, force)
