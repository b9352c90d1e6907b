"""What one party can book at a hotel that does not change meanwhile."""

from functools import cache

from EndToEnd.model.clock import DAY, nights_of
from EndToEnd.model.nightly import night_price
from EndToEnd.model.offer import offer

REASONS = (
    "past beyond_horizon min_advance max_advance party_too_large sold_out no_price stop_sell closed_to_arrival "
    "closed_to_departure min_stay max_stay stay_length"
).split()


class Shopper:
    """Takes the parameters that the shopping routes share."""

    def __init__(self, hotel, adults=2, child_ages=(), rooms=1, room=None, plan=None, promo_code=None):
        infant_max_age = hotel.settings.get("infant_max_age")
        self.hotel, self.adults, self.rooms, self.promo_code = hotel, adults, rooms, promo_code
        self.children = [age for age in child_ages if infant_max_age is None or age > infant_max_age]
        self.products = [each for each in hotel.products if room in (None, each[0]) and plan in (None, each[1])]
        self.price = cache(lambda *night: night_price(hotel, *night, adults, self.children))
        self.is_bookable = cache(lambda *stay: next(self.reasons(*stay), None) is None)
        self.free, self.is_closed, self.inherited = map(cache, (hotel.free, hotel.is_closed, hotel.inherited))

    def fits(self, room):
        guests = self.adults + len(self.children)
        return self.adults <= self.hotel.max_adults(room) and guests <= self.hotel.max_guests(room)

    def reasons(self, room, plan, check_in, check_out):
        hotel, clock, terms = self.hotel, self.hotel.clock, self.hotel.plans[plan]
        if check_in < clock.first_day:
            yield {"code": "past"}
        if check_out > clock.last_day:
            yield {"code": "beyond_horizon"}
        advance = clock.advance(check_in)
        if advance < terms.get("min_advance_days", 0):
            yield {"code": "min_advance", "limit": terms["min_advance_days"]}
        if advance > terms.get("max_advance_days", advance):
            yield {"code": "max_advance", "limit": terms["max_advance_days"]}
        if not self.fits(room):
            yield {"code": "party_too_large"}

        nights = nights_of(check_in, check_out)
        for code, holds in (
            ("sold_out", lambda night: self.free(room, night) < self.rooms),
            ("no_price", lambda night: self.fits(room) and self.price(room, plan, night) is None),
            ("stop_sell", lambda night: self.is_closed("stop_sell", room, plan, night)),
        ):
            if dates := [str(night) for night in nights if holds(night)]:
                yield {"code": code, "dates": dates}
        for code, day in (("closed_to_arrival", check_in), ("closed_to_departure", check_out)):
            if self.is_closed(code, room, plan, day):
                yield {"code": code}

        def limits(end):
            standing = [hotel.settings.get(f"{end}_nights"), terms.get(f"{end}_nights")]
            on_arrival = self.inherited(f"{end}_stay_arrival", room, plan, check_in)
            through = [self.inherited(f"{end}_stay_through", room, plan, night) for night in nights]
            return [limit for limit in (*standing, on_arrival, *through) if limit]

        if len(nights) < (limit := max(limits("min"), default=1)):
            yield {"code": "min_stay", "limit": limit}
        if len(nights) > (limit := min(limits("max"), default=30)):
            yield {"code": "max_stay", "limit": limit}
        allowed = hotel.stay_lengths(room, plan, check_in)
        if allowed is not None and len(nights) not in allowed:
            yield {"code": "stay_length", "allowed": allowed}

    def lengths(self, room, plan, check_in, among):
        return [length for length in among if self.is_bookable(room, plan, check_in, check_in + DAY * length)]

    def offer(self, room, plan, check_in, check_out):
        prices = {night: self.price(room, plan, night) for night in nights_of(check_in, check_out)}
        priced = offer(self.hotel, room, plan, prices, self.adults, self.children, self.promo_code)
        return priced | {"rooms_left": min(self.free(room, night) for night in prices)}

    def offers(self, *stay):
        found = [self.offer(*product, *stay) for product in self.products if self.is_bookable(*product, *stay)]
        return sorted(found, key=lambda each: self.hotel.money(each["total"]))

    def cheapest(self, *stay):
        return next(({name: each[name] for name in ("room", "plan", "total")} for each in self.offers(*stay)), None)

    def refusals(self, *stay):
        return [
            {"room": room, "plan": plan, "reasons": list(self.reasons(room, plan, *stay))}
            for room, plan in self.products
            if not self.is_bookable(room, plan, *stay)
        ]
