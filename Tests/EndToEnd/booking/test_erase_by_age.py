"""The setting `erase_guests_after_months`."""

import json

from EndToEnd.booking.test_erase import guest, stored
from EndToEnd.inn import SETTINGS, Desk, load_inn, open_inn


def test_the_nightly_batch_erases_guests_once_their_months_are_over(vacancy):
    desk = open_inn(vacancy, erase_guests_after_months=1, time_zone="Asia/Tokyo")
    load_inn(vacancy, code="lodge")
    desk.book("2027-02-26", "2027-02-27", guest=guest("leftearlier"))
    desk.book("2027-02-26", "2027-02-28", guest=guest("leftlater"))
    Desk(desk.server, desk.key, "lodge").book("2027-02-01", "2027-02-02", guest=guest("elsewhere"))

    def left_after(now, *only):
        report = vacancy.json("recompute", *only, env={"VACANCY_NOW": now})
        return report.get("erased", 0), stored(vacancy.database, {"leftearlier", "leftlater", "elsewhere"})

    everyone = {"leftearlier", "leftlater", "elsewhere"}
    # The day turns at 15:00 UTC in Tokyo.
    assert left_after("2027-03-27T14:59:00Z") == (0, everyone)
    assert left_after("2027-03-27T15:00:00Z", "lodge") == (0, everyone)
    assert left_after("2027-03-27T15:00:00Z") == (1, {"leftlater", "elsewhere"})
    # February has no 31st.
    assert left_after("2027-03-31T09:00:00Z") == (0, {"leftlater", "elsewhere"})
    assert left_after("2027-04-01T09:00:00Z") == (1, {"elsewhere"})
    assert sorted(booking["total"] for booking in desk.bookings()) == ["100.00", "200.00"]


def test_a_shorter_time_that_would_erase_guests_needs_force_and_so_does_an_undo_to_it(vacancy):
    desk = open_inn(vacancy)
    desk.book("2027-02-01", "2027-02-02", guest=guest("leftearlier"))
    desk.book("2027-05-20", "2027-05-22", guest=guest("leftlater"))
    june = {"VACANCY_NOW": "2027-06-01T09:00:00Z"}

    def keep_for(months, *flags, status=0):
        file = vacancy.file("inn.json", json.dumps(SETTINGS | {"erase_guests_after_months": months}))
        return vacancy.run("import", file, *flags, env=june, status=status)

    keep_for(12)
    assert "1 booking will be erased for good" in keep_for(1, status=1).stderr
    forced = json.loads(keep_for(1, "--force", "--json").stdout)
    assert [warning["kind"] for warning in forced["warnings"]] == ["guests_erased"]
    longer = json.loads(keep_for(2, "--json").stdout)
    assert "erased for good" in vacancy.run("undo", longer["id"], env=june, status=1).stderr
