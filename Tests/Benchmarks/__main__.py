import argparse
import importlib
import os
import pkgutil
import platform
import re
from collections.abc import Callable
from pathlib import Path

import Benchmarks
from Benchmarks.bench import Bench


def find_suites() -> dict[str, Callable[[Bench], None]]:
    """A file in this folder adds its own by naming them in a dictionary, `SUITES`."""
    suites = {}
    for module in pkgutil.iter_modules(Benchmarks.__path__):
        if module.name == "__main__":
            continue
        own = getattr(importlib.import_module(f"Benchmarks.{module.name}"), "SUITES", {})
        assert not own.keys() & suites.keys(), f"{module.name}.py reuses the name of a suite"
        suites |= own
    return suites


def main() -> None:
    suites = find_suites()
    parser = argparse.ArgumentParser(prog="make bench ARGS=...", description=Benchmarks.__doc__)
    parser.add_argument("suites", nargs="*", help=f"any of {', '.join(suites)}; all by default")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=3, help="turns that each side takes")
    parser.add_argument("--seconds", type=int, default=5, help="the length of each turn under load")
    parser.add_argument("--toy", action="store_true", help="shrink the suites that can, to see that they run")
    parser.add_argument("--calendar", type=Path, help="an Inside Airbnb calendar.csv.gz, in place of a generated one")
    parser.add_argument("--sql", type=Path, help="a folder with a schema.sql and month queries to compare with instead")
    options = parser.parse_args()
    if unknown := set(options.suites) - set(suites):
        parser.error(f"there is no suite '{unknown.pop()}'")

    processor = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    print(f"{os.cpu_count()} cores of {processor[1] if processor else platform.machine()}, shared by all processes")
    print(f"Medians of {options.rounds} rounds, with the lowest and highest in brackets\n", flush=True)
    with Bench(options) as bench:
        for name, suite in suites.items():
            if name in options.suites or not options.suites:
                suite(bench)


main()
