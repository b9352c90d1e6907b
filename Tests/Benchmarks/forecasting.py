"""What a forecast costs, and how its error compares with additive pick-up's on generated hotels."""

from datetime import date
from functools import partial

from EndToEnd.demand.generated import DAY, TODAY, Hotel, judged

from Benchmarks.bench import Bench
from Benchmarks.writing import timed

HOTELS = {
    "200 rooms": {"rooms": 200, "lead": 60},
    "a 5-room inn": {"rooms": 5, "load": 0.7},
    "30 rooms, closed in winter": {"rooms": 30, "closed_months": (11, 12, 1, 2)},
    "40 rooms, four months of history": {"rooms": 40, "days": 200},
}


def measure(bench: Bench, name: str, shape: dict) -> None:
    hotel = Hotel(**shape, seed=bench.options.seed)
    vacancy = bench.empty()
    vacancy.load(hotel.settings(), hotel.sheet())
    vacancy.database.sql("VACUUM ANALYZE")
    server, key = vacancy.serve(), vacancy.key()

    def ask(route: str, first: date, last: date, **query: str) -> list[dict]:
        nights = {"from": str(first), "to": str(last)}
        return server.get(f"/v1/properties/inn/{route}", key=key, **nights, **query)["rows"]

    forecast = partial(ask, "forecast", TODAY + DAY, TODAY + DAY * 365)
    report = partial(ask, "report", TODAY - DAY * 760, TODAY + DAY * 90, by="month")
    rounds = [(1000 * timed(forecast), 1000 * timed(report)) for _ in range(bench.options.rounds)]
    bench.report_ratio(f"A year's forecast, {name}", rounds, "a report on its history", "< 100 ms", " ms")

    oldest = min(365, shape.get("days", 760) - 120)
    days = [TODAY - DAY * ago for ago in range(8, oldest, 20 if bench.options.toy else 3)]
    ours, textbook, _ = judged(hotel, lambda day: ask("forecast", day + DAY, day + DAY * 56, as_of=str(day)), days)
    bench.report_ratio(f"Mean error, {name}", [(ours, textbook)], "additive pick-up", "< 1", " rooms")
    server.process.stop()


def forecasting(bench: Bench) -> None:
    for name, shape in list(HOTELS.items())[1:2] if bench.options.toy else HOTELS.items():
        measure(bench, name, shape)


SUITES = {"forecast": forecasting}
