"""What other people's bookings and quotes take while one client floods the server, against their idle time."""

import itertools
import random
import selectors
import socket
import statistics
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial

from EndToEnd.inn import PATH, Desk, load_inn, order, room
from EndToEnd.palace import LONG_STAY, PALACE, PARTIES, load_palace, message, send_unread
from harness import Server

from Benchmarks import tools
from Benchmarks.bench import Bench

BUDGET_MB = 512
Requests = Callable[[], bytes]


def keep_asking(server: Server, requests: Requests, connections: int, stop: threading.Event) -> None:
    """Each connection asks again as soon as its answer begins. That takes answers that come in one piece, or nearly."""
    with ExitStack() as clients, selectors.DefaultSelector() as ready:
        for _ in range(connections):
            client = clients.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            client.sendall(requests())
            ready.register(client, selectors.EVENT_READ)
        while not stop.is_set():
            for key, _ in ready.select(0.1):
                if key.fileobj.recv(1 << 20).startswith(b"HTTP/1.1 "):
                    key.fileobj.sendall(requests())


def keep_hanging_up(server: Server, requests: Requests, connections: int, stop: threading.Event) -> None:
    while not stop.is_set():
        with ExitStack() as clients:
            for _ in range(connections):
                clients.enter_context(send_unread(server, requests()))
            stop.wait(0.05)
        stop.wait(0.2)


def never_read(server: Server, requests: Requests, connections: int, stop: threading.Event) -> None:
    with ExitStack() as clients:
        for _ in range(connections):
            clients.enter_context(send_unread(server, requests()))
        stop.wait()


@contextmanager
def flooding(flood: Callable[[threading.Event], None]) -> Iterator[None]:
    stop = threading.Event()
    with ThreadPoolExecutor(1) as thread:
        running = thread.submit(flood, stop)
        try:
            time.sleep(0.5)
            yield
        finally:
            stop.set()
        running.result()


def milliseconds(ask: Callable[[], object]) -> float:
    started = time.perf_counter()
    ask()
    return (time.perf_counter() - started) * 1000


def probe(desk: Desk, seconds: float) -> dict[str, float]:
    """The time that 19 in 20 stay within. A refusal fails the run."""
    times: dict[str, list[float]] = {"booking": [], "quote": []}
    end = time.monotonic() + seconds
    while time.monotonic() < end or len(times["quote"]) < 20:
        times["booking"].append(milliseconds(desk.book))
        times["quote"].append(milliseconds(desk.quote))
        time.sleep(0.02)
    return {name: statistics.quantiles(each, n=20)[-1] for name, each in times.items()}


def floods_of(desk: Desk, rng: random.Random) -> dict[str, tuple[Callable, Requests, int]]:
    """Each with how it is sent, its requests and its connections. None needs a key."""
    hold = desk.using(None).book(hold=True)
    token = {"Authorization": f"Bearer {hold['token']}"}
    cancel = message("POST", f"{PATH}/bookings/{hold['id']}/cancel", headers=token)
    long_order = order(**LONG_STAY, rooms=[room(f"R{n}", "P0") for n in range(3)], hold=True)
    dry_run = message("POST", f"{PALACE}/bookings", long_order, dry_run="true")
    longest = message("GET", f"{PALACE}/combinations", parties=PARTIES, **LONG_STAY)

    def calendar(**view: object) -> bytes:
        """With other children's ages each time, so that none is cached."""
        ages = [f"2-{rng.randrange(18)}-{rng.randrange(18)}" for _ in range(5)]
        return message("GET", f"{PALACE}/calendar", parties=",".join(ages), **view)

    def search() -> bytes:
        return message("GET", "/v1/search", month="2027-03", nights=30, child_ages=rng.randrange(18))

    dearest = partial(calendar, months=13, nights=30)
    return {
        "one token's cancels": (keep_asking, itertools.repeat(cancel).__next__, 300),
        "the dearest month views": (keep_asking, dearest, 64),
        "the same, hanging up": (keep_hanging_up, dearest, 6),
        "one month of 30 nights": (keep_asking, partial(calendar, nights=30), 64),
        "searches": (keep_asking, search, 64),
        "dry runs": (keep_asking, itertools.repeat(dry_run).__next__, 300),
        "answers never read": (never_read, itertools.repeat(longest).__next__, 84),
    }


def floods(bench: Bench) -> None:
    vacancy = bench.empty()
    load_palace(vacancy, rooms=10 if bench.options.toy else 100)
    load_inn(vacancy, public_booking="hold", rooms=[{"code": "DBL", "count": 100_000}])
    server = vacancy.serve(env={"VACANCY_MEMORY_MB": BUDGET_MB})
    desk = Desk(server, vacancy.key())
    idle = probe(desk, bench.options.seconds)
    for name, (send, requests, connections) in floods_of(desk, bench.random).items():
        with flooding(partial(send, server, requests, connections)):
            flooded = probe(desk, bench.options.seconds)
        for work, taken in flooded.items():
            result = f"{taken / idle[work]:.1f}×, {taken:.1f} ms"
            bench.report(f"A {work} beside {name}", result, "≤ 10× or 100 ms", f"{idle[work]:.1f} ms when idle")
    peak = tools.peak_megabytes(server.process)
    bench.report("Most memory under these floods", f"{peak / BUDGET_MB:.2f}×", "≤ 1×", f"{peak:.0f} MB of {BUDGET_MB}")
    server.process.stop()


SUITES = {"floods": floods}
