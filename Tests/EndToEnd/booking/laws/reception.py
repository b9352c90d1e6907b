"""What the desk and a web shop do. Every request is tried as a dry run first."""

import uuid

from EndToEnd.booking.laws.turns import Deed, Effect, differing, facts, stays
from EndToEnd.inn import order, room
from EndToEnd.model.clock import DAY
from EndToEnd.model.ledger import ARRIVED
from EndToEnd.model.random_data import stay_of

DESK, SHOP = "Reception", "Web shop"
STEPS = ["confirm", "check-in", "check-out", "no-show", "cancel", "reinstate"]
EXPECTED_REFUSALS = ("unavailable", "invalid_transition")


def pick(world, where=lambda booking: True):
    """A booking that is not long over. Those from other systems are where writers meet."""
    recent = str(world.today - DAY * 2)
    wanted = filter(where, world.bookings.values())
    found = [each for each in wanted if each["check_out"] >= recent]
    weights = [1 if each["source"] == "direct" else 2 for each in found]
    return world.rng.choices(found, weights)[0] if found else None


def caller_for(world, booking):
    return SHOP if booking["source"] == "direct" and world.rng.random() < 0.3 else DESK


def random_force(world, caller):
    codes = [code for code in ("past", "sold_out") if world.rng.random() < 0.15]
    return {"force": codes} if caller == DESK else {}


def ask(world, caller, method, path, body):
    key = world.keys[caller]
    preview = world.request(method, path, body, key, dry_run="true")
    reply = world.request(method, path, body, key, headers={"Idempotency-Key": str(uuid.uuid4())})
    if reply.status >= 400:
        assert reply.json["code"] in EXPECTED_REFUSALS, (path, body, reply.json)
        assert preview.json == reply.json, (path, body)
    else:
        for name in ("status", "rooms", "total", "owed", "guest", "actions"):
            assert preview.expect(200)[name] == reply.json[name], (path, body, name)
    return reply


def deed_of(name, caller, body):
    origin = "desk" if caller == DESK else "guest"
    return Deed(name, origin, caller, may_oversell="sold_out" in body.get("force", []))


def write(world, name, caller, booking, body, effect, step=None):
    path = f"/bookings/{booking['id']}" + (f"/{step}" if step else "")
    reply = ask(world, caller, "POST" if step else "PATCH", path, body)
    if reply.status != 200:
        world.settle(Deed(f"{name} is refused"))
        world.seen.update(f"refused as {each['code']}" for each in reply.json.get("reasons", []))
        return reply
    deed = deed_of(name, caller, body)
    effect.forces_past = "past" in body.get("force", [])
    effect.conflict = {False} if caller == DESK else None
    deed.effects[booking["id"]] = effect
    world.settle(deed)
    memory = world.memories[booking["id"]]
    changed = differing(booking, world.bookings[booking["id"]])
    memory.changed_by_desk |= changed
    memory.of_unclear_origin -= changed
    memory.has_our_prices |= bool(effect.fields & {"check_in", "check_out", "extras", "bill"})
    return reply


def book(world):
    rng = world.rng
    caller = rng.choice([DESK, SHOP])
    check_in = world.today + DAY * rng.choice([0, 0, 1, 2, 5])
    rooms = []
    for _ in range(rng.choice([1, 1, 2])):
        more = rng.choice([{}, {}, {"extras": [{"code": "COT"}]}])
        rooms.append(room(rng.choice(["DBL", "STE"]), rng.choice(["FLEX", "SAVER"]), **more))
    body = order(check_in, check_in + DAY * rng.randint(1, 6), rooms, hold=rng.random() < 0.15)
    body |= {"guest": {"name": world.new_guest()}} | random_force(world, caller)
    reply = ask(world, caller, "POST", "/bookings", body)
    deed = deed_of("a booking", caller, body)
    deed.added = int(reply.status == 201)
    world.settle(deed)
    if deed.added:
        world.memories[reply.json["id"]].has_our_prices = True


def change_details(world):
    if not (booking := pick(world)):
        return
    field = world.rng.choice(["phone", "phone", "email", "name", "staff_note", "reference"])
    number = world.rng.randrange(10**6)
    value = f"desk{number}@example.com" if field == "email" else f"Desk {number}"
    is_the_guests = field in ("name", "email", "phone")
    body = {"guest": booking["guest"] | {field: value}} if is_the_guests else {field: value}
    reply = write(world, "new details", DESK, booking, body, Effect({field}, {field: value}))
    assert reply.status == 200, reply.json


def can_change(booking):
    return "change" in booking["actions"]


def change_dates(world):
    rng = world.rng
    if not (booking := pick(world, can_change)):
        return
    caller = caller_for(world, booking)
    check_in, check_out = stay_of(booking).values()
    if booking["status"] not in ARRIVED and rng.random() < 0.3:
        dates = {"check_in": str(min(check_out - DAY, check_in + DAY * rng.choice([-1, 1])))}
    else:
        shift = rng.choice([-4, -1, 1, 2])
        dates = {"check_out": str(max(check_in + DAY, check_out + DAY * shift))}
    body = dates | random_force(world, caller)
    write(world, "new dates", caller, booking, body, Effect(set(dates), dates))


def change_a_room(world):
    """Names each room by its id, in any order, and asks for something new in one of them."""
    rng = world.rng

    def has_a_night_left(booking):
        last_nights = [parts[-1]["check_out"] for parts in stays(booking).values()]
        return can_change(booking) and min(last_nights) > str(world.today)

    if not (booking := pick(world, has_a_night_left)):
        return
    asked = {}
    for stay, parts in stays(booking).items():
        asked[stay] = {name: parts[-1][name] for name in ("id", "room", "plan", "adults", "extras")}
    stay = rng.choice(list(asked))
    wish = asked[stay]
    field = rng.choice(["room", "room", "adults", "extras"])
    wish[field] = {
        "room": "STE" if wish["room"] == "DBL" else "DBL",
        "adults": wish["adults"] % 3 + 1,
        "extras": [] if wish["extras"] else [{"code": "COT", "count": 1}],
    }[field]

    # From no earlier than the last move, so that the other rooms are asked for as they are.
    check_in, check_out = stay_of(booking).values()
    latest_start = max(stay_of(part)["check_in"] for part in booking["rooms"])
    earliest = max(latest_start, world.today if booking["status"] in ARRIVED else check_in)
    first_night = rng.choice([earliest, earliest, max(earliest, check_out - DAY)])
    if first_night != check_in:
        first_night = max(first_night, world.today)
    body = {"rooms": rng.sample(list(asked.values()), len(asked))} | random_force(world, DESK)
    if first_night != check_in:
        body["from"] = str(first_night)
    keeps_prices = field == "room" and rng.random() < 0.3
    if keeps_prices:
        body["keep_prices"] = True
    has_our_prices = world.memories[booking["id"]].has_our_prices
    effect = Effect({field}, first_night=first_night, stay=stay)
    effect.may_reprice = has_our_prices and field != "extras" and not keeps_prices
    if not wish["plan"]:  # Booking.com's export names none.
        wish["plan"] = "FLEX"
        effect.fields.add("plan")
    if len(asked) == 1 and field != "extras":
        effect.results = {field: wish[field]}
    write(world, f"a new {field}", DESK, booking, body, effect)


def reprice(world):
    if booking := pick(world, can_change):
        effect = Effect({"bill"}, may_reprice=True)
        write(world, "reprice", caller_for(world, booking), booking, {"reprice": True}, effect)


def take_step(world, step, booking):
    """The booking's `actions` must have foretold whether the step can be taken."""
    rng = world.rng
    body = {}
    effect = Effect({"status"})
    if step == "check-out":
        body["waive"] = rng.random() < 0.4
    if step == "check-out" or (step, booking["status"]) == ("reinstate", "checked_out"):
        effect = Effect({"status", "bill", "penalty"}, may_reprice=True)
    if step in ("cancel", "no-show"):
        effect.fields.add("penalty")
    if step == "cancel" and step in booking["actions"]:
        effect.results = {"owed": booking["cancellation_fee"]}
    reply = write(world, step, DESK, booking, body, effect, step)
    has_moved_on = facts(world.bookings[booking["id"]])["status"] != booking["status"]
    is_possible = has_moved_on or reply.json.get("code") == "unavailable"
    assert is_possible == (step in booking["actions"]), (step, booking["actions"], reply.json)


def check_in(world):
    if booking := pick(world, lambda booking: "check-in" in booking["actions"]):
        take_step(world, "check-in", booking)


def any_step(world):
    step = world.rng.choice([*STEPS, "check-out", "reinstate"])
    is_blind = world.rng.random() < 0.2
    if booking := pick(world, lambda booking: is_blind or step in booking["actions"]):
        take_step(world, step, booking)
