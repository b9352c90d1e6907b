"""The command that the feed's timer runs."""

import re
import string
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from EndToEnd.inn import open_inn
from EndToEnd.operations.watching import path_with_vacancy
from harness import ROOT

EVENT = "BEGIN:VEVENT\r\nUID:1\r\nDTSTART;VALUE=DATE:20270301\r\nDTEND;VALUE=DATE:20270303\r\nEND:VEVENT\r\n"
START, END = "\ufeffBEGIN:VCALENDAR\r\nVERSION:2.0\r\n", "END:VCALENDAR\r\n"
# For each path: the status, the body, and the length that is announced.
SITE = {
    "/blocked": (200, START + EVENT + END, None),
    "/free": (200, START + END, None),
    "/failing": (503, START + END, None),
    "/cut-short": (200, START + END, 5000),
    "/cut-short-unannounced": (200, START, None),
    "/empty": (200, "", None),
    "/sign-in": (200, "<html>Please sign in</html>", None),
    "/prices": (200, "plan,date,price\nFLEX,2027-03-01,1\n", None),
}


class Site(BaseHTTPRequestHandler):
    def do_GET(self):
        status, body, length = SITE[self.path.partition("?")[0]]
        self.send_response(status)
        if length:
            self.send_header("Content-Length", length)
        self.end_headers()
        self.wfile.write(body.encode())


@pytest.fixture
def fetch(vacancy, tmp_path):
    unit = (ROOT / "deploy/systemd/vacancy-feed@.service").read_text()
    example = dict(re.findall(r"^# +(\w+)=(.*)", unit, re.M)) | {"PROPERTY": "inn"}
    words = (
        string.Template(re.search(r"^ExecStart=vacancy-import-feed (.*)", unit, re.M)[1]).substitute(example).split()
    )
    path = path_with_vacancy(tmp_path)
    with HTTPServer(("127.0.0.1", 0), Site) as site:
        threading.Thread(target=site.serve_forever).start()

        def fetch(page):
            url = f"http://127.0.0.1:{site.server_port}{page}?s=secret&list[]=1"
            env = vacancy.environment({"FEED_URL": url, "PATH": path, "no_proxy": "*"})
            return subprocess.run([ROOT / "deploy/import-feed.sh", *words], env=env, capture_output=True, text=True)

        yield fetch
        site.shutdown()


def test_a_feed_replaces_its_last_load_and_a_failed_download_changes_nothing(vacancy, fetch):
    desk = open_inn(vacancy)
    done = fetch("/blocked")
    assert (done.returncode, desk.free("2027-03-01")) == (0, 1), done.stderr
    before = desk.quote()
    for page in list(SITE)[2:]:
        done = fetch(page)
        assert done.returncode != 0 and done.stderr and "secret" not in done.stderr, page
        assert desk.quote() == before, page
    assert (fetch("/free").returncode, desk.free("2027-03-01")) == (0, 2)
