"""The worker rebuilds only what a change touches, and that must be enough."""

import random

import pytest
from EndToEnd.inn import Desk, amend, open_inn, order, room
from EndToEnd.matching import assert_matches
from EndToEnd.model import answers
from EndToEnd.model.clock import DAY
from EndToEnd.model.random_data import random_day, random_hotel, random_row, sheet_for, stay_of
from EndToEnd.model.random_settings import Dice, random_charge
from EndToEnd.model.shopper import Shopper
from EndToEnd.schema import stored_grids
from harness import wait_until

NOW = "2027-01-20T09:00:00Z"


def change_at_random(rng, vacancy, desk, hotel, bookings):
    """Makes one write, to both the product and the model."""
    kind = rng.choice(["rates"] * 5 + ["book"] * 3 + ["cancel", "settings"])
    if kind == "rates":
        rows = [random_row(rng, hotel) for _ in range(rng.randint(1, 3))]
        vacancy.load(sheet_for(hotel, rows), flags=["--force"])
        hotel.apply(rows)
    elif kind == "book":
        check_in = random_day(rng, hotel)
        stay = {"check_in": check_in, "check_out": check_in + DAY * rng.randint(1, 6)}
        product = rng.choice(hotel.products)
        is_bookable = Shopper(hotel).is_bookable(*product, *stay.values())
        reply = desk.post(order(**stay, rooms=[room(*product)], hold=rng.random() < 0.3))
        booking = reply.expect(201 if is_bookable else 409)
        if is_bookable:
            bookings.append(booking)
            hotel.inventory.sell(product[0], **stay)
    elif kind == "cancel" and bookings:
        booking = desk.act(bookings.pop(rng.randrange(len(bookings))), "cancel").expect(200)
        hotel.inventory.sell(booking["rooms"][0]["room"], **stay_of(booking), rooms=-1)
    elif kind == "settings":
        dice = Dice(rng, hotel.currency, hotel.clock.today)
        settings = hotel.settings
        rooms = [each | {"count": rng.randint(1, 4)} for each in reversed(settings["rooms"])]
        for each in rooms:
            if "turnover_nights" in each:
                each["turnover_nights"] = rng.randint(0, 3)
        edits = {
            "rooms": rooms,
            "plans": settings["plans"][::-1],
            "charges": [random_charge(dice, "NEW", list(hotel.rooms), [])],
            "horizon_days": rng.choice([40, 100, 400]),
            "min_nights": rng.randint(1, 3),
        }
        hotel.configure(settings | dice.some(0.4, **edits))
        vacancy.load(hotel.settings, flags=["--force"])


@pytest.mark.slow
@pytest.mark.parametrize("features", ["", "seasons", "turnover", "shared_rooms turnover gaps"])
def test_incremental_rebuilds_equal_a_full_recompute(vacancy, features):
    vacancy.now = NOW
    rng = random.Random(features)
    hotel, files = random_hotel(rng, "inn", NOW, features.split())
    vacancy.load(*files)
    vacancy.worker()
    desk = Desk(vacancy.serve(), vacancy.key())
    bookings = []
    view = {"month": "2027-01", "months": 5, "adults": 1}
    for _ in range(4):
        for _ in range(8):
            change_at_random(rng, vacancy, desk, hotel, bookings)
            if rng.random() < 0.7:  # Otherwise changes pile up, and one rebuild takes several.
                desk.wait_for_grids()
        desk.wait_for_grids()
        incremental = desk.calendar(**view)
        assert_matches(incremental, answers.calendar(hotel, **view))
        vacancy.run("recompute")
        assert desk.on(vacancy.serve()).calendar(**view)["months"] == incremental["months"]


@pytest.mark.parametrize(
    "change", ["closed_to_departure\nDBL,FLEX,2027-03-01,yes", "min_stay_through\nDBL,FLEX,2027-02-28,31"]
)
def test_a_change_reaches_arrivals_thirty_days_earlier(vacancy, change):
    desk = open_inn(vacancy)
    vacancy.worker()
    desk.wait_for_grids()
    assert desk.day("2027-01-30", room="DBL")["nights"][-1] == 30
    amend(vacancy, f"room,plan,date,{change}\n")
    desk.wait_for_grids()
    assert desk.day("2027-01-30", room="DBL")["nights"][-1] == 29


def test_a_change_rewrites_only_the_months_it_touches_and_a_booking_no_prices(vacancy):
    desk = open_inn(vacancy)
    vacancy.run("recompute")
    vacancy.worker()

    def rewritten_by(write):
        before = stored_grids(vacancy.database)
        write()
        desk.wait_for_grids()
        return {month for month, version in stored_grids(vacancy.database).items() if before.get(month) != version}

    # A stay that starts in May can reach 15 June.
    assert rewritten_by(lambda: amend(vacancy, "room,date,price\nDBL,2027-06-15,1\n")) == {"2027-05", "2027-06"}
    assert rewritten_by(lambda: desk.book("2027-06-15", "2027-06-16")) == set()
    assert desk.day("2027-06-15")["rooms_left"] == 2


def test_the_nightly_batch_drops_past_months_and_a_missed_one_gives_no_wrong_answer(vacancy):
    desk = open_inn(vacancy, horizon_days=60)
    vacancy.run("recompute")
    assert min(stored_grids(vacancy.database)) <= "2027-01"
    vacancy.now = "2027-07-10T09:00:00Z"
    missed = desk.on(vacancy.serve()).calendar("2027-07", months=3)["months"]
    assert missed[1]["days"][0]["nights"] == list(range(1, 31))
    vacancy.run("recompute")
    months = stored_grids(vacancy.database)
    assert min(months) >= "2027-05" and "2027-09" in months
    assert desk.on(vacancy.serve()).calendar("2027-07", months=3)["months"] == missed


def test_with_no_grid_yet_the_month_is_built_on_the_spot(vacancy):
    desk = open_inn(vacancy)
    assert desk.day("2027-03-01")["from"]["total"] == "90.00"
    assert stored_grids(vacancy.database) == {}


@pytest.mark.slow
def test_without_a_worker_quotes_are_right_and_the_month_view_says_stale(vacancy):
    desk = open_inn(vacancy)
    vacancy.run("recompute")
    before = desk.calendar()
    assert not before["stale"]
    amend(vacancy, "room,date,price\nDBL,2027-03-01,200\n")
    assert desk.quote()["offers"][0]["total"] == "270.00"
    assert desk.server.get(f"{desk.path}/check-outs?check_in=2027-03-01")["check_outs"][0]["offer"]["total"] == "180.00"
    wait_until(lambda: desk.calendar()["stale"], "a stale month view")
    assert desk.calendar() == before | {"stale": True}

    worker = vacancy.worker()
    desk.wait_for_grids()
    assert desk.day("2027-03-01")["from"]["total"] == "180.00" and not desk.calendar()["stale"]
    assert worker.stop() == 0
