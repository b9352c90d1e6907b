"""Promo codes that are sent at once meet the same limit as those sent in turn."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from EndToEnd.inn import PATH, open_inn, together
from EndToEnd.schema import grids_unreadable
from harness import wait_until

PROMOTIONS = [{"code": "CLUB", "percent": 5, "promo_code": "FRIENDS"}]
QUOTE = f"{PATH}/quote?check_in=2027-03-01&check_out=2027-03-03&promo_code="
CALENDAR = f"{PATH}/calendar?month=2027-03&promo_code="


@pytest.mark.parametrize("route", [QUOTE, CALENDAR], ids=["quote", "calendar"])
@pytest.mark.parametrize("codes", [[f"GUESS{n}" for n in range(60)], ["GUESS"] * 60], ids=["many", "one"])
def test_only_ten_wrong_codes_are_judged(vacancy, route, codes):
    server = open_inn(vacancy, promotions=PROMOTIONS).server
    statuses = together(lambda code: server.request("GET", route + code).status, codes)
    assert Counter(statuses) == {422: 10, 429: 50}
    server.request("GET", route + "FRIENDS").expect(429, "rate_limited")


def test_any_number_of_requests_may_share_a_right_code(vacancy):
    server = open_inn(vacancy, promotions=PROMOTIONS).server
    assert together(lambda _: server.request("GET", QUOTE + "friends").status, range(60)) == [200] * 60


def test_a_right_code_cannot_overtake_wrong_ones_that_are_still_being_judged(vacancy):
    server = open_inn(vacancy, promotions=PROMOTIONS).server
    vacancy.run("recompute")
    with ThreadPoolExecutor(11) as threads, grids_unreadable(vacancy.database):
        guesses = [threads.submit(server.request, "GET", f"{CALENDAR}GUESS{n}") for n in range(11)]
        wait_until(lambda: any(guess.done() for guess in guesses), "the eleventh guess to be turned away")
        server.request("GET", QUOTE + "FRIENDS").expect(429, "rate_limited")
    assert Counter(guess.result().status for guess in guesses) == {422: 10, 429: 1}
