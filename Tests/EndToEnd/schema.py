"""All that these tests know of the tables. They use it to pause the product, or to see what no command shows."""

from contextlib import contextmanager


@contextmanager
def property_locked(database, *codes):
    """Holds the lock that every writer takes, and yields the function that lets go of it."""
    with database.connect() as connection:
        for code in codes:
            connection.execute("SELECT lock_properties(%s)", [[code]])
        yield connection.rollback


@contextmanager
def grids_locked(database, mode):
    with database.connect() as connection:
        connection.execute(f"LOCK TABLE grids IN {mode} MODE")
        yield


def publishing_paused(database):
    """Grids can be read and not written, so a rebuild stops after it has read its snapshot."""
    return grids_locked(database, "SHARE")


def grids_unreadable(database):
    """A month view that is not in memory waits."""
    return grids_locked(database, "ACCESS EXCLUSIVE")


def disable_the_lock(database):
    database.sql("""
        CREATE OR REPLACE FUNCTION lock_properties(keys text[]) RETURNS SETOF text LANGUAGE sql AS 'SELECT unnest(keys)'
    """)


def widen_the_race(database):
    """Makes each writer dawdle between reading the counts and committing."""
    database.sql("""
        CREATE FUNCTION dawdle() RETURNS boolean LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(0.02); RETURN true; END'
    """)
    database.sql("ALTER TABLE bookings ADD CONSTRAINT dawdle CHECK (dawdle()) NOT VALID")


def stored_grids(database):
    """For each month with a grid of prices, the transaction that wrote it."""
    return dict(database.sql("SELECT to_char(month, 'YYYY-MM'), xmin::text FROM grids WHERE part = 'rates'"))


def unreleased_holds(database):
    return database.value("SELECT count(*) FROM bookings WHERE status = 'held'")


def applied_migrations(database):
    return database.value("SELECT count(*) FROM schema_migrations")


def pretend_a_newer_release_migrated(database):
    database.sql("INSERT INTO schema_migrations (version) SELECT max(version) + 1 FROM schema_migrations")
