"""The clerk's steps from one status to another."""

from EndToEnd.model import desk as model
from EndToEnd.model import penalties
from EndToEnd.model.ledger import ENDED


def step(clerk, action, old, body=None, **changes):
    if old:
        clerk.settle(action, clerk.desk.act(old.shown, action, body), old, old.but(**changes))


def confirm(clerk):
    step(clerk, "confirm", clerk.pick("held"), status="confirmed", was_confirmed=True)


def check_in(clerk):
    step(clerk, "check-in", clerk.pick("confirmed", where=clerk.is_due), status="checked_in")


def check_out(clerk):
    def all_have_slept(booking):
        return all(min(beds) < clerk.today for beds in booking.rooms)

    if not (old := clerk.pick("checked_in", where=all_have_slept)):
        return
    body = {"waive": clerk.rng.random() < 0.4}
    new = model.checked_out(old, clerk.today, body["waive"])
    clerk.settle("check-out", clerk.desk.act(old.shown, "check-out", body), old, new, body=body)


def end(clerk, action, status, old, fee):
    if not old:
        return
    if old.status == "held" or clerk.rng.random() < 0.7:
        step(clerk, action, old, status=status, penalty=fee(clerk.hotel, old))
        return
    penalty = clerk.rng.choice([0, 2500])
    minimum = min(old.minimum_penalty, penalty)
    body = {"penalty": clerk.hotel.written(penalty)}
    step(clerk, action, old, body, status=status, penalty=penalty, minimum_penalty=minimum)


def cancel(clerk):
    end(clerk, "cancel", "cancelled", clerk.pick("held", "confirmed"), penalties.cancellation_fee)


def no_show(clerk):
    due = clerk.pick("confirmed", where=clerk.is_due)
    end(clerk, "no-show", "no_show", due, penalties.no_show_fee)


def reinstate(clerk):
    statuses = clerk.rng.choice([ENDED, ENDED, ["checked_out"]])
    if not (old := clerk.pick(*statuses, where=lambda booking: booking.check_out > clerk.today)):
        return
    force = ["sold_out"] * (clerk.rng.random() < 0.1)
    new, reasons = model.reinstated(clerk.ledger, old)
    reply = clerk.desk.act(old.shown, "reinstate", {"force": force})
    clerk.settle("reinstate", reply, old, new, reasons, force)
