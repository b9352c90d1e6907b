"""A hotel of the test's own, with its booking page open, and the front desk's view of its bookings."""

import uuid

from Browser.hotel import P, open_hotel
from harness import wait_until

SUITE_NIGHT = "check_in=2047-03-23&check_out=2047-03-24"
TWO_NIGHTS = "check_in=2047-03-05&check_out=2047-03-07"
APRIL = "check_in=2047-04-10&check_out=2047-04-12"


def reserve(room, plan):
    return f".offer[data-room={room}][data-plan={plan}] button"


class Desk:
    def __init__(self, vacancy, browser, query="", port=None, **settings):
        self.browser = browser
        self.server = open_hotel(vacancy, port, **settings)
        self.key = vacancy.key()
        browser.open(f"{self.server.url}/book/harbour?{query}")
        browser.loaded()

    def bookings(self, status=None):
        return self.server.get(f"{P}/bookings", key=self.key, status=status)["bookings"]

    def wait_for_property(self, **keys):
        """Loads the page again, once the server has settings that were loaded behind it."""
        wait_until(lambda: self.server.get(P).items() >= keys.items(), f"a property with {keys}")
        self.browser.reload()
        self.browser.loaded()

    def sell_the_last_suite(self):
        self.sell("2047-03-23", "2047-03-24", room="STE")

    def sell(self, check_in, check_out, guest=None, **room):
        stay = {"check_in": check_in, "check_out": check_out, "guest": guest or {"name": "Guest Two"}}
        body = {**stay, "rooms": [{"plan": "FLEX", "adults": 2, **room}]}
        headers = {"Idempotency-Key": str(uuid.uuid4())}
        self.server.request("POST", f"{P}/bookings", body, headers, key=self.key).expect(201)

    def confirmed(self):
        """Waits for the page to confirm, and returns the guest's booking as the desk sees it."""
        self.browser.one("#seal[data-status=confirmed]")
        [booking] = [booking for booking in self.bookings("confirmed") if booking["guest"]["name"] == "Guest One"]
        return booking

    def steps(self):
        return " ".join(self.browser.all("#steps li", "node.dataset.state"))

    def give_details(self, press=None):
        press = press or self.browser.click
        for field, text in [("name", "Guest One"), ("email", "guest@example.com")]:
            press(f"[name={field}]")
            self.browser.one(f"[name={field}]:focus")
            self.browser.keys(text)
        press("#proceed")
