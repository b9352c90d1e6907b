"""A guest house for the tests of price lists, and a short way to say what a sheet would set."""

import io

import xlwt
from EndToEnd.importing.ledger import report

HOUSE = {
    "code": "house",
    "time_zone": "Europe/Vienna",
    "currency": "EUR",
    "horizon_days": 400,
    "rooms": [
        {"code": "DBL", "name": "Doppelzimmer", "count": 4, "max_guests": 3, "standard_guests": 2},
        {"code": "STE", "name": "Suite", "count": 2, "max_guests": 4},
    ],
    "plans": [{"code": "BB", "name": "Frühstück"}],
    "seasons": [
        {"code": "XMAS", "name": "Christmas", "dates": [{"from": "12-20", "to": "01-06"}]},
        {"code": "LOW", "name": "Basse saison", "dates": [{"from": "2027-03-01", "to": "2027-06-30"}]},
        {"code": "HIGH", "name": "Haute saison", "dates": [{"from": "2027-07-01", "to": "2027-08-31"}]},
    ],
}
WITH_BOARD = {**HOUSE, "code": "board", "plans": [*HOUSE["plans"], {"code": "HB", "name": "Halbpension"}]}


def preview(vacancy, sheet, *flags, property="house"):
    return report(vacancy, sheet, flags=["--dry-run", "--property", property, *flags])


def runs(result):
    """Each change of a report, such as 'DBL BB price_2 03-01 06-30 70.00'. A day of 2027 has no year."""
    assert result["changes_complete"]
    parts = ("room", "plan", "field", "from", "to", "new")
    return {
        " ".join(change[part].removeprefix("2027-") for part in parts if change[part]) for change in result["changes"]
    }


def notes(result, kind):
    return " ".join(note["message"] for note in result["notes"] if note["kind"] == kind)


def old_workbook(*sheets):
    """An .xls file, with a sheet for each list of rows."""
    book = xlwt.Workbook(encoding="utf-8")
    as_date = xlwt.easyxf(num_format_str="DD.MM.YYYY")
    for number, rows in enumerate(sheets, 1):
        sheet = book.add_sheet(f"Sheet {number}")
        for line, row in enumerate(rows):
            for column, cell in enumerate(row):
                if cell is not None:
                    sheet.write(line, column, cell, *([as_date] if hasattr(cell, "year") else []))
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()
