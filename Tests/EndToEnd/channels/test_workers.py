"""How workers share connections, what a bad far end can hold up, and what an operator sees."""

import ssl
import subprocess
import threading
import time

import pytest
from EndToEnd.channels.far_end import HANG, Reply, calendar_of, in_turn
from EndToEnd.channels.linked import fetched, webhook
from EndToEnd.inn import amend
from EndToEnd.operations.watching import metrics
from harness import wait_until


def test_two_workers_send_each_event_once_and_in_order(linked, vacancy):
    desk = linked.open(rooms=[{"code": "DBL", "count": 100}])
    receivers = [linked.far_end() for _ in range(6)]
    for number, receiver in enumerate(receivers):
        linked.connect(webhook(receiver.url, name=f"hook-{number}"))
    earlier = len(linked.events())
    vacancy.worker(), vacancy.worker()
    for _ in range(30):
        desk.book()
    for number, receiver in enumerate(receivers):
        linked.settled(f"hook-{number}")
        assert [call.json for call in receiver.calls] == linked.events()[earlier:]


def test_a_hundred_that_hang_delay_no_other_and_no_rebuild_and_hold_no_transaction(linked, vacancy):
    desk = linked.open()
    silent, receiver = linked.far_end(lambda call: HANG), linked.far_end()
    channel = linked.far_end(lambda call: Reply(body=calendar_of(("2027-06-01", "2027-06-03"))))
    for number in range(50):
        linked.connect(webhook(silent.url, name=f"hook-{number}"))
        linked.connect(fetched(silent.url, name=f"feed-{number}"))
    worker = vacancy.worker()
    desk.book()
    wait_until(lambda: len(silent.calls) >= 100, "a hundred calls to hang")

    linked.connect(webhook(receiver.url))
    linked.connect(fetched(channel.url))
    desk.book()
    wait_until(lambda: receiver.calls and linked.is_suite_blocked("2027-06-01"), "the healthy connections")
    desk.wait_for_grids()
    open_transactions = """
        SELECT count(*) FROM pg_stat_activity
        WHERE datname = current_database() AND application_name = 'vacancy connections' AND xact_start IS NOT NULL
    """
    wait_until(lambda: vacancy.database.value(open_transactions) == 0, "a moment with no transaction")
    # None has timed out, so all this happened while they hung.
    assert {each["state"] for each in linked.all()} == {"ok"}

    assert worker.stop() == 0
    assert linked.sql("SELECT name FROM connections WHERE leased_until > now()") == []


@pytest.mark.slow
def test_a_call_keeps_its_worker_until_its_time_limit_and_a_killed_worker_is_replaced(linked, vacancy):
    """The limit, 15 seconds, is longer than a lease. No time is skipped here."""
    desk = linked.open()
    receiver = linked.far_end(in_turn(HANG, Reply()))
    linked.connect(webhook(receiver.url, name="orphan"))
    killed = vacancy.worker()
    desk.book()
    wait_until(lambda: receiver.calls, "the first call")
    killed.crash()

    times = []
    slow = linked.far_end(lambda call: times.append(time.monotonic()) or (HANG if len(times) == 1 else Reply()))
    linked.connect(webhook(slow.url, name="slow"))
    vacancy.worker(), vacancy.worker()
    desk.book()
    for name in ("orphan", "slow"):
        linked.wait_for(name, lambda it: it["pending"] == 0)
    assert len(receiver.calls) == 3
    assert len(times) == 2 and times[1] - times[0] > 13


def test_a_connection_that_is_removed_in_the_middle_of_a_fetch_writes_nothing(linked, vacancy):
    desk = linked.open()
    is_asked, is_removed = threading.Event(), threading.Event()

    def answer_late(call):
        is_asked.set()
        is_removed.wait(60)
        return Reply(body=calendar_of(("2027-03-01", "2027-03-03")))

    late = linked.far_end(answer_late)
    linked.connect(fetched(late.url))
    worker = vacancy.worker()
    assert is_asked.wait(60)
    linked.remove("airbnb")
    is_removed.set()
    wait_until(lambda: late.calls, "the answer")
    assert worker.stop() == 0
    assert desk.free("2027-03-01", "STE") == 1


def test_the_worker_judges_the_address_itself_and_uses_no_proxy(linked, vacancy):
    desk = linked.open()
    receiver, proxy = linked.far_end(), linked.far_end()
    linked.connect(webhook(receiver.url))
    desk.book()
    strict = vacancy.worker(env={"VACANCY_OUTBOUND_ALLOW": None})
    assert "address is refused" in linked.wait_for("crm", lambda it: it["state"] == "failing")["last_error"]
    assert linked.status("crm")["troubles"] == [{"code": "address_refused"}]
    strict.stop()
    assert receiver.calls == []

    vacancy.worker(env={"http_proxy": proxy.url, "all_proxy": proxy.url, "no_proxy": None, "NO_PROXY": None})
    linked.settled("crm")
    assert (len(receiver.calls), proxy.calls) == (1, [])


def test_https_needs_a_certificate_that_is_trusted(linked, vacancy, tmp_path):
    desk = linked.open()
    certificate, key = tmp_path / "certificate.pem", tmp_path / "key.pem"
    options = "-x509 -newkey ed25519 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1".split()
    subprocess.run(["openssl", "req", *options, "-out", certificate, "-keyout", key], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    receiver = linked.far_end(tls=tls)
    linked.connect(webhook(receiver.url))
    desk.book()
    wary = vacancy.worker()
    assert "certificate" in linked.wait_for("crm", lambda it: it["state"] == "failing")["last_error"]
    assert linked.status("crm")["troubles"] == [{"code": "insecure"}]
    wary.stop()
    assert receiver.calls == []

    vacancy.worker(env={"SSL_CERT_FILE": certificate})
    linked.settled("crm")
    assert len(receiver.calls) == 1


def test_metrics_and_check_show_a_failing_connection_its_backlog_and_an_unplaced_booking(linked, vacancy):
    desk = linked.open()
    receiver, channex = linked.far_end(lambda call: Reply(500)), linked.channex()
    linked.connect(webhook(receiver.url))
    worker = vacancy.worker()
    linked.connect_channex(channex)
    backlog = 'vacancy_connection_backlog_seconds{kind="webhook"}'
    figures = metrics(desk.server, desk.key)
    assert figures['vacancy_connections{kind="webhook",state="ok"}'] == 1
    assert figures[backlog] < 600 and figures["vacancy_unplaced_bookings"] == 0
    assert "connection" not in vacancy.run("check", "inn", status=None).stdout

    amend(vacancy, "room,plan,date,price\nDBL,FLEX,2027-05-01,120\n")
    channex.revise(
        "b", "new", channex.room("DBL/FLEX", "2099-03-01", "2099-03-02", room_type_id=None, rate_plan_id=None)
    )
    linked.wait_for("crm", lambda it: it["state"] == "failing")
    linked.wait_for("channels", lambda it: it["warnings"])
    linked.sql("UPDATE events SET made_at = now() - interval '1 hour'")
    figures = metrics(desk.server, desk.key)
    assert figures['vacancy_connections{kind="webhook",state="failing"}'] == 1
    assert figures[backlog] >= 3600 and figures["vacancy_unplaced_bookings"] == 1
    report = vacancy.run("check", "inn", status=None).stdout
    assert "'crm' is failing: The receiver answered 500." in report and "is not placed" in report
    assert "connection_failing" in worker.log
