"""How much a small property lets a caller without a key take, and holds that wait for the hotel."""

from datetime import UTC, datetime

from EndToEnd.booking.test_public import BEHIND_PROXY, assert_limited, client, hold
from EndToEnd.inn import GUEST, open_inn, order, room


def hours_left(booking):
    return round((datetime.fromisoformat(booking["expires_at"]) - datetime.now(UTC)).total_seconds() / 3600)


def test_a_client_may_have_thirty_nights_for_each_room(vacancy):
    desk = open_inn(vacancy, public_booking="confirm", rooms=[{"code": "DBL", "count": 1}])
    first = desk.using(None).post(hold(nights=20)).expect(201)
    desk.using(first["token"]).act(first, "confirm", {"guest": GUEST}).expect(200)
    assert_limited(desk.using(None).post(hold(1, nights=11)))
    desk.using(None).post(hold(1, nights=10)).expect(201)


def test_a_whole_counts_as_its_parts_but_three_weeks_of_it_can_always_be_had(vacancy):
    rooms = [{"code": "DBL", "count": 6}, {"code": "STE", "count": 1, "made_of": {"DBL": 5}}]
    public = open_inn(vacancy, env=BEHIND_PROXY, public_booking="hold", rooms=rooms).using(None)
    assert_limited(public.post(hold(nights=22) | {"rooms": [room("STE")]}, headers=client(1)))
    public.post(hold(nights=21) | {"rooms": [room("STE")]}, headers=client(1)).expect(201)
    assert_limited(public.post(hold(1), headers=client(1)))


def test_a_hold_with_a_guest_waits_a_day_where_the_hotel_confirms(vacancy):
    desk = open_inn(vacancy, public_booking="hold")
    assert hours_left(desk.using(None).post(order(hold=True)).expect(201)) == 24
    bare = desk.using(None).post(hold()).expect(201)
    guest = desk.using(bare["token"])
    assert (hours_left(bare), bare["actions"]) == (0, ["confirm", "cancel"])
    guest.act(bare, "confirm").expect(403)
    asked = guest.act(bare, "confirm", {"guest": GUEST}).expect(200)
    assert (asked["status"], hours_left(asked), asked["actions"]) == ("held", 24, ["cancel"])
    again = guest.act(bare, "confirm", {"guest": {"name": "Guest Two"}}).expect(200)
    assert again["expires_at"] == asked["expires_at"]
    assert desk.act(bare, "confirm").expect(200)["status"] == "confirmed"


def test_a_hold_that_goes_on_to_a_checkout_is_no_request(vacancy):
    desk = open_inn(vacancy, public_booking="hold", checkout_url="https://example.com/pay")
    assert hours_left(desk.using(None).post(order(hold=True)).expect(201)) == 0
