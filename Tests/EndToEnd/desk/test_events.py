"""GET P/events: every write tells what it did, in order and with no gap."""

from EndToEnd.inn import SETTINGS, amend, at, open_inn, order, room, together

SHEET = "reference,room,check_in,nights,guest_name\nA,STE,2027-03-01,2,Guest One\n"


def ask(desk, **query):
    return desk.server.request("GET", f"{desk.path}/events", key=desk.key, **query)


def follower(desk):
    """A function that gives the type and data of the events since it was last called."""
    seen = ask(desk, limit=1000).json["events"][-1]["sequence"]

    def news():
        nonlocal seen
        events = ask(desk, after=seen, limit=1000).expect(200)["events"]
        seen += len(events)
        return [(event["type"], event["data"]) for event in events]

    return news


def test_each_step_of_a_booking_is_one_event(vacancy):
    desk = open_inn(vacancy)
    news = follower(desk)
    booking = desk.book("2027-01-04", "2027-01-06", hold=True)
    for step in ("confirm", "confirm", "no-show", "reinstate", "check-in"):
        desk.act(booking, step).expect(200)
    desk.change(booking, check_out="2027-01-07").expect(200)
    desk.change(booking, check_out="2027-01-07").expect(200)
    desk.act(booking, "cancel").expect(409)
    last = desk.act(booking, "check-out").expect(200)

    words = ["held", "confirmed", "no_show", "confirmed", "checked_in", "changed", "checked_out"]
    data = {"id": booking["id"], "origin": "desk"}
    assert news() == [(f"booking.{word}", data) for word in words]
    assert ask(desk).json["events"][-1]["revision"] == last["revision"]
    assert b"Guest" not in ask(desk).body


def test_expiry_and_erasure_are_told(vacancy):
    desk = open_inn(vacancy)
    hold, stay = desk.book(hold=True), desk.book("2027-01-04", "2027-01-05")
    news = follower(desk)
    vacancy.database.sql("UPDATE bookings SET expires_at = now() WHERE status = 'held'")
    vacancy.run("recompute")
    vacancy.run("erase", "inn", "--before", "2027-02-01", env={"VACANCY_NOW": "2027-02-01T00:00:00Z"})
    assert news() == [
        ("booking.expired", {"id": hold["id"], "origin": "desk"}),
        ("booking.changed", {"id": stay["id"], "origin": "desk"}),
    ]


def test_imports_and_undos_are_told(vacancy):
    desk = open_inn(vacancy)
    news = follower(desk)
    prices = "room,plan,date,price\nDBL,FLEX,2027-05-02,120\nDBL,FLEX,2027-07-09,120\nDBL,FLEX,2027-09-01,100\n"
    vacancy.load(prices, flags=["--property", "inn", "--dry-run"])
    for _ in range(2):
        amend(vacancy, prices)
        vacancy.load(SETTINGS | {"name": "The Inn"})
    assert news() == [("values.changed", {"from": "2027-05-02", "to": "2027-07-09"}), ("settings.changed", {})]

    desk.book("2027-03-02", "2027-03-04", rooms=[room("STE")])
    news()
    amend(vacancy, SHEET)
    loaded = {"id": desk.bookings(reference="A")[0]["id"], "origin": "import"}
    assert news() == [
        ("booking.confirmed", loaded),
        ("booking.oversold", loaded | {"room": "STE", "dates": ["2027-03-02"]}),
    ]
    vacancy.run("undo", vacancy.json("imports")[0]["id"])
    assert news() == [("booking.removed", loaded)]


def test_a_poller_learns_of_a_removal_and_of_its_undo(vacancy):
    desk = open_inn(vacancy, SHEET.replace("A,", "KEPT,"))
    revision = desk.page()["revision"]
    amend(vacancy, SHEET)

    def changes():
        return [(each["reference"], each["status"], each["guest"]) for each in desk.bookings(changed_since=revision)]

    vacancy.run("undo", vacancy.json("imports")[0]["id"])
    assert changes() == [("A", "removed", None)]
    assert [each["reference"] for each in desk.bookings()] == ["KEPT"]
    assert desk.bookings(status="removed") == []
    vacancy.run("undo", vacancy.json("imports")[0]["id"], "--force")
    assert changes() == [("A", "confirmed", {"name": "Guest One"})]


def test_writers_on_two_servers_leave_no_gap(vacancy):
    desk = open_inn(vacancy, rooms=[{"code": "DBL", "count": 12}])
    desks = [desk, at(vacancy, desk, vacancy.now)]
    replies = together(lambda number: desks[number % 2].post(order()), range(20))
    events = ask(desk).json["events"]
    assert [event["sequence"] for event in events] == list(range(1, len(events) + 1))
    assert [event["revision"] for event in events] == sorted(event["revision"] for event in events)
    assert len({event["id"] for event in events}) == len(events)
    booked = {event["data"]["id"] for event in events if event["type"] == "booking.confirmed"}
    assert booked == {reply.json["id"] for reply in replies if reply.status == 201}
    assert len(booked) == 12


def test_a_large_import_numbers_its_events_in_one_revision(vacancy):
    desk = open_inn(vacancy, rooms=[{"code": "DBL", "count": 5000}])
    earlier = len(ask(desk).json["events"])
    amend(vacancy, "reference,check_in,nights\n" + "".join(f"R{number},2027-03-01,1\n" for number in range(4100)))
    assert vacancy.database.sql(
        "SELECT sum(run), max(sequence), min(revision), max(revision) FROM events WHERE sequence > %s", earlier
    ) == [(4100, earlier + 4100, *[desk.page()["revision"]] * 2)]


def test_events_are_kept_for_30_days(vacancy):
    desk = open_inn(vacancy)
    desk.book()
    last = len(ask(desk).json["events"])
    vacancy.database.sql("UPDATE events SET made_at = now() - interval '29 days'")
    vacancy.database.sql("UPDATE events SET made_at = now() - interval '31 days' WHERE sequence = %s", last - 1)
    vacancy.run("recompute")
    assert ask(desk, after=last - 2).expect(410, "events_expired")["after"] == last - 1
    assert [event["sequence"] for event in ask(desk, after=last - 1).expect(200)["events"]] == [last]

    vacancy.database.sql("DELETE FROM events")
    ask(desk, after=last - 1).expect(410)
    assert ask(desk, after=last).expect(200) == {"events": []}


def test_only_an_admin_reads_events(vacancy):
    desk = open_inn(vacancy)
    ask(desk.using(None)).expect(401)
    ask(desk.using(vacancy.key("book"))).expect(403)
    ask(desk, limit=0).expect(400)
    desk.server.request("GET", "/v1/properties/other/events", key=desk.key).expect(404)
