"""A sample of each kind of file, saved in each way, gives the clean file's result or a message that names the cause."""

import csv
import gzip
import io
import json
from datetime import date

import pytest
from EndToEnd.importing.specimens import BOOKINGS, DOCUMENTS, FEED_FLAGS, HOTEL, RATES, WIDE, run_of, stored
from EndToEnd.importing.workbooks import workbook
from openpyxl.utils.datetime import CALENDAR_MAC_1904

SHEETS = {"rates": RATES, "wide": WIDE, "bookings": BOOKINGS}


def text(rows, separator=",", day="%Y-%m-%d", money="{:.2f}".format, flags=("no", "yes"), **options):
    """An amount is any number from 90 up."""

    def written(cell):
        if isinstance(cell, bool):
            return flags[cell]
        if isinstance(cell, date):
            return cell.strftime(day)
        return money(cell) if isinstance(cell, int | float) and cell >= 90 else cell

    saved = io.StringIO()
    writer = csv.writer(saved, delimiter=separator, **{"lineterminator": "\n", **options})
    writer.writerows([written(cell) for cell in row] for row in rows)
    return saved.getvalue()


def continental(amount, thousands="."):
    return f"{amount:,.2f}".translate({ord(","): thousands, ord("."): ","})


def titled(rows):
    return [["Harbour Inn, spring"], [], *rows]


def shouted(rows):
    return [[cell.upper().replace("_", " ") if isinstance(cell, str) else cell for cell in rows[0]], *rows[1:]]


SHEET_WAYS = {
    "semicolons": lambda rows: text(rows, ";"),
    "tabs": lambda rows: text(rows, "\t"),
    "all quoted": lambda rows: text(rows, quoting=csv.QUOTE_ALL),
    "decimal commas": lambda rows: text(rows, ";", money=continental),
    "quoted decimal commas": lambda rows: text(rows, money=continental),
    "spaces in thousands": lambda rows: text(rows, ";", money=lambda amount: continental(amount, "\u202f") + "\xa0€"),
    "currency signs": lambda rows: text(rows, money="€{:,.2f}".format),
    "currency codes": lambda rows: text(rows, money="{} EUR".format),
    "day first": lambda rows: text(rows, day="%d/%m/%Y"),
    "day first with points": lambda rows: text(rows, ";", day="%d.%m.%y"),
    "month first": lambda rows: text(rows, day="%-m/%-d/%Y"),
    "month names": lambda rows: text(rows, day="%d-%b-%Y"),
    "full month names": lambda rows: text(rows, day="%B %-d, %Y"),
    "midnights": lambda rows: text(rows, day="%Y-%m-%d 00:00:00"),
    "true and false": lambda rows: text(rows, flags=("FALSE", "TRUE")),
    "title rows": lambda rows: text(titled(rows)),
    "empty rows": lambda rows: text([line for row in rows for line in (row, [None] * len(row), [])]),
    "empty columns": lambda rows: text([[None, *row, None] for row in rows]),
    "other letter case": lambda rows: text(shouted(rows)),
    "xlsx": workbook,
    "xlsx from 1904": lambda rows: workbook(rows, epoch=CALENDAR_MAC_1904),
    "xlsx with ISO dates": lambda rows: workbook(rows, iso_dates=True),
    "xlsx with a merged title": lambda rows: workbook(titled(rows), lambda sheet: sheet.merge_cells("A1:E1")),
    "xlsx of text": lambda rows: workbook(csv.reader(io.StringIO(text(rows, day="%d/%m/%Y", money=continental)))),
}

TEXT_WAYS = {
    "crlf": lambda saved: saved.replace("\r\n", "\n").replace("\n", "\r\n"),
    "bare cr": lambda saved: saved.replace("\r\n", "\n").replace("\n", "\r"),
    "no last line ending": str.rstrip,
    "empty lines around": "\n\n{}\n\n".format,
    "byte-order mark": lambda saved: saved.encode("utf-8-sig"),
    "utf-16": lambda saved: saved.encode("utf-16"),
    "utf-16 big-endian": lambda saved: ("\ufeff" + saved).encode("utf-16-be"),
    "gzip": lambda saved: gzip.compress(saved.encode()),
}

TEXTS = {
    **{name: text(rows) for name, rows in SHEETS.items()},
    **DOCUMENTS,
    "property": json.dumps({**HOTEL, "name": "Pensão"}, indent=2, ensure_ascii=False),
}


def result(vacancy, content, flags=(), kind=""):
    """All that the property holds after this file alone."""
    vacancy.database.sql("DELETE FROM dated_values; DELETE FROM bookings; DELETE FROM rooms_sold")
    vacancy.load(HOTEL)
    vacancy.load(content, flags=[*(FEED_FLAGS if kind.endswith(".ics") else []), *flags])
    listed = vacancy.json("bookings", HOTEL["code"])
    bookings = sorted((each["reference"], each["guest"], each["rooms"]) for each in listed)
    return stored(vacancy), bookings, vacancy.database.value("SELECT settings FROM properties")


@pytest.fixture(scope="module")
def clean(module_vacancy):
    return {kind: result(module_vacancy, content, kind=kind) for kind, content in TEXTS.items()}


def test_each_clean_file_leaves_a_mark_of_its_own(clean):
    assert len({repr(outcome) for outcome in clean.values()}) == len(TEXTS)
    assert clean["rates"][0] == {
        **run_of("dbl/flex", "2027-03-01", "2027-03-14", price_2=12050, min_stay_arrival=2, stop_sell=False),
        **run_of("", "2027-03-01", "2027-03-14", label="Páscoa"),
        **run_of("dbl/flex", "2027-03-15", "2027-03-16", price_2=123450, stop_sell=True),
        **run_of("ste/flex", "2027-03-02", "2027-03-03", price_2=30000, min_stay_arrival=3),
    }


@pytest.mark.parametrize("kind", SHEETS)
@pytest.mark.parametrize("way", SHEET_WAYS)
@pytest.mark.slow
def test_a_sheet_saved_another_way(module_vacancy, clean, kind, way):
    assert result(module_vacancy, SHEET_WAYS[way](SHEETS[kind])) == clean[kind]


@pytest.mark.parametrize("kind", TEXTS)
@pytest.mark.parametrize("way", TEXT_WAYS)
@pytest.mark.slow
def test_text_saved_another_way(module_vacancy, clean, kind, way):
    assert result(module_vacancy, TEXT_WAYS[way](TEXTS[kind]), kind=kind) == clean[kind]


@pytest.mark.parametrize("kind", ["rates", "bookings", "property", "rates.xml"])
def test_another_encoding_is_refused_until_it_is_named(module_vacancy, clean, kind):
    content = TEXTS[kind].encode("windows-1252")
    assert "--encoding" in module_vacancy.load(content, status=1).stderr
    assert result(module_vacancy, content, ["--encoding", "windows-1252"]) == clean[kind]


def test_xml_may_declare_its_encoding(module_vacancy, clean):
    content = TEXTS["rates.xml"].replace("UTF-8", "ISO-8859-1").encode("latin-1")
    assert result(module_vacancy, content) == clean["rates.xml"]


@pytest.mark.parametrize("order, day", [("dmy", "%d/%m/%Y"), ("mdy", "%m/%d/%Y")])
def test_dates_that_could_be_read_either_way_need_the_flag(module_vacancy, clean, order, day):
    rows = [row[:4] for row in WIDE]
    assert "--dates" in module_vacancy.load(text(rows, day=day), status=1).stderr
    assert result(module_vacancy, text(rows, day=day), ["--dates", order]) == result(module_vacancy, text(rows))
