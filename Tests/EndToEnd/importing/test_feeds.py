"""iCalendar feeds that come in."""

import pytest
from EndToEnd.importing.specimens import FEED_FLAGS, HOTEL, calendar, refusal, run_of, stored

FEED = "ste/airbnb"
STAY = ("20270701", "20270703")
DATES = ["DTSTART;VALUE=DATE:20270701", "DTEND;VALUE=DATE:20270703"]


@pytest.fixture(autouse=True)
def hotel(vacancy):
    vacancy.load(HOTEL)


@pytest.mark.parametrize(
    "lines",
    [
        DATES,
        ["DTSTART:20270701", "DURATION:P2D"],
        ["DTSTART:20270701T150000", "DTEND:20270703T110000"],
        # Lisbon is an hour ahead of UTC in summer, and eight behind Tokyo.
        ["DTSTART:20270630T233000Z", "DTEND:20270702T230000Z"],
        ["DTSTART;TZID=Asia/Tokyo:20270702T020000", 'DTEND;TZID="Asia/Tokyo":20270704T075900'],
        ["DTSTART;TZID=GMT Standard Time:20270701T150000", "DURATION:PT44H"],
        ["DTSTART;VALUE=DA", " TE:20270701", "dtend;value=date:2027", "\t0703"],
        [*DATES, "DESCRIPTION:" + "long " * 99, " END:VEVENT", "BEGIN:VALARM", "DURATION:PT5M", "END:VALARM"],
    ],
)
def test_an_event_blocks_the_local_nights_up_to_its_end(vacancy, lines):
    vacancy.load(calendar(lines), flags=FEED_FLAGS)
    assert stored(vacancy) == run_of(FEED, "2027-07-01", "2027-07-02", blocked=1)


def test_midnights_in_utc_are_dates_in_the_west_too(vacancy):
    event = ["DTSTART:20270701T000000Z", "DTEND:20270702T000000Z"]
    vacancy.load({**HOTEL, "time_zone": "America/Denver"})
    vacancy.load(calendar(event), flags=FEED_FLAGS)
    assert stored(vacancy) == run_of(FEED, "2027-07-01", blocked=1)


def test_a_lone_date_blocks_a_night_and_a_cancelled_event_none(vacancy):
    vacancy.load(calendar(["DTSTART;VALUE=DATE:20270801"], [*DATES, "STATUS:Cancelled"]), flags=FEED_FLAGS)
    assert stored(vacancy) == run_of(FEED, "2027-08-01", blocked=1)


def test_a_load_replaces_the_last_of_its_own_feed_only(vacancy):
    vacancy.load(calendar(("20270801", "20270802")), flags=["--room", "STE", "--feed", "vrbo"])
    other = run_of("ste/vrbo", "2027-08-01", blocked=1)
    vacancy.load(calendar(STAY, ("20280101", "20280105")), flags=FEED_FLAGS)
    vacancy.load(calendar(("20270702", "20270704")), flags=FEED_FLAGS)
    assert stored(vacancy) == other | run_of(FEED, "2027-07-02", "2027-07-03", blocked=1)
    vacancy.load(calendar(), flags=FEED_FLAGS)
    assert stored(vacancy) == other


def test_overlaps_and_long_events_are_loaded_with_a_warning(vacancy):
    warnings = vacancy.load(calendar(STAY, ("20270702", "20271001")), flags=FEED_FLAGS).stderr
    assert "overlap beyond the 1 room of STE: 2027-07-02." in warnings
    assert "91 nights" in warnings
    assert stored(vacancy) == run_of(FEED, "2027-07-01", "2027-09-30", blocked=1) | run_of(
        FEED, "2027-07-02", blocked=2
    )


def test_nothing_about_a_guest_is_kept(vacancy):
    done = vacancy.load(calendar(STAY), flags=FEED_FLAGS)
    assert "Guest" not in vacancy.database.dump() + done.stdout + done.stderr


@pytest.mark.parametrize(
    "content, cause",
    [
        (calendar(STAY).replace("END:VCALENDAR", ""), "cut short"),
        (calendar(STAY, STAY).replace("END:VEVENT\r\n", "", 1), "do not pair up"),
        (calendar(STAY, ("20270230", "20270303")), "line 10, DTSTART: 'DTSTART;VALUE=DATE:20270230'"),
        (calendar(("20270703", "20270701")), "before it starts"),
        (calendar(("20270701", "soon")), "DTEND"),
        (calendar(DATES[1:]), "no DTSTART"),
        (calendar([*DATES, "RRULE:FREQ=WEEKLY"]), "RRULE"),
        (calendar(("20270701", "20400101")), "3,660 days"),
    ],
)
def test_a_broken_feed_leaves_the_last_load_standing(vacancy, content, cause):
    vacancy.load(calendar(("20270801", "20270802")), flags=FEED_FLAGS)
    assert cause in refusal(vacancy, content, flags=FEED_FLAGS)


@pytest.mark.parametrize("flags, missing", [(FEED_FLAGS[:2], "--feed"), (FEED_FLAGS[2:], "--room")])
def test_the_feed_and_the_room_must_be_named(vacancy, flags, missing):
    assert missing in refusal(vacancy, calendar(STAY), flags=flags)
