"""What the suites share: one PostgreSQL with durable settings, the data in it, and the report."""

import argparse
import random
import statistics
import sys
import tempfile
from collections.abc import Callable
from contextlib import ExitStack, redirect_stdout
from functools import cache, cached_property
from pathlib import Path

from harness import Cluster, Database, Installation

from Benchmarks import tools
from Benchmarks.hotels import Chain

SQL = Path(__file__).parent / "sql"


class Bench(ExitStack):
    def __init__(self, options: argparse.Namespace) -> None:
        super().__init__()
        self.options = options
        self.random = random.Random(options.seed)
        self.chain = Chain(self.random)
        self.installed = cache(self._install)

    def __enter__(self) -> "Bench":
        self.cluster = self.enter_context(Cluster(fsync="on", shared_buffers="1GB", max_wal_size="4GB"))
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="vacancy-bench-")))
        return self

    def __exit__(self, *failure: object) -> bool:
        """Each installation prints its processes' logs as it closes, which only a failure needs."""
        with redirect_stdout(sys.stdout if any(failure) else None):
            return super().__exit__(*failure)

    def empty(self) -> Installation:
        vacancy = self.enter_context(Installation(self.cluster.create_database(), self.folder))
        vacancy.run("migrate")
        return vacancy

    def _install(self, hotels: int, unrestricted: bool = False) -> Installation:
        """`installed` gives the same installation of so many hotels to every suite that asks."""
        vacancy = self.empty()
        vacancy.run("import", *self.chain.files(self.folder, hotels, unrestricted))
        vacancy.run("recompute")
        vacancy.database.sql("VACUUM ANALYZE")
        return vacancy

    @cached_property
    def baseline(self) -> Database:
        return self.plain_tables(hotels=20, nights=730, schema=self.script("schema.sql"))

    def script(self, name: str) -> Path:
        """The SQL of this name among those that --sql gives, or else our own."""
        given = self.options.sql and self.options.sql / name
        return given if given and given.exists() else SQL / name

    def plain_tables(self, hotels: int, nights: int, schema: Path = SQL / "schema.sql") -> Database:
        database = self.cluster.create_database()
        tools.psql(database, schema, hotels=hotels, nights=nights)
        return database

    def settle(self) -> None:
        """Keeps one side's dirty pages out of the other's time."""
        self.cluster.database("postgres").sql("CHECKPOINT")

    def sql_rate(self, script: str, database: Database | None = None) -> Callable[[], float]:
        database = database or self.baseline
        return lambda: tools.pgbench(database, self.options.seconds, "-M", "prepared", "-f", self.script(script))

    def compare(
        self, work: str, ours: Callable[[], float], theirs: Callable[[], float], name: str, target: str
    ) -> None:
        self.settle()
        rounds = [(ours(), theirs()) for _ in range(self.options.rounds)]
        self.report_ratio(work, rounds, name, target, "/s")

    def report_ratio(self, work: str, rounds: list[tuple[float, float]], name: str, target: str, unit: str) -> None:
        ratios = [ours / theirs for ours, theirs in rounds]
        ours, theirs = (figure(statistics.median(side)) + unit for side in zip(*rounds, strict=True))
        spread = f"{statistics.median(ratios):.2f}× [{min(ratios):.2f}–{max(ratios):.2f}]"
        self.report(work, spread, target, f"{ours} against {theirs} for {name}")

    def report(self, work: str, result: str, target: str, detail: str = "") -> None:
        print(f"{work:46} {result:26} target {target:9} {detail}", flush=True)


def figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.2f}"
