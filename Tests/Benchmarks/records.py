"""What it costs to read a long history of bookings, and how long its bulk writers keep a guest waiting."""

import threading
import time
from collections.abc import Callable
from functools import partial

from EndToEnd.inn import Desk, room
from harness import Installation

from Benchmarks.bench import Bench
from Benchmarks.history import HEADER, SETTINGS, year_of_bookings
from Benchmarks.writing import timed

PRICES = "room,from,to,price\n*,2027-01-01,2027-12-31,100\n"
# What a table with a row for each night would cost to sum, without the cost of keeping it.
NIGHTS = """
    CREATE TABLE nights AS SELECT night::date, 100::bigint AS price
    FROM bookings, generate_series(check_in, check_out - 1, interval '1 day') AS night
"""
SUM_OF_NIGHTS = "SELECT night, count(*), sum(price) FROM nights WHERE night >= '2026-01-01' GROUP BY night"
# The guest books at most this often, which also bounds the load.
PAUSE_SECONDS = 0.005
MOST_BOOKINGS = 20_000


def history_of(count: int) -> str:
    return HEADER + "".join(year_of_bookings(year, count // 2, f"R{year}-") for year in (2025, 2026))


def open_empty(bench: Bench) -> Installation:
    vacancy = bench.empty()
    vacancy.load(SETTINGS, PRICES)
    return vacancy


def reading(bench: Bench) -> None:
    count = 1000 if bench.options.toy else 40_000
    vacancy = open_empty(bench)
    vacancy.load(history_of(count))
    database = vacancy.database
    database.sql(NIGHTS)
    database.sql("VACUUM ANALYZE")
    server, key = vacancy.serve(), vacancy.key()
    year = {"from": "2026-01-01", "to": "2026-12-31"}
    dump = partial(database.dump, "--data-only", "--table", "bookings")
    works = {
        "A year's report": (
            partial(server.get, "/v1/properties/resort/report", key=key, **year),
            partial(database.sql, SUM_OF_NIGHTS),
            "summing rows of nights",
        ),
        "`vacancy check`": (partial(vacancy.run, "check", "resort"), dump, "pg_dump"),
        "The export": (partial(vacancy.run, "export", "resort", "--what", "bookings"), dump, "pg_dump"),
    }
    for work, (ours, theirs, name) in works.items():
        rounds = [(1000 * timed(ours), 1000 * timed(theirs)) for _ in range(bench.options.rounds)]
        bench.report_ratio(f"{work}, {count:,} bookings", rounds, name, "none", " ms")
    server.process.stop()


def longest_wait(desk: Desk, work: Callable[[], object]) -> tuple[float, float]:
    """The longest that one guest's booking takes while the work runs, and how long that does. In milliseconds."""
    worker = threading.Thread(target=work)
    started = time.perf_counter()
    worker.start()
    waits = []
    while worker.is_alive() and len(waits) < MOST_BOOKINGS:
        night = f"2027-{2 + len(waits) % 10:02}"
        waits.append(timed(partial(desk.book, f"{night}-01", f"{night}-02", [room()])))
        time.sleep(PAUSE_SECONDS)
    worker.join()
    return 1000 * max(waits), 1000 * (time.perf_counter() - started)


def bulk_writes(bench: Bench) -> None:
    count = 4000 if bench.options.toy else 120_000
    vacancy = open_empty(bench)
    desk = Desk(vacancy.serve(), vacancy.key(), "resort")
    sheet = vacancy.file("history.csv", history_of(count))
    stored = partial(vacancy.database.value, "SELECT count(*) FROM bookings WHERE reference LIKE 'R20__-%'")

    def measure(work: str, *command: object) -> None:
        done = []
        wait = longest_wait(desk, lambda: done.append(vacancy.run(*command)))
        assert done, f"{work} failed"
        bench.report_ratio(f"Longest wait during {work}", [wait], "the work itself", "< 1 s", " ms")

    measure(f"a load of {count:,}", "import", sheet)
    measure("its undo", "undo", vacancy.json("imports")[0]["id"])
    assert stored() == 0
    vacancy.run("import", sheet)
    measure("erasure", "erase", "resort", "--before", "2027-01-01")
    vacancy.database.sql("UPDATE rooms_sold SET booked[1] = booked[1] + 1 WHERE month < '2027-01-01'")
    measure("a repair", "check", "resort", "--repair")
    desk.server.process.stop()


SUITES = {"records": reading, "bulk": bulk_writes}
