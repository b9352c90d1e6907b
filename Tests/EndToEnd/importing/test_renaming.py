"""New codes for room types, plans and charges."""

import json

import pytest
from EndToEnd.channels.far_end import Reply, calendar_of
from EndToEnd.channels.linked import Linked, fetched
from EndToEnd.importing.ledger import brief, everything, faults, report, sold
from EndToEnd.inn import PATH, SETTINGS, amend, at, feed_of, load_inn, open_inn, order, reason_codes, room
from harness import wait_until

INN = ["--property", "inn"]
STAY = "reference,room,plan,check_in,nights,total\nA,{},{},2027-04-01,{},300\n"


def settings(double="DBL", flex="FLEX", cot="COT", count=2, renames=False):
    """The inn, with every kind of key that names a code."""
    former = lambda code: {"renamed_from": code} if renames else {}  # noqa: E731
    extra = {"kind": "fee", "amount": "10", "per": "night", "optional": True, "stock": 1}
    return SETTINGS | {
        "rooms": [
            {"code": double, "name": "Double", "count": count, "max_guests": 3, **former("DBL")},
            SETTINGS["rooms"][1],
        ],
        "plans": [
            {"code": flex, "name": "Flexible", **former("FLEX")},
            {"code": "SAVER", "derived": {"from": flex, "percent": -10}},
        ],
        "promotions": [{"code": "TEN", "percent": 10, "rooms": [double], "plans": [flex]}],
        "charges": [
            {"code": cot, "name": "Cot", **extra, "plans": [flex], "by_room": {double: "20"}, **former("COT")},
            {"code": "VAT", "kind": "tax", "percent": 10, "on": [cot], "rooms": [double]},
        ],
    }


OLD = settings()
NEW = settings("DOUBLE", "BAR", "CRIB", renames=True)


def in_new_codes(answer):
    text = json.dumps(answer)
    for old, new in [("DBL", "DOUBLE"), ("FLEX", "BAR"), ("COT", "CRIB")]:
        text = text.replace(f'"{old}"', f'"{new}"')
    return json.loads(text)


def unrevised(booking):
    return {key: value for key, value in booking.items() if key not in ("revision", "history")}


def block(vacancy):
    return report(vacancy, feed_of("2027-05-01", "2027-05-05"), flags=[*INN, "--room", "DBL", "--feed", "airbnb"])


def test_prices_blocks_stock_and_bookings_follow_and_an_undo_renames_back(vacancy):
    desk = open_inn(vacancy, **OLD)
    block(vacancy)
    made = desk.book(rooms=[room(extras=[{"code": "COT"}])])
    booking, offers, before = desk.read(made).expect(200), desk.quote("2027-05-01", "2027-05-03"), everything(vacancy)

    preview = report(vacancy, NEW, flags=["--dry-run"])
    assert everything(vacancy) == before
    renamed = report(vacancy, NEW)
    assert renamed["settings"] == preview["settings"]
    assert [(each["key"], each["new"]) for each in renamed["settings"]] == [
        ("rooms.DBL.code", "DOUBLE"),
        ("plans.FLEX.code", "BAR"),
        ("charges.COT.code", "CRIB"),
    ]
    assert renamed["warnings"] == []
    assert desk.quote("2027-05-01", "2027-05-03")["offers"] == in_new_codes(offers["offers"])
    followed = desk.read(made).expect(200)
    assert unrevised(followed) == in_new_codes(unrevised(booking))
    assert "The room type DBL now has the code DOUBLE." in followed["history"][-1]["text"]
    second_crib = desk.post(order(rooms=[room("DOUBLE", "BAR", extras=[{"code": "CRIB"}])])).expect(409)
    assert reason_codes(second_crib) == ["extra_unavailable"]
    vacancy.run("check", "inn")

    again = report(vacancy, NEW)
    assert again["counts"]["properties_changed"] == 0
    vacancy.run("undo", again["id"])
    vacancy.run("undo", renamed["id"], "--dry-run")
    undo = vacancy.json("undo", renamed["id"])
    assert everything(vacancy) == before
    vacancy.run("undo", undo["id"])
    assert unrevised(desk.read(made).expect(200)) == unrevised(followed)


def test_a_renamed_booking_is_changed_on_the_terms_that_it_was_sold_on(vacancy):
    desk = open_inn(vacancy, **OLD)
    made = desk.book(rooms=[room(extras=[{"code": "COT"}])])
    longer = {"check_out": "2027-03-05"}
    trial = desk.server.request("PATCH", f"{PATH}/bookings/{made['id']}", longer, key=desk.key, dry_run="true")
    vacancy.load(NEW)
    assert desk.change(made, **longer).expect(200)["rooms"] == in_new_codes(trial.expect(200)["rooms"])


def test_earlier_imports_can_still_be_undone(vacancy):
    load_inn(vacancy, **OLD)
    earlier = [
        report(vacancy, STAY.format("DBL", "FLEX", 2), flags=INN),
        report(vacancy, STAY.format("DBL", "FLEX", 2), flags=INN),
        report(vacancy, STAY.format("DBL", "FLEX", 3), flags=INN),
        report(vacancy, "room,plan,date,price\nDBL,FLEX,2027-03-01,150\n", flags=INN),
        block(vacancy),
    ]
    vacancy.load(NEW)
    for each in earlier[:1:-1]:
        assert vacancy.json("undo", each["id"])["warnings"] == []
    assert sold(vacancy) == {("double", "2027-04-01"): 1, ("double", "2027-04-02"): 1}
    assert brief(vacancy)["double bar price_3 03-01"] == 10000
    assert not [key for key in brief(vacancy) if "blocked" in key or "dbl" in key]
    for each in earlier[1::-1]:
        vacancy.run("undo", each["id"])
    assert sold(vacancy) == {}


def test_a_new_code_is_no_news_from_a_sheet_or_from_an_old_export(vacancy):
    desk = open_inn(vacancy, STAY.format("DBL", "FLEX", 2), **OLD)
    exported = vacancy.run("export", "inn", "--what", "bookings").stdout
    [booking] = desk.bookings()
    desk.change(booking, rooms=[room("STE", "SAVER")]).expect(200)
    vacancy.load(NEW)
    amend(vacancy, STAY.format("DOUBLE", "BAR", 2))
    vacancy.load(exported, flags=["--value", "room:DBL=DOUBLE", "--value", "plan:FLEX=BAR"])
    assert [(each["room"], each["plan"]) for each in desk.read(booking).expect(200)["rooms"]] == [("STE", "SAVER")]


def test_reports_on_the_past_change_only_in_their_codes(vacancy):
    desk = open_inn(vacancy, **OLD)
    desk.book(rooms=[room(extras=[{"code": "COT"}])])

    def march():
        query = {"from": "2027-03-01", "to": "2027-03-31", "by": "room"}
        answer = desk.server.get(f"{PATH}/report", key=desk.key, **query)
        return answer["rows"], answer["total"]

    desk = at(vacancy, desk, "2027-06-01T09:00:00Z")
    expected = in_new_codes(march())
    vacancy.load(settings(count=5), env={"VACANCY_NOW": "2027-03-15T09:00:00Z"})
    assert in_new_codes(march()) != expected
    expected = in_new_codes(march())
    vacancy.load(settings("DOUBLE", "BAR", "CRIB", 9, renames=True), env={"VACANCY_NOW": "2027-05-01T09:00:00Z"})
    assert list(march()) == expected


def test_a_feed_keeps_its_old_address(vacancy):
    desk = open_inn(vacancy, **settings(count=1))
    key = vacancy.key("feed", *INN, "--room", "DBL", "--feed", "airbnb")
    desk.book()
    vacancy.load(settings("DOUBLE", count=1, renames=True))

    def feed(code):
        return desk.server.request("GET", f"{PATH}/rooms/{code}/calendar.ics?key={key}")

    assert b"20270301" in feed("DBL").body
    assert feed("DOUBLE").status == 200
    assert feed("STE").status == 403


def test_connections_follow(vacancy):
    with Linked(vacancy) as linked:
        linked.open(**OLD)
        calendar = linked.far_end(lambda call: Reply(200, calendar_of(("2027-05-01", "2027-05-03"))))
        channex = linked.channex()
        linked.connect(fetched(calendar.url, room="DBL"))
        made = linked.connect(channex.connection(channex.server.url))
        vacancy.load(NEW)
        connections = {each["name"]: each for each in linked.all()}
        assert connections["airbnb"]["room"] == "DOUBLE"
        assert connections["channels"]["rooms"] == in_new_codes(made["rooms"])
        assert connections["channels"]["products"]["DOUBLE/BAR"] == made["products"]["DBL/FLEX"]
        assert sorted(connections["channels"]["products"]) == ["DOUBLE/BAR", "DOUBLE/SAVER", "STE/BAR"]
        vacancy.worker()
        wait_until(lambda: "double blocked 05-01" in brief(vacancy), "the calendar's blocks")


def test_a_trial_quote_has_the_prices_under_their_new_codes(vacancy):
    desk = open_inn(vacancy, **OLD)
    stay = {"check_in": "2027-03-01", "check_out": "2027-03-03"}
    trial = desk.server.request("POST", f"{PATH}/settings/quote", NEW, key=desk.key, **stay).expect(200)
    assert trial["offers"] == in_new_codes(desk.quote()["offers"])


def with_rooms(*rooms):
    """Takes each room type's code, and any that it had."""
    return SETTINGS | {"rooms": [{"code": code, "count": 1, "renamed_from": old} for code, old in rooms]}


@pytest.mark.parametrize(
    ("rooms", "prices"),
    [
        ([("STE", "DBL"), ("DBL", "STE")], {"ste": 10000, "dbl": 25000}),
        ([("STE", "DBL"), ("LOFT", "STE")], {"ste": 10000, "loft": 25000}),
        ([("OLD", "DBL"), ("STE", None), ("DBL", None)], {"old": 10000, "ste": 25000}),
        ([("DBL", "GONE"), ("ste", "STE")], {"dbl": 10000, "ste": 25000}),
    ],
)
def test_codes_can_change_places_and_the_file_loads_twice(vacancy, rooms, prices):
    load_inn(vacancy, **with_rooms(("DBL", None), ("STE", None)))
    for horizon in (730, 730, 700):
        vacancy.load(with_rooms(*rooms) | {"horizon_days": horizon})
        assert {key.split()[0]: value for key, value in brief(vacancy).items() if "03-01" in key} == prices


def test_two_room_types_never_merge(vacancy):
    load_inn(vacancy, "reference,room,check_in,nights\nA,STE,2026-12-01,2\n")
    merge = with_rooms(("STE", "DBL"))
    assert "cannot be merged" in faults(vacancy, merge, flags=["--force"])[0]["message"]
    assert "Only one" in faults(vacancy, with_rooms(("A", "DBL"), ("B", "DBL")))[0]["message"]
    vacancy.load(with_rooms(("DBL", None)), flags=["--force"])
    before = everything(vacancy)
    assert "was the code of another room type" in faults(vacancy, merge)[0]["message"]
    assert everything(vacancy) == before
