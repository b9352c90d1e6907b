"""Bookings from another system, and bookings whose product has since gone, live the same life as any other."""

import pytest
from EndToEnd.inn import GUEST, SETTINGS, amend, at, open_inn, order, reason_codes, room

SHEET = """reference,room,plan,check_in,nights,adults,total,guest_name
PLANLESS,DBL,,2027-03-01,2,2,170,Guest One
LONG,DBL,FLEX,2027-05-01,45,2,4000,Guest One
DAY-USE,DBL,FLEX,2027-08-01,0,2,-6.38,Guest One
CROWD,STE,FLEX,2027-09-01,2,55,900,Guest One
"""


@pytest.fixture
def desk(vacancy):
    # With a second plan that is not derived, an empty cell names no plan.
    return open_inn(vacancy, SHEET, plans=[*SETTINGS["plans"], {"code": "CORP"}])


def find(desk, reference):
    (booking,) = desk.bookings(reference=reference)
    return booking


def assert_no_drift(vacancy):
    assert "drift" not in {finding["kind"] for finding in vacancy.json("check", "inn")["findings"]}


def test_each_can_be_renamed_and_cancelled_whatever_rule_it_breaks(vacancy, desk):
    assert sorted(each["total"] for each in desk.bookings()) == ["-6.38", "170.00", "4000.00", "900.00"]
    for booking in desk.bookings():
        renamed = desk.change(booking, guest=GUEST | {"name": "Guest Two"}).expect(200)
        assert (renamed["total"], renamed["rooms"]) == (booking["total"], booking["rooms"])
        assert desk.act(booking, "cancel").expect(200)["status"] == "cancelled"
    assert [desk.free(night) for night in ("2027-03-01", "2027-06-14", "2027-08-01")] == [2, 2, 2]
    assert_no_drift(vacancy)


def test_a_long_stay_can_be_left_early(vacancy, desk):
    booking = find(desk, "LONG")
    later = at(vacancy, desk, "2027-06-10T09:00:00Z")
    later.act(booking, "check-in").expect(200)
    later.act(booking, "check-out").expect(200)
    assert [desk.free(night) for night in ("2027-06-09", "2027-06-10")] == [1, 2]
    assert_no_drift(vacancy)


@pytest.mark.parametrize("reference", ["PLANLESS", "LONG", "DAY-USE", "CROWD"])
def test_one_can_be_moved_onto_a_product_and_is_then_priced_like_any_other(vacancy, desk, reference):
    change = {"check_in": "2027-11-01", "check_out": "2027-11-04", "rooms": [room()]}
    assert desk.change(find(desk, reference), **change).expect(200)["total"] == "300.00"
    assert desk.free("2027-11-03") == 1
    assert_no_drift(vacancy)


def test_nights_cannot_be_added_without_a_plan_to_price_them(desk):
    booking = find(desk, "PLANLESS")
    desk.change(booking, check_out="2027-03-05").expect(409, "invalid_transition")
    assert find(desk, "PLANLESS") == booking


def test_the_nights_that_remain_keep_their_share_of_its_total(desk):
    # 4000.00 over 45 nights is 88.88 each, and a cent more on each of the first forty.
    assert desk.change(find(desk, "LONG"), check_out="2027-05-03").expect(200)["total"] == "177.78"


def test_an_oversold_night_sells_nothing_until_it_is_below_capacity(vacancy, desk):
    amend(vacancy, "reference,room,check_in,nights\nSECOND,STE,2027-09-01,1\n")
    suite = order("2027-09-01", "2027-09-02", [room("STE")])
    desk.act(find(desk, "SECOND"), "cancel").expect(200)
    assert reason_codes(desk.post(suite).expect(409, "unavailable")) == ["sold_out"]
    desk.act(find(desk, "CROWD"), "cancel").expect(200)
    desk.post(suite).expect(201)


def test_a_booking_outlives_its_plan(vacancy, desk):
    booking = desk.book("2027-10-01", "2027-10-04", rooms=[room(plan="SAVER")])
    vacancy.load(SETTINGS | {"plans": SETTINGS["plans"][:1]}, flags=["--force"])
    assert desk.change(booking, guest=GUEST | {"name": "Guest Two"}).expect(200)["total"] == "270.00"
    desk.change(booking, check_out="2027-10-05").expect(422, "unknown_plan")
    assert desk.act(booking, "cancel").expect(200)["penalty"] == "135.00"
