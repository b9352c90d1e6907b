"""Reading the grid, and editing it, over HTTP and from the terminal."""

import pytest
from EndToEnd.inn import PATH, SETTINGS, amend, load_inn, open_inn, reason_codes

RULES = """room,plan,date,price_1,stop_sell,min_stay_arrival,stay_lengths,out_of_order,label
DBL,FLEX,2027-02-28,80,,3,,1,Carnival
DBL,FLEX,2027-03-01,,yes,,7 14,,
DBL,SAVER,2027-02-28,,,2,,,
"""
CALENDAR = (
    "BEGIN:VCALENDAR\r\nVERSION:2.0\r\nBEGIN:VEVENT\r\nUID:1\r\nDTSTART;VALUE=DATE:20270301\r\n"
    "DTEND;VALUE=DATE:20270302\r\nEND:VEVENT\r\nEND:VCALENDAR\r\n"
)


def rates(inn, first="2027-02-27", last="2027-03-01", **query):
    return inn.server.get(f"{PATH}/rates", key=inn.key, **{"from": first, "to": last}, **query)


def edit(field="price", day="2027-03-01", **more):
    return {"room": "DBL", "plan": "FLEX", "field": field, "from": day, **more}


def send(inn, *edits, body=None, **query):
    return inn.server.request("POST", f"{PATH}/edits", {"edits": edits, **(body or {})}, key=inn.key, **query)


def prices(inn, *days):
    return rates(inn, *days)["rooms"][0]["plans"][0]["prices"]


@pytest.fixture(scope="module")
def quiet_inn(module_vacancy):
    return open_inn(module_vacancy)


def test_the_grid_has_stored_derived_and_inherited_values_across_a_months_end(vacancy):
    inn = open_inn(vacancy, RULES, seasons=[{"code": "SPRING", "dates": [{"from": "03-01", "to": "05-31"}]}])
    inn.book("2027-02-27", "2027-02-28")
    vacancy.run("import", vacancy.file("a.ics", CALENDAR), "--property", "inn", "--room", "DBL", "--feed", "airbnb")
    grid = rates(inn)
    double = grid["rooms"][0]
    flex, saver = double["plans"]

    assert grid["seasons"] == [None, None, "SPRING"]
    assert grid["values"] == {"label": [None, "Carnival", None]}
    assert double["values"] == {"out_of_order": [None, 1, None]}
    assert double["stock"]["free"] == [1, 1, 1]
    assert double["stock"]["booked"] == [1, 0, 0]
    assert double["feeds"] == [{"feed": "airbnb", "blocked": [0, 0, 1]}]
    restrictions = {
        "stop_sell": [None, None, True],
        "min_stay_arrival": [None, 3, None],
        "stay_lengths": [None, None, "7 14"],
    }
    assert flex["values"] == {"price_1": [None, "80.00", None], "price_3": ["100.00"] * 3, **restrictions}
    assert flex["inherited"] == {}
    assert saver["prices"] == ["90.00"] * 3
    assert saver["values"] == {"min_stay_arrival": [None, 2, None]}
    assert saver["inherited"] == restrictions
    assert vacancy.json("rates", "inn", "--from", "2027-02-27", "--to", "2027-03-01") == grid


def test_provenance_names_the_key_that_set_or_cleared_each_cell(vacancy):
    inn = open_inn(vacancy).using(vacancy.key("admin", "--name", "Revenue desk"))
    changed = send(inn, edit(value="120"), edit(day="2027-02-28", value=None), body={"name": "March"}).expect(200)
    grid = rates(inn, room="dbl", provenance="true")
    (double,) = grid["rooms"]
    assert double["plans"][0]["writers"] == {"price_3": [2, changed["id"], changed["id"]]}
    assert [past["id"] for past in grid["imports"]] == [changed["id"], 2]
    assert (grid["imports"][0]["who"], grid["imports"][0]["files"][0]["name"]) == ("Revenue desk", "March")


def test_edits_set_change_and_clear_in_order_and_a_dry_run_writes_nothing(vacancy):
    inn = open_inn(vacancy)
    edits = [
        edit(day="2027-03-04", to="2027-03-07", value=120.5),
        edit(day="2027-03-01", to="2027-03-31", days=["fri", "sat"], change="+10%"),
        edit(day="2027-03-07", value=None),
        edit("stop_sell", day="2027-03-04", value=True),
    ]
    assert send(inn, *edits, dry_run="true").expect(200)["id"] is None
    assert prices(inn, "2027-03-04", "2027-03-07") == ["100.00"] * 4
    send(inn, *edits).expect(200)
    assert prices(inn, "2027-03-04", "2027-03-07") == ["120.50", "132.55", "132.55", None]
    assert reason_codes(inn.quote("2027-03-04", "2027-03-05", room="DBL")["unavailable"][0]) == ["stop_sell"]


def test_an_edit_of_a_cell_that_changed_meanwhile_is_refused_whole_and_names_the_cell(vacancy):
    inn = open_inn(vacancy)
    revision = rates(inn)["revision"]
    amend(vacancy, "room,plan,date,price\nDBL,FLEX,2027-03-01,111\n")
    cell = {"field": "price_3", "from": "2027-03-01", "to": "2027-03-01", "seen": "100.00", "found": "111.00"}
    for reply in (
        send(inn, edit(day="2027-02-27", to="2027-03-01", value="150", seen="100.00")),
        send(inn, edit(day="2027-02-27", to="2027-03-01", value="150"), body={"seen_revision": revision}),
    ):
        assert reply.expect(409, "edit_conflict")["cells"] == [{"room": "DBL", "plan": "FLEX", **cell}]
    assert prices(inn) == ["100.00", "100.00", "111.00"]


@pytest.mark.parametrize(
    ("bad", "status", "words"),
    [
        (edit(), 400, "exactly one of"),
        (edit(value="1", change="+1"), 400, "exactly one of"),
        (edit("colour", value="1"), 400, "edits[0].field"),
        (edit(value="1", to="2027-02-01"), 400, "must not be before"),
        (edit(value="1", days=["someday"]), 400, "day of the week"),
        (edit(value=[1]), 400, "edits[0].value"),
        (edit(change="more"), 400, "+10%"),
        (edit(value="0"), 422, "above zero"),
        (edit(value="1", plan="SAVER"), 422, "derived"),
        (edit(value="1", room="TWIN"), 422, "room type"),
        (edit(value="1", day="1900-01-01", to="2999-01-01"), 422, "edits[0]"),
    ],
)
def test_a_bad_edit_is_refused_with_its_cause(quiet_inn, bad, status, words):
    assert words in send(quiet_inn, bad).expect(status)["detail"]


@pytest.mark.parametrize("last", ["2027-02-26", "2028-02-28"])
def test_a_range_must_run_forwards_and_fit_a_year(quiet_inn, last):
    reply = quiet_inn.server.request("GET", f"{PATH}/rates", key=quiet_inn.key, **{"from": "2027-02-27", "to": last})
    reply.expect(400, "invalid_parameter")


@pytest.mark.parametrize("day", ["1900-01-01", "2999-12-31"])
def test_the_ends_of_the_calendar_are_answered(quiet_inn, day):
    assert prices(quiet_inn, day, day) == [None]
    assert quiet_inn.server.get(f"{PATH}/stays", key=quiet_inn.key, check_in=day)["stays"][0]["total"] is None


def test_stays_give_each_length_a_price_or_its_reasons_on_private_plans_too(vacancy):
    private = {"code": "FIRM", "promo_code": "SECRET", "derived": {"from": "FLEX", "percent": -20}}
    inn = open_inn(vacancy, RULES, plans=[*SETTINGS["plans"], private])
    answer = inn.server.get(f"{PATH}/stays", key=inn.key, check_in="2027-02-27", room="DBL", plan="FIRM")
    assert answer["adults"] == 3
    assert [stay["total"] for stay in answer["stays"][:3]] == ["80.00", "160.00", None]
    assert reason_codes(answer["stays"][2]) == ["stop_sell"]
    assert len(answer["stays"]) == 30


def test_check_gives_the_findings_of_the_command(module_vacancy, quiet_inn):
    findings = quiet_inn.server.get(f"{PATH}/check", key=quiet_inn.key)["findings"]
    assert "rates_run_out" in {finding["kind"] for finding in findings}
    assert [{"property": "inn", **finding} for finding in findings] == module_vacancy.json("check", "inn")["findings"]


def test_the_terminal_sets_values_and_draws_them(vacancy):
    load_inn(vacancy)
    where = ["--room", "DBL", "--from", "2027-03-01", "--to", "2027-03-07", "--days", "fri,sat"]
    assert "Nothing was written" in vacancy.run("set", "inn", "price=999", *where, "--dry-run").stdout
    assert "vacancy undo 3" in vacancy.run("set", "inn", "price=+10%", "min_stay_arrival=2", *where).stdout
    vacancy.run("set", "inn", "price=-", "--room", "DBL", "--from", "2027-03-07")
    drawn = vacancy.run("rates", "inn", "--room", "DBL", "--from", "2027-03-04", "--to", "2027-03-07").stdout
    assert [" ".join(line.split()) for line in drawn.splitlines()] == [
        "inn, in EUR",
        "",
        "From 2027-03-04 thu 4 fri 5 sat 6 sun 7",
        "DBL rooms free 2 2 2 2",
        "FLEX 100.00 110.00 110.00 -",
        "min_stay_arrival 2 2",
        "SAVER (from FLEX) 90.00 99.00 99.00 -",
        "min_stay_arrival 2 2",
    ]


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["price", "--from", "2027-03-01"], "FIELD=VALUE"),
        (["colour=red", "--from", "2027-03-01"], "not a dated field"),
        (["price=+much", "--from", "2027-03-01"], "not a change"),
        (["price=1"], "--from is required"),
        (["price=1", "--from", "2027-03-02", "--to", "2027-03-01"], "must not be before"),
    ],
)
def test_set_explains_its_usage(module_vacancy, words, complaint):
    assert complaint in module_vacancy.run("set", "inn", *words, status=2).stderr
