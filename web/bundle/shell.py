"""Bundles the scripts and the styles that are inlined in every page."""

from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from web.bundle.scripts import bundle


class Shell(NamedTuple):
    first: str
    script: str
    style: str


def bundle_shell(language_codes: list[str]) -> Shell:
    with ThreadPoolExecutor() as pool:
        first = pool.submit(
            bundle, "platform/first.js", language_codes, format="iife", target="es5"
        )
        script, style = pool.map(bundle, ["main.js", "styles/index.css"])
    return Shell(first.result(), script, style)
