"""`vacancy run`: a whole installation in one process."""

import json
import stat
import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from EndToEnd.inn import Desk, load_inn
from EndToEnd.operations.watching import expect_the_main_job_to_work
from EndToEnd.release.stored import Stored
from harness import Installation, Server, free_port, wait_until
from harness.staff import StaffClient


def run(vacancy, *flags):
    """Its night is twelve hours off, so that none begins during a test."""
    port, night = free_port(), datetime.now(UTC) + timedelta(hours=12)
    options = ["--listen", f"127.0.0.1:{port}", "--nightly-at", f"{night:%H:%M}", *flags]
    server = Server(port, vacancy.start("run", *options, env={"TZ": "UTC"}))
    wait_until(server.answers, "the server", timeout=60)
    return server


def logged(server, event):
    lines = [json.loads(line) for line in server.process.log.split("\n")[:-1] if line.startswith("{")]
    return [line for line in lines if line["event"] == event]


def wait_for(server, event):
    return wait_until(lambda: logged(server, event), event, timeout=60)[0]


def plant(folder, hours_ago, ending=".backup"):
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"vacancy-{datetime.now(UTC) - timedelta(hours=hours_ago):%Y%m%dT%H%M%SZ}{ending}"
    path.touch()
    return path


def test_it_serves_works_and_makes_up_the_night_that_it_missed(vacancy):
    load_inn(vacancy)
    folder = vacancy.folder / "data/backups"
    kept = {plant(folder, 13), plant(folder, 20, "-before-upgrade.backup"), plant(folder, 500, ".backup.mine")}
    kept |= {plant(folder, -9000)}  # A wrong clock's.
    for past in (37, ".backup"), (61, ".backup"), (50, "-before-upgrade.backup"), (1, ".backup.77.partial"):
        plant(folder, *past)
    server = run(vacancy, "--keep-backups", 2)
    backup = Path(wait_for(server, "backed_up")["file"])
    assert logged(server, "recomputed")[0]["properties"] == 1
    assert set(folder.iterdir()) == kept | {backup}
    expect_the_main_job_to_work(vacancy, Desk(server, vacancy.key()), 120)
    assert server.process.stop() == 0 and logged(server, "worker_stopped") and logged(server, "stopped")
    assert '"level":"error"' not in server.process.log

    # The batch comes first, so by the time of the backup it has been passed over.
    backup.unlink()
    server = run(vacancy)
    wait_for(server, "backed_up")
    assert logged(server, "recomputed") == []


def test_it_prints_the_link_for_a_first_admin_until_there_is_one(vacancy):
    vacancy.env["VACANCY_PUBLIC_URL"] = "https://book.example.com"
    server = run(vacancy)
    wait_for(server, "worker_started")
    (link,) = [line for line in server.process.log.splitlines() if line.startswith("https://book.example.com/admin#")]
    restarted = run(vacancy)
    wait_for(restarted, "worker_started")
    (later_link,) = [line for line in restarted.process.log.splitlines() if "#link=" in line]
    session = StaffClient(server.port).use_link(link, email="owner@example.com").expect(200)
    assert session["user"]["role"] == "admin"
    StaffClient(server.port).use_link(later_link, email="stranger@example.com").expect(410)
    added_again = vacancy.run("users", "add", "owner@example.com", "--role", "admin", status=1)
    assert "vacancy users reset owner@example.com" in added_again.stderr
    server = run(vacancy)
    wait_for(server, "worker_started")
    assert "#link=" not in server.process.log


def test_a_failed_backup_is_logged_shown_and_tried_again(vacancy):
    load_inn(vacancy)
    obstacle = vacancy.file("safe", "A file, where a folder is wanted.")
    server = run(vacancy, "--backup-dir", obstacle / "backups")

    def backup_check():
        return next(each for each in vacancy.json("doctor", status=None)["checks"] if each["check"] == "backup")

    def is_in_health():
        return "backup_failing" in vacancy.run("check", "inn", "--json").stdout

    assert "Not a directory" in wait_for(server, "backup_failed")["error"]
    wait_until(lambda: backup_check()["status"] == "failed", "the doctor to know")
    assert is_in_health()
    obstacle.unlink()
    backup = Path(wait_for(server, "backed_up")["file"])
    assert [stat.S_IMODE(path.stat().st_mode) for path in (backup.parent, backup)] == [0o700, 0o600]
    wait_until(lambda: backup_check()["status"] == "ok", "the doctor to know")
    assert not is_in_health()


def test_it_migrates_only_after_a_backup(cluster, tmp_path):
    database = cluster.create_database()
    with Installation(database, tmp_path) as vacancy:
        Stored(4).restore(vacancy)
        obstacle = vacancy.file("safe", "A file, where a folder is wanted.")
        vacancy.run("run", "--listen", f"127.0.0.1:{free_port()}", "--backup-dir", obstacle / "backups", status=1)
        assert database.value("SELECT max(version) FROM schema_migrations") == 4
        server = run(vacancy)
        assert logged(server, "backed_up")[0]["file"].endswith("-before-upgrade.backup")
    database.drop()


@pytest.mark.one_node("the private database is one server")
def test_it_starts_and_stops_the_private_database_and_backs_up_no_empty_one(vacancy):
    with tempfile.TemporaryDirectory(prefix="vacancy-home-") as home:
        Path(home).chmod(0o755)
        vacancy.env = {"DATABASE_URL": None, "VACANCY_DATA_DIR": f"{home}/data"}
        try:
            server = run(vacancy)
            wait_for(server, "recomputed")
            assert server.process.stop() == 0
            assert vacancy.json("db", "status")["status"] == "stopped"
            assert not Path(home, "data/backups").exists()
        finally:
            vacancy.run("db", "stop")


@pytest.mark.parametrize("option", ["--keep-backups=0", "--nightly-at=24:00", "--nightly-at=3am", "--backup-dir="])
def test_a_bad_option_is_refused(vacancy, option):
    assert option.partition("=")[0] in vacancy.run("run", option, status=2).stderr
