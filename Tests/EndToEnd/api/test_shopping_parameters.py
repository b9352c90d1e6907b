"""How parties, extras, languages and private plans are asked for, over HTTP and from the terminal."""

import pytest
from EndToEnd.inn import PATH, SETTINGS, open_inn

STAY = {"check_in": "2027-03-01", "check_out": "2027-03-03"}
HOTEL = {
    "name": {"en": "The Inn", "de": "Der Gasthof"},
    "min_nights": 2,
    "plans": [*SETTINGS["plans"], {"code": "FIRM", "derived": {"from": "FLEX", "percent": -50}, "promo_code": "ACME"}],
    "charges": [{"code": "COT", "kind": "fee", "amount": 5, "per": "stay", "optional": True, "max_count": 2}],
}


@pytest.fixture(scope="module")
def desk(module_vacancy):
    return open_inn(module_vacancy, **HOTEL)


@pytest.mark.parametrize("parties", ["", "2", "2,", "2,0", "2,21", "2,2-", "2,2-18", "2,-4", "1,1,1,1,1,1", "2;2"])
def test_parties_that_cannot_be_read(desk, parties):
    for route, query in [("combinations", STAY), ("calendar", {}), ("check-outs", {"check_in": "2027-03-01"})]:
        problem = desk.server.request("GET", f"{PATH}/{route}", **query, parties=parties)
        assert problem.expect(400, "invalid_parameter")["detail"].startswith("parties ")


@pytest.mark.parametrize(
    ("route", "query", "status", "code"),
    [
        ("calendar", {"parties": "2,2", "adults": 2}, 400, "invalid_parameter"),
        ("calendar", {"parties": "2,2", "rooms": 2}, 400, "invalid_parameter"),
        ("calendar", {"parties": "2,2" + "-1" * 11}, 400, "invalid_parameter"),
        ("calendar", {"extras": "COT"}, 400, "unknown_parameter"),
        ("calendar", {"lang": "deutsch!"}, 400, "invalid_parameter"),
        ("combinations", STAY, 400, "invalid_parameter"),
        ("quote", STAY | {"parties": "2,2"}, 400, "unknown_parameter"),
        *(
            ("quote", STAY | {"extras": text}, 400, "invalid_parameter")
            for text in ("", ":1", "COT:", "COT:-1", "COT,")
        ),
        *(
            ("quote", STAY | {"extras": text}, 422, "invalid_extra")
            for text in ("DOG", "COT:3", f"COT,COT:{2**63 - 1}")
        ),
    ],
)
def test_other_refusals(desk, route, query, status, code):
    desk.server.request("GET", f"{PATH}/{route}", **query).expect(status, code)


def test_a_cached_month_is_never_sent_for_other_parties_or_another_code(desk):
    asked = [
        {},
        {"promo_code": "acme"},
        {"parties": "2,2"},
        {"parties": "2,4"},
        {"parties": "2,2", "promo_code": "ACME"},
    ]
    for _ in range(2):
        totals = [desk.day("2027-03-01", **query)["from"]["total"] for query in asked]
        assert totals == ["180.00", "100.00", "360.00", "630.00", "200.00"]
    assert desk.calendar(lang="de") == desk.calendar()


def test_texts_follow_lang_on_every_route(desk):
    assert desk.server.get(PATH, lang="de-CH")["name"] == "Der Gasthof"
    assert desk.server.get("/v1/search", **STAY, lang="de")["results"][0]["name"] == "Der Gasthof"
    night = {"check_in": "2027-03-01", "check_out": "2027-03-02", "lang": "de"}
    refused = [
        desk.quote(**night)["unavailable"][0],
        desk.server.get(f"{PATH}/combinations", **night, parties="2,2")["rooms"][1]["unavailable"][0],
        desk.server.get(f"{PATH}/check-outs", check_in="2027-03-01", lang="de")["check_outs"][0],
    ]
    assert all("2 Nächte" in each["reasons"][0]["message"] for each in refused)


def test_a_private_plan_is_listed_only_with_its_code(desk):
    def plans(**query):
        return [plan["code"] for plan in desk.server.get(PATH, **query)["plans"]]

    assert (plans(), plans(promo_code="Acme")) == (["FLEX", "SAVER"], ["FLEX", "SAVER", "FIRM"])


@pytest.mark.parametrize(
    ("path", "query"),
    [(PATH, {}), (f"{PATH}/quote", STAY | {"plan": "FIRM"}), (f"{PATH}/combinations", STAY | {"parties": "2,2"})],
)
def test_guesses_at_a_private_plan_s_code_are_limited(module_vacancy, desk, path, query):
    server = module_vacancy.serve()
    statuses = [server.request("GET", path, **query, promo_code=f"GUESS{n}").status for n in range(11)]
    assert statuses == [422] * 10 + [429]
    server.request("GET", path, **query, promo_code="ACME").expect(429)


@pytest.mark.parametrize(
    ("line", "path", "query", "drawn"),
    [
        ("quote inn IN OUT --extras COT:2", f"{PATH}/quote", STAY | {"extras": "COT:2"}, "190.00"),
        ("quote inn IN OUT --lang de", f"{PATH}/quote", STAY | {"lang": "de"}, "Der Gasthof"),
        ("quote inn IN OUT --parties 2,4", f"{PATH}/combinations", STAY | {"parties": "2,4"}, "630.00"),
        ("calendar inn 2027-03 --parties 2,4", f"{PATH}/calendar", {"month": "2027-03", "parties": "2,4"}, "315"),
        ("search IN OUT --lang de", "/v1/search", STAY | {"lang": "de"}, "Der Gasthof"),
        ("search --month 2027-03 --nights 2", "/v1/search", {"month": "2027-03", "nights": 2}, "2027-03-03"),
    ],
)
def test_the_commands_take_the_same_parameters(module_vacancy, desk, line, path, query, drawn):
    words = line.replace("IN OUT", "2027-03-01 2027-03-03").split()
    assert module_vacancy.json(*words) == desk.server.get(path, **query)
    assert drawn in module_vacancy.run(*words).stdout


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("quote inn 2027-03-01 2027-03-03 --parties 2,2 --explain", "--explain does not go with --parties"),
        ("calendar inn --parties 2,2 --child-ages 4", "--child-ages does not go with parties"),
        ("search 2027-03-01", "OUT is required"),
        ("search --month March --nights 2", "--month must be a month"),
    ],
)
def test_a_flag_that_does_not_fit_is_named(module_vacancy, desk, line, message):
    assert message in module_vacancy.run(*line.split(), status=2).stderr
