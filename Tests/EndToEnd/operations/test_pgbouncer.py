from EndToEnd.inn import PATH, SETTINGS, open_inn, order, together
from EndToEnd.operations.servers import pgbouncer
from EndToEnd.operations.watching import events, expect_the_main_job_to_work, quoted_price, set_price
from harness import Installation, wait_until


def test_everything_works_through_pgbouncer_in_transaction_mode(cluster, tmp_path):
    database = cluster.create_database()
    with pgbouncer(database) as url, Installation(database, tmp_path) as vacancy:
        vacancy.env = {"DATABASE_URL": url}
        vacancy.run("migrate")
        database.distribute()
        desk, worker = open_inn(vacancy), vacancy.worker()
        expect_the_main_job_to_work(vacancy, desk, 120)

        replies = together(lambda _: desk.post(order()), range(8))
        assert sorted(reply.status for reply in replies) == [201] * 2 + [409] * 6
        sheet = b"room,plan,date,price\nDBL,FLEX,2027-03-10,130\n"
        desk.server.request("POST", f"{PATH}/imports", sheet, key=desk.key).expect(200)
        assert quoted_price(desk) == "130.00"
        set_price(vacancy, 140)
        vacancy.run("undo", vacancy.json("imports")[0]["id"])
        assert quoted_price(desk) == "130.00"
        vacancy.load("reference,property,room,check_in,nights\nOLD-1,inn,STE,2027-04-01,2\n")
        assert "OLD-1" in vacancy.run("export", "inn", "--what", "bookings").stdout
        assert desk.server.get("/v1/search", check_in="2027-05-01", check_out="2027-05-02")["results"]

        vacancy.load(SETTINGS | {"hold_seconds": 1})
        desk.book("2027-06-01", "2027-06-02", hold=True)
        wait_until(lambda: events(worker, "holds_released"), "the hold to be released")
        for command in ["recompute"], ["check"], ["erase", "inn", "--before", "2027-01-01"], ["keys", "list"]:
            vacancy.run(*command)
        for process in desk.server.process, worker:
            assert [event for event in events(process) if event["level"] == "error"] == []
    database.drop()
