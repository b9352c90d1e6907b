"""What the terminal shows of seasons, extras, payments, parties, turnover and gaps, and what `check` finds in them."""

import re

import pytest
from EndToEnd.inn import SETTINGS, amend, load_inn

ROOMS = [
    {"code": "DBL", "count": 1, "max_guests": 3, "standard_guests": 2, "turnover_nights": 1, "gap_min_nights": 1},
    {"code": "STE", "count": 1, "max_guests": 4, "standard_guests": 2},
]
PLAN = {
    "code": "FLEX",
    "extra_adult": "20",
    "cancellation": [{"days_before": 7, "nights": 1}, {"days_before": 1, "percent": 100}],
    "payments": [{"percent": 25}, {"days_before": 14, "percent": 100}],
    "by_season": {"EASTER": {"extra_adult": "45"}},
}
EASTER = {"code": "EASTER", "dates": [{"from": "2027-03-26", "to": "2027-03-29"}]}
COT = {"code": "COT", "name": "Cot\x1b[2J", "kind": "fee", "amount": "6", "per": "night", "optional": True}
BOOKED = "reference,room,check_in,check_out\nA,DBL,2027-05-01,2027-05-04\nB,DBL,2027-05-07,2027-05-10\n"
LABELS = "from,to,label\n2027-03-26,2027-03-29,Easter\n"


@pytest.fixture(scope="module")
def inn(module_vacancy):
    charges = [COT | {"rooms": ["STE"], "max_count": 2}]
    names = {"en": "The Inn", "nl": "De Herberg"}
    load_inn(module_vacancy, name=names, rooms=ROOMS, plans=[PLAN], seasons=[EASTER], charges=charges, min_nights=2)
    amend(module_vacancy, BOOKED, LABELS)
    return module_vacancy


def shown(inn, line):
    return inn.run("quote", "inn", *line.split()).stdout


@pytest.mark.parametrize(
    ("stay", "terms"),
    [
        ("2027-03-01 2027-03-03", "free until 2027-02-22 15:00"),
        ("2027-01-08 2027-01-10", "costs 100.00"),
        ("2027-01-04 2027-01-06", "costs 200.00"),
    ],
)
def test_cancelling_is_never_said_to_be_free_until_a_time_that_has_passed(inn, stay, terms):
    assert shown(inn, f"{stay} --room DBL").splitlines()[3].endswith(terms)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("2027-03-01 2027-03-03", r"DBL +FLEX +50.00 at booking, 150.00 by 2027-02-15"),
        ("2027-03-01 2027-03-03", r"STE +COT +12.00 +up to 2 +Cot"),
        ("2027-03-01 2027-03-02 --lang nl", r"Blijf minstens 2 nachten"),
        ("2027-03-01 2027-03-02 --lang nl --explain", r"De Herberg: (?s:.*)min_stay: Blijf minstens"),
        ("2027-03-01 2027-03-03 --parties 2,2-4-9", r"2 children \(4, 9\) +STE +FLEX +580.00\n +Total +780.00"),
        ("2027-03-01 2027-03-03 --parties 2,2,2", r"No combination"),
        ("2027-03-25 2027-03-27 --adults 3 --explain", r"2027-03-26 +145.00 +season EASTER; .*extra_adult 45.00"),
        ("2027-03-01 2027-03-03 --extras COT:2 --explain", r"COT +24.00 .*2 × 6.00 per night"),
        ("2027-03-01 2027-03-03 --extras COT --explain", r"charge COT: rooms is STE"),
        ("2027-04-29 2027-05-01 --explain", r"turnover_nights is 1.*\n +2027-05-01: 0 free .* 1 booked"),
        ("2027-05-04 2027-05-06 --explain", r"2027-05-04: 0 free .* 1 in turnover"),
        ("2027-05-05 2027-05-06 --explain", r"DBL FLEX: 100.00\n +This stay fills a gap"),
    ],
)
def test_a_quote_shows(inn, line, expected):
    drawn = shown(inn, line)
    assert re.search(expected, drawn), drawn
    assert "\x1b" not in drawn


def test_the_calendar_gives_a_label_once_for_a_run_of_days(inn):
    drawn = inn.run("calendar", "inn", "2027-03").stdout
    assert re.findall(r".*Easter", drawn) == ["* 2027-03-26 to 2027-03-29  Easter"]


def test_the_calendar_is_headed_in_the_language_asked_for(inn):
    assert inn.run("calendar", "inn", "2027-03", "--lang", "nl").stdout.startswith("De Herberg: March 2027")


def tier(code, percent, **bounds):
    return {"code": code, "kind": "tax", "percent": percent, **bounds}


def season(code, first, last):
    return {"code": code, "dates": [{"from": first, "to": last}]}


@pytest.mark.parametrize(
    ("settings", "sheet", "expected"),
    [
        (
            {"seasons": [EASTER]},
            "room,season,price\nDBL,EASTER,-",
            [("season_unpriced", "DBL", "price_3", "03-26..03-29")],
        ),
        (
            {"seasons": [season("SPRING", "03-01", "05-31"), EASTER, season("FAR", "2031-01-01", "2031-01-02")]},
            None,
            [("season_hidden", None, None, "03-26..03-29")],
        ),
        (
            {"charges": [tier("LOW", 5, below_price="101"), tier("HIGH", 18, min_price="100", to="2027-01-31")]},
            None,
            [("tiers_overlap", None, None, "01-04..01-31")],
        ),
        (
            {
                "charges": [
                    tier("A", 5, below_price="100"),
                    tier("B", 9, min_price="100"),
                    tier("C", 9, min_price="100"),
                ]
            },
            None,
            [],
        ),
        (
            {},
            "room,from,to,rooms\nDBL,2027-02-01,2027-02-03,3\nDBL,2027-02-04,2027-02-05,2",
            [("rooms_above_count", "DBL", "rooms", "02-01..02-03")],
        ),
        (
            {"rooms": [SETTINGS["rooms"][1] | {"turnover_nights": 2}]},
            "reference,room,check_in,check_out\nA,STE,2027-02-01,2027-02-05",
            [],
        ),
    ],
    ids=["season unpriced", "season hidden", "tiers overlap", "tiers meet", "rooms above count", "turnover"],
)
def test_check_finds(vacancy, settings, sheet, expected):
    load_inn(vacancy, horizon_days=120, **settings)
    if sheet:
        amend(vacancy, sheet)
    found = [
        (each["kind"], each["room"], each["field"], *(f"{run['from'][5:]}..{run['to'][5:]}" for run in each["dates"]))
        for each in vacancy.json("check", "inn")["findings"]
    ]
    assert found == expected
