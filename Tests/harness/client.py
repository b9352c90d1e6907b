"""A small HTTP client that hides nothing: no retries, no redirects and no decompression."""

import http.client
import json
import select
import threading
from dataclasses import dataclass
from email.message import Message
from urllib.parse import urlencode


@dataclass
class Reply:
    status: int
    headers: Message
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)

    def expect(self, status, code=None):
        """Asserts the status, and a problem's code if one is given, and returns the JSON."""
        assert self.status == status, f"expected {status}, got {self.status}: {self.body[:600]!r}"
        assert code is None or self.json["code"] == code, f"expected {code}: {self.body[:600]!r}"
        return self.json


class Client:
    """Keeps one connection open for each thread that uses it."""

    def __init__(self, port):
        self.port = port
        self.url = f"http://127.0.0.1:{port}"
        self._connections = {}

    def request(self, method, path, body=None, headers=None, key=None, **query):
        """Sends bytes as they are and any other body as JSON. `key` is the bearer; lists in `query` take commas."""
        headers = dict(headers or {})
        if key:
            headers["Authorization"] = f"Bearer {key}"
        if body is not None and not isinstance(body, bytes):
            body = json.dumps(body).encode()
            headers.setdefault("Content-Type", "application/json")
        query = {
            name: ",".join(map(str, value)) if isinstance(value, list | tuple) else value
            for name, value in query.items()
            if value not in (None, [], ())
        }
        connection = self._connection()
        try:
            connection.request(method, f"{path}?{urlencode(query, safe=',')}" if query else path, body, headers)
            response = connection.getresponse()
            return Reply(response.status, response.headers, response.read())
        except (OSError, http.client.HTTPException):
            connection.close()
            raise

    def get(self, path, **options):
        """The JSON of a GET that must answer 200."""
        return self.request("GET", path, **options).expect(200)

    def close(self):
        for connection in list(self._connections.values()):
            connection.close()

    def _connection(self):
        thread = threading.get_ident()
        if thread not in self._connections:
            self._connections[thread] = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        connection = self._connections[thread]
        if connection.sock:
            idle = select.poll()
            idle.register(connection.sock, select.POLLIN)
            if idle.poll(0):  # An idle socket is readable only when the server has closed it.
                connection.close()
        return connection
