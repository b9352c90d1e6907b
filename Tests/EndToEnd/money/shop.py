"""A property that takes cards, with its stand-in for Stripe."""

from EndToEnd.channels.linked import Linked
from EndToEnd.inn import GUEST, order
from EndToEnd.money.stripe_stand_in import KEY, Stripe
from EndToEnd.money.till import DEPOSIT, THREE_NIGHTS
from harness import wait_until

PUBLIC_URL = "https://book.example.com"


class Shop(Linked):
    def start(self, **settings):
        """Its one double costs 100 a night, of which 30% is due at booking."""
        self.vacancy.env["VACANCY_PUBLIC_URL"] = PUBLIC_URL
        self.open(**{"plans": DEPOSIT, "rooms": [{"code": "DBL", "count": 1}], "public_booking": "confirm"} | settings)
        self.stripe = self.account("a")
        self.connect({"name": "cards", "kind": "stripe", "url": self.stripe.server.url, "api_key": KEY})
        return self

    def account(self, name):
        stripe = Stripe(name)
        stripe.server = self.far_end(stripe)
        self.stand_ins.append(stripe)
        return stripe

    def hold(self, *stay, **more):
        """By a caller without a key, who has not given their name yet."""
        body = order(*stay or THREE_NIGHTS, hold=True)
        del body["guest"]
        return self.desk.using(None).post(body | more).expect(201)

    def as_guest(self, booking, action, **body):
        return self.desk.using(booking["token"]).act(booking, action, body)

    def session(self, booking, **body):
        return self.as_guest(booking, "pay", **{"guest": GUEST} | body).expect(200)["url"]

    def paid_booking(self):
        """A worker must be running. Gives the booking, whose first transaction is 90.00 through Stripe."""
        hold = self.hold()
        self.stripe.pay(self.session(hold))
        return hold | self.until(hold, status="confirmed")

    def lapse(self, hold):
        lapsing = "UPDATE bookings SET expires_at = now() - interval '1 second' WHERE id = %s AND status = 'held'"
        self.sql(lapsing, hold["id"])

    def hurry(self):
        """Makes every job due, in place of waiting for it."""
        self.sql("UPDATE outbox SET due_at = now() WHERE state = 'waiting' AND due_at > now()")
        self.sql("NOTIFY vacancy_outbox")

    def eventually(self, condition, what):
        return wait_until(lambda: condition() or self.hurry(), what, timeout=60)

    def until(self, booking, **fields):
        def matching():
            found = self.desk.read(booking).expect(200)
            return found if all(found[name] == value for name, value in fields.items()) else None

        return self.eventually(matching, f"a booking with {fields}")

    def until_sessions_have_ended(self):
        self.eventually(lambda: not self.sql("SELECT 1 FROM card_sessions WHERE state <> 'ended'"), "the sessions' end")
