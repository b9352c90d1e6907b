"""Lists and reports at a property with a long history, against one with a tenth of it."""

import random
import statistics
from dataclasses import dataclass
from datetime import date, timedelta

from harness import Installation, Server

from Benchmarks.bench import Bench
from Benchmarks.loading import timed_run
from Benchmarks.writing import timed

PATH = "/v1/properties/resort"
SETTINGS = {
    "code": "resort",
    "time_zone": "Europe/Lisbon",
    "currency": "EUR",
    "rooms": [{"code": "DBL", "count": 2000}, {"code": "STE", "count": 2000}],
    "plans": [{"code": "FLEX"}],
}
HEADER = "reference,room,check_in,nights,total,status,source,guest_name\n"
RARE = 20  # Bookings with the status, source and name that the filters ask for.
BUSY_DAY = "2026-06-04"  # Bookings arrive and leave on it even at toy size.
LISTS = {
    "no filter": {},
    "status": {"status": "no_show"},
    "from and to": {"from": BUSY_DAY, "to": BUSY_DAY, "limit": 500},
    "arriving": {"arriving": BUSY_DAY},
    "departing": {"departing": BUSY_DAY},
    "staying": {"staying": BUSY_DAY, "limit": 500},
    "source": {"source": "phone"},
    "guest": {"guest": "gast"},
    "reference": {"reference": "Y7"},
    "changed_since": {"changed_since": 2},
}


@dataclass
class Resort:
    vacancy: Installation
    server: Server
    key: str

    def ask(self, route: str, query: dict) -> dict:
        return self.server.get(f"{PATH}/{route}", key=self.key, **query)

    def milliseconds(self, route: str, query: dict) -> float:
        return 1000 * statistics.median(timed(lambda: self.ask(route, query)) for _ in range(9))


def year_of_bookings(year: int, count: int, prefix: str, rare: int = 0) -> str:
    """All their nights lie within the year."""
    rng = random.Random(year)
    rows = []
    for number in range(count):
        check_in = date(year, 1, 1) + timedelta(days=rng.randrange(358))
        stay = f"{prefix}{number},{rng.choice(['DBL', 'STE'])},{check_in},{rng.randint(1, 6)},{rng.randint(90, 900)}"
        particulars = "no_show,phone,Gäst One" if number < rare else f"checked_out,web,Guest {year}-{number}"
        rows.append(f"{stay},{particulars}\n")
    return "".join(rows)


def open_resort(bench: Bench, each_year: int, years: int) -> Resort:
    """The year 2026 is the same at both. The other years are loaded after it, so a scan by age meets them first."""
    vacancy = bench.empty()
    earlier = [year_of_bookings(2026 - back, each_year, f"E{back}-") for back in range(1, years)]
    sheets = [HEADER + rows for rows in [year_of_bookings(2026, each_year, "Y", RARE), *earlier]]
    vacancy.load(SETTINGS)
    vacancy.load(*sheets, flags=["--property", "resort"])
    vacancy.load(HEADER + year_of_bookings(2027, RARE, "N"), flags=["--property", "resort"])
    vacancy.database.sql("VACUUM ANALYZE")
    return Resort(vacancy, vacancy.serve(), vacancy.key())


def long_history(bench: Bench) -> None:
    each_year = 500 if bench.options.toy else 20_000
    short = open_resort(bench, each_year, years=1)
    long = open_resort(bench, each_year, years=10)
    questions = {f"Bookings by {name}": ("bookings", query) for name, query in LISTS.items()}
    for by in ("day", "source"):
        questions[f"A year's report by {by}"] = ("report", {"from": "2026-01-01", "to": "2026-12-31", "by": by})

    bench.settle()
    for work, (route, query) in questions.items():
        rows = "bookings" if route == "bookings" else "rows"
        assert len(long.ask(route, query)[rows]) == len(short.ask(route, query)[rows]) > 0, work
        rounds = [
            (long.milliseconds(route, query), short.milliseconds(route, query)) for _ in range(bench.options.rounds)
        ]
        bench.report_ratio(f"{work}, {10 * each_year:,} stored", rounds, f"{each_year:,}", "≤ 3×", " ms")

    _, long_peak = timed_run(bench, long.vacancy, "bookings", "resort", "--json")
    _, short_peak = timed_run(bench, short.vacancy, "bookings", "resort", "--json")
    peaks = [(long_peak, short_peak)]
    bench.report_ratio("Peak memory of `vacancy bookings --json`", peaks, f"{each_year:,}", "≤ 1.5×", " MB")
    short.server.process.stop()
    long.server.process.stop()


SUITES = {"history": long_history}
