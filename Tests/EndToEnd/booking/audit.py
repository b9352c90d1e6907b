"""Judges what a simulation's clients were told, without trusting the product's own counts."""

import math
from collections import Counter
from dataclasses import dataclass
from datetime import date

from EndToEnd.model.clock import DAY, nights_of
from EndToEnd.model.ledger import TAKING_ROOMS
from EndToEnd.model.random_data import stay_of


@dataclass
class Answer:
    booking: dict
    retried: bool  # An earlier attempt, whose answer was lost, may be the one that took effect.


def left_on(booking):
    return date.fromisoformat(booking.get("left_on") or str(date.max))


def rooms_entered(booking):
    return [room for room in booking["rooms"] if stay_of(room)["check_in"] <= left_on(booking)]


def stays_of(booking):
    """Each room's (room type, check-in, check-out, extras), cut short by an early departure."""
    for room in rooms_entered(booking):
        check_in, check_out = stay_of(room).values()
        extras = {extra["code"]: extra["count"] for extra in room.get("extras", [])}
        yield room["room"], check_in, min(check_out, left_on(booking)), extras


def departures(booking):
    """By (room type, day). A guest who stays on in the same room type has not left it."""
    following_rooms = [*rooms_entered(booking)[1:], {}]
    leaving = Counter()
    for (code, _, check_out, _), following in zip(stays_of(booking), following_rooms, strict=True):
        stays_on = following.get("continues") and following["room"] == code
        if not stays_on:
            leaving[code, check_out] += 1
    return leaving


def picked_up(booking, hotel):
    """The rooms that a booking takes, by (room type, plan, night), with turnover nights."""
    entered = rooms_entered(booking)
    rooms = Counter()
    for room, following in zip(entered, [*entered[1:], {}], strict=True):
        check_in, check_out = stay_of(room).values()
        stays_on = following.get("continues") and following["room"] == room["room"]
        turnover = 0 if stays_on else hotel.inventory.turnover(room["room"])
        end = min(check_out, left_on(booking)) + DAY * turnover
        rooms.update((room["room"], room["plan"], night) for night in nights_of(check_in, end))
    return rooms


def demand(booking, hotel):
    """What a booking takes, by (what, night), with turnover nights and the parts of wholes.

    That is a room type, an extra, an allotment as (room type, plan), or the rooms that
    allotments leave to general sale as (room type, None).
    """
    inventory = hotel.inventory
    taken = Counter()
    for _, check_in, check_out, extras in stays_of(booking):
        for night in nights_of(check_in, check_out):
            taken.update({(extra, night): count for extra, count in extras.items()})
    for (code, plan, night), count in picked_up(booking, hotel).items():
        is_allotted = inventory.allotment(code, plan, night) is not None
        if is_allotted:
            taken[(code, plan), night] += count
        for bed, needed in {code: 1, **inventory.parts(code)}.items():
            taken[bed, night] += count * needed
            if not is_allotted and inventory.kept(bed, night):
                taken[(bed, None), night] += count * needed
    return taken


def limit_of(hotel, what, night):
    """Of a key of `demand`. It takes a hotel with no bookings, whose allotments never change."""
    if isinstance(what, str):
        return capacity_of(hotel)[what]
    room, plan = what
    if plan:
        return hotel.inventory.allotment(room, plan, night)
    return capacity_of(hotel)[room] - hotel.inventory.kept(room, night)


def capacity_of(hotel):
    rooms = {code: room["count"] for code, room in hotel.rooms.items()}
    return rooms | {code: extra["stock"] for code, extra in hotel.extras.items()}


@dataclass
class Span:
    """Revisions during which one booking's answers prove that it had its rooms."""

    first: int
    last: float
    taken: Counter
    gained: Counter  # What the write that began it took, and was tested for.
    untested: Counter  # What it has only because a reinstatement does not test past nights.


def last_certain_revision(booking, following):
    outlived = following and following.booking["status"] in TAKING_ROOMS
    if booking["status"] == "held" and not outlived:
        return booking["revision"]  # It may have lapsed at any time after.
    if not following:
        return math.inf
    return booking["revision"] if following.retried else following.booking["revision"] - 1


def certain_spans(story, hotel):
    had = Counter()
    untested = Counter()
    has_ended = False
    for answer, following in zip(story, [*story[1:], None], strict=True):
        booking = answer.booking
        if booking["status"] not in TAKING_ROOMS:
            had = Counter()
            has_ended = True
            continue
        if following and following.booking["revision"] == booking["revision"]:
            continue
        taken = demand(booking, hotel)
        gained = taken - had
        if has_ended:
            untested = Counter({key: taken[key] for key in taken if key[1] < hotel.clock.today})
            gained -= untested
        untested = untested & taken
        last = last_certain_revision(booking, following)
        yield Span(booking["revision"], last, taken, gained, untested)
        had = taken
        has_ended = False


def untested_nights(stories, hotel):
    """Each past (code, night) that a reinstated booking still takes."""
    spans = [span for story in stories for span in certain_spans(story, hotel)]
    return {key for span in spans if span.last == math.inf for key in span.untested}


def oversold(stories, hotel):
    """Replays a property's revisions, and returns each (revision, code, night) past capacity.

    Only a reinstatement may oversell, and only a night that has passed.
    """
    spans = [span for story in stories for span in certain_spans(story, hotel)]
    starts = [(span.first, False, span) for span in spans]
    ends = [(span.last, True, span) for span in spans]

    sold = Counter()
    untested = Counter()
    found = []
    for revision, is_end, span in sorted(starts + ends, key=lambda event: event[:2]):
        if is_end:
            sold -= span.taken
            untested -= span.untested
            continue
        sold += span.taken
        untested += span.untested
        for key in span.taken:
            code, night = key
            excused = 0 if span.gained[key] else untested[key]
            if sold[key] - excused > limit_of(hotel, code, night):
                found.append((revision, code, night))
    return found


def oversold_in(findings):
    """Each (room type, night) that the findings of a check call oversold."""
    found = set()
    for finding in findings:
        for dates in finding["dates"] if finding["kind"] == "oversold" else []:
            first, last = (date.fromisoformat(dates[end]) for end in ("from", "to"))
            found |= {(finding["room"], night) for night in nights_of(first, last + DAY)}
    return found
