"""The scope and the role `rates` work on prices, and see no guest through any route."""

import re

import pytest
from EndToEnd.inn import PATH, SETTINGS, feed_of, open_inn, order
from harness.staff import add_user

PLANTED = "zebedee"
NIGHTS = {"from": "2027-03-01", "to": "2027-03-04"}
STAY = {"check_in": "2027-03-01", "check_out": "2027-03-03"}
VALUES = NIGHTS | STAY | {"date": "2027-03-01", "provenance": "true", "month": "2027-03"}
ROOMS = [SETTINGS["rooms"][0] | {"count": 4, "units": ["1", "2", "3", "4"]}, SETTINGS["rooms"][1]]
CELLS = NIGHTS | {"room": "DBL"}
# These take away what bookings need, so that their objections and warnings are seen too.
EDITS = [
    CELLS | {"field": "rooms_left", "value": 0},
    CELLS | {"field": "out_of_order", "value": 4},
    CELLS | {"plan": "FLEX", "field": "price", "value": None},
    CELLS | {"plan": "FLEX", "field": "price", "value": "90", "seen": "1"},
]


def plant(vacancy, desk):
    """Puts the name wherever one is found in a real hotel, and returns a booking."""
    guest = {"name": f"{PLANTED} One", "email": f"{PLANTED}@example.com"}
    booking = desk.book(guest=guest, staff_note=PLANTED, reference=f"{PLANTED}-1")
    desk.act(booking, "unit", {"unit": "1"})
    outage = NIGHTS | {"unit": "4", "reason": f"Flooded by {PLANTED}"}
    desk.server.request("POST", f"{PATH}/outages", outage, key=desk.key).expect(201)
    sheet = f"reference,room,check_in,nights,name,total\n{PLANTED}-2,DBL,2027-03-01,2,{PLANTED},200\n"
    prices = "room,plan,date,price\nDBL,FLEX,2027-03-02,120\n"
    files = [vacancy.file(f"{PLANTED}.csv", sheet), vacancy.file(f"prices for {PLANTED}.csv", prices)]
    vacancy.run("import", *files, "--property", "inn")
    feed = feed_of("2027-03-01", "2027-03-03").replace("END:VEVENT", f"SUMMARY:{PLANTED}\r\nEND:VEVENT")
    flags = ["--property", "inn", "--room", "STE", "--feed", "portal"]
    vacancy.run("import", vacancy.file(f"{PLANTED}.ics", feed), *flags)
    return booking


def requests(spec, booking):
    """Every operation, with its dates on the planted stays, and once more for each choice that it has."""
    for template, item in spec["paths"].items():
        path = re.sub(r"(?<=bookings/)\{id\}", booking["id"], template.replace("{code}", "inn"))
        path = re.sub(r"\{\w+\}", "3", path)
        for method in sorted(item.keys() & {"get", "post", "put", "patch", "delete"}):
            if template == "/v1/session":
                continue
            listed = item[method].get("parameters", [])
            known = spec["components"]["parameters"]
            parameters = [known[each["$ref"].split("/")[-1]] if "$ref" in each else each for each in listed]
            query = {each["name"]: VALUES[each["name"]] for each in parameters if each["name"] in VALUES}
            body = None if method == "get" else SETTINGS | {"rooms": ROOMS[1:]}
            yield method.upper(), path, body, query
            for each in parameters:
                for choice in each["schema"].get("enum", []):
                    yield method.upper(), path, body, query | {each["name"]: choice}
    yield "POST", f"{PATH}/bookings", order(), {}
    for flags in ({"dry_run": "true"}, {"force": "true"}):
        for edit in EDITS:
            yield "POST", f"{PATH}/edits", {"edits": [edit], "seen_revision": 1}, flags
            yield "POST", f"{PATH}/edits", {"edits": [edit]}, flags


def leaks(client, key, calls):
    replies = [(path, client.request(method, path, body, key=key, **query)) for method, path, body, query in calls]
    assert not [path for path, reply in replies if reply.status >= 500]
    return {path for path, reply in replies if PLANTED.encode() in reply.body.lower()}


@pytest.mark.parametrize("way", ["key", "user"])
def test_no_route_shows_a_guest(vacancy, way):
    desk = open_inn(vacancy, rooms=ROOMS)
    calls = list(requests(desk.server.get("/openapi.json"), plant(vacancy, desk)))
    client, key = (desk.server, vacancy.key("rates"))
    if way == "user":
        client, key = add_user(vacancy, desk.server, "rates").client, None

    # The same calls do find the name for whoever may see it.
    found = leaks(desk.server, desk.key, [call for call in calls if call[0] == "GET"])
    assert found >= {f"{PATH}/{name}" for name in ("bookings", "imports", "rates", "room-plan")}
    assert leaks(client, key, calls) == set()

    assert client.get(f"{PATH}/report", key=key, **NIGHTS)["total"]["sold"] == 4
    edit = {"room": "STE", "plan": "FLEX", "field": "price", "from": "2027-05-01", "value": "260"}
    assert client.request("POST", f"{PATH}/edits", {"edits": [edit]}, key=key).expect(200)["id"]
