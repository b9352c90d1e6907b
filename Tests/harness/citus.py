"""A scratch Citus cluster, which the tests use in place of one PostgreSQL when CITUS_BIN names its programs' folder."""

import os
from contextlib import ExitStack
from pathlib import Path

import psycopg

from harness.installation import ROOT
from harness.postgres import Cluster, Database

CITUS_BIN = Path(os.environ["CITUS_BIN"]).absolute() if os.environ.get("CITUS_BIN") else None

_NODE_SETTINGS = {
    "shared_preload_libraries": "citus",
    # Shards are moved by logical replication.
    "wal_level": "logical",
    # Each database has a maintenance process on each node.
    "max_worker_processes": 32,
    # Every table of every test's database has this many, so the default of 32 would make each slow to copy.
    "citus.shard_count": 4,
    "citus.node_conninfo": "sslmode=disable",
    "citus.local_hostname": "127.0.0.1",
    "citus.enable_statistics_collection": "off",
}


def _node(**settings):
    return Cluster(tcp=True, programs=CITUS_BIN, **_NODE_SETTINGS, **settings)


class CitusCluster(Cluster):
    """The coordinator, with two workers. Stopping or crashing it does the same to all three."""

    def __init__(self, **settings):
        super().__init__(tcp=True, programs=CITUS_BIN, **_NODE_SETTINGS, **settings)
        self.workers = []
        self._removals = ExitStack()

    def __enter__(self):
        super().__enter__()
        try:
            self.start_worker()
            self.start_worker()
        except BaseException:
            self.remove()
            raise
        return self

    def start_worker(self):
        self.workers.append(self._removals.enter_context(_node()))
        return self.workers[-1]

    def start(self):
        for worker in self.workers:
            worker.start()
        super().start()

    def stop(self, mode="fast"):
        super().stop(mode)
        for worker in self.workers:
            worker.stop(mode)

    def remove(self):
        self._removals.close()
        self.workers = []
        super().remove()

    def database(self, name):
        return CitusDatabase(self, name)

    def create_database(self, template=None):
        """A copy is made on each node, which is far quicker than to distribute the tables again."""
        created = self.database(f"vacancy_{next(self._numbers)}")
        for part in created.parts:
            part.create(template)
        if template is None:
            created.sql("CREATE EXTENSION citus")
            created.sql("SELECT citus_set_coordinator_host(%s, %s)", self.host, self.port)
            for worker in self.workers:
                created.add_node(worker)
        return created


class CitusDatabase(Database):
    @property
    def parts(self):
        """The database of this name on each node."""
        return [Database(node, self.name) for node in [self.cluster, *self.cluster.workers]]

    def add_node(self, worker):
        Database(worker, self.name).sql("CREATE EXTENSION citus")
        self.sql("SELECT citus_add_node(%s, %s)", worker.host, worker.port)

    def distribute(self):
        self.sql((ROOT / "sql/citus.sql").read_text())

    def make_template(self):
        for part in self.parts:
            part.make_template()

    def waiting_for_locks(self):
        return sum(part.waiting_for_locks() for part in self.parts)

    def dump(self, *options):
        return "".join(part.dump(*options) for part in self.parts)

    def drop(self):
        for part in self.parts:
            try:
                part.drop()
            except psycopg.errors.ObjectInUse:
                # Citus can start the database's maintenance process just after its sessions were ended.
                part.drop()
