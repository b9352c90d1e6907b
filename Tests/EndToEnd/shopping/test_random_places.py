"""The search among places against the model, over seeded random hotels and lets."""

import random

import pytest
from EndToEnd.model import finding
from EndToEnd.model.clock import DAY
from EndToEnd.model.random_data import random_day, random_hotel
from EndToEnd.shopping.worlds import SEED

NOW = "2027-01-04T09:00:00Z"
FEATURES = ["shared_rooms", "private_plans", "allotments", "turnover", "gaps", "languages", "weekday_promotions"]
# A town, both sides of the antimeridian, and the poles.
CENTRES = [(38.7, -9.1), (-16.8, 180), (89.8, 0), (-89.9, 120)]
AMENITIES = ["wifi", "pets", "pool"]


def random_place(rng, centre):
    latitude = max(-90, min(90, centre[0] + rng.uniform(-0.3, 0.3)))
    spread = 180 if abs(centre[0]) > 89 else 0.3
    longitude = (centre[1] + rng.uniform(-spread, spread) + 180) % 360 - 180
    return {"latitude": round(latitude, 5), "longitude": round(longitude, 5)}


def give_face(rng, settings, centre):
    settings |= {"listed": rng.random() < 0.7, "amenities": rng.sample(AMENITIES, rng.randint(0, 2))}
    if rng.random() < 0.85:
        settings["location"] = random_place(rng, centre)
    is_agency = rng.random() < 0.6
    for room in settings["rooms"]:
        room["amenities"] = rng.sample(AMENITIES, rng.randint(0, 2))
        if rng.random() < 0.8:
            room["bedrooms"] = rng.randint(0, 3)
        if is_agency:
            far_away = {"location": random_place(rng, rng.choice(CENTRES))}
            room |= rng.choice([{}, {"address": "Mill Lane"}, {"location": random_place(rng, centre)}, far_away])


@pytest.fixture(scope="module")
def hotels(module_vacancy):
    rng = random.Random(f"{SEED} places")
    hotels = []
    for number in range(12):
        hotel, files = random_hotel(rng, f"hotel{number}", NOW, rng.sample(FEATURES, 3))
        give_face(rng, hotel.settings, CENTRES[number % len(CENTRES)])
        module_vacancy.load(hotel.settings, *files[1:], flags=["--force"])
        hotels.append(hotel)
    module_vacancy.run("recompute")
    return hotels


def random_dates(rng, hotel):
    """The parameters, and each stay that they allow."""
    arrival, nights = random_day(rng, hotel), rng.randint(1, 4)
    fixed = {"check_in": arrival, "check_out": arrival + DAY * nights}
    month = [arrival.replace(day=1) + DAY * offset for offset in range(31)]
    fridays = [day for day in month if day.month == arrival.month and day.weekday() == 4]
    query, arrivals = rng.choice(
        [
            (fixed, [arrival]),
            (fixed | {"flex": 1}, [arrival - DAY, arrival, arrival + DAY]),
            ({"month": f"{arrival:%Y-%m}", "nights": nights, "arrival_days": "fri"}, fridays),
        ]
    )
    return query, [(day, day + DAY * nights) for day in arrivals]


def random_wishes(rng, hotel):
    wishes = {"each": rng.choice(["property", "room", "let"]), "lang": rng.choice([None, "de"])}
    by_total = {"sort": "total", "currency": hotel.currency}
    orders = [{}, by_total, by_total]
    if rng.random() < 0.6:
        wishes["near"] = list(random_place(rng, rng.choice(CENTRES)).values())
        wishes |= rng.choice([{}, {"within_km": 30}, {"within_km": 60.5}, {"within_km": 9000}])
        orders += [{"sort": "distance"}] * 2
    narrowings = [{"amenities": rng.sample(AMENITIES, 1)}, {"min_bedrooms": 2}, {"listed": 1}]
    narrowings.append({"currency": hotel.currency, "max_total": hotel.written(rng.randint(10_000, 50_000))})
    for narrowing in narrowings:
        wishes |= narrowing if rng.random() < 0.25 else {}
    return wishes | rng.choice(orders)


def every_page(server, query):
    page = server.get("/v1/search", **query)
    return page["results"] + (every_page(server, query | {"cursor": page["next"]}) if page["next"] else [])


def test_search_follows_the_model(module_vacancy, hotels):
    server = module_vacancy.serve()
    rng = random.Random(f"{SEED} wishes")
    found = 0
    for _ in range(120):
        hotel = rng.choice(hotels)
        dates, stays = random_dates(rng, hotel)
        party = {"adults": rng.randint(1, 3)}
        wishes = random_wishes(rng, hotel)
        expected = finding.search(hotels, stays, party, **wishes)
        query = dates | party | wishes | {"limit": rng.choice([1, 3, 50])}
        # By total, the second search fills the shared offers, and the third only reads them.
        for _ in range(3 if wishes.get("sort") == "total" else 1):
            results = every_page(server, query)
            assert len(results) == len(expected), query
            for result, wanted in zip(results, expected, strict=True):
                told = {"location": None, "check_in": str(stays[0][0])} | result
                assert {name: told[name] for name in wanted} == wanted, query
        found += len(expected)
    assert found > 100
