"""Taxes, fees and extras, one night at a time."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction

from EndToEnd.model.clock import within
from EndToEnd.model.money import rounded, share


@dataclass
class Guests:
    """A party without its infants."""

    adults: int
    children: list

    @property
    def size(self):
        return self.adults + len(self.children)


def covers(charge, room, plan):
    return room in charge.get("rooms", [room]) and plan in charge.get("plans", [plan])


def in_room(charge, room):
    return charge | {"amount": charge["by_room"][room]} if room in charge.get("by_room", {}) else charge


def payers(charge, guests):
    adults = 0 if "max_age" in charge else guests.adults
    return adults + sum(charge.get("min_age", 0) <= age <= charge.get("max_age", 17) for age in guests.children)


def rate(charge, guests):
    """A percent falls on its payers' share, by heads."""
    return share(charge["percent"]) * Fraction(payers(charge, guests), guests.size)


def is_due(hotel, charge, left, index, night, guests):
    price = Fraction(left[night], guests.size) if charge.get("price_per") == "guest" else left[night]
    return (
        len(left) < charge.get("exempt_from_nights", len(left) + 1)
        and within(night, charge.get("from"), charge.get("to"))
        and index < charge.get("max_nights", len(left))
        and ("min_price" not in charge or price >= hotel.money(charge["min_price"]))
        and ("below_price" not in charge or price < hotel.money(charge["below_price"]))
    )


def fixed_part(hotel, charge, index, guests):
    if charge["per"].endswith("stay") and index > 0:
        return 0
    if not charge["per"].startswith("guest"):
        return hotel.money(charge["amount"])
    return hotel.money(charge["amount"]) * payers(charge, guests)


def included_part(charge, due, price, parts, guests):
    included = [each for each in due if each.get("included")]

    def inside(base, covering):
        return base * rate(charge, guests) / (1 + sum(rate(each, guests) for each in covering))

    exact = inside(price, included)
    for code in charge.get("on", []):
        exact += inside(parts[code], [each for each in included if code in each.get("on", [])])
    return rounded(exact)


def apply_charges(hotel, room, left, guests, extras, only=None, plan=None):
    """Each (charge, amount) above zero, over the whole stay or for `only` one of its nights.

    `left` has the nights' discounted prices, and `extras` counts by code.
    """
    charges = [each for each in hotel.settings.get("charges", []) if not each.get("optional") or each["code"] in extras]
    charges = [each for each in charges if covers(each, room, plan)]
    sums = Counter()
    for index, (night, price) in enumerate(left.items()):
        if only not in (None, night):
            continue
        due = [charge for charge in charges if is_due(hotel, charge, left, index, night, guests)]
        parts = Counter()
        for charge in due:
            if charge.get("included"):
                part = included_part(charge, due, price, parts, guests)
            elif "percent" in charge:
                base = price + sum(parts[code] for code in charge.get("on", []))
                part = rounded(base * rate(charge, guests))
            else:
                part = fixed_part(hotel, in_room(charge, room), index, guests) * extras.get(charge["code"], 1)
            parts[charge["code"]] = part
        sums.update(parts)
    return [(charge, sums[charge["code"]]) for charge in charges if sums[charge["code"]]]


def extra_amount(hotel, extra, room, plan, left, guests):
    """Of one, before taxes on it."""
    lines = apply_charges(hotel, room, left, guests, {extra["code"]: 1}, plan=plan)
    return sum(amount for charge, amount in lines if charge is extra)
