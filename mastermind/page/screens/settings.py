"""The settings dialog: language, theme, sound and keyboard shortcuts."""

from mastermind.page.protocol.effects import Language, Setting
from mastermind.page.protocol.events import Tell
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.screens.dialogs import dialog
from mastermind.page.screens.parts.controls import options
from mastermind.text import say

_SETTINGS = {
    "theme": ("system", "light", "dark"),
    "sound": ("off", "on"),
    "shortcuts": ("off", "on"),
}
_DEFAULTS = {"theme": "system", "sound": "off", "shortcuts": "on"}


def settings() -> Node:
    blocked = say("error", cause=say("refused.blocked"))
    effect = Language(offline=Tell(say("language.offline")), blocked=Tell(blocked))
    languages = node("select", node("#languages"), effect=effect, hook="language", translate=False)
    return dialog(
        say("settings"),
        node("label.field", node("strong", say("language")), languages),
        node("#toast", node("p.caption", say("language.note"))),
        *(_setting(name, words) for name, words in _SETTINGS.items()),
    )


def _setting(name: str, words: tuple[str, ...]) -> Node:
    choices = {
        say(f"setting.{word}"): {"effect": Setting(name, word, _DEFAULTS[name])} for word in words
    }
    return options(say(name), choices)
