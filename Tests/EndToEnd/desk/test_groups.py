"""One request makes a group's private plan, its prices and its allotments, or nothing."""

import pytest
from EndToEnd.inn import SETTINGS, open_inn, room

WEDDING = {
    "name": "Silva wedding",
    "from": "2027-03-01",
    "to": "2027-03-02",
    "rooms": [{"room": "DBL", "count": 1, "price": "80"}],
    "terms_of": "SAVER",
    "release_on": "2027-02-01",
}
LINEN = {"code": "LINEN", "kind": "fee", "amount": "5.00", "per": "stay", "plans": ["SAVER"]}


def make(inn, dry_run=None, force=None, **changes):
    path = f"{inn.path}/groups"
    return inn.server.request("POST", path, WEDDING | changes, key=inn.key, dry_run=dry_run, force=force)


def plans(inn):
    return {plan["code"]: plan for plan in inn.server.get(f"{inn.path}/settings", key=inn.key)["settings"]["plans"]}


def totals(inn, *stay, **query):
    return {offer["plan"]: offer["total"] for offer in inn.quote(*stay, room="DBL", **query)["offers"]}


def test_a_group_sells_its_own_nights_at_its_own_price_and_is_undone_as_one(vacancy):
    inn = open_inn(vacancy, "room,plan,date,stop_sell\nDBL,FLEX,2027-03-02,yes\n", charges=[LINEN])
    assert make(inn, dry_run="true").expect(200)["import"] is None
    assert list(plans(inn)) == ["FLEX", "SAVER"]

    made = make(inn).expect(201)
    plan, code = made["plan"], made["promo_code"]
    assert plans(inn)[plan]["cancellation"] == plans(inn)["SAVER"]["cancellation"]
    assert totals(inn) == {}
    assert totals(inn, promo_code=code) == totals(inn, promo_code=code, adults=3) == {plan: "165.00"}
    assert plan not in totals(inn, "2027-04-01", "2027-04-03", promo_code=code)
    assert inn.free("2027-03-01") == 1

    inn.server.request("POST", f"{inn.path}/imports/{made['import']}/undo", key=inn.key).expect(200)
    assert list(plans(inn)) == ["FLEX", "SAVER"]
    assert inn.free("2027-03-01") == 2


def test_too_many_rooms_leave_no_plan_behind_unless_forced(vacancy):
    inn = open_inn(vacancy)
    inn.book(rooms=[room(), room()])
    assert make(inn).expect(422)["code"] == "import_refused"
    assert list(plans(inn)) == ["FLEX", "SAVER"]
    assert "allotment_too_large" in [warning["kind"] for warning in make(inn, force="true").expect(201)["warnings"]]


def test_a_group_takes_supplements_and_is_told_of_open_promotions(vacancy):
    flex, saver = SETTINGS["plans"]
    rooms = [{"code": "DBL", "count": 2, "max_guests": 3, "standard_guests": 2}]
    promotions = [{"code": "LONG", "percent": 5, "min_nights": 7}, {"code": "WEB", "percent": 5, "plans": ["FLEX"]}]
    inn = open_inn(vacancy, rooms=rooms, plans=[flex | {"extra_adult": "30"}, saver], promotions=promotions)
    made = make(inn, name="婚礼", promo_code="Rings").expect(201)
    assert (made["plan"], made["promotions"]) == ("GROUP", ["LONG"])
    assert totals(inn, promo_code="rings", adults=3)["GROUP"] == "220.00"
    assert make(inn, name="婚礼").expect(422)["code"] == "invalid_group"
    assert make(inn, promo_code="RINGS").expect(422)["code"] == "invalid_group"
    assert make(inn, name="合唱").expect(201)["plan"] == "GROUP-2"


@pytest.mark.parametrize(
    ("changes", "status", "words"),
    [
        ({"from": "2027-01-03"}, 422, "has passed"),
        ({"release_days": 90}, 422, "released at once"),
        ({"to": "2027-02-28"}, 400, "to: must not be before from"),
        ({"rooms": WEDDING["rooms"] * 2}, 400, "listed twice"),
    ],
)
def test_a_group_that_could_not_sell_is_refused(vacancy, changes, status, words):
    assert words in make(open_inn(vacancy), **changes).expect(status)["detail"]


def test_a_groups_code_keeps_the_letters_that_have_accents(vacancy):
    assert make(open_inn(vacancy), name="Müller João").expect(201)["plan"] == "MULLERJOAO"


@pytest.mark.parametrize("way_out", ["cancel", "force"])
def test_a_group_with_bookings_to_come_is_not_undone_unasked(vacancy, way_out):
    inn = open_inn(vacancy)
    made = make(inn).expect(201)
    booking = inn.book("2027-03-01", "2027-03-03", [room() | {"plan": made["plan"]}], promo_code=made["promo_code"])

    def undo(**query):
        return inn.server.request("POST", f"{inn.path}/imports/{made['import']}/undo", key=inn.key, **query)

    for dry_run in ("true", None):
        assert "1 booking to come" in str(undo(dry_run=dry_run).expect(422))
    assert made["plan"] in plans(inn)
    if way_out == "cancel":
        inn.act(booking, "cancel").expect(200)
        undo().expect(200)
    else:
        assert "plan_removed" in [warning["kind"] for warning in undo(force="true").expect(200)["warnings"]]
    assert list(plans(inn)) == ["FLEX", "SAVER"]
