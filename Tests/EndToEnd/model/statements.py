"""What becomes of another system's statement about a booking: only its news is applied."""

from dataclasses import dataclass, field

from EndToEnd.model.ledger import ARRIVED, ENDED

PROGRESS = ["confirmed", "checked_in", "checked_out"]
DATES = {"check_in", "check_out"}
ROOM_FIELDS = DATES | {"room", "plan", "adults", "total"}


@dataclass
class Verdict:
    """The news, each by field with its stated value."""

    applied: dict = field(default_factory=dict)
    # The desk has changed these too. A sheet is refused, and a channel wins.
    contested: dict = field(default_factory=dict)
    # These would free a room that a guest has entered. A channel does not win.
    barred: dict = field(default_factory=dict)
    # The model does not say what becomes of these. The laws still bind them.
    unsettled: dict = field(default_factory=dict)

    @property
    def conflicts(self):
        return self.contested | self.barred

    @property
    def news(self):
        return self.applied | self.conflicts | self.unsettled


def judge(ours, last, stated, changed_by_desk, unsettled):
    """`last` is what the same writer stated before, or else the booking as it was first loaded."""
    verdict = Verdict()
    news = {name: value for name, value in stated.items() if value != last.get(name)}
    merged = ours | news
    if merged["check_in"] >= merged["check_out"]:
        # One side's arrival and the other's departure leave no night, so one side gets both.
        is_the_desks = DATES & changed_by_desk and not DATES & unsettled
        dates = verdict.contested if is_the_desks else verdict.unsettled
        dates |= {name: stated[name] for name in DATES}
        news = {name: news[name] for name in news.keys() - DATES}
    for name, value in news.items():
        if name == "status" and {value, ours[name]} <= set(PROGRESS):
            verdict.applied[name] = max(value, ours[name], key=PROGRESS.index)
        elif name == "status" and value in ENDED and ours[name] in ARRIVED:
            verdict.barred[name] = value
        elif name in unsettled:
            verdict.unsettled[name] = value
        elif name in changed_by_desk and ours[name] not in (value, last.get(name)):
            verdict.contested[name] = value
        else:
            verdict.applied[name] = value
    return verdict
