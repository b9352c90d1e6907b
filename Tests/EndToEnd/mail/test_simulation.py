"""The seed fixes what is done. Which mail meets which fault varies from run to run."""

import os
import random
from collections import defaultdict

import pytest
from EndToEnd.inn import order
from EndToEnd.mail.mail_server import DROP
from EndToEnd.mail.post import HOTEL, guest_at
from EndToEnd.money.till import pay
from harness import wait_until

SEED = int(os.environ.get("MAIL_SEED", 1))
STEPS = int(os.environ.get("MAIL_STEPS", 80))
TITLES = {
    "confirmed": ("Your booking is confirmed", "New booking"),
    "changed": ("Your booking has been changed", "Booking changed"),
    "cancelled": ("Your booking is cancelled", "Booking cancelled"),
    "paid": ("We have received your payment", None),
}
# A write with this phone number queues its mails, and is then refused by its last statement.
REFUSE_AT_COMMIT = """
    CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'refused'; END $$;
    CREATE CONSTRAINT TRIGGER refuse AFTER INSERT ON bookings INITIALLY DEFERRED FOR EACH ROW
      WHEN (NEW.guest ->> 'phone' = 'roll back') EXECUTE FUNCTION refuse()
"""


class Simulation:
    def __init__(self, post, rng):
        self.post, self.rng = post, rng
        self.desk = post.start(rooms=[{"code": "DBL", "count": 5000}])
        self.shop = self.desk.using(post.vacancy.key("book"))
        self.workers = [post.worker, post.vacancy.worker()]
        self.standing = []
        # By address and reference, the titles that are due, in order.
        self.due = defaultdict(list)

    def expect(self, booking, kind, by):
        to_guest, to_hotel = TITLES[kind]
        if not booking["guest"]["email"].startswith("gone"):
            self.due[booking["guest"]["email"], booking["reference"]].append(to_guest)
        if to_hotel and by is self.shop:
            self.due[HOTEL, booking["reference"]].append(to_hotel)

    def book(self, by):
        name = self.rng.choice(["guest"] * 7 + ["gone"])
        booking = by.book(guest=guest_at(f"{name}{self.rng.randrange(9)}@example.com"))
        self.standing.append(booking)
        self.expect(booking, "confirmed", by)

    def change(self, by):
        booking = self.rng.choice(self.standing)
        check_out = "2027-03-04" if booking["check_out"] == "2027-03-03" else "2027-03-03"
        booking.update(by.change(booking, check_out=check_out).expect(200))
        self.expect(booking, "changed", by)

    def pay(self, by):
        self.expect(pay(by, self.rng.choice(self.standing), "5"), "paid", by)

    def cancel(self, by):
        booking = self.standing.pop(self.rng.randrange(len(self.standing)))
        for _ in range(2):
            by.act(booking, "cancel").expect(200)
        self.expect(booking, "cancelled", by)

    def dry_run(self, by):
        by.server.request("POST", f"{by.path}/bookings", order(), key=by.key, dry_run="true").expect(200)

    def roll_back(self, by):
        assert by.post(order(guest=guest_at("never@example.com", phone="roll back"))).status == 500

    def kill_worker(self, by):
        """Some worker is then in the middle of a mail, as a rule."""
        self.book(by)
        self.post.hurry()
        tries = len(self.post.server.tries)
        self.book(by)
        wait_until(lambda: len(self.post.server.tries) > tries or not self.is_busy(), "a try")
        self.workers.pop(0).crash()
        self.workers.append(self.post.vacancy.worker())

    def is_busy(self):
        return self.post.sql("SELECT 1 FROM outbox WHERE state = 'waiting' AND NOT by_rules_clock")

    def step(self):
        steps = [self.book, self.dry_run, self.roll_back, self.kill_worker, self.change, self.pay, self.cancel]
        weights = [6, 1, 1, 1] + ([4, 3, 2] if self.standing else [0, 0, 0])
        self.rng.choices(steps, weights)[0](self.rng.choice([self.desk, self.shop]))


@pytest.mark.slow
@pytest.mark.one_node("its trigger would have to be distributed")
def test_every_mail_that_is_due_is_sent_in_order_and_no_other(post):
    simulation = Simulation(post, random.Random(SEED))
    post.sql(REFUSE_AT_COMMIT)
    weather = random.Random(SEED)
    faults = ["450 4.2.1 Later", "421 4.3.2 Closing", "554 5.7.1 No relay for now"]
    post.server.refuse_recipient = lambda address: (
        "550 5.1.1 No such user" if address.startswith("gone") else weather.choice(faults + [None] * 9)
    )
    post.server.refuse_message = lambda address: weather.choice(["451 4.3.0 Later", DROP] + [None] * 8)
    for _ in range(STEPS):
        simulation.step()
    post.settle()

    # A mail whose answer was lost comes again, as the very same mail.
    distinct = {}
    for mail in post.server.mails:
        assert distinct.setdefault(mail.message["Message-ID"], mail).text == mail.text
    assert len(distinct) < len(post.server.mails)
    sent = defaultdict(list)
    for mail in distinct.values():
        reference = mail.text.partition("Reference: ")[2][:8]
        sent[mail.to, reference].append(mail.text.partition("\n")[0])
    assert sent == simulation.due
    for booking in simulation.desk.bookings():
        is_gone = booking["guest"]["email"].startswith("gone")
        assert {mail["state"] for mail in booking["mails"]} == {"failed" if is_gone else "sent"}
