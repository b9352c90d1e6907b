"""The questions that are put to a stored database, by the release that wrote it and by this one."""

import csv
import io
import json

from EndToEnd.inn import GUEST, Desk
from EndToEnd.release.lodge import IDEMPOTENCY_KEY, REPEATED_ORDER

QUOTES = [
    ("2027-02-26", "2027-03-05", {"promo_code": "friends"}),
    ("2027-03-01", "2027-03-03", {"adults": 3, "child_ages": [1, 4, 9]}),
    ("2027-03-05", "2027-03-07", {"adults": 1}),
    ("2027-03-09", "2027-03-12", {}),
    ("2027-03-15", "2027-03-22", {}),
    ("2027-03-22", "2027-03-28", {"rooms": 2}),
    ("2027-04-01", "2027-04-16", {}),
]
# What depends on when a question is asked.
TIMED_FIELDS = ("at", "expires_at", "stale", "timestamp", "lag_seconds")


def timeless(answer):
    """An answer without the fields that depend on when it is asked."""
    if isinstance(answer, list):
        return [timeless(each) for each in answer]
    if isinstance(answer, dict):
        return {name: timeless(value) for name, value in answer.items() if name not in TIMED_FIELDS}
    return answer


def exported(vacancy, code, what):
    return list(csv.DictReader(io.StringIO(vacancy.run("export", code, "--what", what).stdout)))


def exported_bookings(vacancy):
    """Schema 4's export gave an early departure as `check_out`. It is now `left_on`."""
    rows = exported(vacancy, "lodge", "bookings")
    return [row | {"check_out": row.get("left_on") or row["check_out"]} for row in rows]


def closed_ranges(server, key):
    feed = server.request("GET", f"/v1/properties/lodge/rooms/Fam/calendar.ics?key={key}").body.decode()
    return [line for line in feed.splitlines() if line.startswith(("DTSTART", "DTEND"))]


def read_lodge(vacancy, known):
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


def change_lodge(vacancy, known):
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


def read_manor(vacancy, known):
    desk = Desk(vacancy.serve(), known["key"], "manor")
    answers = {f"booking {each['reference']}": each for each in desk.bookings()}
    translated = f"{desk.path}/bookings/{known['bookings']['extras']['id']}"
    answers |= {
        "booking in German": desk.server.get(translated, key=desk.key, lang="de"),
        "changes": [(each["id"], each["status"]) for each in desk.bookings(changed_since=0)],
        "guests in the house": [each["id"] for each in desk.bookings(staying="2027-01-04")],
        "guests by name": [each["id"] for each in desk.bookings(guest="fiv")],
        "bookings by source": [each["id"] for each in desk.bookings(source="agent")],
        "events": desk.server.get(f"{desk.path}/events", key=desk.key, limit=1000)["events"],
        "connections": desk.server.get(f"{desk.path}/connections", key=desk.key),
        "settings": json.loads(vacancy.run("export", "manor", "--what", "property").stdout),
        "rates": exported(vacancy, "manor", "rates"),
        "exported bookings": exported(vacancy, "manor", "bookings"),
        "quote": desk.quote(),
        "quote after a turnover": desk.quote("2027-03-12", "2027-03-13"),
        "check": [each["kind"] for each in vacancy.json("check", "manor", status=None)["findings"]],
    }
    # A round trip turns the pairs into lists, as they are in the recorded file.
    return json.loads(json.dumps(timeless({f"manor's {name}": it for name, it in answers.items()})))


def change_manor(vacancy, known):
    desk = Desk(vacancy.serve(), known["key"], "manor")
    bookings = known["bookings"]
    replies = {
        "longer stay": desk.change(bookings["at the new rates"], check_out="2027-03-04"),
        "new guest": desk.change(bookings["extras"], guest={"name": "Guest Ten"}),
        "confirmed request": desk.act(bookings["request"], "confirm"),
        "cancellation": desk.act(bookings["minimum penalty"], "cancel"),
        "cancelled split stay": desk.act(bookings["split"], "cancel"),
        "reinstatement": desk.act(bookings["waived"], "reinstate"),
        "check-out": desk.act(bookings["leaving today"], "check-out"),
    }
    answers = {name: reply.expect(200) for name, reply in replies.items()}
    vacancy.run("undo", known["last_import"])
    for reference in ("OURS", "PMS-8", "NEW"):
        answers[f"{reference} after the undo"] = desk.bookings(reference=reference)
    return timeless({f"manor's {name}": answer for name, answer in answers.items()})


def read_everything(vacancy, known):
    answers = read_lodge(vacancy, known)
    return answers | read_manor(vacancy, known["manor"]) if "manor" in known else answers


def change_things(vacancy, known):
    answers = change_lodge(vacancy, known)
    return answers | change_manor(vacancy, known["manor"]) if "manor" in known else answers


def read_reports(vacancy, known):
    answers = {}
    winter = ["--from", "2026-12-01", "--to", "2027-04-30"]
    for code in ["lodge", "manor"] if "manor" in known else ["lodge"]:
        for row in ("month", "room", "plan", "source"):
            answers[f"{code} by {row}"] = vacancy.json("report", code, *winter, "--by", row)
        pick_up = vacancy.json("report", code, *winter, "--by", "month", "--booked-since", "2027-01-03")
        answers[f"pick-up of {code}"] = pick_up
    return answers
