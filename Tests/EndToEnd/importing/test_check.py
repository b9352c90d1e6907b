import pytest
from EndToEnd.importing.specimens import FEED_FLAGS, HOTEL, calendar

# The nights on sale are 2027-01-04 to 2027-04-03.
PRICES = "room,from,to,price\n*,2027-01-01,2027-05-31,100\n"
BOOKED = "reference,room,check_in,check_out\n"


@pytest.fixture(autouse=True)
def hotel(vacancy):
    vacancy.load(HOTEL, PRICES)


def findings(vacancy, *arguments, status=0):
    found = vacancy.json("check", *arguments, status=status)["findings"]
    assert all(finding["message"] and finding["remedy"] for finding in found)
    return [(f["kind"], f["room"], f["plan"], *(f"{d['from'][5:]}..{d['to'][5:]}" for d in f["dates"])) for f in found]


@pytest.mark.parametrize(
    "sheet",
    [
        "room,from,to,price\nDBL,2027-03-01,2027-05-31,450",
        "room,from,to,days,price\nDBL,2027-01-01,2027-05-31,fri sat,250",
        "room,from,to,price,stop_sell\nDBL,2027-02-01,2027-02-20,-,yes",
        "room,from,to,price,rooms\nDBL,2027-02-01,2027-02-20,-,0",
        "room,from,to,min_stay_arrival\nSTE,2027-01-01,2027-05-31,7",
        "room,from,to,price\nDBL,2027-04-04,2027-05-31,-",
    ],
    ids=["season", "weekends", "stop-sold", "closed", "weeks", "priced to the horizon"],
)
def test_what_a_hotel_means_is_not_reported(vacancy, sheet):
    vacancy.load(sheet)
    assert findings(vacancy, "inn") == []


@pytest.mark.parametrize(
    "sheet, expected",
    [
        (
            "room,from,to,price\nDBL,2027-01-30,2027-02-02,-\nDBL,2027-02-10,2027-02-10,-",
            ("unpriced_gap", "DBL", "FLEX", "01-30..02-02", "02-10..02-10"),
        ),
        ("room,from,to,price\nDBL,2027-03-20,2027-05-31,-", ("rates_run_out", "DBL", "FLEX", "03-20..04-03")),
        ("room,from,to,price\nSTE,2027-01-01,2027-05-31,-", ("no_prices", "STE", "FLEX", "01-04..04-03")),
        ("room,date,min_stay,max_stay\nDBL,2027-02-01,5,3", ("min_above_max", "DBL", "FLEX", "02-01..02-01")),
        ("room,date,min_stay\nDBL,2027-02-01,31", ("min_stay_too_long", "DBL", "FLEX", "02-01..02-01")),
        ("room,date,price\nDBL,2027-02-01,1000", ("price_outlier", "DBL", "FLEX", "02-01..02-01")),
        ("room,from,to,price\nDBL,2027-02-01,2027-02-07,10", ("price_outlier", "DBL", "FLEX", "02-01..02-07")),
    ],
)
def test_a_mistake_is_reported_once_with_its_dates(vacancy, sheet, expected):
    vacancy.load(sheet)
    assert findings(vacancy, "inn") == [expected]


def test_nights_between_bookings_that_are_fewer_than_the_minimum_stay(vacancy):
    vacancy.load(
        "room,from,to,min_stay\nSTE,2027-01-01,2027-05-31,3",
        BOOKED + "A,STE,2027-02-01,2027-02-05\nB,STE,2027-02-07,2027-02-10\nC,STE,2027-02-13,2027-02-15",
    )
    assert findings(vacancy) == [("unreachable_nights", "STE", None, "02-05..02-06")]


def test_settings_that_leave_something_unsold(vacancy):
    plans = [{"code": "FLEX", "rooms": ["DBL"]}, {"code": "SAVER", "derived": {"from": "FLEX", "amount": "-60"}}]
    sheet = "room,date,price,price_1\nDBL,2027-02-01,-,80\nDBL,2027-02-09,50,"
    vacancy.load({**HOTEL, "plans": plans}, sheet, flags=["--force"])
    assert findings(vacancy) == [
        ("room_without_plan", "STE", None, "01-04..04-03"),
        ("unpriced_gap", "DBL", "SAVER", "02-09..02-09"),
        ("party_unpriced", "DBL", "FLEX", "02-01..02-01"),
    ]


def test_every_oversold_night_is_listed_whatever_took_its_rooms(vacancy):
    vacancy.load(calendar(("20270202", "20270204")), flags=FEED_FLAGS)
    vacancy.load(BOOKED + "A,STE,2020-06-01,2020-06-03\nB,STE,2020-06-02,2020-06-04\nC,STE,2027-02-01,2027-02-03")
    assert findings(vacancy) == [("oversold", "STE", None, "06-02..06-02", "02-02..02-02")]
    assert "2 days: 2020-06-02, 2027-02-02" in vacancy.run("check").stdout


@pytest.mark.parametrize(
    "damage, dates",
    [
        ("UPDATE rooms_sold SET booked[2] = 4", "02-02..02-02"),
        ("UPDATE rooms_sold SET held[9] = 1", "02-09..02-09"),
        ("DELETE FROM rooms_sold", "02-01..02-02"),
        ("DELETE FROM bookings", "02-01..02-02"),
    ],
)
def test_drift_fails_the_check_until_it_is_repaired(vacancy, damage, dates):
    vacancy.load(BOOKED + "A,DBL,2027-02-01,2027-02-03")
    vacancy.database.sql(damage)
    assert findings(vacancy, status=1) == [("drift", "DBL", None, dates)]
    revision = vacancy.database.value("SELECT revision FROM properties")
    assert findings(vacancy, "--repair") == findings(vacancy, "--repair") == []
    assert vacancy.database.value("SELECT revision FROM properties") == revision + 1


def test_with_no_property_it_checks_them_all(vacancy):
    vacancy.load({**HOTEL, "code": "Lodge"})
    report = vacancy.json("check")
    assert report["properties"] == 2
    assert {finding["property"] for finding in report["findings"]} == {"Lodge"}
    assert "no property 'motel'" in vacancy.run("check", "motel", status=1).stderr
