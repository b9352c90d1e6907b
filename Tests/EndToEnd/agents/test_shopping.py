"""The tools that read say what the routes do, in under 2 KB."""

import random

import pytest
from Benchmarks.hotels import Chain
from Browser.hotel import EVERYTHING, SETTINGS
from EndToEnd.agents.agent import CURRENT, PREVIOUS, Agent, outcome, post_tool

STAY = {"check_in": "2027-03-08", "check_out": "2027-03-10"}
WEEK = {"check_in": "2027-07-03", "check_out": "2027-07-10"}
STORY = "A stone house above the cove, with a «sheltered» garden. " * 30
LETS = [
    {
        "code": f"LET{number}",
        "name": f"Harbour Cottage {number}",
        "description": STORY,
        "count": 1,
        "max_guests": 9 if number == 20 else 6,
        "standard_guests": 6,
        "bedrooms": 1 + number % 3,
        "amenities": ["pets"] * (number % 2),
        "address": "7 Hidden Lane",
        "location": {"latitude": round(50.123456 + number / 100, 6), "longitude": -5.654321},
    }
    for number in range(25)
]
AGENCY = {
    **SETTINGS,
    "code": "coast",
    "name": "Coast Cottages",
    "horizon_days": 365,
    "description": STORY,
    "contact": {"email": "stay@example.com", "phone": "+44 1632 960000", "street": "1 Quay", "city": "Port"},
    "terms_url": "https://example.com/terms",
    "rooms": LETS,
    "plans": [EVERYTHING["plans"][0] | {"description": "Pay a deposit."}, EVERYTHING["plans"][2]],
    "charges": EVERYTHING["charges"],
}
PRICES = "".join(f"LET{number},FLEX,2027-01-04,2027-12-31,{100 + number}\n" for number in range(25))


@pytest.fixture(scope="module")
def server(module_vacancy):
    module_vacancy.run("import", *Chain(random.Random(1)).files(module_vacancy.folder, 1))
    rules = "room,plan,from,to,min_stay_arrival\n*,*,2027-07-01,2027-08-31,7\n"
    module_vacancy.load(AGENCY, "room,plan,from,to,price\n" + PRICES, rules, flags=["--property", "coast"])
    module_vacancy.run("recompute")
    return module_vacancy.serve()


@pytest.fixture(scope="module", params=[CURRENT, PREVIOUS])
def agent(server, request):
    with Agent(server, request.param) as agent:
        yield agent


def terms(offer):
    """What is due when, and the cost of cancelling, from an offer of either form."""
    return (
        [offer[key] for key in ("room", "plan", "total", "due_now")],
        offer.get("due_at_property", "0.00"),
        [payment for payment in offer.get("payments", []) if payment["due"]],
        [(step.get("from"), step["penalty"]) for step in offer["cancellation"]],
    )


@pytest.mark.parametrize(
    ("code", "query"),
    [("h0000", STAY | {"child_ages": [4, 9]}), ("coast", WEEK | {"extras": ["PARK:2"], "promo_code": "friend"})],
)
def test_a_quote_s_pages_have_the_route_s_offers(server, agent, code, query):
    expected = server.get(f"/v1/properties/{code}/quote", **query)["offers"]
    pages = agent.pages("get_quote", property=code, **query)
    offers = [offer for page in pages for offer in page["offers"]]
    assert len(pages) > 1 and terms(offers[0]) == terms(expected[0])
    assert sorted(map(terms, offers)) == sorted(map(terms, expected))
    first = pages[0]["offers"]
    assert len({offer["room"] for offer in first}) == len(first) > 1
    assert pages[0]["left_out"].startswith(f"{len(expected) - len(first)} more offers")


def test_one_offer_comes_with_its_extras_in_the_guest_s_language(agent):
    quote = agent.ask("get_quote", property="coast", **WEEK, room="LET3", lang="de")
    assert quote["offers"][0]["name"] == "Harbour Cottage 3, Flexible"
    assert quote["extras"][0] == {"code": "PARK", "name": "Parkplatz", "amount": "84.00"}


def test_a_stay_that_cannot_be_had_is_refused_with_the_nearest_that_can(server, agent):
    short = WEEK | {"check_out": "2027-07-08"}
    expected = server.get("/v1/properties/coast/quote", **short)
    refusal = agent.refusal("get_quote", property="coast", **short)
    assert refusal["code"] == "unavailable"
    assert refusal["unavailable"][0]["reasons"] == [expected["unavailable"][0]["reasons"][0]["message"]]
    assert len(refusal["alternatives"]) == 5
    for brief, full in zip(refusal["alternatives"], expected["alternatives"], strict=True):
        assert brief.items() <= full.items()


def numbers(spans):
    bounds = [[int(end) for end in span.split("-")] for span in spans.split(",")]
    return [number for ends in bounds for number in range(ends[0], ends[-1] + 1)]


@pytest.mark.parametrize(
    ("code", "query"), [("h0000", {}), ("h0000", {"room": "R3", "plan": "FLEX"}), ("coast", {"nights": 7})]
)
def test_the_calendar_has_each_arrival_of_the_month_view(server, agent, code, query):
    # Each form is asked for again after the other, since they share a cache.
    for _ in range(2):
        days = server.get(f"/v1/properties/{code}/calendar", month="2027-07", **query)["months"][0]["days"]
        lines = agent.ask("get_calendar", property=code, month="2027-07", **query)["arrivals"]
        told = {
            day: (numbers(lengths), price)
            for arrivals, lengths, price in (line.split("|") for line in lines)
            for day in numbers(arrivals)
        }
        assert told and told == {
            int(day["date"][8:]): (day["nights"], "{nights}={total}".format(**day["from"]))
            for day in days
            if day["check_in"]
        }


def test_a_month_that_is_over_tells_which_days_are_on_sale(agent):
    month = agent.ask("get_calendar", property="coast", month="2026-07")
    assert (month["arrivals"], month["first_day"]) == ([], "2027-01-04")
    assert "get_quote says why" in month["note"]


def test_a_search_that_finds_nothing_says_what_to_try(agent):
    nothing = agent.ask("search_stays", check_in="2026-07-04", check_out="2026-07-11")
    assert (nothing["results"], nothing["today"]) == ([], "2027-01-04")
    assert "try flex" in nothing["note"]


def test_a_search_says_when_one_let_stands_for_many(agent):
    assert "each=let" in agent.ask("search_stays", **WEEK, properties=["coast"])["note"]
    assert "note" not in agent.ask("search_stays", **WEEK, properties=["coast"], each="let")
    assert "note" not in agent.ask("search_stays", **STAY, properties=["h0000"])


def test_a_party_that_is_too_large_learns_of_the_largest_let(agent):
    refusal = agent.refusal("get_quote", property="coast", **WEEK, adults=12)
    assert refusal["unavailable"] == [
        {"room": "LET20", "plan": "FLEX", "reasons": ["This room sleeps at most 9 guests."]}
    ]


def test_a_description_s_pages_leave_nothing_out(agent):
    pages = agent.pages("describe_property", property="coast")
    assert pages[0]["contact"]["email"] == "stay@example.com" and pages[0]["plans"] == {"FLEX": "Flexible"}
    rooms = [room for page in pages for room in page.get("rooms", {}).items()]
    assert rooms == [(let["code"], let["name"]) for let in LETS]
    assert "".join(part["text"] for page in pages for part in page.get("texts", [])) == STORY
    both = agent.pages("describe_property", property="coast", room="LET1", plan="FLEX")
    texts = [part for page in both for part in page.get("texts", [])]
    assert texts[-1] == {"of": "plan", "text": "Pay a deposit."}
    assert "".join(part["text"] for part in texts[:-1]) == STORY


def test_a_let_s_place_is_rough_and_a_private_plan_needs_its_code(agent):
    pages = agent.pages("describe_property", property="coast", room="LET1")
    assert pages[0]["room"]["location"] == "50.13,-5.65"
    assert "Hidden Lane" not in str(pages) and "CORP" not in str(pages)
    for tool, more in [("describe_property", {}), ("get_calendar", {}), ("get_quote", WEEK)]:
        assert agent.refusal(tool, property="coast", plan="CORP", **more)["code"] == "unknown_plan"
        assert agent.ask(tool, property="coast", plan="CORP", promo_code="acme", **more)


@pytest.mark.parametrize(
    "query",
    [
        STAY | {"currency": "EUR", "sort": "total"},
        {"month": "2027-07", "nights": 7, "arrival_days": ["sat"], "each": "room", "properties": ["coast"]},
        WEEK | {"each": "room", "near": "50.2,-5.6", "within_km": 12.5, "sort": "distance", "amenities": ["pets"]},
        WEEK | {"each": "room", "min_bedrooms": 3, "max_total": "850", "currency": "EUR", "sort": "total"},
    ],
)
def test_a_search_s_pages_have_the_route_s_results(server, agent, query):
    expected = server.get("/v1/search", **query)["results"]
    results = [result for page in agent.pages("search_stays", **query) for result in page["results"]]
    assert len(results) > 1
    for brief, full in zip(results, expected, strict=True):
        assert brief.items() <= full.items() and ("distance_km" in brief) == ("near" in query)


@pytest.mark.parametrize("code", ["h0000", "coast"])
def test_usual_answers_are_under_2_kb(server, code):
    room = {"h0000": "R1", "coast": "LET1"}[code]
    lets = {"each": "room", "currency": "EUR"} | ({"near": "50.2,-5.6"} if code == "coast" else {})
    calls = [
        ("describe_property", {"property": code}),
        ("describe_property", {"property": code, "room": room}),
        ("get_quote", {"property": code, **WEEK}),
        ("get_quote", {"property": code, **STAY, "room": room}),
        ("get_quote", {"property": code, **WEEK, "rooms": 20}),
        ("get_quote", {"property": code, **WEEK, "check_out": "2027-07-04", "room": room}),
        ("search_stays", WEEK),
        ("search_stays", {"properties": [code], **WEEK, **lets}),
        ("search_stays", {"properties": [code], "month": "2027-07", "nights": 7, **lets}),
        *(("get_calendar", {"property": code, "month": f"2027-{month:02}"}) for month in range(1, 13)),
        ("get_calendar", {"property": code, "month": "2027-07", "nights": 7}),
        ("get_calendar", {"property": code, "month": "2027-07", "room": room}),
    ]
    for name, arguments in calls:
        reply = post_tool(server, name, **arguments)
        assert outcome(reply).get("code") in (None, "unavailable"), reply.body
        assert len(reply.body) < 2048, (name, arguments, len(reply.body), reply.body)
