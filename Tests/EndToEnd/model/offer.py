"""From the prices of a stay's nights to its lines and totals."""

from fractions import Fraction

from EndToEnd.model.clock import DAY, instant_of, within
from EndToEnd.model.money import rounded, share


def is_eligible(hotel, promotion, room, plan, nights, promo_code):
    advance = hotel.clock.advance(nights[0])
    return (
        room in promotion.get("rooms", [room])
        and plan in promotion.get("plans", [plan])
        and len(nights) >= promotion.get("min_nights", 0)
        and promotion.get("min_advance_days", 0) <= advance <= promotion.get("max_advance_days", advance)
        and within(hotel.clock.today, promotion.get("book_from"), promotion.get("book_to"))
        and ("promo_code" not in promotion or promotion["promo_code"].lower() == (promo_code or "").lower())
    )


def discounts(hotel, promotion, left):
    touched = [night for night in left if within(night, promotion.get("stay_from"), promotion.get("stay_to"))]
    if "percent" in promotion:
        return {night: rounded(left[night] * share(promotion["percent"])) for night in touched}
    if "amount_per_night" in promotion:
        return {night: min(left[night], hotel.money(promotion["amount_per_night"])) for night in touched}
    free = len(touched) // promotion["free_nights"]["stay"] * promotion["free_nights"]["free"]
    cheapest_first = sorted(touched, key=lambda night: (left[night], -night.toordinal()))
    return {night: left[night] for night in cheapest_first[:free]}


def apply_promotions(hotel, room, plan, prices, promo_code):
    """What is left of each night, and the (promotion, amount) of each group's winner."""
    left, lines = dict(prices), []
    promotions = hotel.settings.get("promotions", [])
    for group in dict.fromkeys(promotion.get("group", "") for promotion in promotions):
        rivals = [
            (promotion, discounts(hotel, promotion, left))
            for promotion in promotions
            if promotion.get("group", "") == group
            and is_eligible(hotel, promotion, room, plan, list(prices), promo_code)
        ]
        if rivals:
            winner, off = max(rivals, key=lambda rival: sum(rival[1].values()))
            left = {night: price - off.get(night, 0) for night, price in left.items()}
            lines.append((winner, sum(off.values())))
    return left, [line for line in lines if line[1]]


def apply_charges(hotel, room, left, adults, children):
    charges = hotel.settings.get("charges", [])
    sums = {charge["code"]: 0 for charge in charges}
    for index, (night, price) in enumerate(left.items()):
        due = [
            charge
            for charge in charges
            if room in charge.get("rooms", [room])
            and len(left) < charge.get("exempt_from_nights", len(left) + 1)
            and within(night, charge.get("from"), charge.get("to"))
            and index < charge.get("max_nights", len(left))
        ]
        included = sum(share(charge["percent"]) for charge in due if charge.get("included"))
        parts = {}
        for charge in due:
            if charge.get("included"):
                part = rounded(price * share(charge["percent"]) / Fraction(1 + included))
            elif "percent" in charge:
                part = rounded(
                    (price + sum(parts.get(code, 0) for code in charge.get("on", []))) * share(charge["percent"])
                )
            else:
                guests = adults + sum(age >= charge.get("min_age", 0) for age in children)
                first = int(index == 0)
                times = {"night": 1, "guest_night": guests, "stay": first, "guest_stay": first * guests}
                part = hotel.money(charge["amount"]) * times[charge["per"]]
            parts[charge["code"]] = part
            sums[charge["code"]] += part
    return [(charge, sums[charge["code"]]) for charge in charges if sums[charge["code"]]]


def cancellation(hotel, plan, left):
    def start(step):
        if "days_before" not in step:
            return None
        local_time = hotel.settings.get("check_in_time", "15:00")
        return f"{instant_of(min(left) - DAY * step['days_before'], local_time, hotel.clock.zone):%Y-%m-%dT%H:%M:%SZ}"

    def penalty(step):
        if "percent" in step:
            return rounded(sum(left.values()) * share(step["percent"]))
        return sum(list(left.values())[: step["nights"]])

    steps = [
        {"from": start(step), "penalty": hotel.written(penalty(step))}
        for step in hotel.plans[plan].get("cancellation", [])
    ]
    return sorted(steps, key=lambda step: step["from"] or "")


def offer(hotel, room, plan, prices, adults, children, promo_code):
    left, promotions = apply_promotions(hotel, room, plan, prices, promo_code)
    charges = apply_charges(hotel, room, left, adults, children)
    added = [(charge, amount) for charge, amount in charges if not charge.get("included")]
    room_total = sum(left.values())
    total = room_total + sum(amount for _, amount in added)
    at_property = sum(amount for charge, amount in added if charge.get("pay_at_property"))

    def line(source, amount):
        return {"code": source["code"], "name": source.get("name", source["code"]), "amount": hotel.written(amount)}

    return {
        "room": room,
        "plan": plan,
        "nights": [
            {"date": str(night), "price": hotel.written(price), "discount": hotel.written(price - left[night])}
            for night, price in prices.items()
        ],
        "promotions": [line(*each) for each in promotions],
        "charges": [
            line(charge, amount)
            | {"kind": charge["kind"]}
            | {flag: charge.get(flag, False) for flag in ("included", "pay_at_property")}
            for charge, amount in charges
        ],
        "room_total": hotel.written(room_total),
        "room_and_fees": hotel.written(room_total + sum(amount for charge, amount in added if charge["kind"] == "fee")),
        "total": hotel.written(total),
        "due_now": hotel.written(total - at_property),
        "due_at_property": hotel.written(at_property),
        "cancellation": cancellation(hotel, plan, left),
    }
