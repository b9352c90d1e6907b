"""What removing a connection leaves behind."""

import pytest
from EndToEnd.channels.far_end import Reply, calendar_of
from EndToEnd.channels.linked import ENVIRONMENT, fetched, webhook
from harness import wait_until

NIGHT = ("2027-03-01", "2027-03-02")


@pytest.fixture
def channex(linked, vacancy):
    """Connected and synced. Its worker has stopped."""
    linked.open()
    channex = linked.channex()
    worker = vacancy.worker()
    linked.connect_channex(channex, every_seconds=900)
    worker.stop()
    return channex


def is_closed(channex):
    counts = {day["availability"] for room in channex.rooms for day in channex.held[room].values()}
    stops = {day["stop_sell"] for product in channex.products for day in channex.held[product].values()}
    return (counts, stops) == ({0}, {True})


def closing(linked):
    return linked.request("GET").expect(200).get("closing", [])


def test_channex_is_closed_and_then_read_once_more(linked, vacancy, channex):
    def sell_at_the_last_moment(call):
        if "restrictions" in call.path and not channex.revisions:
            channex.revise("last", "new", channex.room("DBL/FLEX", *NIGHT))
        return channex(call)

    channex.server.answer = sell_at_the_last_moment
    linked.remove("channels")
    linked.request("DELETE", "/channels").expect(404, "not_found")
    assert linked.all() == [] and [each["name"] for each in closing(linked)] == ["channels"]
    linked.connect(webhook(linked.far_end().url, name="channels"))
    rekeyed = {"VACANCY_SECRET_KEY": "another key that is only for these tests"}
    vacancy.run("connections", "reseal", env=rekeyed | {"VACANCY_SPARE_SECRET_KEY": ENVIRONMENT["VACANCY_SECRET_KEY"]})

    vacancy.worker(env=rekeyed)
    linked.wait_until_wound_up()
    assert is_closed(channex) and linked.booking("last") and channex.unacknowledged == []
    assert closing(linked) == [] and linked.status("channels")["kind"] == "webhook"


def test_without_closing_it_is_only_read(linked, vacancy, channex):
    channex.revise("last", "new", channex.room("DBL/FLEX", *NIGHT))
    vacancy.run("connections", "remove", "inn", "channels", "--no-close")
    assert closing(linked) == []
    vacancy.worker()
    linked.wait_until_wound_up()
    assert linked.booking("last") and len(channex.updates) == 2


def test_a_last_read_that_keeps_failing_is_given_up(linked, vacancy, channex):
    channex.server.answer = lambda call: Reply(401)
    linked.remove("channels", "?close=false")
    vacancy.worker()
    wait_until(lambda: linked.sql("SELECT 1 FROM connections WHERE state = 'failing'"), "a failure")
    linked.skip(300)
    linked.wait_until_wound_up()


def test_a_new_connection_cancels_the_closing(linked, vacancy, channex):
    linked.remove("channels")
    linked.connect(channex.connection(channex.server.url, name="again"))
    assert closing(linked) == []
    vacancy.worker()
    linked.settled("again")
    assert channex.sent(2) == channex.sent()[:2]


def test_a_closing_that_fails_is_shown_until_it_is_given_up(linked, vacancy, channex):
    channex.server.answer = lambda call: Reply(401)
    linked.remove("channels")
    vacancy.worker()
    wait_until(lambda: closing(linked)[0]["state"] == "failing", "a failure")
    assert "'channels' may still be selling" in vacancy.run("check", "inn", status=None).stdout
    assert "closing" in vacancy.run("connections", "list").stdout.splitlines()[1]
    linked.remove("channels", "?close=false")
    assert linked.sql("SELECT name FROM connections") == []


def test_channex_is_closed_even_after_an_undo_has_removed_the_property(linked, vacancy, channex):
    for entry in sorted(vacancy.json("imports"), key=lambda entry: -entry["id"]):
        vacancy.run("undo", str(entry["id"]), "--force")
    assert "closes its rooms" in vacancy.run("connections", "remove", "inn", "channels").stderr
    vacancy.worker()
    linked.wait_until_wound_up()
    assert is_closed(channex)


def test_a_calendar_takes_its_blocks_along_only_if_asked(linked, vacancy):
    linked.open()
    vacancy.worker()
    stays = {"airbnb": NIGHT, "vrbo": ("2027-04-01", "2027-04-02"), "other": ("2027-05-01", "2027-05-02")}
    for name, stay in stays.items():
        linked.connect(fetched(linked.far_end(lambda call, stay=stay: Reply(body=calendar_of(stay))).url, name))
        linked.wait_for(name, lambda it: it["last_success"])
    linked.connect(fetched(linked.far_end(lambda call: Reply(404)).url, "never-fetched"))

    linked.remove("airbnb", "?clear=true")
    linked.remove("vrbo")
    linked.remove("never-fetched", "?clear=true")
    vacancy.run("connections", "remove", "inn", "other", "--clear")
    assert linked.all() == []
    assert [linked.is_suite_blocked(stay[0]) for stay in stays.values()] == [False, True, False]
    vacancy.run("undo", str(max(entry["id"] for entry in vacancy.json("imports"))))
    assert linked.is_suite_blocked("2027-05-01")


def test_clearing_a_calendar_tells_nothing_of_the_bookings_that_it_listed(linked, vacancy):
    linked.open("reference,source,room,check_in,nights\nHMAAAAAAA1,Airbnb,STE,2027-03-01,1\n")
    link = "DESCRIPTION:https://www.airbnb.com/hosting/reservations/details/HMAAAAAAA1\r\nEND:VEVENT"
    feed = calendar_of(NIGHT).replace("END:VEVENT", link)
    linked.connect(fetched(linked.far_end(lambda call: Reply(body=feed)).url))
    vacancy.worker()
    linked.wait_for("airbnb", lambda it: it["last_success"])
    assert linked.sql("SELECT label FROM nightly_values WHERE label IS NOT NULL") == [("HMAAAAAAA1 (booked)",)]
    linked.remove("airbnb", "?clear=true")
    assert linked.booking("HMAAAAAAA1")["conflicts"] == [] and linked.is_suite_blocked(NIGHT[0])
