"""Making, listing and removing connections."""

import json
import tempfile
from pathlib import Path

import pytest
from EndToEnd.channels.far_end import FarEnd
from EndToEnd.channels.linked import ENVIRONMENT, fetched, webhook
from EndToEnd.channels.stand_in import API_KEY, Channex, new_id
from EndToEnd.inn import SETTINGS, load_inn, together
from harness import Installation, wait_until

NEW_KEY = "another key that is only for these tests"


@pytest.fixture
def url():
    """The address of a far end that must never be called, since the test runs no worker."""
    with FarEnd() as far_end:
        yield far_end.url
    assert far_end.calls == []


def test_a_list_shows_the_host_and_no_secret_is_kept_in_the_clear(linked, vacancy, url):
    desk = linked.open()
    channex = Channex(["DBL"], ["DBL/FLEX"])
    secret = linked.connect(webhook(url.replace("//", "//user:hunter2@") + "/hook?token=hidden-token"))["secret"]
    pasted = f" {url.replace('http:', 'webcal:')}/hidden-path.ics\n"
    linked.connect(fetched(pasted, name="AirBnB", room="ste", skip_titles=["Closed"]))
    linked.connect(channex.connection(url))

    listed = linked.all()
    common = {
        "host": "127.0.0.1",
        "state": "ok",
        "last_success": None,
        "last_error": None,
        "warnings": [],
        "troubles": [],
    }
    mapping = {"property_id": channex.property_id, "rooms": channex.rooms, "products": channex.products}
    assert [{key: value for key, value in each.items() if key != "created_at"} for each in listed] == [
        common
        | {"name": "airbnb", "kind": "ical", "pending": 0, "room": "STE"}
        | {"every_seconds": 900, "skip_titles": ["Closed"]},
        common
        | {"name": "channels", "kind": "channex", "pending": 1, "per_person": False, "every_seconds": 30, "tasks": []}
        | mapping,
        common | {"name": "crm", "kind": "webhook", "pending": 0, "types": ["*"]},
    ]
    everything = json.dumps(listed) + str(vacancy.database.dump()) + desk.server.process.log
    for hidden in ["hunter2", "hidden-token", "hidden-path", API_KEY, secret.removeprefix("whsec_")]:
        assert hidden not in everything and hidden.encode().hex() not in everything

    linked.remove("AIRBNB")
    linked.request("DELETE", "/airbnb").expect(404, "not_found")
    linked.request("POST", "/airbnb/resume").expect(404, "not_found")
    assert [each["name"] for each in linked.all()] == ["channels", "crm"]


def test_every_route_needs_an_admin_key_for_the_property(linked, vacancy, url):
    desk = linked.open()
    load_inn(vacancy, code="other")
    linked.connect(webhook(url))
    refused = {None: 401, vacancy.key("book"): 403, vacancy.key("desk"): 403}
    refused[vacancy.key("admin", "--property", "other")] = 403
    routes = [("GET", ""), ("POST", ""), ("PATCH", "/crm"), ("DELETE", "/crm")]
    for method, path in [*routes, ("POST", "/crm/resume"), ("POST", "/crm/sync")]:
        for key, status in refused.items():
            assert desk.server.request(method, f"{desk.path}/connections{path}", key=key).status == status


def test_a_faulty_request_names_its_fault_and_makes_nothing(linked, url):
    private = {"code": "STAFF", "promo_code": "TEAM", "derived": {"from": "FLEX", "percent": -50}}
    linked.open(plans=[*SETTINGS["plans"], private])
    channex = Channex(["DBL"], ["DBL/FLEX"]).connection(url)
    same = new_id()
    for body, words in [
        ({"name": "crm", "url": url}, "kind: is required"),
        ({"name": "crm", "kind": "webhook"}, "url: is required"),
        (webhook(url, name="two words"), "name:"),
        (webhook(url, room="DBL"), "room: is not a known key"),
        (webhook(url, types=["booking.made"]), "booking.confirmed"),
        (webhook(url, types=[]), "types:"),
        (fetched(url, room="BARN"), "DBL, STE"),
        (fetched(url, room=None), "room: is required"),
        (fetched(url, every_seconds=0), "from 1 to"),
        (channex | {"api_key": "half\r\nX-Other: half"}, "api_key:"),
        (channex | {"property_id": API_KEY}, "property_id: must be an id"),
        (channex | {"rooms": {"BARN": new_id()}}, "no room type 'BARN'"),
        (channex | {"rooms": {"DBL": same, "STE": same}}, "same id"),
        (channex | {"rooms": {"DBL": new_id(), "dbl": new_id()}}, "given twice"),
        (channex | {"products": {"FLEX": new_id()}}, "ROOM/PLAN"),
        (channex | {"products": {"DBL/NONE": new_id()}}, "No plan 'NONE'"),
        (channex | {"products": {"STE/FLEX": new_id()}}, "needs its room type"),
        (channex | {"products": {"DBL/STAFF": new_id()}}, "private plan"),
    ]:
        detail = linked.request("POST", body=body).expect(400, "invalid_body")["detail"]
        assert words in detail and API_KEY not in detail and "half" not in detail
    assert linked.all() == []


def test_only_an_allowed_address_may_be_asked_more_than_once_a_minute(linked):
    """The name is a reserved one that stands for no host, and the request is refused before anything is stored."""
    linked.open()
    body = fetched("https://calendar.invalid/a.ics", every_seconds=59)
    assert "from 60 to" in linked.request("POST", body=body).expect(400, "invalid_body")["detail"]


def test_a_public_calendar_link_may_start_with_http(linked, vacancy):
    """The name is a reserved one that stands for no host, and no worker runs."""
    linked.open(env={"VACANCY_OUTBOUND_ALLOW": None})
    assert linked.connect(fetched("HTTP://calendar.invalid/a.ics"))["host"] == "calendar.invalid"
    linked.request("POST", body=webhook("http://calendar.invalid/hook")).expect(422, "url_refused")


def test_a_url_that_plainly_breaks_the_address_rule_is_refused(linked, vacancy, url):
    """AddressRuleTests has the addresses that are not on loopback."""
    desk = linked.open()
    unlisted = linked.far_end(host="127.0.0.2").url
    secure = url.replace("http:", "https:")
    for refused in [unlisted, unlisted.replace("http:", "https:"), url.replace("http:", "ftp:"), url[7:], ""]:
        linked.request("POST", body=webhook(refused)).expect(422, "url_refused")
    linked.desk = desk.on(vacancy.serve(env={"VACANCY_OUTBOUND_ALLOW": None}))
    for host in ["127.0.0.1", "localhost", "2130706433"]:
        linked.request("POST", body=webhook(secure.replace("127.0.0.1", host))).expect(422, "url_refused")
    assert linked.all() == []


@pytest.mark.slow
def test_names_and_channex_properties_are_unique_and_the_limit_holds_in_a_race(linked, url):
    linked.open()
    channex = Channex(["DBL"], []).connection(url)
    linked.connect(channex)
    linked.request("POST", body=webhook(url, name="CHANNELS")).expect(409, "connection_exists")
    linked.request("POST", body=channex | {"name": "again"}).expect(409, "connection_exists")
    for number in range(197):
        linked.connect(webhook(url, name=f"hook-{number}"))
    replies = together(lambda number: linked.request("POST", body=webhook(url, name=f"late-{number}")), range(6))
    assert sorted(reply.json.get("code", "made") for reply in replies) == ["made"] * 2 + ["too_many_connections"] * 4


def test_connections_need_a_secret_key_of_full_length(linked, vacancy, url):
    linked.open(env={"VACANCY_SECRET_KEY": None})
    linked.request("POST", body=webhook(url)).expect(409, "no_secret_key")
    for command in (["serve"], ["worker"], ["connections", "list"]):
        said = vacancy.run(*command, status=2, env={"VACANCY_SECRET_KEY": "too-brief"}).stderr
        assert "32 characters" in said and "too-brief" not in said


def test_the_command_does_the_same_from_a_file_or_standard_input(linked, vacancy, url):
    linked.open()
    made = vacancy.run("connections", "add", "inn", stdin=json.dumps(webhook(url)))
    assert made.stdout.startswith("whsec_")
    saved = "\ufeff// From the listing's page.\r\n" + json.dumps(fetched(url))[:-1] + ",}\r\n"
    assert vacancy.json("connections", "add", "INN", vacancy.file("airbnb.json", saved))["room"] == "STE"
    assert vacancy.json("connections", "list") == [{"property": "inn", **each} for each in linked.all()]
    table = vacancy.run("connections", "list", "inn").stdout.splitlines()
    assert table[2].split() == ["inn", "crm", "webhook", "127.0.0.1", "ok", "0", "never"]

    assert "hidden" not in vacancy.run("connections", "add", "inn", f"{url}/hidden", status=2).stderr
    assert "already" in vacancy.run("connections", "add", "inn", "-", stdin=json.dumps(webhook(url)), status=1).stderr
    rotated = vacancy.run("connections", "change", "inn", "crm", stdin='{"rotate_secret": true,}').stdout
    assert rotated.startswith("whsec_") and rotated != made.stdout
    change = vacancy.file("change.json", {"every_seconds": 120})
    assert vacancy.json("connections", "change", "inn", "airbnb", change)["every_seconds"] == 120
    vacancy.run("connections", "sync", "inn", "airbnb")
    vacancy.run("connections", "resume", "inn", "crm")
    vacancy.run("connections", "remove", "inn", "crm")
    assert "no connection 'crm'" in vacancy.run("connections", "remove", "inn", "crm", status=1).stderr


def test_the_secret_key_is_changed_without_losing_a_secret(linked, vacancy):
    desk = linked.open()
    receiver = linked.far_end()
    linked.connect(webhook(receiver.url))
    changed = {"VACANCY_SECRET_KEY": NEW_KEY}
    worker = vacancy.worker(env=changed)
    assert "VACANCY_SPARE_SECRET_KEY" in linked.wait_for("crm", lambda it: it["state"] == "failing")["last_error"]
    assert linked.status("crm")["troubles"] == [{"code": "secret_key"}]
    assert "'crm'" in vacancy.run("connections", "reseal", env=changed, status=1).stderr

    both = changed | {"VACANCY_SPARE_SECRET_KEY": ENVIRONMENT["VACANCY_SECRET_KEY"]}
    assert vacancy.run("connections", "reseal", env=both).stdout == "Resealed 1 connection.\n"
    linked.settled("crm")
    desk.book()
    wait_until(lambda: receiver.calls, "a delivery under the new key alone")
    assert worker.stop() == 0


def test_sealed_secrets_open_only_in_their_own_row(linked, vacancy, url):
    linked.open()
    for name in ("first", "second"):
        linked.connect(webhook(url, name=name))
    ((sealed,),) = linked.sql("SELECT sealed FROM connections WHERE name = 'first'")
    linked.sql("UPDATE connections SET sealed = %s", sealed)
    done = vacancy.run("connections", "reseal", status=1)
    assert "'second'" in done.stderr and "'first'" not in done.stderr


@pytest.fixture
def private(tmp_path):
    """An installation with no DATABASE_URL. For root its database runs as postgres, who cannot enter `tmp_path`."""
    with tempfile.TemporaryDirectory() as folder, Installation(None, tmp_path) as vacancy:
        Path(folder).chmod(0o755)
        vacancy.env = {"VACANCY_DATA_DIR": Path(folder) / "data", "VACANCY_OUTBOUND_ALLOW": "127.0.0.1"}
        yield vacancy
        vacancy.run("db", "stop")


@pytest.mark.slow
def test_the_private_database_makes_its_own_key(private, url):
    load_inn(private)
    private.run("connections", "add", "inn", stdin=json.dumps(webhook(url)))
    assert (private.env["VACANCY_DATA_DIR"] / "secret-key").stat().st_mode & 0o777 == 0o600
    private.run("connections", "reseal")
    private.run("connections", "reseal", env={"VACANCY_SECRET_KEY": NEW_KEY})
    private.run("connections", "reseal", status=1)
