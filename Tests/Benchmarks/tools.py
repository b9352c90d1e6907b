"""wrk, pgbench, psql and nginx, each for a bounded time and on this machine only."""

import os
import re
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from harness import Client, Database, free_port, postgres_program, wait_until

SCRIPTS = Path(__file__).parent / "lua"


@dataclass
class Load:
    rate: float
    requests: int
    refused: int
    socket_errors: int

    @property
    def clean_rate(self) -> float:
        assert self.refused == 0 and self.socket_errors == 0, f"requests failed under load: {self}"
        return self.rate


def wrk(url: str, seconds: int, connections: int, *script: object, meanwhile: Callable[[], None] | None = None) -> Load:
    """`script` is a file in lua/ and its arguments. `meanwhile` is called once the load is under way."""
    scripted = ["-s", SCRIPTS / str(script[0]), url, "--", *script[1:]] if script else [url]
    command = ["wrk", "-t1", f"-c{connections}", f"-d{seconds}s", "--timeout", "20s", *map(str, scripted)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        if meanwhile:
            time.sleep(min(1, seconds / 3))
            meanwhile()
        output = process.communicate()[0]
    assert process.returncode == 0, output
    refused = re.search(r"Non-2xx or 3xx responses: (\d+)", output)
    errors = re.search(r"Socket errors: (.*)", output)
    return Load(
        rate=float(re.search(r"Requests/sec:\s+([\d.]+)", output)[1]),
        requests=int(re.search(r"(\d+) requests in", output)[1]),
        refused=int(refused[1]) if refused else 0,
        socket_errors=sum(map(int, re.findall(r"\d+", errors[1]))) if errors else 0,
    )


def pgbench(database: Database, seconds: int, *options: object) -> float:
    command = [postgres_program("pgbench"), "-n", "-c4", f"-T{seconds}", *map(str, options), database.url]
    return float(re.search(r"tps = ([\d.]+)", subprocess.check_output(command, text=True))[1])


def psql(database: Database, script: Path, stdin: IO | None = None, **variables: object) -> None:
    settings = [f"--set={name}={value}" for name, value in {"ON_ERROR_STOP": 1, **variables}.items()]
    command = [postgres_program("psql"), "-qX", *settings, "-f", script, database.url]
    subprocess.run(command, stdin=stdin, stdout=subprocess.DEVNULL, check=True)


@dataclass
class FileServer:
    url: str
    pid: int


@contextmanager
def nginx(folder: Path, body: bytes) -> Iterator[FileServer]:
    """Serves `body` as a file, tuned for the job."""
    port = free_port()
    root = folder / "nginx"
    root.mkdir(exist_ok=True)
    for path in (folder, root):
        path.chmod(0o755)  # Started by root, its workers run as nobody.
    (root / "month.json").write_bytes(body)
    temporary = "".join(
        f"{kind}_temp_path {root}/tmp;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (root / "nginx.conf").write_text(f"""
        daemon off; worker_processes auto; pid {root}/pid;
        events {{ worker_connections 4096; }}
        http {{
          access_log off; sendfile on; tcp_nopush on; keepalive_requests 100000000; open_file_cache max=10; {temporary}
          server {{ listen 127.0.0.1:{port} reuseport; root {root}; default_type application/json; }}
        }}""")
    program = shutil.which("nginx") or "/usr/sbin/nginx"
    with subprocess.Popen([program, "-e", root / "log", "-c", root / "nginx.conf"]) as process:
        try:
            wait_until(lambda: serves(port, body), "nginx to serve the month")
            yield FileServer(f"http://127.0.0.1:{port}/month.json", process.pid)
        finally:
            process.terminate()


def serves(port: int, body: bytes) -> bool:
    try:
        return Client(port).request("GET", "/month.json").body == body
    except OSError:
        return False


def cpu_seconds(*processes: int) -> float:
    """The time that some processes and all their descendants have run for, in the kernel too."""
    seconds = 0.0
    for pid in processes:
        # One that has just ended has left its time to its parent.
        with suppress(FileNotFoundError, ProcessLookupError):
            fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
            ticks_of_ended_children = int(fields[13]) + int(fields[14])
            seconds += ticks_of_ended_children / os.sysconf("SC_CLK_TCK")
            for thread in Path(f"/proc/{pid}/task").iterdir():
                seconds += int((thread / "schedstat").read_text().split()[0]) / 1e9
                seconds += cpu_seconds(*map(int, (thread / "children").read_text().split()))
    return seconds


def peak_megabytes(process: subprocess.Popen) -> float:
    return kilobytes(process, "VmHWM") / 1024


def kilobytes(process: subprocess.Popen, field: str = "VmRSS") -> int:
    """One of the kernel's figures of a process's memory: by default, what is resident now."""
    return int(re.search(rf"{field}:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1])
