"""The rules of yield, as docs/demand.md gives them. Here there is never a forecast."""

from fractions import Fraction

from EndToEnd.model.clock import DAY, weekday_of, within
from EndToEnd.model.money import LARGEST_NIGHT, rounded, share


def follows_rules(hotel, plan):
    terms = hotel.plans[plan]
    if "yield" in terms:
        return terms["yield"]
    return "promo_code" not in terms and (not hotel.parent(plan) or follows_rules(hotel, hotel.parent(plan)))


class Demand:
    """What the rules come to, by the bookings and blocks that the hotel has when this is made."""

    def __init__(self, hotel):
        self.hotel = hotel
        self.occupied = hotel.inventory.occupied.copy()
        self.terms = hotel.settings.get("yield", {})
        self._rules = {}

    def capacity(self, room, night):
        counts = self.hotel.on(room, None, night)
        rooms = counts.get("rooms", self.hotel.rooms[room]["count"])
        return max(0, rooms - counts.get("out_of_order", 0) + counts.get("overbooking", 0))

    def taken(self, room, night):
        parts = self.hotel.inventory.parts
        by_wholes = sum(self.occupied[whole, night] * parts(whole).get(room, 0) for whole in self.hotel.rooms)
        return self.occupied[room, night] + by_wholes

    def lost_with_parts(self, whole, night):
        """How many more of a whole could be given if nobody else had any of its parts."""
        parts, own = self.hotel.inventory.parts(whole), self.occupied[whole, night]

        def more_to_give(taken_of):
            by_parts = [(self.capacity(part, night) - taken_of(part)) // needed for part, needed in parts.items()]
            return max(0, min([self.capacity(whole, night) - own, *by_parts]))

        return more_to_give(lambda part: own * parts[part]) - more_to_give(lambda part: self.taken(part, night))

    def occupancy(self, rooms, night):
        capacity = sum(self.capacity(room, night) for room in rooms)
        taken = sum(self.taken(room, night) + self.lost_with_parts(room, night) for room in rooms)
        return Fraction(taken, capacity) if capacity else None

    def is_sold_out(self, room, night):
        needs = {room: 1} | self.hotel.inventory.parts(room)
        return any(self.capacity(each, night) - self.taken(each, night) < needed for each, needed in needs.items())

    def is_in_gap(self, room, night, longest):
        def is_gap(first, length):
            ends = (first - DAY, first + DAY * length)
            is_free = not any(self.is_sold_out(room, first + DAY * step) for step in range(length))
            return is_free and all(self.is_sold_out(room, end) for end in ends)

        return any(is_gap(night - DAY * back, length) for length in range(1, longest + 1) for back in range(length))

    def meets_occupancy(self, rule, room, night):
        if "min_occupancy" not in rule and "below_occupancy" not in rule:
            return True
        real_rooms = [each for each in self.hotel.rooms if not self.hotel.inventory.parts(each)]
        occupancy = self.occupancy(real_rooms if rule.get("of") == "property" else [room], night)
        if occupancy is None or occupancy < share(rule.get("min_occupancy", 0)):
            return False
        return "below_occupancy" not in rule or occupancy < share(rule["below_occupancy"])

    def applies(self, rule, room, night):
        advance = self.hotel.clock.advance(night)
        return (
            room in rule.get("rooms", [room])
            and ("seasons" not in rule or self.hotel.season_of(night) in rule["seasons"])
            and ("days" not in rule or weekday_of(night) in rule["days"])
            and within(night, rule.get("from"), rule.get("to"))
            and rule.get("min_advance_days", 0) <= advance <= rule.get("max_advance_days", advance)
            and "min_forecast" not in rule
            and "below_forecast" not in rule
            and self.meets_occupancy(rule, room, night)
            and ("max_gap_nights" not in rule or self.is_in_gap(room, night, rule["max_gap_nights"]))
        )

    def rules(self, room, night):
        if (room, night) not in self._rules:
            sells_after_midnight = self.hotel.settings.get("same_day_until", "24:00") > "24:00"
            is_past = night < self.hotel.clock.today - DAY * sells_after_midnight
            is_kept = self.hotel.on(room, None, night).get("yield") == "no"
            listed = [] if is_past or is_kept else self.terms.get("rules", [])
            self._rules[room, night] = [rule for rule in listed if self.applies(rule, room, night)]
        return self._rules[room, night]

    def change(self, room, night):
        return max(share(-90), sum(share(rule["percent"]) for rule in self.rules(room, night)))

    def price(self, room, night, loaded):
        """What is sold in place of a loaded price."""
        change = self.change(room, night) if self.terms.get("mode") == "apply" else 0
        if not change:
            return loaded
        money, limits = self.hotel.money, self.hotel.rooms[room]
        step = money(self.terms["round_to"]) if "round_to" in self.terms else 1
        price = min(rounded(loaded * (1 + change) / step) * step, LARGEST_NIGHT) or min(loaded, step)
        if price < loaded and "min_price" in limits:
            return min(loaded, max(price, money(limits["min_price"])))
        if price > loaded and "max_price" in limits:
            return max(loaded, min(price, money(limits["max_price"])))
        return price
