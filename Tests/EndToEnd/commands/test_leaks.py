"""What one user wrote, or owns, does not reach another."""

import json
import os
import pty
import subprocess

import pytest
from EndToEnd.inn import Desk, load_inn, open_inn


@pytest.mark.parametrize("command", [["export", "inn", "--what", "bookings"], ["bookings", "inn", "--json"]])
def test_a_guests_name_cannot_steer_a_screen(vacancy, command):
    name = "One\x1b[2J\x9b2J"
    open_inn(vacancy).book(guest={"name": name})
    screen, terminal = pty.openpty()
    subprocess.run([vacancy.binary, *command], env=vacancy.environment(), stdout=terminal, check=True, timeout=30)
    shown = os.read(screen, 4096).decode()
    os.close(screen)
    os.close(terminal)
    assert "One" in shown and "\x1b" not in shown and "\x9b" not in shown
    assert name in vacancy.run("export", "inn", "--what", "bookings").stdout


@pytest.mark.parametrize("path", ["/imports", "/rates?from=2027-03-01&to=2027-03-01&provenance=true"])
def test_a_key_for_one_property_sees_no_other_in_the_history(vacancy, path):
    load_inn(vacancy, code="rival")
    desk = open_inn(vacancy)
    both = "property,room,date,price\ninn,DBL,2027-03-01,110\nrival,DBL,2027-03-01,120\n"
    vacancy.run("import", vacancy.file("inn-and-rival.csv", both))
    own = Desk(desk.server, vacancy.key("admin", "--property", "inn"))
    assert "rival" in json.dumps(desk.server.request("GET", desk.path + path, key=desk.key).expect(200))
    assert "rival" not in json.dumps(own.server.request("GET", own.path + path, key=own.key).expect(200))
