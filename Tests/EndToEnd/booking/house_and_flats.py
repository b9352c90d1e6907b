"""The hotel of the simulations: shared beds, turnover, and a charge of each form."""

from EndToEnd.inn import SETTINGS

SIZE = {"max_guests": 3, "standard_guests": 2}
HOUSE_PARTS = {"DBL": 2, "STE": 1}
FLEX, SAVER = SETTINGS["plans"]


def terms_and_charges(pick):
    """The keys that a manager changes. `pick` chooses one of a list."""
    cleaning = {"amount": pick(["40", "55", "90"]), "per": "stay"}
    cot = {"amount": pick(["5", "8"]), "per": "night", "optional": True, "stock": 2}
    city = {"amount": pick(["2", "3.5"]), "per": "guest_night", "max_nights": pick([3, 5])}
    levy = {"percent": pick([7.5, 11]), "on": ["CLEAN", "COT"], "exempt_from_nights": 5}
    key_money = {"code": "KEY", "kind": "fee", "amount": "12", "per": "stay"}
    spa = {"code": "SPA", "kind": "fee", "amount": pick(["6", "9"]), "per": "night"}
    charges = [
        {"code": "CLEAN", "kind": "fee", **cleaning},
        {"code": "COT", "kind": "fee", **cot},
        *pick([[], [key_money], []]),
        *pick([[spa | {"rooms": ["STE"]}], [spa | {"rooms": ["STE"]}], []]),
        {"code": "CITY", "kind": "tax", **city},
        {"code": "LEVY", "kind": "tax", **levy},
        {"code": "VAT", "kind": "tax", "percent": pick([6, 13]), "included": True},
    ]
    flex = FLEX | {"extra_adult": pick(["30", "45"]), "no_show": {"percent": pick([80, 50])}}
    saver = SAVER | {"cancellation": [{"percent": pick([50, 100])}], "release_days": 2}
    return {"plans": [flex, saver], "charges": charges}


HOUSE_AND_FLATS = SETTINGS | {
    "min_nights": 2,
    "hold_seconds": 86_400,
    "rooms": [
        {"code": "DBL", "count": 6, **SIZE},
        {"code": "STE", "count": 3, **SIZE, "turnover_nights": 1, "gap_min_nights": 1},
        {"code": "TWIN", "count": 2, "max_guests": 2, "standard_guests": 2, "made_of": {"DBL": 1}},
        {"code": "HOUSE", "count": 1, **SIZE, "made_of": HOUSE_PARTS, "turnover_nights": 2},
    ],
    **terms_and_charges(lambda choices: choices[0]),
}
