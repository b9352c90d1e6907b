import pytest
from EndToEnd.inn import SETTINGS, Desk, load_inn, room
from EndToEnd.operations.watching import metrics
from harness import wait_until

STAY = {"check_in": "2027-03-01", "check_out": "2027-03-03"}
# Prices repeat, so pages end between equal totals. Every seventh hotel has no price, and every tenth charges dollars.
PRICES = {f"h{number:03}": 90 + number * 7 % 5 * 10 for number in range(130) if number % 7}
IN_EUROS = [code for code in PRICES if int(code[1:]) % 10]


@pytest.fixture(scope="module")
def server(module_vacancy):
    hotels = [SETTINGS | {"code": f"h{n:03}", "currency": "EUR" if n % 10 else "USD"} for n in range(130)]
    rows = "".join(f"{code},DBL,FLEX,2027-03-01,2027-03-31,{price}\n" for code, price in PRICES.items())
    module_vacancy.load(*reversed(hotels), "property,room,plan,from,to,price\n" + rows)
    module_vacancy.run("recompute")
    return module_vacancy.serve()


def pages(server, **query):
    found = [server.get("/v1/search", **STAY, **query)]
    while found[-1]["next"]:
        found.append(server.get("/v1/search", **STAY, **query, cursor=found[-1]["next"]))
    return [page["results"] for page in found]


def codes(results):
    return [result["property"] for result in results]


def test_pages_hold_fifty_and_run_in_code_order(server):
    found = pages(server)
    assert [len(page) for page in found] == [50, 50, 11]
    assert codes(sum(found, [])) == sorted(PRICES)


@pytest.mark.parametrize("limit", [1, 7, 500])
def test_paging_by_total_neither_skips_nor_repeats(server, limit):
    found = sum(pages(server, sort="total", currency="EUR", limit=limit), [])
    assert codes(found) == sorted(IN_EUROS, key=PRICES.get)
    assert [result["total"] for result in found] == [f"{PRICES[code] * 18 // 10}.00" for code in codes(found)]


def test_searches_share_offers_only_within_a_party_and_length(module_vacancy):
    server = module_vacancy.serve()
    uncached = module_vacancy.serve(env={"VACANCY_RESPONSE_CACHE": "off"})
    key = module_vacancy.key()
    by_total = {"sort": "total", "currency": "EUR", "limit": 100}
    stays = [STAY, {"check_in": "2027-03-29", "check_out": "2027-03-31"}, STAY | {"check_out": "2027-03-04"}]
    for _ in range(4):
        for stay in stays:
            for party in [{}, {"adults": 3}, {"child_ages": 9}, {"rooms": 3}]:
                query = stay | party | by_total
                assert server.get("/v1/search", **query) == uncached.get("/v1/search", **query)
    assert metrics(server, key)["vacancy_offer_cache_bytes"] > 8 * len(IN_EUROS) * 50
    assert metrics(uncached, key)["vacancy_offer_cache_bytes"] == 0


def test_named_properties_match_in_any_case_and_only_once(server):
    assert codes(server.get("/v1/search", **STAY, properties="H002,h001,h007,h001")["results"]) == ["h001", "h002"]


def test_nothing_found_is_an_empty_page(server):
    assert server.get("/v1/search", **STAY, adults=9) == {"results": [], "next": None}
    assert server.get("/v1/search", **STAY, currency="JPY") == {"results": [], "next": None}


@pytest.mark.parametrize(
    ("query", "status", "code"),
    [
        ({"sort": "total"}, 400, "invalid_parameter"),
        ({"sort": "price"}, 400, "invalid_parameter"),
        ({"limit": 0}, 400, "invalid_parameter"),
        ({"limit": 501}, 400, "invalid_parameter"),
        ({"cursor": "%%% not ours"}, 400, "invalid_parameter"),
        ({"check_out": None}, 400, "invalid_parameter"),
        ({"room": "DBL"}, 400, "unknown_parameter"),
        ({"plan": "FLEX"}, 400, "unknown_parameter"),
        ({"promo_code": "FRIENDS"}, 400, "unknown_parameter"),
        ({"check_out": "2027-03-01"}, 422, "stay_too_short"),
        ({"check_out": "2027-04-01"}, 422, "stay_too_long"),
    ],
)
def test_refusals(server, query, status, code):
    server.request("GET", "/v1/search", **STAY | query).expect(status, code)


@pytest.mark.parametrize("order", [{}, {"sort": "total", "currency": "EUR"}])
def test_results_follow_new_properties_prices_and_bookings(vacancy, order):
    server = vacancy.serve()
    vacancy.worker()

    def totals():
        # By total, it takes a second search to fill the shared offers that a change must then displace.
        server.get("/v1/search", **STAY, **order)
        return [result["total"] for result in server.get("/v1/search", **STAY, **order)["results"]]

    assert totals() == []
    load_inn(vacancy)
    wait_until(lambda: totals() == ["180.00"], "the new property")
    vacancy.load("property,room,date,price\ninn,DBL,2027-03-02,200\n")
    wait_until(lambda: totals() == ["270.00"], "the new price")
    Desk(server, vacancy.key()).book(rooms=[room(), room()])
    wait_until(lambda: totals() == ["450.00"], "the suite, once the doubles are sold")
