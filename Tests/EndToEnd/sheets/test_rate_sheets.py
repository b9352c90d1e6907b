import gzip

import pytest
from EndToEnd.importing.ledger import CABIN, LODGE, brief, faults, report, values, warnings


@pytest.fixture(scope="module")
def lodge(module_vacancy):
    """For sheets that are refused or only previewed."""
    module_vacancy.load(LODGE)
    return module_vacancy


def test_every_column(vacancy):
    vacancy.load(
        LODGE,
        "property,room,plan,date,price,price_1,stop_sell,CTA,ctd,min_stay_arrival,min_stay_through,max_stay_arrival,"
        "max_stay_through,stay_lengths,rooms,out_of_order,overbooking,label,currency\n"
        'pine lodge,double,FLEXIBLE,2027-03-01,"€1,234.00",99.5,x,No,T,2,3,2147483647,0,2-3 40,5,1,2,\'=Fair,eur\n',
    )
    product = {"price_2": 123400, "price_1": 9950, "stop_sell": True, "closed_to_arrival": False}
    product |= {"closed_to_departure": True, "min_stay_arrival": 2, "min_stay_through": 3}
    product |= {"max_stay_arrival": 2**31 - 1, "max_stay_through": 0, "stay_lengths": 0b1101}
    assert brief(vacancy) == {f"dbl flex {field} 03-01": value for field, value in product.items()} | {
        "dbl rooms 03-01": 5,
        "dbl out_of_order 03-01": 1,
        "dbl overbooking 03-01": 2,
        "label 03-01": "=Fair",
    }


def test_later_rows_win_field_by_field_and_a_dash_clears(vacancy):
    header = "from,to,days,price,min_stay\n"
    rows = "2027-02-26,2027-03-02,,100,2\n2027-02-26,2027-03-02,sun-mon,120,\n2027-02-26,2027-02-28,,,-\n"
    vacancy.load(CABIN, header + rows, header + "2027-03-02,2027-03-02,,-,\n")
    prices = {"02-26": 10000, "02-27": 10000, "02-28": 12000, "03-01": 12000}
    assert brief(vacancy) == {f"one std price_2 {day}": price for day, price in prices.items()} | {
        f"one std min_stay_arrival {day}": 2 for day in ("03-01", "03-02")
    }


def test_a_star_is_every_product_that_is_not_derived(vacancy):
    vacancy.load(LODGE, "room,plan,date,price,cta\n*,*,2027-03-01,1,\n*,SAVER,2027-03-01,-,y\n,CORP,2027-03-02,2,\n")
    assert brief(vacancy) == {
        "dbl flex price_2 03-01": 100,
        "dbl corp price_2 03-01": 100,
        "ste flex price_4 03-01": 100,
        "dbl saver closed_to_arrival 03-01": True,
        "ste saver closed_to_arrival 03-01": True,
        "dbl corp price_2 03-02": 200,
    }


def test_rooms_left_is_worked_out_once_the_rest_is_in(vacancy):
    vacancy.load(
        LODGE,
        "room,date,rooms_left,out_of_order,overbooking\nDBL,2027-03-01,4,,\nDBL,2027-03-01,,1,\nDBL,2027-03-02,1,,5\n",
        "reference,room,check_in,nights,rooms\nA,DBL,2027-03-01,1,2\n",
    )
    expected = {"rooms 03-01": 7, "out_of_order 03-01": 1, "rooms 03-02": 0, "overbooking 03-02": 1}
    assert brief(vacancy) == {f"dbl {key}": value for key, value in expected.items()}


@pytest.mark.parametrize(
    "room, cells, field, expected",
    [
        ("DBL", ["t", "f"], "stop_sell", ["no", "yes"]),
        ("DBL", ["1", "2"], "rooms", ["1", "2"]),
        ("STE", ["1", "0"], "rooms", ["1", "0"]),
        ("DBL", ["-", "yes"], "stop_sell", ["no"]),
    ],
)
def test_available_is_words_or_counts(lodge, room, cells, field, expected):
    rows = "".join(f"{room},FLEX,2027-03-0{day},{cell}\n" for day, cell in enumerate(cells, 1))
    changes = report(lodge, "room,plan,date,available\n" + rows, flags=["--dry-run"])["changes"]
    assert [(change["field"], change["new"]) for change in changes] == [(field, new) for new in expected]


@pytest.mark.parametrize(
    "sheet, flags",
    [
        ("date;price\n01/03/2027;1.234\n13/03/2027;99,5\n", []),
        ('date,price\n3/1/27,"1,234"\n3/13/27,€99.50\n', []),
        ("date\tprice\r1 Mar 2027\t1 234 €\rSaturday, March 13th, 2027\tEUR 99.5\r", []),
        ("sep=;\nRates for 2027;;\nFrom;2027-03-01\n\nDATE ; Rate\n20270301;1'234.-\n;\n2027/3/13 00:00;99.50\n", []),
        ("room,01.03.2027,13.03.2027\nONE,1234,99.5\n", []),
        ("date,price\n2027-03-01,1234\ndate,price\n2027-03-13,99.495\n", ["--decimal", "point"]),
        ("Tag,Preis,price\n2027-03-01,1234,1\n2027-03-13,99.5,1\n", ["Tag=date", "preis=price", "price=-"]),
    ],
)
def test_sheets_as_people_save_them(vacancy, sheet, flags):
    vacancy.load(CABIN, sheet, flags=[f"--column={flag}" if "=" in flag else flag for flag in flags])
    assert brief(vacancy) == {"one std price_2 03-01": 123400, "one std price_2 03-13": 9950}


@pytest.mark.parametrize(
    "currency, price, units", [("JPY", "1,234", 1234), ("JPY", "¥1.234", 1234), ("KWD", "1.234", 1234)]
)
def test_the_currency_settles_a_lone_mark(vacancy, currency, price, units):
    vacancy.load({**CABIN, "currency": currency}, f'date,price\n2027-03-01,"{price}"\n')
    assert brief(vacancy) == {"one std price_2 03-01": units}


@pytest.mark.parametrize(
    "column, cell, cause",
    [
        ("price", "0", "above zero"),
        ("price", "(5.00)", "above zero"),
        ("price", "£90", "EUR"),
        ("price", "1e3", "not an amount"),
        ("price", "1.234", "--decimal"),
        ("price", "10000000000.01", "10¹²"),
        ("date", "2027-02-29", "not a date"),
        ("date", "01/02/2027", "--dates"),
        ("date", "27-03-01", "--dates"),
        ("date", "2027-03-01T23:00:00Z", "not a date"),
        ("date", "2100-01-01", "2000–2099"),
        ("room", "TWIN", "DBL, STE"),
        ("plan", "BB", "FLEX, CORP, SAVER"),
        ("property", "other", "--template"),
        ("days", "someday", "fri sat"),
        ("stop_sell", "maybe", "neither yes nor no"),
        ("min_stay", "2.5", "whole number"),
        ("min_stay", "2147483648", "2,147,483,647"),
        ("rooms", "100001", "100,000"),
        ("rooms", "-1", "100,000"),
        ("stay_lengths", "4-2", "not lengths"),
        ("currency", "USD", "EUR"),
        ("available", "1", "ambiguous"),
    ],
)
def test_a_fault_has_its_place_value_and_remedy(lodge, column, cell, cause):
    row = {"room": "DBL", "plan": "FLEX", "date": "2027-03-01", "price": "100", column: cell}
    [fault] = faults(lodge, f"Title\n\n{','.join(row)}\r\n{','.join(row.values())}\n")
    assert (fault["line"], fault["column"], fault["value"]) == (4, column, cell)
    assert fault["file"].endswith(".csv") and cause in fault["message"]
    assert not values(lodge)


@pytest.mark.parametrize(
    "sheet, line, cause",
    [
        ("room,date,price\nDBL,2027-03-01,1\n", 2, "Name the plan"),
        ("plan,date,price\nFLEX,2027-03-01,1\n", 2, "--room"),
        ("room,plan,date,price\nDBL,SAVER,2027-03-01,1\n", 2, "derived"),
        ("room,plan,date,price\nSTE,CORP,2027-03-01,1\n", 2, "FLEX, SAVER"),
        ("room,date,price\nSTE,2027-03-01,99,50\n", 2, "more cells"),
        ("room,date,price,price_4\nSTE,2027-03-01,1,2\n", 2, "same guests"),
        ("room,date,price\nSTE,13/03/2027,1\nSTE,03/14/2027,1\n", 3, "'13/03/2027'"),
        ("room;date;price\nSTE;2027-03-01;1,50\nSTE;2027-03-02;1.50\n", 3, "'1,50'"),
        ("from,to,label\n2027-03-02,2027-03-01,x\n", 2, "before it starts"),
        ("from,to,label\n2027-01-01,2037-01-08,x\n", 2, "3,660"),
        ('date,label\n2027-03-01,"two\nlines"\n2027-03-02,"open\n2027-03-03,x\n', 4, "quote"),
        ("date,label,stop_sel\n", 1, "stop_sell"),
        ("date,price,rate\n", 1, "both stand for price"),
        ("day,price\n", 1, "--column"),
        ("date,notes\n", 1, "No column holds a value"),
        ("room,2027-03-01,2027-02-30\n", 1, "not a date"),
    ],
)
def test_a_sheet_that_cannot_be_trusted_is_refused(lodge, sheet, line, cause):
    [fault] = faults(lodge, sheet)
    assert fault["line"] == line and cause in fault["message"]


def test_faults_stop_at_twenty_and_one_bad_file_stops_all(vacancy):
    assert len(faults(vacancy, CABIN, "date,price\n2027-03-01,1\n", "date,price\n" + "2027-03-01,free\n" * 50)) == 20
    assert vacancy.database.value("SELECT count(*) FROM properties") == 0 and vacancy.json("imports") == []


def test_what_is_skipped_rounded_or_assumed_is_said(vacancy):
    sheet = 'date,price,minimum_nights,Notes\n2027-03-01,1000.005,2,a 5" screen\n'
    result = report(vacancy, CABIN, sheet, flags=["--min-stay", "through"])
    assert "'Notes'" in warnings(result, "unknown_column")[0] and "1000.01" in warnings(result, "rounded")[0]
    assert "min_stay_through" in result["notes"][0]["message"]
    assert brief(vacancy) == {"one std price_2 03-01": 100001, "one std min_stay_through 03-01": 2}


def test_a_template_creates_only_what_is_missing_from_gzip_on_standard_input(vacancy):
    vacancy.load(LODGE)
    sheet = b"listing_id,room,date,price\n9007199254740993,,2027-03-01,5\n", b"lodge,STE,2027-03-01,6\n"
    packed = b"".join(map(gzip.compress, sheet))
    flags = ["--template", vacancy.file("template.json", CABIN)]
    assert "damaged" in vacancy.run("import", "-", *flags, stdin=packed[:-5], status=1).stderr
    vacancy.run("import", "-", *flags, stdin=packed)
    names = vacancy.database.sql("SELECT property, settings ->> 'name' FROM properties ORDER BY 1")
    assert names == [("9007199254740993", "9007199254740993"), ("lodge", "Pine Lodge")]
    assert sorted(values(vacancy).values()) == [500, 600]


def test_with_several_properties_one_must_be_named(vacancy):
    vacancy.load(LODGE, CABIN)
    assert "--property" in faults(vacancy, "date,label\n2027-03-01,x\n")[0]["message"]
    vacancy.load("date,label\n2027-03-01,x\n", flags=["--property", "CABIN"])
    assert values(vacancy) == {("cabin", "", "", "label", "2027-03-01"): "x"}
