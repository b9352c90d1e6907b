"""A property's connections, as an admin and an operator reach them."""

from contextlib import ExitStack
from datetime import date, timedelta

from EndToEnd.channels.far_end import FarEnd
from EndToEnd.channels.stand_in import Channex
from EndToEnd.inn import open_inn
from harness import wait_until

ENVIRONMENT = {"VACANCY_OUTBOUND_ALLOW": "127.0.0.1", "VACANCY_SECRET_KEY": "a key that is only for these tests"}


def earlier(time):
    """By way of UTC, since Citus refuses an UPDATE whose result could depend on the session's zone."""
    return f"({time} AT TIME ZONE 'UTC' - span) AT TIME ZONE 'UTC'"


def set_earlier(*columns):
    return ", ".join(f"{column} = {earlier(column)}" for column in columns)


SKIP_CONNECTIONS = f"""
    UPDATE connections SET {set_earlier("due_at", "wakes_at", "failing_since", "behind_since", "rotated_at")}
    FROM make_interval(secs => %s) AS span
"""
SKIP_ROUTES = f"""
    UPDATE channex_routes SET {set_earlier("due_at", "paused_until", "retry_at", "full_sync_at", "read_at")},
      calls = ARRAY(SELECT {earlier("call")} FROM unnest(calls) AS call)
    FROM make_interval(secs => %s) AS span
"""


class Linked(ExitStack):
    """One property with a server, and the far ends that the test has started."""

    def __init__(self, vacancy):
        super().__init__()
        self.vacancy = vacancy
        self.sql = vacancy.database.sql
        self.stand_ins = []
        vacancy.env |= ENVIRONMENT

    def open(self, *sheets, **settings):
        self.desk = open_inn(self.vacancy, *sheets, **settings)
        return self.desk

    def far_end(self, *arguments, **options):
        return self.enter_context(FarEnd(*arguments, **options))

    def channex(self, rooms=("DBL", "STE"), products=("DBL/FLEX", "DBL/SAVER", "STE/FLEX"), currency="EUR"):
        """A stand-in that is served, but not connected yet. Its `server` is the far end."""
        channex = Channex(rooms, products, currency)
        channex.server = self.far_end(channex)
        self.stand_ins.append(channex)
        return channex

    def request(self, method, path="", body=None):
        return self.desk.server.request(method, f"{self.desk.path}/connections{path}", body, key=self.desk.key)

    def connect(self, body):
        return self.request("POST", body=body).expect(201)

    def connect_channex(self, channex, **more):
        """Connects a stand-in, and waits for the full sync. A worker must be running."""
        self.connect(channex.connection(channex.server.url, **{"every_seconds": 1, **more}))
        return self.settled(more.get("name", "channels"))

    def change(self, name, /, **keys):
        return self.request("PATCH", f"/{name}", keys).expect(200)

    def sync(self, name="channels"):
        return self.request("POST", f"/{name}/sync").expect(200)

    def remove(self, name, query=""):
        assert self.request("DELETE", f"/{name}{query}").status == 204

    def wait_until_wound_up(self):
        def is_over():
            self.skip(2)
            return not self.sql("SELECT 1 FROM connections WHERE removed_name IS NOT NULL")

        wait_until(is_over, "the end of the removed connection")

    def resume(self, name):
        return self.request("POST", f"/{name}/resume").expect(200)

    def all(self):
        return self.request("GET").expect(200)["connections"]

    def status(self, name):
        return next(each for each in self.all() if each["name"] == name)

    def wait_for(self, name, condition, skipping=0, timeout=60):
        """Waits until a connection's listing meets a condition, and returns it. Each look skips so many seconds."""
        seen = {}

        def look():
            seen.update(self.status(name))
            if condition(seen):
                return seen
            if skipping:
                self.skip(skipping)

        try:
            return wait_until(look, f"the connection {name}", timeout)
        except AssertionError as error:
            raise AssertionError(f"{error}: {seen}") from None

    def settled(self, name="channels"):
        """Waits until a connection has nothing left to send, without sitting through its pauses."""
        return self.wait_for(name, lambda it: it["state"] == "ok" and it["pending"] == 0, skipping=2)

    def skip(self, seconds):
        """Lets time pass for the connections and the stand-ins, by moving every time that they have kept back."""
        with ExitStack() as stack:
            for channex in self.stand_ins:
                stack.enter_context(channex.server.lock)
                channex.skipped_seconds += seconds
            with self.vacancy.database.connect(autocommit=True) as database:
                # One row at a time, since workers lock several at once and could deadlock with a wider statement.
                for row in database.execute("SELECT name, route FROM channex_routes").fetchall():
                    database.execute(SKIP_ROUTES + "WHERE name = %s AND route = %s", (seconds, *row))
                for row in database.execute("SELECT name FROM connections").fetchall():
                    database.execute(SKIP_CONNECTIONS + "WHERE name = %s", (seconds, *row))

    def skip_an_outage(self):
        """Lets two hours pass. No worker may be running, since a turn would store the times that it read before."""
        self.skip(7200)
        for channex in self.stand_ins:
            with channex.server.lock:
                channex.expire()

    def wait_until_reviewed(self):
        """Waits until every outgoing route that time has made due has been compared with what Channex holds."""
        query = "SELECT bool_and(due_at > now()) FROM channex_routes WHERE route IN ('availability', 'restrictions')"
        wait_until(lambda: self.vacancy.database.value(query), "the worker to look again")

    def end_leases(self):
        """Spares a test the ten seconds for which a killed worker keeps its connections. No worker may be running."""
        self.sql("UPDATE connections SET leased_until = '-infinity'")

    def events(self):
        found = []
        while page := self.desk.server.get(
            f"{self.desk.path}/events", key=self.desk.key, after=found[-1]["sequence"] if found else 0
        )["events"]:
            found += page
        return found

    def is_suite_blocked(self, night):
        """It takes one request, so a worker may be writing meanwhile."""
        next_day = date.fromisoformat(night) + timedelta(1)
        return not self.desk.quote(night, str(next_day), room="STE")["offers"]

    def booking(self, reference):
        return next((each for each in self.desk.bookings() if each["reference"] == reference), None)

    def imports(self):
        return self.vacancy.database.value("SELECT count(*) FROM imports")


def webhook(url, name="crm", **more):
    return {"name": name, "kind": "webhook", "url": url, **more}


def fetched(url, name="airbnb", **more):
    return {"name": name, "kind": "ical", "url": url, "room": "STE", **more}
