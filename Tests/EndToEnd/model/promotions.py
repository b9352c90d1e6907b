"""What promotions take off the nights of a stay."""

from EndToEnd.model.clock import weekday_of, within
from EndToEnd.model.money import rounded, share


def is_listed(day, weekdays):
    return weekdays is None or weekday_of(day) in weekdays


def is_eligible(hotel, promotion, room, plan, nights, promo_code):
    advance = hotel.clock.advance(nights[0])
    return (
        room in promotion.get("rooms", [room])
        and plan in promotion.get("plans", [plan])
        and promotion.get("min_nights", 0) <= len(nights) <= promotion.get("max_nights", len(nights))
        and is_listed(nights[0], promotion.get("arrival_days"))
        and promotion.get("min_advance_days", 0) <= advance <= promotion.get("max_advance_days", advance)
        and within(hotel.clock.today, promotion.get("book_from"), promotion.get("book_to"))
        and ("promo_code" not in promotion or promotion["promo_code"].lower() == (promo_code or "").lower())
    )


def spread(amount, prices):
    """Evenly, with the remainder on the first nights. What a cheap night cannot give falls on the others."""
    off, rest = {}, dict(prices)
    while rest and (cheap := [night for night, price in rest.items() if price <= amount // len(rest)]):
        for night in cheap:
            off[night] = rest.pop(night)
            amount -= off[night]
    return off | {night: amount // len(rest) + (index < amount % len(rest)) for index, night in enumerate(rest)}


def discounts(hotel, promotion, left):
    touched = [
        night
        for night in left
        if within(night, promotion.get("stay_from"), promotion.get("stay_to"))
        and is_listed(night, promotion.get("stay_days"))
    ]
    if "percent" in promotion:
        return {night: rounded(left[night] * share(promotion["percent"])) for night in touched}
    if "amount_per_night" in promotion:
        return {night: min(left[night], hotel.money(promotion["amount_per_night"])) for night in touched}
    if "amount_per_stay" in promotion:
        return spread(hotel.money(promotion["amount_per_stay"]), {night: left[night] for night in touched})
    free = len(touched) // promotion["free_nights"]["stay"] * promotion["free_nights"]["free"]
    cheapest_first = sorted(touched, key=lambda night: (left[night], -night.toordinal()))
    return {night: left[night] for night in cheapest_first[:free]}


def apply_promotions(hotel, room, plan, prices, promo_code):
    """What is left of each night, and the (promotion, amount) of each group's winner."""
    left = dict(prices)
    lines = []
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
