"""A real mail server on loopback: aiosmtpd, with TLS and a password."""

import asyncio
import email
import email.policy
import logging
import re
import ssl
import subprocess
import threading
import time
from dataclasses import dataclass
from email.message import EmailMessage

from aiosmtpd.smtp import SMTP, AuthResult
from icalendar import Calendar

# aiosmtpd warns of its own use of an old attribute at each login.
logging.getLogger("mail.log").setLevel(logging.ERROR)

USERNAME, PASSWORD = "stay@example.com", "pass wörd 4 tests"
# In place of a reply to a message: it is taken, and the socket is closed or left silent.
DROP, HANG = "drop", "hang"


@dataclass
class Mail:
    to: str
    raw: bytes
    message: EmailMessage
    used_tls: bool
    arrived: float

    @property
    def subject(self):
        return str(self.message["Subject"])

    @property
    def text(self):
        return self.message.get_body(("plain",)).get_content().replace("\r\n", "\n")

    @property
    def html(self):
        return self.message.get_body(("html",)).get_content()

    @property
    def event(self):
        (attachment,) = self.message.iter_attachments()
        assert attachment.get_content_type() == "text/calendar"
        (event,) = Calendar.from_ical(attachment.get_content()).walk("VEVENT")
        return event

    @property
    def token(self):
        return re.search(r"token=(\w+)", self.text)[1]


def make_certificate(folder):
    """Returns its file, and a server's context with it."""
    certificate, key = folder / "mail-certificate.pem", folder / "mail-key.pem"
    options = "-x509 -newkey ed25519 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1".split()
    subprocess.run(["openssl", "req", *options, "-out", certificate, "-keyout", key], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    return certificate, context


class MailServer:
    """`security` is starttls, smtps or none. A test may replace the two functions that refuse."""

    def __init__(self, tls=None, security="starttls"):
        self.security = security
        self.mails = []
        self.tries = []
        self.refuse_recipient = lambda address: None
        self.refuse_message = lambda address: None
        self._loop = asyncio.new_event_loop()
        options = {"hostname": "test", "loop": self._loop, "authenticator": self._log_in}
        if security == "starttls":
            options |= {"tls_context": tls, "require_starttls": True, "auth_required": True}
        if security == "smtps":
            options |= {"auth_require_tls": False}
        opening = self._loop.create_server(
            lambda: SMTP(self, **options), "127.0.0.1", 0, ssl=tls if security == "smtps" else None
        )
        self._server = self._loop.run_until_complete(opening)
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        async def end():
            self._server.close()
            tasks = asyncio.all_tasks() - {asyncio.current_task()}
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

        asyncio.run_coroutine_threadsafe(end(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def connection(self, **more):
        scheme = "smtps" if self.security == "smtps" else "smtp"
        url = f"{scheme}://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        login = {} if self.security == "none" else {"username": USERNAME, "password": PASSWORD}
        return {"name": "mail", "kind": "smtp", "url": url, "from": "stay@example.com", **login, **more}

    def _log_in(self, server, session, envelope, mechanism, given):
        is_right = (given.login, given.password) == (USERNAME.encode(), PASSWORD.encode())
        return AuthResult(success=is_right, handled=False)

    async def handle_RCPT(self, server, session, envelope, address, options):
        self.tries.append(address)
        if refusal := self.refuse_recipient(address):
            return refusal
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        (address,) = envelope.rcpt_tos
        refusal = self.refuse_message(address)
        if refusal in (None, DROP, HANG):
            message = email.message_from_bytes(envelope.content, policy=email.policy.default)
            used_tls = server.transport.get_extra_info("ssl_object") is not None
            self.mails.append(Mail(address, envelope.content, message, used_tls, time.monotonic()))
        if refusal == DROP:
            server.transport.abort()
        if refusal == HANG:
            await asyncio.Event().wait()
        return refusal or "250 OK"
