"""A server learns of changes by asking what has changed, and not by asking about each property that it holds."""

import pytest
from EndToEnd.inn import SETTINGS, Desk
from EndToEnd.operations.servers import pgbouncer
from harness import wait_until

COUNT = 1200
STAY = {"check_in": "2027-01-10", "check_out": "2027-01-11"}


@pytest.fixture(scope="module")
def fleet(module_vacancy):
    settings = SETTINGS | {"rooms": SETTINGS["rooms"][:1], "plans": [{"code": "FLEX"}], "horizon_days": 10}
    codes = [f"inn{number:04}" for number in range(COUNT)]
    prices = "property,date,price\n" + "".join(f"{code},2027-01-10,100\n" for code in codes)
    module_vacancy.load(*(settings | {"code": code} for code in codes), prices)
    module_vacancy.run("recompute")
    return module_vacancy


def cheapest(server):
    """The search looks at every property, which keeps them all watched."""
    return server.get("/v1/search", **STAY, currency="EUR", sort="total", limit=1)["results"][0]


@pytest.mark.slow
def test_new_grids_are_found_without_notices_and_without_going_round_every_property(fleet):
    with pgbouncer(fleet.database) as url:
        server = fleet.serve(env={"DATABASE_URL": url})
        assert cheapest(server)["total"] == "100.00"
        changed = [f"inn{number:04}" for number in range(0, COUNT, 40)]
        fleet.load("property,date,price\n" + "".join(f"{code},2027-01-10,90\n" for code in changed))
        worker = fleet.worker()

        def count_shown():
            results = server.get("/v1/search", **STAY, currency="EUR", sort="total", limit=len(changed))["results"]
            return sum(result["total"] == "90.00" for result in results)

        # One rebuild publishes them all, so one poll finds them all. Going round would find a few at a time.
        wait_until(count_shown, "the first new price")
        counts = []
        wait_until(lambda: counts.append(count_shown()) or counts[-1] == len(changed), "every new price")
        assert len(set(counts)) <= 2
        worker.stop()
        server.process.stop()


@pytest.mark.slow
def test_a_quiet_property_is_not_stale_and_one_with_a_waiting_change_is(fleet):
    server = fleet.serve()
    cheapest(server)
    quiet, changed = (Desk(server, code=code) for code in ("inn0001", "inn0002"))
    fleet.load("property,date,price\ninn0002,2027-01-10,95\n")

    def is_stale():
        assert not quiet.calendar("2027-01")["stale"]
        return changed.calendar("2027-01")["stale"]

    wait_until(is_stale, "the waiting change to show")
