"""The price of one night. None is "no price"."""

from fractions import Fraction

from EndToEnd.model.money import LARGEST_NIGHT, rounded, share


def night_price(hotel, room, plan, night, adults, children):
    work_out = derived_price if hotel.parent(plan) else loaded_price
    price = work_out(hotel, room, plan, night, adults, children)
    return price if price is not None and 0 < price <= LARGEST_NIGHT else None


def band_price(hotel, plan, age):
    bands = [band for band in hotel.plans[plan].get("child_prices", []) if band["max_age"] >= age]
    return hotel.money(min(bands, key=lambda band: band["max_age"])["price"]) if bands else None


def loaded_price(hotel, room, plan, night, adults, children):
    remaining = sorted(age for age in children if band_price(hotel, plan, age) is not None)
    paying = adults + len(children) - len(remaining)
    while remaining and paying < hotel.standard_guests(room):
        remaining.pop()
        paying += 1

    cells = hotel.on(room, plan, night)
    loaded = {int(name[6:]): hotel.money(cell) for name, cell in cells.items() if name.startswith("price_")}
    if enough := [guests for guests in loaded if guests >= paying]:
        price = loaded[min(enough)]
    elif loaded and "extra_adult" in hotel.plans[plan]:
        price = loaded[max(loaded)] + (paying - max(loaded)) * hotel.money(hotel.plans[plan]["extra_adult"])
    else:
        return None
    return price + sum(band_price(hotel, plan, age) for age in remaining)


def derived_price(hotel, room, plan, night, adults, children):
    derived = hotel.plans[plan]["derived"]
    parent = night_price(hotel, room, derived["from"], night, adults, children)
    if parent is None:
        return None
    per_guest = hotel.money(derived.get("amount_per_guest", 0))
    bands = [band_price(hotel, plan, age) for age in children]
    supplements = adults * per_guest + sum(per_guest if band is None else band for band in bands)
    exact = parent * (1 + share(derived.get("percent", 0))) + hotel.money(derived.get("amount", 0)) + supplements
    step = hotel.money(derived["round_to"]) if "round_to" in derived else 1
    return rounded(Fraction(exact) / step) * step
