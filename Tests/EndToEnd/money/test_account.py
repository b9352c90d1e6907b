"""A booking's account: its entries, its sums, and the lists and reports that follow from them."""

import pytest
from EndToEnd.channels.linked import set_earlier
from EndToEnd.inn import amend, at, open_inn, room, together
from EndToEnd.matching import assert_matches
from EndToEnd.money.till import DEPOSIT, THREE_NIGHTS, enter, event_types, listed, pay, report, sell, sums

SHEET = "reference,room,check_in,nights,total,guest_name\nOLD,DBL,2027-02-01,2,{},Guest Two\n"


@pytest.fixture
def desk(vacancy):
    return open_inn(vacancy, plans=DEPOSIT)


def test_what_is_due_follows_the_instalments_and_then_the_balance(vacancy, desk):
    made = desk.book(*THREE_NIGHTS)
    assert sums(made) == ["300.00", "0.00", "300.00", "90.00"]
    assert listed(desk, "due") == [made["id"]]
    assert sums(pay(desk, made, "90", "transfer")) == ["300.00", "90.00", "210.00", "0.00"]

    assert listed(at(vacancy, desk, "2027-02-14T23:59:00Z"), "due") == []
    later = at(vacancy, desk, "2027-02-15T00:00:00Z")
    assert [booking["due"] for booking in later.bookings(balance="due")] == ["210.00"]
    pay(later, made, "210")
    with_bar = sell(later, made, "Bar", "12.50")
    assert (with_bar["total"], sums(with_bar)) == ("300.00", ["312.50", "300.00", "12.50", "0.00"])
    assert listed(later, "due") == []

    leaving = at(vacancy, desk, "2027-03-04T09:00:00Z")
    leaving.act(made, "check-in").expect(200)
    assert leaving.act(made, "check-out").expect(200)["due"] == "12.50"
    assert listed(leaving, "due") == [made["id"]]
    assert_matches(report(desk)["total"], {"revenue": "300.00", "penalties": "0.00"})


@pytest.mark.parametrize(
    ("terms", "due"),
    [({}, "1000.00"), ({"payments": [{"percent": 30}]}, "300.00"), ({"payments": []}, "0.00")],
)
def test_a_shortened_stay_keeps_what_was_due_of_its_penalty(vacancy, terms, due):
    desk = open_inn(vacancy, plans=[{"code": "FLEX", "cancellation": [{"percent": 100}], **terms}])
    made = desk.book("2027-03-01", "2027-03-11")
    assert sums(made) == ["1000.00", "0.00", "1000.00", due]
    for check_out in ("2027-03-03", "2027-03-02"):
        assert sums(desk.change(made, check_out=check_out).expect(200)) == sums(made)
    assert sums(desk.read(made).expect(200)) == sums(made)
    assert sums(pay(desk, made, "200"))[3] == f"{max(0, float(due) - 200):.2f}"
    assert listed(desk, "due") == ([made["id"]] if due != "0.00" else [])
    assert sums(desk.change(made, penalty="200").expect(200)) == ["200.00", "200.00", "0.00", "0.00"]


def test_a_stay_that_is_shortened_while_cancelling_is_free_has_less_due(desk):
    made = desk.book(*THREE_NIGHTS)
    assert sums(desk.change(made, check_out="2027-03-02").expect(200)) == ["100.00", "0.00", "100.00", "30.00"]


def test_a_refund_never_passes_what_was_paid_nor_the_payment_that_it_names(desk):
    made = desk.book(*THREE_NIGHTS)
    pay(desk, made, "50")
    first = pay(desk, made, "40", "transfer")["transactions"][0]["id"]
    assert desk.act(made, "cancel").expect(200)["balance"] == "-90.00"
    assert listed(desk, "credit") == [made["id"]]

    assert enter(desk, made, amount="-90.01", method="cash").expect(409)["code"] == "refund_too_large"
    assert enter(desk, made, amount="-50.01", refunds=first).expect(409)["code"] == "refund_too_large"
    part = enter(desk, made, amount="-30", refunds=first).expect(201)
    assert_matches(part["transactions"], [{"refundable": "20.00"}, {}, {"method": "cash", "refunds": first}])
    enter(desk, made, amount="-1", refunds=part["transactions"][2]["id"]).expect(400)

    statuses = together(lambda _: enter(desk, made, amount="-60", method="cash").status, range(4))
    assert sorted(statuses) == [201, 409, 409, 409]
    assert enter(desk, made, amount="-1", refunds=first).expect(409)["code"] == "refund_too_large"
    assert listed(desk, "credit") == []


def test_an_allowance_gives_back_nothing_that_was_not_paid(desk):
    made = desk.book(*THREE_NIGHTS)
    assert sums(sell(desk, made, "Goodwill", "-250")) == ["50.00", "0.00", "50.00", "50.00"]
    assert sums(desk.act(made, "cancel").expect(200)) == ["0.00"] * 4


def test_a_payment_confirms_a_hold_and_an_item_does_not(desk):
    hold = desk.book(*THREE_NIGHTS, hold=True)
    assert sell(desk, hold, "Flowers", "20")["status"] == "held"
    assert_matches(pay(desk, hold, "10"), {"status": "confirmed", "expires_at": None, "due": "80.00"})
    assert sorted(event_types(desk)[-2:]) == ["booking.confirmed", "booking.paid"]


def test_a_paid_hold_with_no_name_waits_a_day_and_is_then_in_credit_before_any_worker_has_seen_it(vacancy, desk):
    hold = desk.book(*THREE_NIGHTS, hold=True, guest=None)
    pay(desk, hold, "10")

    def let_pass(hours):
        earlier = set_earlier("expires_at", "credit_from")
        vacancy.database.sql(f"UPDATE bookings SET {earlier} FROM make_interval(hours => %s) AS span", hours)

    let_pass(23)
    assert (listed(desk, "due"), listed(desk, "credit")) == ([hold["id"]], [])
    let_pass(2)
    assert (listed(desk, "due"), listed(desk, "credit")) == ([], [hold["id"]])
    assert sums(desk.read(hold).expect(200)) == ["0.00", "10.00", "-10.00", "0.00"]


def test_a_repeat_adds_nothing_and_a_dry_run_writes_nothing(desk):
    made = desk.book(*THREE_NIGHTS)
    body = {"amount": "90", "method": "cash"}
    assert enter(desk, made, query="?dry_run=true", **body).expect(200)["paid"] == "90.00"
    assert desk.read(made).expect(200)["revision"] == made["revision"]

    unchanged = {"If-Match": f'"{made["revision"]}"'}
    statuses = together(lambda _: enter(desk, made, once="a", headers=unchanged, **body).status, range(4))
    assert sorted(statuses) == [200, 200, 200, 201]
    enter(desk, made, once="b", headers=unchanged, **body).expect(412)
    for other in ({"amount": "91"}, {"method": "card"}, {"reference": "Till 2"}):
        assert enter(desk, made, once="a", **body | other).expect(422)["code"] == "idempotency_key_reused"
    assert desk.act(made, "transactions", body).expect(400)["code"] == "invalid_parameter"
    assert desk.read(made).expect(200)["paid"] == "90.00"


def test_entries_that_make_no_sense_are_refused(desk):
    made = desk.book(*THREE_NIGHTS)
    first = pay(desk, made, "10")["transactions"][0]["id"]
    for amount in ("0", "0.001", "1" + "0" * 20, "ten", None):
        enter(desk, made, amount=amount, method="cash").expect(400)
        enter(desk, made, "items", amount=amount, name="Bar").expect(400)
    for body in ({}, {"method": "gold"}, {"refunds": first}, {"method": "cash", "reference": "x" * 201}):
        enter(desk, made, amount="5", **body).expect(400)
    enter(desk, made, amount="-5", refunds=99).expect(400)
    enter(desk, made, "items", amount="5", name=" ").expect(400)


def test_each_caller_enters_and_sees_only_what_is_theirs(vacancy, desk):
    made = desk.book(*THREE_NIGHTS)
    shop, guest = desk.using(vacancy.key("book", "--name", "shop")), desk.using(made["token"])
    pay(shop, made, "90", reference="Private remark")
    enter(shop, made, amount="-1", method="cash").expect(403)
    enter(shop, made, "items", amount="1", name="Bar").expect(403)
    enter(guest, made, amount="1", method="cash").expect(403)

    assert_matches(desk.read(made).json["transactions"], [{"by": "shop", "reference": "Private remark"}])
    assert_matches(guest.read(made).json["transactions"], [{"by": None, "reference": None, "amount": "90.00"}])


def test_entries_are_in_the_history_and_the_events(desk):
    made = desk.book(*THREE_NIGHTS)
    pay(desk, made, "90", "transfer")
    pay(desk, made, "-20")
    history = sell(desk, made, "Bar", "12.50")["history"][1:]
    assert [(entry["changed"], entry["text"]) for entry in history] == [
        (["transactions"], "90.00 EUR was paid by transfer."),
        (["transactions"], "20.00 EUR was refunded in cash."),
        (["items"], "An item of 12.50 EUR was added."),
    ]
    assert event_types(desk)[-4:] == ["booking.confirmed", "booking.paid", "booking.refunded", "booking.changed"]


def test_the_report_has_what_was_received_on_the_day_of_each_entry(vacancy, desk):
    double = desk.book("2027-11-01", "2027-11-03", source="phone")
    suite = desk.book("2027-11-01", "2027-11-03", [room("STE")], hold=True)
    pay(desk, double, "60", "transfer")
    pay(desk, suite, "25")
    pay(at(vacancy, desk, "2027-03-10T09:00:00Z"), double, "-10")

    def by(grouping):
        return {row["key"]: row["received"] for row in report(desk, by=grouping)["rows"]}

    assert by("month") == {
        "2027-01": {"cash": "25.00", "transfer": "60.00"},
        "2027-02": {},
        "2027-03": {"cash": "-10.00"},
    }
    assert by("room") == {"DBL": {"cash": "-10.00", "transfer": "60.00"}, "STE": {"cash": "25.00"}}
    assert by("source")["direct"] == report(desk, room="STE")["total"]["received"] == {"cash": "25.00"}
    assert report(desk, "2027-01-05", "2027-03-09")["total"]["received"] == {}


def test_another_systems_booking_has_nothing_due_until_it_has_an_entry(vacancy, desk):
    amend(vacancy, SHEET.format(200))
    [loaded] = desk.bookings()
    assert (sums(loaded), listed(desk, "due")) == (["200.00", "0.00", "200.00", "0.00"], [])
    pay(desk, loaded, "50", "channel")
    amend(vacancy, SHEET.format(220))
    assert [sums(booking) for booking in desk.bookings(balance="due")] == [["220.00", "50.00", "170.00", "170.00"]]


def test_erasure_leaves_the_amounts_and_no_words(vacancy, desk):
    made = desk.book(*THREE_NIGHTS)
    pay(desk, made, "90", reference="From Guest One")
    sell(desk, made, "Flowers for Guest One", "20")
    desk.act(made, "cancel").expect(200)
    vacancy.run("erase", "inn", "--booking", made["reference"])
    erased = desk.read(made).expect(200)
    assert "Guest One" not in str(erased)
    assert sums(erased) == ["20.00", "90.00", "-70.00", "0.00"]
    assert (
        vacancy.database.sql("SELECT 1 FROM bookings WHERE guest IS NOT NULL OR position('Guest' IN record) > 0") == []
    )
