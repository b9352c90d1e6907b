"""The random questions would notice a rule that was missing. These tests ask only the model."""

import copy
from collections import Counter

import pytest
from EndToEnd.model import answers
from EndToEnd.model.shopper import REASONS
from EndToEnd.shopping.worlds import WORLDS

pytestmark = pytest.mark.slow

# Each as the list that holds it, then the way to the key. A star is every season.
KEYS = """
    rooms.max_infants rooms.made_of rooms.turnover_nights rooms.gap_min_nights
    plans.payments plans.promo_code plans.child_prices plans.cancellation
    plans.release_on plans.release_days plans.yield rooms.min_price rooms.max_price
    plans.by_season.*.extra_adult plans.by_season.*.child_prices plans.by_season.*.cancellation
    plans.by_season.*.payments plans.by_season.*.derived.percent plans.by_season.*.derived.amount
    plans.by_season.*.derived.amount_per_guest
    promotions.promo_code promotions.stay_from promotions.book_to promotions.group
    promotions.max_nights promotions.arrival_days promotions.stay_days
    charges.included charges.on charges.min_age charges.max_nights charges.exempt_from_nights charges.pay_at_property
    charges.min_price charges.below_price charges.price_per charges.max_age charges.stock charges.max_count
""".split()


def all_quotes():
    """The richest worlds come first, so that a search ends soon."""
    for world in reversed(WORLDS):
        yield from world.quotes


def without(entry, way):
    key, *rest = way
    if not rest:
        return {name: value for name, value in entry.items() if name != key}
    return {name: without(value, rest) if key in (name, "*") else value for name, value in entry.items()}


def is_noticed(section, edit):
    """Whether some quote would differ if each entry of a list in the settings were edited so."""
    for hotel, query, quote in all_quotes():
        entries = [edit(entry) for entry in hotel.settings[section]]
        if entries == hotel.settings[section]:
            continue
        other = copy.copy(hotel)
        other.inventory = copy.copy(hotel.inventory)
        other.inventory.hotel = other
        other.configure(hotel.settings | {section: entries})
        other.follow_rules()
        if answers.quote(other, **query) != quote:
            return True
    return False


@pytest.mark.parametrize("path", KEYS)
def test_some_quote_depends_on_each_key(path):
    section, *way = path.split(".")
    assert is_noticed(section, lambda entry: without(entry, way))


@pytest.mark.parametrize("is_derived", [False, True])
def test_some_quote_depends_on_a_child_s_percent(is_derived):
    def with_other_percents(plan):
        if ("derived" in plan) != is_derived or "child_prices" not in plan:
            return plan
        bands = [band | {"percent": 1} if "percent" in band else band for band in plan["child_prices"]]
        return plan | {"child_prices": bands}

    assert is_noticed("plans", with_other_percents)


def test_some_quote_depends_on_a_tax_inside_a_fee():
    assert is_noticed("charges", lambda charge: without(charge, ["on"]) if charge.get("included") else charge)


def test_some_parties_compete_for_the_same_rooms():
    """Each party has an offer, and yet they cannot all have their cheapest."""
    outcomes = set()
    for world in WORLDS:
        for _, _, answer in world.combinations if world.has("parties") else []:
            if not all(party["offers"] for party in answer["rooms"]):
                continue
            first_choices = [party["offers"][0]["room"] for party in answer["rooms"]]
            if answer["cheapest"] is None:
                outcomes.add("no room for all")
            elif first_choices != [room["room"] for room in answer["cheapest"]["rooms"]]:
                outcomes.add("a second choice")
    assert outcomes == {"no room for all", "a second choice"}


def test_every_reason_and_kind_of_line_comes_up():
    seen = Counter()
    for hotel, _, quote in all_quotes():
        sources = {each["code"]: each for each in hotel.settings["promotions"] + hotel.settings["charges"]}
        seen.update(reason["code"] for refusal in quote["unavailable"] for reason in refusal["reasons"])
        seen["alternatives"] += bool(quote["alternatives"])
        for offer in quote["offers"]:
            for line in offer["promotions"] + offer["charges"]:
                source = sources[line["code"]]
                seen.update([*source, source.get("per")])
            seen["stacked"] += len(offer["promotions"]) > 1
            seen["chain"] += len(hotel.lineage(offer["plan"])) > 2
            seen["instalments"] += len(offer.get("payments", [])) > 1
    kinds = """alternatives stacked chain instalments percent amount_per_night free_nights optional
        night guest_night stay guest_stay"""
    assert [name for name in REASONS + kinds.split() if not seen[name]] == []
