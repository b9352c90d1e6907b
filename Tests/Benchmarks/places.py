"""Searches near a place, and for each room type, each against a plain search on the same server."""

import json
from collections.abc import Callable

from harness import Installation, Server

from Benchmarks import tools, traffic
from Benchmarks.bench import Bench
from Benchmarks.hotels import code_of
from Benchmarks.traffic import Ask

# Over Europe and its seas, but more than 100 km from the town.
SCATTER = """
    INSERT INTO properties (property, settings)
    SELECT 'far' || n, settings || jsonb_build_object('code', 'far' || n, 'location',
      jsonb_build_object('latitude', 36 + n %% 100 * 0.25, 'longitude', -7 + n / 100 * 0.3))
    FROM properties, generate_series(1, %s) AS n WHERE property = %s
"""


def town_among_ten_thousand(bench: Bench, in_range: int) -> Installation:
    """The hotels out of range have settings and no prices. A search that read them would build their grids."""
    vacancy = bench.empty()
    *settings_files, rates = bench.chain.files(bench.folder, in_range)
    for number, path in enumerate(settings_files):
        place = {"latitude": 38.6 + number % 10 / 50, "longitude": -9.2 + number // 10 / 50}
        rounded = {axis: round(degrees, 2) for axis, degrees in place.items()}
        path.write_text(json.dumps(json.loads(path.read_text()) | {"location": rounded}))
    vacancy.run("import", *settings_files, rates)
    vacancy.run("recompute")
    vacancy.database.sql(SCATTER, 10_000 - in_range, code_of(0))
    vacancy.database.sql("VACUUM ANALYZE")
    return vacancy


def milliseconds(bench: Bench, server: Server, asks: list[Ask]) -> float:
    paths = bench.folder / "place-paths"
    paths.write_text("".join(f"{ask.path}\n" for ask in asks))
    return 1000 / tools.wrk(server.url, bench.options.seconds, 4, "paths.lua", paths).clean_rate


def compare(bench: Bench, server: Server, ours: list[Ask], plain: list[Ask]) -> list[tuple[float, float]]:
    # This round loads the grids, and fills the shared offers.
    milliseconds(bench, server, plain)
    return [
        (milliseconds(bench, server, ours), milliseconds(bench, server, plain)) for _ in range(bench.options.rounds)
    ]


def varied(asks: list[Ask], more: Callable[[], dict]) -> list[Ask]:
    return [Ask("search", None, ask.parameters | more()) for ask in asks]


def near_a_place(bench: Bench) -> None:
    """Each search has a centre of its own, so nothing can be kept by the place."""
    in_range = 10 if bench.options.toy else 100
    server = town_among_ten_thousand(bench, in_range).serve()
    asks = [traffic.search(bench.random) for _ in range(2000)]
    named = varied(asks, lambda: {"properties": [code_of(number) for number in range(in_range)]})
    near = varied(asks, lambda: {"near": f"{bench.random.uniform(38.6, 38.8):.5f},-9.1", "within_km": 50})
    by_name, by_place = (server.get(side[0].path)["results"] for side in (named, near))
    assert by_name
    assert [(each["property"], each["total"]) for each in by_place] == [
        (each["property"], each["total"]) for each in by_name
    ]
    rounds = compare(bench, server, near, named)
    bench.report_ratio(f"A search near {in_range} of 10,000 hotels", rounds, "those by name", "≤ 2×", " ms")
    server.process.stop()


def each_room(bench: Bench) -> None:
    vacancy = bench.installed(3 if bench.options.toy else 1000)
    plain = [traffic.search(bench.random) for _ in range(2000)]
    by_room = varied(plain, lambda: {"each": "room"})
    for work, cache in [("A search for each room type", "on"), ("  with no offers shared between searches", "off")]:
        server = vacancy.serve(env={"VACANCY_RESPONSE_CACHE": cache})
        cheapest = [server.get(side[0].path)["results"][0]["total"] for side in (plain, by_room)]
        assert cheapest[0] == cheapest[1]
        bench.report_ratio(work, compare(bench, server, by_room, plain), "each property", "≤ 3×", " ms")
        server.process.stop()


SUITES = {"near": near_a_place, "each-room": each_room}
