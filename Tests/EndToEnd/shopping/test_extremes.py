"""The largest amounts, percents and parties that the limits allow."""

from datetime import date

import pytest
from EndToEnd.inn import Desk, reason_codes, room
from EndToEnd.matching import assert_matches
from EndToEnd.model import answers
from EndToEnd.model.hotel import Hotel, sheet
from harness import NOW

MOST = str(10**12)
MONTH = {"check_in": date(2027, 3, 1), "check_out": date(2027, 3, 31)}
PARTIES = [
    {"adults": 1},
    {"adults": 20},
    {"adults": 10, "child_ages": [17] * 10},
    {"adults": 20, "child_ages": [0] * 10},
]


def open_palace(vacancy, price, cells=None, **settings):
    rooms = [{"code": "DBL", "count": 100_000, "max_guests": 20, "standard_guests": 1}]
    plans = [{"code": "FLEX", "extra_adult": "1"}]
    base = {"code": "inn", "time_zone": "Asia/Tokyo", "currency": "JPY", "rooms": rooms, "plans": plans}
    hotel = Hotel(base | settings, NOW)
    rows = [{"room": "DBL", "plan": "FLEX", "from": "2027-02-01", "to": "2027-05-31", "price": price, **(cells or {})}]
    hotel.apply(rows)
    vacancy.load(hotel.settings, sheet([row | {"property": "inn"} for row in rows]))
    vacancy.run("recompute")
    return hotel, Desk(vacancy.serve(), vacancy.key())


def assert_follows_the_model(hotel, server):
    for party in PARTIES:
        assert_matches(
            server.get(f"{hotel.path}/quote", **MONTH, **party), answers.quote(hotel, **MONTH, **party), party
        )
        view = {"month": "2027-03", **party}
        assert_matches(server.get(f"{hotel.path}/calendar", **view), answers.calendar(hotel, **view), party)
        assert_matches(server.get("/v1/search", **MONTH, **party)["results"], answers.search([hotel], **MONTH, **party))


def chain(**derived):
    parents = ["FLEX", "D1", "D2", "D3", "D4"]
    return [{"code": f"D{depth}", "derived": {"from": parent, **derived}} for depth, parent in enumerate(parents, 1)]


def test_the_largest_price_sells_and_one_unit_more_is_no_price(vacancy):
    hotel, desk = open_palace(vacancy, MOST)
    assert desk.quote(**MONTH, adults=1)["offers"][0]["total"] == str(30 * 10**12)
    assert reason_codes(desk.quote(**MONTH, adults=2)["unavailable"][0]) == ["no_price"]
    assert desk.book(**MONTH, rooms=[room(adults=1)] * 20)["total"] == str(600 * 10**12)


@pytest.mark.parametrize(
    ("price", "derived"),
    [
        ("700000000", {"percent": 1000}),
        (MOST, {"percent": -99.9999}),
        (MOST, {"percent": -100, "amount": MOST}),
        (MOST, {"percent": 1000, "amount": f"-{MOST}", "amount_per_guest": MOST, "round_to": MOST}),
        ("600000000000", {"percent": 0.0001, "round_to": MOST}),
    ],
)
def test_the_deepest_chain_of_derived_plans(vacancy, price, derived):
    base = {"code": "FLEX", "extra_adult": MOST, "child_prices": [{"max_age": 17, "price": "0"}]}
    hotel, desk = open_palace(vacancy, price, plans=[base, *chain(**derived)])
    assert_follows_the_model(hotel, desk.server)


def test_percents_of_large_amounts_are_exact(vacancy):
    promotions = [{"code": f"P{n}", "group": f"g{n}", "percent": 3.3333} for n in range(50)]
    charges = [{"code": f"T{n}", "kind": "tax", "percent": 99.9999, "included": True} for n in range(19)]
    charges.append({"code": "TOP", "kind": "fee", "percent": 99.9999})
    plans = [{"code": "FLEX", "extra_adult": "1", "cancellation": [{"percent": 99.9999}]}]
    hotel, desk = open_palace(vacancy, "999999999937", promotions=promotions, charges=charges, plans=plans)
    assert_follows_the_model(hotel, desk.server)


def test_a_stay_discounted_to_nothing_is_still_an_offer(vacancy):
    promotions = [{"code": "ALL", "amount_per_night": MOST}, {"code": "MORE", "group": "b", "percent": 100}]
    hotel, desk = open_palace(vacancy, "5000", promotions=promotions)
    assert desk.quote(**MONTH)["offers"][0]["total"] == "0"
    assert_follows_the_model(hotel, desk.server)


def test_the_largest_counts_and_lengths(vacancy):
    cells = {"max_stay_arrival": 2**31 - 1, "max_stay_through": 2**31 - 1}
    hotel, desk = open_palace(vacancy, "5000", cells)
    rows = [
        {"room": "DBL", "from": "2027-03-01", "to": "2027-03-31", "rooms": 100_000, "overbooking": 100_000},
        {"room": "DBL", "plan": "FLEX", "from": "2027-03-01", "to": "2027-03-01", "min_stay_through": 2**31 - 1},
    ]
    hotel.apply(rows)
    vacancy.load(sheet(rows), flags=["--property", "inn"])
    vacancy.run("recompute")
    assert_follows_the_model(hotel, vacancy.serve())


@pytest.mark.parametrize("price", ["1", MOST])
@pytest.mark.parametrize("compounding", [0, 19])
def test_charges_that_outgrow_64_bits_are_exact(vacancy, price, compounding):
    charges = [{"code": "C0", "kind": "fee", "amount": MOST, "per": "guest_night"}]
    for number in range(1, compounding + 1):
        charges.append({"code": f"C{number}", "kind": "tax", "percent": 100, "on": [each["code"] for each in charges]})
    hotel, desk = open_palace(vacancy, price, charges=charges)
    assert_follows_the_model(hotel, desk.server)
    (offer,) = desk.quote(**MONTH, adults=1)["offers"]
    total = str(20 * int(offer["total"]))
    booking = desk.book(**MONTH, rooms=[room(adults=1)] * 20, expected_total=total)
    assert desk.read(booking).expect(200)["total"] == total


def test_the_largest_property(vacancy):
    rooms = [{"code": "DBL" if n == 0 else f"R{n}", "count": 100_000, "max_guests": 20} for n in range(100)]
    hotel, desk = open_palace(vacancy, "9000", rooms=rooms, plans=[{"code": "FLEX"}, *chain(percent=5)[:4]])
    vacancy.load("room,plan,from,to,price\n*,*,2027-03-01,2027-03-31,9000\n", flags=["--property", "inn"])
    vacancy.run("recompute")
    desk = desk.on(vacancy.serve())
    assert len(desk.quote(**MONTH, adults=20, rooms=20)["offers"]) == 500
    assert desk.day("2027-03-01", months=13)["rooms_left"] == 10_000_000
