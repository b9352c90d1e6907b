"""Values that follow their season, and plain prices that follow `standard_guests`."""

import pytest
from EndToEnd.importing.ledger import CABIN, brief, everything, report, warnings

SHEET = "season,price,min_stay_arrival\nEASTER,200,3\nLOW,80,\n"
LOW = {"code": "LOW", "dates": [{"from": "01-01", "to": "12-31"}]}


def easter(first, last, *others, code="EASTER", **more):
    season = {"code": code, "dates": [{"from": f"2027-{first}", "to": f"2027-{last}"}]}
    return CABIN | {"horizon_days": 200, "seasons": [season, *others]} | more


APRIL = easter("04-01", "04-10", LOW)
MARCH = easter("03-22", "03-31", LOW)


def nights(vacancy, *days, field="price_2", room="one"):
    stored = brief(vacancy)
    return [stored.get(f"{room} std {field} {day}") for day in days]


def test_values_follow_their_season_and_an_undo_takes_them_back(vacancy):
    vacancy.load(APRIL, SHEET)
    before = everything(vacancy)
    moved = report(vacancy, MARCH)
    assert warnings(moved, "season_kept") == []
    assert nights(vacancy, "03-21", "03-22", "03-31", "04-01") == [8000, 20000, 20000, 8000]
    assert nights(vacancy, "03-22", "04-01", field="min_stay_arrival") == [3, None]
    vacancy.run("undo", moved["id"])
    assert everything(vacancy) == before


@pytest.mark.parametrize(
    ("sheets", "friday", "sunday"),
    [
        (["season,days,price\nEASTER,,200\nEASTER,fri-sat,240\n"], 24000, 20000),
        (["season,price_per_week\nEASTER,700.05\n"], 10001, 10000),
        ([SHEET, "season,price_change\nEASTER,+10%\n"], 22000, 22000),
        (["Prices\nSeason,ONE\nEASTER,200\nLOW,80\n"], 20000, 20000),
    ],
)
def test_each_way_of_loading_a_season_follows(vacancy, sheets, friday, sunday):
    vacancy.load(APRIL)
    for sheet in sheets:
        vacancy.load(sheet)
    vacancy.load(MARCH)
    assert nights(vacancy, "03-26", "03-28") == [friday, sunday]


def test_a_night_with_no_season_to_fall_into_keeps_its_own_and_is_listed(vacancy):
    vacancy.load(easter("04-01", "04-10"), "from,to,price\n2027-03-01,2027-04-30,100\n")
    vacancy.load("season,price\nEASTER,200\n")
    [kept] = warnings(report(vacancy, easter("03-25", "04-05")), "season_kept")
    assert "keep their own price_2: 2027-04-06 to 2027-04-10" in kept
    assert nights(vacancy, "03-24", "03-25", "04-10", "04-11") == [10000, 20000, 20000, 10000]


def test_what_was_set_by_date_stays_on_its_date(vacancy):
    vacancy.load(APRIL, SHEET)
    vacancy.load("date,price,stop_sell\n2027-03-26,500,\n2027-04-02,450,yes\n")
    [kept] = warnings(report(vacancy, MARCH), "season_kept")
    assert "2027-03-26, 2027-04-02" in kept
    assert nights(vacancy, "03-26", "03-27", "04-02", "04-03") == [50000, 20000, 45000, 8000]
    assert nights(vacancy, "04-02", field="stop_sell") == [True]


def test_an_undone_load_does_not_come_back_with_its_season(vacancy):
    vacancy.load(APRIL, SHEET)
    vacancy.run("undo", report(vacancy, "season,price\nEASTER,900\n")["id"])
    vacancy.load(MARCH)
    assert nights(vacancy, "03-26") == [20000]


def test_values_that_were_loaded_since_a_move_follow_its_undo(vacancy):
    vacancy.load(APRIL, SHEET)
    moved = report(vacancy, MARCH)
    vacancy.load("season,price\nEASTER,250\nLOW,90\n")
    vacancy.run("undo", moved["id"])
    assert nights(vacancy, "03-26", "04-05") == [9000, 25000]


def test_values_do_not_go_back_without_their_season(vacancy):
    vacancy.load(APRIL, SHEET)
    moved = report(vacancy, MARCH)
    vacancy.load(MARCH | {"name": "Hut"})
    assert "would keep its new seasons" in vacancy.run("undo", moved["id"], status=1).stderr
    assert nights(vacancy, "03-26") == [20000]


def test_a_season_is_followed_through_other_changes_of_the_settings(vacancy):
    vacancy.load(APRIL, SHEET)
    rooms = [{"code": "HUT", "count": 1, "max_guests": 3, "renamed_from": "ONE"}]
    vacancy.load(easter("04-01", "04-10", LOW, code="SPRING", rooms=rooms))
    vacancy.load(easter("03-22", "03-31", LOW, code="SPRING", rooms=rooms))
    assert nights(vacancy, "03-26", "04-05", field="price_3", room="hut") == [20000, 8000]


def test_nights_before_today_keep_their_values(vacancy):
    vacancy.load(APRIL, SHEET)
    vacancy.load(MARCH, env={"VACANCY_NOW": "2027-04-05T09:00:00Z"})
    assert nights(vacancy, "03-26", "04-04", "04-05") == [8000, 20000, 8000]


def test_the_plain_price_stays_the_plain_price(vacancy):
    def standard(guests):
        return CABIN | {"rooms": [{"code": "ONE", "count": 1, "max_guests": 3, "standard_guests": guests}]}

    vacancy.load(standard(3), "date,price,price_1\n2027-03-01,250,\n2027-03-02,250,\n2027-03-03,250,150\n")
    changed = report(vacancy, standard(2))
    days = ("03-01", "03-02", "03-03")
    assert nights(vacancy, *days) == [25000, 25000, None]
    assert nights(vacancy, *days, field="price_3") == [None, None, 25000]
    vacancy.load("date,price\n2027-03-02,300\n")
    vacancy.run("undo", changed["id"])
    assert nights(vacancy, *days) == [None] * 3
    assert nights(vacancy, *days, field="price_3") == [25000, 30000, 25000]


def test_an_undo_reaches_the_nights_that_have_entered_its_season_since(vacancy):
    vacancy.load(APRIL, SHEET)
    mistake = report(vacancy, "season,price\nEASTER,20\n")
    vacancy.load(easter("03-25", "04-10", LOW))
    vacancy.run("undo", mistake["id"])
    assert nights(vacancy, "03-24", "03-26", "04-05") == [8000, 20000, 20000]


def test_a_price_can_be_undone_after_it_has_followed_standard_guests(vacancy):
    def standard(guests):
        return CABIN | {"rooms": [{"code": "ONE", "count": 1, "max_guests": 3, "standard_guests": guests}]}

    vacancy.load(standard(3), "date,price\n2027-03-01,250\n2027-03-02,250\n")
    mistake = report(vacancy, "date,price\n2027-03-01,200\n2027-03-02,200\n2027-03-03,200\n")
    changed = report(vacancy, standard(2), "date,price\n2027-03-02,220\n")
    days = ("03-01", "03-02", "03-03")
    vacancy.run("undo", mistake["id"])
    assert nights(vacancy, *days) == [25000, 22000, None]
    assert nights(vacancy, *days, field="price_3") == [None] * 3

    vacancy.run("undo", changed["id"])
    assert nights(vacancy, *days) == [None] * 3
    assert nights(vacancy, "03-01", "03-03", field="price_3") == [25000, None]


def test_a_season_forgets_a_price_that_is_undone_after_a_new_standard_guests(vacancy):
    rooms = [{"code": "ONE", "count": 1, "max_guests": 2, "standard_guests": 1}]
    vacancy.load(APRIL, SHEET)
    mistake = report(vacancy, "season,price\nEASTER,20\n")
    vacancy.load(APRIL | {"rooms": rooms})
    vacancy.run("undo", mistake["id"])
    vacancy.load(easter("03-25", "04-10", LOW, rooms=rooms))
    assert nights(vacancy, "03-24", "03-26", "04-05", field="price_1") == [8000, 20000, 20000]
