"""What anonymous callers may do, and how much of it."""

from datetime import date, timedelta

import pytest
from EndToEnd.inn import GUEST, PATH, SETTINGS, open_inn, order, room, together

BEHIND_PROXY = {"VACANCY_TRUSTED_PROXIES": "127.0.0.1"}


def client(number):
    return {"X-Forwarded-For": f"192.0.2.{number}"}


def hold(month=0, nights=1, rooms=1):
    check_in = date(2027, 2, 1) + timedelta(days=30 * month)
    return order(check_in, check_in + timedelta(days=nights), [room()] * rooms, hold=True, guest=None)


def assert_limited(reply):
    reply.expect(429, "rate_limited")
    assert int(reply.headers["Retry-After"]) >= 1


def open_to_the_public(vacancy, count=40, env=BEHIND_PROXY):
    desk = open_inn(vacancy, env=env, public_booking="hold", rooms=[{"code": "DBL", "count": count}])
    return desk, desk.using(None)


@pytest.mark.parametrize(
    ("mode", "holds", "confirms"), [("none", 401, None), ("hold", 201, 403), ("confirm", 201, 200)]
)
def test_how_far_each_mode_goes(vacancy, mode, holds, confirms):
    desk = open_inn(vacancy, public_booking=mode, checkout_url="https://example.com/pay")
    desk.using(None).post(order()).expect(401, "unauthorized")
    booking = desk.using(None).post(hold()).expect(holds)
    if confirms:
        desk.using(None).act(booking, "confirm", {"guest": GUEST}).expect(401)
        guest = desk.using(booking["token"])
        guest.act(booking, "confirm", {"guest": GUEST}).expect(confirms)
        assert guest.read(booking).json["status"] == ("confirmed" if confirms == 200 else "held")
        guest.change(booking, check_out="2027-02-20").expect(403, "forbidden")
        guest.act(booking, "cancel").expect(200)


def test_closing_public_booking_takes_effect_without_a_worker(vacancy):
    desk = open_inn(vacancy, public_booking="confirm")
    booking = desk.using(None).post(hold()).expect(201)
    vacancy.load(SETTINGS)
    desk.using(None).post(hold()).expect(401)
    desk.using(booking["token"]).act(booking, "confirm", {"guest": GUEST}).expect(403)


def test_a_wrong_key_is_not_taken_for_no_key(vacancy):
    desk, _ = open_to_the_public(vacancy)
    desk.using("wrong").post(hold()).expect(401, "unauthorized")


def attempts_until_limited(attempt, status):
    """Counts them. A slow run may earn a few more while it goes on, so only the allowance's floor is exact."""
    for made in range(60):
        if (reply := attempt(made)).status != status:
            assert_limited(reply)
            return made
    pytest.fail("sixty attempts met no limit")


def test_each_client_has_twenty_attempts_a_minute(vacancy):
    desk, public = open_to_the_public(vacancy)
    too_dear = hold() | {"expected_total": "1.00"}
    assert attempts_until_limited(lambda _: public.post(too_dear, headers=client(1)), 409) >= 20
    public.post(hold(), headers=client(2)).expect(201)
    desk.post(hold(), headers=client(1)).expect(201)
    assert desk.server.request("GET", PATH, headers=client(1)).status == 200


@pytest.mark.parametrize(
    ("env", "forwarded"), [({}, "192.0.2.{}"), (BEHIND_PROXY, "192.0.2.{}, 198.51.100.7")], ids=["no proxy", "prefixed"]
)
def test_a_client_cannot_choose_its_own_address(vacancy, env, forwarded):
    _, public = open_to_the_public(vacancy, count=100, env=env)
    attempts_until_limited(lambda made: public.post(hold(), headers={"X-Forwarded-For": forwarded.format(made)}), 201)


def test_each_client_may_have_ninety_room_nights_on_hold_across_servers(vacancy):
    desk, public = open_to_the_public(vacancy)
    assert_limited(public.post(hold(nights=23, rooms=4), headers=client(1)))
    first = public.post(hold(nights=30, rooms=2), headers=client(1)).expect(201)
    second = public.post(hold(nights=30), headers=client(1)).expect(201)
    assert_limited(public.on(vacancy.serve(env=BEHIND_PROXY)).post(hold(), headers=client(1)))
    public.post(hold(), headers=client(2)).expect(201)

    desk.act(first, "cancel").expect(200)
    desk.act(second, "confirm", {"guest": GUEST}).expect(200)
    public.post(hold(nights=30, rooms=3), headers=client(1)).expect(201)


@pytest.mark.parametrize(("count", "months_allowed"), [(2, 6), (8, 8)])
def test_all_clients_together_have_a_cap_that_no_race_passes(vacancy, count, months_allowed):
    desk, public = open_to_the_public(vacancy, count)
    replies = together(lambda number: public.post(hold(number, nights=30), headers=client(number)), range(10))
    assert sorted(reply.status for reply in replies) == [201] * months_allowed + [429] * (10 - months_allowed)
    desk.post(hold(nights=30)).expect(201)


def test_wrong_promo_codes_are_limited_on_every_route_and_then_right_ones_tell_nothing(vacancy):
    promotions = [{"code": "CLUB", "percent": 5, "promo_code": "FRIENDS"}]
    public = open_inn(vacancy, env=BEHIND_PROXY, public_booking="hold", promotions=promotions).using(None)

    def ask(route, code, caller=1):
        if route == "bookings":
            return public.post(hold() | {"promo_code": code}, headers=client(caller))
        return public.server.request(
            "GET", f"{PATH}/{route}" + (f"&promo_code={code}" if code else ""), None, client(caller)
        )

    routes = [
        "calendar?month=2027-03",
        "check-outs?check_in=2027-03-01",
        "quote?check_in=2027-03-01&check_out=2027-03-02",
    ]
    for route in routes * 5:
        ask(route, "FRIENDS").expect(200)
    assert attempts_until_limited(lambda made: ask([*routes, "bookings"][made % 4], f"GUESS{made}"), 422) >= 10
    for route in routes:
        assert_limited(ask(route, "FRIENDS"))
        ask(route, None).expect(200)
        ask(route, "FRIENDS", caller=2).expect(200)
    assert_limited(ask("bookings", "FRIENDS"))
