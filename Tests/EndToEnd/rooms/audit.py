"""Holds a stored room plan against the bookings, without asking Vacancy to read it."""

from collections import Counter
from datetime import date, timedelta

from EndToEnd.model.ledger import TAKING_ROOMS
from EndToEnd.rooms.exact import Hotel, can_be_arranged
from EndToEnd.rooms.plan import nights

ROWS = """SELECT booking, pool, unit, check_in, check_out, taken_until, is_fixed
    FROM planned_stays WHERE property = %s AND check_out > %s AND check_out > check_in"""
OUTAGES = "SELECT unit, first_night, until FROM outages WHERE property = %s"
TURNOVERS = """SELECT unit, check_out, taken_until FROM planned_stays
    WHERE property = %s AND check_out <= %s AND unit IS NOT NULL"""


def needed(bookings, settings, today):
    """How many units of each room type each booking needs on each night from today."""
    parts = {each["code"]: each.get("made_of", {each["code"]: 1}) for each in settings["rooms"]}
    counts = Counter()
    for booking in (each for each in bookings if each["status"] in TAKING_ROOMS):
        for room in booking["rooms"]:
            end = min(room["check_out"], booking["left_on"] or room["check_out"])
            for night in nights(max(room["check_in"], str(today)), end):
                for code, count in parts[room["room"]].items():
                    counts[booking["id"], code.lower(), night] += count
    return counts


def assert_plan_is_sound(database, settings, bookings, today: date):
    """Every night is planned once. No stay that can move shares a unit, or lacks one that it could have."""
    rows = database.sql(ROWS, settings["code"], today)
    planned = Counter(
        (booking, pool, night) for booking, pool, _, first, end, *_ in rows for night in nights(max(first, today), end)
    )
    assert planned == needed(bookings, settings, today)

    def offsets(first, end):
        return (first - today) // timedelta(1), (end - today) // timedelta(1)

    closed = database.sql(OUTAGES, settings["code"]) + database.sql(TURNOVERS, settings["code"], today)
    closed += [(unit, first, until) for _, _, unit, first, _, until, is_fixed in rows if is_fixed and unit]
    for kind in (each for each in settings["rooms"] if "units" in each):
        units = kind["units"]
        hotel = Hotel(len(units), [(units.index(unit), *offsets(*run)) for unit, *run in closed if unit in units], [])
        for _, pool, unit, first, _, until, is_fixed in rows:
            if pool == kind["code"].lower() and not (is_fixed and unit):
                hotel.stays.append((units.index(unit) if unit else -1, *offsets(first, until)))
        beds = [(unit, night) for unit, first, end in hotel.stays if unit >= 0 for night in range(max(0, first), end)]
        shut = {(unit, night) for unit, first, end in hotel.closed for night in range(first, end)}
        assert len(beds) == len(set(beds)) and shut.isdisjoint(beds)
        if any(unit < 0 for unit, _, _ in hotel.stays):
            assert can_be_arranged(hotel) is False
