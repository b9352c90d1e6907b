"""Past capacity, requests are turned away at once, other kinds of work go on, and all is well afterwards."""

import itertools
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from EndToEnd.inn import PATH, Desk, load_inn, open_inn, order, reason_codes, room
from EndToEnd.operations.watching import events
from EndToEnd.schema import grids_unreadable, property_locked
from harness import wait_until

CROWD = 400


@contextmanager
def flood(blockage, send):
    """Sends a crowd into a blockage, which stays for the `with` block. The replies then come in the yielded list."""
    replies = []
    with ThreadPoolExecutor(CROWD) as threads, blockage:
        sent = [threads.submit(send, number) for number in range(CROWD)]
        first = wait_until(lambda: next((each for each in sent if each.done()), None), "a refusal").result()
        first.expect(503, "overloaded")
        assert int(first.headers["Retry-After"]) > 0
        yield replies
    replies += [each.result() for each in sent]


@pytest.mark.parametrize("published", [[], ["lodge"]], ids=["a month that stays", "a month that changes"])
def test_a_flood_of_misses_starves_neither_cached_months_nor_bookings(vacancy, published):
    """With no grids published, the inn's month shows a booking at once, and so has to be made again."""
    load_inn(vacancy, code="lodge")
    desk = open_inn(vacancy)
    vacancy.run("recompute", *published)
    cached, lodge = desk.calendar(), PATH.replace("inn", "lodge") + "/calendar"
    views = [{"month": f"2027-{month:02}", "nights": n} for month, n in itertools.product(range(1, 13), range(1, 31))]
    views += [view | {"adults": 1} for view in views]

    with flood(grids_unreadable(vacancy.database), lambda n: desk.server.request("GET", lodge, **views[n])) as replies:
        assert desk.calendar() == cached
        booking = desk.book()
        assert desk.calendar()["revision"] == (booking if published else cached)["revision"]
    assert {reply.status for reply in replies} == {200, 503}
    assert desk.server.get(lodge, month="2027-03")["months"] == cached["months"]


def test_503s_are_logged_once_a_second_with_a_count_of_the_rest(isolated):
    desk = open_inn(isolated)
    isolated.database.cluster.crash()
    wait_until(lambda: events(desk.server.process, "database_failing"), "the outage to be noticed")
    refused = 0

    def refuse():
        nonlocal refused
        desk.server.request("GET", f"{PATH}/quote", check_in="2027-03-01", check_out="2027-03-03").expect(503)
        refused += 1

    def lines():
        return [line for line in events(desk.server.process, "request") if line["route"] == "quote"]

    def is_the_burst_counted():
        refuse()
        return sum(1 + line.get("unlogged", 0) for line in lines()) > 200

    started = time.monotonic()
    for _ in range(200):
        refuse()
    wait_until(is_the_burst_counted, "the next line")
    assert len(lines()) <= time.monotonic() - started + 1
    assert sum(1 + line.get("unlogged", 0) for line in lines()) <= refused


def test_bookings_that_wait_for_one_lock_share_turns_and_each_gets_its_own_answer(vacancy):
    load_inn(vacancy, code="lodge")
    desk = open_inn(vacancy, rooms=[{"code": "DBL", "count": 20}])
    kinds = [order(), order(expected_total="1.00"), order(rooms=[room("STE")]), order("2027-04-01", "2027-04-02")]

    def book(number):
        return desk.post(kinds[number % 4], "one key" if number % 4 == 3 else None)

    with flood(property_locked(vacancy.database, "inn"), book) as replies:
        Desk(desk.server, desk.key, "lodge").book()
    plain, mispriced, unknown, repeats = ([each for each in replies[n::4] if each.status != 503] for n in range(4))

    made = [reply.json for reply in plain if reply.status == 201]
    assert len(made) == 20 and len({booking["revision"] for booking in made}) < 20
    refusals = [reply.expect(409, "unavailable") for reply in plain if reply.status != 201]
    assert {code for refusal in refusals for code in reason_codes(refusal)} == {"sold_out"}
    assert {reply.json["code"] for reply in mispriced} == {"price_changed", "unavailable"}
    assert {reply.json["code"] for reply in unknown} == {"unknown_room"}
    assert sorted(reply.status for reply in repeats) == [200] * (len(repeats) - 1) + [201]
    assert {each["id"] for each in desk.bookings()} == {each["id"] for each in made + [r.json for r in repeats]}
    assert (desk.free("2027-03-01"), desk.free("2027-04-01")) == (0, 19)
