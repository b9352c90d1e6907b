"""What guest and hotel are told of money that moves through Stripe."""

import pytest
from EndToEnd.mail.mail_server import MailServer
from EndToEnd.mail.post import CONTACT, GUEST, HOTEL
from EndToEnd.money.shop import Shop
from EndToEnd.money.till import THREE_NIGHTS, enter


@pytest.fixture
def shop(vacancy):
    with Shop(vacancy) as shop, MailServer(security="none") as shop.mail_server:
        shop.start(contact=CONTACT).connect(shop.mail_server.connection())
        yield shop


def texts_to(shop, address, count):
    def arrived():
        texts = [mail.text for mail in shop.mail_server.mails if mail.to == address]
        return len(texts) >= count and texts

    return shop.eventually(arrived, f"{count} mails to {address}")


def test_a_payment_is_confirmed_in_one_mail_and_the_hotel_hears_of_a_failed_refund(shop):
    shop.vacancy.worker()
    booking = shop.paid_booking()
    enter(shop.desk, booking, amount="-40", refunds=1).expect(201)
    confirmed, refunded = texts_to(shop, GUEST, 2)
    assert confirmed.startswith("Your booking is confirmed") and "Paid: €90.00" in confirmed
    assert "We have returned €40.00" in refunded

    shop.stripe.fail(*shop.stripe.refunds.values())
    booked, failed = texts_to(shop, HOTEL, 2)
    assert booked.startswith("New booking") and "The refund of €40.00 to the guest’s card has failed" in failed
    assert [mail["kind"] for mail in shop.desk.read(booking).json["mails"]] == ["confirmed", "refunded"]


def test_both_hear_when_a_payment_goes_back_since_the_rooms_have_gone(shop):
    hold = shop.hold()
    url = shop.session(hold)
    shop.lapse(hold)
    shop.desk.book(*THREE_NIGHTS, notify=False)
    shop.stripe.pay(url)
    shop.vacancy.worker()
    (to_guest,), (to_hotel,) = texts_to(shop, GUEST, 1), texts_to(shop, HOTEL, 1)
    assert "no longer available. Nothing is booked. We have returned €90.00" in to_guest
    assert to_hotel.startswith("Payment returned") and "The guest paid €90.00" in to_hotel
