"""The servers that stand beside Vacancy: a streaming replica, PgBouncer and nginx."""

import os
import shutil
import socket
from contextlib import contextmanager

from harness import Cluster, Process, wait_until


def system_program(name):
    """Debian keeps daemons off an ordinary user's PATH."""
    found = shutil.which(name, path=os.environ["PATH"] + ":/usr/sbin")
    assert found, f"{name} is not installed. Run `make tools`."
    return found


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Replica(Cluster):
    """A streaming standby of a database's whole cluster."""

    def __init__(self, primary):
        super().__init__()
        self.primary = primary
        self.copy = self.database(primary.name)

    def __enter__(self):
        self.run("pg_basebackup", "-d", self.primary.url, "-D", self.data, "-R", "--checkpoint=fast", "--no-sync")
        self.start()
        return self

    def pause(self):
        self.copy.sql("SELECT pg_wal_replay_pause()")
        wait_until(lambda: self.copy.value("SELECT pg_get_wal_replay_pause_state()") == "paused", "replay to pause")

    def catch_up(self):
        self.copy.sql("SELECT pg_wal_replay_resume()")
        end = self.primary.value("SELECT pg_current_wal_lsn()")
        wait_until(lambda: self.copy.value("SELECT pg_last_wal_replay_lsn() >= %s", end), "the replica to catch up")

    def cut_off(self):
        """From now on it receives nothing, so a promotion loses what the primary goes on to commit."""
        self.catch_up()
        self.copy.sql("ALTER SYSTEM SET primary_conninfo = ''")
        self.restart()

    def promote(self):
        assert self.copy.value("SELECT pg_promote()")


def url_of_both(first, second):
    return f"host={first.cluster.host},{second.cluster.host} port=5432 user=postgres dbname={first.name}"


@contextmanager
def pgbouncer(database):
    """Yields the URL of a pooler in transaction mode that wipes each session after each transaction."""
    cluster = database.cluster
    folder = cluster.folder / f"pooler-{database.name}"
    folder.mkdir()
    if cluster.as_owner:
        os.chown(folder, cluster.as_owner["user"], cluster.as_owner["group"])
    settings = folder / "pgbouncer.ini"
    settings.write_text(f"""[databases]
{database.name} = host={cluster.host} port={cluster.port} user=postgres
[pgbouncer]
unix_socket_dir = {folder}
auth_type = any
pool_mode = transaction
default_pool_size = 4
server_round_robin = 1
server_reset_query_always = 1
""")
    settings.chmod(0o644)
    process = Process([system_program("pgbouncer"), settings], folder / "log", **cluster.as_owner)
    try:
        wait_until((folder / ".s.PGSQL.6432").exists, "PgBouncer to listen")
        yield f"host={folder} port=6432 user=postgres dbname={database.name}"
    finally:
        process.crash()
        print(process.log[-2000:])


@contextmanager
def nginx(site, folder, port):
    """Checks a site with `nginx -t`, and serves it."""
    scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in "client_body proxy fastcgi uwsgi scgi".split())
    settings = folder / "nginx.conf"
    settings.write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}} http {{ access_log off; {scratch}\n{site} }}"
    )
    command = [system_program("nginx"), "-e", "stderr", "-c", settings]
    check = Process([*command, "-t"], folder / "nginx.log")
    assert check.wait() == 0 and "[warn]" not in check.log.replace('[warn] the "listen ... http2"', ""), check.log
    process = Process(command, folder / "nginx.log")
    try:
        wait_until(lambda: is_listening(port), "nginx to listen")
        yield
    finally:
        process.crash()
