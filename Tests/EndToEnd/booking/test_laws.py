"""The five laws, over seeded days of every writer's work. LAWS_SEEDS=n tries more seeds."""

import os

import pytest
from EndToEnd.booking.laws import laws, office, reception
from EndToEnd.booking.laws.sellers import Agency, BookingCom
from EndToEnd.booking.laws.turns import Deed, Effect
from EndToEnd.booking.laws.world import World
from EndToEnd.channels.linked import Linked
from EndToEnd.inn import GUEST, room

SEEDS = int(os.environ.get("LAWS_SEEDS", 2))
DAYS = 8
MOST_DAYS = 40
TURNS_A_DAY = 22
# A run that never met these would prove little, so it goes on until it has.
CASES = [
    "a sheet repeats itself after the desk",
    "a sheet has news after the desk",
    "a sheet contests the desk",
    "a sheet meets a channel's booking",
    "a sheet cancels a guest who has come",
    "a channel repeats itself after the desk",
    "a channel has news after the desk",
    "a channel contests the desk",
    "a channel cancels a guest who has come",
    "a channel meets a sheet's booking",
    "keep_ours",
    "force",
    "an undo",
    "refused as past",
    "an old export",
    "new settings",
    "new dates",
    "a new room",
    "check-out",
]


@pytest.fixture
def linked(vacancy):
    with Linked(vacancy) as linked:
        yield linked


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(SEEDS))
def test_the_laws_hold_whoever_writes(linked, seed):
    world = World(linked, seed)
    booking_com = BookingCom()
    weights = {
        reception.book: 3,
        reception.change_details: 4,
        reception.change_dates: 4,
        reception.change_a_room: 4,
        reception.reprice: 1,
        reception.check_in: 3,
        reception.any_step: 5,
        Agency().send_sheet: 4,
        booking_com.send_export: 3,
        booking_com.send_revision: 4,
        office.Exports().load_one: 2,
        office.undo: 3,
        office.change_settings: 1,
        office.change_prices: 1,
        office.load_a_strangers_sheet: 1,
    }
    for day in range(MOST_DAYS):
        if day >= DAYS and all(world.seen[case] for case in CASES):
            break
        office.load_calendar(world)
        for operation in world.rng.choices(list(weights), list(weights.values()), k=TURNS_A_DAY):
            operation(world)
        world.next_day()

    findings = world.request("GET", "/check").expect(200)["findings"]
    assert "drift" not in {each["kind"] for each in findings}
    assert [each for each in findings if each["kind"] == "booking_conflict"] == [
        each for each in world.view.findings if each["kind"] == "booking_conflict"
    ]
    assert [case for case in CASES if not world.seen[case]] == []


def change(**body):
    return lambda desk, booking: desk.change(booking, **body).expect(200)


def forced_booking(desk, booking):
    desk.book("2027-01-06", "2027-01-07", [room("STE")] * 4, force=["sold_out"])


def new_price_on_a_slept_night(desk, booking):
    body = {"rooms": [room("STE", price="10")], "from": "2027-01-04", "force": ["past"]}
    desk.change(booking, **body).expect(200)


def room_out_of_order_in_the_past(desk, booking):
    sheet = b"room,date,out_of_order\nDBL,2027-01-04,1\n"
    desk.server.request("POST", f"{desk.path}/imports", sheet, key=desk.key).expect(200)


# The desk really does the first thing, and the law is told of a deed that is not quite that.
CONTROLS = [
    (
        laws.what_was_agreed_stays,
        change(check_out="2027-01-09", reprice=True),
        {"effect": Effect({"check_out"})},
        "another price",
    ),
    (
        laws.each_writer_changes_only_its_own,
        change(guest=GUEST | {"phone": "555"}, rooms=[room()]),
        {"effect": Effect({"phone"})},
        "another {'room'}",
    ),
    (
        laws.each_writer_changes_only_its_own,
        change(staff_note="Late"),
        {},
        "no news of it",
    ),
    (
        laws.the_past_is_closed,
        new_price_on_a_slept_night,
        {"effect": Effect({"bill"}, may_reprice=True)},
        "other slept nights",
    ),
    (
        laws.the_past_is_closed,
        room_out_of_order_in_the_past,
        {},
        "the report on 2027-01-04",
    ),
    (laws.nothing_is_lost_or_sold_twice, forced_booking, {"added": 1}, "sold twice"),
    (laws.nothing_is_lost_or_sold_twice, forced_booking, {}, "not one booking"),
    (
        laws.every_change_is_on_record,
        change(check_out="2027-01-09"),
        {"effect": Effect({"check_out"}), "by": "Night shift"},
        "the entry is",
    ),
]


@pytest.mark.parametrize(("law", "misdeed", "claim", "complaint"), CONTROLS)
def test_each_law_objects_to_its_breach(linked, law, misdeed, claim, complaint):
    world = World(linked, 0, laws=[law])
    booking = linked.desk.book("2027-01-04", "2027-01-08", [room("STE")])
    linked.desk.act(booking, "check-in").expect(200)
    world.settle(Deed("an arrival", "desk", added=1))
    world.next_day()
    office.change_prices(world)

    misdeed(linked.desk, booking)
    claim = dict(claim)
    effects = {booking["id"]: claim.pop("effect")} if "effect" in claim else {}
    with pytest.raises(AssertionError, match=complaint):
        world.settle(Deed("a misdeed", "desk", effects=effects, **claim))
