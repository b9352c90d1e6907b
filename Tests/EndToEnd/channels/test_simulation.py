"""The seed fixes what is done. When each worker gets to it varies from run to run."""

import itertools
import os
from collections import Counter

import pytest
from EndToEnd.channels.simulation import MARCH, Simulation
from harness import wait_until

SEED = int(os.environ.get("CHANNELS_SEED", 1))
STEPS = int(os.environ.get("CHANNELS_STEPS", 80))


def let_things_go_quiet(simulation):
    """The channels and Vacancy read each other's calendars until none of them changes."""
    linked = simulation.linked
    for _ in range(8):
        before = [channel.closed_by_us for channel in simulation.channels]
        for channel in simulation.channels:
            channel.read_our_feed()
            # A fetch may already be under way, and an empty calendar takes three more.
            for _ in range(4):
                last = linked.status(channel.name)["last_success"]
                linked.wait_for(channel.name, lambda it, last=last: it["last_success"] != last, skipping=5)
        if before == [channel.our_feed() for channel in simulation.channels]:
            break
    else:
        pytest.fail("the calendars keep changing")
    linked.wait_for("channels", lambda it: not simulation.channex.unacknowledged, skipping=10)
    for name in ["channels", *simulation.received]:
        linked.wait_for(name, lambda it: it["state"] == "ok" and it["pending"] == 0, skipping=10)


@pytest.mark.slow
def test_everything_agrees_once_things_go_quiet(linked, vacancy):
    simulation = Simulation(linked, SEED)
    channex = simulation.channex
    for step in range(STEPS):
        if step == STEPS // 2:
            simulation.go_through_an_outage()
        simulation.step()
        # A step is quicker than a turn, so without this most of them would be over before any call was made.
        calls = sum(network.faults.total() for network in simulation.networks)
        wait_until(lambda calls=calls: sum(each.faults.total() for each in simulation.networks) > calls, "a call")
    assert all(sum(each.faults[fault] for each in simulation.networks) for fault in ["5xx", "429", "lost answer"])

    # One call to Channex and one to a webhook now run into their time limits.
    for network in simulation.networks:
        network.is_rough = False
    simulation.networks[0].hangs_next = simulation.networks[-1].hangs_next = True
    simulation.revise_at_channex()
    simulation.edit_values()
    let_things_go_quiet(simulation)

    for name, days in simulation.expected_at_channex().items():
        # A night with no price is closed, and any rate will do for it.
        held = {
            day: {field: value for field, value in fields.items() if field != "rate" or "rate" in days[day]}
            for day, fields in channex.held[name].items()
        }
        assert held == days, name

    assert simulation.early_acknowledgements == []
    assert {row[0] for row in linked.sql("SELECT id FROM channex_revisions")} == {
        each["id"] for each in channex.revisions
    }
    stored = [each for each in linked.desk.bookings() if each["source"] == "Booking.com"]
    stays = [(each["check_in"], each["check_out"]) if each["status"] == "confirmed" else None for each in stored]
    assert dict(zip([each["reference"] for each in stored], stays, strict=True)) == simulation.channex_stays
    events = linked.events()[simulation.events_before :]
    written = Counter(event["data"].get("id") for event in events if event["type"] != "booking.oversold")
    revised = Counter(revision["booking_id"] for revision in channex.revisions)
    assert all(written[each["id"]] <= revised[each["reference"]] for each in stored)

    for received in simulation.received.values():
        assert [event for event, _ in itertools.groupby(received)] == events

    sold_directly = set(simulation.sold_directly("STE"))
    sold = sold_directly.union(*(channel.sold for channel in simulation.channels))
    assert {night for night in MARCH if linked.desk.free(night, "STE") == 0} == sold
    later = vacancy.serve(env={"VACANCY_NOW": "2027-01-04T15:00:01Z"})
    for channel, other in itertools.permutations(simulation.channels):
        assert channel.our_feed(later) - channel.sold == (sold_directly | other.sold) - channel.sold
