"""A booking's account at the desk. Today is Monday 4 January 2027."""

import pytest
from Browser.browser import PHONE
from Browser.console.test_after_sale import open_booking
from EndToEnd.money.till import DEPOSIT, THREE_NIGHTS, pay, sums
from selenium.webdriver import Keys

pytestmark = pytest.mark.slow

LOSE_NEXT_ANSWER = """
const fetchOnce = fetch;
window.fetch = async (...call) => {
  window.fetch = fetchOnce;
  await fetchOnce(...call);
  throw new TypeError("lost");
};
"""


@pytest.fixture
def booking(console):
    return console.open_inn(plans=DEPOSIT).book(*THREE_NIGHTS)


def test_a_deposit_that_is_due_is_listed_until_it_is_recorded_once(console, browser, booking):
    console.sign_in("desk", role="desk")
    browser.sees(".card", "Payments due Guest One")
    browser.sees(".sums", "€90.00 due Balance €300.00")
    console.press("Guest One")
    console.press("Record a payment")
    console.choose("Method", "transfer")
    browser.check_accessibility()
    browser.run(LOSE_NEXT_ANSWER)
    console.fill("Reference", "<b>Slip 7</b>", Keys.ENTER)
    browser.sees("[role=alert]", "cannot be reached")
    console.press("Record the payment")
    browser.sees(".booking-account", "Paid €90.00 Balance €210.00")
    browser.sees(".ledger", "<b>Slip 7</b>")
    assert sums(console.inn.read(booking).json) == ["300.00", "90.00", "210.00", "0.00"]
    browser.keys(Keys.ESCAPE)
    console.dialogs_closed()
    assert browser.when_idle("main", "return !node.innerText.includes('Payments due')")


def test_an_item_adds_to_what_is_owed_and_an_allowance_takes_off(console, browser, booking):
    browser.emulate(PHONE)
    open_booking(console)
    console.press("Add an item")
    console.fill("What it is", "Bar", Keys.TAB, "12,50", Keys.ENTER)
    browser.sees(".booking-account", "Bar €12.50")
    console.press("Add an item")
    console.fill("What it is", "Noise", Keys.TAB, "20", Keys.TAB, " ", Keys.ENTER)
    browser.sees(".booking-account", "Owed €292.50")
    assert "penalty" not in browser.texts(".booking-account")[0]
    browser.check_accessibility()


def test_what_a_cancelled_guest_gets_back_is_listed_refunded_and_reported(console, browser, booking):
    pay(console.inn, booking, "90.00")
    console.inn.act(booking, "cancel", {"penalty": "25"}).expect(200)
    console.sign_in("desk", role="desk")
    browser.sees(".card", "To be returned Guest One")
    console.press("Guest One")
    console.press("Refund")
    assert browser.one("dialog:last-of-type input", "node.value") == "65.00"
    console.fill("Amount", "91", Keys.ENTER)
    browser.sees("[role=alert]", "At most 90.00 EUR")
    console.fill("Amount", "65", Keys.ENTER)
    browser.sees(".booking-account", "Paid €25.00 Balance €0.00")
    browser.keys(Keys.ESCAPE)
    console.press("Reports")
    browser.sees(".card", "Day Cash 4 Jan €25.00")
