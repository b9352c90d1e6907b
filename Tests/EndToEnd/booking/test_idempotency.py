import json
import uuid

import pytest
from EndToEnd.inn import PATH, Desk, amend, load_inn, open_inn, order, room, together


@pytest.fixture
def desk(vacancy):
    return open_inn(vacancy, public_booking="hold")


def test_the_key_is_required(desk):
    desk.server.request("POST", f"{PATH}/bookings", order(), key=desk.key).expect(400, "invalid_parameter")
    assert desk.bookings() == []


def test_a_repeat_returns_the_same_booking_even_when_the_room_and_price_are_gone(vacancy, desk):
    body = order(rooms=[room("STE")], expected_total="500.00")
    first = desk.post(body, "order-1").expect(201)
    amend(vacancy, "room,date,price\nSTE,2027-03-01,-\n")
    assert desk.post(body, "order-1").expect(200) == first
    assert len(desk.bookings()) == 1


def test_a_repeat_may_spell_its_json_differently(desk):
    first = desk.post(order(), "order-1").expect(201)
    respelled = json.dumps(order(), sort_keys=True, indent=2).encode()
    assert desk.post(respelled, "order-1", {"Content-Type": "application/json"}).expect(200) == first


def test_a_repeat_does_not_revive_a_cancelled_booking(desk):
    first = desk.post(order(), "order-1").expect(201)
    desk.act(first, "cancel").expect(200)
    assert desk.post(order(), "order-1").expect(200)["id"] == first["id"]
    assert desk.free("2027-03-01") == 2


@pytest.mark.parametrize("change", [{"check_out": "2027-03-04"}, {"guest": {"name": "Guest Two"}}, {"hold": True}])
def test_the_same_key_with_another_body_is_refused(desk, change):
    desk.post(order(), "order-1").expect(201)
    desk.post(order() | change, "order-1").expect(422, "idempotency_key_reused")
    assert len(desk.bookings()) == 1


def test_refusals_are_not_kept(desk):
    body = order(rooms=[room("STE")])
    rival = desk.book(rooms=[room("STE")])
    desk.post(body, "order-1").expect(409, "unavailable")
    desk.post(body | {"check_out": "2027-03-02"}, "order-1").expect(409, "unavailable")
    desk.act(rival, "cancel").expect(200)
    desk.post(body, "order-1").expect(201)


def test_a_key_belongs_to_one_property_and_one_caller(vacancy, desk):
    load_inn(vacancy, code="lodge")
    amend(vacancy, "room,from,to,rooms\nDBL,2027-03-01,2027-03-02,5\n")
    shared = str(uuid.uuid4())
    callers = [desk, desk.using(vacancy.key("book")), desk.using(None), Desk(desk.server, desk.key, "lodge")]
    made = [caller.post(order(hold=True), shared).expect(201) for caller in callers]
    assert len({booking["token"] for booking in made}) == 4
    assert [caller.post(order(hold=True), shared).expect(200) for caller in callers] == made


def test_an_anonymous_key_must_be_a_uuid(desk):
    desk.using(None).post(order(hold=True), "order-1").expect(400, "invalid_parameter")


def test_it_holds_across_servers_and_crashes(isolated):
    desk = open_inn(isolated)
    first = desk.post(order(), "order-1").expect(201)
    assert desk.on(isolated.serve()).post(order(), "order-1").expect(200) == first
    desk.server.process.crash()
    isolated.database.cluster.crash()
    isolated.database.cluster.start()
    revived = desk.on(isolated.serve())
    assert revived.post(order(), "order-1").expect(200) == first
    revived.using(first["token"]).read(first).expect(200)


def test_duplicates_at_the_same_moment_make_one_booking(vacancy, desk):
    desks = [desk, desk.on(vacancy.serve())] * 8
    for day in range(1, 9):
        body = order(f"2027-03-0{day}", f"2027-03-0{day + 1}")
        replies = together(lambda each, body=body: each.post(body, body["check_in"]), desks)
        assert sorted(reply.status for reply in replies) == [200] * 15 + [201]
        assert all(reply.json == replies[0].json for reply in replies)
    assert len(desk.bookings()) == 8
