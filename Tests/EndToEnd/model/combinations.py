"""A room for each of several parties, found by trying every way to share the rooms out."""

import itertools
from collections import Counter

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

    def seatings(self, *stay):
        """Each way to give every party a room type."""
        choices = [
            {room for room, plan in self.products if shopper.is_bookable(room, plan, *stay)}
            for shopper in self.shoppers
        ]
        rooms_left = {room: self.shoppers[0].rooms_left(room, *stay) for room in set().union(*choices)}
        for seating in itertools.product(*choices):
            if all(used <= rooms_left[room] for room, used in Counter(seating).items()):
                yield seating

    def can_stay(self, *stay):
        return any(self.seatings(*stay))

    def combination(self, *stay):
        hotel = self.hotel
        seatings = list(self.seatings(*stay))
        if not seatings:
            return None
        ranked = [shopper.cheapest_first(*stay) for shopper in self.shoppers]

        def cheapest_products(seating):
            pairs = zip(ranked, seating, strict=True)
            return [next(product for product in own if product[0] == room) for own, room in pairs]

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
