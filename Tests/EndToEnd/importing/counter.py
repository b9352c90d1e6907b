"""Bookings, events and outgoing feeds of one property, through a running server."""

import re
import uuid
from datetime import date, timedelta


class Counter:
    def __init__(self, vacancy, code):
        self.vacancy, self.code = vacancy, code
        self.key = vacancy.key()
        self.server = vacancy.serve()
        self._feed_keys = {}

    def at(self, now):
        """Moves the rules' clock."""
        self.server.process.stop()
        self.vacancy.now = now
        self.server = self.vacancy.serve()

    def ask(self, method, path, body=None):
        headers = {"Idempotency-Key": uuid.uuid4().hex}
        return self.server.request(method, f"/v1/properties/{self.code}/{path}", body, headers, key=self.key)

    def try_to_book(self, room, check_in, check_out, **more):
        order = {"check_in": str(check_in), "check_out": str(check_out), "guest": {"name": "Guest One"}}
        return self.ask("POST", "bookings", {**order, "rooms": [{"room": room, "plan": "FLEX", "adults": 2}], **more})

    def book(self, *stay, **more):
        return self.try_to_book(*stay, **more).expect(201)

    def step(self, booking, verb):
        return self.ask("POST", f"bookings/{booking['id']}/{verb}", {}).expect(200)

    def bookings(self):
        return {booking["reference"]: booking for booking in self.vacancy.json("bookings", self.code)}

    def events(self, after=0):
        return self.ask("GET", f"events?after={after}").expect(200)["events"]

    def closed(self, room, feed):
        """The nights that the feed for a channel closes."""
        if (room, feed) not in self._feed_keys:
            flags = ["--property", self.code, "--room", room, "--feed", feed]
            self._feed_keys[room, feed] = self.vacancy.key("feed", *flags)
        path = f"/v1/properties/{self.code}/rooms/{room}/calendar.ics?key={self._feed_keys[room, feed]}"
        reply = self.server.request("GET", path)
        assert reply.status == 200
        text = reply.body.decode()
        days = [date.fromisoformat(day) for day in re.findall(r"DT(?:START|END);VALUE=DATE:(\d+)", text)]
        return {night for start, end in zip(days[::2], days[1::2], strict=True) for night in nights(start, end)}


def nights(check_in, check_out):
    return {check_in + timedelta(step) for step in range((check_out - check_in).days)}
