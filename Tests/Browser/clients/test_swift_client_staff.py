"""VacancyClient on accounts, rooms, groups, lets and staff, against a real server."""

import pytest
from Browser.hotel import SETTINGS, P, open_hotel
from EndToEnd.channels.far_end import FarEnd
from EndToEnd.mail.mail_server import MailServer
from EndToEnd.money.stripe_stand_in import KEY, Stripe

# Each needs the outside package, which is built from nothing.
pytestmark = pytest.mark.slow
DOUBLE, SUITE = SETTINGS["rooms"]


def test_it_keeps_an_account_takes_a_card_and_writes_to_the_guest(outside_app, vacancy):
    vacancy.env = {"VACANCY_SECRET_KEY": "1" * 64, "VACANCY_OUTBOUND_ALLOW": "127.0.0.1"}
    vacancy.env["VACANCY_PUBLIC_URL"] = "https://book.example.com"
    server, key = open_hotel(vacancy), vacancy.key()
    with FarEnd(Stripe()) as stripe, MailServer(security="none") as mail_server:
        cards = {"name": "cards", "kind": "stripe", "url": stripe.url, "api_key": KEY}
        for connection in (cards, mail_server.connection()):
            server.request("POST", f"{P}/connections", connection, key=key).expect(201)
        assert outside_app.run("accounts", server, key) == {
            "unpaid": "true",
            "confirmed": "200.00 true true",
            "card": "true 200.00 true",
            "paid": "250.00 -41.60 cash 250.00",
            "entries": "[250.00, -30.00, -0.50] -2.00",
            "received": "220.00 -0.50",
            "mails": "invalid_parameter [confirmed, refunded, confirmed]",
            "preview": "true",
            "link": "book.example.com",
            "test": "desk@example.com",
        }


def test_it_plans_rooms_and_reads_the_day(outside_app, vacancy):
    server = open_hotel(vacancy, rooms=[DOUBLE | {"units": ["101", "102", "103", "104", "105"]}, SUITE])
    assert outside_app.run("rooms", server, vacancy.key("desk")) == {
        "fixed": "103 true 2047-03-06 false",
        "taken": "true true",
        "plan": "Guest One true",
        "mended": "0",
        "day": "[check-in, check-in] 4 2",
        "clean": "false",
        "others": "true",
    }


def test_it_makes_a_group_and_reads_the_forecast(outside_app, vacancy):
    assert outside_app.run("groups", open_hotel(vacancy), vacancy.key()) == {
        "made": "true true invalid_group",
        "night": "3 1 2 2047-04-03",
        "forecast": "[1, 1] true DBL",
        "pace": "2046-04-11 1",
        "accuracy": "false true",
    }


def test_it_finds_a_let_and_keeps_a_picture(outside_app, vacancy):
    let = {"bedrooms": 2, "size_m2": 60, "amenities": ["pets", "garden"], "address": "1 Example Lane"}
    let["location"] = {"latitude": 38.8, "longitude": -9.1}
    face = {"listed": True, "contact": {"city": "Lisbon"}, "location": {"latitude": 38.7, "longitude": -9.1}}
    server = open_hotel(vacancy, rooms=[DOUBLE, SUITE | let], **face)
    outcome = outside_app.run("find", server, vacancy.key())
    assert server.request("GET", outcome.pop("image").removeprefix(server.url)).body == b"\x89PNG\r\n\x1a\n"
    assert outcome == {
        "details": "Lisbon 38.7 true",
        "let": 'true 2 60.0 ["garden", "pets"]',
        "nearest": '["DBL", "STE"] 11.0 room',
        "fitting": '["Suite"] 0',
        "listings": '["Suite"] ["EUR"]',
    }


def test_it_manages_keys_and_users(outside_app, vacancy):
    assert outside_app.run("staff", open_hotel(vacancy), vacancy.key()) == {
        "key": "harbour 2047-03-04 unauthorized",
        "listed": "Till true true",
        "invited": "invited desk email_taken true",
        "changed": "Clerk Two harbour rates true",
        "users": '["clerk@example.com"] 0',
    }
