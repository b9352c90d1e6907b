"""Queues are shared fairly, work whose caller has gone is dropped, and answers that nobody reads are bounded."""

import os
import select
import socket
import uuid
from contextlib import ExitStack

import pytest
from EndToEnd.inn import PATH, load_inn, open_inn, order
from EndToEnd.operations.watching import metrics
from EndToEnd.palace import LONG_STAY, PALACE, PARTIES, load_palace, message, send_unread, status_of
from EndToEnd.schema import grids_unreadable, property_locked
from harness import wait_until

MIB = 2**20
WRITES_WAITING = "vacancy_booking_writes_waiting"


class Crowd(ExitStack):
    """Raw connections to a desk's server, which are all closed at the end."""

    def __init__(self, desk):
        super().__init__()
        self.desk = desk

    def send(self, request, times=1):
        return [self.enter_context(send_unread(self.desk.server, request)) for _ in range(times)]

    def book(self, key, **more):
        headers = {"Idempotency-Key": uuid.uuid4()} | ({"Authorization": f"Bearer {key}"} if key else {})
        return self.send(message("POST", f"{PATH}/bookings", order(**more), headers))[0]

    def metric(self, name):
        return metrics(self.desk.server, self.desk.key).get(name, 0)

    def answered(self, route, status):
        return self.metric(f'vacancy_http_requests_total{{route="{route}",status="{status}"}}')

    def wait_until_hang_ups_are_seen(self):
        """Event loops get connections in turn. Once each has dropped a later one, it has seen the earlier ones."""
        with property_locked(self.desk.database, "inn"):
            count = os.cpu_count()
            for client in [self.book(self.desk.key) for _ in range(count)]:
                client.close()
            wait_until(lambda: self.answered("booking_create", 499) == count, "the hang-ups to be seen")


def open_crowd(vacancy, **settings):
    desk = open_inn(vacancy, public_booking="hold", **settings)
    desk.database = vacancy.database
    return Crowd(desk)


def test_one_token_that_fills_the_write_queue_keeps_out_no_booking(vacancy):
    with open_crowd(vacancy, rooms=[{"code": "DBL", "count": 20}]) as crowd:
        hold = crowd.desk.using(None).book(hold=True)
        token = {"Authorization": f"Bearer {hold['token']}"}
        with property_locked(vacancy.database, "inn"):
            cancels = crowd.send(message("POST", f"{PATH}/bookings/{hold['id']}/cancel", headers=token), times=300)
            wait_until(lambda: crowd.answered("booking_cancel", 503) >= 43, "the queue to overflow")
            bookings = [crowd.book(crowd.desk.key) for _ in range(3)] + [crowd.book(None, hold=True) for _ in range(3)]
            wait_until(lambda: crowd.answered("booking_cancel", 503) >= 49, "the cancels to give up their places")
        assert [status_of(client) for client in bookings] == [201] * 6
        assert {status_of(client) for client in cancels} == {200, 503}


def test_a_booking_passes_another_clients_backlog_of_writes(vacancy):
    with open_crowd(vacancy) as crowd:
        booking = crowd.desk.book()
        other = {"Authorization": f"Bearer {vacancy.key('book')}"}
        with property_locked(vacancy.database, "inn"):
            for number in range(30):
                change = {"guest": {"name": f"Guest {number}"}}
                last = crowd.send(message("PATCH", f"{PATH}/bookings/{booking['id']}", change, other))[0]
            wait_until(lambda: crowd.metric(WRITES_WAITING) == 29, "the changes to queue")
            late = crowd.book(crowd.desk.key)
            wait_until(lambda: crowd.metric(WRITES_WAITING) == 30, "the booking to queue")
        assert (status_of(late), status_of(last)) == (201, 200)
        made = next(each for each in crowd.desk.bookings() if each["id"] != booking["id"])
        assert made["revision"] <= booking["revision"] + 3


def test_a_write_whose_caller_has_gone_before_its_turn_is_not_made(vacancy):
    with open_crowd(vacancy) as crowd:
        with property_locked(vacancy.database, "inn"):
            client = crowd.book(crowd.desk.key)
            client.shutdown(socket.SHUT_WR)
            assert status_of(client) == 499
        assert crowd.desk.bookings() == []


@pytest.mark.parametrize(
    ("route", "request_"),
    [
        ("calendar", message("GET", "/v1/properties/lodge/calendar", months=13, nights=30)),
        ("search", message("GET", "/v1/search", month="2027-03", nights=30, properties="lodge")),
    ],
    ids=["calendar", "search"],
)
def test_work_that_is_under_way_stops_when_its_caller_has_gone(vacancy, route, request_):
    load_inn(vacancy, code="lodge")
    vacancy.run("recompute", "lodge")
    with open_crowd(vacancy) as crowd:
        with grids_unreadable(vacancy.database):
            client = crowd.send(request_)[0]
            wait_until(vacancy.database.waiting_for_locks, "the work to begin")
            client.close()
            crowd.wait_until_hang_ups_are_seen()
        wait_until(lambda: crowd.answered(route, 499) == 1, "the work to stop")
        assert crowd.answered(route, 200) == crowd.metric("vacancy_response_cache_bytes") == 0


def test_a_shared_month_view_is_finished_for_whoever_still_waits(vacancy):
    load_inn(vacancy, code="lodge")
    vacancy.run("recompute", "lodge")
    request = message("GET", "/v1/properties/lodge/calendar")
    with open_crowd(vacancy) as crowd:
        with grids_unreadable(vacancy.database):
            first = crowd.send(request)[0]
            wait_until(vacancy.database.waiting_for_locks, "the work to begin")
            second = crowd.send(request)[0]
            wait_until(lambda: crowd.metric("vacancy_response_cache_misses_total") == 2, "the second to follow")
            first.close()
            crowd.wait_until_hang_ups_are_seen()
        assert status_of(second) == 200


def test_a_flood_of_month_views_or_dry_runs_leaves_threads_and_places_to_others(vacancy):
    load_inn(vacancy, code="lodge", public_booking="hold")
    vacancy.run("recompute", "lodge")
    lodge = "/v1/properties/lodge"
    with open_crowd(vacancy) as crowd:
        with grids_unreadable(vacancy.database):
            for nights in range(1, 31):
                for months in range(1, 11):
                    crowd.send(message("GET", f"{lodge}/calendar", nights=nights, months=months))
            wait_until(lambda: crowd.answered("calendar", 503), "the lane to overflow")
            previews = crowd.send(message("POST", f"{lodge}/bookings", order(hold=True), dry_run="true"), times=20)
            assert crowd.desk.quote()["offers"]
            crowd.desk.book()
            # The lodge has all the threads that it may have, so its dry runs wait, and not where bookings do.
            assert not select.select(previews, [], [], 0)[0]
            assert crowd.metric('vacancy_lane_waiting{lane="shopping"}') >= 250
        assert {status_of(client) for client in previews} == {200}


@pytest.mark.slow
def test_answers_that_nobody_reads_keep_to_their_budget_and_are_dropped(vacancy):
    load_palace(vacancy, rooms=50)
    unread = "vacancy_unread_answer_bytes"
    with open_crowd(vacancy, env={"VACANCY_MEMORY_MB": 128, "VACANCY_CLIENT_TIMEOUT": 5}) as crowd:
        crowd.send(message("GET", f"{PALACE}/combinations", parties=PARTIES, **LONG_STAY), times=6)
        seen = []

        def are_all_gone():
            answered = crowd.answered("combinations", 200) + crowd.answered("combinations", 503)
            seen.append(crowd.metric(unread))
            return answered == 6 and seen[-1] == 0

        wait_until(are_all_gone, "the clients to be dropped", timeout=120)
        assert 4 * MIB < max(seen) <= 16 * MIB
        assert len(crowd.desk.server.get(f"{PALACE}/combinations", parties=PARTIES, **LONG_STAY)["rooms"]) == 5


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (b'{"edits": [' + b"0," * 100_000, "edits: has 100001 items"),
        (b'{"edits": [[' + b"0," * 2_000_000, "more than 100000 edits can have"),
        (b'{"name": "\\"' + b"[," * 2_000_000, "not valid JSON"),
    ],
    ids=["edits", "values", "text"],
)
def test_edits_are_counted_before_they_are_parsed(vacancy, body, words):
    """Each body is cut short, which a parser would complain of first. What is in a text counts for nothing."""
    desk = open_inn(vacancy)
    assert words in desk.server.request("POST", f"{PATH}/edits", body, key=desk.key).expect(400)["detail"]


def test_edits_that_are_too_long_are_refused_unsent(vacancy):
    with open_crowd(vacancy) as crowd:
        headers = {"Authorization": f"Bearer {crowd.desk.key}", "Content-Length": 16 * MIB + 1}
        assert status_of(crowd.send(message("POST", f"{PATH}/edits", headers=headers))[0]) == 413


def test_a_cell_that_many_edits_saw_wrongly_is_named_once(vacancy):
    desk = open_inn(vacancy)
    cells = {"room": "DBL", "plan": "FLEX", "from": "2027-02-20", "to": "2027-04-10"}
    edits = [cells | {"field": "price", "value": "150", "seen": "90"}] * 3
    refusal = desk.server.request("POST", f"{PATH}/edits", {"edits": edits}, key=desk.key).expect(409)
    assert refusal["cells"] == [cells | {"field": "price_3", "seen": "90.00", "found": "100.00"}]
