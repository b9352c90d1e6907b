"""The small hotel that example tests start from, and their ways of asking it things. It is 09:00 on 2027-01-04."""

import threading
import uuid
from concurrent.futures import ThreadPoolExecutor

from harness import wait_until

PATH = "/v1/properties/inn"
GUEST = {"name": "Guest One", "email": "guest@example.com"}
SETTINGS = {
    "code": "inn",
    "time_zone": "Europe/Lisbon",
    "currency": "EUR",
    "rooms": [{"code": "DBL", "count": 2, "max_guests": 3}, {"code": "STE", "count": 1, "max_guests": 4}],
    "plans": [
        {"code": "FLEX", "cancellation": [{"days_before": 7, "nights": 1}, {"days_before": 1, "percent": 100}]},
        {"code": "SAVER", "derived": {"from": "FLEX", "percent": -10}, "cancellation": [{"percent": 50}]},
    ],
}


def room(code="DBL", plan="FLEX", adults=2, **more):
    return {"room": code, "plan": plan, "adults": adults, **more}


def order(check_in="2027-03-01", check_out="2027-03-03", rooms=None, **more):
    """The body of a booking request."""
    return {"check_in": str(check_in), "check_out": str(check_out), "rooms": rooms or [room()], "guest": GUEST, **more}


def feed_of(first, end):
    """An iCalendar feed that blocks one room from the day `first` until `end`."""
    dates = [f"DTSTART;VALUE=DATE:{first}".replace("-", ""), f"DTEND;VALUE=DATE:{end}".replace("-", "")]
    event = ["BEGIN:VEVENT", "UID:1@example.com", *dates, "END:VEVENT"]
    return "\r\n".join(["BEGIN:VCALENDAR", "VERSION:2.0", *event, "END:VCALENDAR", ""])


def load_inn(vacancy, *sheets, **settings):
    """Doubles cost 100.00 a night and the suite 250.00, all through 2027."""
    settings = SETTINGS | settings
    prices = {"DBL": 100, "STE": 250}
    rows = [f"{each['code']},FLEX,2027-01-01,2027-12-31,{prices[each['code']]}\n" for each in settings["rooms"]]
    vacancy.load(settings)
    vacancy.load("room,plan,from,to,price\n" + "".join(rows), *sheets, flags=["--property", settings["code"]])


def open_inn(vacancy, *sheets, env=None, **settings):
    load_inn(vacancy, *sheets, **settings)
    return Desk(vacancy.serve(env=env), vacancy.key(), settings.get("code", "inn"))


class Desk:
    """One property's routes on one server, called with one key."""

    def __init__(self, server, key=None, code="inn"):
        self.server = server
        self.key = key
        self.code = code
        self.path = f"/v1/properties/{code}"

    def using(self, key):
        return Desk(self.server, key, self.code)

    def on(self, server):
        return Desk(server, self.key, self.code)

    def quote(self, check_in="2027-03-01", check_out="2027-03-03", **query):
        return self.server.get(f"{self.path}/quote", check_in=check_in, check_out=check_out, **query)

    def calendar(self, month="2027-03", **query):
        return self.server.get(f"{self.path}/calendar", month=month, **query)

    def day(self, day, **query):
        return next(each for each in self.calendar(day[:7], **query)["months"][0]["days"] if each["date"] == day)

    def free(self, night, room="DBL"):
        """Rooms free on a night that has no restriction, by the stored counts and not by a grid."""
        first = self.server.get(f"{self.path}/check-outs", check_in=night, room=room)["check_outs"][0]
        if first["offer"]:
            return self.quote(night, first["date"], room=room)["offers"][0]["rooms_left"]
        assert [reason["code"] for reason in first["reasons"]] == ["sold_out"], first
        return 0

    def wait_for_grids(self):
        revision = self.quote()["revision"]
        wait_until(lambda: self.calendar()["revision"] >= revision, f"the grids of revision {revision}")

    def post(self, body, idempotency_key=None, headers=None, lang=None):
        headers = {"Idempotency-Key": idempotency_key or str(uuid.uuid4()), **(headers or {})}
        return self.server.request("POST", f"{self.path}/bookings", body, headers, self.key, lang=lang)

    def book(self, *stay, **more):
        return self.post(order(*stay, **more)).expect(201)

    def read(self, booking):
        return self.server.request("GET", f"{self.path}/bookings/{booking['id']}", key=self.key)

    def act(self, booking, action, body=None):
        return self.server.request("POST", f"{self.path}/bookings/{booking['id']}/{action}", body, key=self.key)

    def change(self, booking, lang=None, **body):
        return self.server.request("PATCH", f"{self.path}/bookings/{booking['id']}", body, key=self.key, lang=lang)

    def page(self, **query):
        return self.server.get(f"{self.path}/bookings", key=self.key, **query)

    def bookings(self, **query):
        page = self.page(**query)
        found = page["bookings"]
        while page["next"]:
            page = self.page(**query, cursor=page["next"])
            found += page["bookings"]
        return found


def reason_codes(refusal):
    return [reason["code"] for reason in refusal["reasons"]]


def at(vacancy, desk, now):
    """The same desk on a new server, whose clock shows another time."""
    return desk.on(vacancy.serve(env={"VACANCY_NOW": now}))


def amend(vacancy, *sheets):
    return vacancy.load(*sheets, flags=["--property", "inn"])


def together(job, inputs):
    """Runs `job` on each input in a thread of its own, all released at the same moment."""
    inputs = list(inputs)
    start = threading.Barrier(len(inputs))

    def run(each):
        start.wait()
        return job(each)

    with ThreadPoolExecutor(len(inputs)) as pool:
        return list(pool.map(run, inputs))
