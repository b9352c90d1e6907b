"""A month view that is asked for again and again is answered before its URL is read. Nobody must be able to tell."""

import gzip

import pytest
from EndToEnd.inn import open_inn
from EndToEnd.operations.watching import metrics, set_price, shown_price
from harness import wait_until

MARCH = "/v1/properties/inn/calendar?month=2027-03"


@pytest.fixture
def desk(vacancy):
    desk = open_inn(vacancy)
    vacancy.run("recompute")
    return desk


def ask(desk, method="GET", body=None, **headers):
    """The last of enough requests for it to be a repeat, on one connection."""
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    return [desk.server.request(method, MARCH, body, named) for _ in range(4)][-1]


def test_each_client_gets_its_own_encoding_and_may_revalidate(desk):
    plain = ask(desk)
    assert gzip.decompress(ask(desk, Accept_Encoding="gzip").body) == plain.body == ask(desk).body
    assert ask(desk, If_None_Match=plain.headers["ETag"]).status == 304
    assert ask(desk, If_None_Match='"another"').body == plain.body


def test_other_methods_and_bodies_are_not_taken_for_repeats(desk):
    plain = ask(desk)
    ask(desk, "POST").expect(405, "method_not_allowed")
    assert ask(desk, "HEAD").body == b""
    assert ask(desk, body=b"ignored").body == plain.body


def test_a_repeat_follows_new_grids(vacancy, desk):
    assert [shown_price(desk) for _ in range(4)] == ["100.00"] * 4
    set_price(vacancy, 120)
    vacancy.run("recompute")
    wait_until(lambda: shown_price(desk) == "120.00", "the new price")


def test_repeats_are_counted(desk):
    ask(desk)
    counts = metrics(desk.server, desk.key)
    assert counts['vacancy_http_requests_total{route="calendar",status="200"}'] == 4
    assert counts["vacancy_response_cache_hits_total"] == 3
