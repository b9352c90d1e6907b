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
        self.shoppers = [Shopper(hotel, **party_of(party), **shopping) for party in parties]
        self.products = [(room, plan) for room, plan in self.shoppers[0].products if not hotel.inventory.parts(room)]

    def seatings(self, *stay):
        """Each way to give every party a room type."""
        choices = [
            {room for room, plan in self.products if shopper.is_bookable(room, plan, *stay)}
            for shopper in self.shoppers
        ]
        for seating in itertools.product(*choices):
            if all(used <= self.shoppers[0].rooms_left(room, *stay) for room, used in Counter(seating).items()):
                yield seating

    def can_stay(self, *stay):
        return any(self.seatings(*stay))

    def combination(self, *stay):
        hotel = self.hotel
        seatings = list(self.seatings(*stay))
        if not seatings:
            return None
        offers = [shopper.offers(*stay) for shopper in self.shoppers]

        def cheapest_offers(seating):
            pairs = zip(offers, seating, strict=True)
            return [next(offer for offer in own if offer["room"] == room) for own, room in pairs]

        def total(chosen):
            return sum(hotel.money(offer["total"]) for offer in chosen)

        def rank(chosen):
            return total(chosen), [hotel.products.index((offer["room"], offer["plan"])) for offer in chosen]

        best = min(map(cheapest_offers, seatings), key=rank)
        rooms = [{name: offer[name] for name in ("room", "plan", "total")} for offer in best]
        return {"total": hotel.written(total(best)), "rooms": rooms}

    def cheapest(self, *stay):
        """As a calendar shows it: the first party's product, at the total for all."""
        found = self.combination(*stay)
        return found and found["rooms"][0] | {"total": found["total"]}
