"""What the room plan costs: placing one booking in a full year, and selling with units and without."""

import json
import statistics
import uuid
from collections import Counter
from collections.abc import Callable
from datetime import date, timedelta

from harness import Installation, Process, Server, wait_until

from Benchmarks import hotels, tools, traffic
from Benchmarks.bench import Bench, figure
from Benchmarks.traffic import Ask
from Benchmarks.writing import order

YEAR = 365
PROBES = 15
TARGET = "≥ 0.95×"


def full_year(bench: Bench, rooms: int) -> list[tuple[date, int]]:
    """Check-ins and lengths that fill some rooms, apart from a night now and then."""
    stays = []
    for _ in range(rooms):
        night = 1
        while night < YEAR:
            length = bench.random.choice([1, 2, 2, 3, 3, 4, 7])
            stays.append((hotels.NIGHTS[night], length))
            night += length + (bench.random.random() < 0.2)
    return stays


def rounds(worker: Process, code: str) -> list[float]:
    """How many milliseconds each of the worker's rounds at a property took, from reading to commit."""
    entries = [json.loads(line) for line in worker.log.splitlines() if "rooms_arranged" in line]
    return [entry["ms"] for entry in entries if entry["property"] == code]


def place_bookings(bench: Bench, vacancy: Installation, server: Server, worker: Process, rooms: int) -> list[float]:
    """The first round, which arranges the year, and then one for each new stay of five nights."""
    code = f"full{rooms}"
    stays = full_year(bench, rooms)
    units = [str(number) for number in range(rooms)]
    settings = hotels.settings(code) | {"rooms": [{"code": "R1", "units": units, "standard_guests": 2}]}
    rows = "".join(f"S{number},R1,{first},{length}\n" for number, (first, length) in enumerate(stays))
    rates = f"room,plan,from,to,price\n*,*,{hotels.NIGHTS[0]},{hotels.NIGHTS[-1]},120\n"
    vacancy.load(settings, rates, "reference,room,check_in,nights\n" + rows, flags=["--property", code])
    wait_until(lambda: rounds(worker, code), "the year to be arranged", timeout=300)
    bench.settle()

    key = vacancy.key()
    taken = Counter(first + timedelta(night) for first, length in stays for night in range(length))
    weeks = [hotels.NIGHTS[start : start + 5] for start in range(10, YEAR - 10, 7)]
    with_room = [nights for nights in weeks if all(taken[night] < rooms for night in nights)]
    for count, nights in enumerate(with_room[:PROBES], 1):
        dates = {"check_in": str(nights[0]), "check_out": str(nights[-1] + timedelta(1))}
        body = order(bench) | dates | {"rooms": [{"room": "R1", "plan": "FLEX"}]}
        headers = {"Idempotency-Key": str(uuid.uuid4())}
        server.request("POST", f"/v1/properties/{code}/bookings", body, headers, key).expect(201)
        wait_until(lambda count=count: len(rounds(worker, code)) > count, "the booking to be placed")
    assert vacancy.database.value("SELECT count(*) FROM planned_stays WHERE unit IS NULL") == 0
    return rounds(worker, code)


def placing(bench: Bench) -> None:
    vacancy = bench.empty()
    worker, server = vacancy.worker(), vacancy.serve()
    small_year, *small = place_bookings(bench, vacancy, server, worker, rooms=50)
    large_year, *large = place_bookings(bench, vacancy, server, worker, rooms=500)
    median = statistics.median(large)
    detail = f"the slowest of {len(large)} took {figure(max(large))} ms"
    bench.report("Placing a booking at 500 rooms", f"{figure(median)} ms", "< 100 ms", detail)
    medians = [(median, statistics.median(small))]
    bench.report_ratio("Placing it among ten times the stays", medians, "50 rooms", "≤ 15×", " ms")
    bench.report_ratio("Arranging ten times the stays", [(large_year, small_year)], "50 rooms", "≤ 15×", " ms")
    server.process.stop()
    worker.stop()


def selling_with_units(bench: Bench) -> None:
    """Each round of bookings has a new hotel, so that none sells out."""
    vacancy = bench.empty()
    worker = vacancy.worker()
    server = vacancy.serve(env={"VACANCY_RESPONSE_CACHE": "off"})
    key = vacancy.key()
    bodies = vacancy.file("bodies", "".join(f"{json.dumps(order(bench))}\n" for _ in range(5000)))
    views = [traffic.month(bench.random).parameters for _ in range(5000)]

    def open_hotel(has_units: bool) -> str:
        code = f"h{uuid.uuid4().hex[:8]}"
        settings = hotels.settings(code, rooms=500)
        for room in settings["rooms"] if has_units else []:
            room["units"] = [f"{room['code']}-{number}" for number in range(room["count"])]
        rates = f"room,plan,from,to,price\n*,*,{hotels.NIGHTS[0]},{hotels.NIGHTS[-1]},120\n"
        vacancy.load(settings, rates, flags=["--property", code])
        vacancy.run("recompute", code)
        return code

    def month_views(has_units: bool) -> Callable[[], float]:
        code = open_hotel(has_units)
        paths = vacancy.file(code, "".join(f"{Ask('calendar', code, view).path}\n" for view in views))
        tools.wrk(server.url, 1, 16, "paths.lua", paths)
        return lambda: tools.wrk(server.url, bench.options.seconds, 16, "paths.lua", paths).clean_rate

    def bookings(has_units: bool) -> float:
        url = f"{server.url}/v1/properties/{open_hotel(has_units)}/bookings"
        return tools.wrk(url, bench.options.seconds, 16, "bookings.lua", bodies, key, uuid.uuid4()).clean_rate

    bench.compare("Uncached month views with units", month_views(True), month_views(False), "none", TARGET)
    bench.compare("Bookings with units", lambda: bookings(True), lambda: bookings(False), "none", TARGET)
    server.process.stop()
    worker.stop()
    assert "rooms_arranged" in worker.log


SUITES = {"placing": placing, "units": selling_with_units}
