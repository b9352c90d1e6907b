"""The forecast, on generated hotels and on a few bookings."""

import pytest
from EndToEnd.demand.generated import DAY, TODAY, Hotel, judged
from EndToEnd.inn import Desk, amend, at, open_inn, room


def opened(vacancy, hotel):
    vacancy.load(hotel.settings(), hotel.sheet())
    return Desk(vacancy.serve(), vacancy.key())


def ask(desk, route, first, last, **query):
    return desk.server.get(f"{desk.path}/{route}", key=desk.key, **{"from": str(first), "to": str(last)}, **query)


def rows_after(desk, day):
    return ask(desk, "forecast", day + DAY, day + DAY * 56, as_of=str(day))["rows"]


@pytest.mark.parametrize(
    ("hotel", "days_judged", "bound"),
    [
        pytest.param({"rooms": 60}, 330, 0.95, id="a busy hotel"),
        pytest.param({"rooms": 5, "load": 0.7}, 330, 1, id="an inn"),
        pytest.param({"rooms": 30, "closed_months": (11, 12, 1, 2)}, 330, 1, id="closed for the winter"),
        # Neither method has seen the season that is coming, and ours is no better than the textbook's.
        pytest.param({"rooms": 40, "days": 200}, 80, 1.15, id="four months of history"),
    ],
)
def test_its_error_beside_additive_pick_up_and_its_band(vacancy, hotel, days_judged, bound):
    hotel = Hotel(**hotel)
    desk = opened(vacancy, hotel)
    days = [TODAY - DAY * ago for ago in range(10, days_judged, days_judged // 18)]
    ours, textbook, in_band = judged(hotel, lambda day: rows_after(desk, day), days)
    assert ours < bound * textbook
    assert 0.65 < in_band < 0.97


def test_a_look_back_equals_a_database_that_knows_nothing_later(vacancy):
    hotel, then = Hotel(rooms=20, days=300), TODAY - DAY * 70
    desk = opened(vacancy, hotel)
    vacancy.load(hotel.settings("earlier"))
    vacancy.load(hotel.sheet(known_on=then), flags=["--property", "earlier"])
    earlier = Desk(vacancy.serve(env={"VACANCY_NOW": f"{then}T22:00:00Z"}), desk.key, "earlier")
    nights = (then - DAY * 10, then + DAY * 90)
    for route in ("forecast", "report"):
        rows = ask(desk, route, *nights, as_of=str(then))["rows"]
        assert rows == ask(earlier, route, *nights)["rows"]
        assert [row["sold"] for row in rows] == [hotel.sold(nights[0] + DAY * n, then) for n in range(101)]
    assert None not in [row["forecast"] for row in rows_after(desk, then)]


def test_a_look_back_is_not_moved_by_later_changes(vacancy):
    desk = open_inn(vacancy, charges=[{"code": "CITY", "kind": "tax", "amount": "2", "per": "guest_night"}])
    moved, revived = desk.book(), desk.book("2027-03-10", "2027-03-13")
    left, held = desk.book("2027-01-04", "2027-01-09"), desk.book("2027-03-20", "2027-03-21", hold=True)
    desk.act(left, "check-in").expect(200)

    def figures(desk, **query):
        report = ask(desk, "report", "2027-01-01", "2027-03-31", by="month", **query)
        return report["rows"], ask(desk, "forecast", "2027-01-01", "2027-03-31", **query)["rows"]

    seen = {"2027-01-04": figures(desk)}
    desk = at(vacancy, desk, "2027-01-06T09:00:00Z")
    desk.change(moved, check_in="2027-08-01", check_out="2027-08-05", rooms=[room("STE")]).expect(200)
    desk.act(revived, "cancel").expect(200)
    desk.act(left, "check-out").expect(200)
    desk.act(held, "confirm", {}).expect(200)
    seen["2027-01-06"] = figures(desk)
    desk = at(vacancy, desk, "2027-01-08T09:00:00Z")
    desk.act(revived, "reinstate").expect(200)
    desk.act(moved, "cancel").expect(200)
    seen["2027-01-08"] = figures(desk)
    assert [sum(row["sold"] for row in rows) for rows, _ in seen.values()] == [10, 3, 6]
    assert {day: figures(desk, as_of=day) for day in seen} == seen


def test_too_little_history_is_named_and_so_is_history_without_days_of_booking(vacancy):
    desk = open_inn(vacancy)
    amend(
        vacancy, "reference,room,check_in,nights\n" + "".join(f"R{n},DBL,{TODAY - DAY * n},1\n" for n in range(1, 200))
    )
    desk.book()
    answer = ask(desk, "forecast", "2027-03-01", "2027-03-01")
    assert answer["rows"] == [
        {"date": "2027-03-01", "capacity": 3, "sold": 1, "forecast": None, "low": None, "high": None}
    ]
    assert (answer["nights_needed"], answer["nights_missing"]) == (56, 56)
    assert "needs 56 more" in vacancy.run("forecast", "inn").stdout
    assert "nothing to judge yet" in vacancy.run("forecast", "inn", "--accuracy").stdout


def test_tonight_has_no_forecast_without_history(vacancy):
    desk = open_inn(vacancy)
    desk.book("2027-01-04", "2027-01-05")
    answer = ask(desk, "forecast", TODAY, TODAY)
    assert answer["rows"] == [
        {"date": "2027-01-04", "capacity": 3, "sold": 1, "forecast": None, "low": None, "high": None}
    ]
    assert answer["nights_missing"] == 56


def test_a_whole_counts_as_its_parts(vacancy):
    rooms = [{"code": "DBL", "count": 2}, {"code": "STE", "count": 1, "made_of": {"DBL": 2}}]
    desk = open_inn(vacancy, rooms=rooms)
    desk.book(rooms=[room("STE")])
    rows = [ask(desk, "forecast", "2027-03-01", "2027-03-01", room=code)["rows"][0] for code in (None, "DBL", "STE")]
    assert [(row["sold"], row["capacity"]) for row in rows] == [(2, 2), (2, 2), (1, 1)]


def test_rooms_out_of_order_bound_it(vacancy):
    hotel = Hotel(rooms=20, days=200, lead=5, load=1.5)
    desk = opened(vacancy, hotel)
    night = TODAY + DAY * 50
    assert ask(desk, "forecast", night, night)["rows"][0]["forecast"] > 5
    amend(vacancy, f"room,date,out_of_order\nDBL,{night},17\n")
    assert ask(desk, "forecast", night, night)["rows"][0]["high"] <= 3


def test_pace_and_accuracy(vacancy):
    hotel = Hotel(rooms=10, days=500)
    desk, night = opened(vacancy, hotel), TODAY + DAY * 20
    pace = desk.server.get(f"{desk.path}/forecast/pace", key=desk.key, date=str(night))
    assert pace["forecast"] == ask(desk, "forecast", night, night)["rows"][0]["forecast"]
    for point in pace["points"]:
        day = night - DAY * point["days_ahead"]
        assert point["sold"] == (hotel.sold(night, day) if day <= TODAY else None)
        assert point["sold_last_year"] == hotel.sold(night - DAY * 364, day - DAY * 364)
    rows = vacancy.json("forecast", "inn", "--accuracy")["rows"]
    assert [row["days_ahead"] for row in rows] == [7, 14, 28, 56]
    assert all(row["nights"] >= row["nights_in_band"] > 20 and 0 < row["error"] < 3 for row in rows)


@pytest.mark.parametrize(
    "query", [{"as_of": "2027-01-05"}, {"as_of": "1900-01-01"}, {"to": "2029-06-01"}, {"from": "2027-04-01"}]
)
def test_a_range_that_cannot_be_forecast_is_refused(vacancy, query):
    desk = open_inn(vacancy)
    query = {"from": "2027-03-01", "to": "2027-03-02"} | query
    desk.server.request("GET", f"{desk.path}/forecast", key=desk.key, **query).expect(400)
