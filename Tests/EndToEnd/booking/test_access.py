"""Every guarded route, with every kind of caller."""

import re

import pytest
from EndToEnd.inn import GUEST, PATH, Desk, load_inn, open_inn, order
from harness import wait_until

ADMINS = {"admin", "admin of this property"}
CLERKS = ADMINS | {"desk"}
BOOKERS = CLERKS | {"book", "book at this property"}
STRANGERS = {"no key", "made-up key", "revoked key"}
OUTSIDERS = {"admin of another property", "book at another property"}
CALLERS = sorted(BOOKERS | STRANGERS | OUTSIDERS | {"feed", "its token", "another booking's token"})

# Method, path, body, the actions that make the booking ready for it, and who may call it.
ROUTES = {
    "create": ("POST", "bookings", order(hold=True), [], BOOKERS),
    "read": ("GET", "bookings/{id}", None, [], BOOKERS | {"its token"}),
    "confirm": ("POST", "bookings/{id}/confirm", None, [], BOOKERS),
    "cancel": ("POST", "bookings/{id}/cancel", None, [], BOOKERS | {"its token"}),
    "change": ("PATCH", "bookings/{id}", {"check_out": "2027-01-07"}, [], BOOKERS),
    "check-in": ("POST", "bookings/{id}/check-in", None, ["confirm"], CLERKS),
    "check-out": ("POST", "bookings/{id}/check-out", None, ["confirm", "check-in"], CLERKS),
    "no-show": ("POST", "bookings/{id}/no-show", None, ["confirm"], CLERKS),
    "reinstate": ("POST", "bookings/{id}/reinstate", None, ["cancel"], CLERKS),
    "list": ("GET", "bookings", None, [], CLERKS),
    "import": ("POST", "imports", b"date,price\n2027-06-01,120\n", [], ADMINS),
}


def create_key_and_find_its_id(vacancy, scope):
    known = {each["id"] for each in vacancy.json("keys", "list")}
    key = vacancy.key(scope)
    (identifier,) = {each["id"] for each in vacancy.json("keys", "list")} - known
    return key, identifier


@pytest.fixture(scope="module")
def desk(module_vacancy):
    load_inn(module_vacancy, code="lodge")
    return open_inn(module_vacancy, rooms=[{"code": "DBL", "count": 500}])


@pytest.fixture(scope="module")
def keys(module_vacancy, desk):
    revoked, identifier = create_key_and_find_its_id(module_vacancy, "admin")
    module_vacancy.run("keys", "revoke", identifier)
    return {
        "no key": None,
        "made-up key": desk.key[:-6] + desk.key[:-7:-1].swapcase(),
        "revoked key": revoked,
        "admin": desk.key,
        "desk": module_vacancy.key("desk"),
        "book": module_vacancy.key("book"),
        "admin of this property": module_vacancy.key("admin", "--property", "INN"),
        "book at this property": module_vacancy.key("book", "--property", "inn"),
        "admin of another property": module_vacancy.key("admin", "--property", "lodge"),
        "book at another property": module_vacancy.key("book", "--property", "lodge"),
        "feed": module_vacancy.key("feed", "--property", "inn", "--room", "DBL", "--feed", "airbnb"),
        "another booking's token": desk.book()["token"],
    }


def refusal_for(caller, route):
    if caller in STRANGERS:
        return 401, "unauthorized"
    if caller == "another booking's token" and route in ("read", "confirm", "cancel"):
        return 404, "not_found"
    return 403, "forbidden"


@pytest.mark.parametrize("caller", CALLERS)
@pytest.mark.parametrize("route", ROUTES)
def test_who_may_call_what(desk, keys, route, caller):
    method, path, body, preparation, allowed = ROUTES[route]
    booking = desk.book("2027-01-04", "2027-01-06", hold=True)
    for action in preparation:
        desk.act(booking, action).expect(200)
    key = (keys | {"its token": booking["token"]})[caller]
    revision = desk.quote()["revision"]

    reply = desk.server.request(method, f"{PATH}/{path.format(**booking)}", body, {"Idempotency-Key": caller}, key)
    if caller in allowed:
        reply.expect(201 if route == "create" else 200)
        return
    assert (reply.status, reply.json.get("code")) == refusal_for(caller, route)
    if caller in STRANGERS:
        assert reply.headers["WWW-Authenticate"].startswith("Bearer")
    assert GUEST["name"].encode() not in reply.body
    assert desk.quote()["revision"] == revision


def test_only_a_feed_s_key_opens_the_feed_and_only_an_unlimited_admin_s_the_metrics(desk, keys):
    def assert_admits_only(admitted, ask):
        expected = {caller: 401 if caller in STRANGERS else 403 for caller in keys} | {admitted: 200}
        assert {caller: ask(key).status for caller, key in keys.items()} == expected

    feed = f"{PATH}/rooms/DBL/calendar.ics"
    assert_admits_only("feed", lambda key: desk.server.request("GET", f"{feed}?key={key}" if key else feed))
    assert_admits_only("admin", lambda key: desk.server.request("GET", "/metrics", key=key))
    elsewhere = f"/v1/properties/lodge/rooms/DBL/calendar.ics?key={keys['feed']}"
    desk.server.request("GET", elsewhere).expect(403, "forbidden")


def test_a_booking_cannot_be_reached_through_another_property(desk, keys):
    booking = desk.book()
    for key in (keys["admin of another property"], booking["token"]):
        lodge = Desk(desk.server, key, "lodge")
        lodge.read(booking).expect(404, "not_found")
        lodge.act(booking, "cancel").expect(404, "not_found")


def test_a_key_in_use_dies_when_it_is_revoked(module_vacancy, desk):
    key, identifier = create_key_and_find_its_id(module_vacancy, "book")
    booking = desk.using(key).book()
    module_vacancy.run("keys", "revoke", identifier)
    wait_until(lambda: desk.using(key).read(booking).status == 401, "the key to stop working", timeout=5)
    desk.read(booking).expect(200)


def test_keys_are_printed_once_and_kept_nowhere(module_vacancy, desk, keys):
    assert re.fullmatch(r"[\w-]{22,}\n", module_vacancy.run("keys", "create", "--scope", "book").stdout)
    secrets = [key for key in keys.values() if key]
    assert len(set(secrets)) == len(secrets)
    for key in secrets:
        desk.using(key).post(order())
    listed = module_vacancy.run("keys", "list").stdout + module_vacancy.run("keys", "list", "--json").stdout
    for kept in (module_vacancy.database.dump(), desk.server.process.log, listed):
        assert [key for key in secrets if key[-20:] in kept or key[-20:].encode().hex() in kept] == []
    assert not any(detail in desk.server.process.log for detail in GUEST.values())
