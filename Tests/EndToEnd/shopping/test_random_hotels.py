"""The product against the model, and its routes against each other, over seeded random hotels.

HOTEL_SEED=n draws other hotels and other questions.
"""

import os
import random
from collections import Counter
from datetime import date
from fractions import Fraction
from functools import cache

import pytest
from EndToEnd.inn import Desk, order
from EndToEnd.matching import assert_matches
from EndToEnd.model import answers
from EndToEnd.model.clock import DAY
from EndToEnd.model.random_data import (
    random_day,
    random_hotel,
    random_party,
    random_shopping,
    random_stay,
    random_view,
    stay_of,
)
from EndToEnd.model.shopper import REASONS
from harness import Installation

SEED = os.environ.get("HOTEL_SEED", "1")
HOTELS_EACH = 8
MOMENTS = {
    "europe-springs-forward": "2027-03-28T01:10:00Z",
    "europe-falls-back": "2027-10-31T01:15:00Z",
    "before-the-autumn-changes": "2027-08-31T11:00:00Z",
    "new-year": "2027-12-31T23:30:00Z",
    "leap-february": "2028-01-31T18:00:00Z",
}


@cache
def hotels_at(moment):
    rng = random.Random(f"{SEED} {moment}")
    return [random_hotel(rng, f"hotel{number}", MOMENTS[moment]) for number in range(HOTELS_EACH)]


def questions(moment, count, *draws):
    """`count` sets of parameters for each hotel: the shared ones, and those that `draws` add."""
    rng = random.Random(f"{SEED} {moment} {count}")
    for hotel, _ in hotels_at(moment):
        for _ in range(count):
            yield hotel, random_shopping(rng, hotel) | {k: v for draw in draws for k, v in draw(rng, hotel).items()}


@cache
def quotes_at(moment):
    """Questions, each with the model's answer."""
    return [(hotel, query, answers.quote(hotel, **query)) for hotel, query in questions(moment, 40, random_stay)]


@pytest.fixture(scope="module", params=MOMENTS)
def moment(request):
    return request.param


@pytest.fixture(scope="module")
def installation(moment, template, tmp_path_factory):
    database = template.cluster.create_database(template)
    with Installation(database, tmp_path_factory.mktemp(moment), MOMENTS[moment]) as vacancy:
        for _, files in hotels_at(moment):
            vacancy.load(*files)
        vacancy.run("recompute")
        yield vacancy
    database.drop()


@pytest.fixture(scope="module")
def server(installation):
    return installation.serve()


def assert_lines_add_up(offer):
    def total(lines, field="amount"):
        return sum(Fraction(line[field]) for line in lines)

    added = [charge for charge in offer["charges"] if not charge["included"]]
    room_total = total(offer["nights"], "price") - total(offer["nights"], "discount")
    assert total(offer["promotions"]) == total(offer["nights"], "discount")
    assert Fraction(offer["room_total"]) == room_total
    assert Fraction(offer["room_and_fees"]) == room_total + total(each for each in added if each["kind"] == "fee")
    assert Fraction(offer["total"]) == room_total + total(added)
    assert Fraction(offer["due_at_property"]) == total(each for each in added if each["pay_at_property"])
    assert Fraction(offer["due_now"]) + Fraction(offer["due_at_property"]) == Fraction(offer["total"])


def test_the_random_questions_reach_every_rule():
    seen = Counter()
    for moment in MOMENTS:
        for hotel, _, quote in quotes_at(moment):
            sources = {each["code"]: each for each in hotel.settings["promotions"] + hotel.settings["charges"]}
            seen.update(reason["code"] for refusal in quote["unavailable"] for reason in refusal["reasons"])
            seen["alternatives"] += bool(quote["alternatives"])
            for offer in quote["offers"]:
                for line in offer["promotions"] + offer["charges"]:
                    seen.update([*sources[line["code"]], sources[line["code"]].get("per")])
                seen["stacked"] += len(offer["promotions"]) > 1
                seen["chain"] += len(hotel.lineage(offer["plan"])) > 2
    features = """alternatives stacked chain percent amount_per_night free_nights promo_code stay_from book_to included
        on min_age max_nights exempt_from_nights pay_at_property night guest_night stay guest_stay"""
    assert [name for name in REASONS + features.split() if not seen[name]] == []


def test_quotes_follow_the_model(moment, server):
    for hotel, query, expected in quotes_at(moment):
        quote = server.get(f"{hotel.path}/quote", **query)
        assert_matches(quote, expected, f"{query} of {hotel.settings}")
        for offer in quote["offers"]:
            assert_lines_add_up(offer)
        for reason in (reason for refusal in quote["unavailable"] for reason in refusal["reasons"]):
            assert reason["message"] and str(reason.get("limit", "")) in reason["message"]


def test_totals_are_the_full_quote_cut_short(moment, server):
    for hotel, query, _ in quotes_at(moment):
        full = server.get(f"{hotel.path}/quote", **query)
        expected = {name: value for name, value in full.items() if name not in ("unavailable", "alternatives")}
        expected["offers"] = [
            {k: offer[k] for k in ("room", "plan", "rooms_left", "total")} for offer in full["offers"]
        ]
        assert server.get(f"{hotel.path}/quote", **query, detail="totals") == expected, query


def test_check_outs_follow_the_model(moment, server):
    for hotel, query in questions(moment, 5, lambda rng, hotel: {"check_in": random_day(rng, hotel)}):
        answer = server.get(f"{hotel.path}/check-outs", **query)
        assert_matches(answer, answers.check_outs(hotel, **query), f"{query} of {hotel.settings}")


def test_month_views_follow_the_model(moment, server):
    for hotel, query in questions(moment, 4, random_view):
        view = server.get(f"{hotel.path}/calendar", **query)
        assert_matches(view, answers.calendar(hotel, **query) | {"stale": False}, f"{query} of {hotel.settings}")


def test_month_view_check_outs_and_quote_agree_on_all_thirty_lengths(moment, server):
    rng = random.Random(SEED)
    for hotel, shopping in questions(moment, 1):
        days = server.get(f"{hotel.path}/calendar", months=2, **shopping)["months"]
        days = days[0]["days"][-4:] + days[1]["days"][:2] + rng.sample(days[1]["days"], 3)
        for day in days:
            check_in, shortest = date.fromisoformat(day["date"]), {}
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


def test_search_follows_the_model(moment, server):
    rng, hotels = random.Random(f"{SEED} {moment}"), [hotel for hotel, _ in hotels_at(moment)]
    found = 0
    for _ in range(60):
        currency, some = rng.choice(hotels).currency, [hotel.code for hotel in rng.sample(hotels, 4)]
        narrowing = [{}, {}, {"properties": some}, {"currency": currency}, {"currency": currency, "sort": "total"}]
        query = random_stay(rng, rng.choice(hotels)) | random_party(rng) | rng.choice(narrowing)
        expected = answers.search(hotels, **query)
        assert_matches(server.get("/v1/search", **query), {"results": expected, "next": None}, query)
        found += len(expected)
    assert found > 20


def test_each_alternative_can_be_booked_at_its_price(moment, installation, server):
    key, booked = installation.key(), 0
    for hotel, query in questions(moment, 6, random_stay):
        desk = Desk(server, key, hotel.code)
        for stay in server.get(f"{hotel.path}/quote", **query)["alternatives"]:
            party = {name: query[name] for name in ("adults", "child_ages")}
            rooms = [{"room": stay["room"], "plan": stay["plan"], **party}] * query["rooms"]
            total = hotel.written(hotel.money(stay["total"]) * len(rooms))
            body = order(**stay_of(stay), rooms=rooms, expected_total=total, promo_code=query.get("promo_code"))
            quoted = answers.quote(hotel, **query | stay_of(stay))["offers"][0]
            del quoted["rooms_left"]
            booking = desk.post(body).expect(201)
            party["child_ages"] = sorted(party["child_ages"])
            assert_matches(booking, {"total": total, "rooms": [quoted | party] * len(rooms)}, body)
            desk.act(booking, "cancel").expect(200)
            booked += 1
    assert booked > 10
    installation.run("recompute")  # Leaves the grids current, whichever test runs next.
