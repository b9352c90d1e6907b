"""Dear requests at the largest property, and at one with a tenth of its products and rules."""

import time
from datetime import date, timedelta

from harness import Server

from Benchmarks import sizes, tools
from Benchmarks.bench import Bench

PARTIES = "parties=2,1,2-5-10,3,2-2"
YEAR = "/v1/properties/{}/calendar?month=2027-02&months=13&nights=30"
CHECK_OUTS = "/v1/properties/{}/check-outs?check_in=2027-05-03"
COMBINATIONS = "/v1/properties/{}/combinations?check_in=2027-05-03&check_out=2027-06-02"
SEARCH = "/v1/search?properties={}&month=2027-05&nights=30"
# The work, the prices that it is done on, and its path.
REQUESTS = [
    ("13 months, nights=30", "random", YEAR),
    ("  for 5 parties", "random", f"{YEAR}&{PARTIES}"),
    ("  and where all prices tie", "tied", f"{YEAR}&{PARTIES}"),
    ("Check-outs for 5 parties", "random", f"{CHECK_OUTS}&{PARTIES}"),
    ("Combinations, 5 parties, 30 nights", "random", f"{COMBINATIONS}&{PARTIES}"),
    ("One hotel in a month's search, 30 nights", "random", SEARCH),
]


def milliseconds(server: Server, path: str, seconds: float) -> float:
    """The server's CPU time for one answer. The first is not counted, since it may load grids."""
    first = server.request("GET", path)
    assert first.status == 200, first.body
    before = tools.cpu_seconds(server.process.pid)
    deadline = time.monotonic() + seconds
    count = 0
    while count < 3 or time.monotonic() < deadline:
        assert server.request("GET", path).body == first.body
        count += 1
    return 1000 * (tools.cpu_seconds(server.process.pid) - before) / count


def check_cheapest(bench: Bench, server: Server, code: str) -> None:
    """A month view passes over most products, and a quote prices them all."""
    days = [day for month in server.get(YEAR.format(code))["months"] for day in month["days"]]
    for day in bench.random.sample(days, 20):
        check_out = date.fromisoformat(day["date"]) + timedelta(days=30)
        stay = {"check_in": day["date"], "check_out": check_out}
        quote = server.get(f"/v1/properties/{code}/quote", **stay, detail="totals")
        for field in ("room", "plan", "total"):
            assert day["from"][field] == quote["offers"][0][field], f"{code} on {day['date']}"


def largest_property(bench: Bench) -> None:
    vacancy = bench.empty()
    codes = []
    largest_size = sizes.USUAL if bench.options.toy else sizes.LARGEST
    for name, size in [("usual", sizes.USUAL), ("largest", largest_size)]:
        for kind in ("random", "tied"):
            code = f"{name}-{kind}"
            sheet = sizes.prices(code, size, bench.random, tied=kind == "tied")
            vacancy.load(sizes.settings(code, size, bench.random), sheet)
            codes.append(code)
    vacancy.run("recompute")
    server = vacancy.serve(env={"VACANCY_RESPONSE_CACHE": "off"})
    for code in codes:
        check_cheapest(bench, server, code)

    seconds = bench.options.seconds / 5
    for work, kind, path in REQUESTS:
        largest, usual = (path.format(f"{name}-{kind}") for name in ("largest", "usual"))
        rounds = [
            (milliseconds(server, largest, seconds), milliseconds(server, usual, seconds))
            for _ in range(bench.options.rounds)
        ]
        bench.report_ratio(work, rounds, "a usual property", "≤ 25×", " ms")
    server.process.stop()


SUITES = {"largest": largest_property}
