"""Guests pay and the desk refunds, while calls to Stripe go wrong and workers and servers are killed."""

import http.client
import itertools
import random
import uuid
from collections import Counter
from datetime import date, timedelta

from EndToEnd.inn import GUEST, amend, order, together
from EndToEnd.money.stripe_stand_in import MISHAPS
from EndToEnd.money.till import enter


class Simulation:
    def __init__(self, shop, seed):
        self.shop = shop.start(rooms=[{"code": "DBL", "count": 2}])
        amend(shop.vacancy, "room,plan,from,to,price\nDBL,FLEX,2028-01-01,2028-12-31,100\n")
        self.stripe = shop.stripe
        self.random = random.Random(seed)
        # Stripe is called from other threads, which must not disturb the order of the steps.
        self.fate = random.Random(-seed)
        self.workers = [shop.vacancy.worker() for _ in range(2)]
        self.bookings = []
        self.arrivals = itertools.count(0, 4)
        # By booking, the addresses that its guest has been given.
        self.urls = {}
        self.refunds_asked = {}
        self.doomed = []
        self.seen = Counter()
        self.stripe.mishap = self.mishap

    def mishap(self, call):
        """A doomed process dies in a call that goes on to have its effect."""
        if self.doomed and call.method == "POST":
            self.kill(self.doomed.pop())
        elif self.fate.random() < 0.2:
            self.seen["mishap"] += 1
            return self.fate.choice(MISHAPS)
        return None

    def kill(self, process):
        process.crash()
        self.seen["kill"] += 1

    def revive(self):
        shop = self.shop
        if shop.desk.server.process.poll() is not None:
            shop.desk = shop.desk.on(shop.vacancy.serve())
        for index, worker in enumerate(self.workers):
            if worker.poll() is not None:
                self.workers[index] = shop.vacancy.worker()
                # The living worker's too, so that some jobs run twice at once.
                shop.sql("UPDATE outbox SET leased_until = '-infinity' WHERE lease IS NOT NULL")

    def step(self):
        steps = {self.book: 6, self.pay_late: 2, self.pay_more: 3, self.refund: 4, self.cheat: 2, self.change: 1}
        steps |= {self.cancel: 1, self.fail_a_refund: 1, self.doom: 1, self.stripe.let_a_day_pass: 2}
        try:
            self.random.choices(list(steps), steps.values())[0]()
        except (OSError, http.client.HTTPException):
            assert self.shop.desk.server.process.wait(30) == -9, "only a server that was killed may fail to answer"
        self.revive()
        self.shop.hurry()
        with self.stripe.server.lock:
            for urls in self.urls.values():
                assert [self.stripe.session_at(url)["status"] for url in urls].count("open") <= 1

    def some_booking(self):
        return self.random.choice(self.bookings[-8:]) if self.bookings else self.hold()

    def hold(self):
        """With a key, whose holds have no limit. From then on the guest has only the token."""
        check_in = date(2027, 3, 1) + timedelta(next(self.arrivals))
        body = order(check_in, check_in + timedelta(3), hold=True)
        self.bookings.append(self.shop.desk.post(body).expect(201))
        return self.bookings[-1]

    def click(self, booking, **body):
        """Presses the button once or twice. Gives the address at which the guest arrives, if any."""
        clicks = range(self.random.choice([1, 2]))
        replies = together(lambda _: self.shop.as_guest(booking, "pay", guest=GUEST, **body), clicks)
        assert {reply.status for reply in replies} <= {200, 409, 422, 429, 503}, replies
        urls = [reply.json["url"] for reply in replies if reply.status == 200]
        self.urls.setdefault(booking["id"], set()).update(urls)
        return urls[-1] if urls else None

    def finish(self, url):
        way = self.random.choices(["card", "debit", "leaves"], [6, 1, 1])[0]
        if url and way != "leaves":
            self.stripe.pay(url, at_once=way == "card")

    def book(self):
        self.finish(self.click(self.hold()))

    def pay_late(self):
        """The payment lands as the hold lapses or is cancelled, and somebody else may want its rooms."""
        hold = self.hold()
        url = self.click(hold)
        ending = self.random.choice(["lapse", "lapse and lose", "lapse and lose", "cancel"])
        rival = order(hold["check_in"], hold["check_out"], source="rival")
        # Stripe answers nobody until both have happened.
        with self.stripe.server.lock:
            if ending == "cancel":
                self.shop.as_guest(hold, "cancel").expect(200)
            else:
                self.shop.lapse(hold)
            for _ in range(2 * (ending == "lapse and lose")):
                self.shop.desk.post(rival)
            self.finish(url)

    def pay_more(self):
        self.finish(self.click(self.some_booking(), amount=self.random.choice(["90", "100", "210"])))

    def cheat(self):
        self.shop.as_guest(self.some_booking(), "confirm", guest=GUEST)

    def change(self):
        booking = self.some_booking()
        self.shop.desk.change(booking, check_out=str(date.fromisoformat(booking["check_out"]) + timedelta(1)))

    def cancel(self):
        self.shop.as_guest(self.some_booking(), "cancel")

    def refund(self):
        booking = self.shop.desk.read(self.some_booking()).expect(200)
        amount, once = self.random.choice(["-10", "-45", "-90"]), str(uuid.uuid4())
        self.stripe.refund_status = self.random.choice(["succeeded", "pending"])
        if booking["transactions"]:
            self.refunds_asked[once] = booking["id"]
            body = {"amount": amount, "refunds": booking["transactions"][0]["id"]}
            replies = together(lambda _: enter(self.shop.desk, booking, once=once, **body), range(2))
            assert sorted(reply.status for reply in replies) in ([200, 201], [409, 409], [201, 409])

    def fail_a_refund(self):
        chance = self.random.random()
        with self.stripe.server.lock:
            if refunds := list(self.stripe.refunds.values()):
                self.stripe.fail(refunds[int(chance * len(refunds))])

    def doom(self):
        self.doomed.append(self.random.choice([*self.workers, self.shop.desk.server.process]))

    def calm_down(self):
        """Nothing more goes wrong, and every guest and bank makes up their mind."""
        with self.stripe.server.lock:
            self.stripe.mishap = lambda call: None
            self.stripe.let_a_day_pass()
        self.revive()

        def has_ended():
            with self.stripe.server.lock:
                for name, session in self.stripe.sessions.items():
                    self.stripe.run_out(f"/{name}")
                    if self.stripe.payments.get(session["payment_intent"], {}).get("status") == "processing":
                        self.stripe.settle(f"/{name}", succeeds=self.fate.random() < 0.7)
            return not self.shop.sql("SELECT 1 FROM card_sessions WHERE state <> 'ended'")

        self.shop.eventually(has_ended, "every session's end")
