"""A sum off the stay, and charges that differ by room type or plan, once a booking changes."""

from EndToEnd.inn import at, open_inn, room

CLEANING = {"code": "CLEAN", "kind": "fee", "amount": "40", "per": "stay", "by_room": {"STE": "90"}}
BREAKFAST = {"code": "EGGS", "kind": "fee", "amount": "5", "per": "night", "plans": ["SAVER"]}


def discounts(booking):
    return [night["discount"] for each in booking["rooms"] for night in each["nights"]]


def test_a_sum_off_the_stay_is_given_once_however_the_stay_changes(vacancy):
    desk = open_inn(vacancy, promotions=[{"code": "GIFT", "amount_per_stay": "30"}])
    booking = desk.book("2027-01-04", "2027-01-07")
    desk.act(booking, "check-in").expect(200)
    desk = at(vacancy, desk, "2027-01-05T09:00:00Z")
    assert discounts(desk.change(booking, check_out="2027-01-09").expect(200)) == ["10.00"] + ["5.00"] * 4
    desk = at(vacancy, desk, "2027-01-07T09:00:00Z")
    moved = desk.change(booking, rooms=[room("STE")], check_out="2027-01-08").expect(200)
    assert discounts(moved) == ["10.00", "5.00", "5.00", "10.00"]


def test_a_move_changes_only_the_charges_that_tell_the_two_products_apart(vacancy):
    desk = open_inn(vacancy, charges=[CLEANING, BREAKFAST])
    booking = desk.book()
    assert desk.change(booking, rooms=[room("STE")], keep_prices=True).expect(200)["total"] == "240.00"
    assert desk.change(desk.book(), rooms=[room(plan="SAVER")]).expect(200)["total"] == "230.00"
    assert desk.change(desk.book("2027-04-01", "2027-04-03"), rooms=[room("STE")]).expect(200)["total"] == "590.00"
