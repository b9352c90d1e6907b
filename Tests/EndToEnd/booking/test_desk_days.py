"""Every desk operation, among imports, undo and new settings. DESK_SEEDS=n tries more seeds."""

import copy
import os

import pytest
from EndToEnd.booking import desk_changes, desk_steps
from EndToEnd.booking.desk_days import Clerk
from EndToEnd.inn import feed_of
from EndToEnd.matching import assert_matches
from EndToEnd.model import answers, report
from EndToEnd.model.clock import DAY, nights_of
from EndToEnd.model.ledger import Bed, Booking
from EndToEnd.model.random_data import sheet_for

pytestmark = pytest.mark.slow

DAYS = 20
OPERATIONS_A_DAY = 25
OPERATIONS = {
    Clerk.book: 6,
    desk_changes.move: 4,
    desk_changes.change_dates: 4,
    desk_changes.reprice: 1,
    desk_steps.confirm: 2,
    desk_steps.check_in: 3,
    desk_steps.check_out: 1,
    desk_steps.cancel: 2,
    desk_steps.no_show: 1,
    desk_steps.reinstate: 2,
}


def import_something(clerk):
    """Loads rates, a booking and a block at once. Returns the function that undoes it, in the model too."""
    rng = clerk.rng
    hotel = clerk.hotel
    vacancy = clerk.vacancy
    code = rng.choice(list(hotel.rooms))
    first = clerk.today + DAY * rng.randint(0, 10)
    end = first + DAY * 2
    cell = rng.choice([{"stop_sell": "yes"}, {"price": rng.randint(60, 200)}, {"min_stay_through": 4}, {"price": "-"}])
    rows = [{"room": code, "plan": "FLEX", "from": first, "to": end} | cell]
    fact = {"reference": f"F{clerk.today}", "room": code, "plan": "FLEX", "check_in": first, "check_out": end}
    values_before = copy.deepcopy(hotel.values)
    booking = Booking([dict.fromkeys(nights_of(first, end), Bed(code, "FLEX", 2, price=0))], "confirmed")
    vacancy.load(sheet_for(hotel, rows), sheet_for(hotel, [fact]))
    vacancy.load(feed_of(end, end + DAY), flags=["--property", "inn", "--room", code, "--feed", f"f{clerk.today}"])
    imports = [each["id"] for each in vacancy.json("imports")[:2]]
    hotel.apply(rows)
    hotel.inventory.block(code, end, end + DAY)
    clerk.ledger.count(booking, 1)

    def undo():
        for number in imports:
            vacancy.run("undo", number)
        hotel.values = values_before
        hotel.inventory.block(code, end, end + DAY, -1)
        clerk.ledger.count(booking, -1)

    return undo


def assert_month_view_follows(clerk):
    view = {"month": f"{clerk.today:%Y-%m}", "months": 2, "room": clerk.rng.choice(list(clerk.hotel.rooms))}
    clerk.desk.wait_for_grids()
    assert_matches(clerk.desk.calendar(**view), answers.calendar(clerk.hotel, **view), view)


def assert_lists_follow(clerk):
    for question in ("arriving", "departing", "staying"):
        for day in (clerk.today, clerk.today + DAY * 2):
            expected = {each.shown["id"] for each in clerk.ledger.listed(question, day)}
            assert {each["id"] for each in clerk.desk.bookings(**{question: day})} == expected, (question, day)


def assert_reports_follow(clerk):
    def ask(nights, by):
        span = {"from": nights[0], "to": nights[-1]}
        return clerk.desk.server.get(f"{clerk.desk.path}/report", key=clerk.desk.key, by=by, **span)

    nights = nights_of(clerk.today - DAY * 12, clerk.today + DAY * 8)
    for by in ("day", "month", "room", "plan", "source", "country"):
        rows = [row for row in ask(nights, by)["rows"] if row["sold"] or row["cancelled"]]
        shown = {row["key"].lower() if by == "source" else row["key"]: row for row in rows}
        expected = report.rows(clerk.ledger, nights, by)
        assert len(rows) == len(expected), by
        assert_matches(shown, expected, by)
        assert all(shown[key]["charges"] == expected[key]["charges"] for key in shown), by

    all_time = [clerk.today - DAY * 100, clerk.today + DAY * 100]
    penalties = clerk.hotel.written(report.penalties(clerk.ledger))
    assert ask(all_time, "month")["total"]["penalties"] == penalties


@pytest.mark.parametrize("seed", range(int(os.environ.get("DESK_SEEDS", 1))))
def test_a_month_at_the_desk_goes_as_the_model_says(vacancy, seed):
    clerk = Clerk(vacancy, seed)
    vacancy.worker()
    for day in range(DAYS):
        clerk.change_settings_and_prices()
        undo = import_something(clerk) if day % 2 else None
        for operation in clerk.rng.choices(list(OPERATIONS), list(OPERATIONS.values()), k=OPERATIONS_A_DAY):
            operation(clerk)
        assert_month_view_follows(clerk)
        if undo:
            undo()
        assert_lists_follow(clerk)
        assert_reports_follow(clerk)
        clerk.next_day()

    for booking in clerk.ledger.bookings:
        clerk.assert_shown(booking, clerk.desk.read(booking.shown).expect(200))
    assert "drift" not in {each["kind"] for each in vacancy.json("check", "inn")["findings"]}
    refusable = ["book", "move", "dates", "reinstate"]
    assert all(clerk.outcomes[name, False] for name in refusable), clerk.outcomes
    steps = ["reprice", "confirm", "check-in", "check-out", "cancel", "no-show"]
    assert all(clerk.outcomes[name, True] for name in refusable + steps), clerk.outcomes
