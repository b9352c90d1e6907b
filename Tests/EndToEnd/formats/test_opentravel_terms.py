"""OpenTravel's supplements and booking offsets, which go into a plan's settings where they fit."""

import json

import pytest
from EndToEnd.importing.specimens import HOTEL, availability_message, control, notification, rate_message, refusal

ON_SALE = ("2027-01-04", "2027-04-04")
EASTER = ("2027-03-26", "2027-03-29")
SEASONS = [{"code": "EASTER", "dates": [{"from": EASTER[0], "to": EASTER[1]}]}]
ADULT = 'AgeQualifyingCode="10" Amount="35"'
CHILDREN = ['AgeQualifyingCode="8" Amount="12.50" MaxAge="11"', 'AgeQualifyingCode="7" Amount="0" MaxAge="1"']


@pytest.fixture(autouse=True)
def hotel(vacancy):
    vacancy.load({**HOTEL, "seasons": SEASONS})


def plan(vacancy):
    return json.loads(vacancy.run("export", "inn", "--what", "property").stdout)["plans"][0]


def supplements(dates, *amounts, rooms=("DBL", "STE")):
    listed = "".join(f"<AdditionalGuestAmount {amount}/>" for amount in amounts)
    messages = [
        rate_message(['AmountBeforeTax="100"'], where=control(*dates, f'InvTypeCode="{room}" RatePlanCode="FLEX"'))
        for room in rooms
    ]
    ending = f"<AdditionalGuestAmounts>{listed}</AdditionalGuestAmounts></Rate>"
    return notification("rates", "".join(messages).replace("</Rate>", ending))


def offsets(dates, attributes):
    where = control(*dates, 'RatePlanCode="FLEX"')
    return notification("availability", availability_message(f"<RestrictionStatus {attributes}/>", where=where))


def total(vacancy, night, *party):
    check_out = f"{night[:-2]}{int(night[-2:]) + 1:02}"
    return vacancy.json("quote", "inn", night, check_out, "--room", "DBL", *party)["offers"][-1]["total"]


def test_supplements_for_every_night_become_the_plans_own_and_can_be_undone(vacancy):
    before = plan(vacancy)
    done = vacancy.load(supplements(ON_SALE, ADULT, *CHILDREN))
    assert "plans.FLEX.extra_adult: 20.00 → 35.00" in done.stdout
    assert plan(vacancy)["child_prices"] == [{"max_age": 1, "price": "0.00"}, {"max_age": 11, "price": "12.50"}]
    assert total(vacancy, "2027-03-01", "--adults", 3) == "135.00"
    vacancy.run("undo", 2)
    assert plan(vacancy) == before


def test_supplements_for_a_season_become_that_seasons(vacancy):
    vacancy.load(supplements(ON_SALE, 'AgeQualifyingCode="10" Amount="20"'), supplements(EASTER, ADULT))
    assert plan(vacancy)["by_season"] == {"EASTER": {"extra_adult": "35.00"}}
    assert [total(vacancy, night, "--adults", 3) for night in ("2027-03-25", "2027-03-26")] == ["120.00", "135.00"]


def test_what_only_repeats_the_settings_may_cover_any_nights(vacancy):
    before = plan(vacancy)
    vacancy.load(supplements(("2027-03-01", "2027-03-02"), 'AgeQualifyingCode="10" Amount="20"', rooms=["DBL"]))
    vacancy.load(offsets(EASTER, 'MinAdvancedBookingOffset="P0D"'))
    assert plan(vacancy) == before


@pytest.mark.parametrize("written", ["P3D", "3D", "3", "PT72H", "P0Y0M3DT0H0M0S"])
def test_booking_offsets_become_the_plans_bounds(vacancy, written):
    vacancy.load(offsets(ON_SALE, f'MinAdvancedBookingOffset="{written}" MaxAdvancedBookingOffset="P60D"'))
    assert (plan(vacancy)["min_advance_days"], plan(vacancy)["max_advance_days"]) == (3, 60)


@pytest.mark.parametrize(
    "content, causes",
    [
        (supplements(("2027-03-01", "2027-03-02"), ADULT), ["AdditionalGuestAmounts", "only some nights"]),
        (supplements(ON_SALE, ADULT, rooms=["DBL"]), ["AdditionalGuestAmounts", "extra_adult of FLEX"]),
        (supplements(ON_SALE, ADULT + ' MaxAdditionalGuests="1"'), ["MaxAdditionalGuests"]),
        (supplements(ON_SALE, 'AgeQualifyingCode="8" Amount="5" MinAge="3"'), ["MinAge", "no gap"]),
        (supplements(ON_SALE, 'Amount="5"'), ["AgeQualifyingCode is required"]),
        (offsets(EASTER, 'MinAdvancedBookingOffset="P3D"'), ["MinAdvancedBookingOffset", "only some nights"]),
        (offsets(ON_SALE, 'MinAdvancedBookingOffset="PT5H"'), ["whole days"]),
        (offsets(ON_SALE, 'MinAdvancedBookingOffset="P1M"'), ["whole days"]),
        (offsets(ON_SALE, 'MaxAdvancedBookingOffset="P0D"'), ["no limit"]),
        (offsets(ON_SALE, 'MinAdvancedBookingOffset="9" MaxAdvancedBookingOffset="2"'), ["max_advance_days"]),
    ],
    ids=lambda value: "" if isinstance(value, str) else value[-1],
)
def test_what_has_no_place_in_the_settings_is_refused_by_name(vacancy, content, causes):
    before = plan(vacancy)
    message = refusal(vacancy, content)
    assert [cause for cause in causes if cause not in message] == []
    assert plan(vacancy) == before
