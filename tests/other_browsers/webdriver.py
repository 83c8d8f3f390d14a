"""Just enough WebDriver for a round. Playwright drives only its own builds of these browsers."""

import base64
import contextlib
import json
import os
import shutil
import signal
import socket
import subprocess
import time
from urllib.request import ProxyHandler, Request, build_opener


class MissingBrowserError(Exception):
    pass


class Browser:
    def __init__(self, port, capabilities):
        self._url = f"http://127.0.0.1:{port}/session"
        session = self._call("", {"capabilities": {"alwaysMatch": capabilities}})
        self._url += f"/{session['sessionId']}"
        self.version = session["capabilities"]["browserVersion"]

    def visit(self, url):
        self._call("/url", {"url": url})

    def evaluate(self, expression):
        return self._call("/execute/sync", {"script": f"return ({expression})", "args": []})

    def click(self, testid):
        found = self._call(
            "/element", {"using": "css selector", "value": f"[data-testid={testid}]"}
        )
        self._call(f"/element/{next(iter(found.values()))}/click", {})

    def type(self, keys):
        presses = [{"type": type, "value": key} for key in keys for type in ("keyDown", "keyUp")]
        self._call("/actions", {"actions": [{"type": "key", "id": "keys", "actions": presses}]})

    def screenshot(self):
        return base64.b64decode(self._call("/screenshot"))

    def quit(self):
        self._call("", method="DELETE")

    def _call(self, path, body=None, method=None):
        data = None if body is None else json.dumps(body).encode()
        request = Request(
            self._url + path, data, {"Content-Type": "application/json"}, method=method
        )
        with build_opener(ProxyHandler({})).open(request, timeout=120) as response:
            return json.load(response)["value"]


def firefox():
    options = {"binary": _program("firefox-esr", "firefox"), "args": ["-headless"]}
    return _driven([_program("geckodriver")], {"moz:firefoxOptions": options})


def webkit():
    return _driven([_program("xvfb-run"), "--auto-servernum", _program("WebKitWebDriver")], {})


def _program(*names):
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    raise MissingBrowserError(f"{names[0]} is not installed; see docs/accessibility.md.")


@contextlib.contextmanager
def _driven(command, capabilities):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([*command, f"--port={port}"], start_new_session=True, **quiet) as driver:
        try:
            _await_port(port, driver)
            browser = Browser(port, capabilities)
            yield browser
            browser.quit()
        finally:
            os.killpg(driver.pid, signal.SIGTERM)


def _await_port(port, driver):
    deadline = time.monotonic() + 30
    while driver.poll() is None and time.monotonic() < deadline:
        with contextlib.suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
            return
    raise MissingBrowserError(f"{driver.args[0]} did not start.")
