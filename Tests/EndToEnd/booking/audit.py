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


def demand(booking, hotel):
    """What a booking takes, by (room type or extra, night), with turnover nights and the parts of wholes."""
    rooms = Counter()
    taken = Counter()
    for code, check_in, check_out, extras in stays_of(booking):
        for night in nights_of(check_in, check_out):
            rooms[code, night] += 1
            taken.update({(extra, night): count for extra, count in extras.items()})
    for (code, day), count in departures(booking).items():
        for night in nights_of(day, day + DAY * hotel.inventory.turnover(code)):
            rooms[code, night] += count
    for (code, night), count in rooms.items():
        taken[code, night] += count
        taken.update({(part, night): count * needed for part, needed in hotel.inventory.parts(code).items()})
    return taken


def capacity_of(hotel):
    rooms = {code: room["count"] for code, room in hotel.rooms.items()}
    return rooms | {code: extra["stock"] for code, extra in hotel.extras.items()}


def certain_spans(story):
    """(first revision, last revision, booking): when one booking's answers prove that it had its rooms."""
    for answer, following in zip(story, [*story[1:], None], strict=True):
        booking = answer.booking
        if booking["status"] not in TAKING_ROOMS:
            continue
        if following and following.booking["revision"] == booking["revision"]:
            continue
        outlived = following and following.booking["status"] in TAKING_ROOMS
        if booking["status"] == "held" and not outlived:
            last = booking["revision"]  # It may have lapsed at any time after.
        elif not following:
            last = math.inf
        elif following.retried:
            last = booking["revision"]
        else:
            last = following.booking["revision"] - 1
        yield booking["revision"], last, booking


def oversold(stories, hotel):
    """Replays one property in the order of its revisions, and returns each (revision, code, night) past capacity.

    Nights before today are left out, since reinstating a booking does not test them.
    """
    spans = [
        (first, last, demand(booking, hotel)) for story in stories for first, last, booking in certain_spans(story)
    ]
    events = [(first, False, taken) for first, _, taken in spans] + [(last, True, taken) for _, last, taken in spans]
    capacity = capacity_of(hotel)
    sold = Counter()
    found = []
    for revision, is_end, taken in sorted(events, key=lambda event: event[:2]):
        if is_end:
            sold -= taken
            continue
        sold += taken
        for code, night in taken:
            if night >= hotel.clock.today and sold[code, night] > capacity[code]:
                found.append((revision, code, night))
    return found
