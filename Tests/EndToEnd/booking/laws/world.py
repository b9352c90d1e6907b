"""A hotel with many writers. After each thing that one of them does, every law is checked."""

import copy
import random
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from EndToEnd.booking.house_and_flats import SIZE, terms_and_charges
from EndToEnd.booking.laws.laws import LAWS
from EndToEnd.booking.laws.turns import Deed, Turn, View, differing, facts
from EndToEnd.inn import SETTINGS, Desk
from EndToEnd.model.clock import DAY
from EndToEnd.model.hotel import Hotel
from harness import wait_until

FIRST_REPORTED_DAY = "2026-12-28"


def settings_by(pick):
    week = {"code": "FOURTH", "free_nights": {"stay": 4, "free": 1}}
    longer = {"code": "LONGER", "percent": pick([10, 15]), "min_nights": 3, "group": "length"}
    rooms = [
        {"code": "DBL", "count": pick([6, 5, 7]), **SIZE},
        {"code": "STE", "count": pick([4, 3]), **SIZE, "turnover_nights": 1},
        # Only its owner's calendar ever takes it.
        {"code": "HUT", "count": pick([1, 2]), **SIZE},
    ]
    promotions = pick([[week, longer], [longer], []])
    own = {"rooms": rooms, "promotions": promotions, "hold_seconds": 86_400}
    return SETTINGS | terms_and_charges(pick) | own


@dataclass
class Memory:
    """What the model must know of one booking to judge the next statement about it."""

    statements: dict = field(default_factory=dict)  # The last of each writer.
    first_loaded: dict = field(default_factory=dict)
    changed_by_desk: set = field(default_factory=set)
    # Last written by an undo or an edited export, which are neither the desk nor another system.
    of_unclear_origin: set = field(default_factory=set)
    has_our_prices: bool = False


class World:
    def __init__(self, linked, seed, laws=LAWS):
        self.linked = linked
        self.vacancy = vacancy = linked.vacancy
        self.rng = random.Random(seed)
        self.laws = laws
        self.hotel = Hotel(settings_by(lambda choices: choices[0]), vacancy.now)
        prices = "property,room,from,to,price\ninn,*,2026-12-01,2027-12-31,100\n"
        vacancy.load(self.hotel.settings, prices)
        linked.desk = Desk(vacancy.serve(), vacancy.key())
        self.keys = {
            "Reception": vacancy.key("desk", "--name", "Reception"),
            "Web shop": vacancy.key("book", "--name", "Web shop"),
        }
        self.channex = linked.channex(products=("DBL/FLEX", "STE/FLEX"))
        self.worker = None
        self.memories = defaultdict(Memory)
        self.undoable = None
        self.seen = Counter()  # How often each kind of case came up.
        self.guests = 0
        self.sequence = 0
        self.new_events()
        self.view = self.look()

    @property
    def today(self):
        return self.hotel.clock.today

    @property
    def bookings(self):
        return self.view.bookings

    def request(self, method, path, body=None, key=None, **options):
        desk = self.linked.desk
        return desk.server.request(method, desk.path + path, body, key=key or desk.key, **options)

    def load(self, text, **options):
        return self.request("POST", "/imports", text.encode(), name="file", **options)

    def new_guest(self):
        self.guests += 1
        return f"Guest {self.guests}"

    def new_events(self):
        reply = self.request("GET", "/events", after=self.sequence, limit=1000)
        events = reply.expect(200)["events"]
        self.sequence += len(events)
        return events

    def look(self):
        past = {"from": FIRST_REPORTED_DAY, "to": self.today - DAY}
        by_day = self.request("GET", "/report", by="day", **past).expect(200)["rows"]
        by_room = self.request("GET", "/report", by="room", **past).expect(200)["rows"]
        findings = self.request("GET", "/attention").expect(200)["findings"]
        # Oldest first, so that a seed always picks the same ones.
        listed = reversed(self.linked.desk.bookings(limit=500))
        bookings = {booking["id"]: booking for booking in listed}
        return View(self.today, bookings, findings, {row["key"]: row for row in by_day}, by_room)

    def settle(self, deed):
        """Holds what has just been done to the laws."""
        turn = Turn(deed, self.view, self.look(), self.new_events(), self.hotel)
        try:
            for law in self.laws:
                law(turn)
        except AssertionError as error:
            error.add_note(described(turn, self.memories, str(error)))
            raise
        self.view = turn.after
        self.seen[deed.name] += 1
        return turn

    def remembered(self):
        return copy.deepcopy(self.memories)

    def send_to_channex(self, *revision, **fields):
        if not self.worker:
            self.worker = self.vacancy.worker()
        if not self.linked.all():
            self.linked.connect_channex(self.channex)
        with self.channex.server.lock:
            self.channex.revise(*revision, **fields)

        def is_acknowledged():
            self.linked.skip(2)
            return not self.channex.unacknowledged

        wait_until(is_acknowledged, "the revision to be stored")

    def next_day(self):
        self.linked.desk.server.process.crash()
        if self.worker:
            self.worker.crash()
            self.worker = None
            self.linked.end_leases()
        hour = self.rng.choice([9, 16])
        self.hotel.now = self.vacancy.now = f"{self.today + DAY}T{hour:02}:00:00Z"
        self.hotel.configure(self.hotel.settings)
        self.channex.today = str(self.today)
        self.linked.desk = self.linked.desk.on(self.vacancy.serve())
        self.settle(Deed("a day passes"))


def summary(booking):
    parts = [
        [part[name] for name in ("id", "room", "plan", "adults", "extras", "check_in", "total")]
        + [f"{night['price']}-{night['discount']}" for night in part["nights"]]
        for part in booking["rooms"]
    ]
    return facts(booking) | {"bill": parts, "conflicts": booking["conflicts"]}


def described(turn, memories, complaint):
    """The bookings that a complaint names, or else all that changed."""
    named = [pair for pair in turn.pairs() if pair[0]["reference"] in complaint]
    changed = [pair for pair in turn.pairs() if differing(*pair[:2])]
    lines = [f"After {turn.deed.name}, on {turn.before.today}"]
    for old, new, effect in named or changed:
        lines.append(str(effect))
        lines += [f"before: {summary(old)}", f"after: {summary(new)}", str(memories[old["id"]])]
        lines += [entry["text"] for entry in new["history"]]
    return "\n".join(lines)
