import pytest
from EndToEnd.inn import open_inn, order
from EndToEnd.operations.watching import expect_the_main_job_to_work, quoted_price, set_price, wait_until_built
from harness import Installation


def answers(vacancy, desk):
    exports = [vacancy.run("export", "inn", "--what", what).stdout for what in ("property", "rates", "bookings")]
    return [desk.calendar(months=13), desk.quote(), desk.bookings(), vacancy.json("imports"), exports]


@pytest.mark.one_node("a cluster is backed up node by node, not with one dump")
def test_a_dump_restores_to_the_same_answers(vacancy, cluster, tmp_path_factory):
    desk = open_inn(vacancy)
    booking = desk.post(order(), "once").expect(201)
    vacancy.run("recompute")
    set_price(vacancy, 120)  # The dump catches a change that is not yet built.
    dump = cluster.folder / f"{vacancy.database.name}.dump"
    vacancy.database.dump("--format=custom", "--file", dump)
    before = answers(vacancy, desk)

    database = cluster.create_database()
    cluster.run("pg_restore", "--single-transaction", "--no-owner", "--dbname", database.url, dump)
    with Installation(database, tmp_path_factory.mktemp("restored")) as restored:
        desk = desk.on(restored.serve())
        after = answers(restored, desk)
        assert after[0] | {"stale": None} == before[0] | {"stale": None} and after[1:] == before[1:]
        assert desk.post(order(), "once").expect(200)["token"] == booking["token"]
        desk.using(booking["token"]).read(booking).expect(200)
        restored.worker()
        wait_until_built(database)
        restored.run("undo", restored.json("imports")[0]["id"])
        assert quoted_price(desk) == "100.00"
        expect_the_main_job_to_work(restored, desk, 130)
        restored.run("check")
    database.drop()
