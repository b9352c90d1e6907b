"""The CPU time of the server and PostgreSQL for one answer, beside nginx's for as many bytes."""

import statistics
from collections.abc import Callable
from functools import partial

from Benchmarks import tools, traffic
from Benchmarks.bench import Bench
from Benchmarks.reading import report_cache_hits
from Benchmarks.traffic import Traffic


def microseconds(processes: list[int], load: Callable[[], tools.Load]) -> float:
    before = tools.cpu_seconds(*processes)
    done = load()
    spent = tools.cpu_seconds(*processes) - before
    assert done.clean_rate > 0
    return 1e6 * spent / done.requests


def compare_with_a_file(bench: Bench, work: str, target: str, asks: Traffic) -> None:
    """nginx gets the same number of connections, and a file of the answers' mean length."""
    server = asks.server
    asks.rate(seconds=1)  # This fills the grid cache, and checks some answers against the model.
    length = statistics.mean(len(server.request("GET", ask.path).body) for ask in asks.asks[:200])
    postgres = int((bench.cluster.data / "postmaster.pid").read_text().split()[0])
    ours = [server.process.pid, postgres]
    seconds = max(1, bench.options.seconds // 2)
    with tools.nginx(bench.folder, b" " * round(length)) as nginx:
        rounds = [
            (
                microseconds(ours, partial(asks.load, seconds)),
                microseconds([nginx.pid], partial(tools.wrk, nginx.url, seconds, 16)),
            )
            for _ in range(bench.options.rounds)
        ]
    bench.report_ratio(work, rounds, f"nginx, {length / 1000:.1f} KB", target, " µs")


def common_answers(bench: Bench) -> None:
    hotels = 2 if bench.options.toy else 20
    server = bench.installed(hotels).serve()
    ask = partial(traffic.rare_month, bench.random, hotels)
    months = Traffic(bench, server, ask, samples=1, count=200_000)
    compare_with_a_file(bench, "The CPU for a month that is not cached", "≤ 3×", months)
    report_cache_hits(bench, server, bench.installed(hotels))
    server.process.stop()

    server = bench.installed(hotels, True).serve()
    for work, target, kind in [
        ("  for a full quote", "≤ 2.5×", {}),
        ("  for 72 totals", "≤ 2×", {"totals": True}),
        ("  for one product's total", "≤ 1.5×", {"totals": True, "one_product": True}),
    ]:
        ask = partial(traffic.quote, bench.random, hotels, **kind)
        quotes = Traffic(bench, server, ask, samples=5, unrestricted=True)
        compare_with_a_file(bench, work, target, quotes)
    server.process.stop()


SUITES = {"costs": common_answers}
