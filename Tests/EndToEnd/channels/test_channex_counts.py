"""No count may put on sale again what Channex has sold, whatever becomes of its feed."""

import pytest
from EndToEnd.channels.far_end import Reply
from EndToEnd.inn import SETTINGS, room
from harness import wait_until

NIGHT = ("2027-03-01", "2027-03-02")
OTHER_NIGHT = ("2027-04-01", "2027-04-02")


@pytest.fixture
def channex(linked, vacancy):
    """There are five doubles, and the feed is read only every quarter of an hour."""
    linked.open(rooms=[{"code": "DBL", "count": 5}, SETTINGS["rooms"][1]])
    channex = linked.channex()
    channex.keep_real_time()
    channex.worker = vacancy.worker()
    linked.connect_channex(channex, every_seconds=900)
    return channex


def counts_sent(channex, start, night=NIGHT):
    rows = [row for update in channex.sent(start) for row in update if row[0] == "DBL"]
    return [fields["availability"] for _, first, last, fields in rows if first <= night[0] <= last]


def failing(channex, route):
    channex.server.answer = lambda call: Reply(500) if f"/{route}?" in call.path else channex(call)


def miss(linked, channex, reference, **more):
    """A booking that comes, and leaves the feed, while no worker runs."""
    channex.worker.stop()
    revision = channex.revise(reference, "new", channex.room("DBL/FLEX", *NIGHT), **more)
    linked.skip_an_outage()
    return revision


def test_the_feed_is_read_just_before_a_count_and_not_for_a_price(linked, vacancy, channex):
    calls = len(channex.server.calls)
    vacancy.load("room,plan,date,price\nDBL,FLEX,2027-05-01,120\n", flags=["--property", "inn"])
    linked.settled()
    assert [call.path for call in channex.server.calls[calls:]] == ["/api/v1/restrictions"]

    channex.revise("booking-1", "new", channex.room("DBL/FLEX", *NIGHT))
    linked.desk.book(*NIGHT)
    linked.settled()
    assert counts_sent(channex, 3) == [3]


def test_while_the_feed_fails_a_fallen_count_is_0_and_a_risen_one_waits(linked, channex):
    cancelled = linked.desk.book(*OTHER_NIGHT)
    linked.settled()
    start = len(channex.updates)
    failing(channex, "feed")
    channex.revise("booking-1", "new", channex.room("DBL/FLEX", *NIGHT))
    linked.desk.act(cancelled, "cancel").expect(200)
    linked.desk.book(*NIGHT)
    linked.sync()
    status = linked.wait_for("channels", lambda it: it["state"] == "failing" and counts_sent(channex, start), 2)
    assert counts_sent(channex, start) == [0] and counts_sent(channex, start, OTHER_NIGHT) == []
    assert status["pending"] > 0 and channex.held["DBL"]["2027-05-01"] == {"availability": 5}

    channex.server.answer = channex
    linked.settled()
    assert [counts_sent(channex, start, night) for night in (NIGHT, OTHER_NIGHT)] == [[0, 3], [5]]


def test_a_first_sync_whose_feed_fails_closes_only_what_is_sold_out(linked, vacancy):
    linked.open().book(*NIGHT, [room("STE")])
    channex = linked.channex()
    failing(channex, "feed")
    linked.connect(channex.connection(channex.server.url))
    vacancy.worker()
    linked.wait_for("channels", lambda it: it["state"] == "failing")
    assert channex.sent()[0] == [("STE", NIGHT[0], NIGHT[0], {"availability": 0})]


@pytest.mark.parametrize("ignores_filter", [False, True])
def test_bookings_that_have_left_the_feed_are_fetched_before_any_count(linked, vacancy, channex, ignores_filter):
    channex.ignores_filter = ignores_filter
    miss(linked, channex, "of-another-system", inserted_at="2020-01-01T00:00:00")
    miss(linked, channex, "missed")
    miss(linked, channex, "nameless", id=None)
    direct = linked.desk.book(*NIGHT)["reference"]
    stalled = linked.status("channels")
    assert stalled["state"] == "failing" and "No worker" in stalled["last_error"]
    assert stalled["troubles"] == [{"code": "no_worker"}]
    vacancy.worker()
    linked.settled()
    assert counts_sent(channex, 2) == [2]
    assert {each["reference"] for each in linked.desk.bookings()} == {direct, "missed", "nameless"}

    linked.sync()
    linked.settled()
    assert sum("/booking_revisions?" in call.path for call in channex.server.calls) == 1


def test_while_the_list_fails_the_feed_is_still_read_and_the_gap_is_not_forgotten(linked, vacancy, channex):
    miss(linked, channex, "missed")
    channex.revise("fresh", "new", channex.room("DBL/FLEX", *NIGHT))
    failing(channex, "booking_revisions")
    vacancy.worker()
    linked.wait_for("channels", lambda it: "500" in (it["last_error"] or ""))
    assert linked.booking("fresh") and counts_sent(channex, 2) == [0]

    channex.server.answer = channex
    linked.settled()
    assert linked.booking("missed") and counts_sent(channex, 2) == [0, 3]


def test_a_connection_that_is_made_again_fetches_what_came_in_between(linked, channex):
    channex.revise("earlier", "new", channex.room("DBL/FLEX", *NIGHT))
    linked.remove("channels", "?close=false")
    linked.wait_until_wound_up()
    channex.revise("missed", "new", channex.room("DBL/FLEX", *NIGHT))
    linked.skip_an_outage()
    linked.sql("UPDATE channex_revisions SET stored_at = now() - interval '2 hours'")
    linked.connect_channex(channex)
    wait_until(lambda: linked.booking("missed"), "the missed booking")
    assert channex.held["DBL"][NIGHT[0]] == {"availability": 3}
