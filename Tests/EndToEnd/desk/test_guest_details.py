"""A booking's language, notes, country and address: who may read and write them."""

import pytest
from EndToEnd.inn import GUEST, open_inn, order
from EndToEnd.matching import assert_matches

ABROAD = {"country": "NO", "address": "Storgata 1\n0155 Oslo"}


@pytest.fixture
def desk(vacancy):
    return open_inn(vacancy, public_booking="confirm")


def test_a_booking_keeps_the_language_that_it_was_made_in(vacancy, desk):
    assert desk.book()["lang"] is None
    shop = desk.using(vacancy.key("book"))
    booking = shop.post(order(), lang="de-AT").expect(201)
    assert shop.change(booking, lang="fr", check_out="2027-03-04").expect(200)["lang"] == "de-AT"

    def set_language(caller, lang):
        path = f"{desk.path}/bookings/{booking['id']}"
        return desk.server.request("PATCH", path, {"lang": lang}, key=caller.key)

    set_language(shop, "it").expect(403, "forbidden")
    set_language(desk, "not a language").expect(400, "invalid_body")
    assert set_language(desk, "it").expect(200)["lang"] == "it"
    assert set_language(desk, "").expect(200)["lang"] is None


def test_only_the_desk_reads_and_writes_the_staff_note(vacancy, desk):
    shop = desk.using(vacancy.key("book"))
    shop.post(order(staff_note="Friend of the owner")).expect(403, "forbidden")
    booking = desk.book(staff_note="Ask for a deposit", guest=GUEST | {"note": "Top floor"})
    shop.change(booking, staff_note="").expect(403, "forbidden")
    noted = desk.change(booking, staff_note="Deposit is paid").expect(200)
    assert noted["staff_note"] == "Deposit is paid"

    guest = desk.using(booking["token"])
    for reply in (shop.read(booking), shop.change(booking, check_out="2027-03-04")):
        assert "staff_note" not in reply.expect(200) and b"eposit" not in reply.body
        assert reply.json["guest"]["note"] == "Top floor"
    for reply in (guest.read(booking), guest.act(booking, "cancel")):
        assert "note" not in reply.expect(200)["guest"]
        assert b"eposit" not in reply.body and b"Top floor" not in reply.body
    assert desk.change(booking, staff_note="").expect(200)["staff_note"] is None


def test_a_guest_who_confirms_leaves_the_note_that_they_cannot_see(desk):
    hold = desk.book(hold=True, guest=GUEST | {"note": "Rang twice"})
    desk.using(hold["token"]).act(hold, "confirm", {"guest": {"name": "Guest Two"}}).expect(200)
    assert desk.read(hold).json["guest"] == {"name": "Guest Two", "note": "Rang twice"}


def test_country_and_address_stay_until_they_are_named(desk):
    booking = desk.book(guest=GUEST | ABROAD)
    renamed = desk.change(booking, guest={"name": "Guest Two"}).expect(200)
    assert renamed["guest"] == {"name": "Guest Two"} | ABROAD
    cleared = desk.change(booking, guest={"name": "Guest Two", "country": "", "address": ""})
    assert cleared.expect(200)["guest"] == {"name": "Guest Two"}


@pytest.mark.parametrize("country", ["Norway", "N", "12", "QQ"])
def test_a_country_is_an_iso_code(desk, country):
    desk.post(order(guest=GUEST | {"country": country})).expect(400, "invalid_body")


def test_erasure_takes_the_address_and_the_staff_note_and_leaves_the_statistics(vacancy, desk):
    booking = desk.book("2027-01-04", "2027-01-30", guest=GUEST | ABROAD, staff_note="Sleepwalks")
    desk.change(booking, guest=GUEST | {"address": "Kirkegata 2"}, staff_note="Snores").expect(200)
    for step in ("check-in", "check-out"):
        desk.act(booking, step).expect(200)
    stayed = desk.book("2027-01-05", "2027-01-07", guest=GUEST | ABROAD)

    later = {"VACANCY_NOW": "2027-01-10T09:00:00Z"}
    vacancy.run("erase", "inn", "--before", "2027-01-10", env=later)

    dump = vacancy.database.dump()
    for word in ("Storgata", "Kirkegata", "Sleepwalks", "Snores", GUEST["name"]):
        assert word not in dump and word.encode().hex() not in dump, word
    assert desk.read(booking).json["staff_note"] is None
    assert_matches(desk.read(stayed).json["history"][-1], {"origin": "desk", "changed": ["guest"]})
    span = {"from": "2027-01-05", "to": "2027-01-06"}
    rows = desk.server.get(f"{desk.path}/report", key=desk.key, by="country", **span)["rows"]
    assert [(row["key"], row["guest_nights"]) for row in rows if row["sold"]] == [("NO", 4)]
