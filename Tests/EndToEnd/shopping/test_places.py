"""Finding lets and hotels by where they are and what they have."""

import json
import re

import pytest
from EndToEnd.inn import SETTINGS, load_inn
from harness import wait_until

STAY = {"check_in": "2027-03-01", "check_out": "2027-03-03"}


def at(latitude, longitude):
    return {"location": {"latitude": latitude, "longitude": longitude}}


MILL = {"code": "MILL", "name": {"en": "Mill", "de": "Mühle"}, "count": 1, "max_guests": 6, "bedrooms": 3}
AGENCY = at(38, -9) | {
    "code": "lets",
    "name": "Coast Lets",
    "time_zone": "Europe/Lisbon",
    "currency": "EUR",
    "listed": True,
    "amenities": ["wifi"],
    "images": ["https://example.com/coast.jpg"],
    "rooms": [
        MILL | at(38.104321, -9.004321) | {"amenities": ["pets"], "images": ["https://example.com/mill.jpg"]},
        {"code": "BARN", "count": 1, "bedrooms": 1, "address": "Barn Lane"},
        {"code": "OWN", "count": 1, "address": "Back Lane"},
    ],
    "plans": [
        {"code": "FLEX", "rooms": ["MILL", "BARN"]},
        {"code": "OWNER", "rooms": ["OWN"], "promo_code": "OURS"},
    ],
}
PRICES = "property,room,plan,from,to,price\n" + "".join(
    f"lets,{product},2027-01-01,2027-12-31,{price}\n"
    for product, price in {"MILL,FLEX": 120, "BARN,FLEX": 90, "OWN,OWNER": 1}.items()
)


@pytest.fixture(scope="module")
def server(module_vacancy):
    module_vacancy.load(AGENCY, PRICES)
    load_inn(module_vacancy, listed=True, contact={"city": "Suva"}, **at(-17, 179.99))
    load_inn(module_vacancy, code="quiet", currency="USD", amenities=["spa"], **at(-17, -179.99))
    module_vacancy.run("recompute")
    return module_vacancy.serve()


def found(server, **query):
    return [(each["property"], each["room"]) for each in server.get("/v1/search", **STAY, **query)["results"]]


def test_a_let_is_shown_with_its_own_name_picture_and_rough_place(server):
    query = {"each": "room", "amenities": "wifi,pets", "near": "38,-9", "lang": "de"}
    assert server.get("/v1/search", **STAY, **query)["results"] == [
        at(38.1, -9)
        | {"property": "lets", "property_name": "Coast Lets", "kind": "room", "name": "Mühle", "room_name": "Mühle"}
        | {"image": "https://example.com/mill.jpg", "bedrooms": 3, "max_guests": 6, "distance_km": 11.1}
        | {"room": "MILL", "plan": "FLEX", "currency": "EUR", "total": "240.00"}
    ]


def test_no_circle_tells_a_lets_exact_place(server):
    assert found(server, near="38.104321,-9.004321", within_km=0.3) == []
    assert found(server, near="38.1,-9", within_km=0) == [("lets", "MILL")]


@pytest.mark.parametrize("near", ["-17,180", "-17,-180", "-17, 179.995"])
def test_a_circle_reaches_across_the_antimeridian(server, near):
    assert found(server, near=near, within_km=2) == [("inn", "DBL"), ("quiet", "DBL")]


def test_a_total_at_the_limit_is_found(server):
    assert found(server, properties="lets", currency="EUR", max_total="180") == [("lets", "BARN")]
    assert found(server, properties="lets", currency="EUR", max_total="179.99") == []


@pytest.mark.parametrize(
    "query",
    [
        *({"near": near} for near in ["38", "91,0", "0,181", "nan,0", "1e999,0", "38,-9,1", ","]),
        *({"near": "38,-9", "within_km": km} for km in ["-1", "inf", "far"]),
        *({"currency": "EUR", "max_total": total} for total in ["-1", "1.001", "9" * 40]),
        *({"cursor": cursor} for cursor in ["0", "0.inn.", "0.a.b.c"]),
        {"within_km": 5},
        {"sort": "distance"},
        {"max_total": 100},
        {"amenities": "moat"},
        {"min_bedrooms": -1},
        {"each": "plan"},
    ],
    ids=str,
)
def test_refusals(server, query):
    server.request("GET", "/v1/search", **STAY | query).expect(400, "invalid_parameter")


@pytest.mark.parametrize(
    ("path", "name", "first", "second"),
    [
        ("search?month=2027-03&nights=2", "properties", "inn", "lets"),
        ("search?month=2027-03&nights=2", "arrival_days", "sat", "fri"),
        ("search?month=2027-03&nights=2", "amenities", "wifi", "pets"),
        ("properties/inn/calendar?month=2027-03", "child_ages", "4", "9"),
        ("properties/inn/combinations?check_in=2027-03-01&check_out=2027-03-03", "parties", "2", "2-4"),
    ],
)
def test_a_list_may_be_repeated(server, path, name, first, second):
    repeated = server.get(f"/v1/{path}&{name}={first}&{name}={second}")
    assert repeated == server.get(f"/v1/{path}&{name}={first},{second}")
    assert repeated != server.request("GET", f"/v1/{path}&{name}={first}").json


def test_a_repeated_list_keeps_its_limit(server):
    server.request("GET", "/v1/properties/inn/calendar?" + "&".join(["child_ages=4"] * 11)).expect(400)


def test_listings_have_each_let_and_a_hotel_once(server):
    first = server.get("/v1/listings", limit=2)
    assert [(each["name"], each["kind"]) for each in first["results"]] == [("inn", "property"), ("BARN", "room")]
    assert (first["currencies"], first["amenities"], first["max_bedrooms"]) == (["EUR"], ["wifi", "pets"], 3)
    rest = server.get("/v1/listings", cursor=first["next"])
    assert ([each["name"] for each in rest["results"]], rest["next"]) == (["Mill"], None)
    assert [each["room"] for each in server.get("/v1/listings", adults=4)["results"]] == ["STE", "MILL"]


def test_the_command_takes_the_same_wishes(module_vacancy, server):
    flags = ["--each", "room", "--near", "38.2,-9", "--within-km", "50", "--sort", "distance", "--listed"]
    shown = module_vacancy.run("search", *STAY.values(), *flags).stdout
    assert re.search(r"Mill +MILL +FLEX +11\.1 +240\.00.*\n.*BARN +FLEX +22\.2 +180\.00", shown)
    shown = module_vacancy.run("search", *STAY.values(), "--amenities", "pets", "--amenities", "wifi", "--json").stdout
    assert [each["room"] for each in json.loads(shown)["results"]] == ["MILL"]


def test_results_follow_a_move_a_new_code_and_an_undo(vacancy):
    vacancy.load(AGENCY, PRICES)
    vacancy.worker()
    server = vacancy.serve()
    by_total = {"each": "room", "within_km": 5, "sort": "total", "currency": "EUR"}

    def places():
        return [found(server, near=near, **by_total) for near in ("38.1,-9", "50,8")]

    wait_until(lambda: places() == [[("lets", "MILL")], []], "the mill")
    moved = MILL | at(50, 8) | {"code": "MUEHLE", "renamed_from": "MILL"}
    plans = [{"code": "FLEX", "rooms": ["MUEHLE", "BARN"]}, AGENCY["plans"][1]]
    vacancy.load(AGENCY | {"rooms": [moved, *AGENCY["rooms"][1:]], "plans": plans, "listed": False})
    wait_until(lambda: places() == [[], [("lets", "MUEHLE")]], "the move")
    assert server.get("/v1/listings")["results"] == found(server, listed=1) == []
    vacancy.run("undo", vacancy.json("imports")[0]["id"])
    wait_until(lambda: places() == [[("lets", "MILL")], []], "the undo")


@pytest.mark.parametrize("stated", [["HOUSE"], ["EAST", "WEST"]], ids=str)
def test_a_house_and_its_wings_share_the_place_that_either_states(vacancy, stated):
    place = at(50.123456, 8.123456) | {"address": "Warren Lane"}
    rooms = [{"code": "EAST"}, {"code": "WEST"}, {"code": "HOUSE", "made_of": {"EAST": 1, "WEST": 1}}]
    rooms = [room | {"count": 1} | (place if room["code"] in stated else {}) for room in rooms]
    prices = "room,from,to,price\n*,2027-01-01,2027-12-31,100\n"
    vacancy.load(AGENCY | {"rooms": rooms, "plans": [{"code": "FLEX"}]}, prices, flags=["--property", "lets"])
    vacancy.run("recompute")
    server = vacancy.serve()
    nearby = found(server, each="let", near="50.12,8.12", within_km=0)
    assert [room for _, room in nearby] == ["EAST", "HOUSE", "WEST"]
    public = server.get("/v1/properties/lets")
    assert all(room["let"] for room in public["rooms"]) and not re.search("Warren|123456", str(public))
    for code, month in [("EAST", "03"), ("HOUSE", "04")]:
        stay = {"check_in": f"2027-{month}-01", "check_out": f"2027-{month}-03"}
        order = stay | {"rooms": [{"room": code, "plan": "FLEX"}], "guest": {"name": "Guest One"}}
        made = server.request(
            "POST", "/v1/properties/lets/bookings", order, {"Idempotency-Key": code}, key=vacancy.key()
        )
        assert place.items() <= made.expect(201)["rooms"][0].items()
    exported = vacancy.run("export", "lets", "--what", "property").stdout
    assert exported.count("Warren Lane") == len(stated)


def test_the_limit_counts_only_the_properties_in_range(vacancy):
    load_inn(vacancy, **at(0, 0))
    # They lie in a corner of the square around the circle.
    corner = json.dumps(SETTINGS | at(0.8, 0.8))
    vacancy.database.sql(
        "INSERT INTO properties (property, settings) SELECT 'h' || n, %s FROM generate_series(1, 10000) AS n", corner
    )
    server = vacancy.serve()
    assert found(server, near="0,0", within_km=100, sort="distance") == [("inn", "DBL")]
    server.request("GET", "/v1/search", **STAY, near="0,0", within_km=130, sort="distance").expect(400)
