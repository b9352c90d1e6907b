"""Each function adds one optional feature to a random property file, so that it can be tried alone or mixed."""

from EndToEnd.model.clock import DAY, WEEKDAYS
from EndToEnd.model.random_settings import PROMO_CODES, random_cancellation, random_charge

LANGUAGES = ["en", "de", "de-CH", "it", "pt-BR", "ja"]


def room_codes(settings):
    return [room["code"] for room in settings["rooms"]]


def some_weekdays(dice):
    return [name[:3] for name in dice.rng.sample(WEEKDAYS, dice.rng.randint(2, 5))]


def random_span(dice):
    first = dice.today + DAY * dice.rng.randint(-20, 70)
    last = first + DAY * dice.rng.choice([0, 3, 10, 25, 25])
    form = dice.rng.choice(["%Y-%m-%d", "%m-%d"])
    return {"from": first.strftime(form), "to": last.strftime(form)}


def add_seasons(dice, settings):
    rng = dice.rng
    codes = ["PEAK", "FAIR", "MID"]
    settings["seasons"] = [{"code": code, "dates": [random_span(dice) for _ in range(2)]} for code in codes]
    # This one wraps, and has nearly every night that the others leave.
    rest = {"from": f"{dice.today + DAY * 50:%m-%d}", "to": f"{dice.today + DAY * 40:%m-%d}"}
    settings["seasons"].append({"code": "LOW", "dates": [rest]})
    for plan in settings["plans"]:
        plan["by_season"] = {code: seasonal_keys(dice, plan) for code in rng.sample([*codes, "LOW"], 3)}


def seasonal_keys(dice, plan):
    keys = dice.some(0.5, child_prices=dice.bands(), cancellation=random_cancellation(dice))
    if "derived" not in plan:
        return keys | dice.some(0.7, extra_adult=dice.amount(1000, 6000))
    changes = {
        "percent": dice.percent(-40, 30),
        "amount": dice.amount(100, 3000),
        "amount_per_guest": dice.amount(500, 4000),
    }
    return keys | {"derived": {name: changes[name] for name in dice.subset(changes)}}


def plans_and_their_seasons(settings):
    return [terms for plan in settings["plans"] for terms in (plan, *plan.get("by_season", {}).values())]


def add_child_percents(dice, settings):
    for plan in settings["plans"]:
        plan.setdefault("child_prices", dice.bands())
    for terms in plans_and_their_seasons(settings):
        for band in terms.get("child_prices", []):
            if dice.rng.random() < 0.7:
                del band["price"]
                band["percent"] = dice.rng.choice([0, 35, 50, dice.percent(1, 100)])


def add_infant_limits(dice, settings):
    settings["infant_max_age"] = 3
    for room in settings["rooms"]:
        room["max_infants"] = dice.rng.choice([0, 0, 1])


def add_weekday_promotions(dice, settings):
    settings["promotions"].append({"code": "DAYS", "percent": dice.percent(5, 30), "group": "days"})
    for promotion in settings["promotions"]:
        longest = promotion.get("min_nights", 2) + dice.rng.randint(0, 6)
        promotion |= dice.some(0.5, max_nights=longest, arrival_days=some_weekdays(dice), stay_days=some_weekdays(dice))


def add_extras(dice, settings):
    rng = dice.rng
    extras = []
    for code in ("PARK", "COT", "DOG"):
        per = rng.choice(["night", "guest_night", "stay", "guest_stay"])
        extra = {"code": code, "kind": "fee", "optional": True, "amount": dice.amount(300, 3000), "per": per}
        extra |= dice.some(0.6, max_count=rng.randint(2, 3), stock=rng.randint(1, 2))
        extra |= dice.some(0.25, rooms=dice.subset(room_codes(settings)), max_nights=3, pay_at_property=True)
        extras.append(extra)
    tax = {"code": "ON-EXTRAS", "kind": "tax", "percent": dice.percent(5, 25), "on": ["PARK", "COT"]}
    settings["charges"] = [*extras, *settings["charges"], tax]


def add_tiers(dice, settings):
    """Round amounts are common, so nights often fall exactly on a tier's edge."""
    edge = dice.amount(7000, 12000)
    charges = settings["charges"]
    charges.append({"code": "LOW-TIER", "kind": "tax", "percent": 5, "below_price": edge})
    charges.append({"code": "HIGH-TIER", "kind": "tax", "percent": 18, "min_price": edge})
    bound = {dice.rng.choice(["min_price", "below_price"]): dice.amount(3000, 6000), "price_per": "guest"}
    charges.append(random_charge(dice, "BY-GUEST", room_codes(settings), []) | bound)
    children = {"code": "KIDS", "kind": "fee", "amount": dice.amount(100, 900), "per": "guest_night", "max_age": 12}
    charges.append(children | dice.some(0.5, min_age=5, per="guest_stay"))


def add_taxes_inside_fees(dice, settings):
    charges = settings["charges"]
    charges.append({"code": "CLEAN", "kind": "fee", "amount": dice.amount(2000, 9000), "per": "stay"})
    bases = [charge["code"] for charge in charges if not charge.get("included")]
    for code in ("VAT", "LEVY"):
        tax = {"code": code, "kind": "tax", "percent": dice.percent(1, 25), "included": True, "on": dice.subset(bases)}
        charges.append(tax | dice.span("from", "to", 0.3))


def add_payments(dice, settings):
    for terms in plans_and_their_seasons(settings):
        terms |= dice.some(0.7, payments=random_cancellation(dice) if dice.rng.random() < 0.85 else [])


def add_private_plans(dice, settings):
    """Among them is a parent, whose derived plans stay public."""
    parent = next(plan for plan in settings["plans"] if "derived" not in plan)
    parent["promo_code"] = dice.rng.choice(["Acme", *PROMO_CODES])
    settings["plans"].append({"code": "OPEN", "derived": {"from": parent["code"], "percent": 15}})
    settings["plans"].append({"code": "STAFF", "derived": {"from": "OPEN", "percent": -40}, "promo_code": "Staff-1"})


def add_allotments(dice, settings):
    """The sheets give them. A wedding's plan is private, and a tour's is not."""
    parent = settings["plans"][0]["code"]
    while "derived" in (plan := next(each for each in settings["plans"] if each["code"] == parent)):
        parent = plan["derived"]["from"]
    settings["plans"] += [
        {"code": "WED", "derived": {"from": parent, "percent": -30}, "promo_code": "Rings"},
        {"code": "TOUR", "derived": {"from": parent, "percent": -20}},
        {"code": "TOUR-BB", "derived": {"from": "TOUR", "amount": dice.amount(500, 900)}},
    ]
    for room in settings["rooms"]:
        room["count"] += 2
    for plan in settings["plans"]:
        release_on = str(dice.today + DAY * dice.rng.choice([0, 1, 1, 20]))
        plan |= dice.some(0.3, release_on=release_on, release_days=dice.rng.choice([0, 7, 30]))


def add_shared_rooms(dice, settings):
    rng = dice.rng
    parts = room_codes(settings)
    for room in settings["rooms"]:
        room["count"] += 1
    for code in rng.sample(["HOUSE", "TWIN"], rng.randint(1, 2)):
        made_of = {part: rng.choice([1, 1, 2]) for part in dice.subset(parts)}
        whole = {"code": code, "count": rng.randint(1, 3), "max_guests": 6, "standard_guests": 3, "made_of": made_of}
        settings["rooms"].insert(rng.randint(0, len(parts)), whole)


def add_turnover(dice, settings):
    for room in settings["rooms"]:
        room["turnover_nights"] = dice.rng.choice([0, 1, 1, 2, 7])


def add_gaps(dice, settings):
    settings["min_nights"] = dice.rng.randint(3, 6)
    for room in settings["rooms"]:
        room["gap_min_nights"] = dice.rng.randint(1, 3)


def add_languages(dice, settings):
    settings["language"] = dice.rng.choice(["en", "de", "it"])

    def texts(subject):
        tags = [settings["language"], *dice.rng.sample(LANGUAGES, 3)]
        return {tag: f"{subject} in {tag}" for tag in tags}

    for source in [settings, *settings["rooms"], *settings["plans"], *settings["promotions"], *settings["charges"]]:
        source |= dice.some(0.8, name=texts(source["code"]))
    for source in settings["rooms"] + settings["plans"]:
        source |= dice.some(0.5, description=texts(f"About {source['code']}"))


def add_sums_and_scopes(dice, settings):
    """A sum off the stay, percents that only some guests pay, and charges that differ by room type or plan."""
    rng = dice.rng
    gift = {"code": "GIFT", "amount_per_stay": dice.amount(1000, rng.choice([5000, 60000]))}
    settings["promotions"].append(gift | dice.some(0.5, group="gift", stay_days=some_weekdays(dice)))
    plans = [plan["code"] for plan in settings["plans"]]
    settings["charges"] += [
        {"code": "BY-LET", "kind": "fee", "amount": dice.amount(2000, 6000), "per": "stay"},
        {"code": "BY-HEAD", "kind": "tax", "percent": dice.percent(1, 12), "min_age": 18},
    ]
    for charge in settings["charges"]:
        charge |= dice.some(0.25, plans=dice.subset(plans))
        if "amount" in charge:
            by_room = {room: dice.amount(50, 9000) for room in dice.subset(room_codes(settings))}
            charge |= dice.some(1 if charge["code"] == "BY-LET" else 0.3, by_room=by_room)
        elif "min_age" not in charge:
            charge |= dice.some(0.4, min_age=rng.randint(3, 12)) | dice.some(0.2, max_age=rng.randint(12, 17))


def random_rule(dice, settings, code):
    rng = dice.rng
    conditions = [
        {"min_occupancy": rng.choice([1, 25, 33.3333, 50, 100])},
        {"below_occupancy": rng.choice([20, 50, 66.6667])},
        {"min_occupancy": rng.choice([10, 20]), "below_occupancy": 75, "of": "property"},
        {"max_advance_days": rng.choice([0, 3, 20])},
        {"min_advance_days": rng.choice([1, 30])},
        {"max_gap_nights": rng.randint(1, 5)},
        dice.span("from", "to", 0.8),
    ]
    rule = {"code": code, "percent": rng.choice([dice.percent(-35, 60)] * 6 + [-85])} | rng.choice(conditions)
    if "seasons" in settings:
        rule |= dice.some(0.3, seasons=dice.subset([season["code"] for season in settings["seasons"]]))
    return rule | dice.some(0.25, rooms=dice.subset(room_codes(settings)), days=some_weekdays(dice))


def random_yield(dice, settings):
    rules = [random_rule(dice, settings, f"RULE{number}") for number in range(dice.rng.randint(4, 7))]
    return {"mode": "apply", "rules": rules} | dice.some(0.6, round_to=dice.amount(50, 1000))


def add_yield(dice, settings):
    """Some loaded prices lie beyond the limits, so the sheet must be forced. Plans leave the rules and come back."""
    settings["yield"] = random_yield(dice, settings)
    for room in settings["rooms"]:
        room |= dice.some(0.6, min_price=dice.amount(5000, 8000), max_price=dice.amount(12000, 16000))
    for plan in settings["plans"]:
        plan |= dice.some(0.25, **{"yield": dice.rng.random() < 0.5})
    parent = dice.rng.choice([plan for plan in settings["plans"] if "derived" not in plan])["code"]
    settings["plans"] += [
        {"code": "FIRM", "derived": {"from": parent, "percent": -8}, "yield": False},
        {"code": "FIRM-BB", "derived": {"from": "FIRM", "amount_per_guest": dice.amount(500, 900)}},
        {"code": "FLOAT", "derived": {"from": "FIRM-BB", "percent": -15}, "yield": True},
    ]


def add_nothing(dice, settings):
    """For a feature of sheets or of questions."""


# In the order in which they are added, since some build on what others have added.
FEATURES = {
    "shared_rooms": add_shared_rooms,
    "private_plans": add_private_plans,
    "allotments": add_allotments,
    "seasons": add_seasons,
    "child_percents": add_child_percents,
    "infant_limits": add_infant_limits,
    "weekday_promotions": add_weekday_promotions,
    "extras": add_extras,
    "tiers": add_tiers,
    "taxes_inside_fees": add_taxes_inside_fees,
    "sums_and_scopes": add_sums_and_scopes,
    "payments": add_payments,
    "turnover": add_turnover,
    "gaps": add_gaps,
    "languages": add_languages,
    "price_columns": add_nothing,
    "parties": add_nothing,
    "yield": add_yield,
}
