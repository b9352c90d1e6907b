"""Rebuilds that overlap writes and each other, or die. A table lock stops one just as it is about to publish."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from EndToEnd.inn import amend, open_inn
from EndToEnd.schema import publishing_paused
from harness import wait_until


def whole_year_at(price):
    """Two files, so that half an import would show as two prices."""
    halves = ["2027-01-01,2027-06-14", "2027-06-15,2027-12-31"]
    return [f"room,from,to,price\n*,{half},{price}\n" for half in halves]


def prices_shown(desk):
    months = desk.calendar("2027-02", months=10, plan="FLEX")["months"]
    return {day["from"]["total"] for month in months for day in month["days"]}


@pytest.fixture
def desk(vacancy):
    desk = open_inn(vacancy)
    vacancy.run("recompute")
    return desk


def wait_for_rebuilders(vacancy, count=1):
    wait_until(lambda: vacancy.database.waiting_for_locks() >= count, "a rebuild to be under way")


@pytest.mark.parametrize("rebuilder", ["worker", "recompute"])
def test_writes_commit_during_a_rebuild_and_are_not_lost(vacancy, desk, rebuilder):
    amend(vacancy, *whole_year_at(110))
    with publishing_paused(vacancy.database):
        process = vacancy.start(rebuilder)
        wait_for_rebuilders(vacancy)
        amend(vacancy, *whole_year_at(120))
        desk.book()
        assert prices_shown(desk) == {"100.00"}
    if rebuilder == "recompute":
        assert process.wait(60) == 0, process.log
        vacancy.worker()
    desk.wait_for_grids()
    assert prices_shown(desk) == {"120.00"} and desk.day("2027-03-01")["rooms_left"] == 2


def test_a_worker_killed_midway_publishes_nothing_and_loses_nothing(vacancy, desk):
    amend(vacancy, *whole_year_at(110))
    with publishing_paused(vacancy.database):
        worker = vacancy.worker()
        wait_for_rebuilders(vacancy)
        worker.crash()
    wait_until(lambda: not vacancy.database.waiting_for_locks(), "the dead worker's statement to go on")
    assert prices_shown(desk.on(vacancy.serve())) == {"100.00"}
    vacancy.worker()
    desk.wait_for_grids()
    assert prices_shown(desk) == {"110.00"}


def test_an_older_rebuild_never_replaces_a_newer_one(vacancy, desk):
    amend(vacancy, *whole_year_at(110))
    with publishing_paused(vacancy.database):
        older = vacancy.start("recompute")
        wait_for_rebuilders(vacancy)
        amend(vacancy, *whole_year_at(120))
        newer = vacancy.start("recompute")
        wait_for_rebuilders(vacancy, 2)
    assert (older.wait(60), newer.wait(60)) == (0, 0), older.log + newer.log
    assert prices_shown(desk.on(vacancy.serve())) == {"120.00"}


def test_readers_never_see_half_an_import_or_go_back_a_revision(vacancy, desk):
    for _ in range(2):
        vacancy.worker()
    finished = threading.Event()

    def watch_months():
        seen = [100]
        while not finished.is_set():
            (price,) = prices_shown(desk)
            assert float(price) >= seen[-1]
            seen.append(float(price))
        return set(seen)

    def watch_quotes():
        while not finished.is_set():
            offers = desk.quote("2027-06-10", "2027-06-20", room="DBL", plan="FLEX")["offers"]
            assert len({night["price"] for night in offers[0]["nights"]}) == 1

    with ThreadPoolExecutor() as pool:
        watchers = [pool.submit(watch_months), pool.submit(watch_quotes)]
        try:
            for price in range(101, 121):
                amend(vacancy, *whole_year_at(price))
                if price % 4 == 0:
                    vacancy.run("recompute")
                    desk.wait_for_grids()
        finally:
            finished.set()
        assert len(watchers[0].result()) > 2
        watchers[1].result()
    assert prices_shown(desk) == {"120.00"}
