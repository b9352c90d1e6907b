"""The shipped nginx site, in front of a real server."""

import http.client
import json
import re
import socket
import ssl

import pytest
from EndToEnd.inn import PATH, open_inn, order
from EndToEnd.operations.servers import nginx
from EndToEnd.operations.watching import events, output_of
from harness import ROOT, free_port, wait_until
from harness.staff import add_user

MIB = 1 << 20


class Site:
    def __init__(self, desk, port, folder):
        self.desk = desk
        self.port = port
        self.tls = ssl.create_default_context(cafile=folder / "fullchain.pem")
        self.signed = {"Authorization": f"Bearer {desk.key}", "Idempotency-Key": "once"}

    def request(self, method, path, body=None, **headers):
        connection = http.client.HTTPSConnection("127.0.0.1", self.port, context=self.tls, timeout=60)
        connection.request(method, path, body, headers)
        reply = connection.getresponse()
        return reply.status, reply.read()

    def takes(self, method, path, size, through_nginx):
        """Whether a body of this size would be read. It is only announced."""
        port = self.port if through_nginx else self.desk.server.port
        connection = socket.create_connection(("127.0.0.1", port), timeout=60)
        if through_nginx:
            connection = self.tls.wrap_socket(connection, server_hostname="127.0.0.1")
        headers = self.signed | {"Host": "test", "Content-Length": size, "Expect": "100-continue"}
        lines = [f"{method} {path} HTTP/1.1", *(f"{name}: {it}" for name, it in headers.items())]
        with connection, connection.makefile("rb") as answer:
            connection.sendall("\r\n".join([*lines, "", ""]).encode())
            return answer.readline().split()[1] == b"100"


@pytest.fixture
def site(vacancy, tmp_path):
    desk = open_inn(vacancy, env={"VACANCY_TRUSTED_PROXIES": "127.0.0.1"})
    port = free_port()
    output_of(
        *"openssl req -x509 -newkey ed25519 -nodes -subj /CN=test".split(),
        *["-addext", "subjectAltName=IP:127.0.0.1"],
        *["-out", tmp_path / "fullchain.pem", "-keyout", tmp_path / "privkey.pem"],
    )
    settings = (ROOT / "deploy/nginx/vacancy.conf").read_text()
    for theirs, ours in {
        "listen 80;": f"listen 127.0.0.1:{free_port()};",
        "listen 443 ": f"listen 127.0.0.1:{port} ",
        "127.0.0.1:8080": f"127.0.0.1:{desk.server.port}",
        "/etc/ssl/vacancy": str(tmp_path),
        "/var/log/nginx": str(tmp_path),
    }.items():
        assert theirs in settings
        settings = settings.replace(theirs, ours)
    assert len(re.findall(r"^\s*listen ", settings, re.M)) == settings.count("listen 127.0.0.1:")
    with nginx(settings, tmp_path, port):
        yield Site(desk, port, tmp_path)


def test_it_serves_tls_and_logs_no_query(site, tmp_path):
    request, desk = site.request, site.desk
    month = json.loads(request("GET", f"{PATH}/calendar?month=2027-03")[1])
    assert month["months"] == desk.calendar()["months"]
    assert request("POST", f"{PATH}/bookings", json.dumps(order()), **site.signed)[0] == 201
    # Naming another address each time does not escape the limit on wrong guesses.
    guess = f"{PATH}/calendar?promo_code=WHISPER"
    statuses = [request("GET", guess, **{"X-Forwarded-For": f"192.0.2.{n}"})[0] for n in range(12)]
    assert statuses[-1] == 429
    desk.server.process.stop()
    assert request("GET", guess)[0] == 502
    log = tmp_path / "vacancy.log"
    wait_until(lambda: " 502 " in log.read_text(), "nginx to log it")
    assert events(desk.server.process, "request")[0]["request_id"] in log.read_text()
    assert "WHISPER" not in log.read_text() + (tmp_path / "vacancy-error.log").read_text()


def test_it_passes_on_only_the_consoles_cookies(site, vacancy):
    cookie = f"vacancy_session={add_user(vacancy, site.desk.server).cookies['vacancy_session']}"
    assert site.request("GET", "/v1/session", Cookie=cookie, **{"X-Vacancy-Console": "1"})[0] == 200
    assert site.request("GET", PATH, Cookie="own=" + "a" * 15_000)[0] == 200


def test_it_takes_each_body_that_its_route_takes(site):
    limits = {}
    for template, operations in site.desk.server.get("/openapi.json")["paths"].items():
        path = re.sub(r"\{\w+\}", "1", template.replace("{code}", "inn"))
        for method in operations.keys() & {"post", "put", "patch"}:
            sizes = [128 * MIB, 64 * MIB + 1, 64 * MIB, 16 * MIB, MIB + 1, MIB, 32 << 10]
            route = (method.upper(), path)
            limits[route] = next(size for size in sizes if site.takes(*route, size, False))
            assert site.takes(*route, limits[route], True), route
    assert (limits["POST", f"{PATH}/imports"], limits["POST", f"{PATH}/bookings"]) == (64 * MIB, MIB)
    assert not site.takes("POST", f"{PATH}/imports", 64 * MIB + 1, True)


def test_a_large_edit_and_a_large_import_go_through(site):
    edit = {"from": "2027-03-01", "to": "2027-03-01", "room": "DBL", "plan": "FLEX"}
    edits = json.dumps({"edits": [edit | {"field": "price", "value": "120.00"}] * 17_000})
    assert len(edits) > 1_700_000
    status, answer = site.request("POST", f"{PATH}/edits", edits, **site.signed)
    assert status == 200, answer[:300]
    sheet = "date,label\n" + "2027-03-01,Fair\n" * 80_000
    assert site.request("POST", f"{PATH}/imports", sheet, **site.signed)[0] == 200


def test_the_longest_address_reaches_the_server(site):
    address = f"{PATH}/calendar?promo_code=".ljust(8 << 10, "x")
    assert site.request("GET", address)[0] == site.desk.server.request("GET", address).status != 414
