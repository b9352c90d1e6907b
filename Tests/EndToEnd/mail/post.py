"""A property that sends mail, and what has come of it."""

from EndToEnd.channels.linked import Linked
from EndToEnd.inn import at
from EndToEnd.mail.mail_server import MailServer, make_certificate
from harness import wait_until

SITE = "https://book.example.com"
GUEST, HOTEL = "guest@example.com", "desk@example.com"
CONTACT = {"email": HOTEL, "phone": "+351 000", "street": "1 Quay Road", "city": "Lisbon", "country": "PT"}
# Whether every job whose time has come has been done. A check that goes on looking is not waited for.
IS_IDLE = """
    SELECT count(*) = 0 FROM outbox WHERE state = 'waiting'
      AND (failures > 0 OR due_at <= CASE WHEN by_rules_clock THEN %s::timestamptz ELSE now() END)
"""


class Post(Linked):
    def __init__(self, vacancy):
        super().__init__(vacancy)
        certificate, self.tls = make_certificate(vacancy.folder)
        vacancy.env |= {"VACANCY_PUBLIC_URL": SITE, "SSL_CERT_FILE": certificate}

    def start(self, *sheets, security="starttls", **settings):
        """Opens the inn with a mail connection and a worker, and returns its desk."""
        desk = self.open(*sheets, **{"name": "Harbour Inn", "contact": CONTACT, **settings})
        self.server = self.enter_context(MailServer(self.tls, security))
        self.connect(self.server.connection())
        self.worker = self.vacancy.worker()
        return desk

    def move_to(self, now):
        """Starts the worker and a server again, with the rules' clock at another time."""
        self.worker.stop()
        self.vacancy.now = now
        self.worker = self.vacancy.worker()
        self.desk = at(self.vacancy, self.desk, now)
        return self.desk

    def hurry(self):
        """Spares a test the pauses between a job's tries. One row at a time, so as not to deadlock with a worker."""
        for row in self.sql("SELECT property, kind, key FROM outbox WHERE state = 'waiting' AND failures > 0"):
            self.sql("UPDATE outbox SET due_at = now() WHERE property = %s AND kind = %s AND key = %s", *row)

    def settle(self):
        def is_idle():
            self.hurry()
            return self.vacancy.database.value(IS_IDLE, self.vacancy.now)

        wait_until(is_idle, "the outbox to be empty", timeout=90)

    def take(self):
        """Waits for all that is due, and returns the mails to guests and to the hotel since the last call."""
        self.settle()
        mails, self.server.mails = self.server.mails, []
        return [mail for mail in mails if mail.to != HOTEL], [mail for mail in mails if mail.to == HOTEL]

    def titles(self):
        return tuple([mail.text.partition("\n")[0] for mail in mails] for mails in self.take())

    def listed(self, booking):
        return [(mail["kind"], mail["state"]) for mail in self.desk.read(booking).expect(200)["mails"]]


def guest_at(address, **more):
    return {"name": "Guest One", "email": address, **more}
