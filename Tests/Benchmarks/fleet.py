"""Many hotels on one server: the memory that each takes, and the rate against that of a few."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

from EndToEnd.operations.watching import metrics
from harness import Installation, Server

from Benchmarks import tools, traffic
from Benchmarks.bench import Bench
from Benchmarks.hotels import DISTINCT_HOTELS, NIGHTS, code_of
from Benchmarks.traffic import Ask, Traffic

MONTHS = sorted({f"{night:%Y-%m}" for night in NIGHTS})


def ask_for_everything(server: Server, hotels: range, quoted_months: list[str]) -> None:
    """Views each hotel's whole horizon, and asks for a quote in each of some months."""

    def visit(number: int) -> None:
        hotel = f"/v1/properties/{code_of(number)}"
        for first in MONTHS[::13]:
            assert server.request("GET", f"{hotel}/calendar", month=first, months=13, nights=1).status == 200
        for month in quoted_months:
            server.get(f"{hotel}/quote", check_in=f"{month}-10", check_out=f"{month}-11", room="R1", detail="totals")

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(visit, hotels))


def memory_for_each(bench: Bench) -> None:
    """By how much the process grows. The first hotels are left out, since they also fill its buffers and pools."""
    hotels = 20 if bench.options.toy else DISTINCT_HOTELS
    first = hotels // 5
    vacancy = bench.installed(hotels)
    server = vacancy.serve(env={"VACANCY_RESPONSE_CACHE": "off"})
    ask_for_everything(server, range(first), MONTHS)
    before = tools.kilobytes(server.process)
    ask_for_everything(server, range(first, hotels), MONTHS)
    resident = (tools.kilobytes(server.process) - before) / (hotels - first)
    counted = metrics(server, vacancy.key())["vacancy_grid_cache_bytes"] / 1024 / hotels
    detail = f"resident; the server counts {counted:.0f} KB"
    bench.report("Memory for a hotel, month views and quotes", f"{resident:.0f} KB", "≤ 100 KB", detail)
    server.process.stop()


def month_or_quote(bench: Bench, hotels: int) -> Ask:
    kind = bench.random.choice([traffic.rare_month, traffic.rare_month, traffic.quote])
    return kind(bench.random, hotels=hotels)


def compare_with_a_few(bench: Bench, vacancy: Installation, hotels: int, megabytes: int) -> None:
    """Each side has a server of its own with the same budget, on the same database, and has seen its hotels before."""
    sides = []
    for count in (hotels, 20):
        server = vacancy.serve(env={"VACANCY_MEMORY_MB": megabytes})
        ask_for_everything(server, range(count), MONTHS[:1])
        sides.append(Traffic(bench, server, partial(month_or_quote, bench, count), samples=2, count=200_000))
    many, few = sides
    bench.compare(f"Months and quotes, {hotels:,} hotels in {megabytes} MB", many.rate, few.rate, "20 hotels", "≥ 0.5×")
    bench.report("  its peak memory", f"{tools.peak_megabytes(many.server.process):.0f} MB", f"≤ {megabytes} MB")
    for side in sides:
        side.server.process.stop()


def thousand(bench: Bench) -> None:
    hotels = 20 if bench.options.toy else DISTINCT_HOTELS
    compare_with_a_few(bench, bench.installed(hotels), hotels, megabytes=256)


def ten_thousand(bench: Bench) -> None:
    """Copies the rows of 1,000 hotels under new codes, which is many times quicker than importing them. A server shares
    nothing between properties, so a copy costs it as much as any other."""
    distinct, hotels = (DISTINCT_HOTELS, 2000 if bench.options.toy else 10_000)
    database = bench.cluster.create_database(bench.installed(distinct).database)
    for first in range(distinct, hotels, distinct):
        code = f"'h' || lpad((substr(property, 2)::integer + {first})::text, 4, '0')"
        for table in ("properties", "dated_values", "publications", "grids"):
            columns = [name for (name,) in database.sql(STORED_COLUMNS, table)]
            changed = {"property": code, "settings": f"jsonb_set(settings, '{{code}}', to_jsonb({code}))"}
            values = ", ".join(changed.get(name, name) for name in columns)
            originals = f"SELECT {values} FROM {table} WHERE property < '{code_of(distinct)}'"
            database.sql(f"INSERT INTO {table} ({', '.join(columns)}) {originals}")
    # Otherwise autovacuum would work through the copies during the rounds.
    database.sql("VACUUM ANALYZE")
    compare_with_a_few(bench, bench.enter_context(Installation(database, bench.folder)), hotels, megabytes=2048)
    database.drop()
    bench.settle()


STORED_COLUMNS = "SELECT column_name FROM information_schema.columns WHERE table_name = %s AND is_generated = 'NEVER'"
SUITES = {"memory": memory_for_each, "thousand": thousand, "fleet": ten_thousand}
