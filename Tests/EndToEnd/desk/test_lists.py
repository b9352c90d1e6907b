"""Who arrives, who leaves, who is in the house, and where a name is."""

import json

import pytest
from EndToEnd.inn import amend, open_inn

SHEET = """reference,room,check_in,check_out,status,left_on,guest_name,guest_email,source
SHORT,DBL,2027-03-01,2027-03-03,,,Gäst Ønë,one@example.com,web
NEXT,DBL,2027-03-03,2027-03-05,,,Gast Straße,,phone
GONE,DBL,2027-03-03,2027-03-04,cancelled,,Guest 100%,,web
LONG,STE,2027-01-10,2027-06-01,checked_in,,ГОСТЬ Один,,
EARLY,DBL,2027-02-27,2027-03-08,checked_out,2027-03-03,Guest Two,TWO@example.com,web
"""


@pytest.fixture(scope="module")
def desk(module_vacancy):
    desk = open_inn(module_vacancy, SHEET)
    desk.book("2027-03-03", "2027-03-04", hold=True, reference="HOLD")
    return desk


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ({"arriving": "2027-03-03"}, "NEXT"),
        ({"arriving": "2027-03-03", "status": "cancelled"}, "GONE"),
        ({"arriving": "2027-03-03", "status": "held"}, "HOLD"),
        ({"arriving": "2027-01-10"}, "LONG"),
        ({"departing": "2027-03-03"}, "EARLY SHORT"),
        ({"departing": "2027-03-08"}, ""),
        ({"staying": "2027-03-02"}, "EARLY LONG SHORT"),
        ({"staying": "2027-03-03"}, "LONG NEXT"),
        ({"from": "2027-04-01", "to": "2027-04-01"}, "LONG"),
        ({"to": "2027-02-28"}, "EARLY LONG"),
        ({"source": "web"}, "EARLY GONE SHORT"),
        ({"source": "direct"}, "HOLD LONG"),
        ({"source": "web", "staying": "2027-03-01"}, "EARLY SHORT"),
        ({"guest": "GAST"}, "NEXT SHORT"),
        ({"guest": " gäst  one "}, "SHORT"),
        ({"guest": "strasse"}, "NEXT"),
        ({"guest": "гость"}, "LONG"),
        ({"guest": "two@"}, "EARLY"),
        ({"guest": "%"}, "GONE"),
        ({"guest": "ß"}, "NEXT"),
        ({"guest": "nobody"}, ""),
    ],
)
def test_each_filter_in_the_api_and_the_terminal(module_vacancy, desk, query, found):
    # Pages of one, so that the cursor is tried with each filter too.
    assert " ".join(each["reference"] for each in desk.bookings(**query, limit=1)) == found
    flags = [f"--{name}={value}" for name, value in query.items()]
    assert " ".join(each["reference"] for each in module_vacancy.json("bookings", "inn", *flags)) == found


def test_the_terminal_streams_a_long_list_as_one_array(vacancy):
    open_inn(vacancy)
    rows = "".join(f"R{number},DBL,2027-03-01,1,Guest {number}\n" for number in range(1005))
    amend(vacancy, "reference,room,check_in,nights,guest_name\n" + rows)
    text = vacancy.run("bookings", "inn", "--json").stdout
    assert [each["reference"] for each in json.loads(text)] == [f"R{number}" for number in range(1004, -1, -1)]
    assert [each["reference"] for each in vacancy.json("bookings", "inn", "--limit", 2)] == ["R1004", "R1003"]
    # It lies beyond the newest bookings, which are tried first.
    assert [each["reference"] for each in vacancy.json("bookings", "inn", "--guest", "t 17", "--limit", 1)] == ["R179"]
