"""Seasons, other kinds of price, other languages, and rows that hold no data."""

import pytest
from EndToEnd.importing.ledger import CABIN, brief, faults, report, warnings
from EndToEnd.importing.price_lists import HOUSE, WITH_BOARD, notes, preview, runs
from EndToEnd.importing.workbooks import workbook


@pytest.fixture(scope="module")
def house(module_vacancy):
    module_vacancy.load(HOUSE, WITH_BOARD, CABIN)
    return module_vacancy


def test_a_season_stands_for_its_nights_on_sale(house):
    result = preview(house, "room,season,price_per_person,single_supplement\nDBL,christmas,50,15\n")
    nights = ["01-04 01-06", "12-20 2028-01-06"]
    prices = [("price_2", "100.00"), ("price_1", "65.00")]
    assert runs(result) == {f"DBL BB {price} {run} {new}" for run in nights for price, new in prices}


def test_a_season_that_is_not_on_sale_yet_keeps_its_prices(vacancy):
    vacancy.load({**HOUSE, "horizon_days": 90})
    result = preview(vacancy, "room,season,price\nDBL,HIGH,90\n")
    assert runs(result) == {"DBL BB price_2 07-01 08-31 90.00"}


def test_days_narrow_a_season_and_dates_beside_it_win(house):
    sheet = "room,season,date,days,price\nSTE,XMAS,,tue,80\nSTE,Any name,2027-03-01,,90\n"
    days = {"01-05": 80, "12-21": 80, "12-28": 80, "2028-01-04": 80, "03-01": 90}
    assert runs(preview(house, sheet)) == {f"STE BB price_4 {day} {day} {price}.00" for day, price in days.items()}


def test_a_price_per_person_goes_by_each_room_types_standard_guests(house):
    result = preview(house, "room,date,price_per_person\n*,2027-03-01,30\n", "--plan", "HB", property="board")
    assert runs(result) == {"DBL HB price_2 03-01 03-01 60.00", "STE HB price_4 03-01 03-01 120.00"}


def test_what_a_week_leaves_over_goes_to_its_first_days(house):
    result = preview(house, "room,from,to,price_per_week\nDBL,2027-03-04,2027-03-10,1000\n")
    prices = ["03-04 03-05 142.86", "03-06 03-07 142.85", "03-08 03-10 142.86"]
    assert runs(result) == {f"DBL BB price_2 {price}" for price in prices}


def test_a_change_of_price_has_many_spellings(vacancy):
    def as_percent(sheet):
        sheet["B2"].number_format = "0.0%"

    changes = ["+10%", "-5,5 %", "15", "−15 €"]
    rows = "".join(f"2027-03-0{day};{change}\n" for day, change in enumerate(changes, 1))
    book = workbook([["date", "price_change"], ["2027-03-05", 0.07]], as_percent)
    vacancy.load(CABIN, "from,to,price\n2027-03-01,2027-03-05,100\n", "date;price_change\n" + rows, book)
    assert list(dict(sorted(brief(vacancy).items())).values()) == [11000, 9450, 11500, 8500, 10700]


@pytest.mark.parametrize(
    "sheet, cause",
    [
        ("room,date,price\nDBL,2027-03-01,+10%\n", "price_change"),
        ("room,date,price_change\nDBL,2027-03-01,more\n", "+10%"),
        ("room,season,price\nDBL,Easter,10\n", "XMAS, LOW, HIGH"),
        ("room,date,price_per_person,single_supplement\nDBL,2027-03-01,,10\n", "needs a price_per_person"),
        ("room,date,price_per_person,price_per_week\nDBL,2027-03-01,10,700\n", "Keep one"),
        ("room,date,price\n,,EUR per person\nDBL,2027-03-01,10\n", "--as price_per_person"),
        ("room,date,price\n,,USD\nDBL,2027-03-01,10\n", "sells in EUR"),
        ("Zimmer,Datum,Preis (CHF)\nDBL,2027-03-01,10\n", "sells in EUR"),
        ("room,date,days,price\nDBL,2027-03-01,Do,10\n", "different languages"),
        ("date,label\n2027-03-01,#BEZUG!\n", "error value"),
        ("Our prices\nWhen,How much\n2027-03-01,10\n", "The header has 'When', 'How much'."),
        ("Our prices\nWhen;How much\n2027-03-01;10\n", "The header has 'When', 'How much'."),
        ("room,date,price,single_supplement\nDBL,2027-03-01,35,10\n", "--as price_per_person"),
    ],
    ids=lambda value: value[:40],
)
def test_what_could_be_misread_is_refused(house, sheet, cause):
    [fault] = faults(house, sheet, flags=["--property", "house"])
    assert cause in fault["message"]


@pytest.mark.parametrize(
    "header, days, yes",
    [
        ("Zimmer;Von;Bis;Wochentage;Preis in €;Mindestaufenthalt;Keine Anreise", "Di-Do", "ja"),
        ("Chambre;Du;Au;Jours;Prix (EUR);Séjour minimum;Fermé à l'arrivée", "du mardi au jeudi", "oui"),
        ("Habitación;Desde;Hasta;Días;Precio;Estancia mínima;Cerrado a la llegada", "mar, mié y jue", "Sí"),
        ("Camera;Dal;Al;Giorni;Prezzo;Soggiorno minimo;Chiuso all'arrivo", "da martedì a giovedì", "sì"),
        ("Quarto;De;Até;Dias;PRECO;Estadia mínima;Fechado à chegada", "terça-feira a quinta-feira", "sim"),
        ("Kamer;Van;T/m;Dagen;Prijs;Minimumverblijf;Geen aankomst", "di t/m do", "J"),
    ],
)
def test_headers_weekdays_and_yes_in_each_language(house, header, days, yes):
    result = preview(house, f"{header}\nSuite;01.03.2027;07.03.2027;{days};95,00;2;{yes}\n")
    values = ["price_4 % 95.00", "min_stay_arrival % 2", "closed_to_arrival % yes"]
    assert runs(result) == {"STE BB " + value.replace("%", "03-02 03-04") for value in values}
    assert not result["warnings"] and "as price" in notes(result, "columns")


@pytest.mark.parametrize("header, night", [("Datum,Wochentage,Preis", "03-04"), ("Fecha,Días,Precio", "03-07")])
def test_the_headers_language_settles_a_weekday(house, header, night):
    rows = "".join(f"2027-03-0{day},Do,10\n" for day in range(1, 8))
    assert runs(preview(house, f"{header}\n{rows}", "--room", "DBL")) == {f"DBL BB price_2 {night} {night} 10.00"}


def test_beside_our_own_names_a_translation_adds_only_what_is_missing(house):
    result = preview(house, "room,date,price,Mindestaufenthalt,Preis,Suite\nDBL,2027-03-01,10,2,20,30\n")
    assert runs(result) == {"DBL BB price_2 03-01 03-01 10.00", "DBL BB min_stay_arrival 03-01 03-01 2"}
    assert "'Preis'" in warnings(result, "unknown_column")[0]


@pytest.mark.parametrize(
    "day", ["46448", "46448,75", "02.03.2027", "2.3.27 15:00", "02.03.2027 15.30", "2 mrt 2027 15h", "2027年3月2日(火)"]
)
def test_other_ways_to_write_a_day(house, day):
    assert runs(preview(house, f"room;date;price\nDBL;{day};10\n")) == {"DBL BB price_2 03-02 03-02 10.00"}


def test_dots_put_the_day_first_unless_the_file_shows_otherwise(house):
    result = preview(house, "room,date,price\nDBL,03.02.2027,10\nSTE,03.13.2027,10\n")
    assert runs(result) == {"DBL BB price_2 03-02 03-02 10.00", "STE BB price_4 03-13 03-13 10.00"}
    assert "month first, as '03.13.2027' shows" in notes(result, "dates")


def test_a_wide_sheet_may_have_serial_numbers_totals_and_prices_per_person(house):
    result = preview(house, "Zimmer,46447,46448\nDBL,35,45\nSumme,35,45\n", "--as", "price_per_person")
    assert runs(result) == {"DBL BB price_2 03-01 03-01 70.00", "DBL BB price_2 03-02 03-02 90.00"}


def test_rows_of_units_and_totals_are_passed_over_with_a_note(vacancy):
    sheet = "property,date,price,min_stay\n,dd/mm/yyyy,EUR,nights\ncabin,2027-03-01,10,\nTotal,,10,\n"
    result = report(vacancy, CABIN, sheet, flags=["--template", vacancy.file("template.json", CABIN)])
    assert brief(vacancy) == {"one std price_2 03-01": 1000} and result["counts"]["properties"] == 1
    assert "Line 2 is passed over, as a row of units" in notes(result, "row")
    assert "Line 4 is passed over, as a row of totals" in notes(result, "row")
