"""Who sleeps in which unit. The inn has the doubles 101 and 102, and the suite Loft."""

from EndToEnd.inn import SETTINGS, amend, at, feed_of, room
from EndToEnd.matching import assert_matches
from EndToEnd.rooms.plan import DOUBLES, SUITE, Planner, open_plan, wait_for_plans

HOUSE = {"code": "STE", "count": 1, "max_guests": 4, "made_of": {"DBL": 2}, "turnover_nights": 1}


def later(vacancy, inn, day):
    return Planner(at(vacancy, inn.desk, f"2027-{day}T09:00:00Z"))


def test_a_worker_places_a_booking_and_only_staff_see_where(vacancy):
    inn = open_plan(vacancy)
    vacancy.worker()
    made = inn.book("03-01", "03-03")
    wait_for_plans(vacancy.database)
    read = inn.desk.read(made).expect(200)
    assert_matches(read["rooms"][0], {"unit": "101", "unit_fixed": False})
    assert read["revision"] == made["revision"] and "unit" in read["actions"]
    assert [each["id"] for each in inn.desk.bookings(unit="101")] == [made["id"]]
    assert inn.desk.bookings(unit="102") == []
    inn.fix(made, "101").expect(200)
    for key in (made["token"], vacancy.key("book")):
        assert b"unit" not in inn.desk.using(key).read(made).body
    assert b"101" not in inn.desk.server.request("GET", inn.desk.path).body
    drawn = {"reference": made["reference"], "guest": "Guest One", "balance": "200.00", "plan": "FLEX", "adults": 2}
    assert_matches(inn.plan()["units"][0]["stays"][0], drawn | {"status": "confirmed", "room_id": 1, "feed": None})


def test_fixed_stays_leave_one_unplaced_and_the_mend_works(vacancy):
    inn = open_plan(vacancy)
    early, late = inn.book("03-01", "03-03", unit="101"), inn.book("03-04", "03-06", unit="102")
    long = inn.book("03-01", "03-06")
    [unplaced] = inn.plan()["unplaced"]
    assert (unplaced["booking"], unplaced["mend"]["kind"]) == (long["id"], "free")
    for findings in (inn.ask("GET", "attention").json, vacancy.json("check", "inn", status=None)):
        assert [each["booking"] for each in findings["findings"] if each["kind"] == "unplaced"] == [long["id"]]
    inn.fix({"id": unplaced["mend"]["booking"]}, None).expect(200)
    assert inn.plan()["unplaced"] == []
    first, second, third = inn.units(early, late, long)
    assert first == second != third


def test_between_outages_the_mend_is_a_move_and_on_a_full_night_an_upgrade(vacancy):
    inn = open_plan(vacancy)
    inn.outage("101", "03-01", "03-02").expect(201)
    inn.outage("102", "03-03", "03-04").expect(201)
    long = inn.book("03-01", "03-05")
    assert_matches(inn.plan()["unplaced"][0]["mend"], {"kind": "move", "from": "2027-03-03", "units": ["102", "101"]})
    inn.fix(long, "101", **{"from": "2027-03-03"}).expect(200)
    assert inn.stays(long) == [("101", "03-03", "03-05", True), ("102", "03-01", "03-03", False)]
    inn.book("03-01", "03-02", force=["sold_out"])
    assert_matches(inn.plan()["unplaced"][0]["mend"], {"kind": "upgrade", "room": "STE"})


def test_choosing_a_unit_is_refused_with_the_cause(vacancy):
    inn = open_plan(vacancy, rooms=[DOUBLES | {"turnover_nights": 1}, SUITE])
    inn.book("03-01", "03-03", unit="101")
    next_guest, pair = inn.book("03-03", "03-05"), inn.book("03-10", "03-12", "DBL", "DBL")
    inn.fix(next_guest, "101").expect(409, "unit_taken")
    inn.fix(next_guest, "103").expect(422, "unknown_unit")
    inn.fix(next_guest, "Loft").expect(422, "invalid_unit")
    inn.fix(next_guest, "102", **{"from": "2027-03-05"}).expect(422, "invalid_unit")
    inn.desk.act(next_guest, "unit", {}).expect(400)
    inn.fix(pair, "101").expect(422, "invalid_unit")
    inn.fix(pair, "101", room_id=2).expect(200)
    inn.fix(pair, "101", room_id=1).expect(409, "unit_taken")
    preview = inn.ask("POST", f"bookings/{next_guest['id']}/unit", {"unit": "102"}, dry_run="true").expect(200)
    assert preview["rooms"][0]["unit_fixed"]
    assert inn.stays(next_guest) == [("102", "03-03", "03-05", False)]


def test_a_guest_keeps_the_unit_of_check_in_for_good_and_leaves_it_to_be_cleaned(vacancy):
    inn = open_plan(vacancy)
    guest = inn.book("01-04", "01-08")
    arrived = inn.desk.act(guest, "check-in").expect(200)
    assert arrived["rooms"][0]["unit"] == "101" and "Fixed in 101." in arrived["history"][-1]["text"]
    inn.fix(guest, None).expect(409, "invalid_transition")

    inn = later(vacancy, inn, "01-06")
    inn.fix(guest, "102", **{"from": "2027-01-05"}).expect(422, "invalid_unit")
    inn.fix(guest, "102").expect(200)
    assert inn.unclean() == ["101"]
    inn = later(vacancy, inn, "01-07")
    inn.desk.act(guest, "check-out").expect(200)
    assert inn.ask("POST", "units/101/clean").expect(200) == {"unit": "101", "room": "DBL", "clean": True}
    assert inn.unclean() == ["102"]
    inn.ask("POST", "units/999/clean").expect(404)

    inn = later(vacancy, inn, "02-20")
    vacancy.run("erase", "inn", "--booking", guest["reference"])
    assert inn.stays(guest) == [("101", "01-04", "01-06", True), ("102", "01-06", "01-07", True)]
    assert "Guest One" not in str(inn.plan())


def test_a_guest_at_the_desk_goes_before_those_who_are_not(vacancy):
    inn = open_plan(vacancy, rooms=[SUITE])
    absent = inn.book("01-05", "01-07", "STE")
    assert inn.units(absent) == ["Loft"]
    here = inn.book("01-04", "01-06", "STE", force=["sold_out"])
    assert inn.desk.act(here, "check-in").expect(200)["rooms"][0]["unit"] == "Loft"
    assert [each["booking"] for each in inn.plan()["unplaced"]] == [absent["id"]]


def test_a_fixed_stay_follows_its_dates_and_never_turns_out_another(vacancy):
    inn = open_plan(vacancy)
    first, second = inn.book("03-01", "03-03", unit="102"), inn.book("03-04", "03-06", unit="102")
    inn.desk.change(first, check_out="2027-03-05").expect(200)
    assert inn.stays(first) == [("102", "03-01", "03-04", True)]
    assert inn.stays(second) == [("102", "03-04", "03-06", True)]
    [unplaced] = inn.plan()["unplaced"]
    assert_matches(unplaced, {"booking": first["id"], "check_in": "2027-03-04", "mend": {"booking": second["id"]}})
    inn.desk.change(second, rooms=[room("STE")]).expect(200)
    assert inn.stays(first) == [("102", "03-01", "03-05", True)]
    assert inn.stays(second) == [("Loft", "03-04", "03-06", False)]
    inn.desk.act(first, "cancel").expect(200)
    assert inn.stays(first) == []


def test_a_whole_takes_units_of_its_parts_with_its_turnover(vacancy):
    inn = open_plan(vacancy, rooms=[DOUBLES | {"units": ["101", "102", "103"]}, HOUSE])
    house = inn.book("03-01", "03-03", "STE", unit="103")
    after = inn.book("03-03", "03-05")
    assert inn.stays(house) == [("101", "03-01", "03-03", False), ("103", "03-01", "03-03", True)]
    assert inn.units(after) == ["102"]
    assert_matches(inn.plan()["units"][2]["stays"][0], {"room": "STE", "turnover_nights": 1})


def test_holds_and_blocks_take_units_until_they_go(vacancy):
    inn = open_plan(vacancy)
    hold = inn.book("03-01", "03-03", hold=True)
    feed = vacancy.file("feed.ics", feed_of("2027-02-27", "2027-03-02"))
    vacancy.run("import", feed, "--property", "inn", "--room", "DBL", "--feed", "airbnb")
    [(unit, *nights)] = inn.stays(None)
    assert nights == ["02-27", "03-02", False] and inn.units(hold) not in ([unit], [None])
    assert "airbnb" in vacancy.run("room-plan", "inn", "--from", "2027-02-27").stdout
    vacancy.run("undo", vacancy.json("imports")[0]["id"])
    inn.desk.act(hold, "cancel").expect(200)
    assert [row["stays"] for row in inn.plan()["units"]] == [[], [], []]


def test_an_outage_is_off_sale_and_oversells_only_when_forced(vacancy):
    inn = open_plan(vacancy)
    guest = inn.book("03-01", "03-05")
    assert inn.units(guest) == ["101"]
    outage = inn.outage("101", "03-02", "03-03", reason="Shower").expect(201)
    inn.outage("101", "03-03", "03-03").expect(201)
    assert inn.units(guest) == ["102"]
    assert [inn.desk.free(f"2027-03-0{night}") for night in range(1, 5)] == [1, 0, 0, 1]
    key = vacancy.key("feed", "--property", "inn", "--room", "DBL", "--feed", "airbnb")
    feed = inn.desk.server.request("GET", f"{inn.desk.path}/rooms/DBL/calendar.ics?key={key}").body.decode()
    assert "DTSTART;VALUE=DATE:20270302" in feed and "DTEND;VALUE=DATE:20270304" in feed
    refusal = inn.outage("102", "03-03", "03-04").expect(409, "unavailable")
    assert_matches(refusal["reasons"], [{"code": "sold_out", "dates": ["2027-03-03"]}])

    assert inn.ask("DELETE", f"outages/{outage['id']}").status == 204
    inn.ask("DELETE", f"outages/{outage['id']}").expect(404)
    assert [inn.desk.free(f"2027-03-0{night}") for night in range(1, 5)] == [1, 1, 0, 1]
    inn.fix(guest, "102").expect(200)
    inn.outage("102", "03-04", "03-04").expect(409, "unit_taken")
    inn.outage("102", "03-03", "03-03", force=["sold_out", "unit_taken"]).expect(201)
    assert [each["check_in"] for each in inn.plan()["unplaced"]] == ["2027-03-03"]
    inn.outage("101", "01-01", "01-03").expect(422)


def test_the_plan_and_outages_follow_new_codes_and_new_units(vacancy):
    inn = open_plan(vacancy)
    fixed, placed = inn.book("03-01", "03-03", unit="102"), inn.book("03-01", "03-03")
    inn.outage("101", "03-10", "03-10").expect(201)
    renamed = DOUBLES | {"code": "TWIN", "renamed_from": "DBL"}
    vacancy.load(SETTINGS | {"rooms": [renamed, SUITE]})
    assert inn.units(fixed, placed) == ["102", "101"]
    assert inn.desk.free("2027-03-10", "TWIN") == 1

    twins = DOUBLES | {"code": "TWIN", "units": ["103", "104"]}
    moved = SETTINGS | {"rooms": [twins, SUITE | {"units": ["Loft", "101"]}]}
    assert "101, 102" in vacancy.load(moved, status=1).stderr
    vacancy.load(moved, flags=["--force"])
    assert sorted(inn.units(fixed, placed)) == ["103", "104"]
    assert [inn.desk.free("2027-03-10", code) for code in ("TWIN", "STE")] == [2, 1]
    vacancy.run("undo", vacancy.json("imports")[0]["id"], "--force")
    assert inn.units(fixed, placed) == ["102", "101"]
    assert [inn.desk.free("2027-03-10", code) for code in ("TWIN", "STE")] == [1, 1]


def test_an_echo_takes_no_unit_until_it_has_outlasted_its_cause(vacancy):
    inn = open_plan(vacancy)
    guest = inn.book("03-01", "03-03", "STE")
    key = vacancy.key("feed", "--property", "inn", "--room", "STE", "--feed", "airbnb")
    assert inn.desk.server.request("GET", f"{inn.desk.path}/rooms/STE/calendar.ics?key={key}").status == 200
    feed = vacancy.file("feed.ics", feed_of("2027-03-01", "2027-03-03"))
    vacancy.run("import", feed, "--property", "inn", "--room", "STE", "--feed", "airbnb")
    assert inn.plan()["unplaced"] == []
    inn.desk.act(guest, "cancel").expect(200)
    assert inn.stays(None) == []
    evening = Planner(at(vacancy, inn.desk, "2027-01-04T18:00:00Z"))
    assert evening.stays(None) == [("Loft", "03-01", "03-03", False)]


def test_an_undo_can_remove_a_property_that_has_an_outage(vacancy):
    vacancy.load(SETTINGS | {"rooms": [DOUBLES]})
    vacancy.run("outage", "add", "inn", "101")
    vacancy.run("undo", vacancy.json("imports")[0]["id"])
    assert vacancy.database.value("SELECT (SELECT count(*) FROM outages) + (SELECT count(*) FROM dated_values)") == 0


def test_units_must_make_sense(vacancy):
    for rooms, cause in [
        ([DOUBLES, SUITE | {"units": ["loft", "LOFT"]}], "already a unit of STE"),
        ([DOUBLES, SUITE | {"units": ["101"]}], "already a unit of DBL"),
        ([DOUBLES, HOUSE | {"units": ["House"]}], "a whole has none"),
        ([DOUBLES | {"units": ["1/2"]}], "without ',' or '/'"),
        ([DOUBLES | {"units": []}], "count: is required"),
    ]:
        assert cause in vacancy.load(SETTINGS | {"rooms": rooms}, status=1).stderr


def test_the_terminal_keeps_the_plan(vacancy):
    inn = open_plan(vacancy)
    guest = inn.book("01-04", "01-07")
    assert "102 (fixed)" in vacancy.run("booking", "unit", "inn", guest["reference"], "--unit", "102").stdout
    outage = vacancy.json("outage", "add", "inn", "loft", "--to", "2027-01-05", "--reason", "Paint")
    vacancy.run("unit", "clean", "inn", "101", "--not")
    lines = vacancy.run("room-plan", "inn", "--to", "2027-01-07").stdout.splitlines()
    assert lines[4:7] == [
        "101*  DBL  .    .    .    .",
        "102   DBL  #Guest One==== .",
        "Loft  STE  xxxxxxxxx .    .",
    ]
    vacancy.run("outage", "remove", "inn", outage["id"])
    amend(vacancy, "room,plan,date,price\nSTE,FLEX,2027-01-04,200\n")
    assert inn.desk.free("2027-01-04", "STE") == 1
