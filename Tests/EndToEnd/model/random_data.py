"""Random hotels, the sheets that fill them, and the questions that guests ask of them."""

from datetime import date

from EndToEnd.model.clock import DAY, WEEKDAYS
from EndToEnd.model.hotel import CLOSURES, COUNTS, LENGTHS, Hotel, sheet
from EndToEnd.model.random_settings import Dice, random_settings

PRICED_DAYS = range(-8, 110)


def random_hotel(rng, code, now):
    """A model hotel, and the files that make the same one in the product."""
    hotel = Hotel(random_settings(rng, code, now), now)
    rows = opening_prices(rng, hotel) + [random_row(rng, hotel) for _ in range(25 + 4 * len(hotel.products))]
    hotel.apply(rows)
    bookings = [imported_booking(rng, hotel, f"B{number}") for number in range(rng.randint(1, 8))]
    return hotel, [hotel.settings, sheet_for(hotel, rows), sheet_for(hotel, bookings)]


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


def imported_booking(rng, hotel, reference):
    room, check_in = rng.choice(list(hotel.rooms)), random_day(rng, hotel)
    check_out, rooms = check_in + DAY * rng.randint(1, 6), rng.randint(1, 2)
    hotel.sell(room, check_in, check_out, rooms)
    return {"reference": reference, "room": room, "check_in": check_in, "check_out": check_out, "rooms": rooms}


def random_party(rng):
    ages = [rng.randint(0, rng.choice([3, 17, 17])) for _ in range(rng.choice([0, 0, 1, 1, 2, 3]))]
    return {"adults": rng.choice([1, 1, 2, 2, 2, 3]), "child_ages": ages, "rooms": rng.choice([1] * 7 + [2])}


def random_shopping(rng, hotel):
    """The parameters that quote, check-outs and calendar share."""
    room, plan = rng.choice(hotel.products)
    shopping = random_party(rng) | rng.choice(
        [{}, {}, {}, {"room": room}, {"plan": plan}, {"room": room, "plan": plan}]
    )
    codes = [each["promo_code"] for each in hotel.settings["promotions"] if "promo_code" in each]
    if codes and rng.random() < 0.6:
        shopping["promo_code"] = rng.choice([str.lower, str.upper])(rng.choice(codes))
    return shopping


def random_stay(rng, hotel):
    check_in = random_day(rng, hotel)
    return {
        "check_in": check_in,
        "check_out": check_in + DAY * rng.choice([1, 2, 2, 3, 4, 5, 7, 8, rng.randint(1, 30), 30]),
    }


def random_view(rng, hotel):
    """The parameters that only the calendar takes."""
    view = Dice(rng, hotel.currency, hotel.clock.today).some(
        0.4,
        months=2,
        nights=rng.choice([1, 2, 3, 7, 30]),
        week_start=rng.choice(WEEKDAYS),
        pad=rng.choice(["none", "weeks", "six_weeks"]),
    )
    return view | ({"month": f"{random_day(rng, hotel):%Y-%m}"} if rng.random() < 0.9 else {})


def stay_of(fields):
    """The dates of an answer, as parameters."""
    return {name: date.fromisoformat(fields[name]) for name in ("check_in", "check_out")}
