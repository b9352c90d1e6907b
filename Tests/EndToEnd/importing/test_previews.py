"""What a dry run says, and what a real import marks."""

from datetime import date

from EndToEnd.importing.ledger import CABIN, LODGE, report, warnings

YEAR = "from,to,price\n2027-01-01,2027-12-31,100\n"


def test_runs_of_dates_from_old_to_new(vacancy):
    vacancy.load(CABIN, YEAR)
    done = vacancy.load("from,to,price\n2027-03-30,2027-04-02,120\n2027-04-03,2027-04-04,100\n", flags=["--dry-run"])
    assert "cabin ONE STD price_2: 100.00 → 120.00 on 2027-03-30 to 2027-04-02" in done.stdout
    assert "4 set, 2 unchanged" in done.stdout and done.stderr == ""


def test_only_more_than_half_or_double_is_a_jump(vacancy):
    vacancy.load(CABIN, YEAR)
    result = report(vacancy, "date,price\n2027-03-01,200\n2027-03-02,200.01\n2027-03-03,50\n2027-03-04,49.99\n")
    assert warnings(result, "price_jump") == [
        "cabin ONE STD: price_2 more than doubles (100.00 → 200.01) on 2027-03-02.",
        "cabin ONE STD: price_2 more than halves (100.00 → 49.99) on 2027-03-04.",
    ]


def test_a_closure_reaches_arrivals_in_earlier_months(vacancy):
    vacancy.load(CABIN, "from,to,price,min_stay\n2027-01-01,2027-12-31,100,30\n")
    result = report(vacancy, "date,stop_sell\n2027-03-01,yes\n", flags=["--dry-run"])
    assert warnings(result, "unbookable") == [
        "cabin ONE STD: arrivals stop being bookable on 2027-01-31 to 2027-03-01."
    ]


def test_only_the_months_that_change_are_marked(vacancy):
    vacancy.load(CABIN, YEAR)
    vacancy.load(YEAR, "date,price,rooms\n2027-03-01,120,\n2027-05-01,,2\n")
    marks = vacancy.database.sql(
        "SELECT changes_settings, rate_months, room_months FROM dirty_marks WHERE revision = 2"
    )
    assert marks == [(False, [date(2027, 3, 1)], [date(2027, 5, 1)])]


def test_a_large_import_fits_one_screen(vacancy):
    def sheet(base):
        days = [(number, day) for number in range(150) for day in range(1, 29)]
        return "hotel,room,plan,date,price\n" + "".join(f"h{n},*,*,2027-03-{day:02},{base + day}\n" for n, day in days)

    vacancy.load(sheet(100), flags=["--template", vacancy.file("template.json", LODGE)])
    done = vacancy.load(sheet(900), flags=["--dry-run"])
    assert "12,600 set" in done.stdout and "price_jump" in done.stderr
    assert len((done.stdout + done.stderr).splitlines()) <= 24
