"""The inn with room numbers, and ways of asking about its plan."""

from datetime import date

from EndToEnd.inn import open_inn, room
from EndToEnd.model.clock import nights_of
from harness import wait_until

DOUBLES = {"code": "DBL", "units": ["101", "102"], "max_guests": 3}
SUITE = {"code": "STE", "units": ["Loft"], "max_guests": 4}


def day(text):
    return f"2027-{text}"


class Planner:
    """A desk whose days are written without their year."""

    def __init__(self, desk):
        self.desk = desk

    def ask(self, method, path, body=None, **query):
        return self.desk.server.request(method, f"{self.desk.path}/{path}", body, key=self.desk.key, **query)

    def book(self, check_in, check_out, *codes, unit=None, **more):
        made = self.desk.book(day(check_in), day(check_out), [room(code) for code in codes] or None, **more)
        return self.fix(made, unit).expect(200) if unit else made

    def fix(self, booking, unit, **more):
        return self.desk.act(booking, "unit", {"unit": unit, **more})

    def outage(self, unit, first, last, **more):
        return self.ask("POST", "outages", {"unit": unit, "from": day(first), "to": day(last), **more})

    def plan(self, first="01-01", last="03-31"):
        return self.ask("GET", "room-plan", **{"from": day(first), "to": day(last)}).expect(200)

    def stays(self, booking):
        """Where the plan has a booking: (unit, check-in, check-out, fixed)."""
        return sorted(
            (row["unit"], stay["check_in"][5:], stay["check_out"][5:], stay["fixed"])
            for row in self.plan()["units"]
            for stay in row["stays"]
            if stay["booking"] == (booking and booking["id"])
        )

    def units(self, *bookings):
        self.plan()
        return [self.desk.read(booking).expect(200)["rooms"][0]["unit"] for booking in bookings]

    def unclean(self):
        return [row["unit"] for row in self.plan()["units"] if not row["clean"]]


def open_plan(vacancy, *sheets, rooms=(DOUBLES, SUITE), **settings):
    return Planner(open_inn(vacancy, *sheets, rooms=list(rooms), **settings))


def wait_for_plans(database):
    """Reading the plan would arrange it, so this looks in the database for the worker's doing."""
    behind = """SELECT count(*) FROM properties AS stored LEFT JOIN room_plans AS planned USING (property)
        WHERE settings::text LIKE '%%"units"%%' AND planned.revision IS DISTINCT FROM stored.revision"""
    wait_until(lambda: database.value(behind) == 0, "the worker to arrange the rooms")


def nights(first, end):
    return nights_of(date.fromisoformat(str(first)), date.fromisoformat(str(end)))
