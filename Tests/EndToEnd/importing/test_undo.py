import random
from datetime import date, timedelta

import pytest
from EndToEnd.importing.ledger import CABIN, LODGE, brief, everything, report, sold, values, warnings

BOOKING = "reference,room,check_in,nights,guest_name\nA,STE,{},1,Guest One\n"


def prices(*cells):
    return "date,price\n" + "".join(f"2027-03-0{day},{cell}\n" for day, cell in enumerate(cells, 1))


def stored_prices(vacancy):
    return [brief(vacancy).get(f"one std price_2 03-0{day}", 0) // 100 for day in (1, 2, 3)]


def refused(vacancy, number):
    before = everything(vacancy)
    message = vacancy.run("undo", number, status=1).stderr
    assert everything(vacancy) == before
    return message


def random_files(chance):
    def day():
        return date(2027, 1, 20) + timedelta(days=chance.choice([0, 0, 0, -110, 1190]) + chance.randrange(70))

    def rate():
        first, plan = day(), chance.choice(["FLEX", "*", "SAVER"])
        cells = [["", "-"] if plan == "SAVER" else ["", "-", "40", "100"], ["", "-", "y", "n"], ["", "", "-", "2 7"]]
        cells += [["", "", "-", "0", "2"], ["", "", "1"], ["", "", "-", "Fair", "'-"]]
        start = [chance.choice(["DBL", "STE", "*"]), plan, first, first + timedelta(days=chance.randrange(45))]
        return [*start, chance.choice(["", "fri-mon"]), *map(chance.choice, cells)]

    def booking(reference):
        status = chance.choice(["confirmed", "cancelled"])
        return [reference, chance.choice(["DBL", "STE"]), day(), chance.randrange(9), chance.choice([1, 2]), status]

    def sheet(header, rows):
        return header + "\n" + "".join(",".join(map(str, row)) + "\n" for row in rows)

    files = [
        sheet(
            "room,plan,from,to,days,price,stop_sell,stay_lengths,rooms_left,overbooking,label", [rate(), rate(), rate()]
        ),
        sheet("reference,room,check_in,nights,rooms,status", map(booking, chance.sample("ABCDE", 3))),
        {**LODGE, "min_nights": chance.randint(1, 2), "plans": LODGE["plans"][:: chance.choice([1, 2])]},
    ]
    return chance.sample(files, chance.randint(1, 3))


def changed_cells(changes):
    return {
        (
            "lodge",
            (run["room"] or "").lower(),
            (run["plan"] or "").lower(),
            run["field"],
            str(first + timedelta(days=n)),
        )
        for run in changes
        for first in [date.fromisoformat(run["from"])]
        for n in range((date.fromisoformat(run["to"]) - first).days + 1)
    }


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.slow
def test_a_dry_run_predicts_each_import_and_undos_walk_back_and_forth(vacancy, seed):
    """Random files drop plans and oversell, so everything is forced."""
    chance = random.Random(seed)
    states = [everything(vacancy)]
    made = [report(vacancy, LODGE)["id"]]
    for _ in range(6):
        files = [vacancy.file(f"{place}", content) for place, content in enumerate(random_files(chance))]
        states.append(everything(vacancy))
        log = vacancy.database.value("SELECT count(*) FROM imports")
        predicted = vacancy.json("import", *files, "--force", "--dry-run")
        assert everything(vacancy) == states[-1] and vacancy.database.value("SELECT count(*) FROM imports") == log
        real = vacancy.json("import", *files, "--force")
        assert {**real, "id": None, "dry_run": True} == predicted
        made.append(real["id"])

        old, new = states[-1][1], values(vacancy)
        different = {key for key in old | new if old.get(key) != new.get(key)}
        assert real["counts"]["values_changed"] == len(different)
        assert changed_cells(real["changes"]) == different or not real["changes_complete"]

    redone = []
    for number, state in reversed(list(zip(made, states, strict=True))):
        later = everything(vacancy)
        redone.append((vacancy.json("undo", number, "--force")["id"], later))
        assert everything(vacancy) == state
    assert vacancy.database.value("SELECT count(*) FROM dated_values") == 0
    for number, state in reversed(redone):
        vacancy.run("undo", number, "--force")
        assert everything(vacancy) == state


def test_only_what_it_was_the_last_to_write_is_restored(vacancy):
    vacancy.load(CABIN, prices(1, 1, 1))
    vacancy.load(prices(2, 2, "-"))
    vacancy.load(prices("", 2, ""))
    result = vacancy.json("undo", 2)
    assert stored_prices(vacancy) == [1, 2, 1]
    assert result["counts"]["values_kept"] == 1 and "price_2 on 2027-03-02" in warnings(result, "kept")[0]
    vacancy.run("undo", 3)
    vacancy.run("undo", 2)
    assert stored_prices(vacancy) == [1, 1, 1]


def test_the_list_says_who_did_what(vacancy):
    vacancy.load(CABIN, prices(1, 1))
    vacancy.run("undo", 1, env={"SUDO_USER": "reception"})
    undo, first = vacancy.json("imports")
    assert (undo["id"], undo["undoes"], undo["who"], first["undone_by"]) == (2, 1, "reception", 2)
    assert [(file["format"], file["rows"]) for file in first["files"]] == [("property", 0), ("csv", 2)]
    assert first["counts"] == {"properties": 1, "settings_changed": 1, "values_changed": 2, "bookings_changed": 0}
    assert "undone by 2" in vacancy.run("imports").stdout and vacancy.json("imports", "--property", "other") == []


def test_a_booking_changed_since_refuses_the_undo(vacancy):
    vacancy.load(LODGE)
    vacancy.load(BOOKING.format("2027-03-01"))
    path = f"/v1/properties/lodge/bookings/{vacancy.database.value('SELECT id FROM bookings')}/cancel"
    vacancy.serve().request("POST", path, key=vacancy.key()).expect(200)
    assert "booking A has been changed since" in refused(vacancy, 2)
    vacancy.load(BOOKING.format("2027-04-01"))
    vacancy.run("undo", vacancy.json("imports")[0]["id"])
    assert sold(vacancy) == {} and "changed since" in refused(vacancy, 2)


def test_a_booking_that_a_later_import_wrote_is_kept(vacancy):
    vacancy.load(LODGE)
    vacancy.load(BOOKING.format("2027-03-01"))
    vacancy.load(BOOKING.format("2027-03-01"))
    assert vacancy.json("undo", 2)["counts"]["bookings_kept"] == 1 and sold(vacancy)
    vacancy.run("undo", 3)
    vacancy.run("undo", 2)
    assert sold(vacancy) == {}


def test_an_undo_that_takes_nothing_back_is_not_listed_and_names_what_is_in_its_way(vacancy):
    vacancy.load(CABIN)
    vacancy.load(prices(90))
    vacancy.load(prices(90))
    result = vacancy.json("undo", 2)
    assert (result["id"], result["dry_run"]) == (None, False)
    (warning,) = result["warnings"]
    assert warning["message"].endswith("since another import has written it. See import 3.")
    assert warning["phrases"][1]["code"].startswith("see_import_")
    assert warning["phrases"][1]["arguments"] == [{"text": "3"}]
    assert [entry["undone_by"] for entry in vacancy.json("imports")] == [None] * 3
    vacancy.run("undo", 3)
    vacancy.run("undo", 2)
    assert stored_prices(vacancy) == [0, 0, 0]


DOLLARS = {**CABIN, "currency": "USD"}
DERIVED = {**CABIN, "plans": [{"code": "BASE"}, {"code": "STD", "derived": {"from": "BASE"}}]}


@pytest.mark.parametrize(
    "imports, number, cause",
    [
        ([CABIN, DOLLARS, prices(1)], 2, "currency"),
        ([CABIN, prices(1), prices("-"), DOLLARS], 3, "now sells in USD"),
        ([CABIN, prices(1), prices("-"), DERIVED], 3, "now derived"),
        ([{**LODGE, "rooms": LODGE["rooms"][:1]}, LODGE, BOOKING.format("2027-03-01")], 2, "future bookings"),
        ([CABIN, prices(1)], 1, "values from import 2"),
        ([LODGE, BOOKING.format("2020-03-01")], 1, "1 booking"),
        ([CABIN], 7, "no import 7"),
    ],
)
def test_an_undo_that_would_break_a_rule_is_refused(vacancy, imports, number, cause):
    for content in imports:
        vacancy.load(content)
    assert cause in refused(vacancy, number)


def test_a_currency_goes_back_with_the_prices_that_came_with_it(vacancy):
    vacancy.load(CABIN)
    before = everything(vacancy)
    vacancy.load(DOLLARS, prices(1))
    vacancy.run("undo", 2)
    assert everything(vacancy) == before


def test_after_thirty_days_it_is_too_late_and_the_batch_forgets(vacancy):
    vacancy.load(LODGE, "room,date,price\nSTE,2027-03-01,1\n", BOOKING.format("2027-03-01"))
    vacancy.load(CABIN, prices(1))
    vacancy.database.sql("UPDATE imports SET made_at = now() - interval '30 days' + (id - 1.5) * interval '1 hour'")
    assert "30 days" in refused(vacancy, 1)
    vacancy.run("recompute")
    for table, left in [("undo_settings", [(2,)]), ("undo_values", [(2,)]), ("undo_bookings", [])]:
        assert vacancy.database.sql(f"SELECT import FROM {table}") == left
    vacancy.run("undo", 2)
