"""`make simulate` runs this for longer, through SIMULATION_SEEDS and SIMULATION_STEPS."""

import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from EndToEnd.booking.audit import Answer, oversold
from EndToEnd.booking.simulation import CAPACITY, FAULTS, Simulation
from EndToEnd.inn import Desk, order
from EndToEnd.matching import assert_matches
from EndToEnd.model import answers
from EndToEnd.model.random_data import stay_of
from EndToEnd.schema import unreleased_holds
from harness import wait_until

SEEDS = int(os.environ.get("SIMULATION_SEEDS", 1))
STEPS = int(os.environ.get("SIMULATION_STEPS", 3200))
CLIENTS, STEPS_BETWEEN_FAULTS = 8, 250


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


@pytest.mark.parametrize("seed", range(SEEDS))
def test_nothing_is_oversold_lost_or_duplicated_while_processes_die(isolated, seed):
    simulation = Simulation(isolated, seed)
    faults, tally = run(simulation), simulation.tally()
    assert set(faults) == set(FAULTS) and any(retried for _, _, retried in simulation.outcomes)
    assert all(tally[action, True] for action in ("create", "confirm", "change", "cancel")), tally
    assert tally["create", False] and tally["change", False], "the hotels never filled up"

    wait_until(lambda: not unreleased_holds(isolated.database), "the worker to release the last holds")
    view = {"month": "2027-01", "months": 4}
    for hotel in simulation.hotels:
        desk, stories = Desk(isolated.serve(), simulation.key, hotel.code), simulation.stories[hotel.code]
        stored = desk.bookings()
        assert sorted(each["guest"]["note"] for each in stored) == sorted(
            s[0].booking["guest"]["note"] for s in stories
        )
        stored = {booking["id"]: booking for booking in stored}
        for last in (story[-1].booking for story in stories):
            expected = {name: last[name] for name in ("reference", "check_in", "check_out", "rooms", "total")}
            assert_matches(stored[last["id"]], expected | {"status": last["status"].replace("held", "expired")})
            if last["status"] == "confirmed":
                for booked in last["rooms"]:
                    hotel.inventory.sell(booked["room"], **stay_of(last))
        assert oversold(stories, CAPACITY) == []

        months = answers.calendar(hotel, **view)["months"]
        desk.wait_for_grids()
        incremental = desk.calendar(**view)["months"]
        assert_matches(incremental, months)
        assert not {"drift", "oversold"} & {each["kind"] for each in isolated.json("check", hotel.code)["findings"]}
        isolated.run("recompute", hotel.code)
        assert desk.on(isolated.serve()).calendar(**view)["months"] == incremental


def test_the_audit_notices_a_room_sold_twice_for_a_moment():
    def story(*states):
        return [Answer(order() | {"status": status, "revision": revision}, False) for status, revision in states]

    first = story(("held", 1), ("confirmed", 3), ("cancelled", 5))
    assert oversold([first, story(("confirmed", 6))], {"DBL": 1}) == []
    for revision in (2, 4):
        assert len(oversold([first, story(("held", revision))], {"DBL": 1})) == 2
