"""Imports and the nightly batch."""

import csv
import gzip
import itertools
import subprocess
import time
from datetime import date, timedelta
from pathlib import Path

from harness import Installation

from Benchmarks import hotels, tools
from Benchmarks.bench import SQL, Bench

TEMPLATE = {
    "code": "listing",
    "time_zone": "Asia/Singapore",
    "currency": "SGD",
    "horizon_days": 365,
    "rooms": [{"code": "HOME", "count": 1}],
    "plans": [{"code": "NIGHTLY"}],
}


def generated_calendar(bench: Bench) -> Path:
    """Shaped like Inside Airbnb's calendar of Singapore: 3,483 listings, a row for each of 365 nights."""
    rng = bench.random
    path = bench.folder / "calendar.csv.gz"
    with gzip.open(path, "wt", compresslevel=6) as file:
        file.write("listing_id,date,available,price,adjusted_price,minimum_nights,maximum_nights\n")
        for listing in rng.sample(range(10**5, 10**18), 3483):
            base = rng.randint(30, 1500)
            shortest = rng.choice([1, 2, 6, 92, 92, 92])
            is_open = True
            for night in hotels.NIGHTS[:365]:
                is_open ^= rng.random() < 0.03
                price = f"${base + (base // 5 if night.weekday() in (4, 5) else 0):,}.00"
                price = f'"{price}"' if "," in price else price
                file.write(f"{listing},{night},{'t' if is_open else 'f'},{price},{price},{shortest},1125\n")
    return path


def timed_run(bench: Bench, vacancy: Installation, *arguments: object) -> tuple[float, float]:
    """A command's seconds, and its peak megabytes. A direct child's peak would start from this process's own."""
    bench.settle()
    peak_file = bench.folder / "peak"
    command = ["/usr/bin/time", "--format=%M", f"--output={peak_file}", vacancy.binary, *map(str, arguments)]
    start = time.monotonic()
    done = subprocess.run(command, env=vacancy.environment(), stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    seconds = time.monotonic() - start
    assert done.returncode == 0, done.stderr
    return seconds, int(peak_file.read_text()) / 1024


def bare_copy(bench: Bench, calendar: Path) -> float:
    database = bench.cluster.create_database()
    bench.settle()
    start = time.monotonic()
    with subprocess.Popen(["zcat", calendar], stdout=subprocess.PIPE) as unzip:
        tools.psql(database, SQL / "copy.sql", stdin=unzip.stdout)
    seconds = time.monotonic() - start
    database.drop()
    return seconds


def check_nights(vacancy: Installation, rows: list[dict]) -> None:
    """Each of these rows of the file must show in the month view."""
    server = vacancy.serve()
    for row in rows:
        view = server.get(f"/v1/properties/{row['listing_id']}/calendar", month=row["date"][:7], nights=1)
        day = next(day for day in view["months"][0]["days"] if day["date"] == row["date"])
        assert day["status"] == ("open" if row["available"] == "t" else "closed"), (row, day)
        if day["from"]:
            assert day["from"]["total"] == row["price"].strip("$").replace(",", ""), (row, day)
    server.process.stop()


def listings(bench: Bench) -> None:
    calendar = bench.options.calendar.absolute() if bench.options.calendar else generated_calendar(bench)
    with gzip.open(calendar, "rt") as file:
        sample = list(itertools.islice(csv.DictReader(file), 0, None, 9973))
    first_night = date.fromisoformat(sample[0]["date"])
    rounds = []
    for _ in range(bench.options.rounds):
        vacancy = bench.empty()
        vacancy.now = f"{first_night}T00:00:00Z"
        imported = timed_run(bench, vacancy, "import", calendar, "--template", vacancy.file("template.json", TEMPLATE))
        rounds.append((imported, timed_run(bench, vacancy, "recompute"), bare_copy(bench, calendar)))
        check_nights(vacancy, [row for row in sample if row["date"] < str(first_night + timedelta(days=365))])
        vacancy.database.drop()
    for index, work in enumerate(["Import of a listings calendar", "Its recompute"]):
        name = f"copy.sql; peak {max(each[index][1] for each in rounds):.0f} MB"
        bench.report_ratio(work, [(each[index][0], each[2]) for each in rounds], name, "≤ 1×", " s")


def scale(bench: Bench) -> None:
    def measure(count: int) -> tuple[float, float, float]:
        vacancy = bench.empty()
        empty = vacancy.database.value("SELECT pg_database_size(current_database())")
        imported, _ = timed_run(bench, vacancy, "import", *bench.chain.files(bench.folder, count))
        recomputed, _ = timed_run(bench, vacancy, "recompute")
        size = vacancy.database.value("SELECT pg_database_size(current_database())") - empty
        assert vacancy.database.value("SELECT count(*) FROM publications WHERE revision > 0") == count
        vacancy.database.drop()
        return imported, recomputed, size / 2**20

    rounds = [(measure(1000), measure(100)) for _ in range(bench.options.rounds)]
    for index, (work, unit) in enumerate([("import", " s"), ("recompute", " s"), ("size on disk", " MB")]):
        pairs = [(large[index], small[index]) for large, small in rounds]
        bench.report_ratio(f"From 100 to 1,000 hotels: {work}", pairs, "100", "≤ 11×", unit)


SUITES = {"import": listings, "scale": scale}
