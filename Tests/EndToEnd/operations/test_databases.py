"""The ways in which operators' databases differ: TLS, versions, encodings, timeouts and room for connections."""

import os
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
from EndToEnd.inn import PATH, load_inn, open_inn, together
from EndToEnd.operations.tls_relay import make_certificate, tls_relay
from EndToEnd.operations.watching import events, expect_the_main_job_to_work, wait_until_built
from harness import POSTGRES_18, Cluster, Installation, wait_until

needs_postgres_18 = pytest.mark.skipif(not POSTGRES_18.exists(), reason="`deploy/setup.sh test` installs it")


@pytest.mark.one_node("the relay stands before one server's Unix socket")
@pytest.mark.parametrize("count", [400, 700, 3000])
def test_an_answer_that_ends_in_a_full_tls_record_is_read_to_its_end(vacancy, count):
    vacancy.database.sql(
        "INSERT INTO api_keys (hash, scope) SELECT sha256(n::text::bytea), 'book' FROM generate_series(1, %s) AS n",
        count,
    )
    with tls_relay(vacancy.database, vacancy.folder) as url:
        assert len(vacancy.json("keys", "list", env={"DATABASE_URL": url}, timeout=30)) == count


@pytest.mark.slow
@pytest.mark.parametrize("programs", [None, pytest.param(POSTGRES_18, marks=needs_postgres_18)], ids=["usual", "18"])
def test_the_main_job_works_over_tls(tmp_path, programs):
    cluster = Cluster(tcp=True, programs=programs, ssl="on")
    certificate, key = make_certificate(cluster.folder)
    if cluster.as_owner:
        os.chown(key, cluster.as_owner["user"], cluster.as_owner["group"])
    cluster.settings |= {"ssl_cert_file": certificate, "ssl_key_file": key}
    with cluster, Installation(cluster.create_database(), tmp_path) as vacancy:
        vacancy.env["DATABASE_URL"] = f"{vacancy.database.url}&sslmode=verify-full&sslrootcert={certificate}"
        vacancy.run("migrate")
        desk = open_inn(vacancy)
        vacancy.worker()
        expect_the_main_job_to_work(vacancy, desk, 120)
        wait_until_built(vacancy.database)
        assert len(desk.calendar(months=9)["months"]) == 9
        for command in ("recompute", "undo 3", "export inn", "check"):
            vacancy.run(*command.split())
        sessions = "SELECT DISTINCT ssl FROM pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE application_name ~ %s"
        assert vacancy.database.sql(sessions, "^vacancy") == [(True,)]
        assert not programs or vacancy.database.value("SHOW server_version").startswith("18.")


@pytest.mark.one_node("the database is made by hand, on one server")
@pytest.mark.parametrize("encoding", ["LATIN1", "SQL_ASCII"])
def test_a_database_that_is_not_utf_8_is_refused_by_name(cluster, tmp_path, encoding):
    database = cluster.database(f"in_{encoding.lower()}")
    cluster.database("postgres").sql(
        f"CREATE DATABASE {database.name} ENCODING {encoding} LOCALE 'C' TEMPLATE template0"
    )
    with Installation(database, tmp_path) as vacancy:
        message = vacancy.run("migrate", status=3).stderr
    assert encoding in message and "UTF8" in message
    assert database.value("SELECT to_regclass('schema_migrations') IS NULL")
    database.drop()


def test_a_cancelled_statement_is_503(vacancy):
    desk = open_inn(vacancy)
    with ThreadPoolExecutor() as threads, vacancy.database.connect() as connection:
        connection.execute("LOCK TABLE api_keys")
        reply = threads.submit(desk.server.request, "GET", f"{PATH}/bookings", key=desk.key)
        wait_until(vacancy.database.waiting_for_locks, "the request to reach the lock")
        vacancy.database.sql(
            "SELECT pg_cancel_backend(pid) FROM pg_stat_activity WHERE datname = %s AND wait_event_type = 'Lock'",
            vacancy.database.name,
        )
        reply.result().expect(503, "overloaded")
    assert int(reply.result().headers["Retry-After"]) > 0
    assert "57014" in events(desk.server.process, "request")[-1]["error"]


@pytest.mark.slow
def test_pgconnect_timeout_replaces_the_default_of_three_seconds(vacancy):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        env = {"DATABASE_URL": f"host=127.0.0.1 port={silent.getsockname()[1]}"}
        patient = vacancy.start("migrate", env=env | {"PGCONNECT_TIMEOUT": 600})
        with silent.accept()[0]:
            assert "timeout" in vacancy.run("migrate", status=3, env=env | {"PGCONNECT_TIMEOUT": None}).stderr
            with pytest.raises(subprocess.TimeoutExpired):
                patient.wait(1)


def test_the_operator_sets_the_sizes_of_the_pools(vacancy):
    for code in ("a", "b", "c"):
        load_inn(vacancy, code=code)
    small = {f"VACANCY_POOL_{kind}": 1 for kind in ("SHOPPING", "BOOKINGS", "ADMIN", "REBUILDS")}
    desk = open_inn(vacancy, env=small, rooms=[{"code": "DBL", "count": 50}])
    vacancy.run("recompute", env=small)
    together(lambda number: (desk.page(), desk.calendar(nights=number), desk.quote()), range(1, 25))
    sessions = "SELECT count(*) FROM pg_stat_activity WHERE datname = %s AND application_name = 'vacancy serve'"
    # One each for shopping, bookings and revisions, two for the watcher, and one for each event loop.
    assert vacancy.database.value(sessions, vacancy.database.name) <= 5 + min(os.cpu_count(), 4)
    assert "VACANCY_POOL_REBUILDS" in vacancy.run("recompute", status=2, env={"VACANCY_POOL_REBUILDS": 0}).stderr
