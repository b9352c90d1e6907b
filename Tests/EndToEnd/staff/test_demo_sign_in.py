"""The demo's way into the console."""

import re

from harness import wait_until
from harness.staff import StaffClient


def test_the_demo_prints_a_password_that_signs_in(vacancy):
    server = vacancy.serve(command="demo")
    try:
        printed = re.compile(r"Sign in as (\S+) with the password (\S+)")
        wait_until(lambda: printed.search(server.process.log), "the welcome")
        client = StaffClient(server.port)
        assert client.sign_in(*printed.search(server.process.log).groups()).expect(200)["user"]["role"] == "admin"
        assert client.get("/v1/properties/harbour/bookings")["bookings"]
    finally:
        server.process.stop()
