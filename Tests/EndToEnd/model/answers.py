"""What each shopping route must answer. Every function takes the route's own parameters."""

from datetime import date
from fractions import Fraction

from EndToEnd.model.clock import DAY, WEEKDAYS, nights_of
from EndToEnd.model.combinations import Group, party_of
from EndToEnd.model.money import rounded
from EndToEnd.model.shopper import Shopper

ALL_LENGTHS = range(1, 31)


def quote(hotel, check_in, check_out, **shopping):
    shopper = Shopper(hotel, **shopping)
    offers = shopper.offers(check_in, check_out)
    return {
        "property": hotel.code,
        "currency": hotel.currency,
        **stay_fields(check_in, check_out),
        "offers": offers,
        "unavailable": shopper.refusals(check_in, check_out),
        "alternatives": [] if offers else alternatives(shopper, check_in, check_out),
    }


def stay_fields(check_in, check_out):
    return {"check_in": str(check_in), "check_out": str(check_out), "nights": (check_out - check_in).days}


def alternatives(shopper, check_in, check_out):
    moves = sorted(
        ((first, last) for first in range(-7, 8) for last in range(-7, 8)),
        key=lambda move: (abs(move[0]) + abs(move[1]), abs(move[1] - move[0]), move),
    )
    found = []
    for first, last in moves:
        stay = check_in + DAY * first, check_out + DAY * last
        if len(found) < 5 and (stay[1] - stay[0]).days in ALL_LENGTHS and (cheapest := shopper.cheapest(*stay)):
            found.append(stay_fields(*stay) | cheapest)
    return found


def combinations(hotel, check_in, check_out, parties, **shopping):
    group = Group(hotel, parties, **shopping)
    rooms = [
        {"offers": shopper.offers(check_in, check_out), "unavailable": shopper.refusals(check_in, check_out)}
        for shopper in group.shoppers
    ]
    return {"rooms": rooms, "cheapest": group.combination(check_in, check_out)}


def check_outs(hotel, check_in, parties=None, **shopping):
    shopper = Group(hotel, parties, **shopping) if parties else Shopper(hotel, **shopping)
    entries = []
    for length in ALL_LENGTHS:
        check_out = check_in + DAY * length
        cheapest = shopper.cheapest(check_in, check_out)
        entry = {"date": str(check_out), "nights": length, "offer": cheapest}
        if cheapest:
            entry["reasons"] = []
        elif not parties:
            refusals = [each["reasons"] for each in shopper.refusals(check_in, check_out)]
            entry["reasons"] = min(refusals, key=len, default=[])
        entries.append(entry)
    return {"check_in": str(check_in), "currency": hotel.currency, "check_outs": entries}


def search(hotels, check_in, check_out, properties=None, currency=None, sort="code", lang=None, **shopping):
    results = [
        {"property": hotel.code, "name": hotel.name(hotel.settings, lang), "currency": hotel.currency, **cheapest}
        for hotel in sorted(hotels, key=lambda hotel: hotel.code)
        if hotel.code in (properties or [hotel.code])
        and currency in (None, hotel.currency)
        and (cheapest := Shopper(hotel, **shopping).cheapest(check_in, check_out))
    ]
    return sorted(results, key=lambda result: Fraction(result["total"])) if sort == "total" else results


def calendar(hotel, month=None, months=1, nights=None, week_start="monday", pad="none", parties=None, **shopping):
    clock = hotel.clock
    group = Group(hotel, parties, **shopping) if parties else None
    shopper = Shopper(hotel, **shopping, **(party_of(parties[0]) if parties else {}))
    lengths = [nights] if nights else ALL_LENGTHS
    first = date.fromisoformat(f"{month}-01") if month else clock.today.replace(day=1)
    views = []
    for _ in range(months):
        following = (first + DAY * 31).replace(day=1)
        leading = (first.weekday() - WEEKDAYS.index(week_start)) % 7
        weeks = (leading + (following - first).days + 6) // 7
        corner = first - DAY * leading
        span = {"none": (first, following), "weeks": (corner, corner + DAY * 7 * weeks)}
        days = [
            {"date": str(day), "position": "previous" if day < first else "current" if day < following else "next"}
            | night_status(shopper, day)
            | (combinations_at(group, day, lengths) if group else stays_at(shopper, day, lengths))
            for day in nights_of(*span.get(pad, (corner, corner + DAY * 42)))
        ]
        views.append({"month": f"{first:%Y-%m}", "leading_days": leading, "weeks": weeks, "days": days})
        first = following
    edges = {name: str(getattr(clock, name)) for name in ("today", "first_day", "last_day")}
    return {"property": hotel.code, "currency": hotel.currency, **edges, "months": views}


def night_status(shopper, day):
    hotel = shopper.hotel
    on_sale = {}  # By room type, the most that any of its products has free.
    for room, plan in shopper.products:
        is_stopped = hotel.is_closed("stop_sell", room, plan, day)
        if shopper.fits(room) and shopper.price(room, plan, day) and not is_stopped:
            on_sale[room] = max(on_sale.get(room, 0), shopper.free(room, plan, day))
    enough = [free for free in on_sale.values() if free >= shopper.rooms]
    if day < hotel.clock.first_day:
        status = "past"
    elif day >= hotel.clock.last_day or not on_sale:
        status = "closed"
    else:
        status = "open" if enough else "sold_out"
    rooms_left = sum(enough) if status == "open" else 0
    return {"status": status, "rooms_left": rooms_left, "label": hotel.on(None, None, day).get("label")}


def stays_at(shopper, day, lengths):
    hotel = shopper.hotel
    bookable = {product: found for product in shopper.products if (found := shopper.lengths(*product, day, lengths))}
    shortest = []
    for (room, plan), (length, *_) in bookable.items():
        total = shopper.total(room, plan, day, day + DAY * length)
        per_night = Fraction(total, length)
        stay = {"room": room, "plan": plan, "nights": length, "total": hotel.written(total)}
        shortest.append((per_night, length, stay | {"nightly": hotel.written(rounded(per_night))}))
    return {
        "nights": sorted({length for found in bookable.values() for length in found}),
        "check_in": bool(bookable),
        "check_out": any(
            shopper.is_bookable(*product, day - DAY * length, day) for length in lengths for product in shopper.products
        ),
        "from": min(shortest, key=lambda each: each[:2])[2] if shortest else None,
    }


def combinations_at(group, day, lengths):
    hotel = group.hotel
    bookable = [length for length in lengths if group.can_stay(day, day + DAY * length)]
    lowest = None
    if bookable:
        shortest = bookable[0]
        lowest = group.cheapest(day, day + DAY * shortest)
        nightly = rounded(Fraction(hotel.money(lowest["total"]), shortest))
        lowest |= {"nights": shortest, "nightly": hotel.written(nightly)}
    return {
        "nights": bookable,
        "check_in": bool(bookable),
        "check_out": any(group.can_stay(day - DAY * length, day) for length in lengths),
        "from": lowest,
    }


def details(hotel, lang=None):
    """`GET P`, as a caller with no promo code sees it."""

    def described(source):
        description = {"description": hotel.text(source["description"], lang)} if "description" in source else {}
        return {"code": source["code"], "name": hotel.name(source, lang)} | description

    return {
        "name": hotel.name(hotel.settings, lang),
        "rooms": [described(room) for room in hotel.rooms.values()],
        "plans": [described(plan) for code, plan in hotel.plans.items() if hotel.is_visible(code, None)],
    }
