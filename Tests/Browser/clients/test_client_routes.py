"""VacancyClient has each operation of openapi.json, or leaves it out for a reason."""

import json
import re

from harness import ROOT

LEFT_OUT = {
    "It is a page, or a part of one, for a browser.": """
        getSearchPage getBookingPage getPicker getFolderAsset getCommonModule getConsole
        getConsoleFile getConsoleFolderFile""",
    "It is for monitors and code generators.": """
        getHealth getReadiness getMetrics getOpenAPI getRoot getPropertySchema""",
    "It speaks another protocol, which has clients of its own.": "postOpenTravel getRoomFeed callMCP",
    "An app's own image loader fetches it, from `url(ofImage:)`.": "getImage",
    "It needs a browser's session, and the client has a key.": """
        getSession signIn signOut forgetPassword readLink useLink changeMe changePassword offerAuthenticator
        confirmAuthenticator removeAuthenticator listSessions endOtherSessions""",
    "The client sells and runs a desk. Rates and settings are kept in the console, or by a generated client.": """
        listProperties getRates getPriceList previewRates applyEdits workOutPriceChanges listStays check getSettings
        putSettings quoteUnderSettings import listImports listRunningImports undoImport""",
    "It connects the server to other systems, which is done once and not by an app.": """
        listConnections createConnection changeConnection deleteConnection resumeConnection syncConnection
        listChannexChoices listEvents""",
}
CALL = re.compile(r'"(GET|POST|PUT|PATCH|DELETE)",\s+(?:path\((?P<below>(?:\(\w+\)|[^()])*)\)|\[(?P<top>[^\]]*)\])')
STEP = re.compile(r'\btake\(\s*"([\w-]+)"')


def routes_called():
    """As in "GET /v1/properties/*/bookings/*"."""
    source = "".join(path.read_text() for path in (ROOT / "Sources/VacancyClient").rglob("*.swift"))
    for call in CALL.finditer(source):
        arguments = call["top"] or f'"properties", code, {call["below"]}'
        segments = [each.strip() for each in arguments.split(",") if each.strip()]
        yield f"{call[1]} /v1/" + "/".join(each.strip('"') if each.startswith('"') else "*" for each in segments)
    for step in STEP.findall(source):
        yield f"POST /v1/properties/*/bookings/*/{step}"


def operations():
    paths = json.loads((ROOT / "Web/openapi.json").read_text())["paths"]
    return {
        f"{method.upper()} {re.sub('{[^}]+}', '*', path)}": operation["operationId"]
        for path, item in paths.items()
        for method, operation in item.items()
        if "operationId" in operation
    }


def test_each_operation_is_in_the_client_or_left_out_for_a_reason():
    called = set(routes_called())
    missing = {name for route, name in operations().items() if route not in called}
    left_out = {name for names in LEFT_OUT.values() for name in names.split()}
    assert missing - left_out == set(), "add these to VacancyClient, or to LEFT_OUT"
    assert left_out - missing == set(), "these are in the client, or no longer in the API"


def test_the_client_calls_no_route_that_the_api_lacks():
    assert set(routes_called()) - set(operations()) == set()
