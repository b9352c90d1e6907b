"""Two releases side by side. These play the later one's part in SQL."""

from EndToEnd.inn import open_inn
from EndToEnd.operations.watching import events, expect_the_main_job_to_work, set_price, shown_price, wait_until_built
from harness import wait_until


def migrate(database, additive):
    tables = database.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    for (table,) in tables:
        database.sql(f"ALTER TABLE {table} ADD added_later text")
    database.sql(
        "INSERT INTO schema_migrations (version, additive) SELECT max(version) + 1, %s FROM schema_migrations", additive
    )


def test_a_release_goes_on_working_after_an_additive_migration(vacancy):
    desk, worker = open_inn(vacancy), vacancy.worker()
    expect_the_main_job_to_work(vacancy, desk, 110)
    migrate(vacancy.database, additive=True)
    expect_the_main_job_to_work(vacancy, desk, 120)
    vacancy.run("migrate")
    vacancy.run("undo", vacancy.json("imports")[0]["id"])
    assert vacancy.serve().answers()
    assert [event for event in events(worker) + events(desk.server.process) if event["level"] == "error"] == []


def test_any_other_migration_makes_it_unready(vacancy):
    server = vacancy.serve()
    migrate(vacancy.database, additive=False)
    server.request("GET", "/readyz").expect(503, "database_unavailable")
    assert "too new" in vacancy.run("worker", status=3).stderr


def test_two_grid_formats_live_side_by_side(vacancy):
    desk, database = open_inn(vacancy), vacancy.database
    vacancy.run("recompute")
    database.sql("INSERT INTO grids SELECT property, format + 1, month, part, 'unreadable' FROM grids")
    theirs = database.value("SELECT count(*) FROM grids WHERE data = 'unreadable'")
    set_price(vacancy, 120)
    database.sql("DELETE FROM dirty_marks")  # The other release's worker came first.

    vacancy.worker()
    wait_until_built(database)
    wait_until(lambda: shown_price(desk) == "120.00", "the change to show")
    vacancy.run("recompute")
    assert database.value("SELECT count(*) FROM grids WHERE data = 'unreadable'") == theirs > 0
