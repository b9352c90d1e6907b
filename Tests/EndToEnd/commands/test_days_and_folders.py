"""Days and times are the hotel's own, and a folder stands for its files."""

import json

import pytest
from EndToEnd.inn import SETTINGS, load_inn

# Already 01:00 on the 5th in Auckland.
NOON_IN_UTC = "2027-01-04T12:00:00Z"
DAYS = {"yesterday": "2027-01-04", "today": "2027-01-05", "Tomorrow": "2027-01-06"}


@pytest.fixture(scope="module")
def auckland(module_vacancy):
    module_vacancy.now = NOON_IN_UTC
    load_inn(module_vacancy, time_zone="Pacific/Auckland")
    module_vacancy.run(*"booking make inn today tomorrow --room STE --guest One".split())
    module_vacancy.run("recompute")
    return module_vacancy


@pytest.mark.parametrize(
    "line",
    [
        "quote inn today Tomorrow",
        "quote inn today Tomorrow --parties 2,1",
        "search today Tomorrow",
        "search today Tomorrow --properties INN",
        "rates inn --from yesterday --to Tomorrow",
        "export inn --from today --to Tomorrow",
        "set inn price=90 --room DBL --from today --to Tomorrow --dry-run",
        "erase inn --before today",
        "bookings inn --arriving today --from yesterday",
        "report inn --from yesterday --to Tomorrow --booked-since yesterday",
    ],
)
def test_a_word_for_a_day_is_that_day_at_the_hotel(auckland, line):
    dated = [DAYS.get(word, word) for word in line.split()]
    assert auckland.run(*line.split()).stdout == auckland.run(*dated).stdout


def test_deadlines_are_in_the_hotel_s_time(auckland):
    stay = ["inn", "2027-03-01", "2027-03-03", "--room", "DBL", "--plan", "FLEX"]
    assert "free until 2027-02-22 15:00" in auckland.run("quote", *stay).stdout
    assert "from 2027-02-28 15:00" in auckland.run("quote", *stay, "--explain").stdout
    [offer] = auckland.json("quote", *stay)["offers"]
    assert offer["cancellation"][0]["from"] == "2027-02-22T02:00:00Z"
    assert "2027-02-22 15:00" in auckland.run("booking", "make", *stay, "--guest", "Two", "--dry-run").stdout


def test_a_folder_is_one_import_of_its_files(vacancy, tmp_path):
    folder = tmp_path / "my hotel"
    (folder / "last year").mkdir(parents=True)
    (folder / "settings.json").write_text(json.dumps(SETTINGS))
    (folder / "rates.csv").write_text("room,plan,from,to,price\nDBL,FLEX,2027-03-01,2027-03-31,123\n")
    for name in ("README.md", ".DS_Store", "Thumbs.db", "~$rates.xlsx", "last year/rates.csv"):
        (folder / name).write_bytes(b"\0not for loading")
    assert "last year" in vacancy.run("import", folder).stderr
    [loaded] = vacancy.json("imports")
    assert len(loaded["files"]) == 2
    offers = vacancy.json("quote", "inn", "2027-03-01", "2027-03-02", "--plan", "FLEX")["offers"]
    assert [offer["total"] for offer in offers] == ["123.00"]


def test_an_empty_folder_is_refused(vacancy, tmp_path):
    (tmp_path / "empty").mkdir()
    assert "no files" in vacancy.run("import", "empty", status=2).stderr


def test_properties_are_listed_by_code(vacancy):
    assert vacancy.json("properties") == []
    vacancy.load(SETTINGS | {"code": "Mill", "name": "The Mill\x1b[2J"}, SETTINGS)
    vacancy.load(SETTINGS | {"code": "gone"})
    vacancy.run("undo", vacancy.json("imports")[0]["id"])
    inn, mill = vacancy.json("properties")
    assert inn == {
        "code": "inn",
        "name": "inn",
        "time_zone": "Europe/Lisbon",
        "currency": "EUR",
        "rooms": ["DBL", "STE"],
        "plans": ["FLEX", "SAVER"],
    }
    table = vacancy.run("properties").stdout
    assert mill["code"] == "Mill" and "The Mill" in table and "\x1b" not in table
