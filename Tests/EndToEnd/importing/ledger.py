"""A hotel for the tests of sheets and undo, and what is stored, read without the program."""

import json

from psycopg.rows import dict_row

LODGE = {
    "code": "lodge",
    "name": "Pine Lodge",
    "time_zone": "Europe/Lisbon",
    "currency": "EUR",
    "rooms": [
        {"code": "DBL", "name": "Double", "count": 3, "max_guests": 3, "standard_guests": 2},
        {"code": "STE", "count": 1, "max_guests": 4},
    ],
    "plans": [
        {"code": "FLEX", "name": "Flexible"},
        {"code": "CORP", "rooms": ["DBL"]},
        {"code": "SAVER", "derived": {"from": "FLEX", "percent": -10}},
    ],
}
CABIN = {**LODGE, "code": "cabin", "name": "Cabin", "rooms": [{"code": "ONE", "count": 1}], "plans": [{"code": "STD"}]}
KEYS = ("property", "room", "plan", "feed", "night")


def values(vacancy):
    """Every dated value, by (property, room, plan, field, day)."""
    with vacancy.database.connect() as connection:
        connection.execute("SET jit = off")
        rows = connection.cursor(row_factory=dict_row).execute("SELECT * FROM nightly_values").fetchall()
    return {
        (row["property"], row["room"], row["plan"], field, str(row["night"])): value
        for row in rows
        for field, value in row.items()
        if field not in KEYS and value is not None
    }


def brief(vacancy):
    """The same, with keys such as 'dbl flex price_2 03-01'."""
    return {" ".join(filter(None, [*key[1:4], key[4][5:]])): value for key, value in values(vacancy).items()}


def sold(vacancy):
    rows = vacancy.database.sql(
        "SELECT room, (month + day::int - 1)::text, n FROM rooms_sold, unnest(booked) WITH ORDINALITY AS each (n, day)"
    )
    return {(room, night): count for room, night, count in rows if count}


def everything(vacancy):
    """All that an undo must restore."""
    settings = vacancy.database.sql("SELECT property, settings FROM properties WHERE settings IS NOT NULL ORDER BY 1")
    bookings = vacancy.database.sql(
        "SELECT id, reference, status, guest, check_in, check_out, sales FROM bookings ORDER BY 1"
    )
    return settings, values(vacancy), bookings, sold(vacancy)


def report(vacancy, *contents, flags=()):
    return json.loads(vacancy.load(*contents, flags=[*flags, "--json"]).stdout)


def faults(vacancy, *contents, flags=()):
    return json.loads(vacancy.load(*contents, flags=[*flags, "--json"], status=1).stdout)["faults"]


def warnings(result, kind):
    return [warning["message"] for warning in result["warnings"] if warning["kind"] == kind]
