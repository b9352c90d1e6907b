import pytest
from EndToEnd.inn import Desk, amend, load_inn, open_inn, order, room

SHEET = "reference,room,check_in,nights,total,guest_name,guest_email\nOLD,STE,2027-02-01,2,410,{name},{email}\n"
LATER = {"VACANCY_NOW": "2027-03-10T09:00:00Z"}


def guest(tag):
    return {"name": f"Guest {tag}", "email": f"{tag}@example.com", "phone": f"000 {tag}", "note": f"Note of {tag}"}


def stored(database, tags):
    """The tags that a dump holds, as text or as the hexadecimal of a bytea."""
    dump = database.dump()
    return {tag for tag in tags if tag in dump or tag.encode().hex() in dump}


def without_guests(bookings):
    """The erasure is on record too, so only the history's first entry is compared."""
    blanks = {"guest": None, "revision": None}
    return {each["id"]: each | blanks | {"history": each["history"][0]} for each in bookings}


@pytest.fixture
def desk(vacancy):
    return open_inn(vacancy)


def test_details_of_ended_stays_go_from_everywhere_and_all_else_stays(vacancy, desk):
    load_inn(vacancy, code="lodge")
    request = order(guest=guest("firstspelling"))
    renamed = desk.post(request, "order-1").expect(201)
    desk.change(renamed, guest=guest("secondspelling")).expect(200)
    desk.act(desk.book(guest=guest("withdrew")), "cancel").expect(200)
    amend(vacancy, SHEET.format(**guest("movedin")))
    amend(vacancy, SHEET.format(**guest("reloaded")))
    desk.book("2027-03-02", "2027-03-05", rooms=[room("STE")], guest=guest("leftonthefifth"))
    Desk(desk.server, desk.key, "lodge").book(guest=guest("elsewhere"))
    kept = {"leftonthefifth", "elsewhere"}
    tags = kept | {"firstspelling", "secondspelling", "withdrew", "movedin", "reloaded"}
    assert stored(vacancy.database, tags) >= kept | {"secondspelling", "withdrew", "reloaded"}
    before = desk.bookings()

    vacancy.run("erase", "inn", "--before", "2027-03-05", env=LATER)

    assert stored(vacancy.database, tags) == kept
    assert without_guests(desk.bookings()) == without_guests(before)
    assert (desk.free("2027-03-01"), desk.free("2027-02-01", "STE")) == (1, 0)
    assert b"spelling" not in desk.on(vacancy.serve(env=LATER)).post(request, "order-1").body
    vacancy.run("undo", vacancy.json("imports")[0]["id"], status=1, env=LATER)
    assert stored(vacancy.database, tags) == kept


def test_a_day_in_the_future_does_not_erase_guests_who_have_yet_to_leave(vacancy, desk):
    desk.book("2027-03-08", "2027-03-12", guest=guest("inhouse"))
    desk.book("2027-06-01", "2027-06-03", guest=guest("expected"))
    vacancy.run("erase", "inn", "--before", "2028-01-01", env=LATER)
    assert stored(vacancy.database, ["inhouse", "expected"]) == {"inhouse", "expected"}


def test_a_site_that_polls_learns_of_the_erasure(vacancy, desk):
    booking = desk.book()
    vacancy.run("erase", "inn", "--before", "2027-03-10", env=LATER)
    (changed,) = desk.bookings(changed_since=booking["revision"])
    assert changed["guest"] is None
