"""Clients that book and work the desk, among imports and undos, while processes die under them."""

import copy
import http.client
import itertools
import random
import subprocess
from collections import Counter

from EndToEnd.booking.audit import Answer
from EndToEnd.booking.house_and_flats import HOUSE_AND_FLATS
from EndToEnd.booking.simulated_requests import creation, possible_actions, request_for
from EndToEnd.inn import SETTINGS, Desk
from EndToEnd.model.clock import DAY
from EndToEnd.model.hotel import Hotel
from EndToEnd.model.random_data import sheet_for
from harness import wait_until

# The stays then lie on both sides of the end of a month.
NOW = "2027-02-22T09:00:00Z"
PLAIN = SETTINGS | {"code": "lodge", "rooms": [{"code": "DBL", "count": 5}, {"code": "STE", "count": 3}]}
FAULTS = ["server", "worker", "postgres", "import"]
BOOKINGS_IN_HAND = 8
# These stand throughout, so that each sale can be held against them. The lodge's come and go.
ALLOTMENTS = [
    {"room": "DBL", "plan": "SAVER", "from": "2027-02-27", "to": "2027-03-04", "allotment": 2},
    {"room": "STE", "plan": "SAVER", "from": "2027-02-28", "to": "2027-03-02", "allotment": 1},
    {"room": "TWIN", "plan": "FLEX", "from": "2027-03-03", "to": "2027-03-07", "allotment": 1},
]


def with_units(settings):
    def named(room):
        units = [f"{room['code']}{number}" for number in range(room["count"])]
        return room if "made_of" in room else room | {"units": units}

    return settings | {"rooms": [named(room) for room in settings["rooms"]]}


class Simulation:
    """The seed fixes each client's dice. How they interleave is left to the machine."""

    def __init__(self, vacancy, seed):
        vacancy.now = NOW
        self.vacancy = vacancy
        self.seed = seed
        self.rng = random.Random(seed)
        self.hotels = [Hotel(each | {"hold_seconds": 1}, NOW) for each in (with_units(HOUSE_AND_FLATS), PLAIN)]
        for hotel in self.hotels:
            half_year = {"plan": "FLEX", "from": "2027-01-01", "to": "2027-06-30", "price": 90}
            rows = [half_year | {"room": code} for code in hotel.rooms]
            rows += ALLOTMENTS if hotel.code == HOUSE_AND_FLATS["code"] else []
            hotel.apply(rows)
            vacancy.load(hotel.settings, sheet_for(hotel, rows))
        self.as_opened = {hotel.code: copy.deepcopy(hotel) for hotel in self.hotels}
        self.key = vacancy.key()
        self.servers = [vacancy.serve(), vacancy.serve()]
        self.worker = vacancy.worker()
        self.stories = {hotel.code: [] for hotel in self.hotels}
        self.outcomes = []
        self.steps_allowed = 0  # Keeps quick clients from finishing before the faults have had their turn.
        self._faults = itertools.cycle(self.rng.sample(FAULTS, len(FAULTS)))

    def insist(self, rng, hotel, call):
        """Repeats a call, on either server, until one gives a verdict. Also says whether it was repeated."""
        attempts = []

        def attempt():
            try:
                attempts.append(call(Desk(rng.choice(self.servers), self.key, hotel.code)))
            except (OSError, http.client.HTTPException):
                attempts.append(None)
            return attempts[-1] and attempts[-1].status != 503

        wait_until(attempt, "a verdict", timeout=120)
        return attempts[-1], len(attempts) > 1

    def client(self, number, steps):
        rng = random.Random(f"{self.seed} {number}")
        hotel = self.hotels[number % 2]
        in_hand = []
        for step in range(steps):
            wait_until(lambda: len(self.outcomes) < self.steps_allowed, "the next fault", timeout=150)
            if not in_hand or (len(in_hand) < BOOKINGS_IN_HAND and rng.random() < 0.5):
                in_hand += self.create(rng, hotel, note=f"{number}-{step}")
                continue
            story = rng.choice(in_hand)
            action = self.act(rng, hotel, story)
            has_ended = story[-1].booking["status"] not in ("held", "confirmed", "checked_in")
            is_given_up = has_ended and (action == "reinstate" or rng.random() < 0.6)
            if is_given_up or not possible_actions(hotel, story[-1].booking):
                in_hand.remove(story)

    def create(self, rng, hotel, note):
        """Returns the stories that it began: one, or none."""
        call = creation(rng, hotel, note)
        reply, retried = self.insist(rng, hotel, call)
        self.outcomes.append(("create", reply.status < 400, retried))
        if reply.status >= 400:
            reply.expect(409, "unavailable")
            return []
        story = [Answer(reply.json, retried)]
        self.stories[hotel.code].append(story)
        if rng.random() < 0.3:
            repeated, _ = self.insist(rng, hotel, call)
            assert repeated.expect(200)["id"] == reply.json["id"]
        return [story]

    def act(self, rng, hotel, story):
        before = story[-1].booking
        action = rng.choice(possible_actions(hotel, before))
        reply, retried = self.insist(rng, hotel, request_for(rng, hotel, action, before))
        self.outcomes.append((action, reply.status < 400, retried))
        if reply.status == 200:
            story.append(Answer(reply.json, retried))
        elif retried or reply.expect(409)["code"] != "unavailable":
            # Either the lost attempt took effect, or the hold has lapsed.
            reading, _ = self.insist(rng, hotel, lambda desk: desk.read(before))
            story.append(Answer(reading.expect(200), True))
            has_lapsed = (before["status"], reading.json["status"]) == ("held", "expired")
            assert retried or has_lapsed, f"{action} of {before}: {reply.body}"
        return action

    def random_rates(self, hotel):
        """Changes prices, and trades rooms for overbooking, which leaves capacity as it was if it happens whole."""
        rng = self.rng
        code = rng.choice(["DBL", "STE"])
        first = hotel.clock.today + DAY * rng.randint(-5, 15)
        span = {"room": code, "from": first, "to": first + DAY * rng.randint(0, 12)}
        spare = rng.randint(0, 2)
        allotment = span | {"plan": "SAVER", "allotment": rng.choice([1, 2, "-"])}
        return [
            *([allotment] if hotel.code == PLAIN["code"] else []),
            span | {"overbooking": spare},
            span | {"plan": "FLEX", "price": rng.randint(60, 200), "min_stay_arrival": rng.choice([0, 0, 3])},
            span | {"rooms": hotel.rooms[code]["count"] - spare},
        ]

    def load_rates(self, kill_first):
        hotel = self.rng.choice(self.hotels)
        rows = self.random_rates(hotel)
        file = self.vacancy.file("rates.csv", sheet_for(hotel, rows))
        if kill_first:
            doomed = self.vacancy.start("import", file, "--force")
            try:
                doomed.wait(self.rng.uniform(0.01, 0.1))
            except subprocess.TimeoutExpired:
                doomed.crash()
        self.vacancy.run("import", file, "--force")
        hotel.apply(rows)

    def load_by_mistake(self):
        """Loads rates and a booking, and returns the import's number. The model never hears of them."""
        hotel = self.rng.choice(self.hotels)
        check_in = hotel.clock.today + DAY * self.rng.randint(0, 14)
        fact = {"reference": "MISTAKE", "room": self.rng.choice(list(hotel.rooms)), "check_in": check_in, "nights": 3}
        sheets = sheet_for(hotel, self.random_rates(hotel)), sheet_for(hotel, [fact])
        self.vacancy.load(*sheets, flags=["--force"])
        return self.vacancy.json("imports")[0]["id"]

    def inject_fault(self):
        fault = next(self._faults)
        mistake = self.load_by_mistake()
        if fault == "server":
            index = self.rng.randrange(2)
            self.servers[index].process.crash()
            self.servers[index] = self.vacancy.serve()
        elif fault == "worker":
            assert self.worker.poll() is None, f"the worker gave up by itself: {self.worker.log}"
            self.worker.crash()
            self.worker = self.vacancy.worker()
        elif fault == "postgres":
            self.vacancy.database.cluster.crash()
            self.vacancy.database.cluster.start()
        self.vacancy.run("undo", mistake, "--force")
        self.load_rates(kill_first=fault == "import")
        return fault

    def tally(self):
        return Counter((action, accepted) for action, accepted, _ in self.outcomes)
