"""A hotel that takes cards, with its booking page open. A page on another origin stands for Stripe's own."""

from Browser.booking_desk import APRIL, Desk, reserve
from Browser.hotel import EVERYTHING, P
from EndToEnd.channels.far_end import FarEnd, Reply
from EndToEnd.channels.linked import ENVIRONMENT
from EndToEnd.money.stripe_stand_in import KEY, Stripe
from harness import wait_until
from harness.ports import free_port

TERMS = {"terms_url": "https://example.com/terms", "privacy_url": "https://example.com/privacy"}


class StripeWithPages(Stripe):
    def __init__(self):
        super().__init__()
        self.server = FarEnd(self)
        self.pages = FarEnd(lambda call: Reply(200, "Checkout"))

    def open_session(self, form):
        session = super().open_session(form)
        session["url"] = f"{self.pages.url}/{session['id']}"
        return session


class CardDesk(Desk):
    """The flexible plan asks for 30% at booking, and the rest 14 days before."""

    def __init__(self, vacancy, browser, stripe, query=APRIL, **settings):
        port = free_port()
        vacancy.env |= ENVIRONMENT | {"VACANCY_PUBLIC_URL": f"http://127.0.0.1:{port}"}
        super().__init__(vacancy, browser, query, port, **{"plans": EVERYTHING["plans"]} | TERMS | settings)
        self.sql = vacancy.database.sql
        self.stripe = stripe
        self.connect({"name": "cards", "kind": "stripe", "url": stripe.server.url, "api_key": KEY})

    def connect(self, connection):
        self.server.request("POST", f"{P}/connections", connection, key=self.key).expect(201)

    def book(self, room="DBL"):
        self.browser.click(reserve(room, "FLEX"))
        self.browser.click("[name=accept_terms]")
        self.give_details()
        return self.at_stripe()

    def at_stripe(self):
        """Waits for the browser to arrive there, and gives the session's address."""
        wait_until(lambda: self.browser.url.startswith(self.stripe.pages.url), "Stripe's page")
        return self.browser.url

    def come_back(self, session, way="success_url"):
        self.browser.open(self.stripe.forms[self.stripe.session_at(session)["id"]][way])

    def pay(self, session):
        """Also makes the worker look now, and not in a few seconds."""
        self.stripe.pay(session)
        self.sql("UPDATE outbox SET due_at = now() WHERE state = 'waiting' AND due_at > now()")
        self.sql("NOTIFY vacancy_outbox")
