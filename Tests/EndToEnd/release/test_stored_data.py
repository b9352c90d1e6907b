"""A database that an earlier release wrote opens whole, and goes on as it would have there."""

from EndToEnd.matching import assert_matches, differences
from EndToEnd.release import expected
from EndToEnd.release.questions import change_things, read_everything, read_reports
from harness import wait_until

# No rebuild failed, and no import replaced a hold.
NEVER_USED = {
    "publications.failure",
    "publications.failed_revision",
    "publications.failed_at",
    "undo_bookings.expires_at",
}
UNUSED = {4: NEVER_USED | {"undo_bookings.token_hash"}, 11: NEVER_USED}


def test_it_holds_every_kind_of_stored_thing(released, stored):
    database = released.database
    columns = database.sql("""
        SELECT table_name, column_name
        FROM information_schema.columns JOIN information_schema.tables USING (table_schema, table_name)
        WHERE table_schema = 'public' AND table_type = 'BASE TABLE'
    """)
    unused = {f"{table}.{name}" for table, name in columns if not database.value(f"SELECT count({name}) FROM {table}")}
    assert unused == UNUSED[stored.schema]
    assert database.value("SELECT count(DISTINCT status) FROM bookings") == 7
    assert database.value("SELECT max(version) FROM schema_migrations") == stored.schema


def test_it_reads_as_it_did(migrated, stored):
    assert_matches(read_everything(migrated, stored.recorded("known")), expected.reads(stored))


def test_its_reports_are_the_same(migrated, stored):
    assert_matches(read_reports(migrated, stored.recorded("known")), expected.reports(stored))


def test_it_reads_the_same_once_a_worker_has_rebuilt_it(migrated, stored):
    migrated.worker()
    waiting = "SELECT count(*) FROM dirty_marks"
    wait_until(lambda: not migrated.database.value(waiting), "the waiting marks to go")
    migrated.run("recompute")
    assert_matches(read_everything(migrated, stored.recorded("known")), expected.reads(stored))


def test_its_bookings_change_and_its_imports_are_undone_as_they_would_have_been(migrated, stored):
    assert_matches(change_things(migrated, stored.recorded("known")), expected.writes(stored))


def test_control_a_migration_that_loses_something_is_noticed(migrated, stored):
    migrated.database.sql("UPDATE dated_values SET price_20 = NULL, overbooking = NULL")
    migrated.database.sql("UPDATE bookings SET token_hash = NULL WHERE status = 'no_show'")
    migrated.database.sql("UPDATE api_keys SET revoked_at = NULL")
    answers = read_everything(migrated, stored.recorded("known"))
    wanted = expected.reads(stored)
    noticed = {name for name in wanted if any(differences(answers[name], wanted[name], name))}
    assert noticed >= {"rates of hall", "rates of lodge", "the token of no_show", "the revoked key"}


def test_control_an_undo_that_restores_too_little_is_noticed(migrated, stored):
    migrated.database.sql("DELETE FROM undo_values")
    answers = change_things(migrated, stored.recorded("known"))
    name = "quote after the undo"
    assert any(differences(answers[name], expected.writes(stored)[name], name))
