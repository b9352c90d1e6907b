"""A release's recorded answers, amended in just the ways in which the product has since changed."""

from EndToEnd.model.clock import nights_of
from EndToEnd.model.money import minor_units, written
from EndToEnd.model.random_data import stay_of


def spread_imported_totals(bookings):
    """Schema 4 gave an imported room no `nights`. Its total is spread, the remainder first."""
    imported = [room for booking in bookings for room in booking["rooms"] if not room["nights"]]
    for room in imported:
        nights = nights_of(**stay_of(room))
        total = minor_units(room["total"], "EUR")
        for index, night in enumerate(nights):
            price, remainder = divmod(total, len(nights))
            amount = written(price + (index < remainder), "EUR")
            room["nights"].append({"date": str(night), "price": amount})


def reads(stored):
    answers = stored.recorded("reads")
    spread_imported_totals(answers["bookings"])
    return answers


def writes(stored):
    return stored.recorded("writes")


def reports(stored):
    return stored.recorded("reports")
