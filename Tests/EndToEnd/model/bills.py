"""The charges of a booking's nights. Each night keeps the rules of the day that it was sold."""

from dataclasses import replace
from types import SimpleNamespace

from EndToEnd.model.charges import Guests, apply_charges
from EndToEnd.model.money import rounded, share


def covers(charge, room):
    return room in charge.get("rooms", [room])


def is_per_stay(charge):
    return charge.get("per", "").endswith("stay")


def todays_rates(hotel, bed):
    return {
        charge["code"]: charge
        for charge in hotel.settings["charges"]
        if covers(charge, bed.room) and (bed.cots or not charge.get("optional"))
    }


def rates_of_a_later_sale(hotel, bed):
    """Today's rates, but the charges per stay that the room already has, and no others."""
    today = todays_rates(hotel, bed)
    nightly = {code: charge for code, charge in today.items() if not is_per_stay(charge)}
    return nightly | {code: charge for code, charge in bed.rates.items() if is_per_stay(charge)}


def rates_after_a_move(hotel, old, new, keep_prices):
    rates = {code: charge for code, charge in old.rates.items() if new.cots or code != "COT"}
    if new.cots and not old.cots:
        rates["COT"] = hotel.extras["COT"]
    if keep_prices or new.room == old.room:
        return rates
    today = todays_rates(hotel, new)
    gained = {code: charge for code, charge in today.items() if not covers(charge, old.room)}
    return gained | {code: charge for code, charge in rates.items() if covers(charge, new.room)}


def lines_of(hotel, beds, night):
    """However often a room's guests move, its nights are one stay to the charges."""
    bed = beds[night]
    # Taxes in percent may be on the others, so they come last.
    charges = sorted(bed.rates.values(), key=lambda charge: "percent" in charge)
    as_sold = SimpleNamespace(
        settings={"charges": [charge | {"rooms": [bed.room]} for charge in charges]},
        money=hotel.money,
    )
    prices = {each: beds[each].price for each in beds}
    guests = Guests(bed.adults, [])
    lines = apply_charges(as_sold, bed.room, prices, guests, {"COT": bed.cots}, only=night)
    return {charge["code"]: amount for charge, amount in lines}


def billed(hotel, beds, closed=()):
    """The beds in order, with their lines worked out again on all but the `closed` nights."""
    beds = dict(sorted(beds.items()))
    for night, bed in beds.items():
        if night not in closed and bed.price is not None:
            beds[night] = replace(bed, lines=lines_of(hotel, beds, night))
    return beds


def given_up(bed, is_waived):
    """A later night of a stay that ends early. Only its price stays, with the taxes on that."""
    if is_waived:
        return replace(bed, price=0, lines={})
    lines = {}
    for code, amount in bed.lines.items():
        charge = bed.rates[code]
        if charge.get("included"):
            lines[code] = amount
        elif "percent" in charge:
            lines[code] = rounded(bed.price * share(charge["percent"]))
    return replace(bed, lines=lines)
