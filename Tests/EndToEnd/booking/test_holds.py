"""Holds run on real time, so these tests wait for a second or two."""

from datetime import UTC, datetime, timedelta

import pytest
from EndToEnd.inn import SETTINGS, amend, open_inn, order, room, together
from EndToEnd.schema import property_locked
from harness import wait_until

SUITE = [room("STE")]


def now():
    return datetime.now(UTC)


def expiry(hold):
    return datetime.fromisoformat(hold["expires_at"])


def wait_past(hold):
    wait_until(lambda: now() >= expiry(hold), "the hold's time to run out")


def hold_seen_to_count(desk):
    """A hold of the suite that the server has quoted around, so that whatever it keeps has to notice the expiry.

    None if the machine was so slow that the hold ran out first.
    """
    hold = desk.book(rooms=SUITE, hold=True)
    offers = desk.quote(room="STE")["offers"]
    if now() >= expiry(hold):
        return None
    assert offers == []
    return hold


def test_a_hold_lasts_hold_seconds_and_keeps_others_out(vacancy):
    desk = open_inn(vacancy, hold_seconds=600)
    before = now()
    hold = desk.book(rooms=SUITE, hold=True)
    after = now()
    assert before + timedelta(seconds=599) <= expiry(hold) <= after + timedelta(seconds=601)
    desk.post(order(rooms=SUITE)).expect(409, "unavailable")


def test_it_stops_counting_the_instant_it_expires_without_a_worker(vacancy):
    desk = open_inn(vacancy, hold_seconds=2)
    hold = wait_until(lambda: hold_seen_to_count(desk), "a quote within a hold's time")
    wait_past(hold)
    assert desk.free("2027-03-01", "STE") == 1
    assert desk.read(hold).json["status"] == "expired"
    assert desk.bookings(status="held") == []
    assert desk.bookings(status="expired")[0]["id"] == hold["id"]
    desk.book(rooms=SUITE)
    desk.act(hold, "confirm").expect(409, "hold_expired")
    assert desk.free("2027-03-01", "STE") == 0


@pytest.mark.slow
def test_the_month_view_says_stale_until_a_worker_releases_it(vacancy):
    desk = open_inn(vacancy, hold_seconds=3)
    hold = desk.book(rooms=SUITE, hold=True)
    vacancy.run("recompute")
    view = wait_until(lambda: (view := desk.calendar())["stale"] and view, "a stale month view")
    assert now() >= expiry(hold) + timedelta(seconds=5)
    assert view["months"][0]["days"][0]["rooms_left"] == 2

    vacancy.worker()
    wait_until(lambda: desk.day("2027-03-01")["rooms_left"] == 3 and not desk.calendar()["stale"], "the release")
    (changed,) = desk.bookings(changed_since=hold["revision"])
    assert [step["status"] for step in changed["history"]] == ["held", "expired"]


def test_workers_release_it_once_and_leave_confirmed_holds_alone(vacancy):
    desk = open_inn(vacancy)
    for _ in range(2):
        vacancy.worker()
    kept = desk.book(hold=True)
    desk.act(kept, "confirm").expect(200)
    vacancy.load(SETTINGS | {"hold_seconds": 1})
    hold = desk.book(hold=True)
    wait_until(lambda: desk.calendar()["revision"] > hold["revision"], "the release to reach the grids")
    assert (desk.day("2027-03-01", room="DBL")["rooms_left"], desk.free("2027-03-01")) == (1, 1)
    assert [desk.read(each).json["status"] for each in (kept, hold)] == ["confirmed", "expired"]


def test_expiry_is_judged_after_waiting_for_the_lock(vacancy):
    desk = open_inn(vacancy, hold_seconds=2)
    hold = desk.book(rooms=SUITE, hold=True)
    with property_locked(vacancy.database, "inn") as release:

        def release_once_expired():
            wait_until(vacancy.database.waiting_for_locks, "the confirmation to wait for the lock")
            wait_past(hold)
            release()

        reply, _ = together(lambda job: job(), [lambda: desk.act(hold, "confirm"), release_once_expired])
    reply.expect(409, "hold_expired")


def test_rooms_left_in_a_sheet_sets_holds_aside(vacancy):
    desk = open_inn(vacancy)
    desk.book()
    hold = desk.book(hold=True)
    amend(vacancy, "room,date,rooms_left\nDBL,2027-03-01,4\n")
    assert desk.free("2027-03-01") == 3
    desk.act(hold, "cancel").expect(200)
    assert desk.free("2027-03-01") == 4
