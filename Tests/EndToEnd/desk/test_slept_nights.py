"""The guest is in a double from 4 to 9 January, and today is the 7th."""

import pytest
from EndToEnd.inn import SETTINGS, amend, at, open_inn, reason_codes, room
from EndToEnd.matching import assert_matches

CHARGES = [
    {"code": "CLEAN", "kind": "fee", "amount": "30", "per": "stay"},
    {"code": "BIKE", "kind": "fee", "amount": "10", "per": "night", "optional": True},
    {"code": "CITY", "kind": "tax", "amount": "1.50", "per": "guest_night"},
    {"code": "LEVY", "kind": "tax", "percent": 10, "on": ["BIKE"]},
]
WITH_A_BIKE = {"extras": [{"code": "BIKE", "count": 1}]}
PLANS = [{"code": "FLEX"}]


def in_house(vacancy, **settings):
    desk = open_inn(vacancy, **{"charges": CHARGES, "plans": PLANS} | settings)
    booking = desk.book("2027-01-04", "2027-01-09", [room(**WITH_A_BIKE)])
    desk.act(booking, "check-in").expect(200)
    desk = at(vacancy, desk, "2027-01-07T09:00:00Z")
    return desk, desk.read(booking).expect(200)


def charges(booking):
    return {line["code"]: line["amount"] for line in booking["rooms"][0]["charges"]}


def report(desk, last="2027-01-06"):
    span = {"from": "2027-01-04", "to": last}
    return desk.server.get(f"{desk.path}/report", key=desk.key, **span)["rows"]


@pytest.mark.parametrize(
    "change",
    [
        {"check_out": "2027-01-06"},
        {"rooms": [room(price="20", **WITH_A_BIKE)], "from": "2027-01-06"},
        {"rooms": [room()], "from": "2027-01-05"},
    ],
    ids=["dropped", "repriced", "without its extra"],
)
def test_a_slept_night_changes_only_when_the_desk_forces_it(vacancy, change):
    desk, booking = in_house(vacancy)
    before = report(desk)
    assert reason_codes(desk.change(booking, **change).expect(409, "unavailable")) == ["past"]
    assert (desk.read(booking).json, report(desk)) == (booking, before)

    assert desk.change(booking, **change, force=["past"]).expect(200)["forced"] == ["past"]
    assert report(desk) != before


def test_repricing_passes_over_the_nights_that_were_slept(vacancy):
    desk, booking = in_house(vacancy)
    before = report(desk)
    dearer = [each | {"amount": "50"} if "amount" in each else each for each in CHARGES]
    vacancy.load(SETTINGS | {"charges": dearer, "plans": PLANS})
    amend(vacancy, "room,from,to,price\nDBL,2027-01-01,2027-01-31,160\n")
    repriced = desk.change(booking, reprice=True).expect(200)
    prices = [night["price"] for night in repriced["rooms"][0]["nights"]]
    assert prices == ["100.00"] * 3 + ["160.00"] * 2
    expected = {"CLEAN": "30.00", "BIKE": "130.00", "CITY": "209.00", "LEVY": "75.00"}
    assert charges(repriced) == expected
    assert report(desk) == before


def test_a_shorter_stay_loses_its_discount_only_on_nights_still_to_come(vacancy):
    five_nights = {"code": "FIVE", "percent": 20, "min_nights": 5}
    desk, booking = in_house(vacancy, promotions=[five_nights])
    shorter = desk.change(booking, check_out="2027-01-08").expect(200)
    discounts = [night["discount"] for night in shorter["rooms"][0]["nights"]]
    assert discounts == ["20.00"] * 3 + ["0.00"]


def test_an_early_departure_owes_the_price_of_the_rest_but_not_its_nightly_charges(vacancy):
    desk, booking = in_house(vacancy)
    assert booking["total"] == "650.00"
    left = desk.act(booking, "check-out").expect(200)
    assert_matches(left, {"left_on": "2027-01-07", "check_out": "2027-01-09", "owed": "622.00"})
    assert charges(left) == {"CLEAN": "30.00", "BIKE": "30.00", "CITY": "9.00", "LEVY": "53.00"}
    penalties = [row["penalties"] for row in report(desk, "2027-01-08")]
    assert penalties == ["0.00", "0.00", "0.00", "220.00", "0.00"]


def test_waiving_forgives_the_rest_and_a_penalty_that_had_started(vacancy):
    desk, booking = in_house(vacancy, plans=[{"code": "FLEX", "cancellation": [{"percent": 100}]}])
    desk.change(booking, check_out="2027-01-10").expect(200)
    left = desk.act(booking, "check-out", {"waive": True}).expect(200)
    assert_matches(left, {"total": "402.00", "owed": "402.00"})
    assert {row["penalties"] for row in report(desk, "2027-01-10")} == {"0.00"}


def test_a_guest_who_leaves_on_arrival_owes_only_the_charge_per_stay_if_waived(vacancy):
    desk = open_inn(vacancy, charges=CHARGES, plans=PLANS)
    booking = desk.book("2027-01-04", "2027-01-06")
    desk.act(booking, "check-in").expect(200)
    assert desk.act(booking, "check-out", {"waive": True}).expect(200)["owed"] == "30.00"


@pytest.mark.parametrize("body", [None, {"waive": True}])
def test_reinstating_takes_a_check_out_back_if_the_room_is_still_free(vacancy, body):
    desk, booking = in_house(vacancy)
    desk.act(booking, "check-out", body).expect(200)
    others = desk.book("2027-01-08", "2027-01-09", [room(), room()])
    refusal = desk.act(booking, "reinstate").expect(409, "unavailable")
    assert_matches(refusal["reasons"], [{"code": "sold_out", "dates": ["2027-01-08"]}])

    desk.act(others, "cancel").expect(200)
    back = desk.act(booking, "reinstate").expect(200)
    assert_matches(back, {"status": "checked_in", "left_on": None, "owed": "650.00"})
    assert charges(back) == charges(booking)
    assert desk.free("2027-01-08") == 1
