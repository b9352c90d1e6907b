"""Restores the first release's database, and asks it questions. The release's own answers are in first/."""

import csv
import io
import json
from pathlib import Path

from EndToEnd.inn import GUEST, Desk
from EndToEnd.model.clock import nights_of
from EndToEnd.model.money import minor_units, written
from EndToEnd.model.random_data import stay_of
from EndToEnd.release.history import IDEMPOTENCY_KEY, REPEATED_ORDER

FIRST = Path(__file__).with_name("first")
QUOTES = [
    ("2027-02-26", "2027-03-05", {"promo_code": "friends"}),
    ("2027-03-01", "2027-03-03", {"adults": 3, "child_ages": [1, 4, 9]}),
    ("2027-03-05", "2027-03-07", {"adults": 1}),
    ("2027-03-09", "2027-03-12", {}),
    ("2027-03-15", "2027-03-22", {}),
    ("2027-03-22", "2027-03-28", {"rooms": 2}),
    ("2027-04-01", "2027-04-16", {}),
]


def recorded(name):
    return json.loads((FIRST / name).read_text())


def expected_reads():
    """The first release gave an imported room no `nights`. Its total is now spread over them, the remainder first."""
    reads = recorded("reads.json")
    imported = [room for booking in reads["bookings"] for room in booking["rooms"] if not room["nights"]]
    for room in imported:
        nights = nights_of(**stay_of(room))
        total = minor_units(room["total"], "EUR")
        for index, night in enumerate(nights):
            price, remainder = divmod(total, len(nights))
            room["nights"].append({"date": str(night), "price": written(price + (index < remainder), "EUR")})
    return reads


def restore(database):
    """Holds, idempotency keys and undo all run out in real time, so theirs starts again."""
    database.sql((FIRST / "database.sql").read_text())
    database.sql("UPDATE bookings SET expires_at = now() + interval '1 day' WHERE status = 'held'")
    database.sql("UPDATE idempotency_keys SET made_at = now()")
    database.sql("UPDATE imports SET made_at = now()")


def timeless(answer):
    """An answer without the fields that depend on when it is asked."""
    if isinstance(answer, list):
        return [timeless(each) for each in answer]
    if isinstance(answer, dict):
        return {name: timeless(value) for name, value in answer.items() if name not in ("at", "expires_at", "stale")}
    return answer


def exported(vacancy, code, what):
    return list(csv.DictReader(io.StringIO(vacancy.run("export", code, "--what", what).stdout)))


def exported_bookings(vacancy):
    """The first release wrote an early departure as `check_out`. It is now `left_on`."""
    rows = exported(vacancy, "lodge", "bookings")
    return [row | {"check_out": row.get("left_on") or row["check_out"]} for row in rows]


def closed_ranges(server, key):
    feed = server.request("GET", f"/v1/properties/lodge/rooms/Fam/calendar.ics?key={key}").body.decode()
    return [line for line in feed.splitlines() if line.startswith(("DTSTART", "DTEND"))]


def read_everything(vacancy, known):
    server = vacancy.serve()
    desk = Desk(server, known["keys"]["admin"], "lodge")
    answers = {
        "property": server.get(desk.path),
        "removed property": server.request("GET", "/v1/properties/gone").status,
        "month": desk.calendar("2027-03"),
        "month of a family": desk.calendar("2027-03", plan="KIDS", child_ages=[9], nights=3),
        "check-outs": server.get(f"{desk.path}/check-outs", check_in="2027-03-15", room="DBL"),
        "search": server.get("/v1/search", check_in="2027-01-10", check_out="2027-01-12"),
        "quote under a waiting mark": Desk(server, code="hall").quote("2027-01-10", "2027-01-13", adults=1),
        "bookings": desk.bookings(),
        "bookings changed since": [each["id"] for each in desk.bookings(changed_since=10)],
        "feed": closed_ranges(server, known["keys"]["feed"]),
        "imports": vacancy.json("imports"),
        "keys": vacancy.json("keys", "list"),
        "exported bookings": exported_bookings(vacancy),
        "check": [each["kind"] for each in vacancy.json("check", "lodge")["findings"]],
    }
    for check_in, check_out, shopping in QUOTES:
        answers[f"quote from {check_in}"] = desk.quote(check_in, check_out, **shopping)
    for code in ("lodge", "hall"):
        answers[f"settings of {code}"] = json.loads(vacancy.run("export", code, "--what", "property").stdout)
        answers[f"rates of {code}"] = exported(vacancy, code, "rates")
    for scope, key in known["keys"].items():
        answers[f"the {scope} key"] = desk.using(key).read(known["bookings"]["confirmed"]).status
    for name, booking in known["bookings"].items():
        answers[f"the token of {name}"] = desk.using(booking["token"]).read(booking).json.get("status")
    return timeless(answers)


def change_things(vacancy, known):
    """The answers to a write of each kind, in order."""
    desk = Desk(vacancy.serve(), known["keys"]["admin"], "lodge")
    bookings = known["bookings"]
    guest = desk.using(bookings["held"]["token"])
    answers = {
        "repeated order": desk.using(known["keys"]["book"]).post(REPEATED_ORDER, IDEMPOTENCY_KEY).expect(200),
        "longer stay": desk.change(bookings["promoted"], check_out="2027-02-21").expect(200),
        "shorter stay": desk.change(bookings["confirmed"], check_out="2027-03-03").expect(200),
        "confirmed hold": guest.act(bookings["held"], "confirm", {"guest": GUEST}).expect(200),
        "cancellation": desk.act(bookings["changed"], "cancel").expect(200),
        "check-out": desk.act(bookings["checked_in"], "check-out").expect(200),
    }
    vacancy.run("undo", known["last_import"])
    vacancy.run("recompute")
    desk = desk.on(vacancy.serve())
    answers["name after the undo"] = desk.server.get(desk.path)["name"]
    answers["quote after the undo"] = desk.quote()
    answers["month after the undo"] = desk.calendar("2027-04", nights=1, room="Fam")
    answers["bookings after the undo"] = exported_bookings(vacancy)
    answers["check after the undo"] = [each["kind"] for each in vacancy.json("check", "lodge")["findings"]]
    return timeless(answers)
