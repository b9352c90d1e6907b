"""Users, and clients that keep cookies as the console's browser does."""

import itertools
from dataclasses import dataclass
from http.cookies import SimpleCookie

from harness.client import Client

PASSWORD = "quiet lantern over marsh"
_numbers = itertools.count(1)


class StaffClient(Client):
    def __init__(self, port, cookies=None, headers=None):
        super().__init__(port)
        self.cookies = dict(cookies or {})
        # Nothing closes a client that a test drops, so it keeps no connection open.
        self.headers = {"X-Vacancy-Console": "1", "Connection": "close", **(headers or {})}

    def request(self, method, path, body=None, headers=None, key=None, **query):
        """In `headers`, None leaves one out."""
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        merged = {**self.headers, "Cookie": cookies, **(headers or {})}
        sent = {name: text for name, text in merged.items() if text}
        reply = super().request(method, path, body, sent, key, **query)
        for line in reply.headers.get_all("Set-Cookie", []):
            self.cookies |= {name: cookie.value for name, cookie in SimpleCookie(line).items()}
        return reply

    def sign_in(self, email, password=PASSWORD, **more):
        return self.request("POST", "/v1/session", {"email": email, "password": password, **more})

    def use_link(self, link, password=PASSWORD, **more):
        return self.request("POST", "/v1/links/use", {"token": token_of(link), "password": password, **more})


@dataclass
class User:
    id: int
    email: str
    password: str
    client: StaffClient

    @property
    def cookies(self):
        return self.client.cookies


def token_of(link):
    return link.strip().split("#link=")[1]


def add_user(installation, server, role="admin", property=None, name=None, email=None):
    """A user who has taken up their invitation, and is signed in."""
    email = email or f"staff{next(_numbers)}@example.com"
    flags = [*(["--property", property] if property else []), *(["--name", name] if name else [])]
    invitation = installation.json("users", "add", email, "--role", role, *flags)
    client = StaffClient(server.port)
    client.use_link(invitation["link"]).expect(200)
    return User(invitation["user"]["id"], email, PASSWORD, client)
