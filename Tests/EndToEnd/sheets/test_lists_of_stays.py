"""Lists of stays that lack a column, and more systems' exports and statuses. All rows are made up."""

import hashlib

import pytest
from EndToEnd.importing.ledger import faults, report, sold
from EndToEnd.importing.price_lists import HOUSE

CLOUDBEDS = (
    "Name,Email,State,Reservation Number,Third Party Confirmation Number,Adults,Children,Room Number,"
    "Accommodation Total,Check in Date,Check out Date,Room Type,Meal Plan,Grand Total,Source,Status\n"
)
STATEMENT = (
    "Reservation number,Booked on,Arrival,Departure,Booker name,Guest name,Rooms,Persons,Room nights,"
    "Commission %,Original amount,Final amount,Commission amount,Status,Currency\n"
    "4000000001,2026-12-01T10:02:17,2027-03-13,2027-03-14,One,Guest One,2,4,2,15.00,300.000,280.6400,42.0960,OK,EUR\n"
)


@pytest.fixture(autouse=True)
def house(vacancy):
    vacancy.load(HOUSE)


def bookings(vacancy):
    return {each["reference"]: each for each in vacancy.json("bookings", "house")}


def cloudbeds(number, rooms, types, channel="", source="Website"):
    stay = f'4,0,"{rooms}",700,13/03/2027,14/03/2027,"{types}",Room only,770'
    return f"Guest One,one@example.com,Tirol,{number},{channel},{stay},{source},Confirmed\n"


@pytest.mark.parametrize(
    "rooms, types, expected",
    [
        ("11, 12", "DBL", [("DBL", 2), ("DBL", 2)]),
        ("11, 21", "DBL, Suite", [("DBL", 2), ("STE", 2)]),
        ("N/A", "DBL, Suite", [("DBL", 2), ("STE", 2)]),
        ("21", "Suite", [("STE", 4)]),
    ],
)
def test_cloudbeds_list_keeps_its_total_and_every_room(vacancy, rooms, types, expected):
    vacancy.load(CLOUDBEDS + cloudbeds(7001, rooms, types))
    stay = bookings(vacancy)["7001"]
    assert (stay["total"], stay["guest"]["name"], stay["source"]) == ("770.00", "Guest One", "Website")
    assert [(room["room"], room["adults"]) for room in stay["rooms"]] == expected


def test_booking_coms_statement_gives_its_final_amount_and_meets_cloudbeds_list(vacancy):
    vacancy.load(STATEMENT, flags=["--room", "DBL"])
    stay = bookings(vacancy)["4000000001"]
    assert (stay["total"], stay["source"]) == ("280.64", "booking.com")
    assert [room["adults"] for room in stay["rooms"]] == [2, 2]
    vacancy.load(CLOUDBEDS + cloudbeds(7001, "11, 12", "DBL", 4000000001, "Booking.com (Hotel Collect)"))
    assert sold(vacancy) == {("dbl", "2027-03-13"): 2}


def test_two_cloudbeds_bookings_of_one_channels_number_stay_two(vacancy):
    for number in ("7001", "7002", "7001.0"):
        vacancy.load(CLOUDBEDS + cloudbeds(number, "21", "STE", 4000000001, "Booking.com"))
    assert sorted(bookings(vacancy)) == ["7001", "7002"]


STATUSES = {
    "confirmed": "Trip change requested|Trip change declined|Trip changed by Airbnb|Change pending|Arrives in 2 days|"
    "Reiseänderung angefragt|Modification du voyage demandée|Cambio de viaje solicitado|"
    "Richiesta di modifica inviata|Alteração de viagem solicitada|Reiswijziging aangevraagd|"
    "Trip change canceled by guest",
    "cancelled": "cancelled_by_booking_dot_com|Canceled by co-host|Von Booking.com storniert|Annulée par l'hôtel|"
    "Cancelada por el alojamiento|Cancellata dalla struttura|Cancelada pela propriedade|Geannuleerd door host",
    "expired": "Request declined|Anfrage abgelaufen|Demande retirée|Solicitud rechazada",
}


def test_statuses_in_each_language(vacancy):
    expected = {word: status for status, words in STATUSES.items() for word in words.split("|")}
    rows = "".join(f"{word},DBL,2027-03-01,1,{word}\n" for word in expected)
    vacancy.load("reference,room,check_in,nights,status\n" + rows)
    assert {reference: stay["status"] for reference, stay in bookings(vacancy).items()} == expected


def test_a_list_with_no_references_loads_again_in_any_order_and_form(vacancy):
    one, two = "Guest One,DBL,2027-03-01,2027-03-02", "Guest Two,DBL,2027-03-01,2027-03-02"
    vacancy.load(f"Guest name,Room,Arrival,Departure\n{one}\n{two}\n{one}\n")
    first = bookings(vacancy)
    again = "Vorname;Nachname;Zimmer;Anreise;Nächte;Status\n" + "".join(
        f"Guest;{name};Doppelzimmer;1.3.2027;1;{status}\n"
        for name, status in [("Two", "Storniert"), ("ONE", "OK"), ("One", "OK")]
    )
    vacancy.load(again)
    assert bookings(vacancy).keys() == first.keys() and sold(vacancy) == {("dbl", "2027-03-01"): 2}


def test_a_made_reference_is_the_same_in_every_release(vacancy):
    vacancy.load("Guest name,Room,Arrival,Departure\nGuest One,DBL,2027-03-01,2027-03-03\n")
    digest = hashlib.blake2b(b"guestone\ndbl 2027-03-01 2027-03-03", digest_size=16).hexdigest()
    assert list(bookings(vacancy)) == [f"stay-{digest[:12]}"]


def test_stays_that_differ_in_guest_room_or_dates_never_merge(vacancy):
    for row in ("One,DBL,2027-03-01,1", "Two,DBL,2027-03-01,1", "One,STE,2027-03-01,1", "One,DBL,2027-03-02,1"):
        vacancy.load(f"guest_name,room,check_in,nights\n{row}\n")
    assert len(bookings(vacancy)) == 4


def test_a_reference_in_another_language_is_not_made_up_and_a_price_list_holds_no_stays(vacancy):
    vacancy.load("Buchungsnummer,room,check_in,nights\nB7,DBL,2027-03-01,1\n")
    assert list(bookings(vacancy)) == ["B7"]
    [fault] = faults(vacancy, "Arrival,Departure,DBL,STE\n2027-07-03,2027-07-10,700,900\n")
    assert "reference or guest_name" in fault["message"]


@pytest.mark.parametrize(
    "title, cell, column",
    [
        ("Summa", "360.00", "total"),
        ("Summa", "€360", "total"),
        ("Room revenue", "360", "total"),
        ("Tila", "Cancelled", "status"),
        ("Cancelled?", "yes", None),
        ("Reservation code", "R-17", "reference"),
    ],
)
def test_a_skipped_column_that_holds_what_the_sheet_lacks_must_be_named(vacancy, title, cell, column):
    sheet = f"guest_name,room,check_in,nights,{title}\nOne,DBL,2027-03-01,1,\nTwo,DBL,2027-03-01,1,{cell}\n"
    [fault] = faults(vacancy, sheet)
    assert (fault["line"], fault["column"], fault["remedy"]["option"]) == (3, title, "force")
    assert column is None or f"--column '{title}={column}'" in fault["message"]
    for flags in (["--force"], ["--column", f"{title}=-"]):
        assert report(vacancy, sheet, flags=["--dry-run", *flags])["counts"]["bookings_added"] == 2


def test_other_skipped_columns_need_no_flag(vacancy):
    header = "reference,room,check_in,nights,ETA,Postcode,Total nights,Paid,Remarks,Booking day"
    vacancy.load(f"{header}\nA,DBL,2027-03-01,1,15.30,6020,1,0.00,Has 2 dogs,2026-12-01\n")
    assert bookings(vacancy)["A"]["priced"] is False


def test_a_translated_status_counts_beside_our_own_names(vacancy):
    vacancy.load("reference,room,check_in,nights,Statut,Montant\nA,DBL,2027-03-01,1,Annulée,90\n")
    assert (bookings(vacancy)["A"]["status"], bookings(vacancy)["A"]["total"]) == ("cancelled", "90.00")
