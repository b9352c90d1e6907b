"""A day at the desk, from the terminal."""

import re

import pytest
from EndToEnd.inn import SETTINGS, amend, load_inn
from EndToEnd.matching import assert_matches

GUEST = ["--guest", "Guest One"]


@pytest.fixture
def inn(vacancy):
    load_inn(vacancy, "room,plan,date,min_stay_arrival\nSTE,FLEX,2027-01-04,3\n")
    return vacancy


def test_a_walk_in_from_arrival_to_an_early_departure(inn):
    made = inn.run("booking", "make", "inn", "today", "2027-01-08", "--room", "dbl", *GUEST, "--reference", "W1").stdout
    assert made.startswith("W1  confirmed  2027-01-04 to 2027-01-08, 4 nights")
    assert "W1" in inn.run("bookings", "inn", "--arriving", "today").stdout
    inn.run("booking", "check-in", "inn", "w1")

    inn.now = "2027-01-06T09:00:00Z"
    moved = inn.json("booking", "change", "inn", "W1", "--room", "STE", "--price", "120", "--phone", "+351 000")
    assert_matches(moved, {"total": "440.00", "guest": {"name": "Guest One", "phone": "+351 000"}})
    assert "then STE FLEX" in inn.run("booking", "show", "inn", moved["id"]).stdout

    inn.now = "2027-01-07T09:00:00Z"
    assert inn.json("booking", "check-out", "inn", "W1")["left_on"] == "2027-01-07"


def test_a_refusal_says_how_to_overrule_it(inn):
    command = ["booking", "make", "inn", "today", "tomorrow", "--room", "STE", *GUEST]
    assert "--force min_stay" in inn.run(*command, status=1).stderr
    assert inn.json(*command, "--force", "min_stay")["forced"] == ["min_stay"]


def test_a_hold_is_confirmed_cancelled_and_reinstated(inn):
    hold = inn.json("booking", "make", "inn", "today", "tomorrow", "--room", "DBL", "--room", "DBL", "--hold")
    name = hold["reference"]
    assert "guest.name" in inn.run("booking", "confirm", "inn", name, status=1).stderr
    assert inn.json("booking", "confirm", "inn", name, *GUEST)["status"] == "confirmed"
    assert "--position" in inn.run("booking", "change", "inn", name, "--adults", 1, status=2).stderr
    changed = inn.json("booking", "change", "inn", name, "--adults", 1, "--position", 2)
    assert [each["adults"] for each in changed["rooms"]] == [2, 1]
    assert inn.json("booking", "cancel", "inn", name, "--penalty", 15)["owed"] == "15.00"
    assert inn.json("booking", "reinstate", "inn", name)["owed"] == "200.00"
    assert inn.json("booking", "no-show", "inn", name)["owed"] == "200.00"


@pytest.mark.parametrize(
    ("words", "status", "named"),
    [
        (["make", "inn", "today", "tomorrow", *GUEST], 2, "--room"),
        (["make", "inn", "today", "tomorrow", "--room", "DBL"], 2, "--guest"),
        (["make", "inn", "today", "soon", "--room", "DBL", *GUEST], 2, "OUT"),
        (["make", "inn", "today", "tomorrow", "--room", "TENT", *GUEST], 1, "DBL, STE"),
        (["make", "inn", "today", "tomorrow", "--room", "DBL", *GUEST, "--force", "all"], 2, "sold_out"),
        (["make", "inn", "today", "2027-06-01", "--room", "DBL", *GUEST], 1, "--force stay_too_long"),
        (["cancel", "inn", "NOPE"], 1, "no such booking"),
    ],
)
def test_a_mistake_is_named_and_books_nothing(inn, words, status, named):
    assert named in inn.run("booking", *words, status=status).stderr
    assert inn.json("bookings", "inn") == []


def test_a_guests_text_cannot_drive_the_terminal(inn):
    command = ["booking", "make", "inn", "today", "tomorrow", "--room", "DBL"]
    shown = inn.run(*command, "--guest", "Guest \x1b[2J", "--reference", "\x1b[31mX", "--source", "\x07").stdout
    assert not {"\x1b", "\x07"} & set(shown + inn.run("report", "inn", "--by", "source").stdout)


def test_a_booking_shows_its_payments_and_is_free_until_a_time_that_is_still_to_come(vacancy):
    deposit = [{"percent": 25}, {"days_before": 14, "percent": 100}]
    private = {"code": "FIRM", "promo_code": "ACME", "derived": {"from": "FLEX", "percent": -50}}
    load_inn(vacancy, plans=[private, SETTINGS["plans"][0] | {"payments": deposit}])
    command = ["booking", "make", "inn", "2027-03-01", "2027-03-03", "--room", "DBL", *GUEST, "--reference", "W1"]
    made = vacancy.run(*command).stdout
    assert "50.00 at booking, 150.00 by 2027-02-15" in made
    assert re.search(r"Free until +2027-02-22", made)

    vacancy.now = "2027-02-23T09:00:00Z"
    later = vacancy.run("booking", "show", "inn", "W1").stdout
    assert re.search(r"To cancel now +100.00 EUR", later)
    assert "Free until" not in later


def test_a_booking_that_came_with_no_plan_is_changed_once_it_is_given_one(vacancy):
    load_inn(vacancy, plans=[{"code": "FLEX"}, {"code": "BOARD"}])
    amend(vacancy, "reference,room,check_in,check_out,total,guest_name\nX1,DBL,2027-03-01,2027-03-03,150,Guest One\n")
    command = ["booking", "change", "inn", "X1", "--check-out", "2027-03-04"]
    assert "no plan" in vacancy.run(*command, status=1).stderr
    assert vacancy.json(*command, "--plan", "FLEX")["total"] == "250.00"
