"""A hotel, two calendar channels, two webhooks and Channex, all acting at random over a network that fails."""

import random
import re
from collections import Counter
from datetime import date, timedelta

from EndToEnd.channels.far_end import DROP, HANG, Reply, calendar_of
from EndToEnd.channels.linked import fetched, webhook
from EndToEnd.channels.stand_in import days_between, nights_of
from EndToEnd.inn import order, room

DAYS = days_between("2027-01-04", "2028-05-17")
MARCH = days_between("2027-03-01", "2027-03-31")
DOUBLES = 4


class Network:
    """Stands before a far end. While it is rough, calls fail in every way, some after they have taken effect."""

    def __init__(self, seed, answer, throttle=lambda call: Reply(429)):
        self.random = random.Random(seed)
        self.answer, self.throttle = answer, throttle
        self.is_rough = True
        self.hangs_next = False
        self.faults = Counter()

    def __call__(self, call):
        if self.hangs_next:
            self.hangs_next = False
            self.answer(call)
            return HANG
        fault = self.random.choice(["5xx", "429", "lost call", "lost answer", *[None] * 10]) if self.is_rough else None
        self.faults[fault] += 1
        match fault:
            case "5xx":
                return Reply(self.random.choice([500, 502, 503]))
            case "429":
                return self.throttle(call)
            case "lost call":
                return DROP
            case "lost answer":
                self.answer(call)
                return DROP
        return self.answer(call)


class Channel:
    """Sells the suite by calendar. Like the real ones, it hands back the nights that our feed has closed."""

    def __init__(self, linked, name):
        self.desk, self.name = linked.desk, name
        self.key = linked.vacancy.key("feed", "--property", "inn", "--room", "STE", "--feed", name)
        self.stays = []
        self.closed_by_us = set()

    def our_feed(self, server=None):
        path = f"{self.desk.path}/rooms/STE/calendar.ics?key={self.key}"
        text = (server or self.desk.server).request("GET", path).body.decode()
        starts, ends = (re.findall(rf"^{name};VALUE=DATE:(\d+)", text, re.M) for name in ("DTSTART", "DTEND"))
        stays = [map(date.fromisoformat, stay) for stay in zip(starts, ends, strict=True)]
        return {night for stay in stays for night in nights_of(*stay)} & set(MARCH)

    def read_our_feed(self):
        self.closed_by_us = self.our_feed()

    @property
    def sold(self):
        return {night for stay in self.stays for night in nights_of(*stay)}

    def __call__(self, call):
        handed_back = sorted(self.closed_by_us - self.sold)
        echoes = [(night, date.fromisoformat(night) + timedelta(1), "Not available") for night in handed_back]
        return Reply(body=calendar_of(*self.stays, *echoes))


class Simulation:
    """Keeps its own record of what was done, which is what the far ends and the stored data are held against."""

    def __init__(self, linked, seed):
        self.linked, self.vacancy = linked, linked.vacancy
        self.random = random.Random(seed)
        rooms = [{"code": "DBL", "count": DOUBLES, "max_guests": 3}, {"code": "STE", "count": 1}]
        self.desk = linked.open(rooms=rooms)
        self.values = {day: {"price": 100 if day < "2028" else None, "stop_sell": False, "min": 1} for day in DAYS}
        self.counts = dict.fromkeys(DAYS, DOUBLES)
        self.direct = []
        self.channex_stays = {}
        self.early_acknowledgements = []
        self.networks = []

        self.channex = linked.channex()
        self.channex.keep_real_time()
        self.channex.before_acknowledging = self._check_that_it_is_stored
        self.channex.server.answer = self._network(self.channex, throttle=self.channex.too_many_requests)
        linked.connect(self.channex.connection(self.channex.server.url, every_seconds=1))
        self.channels = [Channel(linked, name) for name in ("airbnb", "vrbo")]
        for channel in self.channels:
            linked.connect(fetched(linked.far_end(self._network(channel)).url, channel.name, every_seconds=5))
        self.events_before = len(linked.events())
        self.received = {name: [] for name in ("crm", "mailer")}
        for name, events in self.received.items():
            receiver = self._network(lambda call, events=events: events.append(call.json) or Reply())
            linked.connect(webhook(linked.far_end(receiver).url, name))
        self.workers = [self.vacancy.worker(), self.vacancy.worker()]

    def step(self):
        actions = [self.edit_values] * 3 + [self.book_directly, self.revise_at_channex, self.act_at_a_channel] * 4
        self.random.choice(
            [*actions, self.edit_counts, self.cancel_directly, self.cancel_directly, self.kill_a_worker]
        )()
        self.linked.skip(self.random.choice([0, 2, 10, 60]))

    def edit_values(self):
        first = self.random.randrange(len(DAYS))
        days = DAYS[first : first + self.random.choice([1, 3, 40])]
        name, column, value = self.random.choice(
            [
                ("price", "price", self.random.choice([100, 110, 150])),
                ("stop_sell", "stop_sell", self.random.choice([True, False])),
                ("min", "min_stay_arrival", self.random.choice([1, 2, 3])),
            ]
        )
        self._load(f"room,plan,from,to,{column}\nDBL,FLEX,{days[0]},{days[-1]},{str(value).lower()}\n")
        for day in days:
            self.values[day][name] = value

    def edit_counts(self):
        nights, count = nights_of(*self._stay()), self.random.randint(0, DOUBLES + 2)
        self._load(f"room,from,to,rooms\nDBL,{nights[0]},{nights[-1]},{count}\n")
        self.counts |= dict.fromkeys(nights, count)

    def book_directly(self):
        """The quote foretells the answer, unless a worker brings in a channel's sale between the two."""
        stay = self._stay()
        code = self.random.choice(["DBL", "STE"])
        quote = self.desk.quote(*stay, room=code, plan="FLEX")
        reply = self.desk.post(order(*stay, [room(code)]))
        if reply.status == 201:
            self.direct.append(reply.json)
            assert quote["offers"] or reply.json["revision"] > quote["revision"] + 1
        else:
            reply.expect(409)
            assert not quote["offers"] or self.desk.quote()["revision"] > quote["revision"]

    def cancel_directly(self):
        if self.direct:
            self.desk.act(self.direct.pop(self.random.randrange(len(self.direct))), "cancel").expect(200)

    def revise_at_channex(self):
        standing = [reference for reference, stay in self.channex_stays.items() if stay]
        status = self.random.choice(["new", "new", "modified", "cancelled"]) if standing else "new"
        reference = f"booking-{len(self.channex_stays)}" if status == "new" else self.random.choice(standing)
        stay = self.channex_stays[reference] if status == "cancelled" else self._stay()
        with self.channex.server.lock:
            self.channex.revise(reference, status, self.channex.room("DBL/FLEX", *stay))
            # Channex may also serve a revision again.
            again = self.random.choice(self.channex.revisions)
            if self.random.random() < 0.3 and again not in self.channex.unacknowledged:
                self.channex.unacknowledged.append(again)
        self.channex_stays[reference] = None if status == "cancelled" else stay

    def act_at_a_channel(self):
        channel, stay, choice = self.random.choice(self.channels), self._stay(), self.random.random()
        if choice < 0.5:
            channel.read_our_feed()
        elif choice < 0.8 and not set(nights_of(*stay)) & (channel.sold | channel.closed_by_us):
            channel.stays = [*channel.stays, stay]
        else:
            channel.stays = channel.stays[1:]

    def kill_a_worker(self):
        """Its connections wait for their leases to run out, unless both workers die and the leases can be ended."""
        victims = self.random.sample(self.workers, self.random.choice([1, 2, 2]))
        for worker in victims:
            worker.crash()
            self.workers.remove(worker)
        # A victim may have had a 429 in hand and not yet stored it, and then no other worker can know of it.
        with self.channex.server.lock:
            self.channex.forget_429s()
        if not self.workers:
            self.linked.end_leases()
        self.workers += [self.vacancy.worker() for _ in victims]

    def go_through_an_outage(self):
        """Channex goes on selling while no worker runs, for longer than its feed keeps a revision."""
        for worker in self.workers:
            worker.crash()
        for _ in range(3):
            self.revise_at_channex()
        self.linked.end_leases()
        self.linked.skip_an_outage()
        self.workers = [self.vacancy.worker() for _ in self.workers]

    def sold_directly(self, code):
        stays = [each for each in self.direct if each["rooms"][0]["room"] == code]
        return [night for each in stays for night in nights_of(each["check_in"], each["check_out"])]

    def expected_at_channex(self):
        doubles = Counter(self.sold_directly("DBL"))
        doubles.update(night for stay in self.channex_stays.values() if stay for night in nights_of(*stay))
        suite = set(self.sold_directly("STE")).union(*(channel.sold for channel in self.channels))
        expected = {
            "DBL": {day: {"availability": max(0, self.counts[day] - doubles[day])} for day in DAYS},
            "STE": {day: {"availability": int(day not in suite)} for day in DAYS},
            "STE/FLEX": {day: told(250 if day < "2028" else None, False, 1) for day in DAYS},
        }
        for product, share in [("DBL/FLEX", 1), ("DBL/SAVER", 0.9)]:
            expected[product] = {
                day: told(value["price"] and value["price"] * share, value["stop_sell"], value["min"])
                for day, value in self.values.items()
            }
        return expected

    def _stay(self):
        first = self.random.randrange(len(MARCH) - 3)
        return MARCH[first], MARCH[first + self.random.randint(1, 3)]

    def _load(self, sheet):
        self.desk.server.request("POST", f"{self.desk.path}/imports", sheet.encode(), key=self.desk.key).expect(200)

    def _network(self, answer, **options):
        self.networks.append(Network(self.random.random(), answer, **options))
        return self.networks[-1]

    def _check_that_it_is_stored(self, revision):
        query = """
            SELECT 1 FROM channex_revisions JOIN bookings USING (property)
            WHERE channex_revisions.id = %s AND reference = booking
        """
        if not self.linked.sql(query, revision["id"]):
            self.early_acknowledgements.append(revision["id"])


def told(price, is_stopped, min_stay):
    fields = {"min_stay_arrival": min_stay, "min_stay_through": 1, "max_stay": 30, "stop_sell": is_stopped or not price}
    return (
        fields
        | {"closed_to_arrival": False, "closed_to_departure": False}
        | ({"rate": f"{price:.2f}"} if price else {})
    )
