"""A release's recorded answers, amended in just the ways in which the product has since changed."""

from decimal import ROUND_HALF_UP, Decimal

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
    if stored.schema >= 11:
        # A booking that stands owes its minimum penalty, where that is more than its total.
        [shortened] = [it for it in answers.values() if is_booking(it) and it["total"] == "132.90"]
        shortened["owed"] = shortened["minimum_penalty"]
        # A total that no system gave was exported as 0.
        [unpriced] = [it for it in answers["manor's exported bookings"] if it["reference"] == "PMS-2"]
        unpriced["total"] = ""
    return answers


def is_booking(answer):
    return isinstance(answer, dict) and "history" in answer


def note_change(booking, *changed):
    """A change now adds to the history."""
    entry = {"status": booking["status"], "total": booking["total"], "changed": list(changed)}
    booking["history"].append(entry)


def drop_charges_of_three_nights(answers):
    """The guest leaves three nights early, which no longer pay 4.00 each of HEAT and of CITY."""
    booking = answers["check-out"]
    [room] = booking["rooms"]
    for line in room["charges"]:
        if line["code"] in ("HEAT", "CITY"):
            line["amount"] = less(line["amount"], 12)
    for name in ("room_and_fees", "due_now", "due_at_property"):
        room[name] = less(room[name], 12)
    [row] = [it for it in answers["bookings after the undo"] if it["reference"] == booking["reference"]]
    for each in (booking, room, row):
        each.update({name: less(each[name], 24) for name in ("total", "owed") if name in each})


def less(amount, euros):
    return str(Decimal(amount) - euros)


def writes(stored):
    answers = stored.recorded("writes")
    note_change(answers["longer stay"], "check_out")
    note_change(answers["shorter stay"], "check_out")
    drop_charges_of_three_nights(answers)
    if stored.schema >= 11:
        note_change(answers["manor's longer stay"], "check_out")
        note_change(answers["manor's new guest"], "guest")
        note_change(answers["manor's OURS after the undo"][0], "check_out", "rooms")
        note_change(answers["manor's PMS-8 after the undo"][0], "check_out")
    return answers


def set_average_rate(figures, unpriced_nights=0):
    rate = Decimal(figures["revenue"]) / (figures["sold"] - unpriced_nights)
    figures["adr"] = str(rate.quantize(Decimal("0.01"), ROUND_HALF_UP))


def merge_booking_com_s_spellings(rows):
    """A source's letter case no longer makes two rows."""
    first, second = [row for row in rows if row["key"].lower() == "booking.com"]
    rows.remove(second)
    first["sold"] += second["sold"]
    first["revenue"] = str(Decimal(first["revenue"]) + Decimal(second["revenue"]))
    set_average_rate(first)
    del first["occupancy"], first["revpar"]
    rows.sort(key=lambda row: row["key"].lower())


def reports(stored):
    answers = stored.recorded("reports")
    if stored.schema < 11:
        return answers
    merge_booking_com_s_spellings(answers["manor by source"]["rows"])
    for report in (it for it in answers.values() if it["property"] == "manor"):
        # The three nights of PMS-2, which has no price, no longer lower the average rate.
        with_pms_2 = [it for it in report["rows"] if it["key"] in ("2027-02", "DBL", "FLEX", "agent")]
        for figures in [*with_pms_2, report["total"]]:
            set_average_rate(figures, unpriced_nights=3)
    # A flat's row now counts the nights on which the house took it.
    for row in answers["manor by room"]["rows"]:
        if row["key"] in ("EAST", "WEST"):
            row.update(sold=2, occupancy=1.3)
    return answers
