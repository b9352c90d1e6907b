from collections import defaultdict

import pytest

pytest.register_assert_rewrite("harness")

from harness import BINARY, CITUS_BIN, CitusCluster, Cluster, Installation  # noqa: E402

TestedCluster = CitusCluster if CITUS_BIN else Cluster


def pytest_addoption(parser):
    parser.addoption("--sample", type=int, metavar="N", help="run one case of each of a file's first N tests")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    if size := config.getoption("sample"):
        taken = sample(items, size)
        config.hook.pytest_deselected(items=list(set(items) - set(taken)))
        items[:] = taken
    # Files with slow tests start first, so that no process is left to finish one alone.
    slow_files = {item.path for item in items if item.get_closest_marker("slow")}
    items.sort(key=lambda item: item.path not in slow_files)


def sample(items, size):
    """Takes from every file, so that it reaches all parts of the program and follows the suite as that grows."""
    taken = defaultdict(dict)
    for item in items:
        of_file = taken[item.path]
        if len(of_file) < size:
            of_file.setdefault(item.originalname, item)
    return [item for of_file in taken.values() for item in of_file.values()]


def pytest_runtest_setup(item):
    for mark in item.iter_markers("one_node"):
        if CITUS_BIN:
            pytest.skip(f"not on Citus: {mark.args[0]}")


@pytest.fixture(scope="session")
def cluster():
    """The PostgreSQL that tests share. One that stops the server takes `isolated` instead."""
    if not BINARY.exists():
        pytest.exit(f"There is no binary at {BINARY}. Run `make build`, or set VACANCY_BIN.", returncode=1)
    with TestedCluster() as cluster:
        yield cluster


@pytest.fixture(scope="session")
def template(cluster, tmp_path_factory):
    database = cluster.create_database()
    Installation(database, tmp_path_factory.mktemp("template")).run("migrate")
    database.distribute()
    database.make_template()
    return database


def fresh_installation(template, folder):
    database = template.cluster.create_database(template)
    with Installation(database, folder) as installation:
        yield installation
    database.drop()


@pytest.fixture
def vacancy(template, tmp_path):
    """An installation on an empty, migrated database."""
    yield from fresh_installation(template, tmp_path)


@pytest.fixture(scope="module")
def module_vacancy(template, tmp_path_factory):
    """The same, shared by the tests of one file."""
    yield from fresh_installation(template, tmp_path_factory.mktemp("module"))


@pytest.fixture
def isolated(tmp_path):
    """An installation on a server of its own, `isolated.database.cluster`, which the test may stop or crash."""
    with TestedCluster() as cluster, Installation(cluster.create_database(), tmp_path) as installation:
        installation.run("migrate")
        installation.database.distribute()
        yield installation
