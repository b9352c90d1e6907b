"""`make simulate` runs this for longer, through DEMAND_SEEDS and DEMAND_ROUNDS."""

import os

import pytest
from EndToEnd.channels.linked import Linked
from EndToEnd.demand.simulation import Simulation

SEEDS = int(os.environ.get("DEMAND_SEEDS", 1))
ROUNDS = int(os.environ.get("DEMAND_ROUNDS", 3))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(SEEDS))
def test_every_price_is_what_the_rules_give_once_things_go_quiet(vacancy, seed):
    with Linked(vacancy) as linked:
        simulation = Simulation(linked, seed)
        for _ in range(ROUNDS):
            for step in simulation.steps():
                step()
            simulation.assert_all_agree()
    assert simulation.seen["moved"]
    assert simulation.channex.objections == []

    revision = simulation.desk.quote()["revision"]
    vacancy.run("recompute")
    assert simulation.desk.quote()["revision"] == revision
