"""One kind of property with many kinds of rule, in a usual size and at the limits of its file."""

import random
from dataclasses import dataclass
from datetime import timedelta

from Benchmarks.hotels import FIRST_NIGHT

HORIZON = 1095
DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
PLANS = ["BASE", "BREAKFAST", "HALF", "MEMBER", "ADVANCE"]


@dataclass(frozen=True)
class Size:
    room_types: int
    seasons: int
    promotions: int
    charges: int


USUAL = Size(room_types=10, seasons=5, promotions=5, charges=2)
LARGEST = Size(room_types=100, seasons=50, promotions=50, charges=20)


def room_type(number: int, rng: random.Random) -> dict:
    room = {"code": f"T{number}", "count": rng.randint(1, 5), "max_guests": 5, "standard_guests": 2}
    if number % 4 == 1:
        room["turnover_nights"] = 1
    if number % 2 == 0:
        room["gap_min_nights"] = 2
    if number % 10 == 5:
        room["made_of"] = {f"T{number - 1}": 1, f"T{number - 3}": 1}
    return room


def season(number: int, count: int) -> dict:
    """The seasons share out one year between them."""
    first = FIRST_NIGHT + timedelta(days=360 * number // count)
    last = FIRST_NIGHT + timedelta(days=360 * (number + 1) // count - 1)
    return {"code": f"S{number}", "dates": [{"from": f"{first:%m-%d}", "to": f"{last:%m-%d}"}]}


def plans(seasons: list[str], rng: random.Random) -> list[dict]:
    """Each derives from the one before it, and every season changes them all."""
    base = {
        "code": PLANS[0],
        "extra_adult": "25",
        "child_prices": [{"max_age": 3, "price": "0"}, {"max_age": 11, "percent": 40}],
        "cancellation": [{"days_before": 7, "nights": 1}],
        "payments": [{"percent": 25}],
        "by_season": {code: {"extra_adult": str(rng.randint(15, 40))} for code in seasons},
    }
    derived = [
        {
            "code": code,
            "derived": {
                "from": parent,
                "percent": rng.randint(-6, 4),
                "amount_per_guest": "2",
                "round_to": "0.50",
            },
            "by_season": {each: {"derived": {"percent": rng.randint(-6, 4)}} for each in seasons},
        }
        for parent, code in zip(PLANS, PLANS[1:], strict=False)
    ]
    return [base, *derived]


def promotion(number: int, rng: random.Random) -> dict:
    """Each is in a group of its own, so they all stack."""
    kinds = [
        {"percent": rng.randint(5, 15) / 10, "stay_days": rng.sample(DAYS, rng.randint(2, 5))},
        {"amount_per_night": f"0.{rng.randint(20, 80)}"},
        {"free_nights": {"stay": rng.randint(6, 14), "free": 1}},
        {"percent": rng.randint(5, 15) / 10, "min_advance_days": rng.randint(0, 60)},
        {
            "amount_per_night": f"0.{rng.randint(20, 80)}",
            "stay_days": rng.sample(DAYS, rng.randint(2, 5)),
        },
    ]
    if number % 10 == 7:
        kinds[2] = {"amount_per_stay": str(rng.randint(2, 9))}
    return {
        "code": f"D{number}",
        "group": f"group{number}",
        "min_nights": rng.randint(1, 4),
        **kinds[number % 5],
    }


def charge(number: int, rng: random.Random) -> dict:
    kinds = [
        {
            "kind": "fee",
            "amount": f"1.{rng.randint(10, 99)}",
            "per": "guest_night",
            "max_nights": rng.randint(7, 30),
        },
        {"kind": "tax", "percent": rng.randint(1, 4), "min_price": str(rng.randint(0, 100))},
        {"kind": "tax", "percent": rng.randint(1, 4), "on": [f"C{number - 2}"]},
        {"kind": "fee", "amount": "6", "per": "night", "optional": True, "stock": 20},
    ]
    return {"code": f"C{number}", **kinds[number % 4]}


def settings(code: str, size: Size, rng: random.Random) -> dict:
    seasons = [season(number, size.seasons) for number in range(size.seasons)]
    return {
        "code": code,
        "time_zone": "Europe/Lisbon",
        "currency": "EUR",
        "horizon_days": HORIZON,
        "rooms": [room_type(number, rng) for number in range(size.room_types)],
        "seasons": seasons,
        "plans": plans([each["code"] for each in seasons], rng),
        "promotions": [promotion(number, rng) for number in range(size.promotions)],
        "charges": [charge(number, rng) for number in range(size.charges)],
    }


def prices(code: str, size: Size, rng: random.Random, tied: bool) -> str:
    """A sheet with a price for every night. Where they are `tied`, it is one price throughout."""
    lines = ["property,room,plan,date,price"]
    for room in range(size.room_types):
        for night in range(HORIZON):
            price = 140 if tied else rng.randint(8000, 22000) / 100
            day = FIRST_NIGHT + timedelta(days=night)
            lines.append(f"{code},T{room},{PLANS[0]},{day},{price:.2f}")
    return "\n".join(lines) + "\n"
