"""Judges what a simulation's clients were told, without trusting the product's own counts."""

from collections import Counter
from dataclasses import dataclass

from EndToEnd.model.clock import nights_of
from EndToEnd.model.random_data import stay_of


@dataclass
class Answer:
    booking: dict
    retried: bool  # An earlier attempt, whose answer was lost, may be the one that took effect.


def demand(booking):
    return Counter((room["room"], night) for room in booking["rooms"] for night in nights_of(**stay_of(booking)))


def certain_spans(story):
    """(first revision, last revision, demand): when one booking's answers prove that it had its rooms."""
    for index, answer in enumerate(story):
        booking, later = answer.booking, story[index + 1 :]
        if booking["status"] not in ("held", "confirmed"):
            continue
        if booking["status"] == "held" and not any(each.booking["status"] in ("held", "confirmed") for each in later):
            last = booking["revision"]  # It may have lapsed at any time after.
        elif not later:
            last = float("inf")
        else:
            last = booking["revision"] if later[0].retried else later[0].booking["revision"] - 1
        if not later or later[0].booking["revision"] > booking["revision"]:
            yield booking["revision"], last, demand(booking)


def oversold(stories, capacity):
    """Replays one property in the order of its revisions, and returns each (revision, room, night) past capacity."""
    spans = [span for story in stories for span in certain_spans(story)]
    events = [(first, 0, rooms) for first, _, rooms in spans] + [(last, 1, rooms) for _, last, rooms in spans]
    sold, found = Counter(), []
    for revision, ends, rooms in sorted(events, key=lambda event: event[:2]):
        if ends:
            sold -= rooms
        else:
            sold += rooms
            found += [(revision, room, night) for room, night in rooms if sold[room, night] > capacity[room]]
    return found
