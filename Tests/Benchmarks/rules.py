"""What rules of yield cost: the same hotels with them and without."""

import json
import time
import uuid
from collections.abc import Callable

from harness import Installation, Server

from Benchmarks import hotels, tools, traffic
from Benchmarks.bench import Bench
from Benchmarks.traffic import Ask
from Benchmarks.writing import order

ROOMS = 100_000
# Every night has a rule, and these rooms fill so slowly that a step follows each few bookings of a night.
RULES = [
    {"code": "WEEKEND", "days": ["fri", "sat"], "percent": 8},
    {"code": "EARLY", "min_advance_days": 60, "below_occupancy": 30, "percent": -5},
    {"code": "LATE", "max_advance_days": 59, "below_occupancy": 50, "of": "property", "percent": -10},
    {"code": "GAP", "max_gap_nights": 2, "percent": -15},
    *({"code": f"SOLD{sold}", "min_occupancy": 100 * sold / ROOMS, "percent": 2} for sold in (2, 5, 10, 20, 40, 80)),
]
YIELD = {"yield": {"mode": "apply", "round_to": "1", "rules": RULES}}
# It keeps its prices while its parent's move, which is the dearest case for shopping.
CONTRACT = {"code": "FIRM", "derived": {"from": "FLEX", "percent": -7}, "promo_code": "firm"}


def open_hotels(vacancy: Installation) -> None:
    rates = f"room,plan,from,to,price\n*,*,{hotels.NIGHTS[0]},{hotels.NIGHTS[-1]},120\n"
    for code, rules in {"plain": {}, "ruled": YIELD}.items():
        settings = hotels.settings(code, rooms=ROOMS) | rules
        vacancy.load(settings, rates, flags=["--property", code])
        settings["code"] += "-firm"
        settings["plans"].append(CONTRACT)
        vacancy.load(settings, rates, flags=["--property", settings["code"]])
    vacancy.run("recompute")


def compare_shopping(bench: Bench, vacancy: Installation, server: Server, work: str, asks: list[Ask]) -> None:
    def rate(code: str) -> Callable[[], float]:
        paths = "".join(f"{Ask(ask.route, code, ask.parameters).path}\n" for ask in asks)
        script = ["paths.lua", vacancy.file(f"paths-{code}", paths)]
        tools.wrk(server.url, 1, 16, *script)
        return lambda: tools.wrk(server.url, bench.options.seconds, 16, *script).clean_rate

    bench.compare(f"{work} with rules", rate("ruled"), rate("plain"), "none", "≥ 0.95×")
    bench.compare("  and a contract rate", rate("ruled-firm"), rate("plain-firm"), "no rules", "≥ 0.95×")


def shopping(bench: Bench) -> None:
    vacancy = bench.empty()
    open_hotels(vacancy)
    server = vacancy.serve(env={"VACANCY_RESPONSE_CACHE": "off"})
    for work, draw in {"Uncached month views": traffic.month, "Quotes": traffic.quote}.items():
        compare_shopping(bench, vacancy, server, work, [draw(bench.random) for _ in range(5000)])
    server.process.stop()


def bookings(bench: Bench) -> None:
    """With a worker running, which moves the prices all the while."""
    vacancy = bench.empty()
    open_hotels(vacancy)
    worker, server, key = vacancy.worker(), vacancy.serve(), vacancy.key()
    bodies = vacancy.file("bodies", "".join(f"{json.dumps(order(bench))}\n" for _ in range(5000)))

    def rate(code: str) -> Callable[[], float]:
        url = f"{server.url}/v1/properties/{code}/bookings"
        script = ["bookings.lua", bodies, key]
        return lambda: tools.wrk(url, bench.options.seconds, 16, *script, uuid.uuid4()).clean_rate

    bench.compare("Bookings with rules", rate("ruled"), rate("plain"), "none", "≥ 0.8×")
    server.process.stop()
    worker.stop()
    assert "prices_moved" in worker.log


def nightly(bench: Bench) -> None:
    """Each round is a day later, so every hotel with rules takes a step."""
    count = 20 if bench.options.toy else 1000
    codes = [hotels.code_of(number) for number in range(count)]
    span = f"{hotels.NIGHTS[0]},{hotels.NIGHTS[-1]}"
    rates = "property,room,plan,from,to,price\n" + "".join(f"{code},*,*,{span},120\n" for code in codes)
    fleets = [bench.empty(), bench.empty()]
    for vacancy, rules in zip(fleets, [YIELD, {}], strict=True):
        vacancy.load(*(hotels.settings(code) | rules for code in codes), rates)
        vacancy.run("recompute")
        vacancy.database.sql("VACUUM ANALYZE")

    def seconds(vacancy: Installation, day: int) -> float:
        bench.settle()
        start = time.monotonic()
        vacancy.run("recompute", env={"VACANCY_NOW": f"{hotels.NIGHTS[day]}T03:00:00Z"})
        return time.monotonic() - start

    rounds = [(seconds(fleets[0], day), seconds(fleets[1], day)) for day in range(1, bench.options.rounds + 1)]
    bench.report_ratio(f"Nightly batch of {count:,} hotels with rules", rounds, "none", "≤ 2×", " s")
    steps = fleets[0].database.value("SELECT sum(revision) FROM properties")
    assert steps - fleets[1].database.value("SELECT sum(revision) FROM properties") == count * (len(rounds) + 1)


SUITES = {"rules-shopping": shopping, "rules-bookings": bookings, "rules-nightly": nightly}
