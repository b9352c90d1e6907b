"""Edits that state prices as a price list does, and reading them back in the same terms."""

import pytest
from EndToEnd.inn import PATH, SETTINGS, amend, open_inn

SUMMER = {"code": "SUMMER", "dates": [{"from": "2027-07-01", "to": "2027-07-31"}]}
FAIR = {"code": "FAIR", "dates": [{"from": "2027-03-01", "to": "2027-03-02"}]}
ROOMS = [{"code": "DBL", "count": 2, "max_guests": 3, "standard_guests": 2}]


@pytest.fixture
def inn(vacancy):
    return open_inn(vacancy, rooms=ROOMS, seasons=[SUMMER, FAIR])


def edit(inn, *edits):
    body = {"edits": [{"room": "DBL", "plan": "FLEX", **each} for each in edits]}
    return inn.server.request("POST", f"{PATH}/edits", body, key=inn.key)


def price_list(inn, **query):
    return inn.server.get(f"{PATH}/price-list", key=inn.key, **query)


def night(inn, day):
    """The double's lines on a night, given as days after 4 January."""
    return {line["field"]: line["values"][day] for line in price_list(inn)["rooms"][0]["lines"]}


def total(inn, check_in, check_out, adults=2):
    return inn.quote(check_in, check_out, room="DBL", plan="FLEX", adults=adults)["offers"][0]["total"]


def test_a_price_per_person_and_its_supplement_follow_their_season(inn, vacancy):
    price = {"field": "price_per_person", "season": "SUMMER", "value": "89"}
    supplement = {"field": "single_supplement", "season": "SUMMER", "value": "20", "price_per_person": "89"}
    edit(inn, price, supplement).expect(200)
    assert night(inn, 180) == {
        "price": "178.00",
        "price_per_person": "89.00",
        "price_per_week": "1246.00",
        "single_supplement": "20.00",
        "price_1": "109.00",
    }
    longer = {**SUMMER, "dates": [{"from": "2027-07-01", "to": "2027-08-15"}]}
    vacancy.load({**SETTINGS, "rooms": ROOMS, "seasons": [longer, FAIR]})
    assert [total(inn, "2027-08-10", "2027-08-11", adults) for adults in (1, 2)] == ["109.00", "178.00"]


@pytest.mark.parametrize("price", ["530.00", "700.00", "1085.03"])
def test_a_price_per_week_is_spread_as_a_sheets_is_and_read_back(inn, vacancy, price):
    edit(inn, {"field": "price_per_week", "season": "SUMMER", "value": price}).expect(200)
    assert total(inn, "2027-07-07", "2027-07-14") == price
    assert night(inn, 180)["price_per_week"] == price
    listed = price_list(inn)
    assert listed["looks_weekly"] == (price != "700.00")
    amend(vacancy, f"room,plan,season,price_per_week\nDBL,FLEX,SUMMER,{price}\n")
    assert price_list(inn)["rooms"] == listed["rooms"]


def test_the_rates_scope_reads_and_writes_it(inn, vacancy):
    pricer = inn.using(vacancy.key("rates"))
    edit(pricer, {"field": "price_per_person", "season": "SUMMER", "value": "89"}).expect(200)
    assert night(pricer, 180)["price"] == "178.00"


def test_a_season_of_two_nights_gives_back_a_round_weekly_price(inn):
    edit(inn, {"field": "price_per_week", "season": "FAIR", "value": "530"}).expect(200)
    assert night(inn, 56)["price_per_week"] == "530.00"


def test_a_price_that_does_not_divide_has_none_per_person(inn):
    edit(inn, {"field": "price", "from": "2027-01-04", "value": "99.99"}).expect(200)
    assert [night(inn, day)["price_per_person"] for day in (0, 1)] == [None, "50.00"]


def test_what_cannot_be_meant_is_refused(inn):
    summer = {"season": "SUMMER", "field": "price", "value": "90"}
    edit(inn, summer | {"from": "2027-07-01"}).expect(400)
    edit(inn, summer | {"price_per_person": "45"}).expect(400)
    for wrong, words in [
        (summer | {"season": "WINTER"}, "no such season"),
        (summer | {"field": "single_supplement"}, "needs a price_per_person"),
        (summer | {"field": "price_per_week", "value": "0"}, "above zero"),
        ({"season": "SUMMER", "field": "price", "change": "+5%"}, "For a season"),
        ({"from": "2027-07-01", "field": "price_per_week", "change": "+70"}, "not changed"),
    ]:
        assert words in edit(inn, wrong).expect(422)["faults"][0]["message"]
    inn.server.request("GET", f"{PATH}/price-list", key=inn.key, plan="SAVER").expect(422, "unknown_plan")
