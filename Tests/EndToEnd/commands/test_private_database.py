"""Without DATABASE_URL, commands look after a PostgreSQL of their own."""

import json
import os
import pwd
import re
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

import pytest
from EndToEnd.inn import SETTINGS, together
from harness import BINARY, NOW, postgres_program, wait_until

IS_ROOT = os.geteuid() == 0


def as_user(name):
    user = pwd.getpwnam(name)
    return {"user": user.pw_uid, "group": user.pw_gid, "extra_groups": []}


class Account:
    """A home folder, and commands run by its owner."""

    def __init__(self, home, user):
        self.home, self.options = home, as_user(user) if user else {}
        # Other users cannot reach a binary inside root's checkout.
        self.binary = shutil.copy(BINARY, home / "vacancy-binary") if user else BINARY
        self.data = home / "data"
        self.env = {"PATH": os.environ["PATH"], "HOME": home, "VACANCY_DATA_DIR": self.data, "VACANCY_NOW": NOW}
        (home / "inn.json").write_text(json.dumps(SETTINGS))
        (home / "inn.json").chmod(0o644)
        home.chmod(0o755)
        if user:
            shutil.chown(home, user)

    def run(self, *arguments, status=0):
        env = {name: str(value) for name, value in self.env.items()}
        done = subprocess.run(
            [self.binary, *arguments],
            env=env,
            cwd=self.home,
            capture_output=True,
            text=True,
            timeout=120,
            **self.options,
        )
        assert status in (None, done.returncode), done.stderr
        return done

    def postmasters(self):
        return [int(file.read_text().split()[0]) for file in self.home.rglob("postmaster.pid")]


@pytest.fixture(params=["root", "ordinary user"])
def account(request):
    if request.param == "root" and not IS_ROOT:
        pytest.skip("only root can test what root gets")
    with tempfile.TemporaryDirectory(prefix="vacancy-home-") as home:
        account = Account(Path(home), "nobody" if IS_ROOT and request.param != "root" else None)
        if "shared libraries" in account.run("--version", status=None).stderr:
            pytest.skip("the Swift runtime is installed where only root can read it")
        yield account
        account.run("db", "stop", status=None)


def test_first_use_creates_it_and_it_keeps_its_data_across_a_stop(account):
    assert "running" not in account.run("db", "status", status=None).stdout.replace("not running", "")
    assert account.postmasters() == []
    account.run("import", "inn.json")
    assert re.search(r"(?<!not )running", account.run("db", "status").stdout)
    account.run("db", "stop")
    assert account.postmasters() == []
    account.run("db", "stop")
    assert len(json.loads(account.run("imports", "--json").stdout)) == 1


def test_each_command_says_once_that_it_uses_it(account):
    assert "Creating a private database" in account.run("import", "inn.json").stderr
    done = account.run("rates", "inn", "--from", "today", "--json")
    assert done.stderr.count(f"private database in {account.data}") == 1 and json.loads(done.stdout)
    account.env["DATABASE_URL"] = account.run("db", "url").stdout.strip()
    assert account.run("properties").stderr == ""


def test_only_its_owner_can_reach_it(account):
    url = account.run("db", "url").stdout.strip()

    def psql(options):
        command = [postgres_program("psql"), "--no-psqlrc", "--no-password", "-Atc", "SHOW listen_addresses", url]
        return subprocess.run(command, cwd="/", capture_output=True, text=True, **options)

    owner = psql(account.options)
    assert (owner.returncode, owner.stdout) == (0, "\n"), owner.stderr
    if IS_ROOT:
        assert psql(as_user("daemon")).returncode != 0


def test_commands_that_start_at_the_same_moment_share_one_server(account):
    together(lambda _: account.run("import", "inn.json"), range(4))
    assert len(account.postmasters()) == 1


def test_it_comes_back_after_being_killed(account):
    account.run("import", "inn.json")
    (postmaster,) = account.postmasters()
    os.kill(postmaster, signal.SIGKILL)
    wait_until(lambda: account.run("imports", status=None).returncode == 0, "the database to recover")
    assert account.postmasters() != [postmaster]
    account.run("calendar", "inn")


def test_a_data_folder_with_spaces_quotes_and_a_path_too_long_for_a_socket(account):
    account.env["VACANCY_DATA_DIR"] = account.home / ('Hôtel d\'Or $HOME & "co" ' + "x" * 100)
    account.run("import", "inn.json")
    account.run("db", "stop")
    assert account.postmasters() == []


@pytest.mark.parametrize("account", ["ordinary user"], indirect=True)
@pytest.mark.parametrize("xdg", [None, "elsewhere"])
def test_an_ordinary_user_s_default_is_the_xdg_data_folder(account, xdg):
    del account.env["VACANCY_DATA_DIR"]
    if xdg:
        account.env["XDG_DATA_HOME"] = account.home / xdg
    account.run("migrate")
    assert list((account.home / (xdg or ".local/share") / "vacancy").rglob("PG_VERSION"))
