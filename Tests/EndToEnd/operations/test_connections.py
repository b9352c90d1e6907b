import json
import select
import socket
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from EndToEnd.inn import PATH, load_inn, open_inn, order
from EndToEnd.operations.servers import is_listening
from EndToEnd.operations.watching import events
from EndToEnd.schema import property_locked, publishing_paused
from harness import wait_until


def connect(server, sending=b""):
    client = socket.create_connection(("127.0.0.1", server.port), timeout=60)
    client.sendall(sending)
    return client


def holds_open(server, client):
    """Whether the server has a descriptor for this client, which one that reads nothing could not tell."""
    ends = [f"0100007F:{port:04X}" for port in (server.port, client.getsockname()[1])]
    rows = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()]
    return any(row[1:3] == ends and row[9] != "0" for row in rows)


def test_sigterm_finishes_requests_in_flight(vacancy):
    desk = open_inn(vacancy)
    server, body = desk.server, json.dumps(order("2027-04-01", "2027-04-02")).encode()
    head = (
        f"POST {PATH}/bookings HTTP/1.1\r\nHost: test\r\nAuthorization: Bearer {desk.key}\r\nIdempotency-Key: slow\r\n"
        f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\nExpect: 100-continue\r\n\r\n"
    )
    with connect(server) as idle, connect(server, head.encode()) as sending, ThreadPoolExecutor() as threads:
        assert sending.recv(100).startswith(b"HTTP/1.1 100")
        with property_locked(vacancy.database, "inn"):
            waiting = threads.submit(desk.post, order())
            wait_until(vacancy.database.waiting_for_locks, "the booking to reach the lock")
            server.process.terminate()
            assert idle.recv(1) == b""
            assert not is_listening(server.port) and server.process.poll() is None
        waiting.result().expect(201)
        sending.sendall(body)
        assert sending.recv(100).startswith(b"HTTP/1.1 201")
    assert server.process.wait(60) == 0
    assert events(server.process)[-1]["event"] == "stopped"
    assert len(vacancy.json("bookings", "inn")) == 2


def test_sigterm_lets_a_worker_publish_what_it_is_building(vacancy):
    load_inn(vacancy)
    with publishing_paused(vacancy.database):
        worker = vacancy.worker()
        wait_until(vacancy.database.waiting_for_locks, "the worker to reach the lock")
        worker.terminate()
    assert worker.wait(60) == 0
    assert [event["event"] for event in events(worker)][-2:] == ["rebuilt", "worker_stopped"]


def test_sigterm_works_while_the_database_is_down(isolated):
    processes = [isolated.serve().process, isolated.worker()]
    wait_until(lambda: events(processes[1], "worker_started"), "the worker to start")
    isolated.database.cluster.crash()
    assert [process.stop() for process in processes] == [0, 0]


def test_idle_stalled_and_half_open_clients_are_dropped(vacancy):
    server = open_inn(vacancy, env={"VACANCY_CLIENT_TIMEOUT": 1}).server
    post = f"POST {PATH}/bookings HTTP/1.1\r\nHost: test\r\nContent-Length: 100\r\n\r\n{{".encode()
    months = f"GET {PATH}/calendar?months=6 HTTP/1.1\r\nHost: test\r\n\r\n".encode()
    clients = {
        "silent": connect(server),
        "idle after an answer": connect(server, b"GET /healthz HTTP/1.1\r\nHost: test\r\n\r\n"),
        "stalled in its headers": connect(server, b"GET /healthz HTTP/1.1\r\nHo"),
        "stalled in its body": connect(server, post),
        "half closed": connect(server, post),
        "never reading": connect(server, months * 300),
    }
    clients["half closed"].shutdown(socket.SHUT_WR)
    wait_until(lambda: holds_open(server, clients["never reading"]), "the connections to be accepted")
    for name, client in clients.items():
        with client:
            wait_until(lambda client=client: not holds_open(server, client), f"the client that is {name}", timeout=20)
            assert server.answers()


def test_a_client_cannot_stay_by_trickling(vacancy):
    server = vacancy.serve(env={"VACANCY_CLIENT_TIMEOUT": 1})
    for start in b"GET /healthz HTTP/1.1\r\nX-Slow: ", b"POST /v1/search HTTP/1.1\r\nContent-Length: 9999\r\n\r\n":
        with connect(server, start) as client:

            def is_dropped(client=client):
                try:
                    return select.select([client], [], [], 0)[0] or not client.send(b"x")
                except ConnectionError:
                    return True

            wait_until(is_dropped, "the trickling client to be dropped", timeout=20)
