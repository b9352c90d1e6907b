"""What only a Citus cluster shows. `make test-citus` runs these, beside all the other end-to-end tests."""

import itertools
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import psycopg
import pytest
from EndToEnd.inn import SETTINGS, Desk, load_inn, open_inn, order
from EndToEnd.matching import assert_matches
from EndToEnd.operations.test_sharding import UNSHARDED
from EndToEnd.operations.watching import quoted_price, set_price, wait_until_built
from EndToEnd.release import expected
from EndToEnd.release.questions import read_everything
from EndToEnd.release.stored import SCHEMAS, Stored
from EndToEnd.schema import property_locked
from harness import CITUS_BIN, Database, Installation, wait_until

pytestmark = pytest.mark.skipif(not CITUS_BIN, reason="needs Citus: see `make test-citus`")

CODES = [f"inn{number:02}" for number in range(12)]
MARCH = {"check_in": "2027-03-01", "check_out": "2027-03-03"}


def load_fleet(vacancy, rooms=2):
    """One import of all the properties, at 100.00 a night."""
    files = [SETTINGS | {"code": code, "rooms": [{"code": "DBL", "count": rooms}]} for code in CODES]
    vacancy.load(*files, fleet_prices(100))


def fleet_prices(price):
    return "property,room,plan,from,to,price\n" + "".join(
        f"{code},DBL,FLEX,2027-01-01,2027-12-31,{price}\n" for code in CODES
    )


def shard_of(database, code):
    return database.value("SELECT get_shard_id_for_distribution_column('properties', %s::text)", code)


def port_of(database, code):
    """The port of the worker that has a property."""
    return database.value("SELECT nodeport FROM pg_dist_shard_placement WHERE shardid = %s", shard_of(database, code))


def undistributed_tables(database):
    rows = database.sql("""
        SELECT tablename FROM pg_tables WHERE schemaname = 'public'
        EXCEPT SELECT logicalrelid::text FROM pg_dist_partition WHERE partmethod = 'h'
    """)
    return {table for (table,) in rows}


@contextmanager
def other_shards_locked(database, code):
    """Any statement that reaches a shard without this property waits."""
    shards = database.sql(
        """
        SELECT nodeport, shard_name(logicalrelid, shardid)
        FROM pg_dist_shard JOIN pg_dist_shard_placement USING (shardid)
        WHERE shardminvalue <> (SELECT shardminvalue FROM pg_dist_shard WHERE shardid = %s)
        """,
        shard_of(database, code),
    )
    with ExitStack() as connections:
        for worker in database.cluster.workers:
            connection = connections.enter_context(Database(worker, database.name).connect())
            connection.execute("SET citus.enable_manual_changes_to_shards = on")
            connection.execute("LOCK " + ", ".join(name for port, name in shards if port == worker.port))
        yield


def test_all_tables_of_properties_are_distributed_together(vacancy):
    vacancy.database.distribute()  # It is safe to repeat.
    assert undistributed_tables(vacancy.database) == UNSHARDED
    assert vacancy.database.value("SELECT count(DISTINCT colocationid) FROM pg_dist_partition") == 1


@pytest.mark.parametrize("schema", SCHEMAS)
def test_a_distributed_database_of_an_earlier_release_is_migrated(cluster, tmp_path, schema):
    stored = Stored(schema)
    database = cluster.create_database()
    with Installation(database, tmp_path) as vacancy:
        stored.restore(vacancy)
        database.distribute()
        vacancy.run("migrate")
        assert undistributed_tables(database) == UNSHARDED
        assert_matches(read_everything(vacancy, stored.recorded("known")), expected.reads(stored))
    database.drop()


def test_one_import_writes_to_both_workers_and_is_searched_and_undone(vacancy):
    load_fleet(vacancy)
    assert len({port_of(vacancy.database, code) for code in CODES}) == 2
    vacancy.worker()
    server = vacancy.serve()

    def totals():
        return {each["property"]: each["total"] for each in server.get("/v1/search", **MARCH)["results"]}

    vacancy.load(fleet_prices(200))
    wait_until(lambda: totals() == dict.fromkeys(CODES, "360.00"), "the new prices")
    vacancy.run("undo", vacancy.json("imports")[0]["id"])
    wait_until(lambda: totals() == dict.fromkeys(CODES, "180.00"), "the old prices")


def test_a_write_or_a_quote_goes_to_one_shard(vacancy):
    desk = open_inn(vacancy)
    vacancy.run("recompute")
    with other_shards_locked(vacancy.database, "inn"):
        assert quoted_price(desk) == "100.00"
        booking = desk.book(hold=True)
        desk.act(booking, "confirm").expect(200)
        desk.change(booking, check_out="2027-03-04").expect(200)
        desk.act(booking, "cancel").expect(200)
        assert len(desk.bookings()) == 1
        set_price(vacancy, 120)
        assert quoted_price(desk) == "120.00"
        vacancy.load("property,reference,room,check_in,nights\ninn,OLD1,DBL,2027-04-01,2\n", timeout=60)
        vacancy.run("undo", vacancy.json("imports")[0]["id"], timeout=60)

        # The control: a statement for all properties does wait.
        with pytest.raises(psycopg.errors.QueryCanceled):
            vacancy.database.sql("SET statement_timeout = 200; SELECT count(*) FROM properties")


def test_a_shard_does_not_move_away_from_a_writer_that_has_only_its_lock(vacancy):
    load_inn(vacancy)
    database = vacancy.database
    source = port_of(database, "inn")
    (target,) = (worker.port for worker in database.cluster.workers if worker.port != source)
    move = f"""
        SET lock_timeout = 500;
        SELECT citus_move_shard_placement({shard_of(database, "inn")}, '127.0.0.1', {source}, '127.0.0.1', {target},
          'block_writes')
    """
    with property_locked(database, "inn"):
        writer = vacancy.start(*"booking make inn 2027-03-01 2027-03-02 --room DBL --hold --yes".split())
        wait_until(database.waiting_for_locks, "the writer to reach the lock")
        with pytest.raises(psycopg.errors.LockNotAvailable):
            database.sql(move)
    writer.wait(60)


@pytest.mark.slow
def test_a_node_is_added_and_shards_are_moved_while_guests_book(isolated):
    """Eight guests compete for each night's three rooms at each property. Run it with -s to see the figures."""
    rooms, guests, max_nights = 3, 8, 330
    database = isolated.database
    load_fleet(isolated, rooms)
    isolated.worker()
    server, key = isolated.serve(), isolated.key()
    desks = [Desk(server, key, code) for code in CODES]
    ports_before = [port_of(database, code) for code in CODES]
    is_rebalanced = threading.Event()
    nights = [day for (day,) in database.sql("SELECT date '2027-01-10' + generate_series(0, %s)", max_nights)]

    def keep_booking(_):
        replies = []
        for (check_in, check_out), desk in itertools.product(itertools.pairwise(nights), desks):
            started = time.monotonic()
            replies.append((desk, desk.post(order(check_in, check_out)), time.monotonic() - started))
            if is_rebalanced.wait(0.05):
                break
        return replies

    with ThreadPoolExecutor(guests) as threads:
        running = [threads.submit(keep_booking, guest) for guest in range(guests)]
        try:
            wait_until(desks[0].bookings, "the first booking")
            started = time.monotonic()
            worker = database.cluster.start_worker()
            Database(worker, database.name).create()
            database.add_node(worker)
            database.sql("SELECT rebalance_table_shards('properties', rebalance_strategy => 'by_shard_count')")
            seconds = time.monotonic() - started
        finally:
            is_rebalanced.set()
    replies = [reply for guest in running for reply in guest.result()]

    moved = [code for code, port in zip(CODES, ports_before, strict=True) if port_of(database, code) != port]
    statuses = Counter(reply.status for _, reply, _ in replies)
    print(
        f"{len(moved)} properties moved in {seconds:.0f} s. {statuses}, the slowest {max(r[2] for r in replies):.1f} s"
    )
    assert moved
    assert {201, 409} <= set(statuses) <= {201, 409, 503}
    wait_until_built(database)
    for desk in desks:
        bookings = desk.bookings(limit=500)
        promised = [reply.json["id"] for asked, reply, _ in replies if asked is desk and reply.status == 201]
        assert sorted(booking["id"] for booking in bookings) == sorted(promised)
        assert max(Counter(booking["check_in"] for booking in bookings).values()) <= rooms
        assert not {"drift", "oversold"} & {each["kind"] for each in isolated.json("check", desk.code)["findings"]}
        desk.wait_for_grids()
        assert desk.day("2027-01-10")["status"] == "sold_out"
