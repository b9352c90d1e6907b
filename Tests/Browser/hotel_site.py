"""The hotel's own web site, on another origin: it embeds the picker, and takes the posts of forms."""

import queue
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl

PAGE = """<!doctype html><html lang="en-GB"><meta charset="utf-8"><title>Hotel</title>
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<main><h1>{title}</h1>{body}</main>"""


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.answer("Hotel", self.server.body)

    def do_POST(self):
        self.server.posts.put(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        self.answer("Posted", "")

    def answer(self, title, body):
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.send_header("Cache-Control", "no-store")
        # The picker must work where inline styles are forbidden.
        self.send_header("Content-Security-Policy", "style-src 'self'")
        self.end_headers()
        self.wfile.write(PAGE.format(title=title, body=body).encode())

    def log_message(self, *_):
        pass


class HotelSite(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.body = ""
        self.posts = queue.Queue()
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
