"""There is no Docker engine in the tests, so the file's commands run as plain processes."""

import json
import os
import re
import signal
import subprocess
from contextlib import ExitStack, suppress

import yaml
from EndToEnd.inn import Desk, load_inn
from EndToEnd.operations.watching import expect_the_main_job_to_work, output_of, path_with_vacancy
from harness import ROOT, Client, Cluster, Installation, Process, free_port, wait_until

PASSWORD = "p@ss/word:1"
# Read from standard input in another folder, so that a developer's own .env plays no part.
CONFIG = ["docker-compose", "--file", "-", "config"]
BARE = {"PATH": "/usr/bin:/bin:/usr/local/bin"}
FILE = {"input": (ROOT / "docker-compose.yml").read_text(), "cwd": ROOT / "deploy"}


def services(**variables):
    text = output_of(*CONFIG, env=BARE | {"POSTGRES_PASSWORD": PASSWORD, **variables}, **FILE)
    return yaml.safe_load(text.replace("$$", "$"))["services"]


def test_there_is_no_default_password_and_ports_open_on_loopback_alone():
    done = subprocess.run(CONFIG, env=BARE, capture_output=True, text=True, **FILE)
    assert done.returncode != 0 and "POSTGRES_PASSWORD" in done.stderr
    ports = [port for service in services().values() for port in service.get("ports", [])]
    assert len(ports) == 2 and all("127.0.0.1" in str(port) for port in ports)


def test_the_secret_key_goes_to_the_api_and_the_worker_alone():
    compose = services(VACANCY_SECRET_KEY="the key")
    holders = {name for name, service in compose.items() if "the key" in service["environment"].values()}
    assert holders == {"api", "worker"}


def test_postgres_starts_alone_and_the_rest_wait_their_turn():
    waits = {
        name: {other: rule["condition"] for other, rule in service.get("depends_on", {}).items()}
        for name, service in services().items()
    }
    migrated = {"migrate": "service_completed_successfully"}
    assert waits == {"postgres": {}, "migrate": {"postgres": "service_healthy"}} | dict.fromkeys(
        ["api", "worker", "nightly"], migrated
    )


def test_the_commands_run_the_main_job(tmp_path):
    compose, path, port = services(), path_with_vacancy(tmp_path), free_port()
    entrypoint = json.loads(re.search(r"^ENTRYPOINT (.*)", (ROOT / "Dockerfile").read_text(), re.M)[1])
    with ExitStack() as stack:
        cluster = stack.enter_context(Cluster(tcp=True))
        user, password = (compose["postgres"]["environment"][f"POSTGRES_{name}"] for name in ("USER", "PASSWORD"))
        cluster.database("postgres").sql(f"CREATE USER {user} PASSWORD '{password}'")
        cluster.database("postgres").sql(f"CREATE DATABASE {user} OWNER {user}")
        rules = cluster.data / "pg_hba.conf"
        rules.write_text(f"host all {user} all scram-sha-256\n" + rules.read_text())
        cluster.restart()
        vacancy = stack.enter_context(Installation(cluster.database(user), tmp_path))

        def local(text):
            text = re.sub(
                r"[\d.]+:8080", f"127.0.0.1:{port}", text.replace("@postgres/", f"@127.0.0.1:{cluster.port}/")
            )
            return text.replace("0.0.0.0:9464", "127.0.0.1:0")

        def end(process):
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()

        def start(name):
            service = compose[name]
            env = {variable: local(value) for variable, value in service["environment"].items()}
            command = [local(word) for word in service.get("entrypoint", entrypoint) + service["command"]]
            env |= {"PATH": path, "VACANCY_NOW": vacancy.now}
            process = Process(command, tmp_path / f"{name}.log", env=env, start_new_session=True)
            stack.callback(end, process)
            return process

        def is_healthy(name):
            command = map(local, compose[name]["healthcheck"]["test"][1:])
            return subprocess.run([*command], env=BARE | {"PGPORT": str(cluster.port)}).returncode == 0

        assert is_healthy("postgres") and not is_healthy("api")
        assert start("migrate").wait(60) == 0
        load_inn(vacancy)
        running = [start("nightly")]
        wait_until(lambda: "of 1 property" in running[0].log, "the nightly batch")
        running += [start("api"), start("worker")]
        wait_until(lambda: is_healthy("api"), "the API's health check")
        expect_the_main_job_to_work(vacancy, Desk(Client(port), vacancy.key()), 120)
        assert running[0].log.count("Rebuilt") == 1
        assert [process.stop() for process in running] == [0, 0, 0]
