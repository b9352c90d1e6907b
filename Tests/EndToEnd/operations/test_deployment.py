"""Each deployment file passes its own checker, and what can run without its platform is run."""

import http.client
import json
import re
import shutil
import ssl
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from EndToEnd.inn import PATH, open_inn, order
from EndToEnd.operations.servers import nginx
from EndToEnd.operations.watching import events, output_of
from harness import BINARY, ROOT, free_port, wait_until

DEPLOY = ROOT / "deploy"


def test_the_alert_rules_pass_promtool():
    output_of("promtool", "check", "rules", DEPLOY / "prometheus/alerts.yml")
    output_of("promtool", "test", "rules", Path(__file__).with_name("alerts_test.yml"))


def test_the_kubernetes_manifests_are_valid_and_name_real_commands(module_vacancy):
    folder = DEPLOY / "kubernetes"
    listed = [folder / name for name in yaml.safe_load((folder / "kustomization.yaml").read_text())["resources"]]
    assert set(listed) == set(folder.iterdir()) - {folder / "kustomization.yaml"}
    report = output_of(Path(sys.executable).with_name("kubernetes-validate"), "--strict", *listed)
    text = "".join(path.read_text() for path in listed)
    assert report.count("INFO") == len(re.findall("^kind:", text, re.M)), report
    commands = [yaml.safe_load(words) for words in re.findall(r"args: (.*)", text)]
    assert {words[0] for words in commands} == {"migrate", "serve", "worker", "recompute"}
    for words in commands:
        module_vacancy.run(*words, "--help")


@pytest.fixture(scope="module")
def units(tmp_path_factory):
    """The units, with their programs where the tests have them."""
    folder = shutil.copytree(DEPLOY / "systemd", tmp_path_factory.mktemp("systemd") / "units")
    for unit in folder.glob("*.service"):
        text = unit.read_text().replace("=vacancy ", f"={BINARY} ")
        unit.write_text(text.replace("=vacancy-import-feed ", f"={DEPLOY}/import-feed.sh "))
    return [*folder.glob("*.service"), *folder.glob("*.timer")]


def test_the_systemd_units_pass_systemd_analyze(units):
    done = subprocess.run(["systemd-analyze", "verify", "--man=no", *units], capture_output=True, text=True)
    # An unknown setting is only a warning.
    assert done.returncode == 0 and "vacancy" not in done.stderr, done.stderr


def test_every_service_is_hardened(units):
    """On systemd's scale of exposure, 100 is a service with no protection."""
    for unit in units:
        if unit.suffix == ".service":
            output_of("systemd-analyze", "security", "--offline=true", "--threshold=20", unit)


def test_the_nginx_site_serves_tls_and_logs_no_query(vacancy, tmp_path):
    desk = open_inn(vacancy, env={"VACANCY_TRUSTED_PROXIES": "127.0.0.1"})
    certificate, port = tmp_path / "fullchain.pem", free_port()
    output_of(
        *"openssl req -x509 -newkey ed25519 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1".split(),
        *["-out", certificate, "-keyout", tmp_path / "privkey.pem"],
    )
    site = (DEPLOY / "nginx/vacancy.conf").read_text()
    for theirs, ours in {
        "listen 80;": f"listen 127.0.0.1:{free_port()};",
        "listen 443 ": f"listen 127.0.0.1:{port} ",
        "127.0.0.1:8080": f"127.0.0.1:{desk.server.port}",
        "/etc/ssl/vacancy": str(tmp_path),
        "/var/log/nginx": str(tmp_path),
    }.items():
        assert theirs in site
        site = site.replace(theirs, ours)
    assert len(re.findall(r"^\s*listen ", site, re.M)) == site.count("listen 127.0.0.1:")

    def request(method, path, body=None, **headers):
        context = ssl.create_default_context(cafile=certificate)
        connection = http.client.HTTPSConnection("127.0.0.1", port, context=context, timeout=60)
        connection.request(method, path, body, headers)
        reply = connection.getresponse()
        return reply.status, reply.read()

    with nginx(site, tmp_path, port):
        assert json.loads(request("GET", f"{PATH}/calendar?month=2027-03")[1])["months"] == desk.calendar()["months"]
        signed = {"Authorization": f"Bearer {desk.key}", "Idempotency-Key": "once"}
        assert request("POST", f"{PATH}/bookings", json.dumps(order()), **signed)[0] == 201
        assert request("POST", f"{PATH}/imports", "date,label\n" + "2027-03-01,Fair\n" * 80_000, **signed)[0] == 200
        # Naming another address each time does not escape the limit on wrong guesses.
        guess = f"{PATH}/calendar?promo_code=WHISPER"
        assert [request("GET", guess, **{"X-Forwarded-For": f"192.0.2.{n}"})[0] for n in range(12)][-1] == 429
        desk.server.process.stop()
        assert request("GET", guess)[0] == 502
        log = tmp_path / "vacancy.log"
        wait_until(lambda: " 502 " in log.read_text(), "nginx to log it")
    assert events(desk.server.process, "request")[0]["request_id"] in log.read_text()
    assert "WHISPER" not in log.read_text() + (tmp_path / "vacancy-error.log").read_text()
