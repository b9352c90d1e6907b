"""An agent may hold a stay as a guest's browser may, and no more."""

import uuid
from urllib.parse import parse_qs, urlsplit

import pytest
from EndToEnd.agents.agent import CURRENT, PREVIOUS, Agent, outcome, post_tool
from EndToEnd.inn import GUEST, open_inn, order, room
from harness import wait_until
from harness.staff import add_user

ENV = {"VACANCY_PUBLIC_URL": "https://book.example.com", "VACANCY_TRUSTED_PROXIES": "127.0.0.1"}
STAY = {"property": "inn", "check_in": "2027-03-01", "check_out": "2027-03-03"}
SUITE = STAY | {"rooms": [room("STE")], "expected_total": "500.00"}


@pytest.fixture
def desk(vacancy):
    return open_inn(vacancy, env=ENV, public_booking="confirm")


def hold(desk, headers=None, **changes):
    return outcome(post_tool(desk.server, "hold_stay", headers, **SUITE | changes))


def fresh_key(desk):
    return outcome(post_tool(desk.server, "get_quote", **STAY))["idempotency_key"]


def token_of(held):
    return parse_qs(urlsplit(held["url"]).fragment)["token"][0]


@pytest.mark.parametrize("revision", [CURRENT, PREVIOUS])
def test_a_hold_gives_a_link_and_nothing_else_that_opens_it(desk, revision):
    with Agent(desk.server, revision) as agent:
        offer = agent.ask("get_quote", **STAY, room="STE", plan="FLEX")["offers"][0]
        held = agent.ask("hold_stay", **SUITE, lang="de")
    [booking] = desk.bookings(status="held")
    assert held["rooms"] == [offer] and held["expires_at"] == booking["expires_at"]
    assert held["url"].startswith(f"https://book.example.com/book/inn?lang=de#booking={booking['id']}&token=")
    rest = str({**held, "url": ""})
    assert not any(secret in rest for secret in (token_of(held), booking["id"], booking["reference"]))


def test_a_repeat_gives_the_same_link_until_the_guest_has_used_it(desk):
    key = fresh_key(desk)
    held = hold(desk, idempotency_key=key)
    assert hold(desk, idempotency_key=key) == held
    [booking] = desk.bookings(status="held")
    other = hold(desk, idempotency_key=key, rooms=[room()], expected_total="200.00")
    assert other["url"] != held["url"]
    assert hold(desk, idempotency_key=fresh_key(desk))["code"] == "unavailable"

    desk.using(token_of(held)).act(booking, "confirm", {"guest": GUEST}).expect(200)
    refusal = hold(desk, idempotency_key=key)
    assert refusal["code"] == "invalid_transition" and token_of(held) not in str(refusal)


def test_a_repeat_of_a_hold_that_has_ended_says_how_to_go_on(vacancy):
    desk = open_inn(vacancy, env=ENV, public_booking="confirm", hold_seconds=1)
    key = fresh_key(desk)
    hold(desk, idempotency_key=key)
    wait_until(lambda: desk.bookings(status="expired"), "the hold to end")
    assert hold(desk, idempotency_key=key)["code"] == "hold_expired"
    assert "url" in hold(desk, idempotency_key=fresh_key(desk))


def test_refusals_say_what_to_change_and_hold_nothing(desk):
    changed = hold(desk, expected_total="499.00")
    assert (changed["code"], changed["total"]) == ("price_changed", "500.00")
    assert hold(desk, expected_total=None)["detail"] == "expected_total is required."
    assert "rooms[0].plan" in hold(desk, rooms=[{"room": "STE"}])["detail"]
    for made_up in (str(uuid.uuid4()), "0123456789abcdef01234567"):
        assert "get_quote" in hold(desk, idempotency_key=made_up)["detail"]
    for more in ({"hold": False}, {"guest": GUEST}, {"accept_terms": True}, {"force": ["sold_out"]}):
        assert hold(desk, **more)["code"] == "unknown_parameter"
    assert desk.bookings(status="held") == []

    desk.book(rooms=[room("STE")])
    gone = hold(desk)
    expected = desk.quote(room="STE", plan="FLEX")["alternatives"]
    assert gone["code"] == "unavailable" and gone["reasons"]
    assert [stay | {"nights": None} for stay in gone["alternatives"]] == [stay | {"nights": None} for stay in expected]


@pytest.mark.parametrize(
    ("public_booking", "env", "code"), [("none", ENV, "forbidden"), ("confirm", {}, "no_public_url")]
)
def test_where_no_guest_could_finish_nothing_is_held_even_with_a_key(vacancy, public_booking, env, code):
    desk = open_inn(vacancy, env=env, public_booking=public_booking)
    refusal = hold(desk, {"Authorization": f"Bearer {desk.key}"})
    assert refusal["code"] == code and "describe_property" in refusal["detail"]
    assert desk.bookings(status="held") == []


def test_a_key_neither_helps_nor_harms(desk):
    cheap = {"rooms": [room("STE", price="1.00")], "expected_total": "2.00"}
    assert hold(desk, {"Authorization": f"Bearer {desk.key}"}, **cheap)["code"] == "forbidden"
    assert "url" in hold(desk, {"Authorization": "Bearer wrong"})


def test_a_staff_session_gives_nothing_more(vacancy, desk):
    admin = add_user(vacancy, desk.server).client
    cheap = {"rooms": [room("STE", price="1.00")], "expected_total": "2.00"}
    assert hold(desk.on(admin), **cheap)["code"] == "forbidden"
    desk.using(None).on(admin).post(order(**cheap)).expect(201)


def test_a_client_s_holds_count_together_with_those_of_its_browser(desk):
    month = {"check_in": "2027-05-01", "check_out": "2027-05-31"}
    client = {"X-Forwarded-For": "192.0.2.1"}
    browsers = order(**month, rooms=[room(), room(), room("STE")], hold=True)
    desk.using(None).post(browsers, headers=client).expect(201)
    assert "room-nights" in hold(desk, client | {"Authorization": f"Bearer {desk.key}"})["detail"]
    assert "url" in hold(desk, {"X-Forwarded-For": "192.0.2.2"})


def test_holds_are_limited_by_the_minute(desk):
    codes = (hold(desk, expected_total="1.00")["code"] for _ in range(100))
    assert next(code for code in codes if code != "price_changed") == "rate_limited"


def test_every_tool_s_wrong_promo_codes_count_as_guesses(desk):
    calls = {"describe_property": {"property": "inn"}, "get_calendar": {"property": "inn"}}
    calls |= {"get_quote": STAY, "hold_stay": SUITE}
    for number, (name, arguments) in enumerate(calls.items()):
        client = {"X-Forwarded-For": f"192.0.2.{number}"}
        replies = (post_tool(desk.server, name, client, **arguments, promo_code=f"guess{n}") for n in range(100))
        refusal = next(each for each in map(outcome, replies) if each["code"] != "unknown_promo_code")
        assert "promo codes" in refusal["detail"], name


def test_a_hold_whose_rooms_share_beds_is_told_so(vacancy):
    house = {"code": "HOUSE", "count": 1, "made_of": {"WING": 1}}
    settings = {"code": "inn", "time_zone": "UTC", "currency": "EUR", "public_booking": "confirm"}
    settings |= {"rooms": [{"code": "WING", "count": 1}, house], "plans": [{"code": "FLEX"}]}
    vacancy.load(settings, "room,from,to,price\n*,2027-01-01,2027-12-31,250\n", flags=["--property", "inn"])
    server = vacancy.serve(env=ENV)

    def hold_of(*codes):
        return outcome(post_tool(server, "hold_stay", **SUITE | {"rooms": [room(code) for code in codes]}))

    assert "free by itself" in hold_of("HOUSE", "WING")["note"]
    assert "url" in hold_of("HOUSE")
    refusal = hold_of("HOUSE", "WING")
    assert refusal["code"] == "unavailable" and "note" not in refusal
