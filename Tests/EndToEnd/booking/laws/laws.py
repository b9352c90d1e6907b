"""The five laws of a booking after its sale. Each must hold of every turn, whoever took it."""

from collections import Counter
from decimal import Decimal

from EndToEnd.booking.audit import capacity_of, demand, oversold_in
from EndToEnd.booking.laws.turns import (
    CHOICES,
    DETAILS,
    bill,
    differing,
    facts,
    nights,
    slept,
    stays,
)
from EndToEnd.model.ledger import TAKING_ROOMS
from EndToEnd.model.statements import ROOM_FIELDS

PRICING_FIELDS = ROOM_FIELDS | {*CHOICES, "bill"}
RECORDED_AS = {"name": "guest", "email": "guest", "phone": "guest"} | {
    name: name for name in ("check_in", "check_out", "reference", "staff_note")
}


def amount(booking, name):
    return Decimal(booking[name] or 0)


def shared_nights(old, new):
    after = nights(new)
    return [(key, line, after[key]) for key, line in nights(old).items() if key in after]


def what_was_agreed_stays(turn):
    for old, new, effect in turn.pairs():
        name = old["reference"]
        if not effect.fields & PRICING_FIELDS:
            assert not differing(old, new) & {"bill", "total"}, f"{name} has another bill"
        if effect.stay is not None:
            for stay in stays(old).keys() - {effect.stay}:
                totals = [[part["total"] for part in stays(each)[stay]] for each in (old, new)]
                assert totals[0] == totals[1], f"another room of {name} has another total"
        for key, before, after in shared_nights(old, new):
            if not (effect.may_reprice and effect.reaches(*key)):
                assert after["price"] == before["price"], f"{name} has another price on {key}"
        assert_no_penalty_is_dodged(turn.deed, old, new, effect)


def assert_no_penalty_is_dodged(deed, old, new, effect):
    name = old["reference"]
    minimum = amount(new, "minimum_penalty")
    if new["status"] in TAKING_ROOMS:
        assert amount(new, "owed") == max(amount(new, "total"), minimum), f"{name} owes another sum"
    if "penalty" in effect.fields:
        return
    # Our own export is no other system, so an edit of it is held to the desk's rule.
    if deed.origin in ("import", "channel") and not deed.name.startswith("our export"):
        assert minimum <= amount(old, "minimum_penalty"), f"{name} has a higher minimum penalty"
    else:
        assert amount(new, "owed") >= amount(old, "cancellation_fee"), f"{name} dodged a penalty"


def lasting(booking):
    """Without what follows the clock or the rest of the hotel."""
    return booking | {"actions": None, "cancellation_fee": None, "rooms": bill(booking)}


def each_writer_changes_only_its_own(turn):
    for old, new, effect in turn.pairs():
        name = old["reference"]
        if old["id"] not in turn.deed.effects:
            changed = {key for key, value in lasting(new).items() if value != lasting(old)[key]}
            assert not changed, f"{name} has another {changed}, and there was no news of it"
        assert differing(old, new) & set(DETAILS) <= effect.fields, f"{name} has other details"
        for key, before, after in shared_nights(old, new):
            changed = {choice for choice in CHOICES if before[choice] != after[choice]}
            allowed = effect.fields if effect.reaches(*key) else set()
            # A room that came with no plan gets the only one there is when it is priced again.
            if before["plan"] is None and effect.fields & PRICING_FIELDS:
                changed.discard("plan")
            assert changed <= allowed, f"{name} has another {changed} on {key}"
        keeps_its_ids = stays(new).keys() <= stays(old).keys()
        assert keeps_its_ids or "check_in" in effect.fields, f"{name} has new ids"
        results = {each: facts(new)[each] for each in effect.results}
        assert results == effect.results, f"{name} missed news"

        is_listed = old["id"] in turn.after.in_conflict
        expected = effect.conflict or {old["id"] in turn.before.in_conflict}
        assert is_listed in expected, f"whether {name} is listed as in conflict"
        assert bool(new["conflicts"]) == is_listed, f"{name} and the findings disagree"


def has_an_open_past(booking, was_slept, today):
    """Nobody is known to have slept the past nights of a booking that was never checked in."""
    return any(key[1] < today and key not in was_slept for key in nights(booking))


def the_past_is_closed(turn):
    before, after = turn.before, turn.after
    today = before.today
    may_differ = False
    for old, new, effect in turn.pairs():
        was_slept = slept(old, today)
        if not effect.forces_past:
            still_slept = {key: slept(new, today).get(key) for key in was_slept}
            assert still_slept == was_slept, f"{old['reference']} has other slept nights"
        if was_slept and not effect.forces_past:
            assert new["check_in"] == old["check_in"], f"{old['reference']} has another arrival"
        if differing(old, new):
            is_open = any(has_an_open_past(each, was_slept, today) for each in (old, new))
            # What is owed above a total falls on the day of departure.
            has_left = min(old["left_on"] or old["check_out"], new["check_out"]) < str(today)
            owes_otherwise = has_left and differing(old, new) & {"owed", "total", "check_out"}
            may_differ |= bool(effect.forces_past or is_open or owes_otherwise)
    everyone = before.bookings | after.bookings
    for key in before.bookings.keys() ^ after.bookings.keys():
        may_differ |= has_an_open_past(everyone[key], {}, today)
    if may_differ:
        return
    for day, row in before.past_by_day.items():
        assert after.past_by_day[day] == row, f"the report on {day} has changed"
    if after.today == today:
        assert after.past_by_room == before.past_by_room, "the report by room has changed"


def taken(bookings, hotel):
    standing = [each for each in bookings if each["status"] in TAKING_ROOMS]
    return sum((demand(booking, hotel) for booking in standing), Counter())


def nothing_is_lost_or_sold_twice(turn):
    before, after, hotel = turn.before, turn.after, turn.hotel
    assert before.bookings.keys() - after.bookings.keys() == turn.deed.removed, "a booking is lost"
    added = after.bookings.keys() - before.bookings.keys()
    assert len(added) == turn.deed.added, "a stay is not one booking"

    capacity = capacity_of(hotel)
    had = taken(before.bookings.values(), hotel)
    has = taken(after.bookings.values(), hotel)
    overdrawn = {key for key in has if has[key] > capacity[key[0]] and key[1] >= after.today}
    worsened = {key for key in overdrawn if has[key] > had[key]}
    unnamed = set() if turn.deed.may_oversell else worsened
    assert not unnamed, f"{unnamed} is sold twice, and nobody named it"
    overdrawn_rooms = {key for key in overdrawn if key[0] in hotel.rooms}
    listed = {key for key in oversold_in(after.findings) if key[0] in hotel.rooms}
    assert listed == overdrawn_rooms, "the desk's first page does not show what is oversold"


def every_change_is_on_record(turn):
    deed = turn.deed
    told = {}
    for event in turn.events:
        if event["type"].startswith("booking.") and event["type"] != "booking.oversold":
            told[event["data"]["id"]] = event["data"]["origin"]
    assert set(told.values()) <= {deed.origin}, "an event has another origin"
    come_or_gone = turn.before.bookings.keys() ^ turn.after.bookings.keys()
    assert come_or_gone <= told.keys(), "an event is missing"

    for key in turn.after.bookings.keys() - turn.before.bookings.keys():
        assert_is_latest_entry(turn.after.bookings[key], deed)
    for old, new, _ in turn.pairs():
        name = old["reference"]
        known = len(old["history"])
        assert new["history"][:known] == old["history"], f"the history of {name} was rewritten"
        if not differing(old, new):
            continue
        assert len(new["history"]) == known + 1, f"{name} changed, and needs one more entry"
        assert new["id"] in told, f"{name} changed with no event"
        assert_is_latest_entry(new, deed)
        expected = {RECORDED_AS[each] for each in differing(old, new) & RECORDED_AS.keys()}
        for _, before, after in shared_nights(old, new):
            if any(before[choice] != after[choice] for choice in CHOICES):
                expected.add("rooms")
        recorded = set(new["history"][-1].get("changed", []))
        assert expected <= recorded, f"{name} does not say what changed"


def assert_is_latest_entry(booking, deed):
    entry = booking["history"][-1]
    shown = (entry["status"], entry["total"], entry["origin"])
    assert shown == (booking["status"], booking["total"], deed.origin), f"the entry is {entry}"
    assert entry["text"] and deed.by in (None, entry.get("by")), f"the entry is {entry}"


LAWS = [
    what_was_agreed_stays,
    each_writer_changes_only_its_own,
    the_past_is_closed,
    nothing_is_lost_or_sold_twice,
    every_change_is_on_record,
]
