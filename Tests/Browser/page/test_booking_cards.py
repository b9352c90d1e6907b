"""Paying by card from the booking page, and each way of coming back."""

import re

import pytest
from Browser.booking_desk import APRIL, SUITE_NIGHT, reserve
from Browser.browser import PHONE, in_both_browsers
from Browser.page.card_desk import TERMS, CardDesk, StripeWithPages
from EndToEnd.mail.mail_server import MailServer
from EndToEnd.money.stripe_stand_in import BUSY
from harness import wait_until


@pytest.fixture
def stripe():
    stripe = StripeWithPages()
    with stripe.server, stripe.pages:
        yield stripe
    assert stripe.objections == []


@in_both_browsers
def test_a_deposit_confirms_the_booking_and_its_link_pays_the_rest(vacancy, browser, stripe):
    browser.emulate(PHONE)
    desk = CardDesk(vacancy, browser, stripe)
    session = desk.book()

    desk.come_back(session)
    browser.sees("#confirmation-title", "We are checking your payment")
    browser.reload()
    browser.sees("#confirmation-title", "We are checking your payment")
    browser.check_accessibility()
    desk.pay(session)
    booking = desk.confirmed()
    assert booking["accepted_terms"].items() >= TERMS.items()
    browser.sees(".news", "We have received €60.00.")
    browser.sees("#account", "Left to pay €148.40 Due by 27 Mar €140.00 Due at the property €8.40")
    assert "Due on booking" not in browser.texts("main")[0]
    browser.check_accessibility()

    link = browser.one("#link", "node.value")
    browser.open(link)
    browser.click("#pay-all")
    session = desk.at_stripe()
    desk.pay(session)
    desk.come_back(session)
    browser.sees("#account", "Left to pay €0.00")
    assert browser.all("#account button") == []
    assert [payment["amount"] for payment in stripe.payments.values()] == [6000, 14840]

    token = link.split("token=")[1]
    calls = stripe.server.calls + stripe.pages.calls
    assert stripe.pages.calls and token not in str([(call.path, call.headers, call.body) for call in calls])


def test_the_link_in_the_mail_of_a_telephone_booking_pays_its_deposit(vacancy, browser, stripe):
    desk = CardDesk(vacancy, browser, stripe, public_booking="none")
    with MailServer(security="none") as post:
        desk.connect(post.connection())
        desk.sell("2047-04-10", "2047-04-12", {"name": "Guest One", "email": "guest@example.com"}, room="DBL")
        mail = wait_until(lambda: post.mails, "the confirmation")[0]
        browser.open(re.search(r"http\S+token=\w+", mail.text)[0])
        browser.sees(".news", "Your confirmation goes by e-mail to guest@example.com.")
        browser.sees("#account", "Pay €60.00 by card Pay all €208.40")
        browser.click("#pay-due")
        session = desk.at_stripe()
        desk.pay(session)
        desk.come_back(session)
        browser.sees("#account", "Left to pay €148.40")

        # The next instalment can be paid before its day, without the tax that is paid at the property.
        browser.sees("#account", "Pay €140.00 by card Pay all €148.40")
        browser.click("#pay-due")
        assert stripe.session_at(desk.at_stripe())["amount_total"] == 14000


def test_a_guest_who_turns_back_keeps_their_hold_details_and_search(vacancy, browser, stripe):
    desk = CardDesk(vacancy, browser, stripe, f"{APRIL}&promo_code=FRIEND", public_booking="hold")
    session = desk.book()
    desk.come_back(session, "cancel_url")
    browser.sees("#alert", "You have not completed the payment.")
    browser.sees("#guest-note", "Next you pay €54.00 by card")
    assert desk.steps() == "done done current ahead ahead"
    assert f"?{APRIL}&adults=2&promo_code=FRIEND" in browser.url
    browser.check_accessibility()

    browser.click("[name=accept_terms]")
    browser.click("#proceed")
    assert desk.at_stripe() == session
    assert [hold["guest"]["email"] for hold in desk.bookings()] == ["guest@example.com"]


@pytest.mark.parametrize("is_sold_meanwhile", [False, True])
def test_a_payment_after_the_hold_books_the_room_or_goes_back(vacancy, browser, stripe, is_sold_meanwhile):
    desk = CardDesk(vacancy, browser, stripe, SUITE_NIGHT)
    session = desk.book("STE")
    desk.sql("UPDATE bookings SET expires_at = now() - interval '1 second' WHERE status = 'held'")
    wait_until(lambda: desk.bookings("expired"), "the hold to be released")
    if is_sold_meanwhile:
        desk.sell_the_last_suite()
    desk.pay(session)
    desk.come_back(session)
    if is_sold_meanwhile:
        browser.sees(".news", "no longer available. We are returning €60.00 to your card.")
        assert "Thank you" not in browser.texts(".news")[0]
        browser.check_accessibility()
    else:
        assert desk.confirmed()["paid"] == "60.00"


def test_stripe_being_down_is_told_and_a_return_without_the_token_is_only_thanked(vacancy, browser, stripe):
    desk = CardDesk(vacancy, browser, stripe)
    stripe.mishap = lambda call: BUSY
    browser.click(reserve("DBL", "FLEX"))
    browser.click("[name=accept_terms]")
    desk.give_details()
    browser.sees("#alert", "Cards cannot be taken just now, and nothing was charged.")

    browser.open(f"{desk.server.url}/book/harbour?payment=done&booking={desk.bookings()[0]['id']}")
    browser.sees("#confirmation-title", "Thank you")
    assert "Guest One" not in browser.texts("body")[0]
    browser.check_accessibility()
