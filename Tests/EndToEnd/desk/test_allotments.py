"""Rooms that are kept for a plan. The inn has five doubles, and three are a wedding's."""

import pytest
from EndToEnd.importing.counter import Counter
from EndToEnd.inn import PATH, SETTINGS, amend, at, feed_of, open_inn, order, reason_codes, room

DOUBLES = {"code": "DBL", "count": 5, "max_guests": 3}
WEDDING = {
    "code": "WED",
    "name": "Ana and Rui",
    "derived": {"from": "FLEX", "percent": -20},
    "promo_code": "RINGS",
    "release_on": "2027-02-01",
}
HOTEL = {"rooms": [DOUBLES], "plans": [SETTINGS["plans"][0], WEDDING]}
AFTER_RELEASE = "2027-02-01T00:00:00Z"
GUEST = room(plan="WED")


def kept(rooms, plan="WED", code="DBL", first="2027-03-01", last="2027-03-02"):
    return f"room,plan,from,to,allotment\n{code},{plan},{first},{last},{rooms}\n"


def try_to_load(vacancy, *sheets, flags=()):
    return vacancy.load(*sheets, flags=["--property", "inn", *flags], status=None)


def last_import(vacancy):
    return vacancy.json("imports")[0]["id"]


def left(inn, *stay, code="DBL"):
    offers = inn.quote(*stay, room=code, promo_code="rings")["offers"]
    return {offer["plan"]: offer["rooms_left"] for offer in offers}


def listed(inn, **query):
    return inn.server.get(f"{PATH}/allotments", key=inn.key, **query)["allotments"]


def picked_up(inn):
    return [night["picked_up"] for each in listed(inn) for night in each["nights"]]


def report(inn, **query):
    march = {"from": "2027-03-01", "to": "2027-03-31"}
    return inn.server.get(f"{PATH}/report", key=inn.key, **march, **query)


def assert_sold_out(reply):
    assert reason_codes(reply.expect(409, "unavailable")) == ["sold_out"]


def assert_no_drift(vacancy):
    findings = vacancy.json("check", "inn", status=None)["findings"]
    assert [each for each in findings if each["kind"] == "drift"] == []


@pytest.fixture
def inn(vacancy):
    return open_inn(vacancy, kept(3), **HOTEL)


def test_each_side_sells_only_its_own_rooms_and_gets_them_back(inn):
    assert left(inn) == {"WED": 3, "FLEX": 2}
    assert inn.day("2027-03-01")["rooms_left"] == 2
    assert inn.day("2027-03-01", promo_code="rings")["rooms_left"] == 3
    assert left(inn, "2027-03-02", "2027-03-04") == {"WED": 3, "FLEX": 2}
    assert left(inn, "2027-03-03", "2027-03-04") == {"WED": 5, "FLEX": 5}

    assert_sold_out(inn.post(order(rooms=[GUEST] * 4)))
    assert_sold_out(inn.post(order(rooms=[room()] * 3)))
    family = inn.book(rooms=[GUEST] * 2)
    hold = inn.book(rooms=[GUEST], hold=True)
    assert left(inn) == {"FLEX": 2}
    inn.act(family, "cancel").expect(200)
    assert left(inn) == {"WED": 2, "FLEX": 2}
    assert [each["id"] for each in inn.bookings(plan="wed", status="held")] == [hold["id"]]
    assert inn.bookings(plan="FLEX") == []


def test_a_server_that_is_selling_follows_each_change_of_an_allotment(vacancy):
    inn = open_inn(vacancy, **HOTEL)
    for size in (2, 3):
        inn.book(rooms=[GUEST], hold=True)
        amend(vacancy, kept(size))
        inn.book("2027-03-10", "2027-03-11")
    inn.book(rooms=[GUEST])
    assert_sold_out(inn.post(order(rooms=[GUEST])))
    amend(vacancy, kept(5))
    assert_sold_out(inn.post(order()))
    amend(vacancy, kept("-"))
    inn.book()
    assert_no_drift(vacancy)


def test_a_lapsed_hold_gives_its_room_back_to_the_allotment(vacancy, inn):
    inn.book(rooms=[GUEST], hold=True)
    vacancy.database.sql("UPDATE bookings SET expires_at = now() - interval '1 minute'")
    later = inn.on(vacancy.serve())
    assert (left(later), picked_up(later)) == ({"WED": 3, "FLEX": 2}, [0, 0])
    later.book(rooms=[GUEST] * 3)
    assert_no_drift(vacancy)


def test_a_change_of_plan_needs_a_room_on_the_other_side(inn):
    stranger = inn.book(rooms=[room()] * 2)
    guest = inn.book(rooms=[GUEST])
    assert_sold_out(inn.change(guest, rooms=[room()]))
    inn.change(stranger, rooms=[room(), GUEST]).expect(200)
    assert left(inn) == {"WED": 1, "FLEX": 1}
    inn.change(guest, rooms=[room()]).expect(200)
    assert left(inn) == {"WED": 2}

    inn.act(guest, "cancel").expect(200)
    inn.book()
    assert_sold_out(inn.act(guest, "reinstate"))


def test_the_release_needs_no_write_and_no_worker(vacancy, inn):
    guest = inn.book(rooms=[GUEST])
    vacancy.run("recompute")
    assert at(vacancy, inn, "2027-01-31T23:59:00Z").day("2027-03-01")["rooms_left"] == 2
    later = at(vacancy, inn, AFTER_RELEASE)
    assert (later.day("2027-03-01")["rooms_left"], left(later)) == (4, {"FLEX": 4})
    assert report(later)["total"]["allotted"] == 0

    # What has been picked up stays, and can be changed as long as it takes no more.
    later.change(guest, rooms=[room(plan="WED", adults=1)], check_out="2027-03-04").expect(200)
    assert_sold_out(later.post(order(rooms=[GUEST])))
    assert later.book(rooms=[GUEST], force=["sold_out"])["forced"] == ["sold_out"]


def test_release_days_go_night_by_night(vacancy):
    tour = WEDDING | {"release_days": 56}
    inn = open_inn(vacancy, kept(3), **HOTEL | {"plans": [HOTEL["plans"][0], tour]})
    nights = [
        {"date": "2027-03-01", "left": 0, "release_on": "2027-01-04", "released": True},
        {"date": "2027-03-02", "left": 3, "release_on": "2027-01-05", "released": False},
    ]
    nights = [night | {"allotment": 3, "picked_up": 0} for night in nights]
    assert listed(inn) == [{"plan": "WED", "name": "Ana and Rui", "room": "DBL", "nights": nights}]
    assert listed(inn, to="2027-03-01")[0]["nights"] == nights[:1]
    assert listed(inn, plan="FLEX") == listed(inn, **{"from": "2027-03-03"}) == []
    assert [inn.day(night["date"])["rooms_left"] for night in nights] == [5, 2]
    assert "released on 2027-01-04" in vacancy.run("allotments", "inn").stdout


def test_one_that_is_too_large_is_refused_and_its_pick_up_counts(vacancy):
    inn = open_inn(vacancy, **HOTEL)
    inn.book(rooms=[room(), GUEST, GUEST])
    for flags in (["--dry-run"], []):
        refused = try_to_load(vacancy, kept(5), flags=flags)
        assert refused.returncode == 1 and "at most 4" in refused.stderr
    assert try_to_load(vacancy, kept(4), flags=["--dry-run"]).returncode == 0
    amend(vacancy, kept(4))
    assert (left(inn), picked_up(inn)) == ({"WED": 2}, [2, 2])

    more = {"room": "DBL", "plan": "WED", "field": "allotment", "from": "2027-03-01", "change": "+1"}
    assert inn.server.request("POST", f"{PATH}/edits", {"edits": [more]}, key=inn.key).status == 422
    assert try_to_load(vacancy, kept(9), flags=["--force"]).returncode == 0
    assert left(inn) == {"WED": 2}


def test_a_group_and_its_bookings_load_together_and_are_undone(vacancy):
    inn = open_inn(vacancy, **HOTEL)
    guests = "reference,room,plan,check_in,nights,rooms\nA,DBL,WED,2027-03-01,2,3\n"
    assert try_to_load(vacancy, kept(5), guests, flags=["--dry-run"]).returncode == 0
    assert try_to_load(vacancy, kept(6), guests).returncode == 1
    amend(vacancy, kept(5), guests)
    assert (left(inn), picked_up(inn)) == ({"WED": 2}, [3, 3])
    vacancy.run("undo", last_import(vacancy))
    assert (left(inn), listed(inn)) == ({"WED": 5, "FLEX": 5}, [])
    assert_no_drift(vacancy)


def test_an_undo_brings_one_back_with_what_was_sold_meanwhile_if_there_is_room(vacancy, inn):
    amend(vacancy, kept("-"))
    clearing = last_import(vacancy)
    inn.book(rooms=[GUEST])
    strangers = inn.book(rooms=[room()] * 3)
    assert "at most 2" in vacancy.run("undo", clearing, status=1).stderr
    inn.act(strangers, "cancel").expect(200)
    vacancy.run("undo", clearing)
    assert left(inn) == {"WED": 2, "FLEX": 2}
    assert_no_drift(vacancy)


def test_a_block_that_takes_kept_rooms_loads_with_a_warning(vacancy, inn):
    inn.book(rooms=[room()] * 2)
    block = feed_of("2027-03-01", "2027-03-02")
    loaded = vacancy.load(block, flags=["--property", "inn", "--room", "DBL", "--feed", "airbnb"])
    assert "DBL WED" in loaded.stderr and "at most 2" in loaded.stderr
    assert left(inn) == {"WED": 2}


def test_rooms_left_are_those_for_general_sale(vacancy, inn):
    amend(vacancy, "room,date,rooms_left\nDBL,2027-03-01,1\n")
    assert left(inn) == {"WED": 3, "FLEX": 1}


def test_new_codes_keep_the_allotment_and_its_pick_up(vacancy, inn):
    inn.book(rooms=[GUEST])
    renamed = {
        "rooms": [DOUBLES | {"code": "TWO", "renamed_from": "DBL"}],
        "plans": [HOTEL["plans"][0], WEDDING | {"code": "FEAST", "renamed_from": "WED"}],
    }
    vacancy.load(SETTINGS | renamed)
    assert left(inn, code="TWO") == {"FEAST": 2, "FLEX": 2}
    assert len(inn.bookings(plan="FEAST")) == 1
    assert_no_drift(vacancy)
    vacancy.run("undo", last_import(vacancy))
    assert left(inn) == {"WED": 2, "FLEX": 2}
    assert_no_drift(vacancy)


def test_a_whole_keeps_its_parts_and_turnover_comes_out_of_the_allotment(vacancy):
    suite = {"code": "STE", "count": 2, "made_of": {"DBL": 2}, "turnover_nights": 1}
    inn = open_inn(vacancy, kept(1, code="STE"), **HOTEL | {"rooms": [DOUBLES, suite]})
    assert (left(inn)["FLEX"], left(inn, code="STE")) == (3, {"WED": 1, "FLEX": 1})
    assert report(inn)["total"]["allotted"] == 4
    assert [row["allotted"] for row in report(inn, by="room")["rows"]] == [4, 2]
    inn.book("2027-03-01", "2027-03-02", [room("STE", "WED")])
    assert left(inn, "2027-03-02", "2027-03-03", code="STE") == {"FLEX": 1}
    assert [(night["picked_up"], night["left"]) for night in listed(inn)[0]["nights"]] == [(1, 0), (0, 0)]


def test_the_feeds_close_what_is_kept_until_its_release(vacancy, inn):
    inn.book(rooms=[room()] * 2)
    assert sorted(map(str, Counter(vacancy, "inn").closed("DBL", "airbnb"))) == ["2027-03-01", "2027-03-02"]
    vacancy.now = AFTER_RELEASE
    assert Counter(vacancy, "inn").closed("DBL", "airbnb") == set()


def test_an_echo_of_an_allotment_is_not_passed_on_at_its_release(vacancy):
    open_inn(vacancy, kept(1), **HOTEL | {"rooms": [DOUBLES | {"count": 1}]})
    assert Counter(vacancy, "inn").closed("DBL", "airbnb")
    echo = feed_of("2027-03-01", "2027-03-03")
    vacancy.load(echo, flags=["--property", "inn", "--room", "DBL", "--feed", "airbnb"])
    vacancy.now = AFTER_RELEASE
    assert Counter(vacancy, "inn").closed("DBL", "vrbo") == set()
    vacancy.now = "2027-02-01T07:00:00Z"
    assert len(Counter(vacancy, "inn").closed("DBL", "vrbo")) == 2


def test_reports_the_grid_the_export_and_the_explanation_show_it(vacancy, inn):
    inn.book(rooms=[GUEST, room(), room()])
    by_plan = {row["key"]: (row["sold"], row["allotted"]) for row in report(inn, by="plan")["rows"]}
    assert by_plan == {"FLEX": (4, 0), "WED": (2, 4)}
    night = {"from": "2027-03-01", "to": "2027-03-01"}
    (double,) = inn.server.get(f"{PATH}/rates", key=inn.key, **night)["rooms"]
    assert (double["stock"]["free"], double["stock"]["allotted"]) == ([0], [2])
    assert double["plans"][1]["values"] == {"allotment": [3]}

    ask = ["quote", "inn", "2027-03-01", "2027-03-02", "--explain", "--promo-code", "rings"]
    explained = vacancy.run(*ask, status=None).stdout
    assert "− 2 kept for allotments" in explained and "allotment 3 on WED" in explained
    explained = vacancy.run(*ask, env={"VACANCY_NOW": AFTER_RELEASE}, status=None).stdout
    assert "has been released" in explained and "release_on is 2027-02-01" in explained

    export = vacancy.run("export", "inn").stdout
    amend(vacancy, kept("-"))
    amend(vacancy, export)
    assert left(inn) == {"WED": 2}


@pytest.mark.parametrize("damage", ["DELETE FROM rooms_sold", "UPDATE rooms_sold SET booked[1] = 3"])
def test_a_pick_up_that_has_drifted_is_found_and_repaired(vacancy, inn, damage):
    inn.book(rooms=[GUEST])
    vacancy.database.sql(f"{damage} WHERE room = 'dbl/wed'")
    findings = vacancy.json("check", "inn", status=None)["findings"]
    assert "drift" in [each["kind"] for each in findings]
    vacancy.run("check", "inn", "--repair", status=None)
    assert picked_up(inn) == [1, 1]
    assert_no_drift(vacancy)


def test_no_pick_up_is_stored_without_an_allotment(vacancy, inn):
    inn.book("2027-03-30", "2027-04-02", [room(), GUEST])
    stored = "SELECT string_agg(room || ' ' || month, ', ') FROM rooms_sold WHERE room LIKE '%/%'"
    assert vacancy.database.value(stored) == "dbl/wed 2027-03-01"
    amend(vacancy, kept("-"))
    inn.book(rooms=[GUEST])
    assert not vacancy.database.value(stored)


def test_an_outage_takes_a_kept_room_only_by_force_and_the_check_then_tells(vacancy):
    doubles = {"code": "DBL", "units": ["1", "2", "3", "4"], "max_guests": 3}
    inn = open_inn(vacancy, **HOTEL | {"rooms": [doubles]})
    amend(vacancy, kept(3))

    def close(unit, **more):
        outage = {"unit": unit, "from": "2027-03-02", "to": "2027-03-03"} | more
        return inn.server.request("POST", f"{PATH}/outages", outage, key=inn.key)

    def short(**options):
        findings = vacancy.json("check", "inn", status=None, **options)["findings"]
        return [(each["plan"], each["dates"]) for each in findings if each["kind"] == "allotment_too_large"]

    close("1").expect(201)
    assert short() == []
    [reason] = close("2").expect(409)["reasons"]
    assert (reason["code"], reason["dates"]) == ("sold_out", ["2027-03-02"])
    close("2", force=["sold_out"]).expect(201)
    assert short() == [("WED", [{"from": "2027-03-02", "to": "2027-03-02"}])]
    assert short(env={"VACANCY_NOW": AFTER_RELEASE}) == []
