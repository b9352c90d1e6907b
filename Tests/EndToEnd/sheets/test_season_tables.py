"""Price lists as hotels print them."""

import json
from datetime import date

import pytest
from EndToEnd.importing.ledger import CABIN, faults, warnings
from EndToEnd.importing.price_lists import HOUSE, WITH_BOARD, notes, old_workbook, preview, runs
from EndToEnd.importing.workbooks import workbook

TWO_SEASONS = {
    "DBL BB price_2 03-01 06-30 70.00",
    "DBL BB price_2 07-01 08-31 90.00",
    "STE BB price_4 03-01 06-30 95.00",
    "STE BB price_4 07-01 08-31 120.00",
}
SPRING, SUMMER = (date(2027, 3, 1), date(2027, 6, 30)), (date(2027, 7, 1), date(2027, 8, 31))


@pytest.fixture(scope="module")
def house(module_vacancy):
    module_vacancy.load(HOUSE, WITH_BOARD, CABIN)
    return module_vacancy


def refused(house, sheet, *flags, property="house"):
    return faults(house, sheet, flags=["--property", property, *flags])


def merged(*ranges):
    return lambda sheet: [sheet.merge_cells(cells) for cells in ranges]


SHAPES = {
    "one cell": "Preise\n\nZeitraum;Doppelzimmer;Suite\n1.3.–30.6.2027;70,00 €;95,-\n1.7.2027 - 31.8.2027;90;120\n",
    "no corner": ";DBL;STE\n01.03.-30.06.2027;70,00;95,00\n01.07.-31.08.2027;90,00;120,00\n",
    "two columns": "from,to,DBL,STE\n2027-03-01,2027-06-30,70,95\n2027-07-01,2027-08-31,90,120\n",
    "rooms at the right": "HIGH,LOW,Room\n90,70,DBL\n120,95,STE\n",
    "periods at the right": "DBL,STE,Period\n70,95,LOW\n90,120,HIGH\n",
    "the end first": "to,from,DBL,STE\n2027-06-30,2027-03-01,70,95\n2027-08-31,2027-07-01,90,120\n",
    "two columns and units": "from,to,DBL,STE\n,,EUR,EUR\n2027-03-01,2027-06-30,70,95\n1 Jul 2027,31 Aug 2027,90,120\n",
    "two untitled columns": ",,,DBL,STE\n1/3/2027,-,30/6/2027,70,95\n1/7/2027,-,31/8/2027,90,120\n",
    "serial numbers": "Von;Bis;DBL;STE\n46447;46568;70;95\n46569;46630;90;120\n",
    "names beside dates": "Saison;Du;Au;DBL;STE\nA;01/03/2027;30/06/2027;70;95\nB;01/07/2027;31/08/2027;90;120\n",
    "seasons down": "Saison,DBL,STE\nbasse saison,70,95\nHIGH,90,120\n",
    "seasons across": "Chambre\tBasse saison\tHaute saison\nDBL\t70\t90\nSuite\t95\t120\n",
    "across": 'Room,"Mar 1 - Jun 30, 2027",July - August 2027\nDBL,70,90\nSTE,95,120\n',
    "across with other columns": "Room,m²,Low (1 Mar - 30 Jun 2027),Peak 1.7.-31.8.27\nDBL,24,70,90\nSTE,40,95,120\n",
    "stacked dates": "Saison;A;B\nvon;01.03.2027;01.07.2027\nbis;30.06.2027;31.08.2027\nDBL;70;90\nSTE;95;120\n",
    "stacked untitled dates": "Room,2027-03-01,2027-07-01\n,2027-06-30,2027-08-31\nDBL,70,90\nSTE,95,120\n",
    "stacked serial numbers": "from,46447,46569\nto,46568,46630\nDBL,70,90\nSTE,95,120\n",
    "units and totals": "Period,DBL,STE\n,EUR,EUR\nLOW,70,95\nHIGH,90,120\nAverage,80,107.5\n",
    "notes": "Period,DBL,STE\nLOW,70,95\nHIGH,90,120\n\nBreakfast included, dogs welcome\nClosed,1 Nov - 30 Nov\n",
    "a row for each price": (
        "Camera;Periodo;Prezzo\nDBL;dal 1 marzo al 30 giugno 2027;70\n;1-31 luglio 2027, agosto 2027;90\n"
        "STE;marzo-giugno 2027;95\n;2027-07-01/2027-08-31;120\n"
    ),
    "two tables": "Spring\n,DBL,STE\nLOW,70,95\n\nSummer\n,STE,DBL\nHIGH,120,90\n",
    "a section for each room": "Period,Price\nSuite\nLOW,95\nHIGH,120\nDoppelzimmer\nLOW,70\nHIGH,90\n",
    "a legend above": (
        "Saison;von - bis;von - bis\nRuhig;1.3.-30.4.2027;1.5.-30.6.2027\nVoll;1.7.-31.8.2027\nZu;1.-9.11.2027\n\n"
        "Zimmer;Ruhig;Voll\nDBL;70;90\nSTE;95;120\n"
    ),
    "a legend below": "Room,A,B\nDBL,70,90\nSTE,95,120\n\nA,1 Mar - 30 Jun 2027\nB,July 2027\n,August 2027\n",
    "a legend in two columns": (
        "Season,From,To\nQuiet,2027-03-01,2027-06-30\nBusy,2027-07-01,2027-08-31\n\n"
        "Season,DBL,STE\nBusy,90,120\nQuiet,70,95\n"
    ),
    "footnotes and units": "Period,DBL,Suite*\nLOW,€70/night,95*\nHIGH **,90 € per night,120\n\n* Sea view\n",
    "merged cells": workbook(
        [
            ["Tarifs"],
            ["Période", None, "Chambres"],
            [None, None, "DBL", "STE"],
            [*SPRING, 70, 95],
            [*SUMMER, 90, 120],
            ["Taxe de séjour en sus"],
        ],
        merged("A1:D1", "A2:B3", "C2:D2", "A6:D6"),
    ),
    "merged cells across": workbook(
        [["Room", "Spring", "Summer"], [None, SPRING[0], SUMMER[0]], [None, SPRING[1], SUMMER[1]], ["DBL", 70, 90]]
        + [["STE", 95, 120]],
        merged("A1:A3"),
    ),
    "xls": old_workbook([["From", "To", "DBL", "STE"], [*SPRING, 70, 95.0], [*SUMMER, 90, 120]]),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_each_shape_gives_the_same_prices(house, shape):
    assert runs(preview(house, SHAPES[shape])) == TWO_SEASONS


@pytest.mark.parametrize(
    "period, nights",
    [
        ("20 Dec - 6 Jan", ["12-20 2028-01-06"]),
        ("20.12.–06.01.2028", ["12-20 2028-01-06"]),
        ("1.–15.7.", ["07-01 07-15"]),
        ("July 1-15", ["07-01 07-15"]),
        ("Juin/Sept", ["06-01 06-30", "09-01 09-30"]),
        ("du 1er février au 3 août", ["02-01 08-03"]),
        ("1 mei t/m 3 okt", ["05-01 10-03"]),
        ("Sa 01.05. bis Sa 08.05.", ["05-01 05-08"]),
        ("6/1 - 6/15", ["06-01 06-15"]),
        ("10 Jan - 29 Feb", ["01-10 02-28"]),
        ("1 Mar - 30 Apr, 1 Sep - 31 Oct & 24 Dec", ["03-01 04-30", "09-01 10-31", "12-24 12-24"]),
        ("01.03.-30.04. 01.09.-31.10.", ["03-01 04-30", "09-01 10-31"]),
        ("Nebensaison\n01.03.-30.04.\n01.09.-31.10.", ["03-01 04-30", "09-01 10-31"]),
    ],
)
def test_a_period_has_many_spellings(house, period, nights):
    result = preview(house, f'Period;DBL\n"{period}";70\n', "--year", "2027")
    assert runs(result) == {f"DBL BB price_2 {run} 70.00" for run in nights}


@pytest.mark.parametrize(
    "period",
    ["1 Mar - 31 Jun", "30.06.2027 - 01.03.2027", "Easter, 1 - 15 May", "mid June - September", "May except 1-3 May"],
)
def test_a_period_that_is_not_plain_is_refused(house, period):
    [fault] = refused(house, f'Period;DBL\n1 - 9 Feb;60\n"{period}";70\n1 - 9 Nov;60\n', "--year", "2027")
    assert (fault["line"], fault["value"]) == (3, period)


def test_the_next_period_has_the_night_that_two_share(house):
    result = preview(house, "Zeitraum;DBL\n01.07.–31.08.2027;90\n01.03.–01.07.2027;70\n")
    assert runs(result) == {run for run in TWO_SEASONS if run.startswith("DBL")}
    assert "the next has that night: 2027-07-01" in notes(result, "shared_day")
    [sheet] = result["sheets"]
    assert (sheet["shape"], sheet["as"], sheet["dates"]) == ("periods_down", "price", "dmy")
    assert sheet["periods"][1] == {"written": "01.03.–01.07.2027", "from": "2027-03-01", "to": "2027-06-30"}
    assert sheet["columns"] == [{"title": "DBL", "read_as": "DBL price", "unplaced": False}]


def test_a_period_within_another_keeps_its_nights_and_a_partial_overlap_is_refused(house):
    result = preview(house, "Period,DBL\n26-29 March 2027,99\nLOW,70\n")
    prices = ["03-01 03-25 70.00", "03-26 03-29 99.00", "03-30 06-30 70.00"]
    assert runs(result) == {f"DBL BB price_2 {price}" for price in prices}
    assert "2027-03-26 to 2027-03-29 lies within" in warnings(result, "inner_period")[0]
    [fault] = refused(house, "Period,DBL\nLOW,70\n15 Jun - 15 Jul 2027,99\n")
    assert "is also for 2027-06-15 to 2027-06-30" in fault["message"]


@pytest.mark.parametrize("is_workbook", [False, True])
def test_stacked_headers_give_plans_and_guests(house, is_workbook):
    rows = [
        [None, "Doppelzimmer", None, None, "Suite", None],
        [None, "Frühstück", None, "Halbpension", "Halbpension", None],
        [None, "1 Person", "2 Personen", "2 Personen", "4 Pers.", "Mindestaufenthalt"],
        ["LOW", 50, 70, 110, 175, 3],
    ]
    text = "\n".join(";".join(str(cell or "") for cell in row) for row in rows)
    sheet = workbook(rows, merged("B1:D1", "B2:C2")) if is_workbook else text
    expected = [
        "DBL BB price_1 % 50.00",
        "DBL BB price_2 % 70.00",
        "DBL HB price_2 % 110.00",
        "STE HB price_4 % 175.00",
    ]
    expected += [f"{product} min_stay_arrival % 3" for product in ("DBL BB", "DBL HB", "STE HB")]
    assert runs(preview(house, sheet, property="board")) == {run.replace("%", "03-01 06-30") for run in expected}


def test_a_season_may_have_several_rows_of_dates_and_one_of_prices(house):
    sheet = "Saison;Zeitraum;DBL\nA;1.3.-30.4.2027;70\n;1.9.-31.10.2027;\nB;1.7.-31.8.2027;90\n"
    prices = ["03-01 04-30 70.00", "09-01 10-31 70.00", "07-01 08-31 90.00"]
    assert runs(preview(house, sheet)) == {f"DBL BB price_2 {price}" for price in prices}


def test_prices_per_person_take_a_supplement_and_a_title_that_says_so_needs_the_flag(house):
    sheet = "Preise pro Person\nZimmer;LOW\nDBL;35\nEinzelzimmerzuschlag;12\n"
    [fault] = refused(house, sheet)
    assert fault["remedy"]["option"] == "as" and "--as price_per_person" in fault["message"]
    result = preview(house, sheet, "--as", "price_per_person")
    assert runs(result) == {"DBL BB price_2 03-01 06-30 70.00", "DBL BB price_1 03-01 06-30 47.00"}
    assert "one person for a night" in notes(result, "table")


def test_weekly_prices_and_a_property_of_one_home(house):
    result = preview(house, "Period,Price\n1-7 March 2027,700.02\n", "--as", "price_per_week", property="cabin")
    assert runs(result) == {"ONE STD price_2 03-01 03-02 100.01", "ONE STD price_2 03-03 03-07 100.00"}


@pytest.mark.parametrize("column", ["ONE", "Price"])
def test_a_weekly_price_beside_one_date_is_for_the_week_that_starts_then(house, column):
    sheet = f"Week commencing,{column}\n03/07/2027,700\n10/07/2027,700\n24/07/2027,840\n"
    result = preview(house, sheet, "--as", "price_per_week", property="cabin")
    assert runs(result) == {"ONE STD price_2 07-03 07-16 100.00", "ONE STD price_2 07-24 07-30 120.00"}


@pytest.mark.parametrize("columns", ["Nightly,Weekly\n1-7 July 2027,150,700", "7 nights,Price\n1-7 July 2027,700,150"])
def test_a_nightly_price_stands_beside_a_weekly_one(house, columns):
    result = preview(house, f"Period,{columns}\n", property="cabin")
    assert runs(result) == {"ONE STD price_2 07-01 07-07 150.00"}
    assert "Its price stands" in warnings(result, "two_prices")[0]


def test_a_range_of_guests_is_priced_at_its_largest(house):
    result = preview(house, "Zeitraum;1 - 2 Personen;3 bis 4 Personen\nLOW;95;120\n", "--room", "STE")
    assert runs(result) == {"STE BB price_2 03-01 06-30 95.00", "STE BB price_4 03-01 06-30 120.00"}


@pytest.mark.parametrize(
    "sheet, option, choice, flags",
    [
        ("Prices 2027\nRoom,1 Mar - 30 Jun\nDBL,70\n", "year", "2027", ["--plan", "BB"]),
        ("Room,1/3/2027 - 2/4/2027\nDBL,70\n", "dates", "dmy", ["--plan", "BB"]),
        ("Room,LOW\nDBL,1.070\n", "decimal", "comma", ["--plan", "BB"]),
        ("Room,LOW\nDBL,70\n", "plan", "HB", []),
    ],
)
def test_doubt_is_refused_with_the_option_that_settles_it(house, sheet, option, choice, flags):
    [fault] = refused(house, sheet, *flags, property="board")
    assert f"--{option}" in fault["message"]
    assert fault["remedy"]["option"] == option and choice in fault["remedy"]["choices"]
    assert len(runs(preview(house, sheet, *flags, f"--{option}", choice, property="board"))) == 1


def test_labels_that_are_not_known_are_listed_and_can_be_mapped(house):
    sheet = "Room,Quiet,Busy\nDouble,70,90\nExtra bed,20,25\nSuite,95,closed\n"
    result = json.loads(house.load(sheet, flags=["--property", "house", "--json"], status=1).stdout)
    unplaced = {fault["remedy"]["column"]: fault["remedy"]["unplaced"] for fault in result["faults"]}
    assert unplaced == {"season": ["Quiet", "Busy"], "room": ["Double", "Extra bed"]}
    assert [column["unplaced"] for column in result["sheets"][0]["columns"]] == [True, True]
    values = ["season:Quiet=LOW", "season:Busy=1.7.-31.8.2027", "room:double=DBL", "room:Extra bed=-", "price:closed="]
    mapped = preview(house, sheet, *(f"--value={value}" for value in values))
    assert runs(mapped) == TWO_SEASONS - {"STE BB price_4 07-01 08-31 120.00"}


def test_two_prices_that_only_an_unknown_label_tells_apart_are_refused(house):
    sheet = ",DBL,DBL\n,Midweek,Weekend\n1-7 March 2027,70,90\n"
    [fault] = refused(house, sheet)
    assert "'Midweek', 'Weekend'" in fault["message"]
    result = preview(house, sheet, "--value", "days:Midweek=sun-thu", "--value", "days:Weekend=fri sat")
    prices = ["03-01 03-04 70.00", "03-05 03-06 90.00", "03-07 03-07 70.00"]
    assert runs(result) == {f"DBL BB price_2 {price}" for price in prices}


def test_a_note_with_a_price_is_warned_of_and_a_row_like_the_others_is_refused(house):
    table = "Period,DBL,STE\nLOW,70,95\nHIGH,90,120\n"
    result = preview(house, table + "Final cleaning,45\n")
    assert runs(result) == TWO_SEASONS and "Final cleaning 45" in warnings(result, "note_with_price")[0]
    [fault] = refused(house, table + "Easter,80,110\n")
    assert fault["remedy"]["unplaced"] == ["Easter"]


@pytest.mark.parametrize(
    "sheet, cause",
    [
        ("Period,DBL (USD)\nLOW,70\n", "sells in EUR"),
        ("Period,DBL\nLOW,70\nHIGH,#REF!\n", "error value"),
        ("Period,DBL\nLOW,70\nHIGH,0\n", "above zero"),
        ("Period,DBL\nLOW,from €70\n", "plain amount"),
        ("Period,DBL\nLOW,€700/week\n", "--as price_per_week"),
        ("Period,DBL\n,Week\nLOW,700\n", "--as price_per_week"),
        ("Week commencing,DBL\n2027-07-03,700\n", "--as price_per_week"),
        ("Period,DBL\n" + "LOW,70\n" * 5000, "limit of 5,000 rows"),
    ],
    ids=["currency", "error", "zero", "from", "weekly cell", "weekly label", "weekly title", "rows"],
)
def test_a_table_that_cannot_be_trusted_is_refused(house, sheet, cause):
    [fault] = refused(house, sheet)
    assert cause in fault["message"]
