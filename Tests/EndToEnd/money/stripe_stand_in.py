"""Plays Stripe: Checkout sessions, their payments and refunds. It sends no webhook.

Whatever a correct caller would never send is kept in `objections`.
"""

import copy
import re
import time
from urllib.parse import urlsplit

import stripe
from EndToEnd.channels.far_end import DROP, Reply
from EndToEnd.money.sdk_types import InvalidParameter, nested, typed
from stripe import params
from stripe.params import checkout

KEY = "rk_test_made_up"
# What amounts must be a multiple of, and the least that can be charged, in Stripe's units.
STEPS = {"isk": 100, "ugx": 100, "bhd": 10, "jod": 10, "kwd": 10, "omr": 10, "tnd": 10}
MINIMUM = 50

# What can go wrong with a call. The last three come after it has had its effect.
UNHEARD, BUSY, KEPT_ERROR, ANSWER_LOST, LATE_ERROR, LATE_KEPT_ERROR = MISHAPS = range(1, 7)


def error(status, code=None, kind="invalid_request_error"):
    return Reply(status, {"error": {"type": kind, "code": code, "message": f"Something about {KEY}"}})


class Refused(Exception):
    """Stripe keeps nothing under the idempotency key of a call that it does not begin."""


class Stripe:
    """One account. `mishap` is asked about each call, and gives one of MISHAPS or nothing."""

    def __init__(self, name="a"):
        self.name = name
        self.keys = {KEY}
        self.sessions, self.payments, self.refunds = {}, {}, {}
        self.forms = {}
        self.kept_answers = {}
        self.objections = []
        self.mishap = lambda call: None
        self.refund_status = "succeeded"
        self.routes = [
            ("POST", "checkout/sessions", checkout.SessionCreateParams, self.open_session),
            ("GET", r"checkout/sessions/(\w+)", checkout.SessionRetrieveParams, self.reader(self.sessions)),
            ("POST", r"checkout/sessions/(\w+)/expire", checkout.SessionExpireParams, self.expire_session),
            ("GET", r"payment_intents/(\w+)", params.PaymentIntentRetrieveParams, self.reader(self.payments)),
            ("POST", "refunds", params.RefundCreateParams, self.make_refund),
            ("GET", "refunds", params.RefundListParams, self.list_refunds),
            ("GET", r"refunds/(\w+)", params.RefundRetrieveParams, self.reader(self.refunds)),
        ]

    # What guests, banks and time do

    def session_at(self, url):
        return self.sessions[url.rsplit("/", 1)[1]]

    def pay(self, url, at_once=True):
        """Returns the payment, or nothing if the session is no longer open."""
        with self.server.lock:
            session = self.session_at(url)
            if session["status"] != "open":
                return None
            payment = self.add(self.payments, "pi", object="payment_intent", status="processing")
            payment |= {"amount": session["amount_total"], "currency": session["currency"]}
            session |= {"status": "complete", "payment_intent": payment["id"], "url": None}
            if at_once:
                self.settle(url, succeeds=True)
            return payment

    def settle(self, url, succeeds):
        with self.server.lock:
            session = self.session_at(url)
            self.payments[session["payment_intent"]]["status"] = "succeeded" if succeeds else "requires_payment_method"
            session["payment_status"] = "paid" if succeeds else "unpaid"

    def run_out(self, url):
        with self.server.lock:
            if (session := self.session_at(url))["status"] == "open":
                session |= {"status": "expired", "url": None}

    def fail(self, refund):
        with self.server.lock:
            refund |= {"status": "failed", "failure_reason": "expired_or_canceled_card"}

    def let_a_day_pass(self):
        with self.server.lock:
            self.kept_answers.clear()

    def refunded(self, payment_id):
        refunds = [each for each in self.refunds.values() if each["payment_intent"] == payment_id]
        return sum(each["amount"] for each in refunds if each["status"] != "failed")

    # The API

    def __call__(self, call):
        if call.headers.get("authorization", "").removeprefix("Bearer ") not in self.keys:
            return error(401)
        mishap = self.mishap(call)
        if mishap in (UNHEARD, BUSY):
            return DROP if mishap == UNHEARD else error(429, "rate_limit")
        key = call.headers.get("idempotency-key")
        if key in self.kept_answers:
            request, reply = self.kept_answers[key]
            if request != (call.path, call.body):
                self.objections.append(f"the key {key} came with other parameters")
                return error(400, kind="idempotency_error")
        else:
            try:
                reply = None if mishap == KEPT_ERROR else Reply(200, copy.deepcopy(self.answer(call)))
            except Refused as refusal:
                return error(*refusal.args)
            if mishap in (KEPT_ERROR, LATE_KEPT_ERROR):
                reply = error(500, kind="api_error")
            if key:
                self.kept_answers[key] = ((call.path, call.body), reply)
        return {ANSWER_LOST: DROP, LATE_ERROR: Reply(502, "<h1>Bad gateway</h1>")}.get(mishap, reply)

    def answer(self, call):
        self.require(call.headers.get("stripe-version") == stripe.api_version, "the version is not the SDK's")
        address = urlsplit(call.path)
        if call.method == "POST":
            self.require(call.headers.get("content-type") == "application/x-www-form-urlencoded", "it is no form")
        for method, path, parameters, handle in self.routes:
            if method == call.method and (match := re.fullmatch(f"/v1/{path}", address.path)):
                makes_something = method == "POST" and not match.groups()
                self.require("idempotency-key" in call.headers or not makes_something, "it has no idempotency key")
                try:
                    form = typed(nested(call.body.decode() or address.query), parameters)
                except InvalidParameter as fault:
                    self.require(False, str(fault))
                return handle(form, *match.groups())
        return self.require(False, f"there is no {call.method} {address.path}")

    def require(self, condition, objection):
        if not condition:
            self.objections.append(objection)
            raise Refused(400)

    def add(self, things, prefix, **members):
        thing = {"id": f"{prefix}_{self.name}{len(things)}", "created": int(time.time()), **members}
        things[thing["id"]] = thing
        return thing

    @staticmethod
    def reader(things, missing=404):
        def read(_form, name):
            if name not in things:
                raise Refused(missing, "resource_missing")
            return things[name]

        return read

    def open_session(self, form):
        self.require(form["mode"] == "payment" and "success_url" in form, "it is no hosted payment")
        if not 1800 <= form["expires_at"] - time.time() <= 86400:
            raise Refused(400, "parameter_invalid_integer")
        [line] = form["line_items"]
        currency, amount = line["price_data"]["currency"], line["price_data"]["unit_amount"] * line["quantity"]
        self.require(currency.islower() and amount % STEPS.get(currency, 1) == 0, f"{amount} {currency} is no amount")
        if amount < MINIMUM:
            raise Refused(400, "amount_too_small")
        session = self.add(self.sessions, "cs", object="checkout.session", status="open", payment_status="unpaid")
        session |= {name: form.get(name) for name in ("mode", "expires_at", "success_url", "client_reference_id")}
        session |= {"amount_total": amount, "currency": currency, "payment_intent": None}
        session["url"] = f"https://checkout.example.com/{session['id']}"
        self.forms[session["id"]] = form
        return session

    def expire_session(self, form, name):
        session = self.reader(self.sessions)(form, name)
        if session["status"] != "open":
            raise Refused(400)
        session |= {"status": "expired", "url": None}
        return session

    def make_refund(self, form):
        payment = self.reader(self.payments, missing=400)(form, form["payment_intent"])
        amount = form["amount"]
        self.require(amount > 0 and amount % STEPS.get(payment["currency"], 1) == 0, f"{amount} is no amount")
        if payment.get("is_disputed"):
            raise Refused(400, "charge_disputed")
        self.require(amount <= payment["amount"] - self.refunded(payment["id"]), "the refund passes its payment")
        refund = self.add(self.refunds, "re", object="refund", status=self.refund_status, amount=amount)
        refund |= {"currency": payment["currency"], "payment_intent": payment["id"], "metadata": form.get("metadata")}
        return refund

    def list_refunds(self, form):
        """Its pages are short, so that a caller has to turn them."""
        payment = self.reader(self.payments, missing=400)(form, form["payment_intent"])
        found = [each for each in reversed(self.refunds.values()) if each["payment_intent"] == payment["id"]]
        if "starting_after" in form:
            found = found[found.index(self.refunds[form["starting_after"]]) + 1 :]
        return {"object": "list", "url": "/v1/refunds", "data": found[:2], "has_more": len(found) > 2}
