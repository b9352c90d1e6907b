"""One caller's stall, one property's lock or one failing statement holds up nobody else."""

import json
import select
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from EndToEnd.inn import PATH, Desk, load_inn, open_inn, order
from EndToEnd.operations.watching import events, metrics
from EndToEnd.schema import property_locked
from harness import wait_until

MIB = 2**20


def start_post(server, route, *headers):
    client = socket.create_connection(("127.0.0.1", server.port), timeout=60)
    client.sendall("\r\n".join([f"POST {PATH}/{route} HTTP/1.1", "Host: test", *headers, "", ""]).encode())
    return client


def status_of(client):
    return int(client.makefile("rb").readline().split()[1])


@pytest.mark.parametrize(
    ("route", "key", "status"),
    [
        ("bookings", None, 413),
        ("bookings/1/cancel", "vt_made_up", 413),
        ("bookings", "vk_made_up", 401),
        ("imports", None, 401),
        ("imports", "book", 403),
        ("nothing", None, 404),
    ],
)
def test_a_long_body_is_refused_unsent_unless_its_caller_has_a_key_for_the_route(vacancy, route, key, status):
    server = open_inn(vacancy, public_booking="hold").server
    key = vacancy.key("book") if key == "book" else key
    authorization = [f"Authorization: Bearer {key}"] if key else []
    with start_post(server, route, f"Content-Length: {MIB}", "Expect: 100-continue", *authorization) as client:
        assert status_of(client) == status


def test_a_caller_with_a_key_is_asked_for_a_long_body_and_may_send_it_in_chunks(vacancy):
    desk = open_inn(vacancy)
    body = json.dumps(order()).encode().ljust(MIB)
    headers = [f"Authorization: Bearer {desk.key}", "Idempotency-Key: long", "Expect: 100-continue"]
    with start_post(desk.server, "bookings", "Transfer-Encoding: chunked", *headers) as client:
        assert client.recv(100).startswith(b"HTTP/1.1 100")
        client.sendall(b"%x\r\n%s\r\n0\r\n\r\n" % (len(body), body))
        assert status_of(client) == 201


@pytest.mark.parametrize("has_key", [False, True])
def test_callers_who_stall_in_the_middle_of_a_body_keep_out_no_booking(vacancy, has_key):
    desk = open_inn(vacancy, public_booking="hold")
    authorization = [f"Authorization: Bearer {desk.key}"] if has_key else []
    with ExitStack() as stalled:
        for _ in range(40):
            client = stalled.enter_context(
                start_post(desk.server, "bookings", "Transfer-Encoding: chunked", *authorization)
            )
            client.sendall(b"%x\r\n" % MIB + b" " * (MIB - 1))
            assert not select.select([client], [], [], 0)[0]
        desk.book()
        desk.using(None).book(hold=True)


@pytest.mark.slow
def test_writes_that_wait_for_locked_properties_hold_up_no_other_property(vacancy):
    codes = [f"locked{number}" for number in range(12)]
    for code in codes:
        load_inn(vacancy, code=code)
    free = open_inn(vacancy)
    desks = [Desk(free.server, free.key, code) for code in codes]
    bookings = [desk.book() for desk in desks]

    with ThreadPoolExecutor(3 * len(desks)) as threads, property_locked(vacancy.database, *codes):
        waiting = []
        for desk, booking in zip(desks, bookings, strict=True):
            waiting.append(threads.submit(desk.post, order()))
            waiting.append(threads.submit(desk.change, booking, guest={"name": "Guest Two"}))
            waiting.append(threads.submit(desk.act, booking, "confirm"))
        wait_until(vacancy.database.waiting_for_locks, "the writes to reach the locks")
        for _ in range(5):
            booking = free.book()
            free.change(booking, check_out="2027-03-04").expect(200)
            free.act(booking, "cancel").expect(200)
        desks[0].read(bookings[0]).expect(200)
        # Had any of that waited for a thread, it would have got one only when a write gave up.
        assert not any(write.done() for write in waiting)
        wait_until(lambda: vacancy.database.waiting_for_locks() <= 2, "the writes to share two connections")
    assert [write.result().status for write in waiting] == [201, 200, 200] * len(desks)


@pytest.mark.slow
def test_a_write_gives_up_on_a_lock_in_the_end_and_has_changed_nothing(vacancy):
    desk = open_inn(vacancy)
    with property_locked(vacancy.database, "inn"):
        desk.post(order(), "again").expect(503, "overloaded")
    desk.post(order(), "again").expect(201)


@pytest.mark.slow
@pytest.mark.parametrize("fault", ["LOCK TABLE publications", "ALTER TABLE publications RENAME TO gone"])
def test_a_fault_in_the_watcher_is_no_outage(vacancy, fault):
    desk = open_inn(vacancy)
    vacancy.run("recompute")
    desk.calendar()
    # A lock lasts as long as its transaction, and a new name shows only once it is committed.
    with vacancy.database.connect(autocommit=not fault.startswith("LOCK")) as connection:
        connection.execute(fault)
        wait_until(lambda: events(desk.server.process, "watcher_failing"), "the watcher to fail")
        assert desk.quote()["offers"] and desk.server.answers()
        desk.book()
        wait_until(lambda: desk.calendar()["stale"], "the month view to turn stale")
    assert metrics(desk.server, desk.key)["vacancy_database_up"] == 1
    assert not events(desk.server.process, "database_failing")
