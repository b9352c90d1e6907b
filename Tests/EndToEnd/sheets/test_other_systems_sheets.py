"""Airbnb's and Booking.com's lists of reservations, and the mapping of any other system's. All rows are made up."""

import csv
import io
from urllib.parse import urlencode

import pytest
from EndToEnd.importing.ledger import faults, report, sold, warnings
from EndToEnd.importing.price_lists import HOUSE, notes, old_workbook

FLATS = {
    **HOUSE,
    "rooms": [
        {"code": "LOFT", "name": "Loft, top floor", "count": 3, "max_guests": 4},
        {"code": "STUDIO", "name": "Studio", "count": 3},
    ],
}

AIRBNB = {
    "en": (
        "Confirmation code,Status,Guest name,Contact,# of adults,# of children,# of infants,Start date,End date,"
        "# of nights,Booked,Listing,Earnings",
        ("Arriving in 12 days", "Canceled by guest", "3/1/2027", "3/4/2027", "€1,234.50"),
    ),
    "de": (
        "Bestätigungs-Code,Status,Name des Gastes,Kontakt,Anzahl der Erwachsenen,Anzahl der Kinder,"
        "Anzahl der Kleinkinder,Startdatum,Enddatum,Anzahl der Nächte,Gebucht,Inserat,Einkünfte",
        ("Bestätigt", "Vom Gast storniert", "1.3.2027", "4.3.2027", "1.234,50\xa0€"),
    ),
    "fr": (
        "Code de confirmation,Statut,Nom du voyageur,Contact,# des adultes,# des enfants,# des bébés,Date de début,"
        "Date de fin,# des nuits,Réservée,Annonce,Revenus",
        ("Confirmée", "Annulée par le voyageur", "01/03/2027", "04/03/2027", "1\u202f234,50\xa0€"),
    ),
    "es": (
        "Código de confirmación,Estado,Nombre de la persona,Contacto,N.º de adultos,N.º de niños,N.º de bebés,"
        "Fecha de inicio,Fecha de finalización,N.º de noches,Reservada,Anuncio,Ingresos",
        ("Confirmada", "Cancelación por parte del viajero", "1/3/2027", "4/3/2027", "1234,50 €"),
    ),
    "it": (
        "Codice di conferma,Stato,Nome dell'ospite,Contatti,N. di adulti,N. di bambini,N. di neonati,Data di inizio,"
        "Data di fine,N. di notti,Prenotata,Annuncio,Guadagni",
        ("Confermata", "Cancellata dall’ospite", "1/3/2027", "4/3/2027", "1.234,50 €"),
    ),
    "pt": (
        "Código de confirmação,Status,Nome do hóspede,Entrar em contato,Nº de adultos,Nº de crianças,Nº de bebês,"
        "Data de início,Data de término,Nº de noites,Reservado,Anúncio,Ganhos",
        ("Confirmada", "Cancelada pelo hóspede", "01/03/2027", "04/03/2027", "€\xa01.234,50"),
    ),
    "nl": (
        "Bevestigingscode,Status,Naam gast,Contact,Aantal volwassenen,Aantal kinderen,Aantal baby's,Begindatum,"
        "Einddatum,Aantal nachten,Gereserveerd,Advertentie,Inkomsten",
        ("Bevestigd", "Geannuleerd door gast", "1-3-2027", "4-3-2027", "€ 1.234,50"),
    ),
}

BOOKING_COM = (
    "Book number,Booked by,Guest name(s),Check-in,Check-out,Booked on,Status,Rooms,Persons,Adults,Children,"
    "Children's age(s),Price,Commission %,Commission amount,Remarks,Unit type,Duration (nights),Phone number"
).split(",")


@pytest.fixture(autouse=True)
def flats(vacancy):
    vacancy.load(FLATS)


def text(rows):
    saved = io.StringIO()
    csv.writer(saved).writerows(rows)
    return saved.getvalue()


def bookings(vacancy):
    return {each["reference"]: each for each in vacancy.json("bookings", "house")}


def exported(vacancy, reference):
    rows = csv.DictReader(io.StringIO(vacancy.run("export", "house", "--what", "bookings").stdout))
    return next(row for row in rows if row["reference"] == reference)


def airbnb(language, status=None, phone="+1 555-0100"):
    header, (confirmed, cancelled, start, end, earnings) = AIRBNB[language]
    stay = [start, end, 3, "2026-12-01", "Loft, top floor"]
    first = ["HM1", status or confirmed, "Guest One", phone, 2, 1, 1, *stay, earnings]
    return text([header.split(","), ["HM2", cancelled, "Guest Two", "", 1, 0, 0, *stay, "€0.00"], first])


def booking_com(number, status, rooms, units, price, adults=2, ages=""):
    children = len(ages.split())
    party = [adults + children, adults, children, ages]
    stay = ["2027-03-01", "2027-03-03", "2026-12-01 10:15:00"]
    return [number, "One, Guest", "", *stay, status, rooms, *party, price, 15, "1.5 EUR", "", units, 2, ""]


@pytest.mark.parametrize("language", AIRBNB)
def test_airbnbs_list_in_each_language(vacancy, language):
    result = report(vacancy, airbnb(language))
    first, second = bookings(vacancy)["HM1"], bookings(vacancy)["HM2"]
    assert (first["status"], first["total"], first["source"]) == ("confirmed", "1234.50", "airbnb")
    assert first["guest"] == {"name": "Guest One", "phone": "+1 555-0100", "note": "With 2 children, age not given."}
    assert exported(vacancy, "HM1")["booked_on"] == "2026-12-01" and second["status"] == "cancelled"
    assert sold(vacancy) == {("loft", f"2027-03-0{day}"): 1 for day in (1, 2, 3)}
    assert "host's earnings" in notes(result, "system") and not result["warnings"]
    assert result["sheets"][0]["system"] == "airbnb"
    assert not any(column["unplaced"] for column in result["sheets"][0]["columns"])


def test_a_later_export_that_blanks_the_phone_keeps_it(vacancy):
    vacancy.load(airbnb("en"))
    vacancy.load(airbnb("en", status="Past guest", phone=""))
    stay = bookings(vacancy)["HM1"]
    assert (stay["status"], stay["guest"]["phone"]) == ("checked_out", "+1 555-0100")


def test_a_status_that_is_not_known_is_refused_by_name_and_its_rows_can_be_left_out(vacancy):
    [fault] = faults(vacancy, airbnb("en", status="Awaiting payment"))
    assert (fault["value"], fault["remedy"]["unplaced"]) == ("Awaiting payment", ["Awaiting payment"])
    result = report(vacancy, airbnb("en", status="Awaiting payment"), flags=["--value", "status:awaiting payment=-"])
    assert list(bookings(vacancy)) == ["HM2"] and "leaves out 1 row" in notes(result, "row")


@pytest.mark.parametrize("save", [text, old_workbook])
def test_booking_coms_list(vacancy, save):
    rows = [
        booking_com(4000000001, "ok", 2, "Loft, top floor, Studio", "410.51 EUR", adults=3, ages="4, 9"),
        booking_com(4000000002, "ok", 2, "Studio", "126.631 EUR", adults=4),
        booking_com(4000000003, "cancelled_by_guest", 1, "Studio", "200 EUR"),
        booking_com(4000000004, "no_show", 1, "Studio", "200 EUR"),
    ]
    result = report(vacancy, save([BOOKING_COM, *rows]))
    loaded = bookings(vacancy)
    rooms = [
        (each["room"], each["adults"], each["child_ages"], each["total"]) for each in loaded["4000000001"]["rooms"]
    ]
    assert rooms == [("LOFT", 2, [4], "205.26"), ("STUDIO", 1, [9], "205.25")]
    assert [(each["adults"], each["total"]) for each in loaded["4000000002"]["rooms"]] == [(2, "63.32"), (2, "63.31")]
    assert [loaded[f"400000000{number}"]["status"] for number in (3, 4)] == ["cancelled", "no_show"]
    assert (loaded["4000000001"]["guest"]["name"], loaded["4000000001"]["source"]) == ("One, Guest", "booking.com")
    assert "'Remarks'" in notes(result, "columns")


def test_a_booking_that_two_joined_exports_both_list_takes_one_room(vacancy):
    result = report(vacancy, airbnb("en") + airbnb("en", status="Currently hosting"))
    assert sold(vacancy) == {("loft", f"2027-03-0{day}"): 1 for day in (1, 2, 3)}
    assert bookings(vacancy)["HM1"]["status"] == "checked_in" and len(warnings(result, "repeated_booking")) == 2


@pytest.mark.parametrize(
    "sheet, cause",
    [
        (text([BOOKING_COM, booking_com(1, "ok", 1, "Studio", "500.000 EUR")]), "500000 or 500"),
        (
            "Date,Type,Confirmation code,Start date,End date,Nights,Guest,Listing,Amount\n"
            "03/02/2027,Reservation,HM1,03/01/2027,03/14/2027,13,Guest One,Studio,512.00\n",
            "A booking sheet needs check_in, check_out or nights",
        ),
        ("<html><p>Sign in</p></html>", "web page"),
        ("```csv\nreference,room,check_in,nights\nA,LOFT,2027-03-01,1\n```\n", "Markdown fence"),
        (text([BOOKING_COM, booking_com("4.01E+09", "ok", 1, "Studio", "50 EUR")]), "has rounded this number"),
    ],
    ids=["thousands", "payouts", "html", "fence", "exponent"],
)
def test_what_only_looks_like_a_list_that_is_known_is_refused(vacancy, sheet, cause):
    [fault] = faults(vacancy, sheet)
    assert cause in fault["message"]


@pytest.mark.parametrize(
    "reference, booked_on, cause",
    [
        ("4.01E+09", "2026-12-01", "has rounded this number"),
        ("A", "last week", "This is not a date"),
        ("A", "01/02/2026", "--dates dmy"),
    ],
)
def test_our_own_sheet_loses_no_cell_either(vacancy, reference, booked_on, cause):
    sheet = f"reference,room,check_in,nights,booked_on\n{reference},LOFT,2027-03-01,1,{booked_on}\n"
    [fault] = faults(vacancy, sheet)
    assert cause in fault["message"]


def test_an_export_that_a_spreadsheet_has_saved_again_names_the_same_bookings(vacancy):
    for number in ("4000000001", "4000000001.0", "4,000,000,001", "4 000 000 001"):
        vacancy.load(text([BOOKING_COM, booking_com(number, "ok", 1, "Studio", "50 EUR")]))
    vacancy.load(airbnb("en").replace("2026-12-01", "01.12.2026"))
    assert sorted(bookings(vacancy)) == ["4000000001", "HM1", "HM2"]
    assert exported(vacancy, "HM1")["booked_on"] == "2026-12-01"


def test_three_rooms_of_two_types_need_their_counts(vacancy):
    sheet = text([BOOKING_COM, booking_com(1, "ok", 3, "Studio, LOFT", "300 EUR")])
    [fault] = faults(vacancy, sheet)
    assert "1 x STUDIO, 1 x LOFT" in fault["message"]
    vacancy.load(sheet, flags=["--value", "room:Studio, LOFT=2 x STUDIO, LOFT"])
    assert [room["room"] for room in bookings(vacancy)["1"]["rooms"]] == ["STUDIO", "STUDIO", "LOFT"]


def test_nights_settle_the_order_only_where_one_order_fits(vacancy):
    header = "reference,room,check_in,check_out,nights\n"
    [fault] = faults(vacancy, header + "A,LOFT,1/3/2027,1/3/2027,0\n")
    assert fault["remedy"] == {"option": "dates", "column": None, "unplaced": [], "choices": ["dmy", "mdy"]}
    vacancy.load(header + "A,LOFT,1/3/2027,1/3/2027,0\nB,LOFT,5/4/2027,5/6/2027,2\n")
    assert [bookings(vacancy)[reference]["check_in"] for reference in "AB"] == ["2027-01-03", "2027-05-04"]


OTHER = "Nro;Tulo;Lähtö;Huone;Tila\n" + "".join(
    f"{number};01.03.2027 15.00;02.03.2027 11.00;{room};{status}\n"
    for number, (room, status) in enumerate([("Iso", "Vahvistettu"), ("Pieni", "Peruttu"), ("iso", "Peruttu")] * 10)
)
COLUMNS = ["Nro=reference", "Tulo=check_in", "Lähtö=check_out", "Huone=room", "Tila=status"]
VALUES = ["room:Iso=LOFT", "Huone:Pieni=STUDIO", "status:Vahvistettu=confirmed", "status:Peruttu=cancelled"]


def test_refusals_list_what_to_map_and_a_file_keeps_the_answers(vacancy):
    [fault] = faults(vacancy, OTHER)
    assert fault["remedy"]["unplaced"] == ["Nro", "Tulo", "Lähtö", "Huone", "Tila"]
    assert {"reference", "price", "-"} < set(fault["remedy"]["choices"])

    rooms, statuses = faults(vacancy, OTHER, flags=[f"--column={column}" for column in COLUMNS])
    assert rooms["remedy"] == {"option": "value", "column": "room", "unplaced": ["Iso", "Pieni"]} | {
        "choices": ["LOFT", "STUDIO", "-"]
    }
    assert "--value 'status:Vahvistettu=ours'" in statuses["message"] and "'Peruttu'" in statuses["message"]

    lines = ["# Front desk", *(f"--column '{each}' \\" for each in COLUMNS), *(f"value={each}" for each in VALUES)]
    mapping = vacancy.file("desk.txt", "\r\n".join(lines).encode("utf-8-sig"))
    vacancy.load(OTHER, flags=["--mapping", mapping])
    assert sold(vacancy) == {("loft", "2027-03-01"): 10}
    vacancy.load(OTHER, flags=["--value", "room:Iso=STUDIO", "--mapping", mapping])
    assert sold(vacancy) == {("studio", "2027-03-01"): 10}


@pytest.mark.parametrize("line, cause", [("--colour red", "'colour' is not one of"), ("--year soon", "2000 to 2099")])
def test_a_mapping_with_a_fault_names_its_line(vacancy, line, cause):
    done = vacancy.load(OTHER, flags=["--mapping", vacancy.file("desk.txt", f"\n{line}\n")], status=2)
    assert "line 2" in done.stderr and cause in done.stderr


def test_the_api_takes_the_same_options(vacancy):
    server, key = vacancy.serve(), vacancy.key()

    def post(*query):
        path = f"/v1/properties/house/imports?{urlencode(query)}"
        return server.request("POST", path, OTHER.encode(), {"Authorization": f"Bearer {key}"})

    mapping = ("mapping", "\n".join(f"--column {column}" for column in COLUMNS))
    refusal = post(mapping)
    assert refusal.status == 422 and refusal.json["faults"][0]["remedy"]["unplaced"] == ["Iso", "Pieni"]
    assert post(mapping, ("year", "soon")).status == 400 and post(mapping, ("format", "xlsx")).status == 422
    assert post(mapping, *(("value", value) for value in VALUES)).json["counts"]["bookings_added"] == 30


def test_a_column_that_is_absent_keeps_what_an_empty_cell_clears(vacancy):
    stay = "A,LOFT,2027-03-01,4"
    header = "reference,room,check_in,nights"
    more = "checked_out,2027-03-03,Phone,2026-11-30T23:10:00+01:00,Guest One,+43 000"
    vacancy.load(f"{header},status,left_on,source,booked_on,guest_name,guest_phone\n{stay},{more}\n")
    vacancy.load(f"{header},guest_phone\n{stay},\n")
    kept = exported(vacancy, "A")
    assert (kept["left_on"], kept["source"], kept["booked_on"]) == ("2027-03-03", "Phone", "2026-11-30")
    assert bookings(vacancy)["A"]["guest"] == {"name": "Guest One"}
