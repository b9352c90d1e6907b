"""What a guest's link tells of their money where there are no cards, and how it prints."""

import uuid

from Browser.booking_desk import APRIL, Desk, reserve
from Browser.browser import in_chromium
from Browser.hotel import EVERYTHING, LABEL, P

SETTINGS = {"plans": EVERYTHING["plans"], "payment_instructions": f"Transfer to PT00 0000. {LABEL}"}


def enter(desk, kind, **entry):
    path = f"{P}/bookings/{desk.bookings()[0]['id']}/{kind}"
    desk.server.request("POST", path, entry, {"Idempotency-Key": str(uuid.uuid4())}, key=desk.key).expect(201)
    desk.browser.reload()


def test_the_link_follows_payments_items_and_a_cancellation(vacancy, browser):
    desk = Desk(vacancy, browser, APRIL, **SETTINGS)
    browser.click(reserve("DBL", "FLEX"))
    browser.sees("#guest-note", f"Transfer to PT00 0000. {LABEL}")
    desk.give_details()
    browser.sees("#account", "Due now €60.00 Due by 27 Mar €140.00 Due at the property €8.40 How to pay Transfer")

    enter(desk, "transactions", amount="100.00", method="transfer")
    enter(desk, "items", name=LABEL, amount="-0.40")
    browser.sees("#account", "-€0.40 Total to pay €208.00 Paid €100.00 Payment, bank transfer")
    browser.sees("#account", "Left to pay €108.00 Due by 27 Mar €100.00 Due at the property €8.00")
    browser.sees("#account", f"Stay €208.40 {LABEL}")
    assert "cancellation fee" not in browser.texts("main")[0]
    browser.check_accessibility()

    browser.click("#outcome .danger")
    browser.click("#cancel-yes")
    browser.sees("#account", "To be returned to you €100.00")
    assert "How to pay" not in browser.texts("main")[0]


def test_a_stay_that_can_only_be_paid_on_arrival_is_never_overdue(vacancy, browser):
    desk = Desk(vacancy, browser, APRIL)
    browser.click(reserve("DBL", "FLEX"))
    browser.sees("#guest-note", "you pay at the property")
    desk.give_details()
    desk.confirmed()
    assert browser.all("#account") == []
    enter(desk, "items", name="Flowers", amount="20.00")
    browser.sees("#account", "Left to pay €228.40 Due at the property €228.40")


@in_chromium
def test_it_prints_as_a_confirmation_or_a_statement_and_without_the_token(vacancy, browser):
    desk = Desk(vacancy, browser, APRIL, **SETTINGS, imprint="Harbour Hotel Lda")
    browser.click(reserve("DBL", "FLEX"))
    desk.give_details()
    reference = desk.confirmed()["reference"]
    browser.run("window.print = () => {}")

    def printed(button):
        browser.devtools("Emulation.setEmulatedMedia", media="screen")
        browser.click(button)
        browser.devtools("Emulation.setEmulatedMedia", media="print")
        assert browser.all("button, input") == []
        return browser.texts("body")[0]

    confirmation, statement = printed("#print-confirmation"), printed("#print-statement")
    for both in (reference, "Left to pay €208.40", "Harbour Hotel Lda"):
        assert both in confirmation and both in statement
    for words in ("Your booking is confirmed", "Free cancellation"):
        assert words in confirmation and words not in statement
    for words in ("Statement of account", "This is not an invoice."):
        assert words in statement and words not in confirmation

    # The browser's own footer would have the address, and so the token.
    bare, footed = (browser.devtools("Page.printToPDF", displayHeaderFooter=shows)["data"] for shows in (False, True))
    assert len(bare) == len(footed)
