"""PATCH P/bookings/{id}: a change is tested only on what it adds."""

import pytest
from EndToEnd.inn import GUEST, SETTINGS, amend, at, open_inn, reason_codes, room


@pytest.fixture
def desk(vacancy):
    return open_inn(vacancy)


def prices(booking, index=0):
    return [night["price"] for night in booking["rooms"][index]["nights"]]


EARLIER = {"check_in": "2027-03-09"}
LATER = {"check_out": "2027-03-14"}
SHORTER = {"check_out": "2027-03-12"}
RENAMED = {"guest": GUEST | {"name": "Guest Two"}}
ONE_ADULT = {"rooms": [room(adults=1)]}
OTHER_PLAN = {"rooms": [room(plan="SAVER")]}
SECOND_ROOM = {"rooms": [room(), room()]}


# One double is booked from the 10th to the 13th. Then this value is loaded, and each change is tried.
@pytest.mark.parametrize(
    ("column", "day", "value", "reason", "refused", "accepted"),
    [
        ("stop_sell", 11, "yes", "stop_sell", [OTHER_PLAN, SECOND_ROOM], [EARLIER, LATER, ONE_ADULT]),
        ("stop_sell", 13, "yes", "stop_sell", [LATER], [EARLIER, OTHER_PLAN]),
        ("price", 11, "-", "no_price", [OTHER_PLAN, SECOND_ROOM], [EARLIER, LATER, RENAMED]),
        ("price", 9, "-", "no_price", [EARLIER], [LATER]),
        ("rooms", 11, 0, "sold_out", [SECOND_ROOM], [EARLIER, LATER, ONE_ADULT]),
        ("rooms", 11, 1, "sold_out", [SECOND_ROOM], [OTHER_PLAN]),
        ("rooms", 13, 0, "sold_out", [LATER], [EARLIER, SECOND_ROOM]),
        ("closed_to_arrival", 10, "yes", "closed_to_arrival", [OTHER_PLAN, SECOND_ROOM], [LATER, EARLIER]),
        ("closed_to_arrival", 9, "yes", "closed_to_arrival", [EARLIER], [LATER]),
        ("closed_to_departure", 13, "yes", "closed_to_departure", [OTHER_PLAN], [EARLIER, LATER]),
        ("closed_to_departure", 12, "yes", "closed_to_departure", [SHORTER], [LATER]),
        ("min_stay_through", 11, 7, "min_stay", [EARLIER, LATER, SHORTER, OTHER_PLAN], [RENAMED, ONE_ADULT]),
        ("max_stay_arrival", 10, 3, "max_stay", [LATER], [EARLIER, SHORTER]),
        ("stay_lengths", 10, "7", "stay_length", [LATER, SHORTER], [EARLIER, ONE_ADULT]),
    ],
)
@pytest.mark.slow
def test_which_rules_a_change_meets(vacancy, desk, column, day, value, reason, refused, accepted):
    for change in refused + accepted:
        row = f"room,plan,date,{column}\nDBL,FLEX,2027-03-{day:02},"
        amend(vacancy, row + ("100" if column == "price" else "-"))
        booking = desk.book("2027-03-10", "2027-03-13")
        amend(vacancy, f"{row}{value}")
        before = desk.read(booking).json
        reply = desk.change(booking, **change)
        if change in refused:
            assert reason_codes(reply.expect(409, "unavailable")) == [reason], change
            assert desk.read(booking).json == before
        else:
            assert reply.status == 200, (change, reply.body)
        desk.act(booking, "cancel").expect(200)


def test_moving_frees_the_old_nights_and_counts_its_own_room_as_free(desk):
    booking = desk.book("2027-02-27", "2027-03-02", rooms=[room("STE")])
    moved = desk.change(booking, check_in="2027-03-01", check_out="2027-03-04").expect(200)
    assert (moved["id"], moved["reference"], moved["status"]) == (booking["id"], booking["reference"], "confirmed")
    assert moved["revision"] > booking["revision"] and "token" not in moved
    nights = ("2027-02-28", "2027-03-01", "2027-03-03", "2027-03-04")
    assert [desk.free(night, "STE") for night in nights] == [1, 0, 0, 1]
    desk.using(booking["token"]).read(booking).expect(200)


def test_changing_rooms_moves_the_demand(desk):
    booking = desk.book(rooms=[room(), room()])
    assert desk.change(booking, rooms=[room("STE"), room()]).expect(200)["total"] == "700.00"
    assert (desk.free("2027-03-01"), desk.free("2027-03-01", "STE")) == (1, 0)


def test_size_is_tested_only_if_the_party_changes(vacancy, desk):
    booking = desk.book(rooms=[room(adults=3)])
    assert reason_codes(desk.change(booking, rooms=[room(adults=4)]).expect(409)) == ["party_too_large"]
    double, suite = SETTINGS["rooms"]
    vacancy.load(SETTINGS | {"rooms": [double | {"max_guests": 2}, suite]})
    desk.change(booking, check_out="2027-03-02").expect(200)


def test_nights_that_stay_keep_their_price_until_repriced(vacancy, desk):
    booking = desk.book()
    amend(vacancy, "room,from,to,price\nDBL,2027-03-01,2027-03-31,150\n")
    assert prices(desk.change(booking, check_out="2027-03-04").expect(200)) == ["100.00", "100.00", "150.00"]
    assert desk.change(booking, **RENAMED).expect(200)["total"] == "350.00"
    assert desk.change(booking, reprice=True, expected_total="350.00").expect(409, "price_changed")["total"] == "450.00"
    assert desk.read(booking).json["total"] == "350.00"
    assert prices(desk.change(booking, reprice=True, expected_total="450.00").expect(200)) == ["150.00"] * 3


def test_another_product_pays_today_s_price_and_the_other_rooms_do_not(vacancy, desk):
    booking = desk.book(rooms=[room(), room("STE")])
    amend(vacancy, "room,from,to,price\n*,2027-03-01,2027-03-31,300\n")
    changed = desk.change(booking, rooms=[room(plan="SAVER"), room("STE")]).expect(200)
    assert (prices(changed, 0), prices(changed, 1)) == (["270.00"] * 2, ["250.00"] * 2)
    assert prices(desk.change(booking, rooms=[room("STE")]).expect(200)) == ["250.00"] * 2
    assert prices(desk.change(booking, rooms=[room("STE", "SAVER")]).expect(200)) == ["270.00"] * 2


def test_its_promotions_and_the_charges_are_worked_out_again(vacancy):
    promotions = [
        {"code": "WEEK", "free_nights": {"stay": 7, "free": 1}},
        {"code": "CLUB", "percent": 10, "group": "club", "promo_code": "FRIENDS"},
    ]
    charges = [{"code": "CITY", "kind": "tax", "amount": "2.00", "per": "guest_night"}]
    desk = open_inn(vacancy, promotions=promotions, charges=charges)
    booking = desk.book("2027-03-01", "2027-03-08", promo_code="FRIENDS")
    assert booking["total"] == "568.00"
    vacancy.load(SETTINGS | {"charges": charges})
    assert desk.change(booking, check_out="2027-03-15").expect(200)["total"] == "1136.00"
    assert desk.change(booking, check_out="2027-03-06").expect(200)["total"] == "470.00"


def test_an_early_bird_survives_a_late_change_that_keeps_the_arrival(vacancy):
    plans = [{"code": "FLEX", "min_advance_days": 14}]
    desk = open_inn(vacancy, plans=plans, promotions=[{"code": "EARLY", "percent": 10, "min_advance_days": 30}])
    booking = desk.book()
    late = at(vacancy, desk, "2027-02-27T09:00:00Z")
    assert late.change(booking, check_out="2027-03-04").expect(200)["total"] == "270.00"
    assert reason_codes(late.change(booking, check_in="2027-03-02").expect(409)) == ["min_advance"]


def test_a_guest_in_the_house_can_stay_longer_but_not_arrive_earlier(vacancy, desk):
    booking = desk.book()
    in_house = at(vacancy, desk, "2027-03-02T09:00:00Z")
    in_house.act(booking, "check-in").expect(200)
    longer = in_house.change(booking, check_out="2027-03-05").expect(200)
    assert (longer["status"], longer["total"]) == ("checked_in", "400.00")
    in_house.change(booking, check_in="2027-02-28").expect(409)


def test_a_change_never_extends_a_hold(vacancy, desk):
    hold = desk.book(hold=True)
    vacancy.load(SETTINGS | {"hold_seconds": 86_400})
    changed = desk.change(hold, check_out="2027-03-05").expect(200)
    assert (changed["status"], changed["expires_at"]) == ("held", hold["expires_at"])


@pytest.mark.parametrize(
    "changes",
    [
        [{"check_in": "2027-09-01", "check_out": "2027-09-05"}],
        [{"check_out": "2027-01-05"}],
        [{"check_in": "2027-09-01", "check_out": "2027-09-05"}, {"check_out": "2027-09-02"}],
        [{"rooms": [room(plan="SAVER")]}],
    ],
    ids=["moved away", "shortened", "twice", "another plan"],
)
def test_a_change_never_lowers_a_penalty_that_has_started(desk, changes):
    booking = desk.book("2027-01-04", "2027-01-08")
    for change in changes:
        assert desk.change(booking, **change).expect(200)["minimum_penalty"] == "400.00"
    assert desk.act(booking, "cancel").expect(200)["penalty"] == "400.00"


def test_deadlines_move_with_the_arrival_under_the_terms_it_was_made_with(vacancy, desk):
    booking = desk.book()
    vacancy.load(SETTINGS | {"plans": [{"code": "FLEX", "cancellation": [{"percent": 100}]}]})
    moved = desk.change(booking, check_in="2027-06-10", check_out="2027-06-13").expect(200)
    assert moved["rooms"][0]["cancellation"] == [
        {"from": "2027-06-03T14:00:00Z", "penalty": "100.00"},
        {"from": "2027-06-09T14:00:00Z", "penalty": "300.00"},
    ]


def test_malformed_changes(desk):
    booking = desk.book()
    desk.change(booking, check_in="2027-03-03").expect(422, "stay_too_short")
    desk.change(booking, check_out="2027-04-01").expect(422, "stay_too_long")
    desk.change(booking, rooms=[room("NOPE")]).expect(422, "unknown_room")
    for change in ({"status": "cancelled"}, {"rooms": []}, {"hold": True}, {"guest": {"name": ""}}):
        desk.change(booking, **change).expect(400, "invalid_body")
    assert desk.read(booking).json["revision"] == booking["revision"]
