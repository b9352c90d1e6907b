"""A day at the desk, the search box, and a returning guest. Today is 4 January 2027."""

import pytest
from EndToEnd.inn import amend, feed_of, open_inn, room

ROOMS = [
    {"code": "DBL", "units": ["101", "102", "103", "104"], "max_guests": 3},
    {"code": "STE", "count": 1, "max_guests": 4},
]
COT = {"code": "COT", "kind": "fee", "amount": "5.00", "per": "stay", "optional": True, "max_count": 2}
SHEET = """reference,room,plan,check_in,check_out,adults,status,unit,guest_name
OVER,DBL,FLEX,2027-01-02,2027-01-04,1,,,Guest Over
OUT,DBL,FLEX,2027-01-02,2027-01-04,2,checked_in,101,Guest Out
STAYS,DBL,SAVER,2027-01-03,2027-01-06,3,checked_in,102,Guest Stays
LATE,DBL,FLEX,2027-01-01,2027-01-02,2,checked_in,,Guest Late
GONE,DBL,FLEX,2027-01-04,2027-01-05,2,cancelled,,Guest Gone
"""


def day_of(desk, **query):
    return desk.server.get(f"{desk.path}/day", key=desk.key, **query)


def lines(entries):
    """The step that each booking waits for, and each calendar's room type."""
    return dict(
        (each["booking"]["reference"], each["step"])
        if "booking" in each
        else (each["block"]["feed"], each["block"]["room"])
        for each in entries
    )


def jobs(day):
    keys = ("kind", "arrival", "occupied", "clean")
    return {job["unit"] or job["room"]: tuple(job[key] for key in keys) for job in day["cleaning"]}


def test_a_day_has_its_guests_meals_and_cleaning(vacancy):
    desk = open_inn(vacancy, SHEET, rooms=ROOMS, charges=[COT])
    family = room(child_ages=[1], extras=[{"code": "COT", "count": 2}])
    new = desk.book("2027-01-04", "2027-01-05", [family], reference="NEW")
    desk.act(new, "unit", {"unit": "101"}).expect(200)
    for code in ("STE", "DBL"):
        flags = ["--property", "inn", "--room", code, "--feed", f"feed{code.lower()}"]
        vacancy.load(feed_of("2027-01-04", "2027-01-06"), flags=flags)

    day = day_of(desk)
    assert lines(day["arrivals"]) == {"NEW": "check-in", "feeddbl": "DBL", "feedste": "STE"}
    assert lines(day["departures"]) == {"OVER": None, "OUT": "check-out", "LATE": "check-out"}
    assert lines(day["in_house"]) == {"STAYS": None}
    assert day["morning"]["plans"] == [
        {"plan": "FLEX", "rooms": 3, "adults": 5, "children": 0},
        {"plan": "SAVER", "rooms": 1, "adults": 3, "children": 0},
    ]
    assert day["evening"]["extras"] == [{"code": "COT", "count": 2, "rooms": 1, "adults": 2, "children": 1}]
    [blocked_unit] = day["arrivals"][1]["block"]["units"]
    assert jobs(day) == {
        "101": ("departure", True, True, None),
        "102": ("stayover", False, False, None),
        blocked_unit: ("vacant", True, False, True),
        "DBL": ("departure", False, True, None),
        "STE": ("vacant", True, False, None),
    }
    assert [job["occupied"] for job in day["cleaning"] if (job["room"], job["unit"]) == ("DBL", None)] == [False, True]

    desk.act(desk.bookings(reference="OUT")[0], "check-out").expect(200)
    assert jobs(day_of(desk))["101"] == ("departure", True, False, False)
    assert lines(day_of(desk, date="2027-01-06")["departures"]) == {"STAYS": None, "feeddbl": "DBL", "feedste": "STE"}
    [over] = [each for each in day_of(desk, date="2027-01-02")["arrivals"] if each["over"]]
    assert lines([over]) == {"OVER": None}


def test_news_is_what_was_booked_or_cancelled_but_not_loaded(vacancy):
    desk = open_inn(vacancy)
    first = desk.book(reference="FIRST")
    desk.book(reference="SECOND")
    desk.book(rooms=[room("STE")], hold=True, reference="ASKED")
    desk.act(first, "cancel").expect(200)
    amend(vacancy, "reference,room,check_in,nights\nLOADED,DBL,2027-05-01,1\n")
    day = day_of(desk)
    assert [(each["reference"], each["status"]) for each in day["news"]] == [
        ("FIRST", "cancelled"),
        ("SECOND", "confirmed"),
    ]
    assert [each["reference"] for each in day["requests"]] == ["ASKED"]


GUESTS = {
    "A": {"name": "Jürgen Müller", "phone": "+49 (0)171 234-56 78", "email": "one@example.com"},
    "B": {"name": "MUELLER, Juergen", "phone": "0171/2345678", "email": "relay@example.com"},
    "C": {"name": "Jürgen Müller", "email": "another@example.com"},
    "D": {"name": "Jürgen Müllerson"},
    "E": {"name": "Müller Jürgen"},
    "F": {"name": "Li Wu", "phone": "912 000 111"},
}


@pytest.fixture(scope="module")
def desk(module_vacancy):
    desk = open_inn(module_vacancy, rooms=ROOMS)
    for month, (letter, guest) in enumerate(GUESTS.items(), start=2):
        booking = desk.book(f"2027-0{month}-01", f"2027-0{month}-02", guest=guest, reference=f"REF-{letter}")
        desk.act(booking, "unit", {"unit": "104" if letter == "C" else "101"}).expect(200)
    return desk


def letters(bookings):
    return "".join(each["reference"][-1] for each in bookings)


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Müller Jürgen", "EDCBA"),
        ("muller, JURGEN", "EDCBA"),
        ("Mueller", "EDCBA"),
        ("müller one@", "A"),
        ("wu li", "F"),
        ("0171 23 45 678", "BA"),
        ("0049-171-2345678", "BA"),
        ("+351912000111", "F"),
        ("104", "C"),
        ("ref-d", "D"),
        ("müller wu", ""),
        (",", "B"),
    ],
)
def test_the_search_in_the_api_and_the_terminal(module_vacancy, desk, text, found):
    assert letters(desk.bookings(search=text, limit=1)) == found
    assert letters(module_vacancy.json("bookings", "inn", f"--search={text}")) == found


def test_a_guests_other_stays_leave_out_a_namesake(desk):
    [booking] = desk.bookings(search="REF-A")
    assert desk.bookings(search=booking["id"]) == [booking]
    others = desk.server.get(f"{desk.path}/bookings/{booking['id']}/other-stays", key=desk.key)
    assert letters(others["bookings"]) == "EB"
