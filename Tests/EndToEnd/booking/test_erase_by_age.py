"""The setting `erase_guests_after_months`."""

from EndToEnd.booking.test_erase import guest, stored
from EndToEnd.inn import Desk, load_inn, open_inn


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
