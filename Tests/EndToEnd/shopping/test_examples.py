"""The properties in examples/ load on any date, and cost what their price lists say."""

import pytest
from EndToEnd.inn import Desk, reason_codes, room
from harness import ROOT

EXAMPLES = ["alpine", "city", "lets"]


def load_example(vacancy, code):
    return vacancy.run("import", *sorted((ROOT / "examples" / code).iterdir()))


def open_example(vacancy, code):
    load_example(vacancy, code)
    return Desk(vacancy.serve(), vacancy.key("book"), code)


def totals(quote):
    return {offer["plan"]: offer["total"] for offer in quote["offers"]}


@pytest.mark.parametrize("now", ["2027-01-04T09:00:00Z", "2028-02-29T22:30:00Z", "2041-08-15T12:00:00Z"])
def test_each_loads_on_any_date_with_nothing_to_warn_of(vacancy, now):
    vacancy.now = now
    assert sorted(folder.name for folder in (ROOT / "examples").iterdir() if folder.is_dir()) == EXAMPLES
    for code in EXAMPLES:
        done = load_example(vacancy, code)
        assert "Warning" not in done.stdout + done.stderr
        assert vacancy.json("check", code)["findings"] == []


def test_a_season_s_prices_start_today_though_last_night_is_still_on_sale(vacancy):
    # It is half past midnight in Amsterdam, and the city hotel sells a night until two the next morning.
    vacancy.now = "2028-02-29T23:30:00Z"
    load_example(vacancy, "city")
    findings = vacancy.json("check", "city")["findings"]
    last_night = [{"from": "2028-02-29", "to": "2028-02-29"}]
    assert [(each["kind"], each["dates"]) for each in findings] == 4 * [("unpriced_gap", last_night)]


def test_a_family_skis_for_three_nights(vacancy):
    desk = open_example(vacancy, "alpine")
    quote = desk.quote("2027-03-02", "2027-03-05", room="DBL", child_ages=[1, 9], extras="COT", lang="it")
    # A night is 2 × 128 + 64 for the child + 12 for the cot + 2 × 3.50 in tax. Without dinner, 2 × 18 + 9 less.
    assert totals(quote) == {"HB": "1017.00", "BB": "882.00"}
    half_board = quote["offers"][1]
    assert half_board["payments"] == [{"due": None, "amount": "298.80"}]
    assert half_board["charges"][0]["name"] == "Lettino"


def test_a_company_s_guest_stays_one_night_in_the_city(vacancy):
    desk = open_example(vacancy, "city")
    quote = desk.quote("2027-03-02", "2027-03-03", room="TWIN", adults=1, promo_code="exampleco")
    # 134 for one, and 4.50 in tax. Breakfast is 19; 12% off 134 rounds to 118, and 18% off 153 to 125.
    assert totals(quote) == {"FLEX": "138.50", "BB": "157.50", "SAVER": "122.50", "CORP": "129.50"}


def test_a_summer_week_in_one_wing_closes_the_whole_house(vacancy):
    desk = open_example(vacancy, "lets")
    assert len(desk.server.get(desk.path)["rooms"]) == 25
    booking = desk.book("2027-07-17", "2027-07-24", [room("EAST", "LET")])
    assert booking["total"] == "1170.00"  # 1,115 for the week, and 55 for cleaning.
    assert [each["amount"] for each in booking["rooms"][0]["payments"]] == ["292.50", "877.50"]
    (whole,) = desk.quote("2027-07-17", "2027-07-24", room="WARREN")["unavailable"]
    assert reason_codes(whole) == ["sold_out"]
