"""A report's figures, counted night by night from a ledger."""

from collections import Counter, defaultdict

from EndToEnd.model.ledger import ENDED, TAKING_ROOMS

SOLD = TAKING_ROOMS[1:]
COUNTS = ("sold", "guest_nights", "cancelled")
AMOUNTS = ("revenue", "net_revenue")


def key_of(booking, night, bed, by):
    keys = {
        "day": str(night),
        "month": f"{night:%Y-%m}",
        "room": bed.room,
        "plan": bed.plan,
        "source": booking.source.lower(),
        "country": booking.country,
    }
    return keys[by]


def tallies(ledger, nights, by):
    """By key, a count of each figure and of each ("charges", code)."""
    found = defaultdict(Counter)
    for booking in ledger.bookings:
        for beds in map(booking.kept, booking.rooms):
            for night in beds.keys() & set(nights):
                add_night(found, ledger.hotel, booking, night, beds[night], by)
    return found


def add_night(found, hotel, booking, night, bed, by):
    row = found[key_of(booking, night, bed, by)]
    parts = hotel.inventory.parts(bed.room)
    rooms = sum(parts.values()) if parts and by != "room" else 1
    if booking.status in ENDED and booking.was_confirmed:
        row["cancelled"] += rooms
    if booking.status not in SOLD:
        return
    row.update(sold=rooms, guest_nights=bed.adults)
    row.update(revenue=bed.price, net_revenue=bed.price - bed.included)
    row.update({("charges", code): amount for code, amount in bed.lines.items()})
    if by == "room":
        for part, needed in parts.items():
            found[part]["sold"] += needed


def rows(ledger, nights, by):
    """The rows that have anything sold or cancelled, by key."""
    written = ledger.hotel.written
    found = {}
    for key, tally in tallies(ledger, nights, by).items():
        row = {name: tally[name] for name in COUNTS}
        row |= {name: written(tally[name]) for name in AMOUNTS}
        row["charges"] = {name[1]: written(tally[name]) for name in tally if name[0] == "charges"}
        if row["sold"] or row["cancelled"]:
            found[key] = row
    return found


def penalties(ledger):
    """Over all time: whatever is owed, and not for a night that is kept."""
    found = 0
    for booking in ledger.bookings:
        if booking.status in SOLD:
            kept = [bed for beds in booking.rooms for bed in booking.kept(beds).values()]
            found += booking.owed - sum(bed.total for bed in kept)
        elif booking.status in ENDED:
            found += booking.owed
    return found
