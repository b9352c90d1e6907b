"""Random property files that use every setting."""

from EndToEnd.model.clock import DAY, Clock
from EndToEnd.model.money import DIGITS, written

# Offsets of 30 and 45 minutes, both sides of the date line, and clocks that change at midnight or by half an hour.
ZONES = (
    "Europe/Lisbon Europe/Berlin America/Los_Angeles America/Santiago America/St_Johns America/Havana Asia/Kathmandu "
    "Australia/Lord_Howe Pacific/Kiritimati Pacific/Pago_Pago Pacific/Chatham"
).split()
PROMO_CODES = ["Friends", "SPRING-27"]


class Dice:
    """Draws the values of one property."""

    def __init__(self, rng, currency, today):
        self.rng = rng
        self.currency = currency
        self.today = today

    def some(self, chance, **values):
        return {name: value for name, value in values.items() if self.rng.random() < chance}

    def subset(self, items):
        return self.rng.sample(list(items), self.rng.randint(1, len(items)))

    def amount(self, low, high):
        """Often round, so that ties between products, nights and promotions are common."""
        units = self.rng.randint(low, high)
        return written(units // 1000 * 1000 or 500 if self.rng.random() < 0.5 else units or 1, self.currency)

    def percent(self, low, high):
        return self.rng.choice([self.rng.randint(low, high), round(self.rng.uniform(low, high), 4), 10, 12.5])

    def span(self, first, last, chance, start=(-10, 60)):
        begins = self.today + DAY * self.rng.randint(*start)
        return self.some(chance, **{first: str(begins), last: str(begins + DAY * self.rng.randint(0, 40))})

    def bands(self):
        ages = sorted(self.rng.sample(range(3, 18), self.rng.randint(1, 3)))
        return [{"max_age": age, "price": self.rng.choice(["0", self.amount(500, 3000)])} for age in ages]


def random_settings(rng, code, now):
    settings = {"code": code, "time_zone": rng.choice(ZONES), "currency": rng.choice([*DIGITS, "EUR", "EUR"])}
    dice = Dice(rng, settings["currency"], Clock(settings, now).today)
    settings |= dice.some(
        0.6,
        name=f"Hotel “{code}”",
        check_in_time=rng.choice(["00:30", "01:30", "02:15", "14:00", "23:30"]),
        same_day_until=rng.choice(["00:00", "12:00", "18:00", "23:30", "24:30", "25:30", "26:15", "30:00"]),
        horizon_days=rng.choice([60, 80, 100, 365, 1095]),
        infant_max_age=rng.randint(0, 2),
    )
    settings |= dice.some(0.2, min_nights=2, max_nights=rng.randint(10, 29))
    rooms = rng.sample(["SGL", "DBL", "FAM", "STE"], rng.randint(1, 3))
    settings["rooms"] = [random_room(dice, code) for code in rooms]
    settings["plans"] = random_plans(dice, rooms)
    settings["promotions"] = [random_promotion(dice, f"PR{n}", settings) for n in range(rng.randint(0, 5))]
    settings["charges"] = []
    for number in range(rng.randint(0, 5)):
        settings["charges"].append(random_charge(dice, f"CH{number}", rooms, settings["charges"]))
    return settings


def random_room(dice, code):
    guests = dice.rng.choice([2, 3, 4, 5, 6, 6])
    room = {"code": code, "count": dice.rng.randint(1, 6), "max_guests": guests}
    return (
        room | {"standard_guests": dice.rng.randint(1, min(3, guests))} | dice.some(0.3, max_adults=max(2, guests - 2))
    )


def random_plans(dice, rooms):
    rng = dice.rng
    plans = []
    sold_in = {}
    for code in rng.sample(["FLEX", "SAVER", "HB", "BB", "CORP"], rng.randint(1, 5)):
        plan = {"code": code}
        allowed = rooms
        if plans and rng.random() < 0.7:
            parent = rng.choice([plans[-1], rng.choice(plans)])["code"]
            allowed = sold_in[parent]
            plan["derived"] = {"from": parent} | dice.some(
                0.5,
                percent=dice.percent(-40, 30),
                amount=rng.choice(["", "-"]) + dice.amount(100, 7000),
                amount_per_guest=dice.amount(500, 3000),
                round_to=written(rng.choice([5, 100, 500]), dice.currency),
            )
        else:
            plan |= dice.some(0.85, extra_adult=dice.amount(1000, 4000))
        plan |= dice.some(0.5, child_prices=dice.bands(), cancellation=random_cancellation(dice))
        plan |= dice.some(0.25, rooms=dice.subset(allowed))
        plan |= dice.some(0.15, min_nights=rng.randint(2, 4), max_nights=rng.randint(5, 20))
        plan |= dice.some(0.15, min_advance_days=rng.randint(1, 20), max_advance_days=rng.randint(25, 70))
        sold_in[code] = plan.get("rooms", allowed)
        plans.append(plan)
    return rng.sample(plans, len(plans))  # A derived plan may be listed before its parent.


def random_cancellation(dice):
    rng = dice.rng
    starts = rng.sample([{}, *({"days_before": days} for days in (0, 1, 2, 7, 14, 30))], rng.randint(1, 3))
    return [start | rng.choice([{"percent": dice.percent(1, 100)}, {"nights": rng.randint(1, 3)}]) for start in starts]


def random_promotion(dice, code, settings):
    rng = dice.rng
    stay = dice.rng.randint(2, 7)
    kinds = [
        {"percent": dice.percent(1, 50)},
        {"amount_per_night": dice.amount(500, rng.choice([2000, 15000]))},
        {"free_nights": {"stay": stay, "free": rng.randint(1, min(2, stay - 1))}},
    ]
    conditions = dice.some(
        0.2,
        rooms=dice.subset([room["code"] for room in settings["rooms"]]),
        plans=dice.subset([plan["code"] for plan in settings["plans"]]),
        min_nights=rng.randint(2, 5),
        min_advance_days=rng.randint(1, 20),
        max_advance_days=rng.randint(20, 50),
        promo_code=rng.choice(PROMO_CODES),
    )
    windows = dice.span("stay_from", "stay_to", 0.3) | dice.span("book_from", "book_to", 0.2, start=(-10, 1))
    named = dice.some(0.5, name=f"Offer {code}", group=rng.choice(["", "member", "season"]))
    return {"code": code} | rng.choice(kinds) | conditions | windows | named


def random_charge(dice, code, rooms, earlier):
    rng = dice.rng
    per = rng.choice(["night", "guest_night", "stay", "guest_stay"])
    fixed = {"amount": dice.amount(50, 3000), "per": per} | dice.some(
        0.6 * ("guest" in per), min_age=rng.randint(3, 17)
    )
    bases = [charge["code"] for charge in earlier if not charge.get("included")]
    added = {"percent": dice.percent(1, 25)} | (dice.some(0.7, on=dice.subset(bases)) if bases else {})
    included = {"percent": dice.percent(1, 25), "included": True}
    scope = dice.some(
        0.2, rooms=dice.subset(rooms), exempt_from_nights=rng.randint(3, 14), max_nights=rng.randint(1, 7)
    )
    return (
        {"code": code, "kind": rng.choice(["tax", "fee"])}
        | rng.choice([fixed, fixed, added, included])
        | scope
        | dice.span("from", "to", 0.2)
        | dice.some(0.3, name=f"Charge {code}", pay_at_property=True)
    )
