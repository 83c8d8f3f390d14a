"""Starts the browser that `python build.py test` found."""

import contextlib

from playwright.sync_api import sync_playwright

from web.tools.browser import installed_chromium


def launch_options(*flags):
    path = installed_chromium()
    if path is None:
        raise RuntimeError("No Chromium found. Run `python build.py test`, or set CHROMIUM.")
    return {"executable_path": path, "args": ["--disable-quic", "--disable-gpu", *flags]}


@contextlib.contextmanager
def chromium(*flags):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**launch_options(*flags))
