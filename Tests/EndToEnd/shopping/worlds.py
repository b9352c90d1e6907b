"""Seeded sets of random hotels, and the questions put to them. HOTEL_SEED=n draws others of both."""

import os
import random
from dataclasses import dataclass
from functools import cached_property

from EndToEnd.model import answers
from EndToEnd.model.random_data import random_hotel
from EndToEnd.model.random_features import FEATURES
from EndToEnd.model.random_questions import random_extras, random_group, random_shopping, random_stay

SEED = os.environ.get("HOTEL_SEED", "1")
MOMENTS = {
    "europe-springs-forward": "2027-03-28T01:10:00Z",
    "europe-falls-back": "2027-10-31T01:15:00Z",
    "before-the-autumn-changes": "2027-08-31T11:00:00Z",
    "new-year": "2027-12-31T23:30:00Z",
    "leap-february": "2028-01-31T18:00:00Z",
}


@dataclass
class World:
    """Hotels that share one database and one clock."""

    name: str
    now: str
    features_of_each_hotel: list

    def dice(self, purpose):
        return random.Random(f"{SEED} {self.name} {purpose}")

    @cached_property
    def hotels_and_files(self):
        rng = self.dice("hotels")
        numbered = enumerate(self.features_of_each_hotel)
        return [random_hotel(rng, f"hotel{number}", self.now, features) for number, features in numbered]

    @property
    def hotels(self):
        return [hotel for hotel, _ in self.hotels_and_files]

    def has(self, feature):
        return any(feature in features for features in self.features_of_each_hotel)

    def questions(self, count, *draws):
        """`count` sets of parameters for each hotel, each made of what all of `draws` give."""
        rng = self.dice([draw.__name__ for draw in draws])
        for hotel in self.hotels:
            for _ in range(count):
                yield hotel, {name: value for draw in draws for name, value in draw(rng, hotel).items()}

    @cached_property
    def quotes(self):
        """Questions, each with the model's answer."""
        asked = self.questions(30, random_shopping, random_stay, random_extras)
        return [(hotel, query, answers.quote(hotel, **query)) for hotel, query in asked]

    @cached_property
    def combinations(self):
        asked = self.questions(25 if self.has("parties") else 3, random_group, random_stay)
        return [(hotel, query, answers.combinations(hotel, **query)) for hotel, query in asked]


def plain_worlds():
    return [World(name, now, [[]] * 3) for name, now in MOMENTS.items()]


def worlds_of_one_feature():
    moments = list(MOMENTS.values())
    return [World(name, moments[index % len(moments)], [[name]] * 2) for index, name in enumerate(FEATURES)]


def mixed_worlds():
    rng = random.Random(SEED)

    def mixtures():
        return [list(FEATURES), *(rng.sample(list(FEATURES), 8) for _ in range(2))]

    return [World(f"mixed-{name}", MOMENTS[name], mixtures()) for name in ("new-year", "leap-february")]


def world_of_groups():
    """Allotments among all else that decides which rooms are free."""
    stock = ["allotments", "parties", "shared_rooms", "turnover", "gaps"]
    return World("groups", MOMENTS["europe-springs-forward"], [stock[:2], stock[:4], stock])


WORLDS = [*plain_worlds(), *worlds_of_one_feature(), world_of_groups(), *mixed_worlds()]
