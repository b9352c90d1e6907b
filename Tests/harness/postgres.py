"""Scratch PostgreSQL servers, and the databases in them."""

import itertools
import os
import pwd
import shutil
import subprocess
import tempfile
from pathlib import Path

import psycopg

from harness.ports import free_port

# Where `deploy/setup.sh test` puts the newest PostgreSQL, if the machine has micromamba.
POSTGRES_18 = Path("/opt/vacancy-tests/postgresql-18/bin")


def postgres_program(name):
    """Debian keeps the server's programs off the PATH, in a folder for each version."""
    found = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), key=lambda path: float(path.parts[-3]))
    return str(found[-1]) if found else name


class Cluster:
    """A server of the test's own. It listens on a socket in `folder`, and on loopback if `tcp` is set.

    As a context manager it is created and started, then removed. `settings` are those of postgresql.conf. Skipping
    fsync loses nothing when PostgreSQL crashes, only when the machine does. `programs` is the folder of another
    version's programs.
    """

    def __init__(self, tcp=False, programs=None, **settings):
        self.programs = programs
        # Not pytest's own temporary folder: the `postgres` user cannot enter that, and a socket's path must be short.
        self.folder = Path(tempfile.mkdtemp(prefix="vacancy-pg-"))
        self.data = self.folder / "data"
        self.log = self.folder / "log"
        self.port = free_port() if tcp else 5432
        self.host = "127.0.0.1" if tcp else str(self.folder)
        self.settings = {
            "listen_addresses": "127.0.0.1" if tcp else "",
            "port": self.port,
            "unix_socket_directories": self.folder,
            "fsync": "off",
            "max_connections": 200,
            **settings,
        }
        self._numbers = itertools.count(1)
        self.as_owner = {}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            owner = pwd.getpwnam("postgres")
            os.chown(self.folder, owner.pw_uid, owner.pw_gid)
            self.as_owner = {"user": owner.pw_uid, "group": owner.pw_gid, "extra_groups": []}

    def __enter__(self):
        options = ["--username=postgres", "--auth=trust", "--encoding=UTF8", "--locale=C.UTF-8", "--no-sync"]
        try:
            self.run("initdb", "-D", self.data, *options)
            self.start()
        except BaseException:
            self.remove()
            raise
        return self

    def __exit__(self, *_):
        self.remove()

    def run(self, program, *arguments):
        """Runs one of PostgreSQL's programs as the cluster's owner, and returns what it printed."""
        path = self.programs / program if self.programs else postgres_program(program)
        command = [path, *map(str, arguments)]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, **self.as_owner)
        log = self.log.read_text(errors="replace")[-2000:] if done.returncode and self.log.exists() else ""
        assert done.returncode == 0, f"{program}: {done.stderr}{log}"
        return done.stdout

    def start(self):
        options = " ".join(f"-c {name}='{value}'" for name, value in self.settings.items())
        self.run("pg_ctl", "start", "-D", self.data, "--wait", "--log", self.log, "--options", options)

    def stop(self, mode="fast"):
        self.run("pg_ctl", "stop", "-D", self.data, "--wait", "--mode", mode)

    def crash(self):
        """Stops without a checkpoint, so that the next start has to recover from the log."""
        self.stop("immediate")

    def restart(self):
        self.stop()
        self.start()

    def remove(self):
        if (self.data / "postmaster.pid").exists():
            self.crash()
        shutil.rmtree(self.folder)

    def database(self, name):
        return Database(self, name)

    def create_database(self, template=None):
        created = self.database(f"vacancy_{next(self._numbers)}")
        created.create(template)
        return created


class Database:
    def __init__(self, cluster, name):
        self.cluster = cluster
        self.name = name
        self.url = f"postgresql:///{name}?host={cluster.host}&port={cluster.port}&user=postgres"

    def create(self, template=None):
        source = template.name if template else "template0"
        self.cluster.database("postgres").sql(f"CREATE DATABASE {self.name} TEMPLATE {source} STRATEGY file_copy")

    def distribute(self):
        """One server has no shards to make."""

    def make_template(self):
        """PostgreSQL copies no database that is in use, so nothing may connect to this one from now on."""
        server = self.cluster.database("postgres")
        server.sql(f"ALTER DATABASE {self.name} ALLOW_CONNECTIONS false")
        server.sql("SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE datname = %s", self.name)

    def connect(self, autocommit=False):
        """A connection of the test's own, to hold a transaction or a lock open."""
        return psycopg.connect(self.url, autocommit=autocommit, application_name="test")

    def sql(self, statement, *binds):
        """Runs and commits `statement`, with a %s for each bind, and returns its rows as tuples."""
        with self.connect(autocommit=True) as connection:
            cursor = connection.execute(statement, binds or None)
            return cursor.fetchall() if cursor.description else []

    def value(self, statement, *binds):
        return self.sql(statement, *binds)[0][0]

    def waiting_for_locks(self):
        """How many sessions are blocked on a lock: the signal that a process has reached the one a test holds."""
        return self.value(
            "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"
        )

    def dump(self, *options):
        return self.cluster.run("pg_dump", *options, self.url)

    def drop(self):
        self.cluster.database("postgres").sql(f"DROP DATABASE {self.name} WITH (FORCE)")
