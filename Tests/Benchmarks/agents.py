"""What each tool for agents costs, against the route that it stands for."""

import itertools
import json
import time
import uuid
from collections.abc import Callable
from datetime import timedelta
from urllib.parse import urlencode

from EndToEnd.agents.agent import message, outcome, post_tool
from harness import Client

from Benchmarks import tools
from Benchmarks.bench import Bench
from Benchmarks.hotels import FIRST_NIGHT, ROOMS, code_of, settings

TARGET = "≤ 1.5×"
STAY = {"check_in": "2027-03-08", "check_out": "2027-03-12"}
HOTEL = f"/v1/properties/{code_of(0)}"
HOLDS_IN_TURN = 40


def compare_reads(bench: Bench, server: Client, work: str, tool: str, path: str, query: dict) -> None:
    arguments = query | ({"property": code_of(0)} if path.startswith(HOTEL) else {})
    body, headers = message("tools/call", name=tool, arguments=arguments)
    posts = ["posts.lua", json.dumps(body), *(f"{name}: {value}" for name, value in headers.items())]
    seconds = max(1, bench.options.seconds // 4)

    def answers() -> None:
        """A refusal has the status 200 too, so the load alone would not show one."""
        assert "structuredContent" in post_tool(server, tool, **arguments).expect(200)["result"]

    def microseconds(url: str, *script: str) -> float:
        return 1e6 / tools.wrk(server.url + url, seconds, 16, *script, meanwhile=answers).clean_rate

    route = f"{path}?{urlencode(query)}"
    rounds = [(microseconds("/mcp", *posts), microseconds(route)) for _ in range(bench.options.rounds)]
    bench.report_ratio(work, rounds, "its route", TARGET, " µs")


def reads(bench: Bench) -> None:
    vacancy = bench.installed(3 if bench.options.toy else 20)
    month = ("get_calendar", f"{HOTEL}/calendar", {"month": "2027-03"})
    server = vacancy.serve(env={"VACANCY_RESPONSE_CACHE": "off"})
    search = STAY | {"currency": "EUR", "sort": "total", "limit": 5}
    compare_reads(bench, server, "The cost of search_stays", "search_stays", "/v1/search", search)
    compare_reads(bench, server, "The cost of describe_property", "describe_property", HOTEL, {})
    compare_reads(bench, server, "The cost of get_quote", "get_quote", f"{HOTEL}/quote", STAY)
    compare_reads(bench, server, "The cost of get_calendar", *month)
    server.process.stop()
    server = vacancy.serve()
    compare_reads(bench, server, "The cost of get_calendar, cached", *month)
    server.process.stop()


def holds(bench: Bench) -> None:
    """Callers without a key are limited, so each hold has its own client, and each turn its own hotel."""
    vacancy = bench.empty()
    codes = [code_of(number) for number in range(2 * bench.options.rounds)]
    for code in codes:
        vacancy.load(
            settings(code) | {"public_booking": "confirm"},
            "room,plan,from,to,price\n*,FLEX,2027-01-04,2027-12-31,100\n",
            flags=["--property", code],
        )
    env = {"VACANCY_PUBLIC_URL": "https://book.example.com", "VACANCY_TRUSTED_PROXIES": "127.0.0.1"}
    server = vacancy.serve(env=env)
    hotels = iter(codes)
    stay = {"check_in": str(FIRST_NIGHT + timedelta(days=60)), "check_out": str(FIRST_NIGHT + timedelta(days=62))}

    def by_tool(code: str, order: dict, headers: dict) -> None:
        assert "url" in outcome(post_tool(server, "hold_stay", headers, property=code, **order))

    def by_route(code: str, order: dict, headers: dict) -> None:
        headers = headers | {"Idempotency-Key": str(uuid.uuid4())}
        server.request("POST", f"/v1/properties/{code}/bookings", order | {"hold": True}, headers).expect(201)

    def milliseconds(hold: Callable[[str, dict, dict], None]) -> float:
        code = next(hotels)
        total = server.get(f"/v1/properties/{code}/quote", **stay, plan="FLEX")["offers"][0]["total"]
        start = time.perf_counter()
        for number, room in zip(range(HOLDS_IN_TURN), itertools.cycle(ROOMS), strict=False):
            order = stay | {"rooms": [{"room": room, "plan": "FLEX"}], "expected_total": total}
            hold(code, order, {"X-Forwarded-For": f"192.0.2.{number}"})
        return 1000 * (time.perf_counter() - start) / HOLDS_IN_TURN

    rounds = [(milliseconds(by_tool), milliseconds(by_route)) for _ in range(bench.options.rounds)]
    bench.report_ratio("The time of hold_stay", rounds, "its route", TARGET, " ms")
    server.process.stop()


def agents(bench: Bench) -> None:
    reads(bench)
    holds(bench)


SUITES = {"agents": agents}
