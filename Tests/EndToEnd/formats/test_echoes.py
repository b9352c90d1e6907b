"""The outgoing feed, and the nights that channels hand back."""

import random
from datetime import date

import pytest
from EndToEnd.importing.counter import Counter, nights
from EndToEnd.importing.specimens import calendar

FARM = {
    "code": "farm",
    "time_zone": "UTC",
    "currency": "EUR",
    "horizon_days": 90,
    "rooms": [
        {"code": "BARN", "count": 1},
        {"code": "EAST", "count": 1},
        {"code": "WEST", "count": 1, "turnover_nights": 2},
        {"code": "HOUSE", "count": 1, "made_of": {"EAST": 1, "WEST": 1}},
    ],
    "plans": [{"code": "FLEX"}, {"code": "STAFF", "promo_code": "SECRET"}],
}
MARCH = [date(2027, 3, day) for day in range(1, 32)]
STAY = (MARCH[0], MARCH[2])


@pytest.fixture
def farm(vacancy):
    vacancy.load(FARM, "room,plan,from,to,price\n*,*,2027-01-04,2027-04-04,100\n")
    return Counter(vacancy, "farm")


def load(farm, feed, blocked, room="BARN", reads_ours=True, mark="SUMMARY:Not available"):
    if reads_ours:
        farm.closed(room, feed)
    events = [[f"DTSTART;VALUE=DATE:{night:%Y%m%d}", mark] for night in sorted(blocked)]
    return farm.vacancy.load(calendar(*events), flags=["--room", room, "--feed", feed])


def is_oversold(farm):
    return "Oversold" in farm.vacancy.run("check", "farm", status=None).stdout


def test_the_feed_follows_shared_rooms_and_turnover_beyond_the_horizon(farm):
    farm.vacancy.load("reference,room,check_in,nights\nA,WEST,2029-03-29,3\n")
    taken = nights(date(2029, 3, 29), date(2029, 4, 3))
    assert [farm.closed(room, "airbnb") for room in ("WEST", "HOUSE", "EAST")] == [taken, taken, set()]
    load(farm, "airbnb", [MARCH[0]], room="HOUSE")
    assert [farm.closed(room, "airbnb") - taken for room in ("HOUSE", "EAST")] == [set(), {MARCH[0]}]


def test_a_private_plan_keeps_no_night_open(farm):
    farm.vacancy.load("room,plan,date,stop_sell\nBARN,FLEX,2027-03-01,yes\nBARN,STAFF,2027-03-02,yes\n")
    assert farm.closed("BARN", "airbnb") == {MARCH[0]}


def test_an_echo_blocks_but_is_neither_oversold_nor_passed_on(farm):
    booking = farm.book("BARN", *STAY)
    assert "oversold" not in load(farm, "airbnb", nights(*STAY)).stderr
    assert not is_oversold(farm)
    farm.step(booking, "cancel")
    assert farm.closed("BARN", "vrbo") == set()
    farm.try_to_book("BARN", *STAY).expect(409)


@pytest.mark.parametrize(
    "mark",
    [
        "SUMMARY:Reserved",
        "SUMMARY:RÉSERVÉ - Guest One",
        "DESCRIPTION:Reservation URL: https://www.airbnb.com/hosting/reservations/details/HMAAAAAAA1",
    ],
)
def test_a_reservation_is_never_an_echo_even_in_the_place_of_one_or_after_an_undo(farm, mark):
    booking = farm.book("BARN", *STAY)
    load(farm, "airbnb", nights(*STAY))
    assert "oversold" in load(farm, "airbnb", nights(*STAY), mark=mark).stderr
    assert is_oversold(farm) and "Guest One" not in str(farm.vacancy.database.sql("SELECT label FROM nightly_values"))

    load(farm, "airbnb", nights(*STAY))
    assert not is_oversold(farm)
    farm.vacancy.run("undo", str(max(entry["id"] for entry in farm.vacancy.json("imports"))), "--force")
    assert is_oversold(farm)
    farm.step(booking, "cancel")
    assert farm.closed("BARN", "vrbo") == nights(*STAY)


def test_a_channel_that_has_never_read_our_feed_has_no_echo(farm):
    farm.book("BARN", *STAY)
    farm.vacancy.key("feed", "--property", "farm", "--room", "BARN", "--feed", "airbnb")
    farm.closed("EAST", "airbnb"), farm.closed("BARN", "vrbo")
    assert "oversold" in load(farm, "airbnb", nights(*STAY), reads_ours=False).stderr
    assert is_oversold(farm)


def test_a_feed_that_closes_nothing_still_has_a_component(farm):
    key = farm.vacancy.key("feed", "--property", "farm", "--room", "BARN", "--feed", "airbnb")
    text = farm.server.request("GET", f"/v1/properties/farm/rooms/BARN/calendar.ics?key={key}").body.decode()
    begun = [line for line in text.split("\r\n") if line.startswith("BEGIN:")]
    assert begun == ["BEGIN:VCALENDAR", "BEGIN:VTIMEZONE", "BEGIN:STANDARD"]
    assert "TZOFFSETFROM:+0000\r\nTZOFFSETTO:+0000\r\n" in text
    assert farm.vacancy.load(text, flags=["--room", "BARN", "--feed", "mirror"]).stderr == ""


def test_a_block_on_a_night_that_its_feed_left_open_is_a_stay_at_once(farm):
    farm.book("BARN", *STAY)
    load(farm, "airbnb", MARCH[1:4])
    assert farm.closed("BARN", "vrbo") == set(MARCH[:4])
    assert "oversold" in farm.vacancy.load("reference,room,check_in,nights\nA,BARN,2027-03-04,1\n").stderr


@pytest.mark.parametrize("cause", ["booking", "part", "sheet", "closure", "feed"])
def test_an_echo_is_a_stay_six_hours_after_its_cause_has_gone(farm, cause):
    room = "HOUSE" if cause == "part" else "BARN"
    sheets = {
        "sheet": ("reference,room,check_in,nights,status\nA,BARN,2027-03-01,2,{}\n", "confirmed", "cancelled"),
        "closure": ("room,plan,from,to,stop_sell\nBARN,*,2027-03-01,2027-03-02,{}\n", "yes", "no"),
    }
    if cause in sheets:
        farm.vacancy.load(sheets[cause][0].format(sheets[cause][1]))
    elif cause == "feed":
        load(farm, "direct", nights(*STAY))
    else:
        booking = farm.book("EAST" if cause == "part" else room, *STAY)
    load(farm, "airbnb", nights(*STAY), room)

    farm.at("2027-01-10T09:00:00Z")
    if cause in sheets:
        farm.vacancy.load(sheets[cause][0].format(sheets[cause][2]))
    elif cause == "feed":
        load(farm, "direct", [])
    else:
        farm.step(booking, "cancel")
    farm.at("2027-01-10T14:59:00Z")
    load(farm, "airbnb", nights(*STAY), room)
    assert farm.closed(room, "vrbo") == set()
    farm.at("2027-01-10T15:00:00Z")
    assert farm.closed(room, "vrbo") == nights(*STAY)


def test_two_stale_echoes_do_not_keep_each_other_alive(farm):
    booking = farm.book("BARN", *STAY)
    for feed in ("airbnb", "vrbo"):
        load(farm, feed, nights(*STAY))
    farm.step(booking, "cancel")
    farm.at("2027-01-09T09:00:00Z")
    for feed in ("vrbo", "airbnb", "vrbo"):
        load(farm, feed, farm.closed("BARN", feed))
    farm.book("BARN", *STAY)


class Channel:
    """Its calendar has its own stays, and whatever it last read in our feed."""

    def __init__(self, farm, name):
        self.farm, self.name = farm, name
        self.stays, self.read = [], set()

    def sold(self):
        return set().union(*self.stays)

    def read_ours(self):
        self.read = self.farm.closed("BARN", self.name)

    def be_read(self):
        load(self.farm, self.name, self.sold() | self.read)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_once_things_go_quiet_exactly_the_real_stays_are_closed(farm, seed):
    chance = random.Random(seed)
    channels = [Channel(farm, name) for name in ("airbnb", "vrbo", "booking")]
    direct = []
    hours = 0

    def wait(more):
        nonlocal hours
        hours += more
        farm.at(f"2027-01-{5 + hours // 24:02}T{hours % 24:02}:00:00Z")

    def real():
        return set().union(*(taken for _, taken in direct), *(channel.sold() for channel in channels))

    for _ in range(70):
        channel = chance.choice(channels)
        first = chance.randrange(8)
        stay = (MARCH[first], MARCH[first + chance.randint(1, 3)])
        is_free = not nights(*stay) & real()
        match chance.choices(["read", "load", "sell", "book", "cancel", "wait"], [6, 6, 3, 3, 3, 1])[0]:
            case "read":
                channel.read_ours()
            case "load":
                channel.be_read()
            case "sell" if is_free and not nights(*stay) & channel.read:
                channel.stays.append(nights(*stay))
            case "book" if is_free and (answer := farm.try_to_book("BARN", *stay)).status == 201:
                direct.append((answer.json, nights(*stay)))
            case "cancel" if channel.stays:
                channel.stays.pop(0)
            case "cancel" if direct:
                farm.step(direct.pop(0)[0], "cancel")
            case "wait":
                wait(chance.choice([1, 7]))

    # An echo that was taken for a stay must first go, and then one that it hid must wait its own six hours.
    for _ in range(3):
        for channel in channels * 2:
            channel.read_ours()
            channel.be_read()
        wait(7)
    for channel in channels:
        assert farm.closed("BARN", channel.name) == real() - channel.sold()
    assert farm.closed("BARN", "newcomer") == real()
