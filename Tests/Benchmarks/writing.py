"""Bookings, and how soon a write shows in the month view."""

import itertools
import json
import math
import time
import uuid
from collections.abc import Callable
from functools import partial

from harness import Installation, Server, wait_until

from Benchmarks import hotels, tools, traffic
from Benchmarks.bench import Bench
from Benchmarks.traffic import Traffic

BUSY = "/v1/properties/busy"


def open_busy_hotel(vacancy: Installation) -> str:
    """Adds a benchmark hotel that never sells out, and returns a key to it."""
    rates = f"room,plan,from,to,price\n*,*,{hotels.NIGHTS[0]},{hotels.NIGHTS[-1]},120\n"
    vacancy.load(hotels.settings("busy", rooms=100_000), rates, flags=["--property", "busy"])
    vacancy.run("recompute", "busy")
    return vacancy.key("admin", "--property", "busy")


def order(bench: Bench) -> dict:
    rng = bench.random
    room = {"room": rng.choice(hotels.ROOMS), "plan": rng.choice(hotels.PLANS), "adults": 2}
    dates = {name: str(day) for name, day in traffic.stay(rng).items()}
    return dates | {"rooms": [room], "guest": {"name": "Guest One", "email": "guest@example.com"}}


def book(bench: Bench, server: Server, key: str) -> int:
    headers = {"Idempotency-Key": str(uuid.uuid4())}
    return server.request("POST", f"{BUSY}/bookings", order(bench), headers, key=key).expect(201)["revision"]


def bookings(bench: Bench) -> None:
    """With a worker running, as in production."""
    vacancy = bench.empty()
    key = open_busy_hotel(vacancy)
    worker = vacancy.worker()
    server = vacancy.serve()
    bodies = vacancy.file("bodies", "".join(f"{json.dumps(order(bench))}\n" for _ in range(5000)))
    acknowledged = []

    def rate() -> float:
        load = tools.wrk(
            f"{server.url}{BUSY}/bookings", bench.options.seconds, 16, "bookings.lua", bodies, key, uuid.uuid4()
        )
        acknowledged.append(load.requests)
        return load.clean_rate

    bank = bench.cluster.create_database()
    bench.cluster.run("pgbench", "--initialize", "--scale=1", "--quiet", bank.url)
    bench.compare(
        "Bookings on one property", rate, partial(tools.pgbench, bank, bench.options.seconds), "pgbench", "≥ 0.8×"
    )
    server.process.stop()
    worker.stop()
    assert vacancy.database.value("SELECT count(*) FROM bookings") >= sum(acknowledged)
    vacancy.run("check", "busy")


def freshness(bench: Bench) -> None:
    """Timed from just before each write is sent, so the figures include the write itself."""
    vacancy = bench.installed(20)
    key = open_busy_hotel(vacancy)
    worker = vacancy.worker()
    server = vacancy.serve()
    prices = itertools.count(121)
    seconds = 4 * bench.options.seconds
    started = []
    delays = []

    def import_a_price() -> int:
        sheet = f"room,plan,date,price\nR1,FLEX,2027-03-10,{next(prices)}\n"
        revision = vacancy.database.value("SELECT revision FROM properties WHERE property = 'busy'")
        started.append(time.monotonic())
        server.request("POST", f"{BUSY}/imports", sheet.encode(), key=key).expect(200)
        return revision + 1

    def make_a_booking() -> int:
        started.append(time.monotonic())
        return book(bench, server, key)

    def measure() -> None:
        end = time.monotonic() + seconds - 2
        for write in itertools.cycle([make_a_booking, import_a_price]):
            revision = write()
            while server.get(f"{BUSY}/calendar", month="2027-03")["revision"] < revision:
                time.sleep(0.002)
            delays.append(time.monotonic() - started[-1])
            if time.monotonic() > end:
                return

    months = Traffic(bench, server, partial(traffic.month, bench.random), samples=0)
    rate = months.load(seconds, meanwhile=measure).clean_rate
    detail = f"median {milliseconds(delays, 0.5)} over {len(delays)} bookings and imports, under {rate:,.0f} reads/s"
    bench.report("From a write to the month view, p99", milliseconds(delays, 0.99), "≤ 100 ms", detail)
    server.process.stop()
    worker.stop()


def overload(bench: Bench) -> None:
    """1,000 connections ask for 13 uncached months each, while one client books and reads a cached month."""
    vacancy = bench.installed(20)
    key = open_busy_hotel(vacancy)
    worker = vacancy.worker()
    server = vacancy.serve()
    cached = partial(server.get, f"{BUSY}/calendar", month="2027-03")
    cached()
    seconds = 2 * bench.options.seconds
    reads = []
    writes = []

    def year() -> traffic.Ask:
        ask = traffic.month(bench.random)
        ask.parameters["months"] = 13
        return ask

    def measure() -> None:
        end = time.monotonic() + seconds - 2
        while time.monotonic() < end:
            reads.append(timed(cached))
            writes.append(timed(partial(book, bench, server, key)))

    load = Traffic(bench, server, year, samples=0).load(seconds, connections=1000, meanwhile=measure)
    assert load.refused > 0 and load.socket_errors == 0, load
    wait_until(lambda: server.request("GET", year().path).status == 200, "the server to recover", timeout=10)
    shed = f"{load.refused / load.requests:.0%} of the flood shed; peak {tools.peak_megabytes(server.process):.0f} MB"
    bench.report("Past capacity: the slowest cached month", milliseconds(reads, 1), "none", shed)
    bench.report(
        "Past capacity: the slowest booking", milliseconds(writes, 1), "none", f"{len(writes)} made, none refused"
    )
    server.process.stop()
    worker.stop()


def timed(work: Callable[[], object]) -> float:
    start = time.monotonic()
    work()
    return time.monotonic() - start


def milliseconds(samples: list[float], quantile: float) -> str:
    return f"{1000 * sorted(samples)[math.ceil(quantile * len(samples)) - 1]:.0f} ms"


SUITES = {"bookings": bookings, "freshness": freshness, "overload": overload}
