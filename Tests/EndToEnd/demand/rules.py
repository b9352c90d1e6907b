"""Ways to give the inn rules of yield, and to see what they do."""

from EndToEnd.inn import open_inn
from harness import wait_until

FOUR = [{"code": "DBL", "count": 4}]
HALF = {"code": "HALF", "min_occupancy": 50, "percent": 10}
FULL = {"code": "FULL", "min_occupancy": 75, "percent": 15}
NIGHT, MORNING = "2027-03-01", "2027-03-02"


def ruled(*rules, mode="apply", **more):
    return {"yield": {"mode": mode, "rules": list(rules), **more}}


def open_ruled(vacancy, *rules, **settings):
    return open_inn(vacancy, **{"rooms": FOUR} | ruled(*rules) | settings)


def wait_for_rules(database, now):
    """Waits until a worker whose clock shows `now` has followed every write, and tidied up after lost rules."""
    behind = """
        SELECT count(*) FROM properties AS stored LEFT JOIN yield_states AS state USING (property)
        WHERE (applies_yield OR state.revision IS NOT NULL)
          AND (state.revision = stored.revision AND %s >= day_start AND %s < day_end) IS NOT TRUE
    """
    wait_until(lambda: database.sql(behind, now, now) == [(0,)], "the rules to be followed", timeout=60)


def rates(desk, first=NIGHT, last=None):
    return desk.server.get(f"{desk.path}/rates", key=desk.key, **{"from": first, "to": last or first})


def totals(desk, check_in=NIGHT, check_out=MORNING, **query):
    return {offer["plan"]: offer["total"] for offer in desk.quote(check_in, check_out, **query)["offers"]}


def percents(desk, first=NIGHT, last=None):
    return {room["code"]: room["yield"]["percent"] for room in rates(desk, first, last)["rooms"]}
