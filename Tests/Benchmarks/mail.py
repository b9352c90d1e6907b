"""Mail: how soon it leaves, and what it costs a property that has none."""

import json
import time
import uuid

from EndToEnd.channels.linked import ENVIRONMENT
from EndToEnd.mail.mail_server import MailServer, make_certificate
from EndToEnd.mail.post import SITE
from harness import Installation, wait_until

from Benchmarks import hotels, tools
from Benchmarks.bench import Bench
from Benchmarks.writing import BUSY, milliseconds, open_busy_hotel, order


def with_mail(bench: Bench) -> tuple[Installation, MailServer]:
    vacancy = bench.empty()
    certificate, tls = make_certificate(bench.folder)
    vacancy.env |= ENVIRONMENT | {"VACANCY_PUBLIC_URL": SITE, "SSL_CERT_FILE": certificate}
    return vacancy, bench.enter_context(MailServer(tls))


def delay(bench: Bench) -> None:
    """Timed from just before each booking is sent, so the figures include the booking itself."""
    vacancy, mail_server = with_mail(bench)
    key, worker, server = open_busy_hotel(vacancy), vacancy.worker(), vacancy.serve()
    server.request("POST", f"{BUSY}/connections", mail_server.connection(), key=key).expect(201)
    started = {}
    for number in range(30 if bench.options.toy else 400):
        time.sleep(bench.random.expovariate(10))
        address = f"guest{number}@example.com"
        body = order(bench) | {"guest": {"name": "Guest One", "email": address}}
        started[address] = time.monotonic()
        server.request("POST", f"{BUSY}/bookings", body, {"Idempotency-Key": str(uuid.uuid4())}, key=key).expect(201)
    wait_until(lambda: len(mail_server.mails) == len(started), "every booking's mail")
    delays = [mail.arrived - started[mail.to] for mail in mail_server.mails]
    detail = f"median {milliseconds(delays, 0.5)} over {len(delays)} bookings, about 10 a second, with STARTTLS"
    bench.report("From a booking to the mail server, p99", milliseconds(delays, 0.99), "< 1 s", detail)
    server.process.stop()
    worker.stop()


def bystander(bench: Bench) -> None:
    """A property with no connection, while another of its installation has one for mail, and while none has."""
    vacancy, mail_server = with_mail(bench)
    open_busy_hotel(vacancy)
    vacancy.load(hotels.settings("other"))
    key, worker, server = vacancy.key(), vacancy.worker(), vacancy.serve()
    bodies = vacancy.file("bodies", "".join(f"{json.dumps(order(bench))}\n" for _ in range(5000)))
    connections = "/v1/properties/other/connections"

    def rate() -> float:
        url = f"{server.url}{BUSY}/bookings"
        return tools.wrk(url, bench.options.seconds, 16, "bookings.lua", bodies, key, uuid.uuid4()).clean_rate

    def rate_beside_mail() -> float:
        server.request("POST", connections, mail_server.connection(), key=key).expect(201)
        measured = rate()
        assert server.request("DELETE", f"{connections}/mail", key=key).status == 204
        # The worker's listener ends within this time.
        time.sleep(1.5)
        return measured

    def one_round() -> tuple[float, float]:
        """Each side is as early as the other, since the rate drifts as bookings pile up."""
        first, second, third, fourth = rate(), rate_beside_mail(), rate_beside_mail(), rate()
        return (second + third) / 2, (first + fourth) / 2

    rounds = [one_round() for _ in range(min(2, bench.options.rounds))]
    bench.report_ratio("Bookings at a property with no mail", rounds, "no mail anywhere", "≥ 0.95×", "/s")
    assert mail_server.mails == []
    server.process.stop()
    worker.stop()


SUITES = {"mail": delay, "no-mail": bystander}
