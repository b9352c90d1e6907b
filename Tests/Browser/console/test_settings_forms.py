"""What the settings forms keep, and what they ask before they lose."""

import pytest
from EndToEnd.inn import room

pytestmark = pytest.mark.slow
CLEANING = {"code": "CLEAN", "kind": "fee", "amount": "40", "per": "stay", "rooms": ["DBL", "STE"]}


def saved(inn):
    return inn.server.get(f"{inn.path}/settings", key=inn.key)["settings"]


def save(console):
    console.press("Save…")
    console.press("Save the settings")
    console.browser.sees(".toast", "saved")


def test_a_new_code_keeps_the_rooms_prices_bookings_and_mentions(console):
    inn = console.open_inn(charges=[CLEANING | {"by_room": {"DBL": "25"}}])
    booking = inn.book(rooms=[room("DBL")])
    console.sign_in("settings?section=rooms")
    console.press("DBL")
    console.press("For spreadsheets")
    # On its way, it is the suite's code.
    console.fill("Code", "STE2")
    save(console)
    assert saved(inn)["charges"][0]["rooms"] == ["STE2", "STE"]
    assert inn.quote(room="STE2", plan="FLEX")["offers"][0]["total"] == "225.00"
    assert inn.read(booking).json["rooms"][0]["room"] == "STE2"


def test_the_review_names_a_room_type_whose_code_changes_too(console, browser):
    console.open_inn(rooms=[{"code": "DBL", "name": "Double", "count": 2}])
    console.sign_in("settings?section=rooms")
    console.press("Double")
    console.fill("Name", "Twin")
    console.press("For spreadsheets")
    console.fill("Code", "TWN")
    console.press("Save…")
    browser.sees("dialog tbody", "Room type Double · Name")


def test_a_plan_can_be_paid_at_the_property(console):
    inn = console.open_inn()
    console.sign_in("settings?section=plans")
    console.press("FLEX")
    console.press("Cancellation, payment")
    console.tick("Guests pay everything at the property")
    save(console)
    assert inn.quote(room="DBL", plan="FLEX")["offers"][0]["due_at_property"] == "200.00"


def test_removing_a_room_type_with_prices_is_a_question(console, browser):
    fee = {"code": "FEE", "kind": "fee", "amount": "5", "per": "stay", "by_room": {"STE": "9"}}
    inn = console.open_inn(charges=[fee])
    console.sign_in("settings?section=rooms")
    console.press("STE")
    console.press("Remove this room type")
    console.press("Save…")
    browser.sees("dialog [role=alert]", "Do you mean to do this?")
    console.press("Go ahead")
    browser.sees("dialog", "Room type STE")
    assert len(saved(inn)["rooms"]) == 2
    console.press("Save the settings")
    browser.sees(".toast", "saved")
    assert [each["code"] for each in saved(inn)["rooms"]] == ["DBL"]


def test_a_sum_off_the_stay_and_a_fee_by_room_and_plan_are_made_with_forms(console):
    inn = console.open_inn(charges=[CLEANING])
    console.sign_in("settings?section=promotions")
    console.press("Add a promotion")
    console.choose("Discount", "2")
    console.fill("Amount", "30")
    console.press("Charges")
    console.press("CLEAN")
    console.press("Another amount")
    console.fill("STE", "80")
    console.tick("FLEX")
    save(console)
    totals = {offer["plan"]: offer["total"] for offer in inn.quote(room="STE")["offers"]}
    assert totals == {"FLEX": "550.00", "SAVER": "420.00"}
