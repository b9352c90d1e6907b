"""A search whose dates are left open."""

from Benchmarks import tools
from Benchmarks.bench import Bench


def flexible_search(bench: Bench) -> None:
    """Each side repeats one search, on a server that keeps nothing from one to the next."""
    server = bench.installed(3 if bench.options.toy else 1000).serve(env={"VACANCY_RESPONSE_CACHE": "off"})
    search = "/v1/search?sort=total&currency=EUR"
    month = f"{search}&month=2027-03&nights=4"
    fixed = f"{search}&check_in=2027-03-08&check_out=2027-03-12"

    def milliseconds(path: str) -> float:
        first = server.get(path)
        assert first["results"]

        def unchanged() -> None:
            assert server.get(path) == first

        return 1000 / tools.wrk(server.url + path, bench.options.seconds, 4, meanwhile=unchanged).clean_rate

    rounds = [(milliseconds(month), milliseconds(fixed)) for _ in range(bench.options.rounds)]
    bench.report_ratio("The cost of searching a month", rounds, "one fixed stay", "≤ 5×", " ms")
    server.process.stop()


SUITES = {"flexible": flexible_search}
