"""The search among places, one room type and one stay at a time."""

import math
from collections import ChainMap
from decimal import ROUND_HALF_UP, Decimal

from EndToEnd.model.shopper import Shopper

EARTH_KM = 6371.0088


def stated_place(room):
    return {key: room[key] for key in ("location", "address") if key in room}


def place_of(hotel, room):
    """A let's own place, or that of its parts or its whole. Another room type has none."""
    if stated_place(room):
        return stated_place(room)
    rooms = hotel.rooms.values()
    if room.get("made_of"):
        places = [stated_place(each) for each in rooms if each["code"] in room["made_of"]]
        return dict(ChainMap(*places)) if all(places) else {}
    places = [stated_place(each) for each in rooms if room["code"] in each.get("made_of", {})]
    return next(filter(None, places), {})


def rough(place):
    hundredth = Decimal("0.01")
    return place and {axis: float(Decimal(str(at)).quantize(hundredth, ROUND_HALF_UP)) for axis, at in place.items()}


def shown_location(hotel, room):
    if own := place_of(hotel, room).get("location"):
        return rough(own)
    stands_for_a_let = any(list(place_of(hotel, each)) == ["address"] for each in hotel.rooms.values())
    place = hotel.settings.get("location")
    return rough(place) if stands_for_a_let else place


def unit_vector(latitude, longitude):
    north, east = math.radians(latitude), math.radians(longitude)
    return math.cos(north) * math.cos(east), math.cos(north) * math.sin(east), math.sin(north)


def distance_km(near, place):
    chord = math.dist(unit_vector(*near), unit_vector(**place))
    return 2 * EARTH_KM * math.asin(min(1, chord / 2))


def suits(hotel, room, near=None, within_km=math.inf, amenities=(), min_bedrooms=0):
    place = shown_location(hotel, room)
    if near and not (place and distance_km(near, place) <= within_km):
        return False
    has = hotel.settings.get("amenities", []) + room.get("amenities", [])
    return set(amenities) <= set(has) and room.get("bedrooms", 0) >= min_bedrooms


def results_at(hotel, stays, party, each, lang, wishes):
    """The cheapest offer of each listing: the earliest of equals, and then the first room type."""
    shoppers = {code: Shopper(hotel, room=code, **party) for code in hotel.rooms}
    best = {}
    for stay in stays:
        for code, room in hotel.rooms.items():
            offer = suits(hotel, room, **wishes) and shoppers[code].cheapest(*stay)
            is_alone = each == "room" or (each == "let" and bool(place_of(hotel, room)))
            listing = code if is_alone else None
            if not offer or (listing in best and Decimal(best[listing]["total"]) <= Decimal(offer["total"])):
                continue
            best[listing] = offer | {
                "property": hotel.code,
                "kind": "room" if is_alone else "property",
                "name": hotel.name(room if is_alone else hotel.settings, lang),
                "location": shown_location(hotel, room),
                "check_in": str(stay[0]),
            }
    return best.values()


def search(hotels, stays, party, each="property", sort="code", currency=None, max_total=None, lang=None, **wishes):
    only_listed = wishes.pop("listed", False)
    results = [
        result
        for hotel in hotels
        if currency in (None, hotel.currency) and (not only_listed or hotel.settings.get("listed"))
        for result in results_at(hotel, stays, party, each, lang, wishes)
        if max_total is None or Decimal(result["total"]) <= Decimal(max_total)
    ]
    results.sort(key=lambda result: (result["property"], result["kind"] == "property", result["room"].lower()))
    if near := wishes.get("near"):
        for result in results:
            result["distance_km"] = round(distance_km(near, result["location"]), 1)
    if sort == "total":
        results.sort(key=lambda result: Decimal(result["total"]))
    if sort == "distance":
        results.sort(key=lambda result: round(1000 * distance_km(near, result["location"])))
    return results
