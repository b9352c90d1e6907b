"""An edit of our own export is the desk's, and no other system's fact."""

import pytest
from EndToEnd.inn import open_inn, room
from EndToEnd.other_systems.systems import booking_com, edited, export, load, only, prices

CHARGES = [
    {"code": "CITY", "kind": "tax", "amount": "2", "per": "guest_night"},
    {"code": "LEVY", "kind": "tax", "percent": "50"},
]


@pytest.mark.parametrize("total", ["158.00", "158.01", "158.02", "158.03"])
def test_a_new_total_keeps_the_charges(vacancy, total):
    desk = open_inn(vacancy, charges=CHARGES)
    assert desk.book()["total"] == "308.00"
    load(vacancy, edited(export(vacancy), total=total))
    charges = {line["code"]: float(line["amount"]) for line in only(desk)["rooms"][0]["charges"]}
    assert only(desk)["total"] == total
    assert charges == {"CITY": 8, "LEVY": pytest.approx(50, abs=0.011)}


def test_a_shorter_stay_owes_no_less_than_cancelling(vacancy):
    desk = open_inn(vacancy)
    desk.book(check_out="2027-03-11", rooms=[room(plan="SAVER")])
    load(vacancy, edited(export(vacancy), check_out="2027-03-02"))
    assert (only(desk)["total"], only(desk)["owed"]) == ("90.00", "450.00")


def test_an_edit_oversells_only_by_force(vacancy):
    desk = open_inn(vacancy)
    desk.book(rooms=[room("STE")])
    desk.book(check_in="2027-03-10", check_out="2027-03-12", rooms=[room("STE")])
    rows = export(vacancy)
    later = [line for line in rows.splitlines() if "2027-03-10" in line]
    moved = edited("\n".join([rows.splitlines()[0], *later]), check_in="2027-03-02")
    assert "would be oversold" in load(vacancy, moved, status=1).stderr
    load(vacancy, moved, "--force")
    assert {each["check_in"] for each in desk.bookings()} == {"2027-03-01", "2027-03-02"}


def test_a_night_added_to_a_channels_stay_comes_on_top(vacancy):
    desk = open_inn(vacancy)
    load(vacancy, booking_com())
    load(vacancy, edited(export(vacancy), check_out="2027-03-06", plan="FLEX"))
    assert prices(only(desk)) == ["90.00"] * 4 + ["100.00"]
    load(vacancy, booking_com(check_in="2027-02-28"))
    assert prices(only(desk)) == ["72.00"] * 5 + ["100.00"]
