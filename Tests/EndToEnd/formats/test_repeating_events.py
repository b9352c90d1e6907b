"""iCalendar events that repeat, and time zones that a feed defines for itself."""

import pytest
from EndToEnd.importing.specimens import FEED_FLAGS, HOTEL, calendar, stored

# A Monday.
FIRST = "DTSTART;VALUE=DATE:20270301"
# Five hours behind UTC, and four from the second Sunday of March to the first of November.
EASTERN = """BEGIN:VTIMEZONE
TZID:Custom\\, East
BEGIN:STANDARD
DTSTART:16010101T020000
TZOFFSETFROM:-0400
TZOFFSETTO:-0500
RRULE:FREQ=YEARLY;BYDAY=1SU;BYMONTH=11
END:STANDARD
BEGIN:DAYLIGHT
DTSTART:16010101T020000
TZOFFSETFROM:-0500
TZOFFSETTO:-0400
RRULE:FREQ=YEARLY;BYDAY=2SU;BYMONTH=3
END:DAYLIGHT
END:VTIMEZONE
"""


@pytest.fixture
def blocked(vacancy):
    """Loads a feed and gives its nights, each as often as it is blocked. Past ones would outlast the next feed."""
    vacancy.load({**HOTEL, "time_zone": "UTC"})

    def load(feed):
        vacancy.load(feed, flags=FEED_FLAGS)
        nights = [night for (_, _, night), rooms in stored(vacancy).items() for _ in range(rooms)]
        return [night.removeprefix("2027-") for night in sorted(nights)]

    return load


@pytest.mark.parametrize(
    "lines, nights",
    [
        ([FIRST, "RRULE:FREQ=DAILY;INTERVAL=3;COUNT=3"], "03-01 03-04 03-07"),
        ([FIRST, "DURATION:P2D", "RRULE:FREQ=WEEKLY;UNTIL=20270308"], "03-01 03-02 03-08 03-09"),
        ([FIRST, "rrule:freq=weekly;byday=tu,sa;count=4"], "03-01 03-02 03-06 03-09"),
        ([FIRST, "RRULE:FREQ=WEEKLY;COUNT=4", "EXDATE;VALUE=DATE:20270301,20270315"], "03-08 03-22"),
        ([FIRST, "RRULE:FREQ=MONTHLY;BYDAY=-1FR;UNTIL=20270501T000000Z"], "03-01 03-26 04-30"),
        ([FIRST, "RRULE:FREQ=MONTHLY;BYDAY=SA,SU;BYSETPOS=1;COUNT=3"], "03-01 03-06 04-03"),
        (["DTSTART:20270131", "RRULE:FREQ=MONTHLY;COUNT=3"], "01-31 03-31 05-31"),
        (["DTSTART:19901224", "RRULE:FREQ=YEARLY;UNTIL=20281231"], "2026-12-24 12-24 2028-12-24"),
        ([FIRST, "RRULE:FREQ=WEEKLY;COUNT=2", "RDATE;VALUE=DATE:20270308,20270401"], "03-01 03-08 04-01"),
        (
            [
                "DTSTART:20270301T150000Z",
                "DTEND:20270302T110000Z",
                "RDATE;VALUE=PERIOD:20270401T150000Z/P2D,20270501T150000Z/20270502T100000Z",
                "RDATE:20270601T160000Z",
            ],
            "03-01 04-01 04-02 05-01 06-01",
        ),
        # 02:00 in Tokyo is 17:00 in UTC on the day before. Only an exception at that very time counts.
        (
            [
                "DTSTART;TZID=Asia/Tokyo:20270302T020000",
                "DURATION:PT20H",
                "RRULE:FREQ=DAILY;UNTIL=20270304T170000Z",
                "EXDATE:20270302T170000Z,20270303T120000Z",
            ],
            "03-01 03-03 03-04",
        ),
    ],
)
def test_each_occurrence_blocks_its_nights(blocked, lines, nights):
    assert blocked(calendar(lines)) == nights.split()


def test_a_rule_with_no_end_runs_past_the_longest_horizon(blocked):
    nights = blocked(calendar([FIRST, "RRULE:FREQ=WEEKLY"]))
    assert (nights[0], nights[-1], len(nights)) == ("03-01", "2031-12-29", 253)


def test_an_occurrence_can_be_moved_or_cancelled(blocked):
    moved = ["RECURRENCE-ID;VALUE=DATE:20270308", "DTSTART;VALUE=DATE:20270310"]
    cancelled = ["RECURRENCE-ID;VALUE=DATE:20270315", "DTSTART;VALUE=DATE:20270315", "STATUS:CANCELLED"]
    feed = calendar(moved, [FIRST, "RRULE:FREQ=WEEKLY;COUNT=4"], cancelled, ("20270308", "20270309"))
    feed = feed.replace("UID:1@", "UID:0@").replace("UID:2@", "UID:0@")
    assert blocked(feed) == ["03-01", "03-08", "03-10", "03-22"]


@pytest.mark.parametrize("place", ["BEGIN:VEVENT", "END:VCALENDAR"])
def test_a_feeds_own_zone_is_followed_through_its_changes(blocked, place):
    # 19:30 there is after midnight in UTC in winter, and before it from 14 March.
    weekly = ['DTSTART;TZID="Custom, East":20270308T193000', "DURATION:P1D", "RRULE:FREQ=WEEKLY;COUNT=2"]
    assert blocked(calendar(weekly).replace(place, EASTERN + place)) == ["03-09", "03-15"]
