"""Reads, bookings and imports at a steady pace. `make soak` runs it for long enough to judge memory."""

import os
import random
import re
import statistics
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from pathlib import Path

from EndToEnd.inn import PATH, open_inn, order
from EndToEnd.operations.watching import events, wait_until_built
from harness import Client

SECONDS = int(os.environ.get("SOAK_SECONDS", 5))


def some_stay(chance):
    check_in = date(2027, 2, 1) + timedelta(chance.randrange(300))
    return {"check_in": check_in, "check_out": check_in + timedelta(chance.randint(1, 7))}


def read(desk, chance):
    """On a new connection each time."""
    client, stay = Client(desk.server.port), some_stay(chance)
    path, query = chance.choice(
        [
            (f"{PATH}/calendar", {"month": f"{stay['check_in']:%Y-%m}", "months": chance.randint(1, 3)}),
            (f"{PATH}/quote", stay),
            (f"{PATH}/check-outs", {"check_in": stay["check_in"]}),
            ("/v1/search", stay),
        ]
    )
    headers = {"Accept-Encoding": chance.choice(["gzip", "identity"])}
    reply = client.request("GET", path, headers=headers, adults=chance.randint(1, 4), **query)
    client.close()
    assert reply.status == 200, reply.body


def book(desk, chance):
    """A few stay booked, some holds are left to lapse, and the rest are changed and cancelled."""
    kind = chance.random()
    booking = desk.post(order(**some_stay(chance), hold=kind < 0.2)).expect(201)
    if kind > 0.3:
        desk.change(booking, **{name: str(day) for name, day in some_stay(chance).items()}).expect(200)
        desk.act(booking, "cancel").expect(200)


def load(desk, chance):
    rows = [
        "DBL,FLEX,{check_in},{check_out},".format(**some_stay(chance)) + str(chance.randint(80, 200)) for _ in range(20)
    ]
    is_refused = chance.random() < 0.2
    sheet = "\n".join(["room,plan,from,to,price", *rows, "DBL,FLEX,soon,,1" if is_refused else ""])
    desk.server.request("POST", f"{PATH}/imports", sheet.encode(), key=desk.key).expect(422 if is_refused else 200)


def usage(process):
    """Megabytes that are not a file's, and descriptors."""
    kilobytes = re.search(r"RssAnon:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]
    return int(kilobytes) / 1024, len(os.listdir(f"/proc/{process.pid}/fd"))


def test_a_soak_ends_with_flat_memory_and_descriptors_and_a_clean_check(vacancy):
    rooms = [{"code": "DBL", "count": 500, "max_guests": 3}, {"code": "STE", "count": 1, "max_guests": 4}]
    # A small budget, which the caches fill early.
    desk = open_inn(vacancy, env={"VACANCY_MEMORY_MB": 16}, rooms=rooms, hold_seconds=1)
    processes = {"server": desk.server.process, "worker": vacancy.worker()}
    done, counts, samples = threading.Event(), Counter(), {name: [] for name in processes}

    def repeat(job, pause):
        chance = random.Random(job.__name__)
        try:
            while not done.wait(pause):
                job(desk, chance)
                counts[job.__name__] += 1
        finally:
            done.set()

    with ThreadPoolExecutor() as threads:
        jobs = [threads.submit(repeat, *each) for each in [(read, 0.01), (book, 0.1), (load, 0.5)]]
        end = time.monotonic() + SECONDS
        while not done.wait(SECONDS / 100) and time.monotonic() < end:
            for name, process in processes.items():
                samples[name].append(usage(process))
        done.set()
    for job in jobs:
        job.result()

    print(f"\nIn {SECONDS} s: {dict(counts)}")
    assert len(counts) == 3
    wait_until_built(vacancy.database)
    assert [each for each in vacancy.json("check")["findings"] if each["kind"] in ("drift", "oversold")] == []
    for name, process in processes.items():
        assert [event for event in events(process) if event["level"] == "error"] == []
        quarter = len(samples[name]) // 4
        early, late = (
            [statistics.median(column) for column in zip(*part, strict=True)]
            for part in (samples[name][quarter : 2 * quarter], samples[name][-quarter:])
        )
        print(f"{name}: {early[0]:.1f}, then {late[0]:.1f} MB; {early[1]}, then {late[1]} descriptors")
        # A pool may still open a connection or two.
        assert late[1] <= early[1] + 5
        assert SECONDS < 300 or late[0] <= early[0] * 1.1 + 1
        assert process.stop() == 0
