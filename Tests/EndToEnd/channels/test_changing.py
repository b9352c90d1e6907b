"""Changing a connection that exists."""

import threading

from EndToEnd.channels.far_end import Reply, calendar_of
from EndToEnd.channels.linked import fetched, webhook
from EndToEnd.channels.stand_in import API_KEY, new_id
from EndToEnd.inn import SETTINGS
from harness import wait_until

MARCH = calendar_of(("2027-03-01", "2027-03-05"))
APRIL = calendar_of(("2027-04-01", "2027-04-05"))


def test_a_mended_address_gets_what_was_pending_even_if_it_was_disabled(linked, vacancy):
    desk = linked.open()
    wrong, right = linked.far_end(lambda call: Reply(410)), linked.far_end()
    linked.connect(webhook(wrong.url, types=["booking.*"]))
    desk.act(desk.book(), "cancel").expect(200)
    vacancy.worker()
    linked.wait_for("crm", lambda it: it["state"] == "disabled")
    assert linked.change("crm", name="mailer")["state"] == "disabled"
    assert linked.change("mailer", url=right.url)["types"] == ["booking.*"]
    linked.settled("mailer")
    assert [call.json["type"] for call in right.calls] == ["booking.confirmed", "booking.cancelled"]


def test_keys_that_are_left_out_stay_and_null_restores_a_default(linked):
    linked.open()
    url = linked.far_end().url
    made = linked.connect(fetched(url, every_seconds=120, skip_titles=["Closed"], skip_longer_than=90))
    assert linked.change("airbnb") == linked.change("AIRBNB", kind="ical") == made
    changed = linked.change("airbnb", every_seconds=None, skip_longer_than=None)
    assert (changed["every_seconds"], changed["skip_titles"]) == (900, ["Closed"])
    assert "skip_longer_than" not in changed


def test_a_faulty_change_names_its_fault_and_changes_nothing(linked):
    linked.open()
    channex, other = linked.channex(), linked.channex()
    url = channex.server.url
    for body in (webhook(url), fetched(url), channex.connection(url), other.connection(url, name="other")):
        linked.connect(body)
    before = linked.all()
    for name, body, status, words in [
        ("crm", {"kind": "ical"}, 400, "kind: cannot be changed"),
        ("crm", {"url": None}, 400, "url: is required"),
        ("crm", {"room": "DBL"}, 400, "room: is not a known key"),
        ("crm", {"url": url.replace("http:", "ftp:")}, 422, "https://"),
        ("crm", {"name": "airbnb"}, 409, "already a connection"),
        ("airbnb", {"rotate_secret": True}, 400, "rotate_secret: is not a known key"),
        ("airbnb", {"room": "BARN"}, 400, "DBL, STE"),
        ("channels", {"rooms": {"DBL": new_id()}}, 400, "needs STE, for STE/FLEX"),
        ("channels", {"url": url.replace("127.0.0.1", "localhost")}, 400, "api_key: is required"),
        ("channels", {"property_id": other.property_id}, 409, "'other' already has"),
        ("nobody", {}, 404, "no connection 'nobody'"),
    ]:
        assert words in linked.request("PATCH", f"/{name}", body).expect(status)["detail"]
    assert linked.all() == before


def test_a_renamed_calendar_keeps_its_feed_and_a_moved_one_frees_its_old_room(linked, vacancy):
    desk = linked.open()
    channel = linked.far_end(lambda call: Reply(body=MARCH))
    linked.connect(fetched(channel.url))
    vacancy.worker()
    linked.wait_for("airbnb", lambda it: it["last_success"])

    channel.answer = lambda call: Reply(body=APRIL)
    assert linked.change("airbnb", name="loft")["feed"] == "airbnb"
    wait_until(lambda: linked.is_suite_blocked("2027-04-01"), "the next fetch")
    assert not linked.is_suite_blocked("2027-03-01")
    linked.request("POST", body=fetched(channel.url)).expect(409, "connection_exists")

    assert "feed" not in linked.change("loft", name="airbnb", room="DBL")
    assert not linked.is_suite_blocked("2027-04-01")
    wait_until(lambda: desk.quote("2027-04-01", "2027-04-02", room="DBL")["offers"][0]["rooms_left"] == 1, "the move")


def test_a_fetch_from_the_old_address_that_is_under_way_writes_nothing(linked, vacancy):
    linked.open()
    is_asked, is_changed = threading.Event(), threading.Event()

    def answer_late(call):
        is_asked.set()
        is_changed.wait(60)
        return Reply(body=MARCH)

    linked.connect(fetched(linked.far_end(answer_late).url))
    vacancy.worker()
    assert is_asked.wait(60)
    imports = linked.imports()
    linked.change("airbnb", url=linked.far_end(lambda call: Reply(body=APRIL)).url)
    is_changed.set()
    wait_until(lambda: linked.is_suite_blocked("2027-04-01"), "a fetch from the new address")
    assert linked.imports() == imports + 1


def test_a_mended_key_is_tried_at_once_though_the_mapping_has_gone_stale(linked, vacancy):
    linked.open()
    channex = linked.channex()
    linked.connect(channex.connection(channex.server.url, api_key="wrong"))
    worker = vacancy.worker()
    linked.wait_for("channels", lambda it: it["state"] == "failing")
    worker.stop()
    linked.sql("UPDATE channex_routes SET retry_at = now() + interval '1 day'")
    vacancy.load(SETTINGS | {"plans": SETTINGS["plans"][:1]})
    linked.change("channels", api_key=API_KEY)
    vacancy.worker()
    linked.settled()
    assert channex.held["STE/FLEX"]["2027-03-01"]["rate"] == "250.00"


def test_channex_is_sent_only_what_a_change_alters_and_what_leaves_the_mapping_is_closed(linked, vacancy):
    linked.open()
    channex = linked.channex()
    vacancy.worker()
    tasks = linked.connect_channex(channex)["tasks"]
    assert linked.change("channels", name="manager", every_seconds=2)["tasks"] == tasks
    linked.settled("manager")
    assert len(channex.updates) == 2

    products = {name: each for name, each in channex.products.items() if name.startswith("DBL")}
    linked.change("manager", rooms={"DBL": channex.rooms["DBL"]}, products=products)
    linked.settled("manager")
    assert channex.sent(2) == [
        [("STE", "2027-01-04", "2028-05-17", {"availability": 0})],
        [("STE/FLEX", "2027-01-04", "2027-12-31", {"stop_sell": True})],
    ]
    linked.sync("manager")
    linked.settled("manager")
    assert {row[0] for update in channex.sent(4) for row in update} == {"DBL", *products}


def test_moving_to_another_channex_property_closes_the_one_that_is_left(linked, vacancy):
    linked.open()
    staging, production = linked.channex(), linked.channex()
    vacancy.worker()
    linked.connect_channex(staging)
    linked.change("channels", **production.connection(production.server.url))
    linked.wait_until_wound_up()
    linked.settled()
    assert production.sent() == staging.sent()[:2]
    assert {day["availability"] for day in staging.held["DBL"].values()} == {0}
