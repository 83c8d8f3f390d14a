"""The request handler for `python build.py dev`, which reloads open pages after each build.

It adds `reload.js` to each page as it serves it, so the built site never contains that script.
"""

from http import HTTPStatus
from pathlib import Path
from urllib.parse import urlsplit

from web.bundle.tools import sha256
from web.tools.serve import QuietHandler

# This service worker handles no requests. It replaces the real one, which `python build.py serve`
# may have left at this address, and reloads the pages that were served from that one's cache.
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
        """Returns an id for the current build, which is the hash of `index.html`.

        That page names the other files by their hashes, so it changes whenever one of them does.
        """
        return sha256(Path(self.directory, "index.html").read_bytes())

    def _page(self) -> bytes:
        # The script is a separate file, because the page's security policy blocks it inline.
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
