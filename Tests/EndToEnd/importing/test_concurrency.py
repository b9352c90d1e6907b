"""Imports that are killed, that are slow, and that meet each other."""

import subprocess

import pytest
from EndToEnd.importing.ledger import CABIN, LODGE, brief, everything
from harness import wait_until

RATES = "room,plan,from,to,price\n*,*,2027-03-01,2027-03-31,100\n"
BOOKING = "reference,room,check_in,nights\nA,DBL,2027-03-01,1\n"


@pytest.mark.parametrize("table", ["imports", "undo_bookings", "undo_settings", "undo_values", "dirty_marks"])
def test_killed_at_any_step_it_leaves_nothing(vacancy, table):
    vacancy.load(LODGE, RATES.replace("100", "90"))
    before = everything(vacancy)
    contents = [{**LODGE, "min_nights": 2}, CABIN, RATES, BOOKING]
    files = [vacancy.file(f"{place}", content) for place, content in enumerate(contents)]
    with vacancy.database.connect() as blocker:
        blocker.execute(f"LOCK TABLE {table} IN SHARE MODE")
        process = vacancy.start("import", *files, "--property", "lodge")
        wait_until(vacancy.database.waiting_for_locks, "the import to reach the table")
        process.crash()
    others = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'vacancy'"
    wait_until(lambda: vacancy.database.value(others) == 0, "its session to end")
    assert everything(vacancy) == before and len(vacancy.json("imports")) == 1


def half_read(vacancy, header, row):
    """An import from a pipe that stays open. No pipe holds this much, so it is past its first rows on return."""
    process = vacancy.start("import", "-", "--property", "lodge", stdin=subprocess.PIPE)
    process.stdin.write((header + row * 100_000).encode())
    process.stdin.flush()
    return process


def test_bookings_go_on_while_a_file_is_read(vacancy):
    vacancy.load(LODGE, RATES)
    process = half_read(vacancy, "room,date,rooms_left\n", "DBL,2027-03-01,5\n")
    room = {"room": "DBL", "plan": "FLEX", "adults": 2}
    order = {"check_in": "2027-03-01", "check_out": "2027-03-02", "rooms": [room], "guest": {"name": "Guest One"}}
    headers = {"Idempotency-Key": "0123456789abcdef0123456789abcdef"}
    vacancy.serve().request("POST", "/v1/properties/lodge/bookings", order, headers, key=vacancy.key()).expect(201)
    process.stdin.close()
    assert process.wait() == 0 and brief(vacancy)["dbl rooms 03-01"] == 6


def test_a_file_is_read_again_if_the_settings_change_meanwhile(vacancy):
    vacancy.load(LODGE)
    process = half_read(vacancy, "room,date,price\n", "STE,2027-03-01,100\n")
    vacancy.load({**LODGE, "currency": "JPY"})
    process.stdin.close()
    assert process.wait() == 0 and brief(vacancy) == {"ste flex price_4 03-01": 100}


def test_imports_that_create_the_same_properties_all_land(vacancy):
    template = vacancy.file("template.json", CABIN)
    sheets = [
        "hotel,date,price\n" + "".join(f"h{n * day % 7},2027-03-0{day},1\n" for n in range(7)) for day in range(1, 6)
    ]
    processes = [
        vacancy.start("import", vacancy.file(f"{n}", sheet), "--template", template) for n, sheet in enumerate(sheets)
    ]
    assert [process.wait() for process in processes] == [0] * 5
    assert vacancy.database.value("SELECT count(price_2) FROM nightly_values") == 35
