"""The area for messages, the loading screen, and the notices about loading and storage.

The build puts the loading screen and the notices into the page, so that the shell can show them
when Python is not running.
"""

from mastermind.page.protocol.effects import Dismiss, GoOn, Retry
from mastermind.page.protocol.events import Export
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.screens.parts.controls import anchor, announced, button, icon_button, progress
from mastermind.page.screens.parts.hud import Screen, back
from mastermind.page.tasks import runs
from mastermind.text import say

_FAILURES = "download", "damaged", "stalled", "engine", "wasm", "file"


def messages(otherwise: Node | None = None) -> Node:
    """Returns the area that is reserved for messages, so that no message covers a row.

    While a long job such as an import runs, the area has its progress bar in place of `otherwise`.
    """
    done = runs.job_progress()
    shown = otherwise if done is None else progress(say("working"), done)
    return node("div.messages", node("#notices", shown))


def loading_screen(name: str, *, has_way_back: bool) -> Screen:
    """Returns the screen that stands in for another one until Python has started.

    The shell fills in the name of the screen that is coming, and the download's progress.
    """
    title = anchor("h2", node("#coming", node("span", name)))
    body = node("div.page.coming", title, messages())
    return Screen("loading", body, back() if has_way_back else None)


def left_out() -> Node:
    """Returns the note that an export omits unfinished rounds. CSS hides it if there are none."""
    return node("p.aside.if-waiting", say("export.left_out"))


def notices() -> dict[str, Node]:
    retry = button(say("retry"), style="primary", effect=Retry(), hook="retry-load")
    export = button(say("export"), Export(), hook="notice-export")
    go_on = button(say("site.go_on"), effect=GoOn(), hook="go-on")
    return {
        "move_kept": progress(say("loading.move_kept"), None),
        "loading": progress(say("loading"), None),
        "blocked": _dismissable("blocked", say("storage.blocked")),
        "full": _dismissable("full", say("storage.full"), left_out(), export),
        "gone": _dismissable("gone", say("site.gone"), left_out(), export, go_on),
        **{
            cause: node("div.notice.failure", announced("p", say(f"failed.{cause}")), retry)
            for cause in _FAILURES
        },
    }


def _dismissable(name: str, text: str, *buttons: Node) -> Node:
    dismiss = icon_button("close", say("dismiss"), effect=Dismiss(name))
    return node("div.notice", announced("p", text), *buttons, dismiss)
