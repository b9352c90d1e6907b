"""What a guest who books feels of a large import that is under way."""

import itertools
import statistics
import time
import uuid
from collections.abc import Callable
from functools import partial
from pathlib import Path

from harness import Installation, Server

from Benchmarks import history
from Benchmarks.bench import Bench
from Benchmarks.writing import milliseconds, timed

ORDER = {
    "check_in": "2027-03-01",
    "check_out": "2027-03-02",
    "rooms": [{"room": "DBL", "plan": "FLEX", "adults": 2}],
    "guest": {"name": "Guest One"},
}
SETTINGS = history.SETTINGS | {"rooms": [{"code": code, "count": 100_000} for code in ("DBL", "STE")]}
PRICE = "property,room,date,price\nresort,DBL,2027-03-01,100\n"
# A guest's pace, which leaves the cores to the import.
PAUSE_SECONDS = 0.02


def book(server: Server, key: str) -> None:
    headers = {"Idempotency-Key": str(uuid.uuid4())}
    server.request("POST", f"{history.PATH}/bookings", ORDER, headers, key=key).expect(201)


def times_of_bookings(book_one: Callable[[], None], is_over: Callable[[int], bool]) -> list[float]:
    """`is_over` is asked after each booking, with the number made so far."""
    times = []
    for made in itertools.count(1):
        times.append(timed(book_one))
        if is_over(made):
            break
        time.sleep(PAUSE_SECONDS)
    return times


def report_reload(bench: Bench, vacancy: Installation, work: str, *arguments: str | Path) -> None:
    """Any answer but 201 stops the benchmark."""
    server = vacancy.serve()
    book_one = partial(book, server, vacancy.key())
    bench.settle()
    quiet = times_of_bookings(book_one, lambda made: made == 50)

    start = time.monotonic()
    importer = vacancy.start("import", *arguments)
    meanwhile = times_of_bookings(book_one, lambda _: importer.poll() is not None)
    seconds = time.monotonic() - start
    assert importer.returncode == 0, importer.log
    server.process.stop()

    slowest = f"{max(meanwhile) / seconds:.3f}× the import"
    medians = f"median {milliseconds(meanwhile, 0.5)}, against {1000 * statistics.median(quiet):.0f} ms when quiet"
    detail = f"{milliseconds(meanwhile, 1)} of {seconds:.1f} s; {len(meanwhile)} made, none refused; {medians}"
    bench.report(f"The slowest booking during {work}", slowest, "no 503", detail)


def reload_bookings(bench: Bench) -> None:
    each_year = 200 if bench.options.toy else 20_000
    years = [history.year_of_bookings(year, each_year, f"Y{year}-") for year in range(2017, 2027)]
    sheet = history.HEADER + "".join(years)
    vacancy = bench.empty()
    vacancy.load(SETTINGS, PRICE)
    flags = ["--property", "resort"]
    vacancy.load(sheet, flags=flags)
    vacancy.database.sql("VACUUM ANALYZE")

    size = f"{10 * each_year:,} bookings"
    report_reload(bench, vacancy, f"a reload of {size}, unchanged", vacancy.file("same.csv", sheet), *flags)
    edited = vacancy.file("edited.csv", sheet.replace("Guest 2026-1", "Guest 2026/1", 100))
    report_reload(bench, vacancy, f"a reload of {size}, 100 renamed", edited, *flags)
    vacancy.database.drop()


def reload_properties(bench: Bench) -> None:
    count = 50 if bench.options.toy else 20_000
    codes = ["resort", *(f"let{number}" for number in range(1, count))]

    def prices(price: int) -> Path:
        rows = "".join(f"{code},DBL,2027-03-01,2027-03-07,{price}\n" for code in codes)
        return vacancy.file(f"at-{price}.csv", "property,room,from,to,price\n" + rows)

    vacancy = bench.empty()
    vacancy.run("import", prices(100), "--template", vacancy.file("template.json", SETTINGS))
    vacancy.database.sql("VACUUM ANALYZE")
    report_reload(bench, vacancy, f"a reload of {count:,} properties, unchanged", prices(100))
    report_reload(bench, vacancy, f"a reload of {count:,} properties, all dearer", prices(110))
    vacancy.database.drop()


def reloads(bench: Bench) -> None:
    reload_bookings(bench)
    reload_properties(bench)


SUITES = {"reload": reloads}
