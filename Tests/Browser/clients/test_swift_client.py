"""VacancyClient as an app gets it: from a package outside the checkout, over a real socket."""

import subprocess

import pytest
from Browser.hotel import EVERYTHING, P, open_hotel

# Each needs the outside package, which is built from nothing.
pytestmark = pytest.mark.slow


def test_an_outside_package_fetches_a_month(outside_app, server):
    prices = outside_app.run("month", server, "2047-03")
    assert len(prices) == 31
    assert [prices[f"2047-03-{number}"] for number in ("03", "04", "21", "23")] == [None, "94.20", None, "204.20"]


def test_it_builds_and_links_nothing_of_the_server(outside_app):
    modules = {path.stem for path in outside_app.products.glob("Modules/*.swiftmodule")}
    assert modules == {"OutsideApp", "VacancyClient"}
    dynamic = subprocess.run(["readelf", "-d", outside_app.binary], capture_output=True, text=True, check=True).stdout
    assert "libFoundation" in dynamic
    assert not [name for name in ("pq", "microhttpd", "csv", "archive", "ical", "sodium") if f"[lib{name}." in dynamic]


def test_it_shops(outside_app, server):
    assert outside_app.run("shop", server) == {
        "details": 'Harbour Hotel 2047-03-04 confirm ["DBL", "STE"]',
        "offer": "DBL 215.40 [23.00] [tax, tax]",
        "free_until": "2047-03-03T15:00:00Z",
        "too_late": "103.50 true",
        "refused": "[sold_out] 2047-03-19",
        "search": "188.40",
        "nearby": "2047-03-22 2047-03-23 94.20",
        "weekend": "2047-03-08",
        "problem": "404 not_found",
    }


def test_it_holds_confirms_changes_and_cancels(outside_app, vacancy):
    assert outside_app.run("book", open_hotel(vacancy), vacancy.key("book")) == {
        "hold": "held 238.40 true true",
        "confirmed": "confirmed Guest One",
        "changed": "2047-03-08 [7]",
        "cancelled": "cancelled 115.00",
        "refused": "unavailable 0 [sold_out]",
    }


def test_it_reads_a_booking_from_another_system_and_its_removal(outside_app, vacancy):
    server, key = open_hotel(vacancy), vacancy.key()
    vacancy.load("reference,property,room,check_in,nights,total\nOLD1,harbour,DBL,2047-04-01,45,999.00\n")
    [booking] = server.get(f"{P}/bookings", key=key)["bookings"]
    assert outside_app.run("total", server, booking["id"], key) == "999.00"
    assert outside_app.run("changes", server, key) == [False]
    vacancy.run("undo", vacancy.json("imports")[0]["id"])
    assert outside_app.run("changes", server, key) == [True]


def test_it_sells_parties_extras_and_private_plans_in_another_language(outside_app, vacancy):
    outcome = outside_app.run("sell", open_hotel(vacancy, **EVERYTHING))
    assert "3 Nächte" in outcome.pop("reason")
    assert outcome == {
        "cheapest": '596.80 ["DBL", "STE"]',
        "choices": "[3, 1]",
        "calendar": "298.40 596.80",
        "extras": '["Parkplatz 24.00 2", "Cot 5.00 1"]',
        "payments": '["now 74.40", "2047-03-27 173.60"] 173.60',
        "booked": '["PARK 2", "COT 1"] 2 261.40',
        "no_cot": "true COT",
        "too_many": "true",
        "details": 'Doppelzimmer ["FLEX", "SAVER", "CORP"] ["de", "en"]',
    }


def test_it_runs_a_front_desk(outside_app, vacancy):
    assert outside_app.run("desk", open_hotel(vacancy), vacancy.key("desk")) == {
        "refusals": "true true true",
        "long": "PO-7 phone [stay_too_long] [stay_too_long]",
        "rooms": '["2047-04-01 2450.00", "2047-05-04 310.00"]',
        "renamed": "Guest Three",
        "endings": "5.00 confirmed true 20.00",
        "fee": "100.00 true",
        "moved": '["DBL 2047-03-04 2047-03-05 false", "STE 2047-03-05 2047-03-07 true"]',
        "listed": '[["Guest Two"], ["Guest Three"], ["Guest Three"], ["Guest Three"], ["Guest Two"], []]',
        "report": "10 of 60 16.7 700.00 70.00",
        "left": "2047-03-04 2047-03-07",
    }


def test_it_previews_moves_and_checks_out_early(outside_app, vacancy):
    assert outside_app.run("amend", open_hotel(vacancy), vacancy.key("desk")) == {
        "foreseen": "true true 0",
        "made": "de A regular PT true",
        "moved": "400.00 200.00 1",
        "entry": 'desk ["lang", "minimum_penalty", "rooms"] true',
        "report": "STE PT 4 8.40",
        "finding": "true STE 2047-03-05",
        "actions": "true true",
        "left": "200.00 0.00",
    }
