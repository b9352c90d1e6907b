"""What Channex is told. The inn's prices run to the end of 2027, and its 500th day is 2028-05-17."""

import pytest
from EndToEnd.channels.far_end import DROP, HANG, Reply
from EndToEnd.channels.stand_in import days_between
from EndToEnd.inn import SETTINGS, amend, room
from harness import wait_until

OPEN = {"min_stay_arrival": 1, "min_stay_through": 1, "max_stay": 30}
OPEN |= {"closed_to_arrival": False, "closed_to_departure": False, "stop_sell": False}


def synced(linked, *sheets, products=("DBL/FLEX", "DBL/SAVER", "STE/FLEX"), **settings):
    linked.open(*sheets, **settings)
    channex = linked.channex(products=products)
    channex.worker = linked.vacancy.worker()
    linked.connect_channex(channex)
    return channex


def set_suite_price(vacancy, price, day="2027-03-01"):
    amend(vacancy, f"room,plan,date,price\nSTE,FLEX,{day},{price}\n")


def restart(linked, channex, now):
    channex.worker.stop()
    channex.today = now[:10]
    channex.worker = linked.vacancy.worker(env={"VACANCY_NOW": now})


def test_the_full_sync_has_every_field_and_closes_nights_with_no_price(linked):
    promotions = [{"code": "EARLY", "percent": 50}]
    channex = synced(linked, promotions=promotions, charges=[{"code": "VAT", "kind": "tax", "percent": 20}])
    counts, rates = channex.sent()
    assert counts == [
        ("DBL", "2027-01-04", "2028-05-17", {"availability": 2}),
        ("STE", "2027-01-04", "2028-05-17", {"availability": 1}),
    ]
    assert rates == [
        row
        for name, rate in [("DBL/FLEX", "100.00"), ("DBL/SAVER", "90.00"), ("STE/FLEX", "250.00")]
        for row in [
            (name, "2027-01-04", "2027-12-31", OPEN | {"rate": rate}),
            (name, "2028-01-01", "2028-05-17", OPEN | {"rate": rate, "stop_sell": True}),
        ]
    ]


def test_the_tightest_bounds_the_advance_bounds_and_the_horizon_are_sent(linked):
    plans = [{"code": "FLEX", "min_nights": 3, "max_nights": 14, "min_advance_days": 2, "max_advance_days": 100}]
    dated = "room,plan,date,min_stay_arrival,min_stay_through,max_stay_arrival\n"
    dated += "DBL,FLEX,2027-03-01,5,1,7\nDBL,FLEX,2027-03-02,1,4,20\n"
    channex = synced(linked, dated, products=["DBL/FLEX"], plans=plans, min_nights=2, max_nights=10, horizon_days=200)
    held = channex.held["DBL/FLEX"]
    bounds = ["min_stay_arrival", "min_stay_through", "max_stay"]
    assert [[held[f"2027-03-0{day}"][name] for name in bounds] for day in "123"] == [[5, 3, 7], [3, 4, 10], [3, 3, 10]]
    assert [day for day in held if not held[day]["closed_to_arrival"]] == days_between("2027-01-06", "2027-04-14")
    assert [day for day in held if not held[day]["stop_sell"]] == days_between("2027-01-04", "2027-07-22")


def test_rules_that_channex_cannot_hold_are_named(linked):
    rooms = [SETTINGS["rooms"][0] | {"turnover_nights": 1}, SETTINGS["rooms"][1] | {"gap_min_nights": 1}]
    dated = "room,plan,date,stay_lengths,max_stay_through\nSTE,FLEX,2027-03-01,7 14,\nSTE,FLEX,2027-03-09,,4\n"
    channex = synced(linked, dated, rooms=rooms)
    warnings = linked.status("channels")["warnings"]
    rules = ["DBL's turnover_nights", "STE's gap_min_nights", "STE/FLEX's stay_lengths", "STE/FLEX's max_stay_through"]
    assert len(warnings) == 4 and all(rule in warning for rule, warning in zip(rules, warnings, strict=True))
    assert linked.status("channels")["troubles"] == [
        {"code": "turnover_nights", "room": "DBL"},
        {"code": "gap_min_nights", "room": "STE"},
        {"code": "stay_lengths", "room": "STE", "plan": "FLEX", "day": "2027-03-01"},
        {"code": "max_stay_through", "room": "STE", "plan": "FLEX", "day": "2027-03-09"},
    ]
    longest = [channex.held["STE/FLEX"][f"2027-03-{day:02}"]["max_stay"] for day in (2, 4, 5, 9, 10)]
    assert longest == [7, 5, 4, 4, 30]


def test_listed_lengths_bound_the_stay_or_close_the_arrival(linked):
    dated = "room,plan,date,stay_lengths,min_stay_arrival\n"
    dated += "STE,FLEX,2027-03-01,7,\nSTE,FLEX,2027-03-02,3 4 5,4\nSTE,FLEX,2027-03-03,2,3\n"
    held = synced(linked, dated).held["STE/FLEX"]
    bounds = [(held[day]["min_stay_arrival"], held[day]["max_stay"]) for day in ("2027-03-01", "2027-03-02")]
    assert bounds == [(7, 7), (4, 5)]
    assert [day for day in held if held[day]["closed_to_arrival"]] == ["2027-03-03"]
    assert linked.status("channels")["warnings"] == []


def test_a_day_that_leaves_no_room_for_the_turnover_is_closed_to_departure(linked):
    channex = synced(linked, rooms=[SETTINGS["rooms"][0], SETTINGS["rooms"][1] | {"turnover_nights": 2}])
    linked.desk.book("2027-03-10", "2027-03-11", [room("STE")])
    linked.settled()
    held = channex.held["STE/FLEX"]
    assert [day for day in held if held[day]["closed_to_departure"]] == days_between("2027-03-09", "2027-03-12")


def test_a_plan_that_becomes_private_is_closed(linked, vacancy):
    channex = synced(linked)
    flex, saver = SETTINGS["plans"]
    vacancy.load(
        SETTINGS | {"plans": [flex, saver | {"promo_code": "TEAM", "derived": {"from": "FLEX", "percent": -50}}]}
    )
    assert "DBL/SAVER is no longer on public sale" in linked.settled()["warnings"][0]
    assert channex.sent(2) == [[("DBL/SAVER", "2027-01-04", "2027-12-31", {"stop_sell": True})]]


def test_values_refused_inside_a_200_are_shown_and_offered_again(linked, vacancy):
    channex = synced(linked)
    channex.complaints_about = lambda value: {"rate": ["is too low"]} if value.get("rate") == "1.00" else {}
    amend(vacancy, "room,plan,date,price\nSTE,FLEX,2027-03-01,1\nSTE,FLEX,2027-03-05,300\n")
    status = linked.wait_for("channels", lambda it: it["warnings"])
    assert status["warnings"] == ["Channex did not take STE/FLEX from 2027-03-01 to 2027-03-01: rate is too low."]
    assert (status["state"], status["pending"]) == ("ok", 1)

    channex.complaints_about = lambda value: {}
    linked.skip(300)
    assert linked.settled()["warnings"] == []
    assert channex.sent(3) == [[("STE/FLEX", "2027-03-01", "2027-03-01", {"rate": "1.00"})]]


def answering(channex, **members):
    """Takes each update as ever, and gives these members in its answer."""

    def answer(call):
        reply = channex(call)
        return Reply(200, reply.body | members) if call.method == "POST" else reply

    channex.server.answer = answer


@pytest.mark.parametrize("warnings", [["Rate is unusually low"], "Rate is unusually low."])
def test_a_warning_in_plain_words_is_shown_and_repeats_no_call(linked, vacancy, warnings):
    channex = synced(linked)
    answering(channex, meta={"message": "Success", "warnings": warnings})
    set_suite_price(vacancy, 300)
    assert linked.settled()["warnings"] == ["Channex warns: Rate is unusually low."]
    linked.skip(3600)
    linked.wait_until_reviewed()
    assert len(channex.updates) == 3


def test_a_call_of_which_nothing_is_taken_is_a_failure(linked, vacancy):
    channex = synced(linked)
    answering(channex, data=[], meta={"warnings": ["Not found property for this change"]})
    set_suite_price(vacancy, 300)
    status = linked.wait_for("channels", lambda it: it["state"] == "failing")
    assert "Not found property" in status["last_error"] and status["pending"] == 1


def test_a_sync_sends_everything_now_and_the_last_50_tasks_are_kept(linked, vacancy):
    channex = synced(linked)
    channex.held["STE"]["2027-03-01"]["availability"] = 9
    linked.sql("UPDATE connections SET tasks = array_fill(tasks[1], ARRAY[49])")
    assert linked.sync()["pending"] > 0
    linked.settled()
    assert channex.sent(2) == channex.sent()[:2]

    set_suite_price(vacancy, 300)
    tasks = linked.settled()["tasks"]
    newest = [(task["id"], task["full_sync"]) for task in tasks[:2]]
    assert newest == [(channex.updates[-1].task_id, False), (channex.updates[-2].task_id, True)]
    assert len(tasks) == 50 and vacancy.json("connections", "tasks", "inn", "channels") == tasks
    assert tasks[0]["id"] in vacancy.run("connections", "tasks", "inn", "channels").stdout


def test_a_value_whose_answer_was_lost_is_sent_again_even_if_it_has_gone_back(linked, vacancy):
    channex = synced(linked)
    channex.server.answer = lambda call: (channex(call), DROP)[1] if "restrictions" in call.path else channex(call)
    set_suite_price(vacancy, 300)
    linked.wait_for("channels", lambda it: it["state"] == "failing")
    channex.worker.crash()
    assert channex.held["STE/FLEX"]["2027-03-01"]["rate"] == "300.00"

    set_suite_price(vacancy, 250)
    channex.server.answer = channex
    linked.end_leases()
    vacancy.worker()
    linked.settled()
    assert channex.held["STE/FLEX"]["2027-03-01"]["rate"] == "250.00"


def test_after_429_both_routes_wait_a_minute_while_bookings_still_come_in(linked, vacancy):
    channex = synced(linked)
    channex.server.answer = lambda call: channex.too_many_requests(call) if call.method == "POST" else channex(call)
    set_suite_price(vacancy, 300)
    assert "429" in linked.wait_for("channels", lambda it: it["state"] == "failing")["last_error"]
    refused_at = channex.now
    channex.server.answer = channex
    channex.revise("booking-1", "new", channex.room("DBL/FLEX", "2027-03-01", "2027-03-02"))
    wait_until(lambda: not channex.unacknowledged, "the acknowledgement")
    linked.settled()
    assert [update.at - refused_at > 50 for update in channex.updates[2:]] == [True, True]


def test_the_wait_after_429_outlasts_a_worker_that_dies_later_in_the_turn(linked, vacancy):
    linked.open()
    channex = linked.channex()
    channex.server.answer = lambda call: channex.too_many_requests(call) if "/feed" in call.path else HANG
    linked.connect(channex.connection(channex.server.url, every_seconds=1))
    worker = vacancy.worker()
    wait_until(lambda: len(channex.server.calls) == 2, "the call that follows the refused feed")
    worker.crash()

    channex.server.answer = channex
    channex.revise("booking-1", "new", channex.room("DBL/FLEX", "2027-03-01", "2027-03-02"))
    linked.end_leases()
    vacancy.worker()
    wait_until(lambda: channex.updates, "the prices")
    assert sum("/feed" in call.path for call in channex.server.calls) == 1
    linked.wait_for("channels", lambda it: not channex.unacknowledged, skipping=10)


def test_a_wrong_key_or_url_is_a_failure_that_says_what_to_check(linked, vacancy):
    linked.open()
    channex, other = linked.channex(), linked.channex()
    page = linked.far_end(lambda call: Reply(body="<html>Welcome</html>"))
    linked.connect(channex.connection(channex.server.url, api_key="wrong"))
    linked.connect(other.connection(page.url, name="misled"))
    vacancy.worker()
    assert "Check api_key" in linked.wait_for("channels", lambda it: it["state"] == "failing")["last_error"]
    misled = linked.wait_for("misled", lambda it: it["state"] == "failing")
    assert "/api/v1" in misled["last_error"] and misled["pending"] > 0


def test_a_new_day_adds_one_day_and_a_full_sync_waits_for_the_night(linked):
    channex = synced(linked)
    restart(linked, channex, "2027-01-05T10:00:00Z")
    linked.skip(25 * 3600)
    wait_until(lambda: len(channex.updates) == 4, "the new last day")
    assert {row[1:3] for update in channex.sent(2) for row in update} == {("2028-05-18", "2028-05-18")}

    linked.settled()
    restart(linked, channex, "2027-01-06T05:30:00Z")
    linked.skip(17 * 3600)
    wait_until(lambda: len(channex.updates) == 6, "the full sync")
    assert channex.sent(4)[0][0] == ("DBL", "2027-01-06", "2028-05-19", {"availability": 2})

    linked.settled()
    linked.skip(3600)
    set_suite_price(linked.vacancy, 300)
    linked.settled()
    assert channex.sent(6) == [[("STE/FLEX", "2027-03-01", "2027-03-01", {"rate": "300.00"})]]


def test_properties_repeat_their_full_syncs_at_different_times(linked):
    linked.open()
    early, late = linked.channex(), linked.channex()
    early.property_id = "000000" + early.property_id[6:]
    late.property_id = "0000b3" + late.property_id[6:]
    linked.vacancy.worker(env={"VACANCY_NOW": "2027-01-04T02:30:00Z"})
    linked.connect_channex(early, name="early")
    linked.connect_channex(late, name="late")
    linked.skip(25 * 3600)
    linked.wait_until_reviewed()
    linked.settled("early")
    assert (len(early.updates), len(late.updates)) == (4, 2)
