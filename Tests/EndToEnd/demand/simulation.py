"""A hotel whose prices follow rules, while guests book, sheets load, rules change, workers die and days pass."""

import random
from collections import Counter
from datetime import date

from EndToEnd.demand.rules import rates, wait_for_rules
from EndToEnd.inn import SETTINGS, Desk, order, room
from EndToEnd.matching import assert_matches
from EndToEnd.model import answers
from EndToEnd.model.clock import DAY, nights_of
from EndToEnd.model.hotel import Hotel
from EndToEnd.model.nightly import night_price
from EndToEnd.model.random_data import sheet_for
from EndToEnd.model.random_features import random_yield
from EndToEnd.model.random_settings import Dice

# The nights in play then lie on both sides of the end of a month.
FIRST_DAY = date(2027, 1, 22)
NIGHTS_IN_PLAY = 16
ROOMS = [{"code": "DBL", "count": 3, "min_price": "70", "max_price": "160"}, {"code": "STE", "count": 1}]
PLANS = [*SETTINGS["plans"], {"code": "FIRM", "derived": {"from": "FLEX", "amount": "-5"}, "yield": False}]
PRODUCTS = ["DBL/FLEX", "DBL/SAVER", "DBL/FIRM", "STE/FLEX"]


class Simulation:
    """The model hears of each step. The seed fixes what is done, and not when a worker gets to it."""

    def __init__(self, linked, seed):
        self.linked, self.vacancy = linked, linked.vacancy
        self.rng = random.Random(seed)
        self.vacancy.now = f"{FIRST_DAY}T09:00:00Z"
        self.hotel = Hotel(SETTINGS | {"rooms": ROOMS, "plans": PLANS, "hold_seconds": 86_400}, self.vacancy.now)
        self.bookings, self.holds = [], []
        self.seen = Counter()
        self.change_rules(mode="apply")
        year = {"plan": "FLEX", "from": "2027-01-01", "to": "2027-12-31", "price": 100}
        self.load([year | {"room": code} for code in self.hotel.rooms])
        self.desk = linked.desk = Desk(self.vacancy.serve(), self.vacancy.key())
        self.workers = [self.vacancy.worker(), self.vacancy.worker()]
        self.channex = linked.channex(products=PRODUCTS)
        self.channex.today = str(FIRST_DAY)
        linked.connect_channex(self.channex)

    def steps(self):
        """Each kind of step comes up in every round."""
        often = [self.book, self.book, self.hold, self.confirm, self.cancel, self.load_values]
        seldom = [self.load_and_undo, self.change_rules, self.kill_a_worker, self.let_a_day_pass]
        steps = often * 3 + seldom
        return self.rng.sample(steps, len(steps))

    def stay(self):
        check_in = self.hotel.clock.today + DAY * self.rng.randrange(1, NIGHTS_IN_PLAY - 3)
        return check_in, check_in + DAY * self.rng.randint(1, 3)

    def buy(self, **more):
        """It pays what it was shown, unless a step came in between, which it is told."""
        stay = self.stay()
        code, plan = self.rng.choice(PRODUCTS).split("/")
        quote = self.desk.quote(*stay, room=code, plan=plan)
        if not quote["offers"]:
            return None
        total = quote["offers"][0]["total"]
        reply = self.desk.post(order(*stay, [room(code, plan)], expected_total=total, **more))
        if reply.status == 201:
            assert reply.json["total"] == total
            return reply.json
        reply.expect(409, "price_changed")
        assert self.desk.quote()["revision"] > quote["revision"]
        return None

    def count(self, booking, rooms):
        stay = (date.fromisoformat(booking[name]) for name in ("check_in", "check_out"))
        self.hotel.inventory.sell(booking["rooms"][0]["room"], *stay, rooms)

    def book(self):
        if booking := self.buy():
            self.bookings.append(booking)
            self.count(booking, 1)

    def hold(self):
        if hold := self.buy(hold=True):
            self.holds.append(hold)

    def confirm(self):
        if self.holds:
            hold = self.holds.pop(0)
            assert self.desk.act(hold, "confirm").expect(200)["total"] == hold["total"]
            self.bookings.append(hold)
            self.count(hold, 1)

    def cancel(self):
        coming = [each for each in self.bookings if each["check_in"] > str(self.hotel.clock.today)]
        if coming:
            booking = self.rng.choice(coming)
            self.desk.act(booking, "cancel").expect(200)
            self.bookings.remove(booking)
            self.count(booking, -1)

    def random_rows(self):
        first, last = self.stay()
        span = {"room": self.rng.choice(list(self.hotel.rooms)), "from": first, "to": last}
        cells = [
            {"plan": "FLEX", "price": self.rng.randint(70, 160)},
            {"yield": self.rng.choice(["no", "yes", "-"])},
            {"overbooking": self.rng.randint(0, 2)},
        ]
        return [span | self.rng.choice(cells)]

    def load(self, rows):
        self.vacancy.load(sheet_for(self.hotel, rows))
        self.hotel.apply(rows)

    def load_values(self):
        self.load(self.random_rows())

    def load_and_undo(self):
        """The rules get to follow the mistake. The model never hears of it."""
        fact = {"reference": "MISTAKE", "room": "DBL", "check_in": self.stay()[0], "nights": 3, "rooms": 2}
        sheets = sheet_for(self.hotel, self.random_rows()), sheet_for(self.hotel, [fact])
        self.vacancy.load(self.with_other_rules("apply"), *sheets, flags=["--force"])
        wait_for_rules(self.vacancy.database, self.vacancy.now)
        self.vacancy.run("undo", self.vacancy.json("imports")[0]["id"], "--force")

    def with_other_rules(self, mode):
        dice = Dice(self.rng, "EUR", self.hotel.clock.today)
        return self.hotel.settings | {"yield": random_yield(dice, self.hotel.settings) | {"mode": mode}}

    def change_rules(self, mode=None):
        self.hotel.configure(self.with_other_rules(mode or self.rng.choice(["apply"] * 4 + ["suggest"])))
        self.vacancy.load(self.hotel.settings)

    def kill_a_worker(self):
        self.book()
        self.restart_workers()

    def restart_workers(self):
        for worker in self.workers:
            assert worker.poll() is None and "yield_failed" not in worker.log, worker.log
            worker.crash()
        self.linked.end_leases()
        self.channex.today = self.vacancy.now[:10]
        self.workers = [self.vacancy.worker() for _ in self.workers]

    def let_a_day_pass(self):
        self.vacancy.now = self.hotel.now = f"{self.hotel.clock.today + DAY}T09:00:00Z"
        self.hotel.configure(self.hotel.settings)
        self.restart_workers()
        self.desk.server.process.stop()
        self.desk = self.linked.desk = self.desk.on(self.vacancy.serve())

    def assert_all_agree(self):
        """Holds take rooms from the calendar, and none from the rules."""
        hotel = self.hotel
        wait_for_rules(self.vacancy.database, self.vacancy.now)
        hotel.follow_rules()
        for hold in self.holds:
            self.count(hold, 1)
        nights = nights_of(hotel.clock.today, hotel.clock.today + DAY * 45)
        self.assert_rates(nights)
        for _ in range(8):
            stay = dict(zip(("check_in", "check_out"), self.stay(), strict=True))
            assert_matches(self.desk.quote(**stay), answers.quote(hotel, **stay))
        self.desk.wait_for_grids()
        view = {"month": f"{hotel.clock.today:%Y-%m}", "months": 2}
        assert_matches(self.desk.calendar(**view)["months"], answers.calendar(hotel, **view)["months"])
        self.linked.wait_for("channels", lambda it: it["state"] == "ok" and it["pending"] == 0, skipping=10)
        for product in PRODUCTS:
            told = [self.channex.held[product][str(night)]["rate"] for night in nights]
            assert told == self.prices(*product.split("/"), nights), product
        for hold in self.holds:
            self.count(hold, -1)

    def prices(self, code, plan, nights):
        return [self.hotel.written(night_price(self.hotel, code, plan, night, 2, [])) for night in nights]

    def assert_rates(self, nights):
        for shown in rates(self.desk, nights[0], nights[-1])["rooms"]:
            applying = [self.hotel.demand.rules(shown["code"], night) for night in nights]
            assert shown["yield"]["rules"] == [[rule["code"] for rule in rules] for rules in applying]
            for plan in shown["plans"]:
                assert plan["prices"] == self.prices(shown["code"], plan["code"], nights)
                self.seen["moved"] += plan["prices"] != plan["loaded_prices"]
