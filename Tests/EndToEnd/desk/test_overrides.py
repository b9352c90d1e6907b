"""What the desk may add to a booking: rules to overrule, agreed prices, a room's own dates, a reference."""

import pytest
from EndToEnd.inn import amend, open_inn, order, reason_codes, room
from EndToEnd.matching import assert_matches

TAXED = {"charges": [{"code": "TAX", "kind": "tax", "percent": 10}], "promotions": [{"code": "ALL", "percent": 20}]}


def nights(booking, index=0):
    return [(night["price"], night["discount"]) for night in booking["rooms"][index]["nights"]]


@pytest.mark.parametrize(
    "more",
    [
        {"force": []},
        {"reference": "PO-1"},
        {"source": "phone"},
        {"rooms": [room(price="50")]},
        {"rooms": [room(prices=["50", "60"])]},
        {"rooms": [room(check_out="2027-03-02")]},
    ],
)
def test_only_the_desk_may_ask(vacancy, more):
    desk = open_inn(vacancy)
    site = desk.using(vacancy.key("book"))
    booking = site.book()
    site.post(order(**more)).expect(403, "forbidden")
    site.change(booking, **more).expect(403, "forbidden")
    desk.using(vacancy.key("desk")).change(booking, **more).expect(200)


def test_a_reason_that_is_not_named_still_refuses(vacancy):
    desk = open_inn(vacancy, "room,plan,date,stop_sell,min_stay_arrival\nSTE,FLEX,2027-03-01,yes,5\n")
    suite = {"rooms": [room("STE")]}
    assert reason_codes(desk.post(order(**suite, force=["stop_sell"])).expect(409)) == ["min_stay"]

    booking = desk.book(**suite, force=["min_stay", "past", "stop_sell"])
    assert booking["forced"] == booking["history"][0]["forced"] == ["stop_sell", "min_stay"]
    assert reason_codes(desk.post(order(**suite, force=["min_stay", "stop_sell"])).expect(409)) == ["sold_out"]

    desk.book(**suite, force=["sold_out", "min_stay", "stop_sell"])
    assert "Oversold by 1 room" in vacancy.run("check", "inn", status=None).stdout


def test_no_price_cannot_be_forced_but_a_price_can_be_given(vacancy):
    desk = open_inn(vacancy)
    stay = ("2027-12-31", "2028-01-02")
    assert reason_codes(desk.post(order(*stay, force=["no_price"])).expect(409)) == ["no_price"]
    assert desk.book(*stay, rooms=[room(price="80")])["total"] == "160.00"
    desk.post(order(force=["everything"])).expect(400, "invalid_body")


def test_a_party_that_is_too_large_needs_a_price_to_be_forced_in(vacancy):
    desk = open_inn(vacancy)
    five = room(adults=5)
    assert reason_codes(desk.post(order(rooms=[five], force=["party_too_large"])).expect(409)) == ["no_price"]
    booking = desk.book(rooms=[five | {"price": "130"}], force=["party_too_large"])
    assert_matches(booking, {"total": "260.00", "forced": ["party_too_large"]})


def test_a_change_that_was_forced_is_in_the_history(vacancy):
    desk = open_inn(vacancy, "room,plan,date,stop_sell\nDBL,FLEX,2027-03-03,yes\n")
    booking = desk.book()
    night_shift = desk.using(vacancy.key("desk", "--name", "Night shift"))
    changed = night_shift.change(booking, check_out="2027-03-04", force=["stop_sell"]).expect(200)
    assert changed["forced"] == ["stop_sell"]
    assert_matches(changed["history"], [{}, {"status": "confirmed", "forced": ["stop_sell"], "by": "Night shift"}])
    assert "by" not in desk.using(booking["token"]).read(booking).expect(200)["history"][1]


def test_an_agreed_price_gets_charges_and_no_promotion_and_outlasts_changes(vacancy):
    desk = open_inn(vacancy, **TAXED)
    booking = desk.book(rooms=[room(prices=["70", "0"])])
    assert (nights(booking), booking["total"]) == ([("70.00", "0.00"), ("0.00", "0.00")], "77.00")

    longer = desk.change(booking, check_out="2027-03-04").expect(200)
    assert nights(longer) == [("70.00", "0.00"), ("0.00", "0.00"), ("100.00", "0.00")]
    assert nights(desk.change(booking, rooms=[room(adults=1)]).expect(200)) == nights(longer)
    assert nights(desk.change(booking, reprice=True).expect(200)) == [("100.00", "20.00")] * 3


@pytest.mark.parametrize(
    "wrong",
    [
        {"prices": ["70"]},
        {"price": "-1"},
        {"price": "1.234"},
        {"price": "1", "prices": ["1", "1"]},
        {"check_in": "2027-02-28"},
        {"check_out": "2027-03-04"},
    ],
)
def test_a_room_that_does_not_fit_its_booking_is_refused(vacancy, wrong):
    desk = open_inn(vacancy)
    desk.post(order(rooms=[room(**wrong)])).expect(400, "invalid_body")
    assert desk.bookings() == []


def test_a_stay_of_up_to_366_nights(vacancy):
    desk = open_inn(vacancy, **TAXED)
    force = {"force": ["stay_too_long"]}
    desk.post(order("2027-02-01", "2027-04-02")).expect(422, "stay_too_long")
    desk.post(order("2027-02-01", "2028-02-03", **force)).expect(422, "stay_too_long")

    booking = desk.book("2027-02-01", "2027-04-02", **force)
    assert_matches(booking, {"nights": 60, "total": "5280.00", "forced": ["stay_too_long"]})
    assert desk.free("2027-04-01") == 1
    desk.change(booking, check_out="2027-04-03").expect(422, "stay_too_long")
    assert desk.change(booking, rooms=[room(adults=1)]).expect(200)["total"] == "5280.00"
    assert desk.book("2027-02-01", "2028-02-02", rooms=[room(price="10")], **force)["total"] == "4026.00"


def test_a_room_with_dates_of_its_own(vacancy):
    desk = open_inn(vacancy)
    booking = desk.book("2027-03-01", "2027-03-05", rooms=[room(), room("STE", check_in="2027-03-03")])
    assert booking["total"] == "900.00"
    assert [desk.free("2027-03-02", "STE"), desk.free("2027-03-03", "STE")] == [1, 0]

    longer = desk.change(booking, check_out="2027-03-06").expect(200)
    assert [(each["check_in"], each["check_out"]) for each in longer["rooms"]] == [
        ("2027-03-01", "2027-03-06"),
        ("2027-03-03", "2027-03-06"),
    ]
    desk.change(booking, check_out="2027-03-02").expect(409, "invalid_transition")


def test_a_reference_is_used_once(vacancy):
    desk = open_inn(vacancy)
    amend(vacancy, "reference,room,check_in,nights\nOLD-1,DBL,2027-05-01,1\n")
    body = order(reference="PO 7/ü", source="phone")
    first = desk.post(body, "same").expect(201)
    assert desk.post(body, "same").expect(200)["id"] == first["id"]
    desk.post(body).expect(409, "reference_taken")
    desk.change(first, reference="OLD-1").expect(409, "reference_taken")
    desk.post(order(reference="x" * 65)).expect(400, "invalid_body")

    desk.change(first, reference="PO-8").expect(200)
    assert_matches(desk.bookings(reference="PO-8"), [{"id": first["id"], "source": "phone"}])
    assert desk.book(reference="PO 7/ü")["source"] == "direct"


def test_two_clerks_cannot_overwrite_each_other(vacancy):
    desk = open_inn(vacancy)
    booking = desk.book()
    seen = desk.read(booking).headers["ETag"]

    def rename(name, tag):
        path = f"{desk.path}/bookings/{booking['id']}"
        return desk.server.request("PATCH", path, {"guest": {"name": name}}, {"If-Match": tag}, desk.key)

    first = rename("Guest Two", seen)
    first.expect(200)
    for stale in (seen, "nonsense"):
        rename("Guest Three", stale).expect(412, "precondition_failed")
    assert desk.read(booking).json["guest"] == {"name": "Guest Two"}
    rename("Guest Three", f"{seen}, W/{first.headers['ETag']}").expect(200)
    rename("Guest Four", "*").expect(200)


def test_no_stay_can_be_forced_before_the_year_2000(vacancy):
    desk = open_inn(vacancy)
    agreed = [room(price="50")]
    desk.post(order("1900-01-01", "1900-01-02", agreed, force=["past"])).expect(400, "invalid_body")
    booking = desk.book("2000-01-01", "2000-01-02", agreed, force=["past"])
    desk.change(booking, check_in="1999-12-31", rooms=agreed, force=["past"]).expect(400, "invalid_body")
    assert [each["check_in"] for each in desk.bookings()] == ["2000-01-01"]
