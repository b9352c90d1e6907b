"""Connections: how soon a webhook hears, and how many one worker keeps current."""

import itertools
import time
from collections import defaultdict

from EndToEnd.channels.far_end import HANG, Call, FarEnd, Reply, calendar_of
from EndToEnd.channels.linked import ENVIRONMENT, fetched, webhook
from EndToEnd.channels.stand_in import Channex
from harness import Installation, wait_until

from Benchmarks import hotels, tools
from Benchmarks.bench import Bench
from Benchmarks.writing import BUSY, book, milliseconds, open_busy_hotel

ROOMS = [f"R{number}" for number in range(5)]


def webhooks(bench: Bench) -> None:
    """Timed from just before each booking is sent, so the figures include the booking itself."""
    vacancy = bench.empty()
    vacancy.env |= ENVIRONMENT
    key, worker, server = open_busy_hotel(vacancy), vacancy.worker(), vacancy.serve()
    sent, heard = {}, {}

    def receive(call: Call) -> Reply:
        heard[call.json["revision"]] = time.monotonic()
        return Reply(204)

    with FarEnd(receive) as receiver:
        server.request("POST", f"{BUSY}/connections", webhook(receiver.url), key=key).expect(201)
        for _ in range(30 if bench.options.toy else 1000):
            time.sleep(bench.random.expovariate(20))
            start = time.monotonic()
            sent[book(bench, server, key)] = start
        wait_until(lambda: heard.keys() >= sent.keys(), "every booking's event")
    delays = [heard[revision] - start for revision, start in sent.items()]
    detail = f"median {milliseconds(delays, 0.5)} over {len(delays)} bookings, about 20 a second"
    bench.report("From a booking to a webhook's receiver, p99", milliseconds(delays, 0.99), "< 250 ms", detail)
    server.process.stop()
    worker.stop()


class ManyChannels:
    """Every calendar and every Channex property, doing as little as they can. A path starts with the property."""

    def __init__(self) -> None:
        self.rate_heard_at: dict[str, dict[str, float]] = defaultdict(dict)
        self.fetches = 0

    def __call__(self, call: Call) -> Reply:
        if call.path.endswith(".ics"):
            # Each fetch finds a change, which is the dearer case.
            self.fetches += 1
            night = hotels.NIGHTS[30 + self.fetches % 300]
            return Reply(body=calendar_of((night, hotels.NIGHTS[33 + self.fetches % 300])))
        if call.path.endswith("/restrictions"):
            for value in call.json["values"]:
                self.rate_heard_at[call.path.split("/")[1]].setdefault(value.get("rate"), time.monotonic())
        return Reply(body={"data": [], "meta": {"message": "Success", "total": 0}})


def load_small_hotels(vacancy: Installation, codes: list[str]) -> None:
    settings = {"time_zone": "Europe/Lisbon", "currency": "EUR", "plans": [{"code": "BAR"}]}
    settings["rooms"] = [{"code": room, "count": 3} for room in ROOMS]
    template = vacancy.file("small-hotel.json", {"code": "template", **settings})
    rows = [f"{code},*,{hotels.NIGHTS[0]},{hotels.NIGHTS[-1]},100\n" for code in codes]
    vacancy.load("property,room,from,to,price\n" + "".join(rows), flags=["--template", template])
    vacancy.run("recompute")


def connections(bench: Bench) -> None:
    """Each property has five calendars and Channex, all at their default intervals."""
    properties, hanging, seconds = (6, 3, 5) if bench.options.toy else (1000, 100, 90)
    codes = [hotels.code_of(number) for number in range(properties)]
    vacancy = bench.empty()
    vacancy.env |= ENVIRONMENT
    load_small_hotels(vacancy, codes)
    key, server, channels = vacancy.key(), vacancy.serve(), ManyChannels()
    healthy = "FROM connections WHERE name <> 'silent'"

    def post(code: str, route: str, body: object, status: int) -> None:
        server.request("POST", f"/v1/properties/{code}/{route}", body, key=key).expect(status)

    with FarEnd(channels) as far_end, FarEnd(lambda call: HANG) as silent:
        for code in codes[:hanging]:
            post(code, "connections", fetched(silent.url, "silent", room=ROOMS[0], every_seconds=1), 201)
        for code in codes:
            channex = Channex(ROOMS, [f"{room}/BAR" for room in ROOMS])
            post(code, "connections", channex.connection(f"{far_end.url}/{code}"), 201)
            for room in ROOMS:
                post(code, "connections", fetched(f"{far_end.url}/{code}/{room}.ics", room, room=room), 201)

        start, worker = time.monotonic(), vacancy.worker()
        while vacancy.database.value(f"SELECT count(*) {healthy} AND (last_success IS NULL OR unsent > 0)"):
            assert time.monotonic() - start < 900, "the first pass did not end within the calendars' interval"
            time.sleep(1)
        first_pass = time.monotonic() - start

        # Calendars that were made over the months would be spread over their interval.
        spread = "UPDATE connections SET due_at = now() + random() * interval '900 s' WHERE name = ANY (%s)"
        vacancy.database.sql(spread, [room.lower() for room in ROOMS])
        changed_at, overdue, end = {}, [], time.monotonic() + seconds
        # In turn, so that no price is overtaken by the next before it is sent.
        for price, code in enumerate(itertools.cycle(codes), 101):
            if time.monotonic() > end:
                break
            changed_at[code, f"{price}.00"] = time.monotonic()
            post(code, "imports", f"room,date,price\nR0,{hotels.NIGHTS[price % 400]},{price}\n".encode(), 200)
            overdue.append(float(vacancy.database.value(f"SELECT extract(epoch FROM now() - min(due_at)) {healthy}")))
            time.sleep(0.2)
        wait_until(lambda: all(rate in channels.rate_heard_at[code] for code, rate in changed_at), "the prices", 120)
        assert vacancy.database.value(f"SELECT count(*) {healthy} AND state <> 'ok'") == 0
        assert len(silent.calls) >= hanging

    delays = [channels.rate_heard_at[code][rate] - start for (code, rate), start in changed_at.items()]
    load = f"{5 * properties:,} calendars, {properties:,} at Channex, {hanging} hanging"
    peak = f"worker's peak {tools.peak_megabytes(worker):.0f} MB"
    bench.report("First fetch and full sync of them all", f"{first_pass:.0f} s", "< 900 s", f"{load}; {peak}")
    bench.report("From a price to Channex, p99", milliseconds(delays, 0.99), "< 10 s", f"over {len(delays)} imports")
    bench.report("The most overdue fetch or poll", milliseconds([0, *overdue], 1), "< 10 s")
    server.process.stop()
    worker.stop()


SUITES = {"webhooks": webhooks, "connections": connections}
