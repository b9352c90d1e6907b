"""A property file, and the dated values that sheets have given it."""

import csv
import io
from collections import Counter
from datetime import date

from EndToEnd.model.clock import DAY, WEEKDAYS, Clock, nights_of
from EndToEnd.model.money import minor_units, written

CLOSURES = ["stop_sell", "closed_to_arrival", "closed_to_departure"]
LENGTHS = ["min_stay_arrival", "min_stay_through", "max_stay_arrival", "max_stay_through"]
COUNTS = ["rooms", "out_of_order", "overbooking"]


def sheet(rows):
    """Rows, each a dict with only the cells that it fills, as CSV."""
    text = io.StringIO()
    writer = csv.DictWriter(text, list(dict.fromkeys(column for row in rows for column in row)), lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


class Hotel:
    def __init__(self, settings, now):
        self.now = now
        self.values = {}  # (room, plan, day) -> {column: cell}; counts have no plan, and labels no room either.
        self.sold = Counter()  # (room, night) -> rooms booked or held
        self.configure(settings)

    def configure(self, settings):
        self.settings = settings
        self.code, self.currency = settings["code"], settings["currency"]
        self.path = f"/v1/properties/{self.code}"
        self.clock = Clock(settings, self.now)
        self.rooms = {room["code"]: room for room in settings["rooms"]}
        self.plans = {plan["code"]: plan for plan in settings["plans"]}
        self.products = [(room, plan) for room in self.rooms for plan in self.plans if room in self.rooms_under(plan)]

    def money(self, amount):
        return minor_units(amount, self.currency)

    def written(self, units):
        return written(units, self.currency)

    def parent(self, plan):
        return self.plans[plan].get("derived", {}).get("from")

    def lineage(self, plan):
        return [plan, *self.lineage(self.parent(plan))] if plan else []

    def rooms_under(self, plan):
        inherited = self.rooms_under(self.parent(plan)) if self.parent(plan) else list(self.rooms)
        return self.plans[plan].get("rooms", inherited)

    def max_guests(self, room):
        return self.rooms[room].get("max_guests", 2)

    def max_adults(self, room):
        return self.rooms[room].get("max_adults", self.max_guests(room))

    def standard_guests(self, room):
        return self.rooms[room].get("standard_guests", self.max_guests(room))

    def apply(self, rows):
        for row in rows:
            cells = {name: cell for name, cell in row.items() if name not in ("room", "plan", "from", "to", "days")}
            if "price" in cells:
                cells[f"price_{self.standard_guests(row['room'])}"] = cells.pop("price")
            for day in nights_of(date.fromisoformat(str(row["from"])), date.fromisoformat(str(row["to"])) + DAY):
                if "days" in row and WEEKDAYS[day.weekday()][:3] not in row["days"].split():
                    continue
                stored = self.values.setdefault((row.get("room"), row.get("plan"), day), {})
                for name, cell in cells.items():
                    if cell == "-":
                        stored.pop(name, None)
                    else:
                        stored[name] = cell

    def sell(self, room, check_in, check_out, rooms=1):
        for night in nights_of(check_in, check_out):
            self.sold[room, night] += rooms

    def on(self, room, plan, day):
        return self.values.get((room, plan, day), {})

    def free(self, room, night):
        counts = self.on(room, None, night)
        rooms = counts.get("rooms", self.rooms[room]["count"])
        return max(0, rooms - counts.get("out_of_order", 0) + counts.get("overbooking", 0) - self.sold[room, night])

    def is_closed(self, closure, room, plan, day):
        return any(self.on(room, each, day).get(closure) == "yes" for each in self.lineage(plan))

    def inherited(self, name, room, plan, day):
        found = (self.on(room, each, day).get(name) for each in self.lineage(plan))
        return next((value for value in found if value is not None), None)

    def stay_lengths(self, room, plan, day):
        """The lengths allowed from this arrival, or None for all."""
        cell = self.inherited("stay_lengths", room, plan, day)
        if cell in (None, "0"):
            return None
        spans = [[int(end) for end in word.split("-")] for word in cell.split() if word != "none"]
        return sorted({length for span in spans for length in range(span[0], span[-1] + 1)})
