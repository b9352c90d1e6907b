"""/openapi.json describes the server as it is."""

import re
import subprocess
import sys
import uuid
from pathlib import Path

import jsonschema_rs
import pytest
import schemathesis
from Browser.hotel import EVERYTHING, open_hotel
from EndToEnd.channels.far_end import FarEnd
from EndToEnd.channels.stand_in import API_KEY as CHANNEX_KEY
from EndToEnd.channels.stand_in import Channex
from EndToEnd.mail.mail_server import MailServer
from EndToEnd.money.stripe_stand_in import KEY, Stripe
from EndToEnd.staff.app import code_of
from harness.staff import PASSWORD, token_of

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
MARCH = {"from": "2047-03-01", "to": "2047-03-31"}
FILES = {
    "getFolderAsset": {"folder": "booking", "name": "page.css"},
    "getCommonModule": {"name": "days.js"},
    "getConsoleFile": {"name": "main.js"},
    "getConsoleFolderFile": {"folder": "rates", "name": "grid.js"},
}
AVAILABILITY = """<OTA_HotelAvailNotifRQ xmlns="http://www.opentravel.org/OTA/2003/05" Version="1.0">
<AvailStatusMessages HotelCode="harbour"><AvailStatusMessage BookingLimit="3">
<StatusApplicationControl Start="2047-06-01" End="2047-06-02" InvTypeCode="DBL"/>
</AvailStatusMessage></AvailStatusMessages></OTA_HotelAvailNotifRQ>"""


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
@pytest.mark.slow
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
    # It would revoke the key that it calls with.
    command += ["--exclude-operation-id", "revokeKey"]
    command += ["--header", f"Authorization: Bearer {vacancy.key(scope)}"] if scope else []
    done = subprocess.run(command, cwd=vacancy.folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-8000:] + done.stderr[-2000:]


def undocumented(value, schema, spec, path=""):
    """The paths of the members of `value` that `schema` does not name. Validation alone would let them pass."""
    parts = list(alternatives(schema, spec))
    if isinstance(value, list):
        items = {"allOf": [part["items"] for part in parts if "items" in part]}
        for item in value:
            yield from undocumented(item, items, spec, path + "[]")
    elif isinstance(value, dict) and any("properties" in part for part in parts):
        for name, member in value.items():
            found = [part["properties"][name] for part in parts if name in part.get("properties", {})]
            yield from undocumented(member, {"allOf": found}, spec, f"{path}.{name}") if found else [f"{path}.{name}"]


def alternatives(schema, spec):
    """A schema, and all those that it refers to or is made of."""
    yield schema
    if "$ref" in schema:
        yield from alternatives(resolved(schema, spec), spec)
    for keyword in ("allOf", "anyOf", "oneOf"):
        for part in schema.get(keyword, []):
            yield from alternatives(part, spec)


def resolved(node, spec):
    if "$ref" not in node:
        return node
    *_, section, name = node["$ref"].split("/")
    return spec["components"][section][name]


class Tour:
    """Calls operations by their ids, and holds each answer against the document."""

    def __init__(self, server, key):
        self.server = server
        self.key = key
        self.spec = server.get("/openapi.json")
        self.schema = schemathesis.openapi.from_dict(self.spec)
        self.operations = {node["operationId"]: node for node in nodes(self.spec["paths"]) if "operationId" in node}
        self.called = set()

    def call(self, name, status=200, path=None, headers=None, **request):
        headers = {"Authorization": f"Bearer {self.key}", "Idempotency-Key": str(uuid.uuid4()), **(headers or {})}
        headers = {name: value for name, value in headers.items() if value is not None}
        path = {"code": "harbour", **(path or {})}
        case = self.schema.find_operation_by_id(name).Case(path_parameters=path, headers=headers, **request)
        checks = schemathesis.checks.CHECKS.get_by_names(CHECKS)
        response = case.call_and_validate(base_url=self.server.url, checks=checks)
        assert response.status_code == status, response.text
        self.called.add(name)

        described = resolved(self.operations[name]["responses"][str(status)], self.spec)
        media_type = response.headers.get("content-type", [""])[0].split(";")[0]
        if media_type.endswith("json"):
            schema = described["content"][media_type]["schema"]
            assert set(undocumented(response.json(), schema, self.spec)) == set(), name
        return response


def shop(call):
    call("getProperty")
    call("getCalendar", query={"months": 2, "pad": "six_weeks"})
    call("getCheckOuts", query={"check_in": "2047-03-12"})
    for query in ({"promo_code": "friend"}, {"extras": "PARK"}, {"detail": "totals"}, {"check_out": "2047-03-28"}):
        call("getQuote", query=STAY | query)
    call("getCombinations", query=STAY | {"parties": "2,2-4"})
    assert call("search", query=STAY).json()["results"]
    tools = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}
    assert call("callMCP", body=tools, headers={"MCP-Protocol-Version": "2025-11-25"}).json()["result"]["tools"]
    call("listListings")


def book(call):
    for steps in (["getBooking", "checkIn", "checkOut"], ["markNoShow", "reinstateBooking", "cancelBooking"]):
        booking = {"id": call("createBooking", 201, body={**BOOKING, "hold": True}).json()["id"]}
        for step in ["confirmBooking", *steps]:
            call(step, path=booking)
    room = {"room": "DBL", "plan": "FLEX", "price": "80", "extras": [{"code": "COT"}]}
    closed = {"check_in": "2047-03-25", "check_out": "2047-03-27", "rooms": [room], "force": ["stop_sell"]}
    booking = {"id": call("createBooking", 201, body={**BOOKING, **closed, "source": "phone"}).json()["id"]}
    call("changeBooking", path=booking, body={"guest": {"name": "Guest Two"}})
    call("changeBooking", 412, path=booking, body={"guest": GUEST}, headers={"If-Match": '"1"'})
    call("changeBooking", path=booking, query={"dry_run": True}, body={"staff_note": "A regular"})
    call("createBooking", query={"dry_run": True}, body=BOOKING)
    call("createBooking", 409, body={**BOOKING, "expected_total": "1.00"})
    call("createBooking", 409, body={**BOOKING, "check_out": "2047-03-28"})
    assert len(call("listBookings").json()["bookings"]) == 3
    assert call("getDay", query={"date": "2047-03-25"}).json()["evening"]["extras"]
    call("listOtherStays", path=booking)
    assert call("getReport", query={**MARCH, "by": "plan"}).json()["rows"]
    assert call("getForecast", query=MARCH).json()["rows"]
    assert call("getPace", query={"date": MARCH["from"]}).json()["points"]
    assert call("getForecastAccuracy").json()["rows"]
    call("listAllotments")
    assert call("listEvents").json()["events"]


def load(call):
    for status, sheet in [
        (422, "room,plan,date,price\nDBL,FLEX,03/04/2047,90\n"),
        (200, "reference,room,check_in,nights,total\nOLD1,DBL,2047-04-01,45,999.00\n"),
        (200, "room,plan,date,price\nDBL,FLEX,2047-03-05,900\n"),
    ]:
        call("import", status, body=sheet, media_type="application/octet-stream")
    call("listBookings", query={"reference": "OLD1"})
    assert call("check").json()["findings"]
    call("getAttention")
    call("undoImport", path={"id": call("listImports").json()["imports"][0]["id"]})
    call("listRunningImports")
    call("postOpenTravel", body=AVAILABILITY, media_type="application/octet-stream")


def manage(call):
    call("listProperties")
    call("getRates", query={**MARCH, "provenance": True})
    assert call("getPriceList").json()["rooms"]
    call("listStays", query={"check_in": "2047-03-12"})
    edit = {"room": "DBL", "plan": "FLEX", "field": "price", "from": "2047-04-01", "value": "95"}
    call("applyEdits", 409, body={"edits": [{**edit, "seen": "1"}]})
    call("applyEdits", body={"edits": [edit]})
    call("workOutPriceChanges", body={"changes": [{"price": "100.05", "change": "+10%"}]})
    call("workOutPriceChanges", 422, body={"changes": [{"price": "100.05", "change": "-101"}]})
    group = {"name": "Choir", "from": "2047-04-20", "to": "2047-04-21", "terms_of": "FLEX"}
    call("makeGroup", 201, body=group | {"rooms": [{"room": "DBL", "count": 1, "price": "80"}]})
    settings = call("getSettings").json()["settings"]
    call("previewRates", body={**settings, "yield": {"rules": [{"code": "ALL", "percent": 2.5}]}})
    call("quoteUnderSettings", query=STAY, body=settings)
    call("quoteUnderSettings", 422, query=STAY, body={**settings, "currency": "none"})
    call("putSettings", body={**settings, "name": "Harbour Inn"})


def keep_accounts(call):
    stay = {"check_in": "2047-03-18", "check_out": "2047-03-20", "accept_terms": True}
    booking = {"id": call("createBooking", 201, body=BOOKING | stay).json()["id"]}
    call("addTransaction", 201, path=booking, body={"amount": "20", "method": "cash", "reference": "Till 1"})
    call("addTransaction", 201, path=booking, body={"amount": "-5", "refunds": 1})
    call("addItem", 201, path=booking, body={"name": "Goodwill", "amount": "-2"})
    with FarEnd(Stripe()) as stripe:
        call("createConnection", 201, body={"name": "cards", "kind": "stripe", "url": stripe.url, "api_key": KEY})
        call("payBooking", path=booking, body={"amount": call("getBooking", path=booking).json()["balance"]})


def plan_rooms(call):
    settings = call("getSettings").json()["settings"]
    doubles = next(room for room in settings["rooms"] if room["code"] == "DBL")
    doubles["units"] = [str(101 + index) for index in range(doubles["count"])]
    call("putSettings", body=settings)
    stay = {"check_in": "2047-03-18", "check_out": "2047-03-20"}
    booking = {"id": call("createBooking", 201, body=BOOKING | stay).json()["id"]}
    call("chooseUnit", path=booking, body={"unit": "101"})
    outage = call("addOutage", 201, body={"unit": "101", "from": "2047-03-30", "to": "2047-03-30"}).json()
    assert call("getRoomPlan", query=MARCH).json()["units"]
    call("endOutage", 204, path={"outage": outage["id"]})
    call("markClean", path={"unit": "101"}, body={})


def connect(call, url):
    hook = {"name": "hook"}
    # Nothing is sent to it, since no event follows.
    call("createConnection", 201, body={**hook, "kind": "webhook", "url": url})
    call("listConnections")
    call("resumeConnection", path=hook)
    call("changeConnection", path=hook, body={"rotate_secret": True})
    call("syncConnection", path=hook)
    call("deleteConnection", 204, path=hook)
    channex = Channex(["DBL"], ["DBL/FLEX"])
    with FarEnd(channex) as far_end:
        account = {"url": f"{far_end.url}/api/v1", "api_key": CHANNEX_KEY}
        assert call("listChannexChoices", body={**account, "property_id": channex.property_id}).json()["rate_plans"]


def write_mail(call):
    with MailServer(security="none") as mail_server:
        call("createConnection", 201, body=mail_server.connection())
        call("sendTestMail", body={"to": "desk@example.com"})
    call("previewMail", query={"kind": "reminder", "lang": "de"})
    booking = {"id": call("createBooking", 201, body=BOOKING).json()["id"]}
    call("makeLink", path=booking)
    assert call("mailAgain", path=booking).json()["mails"]


def manage_staff(call):
    call("revokeKey", 204, path={"id": call("createKey", 201, body={"scope": "rates"}).json()["id"]})
    call("listKeys")
    invitation = call("addUser", 201, body={"email": "porter@example.com", "role": "desk"}).json()
    use_account(call, invitation)
    user = {"id": invitation["user"]["id"]}
    call("listUsers")
    call("changeUser", path=user, body={"name": "Porter"})
    call("resetUser", path=user, body={})
    call("signOutUser", 204, path=user)
    call("removeUser", 204, path=user)


def use_account(call, invitation):
    headers = {"Authorization": None, "X-Vacancy-Console": "1"}

    def visit(name, status=200, **body):
        response = call(name, status, headers=headers, **({"body": body} if body else {}))
        if session := re.search(r"__Host-vacancy_session=\w+", str(response.headers.get("set-cookie"))):
            headers["Cookie"] = session[0]
        return response

    token = token_of(invitation["link"])
    visit("readLink", token=token)
    visit("useLink", token=token, password=PASSWORD)
    visit("signIn", email="porter@example.com", password=PASSWORD)
    visit("forgetPassword", 204, email="nobody@example.com")
    for name in ("getSession", "listSessions", "listProperties"):
        visit(name)
    visit("changeMe", language="de")
    visit("changePassword", password=PASSWORD, new_password=PASSWORD)
    visit("endOtherSessions", 204, password=PASSWORD)
    secret = visit("offerAuthenticator", password=PASSWORD).json()["secret"]
    codes = visit("confirmAuthenticator", code=code_of(secret)).json()["recovery_codes"]
    visit("removeAuthenticator", 204, password=PASSWORD, code=codes[0])
    visit("signOut", 204)


def test_every_operation_succeeds_within_its_schema(vacancy):
    """Generated requests are mostly refused, so each operation is also led to its full answer."""
    vacancy.env = {"VACANCY_SECRET_KEY": "1" * 64, "VACANCY_OUTBOUND_ALLOW": "127.0.0.1"}
    vacancy.env["VACANCY_PUBLIC_URL"] = "https://book.example.com"
    server = open_hotel(vacancy, **EVERYTHING)
    tour = Tour(server, vacancy.key("admin", "--name", "Reception"))
    call = tour.call

    for name in ("getHealth", "getReadiness", "getMetrics", "getOpenAPI", "getRoot", "getPropertySchema"):
        call(name)
    for name in ("getSearchPage", "getBookingPage", "getPicker", "getConsole"):
        call(name)
    for name, path in FILES.items():
        call(name, path=path)
    for part in (shop, book, load, manage, keep_accounts):
        part(call)
    image = call("addImage", 201, body=b"\x89PNG\r\n\x1a\n", media_type="application/octet-stream").json()
    call("getImage", path={"name": image["url"].split("/")[-1]})
    feed = vacancy.key("feed", "--property", "harbour", "--room", "DBL", "--feed", "portal")
    call("getRoomFeed", path={"room": "DBL"}, query={"key": feed})
    connect(call, f"{server.url}/healthz")
    write_mail(call)
    plan_rooms(call)
    manage_staff(call)

    assert tour.called == set(tour.operations)
