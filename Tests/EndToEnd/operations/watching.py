"""What an operator sees: logs, metrics, and whether the main job works."""

import json
import os
import subprocess

from EndToEnd.inn import amend
from harness import BINARY, wait_until


def events(process, name=None):
    """The log's whole lines, each of which must be JSON."""
    lines = [json.loads(line) for line in process.log.split("\n")[:-1]]
    return [line for line in lines if name in (None, line["event"])]


def metrics(server, key=None):
    reply = server.request("GET", "/metrics", key=key)
    assert reply.status == 200, reply.body
    samples = [line.rsplit(" ", 1) for line in reply.body.decode().splitlines() if not line.startswith("#")]
    return {name: float(value) for name, value in samples}


def set_price(vacancy, price):
    amend(vacancy, f"room,plan,from,to,price\nDBL,FLEX,2027-03-01,2027-03-31,{price}\n")


def shown_price(desk):
    return desk.day("2027-03-10", room="DBL", plan="FLEX")["from"]["total"]


def quoted_price(desk):
    return desk.quote("2027-03-10", "2027-03-11", room="DBL", plan="FLEX")["offers"][0]["total"]


def wait_until_built(database):
    behind = """
        SELECT count(*) FROM properties LEFT JOIN publications AS built USING (property)
        WHERE built.revision IS DISTINCT FROM properties.revision
    """
    wait_until(lambda: database.value(behind) == 0, "the grids to be built")


def expect_the_main_job_to_work(vacancy, desk, price):
    """An import reaches the quote at once, a worker takes it to the month view, and a stay can be booked."""
    set_price(vacancy, price)
    assert quoted_price(desk) == f"{price}.00"
    wait_until_built(vacancy.database)
    wait_until(lambda: shown_price(desk) == f"{price}.00", "the month view to show the import")
    booking = desk.book("2027-03-10", "2027-03-11")
    assert booking["total"] == f"{price}.00"
    desk.act(booking, "cancel").expect(200)


def path_with_vacancy(folder):
    """A PATH on which `vacancy` is the binary under test."""
    (folder / "bin").mkdir()
    (folder / "bin/vacancy").symlink_to(BINARY)
    return f"{folder}/bin:{os.environ['PATH']}"


def output_of(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, f"{command} exited with {done.returncode}: {done.stdout[-2000:]}{done.stderr[-2000:]}"
    return done.stdout
