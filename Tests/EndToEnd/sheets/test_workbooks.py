import gzip
import zipfile
from datetime import date, datetime

import pytest
from EndToEnd.importing.price_lists import old_workbook
from EndToEnd.importing.specimens import HOTEL, refusal, run_of, stored
from EndToEnd.importing.workbooks import parts, row, workbook, zipped
from openpyxl.utils.datetime import CALENDAR_MAC_1904, CALENDAR_WINDOWS_1900

HEADER = ["room", "date", "price"]
ONE_PRICE = [HEADER, ["DBL", date(2027, 3, 1), 120.5]]
EXPECTED = run_of("dbl/flex", "2027-03-01", price_2=12050)


@pytest.fixture(autouse=True)
def hotel(vacancy):
    vacancy.load(HOTEL)


@pytest.mark.parametrize("epoch, serial", [(CALENDAR_WINDOWS_1900, 46447), (CALENDAR_MAC_1904, 44985)])
def test_dates_count_from_the_workbooks_epoch_with_or_without_a_style(vacancy, epoch, serial):
    rows = [HEADER, ["DBL", serial, 100], ["DBL", date(2027, 3, 2), 100], ["DBL", datetime(2027, 3, 3, 23, 30), 100]]
    vacancy.load(workbook(rows, epoch=epoch))
    assert stored(vacancy) == run_of("dbl/flex", "2027-03-01", "2027-03-03", price_2=10000)


def test_each_type_of_cell_gives_what_the_spreadsheet_shows(vacancy):
    strings = "<si><r><t>Go</t></r><r><t>od_x000A_day &amp; _x005F_x0041_</t></r><rPh><t>aid</t></rPh></si>"
    rows = row("room", "from", "to", "price", "price_1", "stop_sell", "label", "max_stay_arrival") + row(
        '<c t="str"><f>UPPER("dbl")</f><v>DBL</v></c>',
        '<c s="2"><v>46447</v></c>',
        '<c t="d"><v>2027-03-02T00:00:00</v></c>',
        '<c s="3"><f>100*1.1</f><v>110.00000000000001</v></c>',
        "<c><v>1.2E+3</v></c>",
        '<c t="b"><v>1</v></c>',
        '<c t="s"><v>0</v></c>',
        '<c t="str"><f>""</f><v></v></c>',
    )
    done = vacancy.load(zipped(parts(rows, strings)))
    assert "rounded" not in done.stderr
    assert stored(vacancy) == {
        **run_of("dbl/flex", "2027-03-01", "2027-03-02", price_2=11000, price_1=120000, stop_sell=True),
        **run_of("", "2027-03-01", "2027-03-02", label="Good\nday & _x0041_"),
    }


def test_a_number_is_read_the_same_whatever_the_decimal_mark_of_the_text_around_it(vacancy):
    vacancy.load(workbook([*ONE_PRICE, ["DBL", date(2027, 3, 2), "1.234,50"]]))
    assert stored(vacancy) == EXPECTED | run_of("dbl/flex", "2027-03-02", price_2=123450)


def test_a_merged_cell_fills_its_range_down_and_across(vacancy):
    rows = [["Spring rates"], [*HEADER, "price_1"], ["DBL", "2027-03-01", 100], [None, "2027-03-02"]]
    rows.append(["STE", "2027-03-01", 200])
    vacancy.load(workbook(rows, lambda sheet: [sheet.merge_cells(cells) for cells in ["A1:D1", "A3:A4", "C3:D4"]]))
    assert stored(vacancy) == {
        **run_of("dbl/flex", "2027-03-01", "2027-03-02", price_1=10000, price_2=10000),
        **run_of("ste/flex", "2027-03-01", price_2=20000),
    }


def test_several_sheets_with_data_need_one_to_be_picked(vacancy):
    def add_sheets(sheet):
        sheet.title = "Spring"
        sheet.parent.create_sheet("Blank", 0)
        sheet.parent.create_sheet("Notes").append(["Ask about Easter"])

    book = workbook(ONE_PRICE, add_sheets)
    assert "--sheet: 'Spring', 'Notes'" in refusal(vacancy, book)
    assert "'Blank', 'Spring', 'Notes'" in refusal(vacancy, book, flags=["--sheet", "Summer"])
    vacancy.load(book, flags=["--sheet", "spring"])
    assert stored(vacancy) == EXPECTED


def test_empty_sheets_are_passed_over(vacancy):
    vacancy.load(workbook(ONE_PRICE, lambda sheet: sheet.parent.create_sheet("Blank", 0)))
    assert stored(vacancy) == EXPECTED


def test_a_workbook_may_be_gzipped_and_piped(vacancy):
    vacancy.run("import", "-", stdin=gzip.compress(workbook(ONE_PRICE)))
    assert stored(vacancy) == EXPECTED


def priced(cell):
    return parts(row(*HEADER) + row("DBL", "2027-03-01", cell))


@pytest.mark.parametrize(
    "content, cause",
    [
        (workbook([HEADER, ["DBL", date(2027, 3, 1), "=100*2"]]), "cell C2: The formula has no saved value"),
        (zipped(priced('<c t="e"><f>1/0</f><v>#DIV/0!</v></c>')), "#DIV/0!"),
        (zipped(priced('<c s="1"><v>120</v></c>')), "1900-04-29"),
        (zipped(priced('<c t="s"><v>7</v></c>')), "damaged"),
        (zipped(priced("<c><v>1</c>")), "well-formed"),
        (zipped(priced("120"), zipfile.ZIP_STORED).replace(b">120<", b">920<"), "damaged"),
        (workbook(ONE_PRICE)[:-40], "cut short"),
        (zipped({"rates.csv": "date,price\n"}), "not an .xlsx workbook"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "Save it as .xlsx"),
    ],
    ids=["formula", "error", "date", "string", "xml", "checksum", "cut", "zip", "xls"],
)
def test_what_cannot_be_trusted_is_refused_with_its_cause(vacancy, content, cause):
    assert cause in refusal(vacancy, content)


def test_an_id_whose_digits_a_spreadsheet_has_lost_creates_no_property(vacancy):
    rows = row("listing_id", *HEADER) + row("<c><v>9.87654321098765E+17</v></c>", "DBL", "2027-03-01", "100")
    flags = ["--template", vacancy.file("template.json", HOTEL)]
    assert "9.87654321098765E+17" in refusal(vacancy, zipped(parts(rows)), flags=flags)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_parts_may_have_a_byte_order_mark(vacancy, encoding):
    mark = "\ufeff" if encoding == "utf-16-be" else ""
    start = f'{mark}<?xml version="1.0" encoding="{encoding[:6].rstrip("-")}"?>'
    vacancy.load(zipped({name: (start + text).encode(encoding) for name, text in priced("120.5").items()}))
    assert stored(vacancy) == EXPECTED


@pytest.mark.parametrize("state", ["hidden", "veryHidden"])
def test_a_hidden_sheet_is_read_only_when_it_is_named(vacancy, state):
    def add_last_year(sheet):
        old = sheet.parent.create_sheet("Old")
        old.append(HEADER)
        old.append(["STE", date(2027, 3, 1), 99])
        old.sheet_state = state

    book = workbook(ONE_PRICE, add_last_year)
    assert "Hidden sheets are passed over: 'Old'" in vacancy.load(book).stdout
    assert stored(vacancy) == EXPECTED
    vacancy.load(book, flags=["--sheet", "old"])
    assert stored(vacancy) == EXPECTED | run_of("ste/flex", "2027-03-01", price_2=9900)


def test_an_error_value_is_no_label_but_may_stand_in_a_column_that_is_skipped(vacancy):
    cells = row("DBL", "2027-03-01", "120.5", '<c t="e"><v>#REF!</v></c>')
    assert "error value" in refusal(vacancy, zipped(parts(row(*HEADER, "label") + cells)))
    vacancy.load(zipped(parts(row(*HEADER, "Notes") + cells)))
    assert stored(vacancy) == EXPECTED


@pytest.mark.parametrize("format_id", [31, 34, 35, 52, 53, 55, 56, 81])
def test_east_asian_date_formats_head_a_wide_sheet(vacancy, format_id):
    book = parts(row("notes", "room", '<c s="1"><v>46447</v></c>', "2027-03-02") + row("x", "DBL", "120.5"))
    book["xl/styles.xml"] = book["xl/styles.xml"].replace('numFmtId="14"', f'numFmtId="{format_id}"')
    vacancy.load(zipped(book))
    assert stored(vacancy) == EXPECTED


@pytest.mark.parametrize("cell", ["<c><v>1</c>", "<c>&nbsp;</c>", "<c>a & b</c>", "<c t=s/>", "<c>\x01</c>", "<c"])
def test_broken_xml_is_described_in_words(vacancy, cell):
    message = refusal(vacancy, zipped(priced(cell)))
    assert "well-formed" in message and "NSXML" not in message


def test_an_xls_file_has_sheets_too(vacancy):
    book = old_workbook([], ONE_PRICE, [["Ask about Easter"]])
    assert "--sheet: 'Sheet 2', 'Sheet 3'" in refusal(vacancy, book)
    vacancy.load(book, flags=["--sheet", "sheet 2"])
    assert stored(vacancy) == EXPECTED
    assert "damaged" in refusal(vacancy, book[:1000])
