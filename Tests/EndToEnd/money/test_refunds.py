"""Money that goes back to a card, and connections that change while it moves."""

import pytest
from EndToEnd.matching import assert_matches
from EndToEnd.money.stripe_stand_in import KEY, LATE_KEPT_ERROR
from EndToEnd.money.till import THREE_NIGHTS, enter, listed


def refund(shop, booking, amount, **more):
    return enter(shop.desk, booking, amount=amount, refunds=booking["transactions"][0]["id"], **more)


def amounts(booking):
    return [transaction["amount"] for transaction in booking["transactions"]]


def test_a_refund_counts_once_stripe_has_it_and_is_reversed_if_it_fails(shop):
    worker = shop.start().vacancy.worker()
    booking = shop.paid_booking()
    worker.stop()
    refund(shop, booking, "-40", method="cash").expect(400)
    asked = refund(shop, booking, "-40", once="a").expect(201)
    assert_matches(asked, {"paid": "90.00", "pending_refunds": [{"amount": "-40.00", "method": "card"}]})
    refund(shop, booking, "-40", once="a").expect(200)
    assert refund(shop, booking, "-50.01").expect(409)["code"] == "refund_too_large"
    assert enter(shop.desk, booking, amount="-50.01", method="cash").expect(409)["code"] == "refund_too_large"

    shop.vacancy.worker()
    shop.until(booking, paid="50.00", pending_refunds=[])
    [made] = shop.stripe.refunds.values()
    assert made["amount"] == 4000
    shop.stripe.fail(made)
    failed = shop.until(booking, paid="90.00")
    assert_matches(failed["transactions"], [{"refundable": "90.00"}, {"id": 2}, {"amount": "40.00", "reverses": 2}])
    assert "expired_or_canceled_card" in failed["history"][-1]["text"]


def test_a_refund_that_stripe_refuses_moves_no_money(shop):
    shop.start().vacancy.worker()
    booking = shop.paid_booking()
    shop.stripe.payments["pi_a0"]["is_disputed"] = True
    refund(shop, booking, "-90", once="a").expect(201)
    refused = shop.until(booking, pending_refunds=[])
    assert amounts(refused) == ["90.00"]
    assert refused["history"][-1]["text"] == "Stripe refused the refund of 90.00 EUR (charge_disputed)."
    assert refund(shop, booking, "-90", once="a").expect(200)["pending_refunds"] == []


def test_a_refund_is_not_made_again_after_stripe_has_forgotten_its_key(shop):
    shop.start().vacancy.worker()
    booking = shop.paid_booking()

    def mishap(call):
        shop.stripe.let_a_day_pass()
        return LATE_KEPT_ERROR if call.method == "POST" else None

    shop.stripe.mishap = mishap
    for _ in range(4):
        refund(shop, booking, "-10").expect(201)
    shop.until(booking, paid="50.00")
    assert len(shop.stripe.refunds) == 4


@pytest.mark.parametrize("cause", ["rooms have gone", "cancelled"])
def test_a_payment_that_comes_too_late_goes_back_even_with_the_connection_removed(shop, cause):
    hold = shop.start().hold()
    url = shop.session(hold)
    if cause == "cancelled":
        shop.as_guest(hold, "cancel").expect(200)
    else:
        shop.lapse(hold)
        shop.desk.book(*THREE_NIGHTS)
    payment = shop.stripe.pay(url)
    shop.remove("cards")
    shop.vacancy.worker()

    shop.eventually(lambda: shop.stripe.refunded(payment["id"]) == 9000, "the refund")
    returned = shop.until(hold, pending_refunds=[])
    assert (amounts(returned), returned["status"] == "confirmed") == (["90.00", "-90.00"], False)
    assert cause in returned["history"][-2]["text"]
    shop.eventually(lambda: not shop.sql("SELECT 1 FROM card_keys"), "the key to be forgotten")


def test_a_cancellation_alone_returns_nothing(shop):
    shop.start().vacancy.worker()
    booking = shop.paid_booking()
    assert shop.as_guest(booking, "cancel").expect(200)["pending_refunds"] == []
    assert listed(shop.desk, "credit") == [booking["id"]]
    shop.remove("cards")
    assert refund(shop, booking, "-90").expect(409)["code"] == "no_card_connection"


def test_a_session_is_still_read_after_its_key_is_replaced(shop):
    hold = shop.start().hold()
    url = shop.session(hold)
    shop.stripe.keys = {"rk_test_rolled"}
    shop.change("cards", api_key="rk_test_rolled")
    shop.stripe.pay(url)
    shop.vacancy.worker()
    shop.until(hold, status="confirmed")


def test_a_session_is_still_read_after_a_change_to_another_account(shop):
    hold = shop.start().hold()
    url = shop.session(hold)
    shop.change("cards", url=shop.account("b").server.url, api_key=KEY)
    shop.stripe.pay(url)
    shop.vacancy.worker()
    booking = shop.until(hold, status="confirmed")
    refund(shop, booking, "-90").expect(201)
    assert "another Stripe account" in shop.until(booking, pending_refunds=[])["history"][-1]["text"]


def test_a_debit_that_arrives_after_the_day_of_arrival_goes_back(shop):
    hold = shop.start().hold()
    url = shop.session(hold)
    payment = shop.stripe.pay(url, at_once=False)
    shop.lapse(hold)
    shop.stripe.settle(url, succeeds=True)
    shop.vacancy.worker(env={"VACANCY_NOW": "2027-03-02T15:00:00Z"})
    shop.eventually(lambda: shop.stripe.refunded(payment["id"]) == 9000, "the refund")
    assert shop.desk.read(hold).expect(200)["status"] == "expired"


def test_a_session_is_still_read_after_its_connection_is_removed_and_the_secret_key_changed(shop):
    hold = shop.start().hold()
    shop.stripe.pay(shop.session(hold))
    shop.remove("cards")
    changed = {"VACANCY_SECRET_KEY": "another key that is only for these tests"}
    spare = {"VACANCY_SPARE_SECRET_KEY": shop.vacancy.env["VACANCY_SECRET_KEY"]}
    shop.vacancy.run("connections", "reseal", env=changed | spare)
    shop.vacancy.worker(env=changed)
    shop.until(hold, status="confirmed", paid="90.00")


def test_resealing_leaves_a_guest_the_session_that_they_have(shop):
    hold = shop.start().hold()
    url = shop.session(hold)
    shop.vacancy.run("connections", "reseal")
    assert shop.session(hold) == url


def test_a_hold_that_is_paid_late_does_not_take_back_a_unit_that_is_anothers(shop):
    hold = shop.start(rooms=[{"code": "DBL", "units": ["101", "102"]}]).hold()
    url = shop.session(hold)
    shop.desk.act(hold, "unit", {"unit": "101"}).expect(200)
    shop.lapse(hold)
    shop.desk.act(shop.desk.book(*THREE_NIGHTS), "unit", {"unit": "101"}).expect(200)
    shop.stripe.pay(url)
    shop.vacancy.worker()
    shop.until(hold, status="confirmed")
    nights = {"from": "2027-03-01", "to": "2027-03-03"}
    plan = shop.desk.server.get(f"{shop.desk.path}/room-plan", key=shop.desk.key, **nights)
    assert [[stay["fixed"] for stay in unit["stays"]] for unit in plan["units"]] == [[True], [False]]
