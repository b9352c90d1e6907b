"""The shipped Caddy site, in front of a real server, with a certificate from Caddy's own authority."""

import http.client
import json
import os
import ssl

import pytest
from EndToEnd.inn import PATH, open_inn
from EndToEnd.operations.servers import is_listening
from harness import ROOT, Process, free_port, wait_until

# Nothing leaves loopback, and the machine is not made to trust the authority.
OPTIONS = "{\nadmin off\nskip_install_trust\nlocal_certs\nauto_https disable_redirects\ndefault_bind 127.0.0.1\n}\n"


class Site:
    def __init__(self, desk, folder):
        self.desk = desk
        self.port = free_port()
        self.authority = folder / "caddy/pki/authorities/local/root.crt"
        settings = (ROOT / "deploy/caddy/Caddyfile").read_text()
        for theirs, ours in {
            "book.example.com ": f"localhost:{self.port} ",
            "127.0.0.1:8080": f"127.0.0.1:{desk.server.port}",
            "lb_try_duration 15s": "lb_try_duration 1ms",
        }.items():
            assert theirs in settings
            settings = settings.replace(theirs, ours)
        (folder / "Caddyfile").write_text(OPTIONS + settings)
        homes = dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(folder))
        self.caddy = Process(["caddy", "run"], folder / "caddy.log", cwd=folder, env=os.environ | homes)

    def is_ready(self):
        try:
            return is_listening(self.port) and self.get("/healthz")
        except OSError:
            return False

    def get(self, path):
        tls = ssl.create_default_context(cafile=self.authority)
        connection = http.client.HTTPSConnection("localhost", self.port, context=tls, timeout=60)
        connection.request("GET", path)
        return connection.getresponse()


@pytest.fixture
def site(vacancy, tmp_path):
    site = Site(open_inn(vacancy, env={"VACANCY_TRUSTED_PROXIES": "127.0.0.1"}), tmp_path)
    try:
        wait_until(site.is_ready, "Caddy's certificate")
        yield site
    finally:
        site.caddy.crash()


def test_it_serves_tls_and_logs_no_query_even_when_the_server_is_down(site):
    reply = site.get(f"{PATH}/calendar?month=2027-03")
    assert json.load(reply)["months"][0]["days"][0]["from"]["total"] == "90.00"
    assert reply.headers["Strict-Transport-Security"] == "max-age=31536000"

    site.desk.server.process.stop()
    reply = site.get(f"{PATH}/calendar?promo_code=HUSH")
    assert (reply.status, b"try again" in reply.read()) == (503, True)
    site.caddy.stop()
    assert "HUSH" not in site.caddy.log
