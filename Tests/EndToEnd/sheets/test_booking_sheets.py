import pytest
from EndToEnd.importing.ledger import LODGE, everything, faults, report, sold, warnings

HEADER = "reference,room,check_in,nights,rooms,total,status,guest_name\n"


def booking(vacancy, reference):
    return next(each for each in vacancy.json("bookings", "lodge") if each["reference"] == reference)


def test_rows_with_one_reference_are_one_booking_and_share_their_totals(vacancy):
    rows = "A,DBL,2027-03-31,2,3,100.00,,Guest One\nB,STE,2027-03-01,0,,-6.38,,\nA,STE,2027-04-01,1,,50,Confirmed,\n"
    vacancy.load(LODGE, HEADER + rows + "C,STE,2027-03-01,45,,,No-Show,\n")
    first = booking(vacancy, "A")
    assert [room["total"] for room in first["rooms"]] == ["33.34", "33.33", "33.33", "50.00"]
    assert (first["status"], first["guest"], first["total"]) == ("confirmed", {"name": "Guest One"}, "150.00")
    assert booking(vacancy, "B")["total"] == "-6.38"
    assert [each["reference"] for each in vacancy.json("bookings", "lodge")] == ["C", "B", "A"]
    assert sold(vacancy) == {("dbl", "2027-03-31"): 3, ("dbl", "2027-04-01"): 3, ("ste", "2027-04-01"): 1}


def test_overselling_is_accepted_with_a_warning(vacancy):
    result = report(vacancy, LODGE, HEADER + "A,DBL,2027-03-01,2,500,,,\n")
    assert warnings(result, "oversold") == ["lodge DBL is oversold by 497 rooms on 2027-03-01 to 2027-03-02."]
    assert [room["count"] for room in booking(vacancy, "A")["rooms"]] == [500]


def test_a_later_file_replaces_a_booking_and_the_same_facts_leave_it_alone(vacancy):
    vacancy.load(LODGE, HEADER + "A,DBL,2027-03-01,1,,,,\nA,STE,2027-03-01,1,,,,\n")
    first = booking(vacancy, "A")
    last = HEADER + "A,STE,2027-05-01,1,,,checked_in,\n"
    vacancy.load(HEADER + "A,DBL,2027-04-01,1,,,,\n", last)
    second = booking(vacancy, "A")
    assert second["id"] == first["id"] and second["revision"] > first["revision"]
    assert [event["status"] for event in second["history"]] == ["confirmed", "checked_in"]
    assert sold(vacancy) == {("ste", "2027-05-01"): 1}
    assert report(vacancy, last)["counts"]["bookings_unchanged"] == 1 and booking(vacancy, "A") == second


@pytest.mark.parametrize(
    "rows, cause",
    [
        (",DBL,2027-03-01,1,,,,\n", "needs a reference"),
        ("A,*,2027-03-01,1,,,,\n", "one room type"),
        ("A,DBL,2027-03-01,,,,,\n", "check_out or nights"),
        ("A,DBL,2027-03-01,3661,,,,\n", "3,660"),
        ("A,DBL,2027-03-01,1,0,,,\n", "from 1"),
        ("A,DBL,2027-03-01,1,,,held,\n", "confirmed"),
        ("A,DBL,2027-03-01,1,,,,\nA,STE,2027-03-01,1,,,cancelled,\n", "one status"),
        ("A,DBL,2027-03-01,1,,,,\n" * 1001, "1,000 rows"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_row_refuses_the_sheet(vacancy, rows, cause):
    vacancy.load(LODGE)
    before = everything(vacancy)
    [fault] = faults(vacancy, HEADER + "GOOD,DBL,2027-03-01,1,,,,\n" + rows)
    assert cause in fault["message"] and fault["line"] == 2 + rows.count("\n")
    assert everything(vacancy) == before
