"""A room for each of several parties, found by trying every way to share the rooms out."""

import itertools
from collections import Counter
from functools import cache

from EndToEnd.model.shopper import Shopper


def party_of(text):
    """`2-4-9` is two adults, with children of 4 and 9."""
    adults, *child_ages = map(int, text.split("-"))
    return {"adults": adults, "child_ages": child_ages}


class Group:
    def __init__(self, hotel, parties, **shopping):
        self.hotel = hotel
        by_party = {party: Shopper(hotel, **party_of(party), **shopping) for party in parties}
        self.shoppers = [by_party[party] for party in parties]
        self.products = [(room, plan) for room, plan in self.shoppers[0].products if not hotel.inventory.parts(room)]

    def source(self, room, plan, *stay):
        """Products with the same source sell the same rooms. Only a holder's has its plan."""
        shopper = self.shoppers[0]
        nights = shopper.nights_taken(room, *stay)
        is_holder = any(shopper.left(room, plan, night) is not None for night in nights)
        return room, plan if is_holder else None

    def has_rooms(self, seating, *stay):
        shopper = self.shoppers[0]
        for room in {room for room, _ in seating}:
            wanted = Counter(plan for each, plan in seating if each == room)
            for night in shopper.nights_taken(room, *stay):
                left = {plan: shopper.left(room, plan, night) for plan in wanted if plan}
                own = {plan: rooms for plan, rooms in left.items() if rooms is not None}
                general = sum(count for plan, count in wanted.items() if plan not in own)
                if (
                    any(wanted[plan] > rooms for plan, rooms in own.items())
                    or general > shopper.general(room, night)
                    or wanted.total() > shopper.empty(room, night)
                ):
                    return False
        return True

    def seatings(self, *stay):
        """Each way to give every party a source of rooms."""
        choices = [
            {self.source(*each, *stay) for each in self.products if shopper.is_bookable(*each, *stay)}
            for shopper in self.shoppers
        ]
        has_rooms = cache(lambda counts: self.has_rooms(counts, *stay))
        for seating in itertools.product(*choices):
            if has_rooms(tuple(sorted(seating, key=str))):
                yield seating

    def can_stay(self, *stay):
        return any(self.seatings(*stay))

    def combination(self, *stay):
        hotel = self.hotel
        seatings = list(self.seatings(*stay))
        if not seatings:
            return None
        # For each party, its cheapest product from each source.
        best_from = [
            {self.source(*each, *stay): each for each in reversed(shopper.cheapest_first(*stay))}
            for shopper in self.shoppers
        ]

        def cheapest_products(seating):
            return [own[source] for own, source in zip(best_from, seating, strict=True)]

        def total(products):
            return sum(shopper.total(*product, *stay) for shopper, product in zip(self.shoppers, products, strict=True))

        def rank(products):
            return total(products), [hotel.products.index(product) for product in products]

        best = min(map(cheapest_products, seatings), key=rank)
        rooms = [shopper.summary(*product, *stay) for shopper, product in zip(self.shoppers, best, strict=True)]
        return {"total": hotel.written(total(best)), "rooms": rooms}

    def cheapest(self, *stay):
        """As a calendar shows it: the first party's product, at the total for all."""
        found = self.combination(*stay)
        return found and found["rooms"][0] | {"total": found["total"]}
