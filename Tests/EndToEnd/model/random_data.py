"""Random hotels, and the sheets that fill them."""

from datetime import date

from EndToEnd.model.clock import DAY, WEEKDAYS, Clock
from EndToEnd.model.hotel import CLOSURES, COUNTS, LENGTHS, Hotel, sheet
from EndToEnd.model.random_features import FEATURES
from EndToEnd.model.random_settings import Dice, random_settings

PRICED_DAYS = range(-8, 110)


def random_hotel(rng, code, now, features=()):
    """A model hotel with these of FEATURES, and the files that make the same one in the product."""
    settings = random_settings(rng, code, now)
    dice = Dice(rng, settings["currency"], Clock(settings, now).today)
    for name, add in FEATURES.items():
        if name in features:
            add(dice, settings)
    hotel = Hotel(settings, now)

    rows = opening_prices(rng, hotel)
    if "seasons" in features:
        rows += [season_row(dice, hotel) for _ in range(4)]
    rows += [random_row(rng, hotel) for _ in range(25 + 4 * len(hotel.products))]
    if "price_columns" in features:
        for _ in range(12):
            rows.insert(rng.randint(0, len(rows)), price_column_row(dice, hotel))
    allotments = [allotment_row(rng, hotel) for _ in range(14 if "allotments" in features else 0)]
    rows += allotments
    rows += [yield_row(rng, hotel) for _ in range(4 if "yield" in features else 0)]
    hotel.apply(rows)

    bookings = [imported_booking(rng, hotel) for _ in range(rng.randint(1, 8))]
    bookings += [pick_up(rng, hotel, row) for row in allotments[::2]]
    if "gaps" in features or "yield" in features:
        bookings += bookings_around_gaps(rng, hotel)
    bookings = [{"reference": f"B{number}"} | booking for number, booking in enumerate(bookings)]
    hotel.follow_rules()
    return hotel, [settings, sheet_for(hotel, rows), sheet_for(hotel, bookings)]


def sheet_for(hotel, rows):
    return sheet([{"property": hotel.code} | row for row in rows])


def random_day(rng, hotel):
    """Mostly a priced day, with extra weight on the ends of months and of the booking window."""
    clock = hotel.clock
    day = clock.today + DAY * rng.randint(0, 75)
    edges = [clock.first_day, min(clock.last_day, clock.today + DAY * PRICED_DAYS[-1]) - DAY * 3, day.replace(day=1)]
    return rng.choice(edges) + DAY * rng.randint(-2, 2) if rng.random() < 0.3 else day


def opening_prices(rng, hotel):
    dice = Dice(rng, hotel.currency, hotel.clock.today)
    span = {"from": dice.today + DAY * PRICED_DAYS[0], "to": dice.today + DAY * PRICED_DAYS[-1]}
    return [
        {"room": room, "plan": plan, **span, "price": dice.amount(6000, 14000)}
        for room, plan in hotel.products
        if not hotel.parent(plan)
    ]


def random_row(rng, hotel):
    dice = Dice(rng, hotel.currency, hotel.clock.today)
    room, plan = rng.choice(hotel.products)
    first = random_day(rng, hotel)
    kind = rng.choice(["price"] * 4 + ["closure", "length", "length", "lengths", "count", "label"])
    more_days = rng.choice([0, 1, 3, 10, 35] if kind == "price" else [0, 0, 0, 1, 2, 3, 12])
    row = {"room": room, "plan": plan, "from": first, "to": first + DAY * more_days}
    if more_days > 7 and rng.random() < 0.5:
        row["days"] = " ".join(name[:3] for name in rng.sample(WEEKDAYS, rng.randint(1, 3)))
    if kind == "price":
        column = rng.choice(["price", f"price_{rng.randint(1, hotel.max_guests(room))}"])
        row |= {"plan": hotel.lineage(plan)[-1], column: "-" if rng.random() < 0.1 else dice.amount(4000, 20000)}
    elif kind == "closure":
        row[rng.choice(CLOSURES)] = rng.choice(["yes", "yes", "no", "-"])
    elif kind == "length":
        column = rng.choice(LENGTHS)
        row[column] = rng.choice([0, "-", 2, 3, 4, 7, 45] if column.startswith("min") else [0, "-", 3, 7, 14, 29, 45])
    elif kind == "lengths":
        row["stay_lengths"] = rng.choice(["7 14 21", "2-4", "1 3-5 30", "0", "none", "-"])
    elif kind == "count":
        del row["plan"]
        row[rng.choice(COUNTS)] = rng.choice([0, 1, 2, 5, "-"])
    else:
        del row["room"], row["plan"]
        row["label"] = rng.choice(["Harbour fair", "春分の日", 'The "long" weekend, again', "-"])
    return row


def loaded_product(rng, hotel):
    room, plan = rng.choice(hotel.products)
    return {"room": room, "plan": hotel.lineage(plan)[-1]}


def season_row(dice, hotel):
    rng = dice.rng
    row = loaded_product(rng, hotel) | {"season": rng.choice(hotel.settings["seasons"])["code"]}
    return row | {"price": dice.amount(6000, 20000)} | dice.some(0.3, days="fri sat")


def price_column_row(dice, hotel):
    rng = dice.rng
    first = random_day(rng, hotel)
    row = loaded_product(rng, hotel) | {"from": first, "to": first + DAY * rng.choice([3, 10, 35])}
    per_person = {"price_per_person": dice.amount(3000, 9000)}
    if hotel.standard_guests(row["room"]) > 1:
        per_person |= dice.some(0.6, single_supplement=dice.amount(500, 3000))
    sign = rng.choice(["+", "-", ""])
    cells = [
        per_person,
        {"price_per_week": dice.amount(40_000, 120_000)},
        {"price_change": f"{sign}{rng.choice([5, 10, 12.5])}%"},
        {"price_change": sign + hotel.written(rng.randint(1, 200))},
    ]
    return row | rng.choice(cells) | dice.some(0.2, days="mon tue sun")


def allotment_row(rng, hotel):
    """Some are larger than the hotel, so the sheet must be forced."""
    of_groups = [product for product in hotel.products if product[1] in ("WED", "TOUR")]
    room, plan = rng.choice(rng.choice([of_groups, of_groups, hotel.products]))
    first = random_day(rng, hotel)
    span = {"from": first, "to": first + DAY * rng.choice([0, 2, 6, 20, 40])}
    return {"room": room, "plan": plan, **span, "allotment": rng.choice([0, 1, 1, 2, 2, 3, "-"])}


def yield_row(rng, hotel):
    first = random_day(rng, hotel)
    span = {"from": first, "to": first + DAY * rng.choice([0, 2, 6])}
    return {"room": rng.choice(list(hotel.rooms)), **span, "yield": rng.choice(["no", "no", "yes", "-"])}


def pick_up(rng, hotel, allotment):
    check_in = allotment["from"] + DAY * rng.randint(-2, 2)
    return sold(hotel, allotment["room"], check_in, rng.randint(1, 6), 1, allotment["plan"])


def sold(hotel, room, check_in, nights, rooms, plan=None):
    """Tells the model of a booking, and returns its row of a booking sheet."""
    check_out = check_in + DAY * nights
    hotel.inventory.sell(room, check_in, check_out, rooms, plan=plan)
    row = {"room": room, "check_in": check_in, "check_out": check_out, "rooms": rooms}
    return row | ({"plan": plan} if plan else {})


def imported_booking(rng, hotel):
    return sold(hotel, rng.choice(list(hotel.rooms)), random_day(rng, hotel), rng.randint(1, 6), rng.randint(1, 2))


def bookings_around_gaps(rng, hotel):
    """Fills a room type now and then, with a few nights left between."""
    room = rng.choice(list(hotel.rooms))
    turnover = hotel.inventory.turnover(room)
    check_in = hotel.clock.today - DAY
    rows = []
    while check_in < hotel.clock.today + DAY * 70:
        nights = rng.randint(1, 3)
        rows.append(sold(hotel, room, check_in, nights, hotel.rooms[room]["count"]))
        check_in += DAY * (nights + 2 * turnover + rng.randint(1, 5))
    return rows


def stay_of(fields):
    """The dates of an answer, as parameters."""
    return {name: date.fromisoformat(fields[name]) for name in ("check_in", "check_out")}
