"""Month views, quotes and searches."""

from functools import partial

from EndToEnd.operations.watching import metrics
from harness import Installation, Server

from Benchmarks import tools, traffic
from Benchmarks.bench import Bench
from Benchmarks.traffic import Ask, Traffic


def cached_months(bench: Bench) -> None:
    server = bench.installed(20).serve()
    ask = Ask("calendar", "h0000", {"month": "2027-03"})
    first = server.request("GET", ask.path)
    traffic.check(ask, first.expect(200), bench.chain.model)

    def unchanged() -> None:
        assert server.request("GET", ask.path).body == first.body

    def rate(url: str, connections: int) -> float:
        return tools.wrk(url, bench.options.seconds, connections, meanwhile=unchanged).clean_rate

    with tools.nginx(bench.folder, first.body) as nginx:
        for count in (64, 512):
            ours = partial(rate, server.url + ask.path, count)
            theirs = partial(rate, nginx.url, count)
            bench.compare(f"A repeated month view, {count} connections", ours, theirs, "nginx", "≥ 1×")
    server.process.stop()


def report_cache_hits(bench: Bench, server: Server, vacancy: Installation) -> None:
    counts = metrics(server, vacancy.key())
    hits, misses = (counts[f"vacancy_response_cache_{kind}_total"] for kind in ("hits", "misses"))
    bench.report("  of which the response cache answered", f"{hits / (hits + misses):.0%}", "none")


def uncached_months(bench: Bench) -> None:
    """The response cache is on, as in production, and too small to hold a view until its turn comes round again."""
    server = bench.installed(20).serve()
    months = Traffic(bench, server, partial(traffic.rare_month, bench.random), samples=1, count=200_000)
    months.load(1)
    exact = bench.sql_rate("exact-month.sql")
    bench.compare("Month views that rarely repeat", months.rate, exact, "exact-month.sql", "≥ 100×")
    report_cache_hits(bench, server, bench.installed(20))
    server.process.stop()


def months_for_parties(bench: Bench) -> None:
    """Both sides ask for the same hotels and months, with every length."""
    hotels = 2 if bench.options.toy else 20
    server = bench.installed(hotels).serve(env={"VACANCY_RESPONSE_CACHE": "off"})
    one = Traffic(bench, server, partial(traffic.whole_month, bench.random, hotels, parties=1), samples=1)
    three = Traffic(bench, server, partial(traffic.whole_month, bench.random, hotels, parties=3), samples=1)
    one.load(1)
    rounds = [(1000 / three.rate(), 1000 / one.rate()) for _ in range(bench.options.rounds)]
    bench.report_ratio("The cost of a month view for three parties", rounds, "one party", "≤ 4×", " ms")
    server.process.stop()


def quotes(bench: Bench) -> None:
    """On hotels with no restrictions, so that every product is priced in every quote: the most work there can be."""
    server = bench.installed(20, True).serve()
    for work, target, kind in [
        ("Full quotes, 72 offers", "≥ 10×", {}),
        ("Quotes with detail=totals, 72 offers", "≥ 30×", {"totals": True}),
        ("Quotes with detail=totals, one product", "≥ 25×", {"totals": True, "one_product": True}),
    ]:
        asks = Traffic(bench, server, partial(traffic.quote, bench.random, **kind), samples=5, unrestricted=True)
        asks.load(1)
        bench.compare(work, asks.rate, bench.sql_rate("lowest-price.sql"), "lowest-price.sql", target)
    server.process.stop()


def search(bench: Bench) -> None:
    """The SQL side holds only the 60 nights that are searched, so that all of it fits in PostgreSQL's buffers."""
    plain = bench.sql_rate("search.sql", bench.plain_tables(hotels=1000, nights=60))
    for work, target, cache, warm_up in [
        ("Search over 1,000 hotels, by total", "≥ 150×", "on", 20),
        ("  with no offers shared between searches", "≥ 100×", "off", 2),
    ]:
        server = bench.installed(1000).serve(env={"VACANCY_RESPONSE_CACHE": cache})
        searches = Traffic(bench, server, partial(traffic.search, bench.random), samples=1)
        searches.load(warm_up)
        bench.compare(work, searches.rate, plain, "search.sql", target)
        server.process.stop()


SUITES = {
    "cached": cached_months,
    "months": uncached_months,
    "parties": months_for_parties,
    "quotes": quotes,
    "search": search,
}
