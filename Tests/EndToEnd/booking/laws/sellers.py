"""Other systems that sell the hotel: an agency with a plain sheet, and Booking.com.

Booking.com speaks through its export, through Channex, or through both.
"""

from dataclasses import dataclass
from datetime import date
from functools import partial

from EndToEnd.booking.laws import news
from EndToEnd.model.clock import DAY
from EndToEnd.model.hotel import sheet
from EndToEnd.model.ledger import ARRIVED, ENDED

NOT_EXPORTED = ("email", "plan")
BOOKING_COM_STATUS = {"confirmed": "ok", "cancelled": "cancelled_by_guest", "no_show": "no_show"}


@dataclass
class Sale:
    number: str
    truth: dict  # The facts, as the seller has them.
    key: str | None = None  # Our booking's id, once there is one.
    is_on_channex: bool = False


def new_sale(world, number):
    rng = world.rng
    check_in = world.today + DAY * rng.choice([-1, 0, 0, 1, 1, 2, 4])
    truth = {
        "status": rng.choice(["confirmed"] * 9 + ["cancelled"]),
        "name": world.new_guest(),
        "email": f"guest{number}@example.com",
        "phone": f"555 {number}",
        "room": rng.choice(["DBL", "DBL", "STE"]),
        "plan": "FLEX",
        "adults": 2,
        "check_in": str(check_in),
        "check_out": str(check_in + DAY * rng.randint(2, 6)),
        "total": f"{rng.randint(150, 700)}.01",
    }
    return Sale(str(number), truth)


def develop(world, sale, endings):
    """Something happens at the seller's, most often where the desk has been at work."""
    rng = world.rng
    truth = sale.truth
    check_in, check_out = (date.fromisoformat(truth[name]) for name in ("check_in", "check_out"))
    total = {"total": f"{rng.randint(150, 700)}.02"}
    longer_or_shorter = max(check_in + DAY, check_out + DAY * rng.choice([-2, -1, 1, 3]))
    changes = {
        "phone": {"phone": f"555 {rng.randrange(10**6)}"},
        "room": {"room": "STE" if truth["room"] == "DBL" else "DBL"},
        "adults": {"adults": truth["adults"] % 3 + 1},
        "check_in": {"check_in": str(min(check_out - DAY, check_in + DAY * rng.choice([-1, 1])))},
        "check_out": {"check_out": str(longer_or_shorter)} | rng.choice([{}, total]),
        "total": total,
        "status": {"status": rng.choice(endings)},
    }
    disputed = sorted(changes.keys() & world.memories[sale.key].changed_by_desk)
    truth |= changes[rng.choice([*changes, "phone", *disputed * 3])]


def pick(world, sales):
    """Most often one that the desk has worked on, since that is where writers meet."""
    weights = [1 + 3 * len(world.memories[each.key].changed_by_desk) for each in sales]
    return world.rng.choices(sales, weights)[0]


def live_ones(world, sales):
    recent = str(world.today - DAY)
    loaded = [each for each in sales if each.key in world.bookings]
    return [each for each in loaded if each.truth["check_out"] >= recent]


def verdicts_on(world, writer, statements):
    found = {}
    for sale, stated in statements:
        if sale.key in world.bookings:
            memory = world.memories[sale.key]
            last = memory.statements.get(writer, memory.first_loaded)
            found[sale.key] = news.verdict_on(world, sale.key, last, stated)
    return found


def remember(world, writer, statements, turn):
    news.forget_the_desks_changes(world, turn)
    added = turn.after.bookings.keys() - turn.before.bookings.keys()
    by_name = {world.bookings[key]["guest"]["name"]: key for key in added}
    for sale, stated in statements:
        if sale.key not in world.bookings:
            sale.key = by_name[sale.truth["name"]]
            world.memories[sale.key].first_loaded = stated
            booking = world.bookings[sale.key]
            owed = "0.00" if stated["status"] in ENDED else stated["total"]
            assert booking["owed"] == owed, booking
        memory = world.memories[sale.key]
        memory.statements[writer] = memory.statements.get(writer, memory.first_loaded) | stated


def load_sales(world, writer, statements, text):
    verdicts = verdicts_on(world, writer, statements)
    met = [key for key in verdicts if writer not in world.memories[key].statements]
    world.seen["a sheet meets a channel's booking"] += len(met)
    turn = news.load_sheet(world, writer, text, verdicts, len(statements) - len(verdicts), met)
    remember(world, writer, statements, turn)


class Agency:
    def __init__(self):
        self.sales = []

    def send_sheet(self, world):
        """It lists every sale each time, most of them with no news."""
        rng = world.rng
        live = live_ones(world, self.sales)
        for _ in range(rng.choice([0, 1, 2]) if live else 0):
            sale = pick(world, live)
            has_come = world.bookings[sale.key]["status"] in ARRIVED
            develop(world, sale, ["cancelled", "no_show", "confirmed", *["checked_in"] * has_come])
        if len(live) < 4:
            self.sales.append(new_sale(world, 100 + len(self.sales)))
        statements = [(sale, dict(sale.truth)) for sale in self.sales]
        load_sales(world, "the agency's sheet", statements, sheet(list(map(self.row, self.sales))))

    def row(self, sale):
        row = {"reference": f"A-{sale.number}", "source": "agency"}
        for name, value in sale.truth.items():
            row[f"guest_{name}" if name in ("name", "email", "phone") else name] = value
        return row


class BookingCom:
    def __init__(self):
        self.sales = []

    def standing(self, world):
        live = live_ones(world, self.sales)
        return [each for each in live if each.truth["status"] == "confirmed"]

    def sell(self, world):
        self.sales.append(new_sale(world, 4_000_100 + len(self.sales)))
        return self.sales[-1]

    def send_export(self, world):
        unlinked = [each for each in self.standing(world) if not each.is_on_channex]
        if unlinked and world.rng.random() < 0.6:
            develop(world, pick(world, unlinked), ["cancelled", "no_show"])
        if len(unlinked) < 2:
            self.sell(world)
        statements = []
        for sale in self.sales:
            stated = {name: value for name, value in sale.truth.items() if name not in NOT_EXPORTED}
            statements.append((sale, stated))
        text = sheet(list(map(self.row, self.sales)))
        load_sales(world, "Booking.com's export", statements, text)

    def row(self, sale):
        truth = sale.truth
        return {
            "Book number": sale.number,
            "Booked by": truth["name"],
            "Guest name(s)": truth["name"],
            "Check-in": truth["check_in"],
            "Check-out": truth["check_out"],
            "Booked on": "2026-12-01 10:15:00",
            "Status": BOOKING_COM_STATUS[truth["status"]],
            "Rooms": 1,
            "Persons": truth["adults"],
            "Price": f"{truth['total']} EUR",
            "Commission %": 15,
            "Phone number": truth["phone"],
            "Unit type": truth["room"],
        }

    def send_revision(self, world):
        rng = world.rng
        standing = self.standing(world)
        if len(standing) < 2 or rng.random() < 0.15:
            sale = self.sell(world)
            sale.truth["status"] = "confirmed"
        else:
            sale = pick(world, standing)
        if sale.is_on_channex and rng.random() < 0.8:
            develop(world, sale, ["cancelled"])
        statements = [(sale, dict(sale.truth))]
        verdict = verdicts_on(world, "Channex", statements).get(sale.key)
        is_first = not sale.is_on_channex
        world.seen["a channel meets a sheet's booking"] += is_first and bool(sale.key)
        send = partial(self.revise, world, sale)
        turn = news.send_revision(world, sale.key, verdict, is_first, send)
        sale.is_on_channex = True
        remember(world, "Channex", statements, turn)

    def revise(self, world, sale):
        truth = sale.truth
        party = {"adults": truth["adults"], "children": 0, "infants": 0}
        stay = (f"{truth['room']}/FLEX", truth["check_in"], truth["check_out"])
        room = world.channex.room(*stay, occupancy=party, amount=truth["total"], days={})
        name, surname = truth["name"].split()
        customer = {"name": name, "surname": surname}
        customer |= {"mail": truth["email"], "phone": truth["phone"]}
        status = "modified" if sale.is_on_channex else "new"
        world.send_to_channex(
            f"channex-{sale.number}",
            "cancelled" if truth["status"] == "cancelled" else status,
            room,
            ota_reservation_code=sale.number,
            customer=customer,
            amount=truth["total"],
        )
