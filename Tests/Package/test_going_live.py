"""docs/going-live.md, from a bare Debian to a paid booking, and on to a new machine."""

import json
import re
import shutil
from datetime import date, timedelta
from http.cookies import SimpleCookie

import pytest
from EndToEnd.channels.far_end import FarEnd
from EndToEnd.inn import GUEST, PATH, SETTINGS, Desk, order
from EndToEnd.mail.mail_server import MailServer
from EndToEnd.money.stripe_stand_in import KEY, Stripe
from EndToEnd.money.till import DEPOSIT
from harness import ROOT, wait_until
from Package.machine import AUTHORITY, Machine, Site

pytestmark = pytest.mark.timeout(1800)

# Caddy certifies such a name with its own authority.
DOMAIN = "book.localhost"
OWNER = {"email": "owner@example.com", "password": "the owner's long password"}
CONSOLE = {"X-Vacancy-Console": "1"}
# The service runs on real time.
STAY = [date.today() + timedelta(days) for days in (60, 62)]
PAGE = (ROOT / "docs/going-live.md").read_text()


def as_written(line):
    assert line in PAGE
    return line


def install(machine):
    """Gives the first admin's link. The first answer is a slip."""
    assert machine.run("command -v swift psql caddy", status=None) == ""
    line = as_written("sudo apt install ./vacancy_*.deb")
    machine.path("/etc/apt/apt.conf.d/yes").write_text('APT::Get::Assume-Yes "true"; DPkg::Use-Pty "false";')
    machine.path("/etc/sudoers.d/frontend").write_text("Defaults env_keep += DEBIAN_FRONTEND\n")
    said = machine.run(line, typed=f"book localhost\nhttps://{DOMAIN.upper()}/\n")
    assert "not a domain name" in said
    status = machine.run("cat /proc/$(systemctl show --property MainPID --value vacancy)/status")
    assert "Seccomp:\t2" in status and "Uid:\t0" not in status, "it runs in its sandbox"
    return re.search(rf"https://{DOMAIN}/admin#link=(\S+)", said)[1]


def allow_stand_ins(machine):
    """Not in the page: those for Stripe and the mail server are on loopback."""
    machine.run("echo VACANCY_OUTBOUND_ALLOW=127.0.0.1 >>/etc/vacancy/environment && systemctl restart vacancy")


def paid(site, booking, owner):
    return site.get(f"{PATH}/bookings/{booking['id']}", headers=owner)["paid"]


def session_of(reply):
    reply.expect(200)
    cookies = SimpleCookie()
    for line in reply.headers.get_all("Set-Cookie"):
        cookies.load(line)
    assert all(cookie["secure"] for cookie in cookies.values())
    return CONSOLE | {"Cookie": "; ".join(f"{it.key}={it.value}" for it in cookies.values())}


def open_hotel(machine, site, owner, stripe, mail):
    """What the owner does in the console, which the browser's tests cover, here by its calls and by a file."""
    hotel = SETTINGS | {"plans": DEPOSIT, "public_booking": "confirm"}
    machine.path("/root/inn.json").write_text(json.dumps(hotel))
    machine.path("/root/prices.csv").write_text(f"room,plan,from,to,price\nDBL,FLEX,{STAY[0]},{STAY[1]},100\n")
    machine.run("sudo vacancy import inn.json prices.csv --property inn")
    cards = {"name": "cards", "kind": "stripe", "url": stripe.server.url, "api_key": KEY}
    for connection in cards, mail.connection():
        site.request("POST", f"{PATH}/connections", connection, owner).expect(201)


def pay_for_a_stay(site, stripe):
    guest = Desk(site)
    hold = guest.post(order(*STAY, hold=True)).expect(201)
    guest = guest.using(hold["token"])
    stripe.pay(guest.act(hold, "pay", {"guest": GUEST}).expect(200)["url"])
    wait_until(lambda: guest.read(hold).expect(200)["status"] == "confirmed", "the payment", timeout=60)
    return hold


@pytest.fixture
def stripe():
    stripe = Stripe()
    with FarEnd(stripe) as stripe.server:
        yield stripe


@pytest.fixture
def mail():
    with MailServer(security="none") as server:
        yield server


def test_from_a_bare_server_to_a_paid_booking_and_on_to_another(tmp_path_factory, stripe, mail):
    with Machine(tmp_path_factory.mktemp("first")) as first:
        link = install(first)
        site = Site(first, DOMAIN)
        owner = session_of(site.request("POST", "/v1/links/use", {"token": link, **OWNER}, CONSOLE))
        allow_stand_ins(first)
        open_hotel(first, site, owner, stripe, mail)
        booking = pay_for_a_stay(site, stripe)
        [confirmation] = wait_until(lambda: mail.mails, "the confirmation")
        assert f"https://{DOMAIN}/book/inn" in confirmation.text

        # An upgrade asks nothing, and a restart of the machine needs nobody.
        first.run("sudo apt install --reinstall ./vacancy_*.deb")
        first.restart()
        assert paid(Site(first, DOMAIN), booking, owner) == "60.00"

        # Not in the page: a public authority needs no trusting.
        first.run(f"cp {AUTHORITY} /usr/local/share/ca-certificates/ && update-ca-certificates")
        wait_until(lambda: list(first.path("/var/backups/vacancy").iterdir()), "the first nightly backup", timeout=120)
        first.run(as_written("sudo vacancy doctor"))
        first.run(as_written("sudo vacancy backup hotel.backup"))
        logs = first.run("journalctl && cat /var/log/postgresql/*")
        assert not any(secret in logs for secret in (KEY, GUEST["email"], OWNER["password"], booking["token"]))

        first.run("sudo apt purge vacancy")
        assert "vacancy" not in first.run("systemctl is-active caddy && systemctl cat caddy")

    with Machine(tmp_path_factory.mktemp("second")) as second:
        install(second)
        shutil.copy(first.path("/root/hotel.backup"), second.path("/root"))
        second.run(as_written("sudo systemctl stop vacancy"))
        second.run(as_written("sudo vacancy restore hotel.backup"))
        allow_stand_ins(second)
        site = Site(second, DOMAIN)
        owner = session_of(site.request("POST", "/v1/session", OWNER, CONSOLE))
        assert paid(site, booking, owner) == "60.00"
        pay_for_a_stay(site, stripe)
