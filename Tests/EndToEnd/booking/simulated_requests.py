"""What a simulation's client may ask next. A request is a function of a desk, so that it can be repeated anywhere."""

import uuid

from EndToEnd.inn import order, room
from EndToEnd.model.clock import DAY, nights_of
from EndToEnd.model.random_data import stay_of

ACTIONS_BY_STATUS = {
    "held": ["confirm", "confirm", "change", "cancel"],
    # Few stays have begun, so checking in needs the most weight to happen in every run.
    "confirmed": ["confirm", "change", "change", "move", "extend", "cancel", "cancel", "no-show", *["check-in"] * 4],
    "checked_in": ["move", "extend", "extend", "check-out"],
    "checked_out": ["reinstate"],
    "cancelled": ["reinstate"],
    "expired": ["reinstate"],
    "no_show": ["reinstate"],
}
ACTIONS = sorted({"create"}.union(*ACTIONS_BY_STATUS.values()))


def possible_actions(hotel, booking):
    today = hotel.clock.today
    check_in, check_out = stay_of(booking).values()
    is_in_one_piece = all(stay_of(each) == stay_of(booking) for each in booking["rooms"])
    conditions = {
        "check-in": check_in < today < check_out,
        "no-show": check_in <= today,
        "change": is_in_one_piece,
        "extend": is_in_one_piece,
        "move": is_in_one_piece and check_out > max(today, check_in + DAY),
    }
    return [action for action in ACTIONS_BY_STATUS.get(booking["status"], []) if conditions.get(action, True)]


def random_stay(rng, hotel):
    """Some began in the last days, so that there are guests to check in and out."""
    check_in = hotel.clock.today + DAY * rng.randint(-3, 14)
    return {"check_in": str(check_in), "check_out": str(check_in + DAY * rng.randint(1, 5))}


def random_room(rng, hotel):
    chosen = room(rng.choice(list(hotel.rooms)), rng.choice(["FLEX", "SAVER"]))
    if hotel.extras and rng.random() < 0.3:
        chosen["extras"] = [{"code": "COT", "count": 1}]
    if rng.random() < 0.2:
        chosen["price"] = "70"
    return chosen


def own_terms(rng, stay):
    """Dates inside the booking's, each night at an agreed price."""
    nights = nights_of(*stay_of(stay).values())
    first, last = sorted(rng.choices(nights, k=2))
    prices = [str(rng.randint(50, 90)) for _ in nights_of(first, last + DAY)]
    return {"check_in": str(first), "check_out": str(last + DAY), "prices": prices}


def random_force(rng):
    """Never `sold_out`, so that nothing may be oversold."""
    return rng.choice([["past"], ["past", "min_stay"]])


def creation(rng, hotel, note):
    stay = random_stay(rng, hotel)
    rooms = [random_room(rng, hotel) for _ in range(rng.choice([1, 1, 2]))]
    if len(rooms) == 2 and rng.random() < 0.3:
        rooms[1].pop("price", None)
        rooms[1] |= own_terms(rng, stay)
    guest = {"name": "Guest One", "note": note}
    body = order(**stay, rooms=rooms, hold=rng.random() < 0.4, guest=guest, force=random_force(rng))
    idempotency_key = str(uuid.UUID(int=rng.getrandbits(128)))
    return lambda desk: desk.post(body, idempotency_key)


def request_for(rng, hotel, action, booking):
    check_in, check_out = stay_of(booking).values()
    rooms = [random_room(rng, hotel) for _ in booking["rooms"]]
    if action == "change":
        change = rng.choice([random_stay(rng, hotel), {"rooms": rooms[:1]}, {"rooms": [rooms[0], room()]}])
    elif action == "extend":
        change = {"check_out": str(check_out + DAY)}
    elif action == "move":
        first_night = rng.choice(nights_of(max(hotel.clock.today, check_in + DAY), check_out))
        change = {"rooms": rooms, "from": str(first_night)}
    else:
        body = {"penalty": "0"} if action in ("cancel", "no-show") and rng.random() < 0.3 else None
        return lambda desk: desk.act(booking, action, body)
    change["force"] = random_force(rng)
    return lambda desk: desk.change(booking, **change)
