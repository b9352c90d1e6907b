import pytest
from EndToEnd.inn import PATH, open_inn, order, together
from EndToEnd.operations.servers import Replica, url_of_both
from EndToEnd.operations.watching import (
    events,
    expect_the_main_job_to_work,
    quoted_price,
    set_price,
    shown_price,
    wait_until_built,
)
from harness import wait_until


@pytest.fixture
def replica(isolated):
    with Replica(isolated.database) as replica:
        yield replica


def reads_of_grids(database):
    return database.value("SELECT seq_scan + idx_scan FROM pg_stat_user_tables WHERE relname = 'grids'")


@pytest.mark.one_node("the replica is a copy of one server")
def test_grids_are_read_from_a_replica_unless_it_lags_or_is_down(isolated, replica):
    reading = {"DATABASE_READ_URL": replica.copy.url}
    desk = open_inn(isolated, env=reading)
    isolated.run("recompute")
    replica.catch_up()
    assert reads_of_grids(replica.copy) == 0
    first = desk.on(isolated.serve(env=reading))
    assert shown_price(first) == "100.00"
    first.server.process.stop()  # A session reports its reads when it ends.
    wait_until(lambda: reads_of_grids(replica.copy), "the replica to have been read")

    assert shown_price(desk) == "100.00"
    replica.pause()
    isolated.worker()
    expect_the_main_job_to_work(isolated, desk, 120)
    desk.wait_for_grids()
    latest = desk.calendar()["revision"]
    assert replica.copy.value("SELECT revision FROM publications") < latest
    # Neither a month that is not in memory nor a new server may fall back to what the replica has.
    assert desk.calendar("2027-09")["revision"] == latest
    newcomer = desk.on(isolated.serve(env=reading))
    assert (newcomer.calendar()["revision"], shown_price(newcomer)) == (latest, "120.00")

    replica.stop()
    expect_the_main_job_to_work(isolated, desk, 130)


@pytest.mark.one_node("the replica is a copy of one server")
def test_every_process_follows_a_promotion(isolated, replica):
    # The standby comes first, and must be passed over.
    isolated.env = {"DATABASE_URL": url_of_both(replica.copy, isolated.database), "DATABASE_READ_URL": replica.copy.url}
    desk = open_inn(isolated)
    isolated.worker()
    booking = desk.post(order(), "once").expect(201)
    replica.catch_up()

    isolated.database.cluster.crash()
    desk.post(order()).expect(503, "database_unavailable")
    replica.promote()
    isolated.database = replica.copy
    wait_until(desk.server.answers, "the server to be ready")
    assert desk.post(order(), "once").expect(200)["id"] == booking["id"]
    expect_the_main_job_to_work(isolated, desk, 120)


@pytest.mark.parametrize("has_gap", [True, False], ids=["after an outage", "with no outage"])
@pytest.mark.one_node("the replica is a copy of one server")
def test_writes_that_a_promotion_lost_are_forgotten(isolated, replica, has_gap):
    """The new primary gives out the same revisions again, with other contents."""
    isolated.env = {"DATABASE_URL": url_of_both(isolated.database, replica.copy)}
    desk, old = open_inn(isolated), isolated.database
    isolated.worker()
    wait_until_built(old)
    replica.cut_off()
    set_price(isolated, 111)
    wait_until_built(old)
    wait_until(lambda: shown_price(desk) == quoted_price(desk) == "111.00", "the write that will be lost")

    if has_gap:
        old.cluster.crash()
        wait_until(lambda: events(desk.server.process, "database_failing"), "the server to notice")
    replica.promote()
    isolated.database, isolated.env = replica.copy, {}
    set_price(isolated, 222)
    if not has_gap:
        old.cluster.stop()
    wait_until_built(replica.copy)
    wait_until(desk.server.answers, "the server to be ready")
    wait_until(lambda: shown_price(desk) == "222.00", "the new primary's price", timeout=15)
    assert quoted_price(desk) == desk.book("2027-03-10", "2027-03-11")["total"] == "222.00"


def test_several_servers_and_workers_share_the_load(vacancy):
    first = open_inn(vacancy)
    desks = [first, first.on(vacancy.serve())]
    workers = [vacancy.worker(), vacancy.worker()]
    replies = together(lambda desk: desk.post(order()), desks * 4)
    assert sorted(reply.status for reply in replies) == [201] * 2 + [409] * 6
    assert workers[0].poll() is None
    workers[0].crash()
    expect_the_main_job_to_work(vacancy, first, 120)
    for desk in desks:
        desk.wait_for_grids()
    tags = {desk.server.request("GET", f"{PATH}/calendar", month="2027-03").headers["ETag"] for desk in desks}
    assert len(tags) == 1, "a client's ETag is good on either server"
