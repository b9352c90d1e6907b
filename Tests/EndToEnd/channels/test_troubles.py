"""The code of each failure and warning, and what it concerns."""

from EndToEnd.channels.far_end import DROP, Reply, calendar_of
from EndToEnd.channels.stand_in import new_id
from EndToEnd.channels.test_calendars import Listing
from EndToEnd.inn import SETTINGS, amend

STAY = ("2027-03-01", "2027-03-03")


def wait_for_troubles(linked, *wanted):
    linked.wait_for("channels", lambda it: it["troubles"] == list(wanted), skipping=2)


def test_a_fetch_that_fails(linked):
    listing = Listing(linked)
    for reply, code in [
        (Reply(401), "access_refused"),
        (Reply(404), "wrong_address"),
        (Reply(418), "other"),
        (Reply(429), "busy"),
        (Reply(503), "busy"),
        (Reply(302, headers={"Location": "/again"}), "wrong_address"),
        (DROP, "unreachable"),
        ("<html>Sign in</html>", "not_a_calendar"),
        (" " * (5 << 20), "not_a_calendar"),
    ]:
        assert listing.fetch(reply)["troubles"] == [{"code": code}], code
    assert listing.fetch(calendar_of(STAY))["troubles"] == []


def test_a_calendar_that_is_odd(linked):
    listing = Listing(linked)
    # The zone's name reads like another trouble, a product and a day.
    zone = "TZID=oversold DBL/FLEX 2027-01-09:20270401T150000"
    zoned = calendar_of(("2027-04-01", "2027-04-03")).replace("VALUE=DATE:20270401", zone)
    brief = calendar_of(STAY, ("2027-05-01", "2027-05-02"))
    brief = brief.replace(";VALUE=DATE:20270501", ":20270501T100000").replace(
        ";VALUE=DATE:20270502", ":20270501T110000"
    )
    crowded = calendar_of(STAY, ("2027-03-02", "2027-03-04"))
    for calendar, trouble in [
        (zoned, {"code": "unknown_zone"}),
        (brief, {"code": "empty_event", "day": "2027-05-01"}),
        (crowded, {"code": "oversold", "day": "2027-03-02"}),
        (calendar_of(("2027-08-01", "2028-07-16", "Not available")), {"code": "long_event", "day": "2027-08-01"}),
        (calendar_of(), {"code": "calendar_empty"}),
    ]:
        assert listing.fetch(calendar)["troubles"] == [trouble]

    many = calendar_of(*[(f"2027-04-{day:02}", "2027-04-30") for day in range(1, 23)])
    for day in range(1, 23):
        many = many.replace(f"VALUE=DATE:202704{day:02}", f"TZID=Nowhere{day}:202704{day:02}T150000")
    assert listing.fetch(many)["troubles"] == [{"code": "unknown_zone"}, {"code": "more"}]

    linked.change("airbnb", skip_titles=["CLOSED - Not available"])
    linked.wait_for("airbnb", lambda it: it["warnings"])
    assert listing.fetch(calendar_of(STAY))["troubles"] == [{"code": "stays_skipped"}]


def test_rate_plans_that_do_not_fit(linked, vacancy):
    linked.open()
    channex = linked.channex()
    vacancy.worker()
    linked.connect(channex.connection(channex.server.url, products={"DBL/FLEX": channex.products["STE/FLEX"]}))
    wait_for_troubles(linked, {"code": "plan_in_other_room", "room": "DBL", "plan": "FLEX"})

    with channex.server.lock:
        del channex.rate_plans["STE/FLEX"]
    linked.change("channels", products=channex.products)
    linked.sync()
    missing = {"code": "plan_missing", "room": "STE", "plan": "FLEX"}
    wait_for_troubles(linked, missing)

    flex, saver = SETTINGS["plans"]
    vacancy.load(SETTINGS | {"plans": [flex, saver | {"promo_code": "TEAM"}]})
    wait_for_troubles(linked, missing, {"code": "plan_withdrawn", "room": "DBL", "plan": "SAVER"})


def test_channexs_own_words_do_not_decide_the_code(linked, vacancy):
    linked.open()
    channex = linked.channex()
    vacancy.worker()
    linked.connect_channex(channex)
    channex.complaints_about = lambda value: {"rate": ["is not placed"]} if value.get("rate") == "1.00" else {}
    amend(vacancy, "room,plan,date,price\nSTE,FLEX,2027-03-01,1\n")
    wait_for_troubles(linked, {"code": "value_refused", "room": "STE", "plan": "FLEX", "day": "2027-03-01"})


def test_a_warning_stored_without_a_code_gets_one_at_the_next_turn(linked, vacancy):
    linked.open()
    channex = linked.channex()
    channex.revise("no-plan", "new", channex.room("DBL/FLEX", *STAY, rate_plan_id=new_id()))
    worker = vacancy.worker()
    linked.connect_channex(channex)
    trouble = {"code": "booking_incomplete", "day": STAY[0], "reservation": "4000123"}
    wait_for_troubles(linked, trouble)

    worker.stop()
    for table in ("connections", "channex_routes", "channex_revisions"):
        linked.sql(f"UPDATE {table} SET troubles = '{{}}'")
    assert linked.status("channels")["troubles"] == [{"code": "other"}]
    imports = linked.imports()
    vacancy.worker()
    wait_for_troubles(linked, trouble)
    assert linked.imports() == imports
