"""What it costs to end a booking, under the terms that it was sold with."""

from datetime import datetime

from EndToEnd.model.clock import DAY, instant_of
from EndToEnd.model.terms import step_amount


def room_penalty(hotel, beds, instant, is_no_show):
    check_in = min(beds)
    terms = beds[check_in].terms
    prices = {night: bed.price for night, bed in beds.items()}
    if is_no_show and "no_show" in terms:
        return step_amount(terms["no_show"], sum(prices.values()), prices)

    def has_started(step):
        if "days_before" not in step:
            return True
        day = check_in - DAY * step["days_before"]
        return instant_of(day, "15:00", hotel.clock.zone) <= instant

    started = [step for step in terms.get("cancellation", []) if has_started(step)]
    if not started:
        return 0
    latest = min(started, key=lambda step: step.get("days_before", float("inf")))
    return step_amount(latest, sum(prices.values()), prices)


def cancellation_fee(hotel, booking):
    if booking.status == "held":
        return 0
    now = datetime.fromisoformat(hotel.now)
    by_terms = sum(room_penalty(hotel, beds, now, False) for beds in booking.rooms)
    return max(booking.minimum_penalty, by_terms)


def no_show_fee(hotel, booking):
    end_of_day = instant_of(booking.check_in, "23:59", hotel.clock.zone)
    by_terms = sum(room_penalty(hotel, beds, end_of_day, True) for beds in booking.rooms)
    return max(booking.minimum_penalty, by_terms)


def minimum_after_a_change(hotel, old, new, has_agreed_price):
    started = cancellation_fee(hotel, old)
    return min(started, new.total) if has_agreed_price else started
