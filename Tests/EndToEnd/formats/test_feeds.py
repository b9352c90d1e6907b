"""iCalendar feeds that come in."""

import pytest
from EndToEnd.importing.specimens import FEED_FLAGS, HOTEL, calendar, refusal, run_of, stored

FEED = "ste/airbnb"
STAY = ("20270701", "20270703")
FILLER = ("20270801", "20280801")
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


def test_a_line_of_any_length_is_one_line(vacancy):
    events = [[*DATES, f"DESCRIPTION:{'é' * width}STATUS:CANCELLED"] for width in range(25, 130)]
    vacancy.load(calendar(*events), flags=FEED_FLAGS)
    assert stored(vacancy) == run_of(FEED, "2027-07-01", "2027-07-02", blocked=len(events))


def test_an_event_too_old_or_long_to_store_is_clipped_to_the_years_that_matter(vacancy):
    events = [("00010101", "20270110"), ("20271230", "99991231"), ("19800101", "19800105"), ("20100301", "20100302")]
    done = vacancy.load(calendar(*events), flags=FEED_FLAGS)
    assert stored(vacancy) == {
        **run_of(FEED, "2026-01-01", "2027-01-09", blocked=1),
        **run_of(FEED, "2027-12-30", "2031-12-31", blocked=1),
        **run_of(FEED, "2010-03-01", blocked=1),
    }
    assert "only 2026-01-01 to 2031-12-31 is kept" in done.stdout


def test_events_with_a_skipped_title_block_nothing(vacancy):
    feed = calendar(STAY, ("20270801", "20280801"), ("20270901", "20270902"))
    feed = feed.replace("Guest Ône", "Reserved", 1).replace("Guest Ône", "Closed\\, not\r\n  available", 1)
    assert "--skip-title" in vacancy.load(feed, flags=FEED_FLAGS).stderr
    done = vacancy.load(feed, flags=[*FEED_FLAGS, "--skip-title", "closed, Not available", "--skip-title", "Guest Ône"])
    assert stored(vacancy) == run_of(FEED, "2027-07-01", "2027-07-02", blocked=1, label="reserved")
    assert "leaves out 2 events" in done.stdout and done.stderr == ""


def titled(title, *stays):
    return [[f"DTSTART:{first}", f"DTEND:{end}", f"SUMMARY:{title}"] for first, end in stays]


@pytest.mark.parametrize("events", [titled("Closed", STAY, FILLER), titled("CLOSED - Not available", FILLER)])
def test_a_title_is_not_advised_where_it_could_drop_a_stay(vacancy, events):
    advice = vacancy.load(calendar(*events), flags=FEED_FLAGS).stderr
    assert "--skip-longer-than 90" in advice and "--skip-title" not in advice


def test_skipping_the_title_of_real_stays_is_warned_of(vacancy):
    feed = calendar(*titled("CLOSED - Not available", STAY, FILLER))
    assert "real stays" in vacancy.load(feed, flags=[*FEED_FLAGS, "--skip-title", "closed - not available"]).stderr


def test_longer_events_block_nothing_unless_they_are_reservations(vacancy):
    feed = calendar(*titled("Closed", STAY, ("20270710", "20270713")), *titled("Reserved", ("20270801", "20271201")))
    done = vacancy.load(feed, flags=[*FEED_FLAGS, "--skip-longer-than", "2"])
    reserved = run_of(FEED, "2027-08-01", "2027-11-30", blocked=1, label="reserved")
    assert stored(vacancy) == run_of(FEED, "2027-07-01", "2027-07-02", blocked=1) | reserved
    assert "leaves out 1 event" in done.stdout and done.stderr == ""
    assert "filler" not in vacancy.load(feed, flags=FEED_FLAGS).stderr
    assert "from 1 to" in vacancy.load(feed, flags=[*FEED_FLAGS, "--skip-longer-than", "0"], status=2).stderr


def test_an_event_that_ends_on_its_own_date_blocks_that_night_unless_it_has_times(vacancy):
    cleaning = ["DTSTART:20270801T110000", "DTEND:20270801T150000"]
    assert "lasts no night" in vacancy.load(calendar(("20270701", "20270701"), cleaning), flags=FEED_FLAGS).stderr
    assert stored(vacancy) == run_of(FEED, "2027-07-01", blocked=1)


def test_a_feed_that_frees_all_its_future_nights_is_warned_of(vacancy):
    past = ("20261201", "20261203")
    vacancy.load(calendar(past, STAY, ("20330101", "20330102")), flags=FEED_FLAGS)
    assert (
        vacancy.load(calendar(past), flags=FEED_FLAGS).stderr.count("STE feed airbnb now blocks no future night") == 1
    )
    assert vacancy.load(calendar(), flags=FEED_FLAGS).stderr == ""
    vacancy.load(calendar(STAY), flags=FEED_FLAGS)
    assert vacancy.load(calendar(("20270801", "20270802")), flags=FEED_FLAGS).stderr == ""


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
        (calendar([*DATES, "RRULE:FREQ=HOURLY"]), "within a day"),
        (calendar([*DATES, "RRULE:FREQ=OFTEN"]), "RRULE"),
        (calendar([*DATES, "RRULE:FREQ=DAILY;INTERVAL=0"]), "RRULE"),
        (calendar([*DATES, "RRULE:FREQ=DAILY", "EXDATE:someday"]), "EXDATE"),
        (calendar([*DATES, "RECURRENCE-ID;RANGE=THISANDFUTURE:20270701"]), "all later occurrences"),
        (calendar(*[["DTSTART:19500101", "RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30"]] * 40), "a million days"),
        ("room,date,price\nSTE,2027-07-01,1\n", "--feed is for calendars"),
    ],
)
def test_a_broken_feed_leaves_the_last_load_standing(vacancy, content, cause):
    vacancy.load(calendar(("20270801", "20270802")), flags=FEED_FLAGS)
    assert cause in refusal(vacancy, content, flags=FEED_FLAGS)


@pytest.mark.parametrize("flags, missing", [(FEED_FLAGS[:2], "--feed"), (FEED_FLAGS[2:], "--room")])
def test_the_feed_and_the_room_must_be_named(vacancy, flags, missing):
    assert missing in refusal(vacancy, calendar(STAY), flags=flags)
