"""Writes `web/bundle/profile.json`, which tells the build what it can cut from the interpreter.

It changes each function of the interpreter to set a byte in memory (its mark) when it runs. It then
plays the game at random in every language, and reads which marks were set.
"""

import json
import tempfile
import threading
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from web.bundle import site
from web.bundle.cut import PROFILE, STOCK_WASM, Profile
from web.bundle.tools import BuildError, node_modules, run, sha256
from web.bundle.wasm import bodies, marking, with_bodies
from web.tools import serve
from web.tools.browser import installed_chromium
from web.tools.profile.autoplay import AGENTS, play
from web.tools.profile.gates import gated_parts

_LONG_HISTORY = 3000
_STACK_COOKIE_BYTES = 64


def main() -> None:
    node_modules()
    stock = STOCK_WASM.read_bytes()
    found = json.loads(run("inspect Pyodide", "node", Path(__file__).with_name("inspect.js")))
    # Each function sets a byte of its own, its mark, when it runs. These bytes are stored at the
    # far end of the C stack, which the game never grows into.
    first, count = found["stack_end"] + _STACK_COOKIE_BYTES, len(bodies(stock))
    marked = with_bodies(stock, lambda index, body: marking(first + index, body))
    ran: set[int] = set()

    def read_marks(page: Page) -> None:
        marks = page.workers[-1].evaluate(f"[...new Uint8Array(memory.buffer, {first}, {count})]")
        ran.update(index for index, mark in enumerate(marks) if mark)

    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        built = Path(folder, "site")
        site.build(built, lambda: marked)
        server = serve.listen(built, 0)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=installed_chromium())
        for seed, page in enumerate(sorted(built.rglob("index.html"))):
            path = page.relative_to(built).as_posix()
            url, rounds = (
                f"http://{serve.HOST}:{server.server_port}/{path}",
                30 if seed > 1 else _LONG_HISTORY,
            )
            if died := play(
                browser, url, AGENTS[seed % 2], seed, rounds=rounds, before_leaving=read_marks
            ):
                raise BuildError(f"Python died. Does survey.py find every module?\n{died[0]}")
            print(f"{path}: {len(ran)} of {count} functions have run", flush=True)

    # Most CJK tables are reached through pointers, so reading the wasm's code does not find them.
    # Their addresses come from `cjk_tables.py`, which asks the codecs.
    gates: set[int] = set()
    unread = found["cjk"]
    for name, part in gated_parts(stock, found["imported"]).items():
        if ran & part.functions:
            raise BuildError(f"The game has used {name}, so its tables cannot be cut.")
        gates |= part.functions
        unread += part.ranges
    profile = Profile(sha256(stock), sorted(ran), sorted(gates), sorted(unread), found["imported"])
    PROFILE.write_text(json.dumps(profile._asdict()) + "\n", encoding="utf-8", newline="\n")


main()
