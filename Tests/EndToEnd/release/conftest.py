import pytest
from EndToEnd.release.stored import SCHEMAS, Stored
from harness import Installation


@pytest.fixture(params=SCHEMAS, ids=lambda schema: f"schema-{schema:04}")
def stored(request):
    return Stored(request.param)


@pytest.fixture
def released(stored, cluster, tmp_path):
    """An installation on an earlier release's database, not yet migrated."""
    database = cluster.create_database()
    with Installation(database, tmp_path) as vacancy:
        stored.restore(vacancy)
        yield vacancy
    database.drop()


@pytest.fixture
def migrated(released):
    released.run("migrate")
    return released
