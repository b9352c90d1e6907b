"""How Channex's own rate plans decide what is sent for them."""

import pytest
from EndToEnd.channels.far_end import Reply
from EndToEnd.channels.stand_in import new_id
from EndToEnd.inn import SETTINGS, amend

DAY = "2027-03-01"
ROOMS = [
    {"code": "DBL", "count": 2, "max_guests": 4, "standard_guests": 2},
    {"code": "STE", "count": 1, "standard_guests": 2},
]
PLANS = [{"code": "FLEX", "extra_adult": "30"}, SETTINGS["plans"][1]]


@pytest.fixture
def channex(linked, vacancy):
    """A double costs 100 for two, 130 for three and 160 for four. It is not connected yet."""
    linked.open(rooms=ROOMS, plans=PLANS)
    vacancy.worker()
    return linked.channex()


def rates(*amounts):
    return [{"occupancy": adults, "rate": rate} for adults, rate in enumerate(amounts, 1)]


def prices(channex, product):
    return {name: value for name, value in channex.held[product][DAY].items() if name in ("rate", "rates")}


def without_rate_plans(channex):
    channex.server.answer = lambda call: Reply(403) if "/rate_plans" in call.path else channex(call)


def test_each_plan_is_priced_as_it_sells(linked, vacancy, channex):
    channex.sell("DBL/FLEX", "per_person", 1, 2, 3)
    channex.sell("DBL/SAVER", "per_room", 3)
    assert linked.connect_channex(channex, per_person=True)["warnings"] == []
    assert prices(channex, "DBL/FLEX") == {"rates": rates("100.00", "100.00", "130.00")}
    assert prices(channex, "DBL/SAVER") == {"rate": "117.00"}

    amend(vacancy, f"room,plan,date,price_1\nDBL,FLEX,{DAY},80\n")
    linked.settled()
    assert channex.sent(2) == [[("DBL/FLEX", DAY, DAY, {"rates": rates("80.00", "100.00", "130.00")})]]


def test_a_full_sync_reads_them_again(linked, channex):
    channex.sell("DBL/FLEX", "per_room", 2)
    linked.connect_channex(channex)
    channex.sell("DBL/FLEX", "per_room", 9)
    linked.sql("UPDATE channex_routes SET wants_full_sync = true, due_at = now() WHERE route = 'restrictions'")
    linked.wait_for("channels", lambda it: prices(channex, "DBL/FLEX") == {"rate": "160.00"}, skipping=2)


def test_a_party_with_no_price_is_named(linked, vacancy, channex):
    vacancy.load(SETTINGS | {"rooms": ROOMS})
    channex.sell("DBL/FLEX", "per_room", 3)
    channex.sell("DBL/SAVER", "per_person", 1, 2, 3)
    by_room, by_person = linked.connect_channex(channex)["warnings"]
    assert "DBL/FLEX has no price for 3 adults" in by_room and "DBL/SAVER has no price for 3 adults" in by_person
    assert linked.status("channels")["troubles"] == [
        {"code": "party_unpriced", "room": "DBL", "plan": plan, "day": "2027-01-04"} for plan in ("FLEX", "SAVER")
    ]
    assert prices(channex, "DBL/FLEX") == {"rate": "100.00"}
    assert prices(channex, "DBL/SAVER") == {"rates": rates("90.00", "90.00")}


def test_one_in_another_currency_gets_no_price_until_that_is_mended(linked, channex):
    channex.rate_plans["DBL/SAVER"]["currency"] = "GBP"
    linked.connect(channex.connection(channex.server.url))
    error = linked.wait_for("channels", lambda it: it["state"] == "failing")["last_error"]
    assert all(word in error for word in ("DBL/SAVER", "GBP", "EUR"))
    assert prices(channex, "DBL/SAVER") == {} and channex.held["DBL/SAVER"][DAY]["stop_sell"]
    assert prices(channex, "STE/FLEX") == {"rate": "250.00"}

    without_rate_plans(channex)
    linked.sync()
    status = linked.wait_for("channels", lambda it: it["warnings"] and it["pending"] == 0, skipping=2)
    assert status["last_error"] == error and prices(channex, "DBL/SAVER") == {}

    channex.rate_plans["DBL/SAVER"]["currency"] = "EUR"
    channex.server.answer = channex
    linked.wait_for("channels", lambda it: it["state"] == "ok" and it["pending"] == 0, skipping=100)
    assert prices(channex, "DBL/SAVER") == {"rate": "144.00"} and not channex.held["DBL/SAVER"][DAY]["stop_sell"]


def test_the_suite_is_not_sold_at_a_doubles_price(linked, channex):
    linked.connect(channex.connection(channex.server.url, products={"DBL/FLEX": channex.products["STE/FLEX"]}))
    assert channex.rooms["STE"] in linked.wait_for("channels", lambda it: it["state"] == "failing")["last_error"]
    assert prices(channex, "STE/FLEX") == {}


@pytest.mark.parametrize(
    ("per_person", "sent"),
    [(False, {"rate": "160.00"}), (True, {"rates": rates("100.00", "100.00", "130.00", "160.00")})],
)
def test_if_they_cannot_be_read_per_person_decides(linked, channex, per_person, sent):
    without_rate_plans(channex)
    (warning,) = linked.connect_channex(channex, per_person=per_person)["warnings"]
    assert "rate plans cannot be read" in warning and prices(channex, "DBL/FLEX") == sent
    assert linked.status("channels")["troubles"] == [{"code": "plans_unread"}]


def test_the_list_is_paged_and_a_plan_that_it_lacks_is_named(linked, channex):
    mapping = dict(channex.products)
    others = {f"DBL/OTHER-{number}": new_id() for number in range(150)}
    channex.products |= others
    channex.rate_plans = {name: {} for name in others} | channex.rate_plans
    channex.sell("DBL/FLEX", "per_room", 3)
    del channex.rate_plans["STE/FLEX"]
    (warning,) = linked.connect_channex(channex, products=mapping)["warnings"]
    assert "no rate plan with STE/FLEX's id" in warning and prices(channex, "DBL/FLEX") == {"rate": "130.00"}
