"""The product against the model, and its routes against each other, over seeded random hotels."""

from datetime import date
from fractions import Fraction

import pytest
from EndToEnd.inn import Desk
from EndToEnd.matching import assert_matches
from EndToEnd.model import answers
from EndToEnd.model.clock import DAY
from EndToEnd.model.combinations import party_of
from EndToEnd.model.random_data import random_day, stay_of
from EndToEnd.model.random_questions import (
    random_extras,
    random_group,
    random_party,
    random_shopping,
    random_stay,
    random_view,
)
from EndToEnd.shopping.trial import Trial
from EndToEnd.shopping.worlds import WORLDS
from harness import Installation

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=WORLDS, ids=lambda world: world.name)
def world(request):
    return request.param


@pytest.fixture(scope="module")
def installation(world, template, tmp_path_factory):
    database = template.cluster.create_database(template)
    with Installation(database, tmp_path_factory.mktemp(world.name), world.now) as vacancy:
        for _, files in world.hotels_and_files:
            vacancy.load(*files, flags=["--force"] * (world.has("allotments") or world.has("yield")))
        vacancy.run("recompute")
        yield vacancy
    database.drop()


@pytest.fixture(scope="module")
def server(installation):
    return installation.serve()


def random_arrival(rng, hotel):
    return {"check_in": random_day(rng, hotel)}


def askers(world):
    """The ways to say who is coming."""
    return [random_shopping, random_group] if world.has("parties") else [random_shopping]


def assert_lines_add_up(offer):
    def total(lines, field="amount"):
        return sum(Fraction(line[field]) for line in lines)

    added = [charge for charge in offer["charges"] if not charge["included"]]
    room_total = total(offer["nights"], "price") - total(offer["nights"], "discount")
    assert total(offer["promotions"]) == total(offer["nights"], "discount")
    assert Fraction(offer["room_total"]) == room_total
    assert Fraction(offer["room_and_fees"]) == room_total + total(each for each in added if each["kind"] == "fee")
    assert Fraction(offer["total"]) == room_total + total(added)
    due = [offer["due_now"], offer.get("due_later", 0), offer["due_at_property"]]
    assert sum(map(Fraction, due)) == Fraction(offer["total"])


def test_the_property_follows_the_model(world, server):
    for hotel, shopping in world.questions(4, random_shopping):
        lang = shopping.get("lang")
        assert_matches(server.get(hotel.path, lang=lang), answers.details(hotel, lang), f"{lang} of {hotel.settings}")


def test_quotes_follow_the_model(world, server):
    for hotel, query, expected in world.quotes:
        quote = server.get(f"{hotel.path}/quote", **query)
        assert_matches(quote, expected, f"{query} of {hotel.settings}")
        for offer in quote["offers"]:
            assert_lines_add_up(offer)
        for reason in (reason for refusal in quote["unavailable"] for reason in refusal["reasons"]):
            assert reason["message"] and str(reason.get("limit", "")) in reason["message"]

        totals = {name: value for name, value in quote.items() if name not in ("unavailable", "alternatives")}
        totals["offers"] = [
            {name: offer[name] for name in ("room", "plan", "rooms_left", "total")} for offer in quote["offers"]
        ]
        assert server.get(f"{hotel.path}/quote", **query, detail="totals") == totals, query


def test_check_outs_follow_the_model(world, server):
    for asker in askers(world):
        for hotel, query in world.questions(4, asker, random_arrival):
            answer = server.get(f"{hotel.path}/check-outs", **query)
            assert_matches(answer, answers.check_outs(hotel, **query), f"{query} of {hotel.settings}")


def test_month_views_follow_the_model(world, server):
    for asker in askers(world):
        for hotel, query in world.questions(3, asker, random_view):
            view = server.get(f"{hotel.path}/calendar", **query)
            assert_matches(view, answers.calendar(hotel, **query) | {"stale": False}, f"{query} of {hotel.settings}")


def test_month_view_check_outs_and_quote_agree_on_all_thirty_lengths(world, server):
    rng = world.dice("days")
    for hotel, shopping in world.questions(1, random_shopping):
        first, second = server.get(f"{hotel.path}/calendar", months=2, **shopping)["months"]
        for day in first["days"][-2:] + second["days"][:1] + rng.sample(second["days"], 3):
            check_in = date.fromisoformat(day["date"])
            shortest = {}
            entries = server.get(f"{hotel.path}/check-outs", check_in=check_in, **shopping)["check_outs"]
            for length, entry in zip(range(1, 31), entries, strict=True):
                stay = {"check_in": check_in, "check_out": check_in + DAY * length}
                offers = server.get(f"{hotel.path}/quote", **stay, **shopping, detail="totals")["offers"]
                assert (length in day["nights"]) == bool(offers), (hotel.code, stay, shopping)
                assert_matches(offers[0] if offers else None, entry["offer"], (hotel.code, stay, shopping))
                for offer in offers:
                    shortest.setdefault((offer["room"], offer["plan"]), (length, offer["total"]))
            assert bool(day["from"]) == bool(shortest) == day["check_in"]
            if best := day["from"]:
                assert shortest[best["room"], best["plan"]] == (best["nights"], best["total"])
                per_night = min(Fraction(total) / length for length, total in shortest.values())
                assert Fraction(best["total"]) / best["nights"] == per_night


def test_search_follows_the_model(world, server):
    rng = world.dice("search")
    found = 0
    for _ in range(40):
        hotel = rng.choice(world.hotels)
        in_its_currency = {"currency": hotel.currency}
        narrowing = [{}, {}, {"properties": [hotel.code]}, in_its_currency, in_its_currency | {"sort": "total"}]
        query = random_stay(rng, hotel) | random_party(rng) | rng.choice(narrowing)
        if world.has("languages"):
            query["lang"] = rng.choice(["de-CH", "it", "fr"])
        expected = answers.search(world.hotels, **query)
        # By total, the second search fills the shared offers, and the third only reads them.
        for _ in range(3 if "sort" in query else 1):
            assert_matches(server.get("/v1/search", **query), {"results": expected, "next": None}, query)
        found += len(expected)
    assert found


def product_of(entry):
    return {"room": entry["room"], "plan": entry["plan"]}


def test_bookings_and_changes_get_what_the_quote_says(world, installation, server):
    rng = world.dice("bookings")
    key = installation.key("book")
    booked = 0
    for hotel, query in world.questions(8, random_shopping, random_stay, random_extras):
        trial = Trial(hotel, Desk(server, key, hotel.code), query | {"rooms": 1})
        stay = {name: query[name] for name in ("check_in", "check_out")}
        quote = trial.quote(stay)
        for refusal in quote["unavailable"][:2]:
            reasons = trial.post(stay, product_of(refusal)).expect(409, "unavailable")["reasons"]
            assert_matches(reasons, refusal["reasons"], f"{query} of {hotel.settings}")
        if quote["alternatives"]:
            stay = stay_of(rng.choice(quote["alternatives"]))
            quote = trial.quote(stay)
        if not quote["offers"]:
            continue

        offer = rng.choice(quote["offers"])
        product = product_of(offer)
        booking = trial.post(stay, product, expected_total=offer["total"]).expect(201)
        try:
            assert_matches(booking["rooms"], [trial.as_booked(offer)], f"{query} of {hotel.settings}")
            trial.assert_counted(stay, product)
            later = stay["check_out"] + DAY * rng.randint(1, 20)
            trial.assert_moves_as_quoted(booking, product, {"check_in": later, "check_out": later + DAY * 4})
        finally:
            trial.desk.act(booking, "cancel").expect(200)
        booked += 1
    assert booked
    installation.run("recompute")  # Leaves the grids current, whichever test runs next.


def test_combinations_follow_the_model_and_can_be_booked(world, installation, server):
    key = installation.key("book")
    for hotel, query, expected in world.combinations:
        assert_matches(server.get(f"{hotel.path}/combinations", **query), expected, f"{query} of {hotel.settings}")
        if cheapest := expected["cheapest"]:
            pairs = zip(cheapest["rooms"], query["parties"], strict=True)
            rooms = [product_of(room) | party_of(party) for room, party in pairs]
            terms = {"expected_total": cheapest["total"], "promo_code": query.get("promo_code")}
            desk = Desk(server, key, hotel.code)
            desk.act(desk.book(query["check_in"], query["check_out"], rooms, **terms), "cancel").expect(200)
    installation.run("recompute")
