"""What surrounds an answer: validators, compression, CORS, and the description of a property."""

import gzip
import json
import uuid

import pytest
from EndToEnd.inn import PATH, SETTINGS, open_inn, order
from EndToEnd.matching import assert_matches

CALENDAR = f"{PATH}/calendar?month=2027-03"
ORIGIN = {"Origin": "https://hotel.example"}
AWKWARD_TEXT = 'Say "olá" \\ </script> \t 🏨'


@pytest.fixture(scope="module")
def desk(module_vacancy):
    rooms = [SETTINGS["rooms"][0] | {"name": "Double", "description": AWKWARD_TEXT}, SETTINGS["rooms"][1]]
    promotions = [{"code": "CLUB", "percent": 5, "promo_code": "SECRET-WORD"}]
    return open_inn(module_vacancy, name="The Inn", rooms=rooms, promotions=promotions, infant_max_age=1)


def listed(header):
    return {word.strip().lower() for word in header.split(",")}


def test_a_property_is_described_with_its_defaults_and_without_promo_codes(desk):
    reply = desk.server.request("GET", PATH)
    unset = {"description": None, "image_url": None}
    assert_matches(
        reply.expect(200),
        {"property": "inn", "name": "The Inn", "currency": "EUR", "time_zone": "Europe/Lisbon"}
        | {"today": "2027-01-04", "first_day": "2027-01-04", "last_day": "2029-01-03", "check_in_time": "15:00"}
        | {"infant_max_age": 1, "public_booking": "none", "checkout_url": None}
        | {
            "rooms": [
                {"code": "DBL", "name": "Double", "description": AWKWARD_TEXT, "max_guests": 3, "max_adults": 3},
                {"code": "STE", "name": "STE", "max_guests": 4, "max_adults": 4} | unset,
            ],
            "plans": [{"code": code, "name": code, "rooms": ["DBL", "STE"]} for code in ("FLEX", "SAVER")],
        },
    )
    assert reply.headers.get_content_type() == "application/json"
    assert b"secret-word" not in reply.body.lower()


def test_codes_match_in_any_case_and_come_back_as_the_file_spells_them(desk):
    quote = desk.server.get("/v1/properties/INN/quote?check_in=2027-03-01&check_out=2027-03-02&room=dbl&plan=Flex")
    assert_matches(quote, {"property": "inn", "offers": [{"room": "DBL", "plan": "FLEX"}]})


def test_a_month_view_is_revalidated_by_its_etag(desk):
    first = desk.server.request("GET", CALENDAR)
    etag = first.headers["ETag"]
    assert first.headers["Cache-Control"] == "no-cache"
    for known in (etag, f'"other", {etag}', "W/" + etag.removeprefix("W/")):
        again = desk.server.request("GET", CALENDAR, headers={"If-None-Match": known, **ORIGIN})
        assert (again.status, again.body, again.headers["ETag"]) == (304, b"", etag)
        assert again.headers["Access-Control-Allow-Origin"]
    assert desk.server.request("GET", CALENDAR, headers={"If-None-Match": '"other"'}).body == first.body


def test_an_etag_changes_with_the_data_and_the_clock(vacancy):
    desk = open_inn(vacancy)
    vacancy.worker()
    desk.wait_for_grids()

    def revalidate(server, etag):
        return server.request("GET", CALENDAR, headers={"If-None-Match": etag})

    etag = desk.server.request("GET", CALENDAR).headers["ETag"]
    assert revalidate(vacancy.serve(), etag).status == 304, "servers behind one address must agree"
    assert revalidate(vacancy.serve(env={"VACANCY_NOW": "2027-01-05T09:00:00Z"}), etag).status == 200
    desk.book()
    desk.wait_for_grids()
    assert revalidate(desk.server, etag).status == 200


@pytest.mark.parametrize(
    ("accepted", "encoding"), [("gzip", "gzip"), ("br, GZIP;q=0.5", "gzip"), ("identity", None), ("gzip;q=0", None)]
)
def test_a_month_view_is_gzipped_on_request(desk, accepted, encoding):
    reply = desk.server.request("GET", CALENDAR, headers={"Accept-Encoding": accepted})
    assert reply.headers["Content-Encoding"] == encoding
    assert "accept-encoding" in listed(reply.headers["Vary"])
    assert (gzip.decompress(reply.body) if encoding else reply.body) == desk.server.request("GET", CALENDAR).body


def test_the_response_cache_never_answers_one_question_with_another(module_vacancy, desk):
    uncached = module_vacancy.serve(env={"VACANCY_RESPONSE_CACHE": "off"})
    variants = """adults=2 adults=4 child_ages=0,1 child_ages=1,2 child_ages=2,2 rooms=2 room=STE plan=FLEX nights=3
        promo_code=secret-word months=2 pad=weeks pad=six_weeks pad=weeks&week_start=sunday"""
    for variant in variants.split() * 2:
        cached, fresh = (server.get(f"{CALENDAR}&{variant}")["months"] for server in (desk.server, uncached))
        assert cached == fresh, variant


def test_head_gives_the_headers_alone(desk):
    head, whole = (desk.server.request(method, CALENDAR) for method in ("HEAD", "GET"))
    assert (head.status, head.body, int(head.headers["Content-Length"])) == (200, b"", len(whole.body))


@pytest.mark.parametrize(
    "path", [PATH, CALENDAR, f"{PATH}/quote", f"{PATH}/bookings", "/v1/search", "/v1/properties/x"]
)
def test_answers_and_errors_can_be_read_from_any_origin(desk, path):
    headers = desk.server.request("GET", path, headers=ORIGIN).headers
    assert headers["Access-Control-Allow-Origin"] == "*"
    assert {"etag", "location", "retry-after"} <= listed(headers["Access-Control-Expose-Headers"])
    assert "Set-Cookie" not in headers and "Access-Control-Allow-Credentials" not in headers


@pytest.mark.parametrize(
    ("method", "route", "asked"),
    [
        ("GET", "calendar", "if-none-match"),
        ("POST", "bookings", "authorization, content-type, idempotency-key"),
        ("PATCH", "bookings/1", "authorization, content-type, if-match"),
        ("POST", "bookings/1/cancel", "authorization"),
    ],
)
def test_preflights(desk, method, route, asked):
    asking = ORIGIN | {"Access-Control-Request-Method": method, "Access-Control-Request-Headers": asked}
    reply = desk.server.request("OPTIONS", f"{PATH}/{route}", headers=asking)
    assert reply.status == 204 and reply.headers["Access-Control-Allow-Origin"]
    assert method.lower() in listed(reply.headers["Access-Control-Allow-Methods"])
    assert listed(asked) <= listed(reply.headers["Access-Control-Allow-Headers"])


def test_health_needs_no_key(desk):
    assert [desk.server.request("GET", path).status for path in ("/healthz", "/readyz")] == [200, 200]


def test_the_root_says_what_the_server_is_and_where_to_go(desk):
    root = desk.server.get("/")
    assert root["name"] == "Vacancy" and root["version"] and "/" in desk.server.get(root["openapi"])["paths"]
    assert desk.server.answers(root["health"])
    assert desk.server.get(root["property"].format(code="inn"))["property"] == "inn"


@pytest.mark.parametrize("origin", ["http://hotel.example", "HTTPS://hotel.example:8443"])
def test_a_whole_url_is_taken_as_its_path(desk, origin):
    assert desk.server.get(f"{origin}{PATH}/check-outs?check_in=2027-03-01")["check_in"] == "2027-03-01"
    assert desk.server.get(origin) == desk.server.get("/")


@pytest.mark.parametrize("has_key", [True, False])
def test_an_idempotency_key_may_be_quoted(vacancy, has_key):
    desk = open_inn(vacancy, public_booking="hold")
    desk = desk if has_key else desk.using(None)
    key = str(uuid.uuid4())
    made = desk.post(order(hold=True), f'"{key}"').expect(201)
    assert desk.post(order(hold=True), key).expect(200)["id"] == made["id"]
    desk.post(order(hold=True), '""').expect(400, "invalid_parameter")


def test_the_route_and_the_command_give_the_same_schema(module_vacancy, desk):
    schema = desk.server.get("/property.schema.json")
    assert "time_zone" in schema["properties"]
    assert json.loads(module_vacancy.run("schema", env={"DATABASE_URL": "host=/nowhere"}).stdout) == schema
