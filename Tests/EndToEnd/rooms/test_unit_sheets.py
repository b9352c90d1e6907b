"""The `unit` column of booking sheets and of the export."""

import csv
import io

from EndToEnd.inn import amend, load_inn
from EndToEnd.rooms.plan import DOUBLES, SUITE, open_plan

HEADER = "reference,room,check_in,check_out,unit\n"


def export(vacancy, code="inn"):
    return vacancy.run("export", code, "--what", "bookings").stdout


def cells(sheet):
    return [row["unit"] for row in csv.DictReader(io.StringIO(sheet))]


def test_a_sheet_fixes_a_unit_once_and_an_undo_takes_it_back(vacancy):
    inn = open_plan(vacancy, HEADER + "A,DBL,2027-03-01,2027-03-03,102\nB,STE,2027-03-01,2027-03-03,\n")
    [first], [second] = (inn.desk.bookings(reference=name) for name in "AB")
    assert inn.stays(first) == [("102", "03-01", "03-03", True)]
    assert inn.stays(second) == [("Loft", "03-01", "03-03", False)]
    amend(vacancy, HEADER + "B,STE,2027-03-01,2027-03-03,LOFT\nC,DBL,2027-03-01,2027-03-03,101\n")
    assert inn.stays(second) == [("Loft", "03-01", "03-03", True)]
    vacancy.run("undo", vacancy.json("imports")[0]["id"])
    assert inn.stays(second) == [("Loft", "03-01", "03-03", False)]
    assert inn.plan()["units"][0]["stays"] == []

    inn.fix(first, "101").expect(200)
    amend(vacancy, HEADER + "A,DBL,2027-03-01,2027-03-04,102\n")
    assert inn.stays(first) == [("101", "03-01", "03-04", True)]
    wrong = vacancy.load(HEADER + "D,DBL,2027-03-01,2027-03-03,Loft\n", flags=["--property", "inn"], status=1)
    assert "no unit of DBL" in wrong.stderr


def test_a_sheet_that_puts_two_in_one_unit_loads_and_shows_it(vacancy):
    inn = open_plan(vacancy, HEADER + "A,DBL,2027-03-01,2027-03-03,101\nB,DBL,2027-03-02,2027-03-04,101\n")
    [unplaced] = inn.plan()["unplaced"]
    assert (unplaced["reference"], unplaced["check_in"], unplaced["check_out"]) == ("B", "2027-03-02", "2027-03-03")


def test_a_guest_is_not_checked_in_to_a_unit_that_a_sheet_has_just_taken(vacancy):
    inn = open_plan(vacancy)
    guest = inn.book("01-04", "01-06")
    assert inn.units(guest) == ["101"]
    amend(vacancy, HEADER + "A,DBL,2027-01-05,2027-01-07,101\n")
    assert inn.desk.act(guest, "check-in").expect(200)["rooms"][0]["unit"] == "102"


def test_room_numbers_are_shared_out_and_unit_can_still_mean_the_type(vacancy):
    inn = open_plan(vacancy, 'reference,room,check_in,nights,Room number\nA,DBL,2027-03-01,2,"102, 101"\n')
    amend(vacancy, "Reference,Unit,Check-in,Nights\nB,STE,2027-03-01,2\n")
    assert [each["unit"] for each in inn.desk.bookings(reference="A")[0]["rooms"]] == ["102", "101"]
    assert inn.desk.bookings(reference="B")[0]["rooms"][0]["room"] == "STE"


def test_an_export_shows_every_unit_and_fixes_only_what_was_fixed_or_edited(vacancy):
    inn = open_plan(vacancy)
    placed, moved = inn.book("03-01", "03-03", "STE"), inn.book("03-01", "03-05", unit="101")
    inn.fix(moved, "102", **{"from": "2027-03-03"}).expect(200)
    other = inn.book("03-10", "03-12")
    [unit] = inn.units(other)
    sheet = export(vacancy)
    assert cells(sheet) == ["Loft", "101, 102 from 2027-03-03", unit]
    before = inn.desk.bookings()
    amend(vacancy, sheet)
    assert inn.desk.bookings() == before

    load_inn(vacancy, sheet.replace(",inn,", ",copy,"), code="copy", rooms=[DOUBLES, SUITE])
    copied = vacancy.json("room-plan", "copy", "--from", "2027-03-01")["units"]
    fixed = [(row["unit"], stay["check_in"]) for row in copied for stay in row["stays"] if stay["fixed"]]
    assert fixed == [("101", "2027-03-01"), ("102", "2027-03-03")]

    another = {"101": "102", "102": "101"}[unit]
    amend(vacancy, sheet.replace(f",EUR,{unit},", f",EUR,{another},").replace('"101, 102 from 2027-03-03"', ""))
    assert inn.stays(other) == [(another, "03-10", "03-12", True)]
    assert [is_fixed for each in (placed, moved) for *_, is_fixed in inn.stays(each)] == [False, False]
    assert inn.desk.read(other).json["total"] == other["total"]


def test_the_room_numbers_of_a_whole_count_it_once(vacancy):
    house = {"code": "STE", "count": 2, "max_guests": 4, "made_of": {"DBL": 2}}
    sheet = (
        "reference,room,check_in,check_out,Room number\n"
        'ONE,STE,2027-03-01,2027-03-03,"103, 104"\n'
        'TWO,STE,2027-03-05,2027-03-07,"101, 102, 103, 104"\n'
    )
    inn = open_plan(vacancy, sheet, rooms=[DOUBLES | {"units": ["101", "102", "103", "104"]}, house])
    [one], [two] = (inn.desk.bookings(reference=name) for name in ("ONE", "TWO"))
    assert [sum(room["count"] for room in each["rooms"]) for each in (one, two)] == [1, 2]
    assert inn.stays(one) == [("103", "03-01", "03-03", True), ("104", "03-01", "03-03", True)]
    assert inn.plan()["unplaced"] == []


def test_our_own_unit_column_is_not_reported_as_a_translation(vacancy):
    open_plan(vacancy)
    loaded = amend(vacancy, HEADER + "A,DBL,2027-03-01,2027-03-03,102\n")
    assert "1 added" in loaded.stdout and "Columns are read so" not in loaded.stdout + loaded.stderr


def test_a_sheet_warns_of_each_unit_that_it_fixes_twice(vacancy):
    inn = open_plan(vacancy)
    inn.book("03-01", "03-03", unit="102", reference="DESK")
    rows = "A,DBL,2027-04-01,2027-04-03,101\nB,DBL,2027-04-02,2027-04-04,101\nC,DBL,2027-03-02,2027-03-04,102\n"
    sheet = HEADER + rows + "NEXT,DBL,2027-04-04,2027-04-06,101\n"
    for flags in (["--dry-run"], []):
        loaded = vacancy.load(sheet, flags=["--property", "inn", *flags])
        said = " ".join((loaded.stdout + loaded.stderr).split())
        assert said.count("are both fixed") == 2
        assert "A and B are both fixed in 101" in said and "DESK and C are both fixed in 102" in said


def test_our_export_loaded_unchanged_does_not_keep_a_sheet_from_being_undone(vacancy):
    inn = open_plan(vacancy, HEADER + "A,DBL,2027-03-01,2027-03-03,102\n")
    amend(vacancy, HEADER + "A,DBL,2027-03-01,2027-03-04,102\nB,STE,2027-03-01,2027-03-03,\n")
    sheet = vacancy.json("imports")[0]["id"]
    amend(vacancy, export(vacancy))
    vacancy.run("undo", sheet)
    assert [(each["reference"], each["check_out"]) for each in inn.desk.bookings()] == [("A", "2027-03-03")]
