"""A change that also names a unit, as dragging a stay on the room plan does."""

from EndToEnd.inn import room
from EndToEnd.rooms.plan import DOUBLES, SUITE, open_plan


def test_a_change_and_its_unit_are_made_together_or_not_at_all(vacancy):
    inn = open_plan(vacancy, rooms=[DOUBLES, SUITE | {"units": ["8", "9"]}])
    inn.book("03-01", "03-03", "STE", unit="8")
    booking = inn.book("03-01", "03-03")
    assert inn.desk.change(booking, rooms=[room("STE")], unit={"unit": "8"}).expect(409)["code"] == "unit_taken"
    assert inn.desk.read(booking).json["total"] == "200.00"
    inn.desk.using(vacancy.key("book")).change(booking, unit={"unit": "101"}).expect(403)
    assert inn.desk.change(booking, rooms=[room("STE")], unit={"unit": "9"}).expect(200)["total"] == "500.00"
    assert inn.stays(booking) == [("9", "03-01", "03-03", True)]
