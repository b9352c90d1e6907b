"""What one party can book at a hotel that does not change meanwhile."""

from functools import cache

from EndToEnd.model.charges import Guests, covers, extra_amount
from EndToEnd.model.clock import DAY, nights_of
from EndToEnd.model.nightly import night_price
from EndToEnd.model.offer import offer, total_alone
from EndToEnd.model.promotions import apply_promotions

REASONS = (
    "past beyond_horizon min_advance max_advance party_too_large sold_out no_price stop_sell closed_to_arrival "
    "closed_to_departure min_stay max_stay stay_length extra_unavailable"
).split()


def parsed_extras(extras):
    """`["PARK", "COT:2"]` as counts by code."""
    return {code: int(count or 1) for code, _, count in (each.partition(":") for each in extras)}


class Shopper:
    """Takes the parameters that the shopping routes share."""

    def __init__(
        self, hotel, adults=2, child_ages=(), rooms=1, room=None, plan=None, promo_code=None, extras=(), lang=None
    ):
        self.hotel = hotel
        self.rooms = rooms
        self.promo_code = promo_code
        self.extras = parsed_extras(extras)
        self.lang = lang
        children = [age for age in child_ages if age > hotel.settings.get("infant_max_age", -1)]
        self.guests = Guests(adults, children)
        self.infants = len(child_ages) - len(children)
        self.products = [
            (each_room, each_plan)
            for each_room, each_plan in hotel.products
            if room in (None, each_room) and plan in (None, each_plan) and hotel.is_visible(each_plan, promo_code)
        ]
        self.price = cache(lambda *night: night_price(hotel, *night, adults, children))
        self.is_bookable = cache(lambda *stay: next(self.reasons(*stay), None) is None)
        self.fits = cache(self.fits)
        self.total = cache(self.total)
        self.general = cache(hotel.inventory.free)
        self.empty = cache(hotel.inventory.empty)
        self.left = cache(hotel.inventory.left)
        self.free = cache(self.free)
        self.is_closed = cache(hotel.is_closed)
        self.inherited = cache(hotel.inherited)

    def fits(self, room):
        hotel = self.hotel
        return (
            self.guests.adults <= hotel.max_adults(room)
            and self.guests.size <= hotel.max_guests(room)
            and self.infants <= hotel.rooms[room].get("max_infants", self.infants)
        )

    def nights_taken(self, room, check_in, check_out):
        return nights_of(check_in, check_out + DAY * self.hotel.inventory.turnover(room))

    def free(self, room, plan, night):
        left = self.left(room, plan, night)
        return self.general(room, night) if left is None else min(left, self.empty(room, night))

    def rooms_left(self, room, plan, check_in, check_out):
        taken = self.nights_taken(room, check_in, check_out)
        return min(self.free(room, plan, night) for night in taken)

    def fills_a_gap(self, room, plan, check_in, check_out):
        night_after = check_out + DAY * self.hotel.inventory.turnover(room)
        return self.free(room, plan, check_in - DAY) == self.free(room, plan, night_after) == 0

    def reasons(self, room, plan, check_in, check_out):
        yield from self.clock_reasons(plan, check_in, check_out)
        if not self.fits(room):
            yield {"code": "party_too_large"}
        yield from self.night_reasons(room, plan, check_in, check_out)
        for code, day in (("closed_to_arrival", check_in), ("closed_to_departure", check_out)):
            if self.is_closed(code, room, plan, day):
                yield {"code": code}
        yield from self.length_reasons(room, plan, check_in, check_out)
        yield from self.extra_reasons(room, plan, nights_of(check_in, check_out))

    def clock_reasons(self, plan, check_in, check_out):
        clock = self.hotel.clock
        terms = self.hotel.plans[plan]
        if check_in < clock.first_day:
            yield {"code": "past"}
        if check_out > clock.last_day:
            yield {"code": "beyond_horizon"}
        advance = clock.advance(check_in)
        if advance < terms.get("min_advance_days", 0):
            yield {"code": "min_advance", "limit": terms["min_advance_days"]}
        if advance > terms.get("max_advance_days", advance):
            yield {"code": "max_advance", "limit": terms["max_advance_days"]}

    def night_reasons(self, room, plan, check_in, check_out):
        taken = self.nights_taken(room, check_in, check_out)
        if dates := [str(night) for night in taken if self.free(room, plan, night) < self.rooms]:
            yield {"code": "sold_out", "dates": dates}
        nights = nights_of(check_in, check_out)
        if dates := [str(night) for night in nights if self.fits(room) and self.price(room, plan, night) is None]:
            yield {"code": "no_price", "dates": dates}
        if dates := [str(night) for night in nights if self.is_closed("stop_sell", room, plan, night)]:
            yield {"code": "stop_sell", "dates": dates}

    def length_reasons(self, room, plan, check_in, check_out):
        hotel = self.hotel
        terms = hotel.plans[plan]
        nights = nights_of(check_in, check_out)

        def limits_beside_the_plans(end):
            on_arrival = self.inherited(f"{end}_stay_arrival", room, plan, check_in)
            through = [self.inherited(f"{end}_stay_through", room, plan, night) for night in nights]
            return [limit for limit in (hotel.settings.get(f"{end}_nights"), on_arrival, *through) if limit]

        shortest = max(limits_beside_the_plans("min"), default=1)
        if "gap_min_nights" in hotel.rooms[room] and self.fills_a_gap(room, plan, check_in, check_out):
            shortest = min(shortest, hotel.rooms[room]["gap_min_nights"])
        shortest = max(shortest, terms.get("min_nights", 1))
        if len(nights) < shortest:
            yield {"code": "min_stay", "limit": shortest}
        longest = min([*limits_beside_the_plans("max"), terms.get("max_nights", 30)])
        if len(nights) > longest:
            yield {"code": "max_stay", "limit": longest}
        allowed = hotel.stay_lengths(room, plan, check_in)
        if allowed is not None and len(nights) not in allowed:
            yield {"code": "stay_length", "allowed": allowed}

    def extra_reasons(self, room, plan, nights):
        for code, count in self.extras.items():
            reason = {"code": "extra_unavailable", "extra": code}
            if not covers(self.hotel.extras[code], room, plan):
                yield reason | {"dates": [str(night) for night in nights]}
            elif dates := [str(night) for night in nights if self.hotel.inventory.stock(code, night) < count]:
                yield reason | {"dates": dates}

    def lengths(self, room, plan, check_in, among):
        return [length for length in among if self.is_bookable(room, plan, check_in, check_in + DAY * length)]

    def prices(self, room, plan, check_in, check_out):
        return {night: self.price(room, plan, night) for night in nights_of(check_in, check_out)}

    def total(self, room, plan, *stay):
        prices = self.prices(room, plan, *stay)
        return total_alone(self.hotel, room, plan, prices, self.guests, self.promo_code, self.extras)

    def offer(self, room, plan, check_in, check_out):
        prices = self.prices(room, plan, check_in, check_out)
        priced = offer(self.hotel, room, plan, prices, self.guests, self.promo_code, self.extras, self.lang)
        priced["rooms_left"] = self.rooms_left(room, plan, check_in, check_out)
        if self.hotel.extras:
            priced["extras"] = list(self.extras_on_offer(room, plan, prices))
        return priced

    def extras_on_offer(self, room, plan, prices):
        hotel = self.hotel
        left, _ = apply_promotions(hotel, room, plan, prices, self.promo_code)
        for code, extra in hotel.extras.items():
            max_count = min(extra.get("max_count", 1), *(hotel.inventory.stock(code, night) for night in prices))
            if max_count and covers(extra, room, plan):
                amount = hotel.written(extra_amount(hotel, extra, room, plan, left, self.guests))
                yield {"code": code, "name": hotel.name(extra, self.lang), "amount": amount, "max_count": max_count}

    def cheapest_first(self, *stay):
        """The products that can be booked."""
        bookable = [product for product in self.products if self.is_bookable(*product, *stay)]
        return sorted(bookable, key=lambda product: self.total(*product, *stay))

    def offers(self, *stay):
        return [self.offer(*product, *stay) for product in self.cheapest_first(*stay)]

    def summary(self, room, plan, *stay):
        return {"room": room, "plan": plan, "total": self.hotel.written(self.total(room, plan, *stay))}

    def cheapest(self, *stay):
        products = self.cheapest_first(*stay)
        return self.summary(*products[0], *stay) if products else None

    def refusals(self, *stay):
        return [
            {"room": room, "plan": plan, "reasons": list(self.reasons(room, plan, *stay))}
            for room, plan in self.products
            if not self.is_bookable(room, plan, *stay)
        ]
