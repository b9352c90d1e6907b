"""The account in the terminal, in exports and in an undo, and the terms that a guest has accepted."""

import csv
import io

from EndToEnd.inn import GUEST, amend, at, load_inn, open_inn, order
from EndToEnd.matching import assert_matches
from EndToEnd.money.till import THREE_NIGHTS, pay, sell


def test_the_desk_keeps_an_account_from_the_terminal(shop):
    made = shop.start().desk.book(*THREE_NIGHTS)

    def run(command, *more, **options):
        return shop.vacancy.run("booking", command, "inn", made["reference"], *more, **options).stdout

    assert shop.stripe.session_at(run("pay", "--amount", "100").strip())["amount_total"] == 10000
    run("payment", "50", "--method", "transfer", "--reference", "Slip\x1b[2J 7")
    run("payment", "999", "--method", "cash", "--dry-run")
    run("item", "12.50", "Bar")
    run("item", "2.50", "Flat beer", "--allowance")
    assert "-5.00 EUR" in run("item", "-5", "Noise", "--dry-run")
    assert "-5.00 EUR" in run("item", "--allowance", "-5", "Noise", "--dry-run")
    run("payment", "-5", "--method", "cash", status=2)
    assert "refund_too_large" in run("refund", "51", "--payment", "1", "--json", status=1)
    for wrong in (["payment", "5"], ["payment", "5,00", "--method", "cash"], ["refund", "5"]):
        run(*wrong, status=2)
    shown = run("refund", "10", "--payment", "1")

    assert "\x1b" not in shown
    lines = [" ".join(line.split()) for line in shown.splitlines()]
    assert {"Paid 40.00 EUR", "Balance 270.00 EUR", "Due 50.00 EUR"} <= set(lines)
    assert "4 2027-01-04 refund, transfer -10.00 EUR" in lines
    listing = shop.vacancy.run("bookings", "inn", "--balance", "due").stdout.splitlines()
    assert ("Due" in listing[0], "50.00" in listing[1]) == (True, True)
    report = shop.vacancy.run("report", "inn", "--by", "month", "--csv").stdout
    assert next(csv.DictReader(io.StringIO(report)))["received_transfer"] == "40.00"


def test_the_export_has_the_entries_of_a_period(vacancy):
    desk = open_inn(vacancy)
    made = desk.book(*THREE_NIGHTS)
    pay(desk, made, "90")
    later = at(vacancy, desk, "2027-01-05T09:00:00Z")
    sell(later, made, "=1+1", "12.50")
    pay(later, made, "-20", refunds=1)
    assert vacancy.run("export", "inn", "--what", "accounts", "--from", "2027-01-05").stdout.splitlines() == [
        "date,booking,entry,kind,method,amount,currency,text,refunds,by",
        f"2027-01-05,{made['reference']},2,item,,12.50,EUR,'=1+1,,",
        f"2027-01-05,{made['reference']},3,refund,cash,-20.00,EUR,,1,",
    ]


def test_an_import_whose_bookings_have_entries_cannot_be_undone(vacancy):
    desk = open_inn(vacancy)
    amend(vacancy, "reference,room,check_in,nights,total\nOLD,DBL,2027-02-01,2,200\n")
    [loaded] = desk.bookings()
    pay(desk, loaded, "50")
    number = desk.server.get(f"{desk.path}/imports", key=desk.key)["imports"][0]["id"]
    assert "account" in vacancy.run("undo", number, "--force", status=1).stderr
    assert desk.read(loaded).expect(200)["paid"] == "50.00"


def test_a_booking_keeps_the_terms_that_were_in_force_when_it_was_sold(vacancy):
    desk = open_inn(vacancy, terms_url="https://example.com/1", privacy_url="https://example.com/privacy")
    assert desk.book()["accepted_terms"] is None
    hold = desk.post(order(hold=True, accept_terms=True)).expect(201)
    first = {"terms_url": "https://example.com/1", "privacy_url": "https://example.com/privacy"}
    assert hold["accepted_terms"] == first | {"at": hold["history"][0]["at"]}

    for version in (2, 3):
        load_inn(vacancy, terms_url=f"https://example.com/{version}")
        confirmed = desk.act(hold, "confirm", {"guest": GUEST, "accept_terms": True}).expect(200)
        assert_matches(confirmed["accepted_terms"], {"terms_url": "https://example.com/2", "privacy_url": None})
    assert confirmed["history"][-1]["changed"] == ["accepted_terms"]
