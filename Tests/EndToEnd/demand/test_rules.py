"""Rules of yield, by example. A double costs 100.00 under FLEX, and SAVER is a tenth less."""

import csv
import json
import re
from datetime import date

import pytest
from EndToEnd.demand.rules import (
    FOUR,
    FULL,
    HALF,
    MORNING,
    NIGHT,
    open_ruled,
    percents,
    rates,
    ruled,
    totals,
    wait_for_rules,
)
from EndToEnd.inn import SETTINGS, amend, feed_of, room
from EndToEnd.model.clock import DAY
from EndToEnd.schema import property_locked
from harness import NOW, ROOT, wait_until

ALWAYS = {"code": "ALL", "percent": 20}


def take(desk, rooms, check_in=NIGHT, check_out=MORNING, code="DBL", **more):
    return desk.book(check_in, check_out, [room(code)] * rooms, **more)


def events_after(desk, sequence=0):
    return desk.server.get(f"{desk.path}/events", key=desk.key, after=sequence)["events"]


def test_a_worker_moves_the_price_in_steps_that_are_no_imports(vacancy):
    desk = open_ruled(vacancy, HALF, FULL)
    exported, imports = vacancy.run("export", "inn").stdout, vacancy.json("imports")
    vacancy.worker()
    first = take(desk, 2)
    wait_for_rules(vacancy.database, NOW)
    assert totals(desk) == {"FLEX": "110.00", "SAVER": "99.00"}
    step = events_after(desk)[-1]
    assert (step["type"], step["revision"]) == ("values.changed", first["revision"] + 1)
    assert step["data"] == {"from": NIGHT, "to": NIGHT}

    third = take(desk, 1)
    assert third["total"] == "110.00"
    wait_for_rules(vacancy.database, NOW)
    desk.wait_for_grids()
    assert desk.day(NIGHT, plan="FLEX")["from"]["total"] == "125.00"
    assert rates(desk)["rooms"][0]["yield"] == {"percent": [25], "rules": [["HALF", "FULL"]]}

    desk.act(first, "cancel").expect(200)
    wait_for_rules(vacancy.database, NOW)
    assert totals(desk)["FLEX"] == "100.00"
    assert (vacancy.run("export", "inn").stdout, vacancy.json("imports")) == (exported, imports)

    revision = desk.quote()["revision"]
    vacancy.run("recompute")
    assert desk.quote()["revision"] == revision


def test_the_page_shows_what_the_commands_print(vacancy):
    page = (ROOT / "docs/demand.md").read_text()
    (vacancy.now,) = re.findall(r"VACANCY_NOW=([^`]+)", page)
    for name, content in re.findall(r"`(\w+\.(?:json|csv))`[^`]*```(?:json|csv)\n(.*?)```", page, re.DOTALL):
        vacancy.file(name, content)
    transcript = "".join(re.findall(r"```console\n(.*?)```", page, re.DOTALL))
    steps = re.findall(r"^\$ vacancy (.*)\n((?:(?!\$).*\n)*)", transcript, re.MULTILINE)
    assert len(steps) == page.count("$ vacancy") > 0
    for arguments, shown in steps:
        printed = vacancy.run(*arguments.split()).stdout
        assert re.fullmatch(re.escape(shown).replace(re.escape("…\n"), r"(?:.*\n)*"), printed), printed


def test_a_hold_moves_no_price_and_keeps_its_own_as_a_booking_s_nights_do(vacancy):
    desk = open_ruled(vacancy, HALF, {"code": "GAP", "max_gap_nights": 1, "percent": -20})
    around = [take(desk, 4, *stay, hold=True) for stay in [("2027-02-28", NIGHT), (MORNING, "2027-03-03")]]
    hold = take(desk, 2, hold=True)
    vacancy.run("recompute")
    assert percents(desk, "2027-02-28", MORNING) == {"DBL": [0, 0, 0]}

    for each in around:
        desk.act(each, "cancel").expect(200)
    take(desk, 2, NIGHT, "2027-03-03")
    vacancy.run("recompute")
    assert percents(desk, NIGHT, MORNING) == {"DBL": [10, 10]}
    assert desk.act(hold, "confirm").expect(200)["total"] == "200.00"
    assert desk.change(hold, check_out="2027-03-03").expect(200)["total"] == "420.00"


def test_blocks_and_wholes_take_rooms_and_allotments_do_not(vacancy):
    rooms = [*FOUR, {"code": "STE", "count": 1, "made_of": {"DBL": 2}}]
    desk = open_ruled(vacancy, FULL, HALF | {"of": "property"}, rooms=rooms)
    amend(vacancy, "room,plan,date,allotment\nDBL,SAVER,2027-03-03,4\n")
    take(desk, 1, code="STE")
    feed = vacancy.file("site.ics", feed_of(NIGHT, "2027-03-03"))
    vacancy.run("import", feed, "--property", "inn", "--room", "DBL", "--feed", "site")
    vacancy.run("recompute")
    assert percents(desk, NIGHT, "2027-03-03") == {"DBL": [25, 0, 0], "STE": [25, 0, 0]}
    stock = rates(desk, NIGHT, "2027-03-03")["rooms"][0]["stock"]
    assert (stock["occupied"], stock["capacity"]) == ([3, 1, 0], [4, 4, 4])


def test_a_whole_is_taken_by_bookings_and_blocks_of_its_parts_and_by_nothing_else(vacancy):
    rooms = [*FOUR, {"code": "STE", "count": 2, "made_of": {"DBL": 2}}]
    desk = open_ruled(vacancy, HALF, FULL, {"code": "SLOW", "below_occupancy": 50, "percent": -10}, rooms=rooms)
    take(desk, 1)
    take(desk, 1, NIGHT, MORNING, "STE")
    feed = vacancy.file("site.ics", feed_of(MORNING, "2027-03-03"))
    vacancy.run("import", feed, "--property", "inn", "--room", "DBL", "--feed", "site")
    take(desk, 3, "2027-03-03", "2027-03-04", hold=True)
    amend(vacancy, "room,date,out_of_order\nDBL,2027-03-04,2\n")
    vacancy.run("recompute")
    assert percents(desk, NIGHT, "2027-03-04")["STE"] == [25, 10, -10, -10]
    assert rates(desk, NIGHT, "2027-03-04")["rooms"][1]["stock"]["occupied"] == [2, 1, 0, 0]


def test_a_gap_reaches_over_the_end_of_a_month(vacancy):
    desk = open_ruled(vacancy, {"code": "GAP", "max_gap_nights": 2, "percent": -20})
    for stay in [("2027-02-27", "2027-02-28"), (MORNING, "2027-03-03"), ("2027-03-06", "2027-03-07")]:
        take(desk, 4, *stay)
    vacancy.run("recompute")
    assert percents(desk, "2027-02-26", "2027-03-06") == {"DBL": [0, 0, -20, -20, 0, 0, 0, 0, 0]}


def test_contract_and_private_rates_start_from_the_loaded_price(vacancy):
    plans = [
        {"code": "FLEX"},
        {"code": "FIRM", "derived": {"from": "FLEX", "amount": "-5"}, "yield": False},
        {"code": "FIRM-BB", "derived": {"from": "FIRM", "amount": "12"}},
        {"code": "STAFF", "derived": {"from": "FLEX", "percent": -50}, "promo_code": "us"},
        {"code": "CLUB", "derived": {"from": "FIRM-BB", "percent": -10}, "promo_code": "us", "yield": True},
    ]
    desk = open_ruled(vacancy, ALWAYS, plans=plans)
    vacancy.run("recompute")
    expected = {"FLEX": "120.00", "FIRM": "95.00", "FIRM-BB": "107.00", "STAFF": "50.00", "CLUB": "114.30"}
    assert totals(desk, promo_code="us") == expected
    assert {plan["code"]: plan["prices"][0] for plan in rates(desk)["rooms"][0]["plans"]} == expected
    for plan, total in expected.items():
        assert desk.day(NIGHT, plan=plan, promo_code="us")["from"]["total"] == total
        explained = vacancy.run("quote", "inn", NIGHT, MORNING, "--explain", "--plan", plan, "--promo-code", "us")
        assert "price_2 100.00" in explained.stdout
        assert ("yield ALL: +20% = 120.00" in explained.stdout) == (plan in ("FLEX", "CLUB"))


@pytest.mark.parametrize(
    ("loaded", "percent", "limits", "price"),
    [
        ("101", [10, -10], {}, "101.00"),
        ("100", [-60, -60], {}, "10.00"),
        ("20", [-90], {}, "5.00"),
        ("100", [50], {"max_price": "133"}, "133.00"),
        ("140", [50], {"max_price": "133"}, "140.00"),
        ("70", [-20], {"min_price": "80"}, "70.00"),
        ("70", [5], {"min_price": "80"}, "75.00"),
    ],
)
def test_sums_rounding_and_limits(vacancy, loaded, percent, limits, price):
    rules = [{"code": f"R{number}", "percent": each} for number, each in enumerate(percent)]
    settings = SETTINGS | {"rooms": [FOUR[0] | limits]} | ruled(*rules, round_to="5")
    vacancy.load(settings, f"property,plan,date,price\ninn,FLEX,{NIGHT},{loaded}\n", flags=["--force"])
    vacancy.run("recompute")
    assert vacancy.json("quote", "inn", NIGHT, MORNING, "--plan", "FLEX")["offers"][0]["total"] == price


def test_a_dated_no_keeps_a_night_until_it_is_undone(vacancy):
    desk = open_ruled(vacancy, ALWAYS)
    amend(vacancy, f"date,yield\n{NIGHT},no\n")
    vacancy.run("recompute")
    assert percents(desk, NIGHT, MORNING) == {"DBL": [0, 20]}
    assert rates(desk)["rooms"][0]["values"] == {"yield": [False]}
    exported = csv.DictReader(vacancy.run("export", "inn").stdout.splitlines())
    assert [row["from"] for row in exported if row["yield"] == "no"] == [NIGHT]
    vacancy.run("undo", vacancy.json("imports")[0]["id"])
    vacancy.run("set", "inn", "yield=no", "--from", MORNING)
    vacancy.run("recompute")
    assert percents(desk, NIGHT, MORNING) == {"DBL": [20, 0]}


def test_a_suggestion_and_a_preview_sell_nothing_and_need_no_worker(vacancy):
    desk = open_ruled(vacancy, **ruled(HALF, mode="suggest"))
    take(desk, 2)
    vacancy.run("recompute")
    table = rates(desk)
    flex = table["rooms"][0]["plans"][0]
    assert table["yield_mode"] == "suggest"
    assert [flex[name] for name in ("prices", "loaded_prices", "ruled_prices")] == [["100.00"], ["100.00"], ["110.00"]]
    assert re.search(r"suggested +110.00", vacancy.run("rates", "inn", "--from", NIGHT).stdout)

    def post(route, settings, **query):
        return desk.server.request("POST", f"{desk.path}/{route}", settings, key=desk.key, **query)

    renamed = {"code": "TWO", "renamed_from": "DBL", "count": 4, "max_price": "128"}
    trial = SETTINGS | {"rooms": [renamed]} | ruled(HALF | {"rooms": ["TWO"]}, ALWAYS)
    preview = post("rates/preview", trial).expect(200)
    assert (preview["from"], preview["to"]) == ("2027-01-04", "2027-04-03")
    assert preview["rooms"][0]["plans"][0]["ruled_prices"] == ["120.00"] * 56 + ["128.00"] + ["120.00"] * 33
    quote = post("settings/quote", trial, check_in=NIGHT, check_out=MORNING, plan="FLEX").expect(200)
    assert quote["offers"][0]["total"] == "128.00"
    never = trial | ruled(HALF | {"below_occupancy": 50})
    (fault,) = post("rates/preview", never).expect(422, "invalid_settings")["faults"]
    assert fault["column"] == "yield.rules[0].below_occupancy"
    assert (totals(desk)["FLEX"], desk.quote()["revision"]) == ("100.00", table["revision"])


def test_losing_the_rules_brings_the_loaded_prices_back_at_once(vacancy):
    desk = open_ruled(vacancy, ALWAYS)
    vacancy.run("recompute")
    vacancy.load(SETTINGS | {"rooms": FOUR})
    assert (totals(desk)["FLEX"], rates(desk)["yield_mode"]) == ("100.00", None)
    vacancy.run("recompute")
    assert vacancy.database.value("SELECT (SELECT count(*) FROM yields) + (SELECT count(*) FROM yield_states)") == 0
    vacancy.run("undo", vacancy.json("imports")[0]["id"])
    vacancy.run("recompute")
    assert totals(desk)["FLEX"] == "120.00"


def test_ruled_prices_follow_a_new_code_and_its_undo_with_no_step_between(vacancy):
    desk = open_ruled(vacancy, ALWAYS | {"rooms": ["DBL"]}, rooms=SETTINGS["rooms"])
    vacancy.run("recompute")
    rooms = [{"code": "TWO", "renamed_from": "DBL", "count": 2}, {"code": "DBL", "renamed_from": "STE", "count": 1}]
    vacancy.load(SETTINGS | {"rooms": rooms} | ruled(ALWAYS | {"rooms": ["TWO"]}))
    assert [totals(desk, room=code)["FLEX"] for code in ("TWO", "DBL")] == ["120.00", "250.00"]
    vacancy.run("undo", vacancy.json("imports")[0]["id"])
    assert [totals(desk, room=code)["FLEX"] for code in ("DBL", "STE")] == ["120.00", "250.00"]
    assert json.loads(vacancy.run("export", "inn", "--what", "property").stdout)["yield"]["rules"][0]["rooms"] == [
        "DBL"
    ]


def test_the_day_turns_by_the_property_s_own_clock(vacancy):
    late = {"code": "LATE", "max_advance_days": 1, "percent": -10}
    desk = open_ruled(vacancy, late, time_zone="Asia/Tokyo", same_day_until="26:00")
    for now, expected in [("2027-01-04T14:59:59Z", [-10, -10, 0]), ("2027-01-04T15:00:00Z", [-10, -10, -10])]:
        worker = vacancy.worker(env={"VACANCY_NOW": now})
        wait_for_rules(vacancy.database, now)
        worker.stop()
        assert percents(desk, "2027-01-04", "2027-01-06") == {"DBL": expected}


def test_a_locked_property_holds_up_no_other_s_prices(vacancy):
    inn, lodge = open_ruled(vacancy, ALWAYS), open_ruled(vacancy, ALWAYS, code="lodge")
    with property_locked(vacancy.database, "inn"):
        vacancy.worker()
        wait_until(lambda: totals(lodge)["FLEX"] == "120.00", "the lodge's step")
        assert totals(inn)["FLEX"] == "100.00"
    wait_until(lambda: totals(inn)["FLEX"] == "120.00", "the inn's step")


def test_a_price_beyond_a_limit_is_refused_unless_it_is_forced(vacancy):
    open_ruled(vacancy, rooms=[FOUR[0] | {"min_price": "80", "max_price": "200"}])
    sheet = f"plan,date,price\nFLEX,{NIGHT},79.99\nFLEX,{MORNING},200\n"
    refused = vacancy.load(sheet, flags=["--property", "inn"], status=1).stderr
    assert f"price_2 is below min_price 80.00 on {NIGHT}." in refused
    rise = ["set", "inn", "price=+101%", "--plan", "FLEX", "--from", NIGHT]
    assert "above max_price 200.00" in vacancy.run(*rise, status=1).stderr

    vacancy.load(sheet, flags=["--property", "inn", "--force"])
    amend(vacancy, sheet)
    findings = vacancy.json("check", "inn", status=None)["findings"]
    assert [each["field"] for each in findings if each["kind"] == "price_out_of_limits"] == ["price_2"]
    amend(vacancy, f"plan,date,price\nFLEX,{NIGHT},80\n")
    assert "min_price" in vacancy.run("undo", vacancy.json("imports")[0]["id"], status=1).stderr


def steady_history():
    """Five rooms have always gone, five days ahead."""
    nights = [date(2027, 1, 4) + DAY * number for number in range(-200, 6)]
    rows = "".join(f"H{night},{night},1,5,{night - DAY * 5}\n" for night in nights)
    return "reference,check_in,nights,rooms,booked_on\n" + rows


def test_a_forecast_s_rule_follows_a_sheet_of_bookings_and_its_undo(vacancy):
    some = {"code": "SOME", "min_forecast": 45, "percent": 10}
    desk = open_ruled(vacancy, some, rooms=[FOUR[0] | {"count": 10}])
    vacancy.worker()

    def percent():
        wait_for_rules(vacancy.database, NOW)
        return percents(desk, "2027-01-14")["DBL"]

    assert percent() == [0]
    amend(vacancy, steady_history())
    assert percent() == [10]
    vacancy.run("undo", vacancy.json("imports")[0]["id"])
    assert percent() == [0]


def test_a_whole_s_forecast_counts_the_rooms_whose_parts_have_gone(vacancy):
    rooms = [FOUR[0] | {"count": 10}, {"code": "STE", "count": 5, "made_of": {"DBL": 2}}]
    desk = open_ruled(vacancy, {"code": "SOME", "min_forecast": 45, "percent": 10}, rooms=rooms)
    header, *rows = steady_history().replace(",1,5,", ",1,1,").splitlines()
    amend(vacancy, f"room,{header}\n" + "".join(f"STE,{row}\n" for row in rows))
    vacancy.run("recompute")
    assert percents(desk, "2027-01-04")["STE"] == [0]
    take(desk, 3, "2027-01-04", "2027-01-05")
    vacancy.run("recompute")
    assert percents(desk, "2027-01-04")["STE"] == [10]


def test_tonight_has_no_forecast_for_a_rule_until_there_is_history(vacancy):
    few = {"code": "FEW", "below_forecast": 60, "percent": -10}
    desk = open_ruled(vacancy, few, rooms=[FOUR[0] | {"count": 10}])
    vacancy.run("recompute")
    assert percents(desk, "2027-01-04", "2027-01-05") == {"DBL": [0, 0]}
    amend(vacancy, steady_history())
    vacancy.run("recompute")
    assert percents(desk, "2027-01-04", "2027-01-05") == {"DBL": [-10, -10]}


def test_a_forecast_s_rule_waits_for_history_and_counts_blocks(vacancy):
    rules = [
        {"code": "SOME", "min_forecast": 45, "percent": 10},
        {"code": "MOST", "min_forecast": 55, "of": "property", "percent": 5},
        {"code": "FEW", "below_forecast": 45, "percent": -10},
    ]
    desk = open_ruled(vacancy, *(rule | {"max_advance_days": 14} for rule in rules), rooms=[FOUR[0] | {"count": 10}])
    vacancy.worker()
    span = "2027-01-14", "2027-01-15"
    wait_for_rules(vacancy.database, NOW)
    assert percents(desk, *span) == {"DBL": [0, 0]}

    amend(vacancy, steady_history())
    feed = vacancy.file("site.ics", feed_of("2027-01-15", "2027-01-16"))
    vacancy.run("import", feed, "--property", "inn", "--room", "DBL", "--feed", "site")
    wait_for_rules(vacancy.database, NOW)
    assert percents(desk, *span) == {"DBL": [10, 15]}

    # A booking's step goes by the forecast that was kept.
    take(desk, 1)
    wait_for_rules(vacancy.database, NOW)
    assert percents(desk, *span) == {"DBL": [10, 15]}
