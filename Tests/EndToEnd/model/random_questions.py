"""What guests ask of a random hotel."""

from EndToEnd.model.clock import DAY, WEEKDAYS, nights_of
from EndToEnd.model.random_data import random_day
from EndToEnd.model.random_features import LANGUAGES
from EndToEnd.model.random_settings import Dice
from EndToEnd.model.shopper import Shopper


def random_party(rng):
    ages = [rng.randint(0, rng.choice([3, 17, 17])) for _ in range(rng.choice([0, 0, 1, 1, 2, 3]))]
    return {"adults": rng.choice([1, 1, 2, 2, 2, 3]), "child_ages": ages, "rooms": rng.choice([1] * 7 + [2])}


def random_shopping(rng, hotel):
    """The parameters that quote, check-outs and calendar share."""
    room, plan = rng.choice(hotel.products)
    shopping = random_party(rng) | rng.choice(
        [{}, {}, {}, {"room": room}, {"plan": plan}, {"room": room, "plan": plan}]
    )
    coded = hotel.settings["promotions"] + hotel.settings["plans"]
    codes = [each["promo_code"] for each in coded if "promo_code" in each]
    if "plan" in shopping and not hotel.is_visible(plan, None):
        shopping["promo_code"] = hotel.plans[plan]["promo_code"]
    elif codes and rng.random() < 0.6:
        shopping["promo_code"] = rng.choice([str.lower, str.upper])(rng.choice(codes))
    if "language" in hotel.settings and rng.random() < 0.8:
        shopping["lang"] = rng.choice([*LANGUAGES, "it-CH", "pt", "fr"])
    return shopping


def random_group(rng, hotel):
    """The same, with `parties` in place of one party."""
    shopping = random_shopping(rng, hotel)
    for name in ("adults", "child_ages", "rooms"):
        del shopping[name]
    parties = [random_party(rng) for _ in range(rng.choice([2, 2, 3, 3, 5]))]
    return shopping | {"parties": ["-".join(map(str, [each["adults"], *each["child_ages"][:2]])) for each in parties]}


def random_extras(rng, hotel):
    """Only a quote and a booking take them."""
    chosen = [extra for extra in hotel.extras.values() if rng.random() < 0.35]
    if not chosen:
        return {}
    return {"rooms": 1, "extras": [f"{each['code']}:{rng.randint(1, each.get('max_count', 1))}" for each in chosen]}


def gaps_of(hotel):
    shopper = Shopper(hotel)
    return [
        {"check_in": day, "check_out": day + DAY * nights}
        for room in hotel.rooms
        for day in nights_of(hotel.clock.today, hotel.clock.today + DAY * 70)
        for nights in range(1, 6)
        if shopper.fills_a_gap(room, None, day, day + DAY * nights)
        and shopper.rooms_left(room, None, day, day + DAY * nights)
    ]


def random_stay(rng, hotel):
    has_gap_rule = any("gap_min_nights" in room for room in hotel.rooms.values())
    if has_gap_rule and rng.random() < 0.4 and (gaps := gaps_of(hotel)):
        return rng.choice(gaps)
    check_in = random_day(rng, hotel)
    nights = rng.choice([1, 2, 2, 3, 4, 5, 7, 8, rng.randint(1, 30), 30])
    return {"check_in": check_in, "check_out": check_in + DAY * nights}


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
