"""Ways of putting entries on a booking's account."""

import uuid

# 30% at booking, and the rest 14 days before arrival.
DEPOSIT = [{"code": "FLEX", "payments": [{"percent": 30}, {"days_before": 14, "percent": 100}]}]
THREE_NIGHTS = ("2027-03-01", "2027-03-04")


def enter(desk, booking, kind="transactions", once=None, headers=None, query="", **body):
    headers = {"Idempotency-Key": once or str(uuid.uuid4()), **(headers or {})}
    return desk.server.request("POST", f"{desk.path}/bookings/{booking['id']}/{kind}{query}", body, headers, desk.key)


def pay(desk, booking, amount, method="cash", **more):
    return enter(desk, booking, amount=amount, method=method, **more).expect(201)


def sell(desk, booking, name, amount):
    return enter(desk, booking, "items", name=name, amount=amount).expect(201)


def sums(booking):
    return [booking[name] for name in ("owed", "paid", "balance", "due")]


def listed(desk, balance):
    return [booking["id"] for booking in desk.bookings(balance=balance)]


def event_types(desk):
    return [event["type"] for event in desk.server.get(f"{desk.path}/events", key=desk.key)["events"]]


def report(desk, first="2027-01-01", last="2027-03-31", **query):
    return desk.server.get(f"{desk.path}/report", key=desk.key, **{"from": first, "to": last}, **query)
