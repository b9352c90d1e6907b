import json

import pytest
from EndToEnd.importing.specimens import DOCUMENTS, HOTEL, refusal, run_of, stored

PLACE = {"property_id": "inn", "room_type_id": "DBL", "rate_plan_id": "FLEX", "date": "2027-03-01"}


def values(*changes):
    return json.dumps({"values": [{**PLACE, **change} for change in changes]})


def test_ranges_weekdays_occupancies_and_availability(vacancy):
    vacancy.load(HOTEL, DOCUMENTS["channex.json"])
    weekend = {"price_2": 12050, "min_stay_arrival": 2, "stop_sell": False}
    assert stored(vacancy) == {
        **run_of("dbl/flex", "2027-03-05", "2027-03-06", **weekend),
        **run_of("dbl/flex", "2027-03-12", "2027-03-13", **weekend),
        **run_of("ste/flex", "2027-03-02", price_1=25000),
        **run_of("ste", "2027-03-02", rooms=0),
    }


@pytest.mark.parametrize(
    "currency, rate, units", [("EUR", "200.00", 20000), ("EUR", "200", 20000), ("EUR", 200, 200), ("JPY", 200, 200)]
)
def test_a_rate_is_a_decimal_as_text_and_minor_units_as_a_number(vacancy, currency, rate, units):
    vacancy.load({**HOTEL, "currency": currency}, values({"rate": rate}))
    assert stored(vacancy) == run_of("dbl/flex", "2027-03-01", price_2=units)


@pytest.mark.parametrize("reading", ["arrival", "through"])
def test_a_bare_minimum_follows_the_flag(vacancy, reading):
    change = {"min_stay": 2, "max_stay": 0, "closed_to_arrival": 1, "stay_lengths": [2, 3]}
    vacancy.load(HOTEL, values(change), flags=["--min-stay", reading])
    lengths = {f"min_stay_{reading}": 2, f"max_stay_{reading}": 0}
    assert stored(vacancy) == run_of("dbl/flex", "2027-03-01", closed_to_arrival=True, stay_lengths=0b1101, **lengths)


def test_a_plan_sold_in_one_room_type_needs_no_room(vacancy):
    vacancy.load(HOTEL, values({"room_type_id": None, "rate_plan_id": "SAVER", "stop_sell": True}))
    assert stored(vacancy) == run_of("dbl/saver", "2027-03-01", stop_sell=True)


def test_a_plans_id_may_name_its_room_type(vacancy):
    vacancy.load(HOTEL, values({"room_type_id": None, "rate_plan_id": "STE/FLEX", "rate": "99", "availability": 0}))
    assert stored(vacancy) == run_of("ste/flex", "2027-03-01", price_2=9900) | run_of("ste", "2027-03-01", rooms=0)


@pytest.mark.parametrize(
    "change, cause",
    [
        ({"rate": 200.0}, "minor units"),
        ({"rates": [{"occupancy": 1, "rate": 99.5}]}, "minor units"),
        ({"rate": 0}, "above zero"),
        ({"rate": "100", "room_type_id": None}, "DBL/FLEX, STE/FLEX"),
        ({"rate": "100", "rate_plan_id": "STE/FLEX"}, "another room type"),
        ({"rate": "100", "date_to": "2027-03-02"}, "not both"),
        ({"rate": "100", "days": ["xx"]}, "weekdays"),
        ({"availability": -1}, "values[1].availability"),
        ({"max_sell": 3}, "values[1].max_sell"),
    ],
)
def test_one_bad_value_refuses_them_all(vacancy, change, cause):
    vacancy.load(HOTEL)
    assert cause in refusal(vacancy, values({"rate": "100"}, change))
