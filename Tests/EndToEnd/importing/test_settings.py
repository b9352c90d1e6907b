"""What importing a property file again does to the values and bookings that are there."""

import pytest
from EndToEnd.importing.ledger import LODGE, brief, faults, report, warnings

RATES = "room,plan,date,price,cta,rooms\n*,*,2027-03-01,100,y,2\n*,*,2045-03-01,100,,\n"
WITHOUT_SUITE = {**LODGE, "rooms": LODGE["rooms"][:1]}


def test_equal_settings_keep_all_and_mark_nothing(vacancy):
    vacancy.load(LODGE, RATES)
    before = brief(vacancy), vacancy.database.sql("SELECT * FROM dirty_marks")
    assert "Nothing changes" in vacancy.load(LODGE, RATES).stdout
    assert (brief(vacancy), vacancy.database.sql("SELECT * FROM dirty_marks")) == before


def test_a_product_that_goes_or_becomes_derived_loses_its_prices(vacancy):
    vacancy.load(LODGE, RATES)
    before = brief(vacancy)
    plans = [{"code": "FLEX"}, {"code": "CORP", "derived": {"from": "FLEX"}}]
    result = report(vacancy, {**WITHOUT_SUITE, "plans": plans}, flags=["--force"])
    assert brief(vacancy) == {key: before[key] for key in before if not key.startswith(("ste", "dbl corp price"))}
    assert "lodge DBL CORP becomes derived, so its prices are deleted (1 value)." in warnings(result, "deleted")
    assert {"property": "lodge", "key": "rooms.STE", "old": "STE", "new": None} in result["settings"]
    vacancy.run("undo", result["id"])
    assert brief(vacancy) == before and vacancy.database.value("SELECT count(*) FROM dated_values") == 8


def test_the_currency_changes_only_while_there_are_no_prices(vacancy):
    vacancy.load(LODGE, RATES)
    [fault] = faults(vacancy, {**LODGE, "currency": "USD"})
    assert fault["column"] == "currency" and "EUR to USD" in fault["message"]
    vacancy.load(RATES.replace("100", "-"))
    vacancy.load({**LODGE, "currency": "USD"})


@pytest.mark.parametrize(
    "check_in, status, exit_status", [("2027-01-03", "", 1), ("2027-01-02", "", 0), ("2050-01-01", "cancelled", 0)]
)
def test_a_room_type_stays_while_it_has_nights_to_come(vacancy, check_in, status, exit_status):
    vacancy.load(LODGE, f"reference,room,check_in,nights,status\nA,STE,{check_in},2,{status}\n")
    assert ("future bookings" in vacancy.load(WITHOUT_SUITE, status=exit_status).stderr) == bool(exit_status)


def test_fewer_rooms_and_stricter_rules_are_warned_of(vacancy):
    vacancy.load(LODGE, RATES.replace(",y,2", ",,"), "reference,room,check_in,nights,rooms\nA,DBL,2027-06-01,1,3\n")
    rooms = [{**LODGE["rooms"][0], "count": 2}, LODGE["rooms"][1]]
    result = report(vacancy, {**LODGE, "rooms": rooms, "min_nights": 2}, flags=["--dry-run"])
    assert warnings(result, "oversold") == ["lodge DBL is oversold by 1 room on 2027-06-01."]
    assert warnings(result, "unbookable")[0].endswith("arrivals stop being bookable on 2027-03-01.")
