"""The clerk's changes to a booking of one room."""

from dataclasses import replace

from EndToEnd.booking.desk_days import as_request
from EndToEnd.model import desk as model
from EndToEnd.model import penalties
from EndToEnd.model.clock import DAY, nights_of


def has_moved(booking):
    return any(len({bed.choice for bed in beds.values()}) > 1 for beds in booking.rooms)


def changeable(clerk, where=lambda booking: True):
    def fits(booking):
        return len(booking.rooms) == 1 and booking.check_out > clerk.today and where(booking)

    return clerk.pick("held", "confirmed", "checked_in", where=fits)


def change(clerk, operation, old, outcome, body, force):
    new, reasons = outcome
    reasons = model.with_no_price(reasons, new.rooms[0], force)
    penalty = None
    if old.status != "held" and clerk.rng.random() < 0.1:
        penalty = clerk.rng.choice([0, 90_000])
        body = body | {"penalty": clerk.hotel.written(penalty)}
    if all(bed.price is not None for bed in new.rooms[0].values()):
        is_agreed = any("price" in each for each in body.get("rooms", []))
        minimum = penalties.minimum_after_a_change(clerk.hotel, old, new, is_agreed)
        new.minimum_penalty = minimum if penalty is None else penalty
    reply = clerk.desk.change(old.shown, force=force, **body)
    clerk.settle(operation, reply, old, new, reasons, force, body)


def random_wish(clerk, before, may_change_plan):
    other = clerk.random_bed()
    wishes = [
        replace(before, room=other.room),
        replace(before, room=other.room),
        replace(before, adults=other.adults),
        replace(before, cots=1 - before.cots),
        replace(other, plan=other.plan if may_change_plan else before.plan),
    ]
    return clerk.rng.choice([each for each in wishes if each.choice != before.choice])


def move(clerk):
    """Another room, plan, party or extra, for the whole stay or from a night on."""
    rng = clerk.rng
    if not (old := changeable(clerk, lambda booking: not has_moved(booking))):
        return
    usual_night = max(clerk.today, old.check_in) if old.status == "checked_in" else old.check_in
    first_night = rng.choice([usual_night, *nights_of(old.check_in + DAY, old.check_out)[-2:]])
    if first_night < clerk.today and old.status != "checked_in":
        first_night = usual_night
    before = old.rooms[0][first_night]
    wish = random_wish(clerk, before, may_change_plan=first_night == old.check_in)
    body = {"rooms": [as_request(wish)]}
    if first_night != usual_night:
        body["from"] = str(first_night)
    agreed_price = rng.choice([4000, *[None] * 6])
    if agreed_price:
        body["rooms"][0]["price"] = clerk.hotel.written(agreed_price)
    keep_prices = wish.adults == before.adults and not agreed_price and rng.random() < 0.3
    if keep_prices:
        body["keep_prices"] = True
    outcome = model.moved(clerk.ledger, old, wish, first_night, keep_prices, agreed_price)
    change(clerk, "move", old, outcome, body, clerk.random_force())


def change_dates(clerk):
    rng = clerk.rng
    if not (old := changeable(clerk)):
        return
    check_in = old.check_in
    if old.status != "checked_in" and not has_moved(old) and rng.random() < 0.4:
        check_in += DAY * rng.choice([-2, -1, 1, 2, 8])
    # A stay that has begun may be cut back into the past.
    check_out = max(clerk.today - DAY * 2, check_in) + DAY * rng.randint(1, 7)
    if (check_in, check_out) == (old.check_in, old.check_out):
        return
    # Which part's rules of length a moved stay must meet is left open.
    force = clerk.random_force() + ["min_stay"] * has_moved(old)
    outcome = model.with_dates(clerk.ledger, old, check_in, check_out)
    body = {"check_in": str(check_in), "check_out": str(check_out)}
    change(clerk, "dates", old, outcome, body, force)


def reprice(clerk):
    def fits(booking):
        beds = booking.rooms[0].values()
        return all(bed.adults <= clerk.hotel.max_guests(bed.room) for bed in beds)

    if not (old := changeable(clerk, fits)):
        return
    new, reasons = model.repriced(clerk.ledger, old)
    is_unpriced = any(bed.price is None for bed in new.rooms[0].values())
    if is_unpriced or new.total != old.total:
        change(clerk, "reprice", old, (new, reasons), {"reprice": True}, [])
