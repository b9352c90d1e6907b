"""What a booking takes from the property file: turnover, payment terms, private plans and languages."""

from EndToEnd.inn import SETTINGS, open_inn, order, reason_codes, room

FLEX = SETTINGS["plans"][0]


def test_turnover_and_gaps_reach_into_months_that_the_stay_does_not(vacancy):
    desk = open_inn(vacancy, rooms=[{"code": "DBL", "count": 1, "turnover_nights": 3, "gap_min_nights": 1}])
    booking = desk.book("2027-03-28", "2027-03-30")
    desk.change(booking, check_in="2027-05-01", check_out="2027-05-30").expect(200)
    assert reason_codes(desk.post(order("2027-06-01", "2027-06-02")).expect(409)) == ["sold_out"]

    desk.act(booking, "cancel").expect(200)
    desk.book("2027-06-01", "2027-06-02")
    assert desk.act(booking, "reinstate").expect(409)["reasons"][0]["dates"] == ["2027-06-01"]


def test_a_change_keeps_the_payment_terms_that_were_booked(vacancy):
    desk = open_inn(vacancy, plans=[FLEX | {"payments": [{"percent": 25}, {"days_before": 14, "percent": 100}]}])
    booking = desk.book()
    vacancy.load(SETTINGS | {"plans": [FLEX | {"payments": []}]})
    moved = desk.change(booking, check_in="2027-04-01", check_out="2027-04-05").expect(200)
    assert moved["rooms"][0]["payments"] == [
        {"due": None, "amount": "100.00"},
        {"due": "2027-03-18", "amount": "300.00"},
    ]


def test_a_private_plan_needs_its_code_or_the_desk_but_only_once(vacancy):
    firm = {"code": "FIRM", "promo_code": "ACME", "derived": {"from": "FLEX", "percent": -20}}
    desk = open_inn(vacancy, plans=[FLEX, firm])
    site = desk.using(vacancy.key("book"))
    rooms = [room(plan="FIRM")]
    site.post(order(rooms=rooms)).expect(422, "unknown_plan")
    assert site.book(rooms=rooms, promo_code="acme")["total"] == "160.00"
    by_desk = desk.book(rooms=rooms)
    assert site.change(by_desk, check_out="2027-03-04").expect(200)["total"] == "240.00"


def test_a_booking_and_its_refusal_follow_the_language(vacancy):
    cleaning = {"code": "CLEAN", "name": {"en": "Cleaning", "de": "Reinigung"}, "kind": "fee", "amount": "40"}
    desk = open_inn(vacancy, charges=[cleaning | {"per": "stay"}])
    suite = order(rooms=[room("STE")])
    booking = desk.post(suite, lang="de-AT").expect(201)
    assert booking["rooms"][0]["charges"][0]["name"] == "Reinigung"
    assert desk.read(booking).json["rooms"][0]["charges"][0]["name"] == "Cleaning"
    assert desk.bookings(lang="de")[0]["rooms"][0]["charges"][0]["name"] == "Reinigung"

    def message(lang):
        return desk.post(suite, lang=lang).expect(409)["reasons"][0]["message"]

    quoted = desk.quote(room="STE", lang="de")["unavailable"][0]["reasons"][0]["message"]
    assert message("de") == quoted != message("en")
