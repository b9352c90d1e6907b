"""Clients that book, change, cancel and import, while processes die under them."""

import http.client
import itertools
import random
import subprocess
import uuid
from collections import Counter
from datetime import date

from EndToEnd.booking.audit import Answer
from EndToEnd.inn import SETTINGS, Desk, order, room
from EndToEnd.model.clock import DAY
from EndToEnd.model.hotel import Hotel
from EndToEnd.model.random_data import sheet_for
from harness import wait_until

CAPACITY = {"DBL": 4, "STE": 2}
FIRST_NIGHT = date(2027, 2, 20)
FAULTS = ["server", "worker", "postgres", "import"]


class Simulation:
    """The seed fixes each client's dice. How they interleave is left to the machine."""

    def __init__(self, vacancy, seed):
        self.vacancy, self.rng, self.seed = vacancy, random.Random(seed), seed
        rooms = [{"code": code, "count": count} for code, count in CAPACITY.items()]
        settings = SETTINGS | {"rooms": rooms, "hold_seconds": 1}
        self.hotels = [Hotel(settings | {"code": code}, vacancy.now) for code in ("inn", "lodge")]
        for hotel in self.hotels:
            rows = [
                {"room": code, "plan": "FLEX", "from": "2027-01-01", "to": "2027-06-30", "price": 90}
                for code in CAPACITY
            ]
            hotel.apply(rows)
            vacancy.load(hotel.settings, sheet_for(hotel, rows))
        self.key = vacancy.key()
        self.servers, self.worker = [vacancy.serve(), vacancy.serve()], vacancy.worker()
        self.stories = {hotel.code: [] for hotel in self.hotels}
        self.outcomes = []
        self.steps_allowed = 0  # Keeps quick clients from finishing before the faults have had their turn.
        self._faults = itertools.cycle(self.rng.sample(FAULTS, len(FAULTS)))

    def insist(self, rng, code, call):
        """Repeats a call, on either server, until one gives a verdict."""
        attempts = []

        def attempt():
            try:
                attempts.append(call(Desk(rng.choice(self.servers), self.key, code)))
            except (OSError, http.client.HTTPException):
                attempts.append(None)
            return attempts[-1] and attempts[-1].status != 503

        wait_until(attempt, "a verdict", timeout=120)
        return attempts[-1], len(attempts) > 1

    def client(self, number, steps):
        rng = random.Random(f"{self.seed} {number}")
        code, live = self.hotels[number % 2].code, []
        for step in range(steps):
            wait_until(lambda: len(self.outcomes) < self.steps_allowed, "the next fault", timeout=150)
            action = rng.choice(["create"] * (3 if len(live) < 8 else 0) + ["confirm", "change", "cancel"] * bool(live))
            story = [] if action == "create" else rng.choice(live)
            call = self.request(rng, action, story, f"{number}-{step}")
            reply, retried = self.insist(rng, code, call)
            if reply.status in (200, 201):
                story.append(Answer(reply.json, retried))
                if action == "create":
                    live.append(story)
                    self.stories[code].append(story)
                    if rng.random() < 0.3:
                        assert self.insist(rng, code, call)[0].expect(200)["id"] == reply.json["id"]
            elif reply.expect(409)["code"] != "unavailable":
                assert story[-1].booking["status"] == "held", f"{action} of {story[-1]}: {reply.body}"
                story.append(
                    Answer(self.insist(rng, code, lambda desk, s=story: desk.read(s[0].booking))[0].json, True)
                )
                assert story[-1].booking["status"] == "expired"
            live = [each for each in live if each[-1].booking["status"] in ("held", "confirmed")]
            self.outcomes.append((action, reply.status < 400, retried))

    def request(self, rng, action, story, note):
        check_in = FIRST_NIGHT + DAY * rng.randint(0, 15)
        stay = {"check_in": str(check_in), "check_out": str(check_in + DAY * rng.randint(1, 5))}
        rooms = [room(rng.choice(list(CAPACITY)), rng.choice(["FLEX", "SAVER"])) for _ in range(rng.choice([1, 1, 2]))]
        if action == "create":
            body = order(**stay, rooms=rooms, hold=rng.random() < 0.4, guest={"name": "Guest One", "note": note})
            idempotency_key = str(uuid.UUID(int=rng.getrandbits(128)))
            return lambda desk: desk.post(body, idempotency_key)
        if action == "change":
            change = rng.choice([stay, {"rooms": rooms}])
            return lambda desk: desk.change(story[0].booking, **change)
        return lambda desk: desk.act(story[0].booking, action)

    def load_rates(self, kill_first=False):
        """Changes prices, and trades rooms for overbooking, which leaves capacity as it was if it happens whole."""
        rng, hotel, code = self.rng, self.rng.choice(self.hotels), self.rng.choice(list(CAPACITY))
        first, spare = FIRST_NIGHT + DAY * rng.randint(-5, 15), rng.randint(0, 2)
        span = {"room": code, "from": first, "to": first + DAY * rng.randint(0, 12)}
        rows = [
            span | {"overbooking": spare},
            span | {"plan": "FLEX", "price": rng.randint(60, 200), "min_stay_arrival": rng.choice([0, 0, 2])},
            span | {"rooms": CAPACITY[code] - spare},
        ]
        file = self.vacancy.file("rates.csv", sheet_for(hotel, rows))
        if kill_first:
            doomed = self.vacancy.start("import", file)
            try:
                doomed.wait(rng.uniform(0.01, 0.1))
            except subprocess.TimeoutExpired:
                doomed.crash()
        self.vacancy.run("import", file)
        hotel.apply(rows)

    def inject_fault(self):
        fault = next(self._faults)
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
        self.load_rates(kill_first=fault == "import")
        return fault

    def tally(self):
        return Counter((action, accepted) for action, accepted, _ in self.outcomes)
