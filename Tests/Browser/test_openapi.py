"""/openapi.json describes the server as it is."""

import subprocess
import sys
import uuid
from pathlib import Path

import jsonschema_rs
import pytest
import schemathesis
from Browser.hotel import P, open_hotel

CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_headers_conformance",
    "response_schema_conformance",
]
STAY = {"check_in": "2047-03-04", "check_out": "2047-03-06"}
GUEST = {"name": "Guest One", "email": "guest@example.com"}
BOOKING = {**STAY, "rooms": [{"room": "DBL", "plan": "FLEX", "adults": 2, "child_ages": [7]}], "guest": GUEST}


def nodes(value):
    if isinstance(value, dict):
        yield value
    for child in value.values() if isinstance(value, dict) else value if isinstance(value, list) else []:
        yield from nodes(child)


def test_it_is_valid_and_so_is_each_example(server):
    spec = server.get("/openapi.json")
    assert spec["openapi"].startswith("3.1.")
    schemathesis.openapi.from_dict(spec).validate()
    examples = [node for node in nodes(spec) if "example" in node]
    assert examples
    for node in examples:
        jsonschema_rs.validate({**node["schema"], "components": spec["components"]}, node["example"])


@pytest.mark.parametrize("scope", [None, "admin"])
def test_schemathesis_finds_no_server_error_and_no_answer_outside_the_schema(vacancy, scope):
    server = open_hotel(vacancy)
    # The examples' dates are in 2027, and must reach offers and bookings too.
    vacancy.now = "2027-01-04T09:00:00Z"
    vacancy.load("room,plan,from,to,price\n*,FLEX,2027-01-04,2027-07-01,100\n")
    server.process.stop()
    server = vacancy.serve()
    # Left to itself it would hardly ever guess the one property.
    vacancy.file("schemathesis.toml", '[parameters]\n"path.code" = "harbour"\n' if scope else "")
    command = [Path(sys.executable).with_name("schemathesis"), "run", f"{server.url}/openapi.json"]
    command += ["--checks", ",".join(CHECKS), "--seed", "1", "--max-examples", "25", "--generation-database", "none"]
    command += ["--header", f"Authorization: Bearer {vacancy.key(scope)}"] if scope else []
    done = subprocess.run(command, cwd=vacancy.folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-8000:] + done.stderr[-2000:]


def test_every_operation_succeeds_within_its_schema(vacancy):
    """Generated requests are mostly refused, so each operation is also led to its full answer."""
    server, key = open_hotel(vacancy), vacancy.key()
    spec = server.get("/openapi.json")
    schema = schemathesis.openapi.from_dict(spec)
    checks = schemathesis.checks.CHECKS.get_by_names(CHECKS)
    called = set()

    def call(name, status=200, path=None, **request):
        headers = {"Authorization": f"Bearer {key}", "Idempotency-Key": str(uuid.uuid4())}
        operation = schema.find_operation_by_id(name)
        path = {"code": "harbour", **(path or {})}
        case = operation.Case(path_parameters=path, headers=headers, **request)
        response = case.call_and_validate(base_url=server.url, checks=checks)
        assert response.status_code == status, response.text
        called.add(name)
        return response

    for name in ("getProperty", "getBookingPage", "getPicker", "getHealth", "getReadiness", "getMetrics", "getOpenAPI"):
        call(name)
    call("getAsset", path={"name": "book.css"})
    call("getCalendar", query={"months": 2, "pad": "six_weeks"})
    call("getCheckOuts", query={"check_in": "2047-03-12"})
    for query in ({"promo_code": "friend"}, {"detail": "totals"}, {"check_out": "2047-03-28"}):
        call("getQuote", query=STAY | query)
    assert call("search", query=STAY).json()["results"]

    for steps in (["confirmBooking", "getBooking", "checkIn", "checkOut"], ["confirmBooking", "markNoShow"]):
        booking = {"id": call("createBooking", 201, body={**BOOKING, "hold": True}).json()["id"]}
        for step in steps:
            call(step, path=booking)
    booking = {"id": call("createBooking", 201, body=BOOKING).json()["id"]}
    call("changeBooking", path=booking, body={"check_out": "2047-03-07"})
    call("cancelBooking", path=booking)
    call("createBooking", 409, body={**BOOKING, "expected_total": "1.00"})
    call("createBooking", 409, body={**BOOKING, "check_out": "2047-03-28"})

    for status, sheet in [
        (200, "room,plan,date,price\nDBL,FLEX,2047-03-05,900\n"),
        (200, "reference,room,check_in,nights,total\nOLD1,DBL,2047-04-01,45,999.00\n"),
        (422, "room,plan,date,price\nDBL,FLEX,someday,90\n"),
    ]:
        call("import", status, body=sheet, media_type="text/csv")
    assert len(call("listBookings").json()["bookings"]) == len(server.get(f"{P}/bookings", key=key)["bookings"]) == 4
    feed = vacancy.key("feed", "--property", "harbour", "--room", "DBL", "--feed", "portal")
    call("getRoomFeed", path={"room": "DBL"}, query={"key": feed})

    assert called == {operation["operationId"] for operation in nodes(spec["paths"]) if "operationId" in operation}
