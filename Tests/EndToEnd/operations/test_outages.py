import os
import signal

import pytest
from EndToEnd.inn import PATH, load_inn, open_inn, order
from EndToEnd.operations.watching import events, expect_the_main_job_to_work, metrics, set_price, wait_until_built
from harness import Client, free_port, wait_until


def expect_unavailable(desk):
    stay = {"check_in": "2027-03-01", "check_out": "2027-03-03"}
    for reply in [
        desk.server.request("GET", "/readyz"),
        desk.server.request("GET", f"{PATH}/calendar", month="2027-11"),
        desk.server.request("GET", f"{PATH}/quote", **stay),
        desk.server.request("GET", "/v1/search", **stay),
        desk.server.request("GET", f"{PATH}/bookings", key=desk.key),
        desk.server.request("POST", f"{PATH}/imports", b"date,label\n2027-03-01,Fair\n", key=desk.key),
        desk.post(order()),
    ]:
        reply.expect(503, "database_unavailable")
        assert int(reply.headers["Retry-After"]) > 0


@pytest.mark.parametrize("way", ["stop", "crash"])
@pytest.mark.slow
def test_months_in_memory_outlast_the_database_and_everything_recovers(isolated, way):
    port = free_port()
    desk, worker = open_inn(isolated, env={"VACANCY_METRICS_LISTEN": f"127.0.0.1:{port}"}), isolated.worker()
    booking = desk.book()
    wait_until_built(isolated.database)
    desk.wait_for_grids()
    before = desk.calendar()

    getattr(isolated.database.cluster, way)()
    wait_until(lambda: metrics(Client(port))["vacancy_database_up"] == 0, "the server to notice")
    expect_unavailable(desk)
    assert desk.server.answers("/healthz")
    assert "unreachable" in isolated.run("recompute", status=3).stderr
    assert desk.calendar(adults=1)["months"], "another party is priced from the same grids"
    wait_until(lambda: desk.calendar()["stale"], "the month view to turn stale")
    assert desk.calendar() == before | {"stale": True}

    isolated.database.cluster.start()
    wait_until(desk.server.answers, "the server to be ready")
    assert desk.calendar() == before
    assert desk.read(booking).expect(200)["status"] == "confirmed"
    expect_the_main_job_to_work(isolated, desk, 120)
    for process in desk.server.process, worker:
        wait_until(lambda process=process: events(process, "database_recovered"), "the recovery to be logged")
        assert len(events(process, "database_failing")) == 1


@pytest.mark.slow
def test_a_database_that_falls_silent_counts_as_down(isolated):
    desk = open_inn(isolated)
    isolated.worker()
    wait_until_built(isolated.database)
    before = desk.calendar()["months"]
    postmaster = int((isolated.database.cluster.data / "postmaster.pid").read_text().split()[0])
    sessions = isolated.database.sql("SELECT pid FROM pg_stat_activity WHERE application_name LIKE 'vacancy %'")
    frozen = [postmaster, *(pid for (pid,) in sessions)]
    try:
        for pid in frozen:
            os.kill(pid, signal.SIGSTOP)
        desk.post(order()).expect(503, "database_unavailable")
        wait_until(lambda: events(desk.server.process, "database_failing"), "the server to notice")
        expect_unavailable(desk)
        assert desk.calendar()["months"] == before
    finally:
        for pid in frozen:
            os.kill(pid, signal.SIGCONT)
    wait_until(desk.server.answers, "the server to be ready")
    expect_the_main_job_to_work(isolated, desk, 120)


def test_a_property_that_cannot_be_built_is_reported_and_stops_no_other(vacancy):
    load_inn(vacancy, code="broken")
    desk = open_inn(vacancy)
    set_currency = "UPDATE properties SET settings = jsonb_set(settings, '{currency}', %s) WHERE property = 'broken'"
    vacancy.database.sql(set_currency, '"???"')

    worker = vacancy.worker()
    failure = wait_until(lambda: events(worker, "rebuild_failed"), "the worker to report it")[0]
    assert (failure["level"], failure["property"]) == ("error", "broken") and "currency" in failure["error"]
    assert metrics(desk.server, desk.key)["vacancy_failing_properties"] == 1
    set_price(vacancy, 120)
    desk.wait_for_grids()
    found = desk.server.get("/v1/search", check_in="2027-03-01", check_out="2027-03-02")
    assert [result["property"] for result in found["results"]] == ["inn"]
    desk.server.request("GET", "/v1/properties/broken/calendar").expect(500, "internal_error")
    batch = vacancy.json("recompute", status=1)
    assert (batch["properties"], [each["property"] for each in batch["failures"]]) == (1, ["broken"])
    assert len(events(worker, "rebuild_failed")) == 1, "it is not tried over and over"

    vacancy.database.sql(set_currency, '"EUR"')
    vacancy.run("recompute", "broken")
    assert metrics(desk.server, desk.key)["vacancy_failing_properties"] == 0
    assert desk.server.get("/v1/properties/broken/calendar")["currency"] == "EUR"


def test_damaged_grids_give_way_to_the_stored_rates(vacancy):
    desk = open_inn(vacancy)
    vacancy.run("recompute")
    right = desk.calendar()
    vacancy.database.sql("UPDATE grids SET data = substring(data FOR 9)")
    assert desk.on(vacancy.serve()).calendar() == right


def test_months_of_missed_batches_give_no_wrong_answer(vacancy):
    desk = open_inn(vacancy, horizon_days=60)
    vacancy.run("recompute")
    vacancy.now = "2027-03-20T09:00:00Z"

    def answers():
        server = vacancy.serve()
        months = [desk.on(server).calendar(f"2027-0{month}", pad="weeks") for month in range(1, 8)]
        return months, server.get("/v1/search", check_in="2027-05-10", check_out="2027-05-12")

    missed = answers()
    assert [result["total"] for result in missed[1]["results"]] == ["180.00"]
    vacancy.run("recompute")
    assert missed == answers()
