"""A static server that behaves like GitHub Pages, and can also misbehave or crawl."""

import contextlib
import functools
import gzip
import mimetypes
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

PATH = "/games/mastermind/"
_TYPES = {".mjs": "text/javascript", ".js": "text/javascript", ".wasm": "application/wasm"}


@functools.lru_cache(maxsize=64)
def _compressed(body):
    return gzip.compress(body, compresslevel=6, mtime=0)


@functools.lru_cache(maxsize=64)
def _read(path, _modified):
    return path.read_bytes()


class Server(ThreadingHTTPServer):
    """`folders` maps a URL path to a folder; `faults` maps a part of a file's name to a fault.

    The fault "moved" redirects to the same file under `new_url`, and "portal" to `new_url` itself.
    """

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folders = {PATH: folder}
        self.faults = {}
        self.cache_control = "max-age=600"
        # Other hosts: one refuses an address that ends in a slash, one adds to each page, and one
        # serves only the types of file that it knows.
        self.refuses_folders, self.addition, self.known_types = False, b"", None
        self.link = None
        self.new_url = None
        self.requests = []
        self.bytes_sent = 0
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + PATH
        self.mended = threading.Event()
        self.drops = threading.Semaphore(0)

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.mend()
        self.shutdown()
        self.server_close()

    def mend(self):
        """End all faults. A response that was held back goes on."""
        self.faults = {}
        self.mended.set()
        self.mended = threading.Event()
        self.drops.release(1_000_000)

    def find(self, path):
        for prefix in sorted(self.folders, key=len, reverse=True):
            if path.startswith(prefix):
                file = self.folders[prefix] / path.removeprefix(prefix)
                file = file / "index.html" if path.endswith("/") else file
                return file if file.is_file() else None
        return None

    def handle_error(self, request, client_address):
        """A browser that hangs up is no error."""


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def do_GET(self):
        server, path = self.server, urlsplit(self.path).path
        server.requests.append(path)
        mended = server.mended
        fault = next((kind for part, kind in server.faults.items() if part in path), None)
        file = server.find(path)
        if fault == "down":
            self.close_connection = True
            return None
        if fault == "held":
            mended.wait()
        if fault == "moved":
            return self._redirect(301, server.new_url + path.removeprefix(PATH))
        if fault == "portal":
            return self._redirect(302, server.new_url)
        if fault == "busy":
            return self._send(503, "text/html", b"<h1>503</h1>")
        if f"{path}/" in server.folders:
            return self._redirect(301, f"{path}/")
        if server.refuses_folders and path.endswith("/"):
            return self._send(403, "text/html", b"<h1>403</h1>")
        if file and server.known_types and file.suffix not in server.known_types:
            file = None
        if file is None or fault == "missing":
            return self._send(404, "text/html", b"<h1>404</h1>")
        if fault == "html":
            return self._send(
                200, "text/html", b"<!doctype html><h1>Sign in to the Wi-Fi</h1>", fault
            )
        body = _read(file, file.stat().st_mtime_ns)
        kind = _TYPES.get(file.suffix) or mimetypes.guess_type(file)[0]
        if file.suffix == ".html":
            body = re.sub(b"(?=</head>|</body>)", server.addition, body)
        if fault == "short":
            body = body[: len(body) // 2]
        return self._send(200, kind or "application/octet-stream", body, fault, mended)

    def _redirect(self, status, address):
        self.send_response(status)
        self.send_header("Location", address)
        self.send_header("Content-Length", "0")
        self.send_header("Cache-Control", self.server.cache_control)
        self.end_headers()

    def _send(self, status, kind, body, fault=None, mended=None):
        server = self.server
        if server.link:
            server.link.wait_a_round_trip()
        self.send_response(status)
        if kind.startswith("text/") or kind.endswith(("wasm", "json", "xml")):
            body = _compressed(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", kind)
        if fault != "html":
            self.send_header("Access-Control-Allow-Origin", "*")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", server.cache_control)
        self.end_headers()
        server.bytes_sent += len(body)
        with contextlib.suppress(ConnectionError):
            if fault == "stalled":
                self.wfile.write(body[: len(body) // 2])
                mended.wait()
                self.wfile.write(body[len(body) // 2 :])
            elif fault == "dripping":
                drop = len(body) // 10 + 1
                for start in range(0, len(body), drop):
                    server.drops.acquire()
                    self.wfile.write(body[start : start + drop])
            elif server.link:
                server.link.send(self.wfile, body)
            else:
                self.wfile.write(body)
