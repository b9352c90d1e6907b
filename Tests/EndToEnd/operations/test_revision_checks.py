"""An event loop asks for revisions on a connection of its own. Its quotes are as fresh as any, and outlive that."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from EndToEnd.inn import open_inn
from harness import wait_until

ASKING = """
    FROM pg_stat_activity
    WHERE datname = current_database() AND starts_with(query, 'SELECT property, revision, now()')
"""


@pytest.fixture
def desk(vacancy):
    """Its thread's event loop has a connection, beside the one that served while that was being made."""
    desk = open_inn(vacancy, rooms=[{"code": "DBL", "count": 100}])
    wait_until(lambda: desk.quote() and vacancy.database.value(f"SELECT count(*) {ASKING}") == 2, "the connection")
    return desk


def test_a_quote_shows_the_write_before_it_while_others_keep_a_query_in_flight(vacancy, desk):
    elsewhere = desk.on(vacancy.serve())
    stop = threading.Event()

    def keep_asking():
        while not stop.is_set():
            desk.quote()

    with ThreadPoolExecutor() as threads:
        others = [threads.submit(keep_asking) for _ in range(4)]
        try:
            for sold in range(1, 31):
                elsewhere.book()
                assert desk.quote()["offers"][0]["rooms_left"] == 100 - sold
        finally:
            stop.set()
    assert [other.result() for other in others] == [None] * 4


def test_a_quote_is_answered_and_fresh_when_its_loops_connection_has_been_ended(vacancy, desk):
    desk.quote()
    vacancy.database.sql(f"SELECT pg_terminate_backend(pid, 60000) {ASKING}")
    desk.on(vacancy.serve()).book()
    assert desk.quote()["offers"][0]["rooms_left"] == 99
