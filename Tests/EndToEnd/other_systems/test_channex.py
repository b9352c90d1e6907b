"""A Channex revision changes only what it has changed, and meets the channel's own export."""

import pytest
from EndToEnd.channels.test_channex_in import take_in
from EndToEnd.inn import room
from EndToEnd.other_systems.systems import booking_com, conflicts, export, load, only

STAY = ("2027-03-01", "2027-03-05")


@pytest.fixture
def send(linked, vacancy):
    """Sends one revision of a double, and gives the property's bookings once it is in."""
    linked.open()
    channex = linked.channex()
    vacancy.worker()
    linked.connect_channex(channex)

    def send(status, stay=STAY, booking="channex-1", **more):
        channex.revise(booking, status, channex.room("DBL/FLEX", *stay, amount="360.00"), **more)
        take_in(linked, channex)
        return linked.desk.bookings()

    return send


@pytest.mark.parametrize("export_first", [True, False])
def test_an_export_and_revisions_meet_in_one_booking(linked, vacancy, send, export_first):
    if export_first:
        load(vacancy, booking_com())
    [booking] = send("new", ota_name="BookingCom")
    load(vacancy, booking_com())
    linked.desk.change(booking, reference="OURS").expect(200)
    [booking] = send("modified", ("2027-03-01", "2027-03-06"), ota_name="BookingCom")
    load(vacancy, booking_com())
    assert only(linked.desk, reference="4000123") == booking and booking["check_out"] == "2027-03-06"
    load(vacancy, booking_com(check_out="2027-03-07"))
    assert (only(linked.desk)["check_out"], conflicts(vacancy)) == ("2027-03-07", [])


def test_a_booking_that_one_channex_id_has_taken_is_not_taken_by_another(linked, vacancy, send):
    load(vacancy, booking_com())
    send("new")
    assert len(send("new", booking="channex-2")) == 2


def test_where_both_changed_a_field_the_channel_wins_and_it_is_listed(linked, vacancy, send):
    [booking] = send("new")
    linked.desk.change(booking, check_out="2027-03-04", rooms=[room("STE")]).expect(200)
    [booking] = send("modified", ("2027-03-01", "2027-03-07"))
    assert (booking["check_out"], booking["rooms"][0]["room"], booking["total"]) == ("2027-03-07", "STE", "360.00")
    [conflict] = conflicts(vacancy)
    assert "check_out" in conflict and booking["history"][-1]["by"] == "connection channels"
    assert linked.desk.change(booking).expect(200)["conflicts"] == conflicts(vacancy) == []


def test_a_cancellation_costs_what_the_desks_would_but_frees_no_occupied_room(linked, vacancy, send):
    tonight = ("2027-01-04", "2027-01-08")
    send("new", tonight)
    [cancelled] = send("cancelled", tonight, amount="0.00")
    assert (cancelled["owed"], cancelled["total"]) == ("360.00", "360.00")
    [revived] = send("modified", tonight)
    linked.desk.act(revived, "check-in").expect(200)
    [kept] = send("cancelled", tonight)
    assert kept["status"] == "checked_in" and "checked in" in conflicts(vacancy)[0]


def test_another_currency_is_kept_through_a_move_and_an_export_and_left_out_of_revenue(linked, vacancy, send):
    desk = linked.desk
    [booking] = send("new", currency="JPY", amount="41000")
    moved = desk.change(booking, rooms=[room("STE")]).expect(200)
    assert (moved["currency"], moved["total"]) == ("JPY", "41000")
    desk.change(booking, check_out="2027-03-06").expect(409, "invalid_transition")
    load(vacancy, export(vacancy))
    total = desk.server.get(f"{desk.path}/report", key=desk.key, **{"from": STAY[0], "to": STAY[1]})["total"]
    assert only(desk) == moved and (total["sold"], total["revenue"], total["adr"]) == (4, "0.00", None)


@pytest.mark.parametrize(("check_out", "price"), [("2027-03-06", 360), ("2027-03-06", 450), ("2027-03-05", 450)])
def test_an_earlier_arrival_leaves_the_total_that_the_channels_list_gave_since(vacancy, send, check_out, price):
    load(vacancy, booking_com())
    send("new")
    load(vacancy, booking_com(check_out=check_out, price=price))
    [booking] = send("modified", ("2027-02-28", STAY[1]))
    assert (booking["check_in"], booking["check_out"], booking["total"]) == ("2027-02-28", check_out, f"{price}.00")
