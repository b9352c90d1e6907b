"""A property with what only schema 11 can store, before and after it changed its charges."""

CLEAN = {"code": "CLEAN", "kind": "fee", "amount": "30", "per": "stay"}
CITY = {
    "code": "CITY",
    "name": {"en": "Tourist tax", "de": "Kurtaxe"},
    "kind": "tax",
    "amount": "2",
    "per": "guest_night",
    "min_age": 13,
    "max_nights": 5,
    "pay_at_property": True,
}
RESORT = {"code": "RESORT", "kind": "fee", "amount": "3", "per": "night"}
SERVICE = {"code": "SERVICE", "kind": "fee", "percent": 5}
LEVY = {"code": "LEVY", "kind": "tax", "percent": 1.125, "on": ["SERVICE", "CLEAN"]}
VAT = {"code": "VAT", "kind": "tax", "percent": 10, "included": True, "on": ["CLEAN"]}
LUXURY = {"code": "LUX", "kind": "tax", "percent": 2, "min_price": "200"}
EXTRA = {"kind": "fee", "optional": True}
PARKING = EXTRA | {"code": "PARK", "amount": "8", "per": "night", "max_count": 2}
COT = EXTRA | {"code": "COT", "amount": "15", "per": "stay", "stock": 3}
BREAKFAST = EXTRA | {"code": "EGGS", "amount": "12.50", "per": "guest_night"}

MANOR = {
    "code": "manor",
    "name": {"en": "The Manor", "de": "Das Gutshaus"},
    "time_zone": "Europe/Lisbon",
    "currency": "EUR",
    "horizon_days": 150,
    "infant_max_age": 1,
    "hold_seconds": 86_400,
    "public_booking": "hold",
    "seasons": [{"code": "EASTER", "dates": [{"from": "2027-03-26", "to": "2027-04-02"}]}],
    "rooms": [
        {"code": "DBL", "count": 20, "standard_guests": 2, "name": {"en": "Double", "de": "Doppel"}},
        {"code": "STE", "count": 4, "max_guests": 4, "standard_guests": 2, "max_infants": 1},
        {"code": "EAST", "count": 1, "standard_guests": 2},
        {"code": "WEST", "count": 1, "turnover_nights": 1, "standard_guests": 2},
        {"code": "HOUSE", "count": 1, "standard_guests": 2, "made_of": {"EAST": 1, "WEST": 1}},
    ],
    "plans": [
        {
            "code": "FLEX",
            "name": {"en": "Flexible", "de": "Flexibel"},
            "cancellation": [{"days_before": 7, "nights": 1}, {"days_before": 1, "percent": 100}],
            "payments": [{"percent": 30}, {"days_before": 14, "percent": 100}],
            "no_show": {"nights": 2},
            "extra_adult": "25",
            "by_season": {"EASTER": {"cancellation": [{"days_before": 30, "percent": 80}]}},
        },
        {
            "code": "SAVER",
            "derived": {"from": "FLEX", "percent": -10},
            "cancellation": [{"percent": 100}],
        },
        {
            "code": "STAFF",
            "rooms": ["STE"],
            "promo_code": "INSIDER",
            "extra_adult": "20",
            "child_prices": [{"max_age": 12, "percent": 25}],
            "payments": [],
        },
    ],
    "promotions": [
        {
            "code": "FOUR",
            "name": {"en": "Four for three", "de": "Vier für drei"},
            "free_nights": {"stay": 4, "free": 1},
            "rooms": ["STE"],
        },
        {"code": "CLUB", "percent": 7.5, "group": "members", "promo_code": "FRIENDS"},
    ],
    "charges": [CLEAN, CITY, RESORT, SERVICE, LEVY, VAT, LUXURY, PARKING, COT, BREAKFAST],
}

# RESORT and EGGS have gone, GREEN is new, and CLEAN, CITY, SERVICE and PARK cost more.
LATER_MANOR = MANOR | {
    "charges": [
        CLEAN | {"amount": "45"},
        CITY | {"amount": "3.50"},
        SERVICE | {"percent": 7},
        {"code": "GREEN", "kind": "tax", "amount": "1", "per": "night"},
        LEVY,
        VAT,
        LUXURY,
        PARKING | {"amount": "11"},
        COT,
    ]
}

PRICES = """room,plan,from,to,price,price_1
DBL,FLEX,2026-12-20,2027-05-15,100,80
STE,FLEX,2026-12-20,2027-05-15,250.05,
STE,STAFF,2026-12-20,2027-05-15,90,
EAST,FLEX,2026-12-20,2027-05-15,120,
WEST,FLEX,2026-12-20,2027-05-15,130,
HOUSE,FLEX,2026-12-20,2027-05-15,240,
"""
LATER_PRICES = "room,plan,from,to,price\nDBL,FLEX,2027-01-04,2027-05-15,110\n"
