"""The seed fixes what is done. When each worker gets to it varies from run to run."""

import os
from collections import Counter
from decimal import Decimal

import pytest
from EndToEnd.inn import GUEST
from EndToEnd.money.simulation import Simulation
from EndToEnd.money.till import enter

SEEDS = int(os.environ.get("CARDS_SEEDS", 1))
# Each step may take four days of the calendar, of which some 650 are on sale.
STEPS = int(os.environ.get("CARDS_STEPS", 70))


def cents(amount):
    return int(Decimal(amount) * 100)


def has_caught_up(stripe, bookings):
    """No refund is pending, and each that has failed is known to have."""
    failed = {name for name, refund in stripe.refunds.items() if refund["status"] == "failed"}
    entries = [entry for booking in bookings for entry in booking["transactions"]]
    accepted = {entry["reference"] for entry in entries if cents(entry["amount"]) < 0}
    taken_back = {entry["reference"] for entry in entries if entry["reverses"]}
    return not any(booking["pending_refunds"] for booking in bookings) and failed & accepted == taken_back


def check_every_sum_is_on_one_booking(stripe, bookings):
    paid = [session for session in stripe.sessions.values() if session["payment_status"] == "paid"]
    taken = [(each["client_reference_id"], each["payment_intent"], each["amount_total"]) for each in paid]
    entered = [
        (booking["id"], entry["reference"], cents(entry["amount"]))
        for booking in bookings
        for entry in booking["transactions"]
        if "refundable" in entry
    ]
    assert sorted(entered) == sorted(taken)
    kept = Counter()
    for booking, payment, amount in taken:
        kept[booking] += amount - stripe.refunded(payment)
    assert {each["id"]: cents(each["paid"]) for each in bookings} == {each["id"]: kept[each["id"]] for each in bookings}


def check_no_refund_is_made_twice_or_unasked(simulation, bookings):
    names = [refund["metadata"]["vacancy"] for refund in simulation.stripe.refunds.values()]
    assert len(names) == len(set(names))
    asked = Counter(simulation.refunds_asked.values())
    for booking in bookings:
        returned = sum("It goes back" in entry["text"] for entry in booking["history"])
        simulation.seen["returned"] += returned
        assert sum(name.startswith(booking["id"]) for name in names) <= asked[booking["id"]] + returned


def check_none_is_confirmed_unpaid_or_left_out_of_pocket(simulation, booking):
    history = booking["history"]
    confirmation = next((entry for entry in history if entry["status"] == "confirmed"), None)
    if confirmation:
        simulation.seen["confirmed"] += 1
        until_then = history[: history.index(confirmation) + 1]
        count = sum("was paid by card" in entry["text"] for entry in until_then)
        payments = [cents(entry["amount"]) for entry in booking["transactions"] if "refundable" in entry]
        assert 10 * sum(payments[:count]) >= 3 * cents(confirmation["total"]), booking
    for entry in history:
        if "was paid by card" in entry["text"] and not confirmation and entry["status"] != "held":
            assert "It goes back" in entry["text"], booking


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(1, SEEDS + 1))
def test_every_sum_is_accounted_for_once_things_go_quiet(shop, seed):
    simulation = Simulation(shop, seed)
    for _ in range(STEPS):
        simulation.step()
    simulation.calm_down()
    shop.eventually(lambda: has_caught_up(shop.stripe, shop.desk.bookings()), "the refunds")

    bookings = shop.desk.bookings(source="direct")
    check_every_sum_is_on_one_booking(shop.stripe, bookings)
    check_no_refund_is_made_twice_or_unasked(simulation, bookings)
    for booking in bookings:
        check_none_is_confirmed_unpaid_or_left_out_of_pocket(simulation, booking)
    assert "oversold" not in shop.vacancy.run("check", "inn").stdout
    assert all(simulation.seen[name] for name in ("mishap", "confirmed")), "the run has tried too little"


def test_each_check_fails_once_its_rule_is_broken(shop):
    """The control."""
    simulation = Simulation(shop, seed=1)
    stripe = shop.stripe
    stripe.mishap = lambda call: None
    paid = shop.paid_booking()
    simulation.refunds_asked["a"] = paid["id"]
    enter(shop.desk, paid, amount="-10", refunds=1).expect(201)
    paid = shop.until(paid, paid="80.00")
    for worker in simulation.workers:
        worker.stop()
    check_every_sum_is_on_one_booking(stripe, [paid])
    check_no_refund_is_made_twice_or_unasked(simulation, [paid])
    check_none_is_confirmed_unpaid_or_left_out_of_pocket(simulation, paid)

    # No worker reads this session.
    hold = simulation.hold()
    stripe.pay(shop.session(hold))
    with pytest.raises(AssertionError):
        check_every_sum_is_on_one_booking(stripe, shop.desk.bookings())

    [refund] = stripe.refunds.values()
    stripe.refunds["re_again"] = refund
    with pytest.raises(AssertionError):
        check_no_refund_is_made_twice_or_unasked(simulation, [paid])

    # A key may confirm without a payment, as a token must not.
    unpaid = shop.desk.act(hold, "confirm", {"guest": GUEST}).expect(200)
    with pytest.raises(AssertionError):
        check_none_is_confirmed_unpaid_or_left_out_of_pocket(simulation, unpaid)
