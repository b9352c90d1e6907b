"""One turn of the simulation: what a writer set out to do, and the hotel before and after."""

from dataclasses import dataclass, field
from datetime import date

from EndToEnd.model.ledger import ARRIVED

DETAILS = ("status", "reference", "staff_note", "name", "email", "phone", "check_in", "check_out")
CHOICES = ("room", "plan", "adults", "extras")


@dataclass
class View:
    """All that the desk can see at one moment."""

    today: date
    bookings: dict  # By id.
    findings: list
    past_by_day: dict
    past_by_room: list

    @property
    def in_conflict(self):
        return {each["booking"] for each in self.findings if each["kind"] == "booking_conflict"}


@dataclass
class Effect:
    """What a writer may do to one booking."""

    fields: set = field(default_factory=set)  # The facts that it names, and `bill` or `penalty`.
    results: dict = field(default_factory=dict)  # The facts that must hold afterwards.
    first_night: date = date.min  # Earlier nights are not its business.
    stay: int | None = None  # Nor are the other rooms, if it is about this one.
    may_reprice: bool = False
    forces_past: bool = False
    # Whether `check` must list a conflict afterwards. With both answers, either will do.
    conflict: set | None = None

    def reaches(self, stay, night):
        return self.stay in (None, stay) and night >= self.first_night


@dataclass
class Deed:
    """With no effects, it must leave every booking exactly as it was."""

    name: str
    origin: str | None = None
    by: str | None = None
    effects: dict = field(default_factory=dict)  # By the booking's id.
    added: int = 0
    removed: set = field(default_factory=set)
    may_oversell: bool = False


@dataclass
class Turn:
    deed: Deed
    before: View
    after: View
    events: list
    hotel: object

    def pairs(self):
        """Each booking that is there before and after, and what the deed may do to it."""
        for key, old in self.before.bookings.items():
            if key in self.after.bookings:
                yield old, self.after.bookings[key], self.deed.effects.get(key, Effect())


def stays(booking):
    """The parts of each room's stay, by the id of its first part."""
    found = {}
    for part in booking["rooms"]:
        if not part["continues"]:
            parts = found[part["id"]] = []
        parts.append(part)
    return found


def nights(booking):
    """Each night's price, discount and choices, by (stay, night)."""
    found = {}
    for stay, parts in stays(booking).items():
        for part in parts:
            choices = {name: part[name] for name in CHOICES}
            for night in part["nights"]:
                found[stay, date.fromisoformat(night["date"])] = night | choices
    return found


def slept(booking, today):
    if booking["status"] not in ARRIVED:
        return {}
    end = min(today, date.fromisoformat(booking["left_on"] or str(today)))
    return {key: line for key, line in nights(booking).items() if key[1] < end}


def bill(booking):
    """Its rooms, less what they show of the rest of the hotel."""
    return [part | {"rooms_left": None} for part in booking["rooms"]]


def facts(booking):
    """Flat, as a sheet would state them. The room and the party are those of its last part."""
    guest = booking["guest"] or {}
    last_part = booking["rooms"][-1]
    own = ("status", "reference", "staff_note", "check_in", "check_out", "total", "owed")
    return {
        **{name: booking[name] for name in own},
        **{name: guest.get(name) for name in ("name", "email", "phone")},
        **{name: last_part[name] for name in ("room", "plan", "adults")},
        "bill": bill(booking),
    }


def differing(old, new):
    """The names of the facts that differ."""
    before = facts(old)
    return {name for name, value in facts(new).items() if value != before[name]}
