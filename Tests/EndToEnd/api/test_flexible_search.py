"""A flexible search gives what searching each of its stays in turn would."""

import random
from datetime import date, timedelta
from decimal import Decimal

import pytest
from EndToEnd.inn import SETTINGS

TODAY = date(2027, 1, 4)
HORIZON = 100


@pytest.fixture(scope="module")
def server(module_vacancy):
    """Few prices, so that totals tie, among closed nights, minimum stays, turnover and a promotion."""
    rng = random.Random(1)
    hotels, rates, counts = [], [], []
    for number in range(8):
        code = f"h{number}"
        rooms = [{"code": "DBL", "count": 1, "turnover_nights": number % 3, "gap_min_nights": 1}]
        promotions = [{"code": "LONG", "percent": 20, "min_nights": 3, "arrival_days": ["sun"]}] * (number % 2)
        hotels.append(SETTINGS | {"code": code, "rooms": rooms, "promotions": promotions, "horizon_days": HORIZON})
        for day in (TODAY + timedelta(offset) for offset in range(HORIZON)):
            rates.append(f"{code},DBL,FLEX,{day},{rng.choice([80, 80, 100, 120])},{rng.choice([1, 1, 2, 4])}\n")
            counts.append(f"{code},DBL,{day},{int(rng.random() > 0.15)}\n")
    module_vacancy.load(
        *hotels,
        "property,room,plan,date,price,min_stay_arrival\n" + "".join(rates),
        "property,room,date,rooms\n" + "".join(counts),
    )
    module_vacancy.run("recompute")
    return module_vacancy.serve()


def best_of(server, arrivals, nights):
    """Each property's cheapest offer by its own quotes, the earliest of equals."""
    best = {}
    for code in (f"h{number}" for number in range(8)):
        for arrival in arrivals:
            stay = {"check_in": str(arrival), "check_out": str(arrival + timedelta(nights))}
            offers = server.get(f"/v1/properties/{code}/quote", **stay, detail="totals")["offers"]
            if offers and (code not in best or Decimal(offers[0]["total"]) < Decimal(best[code]["total"])):
                best[code] = {"property": code, **stay, **{key: offers[0][key] for key in ("room", "plan", "total")}}
    return list(best.values())


def search(server, **query):
    page = {"next": None}
    found = []
    while not found or page["next"]:
        page = server.get("/v1/search", **query, limit=3, cursor=page["next"])
        found.append(page["results"])
    keys = ("property", "check_in", "check_out", "room", "plan", "total")
    return [{key: result[key] for key in keys} for result in sum(found, [])]


def expect(server, query, arrivals, nights):
    wanted = best_of(server, arrivals, nights)
    assert wanted and search(server, **query) == wanted
    by_total = sorted(wanted, key=lambda result: Decimal(result["total"]))
    assert search(server, **query, sort="total", currency="EUR") == by_total


@pytest.mark.parametrize(("offset", "nights", "flex"), [(1, 2, 7), (27, 3, 2), (50, 1, 0), (56, 5, 7), (99, 2, 7)])
def test_flex(server, offset, nights, flex):
    arrival = TODAY + timedelta(offset)
    query = {"check_in": arrival, "check_out": arrival + timedelta(nights), "flex": flex}
    expect(server, query, [arrival + timedelta(shift) for shift in range(-flex, flex + 1)], nights)


@pytest.mark.parametrize(("month", "nights", "days"), [(1, 1, []), (2, 3, ["Sunday", "fri"]), (3, 7, []), (4, 2, [])])
def test_a_month(server, month, nights, days):
    arrivals = [day for day in (date(2027, month, 1) + timedelta(n) for n in range(31)) if day.month == month]
    names = [name[:3].title() for name in days]
    arrivals = [day for day in arrivals if not names or f"{day:%a}" in names]
    expect(server, {"month": f"2027-{month:02}", "nights": nights, "arrival_days": days}, arrivals, nights)


@pytest.mark.parametrize("month", ["1900-01", "2026-12", "2999-12"])
def test_a_month_outside_the_horizon_has_nothing(server, month):
    assert server.get("/v1/search", month=month, nights=30) == {"results": [], "next": None}


@pytest.mark.parametrize(
    ("query", "name"),
    [
        ("check_in=2027-03-01&check_out=2027-03-03&flex=8", "flex"),
        ("check_in=2027-03-01&check_out=2027-03-03&nights=2", "nights"),
        ("month=2027-03", "nights"),
        ("month=2027-03&nights=31", "nights"),
        ("month=2027-03&nights=2&flex=1", "flex"),
        ("month=2027-03&nights=2&check_in=2027-03-01", "check_in"),
        ("month=2027-03&nights=2&arrival_days=funday", "arrival_days"),
    ],
)
def test_refusals_name_the_parameter(server, query, name):
    assert server.request("GET", f"/v1/search?{query}").expect(400, "invalid_parameter")["detail"].startswith(name)
