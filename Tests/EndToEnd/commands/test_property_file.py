"""Every fault in a property file is refused by its path."""

import copy
import json
import re

import pytest
from EndToEnd.inn import PATH, SETTINGS, load_inn, open_inn

VALID = SETTINGS | {
    "seasons": [{"code": "XMAS", "dates": [{"from": "12-20", "to": "01-06"}]}],
    "promotions": [{"code": "EARLY", "percent": 10}, {"code": "WEEK", "free_nights": {"stay": 7, "free": 1}}],
    "charges": [
        {"code": "VAT", "kind": "tax", "percent": 6, "included": True},
        {"code": "CLEAN", "kind": "fee", "amount": "20.00", "per": "stay"},
        {"code": "SALES", "kind": "tax", "percent": 8, "on": ["CLEAN"]},
        {"code": "COT", "kind": "fee", "amount": "5.00", "per": "stay", "optional": True},
    ],
}
MISSING = object()
SIX_DEEP = [{"code": "P0"}] + [{"code": f"P{n}", "derived": {"from": f"P{n - 1}"}} for n in range(1, 7)]

# The path to set, its value, and what the refusal must say: by default, that path.
FAULTS = [
    ("code", "two words"),
    ("code", "x" * 65),
    ("code", MISSING),
    ("time_zone", "Europe/Atlantis"),
    ("time_zone", "../../etc/hostname"),
    ("currency", "EURO"),
    ("check_in_time", "25:00"),
    ("same_day_until", "30:01", "same_day_until", "30:00"),
    ("horizon_days", 1096, "horizon_days", "1095"),
    ("horizon_days", 1.5),
    ("horizon_days", 1e30),
    ("max_nights", 31, "max_nights", "30"),
    ("min_nights", 0),
    ("infant_max_age", 18, "infant_max_age", "17"),
    ("hold_seconds", 0, "hold_seconds", "86400"),
    ("public_booking", "yes", "public_booking", "hold", "confirm"),
    ("checkout_url", "javascript:alert(1)"),
    ("horizon", 10),
    ("rooms", []),
    ("rooms", [{"code": f"R{n}", "count": 1} for n in range(101)], "rooms", "100"),
    ("rooms[1].code", "dbl"),
    ("rooms[0].count", -1),
    ("rooms[0].count", 100_001, "rooms[0].count", "100000"),
    ("rooms[0].count", MISSING, "rooms[0]", "count"),
    ("rooms[0].max_guests", 21, "rooms[0].max_guests", "20"),
    ("rooms[0].max_adults", 4),
    ("rooms[0].standard_guests", 4),
    ("rooms[0].beds", 2),
    ("plans", SIX_DEEP, "plans[6]", "5"),
    ("plans", [{"code": f"P{n}"} for n in range(251)], "500"),
    ("plans[1].code", "flex"),
    ("plans[0].rooms", ["NOPE"], "plans[0].rooms", "NOPE"),
    ("plans[0].extra_adult", "30.00", "rooms[0]", "standard_guests"),
    ("plans[0].extra_adult", "thirty"),
    ("plans[0].extra_adult", "-1"),
    ("plans[0].extra_adult", "10000000000.01"),
    ("plans[0].child_prices", [{"max_age": 5, "price": "0"}, {"max_age": 5, "price": "9"}], "plans[0].child_prices"),
    ("plans[0].child_prices", [{"max_age": 18, "price": "0"}], "plans[0].child_prices[0].max_age"),
    ("plans[0].derived", {"from": "SAVER"}, "derived", "FLEX", "SAVER"),
    ("plans[1].derived.from", "SAVER", "plans[1].derived"),
    ("plans[1].derived.from", "NOPE", "plans[1].derived.from", "FLEX"),
    ("plans[1].derived.percent", -101, "plans[1].derived.percent", "100"),
    ("plans[1].derived.percent", 1001, "plans[1].derived.percent", "1000"),
    ("plans[1].derived.round_to", "0"),
    ("plans[1].extra_adult", "5.00", "plans[1]", "extra_adult"),
    (
        "plans",
        [{"code": "A", "rooms": ["DBL"]}, {"code": "B", "derived": {"from": "A"}, "rooms": ["STE"]}],
        "plans[1].rooms",
    ),
    ("plans", [{"code": "FLEX", "min_nights": 5, "max_nights": 4}], "plans[0]", "_nights"),
    ("plans[0].cancellation[0].percent", 50, "plans[0].cancellation[0]"),
    ("plans[0].cancellation[0].nights", MISSING, "plans[0].cancellation[0]"),
    ("plans[0].cancellation[0].days_before", -1),
    ("plans[0].cancellation[0].days_before", 2**63 - 1),
    ("promotions", [{"code": f"P{n}", "percent": 1} for n in range(51)], "promotions", "50"),
    ("promotions[0].percent", 100.5, "promotions[0].percent", "100"),
    ("promotions[0].percent", 1.23456),
    ("promotions[0].percent", MISSING, "promotions[0]", "amount_per_night"),
    ("promotions[0].amount_per_night", "5", "promotions[0]"),
    ("promotions[0].plans", ["NOPE"]),
    ("promotions[0].stay_from", "2027-02-30"),
    ("promotions[1].code", "early"),
    ("promotions[1].free_nights.stay", 0),
    ("promotions[1].free_nights.free", 8, "promotions[1].free_nights"),
    ("charges", [{"code": f"C{n}", "kind": "tax", "percent": 1} for n in range(21)], "charges", "20"),
    ("charges[0].kind", "levy", "charges[0].kind", "tax", "fee"),
    ("charges[0].included", "yes"),
    ("charges[0].amount", "1.00", "charges[0]"),
    ("charges[1].per", "week", "charges[1].per", "guest_night"),
    ("charges[1].per", MISSING, "charges[1]", "per"),
    ("charges[1].amount", "20.001"),
    ("charges[2].on", ["VAT"]),
    ("charges[2].on", ["SALES"]),
    ("charges[2].on", ["NOPE"]),
    ("charges[0].on", ["CLEAN"]),
    ("charges[0].by_room", {"DBL": "5"}),
    ("charges[1].by_room", {"NOPE": "5"}, "charges[1].by_room"),
    ("charges[1].plans", ["NOPE"], "charges[1].plans"),
    ("charges[1].max_age", 18),
    ("charges[1].below_price", "0"),
    ("charges[1].price_per", "bed", "charges[1].price_per", "guest"),
    ("charges[1].stock", 3, "charges[1].stock", "optional"),
    ("charges[2].optional", True),
    ("charges[3].kind", "tax", "charges[3].optional", "fee"),
    ("charges[3].max_count", 0),
    ("version", 2),
    ("rooms[0].count", "2", "rooms[0].count", "without quotes"),
    ("charges[0].included", "true", "charges[0].included", "without quotes"),
    ("rooms[0].name", "a\0b", "rooms[0].name", "NUL"),
    ("language", "German"),
    ("name", {"de": "Gasthof"}, "name", "en"),
    ("name", {"en": "Inn", "deutsch!": "Gasthof"}, "name.deutsch!"),
    ("name", {"en": "Inn", "EN": "Tavern"}, "name.EN", "twice"),
    ("name", {"en": 1}, "name.en"),
    ("seasons", [{"code": f"S{n}", "dates": [{"from": "01-01", "to": "01-02"}]} for n in range(51)], "seasons", "50"),
    ("seasons[0].dates", [{"from": "01-01", "to": "01-02"}] * 51, "seasons[0].dates", "50"),
    ("seasons[0].dates[0].to", "2028-01-06", "seasons[0].dates[0].to", "mixes"),
    ("seasons[0].dates[0].to", "02-30"),
    ("seasons[0].dates", [{"from": "2027-02-01", "to": "2027-01-01"}], "seasons[0].dates[0].to"),
    ("plans[0].by_season", {"EASTER": {}}, "plans[0].by_season.EASTER", "XMAS"),
    ("plans[0].by_season", {"XMAS": {"min_nights": 3}}, "plans[0].by_season.XMAS.min_nights"),
    ("plans[0].by_season", {"XMAS": {"derived": {"percent": 5}}}, "plans[0].by_season.XMAS.derived", "not derived"),
    ("plans[0].by_season", {"XMAS": {"extra_adult": "5"}}, "rooms[0].standard_guests"),
    ("plans[1].by_season", {"XMAS": {"derived": {"from": "FLEX"}}}, "plans[1].by_season.XMAS.derived.from"),
    ("plans[1].by_season", {"XMAS": {"extra_adult": "5"}}, "plans[1].by_season.XMAS.extra_adult"),
    ("plans[0].child_prices", [{"max_age": 5, "price": "0", "percent": 5}], "plans[0].child_prices[0]", "one of"),
    ("plans[0].payments", [{"percent": 30}, {"nights": 1}], "plans[0].payments[1].days_before"),
    ("plans[0].no_show", {"percent": 50, "days_before": 1}, "plans[0].no_show.days_before"),
    ("plans[0].promo_code", ""),
    ("promotions[0].stay_days", ["weekend"], "promotions[0].stay_days[0]", "fri"),
    ("promotions[0].arrival_days", []),
    ("rooms[0].max_infants", -1),
    ("rooms[0].turnover_nights", 8, "rooms[0].turnover_nights", "7"),
    ("rooms[0].gap_min_nights", 0),
    ("rooms[0].made_of", {"LOFT": 1}, "rooms[0].made_of.LOFT", "STE"),
    ("rooms[0].made_of", {"DBL": 1}, "rooms[0].made_of.DBL", "itself"),
    ("rooms[0].made_of", {"STE": 0}, "rooms[0].made_of.STE"),
    (
        "rooms",
        [
            {"code": "A", "count": 1},
            {"code": "B", "count": 1, "made_of": {"A": 1}},
            {"code": "C", "count": 1, "made_of": {"B": 1}},
        ],
        "rooms[2].made_of.B",
    ),
]


def edited(path, value):
    settings = copy.deepcopy(VALID)
    *parents, last = [int(step) if step.isdigit() else step for step in re.findall(r"\w+", path)]
    holder = settings
    for step in parents:
        holder = holder[step]
    if value is MISSING:
        del holder[last]
    else:
        holder[last] = value
    return settings


@pytest.mark.parametrize("fault", FAULTS, ids=lambda fault: fault[0])
def test_a_fault_is_refused_by_its_path_and_nothing_is_stored(module_vacancy, fault):
    path, value, *says = fault
    message = module_vacancy.load(edited(path, value), status=1).stderr.replace(",", "")
    assert [words for words in says or [path] if words not in message] == [], message
    assert module_vacancy.json("imports") == []


def test_the_file_that_the_faults_start_from_is_valid(vacancy):
    vacancy.load(VALID)
    assert len(vacancy.json("imports")) == 1


def test_several_faults_are_reported_together(vacancy):
    message = vacancy.load(edited("rooms[0].count", -1) | {"currency": "EURO", "colour": "red"}, status=1).stderr
    assert all(path in message for path in ("rooms[0].count", "currency", "colour"))


@pytest.mark.parametrize(
    ("ending", "naming"),
    [
        (', "currency": "USD"}', "currency"),
        (', "horizon_days": NaN}', ""),
        (', "name": "a\\u0000b"}', "name"),
        ("", "line"),
        (', "name": ' + "[" * 100_000, ""),
    ],
    ids=["repeated key", "NaN", "NUL", "cut short", "endless nesting"],
)
def test_json_that_could_be_misread_is_refused(module_vacancy, ending, naming):
    file = module_vacancy.file("inn.json", json.dumps(SETTINGS)[:-1] + ending)
    assert naming in module_vacancy.run("import", file, status=1).stderr


def test_comments_trailing_commas_and_numbers_for_money_are_read_exactly(vacancy):
    text = """// The inn.
    { "code": "inn", "time_zone": "UTC", "currency": "EUR", /* one room */ "rooms": [{"code": "DBL", "count": 1,},],
      "plans": [{"code": "BAR"}], "charges": [{"code": "FEE", "kind": "fee", "amount": 9999999999.29, "per": "stay"}] }
    """
    vacancy.run("import", vacancy.file("inn.json", text))
    vacancy.load("property,date,price\ninn,2027-03-01,0.01\n")
    assert vacancy.json("quote", "inn", "2027-03-01", "2027-03-02")["offers"][0]["total"] == "9999999999.30"


def test_loading_it_again_keeps_rates_and_bookings(vacancy):
    desk = open_inn(vacancy)
    desk.book()
    vacancy.load(SETTINGS | {"code": "INN", "name": "Renamed", "rooms": SETTINGS["rooms"][::-1]})
    cheapest = desk.quote()["offers"][0]
    assert (cheapest["room"], cheapest["total"], cheapest["rooms_left"]) == ("DBL", "180.00", 1)
    vacancy.run("recompute")
    assert vacancy.serve().get(PATH)["name"] == "Renamed"


def test_a_booked_room_type_and_the_currency_of_loaded_prices_cannot_go(vacancy):
    desk = open_inn(vacancy)
    hold, without_doubles = desk.book(hold=True), SETTINGS | {"rooms": SETTINGS["rooms"][1:]}
    assert "DBL" in vacancy.load(without_doubles, status=1).stderr
    assert "currency" in vacancy.load(SETTINGS | {"currency": "USD"}, status=1).stderr
    desk.act(hold, "cancel").expect(200)
    vacancy.load(without_doubles, flags=["--force"])
    assert desk.read(hold).expect(200)["rooms"][0]["room"] == "DBL"


@pytest.mark.parametrize("flex", [[], [{"code": "FLEX", "derived": {"from": "BAR"}}]], ids=["removed", "made derived"])
def test_a_product_that_goes_takes_its_prices_with_it(vacancy, flex):
    load_inn(vacancy)
    done = vacancy.load(SETTINGS | {"plans": [{"code": "BAR"}, *flex]}, flags=["--force"])
    assert re.search(r"FLEX.*price|price.*FLEX", done.stdout + done.stderr, re.IGNORECASE)
    vacancy.load(SETTINGS)
    assert vacancy.json("quote", "inn", "2027-03-01", "2027-03-02")["offers"] == []


@pytest.mark.parametrize(
    ("text", "place"),
    [
        (
            '{\n// "a, [\n"rooms": [1, /* ] */ ],\n"name": "// é"\n"code": "inn"\n}',
            'line 5, at or just before \'"code"',
        ),
        ('{"code": "inn",\n"time_zone": Lisbon\n}\n', "line 2, at or just before 'Lisbon'"),
        ('{"values": [\n{"rate": NaN}\n]}\n', "line 2, at or just before 'NaN}'"),
        ('{"code": "inn",\n"rooms": [\n', "ends too soon, at line 2"),
    ],
    ids=["a comma missing after comments", "no quotes", "strict", "cut short"],
)
def test_a_slip_in_the_syntax_is_refused_with_its_place(module_vacancy, text, place):
    assert place in module_vacancy.run("import", "-", stdin=text, status=1).stderr
