"""A database that the first release wrote opens whole, and goes on as it would have there."""

import pytest
from EndToEnd.matching import assert_matches, differences
from EndToEnd.release import stored
from harness import Installation, wait_until

KNOWN = stored.recorded("known.json")


@pytest.fixture
def released(cluster, tmp_path):
    """An installation on the release's database, not yet migrated."""
    database = cluster.create_database()
    stored.restore(database)
    with Installation(database, tmp_path) as vacancy:
        yield vacancy
    database.drop()


def test_it_holds_every_kind_of_stored_thing(released):
    database = released.database
    columns = database.sql("""
        SELECT table_name, column_name
        FROM information_schema.columns JOIN information_schema.tables USING (table_schema, table_name)
        WHERE table_schema = 'public' AND table_type = 'BASE TABLE'
    """)
    unused = {f"{table}.{name}" for table, name in columns if not database.value(f"SELECT count({name}) FROM {table}")}
    # No rebuild failed, and no import replaced a booking that was made through the API.
    failures = {"publications.failure", "publications.failed_revision", "publications.failed_at"}
    assert unused == failures | {"undo_bookings.expires_at", "undo_bookings.token_hash"}
    assert database.value("SELECT count(DISTINCT status) FROM bookings") == 7


def test_it_reads_as_it_did(released):
    released.run("migrate")
    assert_matches(stored.read_everything(released, KNOWN), stored.expected_reads())


def test_it_reads_the_same_once_a_worker_has_rebuilt_it(released):
    released.run("migrate")
    released.worker()
    wait_until(lambda: not released.database.value("SELECT count(*) FROM dirty_marks"), "the waiting marks to go")
    released.run("recompute")
    assert_matches(stored.read_everything(released, KNOWN), stored.expected_reads())


def test_its_bookings_change_and_its_last_import_is_undone_as_they_would_have_been(released):
    released.run("migrate")
    assert_matches(stored.change_things(released, KNOWN), stored.recorded("writes.json"))


def test_control_a_migration_that_loses_something_is_noticed(released):
    released.run("migrate")
    released.database.sql("UPDATE dated_values SET price_20 = NULL, overbooking = NULL")
    released.database.sql("UPDATE bookings SET token_hash = NULL WHERE status = 'no_show'")
    released.database.sql("UPDATE api_keys SET revoked_at = NULL")
    answers = stored.read_everything(released, KNOWN)
    expected = stored.expected_reads()
    noticed = {name for name in expected if any(differences(answers[name], expected[name], name))}
    assert noticed >= {"rates of hall", "rates of lodge", "the token of no_show", "the revoked key"}


def test_control_an_undo_that_restores_too_little_is_noticed(released):
    released.run("migrate")
    released.database.sql("DELETE FROM undo_values")
    answers = stored.change_things(released, KNOWN)
    assert any(differences(answers, stored.recorded("writes.json"), "writes"))
