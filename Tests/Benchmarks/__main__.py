import argparse
import os
import platform
import re
from pathlib import Path

import Benchmarks
from Benchmarks import loading, reading, writing
from Benchmarks.bench import Bench

SUITES = {
    "cached": reading.cached_months,
    "months": reading.uncached_months,
    "quotes": reading.quotes,
    "bookings": writing.bookings,
    "freshness": writing.freshness,
    "overload": writing.overload,
    "import": loading.listings,
    "scale": loading.scale,
    "search": reading.search,
    "memory": reading.memory,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="make bench ARGS=...", description=Benchmarks.__doc__)
    parser.add_argument("suites", nargs="*", help=f"any of {', '.join(SUITES)}; all by default")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=3, help="turns that each side takes")
    parser.add_argument("--seconds", type=int, default=5, help="the length of each turn under load")
    parser.add_argument("--calendar", type=Path, help="an Inside Airbnb calendar.csv.gz, in place of a generated one")
    options = parser.parse_args()
    if unknown := set(options.suites) - set(SUITES):
        parser.error(f"there is no suite '{unknown.pop()}'")

    processor = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    print(f"{os.cpu_count()} cores of {processor[1] if processor else platform.machine()}, shared by all processes")
    print(f"Medians of {options.rounds} rounds, with the lowest and highest in brackets\n", flush=True)
    with Bench(options) as bench:
        for name, suite in SUITES.items():
            if name in options.suites or not options.suites:
                suite(bench)


main()
