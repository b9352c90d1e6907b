"""Delivers other systems' statements, with what the model expects of each."""

from dataclasses import dataclass

from EndToEnd.booking.laws.turns import Deed, Effect, differing, facts
from EndToEnd.model.ledger import ARRIVED, ENDED
from EndToEnd.model.statements import DATES, ROOM_FIELDS, judge


@dataclass
class Undoable:
    number: int
    turn: object
    memories: dict  # From before the import.


def verdict_on(world, key, last, stated):
    booking = world.bookings[key]
    memory = world.memories[key]
    unsettled = set(memory.of_unclear_origin)
    if booking["status"] in ARRIVED or len(booking["rooms"]) > 1:
        unsettled |= ROOM_FIELDS
    if memory.has_our_prices:
        unsettled.add("total")
    return judge(facts(booking), last, stated, memory.changed_by_desk, unsettled)


def effect_of(world, key, verdict, winning):
    """`winning` are the conflicts that go the writer's way."""
    booking = world.bookings[key]
    has_our_prices = world.memories[key].has_our_prices
    results = verdict.applied | winning
    fields = {*results, *verdict.unsettled}
    effect = Effect(fields, results)
    effect.may_reprice = bool(fields & {"total", *DATES} or has_our_prices and fields & ROOM_FIELDS)
    if booking["source"] == "direct" and fields & ROOM_FIELDS <= DATES:
        effect.may_reprice = False
    if not has_our_prices and "total" not in fields and not verdict.unsettled:
        effect.results["total"] = booking["total"]
    status = results.get("status")
    if status in ENDED and booking["left_on"]:
        # It takes an early check-out back, and so the nights that were given up.
        return Effect(fields | {"bill", "penalty"}, {"status": status}, may_reprice=True)
    if status in ENDED and booking["status"] == "confirmed" and not fields & ROOM_FIELDS:
        step = "cancel" if status == "cancelled" else "no-show"
        by_the_desk = world.request("POST", f"/bookings/{key}/{step}", dry_run="true")
        if by_the_desk.status == 200:
            effect.results["owed"] = by_the_desk.json["owed"]
    return effect


def note_cases(world, kind, verdicts):
    for key, verdict in verdicts.items():
        has_desk_work = bool(world.memories[key].changed_by_desk)
        world.seen[f"{kind} repeats itself after the desk"] += has_desk_work and not verdict.news
        world.seen[f"{kind} has news after the desk"] += has_desk_work and bool(verdict.applied)
        world.seen[f"{kind} contests the desk"] += bool(verdict.contested)
        world.seen[f"{kind} cancels a guest who has come"] += bool(verdict.barred)


def forget_the_desks_changes(world, turn, is_unclear=False):
    for old, new, _ in turn.pairs():
        memory = world.memories[old["id"]]
        changed = differing(old, new)
        memory.changed_by_desk -= changed
        memory.of_unclear_origin -= changed
        if is_unclear:
            memory.of_unclear_origin |= changed


def is_refused_as_overselling(world, name, reply, verdicts):
    """Only an edit of our own export is no fact, and only a later check-out in it takes rooms."""
    if reply.status == 200 or b"would be oversold" not in reply.body:
        return False
    assert name == "our export" and any("check_out" in verdict.news for verdict in verdicts.values()), reply.body
    world.settle(Deed("an edit would oversell"))
    return True


def load_sheet(world, name, text, verdicts, added=0, met=()):
    """Returns the turn in which it loaded, or None. `met` are bookings that it names first."""
    note_cases(world, "a sheet", verdicts)
    memories = world.remembered()
    has_conflicts = any(verdict.conflicts for verdict in verdicts.values())
    may_be_refused = has_conflicts or any(verdict.unsettled for verdict in verdicts.values())

    def deed_with(option):
        label = f"{name} with {option}" if option else name
        deed = Deed(label, "import", added=added, may_oversell=True)
        for key, verdict in verdicts.items():
            if verdict.news or key in met:
                winning = verdict.conflicts if option == "force" else {}
                deed.effects[key] = effect_of(world, key, verdict, winning)
                may_be_slept = bool(verdict.barred or verdict.unsettled)
                deed.effects[key].forces_past = option == "force" and may_be_slept
        return deed

    deed = deed_with(None)
    reply = world.load(text)
    context = f"{name}: {verdicts}\n{text}\n{reply.body[:1500]}"
    if reply.status == 200:
        assert not has_conflicts, f"a conflict went through unasked. {context}"
    elif is_refused_as_overselling(world, name, reply, verdicts):
        return None
    else:
        assert may_be_refused and reply.expect(422, "import_refused"), context
        world.settle(Deed(f"{name} is refused"))
        option = world.rng.choice(["keep_ours", "keep_ours", "force"])
        world.seen[option] += 1
        deed = deed_with(option)
        reply = world.load(text, **{option: "true"})
        if is_refused_as_overselling(world, name, reply, verdicts):
            return None
        assert reply.status == 200, f"{option} did not settle it: {reply.body[:1500]}. {context}"
    turn = world.settle(deed)
    world.undoable = Undoable(reply.json["id"], turn, memories)
    return turn


def send_revision(world, key, verdict, is_first, send):
    """`key` is None for a stay that nobody has stated yet."""
    deed = Deed("a revision", "channel", added=int(key is None), may_oversell=True)
    if key:
        note_cases(world, "a channel", {key: verdict})
    if key and (verdict.news or is_first):
        effect = deed.effects[key] = effect_of(world, key, verdict, verdict.contested)
        if verdict.conflicts:
            effect.conflict = {True}
        elif verdict.unsettled:
            effect.conflict = {True, key in world.view.in_conflict}
    send()
    world.undoable = None
    return world.settle(deed)
