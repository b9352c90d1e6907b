import csv
import io
import json
import random
from datetime import date, timedelta

import pytest
from EndToEnd.importing.specimens import FEED_FLAGS, HOTEL, calendar, run_of, stored

TEXTS = ["=1+1", "+351", "-2", "@home", "'-", "''", "'tis", 'say "hi"; bye,\n=now', "Páscoa", "Pa\u0301scoa", "007"]


def export(vacancy, *flags, code="inn"):
    return vacancy.run("export", *flags, "--", code).stdout


def rows(text):
    return list(csv.DictReader(io.StringIO(text, newline="")))


def sheet(records):
    text = io.StringIO()
    writer = csv.DictWriter(text, sorted({name for record in records for name in record}))
    writer.writeheader()
    writer.writerows(records)
    return text.getvalue()


def random_rates(chance, decimals):
    records = []
    for _ in range(60):
        start = date(2027, 1, 1) + timedelta(chance.randrange(200))
        room, plan = chance.choice([("DBL", "FLEX"), ("STE", "FLEX"), ("DBL", "SAVER")])
        choices = {
            **dict.fromkeys(["stop_sell", "closed_to_arrival", "closed_to_departure"], ["yes", "no"]),
            **dict.fromkeys(["min_stay_arrival", "min_stay_through", "max_stay_through"], [0, 3, 2**31 - 1]),
            **dict.fromkeys(["rooms", "out_of_order", "overbooking"], [0, 1, 100000]),
            "stay_lengths": ["0", "none", "7", "7 14", "2-30"],
            "label": TEXTS,
        }
        if plan == "FLEX":
            amounts = [f"{units / 10**decimals:.{decimals}f}" for units in (1, 1234, 120500, 10**12)]
            choices |= dict.fromkeys(["price", "price_1", "price_3"], amounts)
        record = {name: chance.choice([*choices[name], "-"]) for name in chance.sample(sorted(choices), 4)}
        end, days = start + timedelta(chance.randrange(50)), chance.choice(["", "", "fri sat"])
        records.append({"room": room, "plan": plan, "from": start, "to": end, "days": days, **record})
    return sheet(records)


@pytest.mark.parametrize("seed", range(9))
def test_an_export_changes_nothing_and_rebuilds_the_property_elsewhere(vacancy, module_vacancy, seed):
    chance = random.Random(seed)
    currency, decimals = [("EUR", 2), ("JPY", 0), ("KWD", 3)][seed % 3]
    code = f"-inn{seed}"
    vacancy.load({**HOTEL, "code": code, "currency": currency}, random_rates(chance, decimals))
    values, settings, rates = (
        stored(vacancy),
        export(vacancy, "--what", "property", code=code),
        export(vacancy, code=code),
    )
    assert len(values) > 1000

    vacancy.load(settings, rates)
    assert stored(vacancy) == values

    module_vacancy.database.sql("DELETE FROM dated_values")
    module_vacancy.load(settings, rates)
    assert stored(module_vacancy) == values
    assert export(module_vacancy, "--what", "property", code=code) == settings
    assert export(module_vacancy, code=code) == rates


def test_runs_fold_across_months_and_what_is_unset_is_cleared_on_the_way_back(vacancy):
    vacancy.load(HOTEL, "room,from,to,price\nDBL,2027-01-20,2027-03-10,100\nDBL,2027-03-15,2027-03-15,100")
    values, rates = stored(vacancy), export(vacancy)
    assert [(row["from"], row["to"], row["price_2"], row["stop_sell"]) for row in rows(rates)] == [
        ("2027-01-20", "2027-03-10", "100.00", "-"),
        ("2027-03-11", "2027-03-14", "-", "-"),
        ("2027-03-15", "2027-03-15", "100.00", "-"),
    ]
    vacancy.load("room,from,to,price_3,stop_sell\nDBL,2027-03-01,2027-03-15,5,yes", rates)
    assert stored(vacancy) == values


def test_a_period_clips_runs_and_feeds_are_left_out(vacancy):
    vacancy.load(HOTEL, "room,from,to,rooms\nDBL,2027-01-20,2027-03-10,4")
    vacancy.load(calendar(("20270201", "20270203")), flags=FEED_FLAGS)
    clipped = rows(export(vacancy, "--from", "2027-02-01", "--to", "2027-02-03"))
    assert [(row["room"], row["from"], row["to"], row["rooms"]) for row in clipped] == [
        ("DBL", "2027-02-01", "2027-02-03", "4")
    ]
    vacancy.run("export", "inn", "--from", "2027-02-02", "--to", "2027-02-01", status=2)


def test_a_run_longer_than_a_row_may_be_is_split(vacancy):
    vacancy.load(HOTEL, "room,from,to,rooms\nDBL,2020-01-01,2029-12-31,4\nDBL,2030-01-01,2031-01-01,4")
    rates = export(vacancy)
    assert len(rows(rates)) == 2
    vacancy.load(rates)
    assert stored(vacancy) == run_of("dbl", "2020-01-01", "2031-01-01", rooms=4)


def test_no_cell_starts_a_formula_and_bookings_come_back_as_they_were(vacancy, module_vacancy):
    stay = {"room": "DBL", "check_in": "2027-03-01", "check_out": "2027-03-03", "total": "1234.50"}
    bookings = [
        {**stay, "reference": f"={n}", "guest_name": text, "status": "cancelled"} for n, text in enumerate(TEXTS)
    ]
    bookings += [{**stay, "reference": "TWO", "child_ages": "9 4", "rooms": count, "plan": "FLEX"} for count in (1, 2)]
    labels = [{"date": date(2027, 3, 1 + n), "label": text} for n, text in enumerate(TEXTS)]
    vacancy.load(HOTEL, sheet(bookings), sheet(labels))
    exported = export(vacancy, "--what", "bookings")
    cells = [cell for text in (exported, export(vacancy)) for row in rows(text) for cell in row.values()]
    assert "'=1+1" in cells
    assert [cell for cell in cells if cell != "-" and cell.startswith(tuple("=+-@"))] == []

    module_vacancy.load(HOTEL, exported)
    query = "SELECT reference, status, guest::text, sales FROM bookings ORDER BY reference"
    assert module_vacancy.database.sql(query) == vacancy.database.sql(query)
    assert (
        json.loads(vacancy.database.value("SELECT guest::text FROM bookings WHERE reference = '=0'"))["name"] == "=1+1"
    )
    assert rows(export(vacancy, "--what", "bookings", "--from", "2027-03-04")) == []
