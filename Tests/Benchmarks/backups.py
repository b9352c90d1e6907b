"""What a backup and a restore take, beside PostgreSQL's own tools."""

from functools import partial

from Benchmarks.bench import Bench
from Benchmarks.records import history_of, open_empty
from Benchmarks.writing import timed


def compare(bench: Bench, count: int) -> None:
    vacancy = open_empty(bench)
    vacancy.load(history_of(count))
    vacancy.run("recompute")
    cluster = vacancy.database.cluster
    dump = cluster.folder / "compared.dump"
    backups, restores = [], []
    for _ in range(bench.options.rounds):
        ours = timed(partial(vacancy.run, "backup", "hotel.backup"))
        theirs = timed(partial(vacancy.database.dump, "--format=custom", "--file", dump))
        backups.append((1000 * ours, 1000 * theirs))
        our_copy, their_copy = cluster.create_database(), cluster.create_database()
        ours = timed(partial(vacancy.run, "restore", "hotel.backup", env={"DATABASE_URL": our_copy.url}))
        theirs = timed(partial(cluster.run, "pg_restore", "--single-transaction", "--dbname", their_copy.url, dump))
        restores.append((1000 * ours, 1000 * theirs))
        for copy in our_copy, their_copy:
            assert copy.value("SELECT count(*) FROM bookings") == count
            copy.drop()
    bench.report_ratio(f"A backup, {count:,} bookings", backups, "pg_dump", "none", " ms")
    bench.report_ratio(f"Its restore, {count:,} bookings", restores, "pg_restore", "none", " ms")


def backups(bench: Bench) -> None:
    for count in [1000] if bench.options.toy else [1000, 40_000]:
        compare(bench, count)


SUITES = {"backups": backups}
