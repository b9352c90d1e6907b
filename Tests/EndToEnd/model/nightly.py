"""The price of one night. None is "no price"."""

from fractions import Fraction

from EndToEnd.model.demand import follows_rules
from EndToEnd.model.money import LARGEST_NIGHT, rounded, share


def night_price(hotel, room, plan, night, adults, children, is_ruled=None):
    """The plan that is sold decides whether its whole lineage starts from the loaded prices or the ruled ones."""
    is_ruled = follows_rules(hotel, plan) if is_ruled is None else is_ruled
    work_out = derived_price if hotel.parent(plan) else loaded_price
    price = work_out(hotel, room, plan, night, adults, children, is_ruled)
    return price if price is not None and 0 < price <= LARGEST_NIGHT else None


def band_of(terms, age):
    bands = [band for band in terms.get("child_prices", []) if band["max_age"] >= age]
    return min(bands, key=lambda band: band["max_age"], default=None)


def price_for_adults(hotel, terms, loaded, guests):
    if enough := [count for count in loaded if count >= guests]:
        return loaded[min(enough)]
    if loaded and "extra_adult" in terms:
        highest = max(loaded)
        return loaded[highest] + (guests - highest) * hotel.money(terms["extra_adult"])
    return None


def loaded_price(hotel, room, plan, night, adults, children, is_ruled):
    terms = hotel.plan_on(plan, night)
    standard_guests = hotel.standard_guests(room)
    in_bands = sorted(age for age in children if band_of(terms, age))
    paying = adults + len(children) - len(in_bands)
    while in_bands and paying < standard_guests:
        in_bands.pop()
        paying += 1

    cells = hotel.on(room, plan, night)
    loaded = {int(name[6:]): hotel.money(cell) for name, cell in cells.items() if name.startswith("price_")}
    if is_ruled and hotel.demand:
        loaded = {guests: hotel.demand.price(room, night, price) for guests, price in loaded.items()}
    price = price_for_adults(hotel, terms, loaded, paying)
    if price is None:
        return None
    for age in in_bands:
        band = band_of(terms, age)
        if "price" in band:
            price += hotel.money(band["price"])
        else:
            per_person = Fraction(price_for_adults(hotel, terms, loaded, standard_guests), standard_guests)
            price += rounded(per_person * share(band["percent"]))
    return price


def derived_price(hotel, room, plan, night, adults, children, is_ruled):
    terms = hotel.plan_on(plan, night)
    derived = terms["derived"]
    parent = night_price(hotel, room, derived["from"], night, adults, children, is_ruled)
    if parent is None:
        return None
    per_guest = hotel.money(derived.get("amount_per_guest", 0))

    def supplement(age):
        band = band_of(terms, age)
        if band is None:
            return per_guest
        return hotel.money(band["price"]) if "price" in band else per_guest * share(band["percent"])

    supplements = adults * per_guest + sum(map(supplement, children))
    exact = parent * (1 + share(derived.get("percent", 0))) + hotel.money(derived.get("amount", 0)) + supplements
    step = hotel.money(derived["round_to"]) if "round_to" in derived else 1
    return rounded(Fraction(exact) / step) * step
