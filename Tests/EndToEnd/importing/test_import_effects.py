"""What imports and undos do to counts, to bookings that are already there, and to the list of events."""

import json
import re

import pytest
from EndToEnd.importing.counter import Counter
from EndToEnd.importing.ledger import LODGE, brief, everything, faults, report, sold, warnings
from harness import ROOT

RATES = "room,plan,from,to,price\n*,*,2027-01-04,2027-03-31,100\n"
HEADER = "reference,room,check_in,nights\n"


@pytest.fixture
def lodge(vacancy):
    vacancy.load(LODGE, RATES)
    return Counter(vacancy, "lodge")


@pytest.mark.parametrize(
    "rooms, left, expected, warning",
    [("", 2, 3, None), ("", 3, 3, "capped"), ("", 4, 5, "above_count"), (6, 5, 6, None), (6, 6, 6, "capped")],
)
def test_rooms_left_cannot_quietly_add_rooms(vacancy, rooms, left, expected, warning):
    vacancy.load(LODGE, HEADER + "A,DBL,2027-03-01,1\n")
    result = report(vacancy, f"room,date,rooms,rooms_left\nDBL,2027-03-01,{rooms},{left}\n")
    assert brief(vacancy) == {"dbl rooms 03-01": expected}
    assert [each["kind"] for each in result["warnings"]] == ([f"rooms_left_{warning}"] if warning else [])


def test_a_price_change_follows_earlier_rows_and_is_refused_when_repeated(vacancy):
    vacancy.load(LODGE, "room,plan,date,price_1,price_2\nDBL,FLEX,2027-03-01,80,100.05\n")
    rows = "room,plan,from,to,price,price_change\nDBL,FLEX,2027-03-02,2027-03-02,50,\n"
    rows += "DBL,FLEX,2027-03-01,2027-03-04,,+10%\nDBL,FLEX,2027-03-03,2027-03-03,50,\n"
    assert "in this import" in faults(vacancy, rows, rows)[0]["message"]
    vacancy.load(rows)
    assert list(brief(vacancy).values()) == [8800, 11006, 5500, 5000]
    for flags in ([], ["--dry-run"]):
        [again] = faults(vacancy, rows, flags=flags)
        assert "as import 2" in again["message"] and again["remedy"]["option"] == "force"
    assert report(vacancy, rows, flags=["--force", "--dry-run"])["changes"]
    vacancy.run("undo", 2)
    vacancy.load(rows)
    [fault] = faults(vacancy, "room,plan,from,to,price_change\nDBL,FLEX,2027-03-01,2027-03-04,-55\n")
    assert fault["line"] == 2 and "from 55.00 to 0.00" in fault["message"]


def test_an_export_loads_again_unchanged_and_an_edit_changes_only_itself(vacancy, lodge):
    guest = {"name": "Guest One", "phone": "+351 000", "note": "Late"}
    made = lodge.book("DBL", "2027-01-04", "2027-01-09", guest=guest, source="phone")
    lodge.step(made, "check-in")
    lodge.step(lodge.book("STE", "2027-03-01", "2027-03-03"), "cancel")
    lodge.at("2027-01-06T09:00:00Z")
    lodge.step(made, "check-out")
    before, sheet = everything(vacancy), vacancy.run("export", "lodge", "--what", "bookings").stdout
    assert "2027-01-04,2027-01-09," in sheet and ",2027-01-06,phone,2027-01-04," in sheet
    assert report(vacancy, sheet)["counts"]["bookings_unchanged"] == 2 and everything(vacancy) == before

    old = lodge.bookings()[made["reference"]]
    vacancy.load(sheet.replace("Guest One", "Guest Two", 1))
    new = lodge.bookings()[made["reference"]]
    assert new["history"].pop()["changed"] == ["guest"]
    assert new == {**old, "guest": {**guest, "name": "Guest Two"}, "revision": new["revision"]}


def test_rooms_with_their_own_dates_and_prices_survive_an_export(vacancy, module_vacancy, lodge):
    double = {"room": "DBL", "plan": "FLEX", "adults": 2}
    rooms = [{**double, "prices": ["70", "80", "90", "95"]}, {**double, "check_in": "2027-03-02", "price": "50"}]
    made = lodge.book("DBL", "2027-03-01", "2027-03-05", rooms=rooms)
    moved = {"from": "2027-03-04", "rooms": [{**double, "room": "STE"}, double]}
    old = lodge.ask("PATCH", f"bookings/{made['id']}", moved).expect(200)
    sheet = vacancy.run("export", "lodge", "--what", "bookings").stdout
    assert len(old["rooms"]) == 3 and report(vacancy, sheet)["counts"]["bookings_unchanged"] == 1

    vacancy.load(sheet.replace("Guest One", "Guest Two"))
    assert lodge.bookings()[made["reference"]]["rooms"] == old["rooms"]
    module_vacancy.load(LODGE, sheet)
    assert sold(module_vacancy) == sold(vacancy)
    copy = module_vacancy.run("export", "lodge", "--what", "bookings").stdout
    without_revisions = [[line.rsplit(",", 1)[0] for line in text.splitlines()] for text in (copy, sheet)]
    assert without_revisions[0] == without_revisions[1]


def test_an_imported_booking_has_its_plans_terms_on_its_total(vacancy, lodge):
    strict = {**LODGE["plans"][0], "cancellation": [{"nights": 1}]}
    sheet = "reference,room,plan,check_in,nights,total\nA,DBL,FLEX,2027-03-01,3,100\nB,DBL,FLEX,2027-03-01,3,100\n"
    vacancy.load({**LODGE, "plans": [strict, *LODGE["plans"][1:]]}, sheet)
    first, second = (lodge.bookings()[reference] for reference in "AB")
    assert lodge.step(first, "cancel")["penalty"] == "33.34"
    longer = lodge.ask("PATCH", f"bookings/{second['id']}", {"check_out": "2027-03-05"}).expect(200)
    assert longer["total"] == "200.00"


def kinds(events):
    return [event["type"] for event in events]


def test_imports_and_undos_append_their_events(vacancy, lodge):
    assert kinds(lodge.events()) == ["settings.changed", "values.changed"]
    assert lodge.events()[1]["data"] == {"from": "2027-01-04", "to": "2027-03-31"}
    vacancy.load(LODGE, RATES)
    assert lodge.events(2) == []

    vacancy.load(HEADER + "A,DBL,2027-03-01,1\n", "room,date,rooms\nDBL,2027-02-10,2\nDBL,2045-01-01,2\n")
    vacancy.load(HEADER + "A,DBL,2027-03-01,2\n")
    for number in (4, 3, 6):
        vacancy.run("undo", number)
    events = lodge.events(2)
    made, removed = ["booking.confirmed", "values.changed"], ["booking.removed", "values.changed"]
    assert kinds(events) == [*made, "booking.changed", "booking.changed", *removed, *made]
    assert events[1]["data"] == {"from": "2027-02-10", "to": "2045-01-01"}
    assert {event["data"]["id"] for event in events if "id" in event["data"]} == {lodge.bookings()["A"]["id"]}


def test_a_removed_booking_is_told_to_pollers_and_its_reference_is_free(vacancy, lodge):
    vacancy.load(HEADER + "A,DBL,2027-03-01,1\n")
    first = lodge.bookings()["A"]
    vacancy.run("undo", 2)
    vacancy.load(HEADER + "A,DBL,2027-03-01,1\n")
    changed = lodge.ask("GET", f"bookings?changed_since={first['revision']}").expect(200)["bookings"]
    assert [(each["id"] == first["id"], each["status"]) for each in changed] == [
        (True, "removed"),
        (False, "confirmed"),
    ]


def test_overselling_follows_shared_rooms_and_turnover(vacancy, lodge):
    suite = {**LODGE["rooms"][1], "turnover_nights": 1}
    floor = {"code": "FLOOR", "count": 1, "made_of": {"STE": 1, "DBL": 2}}
    vacancy.load({**LODGE, "rooms": [LODGE["rooms"][0], suite, floor]}, HEADER + "A,STE,2027-03-29,3\n")
    seen = lodge.events()[-1]["sequence"]
    result = report(vacancy, HEADER + "B,FLOOR,2027-04-01,2\nC,DBL,2027-04-01,1\n")
    assert warnings(result, "oversold") == ["lodge STE is oversold by 1 room on 2027-04-01."]
    assert [event["data"] for event in lodge.events(seen) if event["type"] == "booking.oversold"] == [
        {"id": lodge.bookings()["B"]["id"], "room": "FLOOR", "dates": ["2027-04-01"], "origin": "import"}
    ]
    seen = lodge.events()[-1]["sequence"]
    vacancy.load("reference,room,check_in,nights,guest_name\nB,FLOOR,2027-04-01,2,Guest Two\n")
    assert kinds(lodge.events(seen)) == ["booking.changed"]


def test_new_shared_beds_are_warned_of_and_an_extra_that_is_sold_can_go(vacancy, lodge):
    cot = {"code": "COT", "kind": "fee", "amount": "5", "per": "stay", "optional": True, "stock": 1}
    vacancy.load({**LODGE, "charges": [cot]}, "reference,room,check_in,nights,rooms\nA,DBL,2027-03-01,1,3\n")
    room = {"room": "STE", "plan": "FLEX", "adults": 2, "extras": [{"code": "COT", "count": 1}]}
    lodge.book("STE", "2027-03-01", "2027-03-02", rooms=[room])
    rooms = [LODGE["rooms"][0], {**LODGE["rooms"][1], "made_of": {"DBL": 1}}]
    result = report(vacancy, {**LODGE, "rooms": rooms, "plans": LODGE["plans"][::2]}, flags=["--force"])
    assert warnings(result, "oversold") == ["lodge DBL is oversold by 1 room on 2027-03-01."]


@pytest.mark.parametrize("example", sorted(ROOT.glob("examples/*/*.json")), ids=lambda path: path.parent.name)
def test_settings_with_every_key_are_exported_previewed_and_undone(vacancy, example):
    settings = json.loads(re.sub(r"^\s*//.*", "", example.read_text(), flags=re.MULTILINE))
    code = settings["code"]
    bare = {key: settings[key] for key in ("code", "time_zone", "currency")}
    bare |= {"rooms": [{"code": room["code"], "count": 1} for room in settings["rooms"]], "plans": [{"code": "ANY"}]}
    vacancy.load(bare)
    before = everything(vacancy)
    preview = report(vacancy, settings, flags=["--dry-run"])
    assert report(vacancy, settings)["settings"] == preview["settings"] != []
    exported = vacancy.run("export", code, "--what", "property").stdout
    assert "Nothing changes" in vacancy.load(exported).stdout
    vacancy.run("undo", 3)
    vacancy.run("undo", 2)
    assert everything(vacancy) == before
