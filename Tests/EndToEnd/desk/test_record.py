"""Before a change, a dry run and `actions`. After it, the history."""

import pytest
from EndToEnd.inn import GUEST, amend, at, open_inn, order, reason_codes, room
from EndToEnd.matching import assert_matches

TODAY = ("2027-01-04", "2027-01-07")


@pytest.fixture
def desk(vacancy):
    return open_inn(vacancy)


def send(desk, method, path, body=None, headers=None, **query):
    return desk.server.request(method, f"{desk.path}/{path}", body, headers, desk.key, **query)


def everything(desk):
    return desk.page(), send(desk, "GET", "events").expect(200), desk.free("2027-01-06")


def test_a_dry_run_of_a_booking_needs_no_idempotency_key_and_takes_nothing(desk):
    before = everything(desk)
    preview = send(desk, "POST", "bookings", order(*TODAY), dry_run="true").expect(200)
    assert_matches(preview, {"status": "confirmed", "total": "300.00"})
    assert "token" not in preview
    too_many = order(*TODAY, [room()] * 3)
    refusal = send(desk, "POST", "bookings", too_many, dry_run="true").expect(409)
    assert reason_codes(refusal) == ["sold_out"]
    assert everything(desk) == before


def test_a_dry_run_leaves_its_idempotency_key_unused(desk):
    send(desk, "POST", "bookings", order(), {"Idempotency-Key": "once"}, dry_run="true").expect(200)
    desk.post(order(*TODAY), "once").expect(201)


def test_a_dry_run_of_each_change_and_step_shows_what_it_then_does(desk):
    path = f"bookings/{desk.book(*TODAY, hold=True)['id']}"
    steps = ["confirm", "no-show", "reinstate", "cancel", "reinstate", "check-in", "check-out"]
    requests = [("POST", f"{path}/{step}", None) for step in steps]
    for request in [("PATCH", path, {"check_out": "2027-01-08"}), *requests]:
        before = everything(desk)
        preview = send(desk, *request, dry_run="true")
        assert everything(desk) == before
        done = send(desk, *request, {"If-Match": preview.headers["ETag"]}).expect(200)
        for name in ("status", "check_out", "left_on", "total", "owed", "actions"):
            assert preview.expect(200)[name] == done[name], (request, name)
        assert preview.json["history"][-1]["text"] == done["history"][-1]["text"]


@pytest.mark.parametrize(
    ("steps", "of_desk", "of_shop", "of_guest"),
    [
        ([], ["confirm", "cancel", "change"], ["confirm", "cancel", "change"], ["cancel"]),
        (
            ["confirm"],
            ["check-in", "no-show", "cancel", "change"],
            ["cancel", "change"],
            ["cancel"],
        ),
        (["confirm", "check-in"], ["check-out", "change"], ["change"], []),
        (["confirm", "check-in", "check-out"], ["reinstate"], [], []),
        (["confirm", "no-show"], ["reinstate"], [], []),
        (["cancel"], ["reinstate"], [], []),
    ],
)
def test_actions_are_what_this_caller_may_do(vacancy, desk, steps, of_desk, of_shop, of_guest):
    booking = desk.book(*TODAY, hold=True)
    for step in steps:
        desk.act(booking, step).expect(200)
    keys = [desk.key, vacancy.key("book"), booking["token"]]
    shown = [desk.using(key).read(booking).expect(200)["actions"] for key in keys]
    assert shown == [of_desk, of_shop, of_guest]


def test_actions_follow_the_day(vacancy, desk):
    booking = desk.book()
    assert booking["actions"] == ["cancel", "change"]
    late = at(vacancy, desk, "2027-03-02T09:00:00Z")
    assert late.read(booking).json["actions"] == ["check-in", "no-show", "cancel", "change"]
    assert late.using(booking["token"]).read(booking).json["actions"] == []


def test_the_history_has_each_change_with_its_author_and_its_total(vacancy, desk):
    booking = desk.using(vacancy.key("book", "--name", "Web shop")).book()
    clerk = desk.using(vacancy.key("desk", "--name", "Day shift"))
    clerk.change(booking, check_out="2027-03-04").expect(200)
    clerk.change(booking, check_out="2027-03-04").expect(200)
    clerk.change(booking, rooms=[room(price="1.40")]).expect(200)
    history = clerk.change(booking, guest=GUEST | {"phone": "555 0100"}).expect(200)["history"]

    by_the_clerk = {"status": "confirmed", "by": "Day shift", "origin": "desk"}
    expected = [
        {"by": "Web shop", "origin": "guest", "total": "200.00"},
        by_the_clerk | {"total": "300.00"},
        by_the_clerk | {"total": "4.20", "changed": ["rooms"]},
        by_the_clerk | {"total": "4.20", "changed": ["guest"]},
    ]
    assert_matches(history, expected)
    assert "check_out" in history[1]["changed"]
    text = history[1]["text"]
    assert all(words in text for words in ("2027-03-03", "2027-03-04", "200.00", "300.00"))
    for entry in desk.using(booking["token"]).read(booking).expect(200)["history"]:
        assert not entry.keys() & {"by", "text"}


def test_events_say_where_a_change_came_from(vacancy):
    desk = open_inn(vacancy, public_booking="hold")
    hold = desk.using(None).book(hold=True)
    desk.using(vacancy.key("book")).act(hold, "confirm").expect(200)
    desk.change(hold, check_out="2027-03-04").expect(200)
    desk.using(hold["token"]).act(hold, "cancel").expect(200)
    amend(vacancy, "reference,room,check_in,nights\nA,DBL,2027-05-01,1\n")
    events = send(desk, "GET", "events").expect(200)["events"]
    origins = [each["data"]["origin"] for each in events if each["type"].startswith("booking.")]
    assert origins == ["guest", "guest", "desk", "guest", "import"]


def test_the_first_page_shows_what_is_oversold_from_today_on(vacancy, desk):
    assert send(desk, "GET", "attention").expect(200) == {"findings": []}
    amend(vacancy, "reference,room,check_in,nights,rooms\nA,STE,2027-01-02,4,2\n")
    dates = [{"from": "2027-01-04", "to": "2027-01-05"}]
    oversold = {"kind": "oversold", "room": "STE", "dates": dates}
    clerk = desk.using(vacancy.key("desk"))
    assert_matches(send(clerk, "GET", "attention").expect(200), {"findings": [oversold]})
    send(desk.using(vacancy.key("book")), "GET", "attention").expect(403)
    send(desk.using(None), "GET", "attention").expect(401)

    desk.act(desk.bookings(reference="A")[0], "cancel").expect(200)
    assert send(desk, "GET", "attention").expect(200) == {"findings": []}
