"""Channex's PMS certification scenarios, each done as a hotelier would do it, against the stand-in.

The hotel has the two room types and four rate plans that the scenarios ask for. Their dates and amounts are our own.
"""

import random
from functools import partial

import pytest
from EndToEnd.channels.linked import Linked
from EndToEnd.channels.stand_in import days_between
from EndToEnd.inn import Desk, room
from harness import wait_until

PRODUCTS = ["DOUBLE/BAR", "DOUBLE/BB", "TWIN/BAR", "TWIN/BB"]
DAYS = days_between("2027-01-04", "2028-05-17")
HOTEL = {
    "code": "test",
    "time_zone": "UTC",
    "currency": "USD",
    "rooms": [{"code": "TWIN", "count": 8}, {"code": "DOUBLE", "count": 1}],
    "plans": [{"code": "BAR"}, {"code": "BB"}],
}
RANDOM = random.Random(1)
PRICES = {(product, day): f"{RANDOM.randint(80, 180)}.00" for product in PRODUCTS for day in DAYS}


@pytest.fixture(scope="module")
def hotel(module_vacancy):
    with Linked(module_vacancy) as linked:
        rows = "".join(f"{product.replace('/', ',')},{day},{price}\n" for (product, day), price in PRICES.items())
        module_vacancy.load(HOTEL, "room,plan,date,price\n" + rows, flags=["--property", "test"])
        linked.desk = Desk(module_vacancy.serve(), module_vacancy.key(), "test")
        channex = linked.channex(["TWIN", "DOUBLE"], PRODUCTS, "USD")
        module_vacancy.worker()
        linked.connect_channex(channex)
        yield linked, channex
    assert channex.objections == []


def calls_after(hotel, action):
    linked, channex = hotel
    start = len(channex.updates)
    action()
    linked.settled()
    return channex.sent(start)


def load(hotel, sheet):
    desk = hotel[0].desk
    desk.server.request("POST", f"{desk.path}/imports", sheet.encode(), key=desk.key).expect(200)


def test_1_a_full_sync_is_two_calls_of_500_days(hotel):
    _, channex = hotel
    counts, rates = channex.sent()[:2]
    assert counts == [
        (name, DAYS[0], DAYS[-1], {"availability": count}) for name, count in [("DOUBLE", 1), ("TWIN", 8)]
    ]
    sent = {(name, day): fields for name, first, last, fields in rates for day in days_between(first, last)}
    assert {place: fields["rate"] for place, fields in sent.items()} == PRICES
    assert {len(fields) for fields in sent.values()} == {7}
    tasks = hotel[0].status("channels")["tasks"][-2:]
    assert [(task["id"], task["route"], task["full_sync"]) for task in reversed(tasks)] == [
        (update.task_id, update.route, True) for update in channex.updates[:2]
    ]


SCENARIOS = {
    "2 one rate on one date": [("TWIN/BAR", "2027-02-22", "2027-02-22", {"rate": "333.00"})],
    "3 several rates on single dates": [
        ("DOUBLE/BAR", "2027-03-25", "2027-03-25", {"rate": "444.00"}),
        ("DOUBLE/BB", "2027-03-29", "2027-03-29", {"rate": "456.23"}),
        ("TWIN/BAR", "2027-03-21", "2027-03-21", {"rate": "333.00"}),
    ],
    "4 several rates over ranges": [
        ("DOUBLE/BAR", "2027-04-10", "2027-04-16", {"rate": "312.66"}),
        ("DOUBLE/BB", "2027-04-01", "2027-04-20", {"rate": "211.00"}),
        ("TWIN/BAR", "2027-04-01", "2027-04-10", {"rate": "241.00"}),
    ],
    "5 minimum stays": [
        ("DOUBLE/BAR", "2027-05-25", "2027-05-25", {"min_stay_arrival": 2}),
        ("DOUBLE/BB", "2027-05-15", "2027-05-15", {"min_stay_through": 5}),
        ("TWIN/BAR", "2027-05-23", "2027-05-23", {"min_stay_arrival": 3}),
    ],
    "6 stop sell": [
        ("DOUBLE/BAR", "2027-06-16", "2027-06-16", {"stop_sell": True}),
        ("DOUBLE/BB", "2027-06-20", "2027-06-20", {"stop_sell": True}),
        ("TWIN/BAR", "2027-06-14", "2027-06-14", {"stop_sell": True}),
    ],
    "7 several restrictions": [
        ("DOUBLE/BAR", "2027-07-10", "2027-07-16", {"closed_to_arrival": True, "min_stay_arrival": 2}),
        ("DOUBLE/BB", "2027-07-01", "2027-07-20", {"min_stay_arrival": 10}),
        ("TWIN/BAR", "2027-07-01", "2027-07-10", {"closed_to_arrival": True, "max_stay": 4}),
        ("TWIN/BB", "2027-07-12", "2027-07-16", {"closed_to_departure": True, "min_stay_arrival": 6}),
    ],
    "8 half a year": [
        ("DOUBLE/BAR", "2027-12-01", "2028-05-01", {"rate": "342.00", "min_stay_arrival": 3}),
        ("TWIN/BAR", "2027-12-01", "2028-05-01", {"rate": "432.00", "min_stay_arrival": 2}),
    ],
}


def with_both_minimums(fields):
    minimums = {"min_stay_arrival": 1, "min_stay_through": 1}
    return minimums | fields if minimums.keys() & fields.keys() else fields


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_2_to_8_an_edit_is_one_call_with_only_what_changed(hotel, scenario):
    rows = SCENARIOS[scenario]
    names = sorted({name for *_, fields in rows for name in fields})
    header = [{"rate": "price", "max_stay": "max_stay_arrival"}.get(name, name) for name in names]
    lines = [["room", "plan", "from", "to", *header]]
    for product, first, last, fields in rows:
        lines.append([*product.split("/"), first, last, *(str(fields.get(name, "")).lower() for name in names)])
    sheet = "".join(",".join(line) + "\n" for line in lines)
    assert calls_after(hotel, lambda: load(hotel, sheet)) == [[(*row[:3], with_both_minimums(row[3])) for row in rows]]


def test_9_a_booking_sends_the_count_of_its_night(hotel):
    for code, left in [("TWIN", 7), ("DOUBLE", 0)]:
        book = partial(hotel[0].desk.book, "2027-08-21", "2027-08-22", [room(code, "BAR")])
        assert calls_after(hotel, book) == [[(code, "2027-08-21", "2027-08-21", {"availability": left})]]


def test_10_counts_over_ranges_are_one_call(hotel):
    sheet = "room,from,to,rooms\nTWIN,2027-09-10,2027-09-16,3\nDOUBLE,2027-09-17,2027-09-24,4\n"
    assert calls_after(hotel, lambda: load(hotel, sheet)) == [
        [
            ("DOUBLE", "2027-09-17", "2027-09-24", {"availability": 4}),
            ("TWIN", "2027-09-10", "2027-09-16", {"availability": 3}),
        ]
    ]


def test_11_a_booking_is_received_changed_and_cancelled(hotel):
    linked, channex = hotel
    for status, check_out, ours in [
        ("new", "2027-10-03", ("confirmed", "180.00")),
        ("modified", "2027-10-04", ("confirmed", "270.00")),
        ("cancelled", "2027-10-04", ("cancelled", "270.00")),
    ]:
        channex.revise("booking-1", status, channex.room("TWIN/BB", "2027-10-01", check_out), currency="USD")
        wait_until(lambda: not channex.unacknowledged, f"the acknowledgement of {status}")
        booking = linked.booking("booking-1")
        assert (booking["status"], booking["total"], booking["check_out"]) == (*ours, check_out)
    linked.settled()


def test_12_a_stream_of_changes_keeps_to_ten_calls_a_minute(hotel):
    """The stand-in would object to an eleventh."""
    linked, channex = hotel
    start = len(channex.updates)
    for price in range(201, 213):
        load(hotel, f"room,plan,date,price\nTWIN,BB,2027-11-01,{price}\n")
        linked.settled()
    updates = channex.updates[start:]
    assert len(updates) == 12 and updates[10].at - updates[0].at >= 60
    assert channex.objections == []


def test_13_time_alone_sends_nothing(hotel):
    linked, channex = hotel

    def let_two_days_pass():
        linked.skip(2 * 86400)
        linked.wait_until_reviewed()

    assert calls_after(hotel, let_two_days_pass) == []
