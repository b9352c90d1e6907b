"""The property's clock, minutes either side of the changes that are hardest to get right."""

import itertools
from datetime import UTC, datetime, timedelta

import pytest
from EndToEnd.inn import SETTINGS, Desk, load_inn
from EndToEnd.matching import assert_matches
from EndToEnd.model.clock import Clock

CHANGES = [
    ("Europe/Lisbon", "2027-03-28T01:00:00Z"),  # 01:00 becomes 02:00.
    ("Europe/Lisbon", "2027-10-31T01:00:00Z"),  # 02:00 becomes 01:00.
    ("America/Santiago", "2027-04-04T03:00:00Z"),  # Midnight becomes 23:00 of the day before.
    ("America/Santiago", "2027-09-05T04:00:00Z"),  # There is no midnight.
    ("America/Havana", "2027-11-07T05:00:00Z"),  # There are two midnights.
    ("Australia/Lord_Howe", "2027-10-02T15:30:00Z"),  # 02:00 becomes 02:30.
]
DEADLINES = ["00:00", "00:30", "01:30", "23:30", "24:00", "24:30", "25:00", "25:30", "26:00", "26:15", "30:00"]


@pytest.mark.parametrize(("zone", "change"), CHANGES)
def test_today_and_the_first_day_around_a_clock_change(vacancy, zone, change):
    hotels = [
        SETTINGS | {"code": f"inn{number}", "time_zone": zone, "same_day_until": deadline}
        for number, deadline in enumerate(DEADLINES)
    ]
    vacancy.load(*hotels)
    for seconds in (-3601, -1801, -1800, -1, 0, 900, 1800, 3600):
        vacancy.now = f"{datetime.fromisoformat(change) + timedelta(seconds=seconds):%Y-%m-%dT%H:%M:%SZ}"
        server = vacancy.serve()
        for settings in hotels:
            clock = Clock(settings, vacancy.now)
            expected = {name: str(getattr(clock, name)) for name in ("today", "first_day", "last_day")}
            answer = server.get(f"/v1/properties/{settings['code']}")
            assert_matches(answer, expected, f"at {vacancy.now}, selling until {settings['same_day_until']}")
        server.process.crash()


def test_a_cancellation_deadline_at_a_skipped_or_repeated_time(vacancy):
    plans = [{"code": "FLEX", "cancellation": [{"days_before": days, "nights": 1} for days in (0, 1, 2)]}]
    load_inn(vacancy, check_in_time="01:30", plans=plans)
    desk = Desk(vacancy.serve())
    stays = [("2027-03-29", "2027-03-30"), ("2027-11-01", "2027-11-02")]
    steps = itertools.chain(*(desk.quote(*stay)["offers"][0]["cancellation"] for stay in stays))
    assert [step["from"] for step in steps] == [
        "2027-03-27T01:30:00Z",
        "2027-03-28T01:00:00Z",
        "2027-03-29T00:30:00Z",
        "2027-10-30T00:30:00Z",
        "2027-10-31T00:30:00Z",
        "2027-11-01T01:30:00Z",
    ]


def test_without_a_frozen_clock_today_is_the_real_one(vacancy):
    vacancy.now = None
    now = datetime.now(UTC)
    # In this zone the date is not that of UTC, and midnight is at least an hour away.
    zone, hours_ahead = ("Etc/GMT+12", -12) if now.hour < 11 else ("Pacific/Kiritimati", 14)
    vacancy.load(SETTINGS | {"time_zone": zone})
    assert vacancy.serve().get("/v1/properties/inn")["today"] == f"{now + timedelta(hours=hours_ahead):%Y-%m-%d}"
