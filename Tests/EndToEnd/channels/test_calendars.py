import gzip

import pytest
from EndToEnd.channels.far_end import DROP, Reply, calendar_of
from EndToEnd.channels.linked import fetched, webhook
from harness import wait_until

MARCH = calendar_of(("2027-03-01", "2027-03-05"))


class Listing:
    """A connected calendar, which is fetched only when the test says so."""

    def __init__(self, linked, **settings):
        self.linked = linked
        self.desk = linked.open()
        self.channel = linked.far_end(lambda call: Reply(body=MARCH))
        linked.connect(fetched(f"{self.channel.url}/listing.ics?s=hidden", **settings))
        self.worker = linked.vacancy.worker()
        self._wait_for_the_fetch()

    def fetch(self, reply):
        self.channel.answer = lambda call: Reply(body=reply) if isinstance(reply, str) and reply != DROP else reply
        self.linked.sql("UPDATE connections SET due_at = now() WHERE name = 'airbnb'")
        return self._wait_for_the_fetch()

    def is_blocked(self, night="2027-03-01"):
        return self.linked.is_suite_blocked(night)

    def _wait_for_the_fetch(self):
        wait_until(lambda: self.linked.sql("SELECT 1 FROM connections WHERE name = 'airbnb' AND due_at > now()"))
        return self.linked.status("airbnb")


@pytest.fixture
def listing(linked):
    return Listing(linked)


def test_it_is_fetched_at_once_and_then_every_so_often(linked):
    listing = Listing(linked, skip_titles=["Airbnb (Not available)"])
    assert listing.is_blocked() and not listing.is_blocked("2027-03-05")
    assert [call.path for call in listing.channel.calls] == ["/listing.ics?s=hidden"]
    assert 840 < linked.vacancy.database.value("SELECT extract(epoch FROM due_at - now()) FROM connections") <= 900

    moved = calendar_of(("2027-04-01", "2027-04-03"), ("2027-05-01", "2027-05-03", "Airbnb (Not available)"))
    listing.channel.answer = lambda call: Reply(body=moved)
    linked.skip(900)
    wait_until(lambda: listing.is_blocked("2027-04-01"), "the next fetch")
    assert not listing.is_blocked() and not listing.is_blocked("2027-05-01")
    assert "connection airbnb" in linked.vacancy.run("imports").stdout


def test_a_reservation_that_takes_the_last_room_is_nothing_to_warn_of(linked, listing):
    assert listing.fetch(calendar_of(("2027-04-01", "2027-04-03")))["warnings"] == []
    assert listing.is_blocked("2027-04-01")


def test_a_filler_is_named_and_can_then_be_left_out(linked, listing):
    title = "CLOSED - Not available"
    status = listing.fetch(calendar_of(("2027-03-01", "2027-03-05", title), ("2027-08-01", "2028-07-16", title)))
    assert "use skip_longer_than 90." in status["warnings"][0] and listing.is_blocked("2027-09-01")
    linked.change("airbnb", skip_longer_than=90)
    status = linked.wait_for("airbnb", lambda it: it["last_success"] != status["last_success"])
    assert listing.is_blocked() and not listing.is_blocked("2027-09-01") and status["warnings"] == []


def test_a_channel_that_asks_for_a_pause_gets_it(linked, listing):
    listing.fetch(Reply(429, headers={"Retry-After": 7200}))
    assert linked.vacancy.database.value("SELECT extract(epoch FROM due_at - now()) FROM connections") > 7000


def test_a_fetch_that_changes_nothing_writes_nothing(linked, listing):
    before = linked.imports(), linked.events(), listing.desk.quote()["revision"]
    stamped = MARCH.replace("END:VEVENT", "DTSTAMP:20270104T090000Z\r\nEND:VEVENT")
    packed = Reply(body=gzip.compress(stamped.encode()), headers={"Content-Encoding": "gzip"})
    assert listing.fetch(packed)["state"] == "ok"
    assert (linked.imports(), linked.events(), listing.desk.quote()["revision"]) == before


def test_a_fetch_that_fails_or_is_no_whole_calendar_changes_nothing(linked, listing):
    april = calendar_of(("2027-04-01", "2027-04-03"))
    imports = linked.imports()
    for reply, words in [
        (Reply(503, april), "503"),
        (Reply(206, april), "206"),
        (DROP, "The call failed"),
        (Reply(body=april, headers={"Content-Length": 9999, "Connection": "close"}), "The call failed"),
        ("<html>Sign in</html>", "not loaded"),
        ("", "not loaded"),
        (april.removesuffix("END:VCALENDAR\r\n"), "not loaded"),
        ("room,plan,date,price\nSTE,FLEX,2027-03-01,1\n", "not loaded"),
        (Reply(body=gzip.compress(b" " * (5 << 20)), headers={"Content-Encoding": "gzip"}), "larger than"),
        (Reply(302, headers={"Location": "/again"}), "too many redirects"),
    ]:
        status = listing.fetch(reply)
        assert status["state"] == "failing" and words in status["last_error"], reply
        assert "hidden" not in status["last_error"]
    assert listing.is_blocked() and linked.imports() == imports
    assert listing.fetch(april)["state"] == "ok" and not listing.is_blocked()
    assert "hidden" not in listing.worker.log


def test_an_empty_calendar_must_be_seen_on_three_fetches_running(listing):
    empty, only_past = calendar_of(), calendar_of(("2026-12-01", "2026-12-03"))
    for reply in [empty, empty, MARCH, empty, only_past, Reply(503), empty, only_past]:
        status = listing.fetch(reply)
        assert listing.is_blocked()
        assert any("no future nights" in warning for warning in status["warnings"]) == (reply in (empty, only_past))
    listing.fetch(empty)
    assert not listing.is_blocked()


def test_a_zone_with_a_nul_in_its_name_is_only_unknown(listing):
    april = calendar_of(("2027-04-01", "2027-04-03"))
    status = listing.fetch(april.replace("VALUE=DATE:20270401", "TZID=No\0where:20270401T150000"))
    assert status["state"] == "ok" and "is not known" in " ".join(status["warnings"])
    assert listing.is_blocked("2027-04-01")


def test_each_redirect_is_judged_by_the_address_rule(linked, listing):
    april = Reply(body=calendar_of(("2027-04-01", "2027-04-03")))
    allowed, unlisted = linked.far_end(lambda call: april), linked.far_end(lambda call: april, host="127.0.0.2")
    for place in (unlisted.url, unlisted.url.replace("http:", "ftp:")):
        assert "address is refused" in listing.fetch(Reply(302, headers={"Location": place}))["last_error"]
    assert unlisted.calls == [] and listing.is_blocked()
    assert listing.fetch(Reply(301, headers={"Location": allowed.url}))["state"] == "ok"
    assert listing.is_blocked("2027-04-01")


def test_a_locked_property_holds_up_its_calendar_alone_and_costs_no_more_fetches(linked, vacancy):
    desk = linked.open()
    channel, receiver = linked.far_end(lambda call: Reply(body=MARCH)), linked.far_end()
    linked.connect(fetched(channel.url))
    linked.connect(webhook(receiver.url))
    desk.book()
    with vacancy.database.connect() as holder:
        holder.execute("SELECT lock_properties('{inn}')")
        vacancy.worker()
        wait_until(lambda: channel.calls and receiver.calls, "the fetch and the delivery")
        assert linked.status("airbnb")["last_success"] is None
    linked.wait_for("airbnb", lambda it: it["last_success"])
    assert desk.free("2027-03-01", "STE") == 0 and len(channel.calls) == 1
