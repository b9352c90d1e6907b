"""A property file, and the dated values that sheets have given it."""

import csv
import io

from EndToEnd.model.clock import Clock, within_season
from EndToEnd.model.demand import Demand
from EndToEnd.model.inventory import Inventory
from EndToEnd.model.money import minor_units, written
from EndToEnd.model.sheets import apply_row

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
        self.inventory = Inventory(self)
        self.demand = None
        self.configure(settings)

    def follow_rules(self):
        """As a worker does. Until the next call, prices stay where the rules have put them."""
        self.demand = Demand(self)

    def configure(self, settings):
        self.settings = settings
        self.code = settings["code"]
        self.currency = settings["currency"]
        self.path = f"/v1/properties/{self.code}"
        self.clock = Clock(settings, self.now)
        self.rooms = {room["code"]: room for room in settings["rooms"]}
        self.plans = {plan["code"]: plan for plan in settings["plans"]}
        self.extras = {charge["code"]: charge for charge in settings.get("charges", []) if charge.get("optional")}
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

    def season_of(self, day):
        for season in self.settings.get("seasons", []):
            if any(within_season(day, span) for span in season["dates"]):
                return season["code"]
        return None

    def plan_on(self, plan, day):
        """The plan's keys, with those of the day's season in their place."""
        own = self.plans[plan]
        if "by_season" not in own:
            return own
        seasonal = own["by_season"].get(self.season_of(day), {})
        return own | seasonal | {"derived": own.get("derived", {}) | seasonal.get("derived", {})}

    def is_visible(self, plan, promo_code):
        secret = self.plans[plan].get("promo_code")
        return secret is None or secret.lower() == (promo_code or "").lower()

    def text(self, value, lang):
        if not isinstance(value, dict):
            return value
        own_language = self.settings.get("language", "en")
        tags = [lang, lang.split("-")[0], own_language] if lang else [own_language]
        return next(value[tag] for tag in tags if tag in value)

    def name(self, source, lang):
        return self.text(source.get("name", source["code"]), lang)

    def apply(self, rows):
        for row in rows:
            apply_row(self, row)

    def on(self, room, plan, day):
        return self.values.get((room, plan, day), {})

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
