"""A hotel keeps selling while an import works, and the import is still all or nothing."""

from contextlib import contextmanager

import pytest
from EndToEnd.importing.counter import Counter
from EndToEnd.importing.ledger import LODGE, brief, everything, sold
from EndToEnd.schema import property_locked
from harness import wait_until

RATES = "room,plan,from,to,price\n*,*,2027-03-01,2027-03-31,100\n"
BOOKINGS = "reference,room,check_in,nights\nA,DBL,2027-03-01,1\nB,DBL,2027-03-05,1\n"


@pytest.fixture
def lodge(vacancy):
    vacancy.load(LODGE, RATES)
    vacancy.load(BOOKINGS)
    return Counter(vacancy, "lodge")


@contextmanager
def paused_import(vacancy, table, *contents, flags=()):
    """Holds an import just before it writes to one of its own tables, and lets it finish on leaving."""
    files = [vacancy.file(f"paused-{index}", content) for index, content in enumerate(contents)]
    with vacancy.database.connect() as blocker:
        blocker.execute(f"LOCK TABLE {table} IN SHARE MODE")
        process = vacancy.start("import", *files, *flags)
        wait_until(vacancy.database.waiting_for_locks, "the import to reach the table")
        yield process
    assert process.wait() == 0, process.log


def test_what_changes_nothing_never_waits_for_the_property(vacancy, lodge):
    with property_locked(vacancy.database, "lodge"):
        assert "Nothing changes" in vacancy.load(RATES, BOOKINGS, timeout=30).stdout
        vacancy.run("undo", 3, timeout=30)


def test_a_guest_can_cancel_a_booking_that_is_being_restated(vacancy, lodge):
    booking = lodge.bookings()["A"]
    with paused_import(vacancy, "undo_values", RATES, BOOKINGS):
        lodge.step(booking, "cancel")
    assert lodge.bookings()["A"]["status"] == "cancelled" and sold(vacancy) == {("dbl", "2027-03-05"): 1}


def test_new_prices_are_seen_only_once_all_is_in(vacancy, lodge):
    dearer = RATES.replace("100", "150")
    with paused_import(vacancy, "undo_values", dearer, BOOKINGS):
        assert lodge.book("DBL", "2027-03-01", "2027-03-02")["total"] == "100.00"
    with paused_import(vacancy, "undo_values", RATES.replace("100", "170")):
        assert lodge.book("DBL", "2027-03-02", "2027-03-03")["total"] == "150.00"
    assert lodge.book("DBL", "2027-03-03", "2027-03-04")["total"] == "170.00"


def test_a_booking_that_changes_is_judged_again_under_the_lock(vacancy, lodge):
    booking = lodge.bookings()["B"]
    with paused_import(vacancy, "undo_bookings", BOOKINGS.replace("03-05", "03-07")):
        lodge.step(booking, "cancel")
    assert sold(vacancy) == {("dbl", "2027-03-01"): 1}
    assert (lodge.bookings()["B"]["status"], lodge.bookings()["B"]["check_in"]) == ("cancelled", "2027-03-07")
    assert lodge.bookings()["B"]["revision"] == lodge.events()[-1]["revision"]


def test_an_import_of_many_properties_locks_none_while_it_works(vacancy, lodge):
    sheet = "hotel,room,date,rooms_left\n" + "".join(f"h{number},DBL,2027-03-01,1\n" for number in range(30))
    flags = ["--template", vacancy.file("template.json", LODGE)]
    with paused_import(vacancy, "undo_values", sheet + "lodge,DBL,2027-03-01,1\n", flags=flags):
        lodge.book("DBL", "2027-03-01", "2027-03-02")
    # The booking came after the count, and so takes the room that was left.
    lodge.try_to_book("DBL", "2027-03-01", "2027-03-02").expect(409)


def test_killed_while_it_waits_for_the_property_it_leaves_nothing(vacancy, lodge):
    before = everything(vacancy)
    with property_locked(vacancy.database, "lodge"):
        process = vacancy.start("import", vacancy.file("rates.csv", RATES.replace("100", "150")))
        wait_until(vacancy.database.waiting_for_locks, "the import to ask for the property")
        process.crash()
    vacancy.load(RATES)
    assert everything(vacancy) == before


def test_imports_of_one_property_take_turns(vacancy, lodge):
    change = "room,plan,date,price_change\nSTE,FLEX,2027-03-01,+10\n"
    with paused_import(vacancy, "undo_values", change):
        second = vacancy.start("import", vacancy.file("second.csv", change), "--force")
        wait_until(lambda: vacancy.database.waiting_for_locks() == 2, "the second import to wait")
    assert second.wait() == 0 and brief(vacancy)["ste flex price_4 03-01"] == 12000


def many(count, check_in="2027-06-01", status="cancelled"):
    rows = (f"M{number},DBL,{check_in},1,{status if number % 3 else 'confirmed'}\n" for number in range(count))
    return "reference,room,check_in,nights,status\n" + "".join(rows)


def all_events(lodge, after):
    events = []
    while page := lodge.ask("GET", f"events?limit=700&after={after + len(events)}").expect(200)["events"]:
        events += page
    return events


def test_a_large_load_and_its_undo_write_their_bookings_while_the_property_sells(vacancy, lodge):
    seen = lodge.events()[-1]
    with paused_import(vacancy, "undo_bookings", many(2500)):
        sold_meanwhile = lodge.book("DBL", "2027-03-10", "2027-03-11")
    first, *loaded = all_events(lodge, seen["sequence"])
    assert first["data"]["id"] == sold_meanwhile["id"]
    assert [event["sequence"] for event in loaded] == list(
        range(first["sequence"] + 1, first["sequence"] + 1 + len(loaded))
    )
    made = {event["data"]["id"]: event for event in loaded if event["type"] != "booking.oversold"}
    stored = lodge.bookings()
    bookings = {each["id"]: each for each in (stored[f"M{number}"] for number in range(2500))}
    assert len(stored) == 2503
    assert len(made) == 2500 and {id: (event["type"], event["revision"]) for id, event in made.items()} == {
        id: (f"booking.{booking['status']}", booking["revision"]) for id, booking in bookings.items()
    }
    assert all(event["revision"] > first["revision"] and event["data"]["origin"] == "import" for event in loaded)

    with vacancy.database.connect() as blocker:
        blocker.execute("LOCK TABLE undo_bookings IN SHARE MODE")
        undo = vacancy.start("undo", 3)
        wait_until(vacancy.database.waiting_for_locks, "the undo to reach its journal")
        last = lodge.book("DBL", "2027-03-11", "2027-03-12")
    assert undo.wait() == 0, undo.log
    gone = lodge.ask("GET", f"bookings?changed_since={last['revision']}&limit=500").expect(200)["bookings"]
    assert {booking["status"] for booking in gone} == {"removed"} and len(lodge.bookings()) == 4
    vacancy.run("check", "lodge")


def test_a_large_load_keeps_what_the_desk_does_meanwhile(vacancy, lodge):
    vacancy.load(many(2500))
    last = lodge.bookings()["M2499"]
    with paused_import(vacancy, "undo_bookings", many(2500, "2027-06-02")):
        lodge.ask("PATCH", f"bookings/{last['id']}", {"staff_note": "Kept"}).expect(200)
    assert (lodge.bookings()["M2499"]["staff_note"], lodge.bookings()["M2499"]["check_in"]) == ("Kept", "2027-06-02")
    vacancy.run("check", "lodge")


def test_a_repair_that_finds_nothing_never_waits_for_the_property(vacancy, lodge):
    with property_locked(vacancy.database, "lodge"):
        vacancy.run("check", "lodge", "--repair", timeout=30)
