"""What is kept for a plan is not Channex's to sell."""

from EndToEnd.channels.test_channex_out import restart, synced
from EndToEnd.inn import SETTINGS, room

NIGHT = "2027-03-01"
KEPT = f"room,plan,date,allotment\nDBL,SAVER,{NIGHT},1\n"
FLEX, SAVER = SETTINGS["plans"]


def told(channex):
    return channex.held["DBL"][NIGHT]["availability"], channex.held["DBL/SAVER"][NIGHT]["stop_sell"]


def test_a_kept_room_reaches_channex_when_the_day_of_release_comes(linked):
    channex = synced(linked, KEPT, plans=[FLEX, SAVER | {"release_on": "2027-01-05"}])
    assert told(channex) == (1, False)
    restart(linked, channex, "2027-01-05T00:00:01Z")
    linked.skip(24 * 3600)
    linked.wait_for("channels", lambda _: told(channex) == (2, True))


def test_a_public_plan_is_closed_once_its_allotment_is_used_up(linked):
    channex = synced(linked, KEPT)
    guest = linked.desk.book(NIGHT, "2027-03-02", [room(plan="SAVER")])
    linked.wait_for("channels", lambda _: told(channex) == (1, True))
    linked.desk.act(guest, "cancel").expect(200)
    linked.wait_for("channels", lambda _: told(channex) == (1, False), skipping=10)
