"""`vacancy backup` and `vacancy restore`."""

import gzip
import json
import random
import re
import resource
import signal
import stat
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import pytest
from EndToEnd.channels.linked import ENVIRONMENT, Linked, webhook
from EndToEnd.channels.test_channex_out import synced
from EndToEnd.inn import Desk, load_inn, open_inn, order
from EndToEnd.operations.servers import pgbouncer
from EndToEnd.operations.watching import expect_the_main_job_to_work, quoted_price, set_price, wait_until_built
from EndToEnd.release.stored import SCHEMAS, Stored
from EndToEnd.staff.app import code_of
from EndToEnd.staff.test_authenticator import enrol
from harness import CITUS_BIN, POSTGRES_18, Cluster, Installation, wait_until
from harness.staff import StaffClient, add_user

OTHER_KEY = {"VACANCY_SECRET_KEY": "the key of quite another machine, for tests"}
TABLES = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"


@pytest.fixture
def new_machine(cluster, template, tmp_path_factory):
    """Makes an installation on a database of its own, which is blank or has an empty schema."""
    with ExitStack() as stack:

        def make(migrated=True):
            database = cluster.create_database(template if migrated else None)
            stack.callback(database.drop)
            return stack.enter_context(Installation(database, tmp_path_factory.mktemp("machine")))

        yield make


def back_up(vacancy, *flags):
    vacancy.run("backup", "hotel.backup", *flags)
    return vacancy.folder / "hotel.backup"


def rows(database):
    names = {name for (name,) in database.sql(TABLES)} - {"schema_migrations", "upkeep"}
    return {name: sorted(database.sql(f"SELECT stored::text FROM {name} AS stored")) for name in names}


def answers(vacancy, desk):
    exports = [vacancy.run("export", "inn", "--what", what).stdout for what in ("property", "rates", "bookings")]
    month = desk.calendar(months=13) | {"stale": None}
    return [month, desk.quote(), desk.bookings(), vacancy.json("imports"), exports]


def repacked(backup, change):
    """A whole file, with its header changed."""
    signature, _, rest = gzip.decompress(backup.read_bytes()).partition(b"\n")
    end = 4 + int.from_bytes(rest[:4])
    header = json.loads(rest[4:end])
    change(header)
    packed = json.dumps(header).encode()
    return gzip.compress(signature + b"\n" + len(packed).to_bytes(4) + packed + rest[end:])


@pytest.mark.parametrize("migrated", [True, False], ids=["migrated", "blank"])
def test_a_backup_restores_to_the_same_rows_and_answers(vacancy, new_machine, migrated):
    desk = open_inn(vacancy)
    booking = desk.post(order(), "once").expect(201)
    vacancy.run("recompute")
    set_price(vacancy, 120)  # The backup catches a change that is not yet built.
    # One row that is longer than a frame of the file.
    vacancy.database.sql("INSERT INTO images VALUES ('inn', 'wide', %s)", random.Random(1).randbytes(2_500_000))
    report = vacancy.json("backup", "hotel.backup")
    backup = Path(report["file"])
    assert (report["properties"], report["bookings"], report["holds_secret_key"]) == (1, 1, False)
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600

    restored = new_machine(migrated)
    assert "1 property and 1 booking" in restored.run("restore", backup).stdout
    assert rows(restored.database) == rows(vacancy.database)
    before, desk = answers(vacancy, desk), desk.on(restored.serve())
    assert answers(restored, desk) == before
    assert desk.post(order(), "once").expect(200)["token"] == booking["token"]
    desk.using(booking["token"]).read(booking).expect(200)
    restored.key()  # Its id, and those of the imports, follow the restored ones.
    restored.worker()
    wait_until_built(restored.database)
    restored.run("undo", restored.json("imports")[0]["id"])
    assert quoted_price(desk) == "100.00"
    expect_the_main_job_to_work(restored, desk, 130)
    restored.run("check")


def test_what_is_sealed_opens_under_the_new_machine_s_key(vacancy, new_machine):
    with Linked(vacancy) as linked:
        linked.open()
        receiver = linked.far_end()
        linked.connect(webhook(receiver.url))
        assert "and the secret key" in vacancy.run("backup", "hotel.backup").stdout
        backup, restored = vacancy.folder / "hotel.backup", new_machine()
        assert "Set VACANCY_SECRET_KEY" in restored.run("restore", backup, status=2).stderr

        restored.env |= ENVIRONMENT | OTHER_KEY
        assert restored.json("restore", backup)["unopened"] == []
        restored.worker()
        linked.desk.on(restored.serve()).book()
        wait_until(lambda: receiver.calls, "the webhook")

    assert "No key in it opens the connection 'crm'" in vacancy.run("backup", "other", env=OTHER_KEY).stderr
    keyless, restored = back_up(vacancy, "--without-key"), new_machine()
    assert ENVIRONMENT["VACANCY_SECRET_KEY"].encode() not in gzip.decompress(keyless.read_bytes())
    assert restored.json("restore", keyless, env=OTHER_KEY)["unopened"] == ["the connection 'crm' of inn"]


def test_staff_sign_in_again_with_their_authenticators_under_another_key(vacancy, new_machine):
    vacancy.env |= ENVIRONMENT
    user = add_user(vacancy, vacancy.serve())
    secret, step, _ = enrol(user)
    restored = new_machine()
    restored.env |= OTHER_KEY
    server = restored.serve(command="run")
    first_link = wait_until(lambda: re.search(r"\S+#link=\S+", server.process.log), "the first admin's link")[0]
    server.process.stop()
    restored.run("restore", back_up(vacancy))

    server = restored.serve()
    StaffClient(server.port).use_link(first_link, email="stranger@example.com").expect(410)
    browser = StaffClient(server.port, user.cookies)
    browser.request("GET", "/v1/session").expect(401)
    browser.sign_in(user.email, code=code_of(secret, step + 1)).expect(200)
    assert f"the authenticator of {user.email}" in restored.run("doctor", status=1, env=ENVIRONMENT).stdout


def test_a_refused_restore_changes_nothing(vacancy, new_machine):
    load_inn(vacancy)
    backup = back_up(vacancy)
    before = rows(vacancy.database)
    assert "holds data" in vacancy.run("restore", backup, status=1).stderr
    assert rows(vacancy.database) == before

    whole, chance = backup.read_bytes(), random.Random(1)
    places = [len(whole) - 5, *(chance.randrange(500, len(whole)) for _ in range(4))]
    flipped = [whole[:place] + bytes([whole[place] ^ 16]) + whole[place + 1 :] for place in places]
    files = [("damaged or cut short", each) for each in [*flipped, whole[:600], whole[:-30], whole[:-1]]]
    files += [("is not a file that", each) for each in [b"", b"room,price\n", gzip.decompress(whole)]]
    files += [("later release", repacked(backup, lambda header: header["contents"].update(schemaVersion=9999)))]
    blank = new_machine(migrated=False)
    for complaint, content in files:
        assert complaint in blank.run("restore", blank.file("bad", content), status=1).stderr
        assert blank.database.sql(TABLES) == []
    assert "No such file" in blank.run("restore", "missing", status=1).stderr
    blank.run("restore", "-", stdin=whole)


def test_it_is_of_one_moment_and_guests_book_meanwhile(vacancy, new_machine):
    desk = open_inn(vacancy)
    desk.book()
    with ThreadPoolExecutor() as threads, vacancy.database.connect() as connection:
        # No booking needs this table, which is copied after the bookings and before the rooms sold.
        connection.execute("LOCK TABLE images")
        backup = threads.submit(back_up, vacancy)
        wait_until(vacancy.database.waiting_for_locks, "the backup to reach the table")
        desk.book()
        set_price(vacancy, 120)
    restored = new_machine()
    restored.run("restore", backup.result())
    restored.run("check")
    desk = desk.on(restored.serve())
    assert (len(desk.bookings()), desk.free("2027-03-01"), quoted_price(desk)) == (1, 1, "100.00")


def test_a_backup_that_fails_leaves_the_earlier_one_and_no_other_file_is_replaced(vacancy):
    load_inn(vacancy)
    backup = back_up(vacancy)
    earlier = backup.read_bytes()

    def fill_the_disk():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    assert "File too large" in vacancy.run("backup", backup, status=1, preexec_fn=fill_the_disk).stderr
    with vacancy.database.connect() as connection:
        connection.execute("LOCK TABLE images")
        interrupted = vacancy.start("backup", backup)
        wait_until(vacancy.database.waiting_for_locks, "the backup to reach the table")
        assert interrupted.stop() == 1
    assert backup.read_bytes() == earlier and list(vacancy.folder.glob("*.partial")) == []

    for path in vacancy.file("prices.csv", "room,price\n"), vacancy.folder:
        assert "is not a backup" in vacancy.run("backup", path, status=1).stderr
    assert "no private database" in vacancy.run("backup", backup, status=2, env={"DATABASE_URL": None}).stderr


@pytest.mark.parametrize("schema", SCHEMAS)
def test_an_earlier_release_s_backup_comes_out_as_its_upgrade_does(new_machine, schema):
    old, restored = new_machine(migrated=False), new_machine()
    Stored(schema).restore(old)
    restored.env |= old.env
    restored.run("restore", back_up(old))
    restored.run("check")
    if CITUS_BIN:  # They are in shards, and no copy stays on the coordinator.
        assert restored.database.value("SELECT pg_relation_size('bookings')") == 0
    old.run("migrate")
    for machine in old, restored:  # This column is a set, which each run writes in another order.
        machine.database.sql("ALTER TABLE bookings DROP plans")
    ours, theirs = rows(restored.database), rows(old.database)
    assert ours["bookings"] and ours.keys() == theirs.keys()
    assert {name for name in ours if ours[name] != theirs[name]} <= {"connections", "channex_routes"}


def test_channex_is_told_everything_and_its_later_bookings_are_fetched_again(vacancy, new_machine):
    with Linked(vacancy) as linked:
        channex = synced(linked)
        backup = back_up(vacancy)
        channex.revise("since", "new", channex.room("STE/FLEX", "2027-04-01", "2027-04-02"))
        linked.desk.book()

        def free():
            return channex.held["DBL"]["2027-03-01"]["availability"]

        linked.wait_for("channels", lambda _: free() == 1 and not channex.unacknowledged, skipping=2)
        channex.worker.stop()

        restored = new_machine()
        again = Linked(restored)
        restored.run("restore", backup)
        again.desk, again.stand_ins = linked.desk.on(restored.serve()), [channex]
        restored.worker()
        again.wait_for("channels", lambda _: free() == 2, skipping=2)
        wait_until(lambda: again.booking("since"), "the booking that the backup lacks")


@pytest.mark.one_node("the private database is one server")
def test_the_private_database_moves_with_its_key(vacancy):
    # The database's own user must be able to reach its folder.
    with tempfile.TemporaryDirectory(prefix="vacancy-home-") as home, ExitStack() as stack:
        Path(home).chmod(0o755)
        old, new = ({"DATABASE_URL": None, "VACANCY_DATA_DIR": f"{home}/{name}"} for name in ("old", "new"))
        for env in old, new:
            stack.callback(vacancy.run, "db", "stop", env=env)
        vacancy.env = old
        load_inn(vacancy)
        vacancy.run("connections", "add", "inn", stdin=json.dumps(webhook("https://example.com/hook")))
        backup = back_up(vacancy)
        vacancy.env = new
        vacancy.run("restore", backup)
        assert "Resealed 1 connection" in vacancy.run("connections", "reseal").stdout
        assert "holds data" in vacancy.run("restore", backup, status=1).stderr


def test_it_goes_through_a_pipe_and_pgbouncer(vacancy, new_machine):
    load_inn(vacancy)
    vacancy.database.sql("CREATE TABLE own_notes AS SELECT 'kept by the operator' AS note")
    restored = new_machine()
    with pgbouncer(vacancy.database) as source, pgbouncer(restored.database) as target:
        command, env = [vacancy.binary, "backup", "-"], vacancy.environment({"DATABASE_URL": source})
        backup = subprocess.run(command, env=env, capture_output=True, check=True).stdout
        assert "own_notes" in restored.run("restore", "-", stdin=backup, env={"DATABASE_URL": target}).stderr
    vacancy.database.sql("DROP TABLE own_notes")
    assert rows(restored.database) == rows(vacancy.database)


@pytest.mark.skipif(not POSTGRES_18.exists(), reason="`deploy/setup.sh test` installs it")
def test_an_owner_who_is_no_superuser_moves_to_postgres_18_and_back(vacancy, new_machine):
    desk = open_inn(vacancy)
    desk.book()
    with Cluster(programs=POSTGRES_18) as cluster:
        server = cluster.database("postgres")
        server.sql("CREATE ROLE hotel LOGIN")
        server.sql("CREATE DATABASE hotel OWNER hotel")
        on_18 = {"DATABASE_URL": f"host={cluster.host} user=hotel dbname=hotel"}
        vacancy.run("restore", back_up(vacancy), env=on_18)
        assert Desk(vacancy.serve(env=on_18), desk.key).bookings() == desk.bookings()
        vacancy.run("backup", "again.backup", env=on_18)
    restored = new_machine()
    restored.run("restore", vacancy.folder / "again.backup")
    assert rows(restored.database) == rows(vacancy.database)
