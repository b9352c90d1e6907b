"""What an import is refused for unless it is forced, and edits that are sent twice."""

import json

import pytest
from EndToEnd.importing.ledger import brief, everything, faults, report, warnings
from EndToEnd.inn import PATH, SETTINGS, amend, feed_of, load_inn, open_inn, room, together

FORCE = {"option": "force", "choices": ["force"]}
INN = ["--property", "inn"]
COT = {"code": "COT", "kind": "fee", "amount": "10", "per": "night", "optional": True, "stock": 1}
WITH_COT = [room(extras=[{"code": "COT"}])]
PARTIES = "room,plan,date,price_2,price_3\nDBL,FLEX,2027-03-01,90,100\n"


def only_objection(vacancy, *contents):
    before = everything(vacancy)
    [fault] = faults(vacancy, *contents, flags=INN)
    assert faults(vacancy, *contents, flags=[*INN, "--dry-run"])[0]["message"] == fault["message"]
    assert fault["remedy"].items() >= FORCE.items()
    assert everything(vacancy) == before
    return fault["message"]


def forced(vacancy, kind, *contents):
    return warnings(report(vacancy, *contents, flags=[*INN, "--force"]), kind)


def refused_undo(vacancy, number):
    before = everything(vacancy)
    message = vacancy.run("undo", number, status=1).stderr
    assert "--force" in message
    assert everything(vacancy) == before
    return message


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"rooms": SETTINGS["rooms"][:1]}, "inn STE FLEX would be removed"),
        ({"plans": [{"code": "FLEX", "rooms": ["DBL"]}]}, "inn STE FLEX would be removed"),
        ({"plans": [{"code": "FLEX", "derived": {"from": "NEW"}, "rooms": ["DBL"]}, {"code": "NEW"}]}, "derived"),
    ],
)
def test_settings_delete_prices_only_by_force(vacancy, settings, words):
    load_inn(vacancy)
    found = faults(vacancy, SETTINGS | settings)
    assert words in found[0]["message"]
    assert all(fault["remedy"]["option"] == "force" for fault in found)
    assert len(forced(vacancy, "deleted", SETTINGS | settings)) == len(found)
    assert "ste flex price_4 03-01" not in brief(vacancy)


def test_blocks_are_a_loss_and_restrictions_alone_are_not(vacancy):
    vacancy.load(SETTINGS)
    amend(vacancy, "room,plan,date,stop_sell\nSTE,SAVER,2027-03-01,yes\n")
    assert warnings(report(vacancy, SETTINGS | {"plans": SETTINGS["plans"][:1]}), "deleted")
    vacancy.load(feed_of("2027-03-01", "2027-03-05"), flags=[*INN, "--room", "STE", "--feed", "airbnb"])
    message = only_objection(vacancy, SETTINGS | {"rooms": SETTINGS["rooms"][:1]})
    assert "STE feed airbnb would be removed, and its blocks deleted (4 values)" in message


def test_an_undo_deletes_its_own_prices_and_those_of_others_only_by_force(vacancy):
    vacancy.load(SETTINGS | {"rooms": SETTINGS["rooms"][:1]})
    sheet = "room,plan,date,price\nSTE,FLEX,2027-03-01,200\n"
    vacancy.run("undo", report(vacancy, SETTINGS, sheet)["id"])
    added = report(vacancy, SETTINGS)["id"]
    amend(vacancy, sheet)
    assert "Later imports wrote them" in refused_undo(vacancy, added)
    vacancy.run("undo", added, "--force")
    assert brief(vacancy) == {}


def test_an_extra_whose_stock_is_held_goes_only_by_force(vacancy):
    desk = open_inn(vacancy, charges=[COT])
    vacancy.load(SETTINGS, flags=["--dry-run"])
    desk.book(rooms=WITH_COT)
    compulsory = {"code": "COT", "kind": "fee", "amount": "10", "per": "night"}
    for charges in ([], [compulsory]):
        assert "2027-03-01 to 2027-03-02" in only_objection(vacancy, SETTINGS | {"charges": charges})
    put = desk.server.request("PUT", f"{PATH}/settings", SETTINGS, key=desk.key).expect(422)
    assert put["faults"][0]["remedy"]["option"] == "force"
    assert forced(vacancy, "extra_removed", SETTINGS)


MORE_SUITES = SETTINGS | {"rooms": [SETTINGS["rooms"][0], SETTINGS["rooms"][1] | {"count": 2}]}
STAY = "reference,room,check_in,nights,status\nA,STE,2027-03-01,2,{}\n"


@pytest.mark.parametrize(
    "freeing", [STAY.format("cancelled"), "room,from,to,rooms\nSTE,2027-03-01,2027-03-02,2\n", MORE_SUITES]
)
def test_an_undo_oversells_only_by_force(vacancy, freeing):
    desk = open_inn(vacancy, STAY.format("confirmed"))
    freed = report(vacancy, freeing, flags=INN)["id"]
    desk.book(rooms=[room("STE")])
    assert "inn STE would be oversold by 1 room on 2027-03-01 to 2027-03-02" in refused_undo(vacancy, freed)
    assert warnings(vacancy.json("undo", freed, "--force"), "oversold")


def test_an_undo_does_not_oversell_an_extra(vacancy):
    desk = open_inn(vacancy, charges=[COT])
    second_cot = report(vacancy, SETTINGS | {"charges": [COT | {"stock": 2}]})["id"]
    desk.book(rooms=WITH_COT * 2)
    assert "inn COT would be oversold by 1" in refused_undo(vacancy, second_cot)


def inverted(vacancy):
    findings = vacancy.json("check", "inn")["findings"]
    return [(each["room"], each["field"]) for each in findings if each["kind"] == "price_inverted"]


@pytest.mark.parametrize("cells", ["120,", ",80"])
def test_a_larger_party_comes_to_pay_less_only_by_force(vacancy, cells):
    load_inn(vacancy, PARTIES)
    sheet = f"room,plan,date,price_2,price_3\nDBL,FLEX,2027-03-01,{cells}\n"
    assert "would pay less than a smaller one on 2027-03-01" in only_objection(vacancy, sheet)
    assert inverted(vacancy) == []
    assert forced(vacancy, "price_inverted", sheet)
    assert inverted(vacancy) == [("DBL", "price_3")]
    amend(vacancy, sheet)


def test_prices_that_a_file_states_together_or_that_nobody_can_pay_are_no_objection(vacancy):
    load_inn(vacancy, PARTIES.replace("2027-03-01", "2027-01-02"))
    amend(vacancy, "room,plan,date,price_2\nDBL,FLEX,2027-01-02,120\n")
    amend(vacancy, PARTIES.replace("90", "120"))
    smaller = SETTINGS | {"rooms": [{"code": "DBL", "count": 2, "max_guests": 2}, SETTINGS["rooms"][1]]}
    vacancy.load(smaller)
    assert inverted(vacancy) == []
    assert "price_3 is below price_2" in only_objection(vacancy, SETTINGS)


def test_a_message_loads_its_prices_and_the_check_lists_them(vacancy):
    load_inn(vacancy, PARTIES)
    rate = {"property_id": "inn", "rate_plan_id": "DBL/FLEX", "date": "2027-03-01"}
    message = json.dumps({"values": [rate | {"rates": [{"occupancy": 2, "rate": "120.00"}]}]})
    assert warnings(report(vacancy, message), "price_inverted")
    assert inverted(vacancy) == [("DBL", "price_3")]


def edit(desk, key, change="+10%", **query):
    body = {"edits": [{"room": "DBL", "plan": "FLEX", "field": "price", "from": "2027-03-01", "change": change}]}
    return desk.server.request("POST", f"{PATH}/edits", body, {"Idempotency-Key": key}, desk.key, **query)


def test_edits_with_one_key_are_made_once(vacancy):
    desk = open_inn(vacancy)
    assert edit(desk, "rise", dry_run="true").expect(200)["id"] is None
    first, *repeats = together(lambda _: edit(desk, "rise").expect(200), range(4))
    assert repeats == [first] * 3
    assert edit(desk, '"rise"').expect(200) == first
    edit(desk, "rise", "+20%").expect(422, "idempotency_key_reused")
    assert brief(vacancy)["dbl flex price_3 03-01"] == 11000

    edit(desk, "fall", "-500").expect(422)
    edit(desk, "fall", "-10").expect(200)
    vacancy.database.sql("UPDATE edit_attempts SET made_at = '2020-01-01'")
    edit(desk, "rise").expect(200)
    assert brief(vacancy)["dbl flex price_3 03-01"] == 11000


ONLY_FLEX = SETTINGS | {"plans": SETTINGS["plans"][:1]}


def test_a_derived_plan_with_bookings_to_come_goes_only_by_force(vacancy):
    desk = open_inn(vacancy)
    vacancy.load(ONLY_FLEX, flags=["--dry-run"])
    desk.book(rooms=[room(plan="SAVER")])
    assert "SAVER would be removed, though it has 1 booking to come" in only_objection(vacancy, ONLY_FLEX)
    renamed = SETTINGS["plans"][1] | {"code": "LESS", "renamed_from": "SAVER"}
    vacancy.load(SETTINGS | {"plans": [SETTINGS["plans"][0], renamed]}, flags=["--dry-run"])
    assert forced(vacancy, "plan_removed", ONLY_FLEX)


@pytest.mark.parametrize("flags", [["--dry-run"], []])
def test_a_plan_goes_freely_with_the_sheet_that_moves_its_bookings(vacancy, flags):
    stay = "reference,room,plan,check_in,nights\nA,DBL,{},2027-03-01,2\n"
    load_inn(vacancy, stay.format("SAVER"))
    assert warnings(report(vacancy, ONLY_FLEX, stay.format("FLEX"), flags=[*INN, *flags]), "plan_removed") == []


def test_a_derived_plan_that_lacks_its_parents_cancellation_steps_is_warned_of_once(vacancy):
    assert warnings(report(vacancy, SETTINGS), "cancels_free") == []
    free = SETTINGS | {"plans": [*SETTINGS["plans"], {"code": "HB", "derived": {"from": "FLEX"}}]}
    [warning] = warnings(report(vacancy, free), "cancels_free")
    assert "HB can be cancelled for free, though it follows FLEX" in warning
    assert warnings(report(vacancy, free | {"name": "The Inn"}), "cancels_free") == []
