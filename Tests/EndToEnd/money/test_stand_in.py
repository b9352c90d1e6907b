"""The stand-in for Stripe is only of use if it speaks as Stripe's SDK does, and refuses what that would not send."""

import time

import pytest
import stripe
from EndToEnd.channels.far_end import FarEnd
from EndToEnd.money.stripe_stand_in import KEY, Stripe

PRICE = {"currency": "eur", "unit_amount": 9000, "product_data": {"name": "A stay"}}


@pytest.fixture
def stand_in():
    account = Stripe()
    with FarEnd(account) as account.server:
        account.client = stripe.StripeClient(KEY, base_addresses={"api": account.server.url}).v1
        yield account


def open_session(stand_in, **more):
    usual = {"mode": "payment", "success_url": "https://example.com", "expires_at": int(time.time()) + 3600}
    return stand_in.client.checkout.sessions.create(
        usual | {"line_items": [{"quantity": 1, "price_data": PRICE}]} | more
    )


def test_the_sdk_can_pay_and_refund_and_knows_every_member_of_the_answers(stand_in):
    client = stand_in.client
    assert client.checkout.sessions.expire(open_session(stand_in).id).status == "expired"
    opened = open_session(stand_in)
    stand_in.pay(opened.url)
    session = client.checkout.sessions.retrieve(opened.id)
    payment = client.payment_intents.retrieve(session.payment_intent)
    made = [client.refunds.create({"payment_intent": payment.id, "amount": 100}).id for _ in range(3)]
    assert [each.id for each in client.refunds.list({"payment_intent": payment.id}).auto_paging_iter()] == made[::-1]
    stand_in.fail(stand_in.refunds[made[0]])

    answers = {stripe.checkout.Session: session, stripe.PaymentIntent: payment}
    for kind, answer in (answers | {stripe.Refund: client.refunds.retrieve(made[0])}).items():
        assert isinstance(answer, kind)
        assert set(answer.to_dict()) <= set(kind.__annotations__)
    assert stand_in.objections == []


@pytest.mark.parametrize(
    "wrong",
    [
        {"payment_method_types": ["card"]},
        {"locale": "xx"},
        {"expires_at": "soon"},
        {"line_items": [{"quantity": 1, "price_data": {"unit_amount": 9000}}]},
    ],
)
def test_it_objects_to_what_the_sdks_types_do_not_allow(stand_in, wrong):
    with pytest.raises(stripe.InvalidRequestError):
        open_session(stand_in, **wrong)
    assert len(stand_in.objections) == 1
