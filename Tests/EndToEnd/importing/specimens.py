"""A small hotel, a file of each kind for it, and ways to read what is stored that do not pass through the program."""

from datetime import date, timedelta

from psycopg.rows import dict_row

HOTEL = {
    "code": "inn",
    "name": "Harbour Inn",
    "time_zone": "Europe/Lisbon",
    "currency": "EUR",
    "horizon_days": 90,
    "rooms": [
        {"code": "DBL", "count": 5, "max_guests": 3, "standard_guests": 2},
        {"code": "STE", "count": 1, "standard_guests": 2},
    ],
    "plans": [
        {"code": "FLEX", "extra_adult": "20.00"},
        {"code": "SAVER", "rooms": ["DBL"], "derived": {"from": "FLEX", "percent": -10}},
    ],
}

RATES = [
    ["room", "plan", "from", "to", "price", "min_stay_arrival", "stop_sell", "label"],
    ["DBL", "FLEX", date(2027, 3, 1), date(2027, 3, 14), 120.5, 2, False, "Páscoa"],
    ["DBL", "FLEX", date(2027, 3, 15), date(2027, 3, 16), 1234.5, None, True, None],
    ["STE", "FLEX", date(2027, 3, 2), date(2027, 3, 3), 300, 3, None, None],
]

BOOKINGS = [
    ["reference", "room", "check_in", "check_out", "adults", "total", "guest_name"],
    ["A1", "DBL", date(2027, 3, 1), date(2027, 3, 14), 2, 1566.5, "Guest Ône"],
    ["A2", "STE", date(2027, 3, 2), date(2027, 3, 3), 1, 300, "Guest Two"],
]

WIDE = [
    ["room", "plan", date(2027, 3, 1), date(2027, 3, 2), date(2027, 3, 13)],
    ["DBL", "FLEX", 120.5, 1234.5, 99],
    ["STE", "FLEX", 300, None, 310],
]


def notification(kind, messages, hotel="inn", complete=False):
    root, wrapper = {
        "rates": ("OTA_HotelRateAmountNotifRQ", "RateAmountMessages"),
        "availability": ("OTA_HotelAvailNotifRQ", "AvailStatusMessages"),
        "inventory": ("OTA_HotelInvCountNotifRQ", "Inventories"),
    }[kind]
    heading = '<UniqueID Type="16" ID="1" Instance="CompleteSet"/>' if complete else ""
    return (
        f'<?xml version="1.0" encoding="UTF-8"?>\n<{root} xmlns="http://www.opentravel.org/OTA/2003/05" Version="1">\n'
        f'{heading}<{wrapper} HotelCode="{hotel}" HotelName="Pensão">\n{messages}\n</{wrapper}>\n</{root}>\n'
    )


def control(start="2027-03-01", end="2027-03-02", names='InvTypeCode="DBL" RatePlanCode="FLEX"'):
    return f'<StatusApplicationControl Start="{start}" End="{end}" {names}/>'


def rate_message(amounts, rate="", where=None):
    return (
        f"<RateAmountMessage>{where or control()}<Rates><Rate {rate}><BaseByGuestAmts>"
        + "".join(f"<BaseByGuestAmt {amount}/>" for amount in amounts)
        + "</BaseByGuestAmts></Rate></Rates></RateAmountMessage>"
    )


def availability_message(body="", attributes="", where=None):
    return f"<AvailStatusMessage {attributes}>{where or control()}{body}</AvailStatusMessage>"


def inventory(where, counts):
    listed = "".join(f'<InvCount CountType="{kind}" Count="{count}"/>' for kind, count in counts.items())
    return f"<Inventory>{where}{f'<InvCounts>{listed}</InvCounts>' if counts else ''}</Inventory>"


def calendar(*events):
    """Each event is a pair of dates as YYYYMMDD, or its own lines."""
    lines = ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Example//EN"]
    for number, event in enumerate(events):
        if isinstance(event, tuple):
            event = [f"DTSTART;VALUE=DATE:{event[0]}", f"DTEND;VALUE=DATE:{event[1]}"]
        title = [] if any(line.startswith("SUMMARY:") for line in event) else ["SUMMARY:Guest Ône"]
        lines += ["BEGIN:VEVENT", f"UID:{number}@example.com", *event, *title, "END:VEVENT"]
    return "\r\n".join([*lines, "END:VCALENDAR", ""])


DOCUMENTS = {
    "rates.xml": notification(
        "rates", rate_message(['AmountBeforeTax="120.50"', 'AmountBeforeTax="99" NumberOfGuests="1"'], 'Mon="true"')
    ),
    "availability.xml": notification(
        "availability",
        availability_message(
            '<RestrictionStatus Restriction="Arrival" Status="Close"/><LengthsOfStay>'
            '<LengthOfStay MinMaxMessageType="SetMinLOS" Time="2"/><LengthOfStay MinMaxMessageType="FullPatternLOS">'
            '<LOS_Pattern FullPatternLOS="NYYN"/></LengthOfStay></LengthsOfStay>',
            'BookingLimit="3"',
        ),
    ),
    "inventory.xml": notification(
        "inventory", inventory(control(names='InvTypeCode="DBL" InvCode="101"'), {2: 1, 6: 0}), complete=True
    ),
    "channex.json": """{"values": [
{"property_id": "inn", "room_type_id": "DBL", "rate_plan_id": "FLEX", "date_from": "2027-03-01",
 "date_to": "2027-03-14", "days": ["fr", "sa"], "rate": "120.50", "min_stay_arrival": 2, "stop_sell": false},
{"property_id": "inn", "room_type_id": "STE", "date": "2027-03-02", "availability": 0,
 "rates": [{"occupancy": 1, "rate": 25000}]}
]}
""",
    "feed.ics": calendar(
        ("20270301", "20270304"), ["DTSTART;TZID=Asia/Tokyo:20270310T150000", "DURATION:P2DT1H", "STATUS:CONFIRMED"]
    ),
}

# They apply only to a file that names no room type, and to a feed.
FEED_FLAGS = ["--room", "STE", "--feed", "airbnb"]


def stored(vacancy):
    """Every dated value, by (series, field, night). A series is as in `dbl/flex`, `dbl`, `dbl/airbnb`, or empty."""
    with vacancy.database.connect() as connection:
        rows = connection.cursor(row_factory=dict_row).execute("SELECT * FROM nightly_values").fetchall()
    values = {}
    for row in rows:
        del row["property"]
        series = "/".join(filter(None, [row.pop("room"), row.pop("plan"), row.pop("feed")]))
        night = row.pop("night").isoformat()
        values.update({(series, field, night): value for field, value in row.items() if value is not None})
    return values


def nights(first, last=None):
    first, last = date.fromisoformat(first), date.fromisoformat(last or first)
    return [(first + timedelta(step)).isoformat() for step in range((last - first).days + 1)]


def run_of(series, first, last=None, **fields):
    """What `stored` gives for some values over a range of nights."""
    return {(series, field, night): value for field, value in fields.items() for night in nights(first, last)}


def refusal(vacancy, *contents, flags=()):
    """Imports files that must be refused and leave nothing, and returns the message."""
    before = stored(vacancy)
    message = vacancy.load(*contents, flags=flags, status=1).stderr
    assert stored(vacancy) == before
    return message
