"""One clerk works through seeded days. The model says beforehand how each request must end."""

import random
from collections import Counter

from EndToEnd.booking.house_and_flats import HOUSE_AND_FLATS, terms_and_charges
from EndToEnd.inn import GUEST, Desk, order, reason_codes, room
from EndToEnd.matching import assert_matches
from EndToEnd.model import desk as model
from EndToEnd.model.clock import DAY
from EndToEnd.model.hotel import Hotel
from EndToEnd.model.ledger import Bed, Booking, Ledger
from EndToEnd.model.random_data import sheet_for
from EndToEnd.model.shopper import REASONS

FORCEABLE = ["past", "min_stay", "stop_sell", "party_too_large"]
# The room type, the plan, days from the start, nights and rooms. SAVER's are released day by day.
ALLOTMENTS = [("DBL", "SAVER", 4, 9, 2), ("STE", "SAVER", 9, 4, 1), ("TWIN", "FLEX", 7, 6, 1)]


def as_request(bed):
    extras = {"extras": [{"code": "COT", "count": bed.cots}]} if bed.cots else {}
    return room(bed.room, bed.plan, bed.adults, **extras)


class Clerk:
    def __init__(self, vacancy, seed):
        self.vacancy = vacancy
        self.rng = random.Random(seed)
        self.hotel = Hotel(HOUSE_AND_FLATS, vacancy.now)
        self.ledger = Ledger(self.hotel)
        self.outcomes = Counter()  # (operation, whether it was accepted)
        year = {"plan": "FLEX", "from": "2027-01-01", "to": "2027-12-31"}
        rows = [year | {"room": code, "price": 100 + 35 * index} for index, code in enumerate(self.hotel.rooms)]
        rows += [self.allotment(*kept) for kept in ALLOTMENTS]
        self.hotel.apply(rows)
        vacancy.load(self.hotel.settings, sheet_for(self.hotel, rows))
        self.desk = Desk(vacancy.serve(), vacancy.key())

    @property
    def today(self):
        return self.hotel.clock.today

    def allotment(self, code, plan, first, nights, size):
        span = {"from": self.today + DAY * first, "to": self.today + DAY * (first + nights - 1)}
        return {"room": code, "plan": plan, **span, "allotment": size}

    def next_day(self):
        self.desk.server.process.crash()
        self.hotel.now = self.vacancy.now = f"{self.today + DAY}T{self.rng.choice([9, 16]):02}:00:00Z"
        self.hotel.configure(self.hotel.settings)
        self.desk = self.desk.on(self.vacancy.serve())

    def change_settings_and_prices(self):
        rng = self.rng
        hotel = self.hotel
        first = self.today + DAY * rng.randint(-2, 6)
        row = {"room": rng.choice(list(hotel.rooms)), "plan": "FLEX"}
        row |= {"from": first, "to": first + DAY * 9}
        row |= {"price_1": rng.randint(20, 59), "price": rng.randint(60, 260)}
        hotel.configure(hotel.settings | terms_and_charges(rng.choice))
        hotel.apply([row])
        self.vacancy.load(hotel.settings, sheet_for(hotel, [row]))

    def pick(self, *statuses, where=lambda booking: True):
        found = [each for each in self.ledger.bookings if each.status in statuses and where(each)]
        return self.rng.choice(found) if found else None

    def random_bed(self):
        rng = self.rng
        code = rng.choice(["DBL", "DBL", "STE", "STE", "TWIN", "HOUSE"])
        return Bed(code, rng.choice(["FLEX", "SAVER"]), rng.choice([1, 2, 2, 3]), cots=int(rng.random() < 0.3))

    def random_force(self):
        return [code for code in FORCEABLE if self.rng.random() < 0.5] + ["sold_out"] * (self.rng.random() < 0.05)

    def settle(self, operation, reply, old, new, reasons=frozenset(), force=(), body=None):
        """Checks the product's verdict against the model's, and carries an accepted one into the ledger."""
        refusals = [code for code in REASONS if code in reasons and code not in force]
        self.outcomes[operation, not refusals] += 1
        context = f"{operation} {body} on {self.today}, forcing {force}\nfrom {old}\nto {new}"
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
            "total": written(booking.total),
            "owed": written(booking.owed),
        }
        assert_matches(shown, expected, context)
        prices = [night["price"] for part in shown["rooms"] for night in part["nights"]]
        beds = [bed for beds in booking.rooms for bed in beds.values()]
        assert prices == [written(bed.price) for bed in beds], context

    def book(self):
        rng = self.rng
        check_in = self.today + DAY * rng.choice([-1, 0, 0, 0, *range(1, 14)])
        check_out = check_in + DAY * rng.randint(1, 6)
        force = self.random_force()
        source = rng.choice(["direct", "phone", "Phone"])
        new = Booking([], rng.choice(["held", "confirmed", "confirmed"]), source)
        new.was_confirmed = new.status == "confirmed"
        new.country = rng.choice([None, "PT", "DE"])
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
        if new.country:
            body["guest"] = GUEST | {"country": new.country}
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

    def is_due(self, booking):
        return booking.check_in <= self.today < booking.check_out
