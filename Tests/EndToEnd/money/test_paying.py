"""Paying by card: who may, for how much, and what a payment does to its booking."""

from datetime import datetime

import pytest
from EndToEnd.inn import GUEST, together
from EndToEnd.matching import assert_matches
from EndToEnd.money.shop import PUBLIC_URL
from EndToEnd.money.stripe_stand_in import ANSWER_LOST, KEPT_ERROR, LATE_ERROR, UNHEARD
from EndToEnd.money.till import THREE_NIGHTS, event_types, pay


def code(reply, status):
    return reply.expect(status)["code"]


def seconds(instant):
    return datetime.fromisoformat(instant).timestamp()


def test_a_payment_confirms_its_hold_though_the_guest_never_comes_back(shop):
    shop.start(terms_url="https://example.com/terms").vacancy.worker()
    hold = shop.hold()
    assert hold["actions"] == ["cancel", "pay"]
    assert code(shop.as_guest(hold, "confirm", guest=GUEST), 409) == "payment_required"
    shop.as_guest(hold, "pay").expect(400)

    url = shop.session(hold, accept_terms=True)
    session = shop.stripe.session_at(url)
    assert_matches(session, {"amount_total": 9000, "currency": "eur"})
    assert session["success_url"] == f"{PUBLIC_URL}/book/inn?payment=done&booking={hold['id']}"
    assert not any(secret in str(shop.stripe.forms) for secret in (hold["token"], *GUEST.values()))
    assert seconds(shop.desk.read(hold).json["expires_at"]) > session["expires_at"]
    assert code(shop.as_guest(hold, "confirm"), 409) == "payment_required"

    payment = shop.stripe.pay(url)
    transaction = {"amount": "90.00", "method": "card", "reference": payment["id"], "via": "stripe"}
    expected = {"guest": GUEST, "due": "0.00", "transactions": [transaction]}
    expected["accepted_terms"] = {"terms_url": "https://example.com/terms", "privacy_url": None}
    assert_matches(shop.until(hold, status="confirmed"), expected)
    assert event_types(shop.desk)[-2:] == ["booking.paid", "booking.confirmed"]
    assert shop.sql("SELECT 1 FROM card_keys") == []


def test_a_booking_has_one_open_session_for_what_is_due_or_more(shop):
    hold = shop.start().hold()
    [first] = set(together(lambda _: shop.session(hold), range(4)))
    for amount in ("89.99", "300.01", "100.001", "-100"):
        assert code(shop.as_guest(hold, "pay", amount=amount), 422) == "invalid_amount"
    whole = shop.session(hold, amount="200")
    assert [shop.stripe.session_at(url)["status"] for url in (first, whole)] == ["expired", "open"]

    # No worker runs, so this request is the first to learn of the payment.
    shop.stripe.pay(whole)
    assert code(shop.as_guest(hold, "pay"), 409) == "nothing_due"
    shop.session(hold, amount="100", guest={"name": "Somebody Else"})
    assert_matches(shop.desk.read(hold).json, {"status": "confirmed", "paid": "200.00", "guest": GUEST})
    assert len(shop.stripe.sessions) == 3


def test_a_dry_run_asks_nothing_of_stripe(shop):
    hold = shop.start().hold()
    assert_matches(shop.as_guest(hold, "pay?dry_run=true", guest=GUEST).expect(200), {"url": None, "amount": "90.00"})
    assert (shop.stripe.server.calls, shop.desk.read(hold).json["guest"]) == ([], None)


def test_sessions_extend_a_hold_twice_and_are_limited(shop):
    hold = shop.start().hold()
    extensions = []
    for _ in range(20):
        shop.sql("UPDATE bookings SET expires_at = now() + interval '10 minutes'")
        before = shop.desk.read(hold).json["expires_at"]
        shop.stripe.run_out(shop.session(hold))
        extensions.append(shop.desk.read(hold).json["expires_at"] != before)
    assert extensions == [True] * 2 + [False] * 18
    assert code(shop.as_guest(hold, "pay"), 429) == "rate_limited"


@pytest.mark.parametrize("change", ["total", "cancel", "cash", "removal"])
def test_a_session_that_no_longer_fits_is_expired(shop, change):
    shop.start().vacancy.worker()
    hold = shop.hold()
    session = shop.stripe.session_at(shop.session(hold))
    {
        "total": lambda: shop.desk.change(hold, check_out="2027-03-05").expect(200),
        "cancel": lambda: shop.as_guest(hold, "cancel").expect(200),
        "cash": lambda: pay(shop.desk, hold, "300"),
        "removal": lambda: shop.remove("cards"),
    }[change]()
    shop.until_sessions_have_ended()
    assert session["status"] == "expired"


def test_a_payment_that_no_longer_covers_what_is_due_confirms_nothing(shop):
    hold = shop.start().hold()
    shop.stripe.pay(shop.session(hold))
    shop.desk.change(hold, check_out="2027-03-05").expect(200)
    shop.vacancy.worker()
    assert_matches(shop.until(hold, paid="90.00"), {"status": "held", "due": "30.00"})


def test_where_the_hotel_confirms_only_a_payment_that_is_due_does_so_instead(shop):
    shop.start(public_booking="hold")
    hold = shop.hold(guest=GUEST)
    assert seconds(hold["expires_at"]) - seconds(hold["history"][0]["at"]) < 3600, "it is no request"
    assert code(shop.as_guest(hold, "confirm", guest=GUEST), 409) == "payment_required"
    shop.as_guest(hold, "cancel").expect(200)
    # With no name yet, the desk's payment cannot confirm it.
    hold = shop.hold()
    pay(shop.desk, hold, "90")
    assert code(shop.as_guest(hold, "pay", amount="1", guest=GUEST), 409) == "nothing_due"
    assert shop.desk.read(hold).json["status"] == "held"


def test_only_its_own_token_pays_and_only_with_a_connection(shop):
    hold = shop.start().hold()
    other = shop.hold("2027-04-01", "2027-04-02")
    shop.desk.using(other["token"]).act(hold, "pay", {"guest": GUEST}).expect(404)
    shop.desk.using(None).act(hold, "pay", {"guest": GUEST}).expect(401)
    shop.lapse(other)
    assert code(shop.as_guest(other, "pay", guest=GUEST), 409) == "hold_expired"
    shop.remove("cards")
    assert code(shop.as_guest(hold, "pay", guest=GUEST), 409) == "no_card_connection"
    assert "pay" not in shop.as_guest(hold, "confirm", guest=GUEST).expect(200)["actions"]


def test_a_payment_that_takes_days_counts_only_once_it_has_arrived(shop):
    hold = shop.start().hold()
    failing = shop.session(hold)
    shop.stripe.pay(failing, at_once=False)
    assert code(shop.as_guest(hold, "pay"), 409) == "payment_pending"
    shop.stripe.settle(failing, succeeds=False)

    slow = shop.session(hold)
    shop.stripe.pay(slow, at_once=False)
    shop.vacancy.worker()
    shop.eventually(lambda: shop.sql("SELECT 1 FROM card_sessions WHERE state = 'processing'"), "the session's reading")
    assert_matches(shop.desk.read(hold).json, {"status": "held", "paid": "0.00"})
    shop.lapse(hold)
    shop.stripe.settle(slow, succeeds=True)
    assert_matches(shop.until(hold, status="confirmed"), {"total": "300.00", "paid": "90.00"})
    shop.vacancy.run("check", "inn")


@pytest.mark.parametrize("mishap", [UNHEARD, ANSWER_LOST, LATE_ERROR, KEPT_ERROR])
def test_a_call_that_goes_wrong_opens_no_second_session(shop, mishap):
    hold = shop.start().hold()
    mishaps = [mishap]
    shop.stripe.mishap = lambda call: mishaps.pop() if mishaps else None
    assert shop.session(hold) == "https://checkout.example.com/cs_a0"
    assert len(shop.stripe.sessions) == 1


def test_a_key_that_stripe_refuses_is_reported_and_not_quoted(shop):
    hold = shop.start().hold()
    shop.stripe.keys.clear()
    assert code(shop.as_guest(hold, "pay", guest=GUEST), 503) == "cards_unavailable"
    [connection] = shop.request("GET").expect(200)["connections"]
    assert (connection["state"], "api_key" in connection["last_error"]) == ("failing", True)
    assert connection["troubles"] == [{"code": "key_refused"}]
    assert "rk_test" not in connection["last_error"] + shop.desk.server.process.log
    assert shop.desk.read(hold).json["expires_at"] == hold["expires_at"]


@pytest.mark.parametrize(
    ("currency", "amount", "at_stripe", "paid"),
    [("JPY", "101", 101, "101"), ("ISK", "101", 10100, "101"), ("MGA", "100.20", 101, "101.00")]
    + [("KWD", "100.123", 100130, "100.130"), ("HUF", "100.50", 10050, "100.50")],
)
def test_amounts_are_in_stripes_own_units(shop, currency, amount, at_stripe, paid):
    hold = shop.start(currency=currency).hold()
    assert shop.stripe.pay(shop.session(hold, amount=amount))["amount"] == at_stripe
    shop.as_guest(hold, "pay", amount=amount)
    assert shop.desk.read(hold).json["paid"] == paid


def test_an_amount_below_stripes_minimum_is_refused(shop):
    made = shop.start().desk.book(*THREE_NIGHTS)
    pay(shop.desk, made, "89.80")
    assert code(shop.as_guest(made, "pay"), 422) == "invalid_amount"
    assert shop.as_guest(made, "pay", amount="10").expect(200)["amount"] == "10.00"
