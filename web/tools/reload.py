"""Makes an open page follow the builds of `dev`. It is added while serving, never to the site."""

from http import HTTPStatus
from pathlib import Path
from urllib.parse import urlsplit

from web.bundle.tools import sha256
from web.tools.serve import QuietHandler

# It answers no request. It replaces a worker that `serve` left at this address, and reloads the
# pages which that one had served from its cache.
_SERVICE_WORKER = b"""
addEventListener("install", () => skipWaiting());
addEventListener("activate", async () => {
  for (const page of await clients.matchAll()) page.navigate(page.url);
});
"""


class ReloadingHandler(QuietHandler):
    def do_GET(self) -> None:  # noqa: N802
        path = urlsplit(self.path).path
        try:
            if path == "/sw.js":
                self._send("text/javascript", _SERVICE_WORKER)
            elif path == "/dev/reload.js":
                self._send("text/javascript", Path(__file__).with_suffix(".js").read_bytes())
            elif path == "/dev/build":
                self._send("text/plain", self._build().encode())
            elif path.endswith(("/", ".html")):
                self._send("text/html", self._page())
            else:
                super().do_GET()
        except FileNotFoundError:
            self.send_error(HTTPStatus.NOT_FOUND)

    def _build(self) -> str:
        """The page names every other file by its hash, so it changes whenever one of them does."""
        return sha256(Path(self.directory, "index.html").read_bytes())

    def _page(self) -> bytes:
        # A file and not an inline script, which the page's security policy would refuse.
        script = f'<script type="module" src="/dev/reload.js?{self._build()}"></script>'
        file = Path(self.translate_path(self.path))
        page = (file / "index.html" if file.is_dir() else file).read_bytes()
        return page.replace(b"</body>", f"{script}</body>".encode())

    def _send(self, kind: str, body: bytes) -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(body)
