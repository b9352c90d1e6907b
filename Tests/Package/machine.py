"""A copy of a fresh Debian, booted by systemd-nspawn. It shares the test's loopback, and has no other network."""

import http.client
import os
import signal
import socket
import ssl
import subprocess
import threading
from pathlib import Path

from harness import Process, wait_until
from harness.client import Client

AUTHORITY = "/var/lib/caddy/.local/share/caddy/pki/authorities/local/root.crt"
PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"


class Machine:
    def __init__(self, folder):
        assert [name for _, name in socket.if_nameindex()] == ["lo"], "Run this with `make test-deb`."
        self.root = folder / "root"
        subprocess.run(["cp", "--archive", os.environ["FRESH_DEBIAN"], self.root], check=True)

    def __enter__(self):
        options = ["--quiet", "--boot", "--register=no", "--keep-unit", "--console=passive", "--resolv-conf=off"]
        self.container = Process(["systemd-nspawn", "--directory", self.root, *options], self.root.with_suffix(".log"))
        wait_until(self.has_booted, "systemd", timeout=120)
        return self

    def __exit__(self, *_):
        os.kill(self.systemd, signal.SIGRTMIN + 4)
        self.container.wait(120)

    def restart(self):
        self.__exit__()
        self.__enter__()

    def has_booted(self):
        assert self.container.poll() is None, self.container.log
        children = subprocess.run(["pgrep", "-P", str(self.container.pid), "-x", "systemd"], capture_output=True)
        self.systemd = int(children.stdout or 0)
        return self.systemd and self.run("systemctl is-system-running", status=None).strip() == "running"

    def run(self, line, typed="", status=0):
        """A line of root's shell. Gives all that it prints."""
        enter = ["nsenter", "--target", str(self.systemd), "--mount", "--uts", "--ipc", "--pid", "--cgroup", "--root"]
        done = subprocess.run(
            [*enter, "sh", "-c", f"cd /root && {line}"],
            input=typed,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            env={"PATH": PATH, "HOME": "/root", "DEBIAN_FRONTEND": "teletype"},
        )
        assert status in (None, done.returncode), f"{line}\n{done.stdout[-4000:]}"
        return done.stdout

    def path(self, name) -> Path:
        return self.root / name.lstrip("/")


class Site(Client):
    """Calls the machine by its domain name, and trusts Caddy's local authority alone."""

    def __init__(self, machine, domain):
        super().__init__(443)
        self.domain = domain
        self.url = f"https://{domain}"
        self.authority = machine.path(AUTHORITY)
        wait_until(self.answers, "HTTPS", timeout=120)

    def answers(self):
        try:
            return self.request("GET", "/readyz").status == 200
        except OSError:
            return False

    def _connection(self):
        connection = http.client.HTTPSConnection(self.domain, timeout=60)
        tls = ssl.create_default_context(cafile=self.authority)
        connection.sock = tls.wrap_socket(socket.create_connection(("127.0.0.1", 443)), server_hostname=self.domain)
        self._connections[threading.get_ident()] = connection
        return connection
