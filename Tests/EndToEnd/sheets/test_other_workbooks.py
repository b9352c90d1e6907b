"""Old Excel files, LibreOffice's, and web pages that pass for workbooks."""

import io
import struct
from datetime import date, timedelta

import pytest
import xlwt
from EndToEnd.importing.ledger import faults
from EndToEnd.importing.price_lists import HOUSE, notes, old_workbook, preview, runs
from EndToEnd.importing.workbooks import workbook, zipped

HEADER = ["room", "date", "price"]
ONE_PRICE = {"DBL BB price_2 03-01 03-01 120.50"}


@pytest.fixture(scope="module")
def house(module_vacancy):
    module_vacancy.load(HOUSE)
    return module_vacancy


def cause(house, content, *flags):
    [fault] = faults(house, content, flags=["--dry-run", "--property", "house", *flags])
    return fault["message"]


def xls(edit):
    """An .xls file with a header, whose first sheet `edit` fills."""
    book = xlwt.Workbook()
    sheet = book.add_sheet("Rates")
    for column, title in enumerate(HEADER):
        sheet.write(0, column, title)
    edit(sheet)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def write_row(sheet, price, style="General"):
    sheet.write(1, 0, "DBL")
    sheet.write(1, 1, "2027-03-01")
    sheet.write(1, 2, price, xlwt.easyxf(num_format_str=style))


def test_an_xls_formula_gives_its_saved_value_or_is_refused(house):
    book = xls(lambda sheet: write_row(sheet, xlwt.Formula("241/2")))
    assert "no saved value" in cause(house, book)
    # xlwt works no formula out, so the result is put where Excel would save it.
    unsaved = struct.pack("<Q", 0xFFFF000000000003)
    assert runs(preview(house, book.replace(unsaved, struct.pack("<d", 120.5)))) == ONE_PRICE
    failed = book.replace(unsaved, struct.pack("<Q", 0xFFFF000000170002))
    assert "error value" in cause(house, failed)


def test_an_xls_merged_cell_fills_its_range_and_a_hidden_sheet_is_passed_over(house):
    def fill(sheet):
        sheet.write_merge(1, 2, 2, 2, 120.5)
        for line in (1, 2):
            sheet.write(line, 0, "DBL")
            sheet.write(line, 1, f"2027-03-0{line}")
        old = sheet.parent.add_sheet("Last year")
        old.write(0, 0, "Old prices")
        old.visibility = 1

    result = preview(house, xls(fill))
    assert runs(result) == {"DBL BB price_2 03-01 03-02 120.50"}
    assert "'Last year'" in notes(result, "hidden_sheet") and not result["warnings"]


def test_an_xls_percent_is_no_price(house):
    assert "This is a percent" in cause(house, xls(lambda sheet: write_row(sheet, 0.1, "0%")))


def test_an_xls_with_a_lost_sector_is_whole_or_damaged(house):
    days = [date(2027, 3, 1) + timedelta(step) for step in range(60)]
    book = old_workbook([HEADER, *(["DBL", str(day), 120.5] for day in days)])
    outcomes = set()
    for start in range(0, len(book), 512):
        lost = book[:start] + bytes(512) + book[start + 512 :]
        done = house.load(lost, flags=["--dry-run", "--property", "house"], status=None)
        assert "Values: 60 set" in done.stdout or "damaged" in done.stderr, start
        outcomes.add(done.returncode)
    assert outcomes == {0, 1}


@pytest.mark.parametrize(
    "style, refusal",
    [("#,##0.00 [$€-407]", None), ("[$-409]0.00", None), ('"$"0.00', "--force"), ("£0", "sells in EUR")],
)
def test_a_number_that_is_shown_as_money_is_in_that_currency(house, style, refusal):
    def as_money(sheet):
        sheet["C2"].number_format = style

    new = workbook([HEADER, ["DBL", "2027-03-01", 120.5]], as_money)
    for book in (new, xls(lambda sheet: write_row(sheet, 120.5, style))):
        if refusal:
            assert refusal in cause(house, book)
        else:
            assert runs(preview(house, book)) == ONE_PRICE


def cell(shown="", attributes='office:value-type="string"'):
    content = f"<text:p>{shown}</text:p>" if shown else ""
    return f"<table:table-cell {attributes if shown or 'repeated' in attributes else ''}>{content}</table:table-cell>"


def line(*cells, attributes=""):
    written = (each if each.startswith("<table:") else cell(each) for each in cells)
    return f"<table:table-row {attributes}>{''.join(written)}</table:table-row>"


def ods(*sheets):
    """Each sheet is its name, its style and its rows."""
    spaces = " ".join(f'xmlns:{name}="urn:{name}"' for name in ("office", "table", "text", "style", "calcext"))
    hidden = '<style:style style:name="hidden"><style:table-properties table:display="false"/></style:style>'
    tables = "".join(
        f'<table:table table:name="{name}" table:style-name="{style}">{rows}</table:table>'
        for name, style, rows in sheets
    )
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    content = f"<office:document-content {spaces}>{hidden}{body}</office:document-content>"
    return zipped({"mimetype": "application/vnd.oasis.opendocument.spreadsheet", "content.xml": content})


def number(value, shown, more=""):
    return cell(shown, f'office:value-type="float" office:value="{value}" {more}')


def ods_priced(price):
    return ods(("Rates", "", line(*HEADER) + line("DBL", "2027-03-01", price)))


def test_an_ods_cell_gives_its_value_and_not_how_it_is_shown(house):
    comment = "<office:annotation><text:p>Ask first</text:p></office:annotation>"
    room = f"<table:table-cell>{comment}<text:p>Doppel<text:span>zimmer</text:span></text:p></table:table-cell>"
    day = cell("03/01/27", 'office:value-type="date" office:date-value="2027-03-01T00:00:00"')
    closed = cell("WAHR", 'office:value-type="boolean" office:boolean-value="true"')
    prices = number("1200.5", "1.201 €", 'table:number-columns-repeated="2"')
    filler = line(cell("", 'table:number-columns-repeated="16384"'), attributes='table:number-rows-repeated="1048000"')
    rows = line(*HEADER, "price_1", "cta") + line(room, day, prices, closed) + filler
    values = ["price_1 % 1200.50", "price_2 % 1200.50", "closed_to_arrival % yes"]
    expected = {"DBL BB " + value.replace("%", "03-01 03-01") for value in values}
    assert runs(preview(house, ods(("Rates", "", rows)))) == expected


def test_ods_sheets_are_picked_and_merged_as_in_any_workbook(house):
    merged = number(70, "70", 'table:number-rows-spanned="2"')
    covered = number(99, "99").replace("table:table-cell", "table:covered-table-cell")
    rows = line(*HEADER) + line("DBL", "2027-03-01", merged) + line("DBL", "2027-03-02", covered)
    book = ods(("Old", "hidden", line("Last year")), ("Blank", "", line("")), ("Rates", "", rows))
    assert runs(preview(house, book)) == {"DBL BB price_2 03-01 03-02 70.00"}
    two = ods(("Rates", "", rows), ("Notes", "", line("Ask about Easter")))
    assert "--sheet: 'Rates', 'Notes'" in cause(house, two)


@pytest.mark.parametrize(
    "book, words",
    [
        (ods_priced('<table:table-cell table:formula="of:=1+1"/>'), "no saved value"),
        (ods_priced(number(0, "Err:522", 'calcext:value-type="error"')), "error value"),
        (ods_priced(cell("10%", 'office:value-type="percentage" office:value="0.1"')), "a percent"),
        (ods_priced(number(1, "1", 'table:number-columns-repeated="2000000000"')), "16,384 columns"),
        (ods(("Rates", "", line("x", attributes='table:number-rows-repeated="2000000000"'))), "repeated cells"),
        (ods_priced("120")[:-30], "damaged"),
        ('<?xml version="1.0"?><Workbook><Worksheet/></Workbook>', "save it as .xlsx"),
    ],
    ids=["formula", "error", "percent", "columns", "rows", "cut", "2003"],
)
def test_a_workbook_that_cannot_be_trusted_is_refused(house, book, words):
    assert words in cause(house, book)


TABLE = "<table><tr><th>room<th>date<th>price<tr><td>DBL<td>2027-03-01<td>120,50&nbsp;&euro;</table>"
PAGES = {
    "a bare table": TABLE,
    "as Excel saves it": (
        "<html xmlns:x='urn:schemas-microsoft-com:office:excel'><head><title>Rates</title>"
        "<!--[if gte mso 9]><xml><x:Name>Rates</x:Name></xml><![endif]--><style>td {color: red}</style></head>"
        f"<body><h1>Spring</h1>{TABLE.upper().replace('&NBSP;&EURO;', '')}<p>Printed today</p></body></html>"
    ),
    "within a layout": f"<!DOCTYPE html>\n<table><tr><td>{TABLE}</td></tr></table>",
    "windows": ('<meta charset="iso-8859-1">' + TABLE.replace("&euro;", "€")).encode("cp1252"),
    "utf-16": ('<?xml version="1.0"?><!-- Export --><html>' + TABLE).encode("utf-16"),
    "markup in cells": TABLE.replace("DBL", "\n  <b>Doppel</b>zimmer<script>run()</script><br>"),
}


@pytest.mark.parametrize("page", PAGES)
def test_a_web_pages_table_is_a_sheet(house, page):
    assert runs(preview(house, PAGES[page])) == ONE_PRICE


def test_a_web_tables_spans_are_merged_cells(house):
    page = """<table><tr><td rowspan=2>Period<td colspan=2>Suite<tr><td>2 persons<td>4 persons
              <tr><td>LOW<td rowspan=2>70<td>95<tr><td>HIGH<td>120</table>"""
    prices = ["price_2 03-01 08-31 70.00", "price_4 03-01 06-30 95.00", "price_4 07-01 08-31 120.00"]
    assert runs(preview(house, page)) == {f"STE BB {price}" for price in prices}


@pytest.mark.parametrize(
    "page, words",
    [
        (TABLE[:-24], "cut short"),
        ("<html><body><form>Sign in</form></body></html>", "web page"),
        ("<table><tr><td>Period<td>DBL<tr><td>LOW<td>35</table><p>Prices are per person", "--as"),
        (TABLE.replace("DBL", "<span>" * 300), "256 levels"),
        (TABLE.replace("<td>", "<td " + "a " * 200_000 + ">", 1), "256 KiB"),
    ],
    ids=["cut", "no table", "footnote", "depth", "attributes"],
)
def test_a_page_that_cannot_be_trusted_is_refused(house, page, words):
    assert words in cause(house, page)
