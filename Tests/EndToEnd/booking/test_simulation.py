"""`make simulate` runs this for longer, through SIMULATION_SEEDS and SIMULATION_STEPS."""

import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from EndToEnd.booking.audit import (
    Answer,
    departures,
    oversold,
    oversold_in,
    picked_up,
    stays_of,
    untested_nights,
)
from EndToEnd.booking.house_and_flats import HOUSE_AND_FLATS
from EndToEnd.booking.simulated_requests import ACTIONS
from EndToEnd.booking.simulation import ALLOTMENTS, FAULTS, Simulation
from EndToEnd.inn import Desk, room
from EndToEnd.matching import assert_matches
from EndToEnd.model import answers
from EndToEnd.model.hotel import Hotel
from EndToEnd.model.ledger import TAKING_ROOMS
from EndToEnd.rooms.audit import assert_plan_is_sound
from EndToEnd.rooms.plan import wait_for_plans
from EndToEnd.schema import unreleased_holds
from harness import NOW, wait_until

SEEDS = int(os.environ.get("SIMULATION_SEEDS", 1))
STEPS = int(os.environ.get("SIMULATION_STEPS", 3200))
CLIENTS = 8
STEPS_BETWEEN_FAULTS = 250


def run(simulation):
    faults = []
    with ThreadPoolExecutor(CLIENTS) as pool:
        clients = [pool.submit(simulation.client, number, STEPS // CLIENTS) for number in range(CLIENTS)]
        try:
            for mark in range(STEPS_BETWEEN_FAULTS, STEPS, STEPS_BETWEEN_FAULTS):
                simulation.steps_allowed = mark + STEPS_BETWEEN_FAULTS
                wait_until(
                    lambda mark=mark: len(simulation.outcomes) >= mark or all(client.done() for client in clients),
                    "the clients to get on",
                    timeout=150,
                )
                faults.append(simulation.inject_fault())
        finally:
            simulation.steps_allowed = STEPS
        for client in clients:
            client.result()
    return faults


def assert_stored_as_told(stored, stories):
    told = [story[-1].booking for story in stories]
    assert sorted(each["guest"]["note"] for each in stored) == sorted(each["guest"]["note"] for each in told)
    stored_by_id = {booking["id"]: booking for booking in stored}
    for last in told:
        expected = {name: last[name] for name in ("reference", "check_in", "check_out", "total")}
        # The plan moves stays with no write of their bookings.
        expected["rooms"] = [{key: each[key] for key in each if not key.startswith("unit")} for each in last["rooms"]]
        assert_matches(stored_by_id[last["id"]], expected | {"status": last["status"].replace("held", "expired")})


def assert_check_is_clean(findings, stories, hotel):
    assert [each for each in findings if each["kind"] == "drift"] == []
    assert oversold_in(findings) <= untested_nights(stories, hotel)


def count_in_the_model(hotel, bookings):
    for booking in bookings:
        if booking["status"] in TAKING_ROOMS:
            for code, check_in, check_out, _ in stays_of(booking):
                hotel.inventory.block(code, check_in, check_out)
            hotel.inventory.vacated.update(departures(booking))
            hotel.inventory.picked.update(picked_up(booking, hotel))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(SEEDS))
def test_nothing_is_oversold_lost_or_duplicated_while_processes_die(isolated, seed):
    simulation = Simulation(isolated, seed)
    assert set(run(simulation)) == set(FAULTS)
    assert any(retried for _, _, retried in simulation.outcomes)
    tally = simulation.tally()
    assert all(tally[action, True] for action in ACTIONS), tally
    assert all(tally[action, False] for action in ("create", "change", "move", "reinstate")), tally

    wait_until(lambda: not unreleased_holds(isolated.database), "the worker to release the last holds")
    wait_for_plans(isolated.database)
    view = {"month": "2027-02", "months": 3}
    for hotel in simulation.hotels:
        desk = Desk(isolated.serve(), simulation.key, hotel.code)
        stories = simulation.stories[hotel.code]
        stored = desk.bookings()
        assert_stored_as_told(stored, stories)
        assert oversold(stories, simulation.as_opened[hotel.code]) == []
        if hotel.code == HOUSE_AND_FLATS["code"]:
            assert_plan_is_sound(isolated.database, hotel.settings, stored, hotel.clock.today)

        count_in_the_model(hotel, stored)
        desk.wait_for_grids()
        incremental = desk.calendar(**view)["months"]
        assert_matches(incremental, answers.calendar(hotel, **view)["months"])
        assert_check_is_clean(isolated.json("check", hotel.code)["findings"], stories, hotel)
        isolated.run("recompute", hotel.code)
        assert desk.on(isolated.serve()).calendar(**view)["months"] == incremental


def story(booked_room, check_in, check_out, *states):
    rooms = [booked_room | {"check_in": f"2027-03-0{check_in}", "check_out": f"2027-03-0{check_out}"}]
    return [Answer({"rooms": rooms, "status": status, "revision": revision}, False) for status, revision in states]


def oversold_codes(*stories, now=NOW):
    return {code for _, code, _ in oversold(stories, Hotel(HOUSE_AND_FLATS, now))}


def test_the_audit_notices_a_room_sold_twice_for_a_moment():
    house = room("HOUSE")
    first = story(house, 1, 3, ("held", 1), ("confirmed", 3), ("cancelled", 5))
    assert oversold_codes(first, story(house, 1, 3, ("confirmed", 6))) == set()
    for revision in (2, 4):
        assert oversold_codes(first, story(house, 1, 3, ("held", revision))) == {"HOUSE"}


def test_the_audit_notices_parts_turnover_nights_and_cots():
    made = ("confirmed", 1)
    suites = [story(room("STE"), 4, 5, made)] * 3
    assert oversold_codes(story(room("HOUSE"), 1, 2, made), *suites) == set()
    assert oversold_codes(story(room("HOUSE"), 1, 3, made), *suites) == {"STE"}
    with_cot = story(room(extras=[{"code": "COT", "count": 1}]), 1, 2, made)
    assert oversold_codes(*[with_cot] * 3) == {"COT"}


def test_the_audit_notices_an_allotment_that_is_overdrawn_or_taken_by_others():
    hotel = Hotel(HOUSE_AND_FLATS, NOW)
    hotel.apply(ALLOTMENTS)

    def overdrawn(savers, others):
        plans = ["SAVER"] * savers + ["FLEX"] * others
        stories = [story(room(plan=plan), 1, 2, ("confirmed", 1)) for plan in plans]
        return {what for _, what, _ in oversold(stories, hotel)}

    assert overdrawn(savers=2, others=4) == set()
    assert overdrawn(savers=3, others=0) == {("DBL", "SAVER")}
    assert overdrawn(savers=0, others=5) == {("DBL", None)}


def test_the_audit_excuses_a_past_night_only_where_a_reinstatement_took_it():
    house = room("HOUSE")
    afterwards = {"now": "2027-03-09T09:00:00Z"}
    reinstated = story(house, 1, 3, ("confirmed", 1), ("cancelled", 2), ("confirmed", 4))
    meanwhile = story(house, 1, 3, ("confirmed", 3), ("checked_in", 5))
    assert oversold_codes(reinstated, meanwhile, **afterwards) == set()
    assert oversold_codes(reinstated, meanwhile, now="2027-03-02T09:00:00Z") == {"HOUSE"}

    latecomer = story(house, 1, 3, ("confirmed", 6))
    assert oversold_codes(meanwhile, latecomer, **afterwards) == {"HOUSE"}
    assert oversold_codes(reinstated, latecomer, **afterwards) == {"HOUSE"}
