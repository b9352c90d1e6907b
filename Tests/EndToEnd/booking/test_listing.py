"""GET P/bookings."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from EndToEnd.inn import PATH, amend, open_inn, together

ROOMY = [{"code": "DBL", "count": 500}]


@pytest.fixture(scope="module")
def desk(module_vacancy):
    desk = open_inn(module_vacancy, rooms=ROOMY)
    # One import gives all of these the same revision, so a page cannot end on the revision alone.
    amend(module_vacancy, "reference,check_in,nights\n" + "".join(f"R{n},2027-05-{n:02},2\n" for n in range(1, 21)))
    desk.act(desk.book(), "cancel").expect(200)
    desk.book(hold=True)
    return desk


def references(bookings):
    return sorted(booking["reference"] for booking in bookings)


@pytest.mark.parametrize("query", [{}, {"changed_since": 0}])
@pytest.mark.parametrize("limit", [1, 7, 22])
def test_paging_gives_each_booking_once_and_no_token(desk, limit, query):
    assert len(desk.page(limit=limit, **query)["bookings"]) == limit
    found = desk.bookings(limit=limit, **query)
    assert len(found) == len(set(references(found))) == 22
    assert not any("token" in booking for booking in found)


def test_filters(desk):
    assert references(desk.bookings(**{"from": "2027-05-05", "to": "2027-05-06"})) == ["R4", "R5", "R6"]
    assert references(desk.bookings(**{"from": "2027-05-21"})) == ["R20"]
    assert references(desk.bookings(to="2027-05-01", status="confirmed")) == ["R1"]
    assert references(desk.bookings(reference="R7")) == ["R7"]
    assert [len(desk.bookings(status=status)) for status in ("held", "cancelled", "no_show")] == [1, 1, 0]
    assert desk.bookings(changed_since=desk.page()["revision"]) == []


@pytest.mark.parametrize("query", ["limit=0", "status=lost", "from=May", "cursor=%25%25", "changed_since=-1"])
def test_invalid_parameters(desk, query):
    desk.server.request("GET", f"{PATH}/bookings?{query}", key=desk.key).expect(400, "invalid_parameter")


def test_polling_changed_since_misses_nothing_while_others_write(vacancy):
    desk = open_inn(vacancy, rooms=ROOMY)
    desks = [desk, desk.on(vacancy.serve())]
    mirror = {}
    finished = threading.Event()

    def write(each):
        for number in range(12):
            hold = each.book(hold=True)
            each.act(hold, "confirm" if number % 3 else "cancel").expect(200)

    def poll():
        revision = 0
        last_round = False
        while not last_round:
            last_round = finished.is_set()
            pages = [desk.page(changed_since=revision, limit=5)]
            while pages[-1]["next"]:
                pages.append(desk.page(changed_since=revision, limit=5, cursor=pages[-1]["next"]))
            mirror.update({booking["id"]: booking for page in pages for booking in page["bookings"]})
            revision = pages[-1]["revision"]

    with ThreadPoolExecutor() as pool:
        poller = pool.submit(poll)
        try:
            together(write, desks * 4)
        finally:
            finished.set()
        poller.result()
    assert len(mirror) == 96
    assert mirror == {booking["id"]: booking for booking in desk.bookings()}
