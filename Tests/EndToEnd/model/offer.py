"""From the prices of a stay's nights to its lines and totals."""

from EndToEnd.model.charges import apply_charges
from EndToEnd.model.promotions import apply_promotions
from EndToEnd.model.terms import cancellation, instalments


def total_alone(hotel, room, plan, prices, guests, promo_code, extras):
    """An offer's `total`, for the views that compare thousands of stays."""
    left, _ = apply_promotions(hotel, room, plan, prices, promo_code)
    charges = apply_charges(hotel, room, left, guests, extras, plan=plan)
    return sum(left.values()) + sum(amount for charge, amount in charges if not charge.get("included"))


def offer(hotel, room, plan, prices, guests, promo_code, extras, lang):
    left, promotions = apply_promotions(hotel, room, plan, prices, promo_code)
    charges = apply_charges(hotel, room, left, guests, extras, plan=plan)
    added = [(charge, amount) for charge, amount in charges if not charge.get("included")]
    room_total = sum(left.values())
    fees = sum(amount for charge, amount in added if charge["kind"] == "fee")
    total = room_total + sum(amount for _, amount in added)
    at_property = sum(amount for charge, amount in added if charge.get("pay_at_property"))
    terms = hotel.plan_on(plan, min(prices))

    def line(source, amount):
        return {"code": source["code"], "name": hotel.name(source, lang), "amount": hotel.written(amount)}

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
        "room_and_fees": hotel.written(room_total + fees),
        "total": hotel.written(total),
        **amounts_due(hotel, terms, total, at_property, left),
        "cancellation": cancellation(hotel, terms.get("cancellation", []), left),
    }


def amounts_due(hotel, terms, total, at_property, left):
    if "payments" not in terms:
        return {"due_now": hotel.written(total - at_property), "due_at_property": hotel.written(at_property)}
    due = instalments(hotel, terms["payments"], total - at_property, left)
    in_advance = sum(due.values())
    at_booking = due.get(None, 0)
    return {
        "payments": [{"due": day, "amount": hotel.written(amount)} for day, amount in due.items()],
        "due_now": hotel.written(at_booking),
        "due_later": hotel.written(in_advance - at_booking),
        "due_at_property": hotel.written(total - in_advance),
    }
