"""The binary with a database and a folder of its own."""

import itertools
import json
import os
import subprocess
from pathlib import Path

from harness.client import Client
from harness.ports import free_port
from harness.waiting import wait_until

ROOT = Path(__file__).resolve().parents[2]
BINARY = Path(os.environ.get("VACANCY_BIN", ROOT / ".build/release/vacancy")).absolute()
NOW = "2027-01-04T09:00:00Z"


class Process(subprocess.Popen):
    """A command left running, with both its outputs in a file."""

    def __init__(self, command, log_path, **options):
        self.log_path = log_path
        with open(log_path, "ab") as log:
            super().__init__(command, **{"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log, **options})

    @property
    def log(self):
        return self.log_path.read_text(errors="replace")

    def stop(self):
        """Sends SIGTERM, and returns the exit status."""
        self.terminate()
        return self.wait(60)

    def crash(self):
        self.kill()
        self.wait()


class Server(Client):
    def __init__(self, port, process):
        super().__init__(port)
        self.process = process

    def answers(self, path="/readyz"):
        assert self.process.poll() is None, f"the server exited with {self.process.returncode}: {self.process.log}"
        try:
            return self.request("GET", path).status == 200
        except OSError:
            return False


class Installation:
    """Runs commands. `now` freezes the rules' clock (None: real time); in an `env`, None unsets a variable."""

    def __init__(self, database, folder, now=NOW, binary=BINARY):
        self.database = database
        self.folder = Path(folder)
        self.now = now
        self.binary = binary
        self.env = {}
        self._processes = []
        self._servers = []
        self._numbers = itertools.count(1)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for server in self._servers:
            server.close()
        for process in self._processes:
            process.crash()
            print(f"--- {process.args[1:]}\n{process.log[-2000:]}")  # pytest shows this only for a failure.

    def environment(self, env=None):
        merged = {
            **{name: value for name, value in os.environ.items() if not name.startswith(("VACANCY_", "DATABASE_"))},
            "DATABASE_URL": self.database and self.database.url,
            # Even a test that unsets DATABASE_URL must not reach the developer's own private database.
            "VACANCY_DATA_DIR": self.folder / "data",
            "VACANCY_NOW": self.now,
            # For work on the pages, which then needs no build.
            "VACANCY_WEB_DIR": os.environ.get("VACANCY_WEB_DIR"),
            **self.env,
            **(env or {}),
        }
        return {name: str(value) for name, value in merged.items() if value is not None}

    def run(self, *arguments, status=0, stdin="", env=None, **options):
        """Runs a command to its end and asserts its exit status, unless that is None. Both outputs come as text."""
        done = subprocess.run(
            [self.binary, *map(str, arguments)],
            input=stdin.encode() if isinstance(stdin, str) else stdin,
            capture_output=True,
            env=self.environment(env),
            **{"cwd": self.folder, **options},
        )
        done.stdout = done.stdout.decode()
        done.stderr = done.stderr.decode()
        assert status in (None, done.returncode), f"{arguments} exited with {done.returncode}: {done.stderr[-3000:]}"
        return done

    def json(self, *arguments, **options):
        return json.loads(self.run(*arguments, "--json", **options).stdout)

    def file(self, name, content):
        """Writes text or bytes as they are, and anything else as JSON."""
        if not isinstance(content, str | bytes):
            content = json.dumps(content)
        path = self.folder / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def load(self, *contents, flags=(), **options):
        """One import of a file for each of `contents`: a dict is a property file, and text is a CSV sheet."""
        files = [
            self.file(f"file-{next(self._numbers)}.{'json' if isinstance(content, dict) else 'csv'}", content)
            for content in contents
        ]
        return self.run("import", *files, *flags, **options)

    def key(self, scope="admin", *flags):
        return self.run("keys", "create", "--scope", scope, *flags).stdout.strip()

    def start(self, *arguments, env=None, **options):
        """Leaves a command running. It is killed when the test ends."""
        log = self.folder / f"{arguments[0]}-{next(self._numbers)}.log"
        command = [str(self.binary), *map(str, arguments)]
        self._processes.append(Process(command, log, env=self.environment(env), **{"cwd": self.folder, **options}))
        return self._processes[-1]

    def worker(self, env=None):
        return self.start("worker", env=env)

    def serve(self, env=None, port=None, command="serve", until="/readyz", **options):
        """Starts a server, and waits until the path `until` answers 200."""
        port = port or free_port()
        server = Server(port, self.start(command, "--listen", f"127.0.0.1:{port}", env=env, **options))
        self._servers.append(server)
        wait_until(lambda: server.answers(until), f"{until} to answer", timeout=60)
        return server
