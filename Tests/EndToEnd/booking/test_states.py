"""Each action on a booking in each state, and what it does to rooms and penalties."""

import pytest
from EndToEnd.inn import GUEST, SETTINGS, at, open_inn, room
from harness import wait_until

ACTIONS = ["confirm", "cancel", "check-in", "check-out", "no-show"]
WAY_TO = {
    "held": [],
    "confirmed": ["confirm"],
    "cancelled": ["confirm", "cancel"],
    "checked_in": ["confirm", "check-in"],
    "checked_out": ["confirm", "check-in", "check-out"],
    "no_show": ["confirm", "no-show"],
}
LEADS_TO = {
    ("held", "confirm"): "confirmed",
    ("held", "cancel"): "cancelled",
    ("confirmed", "cancel"): "cancelled",
    ("confirmed", "check-in"): "checked_in",
    ("confirmed", "no-show"): "no_show",
    ("checked_in", "check-out"): "checked_out",
}
SAFE_TO_REPEAT = [("confirmed", "confirm"), ("cancelled", "cancel")]


@pytest.fixture(scope="module")
def roomy(module_vacancy):
    return open_inn(module_vacancy, rooms=[{"code": "DBL", "count": 100}])


def arriving_today(desk, state):
    booking = desk.book("2027-01-04", "2027-01-06", hold=True)
    for action in WAY_TO[state]:
        desk.act(booking, action).expect(200)
    return desk.read(booking).expect(200)


@pytest.mark.parametrize("action", ACTIONS)
@pytest.mark.parametrize("state", WAY_TO)
def test_transitions(roomy, state, action):
    before = arriving_today(roomy, state)
    assert before["status"] == state and len(before["history"]) == len(WAY_TO[state]) + 1
    reply = roomy.act(before, action)
    after = roomy.read(before).expect(200)
    if (state, action) in LEADS_TO:
        assert reply.expect(200) == after
        assert after["status"] == after["history"][-1]["status"] == LEADS_TO[state, action]
        assert after["history"][:-1] == before["history"] and after["revision"] > before["revision"]
        return
    assert after == before
    if (state, action) in SAFE_TO_REPEAT:
        assert reply.expect(200) == before
    else:
        reply.expect(409, "invalid_transition")


@pytest.mark.parametrize(
    ("state", "taken"),
    [("held", 1), ("confirmed", 1), ("checked_in", 1), ("checked_out", 0), ("cancelled", 0), ("no_show", 0)],
)
def test_which_states_hold_a_room_and_can_change(roomy, state, taken):
    free = roomy.free("2027-01-04")
    booking = arriving_today(roomy, state)
    assert roomy.free("2027-01-04") == free - taken
    reply = roomy.change(booking, check_out="2027-01-07")
    reply.expect(*([200] if taken else [409, "invalid_transition"]))


@pytest.mark.parametrize("action", ["check-in", "no-show"])
def test_arrival_cannot_be_recorded_early(roomy, action):
    roomy.act(roomy.book("2027-01-05", "2027-01-06"), action).expect(409, "invalid_transition")


def test_a_hold_needs_a_name_by_the_time_it_is_confirmed(roomy):
    hold = roomy.book(guest=None, hold=True)
    roomy.act(hold, "confirm").expect(400, "invalid_body")
    booking = roomy.act(hold, "confirm", {"guest": GUEST}).expect(200)
    assert (booking["guest"]["name"], booking["expires_at"]) == ("Guest One", None)


@pytest.mark.parametrize("identifier", ["0", "nothing", "00000000-0000-4000-8000-000000000000", "9" * 40, "%27"])
def test_a_booking_that_does_not_exist(roomy, identifier):
    missing = {"id": identifier}
    for reply in (roomy.read(missing), roomy.change(missing, guest=GUEST), roomy.act(missing, "cancel")):
        reply.expect(404, "not_found")


def test_an_early_check_out_frees_the_nights_from_today_on(vacancy):
    desk = open_inn(vacancy)
    booking = desk.book("2027-03-01", "2027-03-05")
    later = at(vacancy, desk, "2027-03-03T10:00:00Z")
    later.act(booking, "check-in").expect(200)
    assert later.act(booking, "check-out").expect(200)["total"] == "400.00"
    assert [desk.free(f"2027-03-0{day}") for day in (1, 2, 3, 4)] == [1, 1, 2, 2]
    assert "drift" not in {finding["kind"] for finding in vacancy.json("check", "inn")["findings"]}


@pytest.mark.parametrize(
    ("now", "penalty"),
    [
        ("2027-03-25T14:59:59Z", "225.00"),  # Only the suite's step, which starts at booking.
        ("2027-03-25T15:00:00Z", "325.00"),
        ("2027-03-31T13:59:59Z", "325.00"),
        ("2027-03-31T14:00:00Z", "425.00"),  # 15:00 in Lisbon, now that it is summer time.
    ],
)
def test_cancelling_costs_each_room_s_latest_step_that_has_started(vacancy, now, penalty):
    desk = open_inn(vacancy)
    booking = desk.book("2027-04-01", "2027-04-03", rooms=[room(), room("STE", "SAVER")])
    assert at(vacancy, desk, now).act(booking, "cancel").expect(200)["penalty"] == penalty
    assert desk.act(booking, "cancel").expect(200)["penalty"] == penalty
    assert (desk.free("2027-04-01"), desk.free("2027-04-01", "STE")) == (2, 1)


def test_the_latest_step_applies_even_if_it_costs_less(vacancy):
    steps = [{"percent": 80}, {"days_before": 100, "percent": 10}]
    desk = open_inn(vacancy, plans=[{"code": "FLEX", "cancellation": steps}])
    assert desk.act(desk.book(), "cancel").expect(200)["penalty"] == "20.00"


def test_cancelling_a_hold_is_free(roomy):
    hold = roomy.book(rooms=[room(plan="SAVER")], hold=True)
    assert roomy.act(hold, "cancel").expect(200)["penalty"] == "0.00"


def test_a_guest_can_cancel_until_the_day_of_arrival_is_over(vacancy):
    desk = open_inn(vacancy)
    first = desk.book()
    second = desk.book()
    at(vacancy, desk, "2027-03-01T23:59:59Z").using(first["token"]).act(first, "cancel").expect(200)
    next_day = at(vacancy, desk, "2027-03-02T00:00:00Z")
    next_day.using(second["token"]).act(second, "cancel").expect(409, "invalid_transition")
    assert next_day.read(second).json["status"] == "confirmed"
    next_day.act(second, "cancel").expect(200)


def test_an_expired_hold_can_do_nothing_more(vacancy):
    desk = open_inn(vacancy, rooms=SETTINGS["rooms"][:1], hold_seconds=1)
    hold = desk.book("2027-01-04", "2027-01-06", hold=True)
    wait_until(lambda: desk.read(hold).json["status"] == "expired", "the hold to expire")
    desk.act(hold, "confirm").expect(409, "hold_expired")
    desk.change(hold, check_out="2027-01-07").expect(409, "hold_expired")
    desk.act(hold, "cancel").expect(409, "hold_expired")
    for action in ACTIONS[2:]:
        desk.act(hold, action).expect(409, "invalid_transition")
    assert [step["status"] for step in desk.read(hold).json["history"]] == ["held", "expired"]
