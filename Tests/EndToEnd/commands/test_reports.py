"""calendar, quote, search and bookings in a terminal."""

import re

import pytest
from EndToEnd.inn import GUEST, PATH, open_inn, room

ESCAPE = "\x1b[2J\x1b]0;title\x07"
STAY = "check_in=2027-03-01&check_out=2027-03-03"
RESTRICTIONS = """room,plan,date,stop_sell,min_stay_through
DBL,FLEX,2027-03-10,yes,
STE,FLEX,2027-03-10,yes,
DBL,FLEX,2027-03-21,,5
"""


@pytest.fixture(scope="module")
def vacancy(module_vacancy):
    return module_vacancy


@pytest.fixture(scope="module", autouse=True)
def desk(vacancy):
    desk = open_inn(
        vacancy,
        RESTRICTIONS,
        promotions=[{"code": "CLUB", "name": "Members", "percent": 5, "promo_code": "FRIENDS"}],
        charges=[{"code": "CITY", "name": "City tax", "kind": "tax", "amount": "3.50", "per": "guest_night"}],
    )
    desk.book("2027-04-01", "2027-04-03")
    desk.act(desk.book("2027-04-01", "2027-04-02"), "cancel").expect(200)
    desk.book("2027-05-01", "2027-05-02", rooms=[room("STE")], guest=GUEST | {"name": f"Guest Two{ESCAPE}"})
    vacancy.run("recompute")
    return desk


@pytest.mark.parametrize(
    ("line", "path"),
    [
        ("calendar inn", f"{PATH}/calendar"),
        (
            "calendar inn 2027-03 --months 2 --nights 3 --week-start sunday --pad six_weeks --rooms 2",
            f"{PATH}/calendar?month=2027-03&months=2&nights=3&week_start=sunday&pad=six_weeks&rooms=2",
        ),
        (
            "quote inn 2027-03-01 2027-03-03 --adults 1 --child-ages 4,9 --room DBL --promo-code friends",
            f"{PATH}/quote?{STAY}&adults=1&child_ages=4,9&room=DBL&promo_code=friends",
        ),
        ("quote inn 2027-03-01 2027-03-03 --detail totals", f"{PATH}/quote?{STAY}&detail=totals"),
        ("quote inn 2027-03-09 2027-03-11", f"{PATH}/quote?check_in=2027-03-09&check_out=2027-03-11"),
        ("search 2027-03-01 2027-03-03 --sort total --currency EUR", f"/v1/search?{STAY}&sort=total&currency=EUR"),
    ],
)
def test_json_is_the_api_s_answer(vacancy, line, path):
    assert vacancy.json(*line.split()) == vacancy.serve().get(path)


def test_the_calendar_draws_every_day_with_a_price_unless_it_is_closed(vacancy):
    drawn = vacancy.run("calendar", "inn", "2027-03").stdout
    assert "March 2027" in drawn and "\x1b" not in drawn
    assert {str(day) for day in range(1, 32)} <= set(re.findall(r"\d+", drawn))
    assert len(re.findall(r"\b97\b", drawn)) == 30  # 90.00, and the city tax of two.


def test_a_quote_shows_offers_or_reasons_and_alternatives(vacancy):
    offers = vacancy.run("quote", "inn", "2027-03-01", "2027-03-03").stdout
    assert re.findall(r"194\.00|214\.00|464\.00|514\.00", offers)[:1] == ["194.00"] and "514.00" in offers
    refusal = vacancy.run("quote", "inn", "2027-03-10", "2027-03-11").stdout
    answer = vacancy.json("quote", "inn", "2027-03-10", "2027-03-11")
    assert answer["unavailable"][0]["reasons"][0]["message"] in refusal
    assert answer["alternatives"][0]["total"] in refusal


def explained(vacancy, *stay):
    return vacancy.run("quote", "inn", *stay, "--room", "DBL", "--plan", "SAVER", "--explain").stdout


def test_explain_shows_each_step_from_the_loaded_price_to_the_total(vacancy):
    steps = explained(vacancy, "2027-03-01", "2027-03-03", "--promo-code", "friends")
    for shown in ("FLEX", "100.00", "10%", "90.00", "9.00", "14.00", "185.00"):
        assert shown in steps


@pytest.mark.parametrize(
    ("stay", "behind_it"),
    [
        (("2027-03-09", "2027-03-11"), ("stop_sell", "2027-03-10", "FLEX")),
        (("2027-03-20", "2027-03-22"), ("min_stay_through", "5", "2027-03-21", "FLEX")),
        (("2027-03-01", "2027-03-03", "--adults", "2", "--child-ages", "8,9"), ("max_guests", "3")),
        (("2029-01-03", "2029-01-04"), ("horizon_days", "730")),
    ],
)
def test_explain_names_the_value_behind_a_refusal_and_the_plan_it_is_on(vacancy, stay, behind_it):
    lines = explained(vacancy, *stay).splitlines()
    assert any(all(word in line for word in behind_it) for line in lines), lines


def test_search_shows_the_cheapest_offer(vacancy):
    assert re.search(r"inn.*SAVER.*194\.00", vacancy.run("search", "2027-03-01", "2027-03-03").stdout)


def test_bookings_are_listed_newest_first_and_filtered(vacancy, desk):
    def listed(*flags):
        return [(each["check_out"], each["status"]) for each in vacancy.json("bookings", "inn", *flags)]

    suite = ("2027-05-02", "confirmed")
    cancelled = ("2027-04-02", "cancelled")
    first = ("2027-04-03", "confirmed")
    assert listed() == [suite, cancelled, first]
    assert listed("--arriving", "2027-04-01") == [first]
    assert listed("--arriving", "2027-04-01", "--status", "cancelled") == [cancelled]
    assert listed("--arriving", "2027-04-02") == []
    assert listed("--status", "confirmed") == [suite, first]
    drawn = vacancy.run("bookings", "inn").stdout
    assert all(booking["reference"] in drawn for booking in desk.bookings())


def test_a_guest_s_name_cannot_drive_the_terminal(vacancy):
    drawn = vacancy.run("bookings", "inn").stdout
    assert "Guest Two" in drawn and not set(drawn) & {"\x1b", "\x07"}
