"""What the terminal says to someone who mistypes, or asks for help."""

import json

import pytest
from EndToEnd.inn import load_inn

STAY = "2027-03-01 2027-03-03"


@pytest.fixture(scope="module")
def vacancy(module_vacancy):
    load_inn(module_vacancy)
    module_vacancy.file("rates.csv", "room,date,price\nDBL,2027-03-01,90\n")
    return module_vacancy


@pytest.mark.parametrize("group", ["booking", "keys", "db", "connections"])
def test_a_group_has_help_that_lists_its_commands_alone(vacancy, group):
    shown = vacancy.run("help", group).stdout
    rows = [line.split() for line in shown.partition("Example")[0].splitlines() if line[:2] == "  "]
    assert len(rows) >= 3 and {row[0] for row in rows} == {group}
    assert vacancy.run(group, "--help").stdout == shown
    member = rows[0][:2]
    assert vacancy.run("help", *member).stdout == vacancy.run(*member, "--help").stdout


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("improt rates.csv", "import"),
        ("help calender", "calendar"),
        ("check-in inn A", "booking check-in"),
        ("booking cancle inn A", "cancel"),
        ("--verison", "--version"),
        (f"quote inn {STAY} --adluts 2", "--adults"),
        (f"quote inn {STAY} --child_ages=4", "--child-ages"),
        (f"quote inn {STAY} --ro DBL", "--rooms or --room"),
        ("export inn --what bokings", "bookings"),
        (f"quote inm {STAY}", "inn"),
        ("bookings inm", "inn"),
        (f"quote inn {STAY} --room DLB", "DBL"),
        (f"quote inn {STAY} --plan felx", "FLEX"),
        (f"booking make inn {STAY} --room STF --guest One", "STE"),
        (f"booking make inn {STAY} --room DBL --guest One --force minstay", "min_stay"),
        ("set inn price=90 --room DLB --from today", "DBL"),
        ("import rates.csv --property inm", "inn"),
        ("set inn prise=90 --from today", "price"),
    ],
)
def test_a_slip_gets_a_suggestion(vacancy, line, meant):
    done = vacancy.run(*line.split(), status=None)
    assert done.returncode in (1, 2) and f"Did you mean {meant}?" in done.stderr


@pytest.mark.parametrize("line", ["explode", "help explode", "rates nowhere", "rates inn --colour"])
def test_a_word_that_is_near_nothing_gets_none(vacancy, line):
    done = vacancy.run(*line.split(), status=None)
    assert done.returncode in (1, 2) and "Did you mean" not in done.stderr


@pytest.mark.parametrize(
    ("line", "status", "code", "naming"),
    [
        ("improt", 2, "usage", "improt"),
        ("rates inn --colour", 2, "usage", "--colour"),
        ("quote inn soon later", 2, "usage", "IN"),
        ("rates nowhere", 1, "not_found", "nowhere"),
        (f"quote inn {STAY} --room NOPE", 1, "unknown_room", "NOPE"),
        ("booking show inn NOPE", 1, "not_found", "booking"),
        ("booking make inn 2028-03-01 2028-03-02 --room DBL --hold", 1, "unavailable", "--price"),
        ("import missing.csv", 1, "import_refused", "missing.csv"),
    ],
)
def test_under_json_an_error_is_json(vacancy, line, status, code, naming):
    error = json.loads(vacancy.run(*line.split(), "--json", status=status).stdout)
    assert error["code"] == code and naming in error["detail"]


def test_so_is_an_unreachable_database(vacancy, tmp_path):
    nowhere = {"DATABASE_URL": f"postgresql:///vacancy?host={tmp_path}&password=hunter2"}
    error = vacancy.json("properties", status=3, env=nowhere)
    assert error["code"] == "database_unavailable" and "hunter2" not in error["detail"]
