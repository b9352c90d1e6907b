"""Guests of a calendar who follow each other, with no number to tell them apart."""

import pytest
from EndToEnd.inn import at
from EndToEnd.rooms.plan import Planner, open_plan


def load_feed(vacancy, title, *stays, room="STE"):
    lines = ["BEGIN:VCALENDAR", "VERSION:2.0"]
    for first, end in stays:
        dates = [f"DTSTART;VALUE=DATE:2027{first}".replace("-", ""), f"DTEND;VALUE=DATE:2027{end}".replace("-", "")]
        lines += ["BEGIN:VEVENT", f"UID:{first}-{end}@example.com", f"SUMMARY:{title}", *dates, "END:VEVENT"]
    feed = "\r\n".join([*lines, "END:VCALENDAR", ""])
    vacancy.load(feed, flags=["--property", "inn", "--room", room, "--feed", "air"])


def planned(inn):
    return sorted(stay[1:3] for stay in inn.stays(None))


@pytest.mark.parametrize("title", ["Reserved", "CLOSED - Not available"])
def test_they_are_two_stays_even_after_the_channel_drops_the_first(vacancy, title):
    inn = open_plan(vacancy)
    stays = [("01-29", "02-01"), ("02-01", "02-04")]
    load_feed(vacancy, title, *stays)
    assert planned(inn) == stays

    vacancy.now = "2027-02-01T09:00:00Z"
    inn = Planner(at(vacancy, inn.desk, vacancy.now))
    load_feed(vacancy, title, stays[1])
    day = inn.ask("GET", "day").expect(200)
    assert [len(day[name]) for name in ("arrivals", "departures", "in_house")] == [1, 1, 0]
    assert [(job["unit"], job["kind"]) for job in day["cleaning"]] == [("Loft", "departure")]


def test_a_third_stays_on_and_a_later_load_can_join_the_two(vacancy):
    inn = open_plan(vacancy)
    stays = [("03-01", "03-04"), ("03-02", "03-09"), ("03-04", "03-10")]
    load_feed(vacancy, "Busy", *stays, room="DBL")
    assert planned(inn) == stays
    load_feed(vacancy, "Busy", ("03-01", "03-10"), room="DBL")
    assert planned(inn) == [("03-01", "03-10")]
    vacancy.run("undo", vacancy.json("imports")[0]["id"])
    assert planned(inn) == stays
