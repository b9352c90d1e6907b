"""Bookings that come from Channex."""

import pytest
from EndToEnd.channels.far_end import Reply
from EndToEnd.channels.stand_in import CARD, new_id
from EndToEnd.inn import room
from harness import wait_until

STAY = ("2027-03-01", "2027-03-03")


@pytest.fixture
def channex(linked, vacancy):
    linked.open()
    channex = linked.channex()
    channex.worker = vacancy.worker()
    linked.connect_channex(channex)
    return channex


def take_in(linked, channex):
    """Waits until the feed is empty and the turn that emptied it is over."""
    wait_until(lambda: not channex.unacknowledged, "the acknowledgements", timeout=120)
    polls = len(channex.server.calls)
    linked.wait_for("channels", lambda it: any(call.method == "GET" for call in channex.server.calls[polls:]), 1)
    return linked.settled()


def test_a_revision_becomes_a_booking_and_its_card_is_kept_nowhere(linked, vacancy, channex):
    family = {"adults": 2, "children": 2, "infants": 1, "ages": [7]}
    suite = channex.room("STE/FLEX", "2027-03-02", "2027-03-05", occupancy=family, amount=None)
    channex.revise("booking-1", "new", channex.room("DBL/SAVER", *STAY), suite)
    channex.revise("unplaced", "new", channex.room("DBL/FLEX", *STAY, room_type_id=None, rate_plan_id=None))
    take_in(linked, channex)

    booking = linked.booking("booking-1")
    assert (booking["status"], booking["source"], booking["total"]) == ("confirmed", "Booking.com", "450.00")
    assert (booking["guest"]["name"], booking["guest"]["email"]) == ("Guest Two", "two@example.com")
    assert booking["guest"]["note"] == "Booking.com reservation 4000123. With 1 child of unstated age."
    rooms = [(each["room"], each["plan"], sorted(each["child_ages"])) for each in booking["rooms"]]
    assert rooms == [("DBL", "SAVER", []), ("STE", "FLEX", [0, 7])]
    stored = str(vacancy.database.dump()) + channex.worker.log
    assert not [value for value in CARD.values() if value != "***" and value in stored]
    assert "Guest" not in channex.worker.log


def test_it_is_never_refused_and_its_nights_are_sent_again_even_if_our_count_stays(linked, channex):
    linked.desk.book(rooms=[room("STE")])
    linked.settled()
    for status in ("new", "cancelled"):
        updates = len(channex.updates)
        channex.revise("booking-1", status, channex.room("STE/FLEX", *STAY))
        take_in(linked, channex)
        assert channex.sent(updates) == [[("STE", "2027-03-01", "2027-03-02", {"availability": 0})]]
    types = [event["type"] for event in linked.events()]
    assert types[-3:] == ["booking.confirmed", "booking.oversold", "booking.cancelled"]


def test_the_same_revision_twice_or_an_older_one_changes_nothing(linked, channex):
    with channex.server.lock:
        older = channex.revise("booking-1", "new", channex.room("DBL/FLEX", *STAY))
        newer = channex.revise("booking-1", "modified", channex.room("DBL/FLEX", "2027-04-01", "2027-04-03"))
        channex.unacknowledged[:] = [newer]
    take_in(linked, channex)
    linked.desk.act(linked.booking("booking-1"), "cancel").expect(200)
    before = linked.booking("booking-1"), linked.events()
    channex.unacknowledged += [newer, older]
    take_in(linked, channex)
    assert (linked.booking("booking-1"), linked.events()) == before
    assert before[0]["check_in"] == "2027-04-01"


def test_a_cancelled_room_of_a_booking_is_freed(linked, channex):
    double, suite = channex.room("DBL/FLEX", *STAY), channex.room("STE/FLEX", *STAY)
    channex.revise("booking-1", "new", double, suite)
    channex.revise("booking-1", "modified", double, suite | {"is_cancelled": True})
    take_in(linked, channex)
    assert (linked.desk.free(STAY[0]), linked.desk.free(STAY[0], "STE")) == (1, 1)
    assert channex.held["STE"][STAY[0]] == {"availability": 1}


def test_a_cancellation_may_have_no_rooms(linked, channex):
    channex.revise("booking-1", "new", channex.room("STE/FLEX", *STAY))
    take_in(linked, channex)
    channex.revise("booking-1", "cancelled")
    channex.revise("never-seen", "cancelled")
    assert take_in(linked, channex)["warnings"] == []
    assert [(each["reference"], each["status"]) for each in linked.desk.bookings()] == [("booking-1", "cancelled")]
    assert channex.held["STE"][STAY[0]] == {"availability": 1}


def test_a_room_sold_under_one_occupancy_of_a_rate_plan_gets_that_plan(linked, channex):
    meta = {"parent_rate_plan_id": channex.products["DBL/SAVER"]}
    channex.revise("booking-1", "new", channex.room("DBL/SAVER", *STAY, rate_plan_id=new_id(), meta=meta))
    assert take_in(linked, channex)["warnings"] == []
    assert linked.booking("booking-1")["rooms"][0]["plan"] == "SAVER"


def test_none_is_acknowledged_until_it_is_committed(linked, vacancy, channex):
    with vacancy.database.connect() as holder:
        holder.execute("SELECT lock_properties('{inn}')")
        channex.revise("booking-1", "new", channex.room("DBL/FLEX", *STAY))
        wait_until(vacancy.database.waiting_for_locks, "the worker to reach the lock")
        channex.worker.crash()
    assert len(channex.unacknowledged) == 1 and linked.sql("SELECT id FROM channex_revisions") == []

    channex.server.answer = lambda call: Reply(502) if call.path.endswith("/ack") else channex(call)
    linked.end_leases()
    vacancy.worker()
    linked.wait_for("channels", lambda it: it["state"] == "failing")
    channex.server.answer = channex
    take_in(linked, channex)
    assert [event["type"] for event in linked.events()].count("booking.confirmed") == 1


@pytest.mark.slow
def test_a_long_feed_is_paged_and_other_properties_revisions_are_left_alone(linked, channex):
    channex.ignores_filter = True
    with channex.server.lock:
        for number in range(120):
            channex.revise(f"theirs-{number}", "new", channex.room("DBL/FLEX", *STAY), property_id=new_id())
        for number in range(110):
            channex.revise(f"ours-{number}", "new", channex.room("DBL/FLEX", *STAY))
    wait_until(lambda: len(channex.unacknowledged) == 120, "our revisions", timeout=120)
    assert {booking["reference"] for booking in linked.desk.bookings()} == {f"ours-{number}" for number in range(110)}


def test_what_cannot_be_placed_is_kept_and_placed_once_the_mapping_is_mended(linked, channex):
    linked.change("channels", rooms={"DBL": channex.rooms["DBL"]}, products={})
    linked.settled()
    channex.revise("no-room", "new", channex.room("STE/FLEX", *STAY))
    channex.revise("no-plan", "new", channex.room("DBL/FLEX", *STAY))
    partly, unplaced = take_in(linked, channex)["warnings"]
    assert "is not placed" in unplaced and channex.rooms["STE"] in unplaced and "4000123" in unplaced
    assert "placed only in part" in partly and channex.products["DBL/FLEX"] in partly
    assert linked.booking("no-room") is None and linked.desk.free(STAY[0]) == 1

    linked.change("channels", rooms=channex.rooms, products=channex.products)
    assert linked.settled()["warnings"] == []
    assert [linked.booking(name)["rooms"][0]["plan"] for name in ("no-room", "no-plan")] == ["FLEX", "FLEX"]
    assert channex.held["STE"][STAY[0]] == {"availability": 0}
    assert linked.sql("SELECT document FROM channex_revisions") == [(None,), (None,)]


def test_a_later_revision_replaces_one_with_null_ids(linked, channex):
    unmapped = channex.room("DBL/FLEX", *STAY, room_type_id=None, rate_plan_id=None)
    for reference in ("mended", "withdrawn"):
        channex.revise(reference, "new", unmapped)
    assert len(take_in(linked, channex)["warnings"]) == 2
    channex.revise("mended", "modified", channex.room("DBL/FLEX", *STAY))
    channex.revise("withdrawn", "cancelled", unmapped)
    assert take_in(linked, channex)["warnings"] == []
    assert [booking["reference"] for booking in linked.desk.bookings()] == ["mended"]


def test_odd_revisions_stop_no_other(linked, channex):
    double = channex.room("DBL/FLEX", *STAY)
    with channex.server.lock:
        channex.revise("backwards", "new", double | {"checkout_date": "2027-02-01"})
        channex.revise("centuries", "new", double)["rooms"] = [double | {"checkout_date": "2999-01-01"}]
        channex.revise("roomless", "new")["rooms"] = "none"
        channex.revise("pounds", "new", double, currency="GBP")
        odd = double | {"amount": "1" * 40, "days": None, "occupancy": {"adults": 10**18, "children": -1, "ages": [99]}}
        channex.revise("odd", "new", odd, customer={"name": "Guest\0", "phone": 5550100}, ota_name="x" * 500)
    warnings = " ".join(take_in(linked, channex)["warnings"])
    assert warnings.count("is not placed") == 3
    assert {(each["reference"], each["total"], each["currency"]) for each in linked.desk.bookings()} == {
        ("pounds", "180.00", "GBP"),
        ("odd", "0.00", "EUR"),
    }
    assert linked.booking("odd")["guest"]["phone"] == "5550100"


def test_a_revision_that_cannot_be_stored_holds_up_no_other(linked, channex):
    linked.sql("ALTER TABLE channex_revisions ADD CONSTRAINT refusing CHECK (booking <> 'unstorable')")
    double = channex.room("DBL/FLEX", *STAY)
    with channex.server.lock:
        stuck = [channex.revise("nameless", "new", double, id=None), channex.revise("unstorable", "new", double)]
        channex.revise("nul", "new", double | {"rate_plan_id": None, "days": {"\0": "90.00"}})
        channex.revise("plain", "new", double)
    status = linked.wait_for("channels", lambda it: it["state"] == "failing")
    assert "no id" in status["last_error"] and channex.unacknowledged == stuck
    assert {booking["reference"] for booking in linked.desk.bookings()} == {"nul", "plain"}


def test_a_cancellation_frees_its_rooms_even_if_those_that_it_states_are_refused(linked, channex):
    suite = channex.room("STE/FLEX", *STAY)
    with channex.server.lock:
        channex.revise("booking-1", "new", suite)
        channex.revise("booking-1", "cancelled", suite | {"checkout_date": "2999-01-01"})
    assert take_in(linked, channex)["warnings"] == []
    assert (linked.booking("booking-1")["status"], linked.desk.free(STAY[0], "STE")) == ("cancelled", 1)


def test_erasure_reaches_the_guest_of_a_kept_revision(linked, vacancy, channex):
    channex.revise("booking-1", "new", channex.room("DBL/FLEX", *STAY, room_type_id=None, rate_plan_id=None))
    take_in(linked, channex)
    assert "two@example.com" in str(vacancy.database.dump())
    vacancy.run("erase", "inn", "--before", "2027-04-01", env={"VACANCY_NOW": "2027-04-01T09:00:00Z"})
    assert "two@example.com" not in str(vacancy.database.dump())
