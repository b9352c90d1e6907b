"""What the manager does: settings, prices, a calendar, exports that come back, and undo."""

import csv
import io
from collections import Counter
from datetime import date

from EndToEnd.booking.audit import capacity_of
from EndToEnd.booking.laws import news
from EndToEnd.booking.laws.laws import taken
from EndToEnd.booking.laws.turns import CHOICES, DETAILS, Deed, Effect, differing, facts, slept
from EndToEnd.booking.laws.world import settings_by
from EndToEnd.channels.far_end import calendar_of
from EndToEnd.model.clock import DAY
from EndToEnd.model.hotel import sheet
from EndToEnd.model.statements import Verdict


def change_settings(world):
    settings = settings_by(world.rng.choice)
    number = world.request("PUT", "/settings", settings).expect(200)["id"]
    earlier = world.hotel.settings
    world.hotel.configure(settings)
    world.settle(Deed("new settings"))
    if world.rng.random() < 0.3:
        world.request("POST", f"/imports/{number}/undo", force="true").expect(200)
        world.hotel.configure(earlier)
        world.settle(Deed("settings are undone"))


def change_prices(world):
    span = {"from": world.today - DAY * 5, "to": world.today + DAY * 20}
    prices = {"price_1": world.rng.randint(40, 69), "price": world.rng.randint(70, 180)}
    world.load(sheet([{"room": "*", "plan": "FLEX"} | span | prices])).expect(200)
    world.settle(Deed("new prices"))


def load_calendar(world):
    """The hut's owner is there two nights in three, and the calendar drops what is over."""
    arrivals = [date(2027, 1, 4) + DAY * 3 * number for number in range(30)]
    events = [(day, day + DAY * 2) for day in arrivals if day + DAY * 2 > world.today]
    world.load(calendar_of(*events), room="HUT", feed="owner").expect(200)
    world.settle(Deed("a calendar"))


def load_a_strangers_sheet(world):
    """Rows that would replace a guest of ours, merge two, or misread money."""
    ours = [each for each in world.bookings.values() if each["source"] == "direct"]
    if not ours:
        return
    row = {"reference": "X-1", "room": "DBL", "check_in": "2027-08-01", "nights": 2, "total": 200}
    reference = world.rng.choice(ours)["reference"]
    flaws = [
        {"reference": reference, "source": "agency"},
        {"reference": reference, "guest_name": "A Stranger"},
        {"reference": "4.01E+09"},
        {"currency": "GBP"},
    ]
    option = world.rng.choice([{}, {"force": "true"}, {"keep_ours": "true"}])
    world.load(sheet([row | world.rng.choice(flaws)]), **option).expect(422, "import_refused")
    world.settle(Deed("a stranger's sheet"))


class Exports:
    """Our own exports, which are kept and loaded again days later, edited or not."""

    def __init__(self):
        self.kept = []
        self.edits = set()

    def load_one(self, world):
        rng = world.rng
        if not self.kept or rng.random() < 0.4:
            text = world.vacancy.run("export", "inn", "--what", "bookings").stdout
            by_reference = {each["reference"]: each for each in world.bookings.values()}
            self.kept.append((list(csv.DictReader(io.StringIO(text))), by_reference))
        rows, then = rng.choice(self.kept[-4:])
        # A booking that an undo has removed since would rightly come back.
        rows = [dict(row) for row in rows if then[row["reference"]]["id"] in world.bookings]
        if not rows:
            return
        listed = [then[row["reference"]] for row in rows]
        is_old = any(differing(each, world.bookings[each["id"]]) for each in listed)
        world.seen["an old export" if is_old else "a fresh export"] += 1
        verdicts = {}
        if rng.random() < 0.5:
            edited = rng.choice(listed[-8:] + listed[:8])
            verdicts[edited["id"]] = self.edit(world, rows, edited)
        turn = news.load_sheet(world, "our export", sheet(rows), verdicts)
        if turn:
            news.forget_the_desks_changes(world, turn, is_unclear=True)

    def edit(self, world, rows, booking):
        edits = [("guest_email", f"edited{world.rng.randrange(10**6)}@example.com")]
        if booking["status"] == "confirmed":
            edits.append(("status", "cancelled"))
        if booking["status"] == "confirmed" and len(booking["rooms"]) == 1:
            edits.append(("check_out", str(date.fromisoformat(booking["check_out"]) + DAY)))
        column, value = world.rng.choice(edits)
        for row in rows:
            if row["reference"] == booking["reference"]:
                row[column] = value
        if column == "check_out":
            world.memories[booking["id"]].has_our_prices = True
        name = column.removeprefix("guest_")
        last = facts(booking)
        verdict = news.verdict_on(world, booking["id"], last, last | {name: value})
        # An edit that was loaded before may be no news, and an export does not know who has
        # changed a field since.
        edit = (booking["id"], booking["revision"], name, value)
        if edit in self.edits:
            return Verdict(unsettled=verdict.news)
        self.edits.add(edit)
        if name in verdict.applied and name in differing(booking, world.bookings[booking["id"]]):
            return Verdict(unsettled=verdict.news)
        return verdict


def undo(world):
    """Takes back the last sheet of bookings, unless that would undo someone else."""
    if not (undoable := world.undoable):
        return
    world.undoable = None
    before, after = undoable.turn.before.bookings, undoable.turn.after.bookings
    now = world.bookings
    added = after.keys() - before.keys()
    altered = {key for key in before if differing(before[key], after[key])}
    written_since = {key for key in after if after[key]["revision"] != now[key]["revision"]}
    concerned = added | undoable.turn.deed.effects.keys()
    if not concerned:
        return

    reply = world.request("POST", f"/imports/{undoable.number}/undo")
    if reply.status != 200:
        restored = {key: each for key, each in world.bookings.items() if key not in added}
        restored |= {key: before[key] for key in altered}
        has_cause = concerned & written_since or would_harm(world, restored)
        assert has_cause, f"the undo is refused for no cause: {reply.body}"
        world.settle(Deed("an undo is refused"))
        return

    for key in added | altered:
        history = [entry["text"] for entry in now[key]["history"]]
        assert not differing(after[key], now[key]), f"the undo went over a later change: {history}"
    deed = Deed("an undo", "import", removed=added)
    for key in concerned - added:
        deed.effects[key] = Effect()
    for key in altered:
        fields = {*DETAILS, *CHOICES, "bill", "penalty"}
        deed.effects[key] = Effect(fields, facts(before[key]), may_reprice=True)
        # What was forced on the past can be taken back, and so can nights that were added when already past.
        old_end, new_end = (str(facts(each[key])["check_out"]) for each in (before, after))
        added_past_nights = old_end < new_end <= str(undoable.turn.before.today)
        deed.effects[key].forces_past = undoable.turn.deed.effects[key].forces_past or added_past_nights
    news.forget_the_desks_changes(world, world.settle(deed), is_unclear=True)
    for key in after.keys() - added:
        world.memories[key].statements = undoable.memories[key].statements


def would_harm(world, restored):
    """Whether these bookings would oversell a night, or differ on one that has been slept."""
    gained = taken(restored.values(), world.hotel)
    had = taken(world.bookings.values(), world.hotel)
    capacity = Counter(capacity_of(world.hotel))
    if any(gained[key] > max(had[key], capacity[key[0]]) for key in gained):
        return True
    today = world.today
    return any(slept(restored[key], today) != slept(world.bookings[key], today) for key in restored)
