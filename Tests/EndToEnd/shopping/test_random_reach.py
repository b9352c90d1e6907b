"""The random questions would notice a rule that was missing. These tests ask only the model."""

import copy
from collections import Counter

import pytest
from EndToEnd.model import answers
from EndToEnd.model.shopper import REASONS
from EndToEnd.shopping.worlds import WORLDS

pytestmark = pytest.mark.slow

# Each as the list that holds it, then the key.
KEYS = """
    rooms.max_infants rooms.made_of rooms.turnover_nights rooms.gap_min_nights
    plans.by_season plans.payments plans.promo_code plans.child_prices plans.cancellation
    promotions.promo_code promotions.stay_from promotions.book_to promotions.group
    promotions.max_nights promotions.arrival_days promotions.stay_days
    charges.included charges.on charges.min_age charges.max_nights charges.exempt_from_nights charges.pay_at_property
    charges.min_price charges.below_price charges.price_per charges.max_age charges.stock charges.max_count
""".split()


def all_quotes():
    """The richest worlds come first, so that a search ends soon."""
    for world in reversed(WORLDS):
        yield from world.quotes


def without(hotel, section, key):
    entries = [{name: value for name, value in entry.items() if name != key} for entry in hotel.settings[section]]
    other = copy.copy(hotel)
    other.inventory = copy.copy(hotel.inventory)
    other.inventory.hotel = other
    other.configure(hotel.settings | {section: entries})
    return other


@pytest.mark.parametrize("path", KEYS)
def test_some_quote_depends_on_each_key(path):
    section, key = path.split(".")
    assert any(
        answers.quote(without(hotel, section, key), **query) != quote
        for hotel, query, quote in all_quotes()
        if any(key in entry for entry in hotel.settings[section])
    )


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
