"""Requests that must be refused, never guessed at."""

import http.client
import socket

import pytest
from EndToEnd.inn import PATH, open_inn

QUOTE = f"{PATH}/quote?check_in=2027-03-01&check_out=2027-03-03"
ROUTES = [QUOTE, f"{PATH}/calendar?month=2027-03", f"{PATH}/check-outs?check_in=2027-03-01"]


@pytest.fixture(scope="module")
def desk(module_vacancy):
    return open_inn(module_vacancy)


def assert_problem(reply, status, code, naming=""):
    problem = reply.expect(status, code)
    assert reply.headers.get_content_type() == "application/problem+json"
    assert problem["status"] == status and problem["type"] and problem["title"]
    assert problem["detail"] and naming in problem["detail"]


@pytest.mark.parametrize(
    "parameter",
    [
        *(f"adults={value}" for value in ("0", "21", "-1", "2.0", "two", "", "9" * 30, "%D9%A2")),
        *(f"child_ages={value}" for value in ("18", "-1", "4,,9", "4;9", "x", ",".join("5" * 11))),
        *(f"rooms={value}" for value in ("0", "21", "1e1")),
        "adults=1&adults=2",
    ],
)
def test_invalid_parties(desk, parameter):
    for route in ROUTES:
        reply = desk.server.request("GET", f"{route}&{parameter}")
        assert_problem(reply, 400, "invalid_parameter", parameter.split("=")[0])


@pytest.mark.parametrize(
    "day",
    ["2027-02-29", "2027-13-01", "2027-00-10", "2027-3-1", "20270301", "01/03/2027", "2027-03-01T00:00:00Z", "", "%FF"],
)
def test_invalid_days(desk, day):
    for route in ("quote?check_out=2027-03-03&", "check-outs?"):
        assert_problem(
            desk.server.request("GET", f"{PATH}/{route}check_in={day}"), 400, "invalid_parameter", "check_in"
        )


@pytest.mark.parametrize(
    "parameter",
    "month=2027-13 month=2027-3 month=2027-03-01 months=0 months=14 nights=0 nights=31 week_start=funday pad=7".split(),
)
def test_invalid_month_views(desk, parameter):
    reply = desk.server.request("GET", f"{PATH}/calendar?{parameter}")
    assert_problem(reply, 400, "invalid_parameter", parameter.split("=")[0])


@pytest.mark.parametrize(
    ("parameter", "status", "code", "naming"),
    [
        ("children=2", 400, "unknown_parameter", "children"),
        ("room=NOPE", 422, "unknown_room", "NOPE"),
        ("plan=NOPE", 422, "unknown_plan", "NOPE"),
        ("promo_code=NOPE", 422, "unknown_promo_code", ""),
        ("room=%22%3Cb%3E%5C%0A", 422, "unknown_room", ""),
    ],
)
def test_unknown_names(desk, parameter, status, code, naming):
    for route in ROUTES:
        assert_problem(desk.server.request("GET", f"{route}&{parameter}"), status, code, naming)


@pytest.mark.parametrize(
    ("path", "status", "code"),
    [
        (f"{PATH}/quote?check_in=2027-03-01", 400, "invalid_parameter"),
        (f"{PATH}/check-outs", 400, "invalid_parameter"),
        (f"{QUOTE}&detail=some", 400, "invalid_parameter"),
        (f"{QUOTE}&month=2027-03", 400, "unknown_parameter"),
        (f"{PATH}/quote?check_in=2027-03-01&check_out=2027-03-01", 422, "stay_too_short"),
        (f"{PATH}/quote?check_in=2027-03-01&check_out=2026-03-01", 422, "stay_too_short"),
        (f"{PATH}/quote?check_in=2027-03-01&check_out=2027-04-01", 422, "stay_too_long"),
        ("/v1/properties/nowhere", 404, "not_found"),
        ("/v1/properties/nowhere/calendar", 404, "not_found"),
        ("/v1/properties/nowhere/quote?check_in=2027-03-01&check_out=2027-03-03", 404, "not_found"),
        ("/v1/properties/inn'%20OR%20''='/calendar", 404, "not_found"),
        ("/v1/properties/inn%00x/calendar", 400, "invalid_parameter"),
        (f"{QUOTE}&adults=2%00x", 400, "invalid_parameter"),
        ("/v1/properties/%FF/calendar", 404, "not_found"),
        (f"{PATH}/nothing", 404, "not_found"),
        ("/v2", 404, "not_found"),
    ],
)
def test_other_refusals(desk, path, status, code):
    assert_problem(desk.server.request("GET", path), status, code)


@pytest.mark.parametrize(
    ("year", "status"), [("0000", 400), ("0001", 400), ("1999", 200), ("2100", 200), ("9999", 400)]
)
def test_far_dates_give_an_answer_with_nothing_for_sale_or_a_refusal(desk, year, status):
    for route in (
        f"calendar?month={year}-01&pad=six_weeks",
        f"calendar?month={year}-12&months=13&pad=six_weeks",
        f"check-outs?check_in={year}-12-31",
        f"quote?check_in={year}-01-01&check_out={year}-01-02",
    ):
        reply = desk.server.request("GET", f"{PATH}/{route}")
        assert reply.status == status and reply.json and b'"total"' not in reply.body


@pytest.mark.parametrize("method", ["POST", "PUT", "PATCH", "DELETE"])
def test_a_wrong_method_is_told_the_right_ones(desk, method):
    reply = desk.server.request(method, f"{PATH}/calendar", b"")
    assert_problem(reply, 405, "method_not_allowed")
    assert "GET" in reply.headers["Allow"]


def test_a_url_may_have_8_kib(desk):
    assert_problem(desk.server.request("GET", f"{QUOTE}&room={'x' * 8000}"), 422, "unknown_room")
    assert_problem(desk.server.request("GET", f"{QUOTE}&room={'x' * 8200}"), 414, "too_large")
    assert desk.server.request("GET", f"{QUOTE}&room={'x' * 20_000}").status == 414


@pytest.mark.parametrize("body", [b"", b" ", b"{", b'"', b"\0"])
def test_a_body_that_ends_too_soon_is_refused(desk, body):
    assert_problem(desk.post(body), 400, "invalid_body")


def test_a_json_body_may_have_1_mib(desk):
    assert_problem(desk.post(b"{}".ljust(2**20)), 400, "invalid_body")


@pytest.mark.parametrize(("route", "limit"), [("bookings", 2**20), ("imports", 2**26)])
def test_a_body_past_its_limit_is_refused_before_it_is_sent(desk, route, limit):
    connection = http.client.HTTPConnection("127.0.0.1", desk.server.port, timeout=30)
    headers = {"Authorization": f"Bearer {desk.key}", "Idempotency-Key": "large", "Content-Length": str(limit + 1)}
    connection.request("POST", f"{PATH}/{route}", headers=headers)
    response = connection.getresponse()
    assert response.status == 413 and b"too_large" in response.read()
    connection.close()


def test_bytes_that_are_not_http_harm_no_other_client(desk):
    for noise in (b"\x16\x03\x01\x00\xff\r\n\r\n", b"GET\r\n\r\n", b"POST / HTTP/1.1\r\nContent-Length: -1\r\n\r\n"):
        with socket.create_connection(("127.0.0.1", desk.server.port)) as connection:
            connection.sendall(noise)
            connection.shutdown(socket.SHUT_WR)
            assert b" 200 " not in connection.makefile("rb").readline()
    assert desk.quote()["offers"]
