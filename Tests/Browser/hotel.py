"""The hotel that front-ends are tested on. It is years ahead, so a front-end that read the device's date would fail."""

NOW = "2047-03-04T10:30:00Z"
P = "/v1/properties/harbour"
LABEL = "<img src=x onerror=alert(1)>"

SETTINGS = {
    "code": "harbour",
    "name": "Harbour Hotel",
    "time_zone": "Europe/Lisbon",
    "currency": "EUR",
    "horizon_days": 180,
    "public_booking": "confirm",
    "rooms": [
        {"code": "DBL", "name": "Double", "count": 5, "max_guests": 3, "standard_guests": 2},
        {"code": "STE", "name": "Suite", "count": 1, "max_guests": 4, "standard_guests": 4},
    ],
    "plans": [
        {
            "code": "FLEX",
            "name": "Flexible",
            "extra_adult": "30.00",
            "child_prices": [{"max_age": 12, "price": "15.00"}],
            "cancellation": [{"days_before": 2, "nights": 1}],
        },
        {
            "code": "SAVER",
            "name": "Saver",
            "rooms": ["DBL"],
            "derived": {"from": "FLEX", "percent": -10},
            "cancellation": [{"percent": 100}],
        },
    ],
    "promotions": [{"code": "FRIEND", "name": "Friends of the house", "promo_code": "FRIEND", "percent": 10}],
    "charges": [
        {"code": "VAT", "name": "VAT", "kind": "tax", "percent": 6, "included": True},
        {
            "code": "CITY",
            "name": "City tax",
            "kind": "tax",
            "amount": "2.10",
            "per": "guest_night",
            "min_age": 13,
            "pay_at_property": True,
        },
    ],
}

# The cheapest night for two is the Saver double: 90.00 and 4.20 of city tax.
SHEETS = [
    "room,plan,from,to,price\nDBL,FLEX,2047-03-01,2047-08-31,100\nSTE,FLEX,2047-03-01,2047-08-31,200\n",
    """room,plan,from,to,closed_to_arrival,closed_to_departure,stop_sell,min_stay_arrival,max_stay_arrival,stay_lengths
*,*,2047-03-10,2047-03-10,yes,,,,,
*,*,2047-03-12,2047-03-12,,,,3,,
*,*,2047-03-18,2047-03-18,,yes,,,,
*,*,2047-03-25,2047-03-26,,,yes,,,
*,*,2047-03-27,2047-03-27,,,,,2,
*,*,2047-03-28,2047-03-28,,,,,,2 7
*,*,2047-05-11,2047-07-20,,,yes,,,
""",
    "room,from,to,rooms\n*,2047-03-20,2047-03-21,0\nDBL,2047-03-23,2047-03-23,0\n",
    f"date,label\n2047-03-08,{LABEL}\n",
]

# Settings for `open_hotel` that add payment terms, a private plan, extras and German texts.
EVERYTHING = {
    "rooms": [{**SETTINGS["rooms"][0], "name": {"en": "Double", "de": "Doppelzimmer"}}, SETTINGS["rooms"][1]],
    "plans": [
        {**SETTINGS["plans"][0], "payments": [{"percent": 30}, {"days_before": 14, "percent": 100}]},
        {**SETTINGS["plans"][1], "payments": []},
        {"code": "CORP", "name": "Company rate", "derived": {"from": "FLEX", "percent": -20}, "promo_code": "ACME"},
    ],
    "charges": [
        *SETTINGS["charges"],
        {
            "code": "PARK",
            "name": {"en": "Parking", "de": "Parkplatz"},
            "description": "In the hotel's own garage.",
            "kind": "fee",
            "amount": "12.00",
            "per": "night",
            "optional": True,
            "max_count": 2,
        },
        {"code": "COT", "name": "Cot", "kind": "fee", "amount": "5.00", "per": "stay", "optional": True, "stock": 1},
    ],
}


def open_hotel(vacancy, port=None, **settings):
    """Loads the hotel, with other `settings` if given, and serves it."""
    vacancy.now = NOW
    vacancy.load({**SETTINGS, **settings}, *SHEETS)
    vacancy.worker()
    return vacancy.serve(port=port)
