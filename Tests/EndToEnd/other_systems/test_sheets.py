"""A sheet changes only what it has changed, and never undoes the desk."""

import pytest
from EndToEnd.inn import SETTINGS, at, open_inn, room
from EndToEnd.other_systems.systems import booking_com, conflicts, edited, export, load, loaded, only, prices

PARKING = {"code": "PARK", "kind": "fee", "amount": "10", "per": "night", "optional": True}
CITY_TAX = {"code": "CITY", "kind": "tax", "amount": "2", "per": "guest_night"}


def sheet(**cells):
    row = {"reference": "A", "room": "DBL", "plan": "FLEX", "check_in": "2027-03-01", "check_out": "2027-03-05"} | cells
    return ",".join(row) + "\n" + ",".join(map(str, row.values())) + "\n"


def test_a_sheet_that_repeats_itself_changes_nothing_whatever_the_desk_did(vacancy):
    stated = sheet(total=360, guest_name="Guest Two", source="agency")
    desk = open_inn(vacancy, stated)
    everything = {"check_in": "2027-04-01", "check_out": "2027-04-03", "rooms": [room("STE")], "source": "phone"}
    desk.change(only(desk), guest={"name": "Guest Three"}, reference="OURS", **everything).expect(200)
    before = desk.act(only(desk), "cancel").expect(200)
    load(vacancy, stated)
    assert only(desk) == before == only(desk, reference="A")


@pytest.mark.parametrize(("flag", "check_out"), [("--keep-ours", "2027-03-06"), ("--force", "2027-03-08")])
def test_a_field_that_both_have_changed_needs_a_decision_and_only_once(vacancy, flag, check_out):
    desk = open_inn(vacancy, sheet(guest_phone=1))
    desk.change(only(desk), check_out="2027-03-06").expect(200)
    later = sheet(guest_phone=2, check_out="2027-03-08")
    [fault] = vacancy.json("import", vacancy.file("later.csv", later), "--property", "inn", status=1)["faults"]
    assert (fault["line"], fault["column"], fault["remedy"]["choices"]) == (2, "check_out", ["keep_ours", "force"])
    assert only(desk)["guest"] == {"phone": "1"}
    load(vacancy, later, flag)
    load(vacancy, later)
    assert (only(desk)["check_out"], only(desk)["guest"], conflicts(vacancy)) == (check_out, {"phone": "2"}, [])


def test_a_new_total_leaves_slept_nights_and_what_the_desk_added(vacancy):
    stay = {"check_in": "2027-01-04", "check_out": "2027-01-08"}
    desk = open_inn(vacancy, sheet(total=360, **stay), charges=[PARKING])
    desk.change(only(desk), check_out="2027-01-09", rooms=[room(extras=[{"code": "PARK"}])]).expect(200)
    desk.act(only(desk), "check-in").expect(200)
    vacancy.now = "2027-01-06T09:00:00Z"
    load(vacancy, sheet(total=400, **stay))
    assert prices(only(desk)) == ["90.00", "90.00", "110.00", "110.00", "100.00"]
    assert (only(desk)["total"], only(desk)["minimum_penalty"]) == ("550.00", "360.00")


def test_a_sheet_moves_a_guest_in_the_house_from_today(vacancy):
    stay = {"check_in": "2027-01-04", "check_out": "2027-01-08", "total": 360}
    desk = open_inn(vacancy, sheet(**stay))
    desk.act(only(desk), "check-in").expect(200)
    vacancy.now = "2027-01-06T09:00:00Z"
    load(vacancy, sheet(room="STE", **stay))
    parts = [(each["id"], each["room"], each["check_in"], each["total"]) for each in only(desk)["rooms"]]
    assert parts == [(1, "DBL", "2027-01-04", "180.00"), (2, "STE", "2027-01-06", "180.00")]


@pytest.mark.parametrize("cells", [{"status": "cancelled"}, {"check_in": "2027-01-05"}, {"check_out": "2027-01-05"}])
def test_a_sheet_takes_no_slept_night_and_no_occupied_room_unless_forced(vacancy, cells):
    stay = {"check_in": "2027-01-04", "check_out": "2027-01-08", "total": 360, "status": "confirmed"}
    desk = open_inn(vacancy, sheet(**stay))
    before = desk.act(only(desk), "check-in").expect(200)
    vacancy.now = "2027-01-06T09:00:00Z"
    assert "--force" in load(vacancy, sheet(**stay | cells), status=1).stderr
    assert only(desk) == before
    load(vacancy, sheet(**stay | cells), "--force")
    assert only(desk).items() >= cells.items()


def test_history_that_a_sheet_loaded_is_its_own_to_correct(vacancy):
    stay = {"check_in": "2026-12-01", "check_out": "2026-12-03", "status": "checked_out"}
    desk = open_inn(vacancy, sheet(total=200, **stay))
    load(vacancy, sheet(total=150, **stay))
    assert prices(only(desk)) == ["75.00", "75.00"]


def test_a_status_moves_on_and_never_back(vacancy):
    stay = {"check_in": "2027-01-04", "check_out": "2027-01-05"}
    desk = open_inn(vacancy, sheet(status="confirmed", **stay))
    desk.act(only(desk), "check-in").expect(200)
    for stated in ("checked_out", "checked_in", "confirmed"):
        load(vacancy, sheet(status=stated, **stay))
        assert only(desk)["status"] == "checked_out"


@pytest.mark.parametrize(("day", "owed"), [("2027-02-22", "0.00"), ("2027-02-23", "90.00"), ("", "360.00")])
def test_a_cancellation_costs_what_it_would_have_on_its_day(vacancy, day, owed):
    desk = open_inn(vacancy, sheet(total=360))
    vacancy.now = "2027-03-01T09:00:00Z"
    load(vacancy, sheet(total=0, status="cancelled", cancelled_on=day))
    load(vacancy, sheet(reference="B", total=360, status="cancelled", cancelled_on=day))
    assert [only(desk, reference=each)["owed"] for each in "AB"] == [owed, "0.00"]
    assert only(desk, reference="A")["cancelled_on"] == (day or "2027-03-01")


@pytest.mark.parametrize(
    ("cells", "why"),
    [
        ({"source": "agency"}, "is from phone"),
        ({"guest_name": "Guest Two", "check_in": "2027-03-02"}, "another guest and other dates"),
        ({"reference": "4.01E+09"}, "rounded"),
    ],
)
def test_another_bookings_reference_is_refused_whatever_the_flags(vacancy, cells, why):
    desk = open_inn(vacancy)
    desk.book("2027-03-01", "2027-03-05", reference="A", source="phone")
    before = only(desk)
    assert why in load(vacancy, sheet(**cells), "--force", status=1).stderr
    assert only(desk) == before


def test_two_files_with_one_number_from_two_sources_are_refused(vacancy):
    open_inn(vacancy)
    files = [booking_com(), sheet(reference="4000123", source="agency")]
    assert "is from booking.com" in vacancy.load(*files, flags=["--property", "inn"], status=1).stderr


def test_an_old_export_undoes_nothing_and_its_edits_are_priced_as_the_desks(vacancy):
    desk = open_inn(vacancy, charges=[CITY_TAX])
    made = desk.book()
    old = export(vacancy)
    before = desk.change(made, reference="NEW", rooms=[room("STE")], guest={"name": "Guest Three"}).expect(200)
    load(vacancy, old)
    assert only(desk) == before

    load(vacancy, edited(old, check_out="2027-03-04"))
    assert (prices(only(desk)), only(desk)["total"]) == (["250.00"] * 3, "762.00")
    shortened = desk.change(made, check_out="2027-03-03").expect(200)
    load(vacancy, edited(old, check_out="2027-03-04"))
    assert only(desk) == shortened
    assert "guest_name" in load(vacancy, edited(old, guest_name="Guest Four"), status=1).stderr


def test_rows_of_an_export_can_be_deleted_copied_and_given_a_total(vacancy):
    desk = open_inn(vacancy, charges=[PARKING])
    desk.book(rooms=[room(extras=[{"code": "PARK"}]), room("STE")], reference="A")
    header, double, _ = export(vacancy).splitlines()
    load(vacancy, edited(f"{header}\n{double}\n", total="150"))
    assert [(each["id"], each["total"]) for each in only(desk)["rooms"]] == [(1, "150.00")]
    load(vacancy, edited(f"{header}\n{double}\n", reference="B"))
    assert len(desk.bookings()) == 2
    assert "revision" in load(vacancy, f"{header}\n{double[:-9]}\n", status=1).stderr


def test_an_undo_is_on_record_and_takes_back_what_the_sheet_last_stated(vacancy):
    desk = open_inn(vacancy, sheet(total=360))
    vacancy.run("undo", loaded(vacancy, sheet(total=400)))
    assert [(each["total"], each["origin"]) for each in only(desk)["history"]] == [
        ("360.00", "import"),
        ("400.00", "import"),
        ("360.00", "import"),
    ]
    load(vacancy, sheet(total=400))
    assert only(desk)["total"] == "400.00"


def test_no_sheet_brings_back_a_guest_who_was_erased(vacancy):
    stay = {"check_in": "2026-12-01", "check_out": "2026-12-03", "guest_name": "Guest Two", "guest_country": "de"}
    desk = open_inn(vacancy, sheet(**stay), sheet(total=100, **stay))
    vacancy.run("erase", "inn", "--before", "2027-01-01")
    load(vacancy, sheet(total=200, guest_phone="1", **stay))
    assert (only(desk)["guest"], only(desk)["total"]) == ({"country": "DE"}, "200.00")
    assert "Guest Two" not in vacancy.database.dump()


def test_a_booking_with_no_total_has_a_price_once_one_is_given(vacancy):
    desk = open_inn(vacancy, sheet())
    assert not only(desk)["priced"] and ",1,,confirmed," in export(vacancy)
    assert not at(vacancy, desk, vacancy.now).change(only(desk), check_out="2027-03-06").expect(200)["priced"]
    load(vacancy, sheet(total=360))
    assert (only(desk)["priced"], only(desk)["total"]) == (True, "460.00")


def test_an_undo_finds_a_booking_that_the_desk_has_renamed_and_refuses(vacancy):
    desk = open_inn(vacancy)
    number = loaded(vacancy, sheet())
    desk.change(only(desk), reference="B").expect(200)
    assert "changed since" in vacancy.run("undo", number, status=1).stderr


def test_an_edited_export_does_not_make_the_desks_values_anothers(vacancy):
    desk = open_inn(vacancy, sheet(guest_name="Guest Two", guest_phone=1))
    desk.change(only(desk), guest={"name": "Guest Two", "phone": "9"}).expect(200)
    load(vacancy, edited(export(vacancy), guest_name="Guest Three"))
    load(vacancy, sheet(guest_name="Guest Two", guest_phone=2), status=1)
    assert only(desk)["guest"] == {"name": "Guest Three", "phone": "9"}


def test_a_value_that_the_desk_has_set_back_is_the_desks(vacancy):
    desk = open_inn(vacancy, sheet(guest_name="Guest Two", guest_phone=1))
    load(vacancy, sheet(guest_name="Guest Two", guest_phone=2))
    desk.change(only(desk), guest={"name": "Guest Two", "phone": "1"}).expect(200)
    load(vacancy, sheet(guest_name="Guest Two", guest_phone=3), status=1)
    assert only(desk)["guest"]["phone"] == "1"


@pytest.mark.parametrize(("flag", "dates"), [("--keep-ours", ("03-02", "03-05")), ("--force", ("03-01", "03-02"))])
def test_dates_that_leave_no_night_together_are_a_conflict(vacancy, flag, dates):
    desk = open_inn(vacancy, sheet(total=360))
    desk.change(only(desk), check_in="2027-03-02").expect(200)
    load(vacancy, sheet(total=360, check_out="2027-03-02"), status=1)
    load(vacancy, sheet(total=360, check_out="2027-03-02"), flag)
    assert (only(desk)["check_in"][5:], only(desk)["check_out"][5:]) == dates


def test_an_old_exports_row_is_the_whole_of_a_stay_that_was_moved_since(vacancy):
    desk = open_inn(vacancy, sheet(total=360))
    old = export(vacancy)
    desk.change(only(desk), rooms=[room("STE")], **{"from": "2027-03-03"}).expect(200)
    load(vacancy, edited(old, check_out="2027-03-06"))
    parts = [(each["room"], each["check_in"], each["check_out"]) for each in only(desk)["rooms"]]
    assert parts == [("DBL", "2027-03-01", "2027-03-03"), ("STE", "2027-03-03", "2027-03-06")]


def test_a_sheet_does_not_cancel_what_the_desk_has_reinstated(vacancy):
    desk = open_inn(vacancy, sheet(status="confirmed", check_in="2027-01-04", check_out="2027-01-06"))
    load(vacancy, sheet(status="no_show", check_in="2027-01-04", check_out="2027-01-06"))
    desk.act(only(desk), "reinstate").expect(200)
    load(vacancy, sheet(status="cancelled", check_in="2027-01-04", check_out="2027-01-06"), status=1)
    assert only(desk)["status"] == "confirmed"


def test_an_undo_leaves_the_nights_that_were_slept_since(vacancy):
    stay = {"check_in": "2027-01-04", "check_out": "2027-01-08"}
    desk = open_inn(vacancy, sheet(total=360, **stay))
    desk.act(only(desk), "check-in").expect(200)
    number = loaded(vacancy, sheet(total=400, **stay))
    vacancy.now = "2027-01-06T09:00:00Z"
    assert "slept since" in vacancy.run("undo", number, status=1).stderr
    vacancy.run("undo", number, "--force")
    assert only(desk)["total"] == "360.00"


def test_the_desk_gives_a_plan_to_a_booking_that_came_with_none(vacancy):
    desk = open_inn(vacancy, booking_com())
    changed = desk.change(only(desk), rooms=[room(plan="SAVER")]).expect(200)
    assert (changed["rooms"][0]["plan"], changed["total"]) == ("SAVER", "360.00")
    assert desk.act(changed, "cancel").expect(200)["owed"] == "180.00"


@pytest.mark.parametrize("together", [False, True])
def test_a_list_with_no_references_doubles_nothing_after_its_room_gets_a_new_code(vacancy, together):
    stays = "guest_name,room,check_in,check_out\nGuest Two,{},2027-03-01,2027-03-03\n"
    desk = open_inn(vacancy, stays.format("STE"))
    renamed = SETTINGS | {
        "rooms": [SETTINGS["rooms"][0], SETTINGS["rooms"][1] | {"code": "TOP", "renamed_from": "STE"}]
    }
    if together:
        vacancy.load(renamed, stays.format("TOP"))
    else:
        vacancy.load(renamed)
        load(vacancy, stays.format("TOP"))
    assert only(desk)["rooms"][0]["room"] == "TOP"
