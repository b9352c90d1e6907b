"""Bookings that schema 11 stored keep what was agreed, whoever writes to them next."""

import csv
import io
from datetime import timedelta

import pytest
from EndToEnd.channels.linked import Linked
from EndToEnd.channels.stand_in import API_KEY
from EndToEnd.inn import Desk, room
from EndToEnd.release.manor_systems import (
    BOOKING_COM_HEADER,
    CHANNEX_PRODUCTS,
    CHANNEX_STAYS,
    SHEET_ROWS,
    booking_com_row,
    by_reference,
    load,
    revise,
    sheet_of,
)
from EndToEnd.release.stored import Stored
from harness import wait_until

STORED = Stored(11)
KNOWN = STORED.recorded("known")["manor"]
SOLD = KNOWN["bookings"]
NEW_PHONE = {"name": "Guest", "surname": "Two", "mail": "two@example.com", "phone": "000 999"}


@pytest.fixture
def stored():
    return STORED


@pytest.fixture
def desk(migrated):
    return Desk(migrated.serve(), KNOWN["key"], "manor")


@pytest.fixture
def channex(migrated, desk):
    """The stored connection goes on, at a stand-in that has the ids of the recorded one."""
    with Linked(migrated) as linked:
        linked.desk = desk
        channex = linked.channex(products=CHANNEX_PRODUCTS)
        ids = KNOWN["channex"]
        channex.property_id = ids["property_id"]
        channex.rooms, channex.products = ids["rooms"], ids["products"]
        channex.names = {each: name for name, each in (channex.rooms | channex.products).items()}
        channex.started_at += timedelta(hours=1)  # Later than the revisions that are stored.
        address = {"url": f"{channex.server.url}/api/v1", "api_key": API_KEY}
        linked.request("PATCH", "/channels", address).expect(200)
        linked.sql("UPDATE connections SET leased_until = '-infinity' WHERE name = 'channels'")
        worker = migrated.worker()
        yield channex
        worker.crash()


def tell(channex, booking_id, status, **more):
    revise(channex, booking_id, status, **more)
    wait_until(lambda: not channex.unacknowledged, "the acknowledgement")


def charges_of(booking):
    return {line["code"]: line["amount"] for line in booking["rooms"][0]["charges"]}


def conflicts(vacancy):
    findings = vacancy.json("check", "manor")["findings"]
    return {each["booking"] for each in findings if each["kind"] == "booking_conflict"}


def bills(desk):
    fields = ("status", "check_in", "check_out", "guest", "rooms", "total", "owed")
    return {each["reference"]: [each[name] for name in fields] for each in desk.bookings()}


def test_one_more_night_takes_today_s_rates_and_the_others_keep_theirs(desk):
    longer = desk.change(SOLD["plain"], check_out="2027-03-04").expect(200)
    assert [night["price"] for night in longer["rooms"][0]["nights"]] == ["100.00", "100.00", "110.00"]
    assert charges_of(longer) == {
        "CLEAN": "30.00",  # It is now 45.
        "CITY": "15.00",  # 2 × (2 + 2 + 3.50)
        "RESORT": "6.00",  # It has gone, so the new night has none.
        "SERVICE": "17.70",  # 5% of 200, and 7% of 110
        "GREEN": "1.00",  # It is new, so the old nights have none.
        "LEVY": "4.02",  # 2.70, and 1.125% of 117.70
        "VAT": "30.91",
    }
    assert longer["total"] == "383.72"
    assert desk.change(SOLD["plain"], check_out="2027-03-03").expect(200)["total"] == "256.70"


def test_an_extra_that_is_no_longer_offered_carries_on(desk):
    charges = charges_of(desk.change(SOLD["extras"], check_out="2027-03-04").expect(200))
    assert [charges[code] for code in ("EGGS", "PARK", "COT")] == ["112.50", "27.00", "15.00"]


@pytest.mark.parametrize(
    "name",
    ["extras", "free nights", "private", "agreed", "own dates", "house", "split", "long"]
    + ["in the house", "moved in the house"],
)
def test_a_night_that_is_added_and_dropped_again_leaves_the_bill_as_it_was(desk, name):
    before = desk.read(SOLD[name]).expect(200)
    day_after = f"{before['check_out'][:8]}{int(before['check_out'][8:]) + 1:02}"
    longer = desk.change(before, check_out=day_after, force=["stay_too_long"]).expect(200)
    after = desk.change(before, check_out=before["check_out"], force=["stay_too_long"]).expect(200)
    assert longer["total"] != before["total"] == after["total"]
    for now, then in zip(after["rooms"], before["rooms"], strict=True):
        assert (now["nights"], now["promotions"]) == (then["nights"], then["promotions"])
        assert sorted(now["charges"], key=str) == sorted(then["charges"], key=str)


def test_a_move_keeps_an_agreed_price_and_another_system_s_total(desk):
    for booking in (desk.read(SOLD["agreed"]).expect(200), by_reference(desk, "PMS-1")):
        moved = desk.change(booking, rooms=[room("STE")]).expect(200)
        assert moved["rooms"][0]["nights"] == booking["rooms"][0]["nights"]


def test_an_early_departure_loses_the_nightly_charges_at_the_rates_that_were_agreed(desk):
    left = desk.act(SOLD["in the house"], "check-out").expect(200)
    nightly = {code: charges_of(left)[code] for code in ("CITY", "PARK", "EGGS", "SERVICE")}
    assert nightly == {"CITY": "16.00", "PARK": "32.00", "EGGS": "100.00", "SERVICE": "35.00"}
    assert charges_of(left)["RESORT"] == "12.00"  # It has left the settings, rule and all.
    assert left["total"] == "933.60"
    assert desk.act(left, "reinstate").expect(200)["total"] == "1045.60"


def test_a_booking_that_came_with_no_total_is_not_priced(desk):
    assert [by_reference(desk, name)["priced"] for name in ("PMS-1", "PMS-2")] == [True, False]


def test_the_old_release_s_export_changes_nothing(migrated, desk):
    rows = STORED.recorded("reads")["manor's exported bookings"]
    sheet = io.StringIO()
    writer = csv.DictWriter(sheet, list(rows[0]))
    writer.writeheader()
    writer.writerows(rows)
    before = bills(desk)
    load(migrated, sheet.getvalue())
    assert bills(desk) == before and conflicts(migrated) == set()


def test_a_sheet_s_news_is_applied_to_a_booking_that_is_as_it_was_loaded(migrated, desk):
    load(migrated, sheet_of("PMS-1").replace(",3,2,,1,310,", ",4,2,,1,420,"))
    booking = by_reference(desk, "PMS-1")
    assert (booking["check_out"], booking["total"]) == ("2027-02-05", "420.00")
    assert conflicts(migrated) == set()


def test_a_sheet_s_first_statement_does_not_undo_the_desk(migrated, desk):
    before = bills(desk)
    load(migrated, sheet_of(*SHEET_ROWS.keys() - {"PMS-8"}))
    assert bills(desk) == before
    assert conflicts(migrated) == {by_reference(desk, name)["id"] for name in ("PMS-4", "PMS-5")}


def test_it_fills_what_is_empty_and_the_next_is_compared_with_it(migrated, desk):
    with_phone = sheet_of("PMS-5").replace("Guest Six,", "Guest Six,000 666")
    load(migrated, with_phone)
    load(migrated, with_phone.replace("Guest Six", "Guest Sixty"))
    booking = by_reference(desk, "PMS-5")
    assert (booking["guest"]["name"], booking["guest"]["phone"]) == ("Guest Sixty", "000 666")
    assert (booking["rooms"][0]["room"], booking["total"]) == ("STE", "612.63")


def test_it_cancels(migrated, desk):
    load(migrated, sheet_of("PMS-5").replace(",200,,", ",200,cancelled,"))
    assert by_reference(desk, "PMS-5")["status"] == "cancelled"


def test_a_channel_s_news_is_applied_to_a_booking_that_is_as_it_was_loaded(migrated, desk, channex):
    tell(channex, "chx-untouched", "modified", check_out="2027-04-08")
    booking = by_reference(desk, "chx-untouched")
    assert (booking["check_out"], booking["total"]) == ("2027-04-08", "270.00")
    assert conflicts(migrated) == set()


def test_a_channel_s_first_statement_does_not_undo_the_desk_s_move(migrated, desk, channex):
    tell(channex, "chx-moved", "modified", customer=NEW_PHONE)
    booking = by_reference(desk, "chx-moved")
    assert (booking["rooms"][0]["room"], booking["total"]) == ("STE", "612.63")
    assert booking["guest"]["phone"] == "000 999"
    assert conflicts(migrated) == {booking["id"]}

    desk.change(booking, staff_note="The move stands.").expect(200)
    tell(channex, "chx-moved", "modified", customer=NEW_PHONE)
    assert conflicts(migrated) == set()
    tell(channex, "chx-moved", "cancelled")
    assert by_reference(desk, "chx-moved")["status"] == "cancelled"


def test_booking_com_s_export_meets_the_bookings_that_channex_brought(migrated, desk):
    before = bills(desk)

    def row(booking_id, status="ok"):
        check_in, check_out, number = CHANNEX_STAYS[booking_id]
        return booking_com_row(number, check_in, check_out, status)

    load(migrated, BOOKING_COM_HEADER + row("chx-untouched") + row("chx-moved"))
    assert bills(desk) == before
    load(migrated, BOOKING_COM_HEADER + row("chx-untouched", "cancelled_by_guest"))
    assert by_reference(desk, "chx-untouched")["status"] == "cancelled"


def test_channex_meets_the_booking_that_the_export_brought(desk, channex):
    references = bills(desk).keys()
    double = channex.room("DBL/FLEX", "2027-02-15", "2027-02-17")
    channex.revise("chx-late", "cancelled", double, ota_reservation_code="4000000001")
    wait_until(lambda: not channex.unacknowledged, "the acknowledgement")
    assert bills(desk).keys() == references
    assert by_reference(desk, "4000000001")["status"] == "cancelled"
