"""Serves the built site to this machine only, for `python build.py serve` and `dev`."""

import argparse
import contextlib
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from web.bundle.tools import BuildError

HOST = "127.0.0.1"
USUAL_PORT = 8000


class QuietHandler(SimpleHTTPRequestHandler):
    def handle(self) -> None:
        # A page that reloads drops its open downloads, which is not worth reporting.
        with contextlib.suppress(ConnectionError):
            super().handle()

    def end_headers(self) -> None:
        # GitHub Pages sends this header too. The game needs it to load in a sandboxed frame.
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass


class Server(ThreadingHTTPServer):
    def server_bind(self) -> None:
        # On Windows this option would let a second server take a port that the first still holds.
        self.allow_reuse_address = sys.platform != "win32"
        super().server_bind()


def port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def serve(site: Path, wanted_port: int | None) -> None:
    with listen(site, wanted_port) as server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()


def listen(
    site: Path, wanted_port: int | None, handler_class: type[QuietHandler] = QuietHandler
) -> ThreadingHTTPServer:
    handler = partial(handler_class, directory=str(site))
    try:
        server = Server((HOST, USUAL_PORT if wanted_port is None else wanted_port), handler)
    except OSError as error:
        if wanted_port is not None:
            raise BuildError(f"Cannot serve on port {wanted_port}: {error.strerror}.") from None
        server = Server((HOST, 0), handler)
    print(f"Play at http://{HOST}:{server.server_port}/ (Ctrl+C stops the server)", flush=True)
    return server
