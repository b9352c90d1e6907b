"""What other systems send about a stay, and ways of asking what came of it."""

import csv
import io

from EndToEnd.inn import amend


def booking_com(check_in="2027-03-01", check_out="2027-03-05", status="ok", price=360, number="4000123"):
    header = "Book number,Booked by,Guest name(s),Check-in,Check-out,Status,Rooms,Persons,Price,Unit type\n"
    return f'{header}{number},"Two, Guest",Guest Two,{check_in},{check_out},{status},1,2,{price} EUR,DBL\n'


def airbnb_list(start="2027-03-01", end="2027-03-04", status="Confirmed"):
    header = "Confirmation code,Status,Guest name,# of adults,Start date,End date,Listing,Earnings\n"
    return f"{header}HMTEST00001,{status},Guest Two,2,{start},{end},DBL,€300.00\n"


def load_airbnb_calendar(vacancy, *stays):
    """Each stay is a number, a check-in and a check-out. A block far ahead keeps the calendar from being empty."""
    lines = ["BEGIN:VCALENDAR", "VERSION:2.0"]
    for number, start, end in [*stays, (None, "2027-12-01", "2027-12-02")]:
        dates = [f"DTSTART;VALUE=DATE:{start}".replace("-", ""), f"DTEND;VALUE=DATE:{end}".replace("-", "")]
        link = [f"DESCRIPTION:Reservation URL: https://www.airbnb.com/hosting/reservations/de\r\n tails/{number}"]
        lines += ["BEGIN:VEVENT", f"UID:{start}", *dates, *(link if number else []), "END:VEVENT"]
    text = "\r\n".join([*lines, "END:VCALENDAR", ""])
    vacancy.load(text, flags=["--property", "inn", "--room", "DBL", "--feed", "airbnb"])
    return last_import(vacancy)


def load(vacancy, sheet, *flags, status=0):
    return vacancy.load(sheet, flags=["--property", "inn", *flags], status=status)


def loaded(vacancy, sheet):
    amend(vacancy, sheet)
    return last_import(vacancy)


def last_import(vacancy):
    return vacancy.json("imports")[0]["id"]


def only(desk, **query):
    [booking] = desk.bookings(**query)
    return booking


def prices(booking):
    return [night["price"] for room in booking["rooms"] for night in room["nights"]]


def conflicts(vacancy):
    findings = vacancy.json("check", "inn", status=None)["findings"]
    return [finding["message"] for finding in findings if finding["kind"] == "booking_conflict"]


def export(vacancy):
    return vacancy.run("export", "inn", "--what", "bookings").stdout


def edited(sheet, row=0, **cells):
    rows = list(csv.DictReader(io.StringIO(sheet)))
    rows[row] |= cells
    return written(rows)


def written(rows):
    text = io.StringIO()
    writer = csv.DictWriter(text, rows[0])
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()
