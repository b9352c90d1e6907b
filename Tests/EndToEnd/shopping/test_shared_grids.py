"""A server holds one copy of a property's grids. Quotes take the published ones only while those are right."""

import random
from datetime import date, timedelta

from EndToEnd.inn import open_inn
from EndToEnd.operations.watching import metrics, quoted_price, set_price

MONTHS = [f"2027-{month:02}" for month in range(2, 12)]


def held_bytes(desk):
    return metrics(desk.server, desk.key)["vacancy_grid_cache_bytes"]


def quote_each_month(desk):
    for month in MONTHS:
        assert desk.quote(f"{month}-10", f"{month}-12")["offers"]


def open_with_varied_prices(vacancy, **settings):
    rng = random.Random(1)
    nights = [date(2027, 1, 1) + timedelta(days=number) for number in range(365)]
    rows = [f"{room},FLEX,{night},{rng.uniform(80, 900):.2f}\n" for room in ("DBL", "STE") for night in nights]
    desk = open_inn(vacancy, "room,plan,date,price\n" + "".join(rows), **settings)
    vacancy.run("recompute")
    return desk


def test_quotes_add_little_to_what_month_views_hold_whichever_comes_first(vacancy):
    desk = open_with_varied_prices(vacancy)
    desk.calendar("2027-01", months=12)
    month_views_alone = held_bytes(desk)
    quote_each_month(desk)
    assert month_views_alone <= held_bytes(desk) < 1.15 * month_views_alone

    other = desk.on(vacancy.serve())
    quote_each_month(other)
    other.calendar("2027-01", months=12)
    assert held_bytes(other) < 1.25 * month_views_alone


def test_months_that_did_not_change_are_held_once_across_revisions(vacancy):
    desk = open_with_varied_prices(vacancy)
    desk.calendar("2027-01", months=12)
    month_views_alone = held_bytes(desk)
    set_price(vacancy, 120)
    quote_each_month(desk)
    assert held_bytes(desk) < 1.4 * month_views_alone


def test_a_quote_shows_what_the_published_grids_lack(vacancy):
    desk = open_inn(vacancy)
    vacancy.run("recompute")
    desk.calendar("2027-01", months=12)
    desk.book()
    assert desk.quote(room="DBL")["offers"][0]["rooms_left"] == 1
    assert desk.day("2027-03-01", room="DBL")["rooms_left"] == 2

    set_price(vacancy, 120)
    assert quoted_price(desk) == "120.00"


def test_a_quote_knows_the_stock_of_extras_beside_published_grids(vacancy):
    cot = {"code": "COT", "kind": "fee", "amount": "5.00", "per": "night", "optional": True, "max_count": 2, "stock": 1}
    desk = open_inn(vacancy, charges=[cot])
    vacancy.run("recompute")
    desk.calendar("2027-01", months=12)
    assert [extra["max_count"] for extra in desk.quote()["offers"][0]["extras"]] == [1]
