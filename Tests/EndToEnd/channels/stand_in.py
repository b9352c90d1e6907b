"""A strict stand-in for Channex, written from its documentation. The real service has not been tried.

What the real one would merely tolerate, such as a past day or days that could have been merged, goes in `objections`.
"""

import re
import time
import uuid
from collections import defaultdict
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from urllib.parse import parse_qs, urlsplit

from EndToEnd.channels.far_end import Reply
from harness import NOW

API_KEY = "key-for-the-stand-in"
CARD = {"card_number": "411111******1111", "cvv": "***", "cardholder_name": "Card Holder", "token": "card-token"}
TARGET_KEYS = {"property_id", "room_type_id", "rate_plan_id", "date_from", "date_to"}


def is_rate(value):
    return isinstance(value, str) and bool(re.fullmatch(r"\d+(\.\d+)?", value)) and float(value) > 0


def at_least(lowest):
    return lambda value: type(value) is int and value >= lowest


RULES = {
    "availability": {"availability": at_least(0)},
    "restrictions": {
        "rate": is_rate,
        "rates": lambda rates: bool(rates) and all(each["occupancy"] >= 1 and is_rate(each["rate"]) for each in rates),
        "min_stay_arrival": at_least(1),
        "min_stay_through": at_least(1),
        "max_stay": at_least(0),
        **dict.fromkeys(["closed_to_arrival", "closed_to_departure", "stop_sell"], lambda value: type(value) is bool),
    },
}


def new_id():
    return str(uuid.uuid4())


def days_between(first, last):
    """Both ends are included, and days are text."""
    first, last = date.fromisoformat(str(first)), date.fromisoformat(str(last))
    return [str(first + timedelta(number)) for number in range((last - first).days + 1)]


def nights_of(check_in, check_out):
    return days_between(check_in, check_out)[:-1]


def fields_of(value):
    return {name: content for name, content in value.items() if name not in TARGET_KEYS}


@dataclass
class Update:
    route: str
    values: list
    at: float
    task_id: str


class Channex:
    """One property. `held` has what it has accepted, by our name for a room type or a product and then by day."""

    def __init__(self, rooms, products, currency="EUR"):
        self.property_id = new_id()
        self.properties = {self.property_id: {"title": "The Inn", "currency": currency}}
        # By our name, where Channex's own differs from it.
        self.titles = {}
        self.rooms = {name: new_id() for name in rooms}
        self.products = {name: new_id() for name in products}
        self.names = {each: name for name, each in (self.rooms | self.products).items()}
        self.today = NOW[:10]
        self.held = defaultdict(lambda: defaultdict(dict))
        self.updates = []
        self.objections = []
        # A function of a value, which gives complaints by field. Such a value is reported inside a 200.
        self.complaints_about = lambda value: {}
        # By product. A plan with no `options` allows as many guests as any test has.
        self.rate_plans = {name: {"currency": currency, "sell_mode": "per_room"} for name in products}
        self.revisions = []
        # Its clock for revisions. A connection asks for missed ones by the real one: see `keep_real_time`.
        self.started_at = datetime.fromisoformat(NOW[:19])
        self.unacknowledged = []
        self.before_acknowledging = lambda revision: None
        self.ignores_filter = False
        self.skipped_seconds = 0
        self._silence_until = {}
        self._bookings = {}

    @property
    def now(self):
        return time.monotonic() + self.skipped_seconds

    def connection(self, url, **more):
        mapping = {"property_id": self.property_id, "rooms": self.rooms, "products": self.products}
        return {"name": "channels", "kind": "channex", "url": f"{url}/api/v1", "api_key": API_KEY, **mapping, **more}

    def sent(self, start=0):
        """The updates from the one numbered `start`, each as a sorted list of (name, from, to, fields)."""

        def described(value):
            name = self.names[value.get("rate_plan_id") or value["room_type_id"]]
            return name, value["date_from"], value["date_to"], fields_of(value)

        return [sorted(map(described, update.values), key=lambda row: row[:3]) for update in self.updates[start:]]

    def room(self, product, check_in, check_out, **more):
        """One room of a revision, at 90.00 a night."""
        nights = nights_of(check_in, check_out)
        return {
            "room_type_id": self.rooms[product.split("/")[0]],
            "rate_plan_id": self.products[product],
            "checkin_date": str(check_in),
            "checkout_date": str(check_out),
            "occupancy": {"adults": 2, "children": 0, "infants": 0},
            "amount": f"{90 * len(nights)}.00",
            "days": dict.fromkeys(nights, "90.00"),
            "is_cancelled": False,
            **more,
        }

    def revise(self, booking_id, status, *rooms, **more):
        """Puts a revision in the feed and, as Channex does, changes its own counts."""
        inserted_at = self.started_at + timedelta(milliseconds=len(self.revisions))
        revision = {
            "id": new_id(),
            "property_id": self.property_id,
            "booking_id": booking_id,
            "status": status,
            "ota_name": "Booking.com",
            "ota_reservation_code": "4000123",
            "currency": "EUR",
            "customer": {"name": "Guest", "surname": "Two", "mail": "two@example.com", "phone": None},
            "guarantee": CARD,
            "notes": f"Charge the card {CARD['card_number']}",
            "raw_message": f"<Card>{CARD['card_number']}</Card>",
            "rooms": list(rooms),
            "inserted_at": inserted_at.isoformat(timespec="microseconds"),
            **more,
        }
        self._count(self._bookings.pop(booking_id, []), +1)
        if status != "cancelled" and revision["property_id"] == self.property_id:
            self._bookings[booking_id] = [room for room in rooms if not room["is_cancelled"]]
            self._count(self._bookings[booking_id], -1)
        self.revisions.append(revision)
        self.unacknowledged.append(revision)
        return revision

    def sell(self, product, sell_mode, *occupancies):
        options = [{"occupancy": guests, "is_primary": guests == max(occupancies)} for guests in occupancies]
        self.rate_plans[product] |= {"sell_mode": sell_mode, "options": options}

    def expire(self):
        """Half an hour has passed: what waits in the feed leaves it, and is only in the list from now on."""
        self.unacknowledged.clear()

    def keep_real_time(self):
        self.started_at = datetime.now(UTC).replace(tzinfo=None)

    def too_many_requests(self, call):
        """Answers 429, after which the same route must be left alone for a minute, if anyone was there to hear."""
        if not call.caller_has_left:
            self._silence_until[urlsplit(call.path).path] = self.now + 60
        return Reply(429, {"errors": {"code": "http_too_many_requests", "title": "Too Many Requests"}})

    def forget_429s(self):
        self._silence_until.clear()

    def __call__(self, call):
        url = urlsplit(call.path)
        route = url.path.removeprefix("/api/v1/")
        if call.headers.get("user-api-key") != API_KEY:
            return Reply(401, {"errors": {"code": "unauthorized", "title": "Unauthorized"}})
        if self.now < self._silence_until.get(url.path, 0):
            self.objections.append(f"/{route} was called within a minute of a 429")
        lists = {"booking_revisions/feed": self._feed, "booking_revisions": self._list, "rate_plans": self._rate_plans}
        query = {name: values[0] for name, values in parse_qs(url.query).items()}
        if call.method == "GET" and route in lists:
            return self._page(lists[route](query), query)
        if call.method == "GET" and route in ("properties/options", "room_types/options", "rate_plans/options"):
            return Reply(200, {"data": self._options(route.split("/")[0], query)})
        if call.method == "POST" and (match := re.fullmatch(r"booking_revisions/([^/]+)/ack", route)):
            return self._acknowledge(match[1])
        if call.method == "POST" and route in RULES and call.headers.get("content-type") == "application/json":
            return self._update(route, call)
        self.objections.append(f"there is no {call.method} {url.path}")
        return Reply(404, {"errors": {"code": "resource_not_found", "title": "Resource Not Found"}})

    def _count(self, rooms, change):
        for room in rooms:
            if room["room_type_id"] not in self.names:
                continue
            for night in nights_of(room["checkin_date"], room["checkout_date"]):
                cell = self.held[self.names[room["room_type_id"]]][night]
                if "availability" in cell:
                    cell["availability"] += change

    def _feed(self, query):
        return self._chosen(self.unacknowledged, query)

    def _list(self, query):
        since = "" if self.ignores_filter else query.get("filter[inserted_at][gte]", "")
        if since and not re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d", since):
            self.objections.append(f"a time that is not written as Channex does: {since}")
        return self._chosen([each for each in self.revisions if each["inserted_at"] >= since], query)

    def _chosen(self, revisions, query):
        wanted = None if self.ignores_filter else query.get("filter[property_id]")
        found = [each for each in revisions if wanted in (None, each["property_id"])]
        found.sort(key=lambda each: each["inserted_at"], reverse=query.get("order[inserted_at]") != "asc")
        return [{"type": "booking_revision", "id": each["id"], "attributes": each} for each in found]

    def _rate_plans(self, query):
        if query.get("filter[property_id]") != self.property_id:
            return []
        return [
            {
                "type": "rate_plan",
                "id": self.products[name],
                "attributes": {"id": self.products[name], "title": name, "rate_mode": "manual", **terms},
                "relationships": {"room_type": {"data": {"type": "room_type", "id": self.rooms[name.split("/")[0]]}}},
            }
            for name, terms in self.rate_plans.items()
        ]

    def _options(self, collection, query):
        """The short lists for selectors, which have no pages."""

        def option(kind, its_id, **attributes):
            return {"type": kind, "id": its_id, "attributes": {"id": its_id, **attributes}}

        def titled(name):
            return {"title": self.titles.get(name, name), "property_id": self.property_id}

        if collection == "properties":
            return [option("property", its_id, **facts) for its_id, facts in self.properties.items()]
        if query.get("filter[property_id]") != self.property_id:
            return []
        if collection == "room_types":
            return [option("room_type", its_id, **titled(name)) for name, its_id in self.rooms.items()]
        return [
            option("rate_plan", its_id, **titled(name), room_type_id=self.rooms[name.split("/")[0]])
            for name, its_id in self.products.items()
        ]

    def _page(self, items, query):
        page = int(query.get("pagination[page]", 1))
        limit = int(query.get("pagination[limit]", 10))
        if page < 1 or not 1 <= limit <= 100:
            self.objections.append(f"page {page} of {limit} items was asked for")
            return Reply(422, {"errors": {"code": "validation_error", "title": "Validation Error"}})
        data = items[(page - 1) * limit : page * limit]
        return Reply(200, {"data": data, "meta": {"page": page, "limit": limit, "total": len(items)}})

    def _acknowledge(self, revision_id):
        revision = next((each for each in self.revisions if each["id"] == revision_id), None)
        if not revision:
            return Reply(404, {"errors": {"code": "resource_not_found", "title": "Resource Not Found"}})
        if revision["property_id"] != self.property_id:
            self.objections.append("another property's revision was acknowledged")
        self.before_acknowledging(revision)
        self.unacknowledged[:] = [each for each in self.unacknowledged if each is not revision]
        return Reply(200, {"meta": {"message": "Success"}})

    def _update(self, route, call):
        if sum(update.route == route and self.now - update.at < 60 for update in self.updates) >= 10:
            self.objections.append(f"over 10 calls in a minute to /{route}")
            return self.too_many_requests(call)
        values = call.json["values"]
        if not values or len(call.body) >= 10_000_000:
            self.objections.append(f"a call of {len(values)} values and {len(call.body)} bytes")
        self.updates.append(Update(route, values, self.now, new_id()))
        id_key, known = ("room_type_id", self.rooms) if route == "availability" else ("rate_plan_id", self.products)
        warnings, latest = [], {}
        for value in values:
            fields = fields_of(value)
            is_ours = value["property_id"] == self.property_id and value.get(id_key) in known.values()
            is_valid = all(name in RULES[route] and RULES[route][name](content) for name, content in fields.items())
            if not (is_ours and fields and is_valid and self.today <= value["date_from"] <= value["date_to"]):
                self.objections.append(f"a wrong value: {value}")
                continue
            if ("min_stay_arrival" in fields) != ("min_stay_through" in fields):
                self.objections.append(f"one kind of minimum stay without the other: {value}")
            before = latest.get(value[id_key])
            if before and fields_of(before) == fields and len(days_between(before["date_to"], value["date_from"])) == 2:
                self.objections.append(f"equal days were not merged: {before} and {value}")
            latest[value[id_key]] = value
            if complaints := self.complaints_about(value):
                warnings.append({**value, "warning": complaints})
                continue
            for day in days_between(value["date_from"], value["date_to"]):
                self.held[self.names[value[id_key]]][day].update(fields)
        tasks = [{"id": self.updates[-1].task_id, "type": "task"}] if len(warnings) < len(values) else []
        meta = {"message": "Success", "warnings": warnings} if warnings else {"message": "Success"}
        return Reply(200, {"data": tasks, "meta": meta})
