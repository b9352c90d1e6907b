"""A server on loopback that plays the far end of a connection."""

import contextlib
import json
import select
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

# An answer may be one of these two instead of a reply: the socket is closed, or is left open and silent.
DROP = "drop"
HANG = "hang"


@dataclass
class Call:
    method: str
    path: str
    headers: dict
    body: bytes
    caller_has_left: bool = False

    @property
    def json(self):
        return json.loads(self.body)


@dataclass
class Reply:
    status: int = 200
    body: object = ""
    headers: dict = field(default_factory=dict)

    @property
    def data(self):
        if isinstance(self.body, bytes):
            return self.body
        return (self.body if isinstance(self.body, str) else json.dumps(self.body)).encode()


class FarEnd(ThreadingHTTPServer):
    """Gives each call to `answer`, one at a time, and keeps them all in `calls`. A test may replace `answer`."""

    request_queue_size = 1024

    def __init__(self, answer=lambda call: Reply(), host="127.0.0.1", tls=None):
        super().__init__((host, 0), Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.url = f"{'https' if tls else 'http'}://{host}:{self.server_port}"
        self.answer = answer
        self.calls = []
        self.lock = threading.RLock()
        self.closing = threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def server_bind(self):
        """HTTPServer's own would look its address up in the DNS."""
        self.socket.bind(self.server_address)
        self.server_port = self.socket.getsockname()[1]

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with contextlib.suppress(OSError):  # Workers are killed in the middle of calls.
            super().handle()

    def do_GET(self):
        length = int(self.headers.get("Content-Length", 0))
        headers = {name.lower(): value for name, value in self.headers.items()}
        call = Call(self.command, self.path, headers, self.rfile.read(length))
        reply = DROP
        if len(call.body) == length and not self.server.closing.is_set():
            with self.server.lock:
                call.caller_has_left = self.is_closed_by_caller()
                reply = self.server.answer(call)
                self.server.calls.append(call)
        if reply == HANG:
            self.server.closing.wait()
        if reply in (HANG, DROP):
            self.close_connection = True
            return
        self.send_response(reply.status)
        for name, value in {"Content-Length": len(reply.data), **reply.headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(reply.data)

    do_POST = do_GET

    def is_closed_by_caller(self):
        poller = select.poll()
        poller.register(self.connection, select.POLLRDHUP)
        return bool(poller.poll(0))

    def log_message(self, *_):
        pass


def in_turn(*replies):
    """An answer that gives these replies in order, and the last of them from then on."""
    waiting = list(replies)
    return lambda call: waiting.pop(0) if len(waiting) > 1 else waiting[0]


def calendar_of(*stays):
    """An iCalendar file. A stay is its check-in, its check-out and perhaps a title."""
    lines = ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Far end//EN"]
    for check_in, check_out, *title in stays:
        start, end = (str(day).replace("-", "") for day in (check_in, check_out))
        lines += ["BEGIN:VEVENT", f"UID:{start}-{end}@example.com", f"SUMMARY:{title[0] if title else 'Reserved'}"]
        lines += [f"DTSTART;VALUE=DATE:{start}", f"DTEND;VALUE=DATE:{end}", "END:VEVENT"]
    return "\r\n".join([*lines, "END:VCALENDAR", ""])
