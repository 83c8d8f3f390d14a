"""Plays a built site at random, to run as much of the interpreter as real players might.

That includes a long history, malformed import files and links, and damaged storage.
"""

import json
import random
from collections.abc import Callable, Iterator
from pathlib import Path

from playwright.sync_api import Browser, Page

from mastermind.game.notation import parse_code
from mastermind.game.rules import Level, feedback
from mastermind.records.links.round_link import write_link

# Pyodide calls C functions through JavaScript on WebKit, and through wasm elsewhere. These two user
# agents cover both paths.
AGENTS = None, "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Version/17.0 Safari/604.1"
_ODD_LINKS = (
    *("r1-easy-652100-442321-231210", "r1-easy-111100", "r1-hard-123440-123400", "r9-easy-1"),
    *("c1-easy-zz", "c2-hard-0123456789abcdef", "c9-", "c3-%E2%80%A6%zz"),
    *("C1-HARD-fhsrlhghkqdkmrmktb).", write_link(Level.EASY, (6, 5, 4, 3), "plain-1")),
)
_DAMAGE = "", "{", "[[]]", "null", '{"v":99}', '{"v":3,"rounds":[1e400,-0.5]}', '"\\ud800é'
_EXCURSIONS = (
    "learn",
    "level-hard",
    "riddles",
    "play-daily",
    "daily",
    "stats",
    "level-easy",
    "level-medium",
)


def play(
    browser: Browser,
    url: str,
    agent: str | None,
    seed: int,
    presses: int = 140,
    rounds: int = 30,
    before_leaving: Callable[[Page], object] = lambda page: None,
) -> list[str]:
    """Plays two visits by one player, and returns the error messages of any worker crashes.

    The first visit imports a history of `rounds` rounds, and the second starts with damaged
    storage.
    """
    chance, traps = random.Random(seed), []
    with browser.new_context(
        user_agent=agent, locale=chance.choice(["en-GB", "es-419"])
    ) as profile:
        page = profile.new_page()
        page.set_default_timeout(300_000)
        page.add_init_script(path=Path(__file__).with_suffix(".js"))
        for visit in (_first_visit, _damaged_visit):
            page.goto(f"{url}?stay")
            page.wait_for_selector("html[data-engine=ready]")
            visit(page, chance, presses, rounds)
            before_leaving(page)
            traps += page.evaluate("autoplay.traps")
    return traps


def _first_visit(page: Page, chance: random.Random, presses: int, rounds: int) -> None:
    _wander(page, chance, presses // 2)
    _solve_by_hints(page)
    _use_own_boards(page, chance)
    _open(page, "stats")
    for data in _files(chance, rounds):
        page.get_by_test_id("import").set_input_files(
            {"name": "rounds.json", "mimeType": "application/json", "buffer": data}
        )
        _after(page, "new Promise((resolve) => setTimeout(resolve, 50))")
    _after(page, "document.querySelector('[data-testid=export]').click()")
    _wander(page, chance, presses // 2)
    for link in _ODD_LINKS:
        _after(page, f"location.hash = {json.dumps(link)}")
        _wander(page, chance, 2, excursions=False)
    for key in sorted(page.evaluate("Object.keys(localStorage)")):
        if chance.random() < 0.2:
            page.evaluate(
                "([key, text]) => { localStorage[key] = text }", [key, chance.choice(_DAMAGE)]
            )


def _damaged_visit(page: Page, chance: random.Random, presses: int, rounds: int) -> None:
    _wander(page, chance, presses // 4)
    # Send two bad requests that the page never would, to run the error handling. The first is
    # refused, and the second raises an exception in Python. Their answers are dropped, so that the
    # page does not mistake them for answers to its own requests.
    page.workers[-1].evaluate(
        """() => {
            const toThePage = postMessage;
            self.postMessage = () => {};
            for (const data of ["{}", 1]) onmessage({ data });
            self.postMessage = toThePage;
        }"""
    )


def _solve_by_hints(page: Page) -> None:
    """Follows the hints of a hard riddle, since random presses seldom get far into one."""
    _open(page, "riddles")
    hints = ["hint", "show-step", "way", "skip-ways", "next-step", "follow-hint"] * 4
    for hook in ("difficulty-5", "level-hard", *hints):
        _after(page, f"document.querySelector('[data-testid={hook}]')?.click()")


def _use_own_boards(page: Page, chance: random.Random) -> None:
    """Plays "Crack my code" and the solver, which reach positions that ordinary rounds do not.

    Both tools are closed while a round is under way, so any such round is given up first.
    """

    def press(*hooks: str) -> None:
        for hook in hooks:
            _after(page, f"document.querySelector('[data-testid={hook}]')?.click()")

    for tool in ("crack", "solver"):
        _after(page, f"location.hash = '{tool}'")
        while page.get_by_test_id("closed").count():
            press("resume", "give-up", "confirm")
            _after(page, f"location.hash = '{tool}'")
        level = chance.choice(list(Level))
        secret = chance.choices(range(1, level.colors + 1), k=4)
        press(f"level-{level.value}")
        for turn in range(4):
            press(*(f"color-{chance.randint(1, level.colors)}" for _ in secret), "check")
            if page.get_by_test_id("asked").count():
                guess = parse_code(page.get_by_test_id("asked").get_attribute("data-guess") or "")
                dark, light = feedback(secret, guess) if turn < 3 else (0, 0)
                press(f"dark-{dark}", f"light-{light}", "answer", "best-guess", "explain", "close")
        _wander(page, chance, 6, excursions=False)


def _wander(page: Page, chance: random.Random, presses: int, excursions: bool = True) -> None:
    for press in range(presses):
        if excursions and press % 20 == 0:
            _open(page, chance.choice(_EXCURSIONS))
        page.evaluate("autoplay.press", [chance.random() for _ in range(8)])


def _open(page: Page, hook: str) -> None:
    """Goes back to the menu, and presses the control with this test id if the menu has it."""
    while not page.get_by_test_id("daily").count() or page.get_by_role("dialog").count():
        page.keyboard.press("Escape")
        _after(page, "document.querySelector('[data-testid=leave], [data-testid=back]')?.click()")
    _after(page, f"document.querySelector('[data-testid={hook}]')?.click()")


def _after(page: Page, action: str) -> None:
    page.evaluate(f"async () => {{ await ({action}); await autoplay.idle() }}")


def _files(chance: random.Random, count: int) -> Iterator[bytes]:
    def export(count: int) -> str:
        rounds = [_round(chance) for _ in range(count)]
        return json.dumps({"format": "mastermind-rounds", "version": 1, "rounds": rounds})

    yield export(count).encode()
    for encoding in ("utf-8-sig", "utf-16"):
        yield export(1).encode(encoding)
    text = export(2)
    for odd in (
        '"é•😀\\ud800"',
        "1e999",
        "-1.5",
        "9" * 5000,
        "NaN",
        "[" * 100_000,
        '{"a":1,"a":2}',
    ):
        yield text.replace('"2026', f'{odd},"x":"', 1).encode()
    yield from (
        b"",
        text[:-9].encode(),
        text.encode("utf-16")[:-1],
        chance.randbytes(999),
        b"<p>\xe9",
    )


def _round(chance: random.Random) -> dict[str, object]:
    level = chance.choice(list(Level))
    drawn = (
        "".join(chance.choices("123456", k=4)) for _ in range(chance.randint(1, level.guesses))
    )
    guesses = list(dict.fromkeys(drawn))
    return {
        "id": f"plain-{chance.getrandbits(64):016x}",
        "level": level.value,
        "date": f"2026-{chance.randint(1, 12):02}-{chance.randint(1, 28):02}",
        "ended": 1_767_225_600_000 + chance.getrandbits(34),
        "secret": guesses[-1],
        "guesses": guesses,
    }
