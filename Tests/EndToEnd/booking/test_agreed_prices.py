"""A change alters the price of only what it changes, and never makes a stay cheaper to leave."""

import pytest
from EndToEnd.inn import SETTINGS, amend, open_inn, room
from EndToEnd.matching import assert_matches

CLEAN = {"code": "CLEAN", "kind": "fee", "amount": "30", "per": "stay"}
CITY = {"code": "CITY", "kind": "tax", "amount": "1.50", "per": "guest_night"}
BIKE = {"code": "BIKE", "kind": "fee", "amount": "7", "per": "night", "optional": True}
BIKE |= {"max_count": 3}
SAUNA = {"code": "SAUNA", "kind": "fee", "amount": "11", "per": "night", "rooms": ["STE"]}
FROM_AN_AGENCY = "reference,room,plan,check_in,nights,adults,total\nA,DBL,FLEX,2027-03-01,2,2,171\n"
NON_REFUNDABLE = [{"code": "FLEX", "cancellation": [{"percent": 100}]}]


def prices(booking):
    return [night["price"] for part in booking["rooms"] for night in part["nights"]]


def charges(booking):
    return {line["code"]: line["amount"] for line in booking["rooms"][0]["charges"]}


def bikes(count):
    return room(extras=[{"code": "BIKE", "count": count}])


def set_march_prices(vacancy, **cells):
    row = ",".join(map(str, cells.values()))
    amend(vacancy, f"room,plan,from,to,{','.join(cells)}\nDBL,FLEX,2027-03-01,2027-03-31,{row}\n")


def test_old_nights_keep_their_rates_and_new_nights_take_todays(vacancy):
    desk = open_inn(vacancy, charges=[CLEAN, CITY])
    booking = desk.book()
    dearer = [CLEAN | {"amount": "75"}, CITY | {"amount": "4"}, CLEAN | {"code": "LINEN"}]
    vacancy.load(SETTINGS | {"charges": dearer})
    set_march_prices(vacancy, price=130)

    longer = desk.change(booking, check_out="2027-03-04").expect(200)
    assert prices(longer) == ["100.00", "100.00", "130.00"]
    assert charges(longer) == {"CLEAN": "30.00", "CITY": "14.00"}

    elsewhen = desk.change(booking, check_in="2027-03-20", check_out="2027-03-21").expect(200)
    assert charges(elsewhen) == {"CLEAN": "30.00", "CITY": "8.00"}

    repriced = desk.change(booking, reprice=True).expect(200)
    assert charges(repriced) == {"CLEAN": "75.00", "CITY": "8.00", "LINEN": "30.00"}


def test_an_extra_keeps_its_rate_when_its_count_changes_or_it_is_withdrawn(vacancy):
    desk = open_inn(vacancy, charges=[BIKE])
    booking = desk.book(rooms=[bikes(1)])
    without = desk.book()
    vacancy.load(SETTINGS | {"charges": [BIKE | {"amount": "20"}]})
    assert charges(desk.change(booking, rooms=[bikes(2)]).expect(200)) == {"BIKE": "28.00"}
    assert charges(desk.change(without, rooms=[bikes(1)]).expect(200)) == {"BIKE": "40.00"}

    vacancy.load(SETTINGS)
    assert charges(desk.change(booking, check_out="2027-03-04").expect(200)) == {"BIKE": "42.00"}


@pytest.mark.parametrize(
    ("today", "price"),
    [
        ({"price_1": 140, "price_2": 165, "price_3": 200}, "75.00"),
        ({"price_1": 40, "price_2": 140, "price_3": 140}, "40.00"),
        ({"price_1": 55, "price_2": "-", "price_3": "-"}, "55.00"),
    ],
    ids=["by the difference", "afresh if that leaves nothing", "afresh if there is none"],
)
def test_a_smaller_party_moves_the_price(vacancy, today, price):
    desk = open_inn(vacancy)
    booking = desk.book()
    set_march_prices(vacancy, **today)
    assert prices(desk.change(booking, rooms=[room(adults=1)]).expect(200)) == [price] * 2


@pytest.mark.parametrize("wish", [room(adults=1), room("STE"), room(plan="SAVER")])
def test_an_agreed_price_and_another_systems_total_stay_until_repriced(vacancy, wish):
    desk = open_inn(vacancy, FROM_AN_AGENCY)
    set_march_prices(vacancy, price_1=60)
    agreed = desk.book("2027-03-10", "2027-03-12", [room(prices=["81", "90"])])
    for booking in (agreed, *desk.bookings(reference="A")):
        assert prices(desk.change(booking, rooms=[wish]).expect(200)) == prices(booking)
        quoted = desk.book("2027-03-20", "2027-03-22", [wish])
        assert prices(desk.change(booking, reprice=True).expect(200)) == prices(quoted)
        desk.act(quoted, "cancel").expect(200)


def test_a_new_room_type_has_its_own_price_and_charges_unless_the_desk_keeps_them(vacancy):
    desk = open_inn(vacancy, charges=[CLEAN, SAUNA])
    paid = desk.book()
    free = desk.book("2027-04-01", "2027-04-03")
    vacancy.load(SETTINGS | {"charges": [CLEAN | {"amount": "75"}, SAUNA]})

    upgraded = desk.change(paid, rooms=[room("STE")]).expect(200)
    assert prices(upgraded) == ["250.00"] * 2
    assert charges(upgraded) == {"CLEAN": "30.00", "SAUNA": "22.00"}
    assert desk.change(paid, rooms=[room()]).expect(200)["total"] == "230.00"

    upgrade = {"rooms": [room("STE")], "keep_prices": True}
    desk.using(vacancy.key("book")).change(free, **upgrade).expect(403, "forbidden")
    gift = desk.change(free, **upgrade).expect(200)
    assert_matches(gift, {"total": "230.00", "rooms": [{"room": "STE"}]})


def test_an_id_says_which_room_is_meant(vacancy):
    desk = open_inn(vacancy)
    booking = desk.book(rooms=[room(price="60"), room(price="90")])
    cheap, dear = (each["id"] for each in booking["rooms"])
    for ids in ([dear, dear], [dear + cheap]):
        desk.change(booking, rooms=[room(id=each) for each in ids]).expect(400, "invalid_body")

    kept = desk.change(booking, rooms=[room("STE", id=dear)]).expect(200)
    assert_matches(kept, {"total": "180.00", "rooms": [{"id": dear, "room": "STE"}]})
    added = desk.change(booking, rooms=[room("STE", id=dear), room()]).expect(200)["rooms"][1]
    assert added["total"] == "200.00" and added["id"] not in (cheap, dear)


def test_a_shorter_stay_still_owes_the_penalty_that_had_started(vacancy):
    desk = open_inn(vacancy, plans=NON_REFUNDABLE)
    shop = desk.using(vacancy.key("book"))
    booking = shop.book("2027-03-01", "2027-03-07")
    shorter = shop.change(booking, check_out="2027-03-03").expect(200)
    assert_matches(shorter, {"total": "200.00", "minimum_penalty": "600.00", "owed": "600.00"})
    assert shop.change(booking, check_out="2027-03-08").expect(200)["owed"] == "700.00"
    assert shop.change(booking, check_out="2027-03-03").expect(200)["owed"] == "700.00"

    shop.change(booking, penalty="0").expect(403, "forbidden")
    assert desk.change(booking, penalty="350").expect(200)["owed"] == "350.00"
    assert desk.change(booking, penalty="0").expect(200)["owed"] == "200.00"


def test_a_price_that_the_desk_agrees_lowers_what_is_owed(vacancy):
    desk = open_inn(vacancy, plans=NON_REFUNDABLE)
    cheaper = desk.change(desk.book(), rooms=[room(price="65")]).expect(200)
    assert_matches(cheaper, {"total": "130.00", "owed": "130.00", "cancellation_fee": "130.00"})


@pytest.mark.parametrize("step", ["check-in", "no-show", "cancel"])
def test_any_step_takes_a_penalty(vacancy, step):
    desk = open_inn(vacancy, plans=NON_REFUNDABLE)
    booking = desk.book("2027-01-04", "2027-01-09")
    desk.change(booking, check_out="2027-01-05").expect(200)
    assert desk.act(booking, step, {"penalty": "140"}).expect(200)["owed"] == "140.00"
