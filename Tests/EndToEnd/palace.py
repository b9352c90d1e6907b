"""A hotel at the stated limits, whose answers are the dearest and the longest that there are, and raw ways to ask."""

import json
import socket
from urllib.parse import urlencode

PALACE = "/v1/properties/palace"
PARTIES = "2,2-4,1,3,2-9"
LONG_STAY = {"check_in": "2027-03-01", "check_out": "2027-03-31"}


def load_palace(vacancy, rooms=100):
    """Every promotion stacks, and all prices tie, so that no product can be ruled out unpriced."""
    derived = [{"code": f"P{n}", "derived": {"from": "P0", "percent": 0}} for n in range(1, 5)]
    settings = {
        "code": "palace",
        "time_zone": "Europe/Lisbon",
        "currency": "EUR",
        "public_booking": "hold",
        "rooms": [{"code": f"R{n}", "count": 3, "max_guests": 4} for n in range(rooms)],
        "plans": [{"code": "P0"}, *derived],
        "promotions": [{"code": f"M{n}", "group": f"G{n}", "percent": 1} for n in range(50)],
        "charges": [{"code": f"C{n}", "kind": "tax", "percent": 1} for n in range(20)],
    }
    vacancy.load(settings, "property,room,plan,from,to,price\npalace,*,P0,2027-01-04,2028-12-31,150\n")
    vacancy.run("recompute", "palace")


def message(method, path, body=None, headers=None, **query):
    """The bytes of a request."""
    content = b"" if body is None else json.dumps(body).encode()
    headers = {"Host": "test", **({"Content-Length": len(content)} if content else {}), **(headers or {})}
    lines = [f"{method} {path}?{urlencode(query, safe=',')} HTTP/1.1", *(f"{name}: {v}" for name, v in headers.items())]
    return "\r\n".join([*lines, "", ""]).encode() + content


def send_unread(server, request):
    """Sends a request on a connection of its own, which takes in as little as it can until it is read."""
    client = socket.socket()
    client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    client.settimeout(60)
    client.connect(("127.0.0.1", server.port))
    client.sendall(request)
    return client


def status_of(client):
    with client.makefile("rb") as answer:
        return int(answer.readline().split()[1])
