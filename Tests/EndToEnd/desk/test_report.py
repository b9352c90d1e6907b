"""GET P/report and `vacancy report`, for the nights of 28 February to 2 March."""

import csv
import io

import pytest
from EndToEnd.inn import Desk, room
from EndToEnd.matching import assert_matches

SETTINGS = {
    "code": "inn",
    "time_zone": "Europe/Lisbon",
    "currency": "EUR",
    "rooms": [{"code": "DBL", "count": 4}, {"code": "HOUSE", "count": 1, "made_of": {"DBL": 2}}],
    "plans": [{"code": "FLEX"}, {"code": "SAVER", "derived": {"from": "FLEX", "percent": -10}}],
    "promotions": [{"code": "ALL", "percent": 20}],
    "charges": [{"code": "TAX", "kind": "tax", "percent": 10}],
}
SHEETS = [
    "room,plan,from,to,price\n*,FLEX,2027-01-01,2027-12-31,100\n",
    "room,date,out_of_order\nDBL,2027-03-02,1\n",
    """reference,room,check_in,nights,total,status,left_on,source,booked_on
WHOLE,HOUSE,2027-02-27,3,100,,,=agent,2026-11-01
EARLY,DBL,2027-02-28,4,200,checked_out,2027-03-01,web,2026-12-20
GONE,DBL,2027-03-01,1,999,cancelled,,web,
""",
]
BLOCK = """BEGIN:VCALENDAR
VERSION:2.0
BEGIN:VEVENT
UID:1
DTSTART;VALUE=DATE:20270302
DTEND;VALUE=DATE:20270303
END:VEVENT
END:VCALENDAR
"""
RANGE = {"from": "2027-02-28", "to": "2027-03-02"}
TOTAL = {"capacity": 11, "sold": 7, "blocked": 2, "revenue": "276.66", "occupancy": 63.6, "adr": "39.52"}


@pytest.fixture(scope="module")
def desk(module_vacancy):
    module_vacancy.load(SETTINGS, *SHEETS, flags=["--property", "inn"])
    module_vacancy.load(BLOCK, flags=["--property", "inn", "--room", "HOUSE", "--feed", "owner"])
    desk = Desk(module_vacancy.serve(), module_vacancy.key("desk"))
    desk.book("2027-03-01", "2027-03-03", rooms=[room()])
    desk.book("2027-02-28", "2027-03-01", hold=True)
    return desk


def report(desk, **query):
    return desk.server.request("GET", f"{desk.path}/report", key=desk.key, **RANGE | query)


@pytest.mark.parametrize(
    ("by", "rows"),
    [
        (
            "day",
            [("2027-02-28", 4, 3, 0, "83.33"), ("2027-03-01", 4, 3, 0, "113.33"), ("2027-03-02", 3, 1, 2, "80.00")],
        ),
        ("month", [("2027-02", 4, 3, 0, "83.33"), ("2027-03", 7, 4, 2, "193.33")]),
        ("room", [("DBL", 11, 7, 2, "210.00"), ("HOUSE", 0, 2, 1, "66.66")]),
        ("plan", [("FLEX", 11, 2, 0, "160.00"), ("SAVER", 11, 0, 0, "0.00"), (None, 11, 5, 0, "116.66")]),
        ("source", [("=agent", 11, 4, 0, "66.66"), ("direct", 11, 2, 0, "160.00"), ("web", 11, 1, 0, "50.00")]),
    ],
)
def test_each_grouping_has_the_same_total(desk, by, rows):
    answer = report(desk, by=by).expect(200)
    fields = ("key", "capacity", "sold", "blocked", "revenue")
    assert [tuple(row[field] for field in fields) for row in answer["rows"]] == rows
    assert_matches(answer["total"], TOTAL | {"revpar": "25.15"})


def test_a_ratio_with_nothing_to_divide_by_is_null(desk):
    assert_matches(report(desk, by="room").json["rows"][1], {"occupancy": None, "adr": "33.33", "revpar": None})
    assert_matches(report(desk, by="plan").json["rows"][1], {"occupancy": 0.0, "adr": None, "revpar": "0.00"})


@pytest.mark.parametrize(
    ("since", "sold"), [("2026-11-01", 7), ("2026-11-02", 3), ("2027-01-04", 2), ("2027-01-05", 0)]
)
def test_the_pick_up(desk, since, sold):
    assert_matches(report(desk, booked_since=since).json["total"], {"capacity": 11, "sold": sold})


def test_the_range_and_the_key_are_checked(module_vacancy, desk):
    assert len(report(desk, to="2030-02-27").expect(200)["rows"]) == 1096
    for wrong in ({"to": "2030-02-28"}, {"to": "2027-02-27"}, {"to": None}, {"by": "week"}):
        report(desk, **wrong).expect(400, "invalid_parameter")
    report(desk.using(module_vacancy.key("book"))).expect(403)


def test_the_terminal_draws_bars_and_writes_csv_and_json(module_vacancy, desk):
    command = ["report", "inn", "--from", RANGE["from"], "--to", RANGE["to"]]
    assert module_vacancy.json(*command) == report(desk).json

    lines = module_vacancy.run(*command).stdout.splitlines()
    assert lines[3].split() == ["2027-02-28", "4", "3", "0", "83.33", "75.0", "27.78", "20.83", "█" * 15]

    rows = list(csv.DictReader(io.StringIO(module_vacancy.run(*command, "--by", "source", "--csv").stdout)))
    assert [(row["source"], row["sold"]) for row in rows] == [("'=agent", "4"), ("direct", "2"), ("web", "1")]
