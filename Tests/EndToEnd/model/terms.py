"""A stay's cancellation steps and instalments. `left` has its nights' discounted prices."""

from EndToEnd.model.clock import DAY, instant_of
from EndToEnd.model.money import rounded, share


def step_amount(step, whole, left):
    if "percent" in step:
        return rounded(whole * share(step["percent"]))
    return sum(list(left.values())[: step["nights"]])


def cancellation(hotel, steps, left):
    def start(step):
        if "days_before" not in step:
            return None
        local_time = hotel.settings.get("check_in_time", "15:00")
        return f"{instant_of(min(left) - DAY * step['days_before'], local_time, hotel.clock.zone):%Y-%m-%dT%H:%M:%SZ}"

    room_total = sum(left.values())
    shown = [{"from": start(step), "penalty": hotel.written(step_amount(step, room_total, left))} for step in steps]
    return sorted(shown, key=lambda step: step["from"] or "")


def instalments(hotel, steps, whole, left):
    """Amounts above zero by the day they are due, in order. The one at booking is under None."""
    today = hotel.clock.today

    def due_day(step):
        return max(today, min(left) - DAY * step["days_before"]) if "days_before" in step else today

    found = {}
    for day in sorted(set(map(due_day, steps))):
        in_all = min(whole, max(step_amount(step, whole, left) for step in steps if due_day(step) <= day))
        if owed := in_all - sum(found.values()):
            found[None if day == today else str(day)] = owed
    return found
