import pytest
from EndToEnd.inn import load_inn
from EndToEnd.schema import applied_migrations, pretend_a_newer_release_migrated
from harness import ROOT, Installation, free_port


@pytest.fixture
def empty(cluster, tmp_path):
    database = cluster.create_database()
    with Installation(database, tmp_path) as installation:
        yield installation
    database.drop()


def assert_every_command_refuses(vacancy, advice):
    for line in (
        "recompute",
        "imports",
        "calendar inn",
        "keys list",
        "worker",
        f"serve --listen 127.0.0.1:{free_port()}",
    ):
        assert advice in vacancy.run(*line.split(), status=3, timeout=60).stderr, line


def test_migrating_again_changes_nothing(vacancy):
    def contents():
        return [line for line in vacancy.database.dump().splitlines() if "restrict " not in line]  # A random key.

    load_inn(vacancy)
    before = contents()
    vacancy.run("migrate")
    assert contents() == before


def test_several_processes_can_migrate_at_once(empty):
    processes = [empty.start("migrate") for _ in range(6)]
    assert [process.wait(60) for process in processes] == [0] * 6
    assert applied_migrations(empty.database) == len(list((ROOT / "sql").glob("[0-9]*.sql")))
    load_inn(empty)


def test_a_schema_that_is_too_old_is_refused_with_the_remedy(empty):
    assert_every_command_refuses(empty, "vacancy migrate")


def test_a_schema_that_is_too_new_is_refused(vacancy):
    pretend_a_newer_release_migrated(vacancy.database)
    assert_every_command_refuses(vacancy, "too new")
    vacancy.run("migrate", status=3)
