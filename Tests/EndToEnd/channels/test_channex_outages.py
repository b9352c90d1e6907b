"""A unit that is out of order is not Channex's to sell."""

from EndToEnd.channels.test_channex_out import synced
from EndToEnd.rooms.plan import DOUBLES, SUITE, Planner


def test_an_outage_and_its_end_reach_channex(linked):
    channex = synced(linked, rooms=[DOUBLES, SUITE])
    inn = Planner(linked.desk)

    def free():
        return channex.held["DBL"]["2027-03-01"]["availability"]

    assert free() == 2
    outage = inn.outage("101", "03-01", "03-01").expect(201)
    linked.wait_for("channels", lambda _: free() == 1)
    assert inn.ask("DELETE", f"outages/{outage['id']}").status == 204
    linked.wait_for("channels", lambda _: free() == 2, skipping=10)
