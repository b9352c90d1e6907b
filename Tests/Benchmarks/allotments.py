"""What allotments cost: the same hotel with them and without, on one server."""

import json
import uuid
from collections.abc import Callable

from harness import Installation, Server

from Benchmarks import hotels, tools, traffic
from Benchmarks.bench import Bench
from Benchmarks.traffic import Ask
from Benchmarks.writing import order

TARGET = "≥ 0.95×"
TOUR = {"code": "TOUR", "derived": {"from": "FLEX"}, "promo_code": "coach", "release_days": 14}


def open_hotels(vacancy: Installation) -> None:
    """Both have a tour's private plan. At `kept` it holds two room types on every night."""
    span = f"{hotels.NIGHTS[0]},{hotels.NIGHTS[-1]}"
    rates = f"room,plan,from,to,price\n*,*,{span},120\n"
    allotments = f"room,plan,from,to,allotment\nR1,TOUR,{span},20000\nR2,TOUR,{span},20000\n"
    for code, sheets in {"plain": [rates], "kept": [rates, allotments]}.items():
        settings = hotels.settings(code, rooms=100_000)
        settings["plans"].append(TOUR)
        vacancy.load(settings, *sheets, flags=["--property", code])
    vacancy.run("recompute")


def compare_bookings(bench: Bench, vacancy: Installation, server: Server) -> None:
    """One order in ten is the tour's, on nights that have not been released."""
    key = vacancy.key()
    orders = [order(bench) for _ in range(5000)]
    for body in orders[::10]:
        if body["check_in"] > str(hotels.NIGHTS[TOUR["release_days"]]):
            body["rooms"][0] |= {"room": "R1", "plan": "TOUR"}
    bodies = vacancy.file("bodies", "".join(f"{json.dumps(body)}\n" for body in orders))

    def rate(code: str) -> Callable[[], float]:
        url = f"{server.url}/v1/properties/{code}/bookings"
        script = ["bookings.lua", bodies, key]
        return lambda: tools.wrk(url, bench.options.seconds, 16, *script, uuid.uuid4()).clean_rate

    bench.compare("Bookings with allotments", rate("kept"), rate("plain"), "none", TARGET)


def compare_month_views(bench: Bench, vacancy: Installation, server: Server) -> None:
    views = [traffic.month(bench.random).parameters for _ in range(5000)]

    def rate(code: str) -> Callable[[], float]:
        paths = "".join(f"{Ask('calendar', code, view).path}\n" for view in views)
        script = ["paths.lua", vacancy.file(f"paths-{code}", paths)]
        tools.wrk(server.url, 1, 16, *script)
        return lambda: tools.wrk(server.url, bench.options.seconds, 16, *script).clean_rate

    work = "Uncached month views with allotments"
    bench.compare(work, rate("kept"), rate("plain"), "none", TARGET)


def allotments(bench: Bench) -> None:
    vacancy = bench.empty()
    open_hotels(vacancy)
    worker = vacancy.worker()
    server = vacancy.serve(env={"VACANCY_RESPONSE_CACHE": "off"})
    compare_month_views(bench, vacancy, server)
    compare_bookings(bench, vacancy, server)
    server.process.stop()
    worker.stop()
    assert vacancy.json("allotments", "kept")["allotments"][0]["plan"] == "TOUR"
    vacancy.run("check", "kept")


SUITES = {"allotments": allotments}
