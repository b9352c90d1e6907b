"""`vacancy erase` for one guest, and as a dry run."""

import pytest
from EndToEnd.channels.linked import Linked
from EndToEnd.inn import amend, open_inn
from harness import wait_until

SHEET = """reference,room,check_in,nights,status,guest_name,guest_email
A,DBL,2026-11-01,2,checked_out,Gäst Oneoff,oneoff@example.com
B,DBL,2026-12-01,2,checked_out,Gast Oneoff,ONEOFF@example.com
C,DBL,2027-03-01,2,confirmed,Gäst Oneoff,oneoff@example.com
D,DBL,2026-12-01,2,checked_out,Guest Twin,first.twin@example.com
E,DBL,2026-12-05,2,checked_out,Guest Twin,second.twin@example.com
"""


@pytest.fixture
def desk(vacancy):
    return open_inn(vacancy, SHEET)


def named(desk):
    return "".join(sorted(each["reference"] for each in desk.bookings() if each["guest"]))


def test_a_dry_run_lists_the_bookings_and_erases_nothing(vacancy, desk):
    before = desk.bookings()
    preview = vacancy.json("erase", "inn", "--before", "2026-12-04", "--dry-run")
    assert (preview["erased"], sorted(preview["references"])) == (3, ["A", "B", "D"])
    assert "would erase" in vacancy.run("erase", "inn", "--before", "today", "--dry-run").stdout
    assert desk.bookings() == before
    assert vacancy.json("erase", "inn", "--before", "2026-12-04") == {"erased": 3}
    assert named(desk) == "CE"


@pytest.mark.parametrize("guest", ["oneoff@example.com", "gast oneoff"])
def test_one_guest_goes_from_the_stays_that_have_ended(vacancy, desk, guest):
    done = vacancy.json("erase", "inn", "--guest", guest)
    assert (sorted(done["references"]), done["not_ended"]) == (["A", "B"], ["C"])
    assert named(desk) == "CDE"


def test_part_of_a_name_or_a_name_of_two_people_erases_nobody(vacancy, desk):
    assert vacancy.json("erase", "inn", "--guest", "twin@example.com")["erased"] == 0
    assert "different e-mail" in vacancy.run("erase", "inn", "--guest", "Guest Twin", status=1).stderr
    vacancy.run("erase", "inn", "--guest", "", status=2)
    assert named(desk) == "ABCDE"
    vacancy.run("erase", "inn", "--booking", "D")
    assert named(desk) == "ABCE"


def test_the_guest_goes_from_copies_too_and_nobody_else_does(vacancy, desk):
    amend(vacancy, SHEET.replace("first.twin", "renamed").replace("second.twin", "other"))
    assert vacancy.json("erase", "inn", "--guest", "first.twin@example.com")["erased"] == 0
    dump = vacancy.database.dump()
    assert "first.twin" not in dump and "second.twin" in dump


def test_and_from_a_revision_that_could_not_be_placed(vacancy):
    with Linked(vacancy) as linked:
        linked.open()
        channex = linked.channex()
        worker = vacancy.worker()
        linked.connect_channex(channex)
        unmapped = channex.room("DBL/FLEX", "2026-12-01", "2026-12-03", room_type_id=None)
        for name in ("leaver", "stayer"):
            customer = {"name": "Guest", "surname": name, "mail": f"{name}@example.com"}
            channex.revise(name[:2], "new", unmapped | {"rate_plan_id": None}, customer=customer)
        wait_until(lambda: not channex.unacknowledged, "the acknowledgements")
        worker.stop()
    vacancy.run("erase", "inn", "--guest", "Guest Leaver")
    dump = vacancy.database.dump()
    assert "leaver" not in dump and "stayer" in dump
