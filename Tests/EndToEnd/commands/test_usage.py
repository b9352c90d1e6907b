import re

import pytest
from EndToEnd.inn import load_inn

COMMANDS = """demo migrate import imports undo export check calendar quote search recompute worker serve keys bookings
    erase db""".split()


@pytest.fixture(scope="module")
def vacancy(module_vacancy):
    load_inn(module_vacancy)
    return module_vacancy


@pytest.fixture
def no_database(tmp_path):
    return {"DATABASE_URL": f"postgresql:///vacancy?host={tmp_path}&password=hunter2"}


def test_help_lists_every_command_and_version_gives_a_number(vacancy, no_database):
    assert set(COMMANDS) <= set(re.findall(r"\w+", vacancy.run("--help", env=no_database).stdout))
    assert re.search(r"\d+\.\d+", vacancy.run("--version", env=no_database).stdout)


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_help_with_an_example(vacancy, no_database, command):
    done = vacancy.run(command, "--help", env=no_database)
    assert f"vacancy {command}" in done.stdout.lower().partition("example")[2]
    assert done.stderr == ""


@pytest.mark.parametrize(
    ("line", "status", "naming"),
    [
        ("improt", 2, "improt"),
        ("import", 2, "import"),
        ("calendar", 2, "calendar"),
        ("calendar inn 2027-03 2027-04", 2, "calendar"),
        ("calendar inn --children 2", 2, "--children"),
        ("calendar inn --adults", 2, "--adults"),
        ("quote inn 2027-03-01", 2, "quote"),
        ("erase inn", 2, "--before"),
        ("keys create", 2, "--scope"),
        ("keys create --scope owner", 2, "owner"),
        ("db explode", 2, "db"),
        ("serve --listen 127.0.0.1:99999", 2, "99999"),
        ("import missing.csv", 1, "missing.csv"),
        ("calendar nowhere", 1, "nowhere"),
        ("recompute nowhere", 1, "nowhere"),
        ("bookings nowhere", 1, "nowhere"),
        ("erase nowhere --before 2027-01-01", 1, "nowhere"),
        ("keys create --scope book --property nowhere", 1, "nowhere"),
        ("quote inn 2027-03-01 2027-03-03 --room NOPE", 1, "NOPE"),
        ("quote inn 2027-03-01 2027-05-01", 1, "30"),
    ],
)
def test_a_refusal_has_its_exit_status_and_goes_to_standard_error(vacancy, line, status, naming):
    done = vacancy.run(*line.split(), status=status, timeout=60)
    assert done.stdout == "" and naming in done.stderr


@pytest.mark.parametrize("line", ["migrate", "recompute", "calendar inn", "bookings inn", "keys list", "imports"])
def test_an_unreachable_database_is_exit_status_3_and_its_password_is_not_shown(vacancy, no_database, line):
    done = vacancy.run(*line.split(), status=3, env=no_database)
    assert done.stderr and "hunter2" not in done.stderr + done.stdout


def test_a_clock_that_cannot_be_read_is_refused_and_not_ignored(vacancy):
    done = vacancy.run("calendar", "inn", status=2, env={"VACANCY_NOW": "yesterday"})
    assert "VACANCY_NOW" in done.stderr


def test_a_port_in_use_is_reported(vacancy):
    address = f"127.0.0.1:{vacancy.serve().port}"
    done = vacancy.run("serve", "--listen", address, status=1, timeout=30)
    assert address in done.stderr
